"""`Renderer`: draws tableaus and widgets on an easel, leaving out what is hidden."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import pairwise, product
from typing import TYPE_CHECKING

from pygame import Rect, Surface
from pygame.typing import ColorLike

from ..space import Point, Size, plus
from .backends.sdl import Drawn, SdlBackend
from .images import HEIGHT, WIDTH
from .textures import QuadCache, TextureCache

if TYPE_CHECKING:  # the hub's first frame is drawn before scenes are imported
    from .draw_list import DrawList, SpriteItem, ViewportPass

_UNSEEN_BUDGET = 12  # chunks, in a frame that shows no scene


class Renderer:
    """Draws in a window's real pixels. A surface's textures live as long as the surface does."""

    def __init__(self, backend: SdlBackend) -> None:
        self.backend = backend
        self.store = TextureCache(self.backend.upload)
        self._patchworks = QuadCache(self.store)
        self._window = Rect((0, 0), self.size)  # as of the frame that is being painted

    @property
    def size(self) -> Size:
        return self.backend.size

    def show(self, paint: Callable[[], None]) -> None:
        """`paint` must cover the whole window, by `clear` or `draw_tableau`."""
        self._window = Rect((0, 0), self.size)
        paint()
        self.backend.present()
        self._patchworks.next_frame()

    def capture(self, paint: Callable[[], None]) -> Surface:
        self._window = Rect((0, 0), self.size)
        picture = self.backend.capture(paint)
        self._patchworks.next_frame()
        return picture

    def clear(self) -> None:
        self.backend.clear("black")

    def draw_scene(self, draw_list: DrawList) -> None:
        ground, main = draw_list.scene.background, draw_list.main
        sights = [self._sight(view_pass) for view_pass in draw_list.passes]
        port, (_, floor) = main.view.viewport, sights[1]
        hidden = Rect(port.x, port.y + floor, port.w, port.h - floor if _is_plain(main) else 0)
        self._fill_round(hidden, self._window, "black")
        if ground:
            self._fill_round(hidden, draw_list.behind.view.viewport, ground)
        for view_pass, (shown, _) in zip(draw_list.passes, sights, strict=True):
            if view_pass.border:
                self.fill(view_pass.outline, view_pass.border[1])
                self.fill(view_pass.view.viewport, ground or "black")
            if not _is_plain(view_pass):
                see_through = view_pass is main and draw_list.behind.items
                self._draw_whole(view_pass, shown, None if see_through else ground or "black")
            elif shown:
                self.backend.draw(shown, view_pass.view.viewport)
        self._prepare_ahead(main)

    def prepare(self, draw_list: DrawList) -> bool:
        """Make some of the textures that a tableau needs. True once it has them all."""
        self.store.budget = _UNSEEN_BUDGET
        for view_pass in draw_list.passes:
            for stamp in view_pass.sprites:
                self._prepare(stamp, view_pass.view.flat_bounds, view_pass.view.pixel_art)
        return self.store.prepared < _UNSEEN_BUDGET  # or else some may have been put off

    def line(self, points: Sequence[Point], colour: ColorLike, within: Rect, width: int) -> None:
        """With a dark edge, so that it shows on any ground."""
        legs = [within.inflate(8, 8).clipline(a, b) for a, b in pairwise(points)]
        for shade, spread in (
            ((0, 0, 0, 110), [(width, width), (-1, -1)]),
            (colour, list(product(range(width), repeat=2))),
        ):
            shifts = [(dx - within.x, dy - within.y) for dx, dy in spread]
            moved = ((plus(leg[0], by), plus(leg[1], by)) for leg in legs if leg for by in shifts)
            self.backend.lines(moved, shade, within)

    def fill(self, rect: Rect, colour: ColorLike) -> None:
        self.backend.fill(rect, colour)

    def draw(self, surface: Surface, rect: Rect, opacity: float = 1) -> None:
        """Stretch a surface over a rectangle of the window."""
        window = self._window
        work = self._patchworks.of(surface, rect, window, crisp=surface.size == rect.size)
        shown = work, rect.x, rect.y, window.bottom
        if opacity < 1:
            self.backend.draw_faint(shown, window, opacity)
        else:
            self.backend.draw([shown], window)

    def close(self) -> None:
        """Free the textures while their renderer is still there."""
        self._patchworks.clear()
        self.backend.close()

    def _sight(self, view_pass: ViewportPass) -> tuple[list[Drawn], int]:
        """What shows of a pane, back to front, and the row from which that hides all behind it."""
        if not view_pass.items:
            return [], view_pass.view.flat_bounds.h
        cover, pixel_art, of = (
            view_pass.view.flat_bounds,
            view_pass.view.pixel_art,
            self._patchworks.of,
        )
        (left, top), floor = cover.topleft, cover.h
        shown: list[Drawn] = []
        for stamp in reversed(view_pass.sprites):
            rect = stamp.rect
            x, y = rect.x - left, rect.y - top
            if y < floor > 0:
                crisp = pixel_art or stamp.crisp
                work = of(stamp.surface, rect, cover, crisp, stamp.flip, stamp.seconds)
                shown.append((work, x, y, floor))
                if x <= 0 and rect.right >= cover.right and y + work.solid[1] >= floor:
                    floor = max(0, min(floor, y + work.solid[0]))
        return shown[::-1], floor

    def _fill_round(self, hole: Rect, area: Rect, colour: ColorLike) -> None:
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

    def _prepare_ahead(self, view_pass: ViewportPass) -> None:
        """Make ready, within the frame's budget, the chunks that a scroll would bring in next."""
        cover, scale = view_pass.view.flat_bounds, min(1, view_pass.view.magnification)
        around = cover.inflate(2 * WIDTH * scale, 2 * HEIGHT * scale)
        for stamp in view_pass.sprites:
            if not cover.contains(stamp.rect) and max(stamp.surface.size) > WIDTH:
                self._prepare(stamp, around, view_pass.view.pixel_art)

    def _prepare(self, stamp: SpriteItem, cover: Rect, pixel_art: bool) -> None:
        crisp = pixel_art or stamp.crisp
        self._patchworks.of(
            stamp.surface, stamp.rect, cover, crisp, stamp.flip, stamp.seconds, needed=False
        )

    def _draw_whole(
        self, view_pass: ViewportPass, shown: list[Drawn], ground: ColorLike | None
    ) -> None:
        view, (x, y) = view_pass.view, view_pass.view.corner
        copies = [
            (
                port,
                view.flat_bounds.move(x - port.x + shake_offset[0], y - port.y + shake_offset[1]),
            )
            for port, shake_offset in _shaken(view.viewport, view.shake_offset)
        ]
        self.backend.draw_turned(shown, ground, view.framing.rotation, copies, crisp=view.pixel_art)


def _is_plain(view_pass: ViewportPass) -> bool:
    """Whether it is neither turned nor shaken."""
    return view_pass.view.framing.rotation % 360 == 0 and view_pass.view.shake_offset == (0, 0)


def _shaken(port: Rect, shake_offset: Size) -> list[tuple[Rect, Size]]:
    """The shaken picture, and the still one in the two strips that it leaves bare."""
    moved = port.move(shake_offset).clip(port)
    side = Rect(port.x if shake_offset[0] > 0 else moved.right, port.y, port.w - moved.w, port.h)
    end = Rect(moved.x, port.y if shake_offset[1] > 0 else moved.bottom, moved.w, port.h - moved.h)
    parts = [(moved, shake_offset), (side, (0, 0)), (end, (0, 0))] if moved else [(port, (0, 0))]
    return [part for part in parts if part[0]]
