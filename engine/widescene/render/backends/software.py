"""`BlitQueue`: blits prints onto the window's surface, but not where the last frame left the same.

`ScaledSurfaceCache`: textures as they look in the window, which spare software most of its work.

SDL's software renderer stretches a texture anew in each frame, and blends its every pixel. A print
is stretched once, and kept as runs: clear ones are skipped, and opaque ones copied.
"""

from collections.abc import Callable
from itertools import chain, compress, repeat
from operator import itemgetter, ne
from typing import Generic, TypeVar

import pygame
from pygame import Rect, Surface

from ..textures import Quad

T = TypeVar("T")

MAX_CACHED_PIXELS = 32_000_000  # of all prints
_MAX_SURFACE_PIXELS = 4_000_000  # pixels, of one
_MAX_SURFACE_SIDE = (
    4096  # pixels a side; all are developed on one texture, as wide and as tall as any
)
FRAME_PIXEL_BUDGET = 200_000  # pixels, after which a frame makes no more
STABLE_FRAMES = 2  # frames for which a look is drawn without one
GENERATION_FRAMES = (
    120  # frames for which an unused one is kept, since most animations come round by then
)


class ScaledSurfaceCache(Generic[T]):
    """Only a look that holds for some frames is printed, so a zoom makes none."""

    def __init__(self, rasterize: Callable[[Quad[T]], Surface]) -> None:
        """`develop` gives a look's pixels."""
        self._rasterize = rasterize
        self.recent: dict[Quad[T], Surface] = {}
        self._older: dict[Quad[T], Surface] = {}
        self._misses: dict[Quad[T], int] = {}  # in how many frames running, up to this one
        self._previous_misses: dict[Quad[T], int] = {}
        self._frame = self._pixels_this_frame = 0
        self.pixels = 0

    def next_frame(self) -> None:
        self._previous_misses, self._misses = self._misses, {}
        self._frame, self._pixels_this_frame = self._frame + 1, 0
        if self._frame % GENERATION_FRAMES == 0:
            self.pixels -= sum(each.width * each.height for each in self._older.values())
            self._older, self.recent = self.recent, {}

    def clear(self) -> None:
        self.recent, self._older, self._misses, self._previous_misses = {}, {}, {}, {}
        self.pixels = 0

    def lookup(self, quad: Quad[T]) -> Surface | None:
        """For a look that is not `ready`. None if this frame must do without."""
        pixels = quad[1] * quad[2]
        fits = self._pixels_this_frame < FRAME_PIXEL_BUDGET and pixels <= min(
            _MAX_SURFACE_PIXELS, MAX_CACHED_PIXELS - self.pixels
        )
        fits = fits and max(quad[1], quad[2]) <= _MAX_SURFACE_SIDE
        if quad in self._older:
            self.recent[quad] = self._older.pop(quad)
        elif fits and self._previous_misses.get(quad, 0) >= STABLE_FRAMES:
            self.recent[quad] = self._rasterize(quad)
            if self.recent[quad].get_masks()[3]:
                self.recent[quad].set_alpha(255, pygame.RLEACCEL)
            self._pixels_this_frame += pixels
            self.pixels += pixels
        else:
            self._misses[quad] = self._previous_misses.get(quad, 0) + 1
        return self.recent.get(quad)


_Area = tuple[int, int, int, int]
Blit = tuple[Surface, _Area] | tuple[Surface, _Area, _Area]
"""A print, where in the window it goes, and which part of it if some is hidden."""
_PLACE = itemgetter(1)


class BlitQueue:
    """The first run of blits in a frame is compared with that of the frame before.

    It can skip the pixels on which the two agree, so long as it hears of all else that is drawn.
    """

    def __init__(self, screen: Callable[[], Surface]) -> None:
        self._screen = screen
        self._queue: list[Blit] = []
        self._port = Rect()  # to which the queue is cut
        self._first: tuple[list[Blit], Rect] = [], Rect()  # the last first run, and its port
        self._spoilt = Rect()  # of that port, since
        self._begun = False  # whether this frame has had its first run

    def queue_for(self, port: Rect) -> list[Blit]:
        """What is added reaches the screen at the next `flush`."""
        if port != self._port:
            self.flush()
            self._port = port
        return self._queue

    def make_way(self, area: Rect) -> None:
        """Something else is about to be drawn there."""
        self.flush()
        self._spoil(area)

    def flush(self) -> None:
        if not self._queue:
            return
        blits, port = self._queue.copy(), self._port
        self._queue.clear()
        if self._begun:
            self._spoil(_around([*map(_PLACE, blits)]))
        else:
            port = self._changed(blits, port)
            self._first, self._spoilt, self._begun = (blits, self._port), Rect(), True
        if port:
            screen = self._screen()
            screen.set_clip(port)
            screen.blits(blits, doreturn=False)

    def end_frame(self) -> None:
        self.flush()
        self._begun = False

    def forget(self) -> None:
        """Draw all of the next frame."""
        self._first = [], Rect()

    def _changed(self, blits: list[Blit], port: Rect) -> Rect:
        before, port_before = self._first
        if port != port_before:
            return port
        differ = list(map(ne, before, blits))
        changed = chain(*(compress(run, chain(differ, repeat(True))) for run in (before, blits)))
        return _around([*map(_PLACE, changed), *filter(None, [self._spoilt])]).clip(port)

    def _spoil(self, area: Rect) -> None:
        if area := area.clip(self._first[1]):
            self._spoilt = self._spoilt.union(area) if self._spoilt else area


def _around(areas: list[_Area | Rect]) -> Rect:
    return Rect(areas[0]).unionall(areas) if areas else Rect()
