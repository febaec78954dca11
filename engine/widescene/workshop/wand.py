"""`Wand`: finds the ground that joins a point and is painted in about the same colour."""

from dataclasses import replace
from math import floor, sqrt

import numpy as np
import pygame
from numpy.typing import NDArray

from ..camera import Framing, View
from ..model.loaded import LoadedPlane
from ..render.draw_list import DrawList, ViewportPass
from ..render.parallax import LayerTransform
from ..render.previews import draw_to_surface
from ..render.walk_behinds import is_background
from ..space import Point
from ..walk import WalkGrid
from ..walk.mask import Cells
from ..walk.runs import components, find_runs, overlaps
from ..world.queries import WorldQueries

_MOST_PIXELS = 16_000_000  # of the picture that the cells' colours are averaged from
_SPECK = 12  # cells; a hole up to this size, such as a pebble or a tuft, is taken in too
_CHANNEL_WEIGHTS = np.array([0.55, 0.75, 0.37], np.float32)  # as the eye has them; length 1


class Wand:
    """It looks at the planes that lie behind the actors and scroll with the ground, unlit."""

    def __init__(self) -> None:
        self._painted: object = None
        self._colours = np.zeros((0, 0, 4), np.float32)
        self._last: tuple[object, Cells] | None = None

    def pick(self, queries: WorldQueries, grid: WalkGrid, at: Point, tolerance: float) -> Cells:
        """`tolerance` is a distance between colours, from 0 to 255."""
        planes = tuple(
            it for it in queries.scene.planes if is_background(it) and it.when(queries.story)
        )
        if self._painted != (painted := (planes, grid.box, grid.size)):
            self._painted, self._colours = painted, _cell_colours(queries, planes, grid)
        cell = tuple(floor((at[axis] - grid.origin[axis]) / grid.cell) for axis in (1, 0))
        key = painted, cell, tolerance
        if not (self._last and self._last[0] == key):
            self._last = key, similar_region(self._colours, (cell[0], cell[1]), tolerance)
        return self._last[1]


def similar_region(colours: NDArray[np.float32], cell: tuple[int, int], tolerance: float) -> Cells:
    """`colours` has the RGBA of each cell, and `cell` is a row and a column."""
    if not all(0 <= index < side for index, side in zip(cell, colours.shape, strict=False)):
        return np.zeros(colours.shape[:2], bool)
    seed = colours[cell]
    distance = np.linalg.norm((colours[..., :3] - seed[:3]) * _CHANNEL_WEIGHTS, axis=2)
    is_painted = colours[..., 3] >= 128
    alike = is_painted & (distance <= tolerance) if is_painted[cell] else ~is_painted
    labels = _labels(alike)
    region: Cells = labels == labels[cell]
    holes = _labels(~region)
    is_speck = np.bincount(holes.ravel()) <= _SPECK
    is_speck[np.concatenate([holes[0], holes[-1], holes[:, 0], holes[:, -1]])] = False
    return region | is_speck[holes]


def _labels(cells: Cells) -> NDArray[np.intp]:
    """A number from 1 up for each group of true cells that share edges, and 0 for the false."""
    starts, ends = find_runs(cells)
    groups = components(len(starts), *overlaps(starts, ends, cells.shape[1] + 1))
    labels = np.zeros(cells.shape, np.intp)
    labels[cells] = np.repeat(groups + 1, ends - starts)
    return labels


def _cell_colours(
    queries: WorldQueries, planes: tuple[LoadedPlane, ...], grid: WalkGrid
) -> NDArray[np.float32]:
    box = grid.box
    scale = min(1, sqrt(_MOST_PIXELS / box.area))
    view = View(Framing(box.centre), box.size, scale, ignore_parallax=True)
    items = [
        item
        for plane in planes
        for item in LayerTransform.of(plane, view, 0).plane_items(plane, 0, hides=False)
    ]
    main = ViewportPass(view, tuple(items))
    empty = replace(main, items=())
    picture = draw_to_surface(DrawList(queries.scene, empty, main, empty, (), view.viewport))
    small = pygame.transform.smoothscale(picture.premul_alpha(), grid.size)
    colours = np.frombuffer(pygame.image.tobytes(small, "RGBA"), np.uint8).astype(np.float32)
    colours = colours.reshape(*grid.size[::-1], 4)
    colours[..., :3] *= 255 / np.maximum(colours[..., 3:], 1)
    return colours
