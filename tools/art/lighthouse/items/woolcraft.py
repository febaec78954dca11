"""The way from fleece to sock."""

from random import Random

import skia

from tools.art.brush import dot, fill, inside, placed
from tools.art.colour import fade
from tools.art.lighthouse.items.modelling import (
    BEECH,
    FLEECE,
    RED,
    RUSSET,
    body,
    form,
    gleam,
    marks,
)
from tools.art.paths import box, oval, pebble, polar, svg, union


def wool(canvas: skia.Canvas) -> None:
    rng = Random(6)
    marks(
        canvas,
        "M30 26C52 26 58 48 44 48Q36 46 42 40M-34 -22C-56 -26 -54 -48 -42 -44",
        FLEECE[2],
        3.5,
    )
    tufts = (
        (6, -26, 22),
        (-24, -12, 21),
        (32, -8, 21),
        (-32, 18, 19),
        (24, 20, 20),
        (-4, 26, 21),
        (0, -2, 20),
    )
    for x, y, size in tufts:
        lobes = [
            oval(*polar((x, y), n * 52 + x, size * 0.7), *[size * rng.uniform(0.38, 0.5)] * 2)
            for n in range(7)
        ]
        body(
            canvas,
            union(oval(x, y, size * 0.8, size * 0.8), *lobes),
            FLEECE,
            6,
            0.66 + (x - y) / 330,
        )
        with placed(canvas, (x, y), rng.uniform(0, 360), size / 20):
            marks(canvas, "M-8 3C-9 -10 9 -10 8 0C7 7 -2 6 -1 0", FLEECE[1], 2.2, 0.85)


def needle(canvas: skia.Canvas) -> None:
    with placed(canvas, (0, 0), -45):
        with form(
            canvas,
            svg("M56 -5.5L-60 -5.5Q-72 -4.5 -80 -1L-80 1Q-72 4.5 -60 5.5L56 5.5Z"),
            BEECH,
            4,
            0.7,
        ):
            marks(canvas, "M-44 1L-18 0M4 -1L34 1", BEECH[1], 1.1, 0.6)
        body(canvas, box(45, -9, 8, 18, 3), RED, 3, 0.4)
        body(canvas, oval(62, 0, 12, 14.5), RED, 8)
        gleam(canvas, 4.5, (67, -4), (69, 1), (67, 6))


def potato(canvas: skia.Canvas) -> None:
    skin = svg(
        "M-52 22C-60 -4 -38 -18 -22 -26C-6 -36 2 -48 26 -46C52 -44 60 -18 50 4"
        "C42 22 28 26 14 36C-8 52 -44 48 -52 22Z"
    )
    rng = Random(8)
    with form(canvas, skin, RUSSET, 17, 0.62):
        for _ in range(9):
            soil = pebble(rng, rng.uniform(-50, 40), rng.uniform(-10, 45), 10, 6)
            fill(canvas, soil, fade(RUSSET[1], 0.22))
        for _ in range(60):
            at = rng.uniform(-55, 55), rng.uniform(-45, 45)
            dot(canvas, at, rng.uniform(0.5, 1.3), fade(RUSSET[1], 0.6))
        for at, angle in (
            ((-30, 2), -30),
            ((24, -26), 15),
            ((32, 4), -50),
            ((-12, 28), 5),
            ((-4, -16), -35),
        ):
            with placed(canvas, at, angle):
                fill(canvas, oval(0, 0, 7, 4), fade(RUSSET[1], 0.45), 1.6)
                marks(canvas, "M-3 0Q0 2 4 -1", RUSSET[1], 2.2)
                marks(canvas, "M-4 3Q0 5 4 2.5", RUSSET[4], 1.2, 0.45)


def spindle(canvas: skia.Canvas) -> None:
    needle(canvas)
    with placed(canvas, (-13, 13), 80, 0.72):
        potato(canvas)
    with placed(canvas, (0, 0), -45):
        fill(canvas, oval(0, 0, 5, 8), RUSSET[0])
        entering = union(oval(1, 0, 4, 6), box(1, -6, 30, 12))
    entering.transform(skia.Matrix.RotateDeg(-45))
    with inside(canvas, entering):
        needle(canvas)


def yarn(canvas: skia.Canvas) -> None:
    for colour, width in ((FLEECE[1], 6.5), (FLEECE[3], 3.8)):
        marks(canvas, "M-10 40C10 62 44 58 52 42C58 26 36 30 44 46Q50 58 62 54", colour, width)
    with form(canvas, oval(0, 0, 48, 47), FLEECE, 14, 0.3):
        # Each layer of winding crosses the one beneath.
        for angle, offsets in (
            (-25, range(-48, 56, 8)),
            (62, range(-44, -4, 8)),
            (-62, range(14, 54, 8)),
        ):
            with placed(canvas, (0, 0), angle):
                for y in offsets:
                    strand = f"M-52 {y * 0.6}Q0 {y * 1.4} 52 {y * 0.6}"
                    marks(canvas, strand, FLEECE[0], 9.5, 0.55)
                    marks(canvas, strand, FLEECE[2], 6.4)
                    marks(canvas, strand, FLEECE[3], 2.6)


def sock(canvas: skia.Canvas) -> None:
    with placed(canvas, (0, 0), 14):
        shape = svg(
            "M2 -58L40 -58Q35 -20 40 14C46 38 30 48 10 49L-30 58C-58 62 -62 28 -36 24Q-6 18 2 6"
            "Q6 -24 2 -58Z"
        )
        with form(canvas, shape, FLEECE, 8, 0.68):
            fill(canvas, oval(40, 40, 24, 25), RED[2])
            fill(canvas, oval(-52, 44, 24, 30), RED[2])
            for y in range(-38, 60, 8):
                for x in range(-51, 44, 9):
                    marks(canvas, f"M{x - 2.4} {y}L{x} {y + 4}L{x + 2.4} {y}", FLEECE[0], 1.3, 0.35)
        with form(canvas, box(-1, -63, 44, 21, 5), FLEECE, 5, 0.72):
            for x in range(5, 42, 6):
                marks(canvas, f"M{x} -60L{x} -44", FLEECE[1], 2)
