"""A good route, found fast, for ground with too many islands to weigh every way round them.

A* picks a chain of doors, and passes no door twice. The route is then pulled taut through them, so
it is the shortest of those that pass each island on the same side. All lengths are in cells.
"""

from heapq import heappop, heappush
from math import hypot, inf

from ..space import Point
from .halls import DOWN, NONE, UP, Halls, Spot

_HASTE = 1.2  # how much more the way still to go counts than the way already come

Crossing = tuple[int, int]
"""A door, and UP or DOWN through it."""
Gap = tuple[float, float, float]
"""A level line that a route must cross: its left end, its right end, and its y."""


def rough_bends(halls: Halls, start: Spot, goal: Spot) -> list[Point]:
    """Where the route bends, for a start and a goal in one region."""
    (at, start_room), ((goal_x, goal_y), goal_room) = start, goal
    crossings = _choose_doors(halls, start, goal)
    hall = halls.of_room[start_room]
    direction = crossings[0][1] if crossings else DOWN if goal_y > at[1] else UP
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


def _choose_doors(halls: Halls, start: Spot, goal: Spot) -> list[Crossing]:
    (x, y), (goal_x, goal_y) = start[0], goal[0]
    hall, goal_hall = halls.of_room[start[1]], halls.of_room[goal[1]]
    lefts, rights = halls.lefts, halls.rights
    ways = [(direction, *passage[2:5]) for direction, passage in halls.going.items()]
    came_by: dict[int, Crossing] = {}  # for each door passed, the crossing before it
    frontier: list[tuple[float, int, int, float, float, Crossing]] = []
    walked, crossing = 0.0, (NONE, DOWN)
    while hall != goal_hall:
        for direction, ends, first_door, door_stop in ways:
            rise, rest = abs(ends[hall] - y), abs(goal_y - ends[hall])
            aim = x + (goal_x - x) * rise / (rise + rest)
            for door in range(first_door[hall], door_stop[hall]):
                if door not in came_by:
                    left, right = lefts[door], rights[door]
                    cross = left if aim < left else right if aim > right else aim
                    so_far = walked + hypot(cross - x, rise)
                    guess = so_far + _HASTE * hypot(goal_x - cross, rest)
                    heappush(frontier, (guess, door, direction, cross, so_far, crossing))
        while True:
            _, door, direction, x, walked, before = heappop(frontier)
            if door not in came_by:
                break
        came_by[door], crossing = before, (door, direction)
        hall, y = halls.going[direction].beyond[door], halls.ys[door]

    crossings = []
    while crossing[0] != NONE:
        crossings.append(crossing)
        crossing = came_by[crossing[0]]
    return crossings[::-1]


def _taut(halls: Halls, start: Point, openings: list[int], end: Point) -> list[Point]:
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
