"""`SdlBackend`: the only module that touches pygame's experimental `Renderer`.

Tells a graphics card from Mesa's imitation of one, which draws a tenth as fast as prints do.

SDL takes some choices, such as its drivers, only from the environment.
"""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress

import pygame
from pygame import Rect, Surface, Window
from pygame._sdl2 import video
from pygame._sdl2.video import SCALEQUALITY_LINEAR, SCALEQUALITY_NEAREST, Texture
from pygame.typing import ColorLike

from ...space import Point, Size
from ..images import ChunkBand
from ..textures import PlacedQuads, Quad
from .software import BlitQueue, ScaledSurfaceCache


@contextmanager
def sdl_hints(**variables: str) -> Iterator[None]:
    """Set variables for the length of a block only, since child processes must not see them."""
    before = {name: os.environ.get(name) for name in variables}
    os.environ.update(variables)
    try:
        yield
    finally:
        for name, value in before.items():
            del os.environ[name]
            os.environ.update({} if value is None else {name: value})


_GL_LIBRARY = "libGL.so.1"
_GL_RENDERER = 0x1F01
_SOFTWARE_GL_NAMES = (b"llvmpipe", b"softpipe", b"Software Rasterizer")


def is_software_gl() -> bool:
    """Ask while an OpenGL renderer is open. A player's own `SDL_RENDER_DRIVER` holds."""
    # Elsewhere SDL has no way to a window but through OpenGL or the like.
    if pygame.display.get_driver() != "x11" or "SDL_RENDER_DRIVER" in os.environ:
        return False
    import ctypes

    try:
        get_string = ctypes.CDLL(_GL_LIBRARY, os.RTLD_NOLOAD).glGetString
    except OSError:  # so it is not what draws
        return False
    get_string.restype = ctypes.c_char_p
    name = get_string(_GL_RENDERER) or b""
    return any(each in name for each in _SOFTWARE_GL_NAMES)


_PREMULTIPLIED_OVER = (2, 6, 1)  # SDL's blend factors ONE and ONE_MINUS_SRC_ALPHA, and its ADD

PlacedTextures = PlacedQuads[Texture]


class SdlBackend:
    """Puts textures, fills and lines in a window's real pixels. It knows no scene."""

    def __init__(self, window: Window) -> None:
        self._window, self._renderer = window, _renderer_for(window)
        self._scratch: dict[bool, Texture] = {}
        self._premultiplied = pygame.BLENDMODE_BLEND  # the nearest that software has
        with suppress(RuntimeError):
            mode = video.Renderer.compose_custom_blend_mode(
                _PREMULTIPLIED_OVER, _PREMULTIPLIED_OVER
            )
            self._renderer.draw_blend_mode = mode
            self._premultiplied = mode
        self._renderer.draw_blend_mode = pygame.BLENDMODE_BLEND
        self.prints = ScaledSurfaceCache(self._developed)
        self.press = BlitQueue(self._screen)
        self.uses_prints = not self.accelerated

    @property
    def accelerated(self) -> bool:
        """Whether OpenGL or the like draws, and not SDL's software."""
        return self._premultiplied != pygame.BLENDMODE_BLEND

    @property
    def size(self) -> Size:
        """In pixels, of which a HiDPI window has more than its size says."""
        self._renderer.set_viewport(None)
        return self._renderer.get_viewport().size

    def present(self) -> None:
        self.press.end_frame()
        self._renderer.present()
        self.prints.next_frame()

    def capture(self, paint: Callable[[], None]) -> Surface:
        """It uses no prints, so its pixels do not depend on the frames before."""
        with self._render_target(Texture(self._renderer, self.size, target=True), "black"):
            paint()
            return self._renderer.to_surface()

    def upload(self, band: ChunkBand, nearest: bool) -> Texture:
        if band.opaque and not self.accelerated:
            # In software a texture with no alpha is drawn twice as fast. Only this call makes one.
            plain = Surface(band.pixels.size, depth=32)
            plain.blit(band.pixels)
            with sdl_hints(SDL_RENDER_SCALE_QUALITY=str(_scale_quality(nearest))):
                return Texture.from_surface(self._renderer, plain)
        texture = Texture(
            self._renderer, band.pixels.size, static=True, scale_quality=_scale_quality(nearest)
        )
        texture.update(band.pixels)
        texture.blend_mode = pygame.BLENDMODE_NONE if band.opaque else pygame.BLENDMODE_BLEND
        return texture

    def clear(self, colour: ColorLike) -> None:
        self._make_way(self._renderer.get_viewport())
        self._renderer.draw_color = colour
        self._renderer.clear()

    def fill(self, rect: Rect, colour: ColorLike) -> None:
        self._make_way(rect)
        self._renderer.draw_color = colour
        self._renderer.fill_rect(rect)

    def lines(
        self, segments: Iterable[tuple[Point, Point]], colour: ColorLike, viewport: Rect
    ) -> None:
        """Their ends count from the top left of `port`, to which they are cut."""
        self._renderer.draw_color = colour
        with self._viewport(viewport):
            for segment in segments:
                self._renderer.draw_line(*segment)

    def draw(self, placed: list[PlacedTextures], viewport: Rect) -> None:
        """Their places count from the top left of `port`, to which they are cut."""
        if self.uses_prints and self._renderer.target is None:
            self._draw_prints(placed, viewport)
        else:
            with self._viewport(viewport):
                _draw_textures(placed)

    def draw_translucent(self, placed: PlacedTextures, viewport: Rect, opacity: float) -> None:
        textures = [(quad[0], quad[0].blend_mode) for quad, _, _ in placed[0].quads]
        for texture, _ in textures:
            texture.blend_mode, texture.alpha = pygame.BLENDMODE_BLEND, round(255 * opacity)
        with self._viewport(viewport):
            _draw_textures([placed])
        for texture, mode in textures:
            texture.blend_mode, texture.alpha = mode, 255

    def draw_rotated(
        self,
        placed: list[PlacedTextures],
        background: ColorLike | None,
        degrees: float,
        copies: list[tuple[Rect, Rect]],
        *,
        nearest: bool,
    ) -> None:
        """Stamps turned one by one would part at their edges, so the picture is turned whole.

        Each of the `copies` is a port, and where in that the picture lies before it is turned.
        """
        area = Rect((0, 0), copies[0][1].size)
        scratch = self._scratch_texture(area.size, nearest)
        with self._render_target(scratch, background or (0, 0, 0, 0)):
            self.draw(placed, area)
        scratch.blend_mode = pygame.BLENDMODE_NONE if background else self._premultiplied
        for viewport, rect in copies:
            with self._viewport(viewport):
                scratch.draw(area, rect, degrees)

    def close(self) -> None:
        """Free the textures while their renderer is still there."""
        self._scratch.clear()
        self.prints.clear()
        self.press.forget()

    def _draw_prints(self, placed: list[PlacedTextures], viewport: Rect) -> None:
        prints, queue = self.prints, self.press.queue_for(viewport)
        ready, (port_x, port_y) = prints.recent, viewport.topleft
        for quad_list, left, top, cutoff in placed:
            for quad, x, y in quad_list.quads:
                if (visible_rows := cutoff - top - y) <= 0:
                    continue
                texture, width, height, flip, area = quad
                place = port_x + left + x, port_y + top + y, width, height
                if not (found := ready.get(quad) or prints.lookup(quad)):
                    with self._viewport(viewport, Rect(place)):
                        texture.draw(area, (left + x, top + y, width, height), 0, None, flip)
                elif visible_rows < height:
                    queue.append((found, place, (0, 0, width, visible_rows)))
                else:
                    queue.append((found, place))

    def _make_way(self, area: Rect) -> None:
        if self._renderer.target is None:
            self.press.make_way(area)

    def _screen(self) -> Surface:
        """What the software renderer draws on."""
        self._renderer.to_surface(area=(0, 0, 1, 1))  # reading makes it draw what it has queued
        return self._window.get_surface()

    def _developed(self, quad: Quad[Texture]) -> Surface:
        texture, width, height, flip, area = quad
        mode = texture.blend_mode
        flags = 0 if mode == pygame.BLENDMODE_NONE else pygame.SRCALPHA
        pixels = Surface((width, height), flags, depth=32)
        with self._render_target(self._scratch_texture(pixels.size, True), None):
            texture.blend_mode = pygame.BLENDMODE_NONE
            texture.draw(area, pixels.get_rect(), 0, None, flip)
            texture.blend_mode = mode
            return self._renderer.to_surface(pixels, pixels.get_rect())

    def _scratch_texture(self, size: Size, nearest: bool) -> Texture:
        """It only ever grows, since a turning camera needs another size in each frame."""
        current = self._scratch[nearest].get_rect().size if nearest in self._scratch else (0, 0)
        if size[0] > current[0] or size[1] > current[1]:
            grown = [max(need + need // 8, old) for need, old in zip(size, current, strict=True)]
            self._scratch[nearest] = Texture(
                self._renderer, grown, target=True, scale_quality=_scale_quality(nearest)
            )
        return self._scratch[nearest]

    @contextmanager
    def _render_target(self, texture: Texture, background: ColorLike | None) -> Iterator[None]:
        self.press.flush()
        outer, self._renderer.target = self._renderer.target, texture
        try:
            if background:
                self.clear(background)
            yield
        finally:
            self._renderer.target = outer

    @contextmanager
    def _viewport(self, rect: Rect, drawn: Rect | None = None) -> Iterator[None]:
        """`drawn` is the part of the window that will be drawn on, if not all of `rect`."""
        self._make_way(drawn or rect)
        self._renderer.set_viewport(rect)
        try:
            yield
        finally:
            self._renderer.set_viewport(None)


def open_backend(window: Window) -> SdlBackend:
    """The best back end for a window."""
    return SdlBackend(window)


def _renderer_for(window: Window) -> video.Renderer:
    renderer = video.Renderer(window, vsync=True, target_texture=True)
    if not is_software_gl():
        return renderer
    del renderer  # a window has only one
    with sdl_hints(SDL_RENDER_DRIVER="software", SDL_FRAMEBUFFER_ACCELERATION="0"):
        return video.Renderer(window, target_texture=True)


def _draw_textures(placed: list[PlacedTextures]) -> None:
    for quad_list, left, top, cutoff in placed:
        for (texture, width, height, flip, area), x, y in quad_list.quads:
            if (visible_rows := cutoff - top - y) <= 0:
                continue
            if visible_rows < height and not quad_list.scaled:
                area, height = (1, 1, width, visible_rows), visible_rows
            texture.draw(area, (left + x, top + y, width, height), 0, None, flip)


def _scale_quality(nearest: bool) -> int:
    return SCALEQUALITY_NEAREST if nearest else SCALEQUALITY_LINEAR
