"""Colour arithmetic, for the roles that a theme leaves out. Contrast is as WCAG defines it."""

from functools import lru_cache

from ..media import Color
from ..model.loaded_theme import Colour

BLACK, WHITE = (0, 0, 0, 255), (255, 255, 255, 255)
READABLE = 4.5  # the contrast that body text needs


def with_alpha(colour: Colour, alpha: int) -> Colour:
    return colour[0], colour[1], colour[2], alpha


def mixed(start: Colour, end: Colour, share: float) -> Colour:
    """Opaque, and a share of the way from one colour to another."""
    red, green, blue, _ = Color(start).lerp(end, share)
    return red, green, blue, 255


def over(top: Colour, ground: Colour) -> Colour:
    """How a translucent colour looks on a ground."""
    return mixed(ground, top, top[3] / 255)


def contrast(one: Colour, other: Colour) -> float:
    """From 1, for the same lightness, to 21 for black and white."""
    dark, light = sorted((_luminance(one), _luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def opposite(colour: Colour) -> Colour:
    """Black or white, whichever stands out from it more."""
    return max(BLACK, WHITE, key=lambda each: contrast(each, colour))


@lru_cache(maxsize=256)
def readable(ground: Colour, *wanted: Colour, least: float = READABLE) -> Colour:
    """The first colour that can be read on a ground, or else the best, darkened or lightened."""
    for each in wanted:
        if contrast(each, ground) >= least:
            return with_alpha(each, 255)
    best, limit = max(wanted, key=lambda each: contrast(each, ground)), opposite(ground)
    steps = (mixed(best, limit, step / 10) for step in range(1, 10))
    return next((each for each in steps if contrast(each, ground) >= least), limit)


def _luminance(colour: Colour) -> float:
    shares = (each / 255 for each in colour[:3])
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue
