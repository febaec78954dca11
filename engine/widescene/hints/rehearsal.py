"""`Rehearsal`: plays a plan on a scratch `World`, with the real scripts, walks and timers."""

from collections import deque
from collections.abc import Hashable, Mapping
from contextlib import closing
from typing import NamedTuple

from msgspec.structs import replace

from ..assets.images import Facing
from ..faults import Fault
from ..model.loaded import LoadedAdventure
from ..model.scripts import Script
from ..model.strings import UiString
from ..space import Point, cut, length
from ..stage import STEP
from ..world import World, detours, movement
from ..world.actions import Say, Walk
from ..world.commands import ChooseOption, Command, EnterTrigger, Interact, TimerExpired, WalkTo
from ..world.events import CommandStarted, GameEvent, ScriptStarted
from ..world.prompts import unmatched_answer
from .guide import Move
from .locator import Locator
from .table import MoveTable, Step, Work

_MAX_INTERRUPTIONS = 200  # by timers, of one command


class Given(NamedTuple):
    """A command that the player gives, or a timer to wait for."""

    command: Command
    before: bytes  # a snapshot


class Played(NamedTuple):
    """A step of a plan, as it went."""

    step: Step
    key: bytes  # of the state before it; see `Rehearsal.key`
    situation: Hashable  # likewise; see `Locator.situation`
    given: list[Given]  # its own command last
    script: Script | None
    changes_story: bool


Route = list[Played]
"""It ends in a win."""


class Rehearsal:
    def __init__(self, adventure: LoadedAdventure, table: MoveTable) -> None:
        self._table, self._world = table, World(adventure, cached_scenes=None, chance=self)
        self.queries = self._world.queries
        self.locator = Locator(table, self.queries)
        self._world.events.subscribe(self._on_event)
        # These are about the step that is being played.
        self._draws: deque[int] = deque()
        self._given: list[Given] = []
        self._scripts: dict[Command, Script | None] = {}  # of each command that has started

    def pick(self, count: int) -> int:
        """The next of the draws that the plan counts on. This makes it a `Chance`."""
        return min(self._draws.popleft(), count - 1) if self._draws else 0

    def restore(self, snapshot: bytes) -> None:
        self._world.restore(self.queries.codec.decode(snapshot))

    def key(self) -> bytes:
        """The state, less what cannot change how a route goes."""
        state = self.queries.state
        timers = {name: it for name, it in state.timers.items() if name in self._table.timers}
        bodies = {key: replace(each, facing=Facing()) for key, each in state.bodies.items()}
        return self.queries.codec.encode(replace(state, seed=0, timers=timers, bodies=bodies))

    def play(self, snapshot: bytes, plan: list[Step], known: Route) -> Work[Route | None]:
        """None unless it wins. It stops early if it comes to a state on the `known` route.

        A plan has walks and waits in case they matter, so it is first tried with few of them.
        """
        indexes = {each.key: n for n, each in enumerate(known)}
        for is_exact in (False, True):
            self.restore(snapshot)
            try:
                if route := (yield from self._play(plan, known, indexes, is_exact=is_exact)):
                    return route
            except Fault:  # it is reported if the player ever comes to it
                continue
        return None

    def _play(
        self, plan: list[Step], known: Route, indexes: Mapping[bytes, int], *, is_exact: bool
    ) -> Work[Route | None]:
        route, put_off = Route(), list[Step]()
        for step in plan:
            if route and (index := indexes.get(self.key())) is not None:
                return route + known[index:]
            is_optional = isinstance(step.edge.move.command, WalkTo | TimerExpired)
            if is_optional and not is_exact and step is not plan[-1]:
                put_off.append(step)
                continue
            before = self._world.snapshot()
            if not is_exact and (played := (yield from self._take(step, is_exact=False))):
                route.append(played)
                put_off = [each for each in put_off if self._is_wait_to_come(each)]
            else:
                self.restore(before)
                for each in (*put_off, step):
                    if not (played := (yield from self._take(each, is_exact=True))):
                        return None
                    route += [played] if played.given else []
                put_off = []
            if self.queries.state.won:
                return route
        return None

    def _is_wait_to_come(self, step: Step) -> bool:
        command = step.edge.move.command
        return isinstance(command, TimerExpired) and command.timer in self.queries.state.timers

    def _take(self, step: Step, *, is_exact: bool) -> Work[Played | None]:
        """None if it does not do what the plan says."""
        table, move, locator = self._table, step.edge.move, self.locator
        key, situation = self.key(), locator.situation()
        self._given, self._scripts = [], {}
        yield from self._give(move, is_exact=is_exact)
        state, target, after = (
            self.queries.state,
            table.location_of(step.after),
            locator.story_bits(),
        )
        if isinstance(move.command, WalkTo | TimerExpired):
            has_worked = not state.lost
        elif state.is_over or target.is_won:
            has_worked = state.won
        else:
            has_worked = (
                move.command in self._scripts
                and (state.scene, tuple(state.dialogues)) == (target.scene, target.dialogues)
                and not (after ^ step.after) & table.story_mask & ~step.edge.keep_mask
            )
        script, changes = (
            self._scripts.get(move.command),
            bool(table.flipped(step) & table.story_mask) or state.won,
        )
        return Played(step, key, situation, self._given, script, changes) if has_worked else None

    def _give(self, move: Move, *, is_exact: bool) -> Work[None]:
        queries, command = self.queries, move.command
        for point in move.via if is_exact else ():
            yield from self._walk_to(point)
        match command:
            case WalkTo(point):
                yield from self._walk_to(point)
            case TimerExpired(timer):
                if timer in queries.state.timers:
                    self._given.append(Given(command, self._world.snapshot()))
                    yield from self._wait_for(timer, move.draws)
            case EnterTrigger():
                yield from self._enter(command, move, is_exact=is_exact)
            case Interact(_, name) if thing := queries.find_existing(name):
                if is_exact and move.side:
                    yield from self._walk_to(detours.stand_beside(self._world, thing, move.side))
                yield from self._avoid_triggers(movement.stand_point(queries, thing))
                yield from self._command(command, move.draws)
                if command not in self._scripts and is_exact:  # a trigger has cut its walk short
                    yield from self._command(command, move.draws)
            case ChooseOption(key):
                typed = unmatched_answer(queries.all_options())
                yield from self._command(command, move.draws, ChooseOption(key, typed))
            case _:
                yield from self._command(command, move.draws)

    def _enter(self, command: EnterTrigger, move: Move, *, is_exact: bool) -> Work[None]:
        queries = self.queries
        if is_exact:
            yield from self._walk_to(move.crossing[0])
            yield from self._command(WalkTo(move.crossing[1]), move.draws)
            return
        named = (each for each in queries.scene.triggers if each.name == command.trigger)
        if (trigger := next(named, None)) and (
            points := movement.trigger_entry_points(queries, trigger)
        ):
            self._given.append(Given(command, self._world.snapshot()))
            for point in points:
                yield from self._run(WalkTo(point), move.draws)

    def _walk_to(self, point: Point) -> Work[None]:
        if point != self.queries.player.at and not self.queries.state.dialogues:
            yield from self._avoid_triggers(point)
            yield from self._command(WalkTo(point))

    def _avoid_triggers(self, goal: Point) -> Work[None]:
        if self.queries.scene.has_player:
            for stop in detours.stops_round_triggers(self.queries, goal):
                yield from self._command(WalkTo(stop))

    def _command(
        self, command: Command, draws: tuple[int, ...] = (), run_as: Command | None = None
    ) -> Work[None]:
        self._given.append(Given(command, self._world.snapshot()))
        yield from self._run(run_as or command, draws)

    def _run(self, command: Command, draws: tuple[int, ...]) -> Work[None]:
        """As on the stage, a timer breaks into the command's walk, which then goes on."""
        state = self.queries.state
        setting = state.scene, state.player, list(state.dialogues)
        for _ in range(_MAX_INTERRUPTIONS):
            if state.is_over or setting != (state.scene, state.player, state.dialogues):
                return
            self._draws = deque(draws)
            if not (timer := (yield from self._run_until_timer(command))):
                return
            yield from self._wait_for(timer, ())

    def _run_until_timer(self, command: Command) -> Work[str | None]:
        queries = self.queries
        with closing(self._world.run(command)) as actions:
            for action in actions:
                if isinstance(action, Say) and action.text is UiString.OUT_OF_REACH:
                    self._scripts.pop(command, None)
                if isinstance(action, Walk) and action.commanded and (due := self._next_timer()):
                    route, (left, timer) = list(action.route), due
                    seconds = movement.walk_seconds(queries.scene, queries.player_actor, route)
                    if left <= seconds + 2 * STEP:
                        way = cut(route, length(route) * min(1, max(0, left) / (seconds or 1)))
                        self._world.halt(way[-1], queries.player.facing)
                        return timer
                    self._elapse(seconds + STEP)
                yield
        yield
        return None

    def _wait_for(self, timer: str, draws: tuple[int, ...]) -> Work[None]:
        state = self.queries.state
        for _ in range(_MAX_INTERRUPTIONS):
            if state.is_over or state.dialogues or timer not in state.timers:
                return
            left, name = self._next_timer() or (0, timer)
            self._elapse(max(0, left))
            self._draws = deque(draws if name == timer else ())
            yield from self._run_until_timer(TimerExpired(name))
            if name == timer:
                return

    def _next_timer(self) -> tuple[float, str] | None:
        """Of those that the proof has found to decide anything."""
        timers = self.queries.state.timers.items()
        return min(((it, name) for name, it in timers if name in self._table.timers), default=None)

    def _elapse(self, seconds: float) -> None:
        timers = self.queries.state.timers
        for name in self._table.timers.intersection(timers):
            timers[name] -= seconds

    def _on_event(self, event: GameEvent) -> None:
        if isinstance(event, CommandStarted):
            command = event.command
            self._started = (
                ChooseOption(command.option) if isinstance(command, ChooseOption) else command
            )
            self._scripts[self._started] = None
        elif isinstance(event, ScriptStarted):
            self._scripts[self._started] = event.script
