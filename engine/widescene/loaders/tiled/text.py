"""A text object's picture. It is set in the engine's font, since a player may lack the author's."""

from collections.abc import Mapping

import pygame
from pygame import Color, Font, Surface

from ...model.lettering import FONT, lettered
from ...space import Size

_LINE_HEIGHT = 1.17  # ems, as in the usual sans-serif fonts
_SMALLEST = 0.7  # of the size that the map asks for
_SHRINK_STEPS = 6


def draw_text(words: str, style: Mapping[str, str], colour: Color, size: Size) -> Surface:
    """The engine's font is wider than most, so text shrinks a little if that makes it fit."""
    pygame.font.init()
    written = style.get("pixelsize", "")
    em = min(999, (int(written[:4]) if written.isdecimal() else 0) or 16)
    across = {"center": 0.5, "right": 1}.get(style.get("halign", ""), 0)
    down = {"center": 0.5, "bottom": 1}.get(style.get("valign", ""), 0)
    wrap = size[0] if style.get("wrap") == "1" else 0

    shares = (1 - (1 - _SMALLEST) * n / _SHRINK_STEPS for n in range(_SHRINK_STEPS + 1))
    fonts = [_font(max(1, round(em * share)), style, across) for share in shares]
    font = next((each for each in fonts if _fits(each, words, size, wrap)), fonts[0])
    text, surface = lettered(font, words, colour, wrap), Surface(size, pygame.SRCALPHA)
    spare = font.get_height() - font.get_linesize()  # the font's own lines are taller
    top = (size[1] - text.height + spare) * down - spare / 2
    surface.blit(text, ((size[0] - text.width) * across, top))
    surface.fill((255, 255, 255, colour.a), special_flags=pygame.BLEND_RGBA_MULT)
    return surface


def _font(em: int, style: Mapping[str, str], across: float) -> Font:
    font = Font(FONT, em)
    font.italic, font.underline = style.get("italic") == "1", style.get("underline") == "1"
    font.strikethrough = style.get("strikeout") == "1"
    font.align = (pygame.FONT_LEFT, pygame.FONT_CENTER, pygame.FONT_RIGHT)[int(2 * across)]
    font.set_linesize(round(em * _LINE_HEIGHT))
    return font


def _fits(font: Font, words: str, size: Size, wrap: int) -> bool:
    """With no word broken. One line always fits in height, as do the lines that were typed."""
    unbroken = words.split() if wrap else words.split("\n")
    if any(font.size(each)[0] > size[0] for each in unbroken):
        return False
    rows = max(words.count("\n") + 1, round(size[1] / font.get_linesize() - 0.25))
    most = font.get_height() + (rows - 0.5) * font.get_linesize()
    return lettered(font, words, "black", wrap).height <= most
