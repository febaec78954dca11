"""`Prints`: textures as they look in the window, which spare software most of its work.

SDL's software renderer stretches a texture anew in each frame, and blends its every pixel. A print
is stretched once, and kept as runs: clear ones are skipped, and opaque ones copied.
"""

from collections.abc import Callable, Hashable
from typing import Generic, TypeVar

import pygame
from pygame import Surface

T = TypeVar("T", bound=Hashable)

MOST_PIXELS = 32_000_000  # of all prints
_LARGEST = 4_000_000  # pixels, of one
_BUDGET = 400_000  # pixels, after which a frame makes no more
_SPARED = 120  # frames for which an unused one is kept, since most animations come round by then


class Prints(Generic[T]):
    """`develop` gives the pixels of a look. Only one that holds for a second frame is worth it."""

    def __init__(self, develop: Callable[[T], Surface]) -> None:
        self._develop = develop
        self._recent: dict[T, Surface] = {}
        self._older: dict[T, Surface] = {}
        self._asked: set[T] = set()
        self._asked_before: set[T] = set()
        self._frame = self._made = 0
        self.pixels = 0

    def of(self, look: T, pixels: int) -> Surface | None:
        """None if this frame must do without."""
        if (found := self._recent.get(look)) is not None:
            return found
        if look in self._older:
            self._recent[look] = self._older.pop(look)
        elif look in self._asked_before and self._has_room_for(pixels):
            self._recent[look] = self._develop(look)
            self._recent[look].set_alpha(255, pygame.RLEACCEL)
            self._made += pixels
            self.pixels += pixels
        else:
            self._asked.add(look)
        return self._recent.get(look)

    def next_frame(self) -> None:
        self._asked_before, self._asked = self._asked, set()
        self._frame, self._made = self._frame + 1, 0
        if self._frame % _SPARED == 0:
            self.pixels -= sum(each.width * each.height for each in self._older.values())
            self._older, self._recent = self._recent, {}

    def clear(self) -> None:
        self._recent, self._older, self._asked, self._asked_before = {}, {}, set(), set()
        self.pixels = 0

    def _has_room_for(self, pixels: int) -> bool:
        return self._made < _BUDGET and pixels <= min(_LARGEST, MOST_PIXELS - self.pixels)
