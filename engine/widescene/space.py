"""Basic geometry: points, boxes, polygons, polylines and a spatial hash.

The value types are immutable, so views and game states can share them.
"""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise, product
from math import dist, floor
from typing import Any, Generic, NamedTuple, Self, TypeVar

Point = tuple[float, float]
Size = tuple[int, int]

T = TypeVar("T", bound=Hashable)

_MAX_LINEAR_SCAN = 24  # up to this many items, testing each is faster than hashing
_MAX_BUCKETS = 256  # a larger item goes in the bucket None, which every query checks


def smoothstep(share: float) -> float:
    """From 0 to 1 as `share` goes from 0 to 1, and flat at both ends and beyond them."""
    share = clamp(share, 0, 1)
    return share * share * (3 - 2 * share)


def clamp(value: float, low: float, high: float) -> float:
    value = low if value < low else value  # three times as fast as `min` and `max`
    return high if value > high else value


def lerp(a: Point, b: Point, share: float) -> Point:
    """The point that lies `share` of the way from `a` to `b`."""
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def add_points(a: Point, b: Point) -> Point:
    return a[0] + b[0], a[1] + b[1]


class Box(NamedTuple):
    """An axis-aligned rectangle, stored as its edges. Unlike `FRect`, it has double precision."""

    left: float
    top: float
    right: float
    bottom: float

    @classmethod
    def bounding(cls, points: Iterable[Point]) -> Self:
        """The bounding box of some points."""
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

    def contains(self, point: Point) -> bool:
        """Whether a point is inside the box or on its edge."""
        return self.left <= point[0] <= self.right and self.top <= point[1] <= self.bottom

    def touches(self, other: "Box") -> bool:
        left, top, right, bottom = self
        return left <= other[2] and other[0] <= right and top <= other[3] and other[1] <= bottom

    def inflated(self, x: float, y: float) -> "Box":
        return Box(self.left - x, self.top - y, self.right + x, self.bottom + y)

    def nearest(self, point: Point) -> Point:
        """Clamp a point to the box."""
        return clamp(point[0], self.left, self.right), clamp(point[1], self.top, self.bottom)


@dataclass(frozen=True)
class Shape:
    """A polygon. Its left and top edges are inside it; its right and bottom edges are not."""

    points: tuple[Point, ...]

    @cached_property
    def box(self) -> Box:
        return Box.bounding(self.points)

    @cached_property
    def area(self) -> float:
        """By the shoelace formula, or that of its box if its edges cross and cancel out."""
        edges = zip(self.points, self.points[1:] + self.points[:1], strict=True)
        return abs(sum(ax * by - bx * ay for (ax, ay), (bx, by) in edges)) / 2 or self.box.area

    def contains(self, x: Any, y: Any) -> Any:
        """Whether a point is inside, by the even-odd rule. Takes numbers or numpy arrays."""
        inside = False
        for (ax, ay), (bx, by) in zip(self.points, self.points[1:] + self.points[:1], strict=True):
            if ay != by:
                spans_y = (ay > y) != (by > y)
                inside = inside ^ (spans_y & (x < ax + (y - ay) * (bx - ax) / (by - ay)))
        return inside


def length(points: Sequence[Point]) -> float:
    """The length of a polyline."""
    return sum(dist(a, b) for a, b in pairwise(points))


def cut(points: Sequence[Point], distance: float) -> list[Point]:
    """The first `distance` of a polyline."""
    for index, (a, b) in enumerate(pairwise(points)):
        leg = dist(a, b)
        if distance < leg:
            return [*points[: index + 1], lerp(a, b, distance / leg)]
        distance -= leg
    return list(points)


class SpatialHash(Generic[T]):
    """A spatial hash: finds the items near a box, at a cost independent of the world's size.

    Each bucket is a square of the plane, and lists the items whose boxes touch it. Empty buckets
    are not stored.
    """

    def __init__(self, side: float = 512) -> None:
        self._bucket_size = side
        self._boxes: dict[T, Box] = {}
        self._buckets: dict[tuple[int, int] | None, dict[T, None]] = {}

    def insert(self, item: T, box: Box) -> None:
        """Add an item, or move it."""
        if self._boxes.get(item) != box:
            self.remove(item)
            self._boxes[item] = box
            for bucket in self._buckets_of(box) or [None]:
                self._buckets.setdefault(bucket, {})[item] = None

    def remove(self, item: T) -> None:
        if (box := self._boxes.pop(item, None)) is not None:
            for bucket in self._buckets_of(box) or [None]:
                del self._buckets[bucket][item]
                if not self._buckets[bucket]:
                    del self._buckets[bucket]

    def within(self, box: Box) -> Iterator[T]:
        """The items whose boxes touch this one, in no set order."""
        buckets = self._buckets_of(box) if len(self._boxes) > _MAX_LINEAR_SCAN else []
        near = (
            {item: None for each in (*buckets, None) for item in self._buckets.get(each, ())}
            if buckets
            else self._boxes
        )
        return (item for item in near if self._boxes[item].touches(box))

    def _buckets_of(self, box: Box) -> list[tuple[int, int] | None]:
        """The buckets that a box touches, or an empty list if there would be too many."""
        width, height = box.size
        if (width / self._bucket_size + 1) * (height / self._bucket_size + 1) > _MAX_BUCKETS:
            return []
        left, top, right, bottom = (floor(edge / self._bucket_size) for edge in box)
        return list(product(range(left, right + 1), range(top, bottom + 1)))
