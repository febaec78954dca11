"""`Rehearsal`: plays a plan on a scratch `World`, with the real scripts, walks and timers."""

from collections.abc import Hashable, Mapping
from contextlib import suppress
from functools import partial
from math import ceil
from typing import NamedTuple

from msgspec.structs import replace

from ..assets.images import Facing
from ..faults import Fault
from ..model.loaded import LoadedAdventure
from ..model.scripts import Script
from ..world.commands import TimerExpired, WalkTo
from .locator import Locator
from .schedule import MICROSECONDS, SLACKS, Adjustment, TimedStep, schedule
from .scratch_player import Given, ScratchPlayer
from .table import MoveTable, PlanStep, Work

_SLACKS = 2_000_000, 1_000_000, *SLACKS  # a person needs more time to spare than a walkthrough


class Played(NamedTuple):
    """A step of a plan, as it went."""

    step: PlanStep
    key: bytes  # of the state before it; see `Rehearsal.key`
    situation: Hashable  # likewise; see `Locator.situation`
    given: list[Given]  # its own command last
    script: Script | None
    changes_story: bool


Route = list[Played]
"""Unless it is said to be only a start, it ends in a win."""


class Rehearsal:
    def __init__(self, adventure: LoadedAdventure, table: MoveTable) -> None:
        self._table, self._player = table, ScratchPlayer(adventure, table.timers)
        self.queries = self._player.queries
        self.locator = Locator(table, self.queries)

    def snapshot(self) -> bytes:
        return self._player.snapshot()

    def restore(self, snapshot: bytes) -> None:
        self._player.restore(snapshot)

    def key(self) -> bytes:
        """The state, less what cannot change how a route goes."""
        state = self.queries.state
        timers = {name: it for name, it in state.timers.items() if name in self._table.timers}
        bodies = {key: replace(each, facing=Facing()) for key, each in state.bodies.items()}
        return self.queries.codec.encode(replace(state, seed=0, timers=timers, bodies=bodies))

    def play(self, snapshot: bytes, plan: list[PlanStep], known: Route) -> Work[Route | None]:
        """None unless it wins. It stops early if it comes to a state on the `known` route.

        A plan has walks and waits in case they matter, so it is first tried with few of them. The
        last try keeps to a schedule, for a step that must be begun at a certain moment.
        """
        indexes = {each.key: n for n, each in enumerate(known)}
        tries = [partial(self._play, plan, known, indexes, is_exact=it) for it in (False, True)]
        if any(self._table.location_of(each.state).timers for each in plan):
            tries.append(partial(self._play_on_schedule, plan))
        for each in tries:
            self.restore(snapshot)
            with suppress(Fault):  # it is reported if the player ever comes to it
                yield from self._measure_props(plan)
                if route := (yield from each()):
                    return route
        return None

    def play_start(self, snapshot: bytes, steps: list[PlanStep]) -> Work[Route | None]:
        """The start of a route, after which the world is left. None unless each step works."""
        for is_exact in (False, True):
            self.restore(snapshot)
            route = Route()
            with suppress(Fault):
                for step in steps:
                    if not (played := (yield from self._take(step, is_exact=is_exact))):
                        break
                    route += [played] if played.given else []
                else:
                    return route
        return None

    def _measure_props(self, plan: list[PlanStep]) -> Work[None]:
        """Entering a scene needs its props' sizes, and would decode all their pictures at once."""
        scenes = self.queries.adventure.scenes
        for name in {self._table.location_of(each.after).scene for each in plan} & scenes.keys():
            for image in (it for each in scenes[name].props for it in each.sheet.frames):
                _ = image.size
                yield

    def _play_on_schedule(self, plan: list[PlanStep]) -> Work[Route | None]:
        route, timers = Route(), self.queries.state.timers
        running = {name: timers[name] for name in self._table.timers.intersection(timers)}
        adjustments = schedule(self._timed(plan), running, _SLACKS)
        for step, adjustment in zip(plan, adjustments, strict=True):
            if not (played := (yield from self._take(step, is_exact=True, adjustment=adjustment))):
                return None
            route += [played] if played.given else []
            if self.queries.state.won:
                return route
        return None

    def _timed(self, plan: list[PlanStep]) -> list[TimedStep]:
        """With a timer running, the first walk is timed from where the player really is."""
        table, queries, steps = self._table, self.queries, list[TimedStep]()
        is_unmoved = bool(queries.state.timers or queries.state.dialogues)
        for step in plan:
            before, after = table.location_of(step.state), table.location_of(step.after)
            command, timing = step.edge.move.command, step.edge.move.timing
            if is_unmoved and timing.legs and before.scene == queries.state.scene:
                first, *others = timing.legs
                seconds = self._player.seconds_for(self._player.route_to(first.via))
                first = first._replace(to_via=ceil(seconds * MICROSECONDS))
                timing = timing._replace(legs=(first, *others))
            is_unmoved &= bool(before.timers or before.dialogues)
            is_unmoved &= not (timing.legs or timing.moves_player)
            setting = queries.adventure.scenes[before.scene].has_player, bool(before.dialogues)
            steps.append(TimedStep(command, timing, *setting, before.timers, after.timers))
        return steps

    def _play(
        self, plan: list[PlanStep], known: Route, indexes: Mapping[bytes, int], *, is_exact: bool
    ) -> Work[Route | None]:
        route, put_off = Route(), list[PlanStep]()
        for step in plan:
            if route and (index := indexes.get(self.key())) is not None:
                return route + known[index:]
            is_optional = isinstance(step.edge.move.command, WalkTo | TimerExpired)
            if is_optional and not is_exact and step is not plan[-1]:
                put_off.append(step)
                continue
            before = self.snapshot()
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

    def _is_wait_to_come(self, step: PlanStep) -> bool:
        command = step.edge.move.command
        return isinstance(command, TimerExpired) and command.timer in self.queries.state.timers

    def _take(
        self, step: PlanStep, *, is_exact: bool, adjustment: Adjustment | None = None
    ) -> Work[Played | None]:
        """None if it does not do what the plan says."""
        table, move, locator = self._table, step.edge.move, self.locator
        key, situation = self.key(), locator.situation()
        self._player.begin_step()
        if adjustment is None:
            yield from self._player.give(move, is_exact=is_exact)
        else:
            yield from self._player.give_on_schedule(move, adjustment)
        state, target = self.queries.state, table.location_of(step.after)
        after = locator.story_bits()
        if isinstance(move.command, WalkTo | TimerExpired):
            has_worked = not state.lost
        elif state.is_over or target.is_won:
            has_worked = state.won
        else:
            has_worked = (
                move.command in self._player.scripts
                and (state.scene, tuple(state.dialogues)) == (target.scene, target.dialogues)
                and not (after ^ step.after) & table.story_mask & ~step.edge.keep_mask
            )
        if not has_worked:
            return None
        script = self._player.scripts.get(move.command)
        changes = bool(table.flipped(step) & table.story_mask) or state.won
        return Played(step, key, situation, self._player.given, script, changes)
