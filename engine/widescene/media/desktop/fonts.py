"""Font files, as SDL_ttf and FreeType read them."""

import io
from functools import cached_property
from pathlib import Path

import pygame
from pygame import Font, freetype


class FontFace:
    """A font at no size yet. Of a collection, it is the first."""

    def __init__(self, data: bytes) -> None:
        self._data = data

    def has(self, character: str) -> bool:
        return self._glyphs.get_metrics(character) != [None]

    def open(self, size: int) -> Font:
        pygame.font.init()
        # Load from memory, since Windows would lock the file for as long as a font is open.
        return Font(io.BytesIO(self._data), size)

    def coverage(self, text: str, size: int) -> bytes:
        """How much of each pixel a text's letters cover, from 0 to 255."""
        font = self.open(size)
        if not font.size(text)[0]:  # SDL rejects text of zero width
            return b""
        return pygame.image.tobytes(font.render(text, True, "white"), "RGBA")[3::4]

    @cached_property
    def _glyphs(self) -> freetype.Font:
        """SDL_ttf does not tell which characters a font has."""
        freetype.init()
        return freetype.Font(io.BytesIO(self._data), 20)


def font_name(collection: bytes, index: int) -> str:
    """The family name of one font of a collection. Raises `OSError` if it cannot be read."""
    freetype.init()
    return freetype.Font(io.BytesIO(collection), font_index=index).name


def check_font(path: Path) -> None:
    """Raises `OSError` unless the file is a usable font."""
    pygame.font.init()
    try:
        Font(path, 20).size("a")
    except pygame.error as error:
        raise OSError(error) from error
