"""What lies about on the sand. Each has (0, 0) at its bottom centre."""

import math
from random import Random

import skia

from tools.art.brush import dot, edge, fill, inside, line, placed, solid, stroke, vertical
from tools.art.colour import fade, ramp, tone
from tools.art.lighthouse.coast.rock import shadow
from tools.art.lighthouse.coast.weather import sliver, sparkle
from tools.art.lighthouse.coast.woodwork import spar
from tools.art.lighthouse.cove.layout import FOAM, PLUM, SAND, SEA, WEED
from tools.art.lighthouse.cove.shore_life import frond, scallop, weedy_rock
from tools.art.lighthouse.palette import CORAL, CREAM, TEAL, TIMBER
from tools.art.paths import box, oval, polygon, rounded, svg, taper

_SLATE = ramp(0x252C4C, 0x3C4F74, 0x61799E, 0x93ACC8, 0xE2E6EA)
_GREEN = ramp(0x0C3434, 0x145C3E, 0x239050, 0x6CCB78, 0xE0FFC8)
_RED = ramp(0x5A1630, 0x9C2236, 0xD93A38, 0xFA6C4C, 0xFFB488)


def stone(canvas: skia.Canvas) -> None:
    shadow(canvas, (0, -10, 30, 8), PLUM, 0.55)
    side = svg("M-32 -23 C-34 -2 32 -2 33 -24 C28 -42 -26 -42 -32 -23 Z")
    solid(canvas, side, _SLATE, 0.3)
    solid(canvas, svg("M-31 -25 C-26 -10 28 -11 32 -26 C27 -42 -24 -43 -31 -25 Z"), _SLATE, 0.6)
    with inside(canvas, side):
        fill(canvas, taper([(14, -41), (5, -30), (-6, -23), (-12, -15), (-12, -6)], 3, 5), FOAM)
        fill(canvas, taper([(2, -28), (12, -24), (22, -24)], 1.8, 0.3), FOAM)


def oar(canvas: skia.Canvas) -> None:
    rng = Random(2)
    shadow(canvas, (8, -9, 66, 6), PLUM, 0.5)
    with placed(canvas, (0, -22), -8):
        spar(canvas, rng, [(24, 0), (-70, 0)], 12, TIMBER, 0.85)
        fill(
            canvas,
            polygon([(-68, -4.4), (-84, -5), (-74, -1), (-80, 1), (-73, 2), (-77, 5), (-68, 4.4)]),
            CREAM,
        )
        solid(canvas, box(-40, -6.5, 14, 13, 2), TIMBER, 0.35)
        paddle = svg("M10 -5 Q34 -15 78 -15 Q85 -8 82 -2 L76 0 L83 3 Q84 10 78 14 Q34 15 10 5 Z")
        solid(canvas, paddle, _RED, 0.55, 2)
        with inside(canvas, paddle):
            fill(canvas, box(26, -20, 6, 40), CREAM)
            line(canvas, fade(_RED[1], 0.6), 1.2, (34, 0), (76, 0))


def bottle(canvas: skia.Canvas, phase: float) -> None:
    turn = math.tau * phase
    fill(canvas, oval(0, -13, 40, 7), fade(SEA[3], 0.7), 2)
    for lag in (0, 0.5):
        age = (phase + lag) % 1
        stroke(
            canvas,
            oval(0, -13, 26 + age * 24, 4 + age * 7),
            fade(FOAM, math.sin(age * math.pi)),
            1.5,
        )
    fill(canvas, oval(-2, -11, 22, 4), fade(_GREEN[1], 0.45), 1)
    with (
        inside(canvas, box(-60, -90, 120, 78)),
        placed(canvas, (-6, -22 + math.sin(turn)), 52 + 8 * math.cos(turn)),
    ):
        solid(canvas, box(-4.5, -50, 9, 12, 2), TIMBER, 0.9, 1)
        glass = svg(
            "M-12 17 L-12 -14 Q-12 -22 -5 -27 L-5 -39 L-6.5 -39 L-6.5 -43 L6.5 -43 "
            "L6.5 -39 L5 -39 L5 -27 Q12 -22 12 -14 L12 17 Q0 22 -12 17 Z"
        )
        solid(canvas, glass, _GREEN, 0.48, 2)
        fill(canvas, box(-4, -15, 9, 28, 2), fade(CREAM, 0.75))
        line(canvas, CORAL[2], 1.6, (-4, -2), (5, -2))
        line(canvas, fade(_GREEN[4], 0.85), 2, (-8, 8), (-8, -14), (-4, -21))
        sparkle(canvas, (-8, -17), 14 * max(0, math.sin(turn)) ** 4, FOAM)
    fill(canvas, sliver(-8, -12, 26, 2.4), FOAM)


def _keep(canvas: skia.Canvas, x: float, foot: float, half: float, height: float) -> None:
    top, neck = foot - height, half * 0.76
    merlons = [
        (x + neck * dx, top + dy)
        for dx, dy in (
            (-1, -5),
            (-0.55, -5),
            (-0.55, 0),
            (-0.22, 0),
            (-0.22, -6),
            (0.24, -6),
            (0.24, 0),
            (0.57, 0),
            (0.57, -5),
            (1, -4),
        )
    ]
    tower = rounded([(x - half, foot), *merlons, (x + half, foot), (x, foot + 3)], 0.14)
    fill(canvas, tower, vertical(top, foot, tone(SAND, 0.34), tone(SAND, 0.2)))
    edge(canvas, tower, tone(SAND, 0.66), (-half * 0.6, 0))
    edge(canvas, tower, SAND[4], (-1.5, 1))
    fill(canvas, box(x - 3, top + 8, 4, 8, 2), SAND[0])


def sandcastle(canvas: skia.Canvas) -> None:
    rng = Random(6)
    shadow(canvas, (0, -12, 58, 10), PLUM, 0.4)
    solid(canvas, svg("M-62 -12 Q-40 -32 0 -30 Q44 -32 60 -12 Q0 0 -62 -12 Z"), SAND, 0.5)
    line(canvas, TIMBER[1], 1.6, (0, -80), (2, -112))
    fill(canvas, svg("M2 -112 Q-10 -113 -22 -103 Q-10 -103 1 -99 Z"), TEAL[2])
    for tower in ((0, -44, 15, 38), (0, -22, 28, 28), (-34, -16, 15, 36), (34, -15, 15, 42)):
        _keep(canvas, *tower)
    fill(canvas, svg("M-8 -20 L-8 -32 Q-1 -44 6 -32 L6 -20 Z"), SAND[0])
    for x, y in ((-34, -20), (35, -21), (-1, -51)):
        scallop(canvas, (x, y), 8, rng.uniform(-15, 15))
    for x in range(-22, 24, 9):
        dot(canvas, (x, -13 + rng.uniform(-1, 1)), 2, CREAM)
    frond(canvas, rng, (-44, -14), 172, 22, WEED)
    line(canvas, TIMBER[3], 3, (58, -20), (68, -56))
    line(canvas, TIMBER[3], 3, (63, -57), (73, -55))
    solid(canvas, svg("M53 -27 L66 -24 L63 -10 L50 -12 Z"), TEAL, 0.62)


def boulders(canvas: skia.Canvas) -> None:
    rng = Random(17)
    for mound in ((-4, -18, 42, 52), (38, -12, 26, 24), (-42, -10, 18, 14)):
        weedy_rock(canvas, rng, mound, 0.5)
