"""`TouchState`: the fingers on a touch screen."""

from dataclasses import dataclass
from math import inf
from typing import Literal

from ..media import Event, codes
from ..space import Size, clamp

FINGER_EVENTS = (codes.FINGERDOWN, codes.FINGERMOTION, codes.FINGERUP)
LONG_PRESS_SECONDS = 0.45

_HOVER_SECONDS = 1.2  # for which a label stays once the finger has lifted
_REVEAL_SECONDS = 2.5  # likewise for the hotspots that two fingers show
_MOUSE_TOUCH_ID = -1  # SDL's, for touches that it makes up from a mouse or a trackpad

FingerPhase = Literal["undecided", "sliding", "scrolling", "held", "spent"]


@dataclass
class Finger:
    """The first finger down, which stands in for the pointer. It is a tap while `undecided`."""

    key: tuple[int, int]
    start: Size
    seconds: float = 0
    phase: FingerPhase = "undecided"
    rows: int = 0  # that it has scrolled so far


class TouchState:
    def __init__(self) -> None:
        self.finger: Finger | None = None
        self.is_in_use = False  # whether a finger moved the pointer last, and not the mouse
        self._down: set[tuple[int, int]] = set()
        self._since_lifted = self._since_two = inf  # seconds

    @property
    def has_left(self) -> bool:
        """Whether the pointer is only where a finger was some time ago."""
        return self.is_in_use and not self._down and self._since_lifted > _HOVER_SECONDS

    @property
    def is_revealing(self) -> bool:
        """Two fingers show the hotspots, and for a moment after they lift."""
        return len(self._down) > 1 or self._since_two < _REVEAL_SECONDS

    def read(self, event: Event, window: Size) -> tuple[Finger, Size] | None:
        """Record a finger's event. If it is the first finger's, returns that and its pixel."""
        key = getattr(event, "touch_id", 0), getattr(event, "finger_id", 0)
        if key[0] == _MOUSE_TOUCH_ID:
            return None
        x, y = (
            int(clamp(share * side + 1e-6, 0, side - 1))
            for share, side in zip((event.x, event.y), window, strict=True)
        )
        if event.type == codes.FINGERDOWN:
            if not self._down - {key}:
                self.finger = Finger(key, (x, y))
            self._down.add(key)
        if len(self._down) > 1:
            self._since_two = 0
            if self.finger and self.finger.phase == "undecided":
                self.finger.phase = "spent"
        finger = self.finger if self.finger and self.finger.key == key else None
        if event.type == codes.FINGERUP:
            self._down.discard(key)
            self._since_lifted = 0
            self.finger = None if finger else self.finger
        self.is_in_use |= finger is not None
        return (finger, (x, y)) if finger else None

    def update(self, seconds: float) -> None:
        self._since_lifted += seconds
        self._since_two += seconds
        if self.finger:
            self.finger.seconds += seconds

    def cancel(self) -> None:
        """No finger's release will come."""
        self.finger, self._down = None, set()
