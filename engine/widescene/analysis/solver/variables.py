"""A state as one integer: its lowest bits number its *frame*, and the rest are its variables.

The frame is what every move depends on: scene, player, open dialogues, running timers and who is
where. A variable is a story field, an item in someone's inventory, a pick-up or a used option.
"""

from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Generic, NamedTuple, TypeVar

from ...space import Point

T = TypeVar("T", bound=Hashable)

FRAME = (1 << 24) - 1
_WIDE = 24  # bits for a variable that is not a yes or no


class Standing(NamedTuple):
    key: str
    scene: str | None
    at: Point
    post: Point | None
    inventory: tuple[str, ...]  # only a prop's; an actor's is in variables


class Frame(NamedTuple):
    scene: str
    player: str
    dialogues: tuple[str, ...]
    timers: tuple[str, ...]
    bodies: tuple[Standing, ...]
    won: bool


class Numbered(list[T], Generic[T]):
    """Values, numbered as they first turn up."""

    def __init__(self, *first: T) -> None:
        super().__init__(first)
        self._numbers = {value: number for number, value in enumerate(first)}

    def number(self, value: T) -> int:
        if value not in self._numbers:
            self._numbers[value] = len(self)
            self.append(value)
        return self._numbers[value]


@dataclass(eq=False)
class Variable:
    """Its value 0 is the one that it starts with."""

    kind: str  # "story", "has", "picked up" or "used"
    name: str
    shift: int
    mask: int
    values: Numbered[Hashable] = field(repr=False)

    def __str__(self) -> str:
        return self.name if self.kind == "story" else f"{self.kind} {self.name}"

    @property
    def width(self) -> int:
        """How many of its bits are in use."""
        return (len(self.values) - 1).bit_length()

    def of(self, state: int) -> Hashable:
        return self.values[(state & self.mask) >> self.shift]


class Variables:
    def __init__(self) -> None:
        self.frames: Numbered[Frame] = Numbered()
        self.all: dict[tuple[str, str], Variable] = {}
        self._changed: dict[Variable, None] = {}  # by any move, in that order
        self.live_count = 0  # bits in use
        self._next = FRAME.bit_length()

    def get(self, kind: str, name: str, first: Hashable = False, *, wide: bool = False) -> Variable:
        if (kind, name) not in self.all:
            width = _WIDE if wide else 1
            self.all[kind, name] = Variable(
                kind, name, self._next, ((1 << width) - 1) << self._next, Numbered(first)
            )
            self._next += width
        return self.all[kind, name]

    def bits(self, variable: Variable, value: Hashable) -> int:
        width = variable.width
        number = variable.values.number(value)
        if variable.width > width:
            self._changed[variable] = None
            self.live_count += 1
        return number << variable.shift

    def changed(self) -> list[Variable]:
        """Those that some move has changed, in the order in which that was seen."""
        return list(self._changed)
