"""`Press`: blits prints onto the window's surface, but not where the last frame left the same."""

from collections.abc import Callable
from itertools import chain, compress, repeat
from operator import itemgetter, ne

from pygame import Rect, Surface

_Area = tuple[int, int, int, int]
Blit = tuple[Surface, _Area] | tuple[Surface, _Area, _Area]
"""A print, where in the window it goes, and which part of it if some is hidden."""
_PLACE = itemgetter(1)


class Press:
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
