"""Encodes a game state as one integer, and traces which parts of it a move reads and writes.

The low bits are the number of a `StateContext`, which has what every move depends on. The other
bits are `Variable`s: story fields, items in an actor's inventory, pick-ups and used options.

To trace a move, the story and the collections of a `State` are replaced by proxies (`StoryTracer`
and `TracedSet`). They decode a variable only when it is read, and record each access in a `Trace`.
"""

import copy
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, Self, TypeVar

from ..space import Point
from ..world.state import Codec

T = TypeVar("T", bound=Hashable)

CONTEXT_MASK = (1 << 24) - 1
_WIDE_BITS = 24  # the width of a variable that is not a boolean


class BodyPlacement(NamedTuple):
    """A hashable `BodyState`, without the facing, which no script can read."""

    key: str
    scene: str | None
    at: Point
    derived_at: Point | None
    inventory: tuple[str, ...]  # only a prop's; an actor's is in variables


class StateContext(NamedTuple):
    """The part of a state that is not traced, because any move may depend on it."""

    scene: str
    player: str
    dialogues: tuple[str, ...]
    timers: tuple[str, ...]
    bodies: tuple[BodyPlacement, ...]
    won: bool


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
    """The layout of the integer, which grows as contexts, variables and values are discovered."""

    def __init__(self) -> None:
        self.contexts: InternTable[StateContext] = InternTable()
        self.all: dict[tuple[str, str], Variable] = {}
        self._changed: dict[Variable, None] = {}  # an ordered set
        self.bits_in_use = 0  # the sum of the variables' widths
        self._next_bit = CONTEXT_MASK.bit_length()

    def get(self, kind: str, name: str, first: Hashable = False, *, wide: bool = False) -> Variable:
        """The variable of this kind and name. A new one is allotted bits, and starts as `first`."""
        if (kind, name) not in self.all:
            width = _WIDE_BITS if wide else 1
            mask = ((1 << width) - 1) << self._next_bit
            self.all[kind, name] = Variable(kind, name, self._next_bit, mask, InternTable(first))
            self._next_bit += width
        return self.all[kind, name]

    def encode(self, variable: Variable, value: Hashable) -> int:
        """The bits that stand for a value of a variable, in their position in the state."""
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
    """The reads and writes of one move, made from `state`."""

    def __init__(self, variables: Variables, state: int) -> None:
        self.variables, self.state = variables, state
        self.reads: dict[Variable, None] = {}  # an ordered set of those read before being written
        self.writes: dict[Variable, Hashable] = {}
        self.fields: dict[str, Any] = {}  # the story fields that have been decoded or assigned
        self.assigned: set[str] = set()

    def read(self, variable: Variable) -> Hashable:
        if variable in self.writes:
            return self.writes[variable]
        self.reads[variable] = None
        return variable.value_in(self.state)


class TracedSet:
    """Stands in for an inventory or a set of keys, with one boolean variable for each member."""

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
        name = f"{name} ({self._owner})" if self._owner else name
        return self._trace.variables.get(self._kind, name)


class StoryTracer:
    """Makes instances of a subclass of the story whose fields are traced properties."""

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
        """A story for the trace's state. Only the latest one may be used."""
        self._trace = trace
        return object.__new__(self._traced_class)

    def record_writes(self, trace: Trace) -> None:
        """Record a write for each field that was assigned, or changed in place."""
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
