"""Posts, lettered boards, rope and lanterns."""

from collections.abc import Sequence
from random import Random

import skia

from tools.art.brush import dot, fill, glow, inside, line, placed, solid, stroke, vertical, wash
from tools.art.colour import Colour, Ramp, fade, tone
from tools.art.lettering import words
from tools.art.lighthouse.palette import CREAM, FLAME, IRON, LAMPLIGHT, TIMBER
from tools.art.paths import Point, between, box, polygon, rounded, spline, svg, taper


def spar(
    canvas: skia.Canvas,
    rng: Random,
    knots: Sequence[Point],
    width: float,
    colours: Ramp = TIMBER,
    light: float = 0.42,
) -> None:
    """A length of weathered wood, which thins a little toward its last knot."""
    outline = taper(knots, width, width * 0.72)
    solid(canvas, outline, colours, light, min(2, width / 5))
    spine = spline(knots)
    with inside(canvas, outline):
        for _ in range(int(width * 0.7)):
            first = rng.randrange(len(spine) - 3)
            dx, dy = (rng.uniform(-0.35, 0.35) * width for _ in range(2))
            run = [(x + dx, y + dy) for x, y in spine[first : first + rng.randint(3, 8)]]
            ink = fade(tone(colours, light + rng.choice((-0.35, 0.25))), 0.5)
            stroke(canvas, polygon(run, False), ink, 0.9)


def rope(
    canvas: skia.Canvas, start: Point, end: Point, sag: float, colour: Colour, width: float = 2
) -> None:
    x, y = between(start, end, 0.5)
    path = skia.Path()
    path.moveTo(*start)
    path.quadTo(x, y + sag * 2, *end)
    stroke(canvas, path, colour, width)


def fingerpost(canvas: skia.Canvas, at: Point, text: str, way: int, tilt: float) -> None:
    """The arm of a signpost, which points right if `way` is 1 and left if it is -1."""
    with placed(canvas, at, tilt):
        corners = [(-46, -13), (40, -14), (56, 0), (41, 13), (-47, 14), (-43, 3), (-48, -2)]
        solid(canvas, rounded([(x * way, y) for x, y in corners], 0.08), TIMBER, 0.5)
        fill(canvas, words(text, (0, 5.5), 16, 78), CREAM)


def lantern(canvas: skia.Canvas, at: Point, scale: float = 1, halo: float = 70) -> None:
    wash(canvas, glow(at, halo, halo, LAMPLIGHT, 0.6))
    with placed(canvas, at, 0, scale):
        fill(canvas, svg("M-10 -12 L10 -12 L7 12 L-7 12 Z"), vertical(-12, 12, FLAME[2], FLAME[3]))
        fill(canvas, svg("M0 -7 Q7 5 0 8 Q-7 5 0 -7"), FLAME[4])
        for side in (-1, 1):
            line(canvas, IRON[1], 1.6, (side * 10, -12), (side * 7, 12))
        fill(canvas, svg("M-14 -11 Q-4 -16 -2 -22 L2 -22 Q4 -16 14 -11 Z"), IRON[1])
        fill(canvas, box(-9, 11, 18, 4, 1.5), IRON[1])
        dot(canvas, (0, -23), 2.6, IRON[1])
