"""`Canvas`: the only module that touches pygame's experimental `Renderer`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from weakref import WeakKeyDictionary

import pygame
from pygame import Rect, Surface, Window
from pygame._sdl2.video import SCALEQUALITY_LINEAR, Renderer, Texture

from ..space import Size
from .chunks import chunks_within, cut_chunk
from .tableau import Tableau

_Uploaded = dict[tuple[int, int], tuple[Rect, Texture] | None]


class Canvas:
    """Draws in a window's real pixels. A surface's textures live as long as the surface does."""

    def __init__(self, window: Window) -> None:
        self._renderer = Renderer(window, vsync=True, target_texture=True)
        self._textures: WeakKeyDictionary[Surface, _Uploaded] = WeakKeyDictionary()
        self._scratch: Texture | None = None

    @property
    def size(self) -> Size:
        """In pixels, of which a HiDPI window has more than its size says."""
        self._renderer.set_viewport(None)
        return self._renderer.get_viewport().size

    def show(self, paint: Callable[[], None]) -> None:
        self._clear()
        paint()
        self._renderer.present()

    def capture(self, paint: Callable[[], None]) -> Surface:
        with self._drawing_on(Texture(self._renderer, self.size, target=True)):
            paint()
            return self._renderer.to_surface()

    def draw_tableau(self, tableau: Tableau) -> None:
        view = tableau.view
        cover = view.cover
        if view.framing.rotation % 360 == 0 and view.jolt == (0, 0):
            with self._within(view.viewport):
                self._draw_stamps(tableau, cover)
            return
        # Stamps turned one by one would part at their edges, so the picture is turned whole.
        if self._scratch is None or self._scratch.get_rect().size != cover.size:
            self._scratch = Texture(
                self._renderer, cover.size, target=True, scale_quality=SCALEQUALITY_LINEAR
            )
        with self._drawing_on(self._scratch):
            self._draw_stamps(tableau, cover)
        with self._within(view.viewport):
            # The still picture fills the strip that a shaken one leaves bare.
            for jolt in dict.fromkeys([(0, 0), view.jolt]):
                self._scratch.draw(None, cover.move(jolt), view.framing.rotation)

    def draw(self, surface: Surface, rect: Rect, *, flip: bool = False, opacity: float = 1) -> None:
        """Stretch a surface over a rectangle. Only the chunks that show are uploaded and drawn."""
        shown = rect.clip((0, 0), self._renderer.get_viewport().size).move(-rect.x, -rect.y)
        if not shown or not surface.get_rect():
            return
        if flip:
            shown.left = rect.w - shown.right
        needed = _rescaled(shown, rect.size, surface.size).inflate(4, 4).clip(surface.get_rect())
        for place in chunks_within(needed):
            if chunk := self._uploaded(surface, place):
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
        self._scratch = None

    def _draw_stamps(self, tableau: Tableau, cover: Rect) -> None:
        for stamp in tableau.stamps:
            self.draw(stamp.surface, stamp.rect.move(-cover.x, -cover.y), flip=stamp.flip)

    def _uploaded(self, surface: Surface, place: tuple[int, int]) -> tuple[Rect, Texture] | None:
        uploaded = self._textures.setdefault(surface, {})
        if place not in uploaded:
            uploaded[place] = None
            if chunk := cut_chunk(surface, *place):
                texture = Texture(
                    self._renderer,
                    chunk.pixels.size,
                    static=True,
                    scale_quality=SCALEQUALITY_LINEAR,
                )
                texture.update(chunk.pixels)
                texture.blend_mode = (
                    pygame.BLENDMODE_NONE if chunk.opaque else pygame.BLENDMODE_BLEND
                )
                uploaded[place] = chunk.area, texture
        return uploaded[place]

    def _clear(self) -> None:
        self._renderer.draw_color = "black"
        self._renderer.clear()

    @contextmanager
    def _drawing_on(self, texture: Texture) -> Iterator[None]:
        outer, self._renderer.target = self._renderer.target, texture
        try:
            self._clear()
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


def _rescaled(part: Rect, size: Size, new_size: Size) -> Rect:
    """A part of one rectangle as a part of another. Edges round, so neighbours stay neighbours."""
    left, right = (
        (2 * x * new_size[0] + size[0]) // (2 * size[0]) for x in (part.left, part.right)
    )
    top, bottom = (
        (2 * y * new_size[1] + size[1]) // (2 * size[1]) for y in (part.top, part.bottom)
    )
    return Rect(left, top, right - left, bottom - top)
