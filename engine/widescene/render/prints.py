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
_LONGEST = 4096  # pixels a side; all are developed on one texture, as wide and as tall as any
_BUDGET = 200_000  # pixels, after which a frame makes no more
_STEADY = 2  # frames for which a look is drawn without one
SPARED = 120  # frames for which an unused one is kept, since most animations come round by then


class Prints(Generic[T]):
    """Only a look that holds for some frames is printed, so a zoom makes none."""

    def __init__(self, develop: Callable[[Look[T]], Surface]) -> None:
        """`develop` gives a look's pixels."""
        self._develop = develop
        self.ready: dict[Look[T], Surface] = {}
        self._older: dict[Look[T], Surface] = {}
        self._asked: dict[Look[T], int] = {}  # in how many frames running, up to this one
        self._asked_before: dict[Look[T], int] = {}
        self._frame = self._made = 0
        self.pixels = 0

    def next_frame(self) -> None:
        self._asked_before, self._asked = self._asked, {}
        self._frame, self._made = self._frame + 1, 0
        if self._frame % SPARED == 0:
            self.pixels -= sum(each.width * each.height for each in self._older.values())
            self._older, self.ready = self.ready, {}

    def clear(self) -> None:
        self.ready, self._older, self._asked, self._asked_before = {}, {}, {}, {}
        self.pixels = 0

    def find(self, look: Look[T]) -> Surface | None:
        """For a look that is not `ready`. None if this frame must do without."""
        pixels = look[1] * look[2]
        fits = self._made < _BUDGET and pixels <= min(_LARGEST, MOST_PIXELS - self.pixels)
        fits = fits and max(look[1], look[2]) <= _LONGEST
        if look in self._older:
            self.ready[look] = self._older.pop(look)
        elif fits and self._asked_before.get(look, 0) >= _STEADY:
            self.ready[look] = self._develop(look)
            if self.ready[look].get_masks()[3]:
                self.ready[look].set_alpha(255, pygame.RLEACCEL)
            self._made += pixels
            self.pixels += pixels
        else:
            self._asked[look] = self._asked_before.get(look, 0) + 1
        return self.ready.get(look)
