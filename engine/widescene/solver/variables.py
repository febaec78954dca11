"""A `State` that is made from an integer only as it is read, and notes all that is done to it.

A state as one integer: its lowest bits number its *frame*, and the rest are its variables.

The frame is what every move depends on: scene, player, open dialogues, running timers and who is
where. A variable is a story field, an item in someone's inventory, a pick-up or a used option.
"""

import copy
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, Self, TypeVar

from ..space import Point
from ..world.state import Codec

T = TypeVar("T", bound=Hashable)

CONTEXT_MASK = (1 << 24) - 1
_WIDE_BITS = 24  # bits for a variable that is not a yes or no


class BodyPlacement(NamedTuple):
    key: str
    scene: str | None
    at: Point
    derived_at: Point | None
    inventory: tuple[str, ...]  # only a prop's; an actor's is in variables


class StateContext(NamedTuple):
    scene: str
    player: str
    dialogues: tuple[str, ...]
    timers: tuple[str, ...]
    bodies: tuple[BodyPlacement, ...]
    won: bool


class InternTable(list[T], Generic[T]):
    """Values, numbered as they first turn up."""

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
    """Its value 0 is the one that it starts with."""

    kind: str  # "story", "has", "picked up" or "used"
    name: str
    shift: int
    mask: int
    values: InternTable[Hashable] = field(repr=False)

    def __str__(self) -> str:
        return self.name if self.kind == "story" else f"{self.kind} {self.name}"

    @property
    def width(self) -> int:
        """How many of its bits are in use."""
        return (len(self.values) - 1).bit_length()

    def value_in(self, state: int) -> Hashable:
        return self.values[(state & self.mask) >> self.shift]


class Variables:
    def __init__(self) -> None:
        self.contexts: InternTable[StateContext] = InternTable()
        self.all: dict[tuple[str, str], Variable] = {}
        self._changed: dict[Variable, None] = {}  # by any move, in that order
        self.bits_in_use = 0  # bits in use
        self._next_bit = CONTEXT_MASK.bit_length()

    def get(self, kind: str, name: str, first: Hashable = False, *, wide: bool = False) -> Variable:
        if (kind, name) not in self.all:
            width = _WIDE_BITS if wide else 1
            self.all[kind, name] = Variable(
                kind, name, self._next_bit, ((1 << width) - 1) << self._next_bit, InternTable(first)
            )
            self._next_bit += width
        return self.all[kind, name]

    def encode(self, variable: Variable, value: Hashable) -> int:
        width = variable.width
        number = variable.values.intern(value)
        if variable.width > width:
            self._changed[variable] = None
            self.bits_in_use += 1
        return number << variable.shift

    def changed(self) -> list[Variable]:
        """Those that some move has changed, in the order in which that was seen."""
        return list(self._changed)


class Trace:
    def __init__(self, variables: Variables, state: int) -> None:
        self.variables, self.state = variables, state
        self.reads: dict[Variable, None] = {}  # in order, and only those read before any write
        self.writes: dict[Variable, Hashable] = {}
        self.fields: dict[str, Any] = {}  # the story's values that are in hand
        self.assigned: set[str] = set()

    def read(self, variable: Variable) -> Hashable:
        if variable in self.writes:
            return self.writes[variable]
        self.reads[variable] = None
        return variable.value_in(self.state)


class TracedSet:
    """Stands in for an inventory or a set of keys, with one variable for each member."""

    def __init__(self, trace: Trace, kind: str, owner: str = "") -> None:
        self._trace, self._kind, self._owner = trace, kind, owner

    def __contains__(self, name: str) -> bool:
        return bool(self._trace.read(self._variable(name)))

    def add(self, name: str) -> None:
        self._trace.writes[self._variable(name)] = True

    def discard(self, name: str) -> None:
        if name in self:
            self._trace.writes[self._variable(name)] = False

    def __iadd__(self, names: Iterable[str]) -> Self:
        for name in names:
            self.add(name)
        return self

    append, remove = add, discard

    def _variable(self, name: str) -> Variable:
        return self._trace.variables.get(
            self._kind, f"{name} ({self._owner})" if self._owner else name
        )


class StoryTracer:
    """Makes stories whose fields are variables."""

    def __init__(self, story: Any, codec: Codec, variables: Variables) -> None:
        self._codec = codec
        self._fields = {
            name: variables.get(
                "story", name, codec.encode_field(getattr(story, name)), wide=hint is not bool
            )
            for name, hint in codec.field_types.items()
        }
        self._decoded: dict[tuple[str, Hashable], Any] = {}
        properties = {name: self._as_property(name) for name in self._fields}
        self._traced_class = type(
            type(story).__name__, (type(story),), properties | {"__setattr__": object.__setattr__}
        )

    def new_story(self, trace: Trace) -> Any:
        self._trace = trace
        return object.__new__(self._traced_class)

    def record_writes(self, trace: Trace) -> None:
        """Note each field that was set, or changed in place."""
        for name, value in trace.fields.items():
            variable = self._fields[name]
            old = self._decoded.get((name, variable.value_in(trace.state)))
            if name in trace.assigned or repr(value) != repr(old):  # == ignores a dict's order
                self._codec.check_field(name, value)
                trace.writes[variable] = self._codec.encode_field(value)

    def _as_property(self, name: str) -> property:
        def get(story: Any) -> Any:
            trace = self._trace
            if name not in trace.fields:
                key = name, trace.read(self._fields[name])
                if key not in self._decoded:
                    self._decoded[key] = self._codec.decode_field(name, key[1])  # type: ignore[arg-type]
                trace.fields[name] = copy.deepcopy(self._decoded[key])
            return trace.fields[name]

        def set_(story: Any, value: Any) -> None:
            self._trace.fields[name] = value
            self._trace.assigned.add(name)

        return property(get, set_)
