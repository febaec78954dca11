"""`SurfaceCache`: the interface's look. It draws each picture once, and keeps the recent ones."""

from collections.abc import Callable, Hashable
from functools import lru_cache, partial
from typing import NamedTuple

import pygame
from pygame import Color, Font, Rect, Surface

from ..assets.fonts import Typeface, render_text
from ..model.strings import NOT_TEXT
from ..space import Point, Size
from . import shapes
from .shapes import Colour

INK: Colour = (52, 34, 44, 255)
CREAM: Colour = (255, 247, 230, 255)
MUTED: Colour = (205, 182, 176, 255)
AMBER: Colour = (255, 192, 96, 255)
RUST: Colour = (176, 84, 52, 255)


class PanelStyle(NamedTuple):
    """How a plate looks. Lengths are in the layout's units."""

    fill: Colour
    radius: float
    rim: Colour | None = None
    shadow: float = 0


PANEL = PanelStyle((40, 27, 38, 235), 16, rim=(255, 225, 190, 46), shadow=12)
CHIP = PanelStyle((40, 27, 38, 200), 14, rim=(255, 225, 190, 40))
SLOT = PanelStyle((255, 235, 210, 24), 10)
LIT = PanelStyle((255, 225, 190, 56), 10, rim=(255, 192, 96, 220))
CHOSEN = PanelStyle(AMBER, 10)
BUBBLE = PanelStyle(CREAM, 14, shadow=7)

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
        self._font, self.typeface = typeface.fonts(), typeface
        self._drawn = lru_cache(maxsize=192)(lambda draw, *details: draw(*details))

    def drawn(self, draw: Callable[..., Surface], *details: Hashable) -> Surface:
        """`draw(*details)`, or the surface that it gave last time."""
        surface: Surface = self._drawn(draw, *details)
        return surface

    def text(self, text: str, size: int, colour: Colour, width: int, centred: bool) -> Surface:
        """Text wrapped to a width, and no wider than its longest line."""
        return self.drawn(_text, self._font(size), text, colour, width, centred)


def plate(size: Size, finish: PanelStyle, unit: float) -> Surface:
    """A rounded plate, in the middle of a margin that holds its shadow."""
    blur = finish.shadow * unit
    shape = partial(shapes.rounded, size, finish.radius * unit, margin=round(blur * 1.3))
    surface = shape(finish.fill)
    if finish.rim:
        surface.blit(shape(finish.rim, outline=max(1, 1.2 * unit)))
    if not blur:
        return surface
    shadow = shape((24, 10, 24, 110), softness=2 * blur)
    shadow.scroll(0, round(blur / 4))
    shadow.blit(surface)
    return shadow


def coarse_plate(size: Size, finish: PanelStyle, unit: float, grain: int) -> Surface:
    """A plate in pixels of the side `grain`, to go with a pixel font."""
    flat = finish._replace(radius=finish.radius * 0.6, shadow=0)
    small = plate((max(1, size[0] // grain), max(1, size[1] // grain)), flat, unit / grain)
    return pygame.transform.scale(small, size)


def coarse(picture: Surface, grain: int) -> Surface:
    """A mark in pixels of the side `grain`, each of them solid or clear."""
    small = pygame.transform.smoothscale(picture, [max(1, side // grain) for side in picture.size])
    alpha = pygame.surfarray.pixels_alpha(small)
    alpha[:] = (alpha >= 100) * 255
    del alpha  # which locks the surface
    return pygame.transform.scale_by(small, grain)


def glyph(name: str, side: int, colour: Colour) -> Surface:
    return shapes.strokes(side, _GLYPHS[name], 0.065, colour)


def emblem() -> Surface:
    """The window's icon."""
    surface = plate((64, 64), CHOSEN, unit=1.4)
    surface.blit(glyph("hills", 64, INK))
    return surface


def tail(size: Size) -> Surface:
    return shapes.wedge(size, BUBBLE.fill)


def ring() -> Surface:
    return shapes.rounded((88, 88), 44, CREAM, margin=4, inset=-0.5, outline=7, softness=2)


def dot(side: int) -> Surface:
    """A marker that shows on any ground."""
    disc = partial(shapes.rounded, (side, side), side / 2, margin=1)
    surface = disc(INK)
    surface.blit(disc(CREAM, inset=side * 0.1))
    surface.blit(disc(RUST, inset=side * 0.24))
    return surface


def wash(top: Colour, bottom: Colour) -> Surface:
    """A gradient, to be stretched over an area."""
    column = (bytes(Color(top).lerp(bottom, y / 255)) for y in range(256))
    return pygame.image.frombytes(b"".join(column), (1, 256), "RGBA")


def fitted(picture: Surface, side: int) -> Surface:
    """An icon at the size of a slot. A tiny one keeps its hard pixels."""
    if (times := side // max(picture.size)) >= 2:
        return pygame.transform.scale_by(picture, times)
    size = picture.get_rect().fit((0, 0, side, side)).size
    return pygame.transform.smoothscale(picture, [max(1, each) for each in size])


def framed(picture: Surface, size: Size, radius: float, focus: float) -> Surface:
    """A picture cropped to fill a rounded frame, as near as it can to the height `focus`."""
    crop = Rect((0, 0), size).fit(picture.get_rect())
    crop.centery = round(focus)
    surface = pygame.transform.smoothscale(picture.subsurface(crop.clamp(picture.get_rect())), size)
    mask = shapes.rounded(size, radius, (255, 255, 255, 255))
    surface.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
    return surface


def _text(font: Font, text: str, colour: Colour, width: int, centred: bool) -> Surface:
    font.align = pygame.FONT_CENTER if centred else pygame.FONT_LEFT
    text = NOT_TEXT.sub("", text).strip()
    surface = render_text(font, text, colour, width)
    if centred and surface.height > 1.5 * font.get_linesize():
        # Narrow it as far as takes no more lines, so that no word is left alone on the last.
        longest_word = max(font.size(word)[0] for word in text.split())
        for share in (0.9, 0.8, 0.7, 0.6):
            narrower = render_text(font, text, colour, max(1, round(width * share)))
            if narrower.height > surface.height or longest_word > width * share:
                break
            surface = narrower
    ink = surface.get_bounding_rect()
    return surface.subsurface(ink.x, 0, ink.w, surface.height).copy() if ink else surface
