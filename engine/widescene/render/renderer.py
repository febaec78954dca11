"""`Renderer`: draws scenes and widgets through a `Backend`, with occlusion culling."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise, product
from typing import Any

from ..assets.memory import BUDGET
from ..media import Color, ColorLike, Rect, Surface
from ..space import Point, Size, add_points
from .backends import Backend, DrawHints
from .draw_list import DrawList, SpriteItem, ViewportPass
from .images import BLACK, CHUNK_HEIGHT, CHUNK_WIDTH, WHITE, Rgba, multiplied, scale_rect
from .textures import PlacedQuads, QuadCache, QuadLight, QuadStyle, TextureCache

_PRELOAD_BUDGET = 12  # chunks that one call of `prepare` may upload
_LINE_SHADOW = (0, 0, 0, 110)


class Renderer:
    """Draws in physical pixels. It uploads a surface's textures on first use, and caches them."""

    def __init__(self, backend: Backend[Any], quads: QuadCache[Any] | None = None) -> None:
        self.backend = backend
        self._quads = quads or QuadCache(TextureCache(backend.upload))
        self.textures = self._quads.textures
        self._window = Rect((0, 0), self.size)  # updated at the start of each frame
        # The magnifications of the passes in this frame and the last, to detect a zoom.
        self._scales: set[float] = set()
        self._previous_scales: set[float] = set()

    @property
    def size(self) -> Size:
        return self.backend.size

    def show(self, paint: Callable[[], None]) -> None:
        """Draw and present a frame. `paint` must fill the window, by `clear` or `draw_scene`."""
        self._start_frame()
        paint()
        self.backend.present()
        self._quads.next_frame()

    def invalidate(self) -> None:
        """Draw the next frame in full. Call it when the window may have lost its pixels."""
        self.backend.invalidate()

    def capture(self, paint: Callable[[], None]) -> Surface:
        """Draw a frame off screen, and return its pixels."""
        self._start_frame()
        image = self.backend.capture(paint)
        self._quads.next_frame()
        return image

    def clear(self) -> None:
        self.backend.fill(self._window, BLACK)

    def draw_scene(self, draw_list: DrawList) -> None:
        """Fill the whole window: the letterbox bars, the background colour and every pass."""
        colour, main = draw_list.scene.background, draw_list.main
        background = multiplied(_to_rgba(colour), main.light.ambient) if colour else BLACK
        culled = [self._cull(view_pass) for view_pass in draw_list.passes]
        (x, y, width, height), (_, cutoff) = main.view.viewport, culled[1]
        if not _is_untransformed(main):  # it is opaque, unless screen planes show behind it
            cutoff = height if draw_list.screen_back.items else 0
        # The main pass will overwrite these rows with opaque pixels, so they need no clearing.
        occluded = Rect(x, y + cutoff, width, height - cutoff)
        self._fill_around(occluded, self._window, BLACK)
        if colour:
            self._fill_around(occluded, draw_list.screen_back.view.viewport, background)
        for view_pass, (placed, _) in zip(draw_list.passes, culled, strict=True):
            if view_pass.border:
                self.fill(view_pass.outline, view_pass.border[1])
                self.backend.fill(view_pass.view.viewport, background)
            if not _is_untransformed(view_pass):
                transparent = view_pass is main and draw_list.screen_back.items
                self._draw_transformed(view_pass, placed, None if transparent else background)
            elif placed:
                self.backend.draw(placed, view_pass.view.viewport, self._hints_for(view_pass))
        self._prefetch_around(main)

    def prepare(self, draw_list: DrawList) -> bool:
        """Upload a few of a draw list's textures, without drawing. True once all are uploaded."""
        self.textures.prefetch_budget = _PRELOAD_BUDGET
        for view_pass in draw_list.passes:
            for sprite in (*view_pass.sprites, *view_pass.light.lamps):
                self._prefetch(sprite, view_pass.view.flat_bounds, view_pass.view.pixel_art)
        return (
            self.textures.uploads_this_frame < _PRELOAD_BUDGET
        )  # if it is used up, some may still be waiting

    def line(self, points: Sequence[Point], colour: ColorLike, within: Rect, width: int) -> None:
        """Draw a polyline, clipped to `within`. A dark edge makes it show on any background."""
        clipped = (within.inflate(8, 8).clipline(a, b) for a, b in pairwise(points))
        segments = [each for each in clipped if each]
        # Back ends draw lines one pixel wide, so a thick one is several copies side by side.
        for rgba, offsets in (
            (_LINE_SHADOW, [(width, width), (-1, -1)]),
            (_to_rgba(colour), list(product(range(width), repeat=2))),
        ):
            shifts = [(dx - within.x, dy - within.y) for dx, dy in offsets]
            moved = (
                (add_points(a, shift), add_points(b, shift))
                for a, b in segments
                for shift in shifts
            )
            self.backend.lines(moved, rgba, within)

    def fill(self, rect: Rect, colour: ColorLike) -> None:
        self.backend.fill(rect, _to_rgba(colour))

    def draw(self, surface: Surface, rect: Rect, opacity: float = 1) -> None:
        """Stretch a surface over a rectangle of the window."""
        window = self._window
        quad_list = self._quads.quads_for(surface, rect, window, nearest=surface.size == rect.size)
        style: QuadStyle[Any] | None = None
        if opacity < 1:
            style = QuadStyle((255, 255, 255, max(0, round(255 * opacity))))
        self.backend.draw([(quad_list, rect.x, rect.y, window.bottom, style)], window)

    def close(self) -> None:
        """Free all textures. Call it before the window is destroyed, or after a device reset."""
        self._quads.clear()
        self.backend.close()

    def _start_frame(self) -> None:
        self._window = Rect((0, 0), self.size)
        BUDGET.screen_bytes = 4 * self._window.w * self._window.h
        self._previous_scales, self._scales = self._scales, set()

    def _cull(self, view_pass: ViewportPass) -> tuple[list[PlacedQuads[Any]], int]:
        """Occlusion culling: a pass's visible quads, back to front, and its final cutoff row.

        The cutoff is the row from which nearer sprites are opaque across the whole viewport, down
        to its bottom. Going from front to back, each such sprite raises it for those behind.
        """
        bounds, pixel_art = view_pass.view.flat_bounds, view_pass.view.pixel_art
        if not view_pass.items:
            return [], bounds.h
        light: QuadLight[Any] | None = None
        if lamps := view_pass.light.lamps:
            light = QuadLight(view_pass.light.ambient, self._place(lamps, bounds, pixel_art)[0])
        return self._place(view_pass.sprites, bounds, pixel_art, light)

    def _place(
        self,
        sprites: Sequence[SpriteItem],
        bounds: Rect,
        pixel_art: bool,
        light: QuadLight[Any] | None = None,
    ) -> tuple[list[PlacedQuads[Any]], int]:
        (left, top), cutoff, quads_for = bounds.topleft, bounds.h, self._quads.quads_for
        placed: list[PlacedQuads[Any]] = []
        for sprite in reversed(sprites):
            rect, nearest = sprite.rect, pixel_art or sprite.nearest_filter
            x, y = rect.x - left, rect.y - top
            if not y < cutoff > 0:
                continue
            if sprite.copies:
                by_size = {
                    size: quads_for(sprite.surface, one := Rect((0, 0), size), one, nearest)
                    for size in {each.size for each in sprite.copies}
                }
                for copies in reversed(sprite.copies):
                    copied: QuadStyle[Any] = QuadStyle(copies.tint, sprite.blend, None, (), copies)
                    placed.append((by_size[copies.size], -left, -top, cutoff, copied))
                continue
            style = None
            if sprite.tint != WHITE or sprite.is_lit or sprite.blend != "normal" or sprite.clip:
                clip = [each.move(-left, -top) for each in sprite.clip]
                own_light = light if sprite.is_lit else None
                style = QuadStyle(sprite.tint, sprite.blend, own_light, clip, None, nearest)
            image = sprite.surface
            quad_list = quads_for(image, rect, bounds, nearest, sprite.flip, sprite.seconds)
            placed.append((quad_list, x, y, cutoff, style))
            spans = x <= 0 and rect.right >= bounds.right and y + quad_list.opaque_rows[1] >= cutoff
            if spans and (style is None or style.occludes):
                cutoff = max(0, min(cutoff, y + quad_list.opaque_rows[0]))
        return placed[::-1], cutoff

    def _hints_for(self, view_pass: ViewportPass) -> DrawHints:
        self._scales.add(view_pass.view.magnification)
        return DrawHints(view_pass.view.pixel_art, self._is_zooming(view_pass))

    def _is_zooming(self, view_pass: ViewportPass) -> bool:
        previous = self._previous_scales
        return bool(previous) and view_pass.view.magnification not in previous

    def _fill_around(self, hole: Rect, area: Rect, colour: Rgba) -> None:
        """Fill the part of `area` that is outside `hole`."""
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
                self.backend.fill(part, colour)

    def _prefetch_around(self, view_pass: ViewportPass) -> None:
        """Upload, within the frame's budget, the chunks that scrolling would reveal next."""
        bounds, scale = view_pass.view.flat_bounds, min(1, view_pass.view.magnification)
        around = bounds.inflate(2 * CHUNK_WIDTH * scale, 2 * CHUNK_HEIGHT * scale)
        zooming = self._is_zooming(view_pass)
        for sprite in view_pass.sprites:
            if not bounds.contains(sprite.rect) and max(sprite.surface.size) > CHUNK_WIDTH:
                unscaled = _unscaled(sprite, around) if zooming else (sprite, around)
                self._prefetch(*unscaled, view_pass.view.pixel_art)

    def _prefetch(self, sprite: SpriteItem, bounds: Rect, pixel_art: bool) -> None:
        image, nearest = sprite.surface, pixel_art or sprite.nearest_filter
        self._quads.quads_for(
            image, sprite.rect, bounds, nearest, sprite.flip, sprite.seconds, required=False
        )

    def _draw_transformed(
        self, view_pass: ViewportPass, placed: list[PlacedQuads[Any]], background: Rgba | None
    ) -> None:
        """Draw a pass whose camera is rotated or shaking, by way of an off-screen target."""
        view, (x, y) = view_pass.view, view_pass.view.corner
        copies = [
            (region, view.flat_bounds.move(x - region.x + dx, y - region.y + dy))
            for region, (dx, dy) in _shake_regions(view.viewport, view.shake_offset)
        ]
        degrees = view.framing.rotation
        self.backend.draw_rotated(placed, background, degrees, copies, self._hints_for(view_pass))


def _to_rgba(colour: ColorLike) -> Rgba:
    red, green, blue, alpha = Color(colour)
    return red, green, blue, alpha


def _unscaled(sprite: SpriteItem, area: Rect) -> tuple[SpriteItem, Rect]:
    """A sprite at its image's own size, and the area that covers the same chunks of it.

    Its quads are then the same in every frame of a zoom, and need not be laid out again.
    """
    rect, size = sprite.rect, sprite.surface.size
    if rect.w * 2 < size[0] or rect.h * 2 < size[1]:  # it may be drawn from a mipmap
        return sprite, area
    unscaled = replace(sprite, rect=Rect((0, 0), size))
    return unscaled, scale_rect(area.clip(rect).move(-rect.x, -rect.y), rect.size, size)


def _is_untransformed(view_pass: ViewportPass) -> bool:
    """Whether its camera is neither rotated nor shaking."""
    return view_pass.view.framing.rotation % 360 == 0 and view_pass.view.shake_offset == (0, 0)


def _shake_regions(viewport: Rect, offset: Size) -> list[tuple[Rect, Size]]:
    """Split a viewport into regions, each with the offset at which to draw the image in it.

    Shaking the image uncovers a strip along two edges. Those show the image with no offset.
    """
    moved, (x, y, width, height) = viewport.move(offset).clip(viewport), viewport
    if not moved:
        return [(viewport, (0, 0))]
    vertical = Rect(x if offset[0] > 0 else moved.right, y, width - moved.w, height)
    horizontal = Rect(moved.x, y if offset[1] > 0 else moved.bottom, moved.w, height - moved.h)
    return [(moved, offset), *((strip, (0, 0)) for strip in (vertical, horizontal) if strip)]
