"""What the player did, whatever the device. Points are window pixels."""

from dataclasses import dataclass
from math import dist

from ..space import Point, Size
from .bindings import InputAction


@dataclass(frozen=True)
class PointerDown:
    point: Size
    secondary: bool  # the right button, or a long press
    only_drags: bool = False  # from a finger that has begun to slide, which is never a click


@dataclass(frozen=True)
class PointerMove:
    point: Size


@dataclass(frozen=True)
class PointerUp:
    """Of the primary button, or of a finger."""

    point: Size


@dataclass(frozen=True)
class PointerCancel:
    """The window has lost the focus, so no `PointerUp` will come."""


@dataclass(frozen=True)
class Scroll:
    rows: int  # positive is down


@dataclass(frozen=True)
class ButtonPress:
    action: InputAction


@dataclass(frozen=True)
class NumberKey:
    number: int  # 1 to 9


@dataclass(frozen=True)
class LetterKey:
    """A letter that is bound to no `InputAction`. A screen or a verb may have it as its key."""

    letter: str  # from a to z


@dataclass(frozen=True)
class TextTyped:
    text: str


@dataclass(frozen=True)
class Captured:
    """A key or a button, while a screen is waiting for one to bind."""

    name: str | None  # as `keys` has it; None if the player has cancelled


PointerGesture = PointerDown | PointerMove | PointerUp | PointerCancel
Gesture = PointerGesture | Scroll | ButtonPress | NumberKey | LetterKey | TextTyped | Captured


class Drag:
    """A press of the pointer. It becomes a drag once it has moved more than `threshold` pixels."""

    def __init__(self, start: Size, threshold: float) -> None:
        self.start = self._last = start
        self.has_moved = False
        self._threshold = threshold

    def move_to(self, point: Size) -> Point:
        """How far it has been dragged since the last call."""
        self.has_moved |= dist(point, self.start) > self._threshold
        if not self.has_moved:
            return 0, 0
        last, self._last = self._last, point
        return point[0] - last[0], point[1] - last[1]
