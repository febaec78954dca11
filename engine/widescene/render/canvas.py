"""`Canvas`: the only module that touches pygame's experimental `Renderer`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from weakref import WeakKeyDictionary

import pygame
from pygame import Rect, Surface, Window
from pygame._sdl2.video import SCALEQUALITY_LINEAR, SCALEQUALITY_NEAREST, Renderer, Texture
from pygame.typing import ColorLike

from ..space import Size
from .chunks import chunks_within, cut_chunk, halved
from .tableau import Pane, Tableau

_Uploaded = dict[tuple[int, int, bool], tuple[Rect, Texture] | None]
_ONE_PLUS_REST = (2, 6, 1)  # SDL's blend factors ONE and ONE_MINUS_SRC_ALPHA, and its ADD


class Canvas:
    """Draws in a window's real pixels. A surface's textures live as long as the surface does."""

    def __init__(self, window: Window) -> None:
        self._renderer = Renderer(window, vsync=True, target_texture=True)
        self._textures: WeakKeyDictionary[Surface, _Uploaded] = WeakKeyDictionary()
        self._halves: WeakKeyDictionary[Surface, Surface] = WeakKeyDictionary()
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
        self._clear("black")
        paint()
        self._renderer.present()

    def capture(self, paint: Callable[[], None]) -> Surface:
        with self._drawing_on(Texture(self._renderer, self.size, target=True), "black"):
            paint()
            return self._renderer.to_surface()

    def draw_tableau(self, tableau: Tableau) -> None:
        for pane in tableau.panes:
            if pane.border:
                self.fill(pane.outline, pane.border[1])
                self.fill(pane.view.viewport, "black")
            if pane.view.framing.rotation % 360 or pane.view.jolt != (0, 0):
                self._draw_whole(
                    pane, see_through=pane is tableau.main and bool(tableau.behind.marks)
                )
            elif pane.marks:
                with self._within(pane.view.viewport):
                    self._draw_stamps(pane)

    def fill(self, rect: Rect, colour: ColorLike) -> None:
        self._renderer.draw_color = colour
        self._renderer.fill_rect(rect)

    def draw(
        self,
        surface: Surface,
        rect: Rect,
        *,
        flip: bool = False,
        opacity: float = 1,
        crisp: bool = False,
    ) -> None:
        """Stretch a surface over a rectangle. Only the chunks that show are uploaded and drawn."""
        shown = rect.clip((0, 0), self._renderer.get_viewport().size).move(-rect.x, -rect.y)
        if not shown or not surface.get_rect():
            return
        while rect.w * 2 < surface.width and rect.h * 2 < surface.height:
            if surface not in self._halves:  # the filter reads four pixels, and would skip the rest
                self._halves[surface] = halved(surface)
            surface, crisp = self._halves[surface], False
        if flip:
            shown.left = rect.w - shown.right
        needed = _rescaled(shown, rect.size, surface.size).inflate(4, 4).clip(surface.get_rect())
        for column, row in chunks_within(needed):
            if chunk := self._uploaded(surface, column, row, crisp):
                area, texture = chunk
                target = _rescaled(area, surface.size, rect.size)
                if flip:
                    target.left = rect.w - target.right
                if target:
                    if opacity < 1:
                        texture.blend_mode = pygame.BLENDMODE_BLEND
                    texture.alpha = round(255 * opacity)
                    texture.draw((1, 1, *area.size), target.move(rect.topleft), flip_x=flip)

    def close(self) -> None:
        """Free the textures while their renderer is still there."""
        self._textures.clear()
        self._scratch.clear()

    def _draw_stamps(self, pane: Pane) -> None:
        cover = pane.view.cover
        for stamp in pane.stamps:
            rect = stamp.rect.move(-cover.x, -cover.y)
            self.draw(stamp.surface, rect, flip=stamp.flip, crisp=pane.view.pixel_art)

    def _draw_whole(self, pane: Pane, *, see_through: bool) -> None:
        """Stamps turned one by one would part at their edges, so the picture is turned whole."""
        view, cover = pane.view, pane.view.cover
        scratch = self._scratch_for(cover.size, view.pixel_art)
        ground = (0, 0, 0, 0 if see_through else 255)
        with self._drawing_on(scratch, ground), self._within(Rect((0, 0), cover.size)):
            self._draw_stamps(pane)
        scratch.blend_mode = self._premultiplied if see_through else pygame.BLENDMODE_NONE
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

    def _uploaded(
        self, surface: Surface, column: int, row: int, crisp: bool
    ) -> tuple[Rect, Texture] | None:
        uploaded, key = self._textures.setdefault(surface, {}), (column, row, crisp)
        if key not in uploaded:
            uploaded[key] = None
            if chunk := cut_chunk(surface, column, row):
                texture = Texture(
                    self._renderer, chunk.pixels.size, static=True, scale_quality=_filter(crisp)
                )
                texture.update(chunk.pixels)
                texture.blend_mode = (
                    pygame.BLENDMODE_NONE if chunk.opaque else pygame.BLENDMODE_BLEND
                )
                uploaded[key] = chunk.area, texture
        return uploaded[key]

    def _clear(self, colour: ColorLike) -> None:
        self._renderer.draw_color = colour
        self._renderer.clear()

    @contextmanager
    def _drawing_on(self, texture: Texture, ground: ColorLike) -> Iterator[None]:
        outer, self._renderer.target = self._renderer.target, texture
        try:
            self._clear(ground)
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


def _filter(crisp: bool) -> int:
    return SCALEQUALITY_NEAREST if crisp else SCALEQUALITY_LINEAR


def _shaken(port: Rect, jolt: Size) -> list[tuple[Rect, Size]]:
    """The shaken picture, and the still one in the two strips that it leaves bare."""
    moved = port.move(jolt).clip(port)
    side = Rect(port.x if jolt[0] > 0 else moved.right, port.y, port.w - moved.w, port.h)
    end = Rect(moved.x, port.y if jolt[1] > 0 else moved.bottom, moved.w, port.h - moved.h)
    parts = [(moved, jolt), (side, (0, 0)), (end, (0, 0))] if moved else [(port, (0, 0))]
    return [part for part in parts if part[0]]


def _rescaled(part: Rect, size: Size, new_size: Size) -> Rect:
    """A part of one rectangle as a part of another. Edges round, so neighbours stay neighbours."""
    left, right = (
        (2 * x * new_size[0] + size[0]) // (2 * size[0]) for x in (part.left, part.right)
    )
    top, bottom = (
        (2 * y * new_size[1] + size[1]) // (2 * size[1]) for y in (part.top, part.bottom)
    )
    return Rect(left, top, right - left, bottom - top)
