"""An adventure's typeface, and setting text in it."""

import io
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from math import ceil
from pathlib import Path

import pygame
from pygame import Font, Surface
from pygame.typing import ColorLike

FONT = Path(__file__).parents[1] / "fonts" / "Nunito-Bold.ttf"

NOT_TEXT = re.compile(r"[\0\ud800-\udfff]")
"""NUL and lone surrogates, which no font can render and no text file can store."""

_MAX_TEXT_LENGTH = 5000  # characters; more could not be read in any size that fits
_MAX_TEXT_PIXELS = 32_000_000  # pixels


@dataclass(frozen=True)
class Typeface:
    file: Path = FONT
    pixels: int | None = None  # the em of a pixel font

    def pixel_size(self, size: int) -> int:
        """The side, in window pixels, of one of a pixel font's own at about this size."""
        if not self.pixels:
            return 1
        return max(1, int(size / self.pixels + 0.75))  # rather too large than too small

    def nearest_size(self, size: int) -> int:
        return self.pixels * self.pixel_size(size) if self.pixels else size

    def fonts(self) -> Callable[[int], Font]:
        """A function from a size to the nearest font, which keeps those that it has opened."""
        pygame.font.init()
        data = cache(self.file.read_bytes)  # Windows would lock the file while a font was open
        return lru_cache(maxsize=32)(lambda size: Font(io.BytesIO(data()), self.nearest_size(size)))


def render_text(font: Font, text: str, colour: ColorLike, width: int = 0) -> Surface:
    """Any text at all, wrapped to a width if one is given. An endless one is cut short."""
    text = NOT_TEXT.sub("", text[:_MAX_TEXT_LENGTH])
    while True:
        widths = [font.size(each)[0] for each in text.split("\n")]
        if not any(widths):  # SDL refuses these, such as a lone soft hyphen
            return font.render(" ", True, colour)
        rows = sum(ceil(each / width) or 1 for each in widths) if width else len(widths)
        widest = width if width and rows > 1 else max(widths)
        if widest * rows * font.get_linesize() <= _MAX_TEXT_PIXELS:
            return font.render(text, True, colour, wraplength=width)
        text = text[: len(text) // 2]
