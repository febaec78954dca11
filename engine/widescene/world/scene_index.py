"""`SceneIndex`: a scene's ground and the things on it, found by place."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from math import ceil, floor, isinf

from ..faults import Fault
from ..model.loaded import LoadedHotspot, LoadedObstacle, LoadedPlane, LoadedProp, LoadedScene
from ..space import Box, Index, Point
from ..walk import MAX_CELLS, WalkGrid
from .state import BodyState

_STRETCH = 128  # cells; an endless scene's ground is laid out in squares of this side

Placed = LoadedProp | LoadedHotspot


class SceneIndex:
    def __init__(self, scene: LoadedScene) -> None:
        self._scene = scene
        self._laid_out = lru_cache(maxsize=4)(scene.ground.repeated)
        self.without = lru_cache(maxsize=8)(_without)
        self._indexes: dict[LoadedPlane | None, Index[Placed]] = {}
        self._moved: set[LoadedProp] = set()
        self.roving = [each for each in scene.props if each.derived_at]
        for hotspot in scene.hotspots:
            self._index(hotspot.plane).insert(hotspot, hotspot.shape.box)
        for prop in scene.props:
            self._put(prop, prop.at)

    def ground(self, points: Iterable[Point]) -> WalkGrid:
        """With no obstacles. Of an endless scene, enough of it to lie well round these points."""
        scene, ground = self._scene, self._scene.ground
        if scene.bounds == scene.box:
            return ground
        around, (x, y) = Box.around(points), ground.origin
        columns, rows = range(ground.size[0]), range(ground.size[1])
        if isinf(scene.bounds.left):
            columns = _stretches(around.left - x, around.right - x, ground.cell)
        if isinf(scene.bounds.top):
            rows = _stretches(around.top - y, around.bottom - y, ground.cell)
        if len(columns) * len(rows) > MAX_CELLS:
            raise Fault(
                "this walk is too long for one route in an endless scene; go by stages", scene.where
            )
        return self._laid_out(columns, rows)

    def has_riders(self, plane: LoadedPlane) -> bool:
        return plane in self._indexes

    def within(self, box: Box, plane: LoadedPlane | None) -> Iterable[Placed]:
        return self._indexes[plane].within(box) if plane in self._indexes else ()

    def move(self, moved: Mapping[LoadedProp, BodyState]) -> None:
        """Keep up with the props that are not where they were declared."""
        for prop in self._moved - moved.keys():  # as after an undo
            self._put(prop, prop.at if prop.home == self._scene.name else None)
        for prop, state in moved.items():
            self._put(prop, state.at if state.scene == self._scene.name else None)
        self._moved = set(moved)

    def _put(self, prop: LoadedProp, at: Point | None) -> None:
        index = self._index(prop.plane if prop.home == self._scene.name else None)
        if at is None:
            index.remove(prop)
        else:
            index.insert(prop, self._scene.box_of(prop, at))

    def _index(self, plane: LoadedPlane | None) -> Index[Placed]:
        if plane not in self._indexes:
            self._indexes[plane] = Index()
        return self._indexes[plane]


def _stretches(low: float, high: float, cell: float) -> range:
    """The cells of the stretches from one pixel to another, and of one more each way."""
    first, last = floor(low / cell / _STRETCH) - 1, ceil(high / cell / _STRETCH) + 1
    return range(first * _STRETCH, last * _STRETCH)


def _without(ground: WalkGrid, obstacles: tuple[LoadedObstacle, ...]) -> WalkGrid:
    return ground.without(each.shape for each in obstacles) if obstacles else ground
