"""`FontFile`: one font, which is read when it is first needed."""

from functools import cached_property
from pathlib import Path
from weakref import WeakValueDictionary

from ...media import Font, FontFace
from .ttc import with_region_first

_NATIVE_SIZES = range(5, 33)
_CURVED_LETTERS = "SgЖあ永한عשकก"  # a scalable font draws none of these without grey pixels


# A CJK font is some 20 MB, and several typefaces may list it.
_IN_USE: WeakValueDictionary[tuple[Path, int, str], FontFace] = WeakValueDictionary()


class FontFile:
    """`pixels` is its typeface's native size. `region` picks a font, if it is a collection."""

    def __init__(self, path: Path, pixels: int | None = None, region: str = "") -> None:
        self._path, self._pixels, self._region = path, pixels, region
        self._has: dict[str, bool] = {}

    def has(self, character: str) -> bool:
        if character not in self._has:
            self._has[character] = self._face.has(character)
        return self._has[character]

    def open(self, size: int) -> Font:
        return self._face.open(size)

    @cached_property
    def native_size(self) -> int | None:
        """The size at which it is a pixel font, if it is one.

        The author gives one size for a whole list, whose other fonts may have another or none.
        """
        sample = "".join(filter(self.has, _CURVED_LETTERS)) if self._pixels else ""
        if not (self._pixels and sample):
            return None
        sizes = self._pixels, *_NATIVE_SIZES
        return next((size for size in sizes if self._is_crisp(size, sample)), None)

    def _is_crisp(self, size: int, sample: str) -> bool:
        alpha = set(self._face.coverage(sample, size))
        return max(alpha, default=0) > 239 and not any(16 <= each <= 239 for each in alpha)

    @cached_property
    def _face(self) -> FontFace:
        changed = self._path.stat().st_mtime_ns  # the workshop reloads a file that is edited
        if (face := _IN_USE.get(key := (self._path, changed, self._region))) is None:
            face = _IN_USE[key] = FontFace(with_region_first(self._path.read_bytes(), self._region))
        return face
