"""`Handle`: one value of a thing as it shows in the scene. Its `Grip`s are what can be dragged.

A drag moves a value by whole pixels, so a number that it does not change keeps its spelling.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal

from pygame import Vector2

from ...model import validate
from ...model.loaded import LoadedPlane
from ...space import Box, Point, Shape, add_points, lerp
from .edits import ValuePath

GripShape = Literal["point", "corner", "edge", "new"]
_SCALE_STEP, _LEAST_SCALE = 0.01, 0.05


@dataclass(frozen=True)
class Grip:
    handle: "Handle"
    role: str  # tells it from the handle's other grips, from one frame to the next
    at: Point
    shape: GripShape
    moved: Callable[[Point], Any]  # the handle's value, once this has moved by so much
    without: Any = None  # the value without it, if it is a corner that can go

    @property
    def id(self) -> tuple[ValuePath, str]:
        return self.handle.path, self.role


@dataclass(frozen=True)
class Handle:
    label: str
    path: ValuePath
    value: Any
    plane: LoadedPlane | None  # whose coordinates it is in; None for the ground

    def body(self, seen: Box) -> Grip:
        """The grip that moves all of it. `seen` is the part of its plane that is in view."""
        return self.grips(seen)[0]

    def grips(self, seen: Box) -> list[Grip]:
        raise NotImplementedError

    def outline(self, seen: Box) -> list[Point]:
        return []


@dataclass(frozen=True)
class PointHandle(Handle):
    at: Point  # where it shows, which for an offset is not its value
    scale: Point = (1, 1)  # scene pixels to one of the value's

    def grips(self, seen: Box) -> list[Grip]:
        def moved(by: Point) -> Point:
            return shifted(
                self.value or rounded(self.at), (by[0] / self.scale[0], by[1] / self.scale[1])
            )

        return [Grip(self, "", self.at, "point", moved)]


@dataclass(frozen=True)
class AreaHandle(Handle):
    @property
    def shape(self) -> Shape:
        return validate.area(self.value, "area")

    @property
    def is_rectangle(self) -> bool:
        return not isinstance(self.value[0], tuple)

    def outline(self, seen: Box) -> list[Point]:
        return [*self.shape.points, self.shape.points[0]]

    def body(self, seen: Box) -> Grip:
        def moved(by: Point) -> Any:
            if self.is_rectangle:
                return (*shifted(self.value[:2], by), *self.value[2:])
            return tuple(shifted(each, by) for each in self.value)

        return Grip(self, "", self.shape.box.centre, "point", moved)

    def grips(self, seen: Box) -> list[Grip]:
        return self._rectangle_grips() if self.is_rectangle else self._polygon_grips()

    def as_polygon(self) -> tuple[Point, ...]:
        return tuple(shifted(each, (0, 0)) for each in self.shape.points)

    def _rectangle_grips(self) -> list[Grip]:
        x, y, width, height = self.value
        return [
            Grip(
                self,
                f"{across} {down}",
                (x + across * width, y + down * height),
                "edge" if 0.5 in (across, down) else "corner",
                partial(self._resized, (across, down)),
            )
            for across, down in [*Box(0, 0, 1, 1).corners, (0.5, 0), (1, 0.5), (0.5, 1), (0, 0.5)]
        ]

    def _resized(self, sides: Point, by: Point) -> tuple[float, ...]:
        """Each of `sides` is 0 for the near edge and 1 for the far. One may pass the other."""
        value = list(self.value)
        for axis, side in enumerate(sides):
            if side != 0.5 and (step := round(by[axis])):
                edges = [value[axis], _sum(value[axis], value[axis + 2])]
                edges[int(side)] = _sum(edges[int(side)], step)
                value[axis], value[axis + 2] = min(edges), _sum(max(edges), -min(edges)) or 1
        return tuple(value)

    def _polygon_grips(self) -> list[Grip]:
        points = self.value

        def spliced(start: int, end: int, at: Point, by: Point) -> tuple[Point, ...]:
            return (*points[:start], shifted(at, by), *points[end:])

        corners, middles = [], []
        for index, at in enumerate(points):
            without = (*points[:index], *points[index + 1 :]) if len(points) > 3 else None
            moved = partial(spliced, index, index + 1, at)
            corners.append(Grip(self, str(index), at, "corner", moved, without))
            middle = rounded(lerp(at, points[(index + 1) % len(points)], 0.5))
            added = partial(spliced, index + 1, index + 1, middle)
            middles.append(Grip(self, f"+{index + 1}", middle, "new", added))
        return corners + middles


@dataclass(frozen=True)
class BaselineHandle(Handle):
    span: tuple[float, float]  # from left to right

    def outline(self, seen: Box) -> list[Point]:
        return [(x, self.value) for x in self.span]

    def grips(self, seen: Box) -> list[Grip]:
        def moved(by: Point) -> float:
            return _sum(self.value, round(by[1]))

        return [Grip(self, str(n), at, "edge", moved) for n, at in enumerate(self.outline(seen))]


@dataclass(frozen=True)
class RadiusHandle(Handle):
    centre: Point

    def outline(self, seen: Box) -> list[Point]:
        rim = (Vector2(self.value, 0).rotate(degrees) for degrees in range(0, 361, 6))
        return [add_points(self.centre, (x, y)) for x, y in rim]

    def grips(self, seen: Box) -> list[Grip]:
        def moved(way: int, by: Point) -> float:
            return max(1, _sum(self.value, way * round(by[0])))

        ends = {way: add_points(self.centre, (way * self.value, 0)) for way in (1, -1)}
        return [Grip(self, str(way), at, "edge", partial(moved, way)) for way, at in ends.items()]


@dataclass(frozen=True)
class DepthHandle(Handle):
    """A line across the view, on which a figure stands whose height sets the scale."""

    figure_height: float  # at scale 1

    def feet(self, seen: Box) -> Point:
        return seen.left + 0.8 * seen.size[0], self.value[0]

    def outline(self, seen: Box) -> list[Point]:
        return [(seen.left, self.value[0]), (seen.right, self.value[0])]

    def grips(self, seen: Box) -> list[Grip]:
        (y, scale), feet = self.value, self.feet(seen)

        def moved(by: Point) -> Point:
            return _sum(y, round(by[1])), scale

        def scaled(by: Point) -> Point:
            steps = round(by[1] / self.figure_height / _SCALE_STEP) or round(by[1])
            return y, max(min(scale, _LEAST_SCALE), _sum(scale, -steps * _SCALE_STEP))

        head = feet[0], y - self.figure_height * scale
        return [Grip(self, "", feet, "point", moved), Grip(self, "scale", head, "edge", scaled)]


def shifted(point: Point, by: Point) -> Point:
    return _sum(point[0], round(by[0])), _sum(point[1], round(by[1]))


def rounded(point: Point) -> tuple[int, int]:
    return round(point[0]), round(point[1])


def _sum(number: float, step: float) -> float:
    """Without the float error that would be written into the file."""
    total = round(number + step, 6) if step else number
    return int(total) if total == int(total) else total
