"""Draws the interface's panels, icons and text, and `SurfaceCache` keeps the recent ones."""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import lru_cache, partial

import pygame
from pygame import Color, Font, Rect, Surface

from ..assets.fonts import NOT_TEXT, Typeface, render_text
from ..space import Point, Size
from . import shapes
from .theme import Colour, PanelStyle, Theme

# Icons as polylines, in shares of the icon's side.
_GLYPHS: dict[str, list[list[Point]]] = {
    "menu": [[(0.28, y), (0.72, y)] for y in (0.34, 0.5, 0.66)],
    "home": [
        [(0.24, 0.5), (0.5, 0.27), (0.76, 0.5)],
        [(0.32, 0.45), (0.32, 0.72), (0.68, 0.72), (0.68, 0.45)],
        [(0.5, 0.72), (0.5, 0.59)],
    ],
    "bag": [
        [(0.31, 0.42), (0.69, 0.42), (0.74, 0.73), (0.26, 0.73), (0.31, 0.42)],
        [(0.4, 0.5), (0.4, 0.33), (0.45, 0.26), (0.55, 0.26), (0.6, 0.33), (0.6, 0.5)],
    ],
    "hills": [[(0.14, 0.7), (0.38, 0.34), (0.55, 0.6), (0.67, 0.46), (0.86, 0.7), (0.14, 0.7)]],
    "cross": [[(0.34, 0.34), (0.66, 0.66)], [(0.66, 0.34), (0.34, 0.66)]],
    "left": [[(0.58, 0.32), (0.4, 0.5), (0.58, 0.68)]],
    "right": [[(0.42, 0.32), (0.6, 0.5), (0.42, 0.68)]],
    "up": [[(0.32, 0.58), (0.5, 0.4), (0.68, 0.58)]],
    "down": [[(0.32, 0.42), (0.5, 0.6), (0.68, 0.42)]],
}


class SurfaceCache:
    def __init__(self, typeface: Typeface) -> None:
        self._font = typeface.fonts()
        self._cached = lru_cache(maxsize=192)(lambda draw, *arguments: draw(*arguments))

    def get(self, draw: Callable[..., Surface], *arguments: Hashable) -> Surface:
        """`draw(*arguments)`, or the surface that it gave last time."""
        surface: Surface = self._cached(draw, *arguments)
        return surface

    def text(self, text: str, size: int, colour: Colour, width: int, centred: bool) -> Surface:
        """Text wrapped to a width, and no wider than its longest line."""
        return self.get(_text, self._font(size), text, colour, width, centred)


def panel(size: Size, style: PanelStyle, unit: float) -> Surface:
    """A rounded panel, in the middle of a margin that holds its shadow."""
    blur = style.shadow * unit
    shape = partial(shapes.rounded, size, style.radius * unit, margin=round(blur * 1.3))
    surface = shape(style.fill)
    if style.border:
        surface.blit(shape(style.border, outline=max(1, 1.2 * unit)))
    if not blur:
        return surface
    shadow = shape((24, 10, 24, 110), softness=2 * blur)
    shadow.scroll(0, round(blur / 4))
    shadow.blit(surface)
    return shadow


def pixelated_panel(size: Size, style: PanelStyle, unit: float, pixel_size: int) -> Surface:
    """A panel in large pixels, to go with a pixel font."""
    flat = replace(style, radius=style.radius * 0.6, shadow=0)
    small = panel(
        (max(1, size[0] // pixel_size), max(1, size[1] // pixel_size)), flat, unit / pixel_size
    )
    return pygame.transform.scale(small, size)


def pixelated(image: Surface, pixel_size: int) -> Surface:
    """An icon in large pixels, each of them opaque or clear."""
    small = pygame.transform.smoothscale(image, [max(1, side // pixel_size) for side in image.size])
    alpha = pygame.surfarray.pixels_alpha(small)
    alpha[:] = (alpha >= 100) * 255
    del alpha  # the array keeps the surface locked
    return pygame.transform.scale_by(small, pixel_size)


def glyph(name: str, side: int, colour: Colour) -> Surface:
    return shapes.strokes(side, _GLYPHS[name], 0.065, colour)


def engine_icon(theme: Theme) -> Surface:
    surface = panel((64, 64), theme.selected, unit=1.4)
    surface.blit(glyph("hills", 64, theme.text_dark))
    return surface


def ring(colour: Colour) -> Surface:
    return shapes.rounded((88, 88), 44, colour, margin=4, inset=-0.5, outline=7, softness=2)


def dot(side: int, outer: Colour, middle: Colour, inner: Colour) -> Surface:
    """A marker that shows on any ground."""
    disc = partial(shapes.rounded, (side, side), side / 2, margin=1)
    surface = disc(outer)
    surface.blit(disc(middle, inset=side * 0.1))
    surface.blit(disc(inner, inset=side * 0.24))
    return surface


def gradient(top: Colour, bottom: Colour) -> Surface:
    """A gradient, to be stretched over an area."""
    column = (bytes(Color(top).lerp(bottom, y / 255)) for y in range(256))
    return pygame.image.frombytes(b"".join(column), (1, 256), "RGBA")


def fitted(image: Surface, side: int) -> Surface:
    """An image scaled to fit a square. Small pixel art is enlarged by a whole factor."""
    if (times := side // max(image.size)) >= 2:
        return pygame.transform.scale_by(image, times)
    size = image.get_rect().fit((0, 0, side, side)).size
    return pygame.transform.smoothscale(image, [max(1, each) for each in size])


def cropped(image: Surface, size: Size, radius: float, focus: float) -> Surface:
    """An image cropped to fill a rounded rectangle, centred as near as it can be on y = `focus`."""
    crop = Rect((0, 0), size).fit(image.get_rect())
    crop.centery = round(focus)
    surface = pygame.transform.smoothscale(image.subsurface(crop.clamp(image.get_rect())), size)
    mask = shapes.rounded(size, radius, (255, 255, 255, 255))
    surface.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
    return surface


def _text(font: Font, text: str, colour: Colour, width: int, centred: bool) -> Surface:
    font.align = pygame.FONT_CENTER if centred else pygame.FONT_LEFT
    text = NOT_TEXT.sub("", text).strip()
    surface = render_text(font, text, colour, width)
    if centred and surface.height > 1.5 * font.get_linesize():
        # Balance the lines: use the least width that needs no more of them.
        longest_word = max(font.size(word)[0] for word in text.split())
        for share in (0.9, 0.8, 0.7, 0.6):
            narrower = render_text(font, text, colour, max(1, round(width * share)))
            if narrower.height > surface.height or longest_word > width * share:
                break
            surface = narrower
    opaque = surface.get_bounding_rect()
    return surface.subsurface(opaque.x, 0, opaque.w, surface.height).copy() if opaque else surface
