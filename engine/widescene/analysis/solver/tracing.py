"""A `State` that is made from an integer only as it is read, and notes all that is done to it."""

import copy
from collections.abc import Hashable, Iterable
from typing import Any, Self

from ...world.codec import Codec
from .variables import Variable, Variables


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
        return variable.of(self.state)


class Members:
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


class Stories:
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
        self._kind = type(
            type(story).__name__, (type(story),), properties | {"__setattr__": object.__setattr__}
        )

    def traced(self, trace: Trace) -> Any:
        story: Any = object.__new__(self._kind)
        story._trace = trace
        return story

    def finish(self, trace: Trace) -> None:
        """Note each field that was set, or changed in place."""
        for name, value in trace.fields.items():
            variable = self._fields[name]
            old = self._decoded.get((name, variable.of(trace.state)))
            if name in trace.assigned or repr(value) != repr(old):  # == ignores a dict's order
                self._codec.check_field(name, value)
                trace.writes[variable] = self._codec.encode_field(value)

    def _as_property(self, name: str) -> property:
        def get(story: Any) -> Any:
            trace: Trace = story._trace
            if name not in trace.fields:
                key = name, trace.read(self._fields[name])
                if key not in self._decoded:
                    self._decoded[key] = self._codec.decode_field(name, key[1])  # type: ignore[arg-type]
                trace.fields[name] = copy.deepcopy(self._decoded[key])
            return trace.fields[name]

        def put(story: Any, value: Any) -> None:
            story._trace.fields[name] = value
            story._trace.assigned.add(name)

        return property(get, put)
