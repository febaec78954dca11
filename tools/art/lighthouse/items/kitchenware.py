"""Things from the inn and the stall, and the sea pinks that make a teapot a home."""

from random import Random

import skia

from tools.art.brush import dot, fill, glow, placed, stroke, wash
from tools.art.colour import fade, tone
from tools.art.lighthouse.items.modelling import (
    BEECH,
    BLUE,
    CHINA,
    FLEECE,
    GOLD,
    GREEN,
    MALT,
    PINK,
    RED,
    RUSSET,
    STEEL,
    body,
    form,
    gleam,
    marks,
)
from tools.art.lighthouse.palette import NAVY, SHADOW
from tools.art.paths import Point, box, leaf, oval, polar, rounded, svg, union


def butter(canvas: skia.Canvas) -> None:
    with placed(canvas, (0, 0), -12):
        body(canvas, oval(0, 26, 44, 26), CHINA, 6, 0.3)
        with form(canvas, oval(0, 14, 60, 33), CHINA, 5, 0.65):
            stroke(canvas, oval(0, 14, 53, 27.5), BLUE[2], 4.5)
            fill(canvas, oval(-5, 18, 40, 19), fade(CHINA[0], 0.6), 3)
        fill(canvas, svg("M-10 24C0 42 12 30 22 33C40 34 44 18 30 12Z"), GOLD[2])
        block = rounded([(-37, -17), (6, -36), (38, -20), (38, 12), (-3, 32), (-37, 14)], 0.14)
        with form(canvas, block, GOLD, 4, 0.52):
            fill(canvas, svg("M-40 -18L-3 0L-3 36L-40 20Z"), tone(GOLD, 0.36))
            fill(canvas, svg("M-40 -18L6 -40L42 -21L-3 1Z"), GOLD[3])
            marks(canvas, "M-33 -14L-3 0L35 -18M-3 0L-3 14", GOLD[4], 2)
        fill(canvas, oval(-2, -17, 17, 7), fade(GOLD[1], 0.6), 1.5)
        with placed(canvas, (1, -30), -16):
            with form(canvas, box(-15, -12, 34, 23, 10), GOLD, 5, 0.7):
                marks(canvas, "M0 -12Q6 0 0 11M7 -12Q13 0 7 11", GOLD[1], 1.4, 0.7)
            fill(canvas, oval(-10, 0, 8, 11), GOLD[1])
            marks(canvas, "M-9 10C-21 8 -19 -11 -10 -10C-1 -9 -3 5 -9 4Q-13 2 -10 -3", GOLD[3], 2.8)


def spoon(canvas: skia.Canvas) -> None:
    with placed(canvas, (0, 0), -45):
        handle = svg("M20 -6Q-14 -3 -50 -12C-78 -18 -78 18 -50 12Q-14 3 20 6Z")
        with form(canvas, union(handle, oval(38, 0, 32, 26)), STEEL, 4, 0.7):
            marks(canvas, "M-8 0L-44 0M-50 0L-62 0M-49 -2L-59 -7M-49 2L-59 7", STEEL[1], 1.8, 0.8)
        with form(canvas, oval(39, 0, 27, 21), STEEL, 0.1, 0.35):
            wash(canvas, glow((27, -3), 44, 34, STEEL[4], 1))
            marks(canvas, "M26 17Q56 24 65 -4", STEEL[0], 5, 0.35)
        gleam(canvas, 5, (34, -13), (23, -8), (19, 2))


def _pot(canvas: skia.Canvas) -> None:
    """The teapot without its lid."""
    marks(canvas, "M-32 -14C-66 -34 -70 22 -32 24", BLUE[1], 10)
    marks(canvas, "M-32 -16C-64 -35 -68 19 -32 22", BLUE[3], 4.5)
    spout = svg("M30 30C60 28 50 -8 66 -22L52 -25C42 -14 48 2 32 0Z")
    with form(canvas, spout, CHINA, 5, 0.65):
        marks(canvas, "M46 -21L64 -15", BLUE[2], 5)
    fill(canvas, oval(59, -23.5, 6.5, 2.4), BLUE[0])
    body(canvas, box(-24, 36, 48, 12, 5), BLUE, 4, 0.45)
    with form(canvas, oval(0, 6, 43, 38), CHINA, 14, 0.72):
        for y in (-22, -2, 18):
            marks(canvas, f"M-48 {y - 2}Q0 {y + 20} 48 {y - 2}", BLUE[2], 10)
    gleam(canvas, 5.5, (25, -14), (32, -4), (33, 10))
    body(canvas, oval(0, -27, 25, 8), CHINA, 2, 0.6)


def teapot(canvas: skia.Canvas) -> None:
    with placed(canvas, (0, 0), -14):
        _pot(canvas)
        body(canvas, svg("M-22 -28C-18 -47 18 -47 22 -28Q0 -18 -22 -28Z"), BLUE, 6)
        body(canvas, oval(0, -47, 8, 7.5), CHINA, 4, 0.7)


def _thrift(canvas: skia.Canvas, heads: tuple[tuple[Point, float], ...]) -> None:
    """Pompoms on bare stalks, over a cushion of grassy leaves at (0, 0)."""
    rng = Random(5)
    for (x, y), _ in heads:
        marks(canvas, f"M{x * 0.2} 0Q{x * 0.45} {y * 0.6} {x} {y}", GREEN[3], 3.2)
    for blade in range(46):
        x = rng.uniform(-20, 20)
        angle = -90 + x * 4 + rng.uniform(-22, 22)
        shape = leaf((x, 2 + blade / 8), angle, rng.uniform(20, 30) - blade / 5, 6)
        fill(canvas, shape, tone(GREEN, 0.25 + blade / 120 + rng.uniform(0, 0.2)))
    for at, size in heads:
        body(canvas, oval(*at, size * 0.9, size * 0.85), PINK, 5, 0.25)
        for reach, count in ((0.7, 8), (0.24, 3)):
            for n in range(count):
                x, y = polar((0, 0), n * 360 / count + rng.uniform(0, 25), size * reach)
                light = 0.62 + (x - y) / size * 0.24
                floret = (at[0] + x, at[1] + y * 0.9)
                for petal in range(5):
                    centre = polar(floret, petal * 72 + n * 20, size * 0.19)
                    dot(canvas, centre, size * 0.17, tone(PINK, light))
                dot(canvas, floret, size * 0.07, tone(PINK, light - 0.35))


def pinks(canvas: skia.Canvas) -> None:
    with placed(canvas, (0, 0), 10):
        marks(canvas, "M-9 18Q-14 26 -10 29M4 20Q8 26 4 32M14 14Q22 20 20 26", BEECH[3], 2)
        with form(
            canvas, svg("M-27 2L27 2Q26 16 12 19Q0 27 -12 20Q-26 17 -27 2Z"), RUSSET, 7, 0.35
        ):
            for at in ((-12, 14), (3, 18), (14, 12)):
                dot(canvas, at, 2, RUSSET[3])
        heads = ((-22, -60), 17), ((14, -68), 18), ((40, -42), 16), ((-42, -32), 15), ((3, -36), 15)
        _thrift(canvas, heads)


def cottage(canvas: skia.Canvas) -> None:
    with placed(canvas, (0, 0), -8):
        _pot(canvas)
        fill(canvas, oval(0, -27, 21, 6), RUSSET[0])
        with placed(canvas, (0, -30), 0, 0.9):
            _thrift(canvas, (((-36, -28), 15), ((-12, -44), 17), ((20, -42), 16), ((40, -22), 13)))


def vinegar(canvas: skia.Canvas) -> None:
    with placed(canvas, (0, 0), 17):
        marks(canvas, "M-9 -28C-44 -42 -48 -4 -28 12", MALT[2], 8)
        marks(canvas, "M-9 -30C-42 -42 -46 -6 -28 9", MALT[4], 2.5, 0.8)
        flask = svg("M-10 -38L10 -38C8 -8 38 0 38 32Q38 56 0 56Q-38 56 -38 32C-38 0 -8 -8 -10 -38Z")
        with form(canvas, flask, MALT, 12, 0.5):
            wash(canvas, glow((14, 42), 44, 34, MALT[3], 0.9))
            fill(canvas, svg("M-40 -40L40 -40L40 -12Q0 -6 -40 8Z"), tone(MALT, 0.8))
            marks(canvas, "M40 -12Q0 -6 -40 8", MALT[4], 2)
        with form(canvas, oval(-1, 29, 21, 17), FLEECE, 3, 0.7):
            stroke(canvas, oval(-1, 29, 18, 14), RED[2], 1.4)
            fill(canvas, svg("M-12 20L-4 20L0 32L5 20L10 20L2 39L-4 39Z"), MALT[1])
        body(canvas, box(-6, -50, 12, 12, 2), CHINA, 3, 0.4)
        body(canvas, box(-15, -42, 30, 8, 4), MALT, 3, 0.8)
        body(canvas, oval(0, -56, 11, 10), CHINA, 5, 0.6)
        gleam(canvas, 4.5, (20, 5), (28, 17), (31, 32))


def matches(canvas: skia.Canvas) -> None:
    with placed(canvas, (0, 0), 24):
        body(canvas, box(-36, -42, 66, 40, 2), BEECH, 4, 0.4)
        fill(canvas, box(-25, -38, 51, 30), RUSSET[0])
        for x, y, lean in ((-18, -38, -5), (-6, -42, -1), (7, -39, 2), (20, -57, 9)):
            with placed(canvas, (x, y), lean):
                body(canvas, box(-3.2, 0, 6.4, 52), BEECH, 2, 0.8)
                body(canvas, oval(0, 0, 6, 8.5), RED, 3.5)
        with form(canvas, svg("M-29 -18L-40 -23L-40 46L-29 53Z"), RUSSET, 2, 0.25):
            rng = Random(1)
            for _ in range(70):
                dot(canvas, (rng.uniform(-40, -29), rng.uniform(-20, 50)), 0.7, RUSSET[3])
        marks(canvas, "M-27 -20L28 -20", SHADOW, 4, 0.35)
        with form(canvas, box(-30, -18, 63, 71, 2.5), GOLD, 5, 0.55):
            stroke(canvas, box(-25, -13, 53, 61, 3), RED[2], 3.4)
            fill(canvas, oval(1.5, 17.5, 22, 26), FLEECE[3])
            with placed(canvas, (1.5, 18)):
                stroke(canvas, oval(0, -16, 3.8, 3.8), NAVY[2], 3)
                anchor = "M0 -11L0 18M-8 -6L8 -6M-13 6Q-11 17 0 18Q11 17 13 6"
                marks(canvas, anchor, NAVY[2], 4)
                fill(canvas, svg("M-15 0L-7 8L-18 10ZM15 0L7 8L18 10Z"), NAVY[2])
