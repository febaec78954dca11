"""Fonts. The browser shapes and draws a text, onto a surface that is laid out as SDL_ttf's are."""

import struct
from functools import cached_property, lru_cache
from math import ceil, floor
from pathlib import Path
from typing import NamedTuple
from weakref import finalize

import numpy as np

from .blending import Pixels
from .colour import ColorLike
from .page import graphics, pixels_from, to_js
from .rect import Pair
from .sfnt import Sfnt
from .surface import SRCALPHA, Surface

DIRECTION_LTR, DIRECTION_RTL = 0, 1

# The engine has split the text by direction, so the browser must not reorder it again. The mark
# at the end keeps spaces there from being moved to the other side.
_OVERRIDES = {DIRECTION_LTR: "\u202d{}", DIRECTION_RTL: "\u202e{}\u200f"}
_SLANT = 0.2126  # as SDL_ttf slants a font
_SUPERSAMPLING = 8
_LINE_THICKNESS, _UNDERLINE_DEPTH = 0.05, 0.1  # ems


class _Extent(NamedTuple):
    """A text's surface, and where on it the pen starts."""

    size: Pair
    left: int
    baseline: int


class PageFontFace:
    """A font at no size yet. Of a collection, it is the first."""

    def __init__(self, data: bytes) -> None:
        self.sfnt = Sfnt(data)

    def has(self, character: str) -> bool:
        return self.sfnt.has(ord(character))

    def open(self, size: int) -> "Font":
        return Font(self, size)

    def coverage(self, text: str, size: int) -> bytes:
        """How much of each pixel a text's letters cover, from 0 to 255.

        It is supersampled, since each system thickens and hints small letters in its own way.
        """
        k, small, large = _SUPERSAMPLING, self.open(size), self.open(size * _SUPERSAMPLING)
        (width, height), left, baseline = small.extent(text)
        alpha = large.alpha(text, _Extent((width * k, height * k), left * k, baseline * k))
        return bytes(alpha.reshape(height, k, width, k).mean(axis=(1, 3)).astype(np.uint8))

    @cached_property
    def family(self) -> str:
        """Its name in the page."""
        family = str(graphics().addFont(to_js(self.sfnt.alone())))
        finalize(self, graphics().removeFont, family).atexit = False
        return family


class Font:
    def __init__(self, face: PageFontFace, size: int) -> None:
        self._face, self._size, self._direction = face, size, DIRECTION_LTR
        self._ascent, self._descent, self._gap = (each * size for each in face.sfnt.metrics)
        self.italic = self.underline = self.strikethrough = False

    def get_ascent(self) -> int:
        return _ceil(self._ascent)

    def get_height(self) -> int:
        return _ceil(self._ascent - self._descent)

    def get_linesize(self) -> int:
        return _ceil(self._ascent - self._descent + self._gap)

    def set_direction(self, direction: int) -> None:
        self._direction = direction

    def set_script(self, script: str) -> None:
        """The browser finds that out for itself."""

    def size(self, text: str) -> Pair:
        return self.extent(text).size

    def render(self, text: str, antialias: bool, colour: ColorLike) -> Surface:
        extent = self.extent(text)
        surface = Surface(extent.size, SRCALPHA)
        surface.fill(colour)
        alpha, pixels = self.alpha(text, extent), surface.write()
        alpha = alpha if antialias else (alpha >= 128) * np.uint8(255)
        thickness = max(1, round(self._size * _LINE_THICKNESS))
        if self.underline:
            alpha[extent.baseline + round(self._size * _UNDERLINE_DEPTH) :][:thickness] = 255
        if self.strikethrough:
            alpha[extent.baseline - self.get_ascent() + self.get_height() // 2 :][:thickness] = 255
        pixels[..., 3] = alpha.astype(np.uint16) * pixels[..., 3] // 255
        return surface

    def extent(self, text: str) -> _Extent:
        """It holds the text's advance, the font's height, and any ink that goes beyond them."""
        advance, left, right, above, below = _measure(self._css, self._overridden(text))
        if self.italic and above + below:
            left, right = left + _SLANT * max(0, below), right + _SLANT * above
        start, ascent = max(0, _ceil(left)), self.get_ascent()
        baseline, depth = max(ascent, _ceil(above)), max(self.get_height() - ascent, _ceil(below))
        width = start + max(floor(advance + 0.5), _ceil(right))
        return _Extent((width, baseline + depth), start, baseline)

    def alpha(self, text: str, extent: _Extent) -> Pixels:
        (width, height), left, baseline = extent
        if not width:
            return np.zeros((height, 0), np.uint8)
        drawn = graphics().drawText(
            self._css, self._overridden(text), width, height, left, baseline, _SLANT * self.italic
        )
        return pixels_from(drawn, extent.size)[..., 3]

    @cached_property
    def _css(self) -> str:
        return f"{self._size}px {self._face.family}"

    def _overridden(self, text: str) -> str:
        return _OVERRIDES[self._direction].format(text)


def check_font(path: Path) -> None:
    """Raises `OSError` unless the file is a usable font."""
    try:
        Sfnt(path.read_bytes()).has(ord("a"))
    except (KeyError, struct.error) as error:
        raise OSError("a browser needs a TrueType or OpenType font") from error


@lru_cache(maxsize=1024)
def _measure(css_font: str, text: str) -> tuple[float, ...]:
    return tuple(graphics().measureText(css_font, text).to_py())


def _ceil(pixels: float) -> int:
    """FreeType counts in 64ths of a pixel, so less than half of one is nothing."""
    return ceil(pixels - 1 / 128)
