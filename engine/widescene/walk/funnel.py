"""A good route, found fast, for ground with too many islands to weigh every way round them.

A* picks a chain of doors, and enters no hall twice. The route is then pulled taut through them, so
it is the shortest of those that pass each island on the same side. All lengths are in cells.
"""

from heapq import heappop, heappush
from itertools import pairwise
from math import hypot, inf

from ..space import Point
from .corridors import DOWN, UP, CorridorPoint, Corridors
from .rectangles import NONE

_HASTE = 1.03  # how much more the way still to go counts than the way already come

Crossing = tuple[int, int]
"""A door, and UP or DOWN through it."""


def rough_bends(halls: Corridors, stops: list[CorridorPoint]) -> list[Point]:
    """Where a route bends that goes from the first stop to the last, by way of the others.

    They must all be in one region. Pulling it taut may draw it away from those between.
    """
    (at, start_room), ((goal_x, goal_y), goal_room) = stops[0], stops[-1]
    crossings: list[Crossing] = []
    for one, other in pairwise(stops):
        for door, direction in _choose_doors(halls, one, other):
            if crossings and crossings[-1][0] == door:  # straight back out again
                crossings.pop()
            else:
                crossings.append((door, direction))
    hall = halls.of_room[start_room]
    toward_goal = DOWN if goal_y > at[1] else UP
    direction = crossings[0][1] if crossings else toward_goal
    gate, last_door = halls.gate_after(start_room, direction), NONE
    bends: list[Point] = []
    openings: list[int] = []  # since the route last turned back
    for door, onward in crossings:
        if onward == direction:
            openings += range(gate, halls.going[direction].gate_stop[hall], direction)
            openings.append(door)
        else:  # it turns back, along the ledge between two doors
            y = halls.ys[door]
            leave, reach = halls.rights[last_door], halls.lefts[door]
            if door < last_door:
                leave, reach = halls.lefts[last_door], halls.rights[door]
            bends += [*_taut(halls, at, openings[:-1], (leave, y)), (leave, y), (reach, y)]
            at, openings = (reach, y), []
        hall, direction, last_door = halls.going[onward].beyond[door], onward, door
        gate = halls.going[direction].first_gate[hall]
    openings += range(gate, halls.gate_after(goal_room, direction), direction)
    return bends + _taut(halls, at, openings, (goal_x, goal_y))


def _choose_doors(halls: Corridors, start: CorridorPoint, goal: CorridorPoint) -> list[Crossing]:
    (x, y), (goal_x, goal_y) = start[0], goal[0]
    first_hall, goal_hall = halls.of_room[start[1]], halls.of_room[goal[1]]
    lefts, rights, ways = halls.lefts, halls.rights, list(halls.going.items())
    came_by = {first_hall: (NONE, DOWN)}  # for each hall that has been entered
    frontier: list[tuple[float, int, float, float, float, Crossing]] = []
    hall, walked = first_hall, 0.0
    while hall != goal_hall:
        for direction, ahead in ways:
            for door in range(ahead.first_door[hall], ahead.door_stop[hall]):
                if (into := ahead.beyond[door]) not in came_by:
                    left, right, line = lefts[door], rights[door], ahead.end[hall]
                    rise, rest = abs(line - y), abs(goal_y - line)
                    cross = x + (goal_x - x) * rise / (rise + rest)
                    cross = left if cross < left else right if cross > right else cross
                    so_far = walked + hypot(cross - x, rise)
                    guess = so_far + _HASTE * hypot(goal_x - cross, rest)
                    heappush(frontier, (guess, into, cross, line, so_far, (door, direction)))
        while hall in came_by:
            _, hall, x, y, walked, crossing = heappop(frontier)
        came_by[hall] = crossing

    crossings = []
    while hall != first_hall:
        door, direction = came_by[hall]
        crossings.append((door, direction))
        hall = halls.going[-direction].beyond[door]
    return crossings[::-1]


def _taut(halls: Corridors, start: Point, openings: list[int], end: Point) -> list[Point]:
    """The bends of a string through openings that lead only up, or only down."""
    if not openings:
        return []
    gaps = [(halls.lefts[each], halls.rights[each], halls.ys[each]) for each in openings]
    gaps.append((end[0], end[0], end[1]))
    bends: list[Point] = []
    (x, y), low, high = start, -inf, inf  # the slopes that pass every gap since the last bend
    index = left = right = 0  # the gap to try next, and those that set the two slopes
    while index < len(gaps):
        gap_left, gap_right, line = gaps[index]
        rise = abs(line - y)
        gap_low, gap_high = (gap_left - x) / rise, (gap_right - x) / rise
        if gap_low > high or gap_high < low:
            index, side = (right, 1) if gap_low > high else (left, 0)
            x, y, low, high = gaps[index][side], gaps[index][2], -inf, inf
            bends.append((x, y))
        else:
            if gap_low >= low:
                low, left = gap_low, index
            if gap_high <= high:
                high, right = gap_high, index
        index += 1
    return bends
