"""`ForcedDraws`: lets a test decide what chance gives."""

from collections import deque

from ..faults import Fault
from ..world.chance import Chance


class DrawOutOfRange(Fault):
    """It is a fault so that the script is rolled back. The driver reports it as `Stuck`."""


class ForcedDraws:
    """Gives the indexes in a queue, and once that is empty the game's own draws."""

    def __init__(self, queue: deque[int], own: Chance) -> None:
        self._queue, self._own = queue, own

    def pick(self, count: int) -> int:
        # Draw even if the result is forced, so that the seed moves on as it does in play.
        index = self._own.pick(count)
        if self._queue and not 0 <= (index := self._queue.popleft()) < count:
            raise DrawOutOfRange(
                f"the forced draw {index} is out of range: this draw is from 0 to {count - 1}"
            )
        return index
