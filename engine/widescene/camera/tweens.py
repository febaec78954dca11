"""Things that the camera does for a set time."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from math import sin, tau
from typing import Generic, Self, TypeVar

import pytweening

from ..space import Point

T = TypeVar("T")

CURVES: dict[str, Callable[[float], float]] = {"linear": pytweening.linear} | {
    re.sub("(?=[A-Z])", "_", name).lower().removeprefix("ease_"): getattr(pytweening, name)
    for name in dir(pytweening)
    if name.startswith("ease") and not name.endswith("Poly")
}
"""pytweening's curves, with `easeInOutSine` as `"in_out_sine"`."""
DEFAULT_CURVE = "in_out_sine"


@dataclass(frozen=True, kw_only=True)
class Timed:
    seconds: float
    elapsed: float = 0

    @property
    def progress(self) -> float:
        """How much of its time has passed, from 0 to 1."""
        return 1 if self.elapsed >= self.seconds - 1e-9 else self.elapsed / self.seconds

    def advanced(self, seconds: float) -> Self:
        return replace(self, elapsed=self.elapsed + seconds) if self.progress < 1 else self

    def finished(self) -> Self:
        return replace(self, elapsed=self.seconds)


@dataclass(frozen=True)
class Tween(Timed, Generic[T]):
    """A change from one value to another, along an easing curve."""

    start: T
    end: T
    curve: str = DEFAULT_CURVE

    @property
    def eased(self) -> float:
        curve = CURVES[self.curve]  # some miss 0 and 1 by a little, which would be a jolt
        return (curve(self.progress) - curve(0)) / (curve(1) - curve(0))


@dataclass(frozen=True)
class CameraShake(Timed):
    """A shake that dies away. It is a function of time alone, so a replay shakes alike."""

    strength: float  # view pixels

    @property
    def amplitude(self) -> float:
        return self.strength * (1 - self.progress)

    @property
    def offset(self) -> Point:
        # Two unrelated frequencies for each axis, so that the pattern never visibly repeats.
        phase = tau * self.elapsed
        x = 0.7 * sin(11.3 * phase) + 0.3 * sin(17.9 * phase + 1)
        y = 0.7 * sin(13.7 * phase + 2) + 0.3 * sin(7.1 * phase)
        return x * self.amplitude, y * self.amplitude
