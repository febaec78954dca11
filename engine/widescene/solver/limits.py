"""`Limits`: how much time and memory a search may take."""

import mmap
from collections.abc import Callable
from time import monotonic

_SPARE_MEMORY = 96 << 20  # bytes; enough to write the report
_POLL_SECONDS = 0.05


class OutOfTime(Exception):
    pass


class RestartSearch(Exception):
    """The move cache has changed what the search rests on. It stays valid for the next try."""


class Limits:
    def __init__(
        self,
        seconds: float,
        progress: Callable[[int], None],
        clock: Callable[[], float] | None = None,
    ) -> None:
        """`clock` is that of the wall, by default."""
        self._clock = clock or monotonic
        self.seconds, self._progress = seconds, progress
        self._next_poll = self._clock()
        self._deadline = self._next_poll + seconds
        self.states = 0  # the most that any search has counted

    def check(self, states: int = 0) -> None:
        """Raise `OutOfTime` or `MemoryError`, while there is still enough of both to report it."""
        self.states = max(self.states, states)
        if (now := self._clock()) >= self._next_poll:
            self._next_poll = now + _POLL_SECONDS
            self._progress(self.states)
            if not can_allocate(_SPARE_MEMORY):
                raise MemoryError
        if now >= self._deadline:
            raise OutOfTime

    def end_within(self, seconds: float) -> None:
        self._deadline = min(self._deadline, self._clock() + seconds)

    def allow(self, seconds: float) -> None:
        """Set a new deadline, for a part of the report of a search that is over."""
        self._deadline = self._clock() + seconds


def can_allocate(size: int) -> bool:
    """Whether the system would give the process so many bytes more. It uses none of them."""
    try:
        mmap.mmap(-1, size).close()
    except OSError:
        return False
    return True
