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
from .rectangles import NONE, Numbers, RectMesh, listed, stacks

UP, DOWN = -1, 1
LEFT, RIGHT = -1, 1

CorridorPoint = tuple[Point, int]
"""A point that is on no room's top or bottom edge, and its room."""


@dataclass(frozen=True, slots=True)
class Passage:
    """What lies ahead of one who goes through the halls in one direction."""

    first_gate: Sequence[int]  # by hall: its gates are range(first_gate, gate_stop, direction)
    gate_stop: Sequence[int]
    end: Sequence[float]  # by hall: the y of its far end
    first_door: Sequence[int]  # by hall: the doors in that end are range(first_door, door_stop)
    door_stop: Sequence[int]
    beyond: Sequence[int]  # by opening: the hall that a door leads into, and NONE for a gate


class Corridors:
    """Openings are numbered gates first, down each hall in turn, then doors in reading order.

    So a hall's gates have consecutive numbers, and so have the doors along one line.
    """

    def __init__(self, rooms: RectMesh) -> None:
        above, below = rooms.above, rooms.below
        is_gate = (np.bincount(above)[above] == 1) & (np.bincount(below)[below] == 1)
        top_rooms, hall_of = stacks(len(rooms), above[is_gate], below[is_gate])
        above, below = above[~is_gate], below[~is_gate]

        # Every room has a number for the gate over it. A hall's top room leaves its own unused.
        in_order = np.argsort(hall_of, kind="stable")
        gate_over = np.empty_like(in_order)
        gate_over[in_order] = np.arange(len(rooms))
        self.gate_count, self._count = len(rooms), len(top_rooms)
        self.of_room: Sequence[int] = listed(hall_of)
        self.gate_over: Sequence[int] = listed(gate_over)

        uppers = np.concatenate([in_order[:1], in_order[:-1], above])
        lowers = np.concatenate([in_order, below])
        lefts, tops, rights, bottoms = rooms.edges
        self.lefts: Sequence[float] = listed(np.maximum(lefts[uppers], lefts[lowers]))
        self.rights: Sequence[float] = listed(np.minimum(rights[uppers], rights[lowers]))
        self.ys: Sequence[float] = listed(tops[lowers])

        first = gate_over[top_rooms]
        last = first + np.bincount(hall_of) - 1
        over, under = hall_of[above], hall_of[below]
        down = first + 1, last + 1, bottoms[in_order[last]], *self._doors(over, under)
        up = last, first, tops[top_rooms], *self._doors(under, over)
        self.going = {DOWN: Passage(*map(listed, down)), UP: Passage(*map(listed, up))}

        # It takes one door to join each further hall to a region. Any more closes a loop.
        regions = np.count_nonzero(rooms.regions == np.arange(len(rooms)))
        self.islands = len(over) - (self._count - int(regions))

    def gate_after(self, room: int, direction: int) -> int:
        """Where a range of gates starts as it leaves a room, or stops as it arrives in one."""
        return self.gate_over[room] + (direction == DOWN)

    def in_sight(self, start: CorridorPoint, goal: CorridorPoint) -> bool:
        """Whether a straight line joins two spots."""
        ((x, y), room), ((goal_x, goal_y), goal_room) = start, goal
        if room == goal_room or y == goal_y:
            return room == goal_room
        direction, slope = DOWN if goal_y > y else UP, (goal_x - x) / (goal_y - y)
        lefts, rights, ys, ahead = self.lefts, self.rights, self.ys, self.going[direction]
        hall, first_gate = self.of_room[room], self.gate_after(room, direction)
        while True:
            arriving = hall == self.of_room[goal_room]
            stop = self.gate_after(goal_room, direction) if arriving else ahead.gate_stop[hall]
            for gate in range(first_gate, stop, direction):
                if not lefts[gate] <= x + slope * (ys[gate] - y) <= rights[gate]:
                    return False
            if arriving:
                return True
            cross = x + slope * (ahead.end[hall] - y)
            for door in range(ahead.first_door[hall], ahead.door_stop[hall]):
                if lefts[door] <= cross <= rights[door]:
                    break
            else:
                return False
            hall = ahead.beyond[door]
            first_gate = ahead.first_gate[hall]

    def _doors(self, out_of: Numbers, into: Numbers) -> tuple[Numbers, Numbers, Numbers]:
        """A passage's `first_door`, `door_stop` and `beyond`."""
        stop = np.zeros(self._count, np.intp)
        np.maximum.at(stop, out_of, self.gate_count + 1 + np.arange(len(out_of)))
        beyond = np.full(self.gate_count + len(into) + 1, NONE)  # the last door needs a neighbour
        beyond[self.gate_count : -1] = into
        return stop - np.bincount(out_of, minlength=self._count), stop, beyond
