"""`RelaxedPlanner`: which moves a win would need, if no fact that has held were ever lost.

This is the delete relaxation of classical planning, as in the planner FF. It takes linear time, and
in an adventure it is nearly the real plan.
"""

from collections import defaultdict
from heapq import heappop, heappush

from .table import Leeway, MoveTable, TableEdge, Work

Atom = tuple[int, int]
"""A fact with a value, or `_AT` with a location."""

_AT = -1
_CHANGE_COST = 20  # where travel costs 1, so that a long walk is preferred to a needless puzzle


class RelaxedPlanner:
    def __init__(self, table: MoveTable) -> None:
        self._table = table
        self._edges: list[tuple[int, TableEdge]] = []  # each with its location
        self._readers: dict[Atom, list[int]] = defaultdict(list)
        self._counts: list[int] = []  # of the atoms that each edge needs

    def build(self) -> Work[None]:
        for location, edges in enumerate(self._table.edges):
            for edge in edges:
                for atom in ((_AT, location), *edge.needs):
                    self._readers[atom].append(len(self._edges))
                self._edges.append((location, edge))
                self._counts.append(len(edge.needs) + 1)
                yield

    def plan(self, state: int, leeway: Leeway) -> Work[list[TableEdge] | None]:
        """Its edges, in no order. None if even so there is no win."""
        table, mask = self._table, self._table.location_mask
        costs = dict.fromkeys([(_AT, state & mask), *table.values_in(state)], 0)
        heap, supporters = sorted((0, each) for each in costs), dict[Atom, int]()
        missing, sums = list(self._counts), [0] * len(self._counts)
        while heap:
            cost, atom = heappop(heap)
            if cost > costs[atom]:
                continue
            if atom[0] == _AT and table.guide.locations[atom[1]].is_won:
                return self._supporting(atom, supporters)
            for number in self._readers.get(atom, ()):
                missing[number] -= 1
                sums[number] += cost
                edge = self._edges[number][1]
                if missing[number] or not leeway.allows(edge.move):
                    continue
                total = sums[number] + (_CHANGE_COST if edge.changes else 1)
                for effect in ((_AT, edge.set_bits & mask), *edge.sets):
                    if total < costs.get(effect, total + 1):
                        costs[effect], supporters[effect] = total, number
                        heappush(heap, (total, effect))
            yield
        return None

    def _supporting(self, goal: Atom, supporters: dict[Atom, int]) -> list[TableEdge]:
        found: dict[int, TableEdge] = {}
        pending = [goal]
        while pending:
            if (number := supporters.get(pending.pop())) is not None and number not in found:
                location, found[number] = self._edges[number]
                pending += [(_AT, location), *found[number].needs]
        return list(found.values())
