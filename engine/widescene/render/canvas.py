"""`Canvas`: the only module that touches pygame's experimental `Renderer`."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import pairwise, product

import pygame
from pygame import Rect, Surface, Window
from pygame._sdl2.video import SCALEQUALITY_LINEAR, SCALEQUALITY_NEAREST, Renderer, Texture
from pygame.typing import ColorLike

from ..camera import View
from ..space import Point, Size
from .chunks import SIDE, Piece
from .hints import environment
from .patchwork import Patchwork, Patchworks
from .store import Store
from .tableau import Pane, Stamp, Tableau

_ONE_PLUS_REST = (2, 6, 1)  # SDL's blend factors ONE and ONE_MINUS_SRC_ALPHA, and its ADD
_UNSEEN_BUDGET = 12  # chunks, in a frame that shows no scene

_Shown = tuple[Patchwork[Texture], int, int, bool, int]
"""What to draw, its x and y, whether it is flipped, and the row from which it will be hidden."""


class Canvas:
    """Draws in a window's real pixels. A surface's textures live as long as the surface does."""

    def __init__(self, window: Window) -> None:
        self._renderer = Renderer(window, vsync=True, target_texture=True)
        self.store = Store(self._upload)
        self._patchworks = Patchworks(self.store)
        self._scratch: dict[bool, Texture] = {}
        self._premultiplied = pygame.BLENDMODE_BLEND  # the nearest that software has
        with suppress(RuntimeError):
            mode = Renderer.compose_custom_blend_mode(_ONE_PLUS_REST, _ONE_PLUS_REST)
            self._renderer.draw_blend_mode = mode
            self._premultiplied = mode
        self._renderer.draw_blend_mode = pygame.BLENDMODE_BLEND

    @property
    def accelerated(self) -> bool:
        """Whether OpenGL or the like draws, and not SDL's software."""
        return self._premultiplied != pygame.BLENDMODE_BLEND

    @property
    def size(self) -> Size:
        """In pixels, of which a HiDPI window has more than its size says."""
        self._renderer.set_viewport(None)
        return self._renderer.get_viewport().size

    def show(self, paint: Callable[[], None]) -> None:
        """`paint` must cover the whole window, by `clear` or `draw_tableau`."""
        paint()
        self._renderer.present()
        self._patchworks.next_frame()

    def capture(self, paint: Callable[[], None]) -> Surface:
        with self._drawing_on(Texture(self._renderer, self.size, target=True), "black"):
            paint()
            self._patchworks.next_frame()
            return self._renderer.to_surface()

    def clear(self, colour: ColorLike = "black") -> None:
        self._renderer.draw_color = colour
        self._renderer.clear()

    def draw_tableau(self, tableau: Tableau) -> None:
        ground, main = tableau.scene.background, tableau.main
        sights = [self._sight(pane) for pane in tableau.panes]
        port, (_, floor) = main.view.viewport, sights[1]
        hidden = Rect(port.x, port.y + floor, port.w, port.h - floor if _is_plain(main) else 0)
        self._fill_round(hidden, Rect((0, 0), self.size), "black")
        if ground:
            self._fill_round(hidden, tableau.behind.view.viewport, ground)
        for pane, (shown, _) in zip(tableau.panes, sights, strict=True):
            if pane.border:
                self.fill(pane.outline, pane.border[1])
                self.fill(pane.view.viewport, ground or "black")
            if not _is_plain(pane):
                see_through = pane is main and tableau.behind.marks
                self._draw_whole(pane.view, shown, None if see_through else ground or "black")
            elif shown:
                with self._within(pane.view.viewport):
                    _draw_all(shown)
        self._prepare_ahead(main)

    def prepare(self, tableau: Tableau) -> bool:
        """Make some of the textures that a tableau needs. True once it has them all."""
        self.store.budget = _UNSEEN_BUDGET
        for pane in tableau.panes:
            for stamp in pane.stamps:
                self._patchworks.of(stamp, pane.view.cover, pane.view.pixel_art, False)
        return self.store.prepared < _UNSEEN_BUDGET  # or else some may have been put off

    def line(self, points: Sequence[Point], colour: ColorLike, within: Rect, width: int) -> None:
        """With a dark edge, so that it shows on any ground."""
        legs = [within.inflate(8, 8).clipline(a, b) for a, b in pairwise(points)]
        with self._within(within):
            for shade, spread in (
                ((0, 0, 0, 110), [(width, width), (-1, -1)]),
                (colour, list(product(range(width), repeat=2))),
            ):
                self._renderer.draw_color = shade
                for leg, (dx, dy) in product(filter(None, legs), spread):
                    self._renderer.draw_line(
                        *((x - within.x + dx, y - within.y + dy) for x, y in leg)
                    )

    def fill(self, rect: Rect, colour: ColorLike) -> None:
        self._renderer.draw_color = colour
        self._renderer.fill_rect(rect)

    def draw(self, surface: Surface, rect: Rect, opacity: float = 1) -> None:
        """Stretch a surface over a rectangle of the window."""
        cover, stamp = self._renderer.get_viewport(), Stamp(surface, rect)
        work = self._patchworks.of(stamp, cover, False)
        for texture, *_ in work.patches:
            if opacity < 1:
                texture.blend_mode = pygame.BLENDMODE_BLEND
            texture.alpha = round(255 * opacity)
        _draw_all([(work, rect.x, rect.y, False, cover.bottom)])

    def close(self) -> None:
        """Free the textures while their renderer is still there."""
        self._patchworks.clear()
        self._scratch.clear()

    def _sight(self, pane: Pane) -> tuple[list[_Shown], int]:
        """What shows of a pane, back to front, and the row from which that hides all behind it."""
        cover, pixel_art, of = pane.view.cover, pane.view.pixel_art, self._patchworks.of
        (left, top), floor = cover.topleft, cover.h
        shown: list[_Shown] = []
        for stamp in reversed(pane.stamps):
            rect = stamp.rect
            x, y = rect.x - left, rect.y - top
            if y < floor > 0:
                work = of(stamp, cover, pixel_art or stamp.crisp)
                shown.append((work, x, y, stamp.flip, floor))
                if x <= 0 and rect.right >= cover.right and y + work.solid[1] >= floor:
                    floor = max(0, min(floor, y + work.solid[0]))
        return shown[::-1], floor

    def _fill_round(self, hole: Rect, area: Rect, colour: ColorLike) -> None:
        hole = hole.clip(area) or Rect(area.bottomleft, (area.w, 0))
        for part in (
            Rect(area.x, area.y, area.w, hole.top - area.top),
            Rect(area.x, hole.bottom, area.w, area.bottom - hole.bottom),
            Rect(area.x, hole.y, hole.left - area.left, hole.h),
            Rect(hole.right, hole.y, area.right - hole.right, hole.h),
        ):
            if part:
                self.fill(part, colour)

    def _prepare_ahead(self, pane: Pane) -> None:
        """Make ready, within the frame's budget, the chunks that a scroll would bring in next."""
        cover, margin = pane.view.cover, round(2 * SIDE * min(1, pane.view.magnification))
        for stamp in pane.stamps:
            if not cover.contains(stamp.rect) and max(stamp.surface.size) > SIDE:
                self._patchworks.of(
                    stamp, cover.inflate(margin, margin), pane.view.pixel_art, False
                )

    def _draw_whole(self, view: View, shown: list[_Shown], ground: ColorLike | None) -> None:
        """Stamps turned one by one would part at their edges, so the picture is turned whole."""
        cover = view.cover
        scratch = self._scratch_for(cover.size, view.pixel_art)
        with (
            self._drawing_on(scratch, ground or (0, 0, 0, 0)),
            self._within(Rect((0, 0), cover.size)),
        ):
            _draw_all(shown)
        scratch.blend_mode = pygame.BLENDMODE_NONE if ground else self._premultiplied
        for part, jolt in _shaken(view.viewport, view.jolt):
            with self._within(part):
                corner = view.corner[0] - part.x + jolt[0], view.corner[1] - part.y + jolt[1]
                scratch.draw(((0, 0), cover.size), cover.move(corner), view.framing.rotation)

    def _scratch_for(self, size: Size, crisp: bool) -> Texture:
        """It only ever grows, since a turning camera needs another size in each frame."""
        had = self._scratch[crisp].get_rect().size if crisp in self._scratch else (0, 0)
        if size[0] > had[0] or size[1] > had[1]:
            roomy = [max(need + need // 8, old) for need, old in zip(size, had, strict=True)]
            self._scratch[crisp] = Texture(
                self._renderer, roomy, target=True, scale_quality=_filter(crisp)
            )
        return self._scratch[crisp]

    def _upload(self, piece: Piece, crisp: bool) -> Texture:
        if piece.opaque and not self.accelerated:
            # In software a texture with no alpha is drawn twice as fast. Only this call makes one.
            plain = Surface(piece.pixels.size, depth=32)
            plain.blit(piece.pixels)
            with environment(SDL_RENDER_SCALE_QUALITY=str(_filter(crisp))):
                return Texture.from_surface(self._renderer, plain)
        texture = Texture(
            self._renderer, piece.pixels.size, static=True, scale_quality=_filter(crisp)
        )
        texture.update(piece.pixels)
        texture.blend_mode = pygame.BLENDMODE_NONE if piece.opaque else pygame.BLENDMODE_BLEND
        return texture

    @contextmanager
    def _drawing_on(self, texture: Texture, ground: ColorLike) -> Iterator[None]:
        outer, self._renderer.target = self._renderer.target, texture
        try:
            self.clear(ground)
            yield
        finally:
            self._renderer.target = outer

    @contextmanager
    def _within(self, rect: Rect) -> Iterator[None]:
        self._renderer.set_viewport(rect)
        try:
            yield
        finally:
            self._renderer.set_viewport(None)


def _draw_all(shown: list[_Shown]) -> None:
    for work, left, top, flip, floor in shown:
        for texture, area, x, y, width, height in work.patches:
            if (room := floor - top - y) <= 0:
                continue
            if room < height and not work.stretched:
                area, height = (1, 1, width, room), room
            texture.draw(area, (left + x, top + y, width, height), 0, None, flip)


def _is_plain(pane: Pane) -> bool:
    """Whether it is neither turned nor shaken."""
    return pane.view.framing.rotation % 360 == 0 and pane.view.jolt == (0, 0)


def _filter(crisp: bool) -> int:
    return SCALEQUALITY_NEAREST if crisp else SCALEQUALITY_LINEAR


def _shaken(port: Rect, jolt: Size) -> list[tuple[Rect, Size]]:
    """The shaken picture, and the still one in the two strips that it leaves bare."""
    moved = port.move(jolt).clip(port)
    side = Rect(port.x if jolt[0] > 0 else moved.right, port.y, port.w - moved.w, port.h)
    end = Rect(moved.x, port.y if jolt[1] > 0 else moved.bottom, moved.w, port.h - moved.h)
    parts = [(moved, jolt), (side, (0, 0)), (end, (0, 0))] if moved else [(port, (0, 0))]
    return [part for part in parts if part[0]]
