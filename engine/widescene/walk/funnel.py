"""An approximate route: A* over the corridors, then string pulling. Lengths are in cells.

It is for ground with so many islands that the exact search would be slow. A* picks a sequence of
junctions, and enters no corridor twice. The funnel algorithm then pulls the route taut through
their portals. The result is the shortest of the routes that pass each island on the same side.
"""

from heapq import heappop, heappush
from itertools import pairwise
from math import hypot, inf

from ..space import Point
from .corridors import DOWN, UP, CorridorPoint, Corridors
from .rectangles import NONE

_HEURISTIC_WEIGHT = 1.03  # weighted A*: above 1, it expands fewer corridors

Crossing = tuple[int, int]
"""A junction, and the direction in which the route crosses it: UP or DOWN."""


def approximate_bends(corridors: Corridors, waypoints: list[CorridorPoint]) -> list[Point]:
    """The bends of a route from the first waypoint to the last, guided by those in between.

    All the waypoints must be connected. Those in between only decide which junctions are crossed,
    so the route need not touch them.
    """
    (at, start_rect), ((goal_x, goal_y), goal_rect) = waypoints[0], waypoints[-1]
    crossings: list[Crossing] = []
    for one, other in pairwise(waypoints):
        for junction, direction in _choose_junctions(corridors, one, other):
            if crossings and crossings[-1][0] == junction:  # a U-turn cancels out
                crossings.pop()
            else:
                crossings.append((junction, direction))
    corridor = corridors.of_rect[start_rect]
    toward_goal = DOWN if goal_y > at[1] else UP
    direction = crossings[0][1] if crossings else toward_goal
    portal, last_junction = corridors.portal_after(start_rect, direction), NONE
    bends: list[Point] = []
    portals: list[int] = []  # those crossed since the route last reversed its direction
    for junction, next_direction in crossings:
        if next_direction == direction:
            portals += range(portal, corridors.tables[direction].portal_stop[corridor], direction)
            portals.append(junction)
        else:  # it reverses, along the edge of the obstacle between two junctions
            y = corridors.ys[junction]
            from_x, to_x = corridors.rights[last_junction], corridors.lefts[junction]
            if junction < last_junction:
                from_x, to_x = corridors.lefts[last_junction], corridors.rights[junction]
            bends += _pull_string(corridors, at, portals[:-1], (from_x, y))
            bends += [(from_x, y), (to_x, y)]
            at, portals = (to_x, y), []
        corridor = corridors.tables[next_direction].leads_to[junction]
        direction = next_direction
        last_junction = junction
        portal = corridors.tables[direction].first_portal[corridor]
    portals += range(portal, corridors.portal_after(goal_rect, direction), direction)
    return bends + _pull_string(corridors, at, portals, (goal_x, goal_y))


def _choose_junctions(
    corridors: Corridors, start: CorridorPoint, goal: CorridorPoint
) -> list[Crossing]:
    """A* over corridors. Each junction is crossed as near as it allows to the line to the goal."""
    (x, y), (goal_x, goal_y) = start[0], goal[0]
    start_corridor, goal_corridor = corridors.of_rect[start[1]], corridors.of_rect[goal[1]]
    lefts, rights, tables = corridors.lefts, corridors.rights, list(corridors.tables.items())
    came_from = {start_corridor: (NONE, DOWN)}  # the crossing by which each corridor was entered
    open_list: list[tuple[float, int, float, float, float, Crossing]] = []
    corridor, cost = start_corridor, 0.0
    while corridor != goal_corridor:
        for direction, table in tables:
            for junction in range(table.first_junction[corridor], table.junction_stop[corridor]):
                if (next_corridor := table.leads_to[junction]) not in came_from:
                    left, right, portal_y = lefts[junction], rights[junction], table.end[corridor]
                    rise, remaining_rise = abs(portal_y - y), abs(goal_y - portal_y)
                    cross_x = x + (goal_x - x) * rise / (rise + remaining_rise)
                    cross_x = left if cross_x < left else right if cross_x > right else cross_x
                    new_cost = cost + hypot(cross_x - x, rise)
                    to_goal = hypot(goal_x - cross_x, remaining_rise)
                    estimate = new_cost + _HEURISTIC_WEIGHT * to_goal
                    heappush(
                        open_list,
                        (
                            estimate,
                            next_corridor,
                            cross_x,
                            portal_y,
                            new_cost,
                            (junction, direction),
                        ),
                    )
        while corridor in came_from:
            _, corridor, x, y, cost, crossing = heappop(open_list)
        came_from[corridor] = crossing

    crossings = []
    while corridor != start_corridor:
        junction, direction = came_from[corridor]
        crossings.append((junction, direction))
        corridor = corridors.tables[-direction].leads_to[junction]
    return crossings[::-1]


def _pull_string(corridors: Corridors, start: Point, portals: list[int], end: Point) -> list[Point]:
    """The funnel algorithm: the bends of the shortest path through a sequence of portals.

    The portals must all lead up, or all lead down.
    """
    if not portals:
        return []
    segments = [
        (corridors.lefts[each], corridors.rights[each], corridors.ys[each]) for each in portals
    ]
    segments.append((end[0], end[0], end[1]))
    bends: list[Point] = []
    (x, y), low, high = start, -inf, inf  # the funnel's apex, and the slopes of its sides
    index = left = right = 0  # the next segment, and those that set the two slopes
    while index < len(segments):
        left_x, right_x, portal_y = segments[index]
        rise = abs(portal_y - y)
        left_slope, right_slope = (left_x - x) / rise, (right_x - x) / rise
        # The segment is wholly outside the funnel: bend at the corner that hides it, and restart.
        if left_slope > high or right_slope < low:
            index, side = (right, 1) if left_slope > high else (left, 0)
            x, y, low, high = segments[index][side], segments[index][2], -inf, inf
            bends.append((x, y))
        else:
            if left_slope >= low:
                low, left = left_slope, index
            if right_slope <= high:
                high, right = right_slope, index
        index += 1
    return bends
