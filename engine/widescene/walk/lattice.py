"""`Lattice`: a nearly shortest path, by a wavefront over the cells' corners. Lengths are in cells.

A path is a series of *moves* between grid points, in 24 directions. These are the moves from S that
lead right and down, and the rest are their mirror images:

    S--o--+--*        Any straight line can be followed with the two moves nearest to it in
    |  |  |  |        direction, through the cells that it crosses. Neighbouring directions are at
    o--o--o--o        most 18.5 degrees apart, so the best path of moves is at most 1.4% longer
    |  |  |  |        than the shortest route between the same grid points.
    +--o--*--+
    |  |  |  |        The moves marked * add no direction. They let the front advance in fewer
    *--o--+--+        batches.

The search is A* in batches (delta-stepping): numpy expands many points at once. So its cost follows
the area that it floods, however many obstacles are there.
"""

from functools import reduce
from math import hypot
from operator import and_, or_

import numpy as np
from numpy.typing import NDArray

from ..space import Point
from .mask import Cells
from .runs import Indices

CellPoint = tuple[Point, tuple[int, int]]
"""A point, and the column and row of the walkable cell that contains it."""
Labels = NDArray[np.int64]
"""A *label* is the cost of a path to a grid point, with the path's last move in its low bits."""

_REACH = 3  # the longest move along one axis
_QUADRANT = (1, 0), (3, 0), (3, 1), (2, 1), (1, 1), (2, 2), (1, 2), (1, 3), (0, 1), (0, 3)
_MOVES = sorted({(x * i, y * j) for x, y in _QUADRANT for i in (1, -1) for j in (1, -1)})
_NO_MOVE = len(_MOVES)  # the "last move" of a point where a path starts

_MOVE_BITS = 0b111111  # the part of a label that holds the move
_CELL_COST = 1 << 20  # costs are integers, so that equal paths tie exactly
_START_COST = -(1 << 50)  # costs count up from here, so that a label of 0 means "not reached"
_MOVE_COSTS = np.array([round(hypot(*move) * _CELL_COST) & ~_MOVE_BITS for move in _MOVES])

# By last move: the set of moves that may follow. A shortest path never turns from left to right or
# from up to down at one point. A set of moves is 32 bits, in the order of `np.packbits`.
_NEXT_MOVES = np.packbits(
    [x * dx >= 0 and y * dy >= 0 for x, y in [*_MOVES, (0, 0)] for dx, dy in _MOVES]
).view(np.uint32)

_BATCH_DEPTH = 2.5 * _CELL_COST  # a batch is every open point with a priority this near the best
_HEURISTIC_WEIGHT = 0.95  # at 1 the front stalls behind obstacles, which takes more batches


class Lattice:
    """The moves that are open from each grid point. Points are numbered in reading order."""

    def __init__(self, cells: Cells) -> None:
        self._stride = cells.shape[1] + 1
        self._offsets = np.array([dy * self._stride + dx for dx, dy in _MOVES])
        self._open_moves = _open_moves(cells)

    def path(self, start: CellPoint, goal: CellPoint) -> Indices:
        """The grid points on the best path between two connected cells, as a row of x and of y."""
        starts, ends = self._corners(start), self._corners(goal)
        labels = np.zeros(len(self._open_moves), np.int64)
        labels[starts] = self._distances(starts, start[0]) * _CELL_COST + _START_COST
        labels[starts] = labels[starts] & ~_MOVE_BITS | _NO_MOVE
        self._flood(labels, starts, ends[0], goal[0])

        totals = labels[ends] + self._distances(ends, goal[0]) * _CELL_COST
        points, offsets = [int(ends[totals.argmin()])], self._offsets.tolist()
        while (move := labels.item(points[-1]) & _MOVE_BITS) != _NO_MOVE:
            points.append(points[-1] - offsets[move])
        ys, xs = np.divmod(points[::-1], self._stride)
        return np.array([xs, ys])

    def _flood(self, labels: Labels, starts: Indices, end: int, goal: Point) -> None:
        """Improve `labels` until they are final for the goal's cell, of which `end` is a corner."""
        # The open list, as three parallel arrays.
        points, queued, priorities = starts, labels[starts], labels[starts].astype(float)
        while len(points):
            best = priorities[priorities.argmin()]
            if best > labels[end] + 2 * _CELL_COST:  # no corner is 2 cells from the goal
                return
            due = priorities < best + _BATCH_DEPTH
            later = ~due
            due &= labels[points] == queued  # otherwise a cheaper path was found since
            new_points, new_labels = self._expand(labels, points[due], queued[due])
            to_goal = self._distances(new_points, goal) * (_HEURISTIC_WEIGHT * _CELL_COST)
            points = np.concatenate((points[later], new_points))
            queued = np.concatenate((queued[later], new_labels))
            priorities = np.concatenate((priorities[later], new_labels + to_goal))

    def _expand(self, labels: Labels, batch: Indices, its_labels: Labels) -> tuple[Indices, Labels]:
        """Make every move from a batch of points. Returns the points and labels that improved."""
        move_sets = self._open_moves[batch] & _NEXT_MOVES[its_labels & _MOVE_BITS]
        bits = np.unpackbits(move_sets.view(np.uint8)).view(bool).nonzero()[0]
        sources, moves = bits >> 5, bits & 31
        points = batch[sources] + self._offsets[moves]
        # With all its move bits set, a label is the lower of two only if its cost is lower.
        offered = (its_labels | _MOVE_BITS)[sources] + _MOVE_COSTS[moves]
        cheaper = (offered < labels[points]).nonzero()[0]
        points, offered = points[cheaper], offered[cheaper] - _MOVE_BITS + moves[cheaper]
        np.minimum.at(labels, points, offered)
        won = labels[points] == offered  # one offer for each point, as no two share a move
        return points[won], offered[won]

    def _corners(self, point: CellPoint) -> Indices:
        """The corners of a point's cell, less any where two blocked cells touch diagonally."""
        column, row = point[1]
        corners = row * self._stride + column + np.array([0, 1, self._stride, self._stride + 1])
        usable: Indices = corners[self._open_moves[corners] != 0]
        return usable

    def _distances(self, points: Indices, to: Point) -> NDArray[np.float64]:
        ys, xs = np.divmod(points, self._stride)
        distances: NDArray[np.float64] = np.hypot(xs - to[0], ys - to[1])
        return distances


def _open_moves(cells: Cells) -> NDArray[np.uint32]:
    """For each grid point, the set of moves that stay on the ground."""
    height, width = cells.shape
    padded = np.pad(cells, _REACH)

    def free(dx: int, dy: int) -> Cells:
        """For each grid point, the cell whose top left corner is this far from it."""
        return padded[_REACH + dy :, _REACH + dx :][: height + 1, : width + 1]

    def is_open(dx: int, dy: int) -> Cells:
        """A move needs every cell of its bounding box, or along an axis those on one side."""
        across = [range(min(0, dx), max(0, dx))] if dx else [range(-1, 0), range(1)]
        down = [range(min(0, dy), max(0, dy))] if dy else [range(-1, 0), range(1)]
        boxes = ([free(x, y) for x in xs for y in ys] for xs in across for ys in down)
        return reduce(or_, (reduce(and_, box) for box in boxes))

    # No move leaves a point where two blocked cells touch diagonally, so no path passes one.
    a, b, c, d = free(-1, -1), free(0, -1), free(-1, 0), free(0, 0)
    is_passable = (a != d) | (b != c) | (a == b)
    move_sets = np.zeros((height + 1, width + 1, 4), np.uint8)
    for byte in range(4):
        bits = np.zeros((height + 1, width + 1), np.uint8)
        for move in _MOVES[8 * byte : 8 * byte + 8]:
            bits += bits  # a shift left, but faster
            bits += is_open(*move).view(np.uint8)
        move_sets[..., byte] = bits * is_passable
    return move_sets.view(np.uint32).ravel()
