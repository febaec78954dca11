"""`Planner`: finds a way to a win in a `MoveTable`, which keeps out of the dead ends."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from heapq import heappop, heappush
from itertools import count
from operator import attrgetter

from ..world.commands import TimerExpired
from .chains import in_chains, perhaps_idle
from .relaxed_plan import RelaxedPlanner
from .table import Leeway, MoveTable, PlanStep, Work

_SMALL = 30_000  # states; in a game of no more, a breadth-first search finds the shortest way
_MAX_TRIALS = 60  # of leaving out a step
_MAX_SKIPPED = 6  # later steps that may go with it
_MAX_ESTIMATES = 400  # relaxed plans in one search

Plan = list[PlanStep]


class Planner:
    def __init__(self, table: MoveTable, relaxed: RelaxedPlanner, leeway: Leeway) -> None:
        self._table, self._relaxed, self._leeway = table, relaxed, leeway

    def plan(self, start: int, recent: Sequence[int]) -> Work[Plan | None]:
        """None if it finds none. `recent` is as for `in_chains`."""
        if self._table.guide.states <= _SMALL:
            plan = yield from self.nearest(start, self._wins, travel_only=False)
        else:
            plan = yield from self._best_first(start)
            plan = plan and (yield from self._without_idle_steps(plan))
        if not plan:
            return None
        # A script may read a fact and not mind its value, as one does that looks for a win.
        for reads in (self._table.essential_reads, attrgetter("read")):
            ordered = yield from in_chains(self._table, plan, recent, reads)
            better = yield from self._follow(start, ordered, may_skip=False)
            if better and all(
                cost(better) <= cost(plan) for cost in (self._changes, _timer_starts)
            ):
                return better
        return plan

    def _wins(self, step: PlanStep) -> bool:
        return self._table.location_of(step.after).is_won

    def _changes(self, plan: Plan) -> int:
        return sum(bool(self._table.flipped(each)) for each in plan)

    def nearest(
        self, start: int, is_wanted: Callable[[PlanStep], object], *, travel_only: bool = True
    ) -> Work[Plan | None]:
        """The shortest way to a wanted step, and through it."""
        table, states = self._table, [start]
        came_by: dict[int, PlanStep | None] = {start: None}
        for state in states:
            for step in table.steps_from(state, self._leeway):
                if is_wanted(step):
                    return _path_through(step, came_by)
                is_travel = not (start ^ step.after) & ~(table.location_mask | table.selection_mask)
                if step.after not in came_by and (is_travel or not travel_only):
                    came_by[step.after] = step
                    states.append(step.after)
            if len(states) > 2 * _SMALL:  # from a state that the proof never met
                break
            yield
        return None

    def _without_idle_steps(self, plan: Plan) -> Work[Plan]:
        """Try leaving out each doubtful step, along with those that then cannot be taken."""
        table = self._table
        for doubtful in perhaps_idle(table, plan)[:_MAX_TRIALS]:  # the last first
            if doubtful in plan:
                index = start = plan.index(doubtful)
                while start and not table.flipped(plan[start - 1]):
                    start -= 1
                rest = [each for each in plan[index + 1 :] if table.flipped(each)]
                if shorter := (yield from self._follow(plan[start].state, rest, may_skip=True)):
                    plan = plan[:start] + shorter
        return plan

    def _follow(self, start: int, steps: Plan, *, may_skip: bool) -> Work[Plan | None]:
        """Take these steps in turn by the least travel, and win."""
        plan, skipped = Plan(), 0
        for effect in [*(each.edge.effect for each in steps), None]:

            def is_next(step: PlanStep, effect: Hashable = effect) -> bool:
                return self._wins(step) or step.edge.effect == effect

            if not (way := (yield from self.nearest(start, is_next))):
                if may_skip and (skipped := skipped + 1) <= _MAX_SKIPPED:
                    continue
                break
            plan, start = plan + way, way[-1].after
            if self._wins(plan[-1]):
                return plan
        return None

    def _best_first(self, start: int) -> Work[Plan | None]:
        """From each state it first tries to carry out the relaxed plan, which mostly wins."""
        came_by: dict[int, PlanStep | None] = {start: None}
        order, estimates = count(), 0
        heap = [(0, next(order), start)]

        def reach(step: PlanStep, estimate: int) -> None:
            if step.after not in came_by:
                came_by[step.after] = step
                heappush(heap, (estimate, next(order), step.after))

        while heap and (estimates := estimates + 1) <= _MAX_ESTIMATES:
            state = heappop(heap)[2]
            if not (edges := (yield from self._relaxed.plan(state, self._leeway))):
                continue
            wanted = Counter(each.effect for each in edges if each.changes)
            estimate, at = wanted.total(), state

            def is_wanted(step: PlanStep, wanted: Counter[Hashable] = wanted) -> bool:
                return self._wins(step) or bool(
                    wanted[step.edge.effect] and self._table.flipped(step)
                )

            while way := (yield from self.nearest(at, is_wanted)):
                if self._wins(way[-1]):
                    return _path_through(way[0], came_by) + way[1:]
                for step in way[:-1]:
                    reach(step, estimate + 1)
                wanted[way[-1].edge.effect] -= 1
                reach(way[-1], wanted.total())
                at = way[-1].after
            for step in self._table.steps_from(state, self._leeway):
                reach(step, estimate + 1)
        return None


def _timer_starts(plan: Plan) -> int:
    """Of the player's own moves. A step that is taken too early has to be taken again."""
    moves = (each.edge.move for each in plan)
    return sum(len(it.timing.started) for it in moves if not isinstance(it.command, TimerExpired))


def _path_through(step: PlanStep, came_by: dict[int, PlanStep | None]) -> Plan:
    path = [step]
    while earlier := came_by[path[-1].state]:
        path.append(earlier)
    return path[::-1]
