r"""The true shortest route: A* over beams of sight. All lengths are in cells.

A shortest route is a taut string, straight but for where it wraps round a corner. A *beam* is a fan
of lines from the last such bend, going up or down. A line's *slope* is how far it moves in x for
each cell that it rises or falls. One step of the search follows one beam through one hall:

          bend
         /    \          Each gate may narrow the beam, and what is left of it goes on through the
    ####C      \         doors. C is the last corner to have narrowed it on the left, so a new
    ###/        \        beam from C lights the shadow on that side. The corners before C shade
      /          \       only pockets of the wall, and are never visited.
    ==door==##==door==

A route turns from down to up, or back, only by going along the level side of a block: a *ledge*.
"""

from heapq import heappop, heappush
from math import hypot, inf

from ..space import Point
from .corridors import DOWN, LEFT, RIGHT, UP, CorridorPoint, Corridors
from .rectangles import NONE

_EPSILON = 1e-9  # widens a beam, so that rounding cannot hide a corner that lies dead ahead
_START = 0  # in place of a corner's number; no opening in use has this one

# These are plain tuples because named ones take ten times as long to make.
Bend = tuple[float, float, float, int, "Bend | None"]
"""x, y, the length of the route so far, its corner, and the bend before.

A corner is an end of an opening, and its number is the opening's times LEFT or RIGHT."""
IntervalNode = tuple[Bend, int, int, int, float, float, int, int]
"""Its source, its hall, UP or DOWN, its next gate, its lowest and highest slope, and the openings
whose ends set those two slopes (NONE if the shadow there has been seen to)."""
FlatNode = tuple[Bend, int, int, int]
"""The bend at its far end, the door there, LEFT or RIGHT along it, UP or DOWN through the door."""


class AnyAngleSearch:
    """For a start and a goal in one region, but in different rooms."""

    def __init__(self, corridors: Corridors, start: CorridorPoint, goal: CorridorPoint) -> None:
        self._corridors = corridors
        (self._goal_x, self._goal_y), self._goal_rect = goal
        self._goal_corridor = corridors.of_rect[self._goal_rect]
        self._best_cost = {_START: 0.0}  # the least length so far to each corner
        self._push_count = 0  # breaks ties, so that equal routes come out the same on every run
        (x, y), rect = start
        root, corridor = (x, y, 0.0, _START, None), corridors.of_rect[rect]
        self._open_list: list[tuple[float, int, IntervalNode | FlatNode]] = [
            (
                0.0,
                -2,
                (root, corridor, UP, corridors.portal_after(rect, UP), -inf, inf, NONE, NONE),
            ),
            (
                0.0,
                -1,
                (root, corridor, DOWN, corridors.portal_after(rect, DOWN), -inf, inf, NONE, NONE),
            ),
        ]

    def bends(self, max_steps: float = inf) -> list[Point] | None:
        """Where the route bends, or None if that many steps do not find it."""
        open_list, best_cost, steps = self._open_list, self._best_cost, 0
        while (steps := steps + 1) <= max_steps:
            node = heappop(open_list)[2]
            x, y, cost, corner, parent = node[0]
            if cost > best_cost[corner]:
                continue
            # A beam that holds the goal was queued at its true length, so the first is the best.
            if self._expand(self._expand_flat(node) if len(node) == 4 else node):
                bends = []
                while parent:
                    bends.append((x, y))
                    x, y, _, _, parent = parent
                return bends[::-1]
        return None

    def _expand(self, node: IntervalNode) -> bool:
        """Take a beam through its hall, and queue what comes of it. True if it lights the goal."""
        (x, y, _, _, _), corridor, direction, first_portal, low, high, left, right = node
        corridors = self._corridors
        lefts, rights, ys, table = (
            corridors.lefts,
            corridors.rights,
            corridors.ys,
            corridors.tables[direction],
        )
        first_junction, last_junction = (
            table.first_junction[corridor],
            table.junction_stop[corridor] - 1,
        )
        arriving = corridor == self._goal_corridor and (self._goal_y - y) * direction > 0
        if arriving:
            stop, end_y = corridors.portal_after(self._goal_rect, direction), self._goal_y
            leftmost = rightmost = self._goal_x
        elif first_junction <= last_junction:
            stop, end_y = table.portal_stop[corridor], table.end[corridor]
            leftmost, rightmost = lefts[first_junction], rights[last_junction]
        else:
            return False

        for portal in range(first_portal, stop, direction):
            rise = abs(ys[portal] - y)
            if (slope := (lefts[portal] - x) / rise) >= low:
                if slope > high:  # the whole gate is in the shadow on the right
                    self._push_turn(
                        node, right, RIGHT, lefts[portal], rights[portal], ys[portal], end_y
                    )
                    return False
                low, left = slope, portal
            if (slope := (rights[portal] - x) / rise) <= high:
                if slope < low:
                    self._push_turn(
                        node, left, LEFT, lefts[portal], rights[portal], ys[portal], end_y
                    )
                    return False
                high, right = slope, portal

        rise = abs(end_y - y)
        if left != NONE and (leftmost - x) / rise < low:
            self._push_turn(
                node, left, LEFT, leftmost, min(rightmost, x + low * rise), end_y, end_y
            )
        if right != NONE and (rightmost - x) / rise > high:
            self._push_turn(
                node, right, RIGHT, max(leftmost, x + high * rise), rightmost, end_y, end_y
            )
        if arriving:
            return low <= (self._goal_x - x) / rise <= high
        self._push_junctions(node[0], corridor, direction, low, high)
        return False

    def _push_junctions(
        self, root: Bend, corridor: int, direction: int, low: float, high: float
    ) -> None:
        """Queue the part of a beam that falls on each door at the end of a hall."""
        corridors, table = self._corridors, self._corridors.tables[direction]
        x, cross_y, leads_to = root[0], table.end[corridor], table.leads_to
        rise = abs(cross_y - root[1])
        for junction in range(table.first_junction[corridor], table.junction_stop[corridor]):
            if (junction_high := (corridors.rights[junction] - x) / rise) < low:
                continue
            if (junction_low := (corridors.lefts[junction] - x) / rise) > high:
                break
            next_corridor, left, right = leads_to[junction], junction, junction
            if junction_low < low:
                junction_low, left = low, NONE
            elif leads_to[junction - 1] == next_corridor:
                self._push_flat(self._bend(root, junction, LEFT), junction, LEFT)
            if junction_high > high:
                junction_high, right = high, NONE
            elif leads_to[junction + 1] == next_corridor:
                self._push_flat(self._bend(root, junction, RIGHT), junction, RIGHT)
            if next_corridor == self._goal_corridor:
                end_y = self._goal_y
            elif table.first_junction[next_corridor] < table.junction_stop[next_corridor]:
                end_y = table.end[next_corridor]
            else:
                continue
            node = (
                root,
                next_corridor,
                direction,
                table.first_portal[next_corridor],
                junction_low,
                junction_high,
                left,
                right,
            )
            self._push(node, x + junction_low * rise, x + junction_high * rise, cross_y, end_y)

    def _push_turn(
        self,
        node: IntervalNode,
        corner_portal: int,
        side: int,
        x0: float,
        x1: float,
        cross_y: float,
        end_y: float,
    ) -> None:
        """Queue a beam into the shadow of one end of an opening. The rest is as for `_queue`."""
        if corner_portal == NONE:
            return
        corridors = self._corridors
        root, corridor, direction, portal, _, _, _, _ = node
        x, y = (
            (corridors.lefts if side == LEFT else corridors.rights)[corner_portal],
            corridors.ys[corner_portal],
        )
        dx, rise = x - root[0], abs(y - root[1])
        cost = root[2] + hypot(dx, rise)
        if cost < self._best_cost.get(corner := corner_portal * side, inf):
            self._best_cost[corner] = cost
            edge = dx / rise
            edge -= side * _EPSILON * (1 + abs(edge))
            low, high = (-inf, edge) if side == LEFT else (edge, inf)
            if (
                corner_portal < corridors.inner_count
            ):  # else it is the door by which the beam came in
                portal = corner_portal + direction
            turned = (x, y, cost, corner, root), corridor, direction, portal, low, high, NONE, NONE
            self._push(turned, x0, x1, cross_y, end_y)

    def _push(self, node: IntervalNode, x0: float, x1: float, cross_y: float, end_y: float) -> None:
        """Queue a beam that must cross y = `line` between x0 and x1, and go on to y = `end`."""
        x, y, cost, _, _ = node[0]
        # Unfolded about `end`, the best that it could do is as straight as the crossing allows.
        rise, remaining_rise = abs(cross_y - y), abs(end_y - cross_y) + abs(self._goal_y - end_y)
        cross_x = x + (self._goal_x - x) * rise / (rise + remaining_rise)
        cross_x = x0 if cross_x < x0 else x1 if cross_x > x1 else cross_x
        estimate = cost + hypot(cross_x - x, rise) + hypot(self._goal_x - cross_x, remaining_rise)
        self._push_count += 1
        heappush(self._open_list, (estimate, self._push_count, node))

    def _push_flat(self, root: Bend, junction: int, side: int) -> None:
        """Queue the level way from a door to the next on one side, if they share a hall."""
        corridors, next_junction = self._corridors, junction + side
        over, under = corridors.tables[UP].leads_to, corridors.tables[DOWN].leads_to
        if over[next_junction] == over[junction]:
            direction = DOWN
        elif under[next_junction] == under[junction]:
            direction = UP
        else:
            return
        x, y, cost, corner, _ = bend = self._bend(root, next_junction, -side)
        if cost < self._best_cost.get(corner, inf):
            self._best_cost[corner] = cost
            estimate = cost + hypot(self._goal_x - x, self._goal_y - y)
            self._push_count += 1
            heappush(
                self._open_list,
                (estimate, self._push_count, (bend, next_junction, side, direction)),
            )

    def _expand_flat(self, node: FlatNode) -> IntervalNode:
        """Queue the next ledge along, and give the beam through the door at the end of this one."""
        bend, junction, side, direction = node
        self._push_flat(bend, junction, side)
        table = self._corridors.tables[direction]
        corridor = table.leads_to[junction]
        return bend, corridor, direction, table.first_portal[corridor], -inf, inf, NONE, NONE

    def _bend(self, root: Bend, portal: int, side: int) -> Bend:
        corridors = self._corridors
        x, y = (corridors.lefts if side == LEFT else corridors.rights)[portal], corridors.ys[portal]
        return x, y, root[2] + hypot(x - root[0], y - root[1]), portal * side, root
