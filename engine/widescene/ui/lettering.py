"""Draws the interface's text: wrapped, aligned, outlined, and in large pixels."""

from itertools import product

import pygame
from pygame import Font, Surface

from ..assets.fonts import NOT_TEXT, Align, render_text
from .theme import Colour


def lettering(
    font: Font, text: str, colour: Colour, width: int, align: Align, pixel_size: int
) -> Surface:
    """Text wrapped to a width, and no wider than its longest line.

    With a `pixel_size` above 1, it is drawn without smoothing, and then enlarged so many times.
    """
    text, width = NOT_TEXT.sub("", text).strip(), max(1, width // pixel_size)

    def wrapped(to: float) -> Surface:
        return render_text(font, text, colour, max(1, round(to)), align, smooth=pixel_size == 1)

    surface = wrapped(width)
    if align == "centre" and surface.height > 1.5 * font.get_linesize():
        # Balance the lines: use the least width that needs no more of them.
        longest_word = max(font.size(word)[0] for word in text.split())
        for share in (0.9, 0.8, 0.7, 0.6):
            narrower = wrapped(width * share)
            if narrower.height > surface.height or longest_word > width * share:
                break
            surface = narrower
    if opaque := surface.get_bounding_rect():
        surface = surface.subsurface(opaque.x, 0, opaque.w, surface.height)
    return pygame.transform.scale_by(surface, pixel_size)


def outlined(words: Surface, colour: Colour, width: int, square: bool) -> Surface:
    """Words with a line round each letter. A `square` line suits a pixel font."""
    ink = words.copy()
    ink.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    ink.fill((*colour[:3], 0), special_flags=pygame.BLEND_RGBA_ADD)
    reach = range(-width, width + 1, width if square else 1)
    offsets = [
        (width + x, width + y)
        for x, y in product(reach, repeat=2)
        if square or (width - 1) ** 2 < x * x + y * y <= width * (width + 1)
    ]
    surface = Surface((words.width + 2 * width, words.height + 2 * width), pygame.SRCALPHA)
    surface.fblits([(ink, each) for each in offsets])
    surface.fill((255, 255, 255, colour[3]), special_flags=pygame.BLEND_RGBA_MULT)
    surface.blit(words, (width, width))
    return surface
