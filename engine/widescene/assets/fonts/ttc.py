"""Chooses a font from a collection (`.ttc`). SDL_ttf, as pygame calls it, opens only the first."""

import re
from struct import unpack_from

from ...media import font_name

_MAGIC, _COUNT_AT, _OFFSETS_AT = b"ttcf", 8, 12
_MOST_FONTS = 64  # that are looked through


def cjk_region(language: str) -> str:
    """How font names such as "Noto Sans CJK SC" mark a language's forms of Chinese characters."""
    code, *subtags = re.split(r"[-_]", language.lower())
    if code != "zh":
        return {"ja": "JP", "ko": "KR", "yue": "HK"}.get(code, "")
    if "hans" in subtags or {"hant", "tw", "hk", "mo"}.isdisjoint(subtags):
        return "SC"
    return "HK" if "hk" in subtags else "TC"


def with_region_first(data: bytes, region: str) -> bytes:
    """A collection whose first font is that for a region, if it has one. Other fonts are as is."""
    if not (region and data.startswith(_MAGIC)):
        return data
    for index in range(min(unpack_from(">I", data, _COUNT_AT)[0], _MOST_FONTS)):
        try:
            name = font_name(data, index)
        except OSError:
            break
        if region in name.split():
            offset = data[_OFFSETS_AT + 4 * index : _OFFSETS_AT + 4 * index + 4]
            return b"".join((data[:_OFFSETS_AT], offset, memoryview(data)[_OFFSETS_AT + 4 :]))
    return data
