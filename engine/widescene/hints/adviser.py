"""`Adviser`: finds the next step from a moment of play, or else the last moment that had one."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from ..model.loaded import LoadedAdventure
from ..world.commands import TimerExpired
from .guide import Guide
from .planner import Planner
from .rehearsal import Played, Rehearsal, Route
from .relaxed_plan import RelaxedPlanner
from .table import Leeway, MoveTable, PlanStep, Work

_RECENT = 40  # moments that are read, to tell which chain the player is working on
_MAX_EARLIER = 30  # that are searched in vain for a win
_MAX_WAITS = 6  # timers that are waited out, one after another


class NextStep(NamedTuple):
    """The travel that leads to a step, and last that step."""

    played: list[Played]
    is_gamble: bool  # whether chance may turn it into a loss or a dead end, with no other way


class NoWay(NamedTuple):
    is_proved: bool  # whether no win is left, or only none was found
    earlier: int | None  # the index of the last moment from which there was one


class Adviser:
    """It keeps to its last route for as long as the player does, so hints never go in circles."""

    def __init__(self, adventure: LoadedAdventure, guide: Guide) -> None:
        self.table = MoveTable(guide)
        self._relaxed = RelaxedPlanner(self.table)
        self._rehearsal = Rehearsal(adventure, self.table)
        self._route: Route = []
        gambles = {False, any(each.draws for each in guide.moves)}
        hurries = {False, not all(each.is_in_time for each in guide.moves)}
        self._leeways = [Leeway(h, g) for g in sorted(gambles) for h in sorted(hurries)]

    def build(self) -> Work[None]:
        yield from self.table.build()
        yield from self._relaxed.build()

    def advise(self, now: bytes, earlier: Sequence[bytes]) -> Work[NextStep | NoWay]:
        """They are snapshots, the latest last."""
        recent = yield from self._changes([*earlier[-_RECENT:], now])
        route = yield from self._on_route(now)
        if route := route or (yield from self._new_route(now, recent)):
            self._route = route
        if route := route or (yield from self._untimed_start(now, recent)):
            ends = (n for n, it in enumerate(route) if it.changes_story or it.step.edge.move.draws)
            last = next(ends, len(route) - 1)
            return NextStep(route[: last + 1], self.table.is_gamble(route[last].step))
        is_proved = yield from self._is_dead(now)
        return NoWay(is_proved, (yield from self._last_with_a_win(earlier)))

    def has_win(self, snapshot: bytes) -> Work[bool]:
        if (yield from self._is_dead(snapshot)):
            return False
        route = yield from self._new_route(snapshot, ())
        return bool(route or (yield from self._untimed_start(snapshot, ())))

    def _changes(self, snapshots: Sequence[bytes]) -> Work[list[int]]:
        """A mask of the facts that changed, for each time that any did."""
        bits = []
        for each in snapshots:
            self._rehearsal.restore(each)
            bits.append(self._rehearsal.locator.story_bits())
            yield
        changes = (one ^ other for one, other in pairwise(bits) if one != other)
        return [sum(mask for mask in self.table.masks if mask & each) for each in changes]

    def _on_route(self, now: bytes) -> Work[Route | None]:
        """The rest of the last route, if the player is on it and it still wins."""
        rehearsal, route = self._rehearsal, self._route
        rehearsal.restore(now)
        key, situation = rehearsal.key(), rehearsal.locator.situation()
        alike = [n for n, each in enumerate(route) if each.situation == situation][::-1]
        for index in (n for n in alike if route[n].key == key):
            return route[index:]
        for index in alike:
            plan = [each.step for each in route[index:]]
            if found := (yield from rehearsal.play(now, plan, route)):
                return found
        return None

    def _new_route(self, now: bytes, recent: Sequence[int]) -> Work[Route | None]:
        """A plan holds for some of the times that a state of the guide stands for, not for all.

        One who is too late for it can start a timer again, or else wait for one to run out.
        """
        waits = Route()
        for _ in range(_MAX_WAITS):
            if route := (yield from self._planned_route(now, recent)):
                return waits + route
            if (again := (yield from self._detour(now, self._restarts_timer))) and (
                route := (yield from self._planned_route(self._rehearsal.snapshot(), recent))
            ):
                return waits + again + route
            if not (wait := (yield from self._detour(now, _is_wait))):
                break
            waits, now = waits + wait, self._rehearsal.snapshot()
            if self._rehearsal.queries.state.won:
                return waits
        return None

    def _planned_route(self, now: bytes, recent: Sequence[int]) -> Work[Route | None]:
        starts = yield from self._live_starts(now)
        for leeway in self._leeways:
            planner = Planner(self.table, self._relaxed, leeway)
            for start in starts:
                plan = yield from planner.plan(start, recent)
                if plan and (route := (yield from self._rehearsal.play(now, plan, []))):
                    return route
        return None

    def _detour(self, now: bytes, is_wanted: Callable[[PlanStep], bool]) -> Work[Route | None]:
        """The way through a wanted step, if a timer is running. The rehearsal is left after it."""
        planner = Planner(self.table, self._relaxed, Leeway(hurries=True))
        for start in (yield from self._live_starts(now)):
            if not self.table.location_of(start).timers:
                break
            steps = yield from planner.nearest(start, is_wanted)
            if steps and (route := (yield from self._rehearsal.play_start(now, steps))):
                return route
        return None

    def _restarts_timer(self, step: PlanStep) -> bool:
        running, started = self.table.location_of(step.state).timers, step.edge.move.timing.started
        return not _is_wait(step) and any(name in running for name, _ in started)

    def _untimed_start(self, now: bytes, recent: Sequence[int]) -> Work[Route | None]:
        """The first step of a plan that is proved to be in time, though no rehearsal has timed it.

        Otherwise one race that is too close would leave all the game before it without hints.
        """
        table = self.table
        planner = Planner(table, self._relaxed, Leeway())
        for start in (yield from self._live_starts(now))[:1]:
            plan = (
                None
                if table.location_of(start).timers
                else (yield from planner.plan(start, recent))
            )
            timed = [n for n, it in enumerate(plan or ()) if table.location_of(it.after).timers]
            if plan and timed:
                return (yield from self._rehearsal.play_start(now, plan[: timed[0] + 1]))
        return None

    def _live_starts(self, snapshot: bytes) -> Work[list[int]]:
        self._rehearsal.restore(snapshot)
        starts = yield from self._rehearsal.locator.candidates()
        return [each for each in starts if not self.table.is_dead(each)]

    def _is_dead(self, snapshot: bytes) -> Work[bool]:
        """With a timer running, it must be so however much time is left."""
        self._rehearsal.restore(snapshot)
        starts = yield from self._rehearsal.locator.candidates()
        is_timed = starts and self.table.location_of(starts[0]).timers
        return bool(starts) and all(map(self.table.is_dead, starts if is_timed else starts[:1]))

    def _last_with_a_win(self, earlier: Sequence[bytes]) -> Work[int | None]:
        failures = 0
        for index in reversed(range(len(earlier))):
            if not (yield from self._is_dead(earlier[index])):
                if (yield from self.has_win(earlier[index])):
                    return index
                if (failures := failures + 1) >= _MAX_EARLIER:
                    break
        return None


def _is_wait(step: PlanStep) -> bool:
    return isinstance(step.edge.move.command, TimerExpired)
