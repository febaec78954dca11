"""`Renderer`: draws tableaus and widgets on an easel, leaving out what is hidden."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import pairwise, product
from typing import TYPE_CHECKING

from pygame import Rect, Surface
from pygame.typing import ColorLike

from ..space import Point, Size, plus
from .backends.sdl import PlacedTextures, SdlBackend
from .images import CHUNK_HEIGHT, CHUNK_WIDTH
from .textures import QuadCache, TextureCache

if TYPE_CHECKING:  # the hub's first frame is drawn before scenes are imported
    from .draw_list import DrawList, SpriteItem, ViewportPass

_PRELOAD_BUDGET = 12  # chunks, in a frame that shows no scene


class Renderer:
    """Draws in a window's real pixels. A surface's textures live as long as the surface does."""

    def __init__(self, backend: SdlBackend) -> None:
        self.backend = backend
        self.store = TextureCache(self.backend.upload)
        self._quads = QuadCache(self.store)
        self._window = Rect((0, 0), self.size)  # as of the frame that is being painted

    @property
    def size(self) -> Size:
        return self.backend.size

    def show(self, paint: Callable[[], None]) -> None:
        """`paint` must cover the whole window, by `clear` or `draw_tableau`."""
        self._window = Rect((0, 0), self.size)
        paint()
        self.backend.present()
        self._quads.next_frame()

    def capture(self, paint: Callable[[], None]) -> Surface:
        self._window = Rect((0, 0), self.size)
        image = self.backend.capture(paint)
        self._quads.next_frame()
        return image

    def clear(self) -> None:
        self.backend.clear("black")

    def draw_scene(self, draw_list: DrawList) -> None:
        background, main = draw_list.scene.background, draw_list.main
        culled = [self._cull(view_pass) for view_pass in draw_list.passes]
        viewport, (_, cutoff) = main.view.viewport, culled[1]
        occluded = Rect(
            viewport.x,
            viewport.y + cutoff,
            viewport.w,
            viewport.h - cutoff if _is_untransformed(main) else 0,
        )
        self._fill_around(occluded, self._window, "black")
        if background:
            self._fill_around(occluded, draw_list.behind.view.viewport, background)
        for view_pass, (placed, _) in zip(draw_list.passes, culled, strict=True):
            if view_pass.border:
                self.fill(view_pass.outline, view_pass.border[1])
                self.fill(view_pass.view.viewport, background or "black")
            if not _is_untransformed(view_pass):
                transparent = view_pass is main and draw_list.behind.items
                self._draw_transformed(
                    view_pass, placed, None if transparent else background or "black"
                )
            elif placed:
                self.backend.draw(placed, view_pass.view.viewport)
        self._prefetch_around(main)

    def prepare(self, draw_list: DrawList) -> bool:
        """Make some of the textures that a tableau needs. True once it has them all."""
        self.store.prefetch_budget = _PRELOAD_BUDGET
        for view_pass in draw_list.passes:
            for sprite in view_pass.sprites:
                self._prefetch(sprite, view_pass.view.flat_bounds, view_pass.view.pixel_art)
        return self.store.prepared < _PRELOAD_BUDGET  # or else some may have been put off

    def line(self, points: Sequence[Point], colour: ColorLike, within: Rect, width: int) -> None:
        """With a dark edge, so that it shows on any ground."""
        segments = [within.inflate(8, 8).clipline(a, b) for a, b in pairwise(points)]
        for pass_colour, offsets in (
            ((0, 0, 0, 110), [(width, width), (-1, -1)]),
            (colour, list(product(range(width), repeat=2))),
        ):
            shifts = [(dx - within.x, dy - within.y) for dx, dy in offsets]
            moved = (
                (plus(segment[0], shift), plus(segment[1], shift))
                for segment in segments
                if segment
                for shift in shifts
            )
            self.backend.lines(moved, pass_colour, within)

    def fill(self, rect: Rect, colour: ColorLike) -> None:
        self.backend.fill(rect, colour)

    def draw(self, surface: Surface, rect: Rect, opacity: float = 1) -> None:
        """Stretch a surface over a rectangle of the window."""
        window = self._window
        quad_list = self._quads.quads_for(surface, rect, window, nearest=surface.size == rect.size)
        placed = quad_list, rect.x, rect.y, window.bottom
        if opacity < 1:
            self.backend.draw_translucent(placed, window, opacity)
        else:
            self.backend.draw([placed], window)

    def close(self) -> None:
        """Free the textures while their renderer is still there."""
        self._quads.clear()
        self.backend.close()

    def _cull(self, view_pass: ViewportPass) -> tuple[list[PlacedTextures], int]:
        """What shows of a pane, back to front, and the row from which that hides all behind it."""
        if not view_pass.items:
            return [], view_pass.view.flat_bounds.h
        bounds, pixel_art, quads_for = (
            view_pass.view.flat_bounds,
            view_pass.view.pixel_art,
            self._quads.quads_for,
        )
        (left, top), cutoff = bounds.topleft, bounds.h
        placed: list[PlacedTextures] = []
        for sprite in reversed(view_pass.sprites):
            rect = sprite.rect
            x, y = rect.x - left, rect.y - top
            if y < cutoff > 0:
                nearest = pixel_art or sprite.crisp
                quad_list = quads_for(
                    sprite.surface, rect, bounds, nearest, sprite.flip, sprite.seconds
                )
                placed.append((quad_list, x, y, cutoff))
                if x <= 0 and rect.right >= bounds.right and y + quad_list.opaque_rows[1] >= cutoff:
                    cutoff = max(0, min(cutoff, y + quad_list.opaque_rows[0]))
        return placed[::-1], cutoff

    def _fill_around(self, hole: Rect, area: Rect, colour: ColorLike) -> None:
        if hole.contains(area):
            return
        hole = hole.clip(area) or Rect(area.bottomleft, (area.w, 0))
        for part in (
            Rect(area.x, area.y, area.w, hole.top - area.top),
            Rect(area.x, hole.bottom, area.w, area.bottom - hole.bottom),
            Rect(area.x, hole.y, hole.left - area.left, hole.h),
            Rect(hole.right, hole.y, area.right - hole.right, hole.h),
        ):
            if part:
                self.fill(part, colour)

    def _prefetch_around(self, view_pass: ViewportPass) -> None:
        """Make ready, within the frame's budget, the chunks that a scroll would bring in next."""
        bounds, scale = view_pass.view.flat_bounds, min(1, view_pass.view.magnification)
        around = bounds.inflate(2 * CHUNK_WIDTH * scale, 2 * CHUNK_HEIGHT * scale)
        for sprite in view_pass.sprites:
            if not bounds.contains(sprite.rect) and max(sprite.surface.size) > CHUNK_WIDTH:
                self._prefetch(sprite, around, view_pass.view.pixel_art)

    def _prefetch(self, sprite: SpriteItem, bounds: Rect, pixel_art: bool) -> None:
        nearest = pixel_art or sprite.crisp
        self._quads.quads_for(
            sprite.surface,
            sprite.rect,
            bounds,
            nearest,
            sprite.flip,
            sprite.seconds,
            required=False,
        )

    def _draw_transformed(
        self, view_pass: ViewportPass, placed: list[PlacedTextures], background: ColorLike | None
    ) -> None:
        view, (x, y) = view_pass.view, view_pass.view.corner
        copies = [
            (
                viewport,
                view.flat_bounds.move(
                    x - viewport.x + shake_offset[0], y - viewport.y + shake_offset[1]
                ),
            )
            for viewport, shake_offset in _shake_regions(view.viewport, view.shake_offset)
        ]
        self.backend.draw_rotated(
            placed, background, view.framing.rotation, copies, nearest=view.pixel_art
        )


def _is_untransformed(view_pass: ViewportPass) -> bool:
    """Whether it is neither turned nor shaken."""
    return view_pass.view.framing.rotation % 360 == 0 and view_pass.view.shake_offset == (0, 0)


def _shake_regions(viewport: Rect, shake_offset: Size) -> list[tuple[Rect, Size]]:
    """The shaken picture, and the still one in the two strips that it leaves bare."""
    moved = viewport.move(shake_offset).clip(viewport)
    side = Rect(
        viewport.x if shake_offset[0] > 0 else moved.right,
        viewport.y,
        viewport.w - moved.w,
        viewport.h,
    )
    end = Rect(
        moved.x, viewport.y if shake_offset[1] > 0 else moved.bottom, moved.w, viewport.h - moved.h
    )
    parts = (
        [(moved, shake_offset), (side, (0, 0)), (end, (0, 0))] if moved else [(viewport, (0, 0))]
    )
    return [part for part in parts if part[0]]
