"""Abstracts positions: cuts a scene's ground into regions along all its obstacles and triggers."""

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
class GroundRegion:
    """Connected cells inside the same obstacles and triggers. Its points are interchangeable."""

    number: int
    centre: Point
    areas: frozenset[Barrier]
    # For each neighbour, two adjacent points: one in this region, and one in the neighbour.
    crossings: dict["GroundRegion", tuple[Point, Point]] = field(default_factory=dict)


class RegionMap:
    """All the regions of a scene. It ignores `when=`, so it holds for every state."""

    def __init__(self, scene: LoadedScene, ground: WalkGrid) -> None:
        self.ground = ground
        self.areas: tuple[Barrier, ...] = (*scene.obstacles, *scene.triggers)
        self.all: list[GroundRegion] = []
        self._numbers = np.full(ground.cells.shape, -1)
        labels, areas_by_label = np.zeros(ground.cells.shape, int), [frozenset[Barrier]()]
        for area in self.areas:
            inside = ground.from_shapes([area.shape], ground.size, ground.cell, ground.origin).cells
            old, new = np.unique(labels[inside], return_inverse=True)
            labels[inside] = new + len(areas_by_label)
            areas_by_label += [areas_by_label[each] | {area} for each in old]
        for label in np.unique(labels[ground.cells]):
            self._add_components((labels == label) & ground.cells, areas_by_label[label])
        self._find_crossings()

    def at(self, point: Point) -> list[GroundRegion]:
        """The regions at a point: several on a border, and none off the ground."""
        x, y = (round((point[i] - self.ground.origin[i]) / self.ground.cell, 7) for i in (0, 1))
        cells = self._numbers[
            max(0, ceil(y) - 1) : max(0, floor(y) + 1), max(0, ceil(x) - 1) : max(0, floor(x) + 1)
        ]
        return [self.all[each] for each in sorted(set(cells.ravel().tolist())) if each >= 0]

    def _add_components(self, cells: np.ndarray, areas: frozenset[Barrier]) -> None:
        """Add a region for each connected component of these cells."""
        mesh, done = RectMesh(cells), set[int]()
        for first in (each for each in mesh.all if each.number not in done):
            component = [mesh.all[each] for each in mesh.region(first)]
            for rect in component:
                done.add(rect.number)
                self._numbers[rect.top : rect.bottom, rect.left : rect.right] = len(self.all)
            largest = max(
                component, key=lambda each: (each.right - each.left) * (each.bottom - each.top)
            )
            column = (largest.left + largest.right - 1) // 2
            centre = self._centre(column, (largest.top + largest.bottom - 1) // 2)
            self.all.append(GroundRegion(len(self.all), centre, areas))

    def _find_crossings(self) -> None:
        """Link each pair of adjacent regions, at the middle of their shared border."""
        for dx, dy in ((1, 0), (0, 1)):
            width, height = self.ground.size
            one, other = self._numbers[: height - dy, : width - dx], self._numbers[dy:, dx:]
            cells: dict[tuple[int, int], list[tuple[int, int]]] = {}
            for y, x in np.argwhere((one != other) & (one >= 0) & (other >= 0)).tolist():
                cells.setdefault((one[y, x], other[y, x]), []).append((x, y))
            for (a, b), along in cells.items():
                x, y = along[len(along) // 2]
                near, far = self._centre(x, y), self._centre(x + dx, y + dy)
                self.all[a].crossings.setdefault(self.all[b], (near, far))
                self.all[b].crossings.setdefault(self.all[a], (far, near))

    def _centre(self, column: int, row: int) -> Point:
        (x, y), cell = self.ground.origin, self.ground.cell
        return x + (column + 0.5) * cell, y + (row + 0.5) * cell


class RegionGraph:
    """How the regions are connected while just the `present` obstacles and triggers exist."""

    def __init__(self, regions: RegionMap, present: Collection[Barrier]) -> None:
        self.regions = regions
        self._present = frozenset(present)

    def is_free(self, region: GroundRegion) -> bool:
        return not any(isinstance(each, LoadedObstacle) for each in region.areas & self._present)

    def triggers(self, region: GroundRegion) -> frozenset[Barrier]:
        """The triggers that cover a region, which must be free of obstacles."""
        return region.areas & self._present

    def region_at(self, point: Point) -> GroundRegion | None:
        """The free region at a point. On a trigger's border, the point counts as inside it."""
        return max(
            filter(self.is_free, self.regions.at(point)),
            key=lambda each: len(self.triggers(each)),
            default=None,
        )

    def reachable_from(self, start: GroundRegion) -> list[GroundRegion]:
        """The regions that can be walked to without entering a trigger. Leaving one is allowed."""
        found = [start]
        for region in found:
            found += [
                each
                for each in self._free_neighbours(region)
                if each not in found and self.triggers(each) <= self.triggers(region)
            ]
        return found

    def representative(self, region: GroundRegion) -> GroundRegion:
        """The lowest-numbered region that can be reached, and left again, without a trigger."""
        equivalent = (
            each
            for each in self.reachable_from(region)
            if self.triggers(each) == self.triggers(region)
        )
        return min(equivalent, key=lambda each: each.number)

    def _free_neighbours(self, region: GroundRegion) -> Iterator[GroundRegion]:
        return filter(self.is_free, region.crossings)
