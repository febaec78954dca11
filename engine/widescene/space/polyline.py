"""Measuring and cutting a chain of points."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist

from .shapes import Point, lerp


def length(points: Sequence[Point]) -> float:
    return sum(dist(a, b) for a, b in pairwise(points))


def cut(points: Sequence[Point], distance: float) -> list[Point]:
    """The first `distance` of a polyline."""
    for index, (a, b) in enumerate(pairwise(points)):
        leg = dist(a, b)
        if distance < leg:
            return [*points[: index + 1], lerp(a, b, distance / leg)]
        distance -= leg
    return list(points)
