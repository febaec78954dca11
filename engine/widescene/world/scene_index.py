"""`SceneIndex`: a spatial index of a scene's props and hotspots, and a cache of its walk grids."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from math import ceil, floor, isinf

from ..faults import Fault
from ..model.loaded import (
    LoadedHotspot,
    LoadedObstacle,
    LoadedPlane,
    LoadedProp,
    LoadedScene,
    LoadedTrigger,
)
from ..space import Box, Point, SpatialHash
from ..walk import MAX_CELLS, WalkGrid
from .state import BodyState

_BLOCK_CELLS = 128  # an endless scene's grid is built in square blocks of this side

IndexedThing = LoadedProp | LoadedHotspot


class SceneIndex:
    def __init__(self, scene: LoadedScene) -> None:
        self._scene = scene
        self._repeated_ground = lru_cache(maxsize=4)(scene.ground.repeated)
        self.without_obstacles = lru_cache(maxsize=8)(_without_obstacles)
        self._indexes: dict[LoadedPlane | None, SpatialHash[IndexedThing]] = {}
        self._moved: set[LoadedProp] = set()
        self.derived_props = [each for each in scene.props if each.derived_at]
        for hotspot in scene.hotspots:
            self._index(hotspot.plane).insert(hotspot, hotspot.shape.box)
        for prop in scene.props:
            self._reindex(prop, prop.at)

    def ground(self, points: Iterable[Point]) -> WalkGrid:
        """`ground_around`, with a cache for the grids of an endless scene."""
        return ground_around(self._scene, points, self._repeated_ground)

    def has_things_on(self, plane: LoadedPlane) -> bool:
        """Whether any prop or hotspot is attached to a plane."""
        return plane in self._indexes

    def within(self, box: Box, plane: LoadedPlane | None) -> Iterable[IndexedThing]:
        return self._indexes[plane].within(box) if plane in self._indexes else ()

    def update_props(self, moved: Mapping[LoadedProp, BodyState]) -> None:
        """Re-index the props that may have left their declared positions."""
        for prop in self._moved - moved.keys():  # back as declared, as after an undo
            self._reindex(prop, prop.at if prop.home == self._scene.name else None)
        for prop, state in moved.items():
            self._reindex(prop, state.at if state.scene == self._scene.name else None)
        self._moved = set(moved)

    def _reindex(self, prop: LoadedProp, at: Point | None) -> None:
        index = self._index(prop.plane if prop.home == self._scene.name else None)
        if at is None:
            index.remove(prop)
        else:
            index.insert(prop, self._scene.box_of(prop, at))

    def _index(self, plane: LoadedPlane | None) -> SpatialHash[IndexedThing]:
        if plane not in self._indexes:
            self._indexes[plane] = SpatialHash()
        return self._indexes[plane]


def ground_around(
    scene: LoadedScene, points: Iterable[Point], repeat: Callable[[range, range], WalkGrid]
) -> WalkGrid:
    """A scene's walk grid, without obstacles.

    An endless scene's grid repeats, so `repeat` is asked for the columns and rows that cover these
    points with a margin.
    """
    ground = scene.ground
    if not scene.is_endless:
        return ground
    box, (x, y) = Box.bounding(points), ground.origin
    columns, rows = range(ground.size[0]), range(ground.size[1])
    if isinf(scene.bounds.left):
        columns = _block_range(box.left - x, box.right - x, ground.cell)
    if isinf(scene.bounds.top):
        rows = _block_range(box.top - y, box.bottom - y, ground.cell)
    if len(columns) * len(rows) > MAX_CELLS:
        message = "this walk is too long for one route in an endless scene; go by stages"
        raise Fault(message, scene.where)
    return repeat(columns, rows)


def _block_range(low: float, high: float, cell: float) -> range:
    """The cells of the blocks that span `low` to `high` pixels, plus one block each way."""
    first, last = floor(low / cell / _BLOCK_CELLS) - 1, ceil(high / cell / _BLOCK_CELLS) + 1
    return range(first * _BLOCK_CELLS, last * _BLOCK_CELLS)


def _without_obstacles(
    ground: WalkGrid, obstacles: tuple[LoadedObstacle | LoadedTrigger, ...]
) -> WalkGrid:
    return ground.without(each.shape for each in obstacles) if obstacles else ground
