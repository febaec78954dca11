"""Explains a dead end: what its last step changed, and which needed step that rules out.

It compares a win from just before that step with all that can still happen after it. The first
step of the win whose result can no longer be had is the one that is ruled out.
"""

import json
from collections.abc import Hashable, Iterator
from typing import Generic

from ..codegen import call_for
from ..faults import SourceLocation, is_engine_code, source_of
from ..hints.guide import TYPED
from ..model.loaded import LoadedObstacle
from ..world import movement
from ..world.commands import ChooseOption, Interact, ScreenCommand, TimerExpired
from .graph import ANY_WAY, Step, Steps
from .greedy import Travel
from .positions import Positions
from .simulator import Origin
from .space import S, StateSpace
from .trace import Footprint
from .variables import LOCATION_MASK, AtLeast, Placement, Variable


class Diagnosis(Generic[S]):
    def __init__(self, space: StateSpace[S], fatal: Step) -> None:
        self._space, self._graph, self._fatal = space, space.graph, fatal
        self._moves, self._simulator = space.graph.moves, space.graph.moves.simulator
        self._future = space.reachable(ANY_WAY, fatal.after)

    def change(self) -> str:
        """A sentence on what the fatal step does, with the lasting changes first."""
        fatal, graph = self._fatal, self._graph
        lines, where = self._lines_of(fatal)
        variables = [each for each in self._flipped(fatal) if each.kind != "size"]
        lasting = [each for each in variables if not self._can_have(each, fatal.state)]
        changes = [
            _at(_as_change(each, each.value_in(fatal.after)), lines.get(each, where))
            for each in lasting or variables
        ]
        source, target = graph.context_of(fatal.state), graph.context_of(fatal.after)
        others = [f"leads to the scene {target.scene!r}"] * (source.scene != target.scene)
        others += [f"opens {each!r}" for each in target.dialogues if each not in source.dialogues]
        others += [f"starts {each!r}" for each in target.timers if each not in source.timers]
        others += [f"closes {each!r}" for each in source.dialogues if each not in target.dialogues]
        if source.camera != target.camera and source.scene == target.scene:
            others.append("changes the camera")
        if not (changes or others):
            others = ["uses up time" if target.timers else "leaves the player on other ground"]
        changes += [_at(each, where) for each in others]
        return f"{self._call(fatal)} {_listed(changes)}."

    def consequence(self, win: Steps) -> list[str]:
        """Sentences on what is ruled out. `win` is a winning path from before the fatal step."""
        blocked = next((n for n, each in enumerate(win) if self._is_ruled_out(each)), len(win) - 1)
        needed = next(
            (n for n in range(blocked, len(win)) if self._lost_gains(win[n])), len(win) - 1
        )
        why_not = self._why_not(win[blocked], win[needed], self._follow(win[:blocked]))
        sentences = [f"After this, {why_not}."]
        gains = self._lost_gains(win[needed])
        for later in (each for each in win[needed + 1 :] if each.flipped or each is win[-1]):
            reads = later.edge.cached.bits_read(later.state)
            if used := [each for each in gains if each.mask & reads]:
                what = _listed([_as_need(each, each.value_in(win[needed].after)) for each in used])
                user = _at(self._call(later), self._lines_of(later)[1])
                sentences.append(f"{user} needs what that gives: {what}.")
                break
        return sentences

    def _why_not(self, blocked: Step, needed: Step, state: int) -> str:
        """`state` is as near to that of the blocked step as play can still come."""
        name, scene = self._named(needed), self._graph.context_of(blocked.state).scene
        if not self._can_be_in(blocked.state):
            place = self._graph.context_of(blocked.state).dialogues[-1:] or [scene]
            return f"there is no way back to {place[0]!r}, so {name} is out of reach"
        if (cause := self._physical_cause(blocked, state)) is not None:
            return f"{name} {cause}"
        reads = self._moves.variables.within(blocked.edge.cached.bits_read(blocked.state))
        gone = [each for each in reads if not self._can_have(each, blocked.state)]
        gone = [each for each in gone if each.mask & self._fatal.flipped] or gone
        needs = _listed([_as_need(each, each.value_in(blocked.state)) for each in gone])
        if blocked is not needed and isinstance(blocked.command, Interact):
            way = _at(repr(blocked.command.name), self._lines_of(blocked)[1])
            return (
                f"{name} lies beyond {way}, which is shut for good"
                + f": it needs {needs}" * bool(gone)
            )
        if gone:
            return f"{self._named(blocked)} can never succeed: it needs {needs}"
        if any(self._graph.context_of(each).timers for each in (self._fatal.after, blocked.state)):
            return f"there is too little time for {name}"
        return f"{name} can never succeed"

    def _follow(self, steps: Steps) -> int:
        """The state after giving as many of some steps' commands as can be, from the dead end."""
        state = self._fatal.after
        for step in (each for each in steps if each.flipped):
            same = (it for it in Travel(self._graph, state) if it.command == step.command)
            state = next((each.after for each in same if each.flipped & step.flipped), state)
        return state

    def _physical_cause(self, step: Step, start: int) -> str | None:
        """What keeps the player from a step's thing, once they have travelled to its scene."""
        graph, simulator = self._graph, self._simulator
        scene = graph.context_of(step.state).scene
        states = (start, *(each.after for each in Travel(graph, start) if not each.flipped))
        state = next((each for each in states if graph.context_of(each).scene == scene), None)
        if state is None or not isinstance(step.command, Interact):
            return None
        simulator.load(Origin(graph.locations[state & LOCATION_MASK].context, state, Footprint()))
        traced, queries = simulator.traced, simulator.traced.queries
        if not (thing := queries.find_existing(step.command.name)):
            return None
        stand = movement.stand_point(queries, thing)
        route = queries.ground(stand).route(queries.player.at, stand)
        if not Positions(traced).go_to(stand):
            for obstacle in self._obstacles_on(route):
                way = _at(repr(obstacle.name), obstacle.where)
                return f"is out of reach: {thing.name!r} lies beyond {way}, which is shut for good"
            return None
        why_not = simulator.approacher.why_not_clickable(thing, Positions(traced).reachable())
        return f"cannot be clicked: {why_not}" if why_not else None

    def _obstacles_on(self, route: list[tuple[float, float]]) -> Iterator[LoadedObstacle]:
        queries = self._simulator.traced.queries
        for each in queries.scene.obstacles:
            cells = queries.scene.ground.cells_under(each.shape)
            if each.when(queries.story) and cells.first_entry(route) is not None:
                yield each
        for each in queries.scene.obstacles:  # the player may be right at its edge
            if each.when(queries.story) and each.shape.box.contains(route[0]):
                yield each

    def _is_ruled_out(self, step: Step) -> bool:
        return bool(self._lost_gains(step)) or not self._can_be_in(step.after)

    def _lost_gains(self, step: Step) -> list[Variable]:
        """The variables to which a step gives a value that they can no longer have."""
        flipped = (each for each in self._flipped(step) if each.kind not in ("place", "size"))
        lost = [each for each in flipped if not self._can_have(each, step.after)]
        return [each for each in lost if step.after & each.mask] or lost

    def _flipped(self, step: Step) -> list[Variable]:
        return self._moves.variables.within(step.flipped) if step.flipped else []

    def _can_have(self, variable: Variable, as_in: int) -> bool:
        return self._space.has_bits(self._future, variable.mask, as_in & variable.mask)

    def _can_be_in(self, as_in: int) -> bool:
        """Whether the scene and the dialogue of a state can still be reached."""

        def place(state: int) -> Hashable:
            context = self._graph.context_of(state)
            return context.phase == "won", context.scene, context.dialogues

        wanted = place(as_in)
        is_start = self._graph.context_of(as_in).phase == "new game"
        return is_start or bool(self._space.where(self._future, lambda each: place(each) == wanted))

    def _lines_of(
        self, step: Step
    ) -> tuple[dict[Variable, SourceLocation | None], SourceLocation | None]:
        """Where a step writes each variable, and where its script or else its thing is."""
        cached, lines = step.edge.cached, dict[Variable, SourceLocation | None]()
        origin = Origin(cached.context, step.state, Footprint(lines=lines))
        self._moves.leaf(cached, step.state)  # so that all that it needs is tracked
        self._simulator.outcomes(cached.move, origin)
        where = source_of(self._simulator.script)
        is_authors = where and not is_engine_code(self._simulator.script)
        if not is_authors and isinstance(step.command, Interact):
            scene = self._moves.adventure.scenes[self._graph.context_of(step.state).scene]
            where = getattr(scene.by_name.get(step.command.name), "where", where)
        elif not is_authors and isinstance(step.command, ScreenCommand):
            where = self._moves.adventure.screens[step.command.screen].where
        elif not is_authors and isinstance(step.command, ChooseOption):
            dialogue = self._graph.context_of(step.state).dialogues[-1]
            where = getattr(self._moves.adventure.prompts.get(dialogue), "where", where)
        return lines, where

    def _call(self, step: Step) -> str:
        if isinstance(step.command, TimerExpired):
            return f"The timer {step.command.timer!r}"
        call = step.command and call_for(step.command, self._moves.adventure)
        return call or "The opening script"

    def _named(self, step: Step) -> str:
        return _at(self._call(step).replace("The ", "the ", 1), self._lines_of(step)[1])


def _as_change(variable: Variable, value: Hashable) -> str:
    match variable.kind, variable.key:
        case "has", (_, item):
            return f"gives {item!r}" if value else f"takes {item!r} away"
        case "picked up", key:
            return f"{'picks up' if value else 'puts back'} {_short(key)!r}"
        case "used", _:
            return "uses up that option"
        case "shown", name:
            return f"{'puts up' if value else 'takes down'} the screen {name!r}"
        case "member", (name, member):
            return f"adds {member!r} to {name}" if value else f"takes {member!r} out of {name}"
        case "place", key:
            return f"leaves {_short(key)!r} {_as_place(value)}"
    return f"sets {variable} to {_as_value(value)}"


def _as_need(variable: Variable, value: Hashable) -> str:
    match variable.kind, variable.key:
        case "has", (_, item):
            return f"the item {item!r}" if value else f"the item {item!r} to be gone"
        case "picked up", key:
            return f"{_short(key)!r} {'picked up' if value else 'not yet picked up'}"
        case "used", _:
            return "that option used" if value else "that option unused"
        case "shown", name:
            return f"the screen {name!r} to be {'up' if value else 'down'}"
        case "member", (name, member):
            return f"{member!r} {'in' if value else 'not in'} {name}"
        case "place", key:
            return f"{_short(key)!r} {_as_place(value)}"
        case "size", name:
            return f"{name} to have a size such as {value}"
    if variable.is_boolean:
        return f"{variable} = {value}"
    return f"{variable} to have a value such as {_as_value(value)}"


def _as_value(value: Hashable) -> str:
    if isinstance(value, AtLeast):
        return f"{value.low} or more"
    if not isinstance(value, bytes):
        return str(value)
    return repr(json.loads(value)).replace(repr(TYPED), "what was typed")


def _as_place(value: Hashable) -> str:
    place = value[0] if type(value) is tuple else value  # a prop's comes with its inventory
    if not isinstance(place, Placement):
        return "with the player or as declared"
    return f"at another place in {place.scene!r}" if place.scene else "in no scene"


def _short(key: Hashable) -> str:
    return str(key).rpartition("/")[2]


def _at(text: str, where: SourceLocation | None) -> str:
    return f"{text} ({where})" if where else text


def _listed(parts: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]]))
