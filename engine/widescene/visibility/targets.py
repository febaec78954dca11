"""Where a camera's target can be, grouped by the zone and the vista that apply there."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import product
from math import ceil, floor
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from ..camera import UNBOUNDED
from ..model import validate
from ..model.loaded import LoadedScene, LoadedVista, LoadedZone
from ..space import Box, Point, Shape
from ..walk import WalkGrid

Boxes = NDArray[np.float64]
"""A box in each row: left, top, right, bottom."""

Cells = NDArray[np.bool_]
Areas = Mapping[LoadedZone | LoadedVista, bool | None]
"""Whether each zone and vista exists. None if it may."""

A = TypeVar("A", LoadedZone, LoadedVista)

FAR = 1e3 * validate.MAX_COORDINATE
"""Stands for infinity, which a parallax of 0 would turn into NaN."""
ANYWHERE = Box(-FAR, -FAR, FAR, FAR)
_MAX_BOXES = 4096  # ground that needs more is approximated with larger cells


class TargetGroup(NamedTuple):
    boxes: Boxes
    limit: Box = UNBOUNDED  # of the zone
    shift: Point = (0, 0)  # of the vista


def hull_of(boxes: Boxes) -> Box:
    return Box(*boxes[:, :2].min(axis=0).tolist(), *boxes[:, 2:].max(axis=0).tolist())


def clipped(boxes: Boxes, to: Box) -> Boxes:
    """The part of each box that is in another, or else the nearest part of that."""
    return np.minimum(np.maximum(boxes, to[:2] * 2), to[2:] * 2)


def targets_in(box: Box, areas: Areas) -> list[TargetGroup]:
    """For a target that may be anywhere in a box."""

    def possible(kind: type[A]) -> Iterator[A | None]:
        for each in _by_rank(kind, areas):
            if each.shape.contains(*box[:2]) if box.size == (0, 0) else each.shape.box.touches(box):
                yield each
                if areas[each] and box.size == (0, 0):
                    return
        yield None

    boxes = clipped(np.array([box], float), ANYWHERE)
    return [_group(boxes, *each) for each in product(possible(LoadedZone), possible(LoadedVista))]


def targets_on(scene: LoadedScene, ground: WalkGrid, areas: Areas) -> list[TargetGroup]:
    """For a target that may walk anywhere on some ground."""
    groups = []
    for zone, in_zone in _divide(scene, ground, ground.cells, _by_rank(LoadedZone, areas), areas):
        for vista, cells in _divide(scene, ground, in_zone, _by_rank(LoadedVista, areas), areas):
            groups.append(_group(clipped(_boxes(ground, cells), scene.bounds), zone, vista))
    for box in _beyond(scene, ground):
        groups += targets_in(box, areas)
    return groups


def endless_ground(scene: LoadedScene) -> Box:
    """The bounding box of all repeats of a scene's ground, of which there must be some."""
    walkable = hull_of(_boxes(scene.ground, scene.ground.cells))
    return Box(*np.where(np.isinf(scene.bounds), ANYWHERE, walkable).tolist())


def _group(boxes: Boxes, zone: LoadedZone | None, vista: LoadedVista | None) -> TargetGroup:
    for area in (each for each in (zone, vista) if each):
        boxes = clipped(boxes, area.shape.box)
    return TargetGroup(
        boxes, zone.limit.box if zone else UNBOUNDED, vista.shift if vista else (0, 0)
    )


def _by_rank(kind: type[A], areas: Areas) -> list[A]:
    """The smallest area wins. Of equal zones the last does, and of equal vistas the first."""
    found = [each for each in areas if isinstance(each, kind) and areas[each] is not False]
    return sorted(found[::-1] if kind is LoadedZone else found, key=lambda it: it.shape.box.area)


def _divide(
    scene: LoadedScene, ground: WalkGrid, cells: Cells, ranked: Sequence[A], areas: Areas
) -> Iterator[tuple[A | None, Cells]]:
    """The cells in which each area may apply, and those in which none may."""
    left = cells.copy()
    for area in ranked:
        rows, columns, corners = _corners_inside(scene, ground, area.shape)
        if (part := left[rows, columns] & corners.any(axis=0)).any():
            inside = np.zeros_like(cells)
            inside[rows, columns] = part
            yield area, inside
        if areas[area]:
            left[rows, columns] &= ~corners.all(axis=0)
    if left.any():
        yield None, left


def _corners_inside(
    scene: LoadedScene, ground: WalkGrid, shape: Shape
) -> tuple[slice, slice, Cells]:
    """The cells near a shape, and whether each of their four corners is inside it."""
    box, inset = shape.box, 1e-3
    spans, edges = [], []
    for axis in (0, 1):
        origin, count = ground.origin[axis], ground.size[axis]
        first = min(count, max(0, floor((box[axis] - origin) / ground.cell)))
        last = max(first, min(count, ceil((box[axis + 2] - origin) / ground.cell)))
        low = origin + np.arange(first, last) * ground.cell
        high = np.minimum(low + ground.cell, scene.bounds[axis + 2])  # cells may overhang
        spans.append(slice(first, last))
        edges.append((low + inset, high - inset))
    size = len(edges[1][0]), len(edges[0][0])
    corners = [
        np.broadcast_to(shape.contains(xs[None, :], ys[:, None]), size)
        for xs, ys in product(*edges)
    ]
    return spans[1], spans[0], np.array(corners)


def _boxes(ground: WalkGrid, cells: Cells) -> Boxes:
    """Boxes that cover some cells, of which there must be at least one."""
    rows, columns = (np.flatnonzero(cells.any(axis=axis)) for axis in (1, 0))
    cells = cells[rows[0] : rows[-1] + 1, columns[0] : columns[-1] + 1]
    hull, side = Box(0, 0, cells.shape[1], cells.shape[0]), 1
    while (boxes := _runs(cells)) is None:
        even = np.pad(cells, [(0, each % 2) for each in cells.shape])
        cells, side = (
            even[::2, ::2] | even[1::2, ::2] | even[::2, 1::2] | even[1::2, 1::2],
            2 * side,
        )
    in_cells = clipped(boxes * side, hull) + (columns[0], rows[0]) * 2
    return np.asarray(in_cells * ground.cell + tuple(ground.origin) * 2, float)


def _runs(cells: Cells) -> Boxes | None:
    """The runs of true cells in each band of equal rows. None if there are too many."""
    tops = np.flatnonzero([True, *(cells[1:] != cells[:-1]).any(axis=1)])
    edges = np.diff(cells[tops], axis=1, prepend=False, append=False)
    if np.count_nonzero(edges) > 2 * _MAX_BOXES:
        return None
    bands, columns = np.nonzero(edges)
    bottoms = np.append(tops[1:], len(cells))
    sides = columns[::2], tops[bands[::2]], columns[1::2], bottoms[bands[::2]]
    return np.stack(sides, axis=1).astype(float)


def _beyond(scene: LoadedScene, ground: WalkGrid) -> Iterator[Box]:
    """Where the ground of an endless scene may go on, past the edges of a grid that it touches."""
    cells = ground.cells
    for side, edge in enumerate((cells[:, 0], cells[0], cells[:, -1], cells[-1])):
        if np.isinf(scene.bounds[side]) and edge.any():
            box = list(endless_ground(scene))
            box[(side + 2) % 4] = ground.box[side]
            yield Box(*box)
