"""`FontStack`: a typeface at one size. It chooses the font for each grapheme cluster."""

import unicodedata
from collections.abc import Sequence
from functools import cached_property

from ...media import Font
from .characters import needs_glyph
from .font_file import FontFile
from .scripts import ALPHABET, is_alphabetic


class FontStack:
    """For a pixel font, `wanted` is the size that was rounded to give `size`."""

    def __init__(self, files: Sequence[FontFile], size: int, wanted: int | None = None) -> None:
        self.files, self.size, self.is_pixel_font = files, size, wanted is not None
        self._wanted = wanted or size
        self._fonts: dict[tuple[FontFile, bool, bool], Font] = {}
        self._plain: set[str] = set()

    @cached_property
    def latin(self) -> FontFile:
        """The font that Latin letters are set in. It gives every row its height."""
        return next((each for each in self.files if each.has("A") or each.has("a")), self.files[0])

    def font(self, file: FontFile, script: str = ALPHABET, *, slanted: bool = False) -> Font:
        """Beside a pixel font, a scalable one for another script need not keep to its few sizes."""
        is_free = self.is_pixel_font and script != ALPHABET and file is not self.latin
        if (key := (file, is_free, slanted)) not in self._fonts:
            if step := file.native_size:
                size = max(1, round(self.size / step)) * step
            else:
                size = self._wanted if is_free else self.size
            self._fonts[key] = file.open(size)
            self._fonts[key].italic = slanted
        return self._fonts[key]

    def is_plain(self, text: str) -> bool:
        """Whether it is all in an alphabet and in the first font, and so needs no analysis."""
        for each in set(text) - self._plain:
            is_simple = each == " " or (is_alphabetic(each) and needs_glyph(each))
            if not (is_simple and self.files[0].has(each)):
                return False
            self._plain.add(each)
        return self.files[0] is self.latin

    def has(self, text: str) -> bool:
        """Whether it can be drawn with no missing glyph."""
        return all(any(it.has(each) for it in self.files) for each in filter(needs_glyph, text))

    def file_for(self, cluster: str, preferred: FontFile | None = None) -> FontFile:
        """The first font that has all of a cluster, or failing that, its base."""
        visible = "".join(filter(needs_glyph, cluster))
        composed = unicodedata.normalize("NFC", visible)  # as HarfBuzz will, if the font has that
        files = (preferred, *self.files) if preferred else self.files
        for file in files:
            if all(map(file.has, visible)) or all(map(file.has, composed)):
                return file
        return next((each for each in files if each.has(visible[0])), self.files[0])
