"""Stand-ins for the collections of a `State`, which decode a variable only when it is used."""

import copy
from collections.abc import Hashable, Iterable, Iterator, Mapping
from typing import Any, Self

from ..assets.images import Facing
from ..model.loaded import Body, LoadedActor
from ..model.loaded_interface import LoadedScreen
from ..space import Point
from ..world.queries import WorldQueries
from ..world.state import BodyState
from .trace import Trace
from .variables import Kind, Placement, StateContext, Variable

_RUNNING = -1.0  # the seconds left of a timer that the move has not started


class TracedSet:
    """An inventory or a set of keys, with one boolean variable for each member."""

    def __init__(self, trace: Trace, kind: Kind, owner: str = "") -> None:
        self._trace, self._kind, self._owner = trace, kind, owner

    def __contains__(self, name: str) -> bool:
        return bool(self._trace.read(self._variable(name)))

    def add(self, name: str) -> None:
        self._trace.write(self._variable(name), True)
        self._trace.footprint.met.add((self._kind, name))

    def discard(self, name: str) -> None:
        if name in self:
            self._trace.write(self._variable(name), False)

    def __iadd__(self, names: Iterable[str]) -> Self:
        for name in names:
            self.add(name)
        return self

    append, remove = add, discard

    def _variable(self, name: str) -> Variable:
        return self._trace.variables.get(self._kind, (self._owner, name) if self._owner else name)


class TracedShown:
    """`State.screens`, with one boolean variable for whether each modeless screen is up."""

    def __init__(self, trace: Trace, screens: Mapping[str, LoadedScreen]) -> None:
        self._trace, self._screens = trace, screens

    def get(self, name: str, default: bool) -> bool:
        return bool(self._trace.read(self._variable(name)))

    def __setitem__(self, name: str, is_up: bool) -> None:
        self._trace.write(self._variable(name), is_up)

    def pop(self, name: str, default: None) -> None:
        self[name] = self._screens[name].shown

    def _variable(self, name: str) -> Variable:
        return self._trace.variables.get("shown", name, self._screens[name].shown)


class TracedTimers(dict[str, float]):
    """The running timers. One whose script changes nothing is ignored, like any variable."""

    def __init__(self, trace: Trace, running: Iterable[str]) -> None:
        super().__init__(dict.fromkeys(running, _RUNNING))
        self._trace = trace

    def may_fire(self, name: str) -> bool:
        variable = self._variable(name)
        if not variable.tracked and self._trace.read_initial(variable):
            super().__setitem__(name, _RUNNING)
        return name in self

    def __setitem__(self, name: str, seconds: float) -> None:
        self._note(name, True)
        self._trace.footprint.writes[self._trace.variables.get("known", "timers"), name] = None
        super().__setitem__(name, seconds)

    def pop(self, name: str, default: Any = None) -> Any:
        self._note(name, False)
        return super().pop(name, default)

    def running(self) -> tuple[str, ...]:
        return tuple(sorted(name for name in self if self._variable(name).tracked))

    def started(self) -> tuple[tuple[str, float], ...]:
        return tuple((name, self[name]) for name in self.running() if self[name] != _RUNNING)

    def _note(self, name: str, is_running: bool) -> None:
        """A tracked timer is stored in the context, and not in its variable."""
        self._trace.note_line(variable := self._variable(name))
        if not variable.tracked:
            self._trace.write(variable, is_running)

    def _variable(self, name: str) -> Variable:
        return self._trace.variables.get("timer", name)


class TracedBodies:
    """`State.bodies`. The party's come from the context, and each other from a "place" variable.

    Such a variable is None while the body is as declared, wherever its `at=` function puts it.
    """

    def __init__(
        self, trace: Trace, context: StateContext, queries: WorldQueries, derived: list[Body]
    ) -> None:
        """`derived` are the adventure's bodies that have an `at=` function."""
        self._trace, self._queries, self._derived = trace, queries, derived
        self._declared = queries.adventure.bodies
        self._loaded = {key: self._actor(key, each) for key, each in context.party}
        self._initial: dict[str, Hashable] = {}  # the values of the variables that were read
        # The trace's writes and fields when the world last evaluated the `at=` functions.
        self._synced: tuple[dict[Variable, Hashable], dict[str, Any]] = {}, {}

    def get(self, key: str) -> BodyState | None:
        if key in self._loaded:
            return self._loaded[key]
        body = self._declared[key]
        value: Any = self._trace.read_initial(self._variable(key))
        self._initial[key] = value
        if isinstance(body, LoadedActor):
            if value is None:
                at = self._declared_position(body)
                value = Placement(body.home, at, at)
            self._loaded[key] = self._actor(key, value)
        elif value:
            (scene, at, post), carried = value
            self._loaded[key] = BodyState(scene, at, Facing(), list(carried), post)
        return self._loaded.get(key)

    def __getitem__(self, key: str) -> BodyState:
        body = self.get(key)
        assert body
        return body

    def setdefault(self, key: str, body: BodyState) -> BodyState:
        return self.get(key) or self._loaded.setdefault(key, body)

    def __iter__(self) -> Iterator[str]:
        """Those that may be in the current scene, which is all that the world looks for."""
        here = (each.key for each in self.roster(self._queries.state.scene))
        return iter(dict.fromkeys([*self._loaded, *here]))

    def items(self) -> list[tuple[str, BodyState]]:
        """Those that an `at=` function may have to move, which is all that the world asks for."""
        trace = self._trace
        for body in self._derived:
            trace.depend_on(variable := self._variable(body.key))
            if len(variable.values) > 1:
                self.get(body.key)
        if self._derived:
            self._synced = dict(trace.writes), copy.deepcopy(trace.fields)
        return list(self._loaded.items())

    def roster(self, scene: str) -> list[Body]:
        """The actors who start in a scene, and each body that a move has put in it or moved."""
        self._trace.depend_on(known := self._trace.variables.get("known", ("roster", scene)))
        actors = (each for each in self._queries.adventure.actors.values() if each.home == scene)
        return list(
            dict.fromkeys([*actors, *(self._declared[str(key)] for key in known.values[1:])])
        )

    def record_writes(self, party: Iterable[str]) -> None:
        """Record the places of all who have been used and are not in the party."""
        trace = self._trace
        for key, body in self._loaded.items():
            declared = self._declared[key]
            value: Hashable = None
            placement = Placement(body.scene, body.at, body.post)
            if key in party:
                pass
            elif not isinstance(declared, LoadedActor) and body.inventory:
                value = placement, tuple(body.inventory)
            elif body.scene != declared.home or body.at != body.post:
                value = placement if isinstance(declared, LoadedActor) else (placement, ())
            if value != self._initial.get(key):
                trace.writes[self._variable(key)] = value
                for scene in (body.scene, declared.home):
                    roster = trace.variables.get("known", ("roster", scene))
                    trace.footprint.writes[roster, key] = None

    def _declared_position(self, actor: LoadedActor) -> Point:
        if not actor.derived_at:
            return actor.at
        trace = self._trace
        now, (trace.writes, trace.fields) = (trace.writes, trace.fields), self._synced
        try:
            return actor.derived_at(self._queries.story)
        finally:
            trace.writes, trace.fields = now

    def _actor(self, key: str, placement: Placement) -> BodyState:
        inventory: Any = TracedSet(self._trace, "has", key)
        return BodyState(placement.scene, placement.at, Facing(), inventory, placement.post)

    def _variable(self, key: str) -> Variable:
        return self._trace.variables.get("place", key, None, wide=True)
