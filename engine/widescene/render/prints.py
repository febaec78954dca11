"""`Prints`: textures as they look in the window, which spare software most of its work.

SDL's software renderer stretches a texture anew in each frame, and blends its every pixel. A print
is stretched once, and kept as runs: clear ones are skipped, and opaque ones copied.
"""

from collections.abc import Callable
from typing import Generic, TypeVar

import pygame
from pygame import Surface

from .patchwork import Look

T = TypeVar("T")

MOST_PIXELS = 32_000_000  # of all prints
_LARGEST = 4_000_000  # pixels, of one
_BUDGET = 400_000  # pixels, after which a frame makes no more
SPARED = 120  # frames for which an unused one is kept, since most animations come round by then


class Prints(Generic[T]):
    """Only a look that holds for a second frame is printed, so a zoom makes none."""

    def __init__(self, develop: Callable[[Look[T]], Surface]) -> None:
        """`develop` gives a look's pixels."""
        self._develop = develop
        self._recent: dict[Look[T], Surface] = {}
        self._older: dict[Look[T], Surface] = {}
        self._asked: set[Look[T]] = set()
        self._asked_before: set[Look[T]] = set()
        self._frame = self._made = 0
        self.pixels = 0

    def of(self, look: Look[T]) -> Surface | None:
        """None if this frame must do without."""
        return self._recent.get(look) or self._find(look)

    def next_frame(self) -> None:
        self._asked_before, self._asked = self._asked, set()
        self._frame, self._made = self._frame + 1, 0
        if self._frame % SPARED == 0:
            self.pixels -= sum(each.width * each.height for each in self._older.values())
            self._older, self._recent = self._recent, {}

    def clear(self) -> None:
        self._recent, self._older, self._asked, self._asked_before = {}, {}, set(), set()
        self.pixels = 0

    def _find(self, look: Look[T]) -> Surface | None:
        pixels = look[1] * look[2]
        fits = self._made < _BUDGET and pixels <= min(_LARGEST, MOST_PIXELS - self.pixels)
        if look in self._older:
            self._recent[look] = self._older.pop(look)
        elif fits and look in self._asked_before:
            self._recent[look] = self._develop(look)
            if self._recent[look].get_masks()[3]:
                self._recent[look].set_alpha(255, pygame.RLEACCEL)
            self._made += pixels
            self.pixels += pixels
        else:
            self._asked.add(look)
        return self._recent.get(look)
