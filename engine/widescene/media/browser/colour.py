"""`Color`: red, green, blue and alpha, each from 0 to 255. It cannot be changed."""

import json
import re
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, Self

ColorLike = str | int | Sequence[int]

NAMES_FILE = Path(__file__).with_name("colours.json")  # the build writes pygame's names there
_HEX = re.compile("(?:#|0x)([0-9a-fA-F]{6})([0-9a-fA-F]{2})?")


class Color(tuple[int, int, int, int]):
    __slots__ = ()

    def __new__(cls, *arguments: Any) -> Self:
        value = arguments[0] if len(arguments) == 1 else arguments
        if type(value) is cls:
            return value
        if isinstance(value, str):
            value = _parse(value)
        elif isinstance(value, int):
            if not 0 <= value < 2**32:
                raise ValueError(f"{value} is not a colour")
            value = value.to_bytes(4, "big")
        if len(value) not in (3, 4) or str in map(type, value):
            raise ValueError(f"{value!r} is not a colour")
        channels = bytes(map(int, value))  # which raises `ValueError` if one is out of range
        return super().__new__(cls, channels.ljust(4, b"\xff"))

    @property
    def r(self) -> int:
        return self[0]

    @property
    def g(self) -> int:
        return self[1]

    @property
    def b(self) -> int:
        return self[2]

    @property
    def a(self) -> int:
        return self[3]

    @property
    def hex(self) -> str:
        return f"#{bytes(self).hex()}"

    @property
    def normalized(self) -> tuple[float, float, float, float]:
        return self[0] / 255, self[1] / 255, self[2] / 255, self[3] / 255

    def lerp(self, other: ColorLike, share: float) -> "Color":
        if not 0 <= share <= 1:
            raise ValueError("the share must be from 0 to 1")
        pairs = zip(self, Color(other), strict=True)
        return Color([int(a * (1 - share) + b * share + 0.5) for a, b in pairs])


def _parse(text: str) -> Sequence[int]:
    if found := _HEX.fullmatch(text):
        return bytes.fromhex(found[1] + (found[2] or ""))
    if (named := _names().get(text.replace(" ", "").lower())) is None:
        raise ValueError(f"no colour is named {text!r}")
    return named


@cache
def _names() -> dict[str, list[int]]:
    return dict(json.loads(NAMES_FILE.read_bytes()))
