"""`ScratchPlayer`: gives a guide's moves on a `World` of its own, and keeps the time as a stage."""

from collections import Counter, deque
from contextlib import closing
from typing import NamedTuple

from msgspec.structs import replace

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
from .guide import GuideMove
from .schedule import Adjustment
from .table import Work

_MAX_INTERRUPTIONS = 200  # by timers, of one command


class Given(NamedTuple):
    """A command that the player gives, or a timer to wait for."""

    command: Command
    before: bytes  # a snapshot
    left: float | None = None  # for a timer: the wait ends when it has so many seconds to go


class ScratchPlayer:
    """`timers` are those that the proof has found to decide anything. The others stand still."""

    def __init__(self, adventure: LoadedAdventure, timers: set[str]) -> None:
        self._timers, self._world = timers, World(adventure, cached_scenes=None, chance=self)
        self.queries = self._world.queries
        self._world.events.subscribe(self._on_event)
        self._draws: deque[int] = deque()
        self._overtaken = Counter[str]()  # timers that ran out in a walk, before the plan's wait
        # These two are since `begin_step`.
        self.given: list[Given] = []
        self.scripts: dict[Command, Script | None] = {}  # of each command that has started

    def pick(self, count: int) -> int:
        """The next of the draws that the plan counts on. This makes it a `Chance`."""
        return min(self._draws.popleft(), count - 1) if self._draws else 0

    def snapshot(self) -> bytes:
        return self._world.snapshot()

    def restore(self, snapshot: bytes) -> None:
        self._world.restore(self.queries.codec.decode(snapshot))
        self._overtaken.clear()

    def begin_step(self) -> None:
        self.given, self.scripts = [], {}

    def give(self, move: GuideMove, *, is_exact: bool) -> Work[None]:
        queries, command = self.queries, move.command
        for point in move.via if is_exact else ():
            yield from self._walk_to(point)
        match command:
            case WalkTo(point):
                yield from self._walk_to(point)
            case TimerExpired(timer):
                if timer in queries.state.timers:
                    self.given.append(Given(command, self._world.snapshot()))
                    yield from self._wait_for(timer, move.draws)
            case EnterTrigger():
                yield from self._enter(command, move, is_exact=is_exact)
            case Interact(_, name) if thing := queries.find_existing(name):
                if is_exact and move.side:
                    yield from self._walk_to(detours.stand_beside(self._world, thing, move.side))
                yield from self._avoid_triggers(movement.stand_point(queries, thing))
                yield from self._command(command, move.draws)
                if command not in self.scripts and is_exact:  # a trigger has cut its walk short
                    yield from self._command(command, move.draws)
            case ChooseOption(key):
                typed = unmatched_answer(queries.all_options())
                yield from self._command(command, move.draws, ChooseOption(key, typed))
            case _:
                yield from self._command(command, move.draws)

    def give_on_schedule(self, move: GuideMove, adjustment: Adjustment) -> Work[None]:
        command, stops = move.command, [*move.via]
        if adjustment.wait and move.timing.legs:  # the wait comes after the command's own walk
            stops.append(move.timing.legs[-1].goal)
        for point in filter(None, [*stops, adjustment.walk_to]):
            yield from self._walk_to(point)
        if adjustment.wait:
            yield from self._hold_back(*adjustment.wait, adjustment.head_for)
        if isinstance(command, TimerExpired) and self._overtaken[command.timer]:
            self._overtaken[command.timer] -= 1
        else:
            yield from self.give(replace(move, via=()), is_exact=True)

    def _hold_back(self, timer: str, left: float, head_for: Point | None) -> Work[None]:
        """Until a timer has so many seconds left. That time may be spent in walking."""
        timers = self.queries.state.timers
        if head_for and (spare := timers.get(timer, 0) - left - 2 * STEP) > 0:
            route = self.route_to(head_for)
            share = min(1, spare / (self.seconds_for(route) or 1))
            yield from self._walk_to(cut(route, length(route) * share)[-1])
        if (spare := timers.get(timer, 0) - left) > 0:
            self.given.append(Given(TimerExpired(timer), self._world.snapshot(), left))
            self._elapse(spare)

    def _enter(self, command: EnterTrigger, move: GuideMove, *, is_exact: bool) -> Work[None]:
        queries = self.queries
        if is_exact:
            yield from self._walk_to(move.crossing[0])
            yield from self._command(WalkTo(move.crossing[1]), move.draws)
            return
        named = (each for each in queries.scene.triggers if each.name == command.trigger)
        if (trigger := next(named, None)) and (
            points := movement.trigger_entry_points(queries, trigger)
        ):
            self.given.append(Given(command, self._world.snapshot()))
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
        self.given.append(Given(command, self._world.snapshot()))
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
            self._overtaken[timer] += 1
            yield from self._wait_for(timer, ())

    def _run_until_timer(self, command: Command) -> Work[str | None]:
        queries = self.queries
        with closing(self._world.run(command)) as actions:
            for action in actions:
                if isinstance(action, Say) and action.text is UiString.OUT_OF_REACH:
                    self.scripts.pop(command, None)
                if isinstance(action, Walk) and action.commanded and (due := self._next_timer()):
                    route, (left, timer) = list(action.route), due
                    seconds = self.seconds_for(route)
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
        return min(((it, name) for name, it in timers if name in self._timers), default=None)

    def _elapse(self, seconds: float) -> None:
        timers = self.queries.state.timers
        for name in self._timers.intersection(timers):
            timers[name] -= seconds

    def _on_event(self, event: GameEvent) -> None:
        if isinstance(event, CommandStarted):
            command = event.command
            self._started = (
                ChooseOption(command.option) if isinstance(command, ChooseOption) else command
            )
            self.scripts[self._started] = None
        elif isinstance(event, ScriptStarted):
            self.scripts[self._started] = event.script

    def route_to(self, goal: Point) -> list[Point]:
        return self.queries.grid(goal).route(self.queries.player.at, goal)

    def seconds_for(self, route: list[Point]) -> float:
        return movement.walk_seconds(self.queries.scene, self.queries.player_actor, route)
