"""Outlines: curves, tapered strokes, leaves and pebbles. Angles are degrees, clockwise from +x."""

import math
from collections.abc import Callable, Sequence
from random import Random

import numpy as np
import skia

Point = tuple[float, float]

_COMMANDS = {"M": "moveTo", "L": "lineTo", "Q": "quadTo", "C": "cubicTo", "Z": "close"}


def svg(data: str) -> skia.Path:
    """A path from absolute SVG commands, each followed directly by one set of numbers."""
    path = skia.Path()
    for letter in _COMMANDS:
        data = data.replace(letter, f"|{letter} ")
    for command in data.split("|")[1:]:
        letter, *numbers = command.split()
        getattr(path, _COMMANDS[letter])(*map(float, numbers))
    return path


def polar(origin: Point, angle: float, length: float) -> Point:
    turn = math.radians(angle)
    return origin[0] + length * math.cos(turn), origin[1] + length * math.sin(turn)


def heading(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def between(start: Point, end: Point, amount: float) -> Point:
    return start[0] + (end[0] - start[0]) * amount, start[1] + (end[1] - start[1]) * amount


def polygon(points: Sequence[Point], closed: bool = True) -> skia.Path:
    return skia.Path().addPoly([skia.Point(*point) for point in points], closed)


def oval(x: float, y: float, rx: float, ry: float) -> skia.Path:
    return skia.Path().addOval(skia.Rect(x - rx, y - ry, x + rx, y + ry))


def box(x: float, y: float, width: float, height: float, radius: float = 0) -> skia.Path:
    return skia.Path().addRoundRect(skia.Rect.MakeXYWH(x, y, width, height), radius, radius)


def spline(knots: Sequence[Point], steps: int = 10) -> list[Point]:
    """Points on the Catmull-Rom curve through the knots, `steps` to a span."""
    padded = [knots[0], *knots, knots[-1]]

    def blend(span: int, axis: int, t: float) -> float:
        a, b, c, d = (point[axis] for point in padded[span : span + 4])
        return b + t / 2 * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)))

    return [
        (blend(span, 0, step / steps), blend(span, 1, step / steps))
        for span in range(len(knots) - 1)
        for step in range(steps)
    ] + [knots[-1]]


def height_along(points: Sequence[Point]) -> Callable[[float], float]:
    """The y at any x of a line that runs from left to right."""
    xs, ys = (np.array(axis) for axis in zip(*points, strict=True))
    return lambda x: float(np.interp(x, xs, ys))


def rounded(corners: Sequence[Point], softness: float = 0.5) -> skia.Path:
    """A polygon with its corners eased; a softness of 0.5 leaves no straight edge."""
    path = skia.Path()
    for index, corner in enumerate(corners):
        entry = between(corner, corners[index - 1], softness)
        (path.lineTo if index else path.moveTo)(*entry)
        path.quadTo(*corner, *between(corner, corners[(index + 1) % len(corners)], softness))
    path.close()
    return path


def ribbon(spine: Sequence[Point], width: Callable[[float], float]) -> skia.Path:
    """A band along the spine, whose width is a function of the way along it (0 to 1)."""
    last = len(spine) - 1
    left, right = [], []
    for index, point in enumerate(spine):
        angle = heading(spine[max(index - 1, 0)], spine[min(index + 1, last)])
        half = width(index / last) / 2
        left.append(polar(point, angle - 90, half))
        right.append(polar(point, angle + 90, half))
    return polygon(left + right[::-1])


def taper(knots: Sequence[Point], start: float, end: float) -> skia.Path:
    return ribbon(spline(knots), lambda t: start + (end - start) * t)


def capsule(start: Point, start_radius: float, end: Point, end_radius: float) -> skia.Path:
    angle = heading(start, end)
    slope = math.degrees(math.asin((start_radius - end_radius) / math.dist(start, end)))
    back = [polar(start, angle + 180 + (90 + slope) * i / 8, start_radius) for i in range(-8, 9)]
    front = [polar(end, angle + (90 - slope) * i / 8, end_radius) for i in range(-8, 9)]
    return polygon(back + front)


def leaf(base: Point, angle: float, length: float, width: float) -> skia.Path:
    middle = polar(base, angle, length * 0.42)
    path = skia.Path()
    path.moveTo(*base)
    path.quadTo(*polar(middle, angle - 90, width), *polar(base, angle, length))
    path.quadTo(*polar(middle, angle + 90, width), *base)
    return path


def blade(x: float, y: float, height: float, lean: float, width: float) -> skia.Path:
    path = skia.Path()
    path.moveTo(x - width / 2, y)
    path.quadTo(x - width / 2 + lean * 0.15, y - height * 0.65, x + lean, y - height)
    path.quadTo(x + width / 2 + lean * 0.15, y - height * 0.55, x + width / 2, y)
    return path


def pebble(rng: Random, x: float, y: float, rx: float, ry: float, sides: int = 7) -> skia.Path:
    corners = []
    for side in range(sides):
        dx, dy = polar((0, 0), (side + rng.uniform(-0.25, 0.25)) * 360 / sides, 1)
        reach = rng.uniform(0.9, 1.15)
        corners.append((x + dx * rx * reach, y + dy * ry * reach))
    return rounded(corners, 0.32)


def union(*paths: skia.Path) -> skia.Path:
    whole = paths[0]
    for path in paths[1:]:
        whole = skia.Op(whole, path, skia.PathOp.kUnion_PathOp)
    return whole


def wave(rng: Random, wavelength: float, octaves: int = 3) -> Callable[[float], float]:
    """Smooth noise along a line, roughly from -1 to 1."""
    parts = [
        (math.tau * 2.13**octave / wavelength, rng.uniform(0, math.tau), 0.62 * 0.5**octave)
        for octave in range(octaves)
    ]
    return lambda x: sum(size * math.sin(x * rate + phase) for rate, phase, size in parts)
