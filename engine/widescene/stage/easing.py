"""`Easing`: turns values that the story changes at a stroke, such as a tint, into smooth ones."""

from collections.abc import Hashable
from dataclasses import dataclass

from ..space import smoothstep

Values = tuple[float, ...]

EASE_SECONDS = 0.6
_UNSEEN_SECONDS = 0.25  # what was not asked for in so long was out of view, and changed there


@dataclass(slots=True)
class _Change:
    start: Values
    goal: Values
    began: float  # seconds
    last_asked: float

    def at(self, seconds: float) -> Values:
        if (share := (seconds - self.began) / EASE_SECONDS) >= 1:
            return self.goal
        share = smoothstep(share)
        return tuple(a + (b - a) * share for a, b in zip(self.start, self.goal, strict=True))


class Easing:
    """A value is eased only when it is asked for, so what is not drawn costs nothing."""

    def __init__(self) -> None:
        self._changes: dict[Hashable, _Change] = {}

    def value(self, key: Hashable, goal: Values, seconds: float) -> Values:
        """Where the values that go by `key` have got to, on their way to `goal`."""
        change = self._changes.get(key)
        if change is None or seconds - change.last_asked > _UNSEEN_SECONDS:
            change = self._changes[key] = _Change(goal, goal, seconds - EASE_SECONDS, seconds)
        elif goal != change.goal:
            change.start, change.goal, change.began = change.at(seconds), goal, seconds
        change.last_asked = seconds
        return change.at(seconds)

    def finish(self) -> None:
        self._changes.clear()
