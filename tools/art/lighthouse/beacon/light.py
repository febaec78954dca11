"""Sparkles, far lamps and shafts of light."""

import math
from random import Random

import skia

from tools.art.brush import dot, fill, glow, halo, placed
from tools.art.colour import Colour
from tools.art.lighthouse.palette import FLAME, LAMPLIGHT
from tools.art.paths import Point, polar, polygon, svg
from tools.art.timing import sine

_STAR = svg(
    "M0 -1C.04 -.1 .1 -.04 .8 0C.1 .04 .04 .1 0 1C-.04 .1 -.1 .04 -.8 0C-.1 -.04 -.04 -.1 0 -1Z"
)


def sparkle(canvas: skia.Canvas, at: Point, radius: float, colour: Colour = FLAME[4]) -> None:
    if radius < 0.5:
        return
    halo(canvas, at, radius, colour, 0.55)
    for angle, size in ((0, 1), (45, 0.42)):
        with placed(canvas, at, angle, radius * size):
            fill(canvas, _STAR, colour)


def twinkle(canvas: skia.Canvas, phase: float, places: list[Point], radius: float) -> None:
    """Sparkles that swell and go out by turns."""
    for index, at in enumerate(places):
        size = radius * (1 - index % 3 * 0.22)
        sparkle(canvas, at, size * max(0, sine(phase + index * 0.382)) ** 2)


def lamp(canvas: skia.Canvas, at: Point, radius: float) -> None:
    """A light too far off to have a shape."""
    halo(canvas, at, radius * 7, LAMPLIGHT, 0.5)
    dot(canvas, at, radius, FLAME[3])


def beam(canvas: skia.Canvas, at: Point, angle: float, length: float, spread: float) -> None:
    """Cones within cones, `spread` degrees to each side at the widest."""
    for share, opacity, colour in (
        (1, 0.42, FLAME[2]),
        (0.68, 0.6, FLAME[3]),
        (0.34, 0.85, FLAME[3]),
    ):
        apex = polar(at, angle, -min(70, 9 / math.tan(math.radians(spread))))
        cone = [polar(apex, angle + side * spread * share, length * 2) for side in (-1, 1)]
        mouth = [polar(at, angle + side * 90, 9 * share) for side in (1, -1)]
        fill(canvas, polygon(cone + mouth), glow(at, length, length, colour, opacity), 1.5)


def rays(
    canvas: skia.Canvas,
    rng: Random,
    at: Point,
    length: float,
    opacity: float,
    colour: Colour = FLAME[3],
) -> None:
    for step in range(0, 360, 15):
        start = step + rng.uniform(-3, 3)
        ray = [at, polar(at, start, length), polar(at, start + rng.uniform(3, 9), length)]
        ink = glow(at, length, length, colour, opacity * rng.uniform(0.5, 1))
        fill(canvas, polygon(ray), ink, 1.5)
