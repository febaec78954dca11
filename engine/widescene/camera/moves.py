"""Things that the camera does for a set time."""

from dataclasses import dataclass, replace
from math import sin, tau
from typing import Generic, Self, TypeVar

from ..space import Point

T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class Timed:
    seconds: float
    elapsed: float = 0

    @property
    def share(self) -> float:
        """How much of its time has passed, from 0 to 1."""
        return 1 if self.elapsed >= self.seconds - 1e-9 else self.elapsed / self.seconds

    def later(self, seconds: float) -> Self:
        return replace(self, elapsed=self.elapsed + seconds)


@dataclass(frozen=True)
class Glide(Timed, Generic[T]):
    """A change from one value to another that starts and stops gently."""

    start: T
    end: T

    @property
    def eased(self) -> float:
        return self.share**2 * (3 - 2 * self.share)


@dataclass(frozen=True)
class Tremor(Timed):
    """A shake that dies away. It is a function of time alone, so a replay shakes alike."""

    strength: float  # view pixels

    @property
    def reach(self) -> float:
        return self.strength * (1 - self.share)

    @property
    def offset(self) -> Point:
        # Two unrelated frequencies for each axis, so that the pattern never visibly repeats.
        turn = tau * self.elapsed
        x = 0.7 * sin(11.3 * turn) + 0.3 * sin(17.9 * turn + 1)
        y = 0.7 * sin(13.7 * turn + 2) + 0.3 * sin(7.1 * turn)
        return x * self.reach, y * self.reach
