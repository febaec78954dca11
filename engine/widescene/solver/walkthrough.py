"""Turns a path into the calls that a `Player` would make, by replaying it on a `World`.

The simulator puts the player straight into a region. A real player has to walk there, which may
take extra `WalkTo` commands to get round triggers.
"""

from collections import deque
from contextlib import suppress
from itertools import permutations
from typing import Any, NamedTuple

from ..codegen import call_for, literal
from ..faults import Fault
from ..hints.schedule import Adjustment, TimedStep, schedule
from ..model.loaded import Interactable, LoadedAdventure, LoadedTrigger
from ..space import Point
from ..walk import WalkGrid
from ..world import World, movement, screens
from ..world.commands import (
    ChooseOption,
    Command,
    EnterTrigger,
    Interact,
    NewGame,
    ShowScreen,
    WalkTo,
)
from ..world.detours import active_triggers, crosses_trigger, stand_beside, stops_round_triggers
from ..world.prompts import unmatched_answer
from .graph import Graph, Step, Steps
from .regions import Barrier, Crossing, RegionGraph
from .variables import Placement

_MAX_WAYS = 200  # that are tried for one step
_MAX_TESTED_WALKS = 20  # that are left out in turn, to see whether a win needs them


class _Call(NamedTuple):
    """A command with the draws that it must make, or else the text of a call that gives none."""

    command: Command | str
    draws: tuple[int, ...] = ()


def calls_for(graph: Graph, path: Steps) -> list[str]:
    adventure, replay = graph.moves.adventure, _Replay(graph)
    adjustments = schedule([_timed(graph, each) for each in path], {})
    with suppress(Fault):  # expected at the end of a path to a fault
        for step, adjustment in zip(path, adjustments, strict=True):
            replay.take(step, adjustment)
    calls = replay.calls
    if replay.has_won and not any(graph.context_of(each.state).timers for each in path):
        calls = _without_needless_walks(calls, graph)
    return [text for each in calls for text in _as_text(each, adventure)]


def _timed(graph: Graph, step: Step) -> TimedStep:
    before, after = graph.context_of(step.state), graph.context_of(step.after)
    has_player, is_paused = (
        graph.moves.adventure.scenes[before.scene].has_player,
        bool(before.dialogues),
    )
    return TimedStep(
        step.command, step.edge.timing, has_player, is_paused, before.timers, after.timers
    )


def _as_text(call: _Call, adventure: LoadedAdventure) -> list[str]:
    command, forced = call.command, f"force_draws({', '.join(map(str, call.draws))})"
    if isinstance(command, NewGame):
        return [forced, "restart()"] if call.draws else []
    text = command if isinstance(command, str) else call_for(command, adventure)
    return [*([forced] if call.draws else []), *([text] if text else [])]


def _without_needless_walks(calls: list[_Call], graph: Graph) -> list[_Call]:
    """Walks were added in case the position matters. For a win, that can be tested."""
    walks = [n for n, each in enumerate(calls) if isinstance(each.command, WalkTo)]
    for index in reversed(walks if len(walks) <= _MAX_TESTED_WALKS else []):
        shorter, replay = calls[:index] + calls[index + 1 :], _Replay(graph)
        with suppress(Fault):
            for command, draws in shorter:
                assert not isinstance(command, str)
                replay.run_as_player(command, draws)
        calls = shorter if replay.has_won else calls
    return calls


class _Replay:
    """Plays steps on a world of its own, and records the calls that they take."""

    def __init__(self, graph: Graph) -> None:
        self._graph, self._regions = graph, graph.moves.simulator.traced.regions
        self._world = World(graph.moves.adventure, chance=self)
        self._queries = self._world.queries
        self._draws: deque[int] = deque()
        self.calls: list[_Call] = []

    @property
    def has_won(self) -> bool:
        return self._queries.state.won

    def pick(self, count: int) -> int:
        """The next of the current command's draws. This makes it a `Chance`."""
        return min(self._draws.popleft(), count - 1) if self._draws else 0

    def run(
        self, command: Command, draws: tuple[int, ...] = (), shown: Command | None = None
    ) -> None:
        self.calls.append(_Call(shown or command, draws))
        self._draws = deque(draws)
        if isinstance(command, ChooseOption):  # only a prompt's `ANY` reads the text
            command = ChooseOption(command.option, unmatched_answer(self._queries.all_options()))
        list(self._world.run(command))
        if self._queries.state.lost:
            raise Fault("it loses the game")

    def run_as_player(self, command: Command, draws: tuple[int, ...]) -> None:
        """As `Player` would: it enters a trigger by the nearest way."""
        if isinstance(command, Interact) and not self._queries.find_existing(command.name):
            raise Fault("it is not here")
        if not isinstance(command, EnterTrigger):
            return self.run(command, draws)
        triggers = (each for each in self._queries.scene.triggers if each.name == command.trigger)
        trigger = next(triggers, None)
        if not (points := trigger and movement.trigger_entry_points(self._queries, trigger)):
            raise Fault("there is no way in")
        *before, last = points
        for point in before:
            self.run(WalkTo(point))
        self.run(WalkTo(last), draws)

    def take(self, step: Step, adjustment: Adjustment) -> None:
        """Where followers end up depends on how they stood before, which the path does not say.

        So if they end up on other ground than the step has them on, this tries other ways there.
        """
        queries, graph = self._queries, self._graph
        source, target = graph.context_of(step.state), graph.context_of(step.after)
        regions = self._regions(queries.scene)
        if len(source.party) < 2 or source.scene != target.scene or len(regions.all) < 2:
            return self._take(step, adjustment)
        snapshot, count = self._world.snapshot(), len(self.calls)
        reachable = self._region_graph().reachable_at(queries.player.at)
        spots = [spot for each in regions.all if each in reachable for spot in each.spots]
        ways = [(), *((each,) for each in spots), *permutations(spots, 2), ()]
        for way in ways[:1] if source.timers or source.dialogues else ways[:_MAX_WAYS] + ways[-1:]:
            self._world.restore(queries.codec.decode(snapshot))
            del self.calls[count:]
            for point in way:
                self._walk_to(point)
            self._take(step, adjustment)
            if self._is_party_as_after(step):
                return

    def _is_party_as_after(self, step: Step) -> bool:
        graph, bodies = self._region_graph(), self._queries.state.bodies
        places: dict[str, Any] = dict(self._graph.context_of(step.after).party)
        for variable in self._graph.moves.variables.within(step.flipped):
            if variable.kind == "place" and isinstance(
                it := variable.value_in(step.after), Placement
            ):
                places[str(variable.key)] = it

        def ground_at(point: Point) -> object:
            region = graph.region_at(point)
            return region and graph.representative(region)

        return all(ground_at(bodies[key].at) == ground_at(each.at) for key, each in places.items())

    def _region_graph(self) -> RegionGraph:
        return self._regions(self._queries.scene).graph_in(self._queries.story)

    def _take(self, step: Step, adjustment: Adjustment) -> None:
        queries, command, edge = self._queries, step.command, step.edge
        if command is None:  # a probe has found a fault, perhaps in a screen that is yet to open
            screen = edge.cached.move.probe and edge.cached.move.probe.subject
            if isinstance(screen, str) and screens.is_offered(queries, ShowScreen(screen)):
                self.run(ShowScreen(screen))
            return
        start, draws = edge.outcome.start, tuple(each or 0 for each in edge.outcome.draws)
        thing = queries.find_existing(command.name) if isinstance(command, Interact) else None
        is_timed = bool(self._graph.context_of(step.state).timers)
        stops = [each.goal for each in edge.legs or ()] if is_timed else list(start.via)
        if isinstance(command, WalkTo):
            stops = [command.point]
        elif is_timed and not adjustment.wait and (thing or edge.cached.move.crossing):
            del stops[-1:]  # the command makes that walk itself
        for stop in (*stops, *filter(None, [adjustment.walk_to])):
            self._walk_to(stop)
        if thing and queries.scene.has_player:
            beside = stand_beside(self._world, thing, start.side) if start.side else None
            if beside and not self._is_equivalent_start(beside, thing, is_timed=bool(edge.legs)):
                self._walk_to(beside)
            self._avoid_triggers(movement.stand_point(queries, thing))
        if adjustment.wait:
            timer, left = adjustment.wait
            if adjustment.head_for:
                x, y = map(round, adjustment.head_for)
                self.calls.append(_Call(f"walk_to(({x}, {y}), wait=False)"))
            self.calls.append(_Call(f"wait_for({literal(timer)}, left={left})"))
        if isinstance(command, EnterTrigger) and (crossing := edge.cached.move.crossing):
            is_exact = bool(edge.legs or start.via)
            self._enter(command, crossing, draws, is_exact=is_exact)
        elif not isinstance(command, WalkTo):
            is_cut_short = thing and self._ends_on_trigger(thing)
            self.run(command, draws)
            if thing and is_cut_short and queries.find_existing(thing.name):
                self.run(command, draws)

    def _ends_on_trigger(self, thing: Interactable) -> bool:
        """Whether the walk to a thing fires a trigger. A second click then gets there."""
        queries = self._queries
        stand = movement.stand_point(queries, thing)
        return queries.scene.has_player and crosses_trigger(
            queries, stand, active_triggers(queries)
        )

    def _walk_to(self, point: Point) -> None:
        if point != self._queries.player.at:
            self._avoid_triggers(point)
            self.run(WalkTo(point))

    def _is_equivalent_start(self, start: Point, thing: Interactable, *, is_timed: bool) -> bool:
        """Whether the walk to `start` can be left out before interacting with a thing.

        It can if going directly fires no trigger and ends in the same region, or with timers at the
        same point.
        """
        queries = self._queries
        direct, snapshot = movement.stand_point(queries, thing), self._world.snapshot()
        self._world.move_player(start)
        intended = movement.stand_point(queries, thing)
        self._world.restore(queries.codec.decode(snapshot))
        regions = self._regions(queries.scene)
        is_same = direct == intended if is_timed else regions.at(direct) == regions.at(intended)
        return is_same and not crosses_trigger(queries, direct, active_triggers(queries))

    def _enter(
        self,
        command: EnterTrigger,
        crossing: Crossing,
        draws: tuple[int, ...],
        *,
        is_exact: bool,
    ) -> None:
        """Enter a trigger, by the nearest way in if that is equivalent to this one."""
        queries, (*_, outside, inside) = self._queries, crossing
        if not queries.grid(inside).walkable(inside):  # a walk toward it ends on its edge
            self._walk_to(outside)
            self.run(WalkTo(inside), draws)
            return
        trigger = next(each for each in queries.scene.triggers if each.name == command.trigger)
        goals = movement.trigger_entry_points(queries, trigger) or []
        others = [each for each in active_triggers(queries) if each is not trigger]
        areas: list[Barrier] = [*queries.scene.obstacles, *others]
        is_divided = any(each.shape.box.touches(trigger.shape.box) for each in areas)
        if (
            is_exact
            or len(goals) != 1
            or is_divided
            or not self._ground_inside(trigger).connected(goals[0], inside)
            or crosses_trigger(queries, goals[0], others)
        ):
            self._walk_to(outside)
        else:
            inside = goals[0]
        self.run(WalkTo(inside), draws, shown=command)

    def _avoid_triggers(self, goal: Point) -> None:
        for stop in stops_round_triggers(self._queries, goal):
            self.run(WalkTo(stop))

    def _ground_inside(self, trigger: LoadedTrigger) -> WalkGrid:
        grid = self._queries.grid(trigger.shape.box.centre)
        return grid.with_cells(grid.cells & grid.covered_by([trigger.shape]))
