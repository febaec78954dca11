"""A scene's ground, cut along every obstacle and trigger that it can ever have."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from math import ceil, floor

import numpy as np

from ..model.loaded import LoadedObstacle, LoadedScene, LoadedTrigger
from ..space import Point
from ..walk import WalkGrid
from ..walk.rectangles import RectMesh

Barrier = LoadedObstacle | LoadedTrigger


@dataclass(eq=False)
class Region:
    """Connected cells that lie in the same areas. Anywhere in it is as good as anywhere else."""

    number: int
    middle: Point
    areas: frozenset[Barrier]
    doors: dict["Region", tuple[Point, Point]] = field(default_factory=dict)  # a cell of each


class Regions:
    def __init__(self, scene: LoadedScene, ground: WalkGrid) -> None:
        self.ground = ground
        self.areas: tuple[Barrier, ...] = (*scene.obstacles, *scene.triggers)
        self.all: list[Region] = []
        self._numbers = np.full(ground.cells.shape, -1)
        kinds, meanings = np.zeros(ground.cells.shape, int), [frozenset[Barrier]()]
        for area in self.areas:
            inside = ground.covering([area.shape], ground.size, ground.cell, ground.origin).cells
            old, new = np.unique(kinds[inside], return_inverse=True)
            kinds[inside] = new + len(meanings)
            meanings += [meanings[each] | {area} for each in old]
        for kind in np.unique(kinds[ground.cells]):
            self._split((kinds == kind) & ground.cells, meanings[kind])
        self._join()

    def at(self, point: Point) -> list[Region]:
        """More than one where a point is on a line between them."""
        x, y = (round((point[i] - self.ground.origin[i]) / self.ground.cell, 7) for i in (0, 1))
        cells = self._numbers[
            max(0, ceil(y) - 1) : max(0, floor(y) + 1), max(0, ceil(x) - 1) : max(0, floor(x) + 1)
        ]
        return [self.all[each] for each in sorted(set(cells.ravel().tolist())) if each >= 0]

    def _split(self, cells: np.ndarray, areas: frozenset[Barrier]) -> None:
        rooms, done = RectMesh(cells), set[int]()
        for first in (each for each in rooms.all if each.number not in done):
            region = [rooms.all[each] for each in rooms.region(first)]
            for room in region:
                done.add(room.number)
                self._numbers[room.top : room.bottom, room.left : room.right] = len(self.all)
            big = max(region, key=lambda each: (each.right - each.left) * (each.bottom - each.top))
            middle = self._centre((big.left + big.right - 1) // 2, (big.top + big.bottom - 1) // 2)
            self.all.append(Region(len(self.all), middle, areas))

    def _join(self) -> None:
        for dx, dy in ((1, 0), (0, 1)):
            width, height = self.ground.size
            one, other = self._numbers[: height - dy, : width - dx], self._numbers[dy:, dx:]
            cells: dict[tuple[int, int], list[tuple[int, int]]] = {}
            for y, x in np.argwhere((one != other) & (one >= 0) & (other >= 0)).tolist():
                cells.setdefault((one[y, x], other[y, x]), []).append((x, y))
            for (a, b), along in cells.items():
                x, y = along[len(along) // 2]
                near, far = self._centre(x, y), self._centre(x + dx, y + dy)
                self.all[a].doors.setdefault(self.all[b], (near, far))
                self.all[b].doors.setdefault(self.all[a], (far, near))

    def _centre(self, column: int, row: int) -> Point:
        (x, y), cell = self.ground.origin, self.ground.cell
        return x + (column + 0.5) * cell, y + (row + 0.5) * cell


class RegionGraph:
    """How the land lies, while just these obstacles and triggers exist."""

    def __init__(self, patches: Regions, present: Collection[Barrier]) -> None:
        self.patches = patches
        self._present = frozenset(present)

    def is_free(self, patch: Region) -> bool:
        return not any(isinstance(each, LoadedObstacle) for each in patch.areas & self._present)

    def triggers(self, patch: Region) -> frozenset[Barrier]:
        return patch.areas & self._present

    def under(self, point: Point) -> Region | None:
        """One who touches a trigger is in it."""
        return max(
            filter(self.is_free, self.patches.at(point)),
            key=lambda each: len(self.triggers(each)),
            default=None,
        )

    def within_reach(self, start: Region) -> list[Region]:
        """Where one can walk from a patch and set off no trigger, as by walking out of one."""
        found = [start]
        for patch in found:
            found += [
                each
                for each in self._next_to(patch)
                if each not in found and self.triggers(each) <= self.triggers(patch)
            ]
        return found

    def home(self, patch: Region) -> Region:
        """The one patch that stands for all between which one can walk there and back."""
        alike = (
            each for each in self.within_reach(patch) if self.triggers(each) == self.triggers(patch)
        )
        return min(alike, key=lambda each: each.number)

    def _next_to(self, patch: Region) -> Iterator[Region]:
        return filter(self.is_free, patch.doors)
