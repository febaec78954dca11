"""`SoftwareBackend`: fast drawing with no GPU. `open_backend` picks it or `SdlBackend`.

SDL's software renderer rescales every texture in every frame, and alpha-blends every pixel. This
back end scales a quad once and caches it as a run-length encoded (RLE) surface, whose blit skips
transparent runs and copies opaque ones. In a large window that is about five times as fast.
A dirty rectangle saves up to a third more while the camera is still.

While the camera zooms, nothing can be cached, so it scales only the parts of each quad that can be
seen. A turned camera's picture is drawn upright, and then rotated by `rotate_into`.

The blits go straight to the window surface, which SDL's software renderer also draws on. SDL 2
allows that sharing without promising it, so the pixel tests check it.
"""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import groupby, product
from math import prod
from operator import itemgetter

import pygame
from pygame import Rect, Surface, Window
from pygame._sdl2 import video
from pygame._sdl2.video import Texture

from ...model.objects import Blend
from ...space import Point, Size
from ..images import ChunkBand, Rgba, bounding_rect
from ..textures import PlacedQuads, Quad
from . import NO_HINTS, Backend, DrawHints
from .blit_queue import BlitQueue
from .cropping import LARGE_QUAD, crop_quad, scale_part
from .occlusion import AlphaMapCache, CountedTexture, Culler, count_alpha, is_worth_counting
from .rotation import PixelBuffer, Pixels, can_rotate, pixels_of, rotate_into
from .scaled_surfaces import ScaledSurfaceCache
from .sdl import SdlBackend, create_sdl_renderer, premultiplied_blend_mode, scale_quality, sdl_hints
from .shaded_surfaces import Shader

_SDL_BLEND_MODES = {"add": pygame.BLENDMODE_ADD, "multiply": pygame.BLENDMODE_MOD}


def open_backend(window: Window) -> Backend[Texture]:
    """The fastest back end that the window supports."""
    renderer = create_sdl_renderer(window)
    if premultiplied_blend_mode(renderer) is None:
        return SoftwareBackend(renderer, window)
    return SdlBackend(renderer)


class SoftwareBackend(SdlBackend):
    """Blits cached surfaces where it can, and leaves the rest to SDL's software renderer.

    Off-screen drawing is not cached or cropped, so screenshots do not depend on earlier frames.
    """

    def __init__(self, renderer: video.Renderer, window: Window) -> None:
        super().__init__(renderer)
        self._window = window
        self.cache = ScaledSurfaceCache(self._rasterize)
        self.shader = Shader(self._rasterize, encodes=True)
        self._off_screen_shader = Shader(self._rasterize, encodes=False)
        self._has_captured = False  # since the last frame was presented
        self._blits = BlitQueue(self._window_surface)
        self._alpha_maps = AlphaMapCache()
        self._rotation_buffer = PixelBuffer()

    def upload(self, band: ChunkBand, nearest: bool) -> Texture:
        if not band.opaque:
            if not is_worth_counting(band):
                return super().upload(band, nearest)
            texture = self._create_texture(CountedTexture, band, nearest)
            texture.alpha_counts = count_alpha(band)
            return texture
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

    def draw(
        self, placed: list[PlacedQuads[Texture]], viewport: Rect, hints: DrawHints = NO_HINTS
    ) -> None:
        if self._renderer.target is not None:
            self._draw_off_screen(placed, viewport)
        else:
            culler = Culler(placed, self._alpha_maps, viewport.size)
            self._draw_region(placed, viewport, viewport.topleft, culler, hints)

    def draw_rotated(
        self,
        placed: list[PlacedQuads[Texture]],
        background: Rgba | None,
        degrees: float,
        copies: list[tuple[Rect, Rect]],
        hints: DrawHints,
    ) -> None:
        in_window, is_rotated = self._renderer.target is None, degrees % 360 != 0
        viewport = _whole_viewport(copies)
        if in_window and not is_rotated:
            self._draw_shaken(placed, background, copies, hints)
        elif is_rotated and background and not in_window:
            self._draw_rotated_off_screen(placed, background, degrees, copies, hints)
        elif is_rotated and background and self._can_rotate_in(viewport):
            self._draw_rotated_in_window(placed, background, degrees, copies, hints)
        else:
            self._before_sdl_draws(viewport)
            super().draw_rotated(placed, background, degrees, copies, hints)

    def present(self) -> None:
        self._blits.end_frame()
        super().present()
        self.cache.next_frame()
        self.shader.next_frame()
        if self._has_captured:
            self._off_screen_shader.clear()
            self._has_captured = False
        self._alpha_maps.next_frame()
        self._rotation_buffer.next_frame()

    def capture(self, paint: Callable[[], None]) -> Surface:
        self._off_screen_shader.next_frame()
        self._has_captured = True
        return super().capture(paint)

    def invalidate(self) -> None:
        self._blits.invalidate()

    def close(self) -> None:
        super().close()
        self.cache.clear()
        self.shader.clear()
        self._off_screen_shader.clear()
        self._alpha_maps.clear()
        self._rotation_buffer.clear()
        self.invalidate()

    def _draw_off_screen(self, placed: list[PlacedQuads[Texture]], viewport: Rect) -> None:
        """SDL's software renderer cannot light a sprite, and tints slowly. So shade as usual."""
        shader, visible = self._off_screen_shader, Rect((0, 0), viewport.size)
        for is_plain, sprites in groupby(placed, lambda each: each[4] is None):
            if is_plain:
                self._draw_sprites(sprites, viewport)
                continue
            for sprite in sprites:
                style = sprite[4]
                assert style
                if style.copies:
                    for surface, _, xs, ys, _ in shader.repeated_blits(sprite, (0, 0)):
                        whole = surface.get_rect()
                        places = [(whole, whole.move(at)) for at in zip(xs, ys, strict=True)]
                        self._draw_surface(surface, style.blend, places, viewport)
                    continue
                for surface, same in groupby(shader.blits(sprite, (0, 0), visible), itemgetter(0)):
                    places = [(Rect(area), Rect(target)) for _, target, area, _ in same]
                    self._draw_surface(surface, style.blend, places, viewport)

    def _draw_surface(
        self, surface: Surface, blend: Blend, places: list[tuple[Rect, Rect]], viewport: Rect
    ) -> None:
        """Have SDL draw a shaded surface, from and to each pair of rectangles."""
        texture = Texture.from_surface(self._renderer, surface)
        texture.blend_mode = _SDL_BLEND_MODES.get(blend, texture.blend_mode)
        with self._viewport(viewport):
            for area, target in places:
                texture.draw(area, target)

    def _draw_region(
        self,
        placed: list[PlacedQuads[Texture]],
        viewport: Rect,
        origin: Size,
        culler: Culler,
        hints: DrawHints,
    ) -> None:
        """Draw in the window, clipped to `viewport`, with the pass's top left at `origin`."""
        blits, recent = self._blits.batch_for(viewport), self.cache.recent
        (origin_x, origin_y), may_cache = origin, not hints.zooming
        for sprite, (quad_list, pass_x, pass_y, cutoff, style) in enumerate(placed):
            if style and style.copies:
                blits += self.shader.repeated_blits(placed[sprite], origin)
                continue
            if style:
                parts_seen = partial(culler.visible_parts, sprite) if hints.zooming else None
                visible = viewport.move(-origin_x, -origin_y)
                blits += self.shader.blits(placed[sprite], origin, visible, parts_seen)
                continue
            left, top, rows = origin_x + pass_x, origin_y + pass_y, cutoff - pass_y
            for quad, x, y in quad_list.quads:
                if (visible_rows := rows - y) <= 0:
                    continue
                _, width, height, _, _ = quad
                target = left + x, top + y, width, height
                if not (surface := recent.get(quad) or (may_cache and self.cache.lookup(quad))):
                    area = viewport.clip(left + x, top + y, width, min(height, visible_rows))
                    area.move_ip(-origin_x, -origin_y)
                    if area and (parts := culler.visible_parts(sprite, area)):
                        needed = [each.move(-pass_x - x, -pass_y - y) for each in parts]
                        self._draw_uncached(quad, Rect(target), needed, viewport, hints)
                elif visible_rows < height:
                    blits.append((surface, target, (0, 0, width, visible_rows)))
                else:
                    blits.append((surface, target))

    def _draw_uncached(
        self, quad: Quad[Texture], rect: Rect, needed: list[Rect], viewport: Rect, hints: DrawHints
    ) -> None:
        """Scale and draw at least the `needed` parts of a quad, which are relative to `rect`."""
        texture, _, _, flip, area = quad
        source_size = area[2:]
        self._before_sdl_draws(rect)
        pixel_count = rect.w * rect.h
        is_worth_cropping = pixel_count >= LARGE_QUAD and not flip  # planes are never flipped
        if is_worth_cropping and not hints.nearest:
            for source, target in crop_quad(source_size, rect.size, needed):
                self._stretch(texture, source.move(area[:2]), target.move(rect.topleft), viewport)
        elif is_worth_cropping and pixel_count >= 2 * prod(source_size):
            # Enlarged pixel art. A reduced quad may be of a mipmap, which is filtered.
            pixels = self._rasterize((texture, *source_size, False, area))
            for part in needed:
                self._blit(scale_part(pixels, rect.size, part), part.move(rect.topleft), viewport)
        else:
            self._stretch(texture, Rect(area), rect, viewport, flip=flip)

    def _stretch(
        self, texture: Texture, source: Rect, target: Rect, viewport: Rect, *, flip: bool = False
    ) -> None:
        """Have SDL draw part of a texture over a rectangle of the window, clipped to `viewport`."""
        if viewport.contains(target):
            texture.draw(source, target, 0, None, flip)
        elif not self._window.get_surface().get_rect().contains(target):
            with self._viewport(viewport):
                texture.draw(source, target.move(-viewport.x, -viewport.y), 0, None, flip)
        else:  # SDL would shift a scaled texture that the viewport cuts and the window does not
            x, y, width, height = source
            quad = texture, target.w, target.h, flip, (x, y, width, height)
            self._blit(self._rasterize(quad), target, viewport)

    def _blit(self, surface: Surface, target: Rect, viewport: Rect) -> None:
        screen = self._window_surface()
        screen.set_clip(viewport)
        screen.blit(surface, target, special_flags=pygame.BLEND_ALPHA_SDL2)

    def _draw_shaken(
        self,
        placed: list[PlacedQuads[Texture]],
        background: Rgba | None,
        copies: list[tuple[Rect, Rect]],
        hints: DrawHints,
    ) -> None:
        """With no rotation, each copy is just the pass drawn at an offset."""
        culler = Culler(placed, self._alpha_maps, copies[0][1].size)
        for viewport, rect in copies:
            if background:
                self.fill(viewport, _opaque(background))
            self._draw_region(placed, viewport, rect.move(viewport.topleft).topleft, culler, hints)

    def _can_rotate_in(self, viewport: Rect) -> bool:
        """An inset may reach past the window, and so may any pass just after a resize."""
        screen = self._window_surface()
        return can_rotate(screen) and screen.get_rect().contains(viewport)

    def _draw_rotated_in_window(
        self,
        placed: list[PlacedQuads[Texture]],
        background: Rgba,
        degrees: float,
        copies: list[tuple[Rect, Rect]],
        hints: DrawHints,
    ) -> None:
        """Draw the unrotated picture in the viewport, a tile at a time, and copy each tile out.

        Blitting straight to a larger surface would be slower: SDL encodes an RLE surface again
        whenever its target changes.
        """
        viewport = _whole_viewport(copies)
        width, height = size = copies[0][1].size
        picture = self._rotation_buffer.pixels(size)
        culler = Culler(placed, self._alpha_maps, size, (viewport.size, degrees))
        colour = self._window.get_surface().map_rgb(_opaque(background)) % 2**32
        for x, y in product(range(0, width, viewport.w), range(0, height, viewport.h)):
            tile = picture[y : y + viewport.h, x : x + viewport.w]
            area = Rect(viewport.topleft, tile.shape[::-1])
            self._window_pixels(area)[:] = colour  # several times faster than SDL's fill
            self._draw_region(placed, area, (area.x - x, area.y - y), culler, hints)
            tile[:] = self._window_pixels(area)
        for region, rect in copies:
            centre = _centre(rect)
            rotate_into(
                self._window_pixels(region), picture, centre, degrees, nearest=hints.nearest
            )

    def _draw_rotated_off_screen(
        self,
        placed: list[PlacedQuads[Texture]],
        background: Rgba,
        degrees: float,
        copies: list[tuple[Rect, Rect]],
        hints: DrawHints,
    ) -> None:
        """The same rotation as in the window, so that a screenshot shows what the player sees."""
        picture = Surface(copies[0][1].size, depth=32)
        with self._render_target(Texture(self._renderer, picture.size, target=True), background):
            self.draw(placed, picture.get_rect())
            self._renderer.to_surface(picture)
        for region, rect in copies:
            rotated = Surface(region.size, depth=32)
            source, centre = pixels_of(picture), _centre(rect)
            rotate_into(pixels_of(rotated), source, centre, degrees, nearest=hints.nearest)
            Texture.from_surface(self._renderer, rotated).draw(None, region)

    def _before_sdl_draws(self, area: Rect) -> None:
        """Every SDL draw call must come after this, to keep the order and the dirty rectangle."""
        if self._renderer.target is None:
            self._blits.flush()
            self._blits.mark_dirty(area)

    def _window_surface(self) -> Surface:
        # SDL batches its own drawing. Reading a pixel back makes it finish, which keeps the order.
        self._renderer.to_surface(area=(0, 0, 1, 1))
        return self._window.get_surface()

    def _window_pixels(self, area: Rect) -> Pixels:
        """A view to read or write. Do not keep it, since it locks the window against blits."""
        self._before_sdl_draws(area)
        return pixels_of(self._window_surface().subsurface(area))

    def _rasterize(self, quad: Quad[Texture]) -> Surface:
        """A quad's pixels, scaled and flipped by SDL so that they match its uncached drawing."""
        texture, width, height, flip, area = quad
        mode = texture.blend_mode
        flags = 0 if mode == pygame.BLENDMODE_NONE else pygame.SRCALPHA
        pixels = Surface((width, height), flags, depth=32)
        with self._render_target(self._scratch_texture("rasterize", pixels.size)):
            texture.blend_mode = pygame.BLENDMODE_NONE
            texture.draw(area, pixels.get_rect(), 0, None, flip)
            texture.blend_mode = mode
            return self._renderer.to_surface(pixels, pixels.get_rect())


def _whole_viewport(copies: list[tuple[Rect, Rect]]) -> Rect:
    return bounding_rect([region for region, _ in copies])


def _opaque(colour: Rgba) -> Rgba:
    return *colour[:3], 255


def _centre(rect: Rect) -> Point:
    return rect.x + rect.w / 2, rect.y + rect.h / 2
