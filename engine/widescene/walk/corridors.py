"""Rooms stacked into *halls*, in which a route has no choice to make. All lengths are in cells.

Two rooms are in one hall if the opening between them is the only way down from the one and the only
way up from the other. Such an opening is a *gate*, and an opening between halls is a *door*.

      +--------------------+
      |       hall 0       |
    +-+ - - - gate - - - - +-+
    |         hall 0         |
    +==door==+------+==door==+
    | hall 1 |######| hall 2 |

A ragged shore makes a room of every row, but adds no halls: only islands and bays do.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..space import Point
from .rectangles import NONE, Indices, RectMesh, fast_sequence, group_chains

UP, DOWN = -1, 1
LEFT, RIGHT = -1, 1

CorridorPoint = tuple[Point, int]
"""A point that is on no room's top or bottom edge, and its room."""


@dataclass(frozen=True, slots=True)
class DirectionTable:
    """What lies ahead of one who goes through the halls in one direction."""

    first_portal: Sequence[int]  # by hall: its gates are range(first_gate, gate_stop, direction)
    portal_stop: Sequence[int]
    end: Sequence[float]  # by hall: the y of its far end
    first_junction: Sequence[int]  # by hall: the doors in that end are range(first_door, door_stop)
    junction_stop: Sequence[int]
    leads_to: Sequence[int]  # by opening: the hall that a door leads into, and NONE for a gate


class Corridors:
    """Openings are numbered gates first, down each hall in turn, then doors in reading order.

    So a hall's gates have consecutive numbers, and so have the doors along one line.
    """

    def __init__(self, mesh: RectMesh) -> None:
        above, below = mesh.above, mesh.below
        is_inner = (np.bincount(above)[above] == 1) & (np.bincount(below)[below] == 1)
        top_rects, corridor_of = group_chains(len(mesh), above[is_inner], below[is_inner])
        above, below = above[~is_inner], below[~is_inner]

        # Every room has a number for the gate over it. A hall's top room leaves its own unused.
        by_corridor = np.argsort(corridor_of, kind="stable")
        portal_above = np.empty_like(by_corridor)
        portal_above[by_corridor] = np.arange(len(mesh))
        self.inner_count, self._corridor_count = len(mesh), len(top_rects)
        self.of_rect: Sequence[int] = fast_sequence(corridor_of)
        self.portal_above: Sequence[int] = fast_sequence(portal_above)

        uppers = np.concatenate([by_corridor[:1], by_corridor[:-1], above])
        lowers = np.concatenate([by_corridor, below])
        lefts, tops, rights, bottoms = mesh.edges
        self.lefts: Sequence[float] = fast_sequence(np.maximum(lefts[uppers], lefts[lowers]))
        self.rights: Sequence[float] = fast_sequence(np.minimum(rights[uppers], rights[lowers]))
        self.ys: Sequence[float] = fast_sequence(tops[lowers])

        first = portal_above[top_rects]
        last = first + np.bincount(corridor_of) - 1
        corridor_above, corridor_below = corridor_of[above], corridor_of[below]
        down = (
            first + 1,
            last + 1,
            bottoms[by_corridor[last]],
            *self._junction_tables(corridor_above, corridor_below),
        )
        up = last, first, tops[top_rects], *self._junction_tables(corridor_below, corridor_above)
        self.tables = {
            DOWN: DirectionTable(*map(fast_sequence, down)),
            UP: DirectionTable(*map(fast_sequence, up)),
        }

        # It takes one door to join each further hall to a region. Any more closes a loop.
        regions = np.count_nonzero(mesh.regions == np.arange(len(mesh)))
        self.islands = len(corridor_above) - (self._corridor_count - int(regions))

    def portal_after(self, rect: int, direction: int) -> int:
        """Where a range of gates starts as it leaves a room, or stops as it arrives in one."""
        return self.portal_above[rect] + (direction == DOWN)

    def line_of_sight(self, start: CorridorPoint, goal: CorridorPoint) -> bool:
        """Whether a straight line joins two spots."""
        ((x, y), rect), ((goal_x, goal_y), goal_rect) = start, goal
        if rect == goal_rect or y == goal_y:
            return rect == goal_rect
        direction, slope = DOWN if goal_y > y else UP, (goal_x - x) / (goal_y - y)
        lefts, rights, ys, table = self.lefts, self.rights, self.ys, self.tables[direction]
        corridor, first_portal = self.of_rect[rect], self.portal_after(rect, direction)
        while True:
            arriving = corridor == self.of_rect[goal_rect]
            stop = (
                self.portal_after(goal_rect, direction) if arriving else table.portal_stop[corridor]
            )
            for portal in range(first_portal, stop, direction):
                if not lefts[portal] <= x + slope * (ys[portal] - y) <= rights[portal]:
                    return False
            if arriving:
                return True
            cross_x = x + slope * (table.end[corridor] - y)
            for junction in range(table.first_junction[corridor], table.junction_stop[corridor]):
                if lefts[junction] <= cross_x <= rights[junction]:
                    break
            else:
                return False
            corridor = table.leads_to[junction]
            first_portal = table.first_portal[corridor]

    def _junction_tables(
        self, from_corridor: Indices, to_corridor: Indices
    ) -> tuple[Indices, Indices, Indices]:
        """A passage's `first_door`, `door_stop` and `beyond`."""
        stop = np.zeros(self._corridor_count, np.intp)
        np.maximum.at(stop, from_corridor, self.inner_count + 1 + np.arange(len(from_corridor)))
        leads_to = np.full(
            self.inner_count + len(to_corridor) + 1, NONE
        )  # the last door needs a neighbour
        leads_to[self.inner_count : -1] = to_corridor
        return stop - np.bincount(from_corridor, minlength=self._corridor_count), stop, leads_to
