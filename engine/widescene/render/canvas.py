"""`Canvas`: the only module that touches pygame's experimental `Renderer`."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import pairwise, product

import pygame
from pygame import Rect, Surface, Window
from pygame._sdl2.video import SCALEQUALITY_LINEAR, SCALEQUALITY_NEAREST, Renderer, Texture
from pygame.typing import ColorLike

from ..space import Point, Size
from .chunks import SIDE, Chunk, Pixels, chunks_within, rescaled
from .store import Store
from .tableau import Pane, Stamp, Tableau

_ONE_PLUS_REST = (2, 6, 1)  # SDL's blend factors ONE and ONE_MINUS_SRC_ALPHA, and its ADD


class Canvas:
    """Draws in a window's real pixels. A surface's textures live as long as the surface does."""

    def __init__(self, window: Window) -> None:
        self._renderer = Renderer(window, vsync=True, target_texture=True)
        self.store = Store(self._upload)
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
        self.store.next_frame()

    def capture(self, paint: Callable[[], None]) -> Surface:
        with self._drawing_on(Texture(self._renderer, self.size, target=True), "black"):
            paint()
            self.store.next_frame()
            return self._renderer.to_surface()

    def draw_tableau(self, tableau: Tableau) -> None:
        ground = tableau.scene.background
        if ground:
            self.fill(tableau.behind.view.viewport, ground)
        for pane in tableau.panes:
            if pane.border:
                self.fill(pane.outline, pane.border[1])
                self.fill(pane.view.viewport, ground or "black")
            if pane.view.framing.rotation % 360 or pane.view.jolt != (0, 0):
                see_through = pane is tableau.main and tableau.behind.marks
                self._draw_whole(pane, None if see_through else ground or "black")
            elif pane.marks:
                with self._within(pane.view.viewport):
                    self._draw_stamps(pane)
        self._prepare_ahead(tableau.main)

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
        self._draw(
            Stamp(surface, rect), self._renderer.get_viewport(), crisp=False, opacity=opacity
        )

    def close(self) -> None:
        """Free the textures while their renderer is still there."""
        self.store.clear()
        self._scratch.clear()

    def _draw_stamps(self, pane: Pane) -> None:
        for stamp in pane.stamps:
            self._draw(stamp, pane.view.cover, crisp=pane.view.pixel_art or stamp.crisp)

    def _draw(self, stamp: Stamp, cover: Rect, *, crisp: bool, opacity: float = 1) -> None:
        for size, (area, texture) in self._chunks(stamp, cover, crisp=crisp, needed=True):
            target = rescaled(area, size, stamp.rect.size)
            if stamp.flip:
                target.left = stamp.rect.w - target.right
            if target:
                if opacity < 1:
                    texture.blend_mode = pygame.BLENDMODE_BLEND
                texture.alpha = round(255 * opacity)
                target.move_ip(stamp.rect.x - cover.x, stamp.rect.y - cover.y)
                texture.draw((1, 1, *area.size), target, flip_x=stamp.flip)

    def _prepare_ahead(self, pane: Pane) -> None:
        """Make ready, within the frame's budget, the chunks that a scroll would bring in next."""
        margin = round(2 * SIDE * min(1, pane.view.magnification))
        for stamp in pane.stamps:
            if not pane.view.cover.contains(stamp.rect) and max(stamp.surface.size) > SIDE:
                list(
                    self._chunks(
                        stamp,
                        pane.view.cover.inflate(margin, margin),
                        crisp=pane.view.pixel_art,
                        needed=False,
                    )
                )

    def _chunks(
        self, stamp: Stamp, cover: Rect, *, crisp: bool, needed: bool
    ) -> Iterator[tuple[Size, tuple[Rect, Texture]]]:
        """Those that show within `cover`, each with the size of the picture that it is cut from."""
        picture: Pixels = stamp.surface
        rect, shown = stamp.rect, stamp.rect.clip(cover).move(-stamp.rect.x, -stamp.rect.y)
        if not shown or not all(picture.size):
            return
        # The filter reads four pixels, and would skip the rest.
        while rect.w * 2 < picture.size[0] and rect.h * 2 < picture.size[1]:
            picture, crisp = self.store.halved(picture), False
        if stamp.flip:
            shown.left = rect.w - shown.right
        for place in chunks_within(
            rescaled(shown, rect.size, picture.size).inflate(4, 4).clip((0, 0), picture.size)
        ):
            if chunk := self.store.chunk(picture, place, stamp.seconds, crisp, needed=needed):
                yield picture.size, chunk

    def _draw_whole(self, pane: Pane, ground: ColorLike | None) -> None:
        """Stamps turned one by one would part at their edges, so the picture is turned whole."""
        view, cover = pane.view, pane.view.cover
        scratch = self._scratch_for(cover.size, view.pixel_art)
        with (
            self._drawing_on(scratch, ground or (0, 0, 0, 0)),
            self._within(Rect((0, 0), cover.size)),
        ):
            self._draw_stamps(pane)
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

    def _upload(self, chunk: Chunk, crisp: bool) -> Texture:
        texture = Texture(
            self._renderer, chunk.pixels.size, static=True, scale_quality=_filter(crisp)
        )
        texture.update(chunk.pixels)
        texture.blend_mode = pygame.BLENDMODE_NONE if chunk.opaque else pygame.BLENDMODE_BLEND
        return texture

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
