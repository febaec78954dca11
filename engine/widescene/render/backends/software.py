"""`SoftwareBackend`: fast drawing with no GPU. `open_backend` picks it or `SdlBackend`.

SDL's software renderer rescales every texture in every frame, and alpha-blends every pixel. This
back end scales a quad once and caches it as a run-length encoded (RLE) surface, whose blit skips
transparent runs and copies opaque ones. In a large window that is about five times as fast.
A dirty rectangle saves up to a third more while the camera is still.

The blits go straight to the window surface, which SDL's software renderer also draws on. SDL 2
allows that sharing without promising it, so the pixel tests check it.
"""

from collections.abc import Callable, Iterable
from itertools import chain, compress, repeat
from operator import itemgetter, ne

import pygame
from pygame import Rect, Surface, Window
from pygame._sdl2 import video
from pygame._sdl2.video import Texture

from ...space import Point
from ..images import ChunkBand, Rgba
from ..textures import PlacedQuads, Quad
from . import Backend
from .scaled_surfaces import ScaledSurfaceCache
from .sdl import SdlBackend, create_sdl_renderer, premultiplied_blend_mode, scale_quality, sdl_hints

_BLIT_TARGET = itemgetter(1)

_RectTuple = tuple[int, int, int, int]
_Blit = tuple[Surface, _RectTuple] | tuple[Surface, _RectTuple, _RectTuple]
"""A surface, its target in the window, and the part of it to draw if the rest is occluded."""


def open_backend(window: Window) -> Backend[Texture]:
    """The fastest back end that the window supports."""
    renderer = create_sdl_renderer(window)
    if premultiplied_blend_mode(renderer) is None:
        return SoftwareBackend(renderer, window)
    return SdlBackend(renderer)


class SoftwareBackend(SdlBackend):
    """Blits cached surfaces where it can, and leaves the rest to SDL's software renderer.

    Off-screen drawing never uses the cache, so a screenshot does not depend on earlier frames.
    """

    def __init__(self, renderer: video.Renderer, window: Window) -> None:
        super().__init__(renderer)
        self._window = window
        self.cache = ScaledSurfaceCache(self._rasterize)
        self._blits = BlitQueue(self._window_surface)

    def upload(self, band: ChunkBand, nearest: bool) -> Texture:
        if not band.opaque:
            return super().upload(band, nearest)
        # A texture with no alpha channel is drawn twice as fast, and only `from_surface` makes one.
        without_alpha = Surface(band.pixels.size, depth=32)
        without_alpha.blit(band.pixels)
        with sdl_hints(SDL_RENDER_SCALE_QUALITY=str(scale_quality(nearest))):
            return Texture.from_surface(self._renderer, without_alpha)

    def fill(self, rect: Rect, colour: Rgba) -> None:
        self._before_sdl_draws(rect)
        super().fill(rect, colour)

    def lines(self, segments: Iterable[tuple[Point, Point]], colour: Rgba, viewport: Rect) -> None:
        self._before_sdl_draws(viewport)
        super().lines(segments, colour, viewport)

    def draw(self, placed: list[PlacedQuads[Texture]], viewport: Rect, opacity: float = 1) -> None:
        if opacity < 1 or self._renderer.target is not None:
            self._before_sdl_draws(viewport)
            super().draw(placed, viewport, opacity)
            return
        blits, recent = self._blits.batch_for(viewport), self.cache.recent
        origin_x, origin_y = viewport.topleft
        for quad_list, left, top, cutoff in placed:
            for quad, x, y in quad_list.quads:
                if (visible_rows := cutoff - top - y) <= 0:
                    continue
                texture, width, height, flip, area = quad
                target = origin_x + left + x, origin_y + top + y, width, height
                if not (surface := recent.get(quad) or self.cache.lookup(quad)):
                    self._before_sdl_draws(Rect(target))
                    with self._viewport(viewport):
                        texture.draw(area, (left + x, top + y, width, height), 0, None, flip)
                elif visible_rows < height:
                    blits.append((surface, target, (0, 0, width, visible_rows)))
                else:
                    blits.append((surface, target))

    def draw_rotated(
        self,
        placed: list[PlacedQuads[Texture]],
        background: Rgba | None,
        degrees: float,
        copies: list[tuple[Rect, Rect]],
        *,
        nearest: bool,
    ) -> None:
        for viewport, _ in copies:
            self._before_sdl_draws(viewport)
        super().draw_rotated(placed, background, degrees, copies, nearest=nearest)

    def present(self) -> None:
        self._blits.end_frame()
        super().present()
        self.cache.next_frame()

    def invalidate(self) -> None:
        self._blits.invalidate()

    def close(self) -> None:
        super().close()
        self.cache.clear()
        self.invalidate()

    def _before_sdl_draws(self, area: Rect) -> None:
        """Every SDL draw call must come after this, to keep the order and the dirty rectangle."""
        if self._renderer.target is None:
            self._blits.flush()
            self._blits.mark_dirty(area)

    def _window_surface(self) -> Surface:
        # SDL batches its own drawing. Reading a pixel back makes it finish, which keeps the order.
        self._renderer.to_surface(area=(0, 0, 1, 1))
        return self._window.get_surface()

    def _rasterize(self, quad: Quad[Texture]) -> Surface:
        """A quad's pixels, scaled and flipped by SDL so that they match its uncached drawing."""
        texture, width, height, flip, area = quad
        mode = texture.blend_mode
        flags = 0 if mode == pygame.BLENDMODE_NONE else pygame.SRCALPHA
        pixels = Surface((width, height), flags, depth=32)
        with self._render_target(self._scratch_texture(pixels.size, nearest=True)):
            texture.blend_mode = pygame.BLENDMODE_NONE
            texture.draw(area, pixels.get_rect(), 0, None, flip)
            texture.blend_mode = mode
            return self._renderer.to_surface(pixels, pixels.get_rect())


class BlitQueue:
    """Batches blits to the window, and clips each frame's first batch to a dirty rectangle.

    The first batch is normally the scene. The window still holds the previous frame, so only two
    kinds of area need redrawing: where the batch differs from that frame's first batch, and where
    anything else has been drawn since. Callers must report other drawing with `mark_dirty`.
    """

    def __init__(self, get_screen: Callable[[], Surface]) -> None:
        self._get_screen = get_screen
        self._batch: list[_Blit] = []
        self._viewport = Rect()  # the batch is clipped to this
        self._first_batch: list[_Blit] = []  # the latest one that began a frame
        self._first_viewport = Rect()
        self._overdrawn = Rect()  # bounds all that has been drawn over `_first_batch`
        self._frame_started = False

    def batch_for(self, viewport: Rect) -> list[_Blit]:
        """The list to append blits to. The next `flush` draws them, and empties it in place."""
        if viewport != self._viewport:
            self.flush()
            self._viewport = viewport
        return self._batch

    def mark_dirty(self, area: Rect) -> None:
        if area := area.clip(self._first_viewport):
            self._overdrawn = self._overdrawn.union(area) if self._overdrawn else area

    def flush(self) -> None:
        if not self._batch:
            return
        blits, clip = self._batch.copy(), self._viewport
        self._batch.clear()
        if self._frame_started:
            self.mark_dirty(_bounding_rect([*map(_BLIT_TARGET, blits)]))
        else:
            clip = self._dirty_rect(blits)
            self._first_batch, self._first_viewport = blits, self._viewport
            self._overdrawn, self._frame_started = Rect(), True
        if clip:
            screen = self._get_screen()
            screen.set_clip(clip)
            screen.blits(blits, doreturn=False)

    def end_frame(self) -> None:
        self.flush()
        self._frame_started = False

    def invalidate(self) -> None:
        """Draw the next frame in full."""
        self._first_batch, self._first_viewport = [], Rect()

    def _dirty_rect(self, blits: list[_Blit]) -> Rect:
        if self._viewport != self._first_viewport:
            return self._viewport
        # Compare the batches pair by pair. Blits past the end of the shorter one count as changed.
        differs = list(map(ne, self._first_batch, blits))
        areas: list[_RectTuple | Rect] = [self._overdrawn] if self._overdrawn else []
        for batch in (self._first_batch, blits):
            areas += map(_BLIT_TARGET, compress(batch, chain(differs, repeat(True))))
        return _bounding_rect(areas).clip(self._viewport)


def _bounding_rect(areas: list[_RectTuple | Rect]) -> Rect:
    return Rect(areas[0]).unionall(areas) if areas else Rect()
