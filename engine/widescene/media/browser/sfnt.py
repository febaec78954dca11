"""Reads from a TrueType or OpenType file what a browser does not tell: characters and metrics."""

from bisect import bisect_left
from struct import pack, unpack_from

_COLLECTION = b"ttcf"
_USE_TYPO_METRICS = 1 << 7
_FAMILY_NAME = 1
# Unicode character maps, by (platform, encoding), the best first.
_CHARACTER_MAPS = (3, 10), (0, 4), (3, 1), (0, 3), (0, 2), (0, 1), (0, 0)


class Sfnt:
    """One font of a file."""

    def __init__(self, data: bytes, index: int = 0) -> None:
        self._data = data
        self._start: int = self._read("I", 12 + 4 * index)[0] if data.startswith(_COLLECTION) else 0
        count = self._read("H", self._start + 4)[0]
        records = (unpack_from(">4sIII", data, self._start + 12 + 16 * n) for n in range(count))
        self._tables = {tag: (checksum, at, length) for tag, checksum, at, length in records}

    def alone(self) -> bytes:
        """As a file of its own, since not every browser reads collections."""
        if not self._data.startswith(_COLLECTION):
            return self._data
        directory, bodies = [self._data[self._start : self._start + 12]], []
        position = 12 + 16 * len(self._tables)
        for tag, (checksum, at, length) in self._tables.items():
            directory.append(pack(">4sIII", tag, checksum, position, length))
            bodies.append(self._data[at : at + length] + bytes(-length % 4))
            position += len(bodies[-1])
        return b"".join(directory + bodies)

    @property
    def metrics(self) -> tuple[float, float, float]:
        """The ascent, the descent (which is negative) and the gap between lines, in ems."""
        em = self._read("H", self._at(b"head") + 18)[0]
        units = self._read("3h", self._at(b"hhea") + 4)
        if self._tables.get(b"OS/2", (0, 0, 0))[2] >= 78:  # chosen as FreeType chooses them
            flags, *typo, above, below = self._read("H4x3h2H", self._at(b"OS/2") + 62)
            if flags & _USE_TYPO_METRICS or (not any(units[:2]) and any(typo[:2])):
                units = tuple(typo)
            elif not any(units[:2]):
                units = above, -below, 0
        return units[0] / em, units[1] / em, units[2] / em

    @property
    def family(self) -> str:
        table = self._at(b"name")
        _, count, strings = self._read("3H", table)
        records = [self._read("6H", table + 6 + 12 * n) for n in range(count)]
        for platform, _, language, kind, length, at in records:
            if kind == _FAMILY_NAME and (platform, language & 0xFF) == (3, 9):  # Windows, English
                return self._data[table + strings + at :][:length].decode("utf-16-be")
        return ""

    def has(self, code_point: int) -> bool:
        table = self._at(b"cmap")
        records = (
            self._read("HHI", table + 4 + 8 * n) for n in range(self._read("H", table + 2)[0])
        )
        maps = {(platform, encoding): table + at for platform, encoding, at in records}
        for at in (maps[each] for each in _CHARACTER_MAPS if each in maps):
            match self._read("H", at)[0]:
                case 4:
                    return self._glyph_in_segments(at, code_point) != 0
                case 12:
                    return self._glyph_in_groups(at, code_point) != 0
        return False

    def _glyph_in_segments(self, at: int, code: int) -> int:
        count = self._read("H", at + 6)[0] // 2
        n = bisect_left(range(count), code, key=lambda n: self._read("H", at + 14 + 2 * n)[0])
        if n == count or code == 0xFFFF:
            return 0
        places = [at + 16 + 2 * (count * column + n) for column in (1, 2, 3)]
        first, delta, offset = (self._read("H", each)[0] for each in places)
        if code < first or offset == 0xFFFF:
            return 0
        glyph = self._read("H", places[2] + offset + 2 * (code - first))[0] if offset else code
        return (glyph + delta) % 0x10000 if glyph or not offset else 0

    def _glyph_in_groups(self, at: int, code: int) -> int:
        count = self._read("I", at + 12)[0]
        n = bisect_left(range(count), code, key=lambda n: self._read("I", at + 20 + 12 * n)[0])
        if n == count:
            return 0
        first, _, glyph = self._read("3I", at + 16 + 12 * n)
        return glyph + code - first if code >= first else 0

    def _at(self, tag: bytes) -> int:
        return int(self._tables[tag][1])

    def _read(self, layout: str, at: int) -> tuple[int, ...]:
        return unpack_from(f">{layout}", self._data, at)


def font_name(collection: bytes, index: int) -> str:
    return Sfnt(collection, index).family
