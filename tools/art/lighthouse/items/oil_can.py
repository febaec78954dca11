"""The oil can: holed, corked and full."""

import skia

from tools.art.brush import fill, glow, placed, stroke, wash
from tools.art.colour import fade
from tools.art.lighthouse.items.beachcombings import pores
from tools.art.lighthouse.items.modelling import BEECH, GOLD, RED, body, form, gleam, marks
from tools.art.lighthouse.palette import BRASS, SHADOW
from tools.art.paths import box, capsule, oval, svg, taper

_TILT = -8


def _can(canvas: skia.Canvas) -> None:
    marks(canvas, "M-30 -12C-66 -30 -70 26 -38 30", RED[1], 9)
    marks(canvas, "M-30 -14C-64 -31 -68 22 -38 28", RED[3], 3.5)
    body(canvas, taper([(16, 24), (33, -6), (42, -38), (57, -48)], 19, 6.5), BRASS, 5, 0.72)
    marks(canvas, "M34 -12Q37 -26 41 -37", BRASS[4], 2)
    drum = svg("M-20 -32L2 -32Q22 -24 24 -10L31 42C20 55 -38 55 -49 42L-42 -10Q-40 -24 -20 -32Z")
    with form(canvas, drum, RED, 14):
        marks(canvas, "M-44 -10Q-9 2 26 -10", RED[1], 3)
        marks(canvas, "M-44 -13Q-9 -1 26 -13", RED[4], 1.6, 0.8)
        marks(canvas, "M-52 39Q-9 58 34 39", BRASS[3], 7)
    body(canvas, box(-22, -39, 26, 11, 3), BRASS, 4, 0.7)
    gleam(canvas, 4, (17, 1), (20, 16), (21, 30))


def _hole(canvas: skia.Canvas) -> None:
    torn = svg(
        "M-25 14L-19 11L-17 4L-8 6L-1 4L1 12L6 18L2 24L2 31L-7 32L-13 36L-18 30L-25 27L-23 21Z"
    )
    stroke(canvas, torn, RED[1], 6)
    marks(canvas, "M-27 28L-19 32L-13 38L-6 34L4 33L4 25", RED[4], 2)
    marks(canvas, "M-17 4L-21 -2M6 18L12 17", RED[0], 1.6)
    fill(canvas, torn, SHADOW)


def _stopper(canvas: skia.Canvas) -> None:
    """The cork, seen nearly end on."""
    fill(canvas, oval(-9, 19, 18, 18), RED[1])
    fill(canvas, oval(-11, 22, 17, 17), fade(RED[0], 0.8), 2)
    body(canvas, capsule((-8, 18), 14, (-16, 22), 15), BEECH, 5, 0.33)
    with form(canvas, oval(-17, 22, 14, 15), BEECH, 3, 0.72), placed(canvas, (-17, 22), 60, 0.55):
        pores(canvas, 28, 40)


def leaky_can(canvas: skia.Canvas) -> None:
    with placed(canvas, (0, 0), _TILT):
        _can(canvas)
        _hole(canvas)


def can(canvas: skia.Canvas) -> None:
    with placed(canvas, (0, 0), _TILT):
        _can(canvas)
        _stopper(canvas)


def oil(canvas: skia.Canvas) -> None:
    can(canvas)
    with placed(canvas, (0, 0), _TILT):
        spill = svg(
            "M-24 -40Q-9 -52 6 -40Q8 -30 18 -24C24 -14 14 -10 11 -16C6 -20 9 1 1 1"
            "C-7 1 -3 -16 -9 -16C-15 -16 -12 -7 -19 -7C-25 -7 -21 -19 -27 -17"
            "C-31 -14 -29 2 -36 1C-43 -1 -40 -22 -32 -28Q-25 -32 -24 -40Z"
        )
        with form(canvas, spill, GOLD, 4, 0.33):
            wash(canvas, glow((-6, -28), 36, 26, GOLD[3], 1))
        gleam(canvas, 3.5, (-6, -39), (1, -33), (8, -25))
    with placed(canvas, (52, -12)):
        body(
            canvas,
            svg("M-1 -42C0 -16 14 -8 14 5C14 23 -14 23 -14 5C-14 -8 -3 -16 -1 -42Z"),
            GOLD,
            5,
            0.6,
        )
        gleam(canvas, 4.5, (6, 1), (7, 7), (4, 12))
