"""`Adviser`: finds the next step from a moment of play, or else the last moment that had one."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from ..model.loaded import LoadedAdventure
from .guide import Guide
from .planner import Planner
from .rehearsal import Played, Rehearsal, Route
from .relaxed_plan import RelaxedPlanner
from .table import Leeway, MoveTable, Work

_RECENT = 40  # moments that are read, to tell which chain the player is working on
_MAX_EARLIER = 30  # that are searched in vain for a win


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
        self._relaxed, self._rehearsal = (
            RelaxedPlanner(self.table),
            Rehearsal(adventure, self.table),
        )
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
            last = next(
                n for n, it in enumerate(route) if it.changes_story or it.step.edge.move.draws
            )
            return NextStep(route[: last + 1], self.table.is_gamble(route[last].step))
        is_proved = yield from self._is_dead(now)
        return NoWay(is_proved, (yield from self._last_with_a_win(earlier)))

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
        self._rehearsal.restore(now)
        starts = yield from self._rehearsal.locator.candidates()
        for leeway in self._leeways:
            planner = Planner(self.table, self._relaxed, leeway)
            for start in (each for each in starts if not self.table.is_dead(each)):
                plan = yield from planner.plan(start, recent)
                if plan and (route := (yield from self._rehearsal.play(now, plan, []))):
                    return route
        return None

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
                if (yield from self._new_route(earlier[index], ())):
                    return index
                if (failures := failures + 1) >= _MAX_EARLIER:
                    break
        return None
