"""The ground as rectangles, which are far fewer than its cells. All lengths are in cells.

A run of walkable cells in a row, stacked on the equal runs below it, is a *room*. Since a run is as
wide as it can be, rooms meet only along their tops and bottoms, in *doors*. Two rooms that touch at
a single point share no door, which is why no route slips between diagonal blocks.

         +-----------+
         |   room    |
    +----C==door==C--+      C: a corner that juts into the ground.
    |     room    |            A shortest route bends nowhere else.
    +-------------+
"""

from dataclasses import dataclass, field
from math import ceil, floor
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ..space import Box, Point
from .mask import Cells

UP, DOWN = -1, 1
LEFT, RIGHT = -1, 1


@dataclass(eq=False, slots=True)
class Corner:
    """A grid point with exactly one blocked cell beside it."""

    x: int
    y: int
    block_x: int  # LEFT or RIGHT: the side on which the blocked cell lies
    block_y: int  # UP or DOWN
    above: "Room"
    below: "Room"

    def room(self, direction: int) -> "Room":
        return self.below if direction == DOWN else self.above


class Door(NamedTuple):
    """An opening into `room`. An end has no corner where the two rooms' walls are flush."""

    left: int
    right: int
    y: int
    room: "Room"
    left_corner: Corner | None
    right_corner: Corner | None


@dataclass(eq=False, slots=True)
class Room:
    number: int
    left: int
    top: int
    right: int
    bottom: int
    doors_up: list[Door] = field(default_factory=list, repr=False)  # from left to right
    doors_down: list[Door] = field(default_factory=list, repr=False)

    def doors(self, direction: int) -> list[Door]:
        return self.doors_down if direction == DOWN else self.doors_up

    def corners(self, direction: int) -> list[Corner]:
        """The corners on its top or its bottom edge."""
        ends = [(door.left_corner, door.right_corner) for door in self.doors(direction)]
        return [corner for pair in ends for corner in pair if corner]


class Rooms:
    """All the rooms of a grid, and questions about where they lie."""

    def __init__(self, cells: Cells) -> None:
        self.all = _cut_into_rooms(cells)
        edges = [(room.left, room.top, room.right, room.bottom) for room in self.all]
        self.edges = np.array(edges, float).reshape(-1, 4).T  # lefts, tops, rights, bottoms
        self._numbers = np.full(cells.shape, -1, np.int32)  # each cell's room
        for room in self.all:
            self._numbers[room.top : room.bottom, room.left : room.right] = room.number
        self._regions: dict[Room, NDArray[np.intp]] = {}

    def at(self, point: Point) -> list[Room]:
        """The rooms that hold a point: two where it lies on the line between them."""
        x, y = point
        rows = slice(max(0, ceil(y) - 1), max(0, floor(y) + 1))
        columns = slice(max(0, ceil(x) - 1), max(0, floor(x) + 1))
        numbers = set(self._numbers[rows, columns].ravel().tolist()) - {-1}
        return [self.all[number] for number in sorted(numbers)]

    def region(self, room: Room) -> NDArray[np.intp]:
        """The numbers of all the rooms that can be reached from this one."""
        if room not in self._regions:
            found, seen = [room], {room}
            for each in found:
                for door in each.doors_up + each.doors_down:
                    if door.room not in seen:
                        seen.add(door.room)
                        found.append(door.room)
            numbers = np.array(sorted(each.number for each in found))
            self._regions.update(dict.fromkeys(found, numbers))
        return self._regions[room]

    def nearest(self, target: Box, among: NDArray[np.intp] | None = None) -> Point:
        """The ground nearest to a box; of equally near ground, that nearest to its centre."""
        left, top, right, bottom = self.edges if among is None else self.edges[:, among]
        centre_x, centre_y = target.centre
        x, y = np.clip(centre_x, left, right), np.clip(centre_y, top, bottom)
        gap = np.hypot(
            x - np.clip(x, target.left, target.right), y - np.clip(y, target.top, target.bottom)
        )
        best = np.where(gap == gap.min(), np.hypot(x - centre_x, y - centre_y), np.inf).argmin()
        return float(x[best]), float(y[best])


def _cut_into_rooms(cells: Cells) -> list[Room]:
    rooms: list[Room] = []
    above: dict[tuple[int, int], Room] = {}  # the rooms of the row above, by their run
    for y, runs in enumerate(_runs(cells)):
        row = {}
        for left, right in runs:
            room = above.pop((left, right), None)
            if room is None:
                room = Room(len(rooms), left, y, right, y)
                rooms.append(room)
            room.bottom = y + 1
            row[left, right] = room
        ended = list(above.values())
        _join_rows(ended, [room for room in row.values() if room.top == y])
        above = row
    return rooms


def _runs(cells: Cells) -> list[list[tuple[int, int]]]:
    """For each row, the left and right edge of each run of walkable cells."""
    ys, xs = np.nonzero(np.diff(cells, axis=1, prepend=False, append=False))
    rows: list[list[tuple[int, int]]] = [[] for _ in cells]
    for y, left, right in zip(ys[::2].tolist(), xs[::2].tolist(), xs[1::2].tolist(), strict=True):
        rows[y].append((left, right))
    return rows


def _join_rows(uppers: list[Room], lowers: list[Room]) -> None:
    """Put a door wherever a room that ends on a line overlaps one that begins on it."""
    i = j = 0
    while i < len(uppers) and j < len(lowers):
        upper, lower = uppers[i], lowers[j]
        left, right = max(upper.left, lower.left), min(upper.right, lower.right)
        if left < right:
            left_corner = _corner(left, LEFT, upper.left - lower.left, upper, lower)
            right_corner = _corner(right, RIGHT, lower.right - upper.right, upper, lower)
            upper.doors_down.append(Door(left, right, lower.top, lower, left_corner, right_corner))
            lower.doors_up.append(Door(left, right, lower.top, upper, left_corner, right_corner))
        if upper.right < lower.right:
            i += 1
        else:
            j += 1


def _corner(x: int, side: int, lower_juts_by: int, upper: Room, lower: Room) -> Corner | None:
    if lower_juts_by == 0:
        return None
    return Corner(x, lower.top, side, UP if lower_juts_by > 0 else DOWN, upper, lower)
