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

_SLACK = 1e-9  # widens a beam, so that rounding cannot hide a corner that lies dead ahead
_START = 0  # in place of a corner's number; no opening in use has this one

# These are plain tuples because named ones take ten times as long to make.
Bend = tuple[float, float, float, int, "Bend | None"]
"""x, y, the length of the route so far, its corner, and the bend before.

A corner is an end of an opening, and its number is the opening's times LEFT or RIGHT."""
Beam = tuple[Bend, int, int, int, float, float, int, int]
"""Its source, its hall, UP or DOWN, its next gate, its lowest and highest slope, and the openings
whose ends set those two slopes (NONE if the shadow there has been seen to)."""
Ledge = tuple[Bend, int, int, int]
"""The bend at its far end, the door there, LEFT or RIGHT along it, UP or DOWN through the door."""


class AnyAngleSearch:
    """For a start and a goal in one region, but in different rooms."""

    def __init__(self, halls: Corridors, start: CorridorPoint, goal: CorridorPoint) -> None:
        self._halls = halls
        (self._goal_x, self._goal_y), self._goal_room = goal
        self._goal_hall = halls.of_room[self._goal_room]
        self._shortest = {_START: 0.0}  # the least length so far to each corner
        self._queued = 0  # breaks ties, so that equal routes come out the same on every run
        (x, y), room = start
        source, hall = (x, y, 0.0, _START, None), halls.of_room[room]
        self._frontier: list[tuple[float, int, Beam | Ledge]] = [
            (0.0, -2, (source, hall, UP, halls.gate_after(room, UP), -inf, inf, NONE, NONE)),
            (0.0, -1, (source, hall, DOWN, halls.gate_after(room, DOWN), -inf, inf, NONE, NONE)),
        ]

    def bends(self, steps: float = inf) -> list[Point] | None:
        """Where the route bends, or None if that many steps do not find it."""
        frontier, shortest, taken = self._frontier, self._shortest, 0
        while (taken := taken + 1) <= steps:
            task = heappop(frontier)[2]
            x, y, walked, corner, before = task[0]
            if walked > shortest[corner]:
                continue
            # A beam that holds the goal was queued at its true length, so the first is the best.
            if self._follow(self._leave_ledge(task) if len(task) == 4 else task):
                bends = []
                while before:
                    bends.append((x, y))
                    x, y, _, _, before = before
                return bends[::-1]
        return None

    def _follow(self, beam: Beam) -> bool:
        """Take a beam through its hall, and queue what comes of it. True if it lights the goal."""
        (x, y, _, _, _), hall, direction, first_gate, low, high, left, right = beam
        halls = self._halls
        lefts, rights, ys, ahead = halls.lefts, halls.rights, halls.ys, halls.going[direction]
        first_door, last_door = ahead.first_door[hall], ahead.door_stop[hall] - 1
        arriving = hall == self._goal_hall and (self._goal_y - y) * direction > 0
        if arriving:
            stop, end = halls.gate_after(self._goal_room, direction), self._goal_y
            leftmost = rightmost = self._goal_x
        elif first_door <= last_door:
            stop, end = ahead.gate_stop[hall], ahead.end[hall]
            leftmost, rightmost = lefts[first_door], rights[last_door]
        else:
            return False

        for gate in range(first_gate, stop, direction):
            rise = abs(ys[gate] - y)
            if (slope := (lefts[gate] - x) / rise) >= low:
                if slope > high:  # the whole gate is in the shadow on the right
                    self._turn(beam, right, RIGHT, lefts[gate], rights[gate], ys[gate], end)
                    return False
                low, left = slope, gate
            if (slope := (rights[gate] - x) / rise) <= high:
                if slope < low:
                    self._turn(beam, left, LEFT, lefts[gate], rights[gate], ys[gate], end)
                    return False
                high, right = slope, gate

        rise = abs(end - y)
        if left != NONE and (leftmost - x) / rise < low:
            self._turn(beam, left, LEFT, leftmost, min(rightmost, x + low * rise), end, end)
        if right != NONE and (rightmost - x) / rise > high:
            self._turn(beam, right, RIGHT, max(leftmost, x + high * rise), rightmost, end, end)
        if arriving:
            return low <= (self._goal_x - x) / rise <= high
        self._pass_doors(beam[0], hall, direction, low, high)
        return False

    def _pass_doors(self, source: Bend, hall: int, direction: int, low: float, high: float) -> None:
        """Queue the part of a beam that falls on each door at the end of a hall."""
        halls, ahead = self._halls, self._halls.going[direction]
        x, line, beyond = source[0], ahead.end[hall], ahead.beyond
        rise = abs(line - source[1])
        for door in range(ahead.first_door[hall], ahead.door_stop[hall]):
            if (door_high := (halls.rights[door] - x) / rise) < low:
                continue
            if (door_low := (halls.lefts[door] - x) / rise) > high:
                break
            into, left, right = beyond[door], door, door
            if door_low < low:
                door_low, left = low, NONE
            elif beyond[door - 1] == into:
                self._take_ledge(self._bend(source, door, LEFT), door, LEFT)
            if door_high > high:
                door_high, right = high, NONE
            elif beyond[door + 1] == into:
                self._take_ledge(self._bend(source, door, RIGHT), door, RIGHT)
            if into == self._goal_hall:
                end = self._goal_y
            elif ahead.first_door[into] < ahead.door_stop[into]:
                end = ahead.end[into]
            else:
                continue
            beam = source, into, direction, ahead.first_gate[into], door_low, door_high, left, right
            self._queue(beam, x + door_low * rise, x + door_high * rise, line, end)

    def _turn(
        self, beam: Beam, opening: int, side: int, x0: float, x1: float, line: float, end: float
    ) -> None:
        """Queue a beam into the shadow of one end of an opening. The rest is as for `_queue`."""
        if opening == NONE:
            return
        halls = self._halls
        source, hall, direction, gate, _, _, _, _ = beam
        x, y = (halls.lefts if side == LEFT else halls.rights)[opening], halls.ys[opening]
        across, rise = x - source[0], abs(y - source[1])
        walked = source[2] + hypot(across, rise)
        if walked < self._shortest.get(corner := opening * side, inf):
            self._shortest[corner] = walked
            edge = across / rise
            edge -= side * _SLACK * (1 + abs(edge))
            low, high = (-inf, edge) if side == LEFT else (edge, inf)
            if opening < halls.gate_count:  # else it is the door by which the beam came in
                gate = opening + direction
            turned = (x, y, walked, corner, source), hall, direction, gate, low, high, NONE, NONE
            self._queue(turned, x0, x1, line, end)

    def _queue(self, beam: Beam, x0: float, x1: float, line: float, end: float) -> None:
        """Queue a beam that must cross y = `line` between x0 and x1, and go on to y = `end`."""
        x, y, walked, _, _ = beam[0]
        # Unfolded about `end`, the best that it could do is as straight as the crossing allows.
        rise, rest = abs(line - y), abs(end - line) + abs(self._goal_y - end)
        cross = x + (self._goal_x - x) * rise / (rise + rest)
        cross = x0 if cross < x0 else x1 if cross > x1 else cross
        at_best = walked + hypot(cross - x, rise) + hypot(self._goal_x - cross, rest)
        self._queued += 1
        heappush(self._frontier, (at_best, self._queued, beam))

    def _take_ledge(self, source: Bend, door: int, side: int) -> None:
        """Queue the level way from a door to the next on one side, if they share a hall."""
        halls, next_door = self._halls, door + side
        over, under = halls.going[UP].beyond, halls.going[DOWN].beyond
        if over[next_door] == over[door]:
            direction = DOWN
        elif under[next_door] == under[door]:
            direction = UP
        else:
            return
        x, y, walked, corner, _ = bend = self._bend(source, next_door, -side)
        if walked < self._shortest.get(corner, inf):
            self._shortest[corner] = walked
            at_best = walked + hypot(self._goal_x - x, self._goal_y - y)
            self._queued += 1
            heappush(self._frontier, (at_best, self._queued, (bend, next_door, side, direction)))

    def _leave_ledge(self, ledge: Ledge) -> Beam:
        """Queue the next ledge along, and give the beam through the door at the end of this one."""
        bend, door, side, direction = ledge
        self._take_ledge(bend, door, side)
        ahead = self._halls.going[direction]
        hall = ahead.beyond[door]
        return bend, hall, direction, ahead.first_gate[hall], -inf, inf, NONE, NONE

    def _bend(self, source: Bend, opening: int, side: int) -> Bend:
        halls = self._halls
        x, y = (halls.lefts if side == LEFT else halls.rights)[opening], halls.ys[opening]
        return x, y, source[2] + hypot(x - source[0], y - source[1]), opening * side, source
