"""Abstracts positions: cuts a scene's ground into regions along all its obstacles and triggers."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property, partial
from itertools import chain, product
from math import ceil, floor
from typing import NamedTuple

import numpy as np

from ..model.loaded import LoadedObstacle, LoadedScene, LoadedTrigger
from ..space import Box, Point, lerp
from ..walk import WalkGrid
from ..walk.rectangles import RectMesh

Barrier = LoadedObstacle | LoadedTrigger


@dataclass(eq=False)
class GroundRegion:
    """Connected cells inside the same obstacles and triggers. Its points are interchangeable."""

    number: int
    centre: Point
    box: Box = field(repr=False)
    areas: frozenset[Barrier] = field(repr=False)
    is_ground: bool  # False for part of a trigger that is off the ground. Its edge still fires it
    borders: dict["GroundRegion", "Border"] = field(default_factory=dict, repr=False)

    @property
    def may_be_blocked(self) -> bool:
        return any(isinstance(each, LoadedObstacle) for each in self.areas)

    @property
    def spots(self) -> list[Point]:
        """Its centre, and a point beside each neighbour. They differ once an obstacle appears."""
        crossings = (it.middle for each, it in self.borders.items() if each.is_ground)
        # Under an obstacle, the side that one steps off to is decided within the last cell too.
        borders = (
            lerp(it.near, it.edge, 0.8) if self.may_be_blocked else it.near for it in crossings
        )
        return list(dict.fromkeys([self.centre, *borders]))


class Crossing(NamedTuple):
    """The centres of two adjacent cells, one in each of two regions."""

    region: GroundRegion
    into: GroundRegion
    near: Point
    far: Point

    @property
    def edge(self) -> Point:
        return lerp(self.near, self.far, 0.5)


class Border:
    """Where one region meets another."""

    def __init__(self, crossings: list[Crossing], cell: float) -> None:
        self._crossings, self._cell = crossings, cell
        self.middle = crossings[len(crossings) // 2]

    @cached_property
    def box(self) -> Box:
        ends = []
        for each in self._crossings:
            (x, y), half = each.edge, self._cell / 2
            is_upright = each.near[1] == each.far[1]
            ends += [(x, y - half), (x, y + half)] if is_upright else [(x - half, y), (x + half, y)]
        return Box.bounding(ends)

    @cached_property
    def extremes(self) -> list[Crossing]:
        """The middle, and the farthest crossing in each of eight directions."""
        found = [self.middle]
        for dx, dy in product((-1, 0, 1), repeat=2):
            reach = [dx * each.edge[0] + dy * each.edge[1] for each in self._crossings]
            most = max(reach)
            ties = [each for each, it in zip(self._crossings, reach, strict=True) if it == most]
            found.append(ties[len(ties) // 2])
        return list(dict.fromkeys(found))


class RegionMap:
    """All the regions of a scene. It ignores `when=`, so it holds for every state."""

    def __init__(self, scene: LoadedScene, ground: WalkGrid) -> None:
        self.scene, self.ground = scene, ground
        self.ends_of, self.cell_at = cache(self._find_ends), cache(self._find_cell_at)
        self.graph, self.grid_of = cache(partial(RegionGraph, self)), cache(self._grid_of)
        self.areas: tuple[Barrier, ...] = (*scene.obstacles, *scene.triggers)
        self.all: list[GroundRegion] = []
        self._numbers = np.full(ground.cells.shape, -1, np.int32)
        labels, areas_by_label = np.zeros_like(self._numbers), [frozenset[Barrier]()]
        for area in self.areas:
            inside = ground.covered_by([area.shape])
            old, new = np.unique(labels[inside], return_inverse=True)
            labels[inside] = new + len(areas_by_label)
            areas_by_label += [areas_by_label[each] | {area} for each in old]
        for is_ground, cells in ((True, ground.cells), (False, ~ground.cells)):
            for label in np.unique(labels[cells]):
                areas = areas_by_label[label]
                if is_ground or any(isinstance(each, LoadedTrigger) for each in areas):
                    self._add_components((labels == label) & cells, areas, is_ground=is_ground)
        self._find_borders()

    def graph_in(self, story: object) -> "RegionGraph":
        """How the regions are connected, given the obstacles and triggers that a story has."""
        return self.graph(frozenset([each for each in self.areas if each.when(story)]))

    def at(self, point: Point) -> list[GroundRegion]:
        """The regions at a point: several on a border, and none off the ground."""
        return [each for each in self.touched_by(point) if each.is_ground]

    def touched_by(self, point: Point) -> list[GroundRegion]:
        x, y = (round((point[i] - self.ground.origin[i]) / self.ground.cell, 7) for i in (0, 1))
        cells = self._numbers[
            max(0, ceil(y) - 1) : max(0, floor(y) + 1), max(0, ceil(x) - 1) : max(0, floor(x) + 1)
        ]
        return [self.all[each] for each in sorted(set(cells.ravel().tolist())) if each >= 0]

    def near(self, point: Point, distance: float) -> list[GroundRegion]:
        """The regions with a cell within about this distance of a point, on each axis."""
        x, y = ((point[i] - self.ground.origin[i]) / self.ground.cell for i in (0, 1))
        reach = distance / self.ground.cell
        rows, columns = (slice(max(0, floor(each - reach)), ceil(each + reach)) for each in (y, x))
        return [self.all[each] for each in np.unique(self._numbers[rows, columns]) if each >= 0]

    def _find_ends(self, region: GroundRegion) -> list[Point]:
        """Points just inside a region, at its two ends along each axis on which it is not thin."""
        # Only the outermost rows and columns can hold an end.
        inside = self._numbers == region.number
        ys, xs = (np.flatnonzero(inside.any(axis=axis)) for axis in (1, 0))
        inside[ys[0] + 1 : ys[-1], xs[0] + 1 : xs[-1]] = False
        rows, columns = np.nonzero(inside)
        centres = (np.stack([columns, rows], axis=1) + 0.5) * self.ground.cell + self.ground.origin
        ends = []
        for axis, sign in product((0, 1), (-1, 1)):
            is_longer = axis == (region.box.size[1] > region.box.size[0])
            if is_longer or region.box.size[axis] >= 3 * self.ground.cell:
                off_middle = np.abs(centres[:, 1 - axis] - region.centre[1 - axis])
                end = centres[np.lexsort([off_middle, -sign * centres[:, axis]])[0]].tolist()
                end[axis] += sign * max(0, self.ground.cell / 2 - 1)
                ends.append(self.scene.bounds.nearest((end[0], end[1])))
        return ends

    def _find_cell_at(self, point: Point) -> WalkGrid:
        """A grid of just one cell, round a point."""
        cell = self.ground.cell
        return WalkGrid(np.ones((1, 1), bool), cell, (point[0] - cell / 2, point[1] - cell / 2))

    def _grid_of(self, regions: frozenset[GroundRegion]) -> WalkGrid:
        return self.ground.with_cells(np.isin(self._numbers, [each.number for each in regions]))

    def _add_components(
        self, cells: np.ndarray, areas: frozenset[Barrier], *, is_ground: bool
    ) -> None:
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
            ends = (((it.left, it.top), (it.right, it.bottom)) for it in component)
            box = Box.bounding(self._centre(x - 0.5, y - 0.5) for x, y in chain(*ends))
            self.all.append(GroundRegion(len(self.all), centre, box, areas, is_ground))

    def _find_borders(self) -> None:
        """Link each pair of adjacent regions."""
        pairs: dict[tuple[int, int], list[tuple[Point, Point]]] = defaultdict(list)
        for dx, dy in ((1, 0), (0, 1)):
            width, height = self.ground.size
            one, other = self._numbers[: height - dy, : width - dx], self._numbers[dy:, dx:]
            for y, x in np.argwhere((one != other) & (one >= 0) & (other >= 0)).tolist():
                near, far = self._centre(x, y), self._centre(x + dx, y + dy)
                pairs[one[y, x], other[y, x]].append((near, far))
                pairs[other[y, x], one[y, x]].append((far, near))
        for (a, b), along in pairs.items():
            crossings = [Crossing(self.all[a], self.all[b], *each) for each in along]
            self.all[a].borders[self.all[b]] = Border(crossings, self.ground.cell)

    def _centre(self, column: float, row: float) -> Point:
        (x, y), cell = self.ground.origin, self.ground.cell
        return x + (column + 0.5) * cell, y + (row + 0.5) * cell


class RegionGraph:
    """How the regions are connected while just the `present` obstacles and triggers exist."""

    def __init__(self, regions: RegionMap, present: frozenset[Barrier]) -> None:
        self.regions, self._present = regions, present
        self.reachable_from = cache(self._find_reachable)
        self.region_at, self.triggers_at = cache(self._find_region), cache(self._find_triggers_at)
        self.reachable_at = cache(self._find_reachable_at)
        self._triggers = frozenset(each for each in present if isinstance(each, LoadedTrigger))

    def is_free(self, region: GroundRegion) -> bool:
        return region.is_ground and region.areas & self._present == self.triggers(region)

    def triggers(self, region: GroundRegion) -> frozenset[Barrier]:
        return region.areas & self._triggers

    def _find_triggers_at(self, point: Point) -> frozenset[Barrier]:
        """Those that a walk to a point would be inside. That includes touching an edge."""
        return frozenset[Barrier]().union(*map(self.triggers, self.regions.touched_by(point)))

    def _find_reachable_at(self, point: Point) -> frozenset[GroundRegion]:
        starts = filter(self.is_free, self.regions.at(point))
        return frozenset[GroundRegion]().union(*map(self.reachable_from, starts))

    def _find_region(self, point: Point) -> GroundRegion | None:
        """The free region at a point. On a trigger's border, the point counts as inside it."""
        return max(
            filter(self.is_free, self.regions.at(point)),
            key=lambda each: len(self.triggers(each)),
            default=None,
        )

    def _find_reachable(self, start: GroundRegion) -> frozenset[GroundRegion]:
        """The regions that can be walked to without entering a trigger. Leaving one is allowed."""
        found = [start]
        for region in found:
            found += [
                each
                for each in self._free_neighbours(region)
                if each not in found and self.triggers(each) <= self.triggers(region)
            ]
        return frozenset(found)

    def representative(self, region: GroundRegion) -> GroundRegion:
        """The lowest-numbered region that can be reached, and left again, without a trigger."""
        equivalent = (
            each
            for each in self.reachable_from(region)
            if self.triggers(each) == self.triggers(region)
        )
        return min(equivalent, key=lambda each: each.number)

    def _free_neighbours(self, region: GroundRegion) -> Iterator[GroundRegion]:
        return filter(self.is_free, region.borders)
