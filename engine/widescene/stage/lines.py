"""`ActiveLine`, a line that is being said, and its `Delivery`: its length, mouth and recording."""

import unicodedata
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

from ..model.lines import untranslated
from ..model.lip_sync import MouthTrack
from ..world.actions import Say

_LETTERS_A_SECOND = 17
_SHUT_BEFORE_END = 0.25  # seconds


def reading_time(text: str) -> float:
    """The seconds for which a line shows by default."""
    letters = len(text) if text.isascii() else sum(map(_letters_in, text))
    return max(1.5, 0.9 + letters / _LETTERS_A_SECOND)


def _letters_in(character: str) -> int:
    """How many letters of an alphabet take as long to read. The figures are for equal sentences."""
    if not character.isalpha() or unicodedata.east_asian_width(character) != "W":
        return 1
    is_ideograph = unicodedata.name(character, "CJK").startswith("CJK")
    return 3 if is_ideograph else 2  # the rest are syllables: kana and Hangul


@dataclass(frozen=True)
class Delivery:
    seconds: float  # for which the line shows
    mouth: MouthTrack
    voice: Path | None = None
    says_all: bool = False  # whether a player who hears the voice has no need of the text

    @classmethod
    def read(cls, words: str, *, extra: float = 0, speed: float = 1) -> Self:
        """That of a line with no recording."""
        seconds = (reading_time(words) + extra) / speed
        return cls(seconds, MouthTrack.from_text(words, seconds - _SHUT_BEFORE_END))


Deliver = Callable[[Say], Delivery]


def deliver_unvoiced(line: Say) -> Delivery:
    return Delivery.read(untranslated(line.text))


class ActiveLine:
    def __init__(
        self, line: Say, deliver: Deliver, *, ambient: bool, is_held: Callable[[], bool]
    ) -> None:
        self._is_held = is_held  # whether it is to stay once its time is up
        self.line, self.ambient, self._deliver = line, ambient, deliver
        self.elapsed = 0.0  # seconds
        self.is_cut_short = False

    @cached_property
    def delivery(self) -> Delivery:
        """Worked out on first use, so that a skipped line decodes no recording."""
        return self._deliver(self.line)

    @property
    def is_said(self) -> bool:
        return 0 < self.elapsed >= self.delivery.seconds - 1e-9

    @property
    def is_over(self) -> bool:
        return self.is_cut_short or (self.is_said and (self.ambient or not self._is_held()))

    @property
    def mouth_shape(self) -> str:
        return self.delivery.mouth.shape_at(self.elapsed)
