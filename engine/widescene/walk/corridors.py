"""`Corridors`: chains of rectangles that do not branch. Lengths are in cells.

Two rectangles are in the same corridor if the portal between them is the only way down from the
upper one and the only way up from the lower one. That is an *inner portal*. Any other portal joins
two corridors, and is called a *junction*.

        +------------------------+
        |       corridor 0       |
    +---+ - - inner portal - - - +---+
    |           corridor 0           |
    +==junction==+------+==junction==+
    | corridor 1 |######| corridor 2 |

A search has choices to make only at junctions, so this keeps its graph small. A ragged outline
makes a rectangle of every row but adds no corridors. Only obstacles and dead ends do.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..space import Point
from .rectangles import NONE, RectMesh, fast_sequence
from .runs import Indices, group_chains

UP, DOWN = -1, 1
LEFT, RIGHT = -1, 1

CorridorPoint = tuple[Point, int]
"""A point and the rectangle that contains it. It is never on that rectangle's top or bottom edge.
"""


@dataclass(frozen=True, slots=True)
class DirectionTable:
    """Lookup tables for travelling through the corridors in one direction, UP or DOWN."""

    # By corridor: its inner portals are range(first_portal, portal_stop, direction).
    first_portal: Sequence[int]
    portal_stop: Sequence[int]
    end: Sequence[float]  # by corridor: the y of its far end
    # By corridor: the junctions at its far end are range(first_junction, junction_stop).
    first_junction: Sequence[int]
    junction_stop: Sequence[int]
    leads_to: Sequence[int]  # by portal: the corridor beyond a junction; NONE if it is inner


class Corridors:
    """The corridors of a mesh, as flat tables that the search indexes directly.

    Inner portals are numbered first, from the top to the bottom of each corridor in turn. Junctions
    follow from `inner_count` on, in reading order. So a corridor's inner portals have consecutive
    numbers, as do the junctions at one end of it. Portal `i` is the horizontal segment from
    `lefts[i]` to `rights[i]` at `ys[i]`.

    `count` is the number of corridors, and `of_rect` gives each rectangle's. `islands` counts the
    obstacles that can be passed on either side.
    """

    def __init__(self, mesh: RectMesh) -> None:
        above, below = mesh.above, mesh.below
        is_inner = (np.bincount(above)[above] == 1) & (np.bincount(below)[below] == 1)
        top_rects, corridor_of = group_chains(len(mesh), above[is_inner], below[is_inner])
        above, below = above[~is_inner], below[~is_inner]

        # Each rectangle reserves a number for the inner portal above it. A corridor's top rectangle
        # has no such portal, so its number is unused.
        by_corridor = np.argsort(corridor_of, kind="stable")
        portal_above = np.empty_like(by_corridor)
        portal_above[by_corridor] = np.arange(len(mesh))
        self.inner_count, self.count = len(mesh), len(top_rects)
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

        # A region of n corridors needs n - 1 junctions to be connected. Each extra junction closes
        # a loop, which goes round one island.
        regions = np.count_nonzero(mesh.regions == np.arange(len(mesh)))
        self.islands = len(corridor_above) - (self.count - int(regions))

    def portal_after(self, rect: int, direction: int) -> int:
        """The first inner portal past a rectangle in a direction.

        It is the `start` of a range of portals that leaves the rectangle. It is also the `stop` of
        a range that ends in it.
        """
        return self.portal_above[rect] + (direction == DOWN)

    def line_of_sight(self, start: CorridorPoint, goal: CorridorPoint) -> bool:
        """Whether the straight line between two points stays on walkable ground."""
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
        """A `DirectionTable`'s `first_junction`, `junction_stop` and `leads_to`."""
        stop = np.zeros(self.count, np.intp)
        np.maximum.at(stop, from_corridor, self.inner_count + 1 + np.arange(len(from_corridor)))
        # One extra entry, so that `junction + 1` is always a valid index.
        leads_to = np.full(self.inner_count + len(to_corridor) + 1, NONE)
        leads_to[self.inner_count : -1] = to_corridor
        return stop - np.bincount(from_corridor, minlength=self.count), stop, leads_to
