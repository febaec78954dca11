"""Weed, shells and the creatures of the tide line."""

import math
from random import Random

import skia

from tools.art.brush import dot, edge, fill, inside, line, placed, solid, stroke
from tools.art.colour import Ramp, fade, ramp, rgb, tone
from tools.art.foliage import Mound, scatter
from tools.art.lighthouse.coast.rock import boulder, shadow
from tools.art.lighthouse.cove.layout import PEARL, PLUM, ROCK, WEED
from tools.art.paths import Point, oval, polar, polygon, ribbon, rounded, spline, svg, taper

STAR = ramp(0x8A2C48, 0xD04A4A, 0xF57A4A, 0xFFB066, 0xFFE6B0)
_DOWN = ramp(0x4A3650, 0x7A5660, 0xA9807A, 0xE0B79C, 0xFFEBD0)


def frond(
    canvas: skia.Canvas,
    rng: Random,
    root: Point,
    angle: float,
    length: float,
    colours: Ramp,
    light: float = 0.4,
) -> None:
    """A ruffled strap of weed."""
    knots = [root, *(polar(root, angle + rng.uniform(-14, 14), length * t) for t in (0.35, 0.7, 1))]
    turn, width = rng.uniform(0, 6), 2.4 + length * 0.075
    outline = ribbon(
        spline(knots),
        lambda t: width * math.sin(0.8 + t * 2.3) * (1 + 0.28 * math.sin(t * 24 + turn)),
    )
    light += rng.uniform(-0.14, 0.14)
    fill(canvas, outline, tone(colours, light))
    edge(canvas, outline, tone(colours, light + 0.22), (-0.8, 0.4))


def weedy_rock(canvas: skia.Canvas, rng: Random, mound: Mound, light: float = 0.45) -> None:
    x, y, rx, tall = mound
    shadow(canvas, (x, y + 2, rx * 1.1, 5 + tall * 0.12), PLUM)
    outline = boulder(canvas, rng, mound, ROCK, light)
    with inside(canvas, outline):
        colony = (x + rx * rng.uniform(-0.3, 0.5), y - tall * 0.45, rx * 0.35, tall * 0.2)
        for _ in range(int(rx / 4)):
            at, size = scatter(rng, colony), rng.uniform(1.2, 2.6)
            dot(canvas, at, size, tone(PEARL, rng.uniform(0.15, 0.55)))
            dot(canvas, at, size * 0.4, ROCK[1])
    side = rng.uniform(-0.5, 0.2)
    with inside(canvas, outline):
        for _ in range(int(rx * 1.2)):
            across = rng.gauss(0, 0.3)
            root = (x + (side + across) * rx, y - tall * rng.uniform(0.1, 0.5 - abs(across) * 0.4))
            frond(canvas, rng, root, 90 - across * 60, tall * rng.uniform(0.3, 0.5), WEED, 0.28)


def starfish(
    canvas: skia.Canvas, at: Point, radius: float, turn: float, colours: Ramp = STAR
) -> None:
    with placed(canvas, at):
        canvas.scale(1, 0.72)
        points = [
            polar((0, 0), turn + index * 36 + index % 3 * 4, radius * (0.3 if index % 2 else 1.15))
            for index in range(10)
        ]
        solid(canvas, rounded(points, 0.26), colours, 0.55)
        for tip in points[::2]:
            for along in (0.15, 0.35, 0.55, 0.72):
                dot(
                    canvas,
                    (tip[0] * along, tip[1] * along),
                    radius * 0.07 * (1.2 - along),
                    colours[4],
                )


def anemone(
    canvas: skia.Canvas, rng: Random, at: Point, size: float, colours: Ramp, phase: float
) -> None:
    x, y = at
    fill(canvas, oval(x, y - size * 0.2, size * 0.48, size * 0.42), colours[1])
    mouth, lag = (x, y - size * 0.45), rng.uniform(0, 6)
    for index in range(17):
        angle = -195 + index * 7 % 17 * 13
        sway = 13 * math.sin(math.tau * phase + lag + angle / 50)
        tip = polar(mouth, angle + sway, size * rng.uniform(0.75, 1.05))
        fill(
            canvas,
            taper([mouth, polar(mouth, angle, size * 0.5), tip], size * 0.22, size * 0.1),
            tone(colours, 0.4 + index / 45),
        )
        dot(canvas, tip, size * 0.085, colours[4])


def scallop(
    canvas: skia.Canvas, at: Point, size: float, turn: float, colours: Ramp = PEARL
) -> None:
    with placed(canvas, at, turn, size / 20):
        solid(
            canvas,
            svg("M-5 2 L-4 -1 L-13 -10 Q-11 -21 0 -21 Q11 -21 13 -10 L4 -1 L5 2 Z"),
            colours,
            0.72,
        )
        for angle in range(-135, -40, 15):
            line(
                canvas,
                fade(colours[1], 0.6),
                0.9,
                polar((0, 0), angle, 4),
                polar((0, 0), angle, 17.5),
            )


def sandpiper(canvas: skia.Canvas, at: Point, dip: float, scale: float) -> None:
    """`dip` is 0 upright, and 1 with its bill in the sand."""
    with placed(canvas, at, 0, scale):
        fill(canvas, oval(0, 7, 10, 3), fade(PLUM, 0.16))
        for hip, foot in ((-2, -4), (2, 3)):
            line(canvas, PLUM, 1.1, (hip, -12), (hip - 1.5, -6), (foot, 0), (foot + 3, 0))
        with placed(canvas, (0, -15), dip * 52):
            body = svg("M-18 -3 Q-6 -9 3 -8 Q4 -16 10 -15 Q15 -14 13 -8 Q13 6 -1 5 Q-10 4 -18 -3 Z")
            fill(canvas, body, rgb(0xFFF2E2))
            edge(canvas, body, _DOWN[2], (-1, 3))
            fill(canvas, svg("M-19 -4 Q-5 -11 5 -6 Q6 4 -19 -4 Z"), _DOWN[1])
            stroke(canvas, polygon([(13, -11), (19, -10), (24, -8)], False), PLUM, 1.2)
            dot(canvas, (10, -11), 1, PLUM)


def sandpipers(canvas: skia.Canvas, phase: float) -> None:
    for x, y, lag, scale in ((-48, -20, 0, 0.85), (-4, -12, 0.37, 1), (46, -22, 0.7, 0.8)):
        turn = math.tau * (phase + lag)
        dip = max(0, math.sin(turn)) ** 0.5 * (0.85 + 0.15 * math.sin(turn * 5))
        sandpiper(canvas, (x, y), dip, scale)


def terns(canvas: skia.Canvas, phase: float) -> None:
    for x, y, lag, scale in ((30, -52, 0, 1), (-12, -28, 0.3, 0.8), (-44, -58, 0.65, 0.62)):
        beat = math.sin(math.tau * (phase + lag))
        with placed(canvas, (x, y + beat * 2), 0, scale):
            for lean, colour in ((7, PEARL[1]), (0, PEARL[4])):
                wing = [
                    (5, 0),
                    (6 + lean, -beat * 12 - 2),
                    (-12 + lean, -beat * 26),
                    (-3 + lean, -beat * 10),
                    (-5, 0),
                ]
                fill(canvas, polygon(wing), colour)
            fill(canvas, svg("M-22 -3 L-9 -1 Q4 -5 13 -2 Q10 5 -9 2 L-20 4 L-13 1 Z"), PEARL[4])
            fill(canvas, oval(10, -2, 3.6, 1.7), PLUM)
            line(canvas, STAR[1], 1.3, (13, -1), (18, 1))
