"""Draws the interface's text: wrapped, aligned, outlined, and in large pixels."""

from collections.abc import Callable
from itertools import product

from .. import media
from ..assets.fonts import NOT_TEXT, Align, FontStack, TextLayout
from ..media import Surface
from .theme import Colour

_LEAST_FINE_SIZE = 20  # pixels to the em, below which Thai or Chinese is hard to read unsmoothed


def lettering(
    fonts: Callable[[int], FontStack],
    size: int,
    text: str,
    colour: Colour,
    width: int,
    align: Align,
    pixel_size: int,
    in_rtl_language: bool,
) -> Surface:
    """Text wrapped to a width, and no wider than its longest line.

    With a `pixel_size` above 1, it is drawn without smoothing, and then enlarged so many times.
    Text that could not be read in pixels so large is drawn in a whole fraction of them.
    """
    text = NOT_TEXT.sub("", text).strip()

    def laid_out(size: int, pixel_size: int) -> TextLayout:
        smooth = pixel_size == 1
        return TextLayout(fonts(size), text, in_rtl_language=in_rtl_language, smooth=smooth)

    layout = laid_out(size, pixel_size)
    if pixel_size > 1 and size < _LEAST_FINE_SIZE and layout.needs_fine_pixels:
        divisors = (each for each in range(2, pixel_size) if pixel_size % each == 0)
        times = next((each for each in divisors if size * each >= _LEAST_FINE_SIZE), pixel_size)
        pixel_size //= times
        layout = laid_out(size * times, pixel_size)
    width = max(1, width // pixel_size)
    surface = layout.draw(colour, _balanced(layout, width) if align == "centre" else width, align)
    # A full-width comma is mostly blank, and text would wrap again in the width of its ink.
    if layout.is_alphabetic and (opaque := surface.get_bounding_rect()):
        surface = surface.subsurface(opaque.x, 0, opaque.w, surface.height)
    return media.scale_by(surface, pixel_size)


def _balanced(layout: TextLayout, width: int) -> int:
    """The least width that needs no more rows."""
    best, count = width, len(layout.rows(width))
    if count > 1:
        widest_word = layout.widest_word
        for share in (0.9, 0.8, 0.7, 0.6):
            narrower = max(1, round(width * share))
            if widest_word > width * share or len(layout.rows(narrower)) > count:
                break
            best = narrower
    return best


def outlined(words: Surface, colour: Colour, width: int, square: bool) -> Surface:
    """Words with a line round each letter. A `square` line suits a pixel font."""
    ink = words.copy()
    ink.fill((0, 0, 0, 255), special_flags=media.BLEND_RGBA_MULT)
    ink.fill((*colour[:3], 0), special_flags=media.BLEND_RGBA_ADD)
    reach = range(-width, width + 1, width if square else 1)
    offsets = [
        (width + x, width + y)
        for x, y in product(reach, repeat=2)
        if square or (width - 1) ** 2 < x * x + y * y <= width * (width + 1)
    ]
    surface = Surface((words.width + 2 * width, words.height + 2 * width), media.SRCALPHA)
    surface.fblits([(ink, each) for each in offsets])
    surface.fill((255, 255, 255, colour[3]), special_flags=media.BLEND_RGBA_MULT)
    surface.blit(words, (width, width))
    return surface
