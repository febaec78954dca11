r"""The true shortest route: A* over beams of sight. All lengths are in cells.

A shortest route is a taut string, straight but for where it wraps round a corner. A *beam* is a fan
of lines from the last such bend, going up or down. A line's *slope* is how far it moves in x for
each cell that it rises or falls. One step of the search follows one beam through one hall:

           bend
    ######/    \\\          Each gate may narrow the beam, and what is left of it goes on through
    #####C      \\\         the doors. C is the last corner to have narrowed it on the left, so a
    ### /        \\\        new beam from C lights the shadow on that side. The corners before C
       /          \\\       shade only pockets of the wall, and are never visited.
    ==door==###==door==

A route turns from down to up, or back, only by going along the level side of a block: a *ledge*.
"""

from heapq import heappop, heappush
from math import hypot, inf

from ..space import Point
from .halls import DOWN, LEFT, NONE, RIGHT, UP, Halls, Spot

_SLACK = 1e-9  # widens a beam, so that rounding cannot hide a corner that lies dead ahead

# These are plain tuples because named ones take ten times as long to make.
Bend = tuple[float, float, float, "Bend | None"]
"""x, y, the length of the route so far, and the bend before."""
Beam = tuple[Bend, int, int, int, float, float, int, int]
"""Its source, its hall, UP or DOWN, its next gate, its lowest and highest slope, and the openings
whose ends set those two slopes (NONE if the shadow there has been seen to)."""
Ledge = tuple[Bend, int, int, int]
"""The bend at its far end, the door there, LEFT or RIGHT along it, UP or DOWN through the door."""


class Search:
    """For a start and a goal in one region, and not level with each other in one room."""

    def __init__(self, halls: Halls, start: Spot, goal: Spot) -> None:
        self._halls = halls
        (self._goal_x, self._goal_y), self._goal_room = goal
        self._goal_hall = halls.of_room[self._goal_room]
        self._shortest: dict[Point, float] = {}  # the least length so far to each corner
        self._queued = 0  # breaks ties, so that equal routes come out the same on every run
        (x, y), room = start
        source, hall = (x, y, 0.0, None), halls.of_room[room]
        self._frontier: list[tuple[float, int, Beam | Ledge]] = [
            (0.0, -2, (source, hall, UP, halls.gate_after(room, UP), -inf, inf, NONE, NONE)),
            (0.0, -1, (source, hall, DOWN, halls.gate_after(room, DOWN), -inf, inf, NONE, NONE)),
        ]

    def bends(self, steps: float = inf) -> list[Point] | None:
        """Where the route bends, or None if that many steps do not find it."""
        while (steps := steps - 1) >= 0:
            task = heappop(self._frontier)[2]
            x, y, walked, before = task[0]
            if walked > self._shortest.get((x, y), inf):
                continue
            # A beam that holds the goal was queued at its true length, so the first is the best.
            if self._follow(self._leave_ledge(task) if len(task) == 4 else task):
                bends = []
                while before:
                    bends.append((x, y))
                    x, y, _, before = before
                return bends[::-1]
        return None

    def _follow(self, beam: Beam) -> bool:
        """Take a beam through its hall, and queue what comes of it. True if it lights the goal."""
        (x, y, _, _), hall, direction, first_gate, low, high, left, right = beam
        halls = self._halls
        lefts, rights, ys = halls.lefts, halls.rights, halls.ys
        _, gate_stop, ends, first_door, door_stop, _ = halls.going[direction]
        arriving = hall == self._goal_hall and (self._goal_y - y) * direction > 0
        if arriving:
            stop, end = halls.gate_after(self._goal_room, direction), self._goal_y
            leftmost = rightmost = self._goal_x
        elif first_door[hall] < door_stop[hall]:
            stop, end = gate_stop[hall], ends[hall]
            leftmost, rightmost = lefts[first_door[hall]], rights[door_stop[hall] - 1]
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
        halls = self._halls
        first_gate, _, ends, first_door, door_stop, beyond = halls.going[direction]
        x, line = source[0], ends[hall]
        rise = abs(line - source[1])
        for door in range(first_door[hall], door_stop[hall]):
            if (door_high := (halls.rights[door] - x) / rise) < low:
                continue
            if (door_low := (halls.lefts[door] - x) / rise) > high:
                break
            into, left, right = beyond[door], door, door
            if door_low < low:
                door_low, left = low, NONE
            elif beyond[door - 1] == into:
                self._take_ledge(_onward(source, halls.lefts[door], line), door, LEFT)
            if door_high > high:
                door_high, right = high, NONE
            elif beyond[door + 1] == into:
                self._take_ledge(_onward(source, halls.rights[door], line), door, RIGHT)
            if into == self._goal_hall or first_door[into] < door_stop[into]:
                beam = source, into, direction, first_gate[into], door_low, door_high, left, right
                end = self._goal_y if into == self._goal_hall else ends[into]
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
        if walked < self._shortest.get((x, y), inf):
            self._shortest[x, y] = walked
            ahead = across / rise
            ahead -= side * _SLACK * (1 + abs(ahead))
            low, high = (-inf, ahead) if side == LEFT else (ahead, inf)
            if opening < halls.gate_count:  # else it is the door by which the beam came in
                gate = opening + direction
            turned = (x, y, walked, source), hall, direction, gate, low, high, NONE, NONE
            self._queue(turned, x0, x1, line, end)

    def _queue(self, beam: Beam, x0: float, x1: float, line: float, end: float) -> None:
        """Queue a beam that must cross y = `line` between x0 and x1, and go on to y = `end`."""
        x, y, walked, _ = beam[0]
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
        x, y = (halls.rights if side == LEFT else halls.lefts)[next_door], source[1]
        walked = source[2] + abs(x - source[0])
        if walked < self._shortest.get((x, y), inf):
            self._shortest[x, y] = walked
            at_best = walked + hypot(self._goal_x - x, self._goal_y - y)
            ledge = (x, y, walked, source), next_door, side, direction
            self._queued += 1
            heappush(self._frontier, (at_best, self._queued, ledge))

    def _leave_ledge(self, ledge: Ledge) -> Beam:
        """Queue the next ledge along, and give the beam through the door at the end of this one."""
        bend, door, side, direction = ledge
        self._take_ledge(bend, door, side)
        passage = self._halls.going[direction]
        hall = passage.beyond[door]
        return bend, hall, direction, passage.first_gate[hall], -inf, inf, NONE, NONE


def _onward(source: Bend, x: float, y: float) -> Bend:
    return x, y, source[2] + hypot(x - source[0], y - source[1]), source
