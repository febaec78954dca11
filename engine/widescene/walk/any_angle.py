r"""`AnyAngleSearch`: the true shortest route, by any-angle A*. Lengths are in cells.

A shortest route is straight except where it bends round the corner of an obstacle. As in the Anya
and Polyanya algorithms, a search node is not one point but a *root*, which is the last bend, and an
*interval* of straight lines that fan out from it, upward or downward. The interval is stored as its
lowest and highest *slope*: the change in x for each cell of vertical travel.

Expanding a node projects its interval through one corridor:

             root
            /    \           1. Each inner portal may narrow the interval.
       ####C      \          2. What is left is split among the junctions at the corridor's
       ###/        \            end, and each part becomes a node with the same root.
         /          \        3. C is the last corner to narrow it on the left, and hides
    =junction=##=junction=      ground from the root. C becomes the root of a new node that
                                covers that ground. The right side is treated alike.

Earlier corners hide only dead-end pockets of the corridor's wall, so they never become roots.

An interval never changes its vertical direction. A route can reverse only by following the
horizontal edge of an obstacle from one junction to the next, and a *flat node* represents that.
"""

from bisect import bisect_left
from heapq import heappop, heappush
from math import hypot, inf

from ..space import Point
from .corridors import DOWN, LEFT, RIGHT, UP, CorridorPoint, Corridors
from .rectangles import NONE

_EPSILON = 1e-9  # widens an interval, so that rounding cannot hide a collinear corner
_PORTALS_PER_STEP = 16  # passing this many inner portals takes about as long as one node
_MAX_SCAN = 8  # among more junctions than this, a binary search is faster than a scan
_START = 0  # the corner id of the start point; portal 0 is never used

# These are plain tuples because named tuples take ten times as long to create.
Bend = tuple[float, float, float, int, "Bend | None"]
"""(x, y, cost, corner id, previous bend), where the cost is the route's length up to here.

A corner is one end of a portal. Its id is the portal's number times LEFT or RIGHT.
"""
IntervalNode = tuple[Bend, int, int, int, float, float, int, int]
"""(root, corridor, direction, next inner portal, low slope, high slope, left, right).

`left` and `right` are the portals whose ends set the two slopes. Each is NONE if another node
already covers the ground hidden on that side.
"""
FlatNode = tuple[Bend, int, int, int]
"""(bend, junction, side, direction).

The route goes LEFT or RIGHT (`side`) along an obstacle's edge to `bend`, at the near end of
`junction`. It then goes UP or DOWN (`direction`) through that junction.
"""


class AnyAngleSearch:
    """One search. The start and the goal must be connected, and in different rectangles.

    A `weight` above 1 makes it weighted A*, which takes fewer steps and finds a route at most that
    many times as long as the shortest.
    """

    def __init__(
        self, corridors: Corridors, start: CorridorPoint, goal: CorridorPoint, weight: float = 1.0
    ) -> None:
        self._corridors, self._weight = corridors, weight
        (self._goal_x, self._goal_y), self._goal_rect = goal
        self._goal_corridor = corridors.of_rect[self._goal_rect]
        self._best_cost = {_START: 0.0}  # the lowest cost found so far to each corner
        # The work so far, in nodes pushed. It also breaks ties in the heap, deterministically.
        self.steps = 0
        (x, y), rect = start
        self._straight = hypot(self._goal_x - x, self._goal_y - y)
        root, corridor = (x, y, 0.0, _START, None), corridors.of_rect[rect]
        up = root, corridor, UP, corridors.portal_after(rect, UP), -inf, inf, NONE, NONE
        down = root, corridor, DOWN, corridors.portal_after(rect, DOWN), -inf, inf, NONE, NONE
        # A heap of (estimated total cost, tie breaker, node).
        self._open_list: list[tuple[float, int, IntervalNode | FlatNode]] = [
            (0.0, -2, up),
            (0.0, -1, down),
        ]

    def bends(self, max_steps: float = inf, steps_per_detour: float = 0) -> list[Point] | None:
        """The points between start and goal where the route bends.

        None if the steps run out, and then a call with a higher limit resumes the search. The limit
        grows by `steps_per_detour` for each cell by which the route is known to exceed a straight
        line.
        """
        open_list, best_cost = self._open_list, self._best_cost
        while self.steps <= max_steps or (
            self.steps <= max_steps + steps_per_detour * (open_list[0][0] - self._straight)
        ):
            node = heappop(open_list)[2]
            x, y, cost, corner, parent = node[0]
            if cost > best_cost[corner]:  # a cheaper way to this root was found since
                continue
            # If a node's interval contains the goal, its estimate was the exact length of the
            # route. So the first such node to leave the heap is optimal.
            if self._expand(self._expand_flat(node) if len(node) == 4 else node):
                bends = []
                while parent:
                    bends.append((x, y))
                    x, y, _, _, parent = parent
                return bends[::-1]
        return None

    def _expand(self, node: IntervalNode) -> bool:
        """Project an interval through its corridor and push its successors.

        Returns True if the goal is visible from the node's root.
        """
        (x, y, _, _, _), corridor, direction, first_portal, low, high, left, right = node
        corridors = self._corridors
        lefts, rights, ys = corridors.lefts, corridors.rights, corridors.ys
        table = corridors.tables[direction]
        first_junction = table.first_junction[corridor]
        last_junction = table.junction_stop[corridor] - 1
        # Find the segment that the interval has to reach: the goal, or the span of the junctions.
        arriving = corridor == self._goal_corridor and (self._goal_y - y) * direction > 0
        if arriving:
            stop, end_y = corridors.portal_after(self._goal_rect, direction), self._goal_y
            leftmost = rightmost = self._goal_x
        elif first_junction <= last_junction:
            stop, end_y = table.portal_stop[corridor], table.end[corridor]
            leftmost, rightmost = lefts[first_junction], rights[last_junction]
        else:
            return False  # a dead end

        # Narrow the interval by each inner portal on the way.
        if first_portal != stop:
            self.steps += abs(stop - first_portal) // _PORTALS_PER_STEP
        for portal in range(first_portal, stop, direction):
            rise = abs(ys[portal] - y)
            if (slope := (lefts[portal] - x) / rise) >= low:
                if slope > high:  # the whole portal is hidden behind the corner on the right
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

        # If part of that segment is hidden behind a corner, bend there.
        rise = abs(end_y - y)
        if left != NONE and (leftmost - x) / rise < low:
            hidden_to = min(rightmost, x + low * rise)
            self._push_turn(node, left, LEFT, leftmost, hidden_to, end_y, end_y)
        if right != NONE and (rightmost - x) / rise > high:
            hidden_from = max(leftmost, x + high * rise)
            self._push_turn(node, right, RIGHT, hidden_from, rightmost, end_y, end_y)
        if arriving:
            return low <= (self._goal_x - x) / rise <= high
        self._push_junctions(node[0], corridor, direction, low, high)
        return False

    def _push_junctions(
        self, root: Bend, corridor: int, direction: int, low: float, high: float
    ) -> None:
        """Push a node for the part of an interval that falls on each junction ahead."""
        corridors, table = self._corridors, self._corridors.tables[direction]
        x, cross_y, leads_to = root[0], table.end[corridor], table.leads_to
        rise = abs(cross_y - root[1])
        first, stop = table.first_junction[corridor], table.junction_stop[corridor]
        if stop - first > _MAX_SCAN:  # begin a cell early, to leave rounding to the test below
            first = bisect_left(corridors.rights, x + low * rise - 1, first, stop)
        for junction in range(first, stop):
            if (part_high := (corridors.rights[junction] - x) / rise) < low:
                continue
            if (part_low := (corridors.lefts[junction] - x) / rise) > high:
                break
            beyond, left, right = leads_to[junction], junction, junction
            # If the root sees an end of this junction, and the neighbouring junction on that side
            # leads into the same corridor, the route can go round the obstacle between them and
            # turn back.
            if part_low < low:
                part_low, left = low, NONE
            elif leads_to[junction - 1] == beyond:
                self._push_flat(self._bend(root, junction, LEFT), junction, LEFT)
            if part_high > high:
                part_high, right = high, NONE
            elif leads_to[junction + 1] == beyond:
                self._push_flat(self._bend(root, junction, RIGHT), junction, RIGHT)
            if beyond == self._goal_corridor:
                end_y = self._goal_y
            elif table.first_junction[beyond] < table.junction_stop[beyond]:
                end_y = table.end[beyond]
            else:
                continue  # a dead end
            portal = table.first_portal[beyond]
            node = root, beyond, direction, portal, part_low, part_high, left, right
            self._push(node, x + part_low * rise, x + part_high * rise, cross_y, end_y)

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
        """Push a node rooted at one end of a portal, covering what that corner hides from `node`.

        `x0`, `x1`, `cross_y` and `end_y` are passed on to `_push`.
        """
        if corner_portal == NONE:
            return
        corridors = self._corridors
        root, corridor, direction, portal, _, _, _, _ = node
        x = (corridors.lefts if side == LEFT else corridors.rights)[corner_portal]
        y = corridors.ys[corner_portal]
        dx, rise = x - root[0], abs(y - root[1])
        cost = root[2] + hypot(dx, rise)
        if cost < self._best_cost.get(corner := corner_portal * side, inf):
            self._best_cost[corner] = cost
            edge = dx / rise
            edge -= side * _EPSILON * (1 + abs(edge))
            low, high = (-inf, edge) if side == LEFT else (edge, inf)
            # Continue after the corner's portal. If that is the junction by which the interval
            # entered this corridor, every inner portal is still ahead.
            if corner_portal < corridors.inner_count:
                portal = corner_portal + direction
            turned = (x, y, cost, corner, root), corridor, direction, portal, low, high, NONE, NONE
            self._push(turned, x0, x1, cross_y, end_y)

    def _push(self, node: IntervalNode, x0: float, x1: float, cross_y: float, end_y: float) -> None:
        """Push a node whose routes cross `cross_y` between x0 and x1, then continue to `end_y`."""
        x, y, cost, _, _ = node[0]
        # The heuristic, which never overestimates. If the goal lies back from `end_y`, mirror it in
        # that line. Then take the shortest path to it through the segment from x0 to x1.
        rise, remaining_rise = abs(cross_y - y), abs(end_y - cross_y) + abs(self._goal_y - end_y)
        cross_x = x + (self._goal_x - x) * rise / (rise + remaining_rise)
        cross_x = x0 if cross_x < x0 else x1 if cross_x > x1 else cross_x
        remaining = hypot(self._goal_x - cross_x, remaining_rise)
        estimate = cost + hypot(cross_x - x, rise) + self._weight * remaining
        self.steps += 1
        heappush(self._open_list, (estimate, self.steps, node))

    def _push_flat(self, root: Bend, junction: int, side: int) -> None:
        """Push a flat node along the obstacle between a junction and its neighbour on one side.

        It does nothing unless the two junctions open onto the same corridor.
        """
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
            estimate = cost + self._weight * hypot(self._goal_x - x, self._goal_y - y)
            self.steps += 1
            node = bend, next_junction, side, direction
            heappush(self._open_list, (estimate, self.steps, node))

    def _expand_flat(self, node: FlatNode) -> IntervalNode:
        """Push the next flat node along the line, and return the interval through this junction."""
        bend, junction, side, direction = node
        self._push_flat(bend, junction, side)
        table = self._corridors.tables[direction]
        corridor = table.leads_to[junction]
        return bend, corridor, direction, table.first_portal[corridor], -inf, inf, NONE, NONE

    def _bend(self, root: Bend, portal: int, side: int) -> Bend:
        """The bend at one end of a portal, reached in a straight line from `root`."""
        corridors = self._corridors
        x, y = (corridors.lefts if side == LEFT else corridors.rights)[portal], corridors.ys[portal]
        return x, y, root[2] + hypot(x - root[0], y - root[1]), portal * side, root
