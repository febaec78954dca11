"""Points, boxes and areas. All are immutable, so that views and states can hold them."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, Self

Point = tuple[float, float]
Size = tuple[int, int]


def clamp(value: float, low: float, high: float) -> float:
    value = low if value < low else value  # three times as fast as `min` and `max`
    return high if value > high else value


def lerp(a: Point, b: Point, share: float) -> Point:
    """The point that lies `share` of the way from `a` to `b`."""
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def plus(a: Point, b: Point) -> Point:
    return a[0] + b[0], a[1] + b[1]


class Box(NamedTuple):
    """An upright rectangle, by its edges. Unlike an `FRect` it keeps double precision."""

    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def around(cls, points: Iterable[Point]) -> Self:
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs), max(ys))

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def size(self) -> Point:
        return self.right - self.left, self.bottom - self.top

    @property
    def area(self) -> float:
        return self.size[0] * self.size[1]

    @property
    def corners(self) -> tuple[Point, ...]:
        left, top, right, bottom = self
        return (left, top), (right, top), (right, bottom), (left, bottom)

    def touches(self, other: "Box") -> bool:
        left, top, right, bottom = self
        return left <= other[2] and other[0] <= right and top <= other[3] and other[1] <= bottom

    def grown(self, x: float, y: float) -> "Box":
        return Box(self.left - x, self.top - y, self.right + x, self.bottom + y)

    def nearest(self, point: Point) -> Point:
        return clamp(point[0], self.left, self.right), clamp(point[1], self.top, self.bottom)


@dataclass(frozen=True)
class Shape:
    """A polygon. Its left and top edges are inside it; its right and bottom edges are not."""

    points: tuple[Point, ...]

    @cached_property
    def box(self) -> Box:
        return Box.around(self.points)

    def holds(self, x: Any, y: Any) -> Any:
        """Whether a point is inside, by the even-odd rule. Takes numbers or numpy arrays."""
        inside = False
        for (ax, ay), (bx, by) in zip(self.points, self.points[1:] + self.points[:1], strict=True):
            if ay != by:
                spans_y = (ay > y) != (by > y)
                inside = inside ^ (spans_y & (x < ax + (y - ay) * (bx - ax) / (by - ay)))
        return inside
