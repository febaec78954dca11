"""Outlines that look drawn without a ruler."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from random import Random

import skia

from tools.art.brush import stroke
from tools.art.colour import Colour
from tools.art.paths import Point, between, polygon, rounded, spline


def wonky(rng: Random, corners: Sequence[Point], wobble: float = 1.6) -> skia.Path:
    """A polygon whose sides waver."""
    points: list[Point] = []
    for start, end in zip(corners, [*corners[1:], corners[0]], strict=True):
        spans = max(1, round(math.dist(start, end) / 46))
        knots = [between(start, end, step / spans) for step in range(1, spans)]
        knots = [(x + rng.gauss(0, wobble / 2), y + rng.gauss(0, wobble / 2)) for x, y in knots]
        points += spline([start, *knots, end], 5)
    return polygon(points)


def slab(
    rng: Random, x: float, y: float, width: float, height: float, soft: float = 2
) -> skia.Path:
    """A rectangle out of true, with corners eased by about `soft` px."""
    slip = min(1.5, width / 9, height / 9)
    corners = [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]
    corners = [(a + rng.uniform(-slip, slip), b + rng.uniform(-slip, slip)) for a, b in corners]
    points = []
    for start, end in zip(corners, [*corners[1:], corners[0]], strict=True):
        share = min(0.45, 2 * soft / math.dist(start, end))
        points += [start, between(start, end, share), between(end, start, share)]
    return rounded(points)


def arch(x: float, y: float, width: float, height: float, rise: float) -> skia.Path:
    """A doorway whose top left is (x, y), and whose head curves through `rise` px."""
    path = skia.Path()
    path.moveTo(x, y + height)
    path.lineTo(x, y + rise)
    path.cubicTo(x, y - rise / 3, x + width, y - rise / 3, x + width, y + rise)
    path.lineTo(x + width, y + height)
    path.close()
    return path


def swag(start: Point, end: Point, sag: float, steps: int = 24) -> list[Point]:
    """Points on a rope that hangs between two others."""
    shares = [step / steps for step in range(steps + 1)]
    return [
        (between(start, end, t)[0], between(start, end, t)[1] + 4 * sag * t * (1 - t))
        for t in shares
    ]


def curve(canvas: skia.Canvas, colour: Colour, width: float, *knots: Point) -> None:
    stroke(canvas, polygon(spline(knots, 6), False), colour, width)


@contextmanager
def leaning(canvas: skia.Canvas, at: Point, lean: float) -> Iterator[None]:
    """Draw from `at`, with uprights tipped to the right by `lean` px for each px of height."""
    canvas.save()
    canvas.translate(*at)
    canvas.skew(-lean, 0)
    yield
    canvas.restore()
