"""`SdlBackend`: draws with SDL's 2D renderer, which uses the GPU where there is one.

pygame marks that API (`pygame._sdl2.video`) as experimental, so only the back ends use it.
"""

import ctypes
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from glob import glob
from itertools import groupby
from typing import TypeVar

import pygame
from pygame import Color, Rect, Surface, Window
from pygame._sdl2 import video
from pygame._sdl2.video import SCALEQUALITY_LINEAR, SCALEQUALITY_NEAREST, Texture

from ...space import Point, Size
from ..images import BLACK, CLEAR, WHITE, ChunkBand, Rgba
from ..textures import PlacedQuads, QuadLight, QuadList, QuadStyle, area_of
from . import NO_HINTS, DrawHints

T = TypeVar("T", bound=Texture)

_GL_LIBRARY = "libGL.so.1"
_GPU_DEVICES = ("dri/*", "nvidia*", "nvhost*", "dxg", "mali*", "kgsl*")  # in /dev
_GL_RENDERER = 0x1F01
_SOFTWARE_GL_NAMES = (b"llvmpipe", b"softpipe", b"Software Rasterizer")
_PREMULTIPLIED_OVER = (2, 6, 1)  # SDL's blend factors ONE and ONE_MINUS_SRC_ALPHA, and its ADD


class SdlBackend:
    """A `Backend` whose textures are SDL's. The protocol documents the methods."""

    def __init__(self, renderer: video.Renderer) -> None:
        self._renderer = renderer
        self._scratch: dict[tuple[str, bool], Texture] = {}  # render targets, by use and filter
        self._premultiplied = premultiplied_blend_mode(renderer)

    @property
    def accelerated(self) -> bool:
        """Whether a graphics API such as OpenGL draws, rather than SDL's software renderer."""
        return self._premultiplied is not None

    @property
    def size(self) -> Size:
        self._renderer.set_viewport(None)
        return self._renderer.get_viewport().size

    def upload(self, band: ChunkBand, nearest: bool) -> Texture:
        return self._create_texture(Texture, band, nearest)

    def fill(self, rect: Rect, colour: Rgba) -> None:
        self._set_colour(colour)
        self._renderer.fill_rect(rect)

    def lines(self, segments: Iterable[tuple[Point, Point]], colour: Rgba, viewport: Rect) -> None:
        self._set_colour(colour)
        with self._viewport(viewport):
            for segment in segments:
                self._renderer.draw_line(*segment)

    def draw(
        self, placed: list[PlacedQuads[Texture]], viewport: Rect, hints: DrawHints = NO_HINTS
    ) -> None:
        drawn_light = None
        for (light, multiplies), sprites in groupby(placed, _layer_of):
            if light:
                if light is not drawn_light:
                    self._draw_light(drawn_light := light, viewport.size)
                self._draw_lit(list(sprites), viewport)
            elif multiplies:
                for sprite in sprites:
                    self._draw_multiplied(sprite, viewport)
            else:
                self._draw_sprites(sprites, viewport)

    def draw_rotated(
        self,
        placed: list[PlacedQuads[Texture]],
        background: Rgba | None,
        degrees: float,
        copies: list[tuple[Rect, Rect]],
        hints: DrawHints,
    ) -> None:
        area = Rect((0, 0), copies[0][1].size)
        scratch = self._scratch_texture("rotation", area.size, hints.nearest)
        with self._render_target(scratch, clear_to=background or CLEAR):
            # The software renderer shifts a scaled quad that a viewport cuts, unless it also
            # passes the target's edge. The picture would then depend on the target's size.
            self.draw(placed, area if self.accelerated else scratch.get_rect())
        # Blending onto a transparent target leaves premultiplied alpha. SDL's software renderer has
        # no blend mode for that, and ordinary blending is the closest.
        blend_mode = self._premultiplied or pygame.BLENDMODE_BLEND
        scratch.blend_mode = pygame.BLENDMODE_NONE if background else blend_mode
        for viewport, rect in copies:
            with self._viewport(viewport):
                scratch.draw(area, rect, degrees)

    def present(self) -> None:
        self._renderer.present()

    def invalidate(self) -> None:
        pass  # every frame is drawn in full

    def capture(self, paint: Callable[[], None]) -> Surface:
        with self._render_target(Texture(self._renderer, self.size, target=True), clear_to=BLACK):
            paint()
            return self._renderer.to_surface()

    def close(self) -> None:
        self._scratch.clear()

    def _draw_sprites(self, sprites: Iterable[PlacedQuads[Texture]], viewport: Rect) -> None:
        """Draw with tints, clips and copies, but with no light, and with multiply as normal."""
        with self._viewport(viewport):
            for quad_list, left, top, cutoff, style in sprites:
                if style is None:
                    _draw_quads(quad_list, left, top, cutoff)
                    continue
                with _styled(quad_list, style):
                    if style.copies:
                        for x, y in zip(style.copies.xs, style.copies.ys, strict=True):
                            _draw_quads(quad_list, left + x, top + y, cutoff)
                    elif not style.clip:
                        _draw_quads(quad_list, left, top, cutoff)
                    for area in filter(None, map(Rect((0, 0), viewport.size).clip, style.clip)):
                        self._renderer.set_viewport(area.move(viewport.topleft))
                        _draw_quads(quad_list, left - area.x, top - area.y, cutoff - area.y)
                if style.clip:
                    self._renderer.set_viewport(viewport)

    def _draw_light(self, light: QuadLight[Texture], size: Size) -> None:
        with self._render_target(self._scratch_texture("light", size), clear_to=light.ambient):
            self._draw_sprites(light.lamps, Rect((0, 0), size))

    def _draw_lit(self, sprites: list[PlacedQuads[Texture]], viewport: Rect) -> None:
        """Light them on a transparent layer, so that what is behind them is left as it is."""
        area = area_of(sprites, viewport.size)
        light, layer = (self._scratch_texture(use, viewport.size) for use in ("light", "layer"))
        with self._render_target(layer, clear_to=CLEAR):
            self._draw_sprites(sprites, Rect((0, 0), viewport.size))
            _copy(light, area, area, pygame.BLENDMODE_MOD)
        mode = self._premultiplied or pygame.BLENDMODE_BLEND
        _copy(layer, area, area.move(viewport.topleft), mode)

    def _draw_multiplied(self, sprite: PlacedQuads[Texture], viewport: Rect) -> None:
        """SDL's modes ignore alpha or need it premultiplied, so lay the sprite over white first."""
        area = area_of([sprite], viewport.size)
        layer = self._scratch_texture("layer", viewport.size)
        with self._render_target(layer, clear_to=WHITE):
            self._draw_sprites([sprite], Rect((0, 0), viewport.size))
        _copy(layer, area, area.move(viewport.topleft), pygame.BLENDMODE_MOD)

    def _create_texture(self, kind: type[T], band: ChunkBand, nearest: bool) -> T:
        quality = scale_quality(nearest)
        texture = kind(self._renderer, band.pixels.size, static=True, scale_quality=quality)
        texture.update(band.pixels)
        texture.blend_mode = pygame.BLENDMODE_NONE if band.opaque else pygame.BLENDMODE_BLEND
        return texture

    def _set_colour(self, colour: Rgba) -> None:
        """SDL's software renderer would blend even an opaque colour, which is much slower."""
        opaque = colour[3] == 255
        self._renderer.draw_blend_mode = pygame.BLENDMODE_NONE if opaque else pygame.BLENDMODE_BLEND
        self._renderer.draw_color = colour

    def _scratch_texture(self, use: str, size: Size, nearest: bool = True) -> Texture:
        """A reusable render target of at least this size.

        It never shrinks, and grows with a margin, as a rotating camera needs a new size each frame.
        """
        key = use, nearest
        current = self._scratch[key].get_rect().size if key in self._scratch else (0, 0)
        if size[0] > current[0] or size[1] > current[1]:
            inflated = [max(need + need // 8, old) for need, old in zip(size, current, strict=True)]
            self._scratch[key] = Texture(
                self._renderer, inflated, target=True, scale_quality=scale_quality(nearest)
            )
        return self._scratch[key]

    @contextmanager
    def _render_target(self, texture: Texture, clear_to: Rgba | None = None) -> Iterator[None]:
        outer, self._renderer.target = self._renderer.target, texture
        try:
            if clear_to:
                self._renderer.draw_color = clear_to
                self._renderer.clear()
            yield
        finally:
            self._renderer.target = outer

    @contextmanager
    def _viewport(self, rect: Rect) -> Iterator[None]:
        self._renderer.set_viewport(rect)
        try:
            yield
        finally:
            self._renderer.set_viewport(None)


def create_sdl_renderer(window: Window) -> video.Renderer:
    """SDL's default renderer, or its software one if the default is OpenGL emulated on the CPU.

    Mesa's emulation is up to ten times slower than `SoftwareBackend`.
    """
    if not (_may_choose_software() and _has_no_gpu_device()):  # even trying Mesa costs 70 MB
        renderer = video.Renderer(window, vsync=True, target_texture=True)
        if not is_software_gl():
            return renderer
        del renderer  # a window can have only one
    with sdl_hints(SDL_RENDER_DRIVER="software", SDL_FRAMEBUFFER_ACCELERATION="0"):
        return video.Renderer(window, target_texture=True)


def _may_choose_software() -> bool:
    """Outside X11, SDL needs a graphics API to reach a window. A player's choice also wins."""
    return pygame.display.get_driver() == "x11" and "SDL_RENDER_DRIVER" not in os.environ


def _has_no_gpu_device() -> bool:
    return sys.platform == "linux" and not any(glob(f"/dev/{each}") for each in _GPU_DEVICES)


def is_software_gl() -> bool:
    """Whether the open OpenGL context is emulated on the CPU, and SDL can do without it."""
    if not _may_choose_software():
        return False
    try:
        get_string = ctypes.CDLL(_GL_LIBRARY, os.RTLD_NOLOAD).glGetString
    except OSError:  # the library is not loaded, so SDL is not using it
        return False
    get_string.restype = ctypes.c_char_p
    name = get_string(_GL_RENDERER) or b""
    return any(each in name for each in _SOFTWARE_GL_NAMES)


def premultiplied_blend_mode(renderer: video.Renderer) -> int | None:
    """The blend mode for premultiplied alpha. None for SDL's software renderer, which lacks it."""
    try:
        mode = video.Renderer.compose_custom_blend_mode(_PREMULTIPLIED_OVER, _PREMULTIPLIED_OVER)
        renderer.draw_blend_mode = mode  # fails if the mode is not supported
    except RuntimeError:
        return None
    return mode


def scale_quality(nearest: bool) -> int:
    return SCALEQUALITY_NEAREST if nearest else SCALEQUALITY_LINEAR


@contextmanager
def sdl_hints(**variables: str) -> Iterator[None]:
    """Set environment variables, which is the only way to give SDL some options, such as drivers.

    They are restored when the block ends, so that child processes do not inherit them.
    """
    before = {name: os.environ.get(name) for name in variables}
    os.environ.update(variables)
    try:
        yield
    finally:
        for name, value in before.items():
            del os.environ[name]
            os.environ.update({} if value is None else {name: value})


def _layer_of(sprite: PlacedQuads[Texture]) -> tuple[QuadLight[Texture] | None, bool]:
    """What needs a layer of its own: a sprite's light, and whether it multiplies."""
    style = sprite[4]
    return (style.light, style.blend == "multiply") if style else (None, False)


def _copy(texture: Texture, source: Rect, target: Rect, blend_mode: int) -> None:
    if source:
        texture.blend_mode = blend_mode
        texture.draw(source, target)


def _draw_quads(quad_list: QuadList[Texture], left: int, top: int, cutoff: int) -> None:
    for (texture, width, height, flip, area), x, y in quad_list.quads:
        if (visible_rows := cutoff - top - y) <= 0:
            continue
        # Cropping a scaled quad would shift its sampling, so only unscaled ones are cropped.
        if visible_rows < height and not quad_list.scaled:
            area, height = (1, 1, width, visible_rows), visible_rows
        texture.draw(area, (left + x, top + y, width, height), 0, None, flip)


@contextmanager
def _styled(quad_list: QuadList[Texture], style: QuadStyle[Texture]) -> Iterator[None]:
    """Give textures a tint and a blend mode for a while. Other sprites may share them."""
    blend_modes = {quad[0]: quad[0].blend_mode for quad, _, _ in quad_list.quads}
    for texture in blend_modes:
        texture.color, texture.alpha = Color(style.tint), style.tint[3]
        if style.blend == "add":
            texture.blend_mode = pygame.BLENDMODE_ADD
        elif style.tint[3] < 255:
            texture.blend_mode = pygame.BLENDMODE_BLEND
    try:
        yield
    finally:
        for texture, mode in blend_modes.items():
            texture.color, texture.alpha, texture.blend_mode = Color(WHITE), 255, mode
