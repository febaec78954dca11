"""Encodes a game state as one integer.

The low bits are the number of a `Location` (in `graph`), whose `StateContext` has what every move
depends on. The other bits are `Variable`s: story fields, members of sets, carried items, pick-ups,
used options, modeless screens, and the places of those who are not with the player.

A variable starts out *ignored*: it is not stored in the state, and only the values that moves write
to it are noted. It becomes *tracked* once it is seen to decide something. See `forks`.
"""

from collections.abc import Hashable
from dataclasses import dataclass, field
from math import inf
from typing import Generic, Literal, NamedTuple, TypeVar

from ..faults import SourceLocation
from ..space import Point

T = TypeVar("T", bound=Hashable)

LOCATION_MASK = (1 << 24) - 1
VARIABLES_MASK = ~LOCATION_MASK
_WIDE_BITS = 24  # the width of a variable that is not a boolean
# An ignored number's interval grows exactly up to this size, and then becomes unbounded.
_MAX_INTERVAL = 16

Phase = Literal["new game", "play", "won", "lost", "fault"]
Kind = Literal[
    "story", "member", "size", "has", "picked up", "used", "place", "timer", "shown", "known"
]
"""A "known" variable is never written. Moves depend on it to be run again when a list grows."""


class Placement(NamedTuple):
    """Where an actor or prop is: a `BodyState` without the facing, which no script can read."""

    scene: str | None
    at: Point
    post: Point | None


class StateContext(NamedTuple):
    """The part of a state that is not traced, because any move may depend on it."""

    scene: str = ""
    player: str = ""
    dialogues: tuple[str, ...] = ()
    timers: tuple[str, ...] = ()  # the tracked ones that are running
    party: tuple[tuple[str, Placement], ...] = ()  # the player and their followers, by key
    camera: bytes = b""  # an encoded `CameraState`, or empty for the default
    is_lagging: bool = False  # whether a follower is yet to catch up, as they do on any walk
    phase: Phase = "play"
    detail: str | None = None  # the name of the ending, or the text of the fault


class AtLeast(NamedTuple):
    """The value of an integer that has reached its cap."""

    low: int


class Interval(NamedTuple):
    """The bounds of a number, both included."""

    low: float
    high: float


class InternTable(list[T], Generic[T]):
    """A list of distinct values, which gives each a number when it is first seen."""

    def __init__(self, *first: T) -> None:
        super().__init__(first)
        self._numbers = {value: number for number, value in enumerate(first)}

    def intern(self, value: T) -> int:
        if value not in self._numbers:
            self._numbers[value] = len(self)
            self.append(value)
        return self._numbers[value]


@dataclass(eq=False)
class Variable:
    """A bit field of the state. It holds an index into `values`, where 0 is the initial value."""

    kind: Kind
    key: Hashable  # its name, or for "has" and "member" the owner and the name
    values: InternTable[Hashable] = field(repr=False)
    is_boolean: bool
    tracked: bool = False
    shift: int = 0
    mask: int = 0  # it has no bits until it is tracked
    decides_at: SourceLocation | None = None  # the line that made it tracked, if one did
    # For an ignored number, list or dict, in place of `values`. None until it has been written.
    interval: Interval | None = None
    # A tracked integer stores all values from this one up as one, until they are seen to differ.
    cap: float = inf

    def __str__(self) -> str:
        match self.kind, self.key:
            case "story", name:
                return str(name)
            case "member", (name, member):
                return f"{member!r} in {name}"
            case "has", (owner, item):
                return f"has {item} ({owner})"
            case "size" | "place", name:
                return f"the {self.kind} of {name}"
        return f"{self.kind} {self.key}"

    def value_in(self, state: int) -> Hashable:
        return self.values[(state & self.mask) >> self.shift]

    def encode(self, value: Hashable) -> int:
        """The bits that stand for a value, in their position in the state."""
        return self.values.intern(value) << self.shift

    def note(self, value: Hashable) -> bool:
        """Add to the values that it may have. Returns whether they have grown."""
        if not isinstance(value, Interval):
            count = len(self.values)
            return self.values.intern(value) == count
        old = self.interval or value
        low, high = min(old.low, value.low), max(old.high, value.high)
        if high - low > _MAX_INTERVAL or low % 1 or high % 1:
            low, high = (-inf if low < old.low else low), (inf if high > old.high else high)
        grown, self.interval = (low, high) != self.interval, Interval(low, high)
        return grown


class Variables:
    """The layout of the integer, which grows as variables are discovered."""

    def __init__(self) -> None:
        self.all: dict[tuple[Kind, Hashable], Variable] = {}
        self.tracked: list[Variable] = []
        self._next_bit = LOCATION_MASK.bit_length()

    def get(
        self, kind: Kind, key: Hashable, first: Hashable = False, *, wide: bool = False
    ) -> Variable:
        """The variable of this kind and key. A new one is ignored, and starts as `first`."""
        if not (variable := self.all.get((kind, key))):
            variable = self.all[kind, key] = Variable(kind, key, InternTable(first), not wide)
        return variable

    def track(self, variable: Variable) -> None:
        """Allot it bits. In the states that are already known, it has its initial value."""
        width = 1 if variable.is_boolean else _WIDE_BITS
        variable.tracked, variable.shift = True, self._next_bit
        variable.mask = ((1 << width) - 1) << self._next_bit
        self._next_bit += width
        self.tracked.append(variable)

    def within(self, mask: int) -> list[Variable]:
        """The variables that have any bit in a mask."""
        return [each for each in self.tracked if each.mask & mask]
