"""What the sea has had for a while: the key, the oar, the bottle, the fishbone and the prism."""

from random import Random

import skia

from tools.art.brush import dot, fill, glow, inside, placed, wash
from tools.art.colour import Ramp, fade, hazed, ramp, tone
from tools.art.lighthouse.items.modelling import (
    BEECH,
    FLEECE,
    GREEN,
    GRIME,
    RED,
    RUSSET,
    STEEL,
    WHITE,
    body,
    form,
    gleam,
    marks,
    sparkle,
)
from tools.art.lighthouse.palette import BRASS, NAVY
from tools.art.paths import box, oval, pebble, polar, rounded, svg, taper, union

_CRYSTAL = ramp(0x23708A, 0x3FA9B4, 0x8ADCD2, 0xD2F7E6, 0xFFFFF6)


def pores(canvas: skia.Canvas, reach: float, count: int) -> None:
    rng = Random(4)
    for _ in range(count):
        x, y = rng.uniform(-reach, reach), rng.uniform(-reach, reach)
        pore = pebble(rng, x, y, rng.uniform(1.2, 3.6), rng.uniform(0.9, 1.8))
        fill(canvas, pore, fade(rng.choice((RUSSET[1], RUSSET[1], BEECH[4])), 0.65))


def key(canvas: skia.Canvas) -> None:
    with placed(canvas, (-30, 30), 14):
        with form(canvas, rounded([(-21, -22), (21, -22), (22, 22), (-22, 22)], 0.42), BEECH, 9):
            pores(canvas, 22, 34)
            marks(canvas, "M-24 -1Q0 11 24 -1", RED[2], 9)
        fill(canvas, oval(0, -15, 5, 2.6), RUSSET[0])
    with placed(canvas, (-14, -28), 40):
        bow = union(oval(-11, 0, 14, 14), oval(1, -11, 14, 14), oval(1, 11, 14, 14))
        bit = svg("M62 0L89 0L89 27L81 27L81 19L74 19L74 27L62 27L62 18L67 18L67 12L62 12Z")
        whole = union(bow, box(8, -6, 88, 12, 6), bit)
        hole = union(oval(-8, 0, 7, 6.5), oval(0, -8, 6.5, 7), oval(0, 8, 6.5, 7))
        with form(canvas, skia.Op(whole, hole, skia.kDifference_PathOp), STEEL, 4, 0.48):
            for x, y, size in ((56, 4, 6), (84, 25, 6), (3, 22, 6), (44, -4, 3)):
                fill(canvas, pebble(Random(x), x, y, size, size * 0.7), fade(RUSSET[2], 0.7))
        body(canvas, box(19, -10, 8, 20, 4), STEEL, 3, 0.6)
        body(canvas, box(28, -8, 5, 16, 2.5), STEEL, 2, 0.5)
    for colour, width in ((FLEECE[0], 5), (FLEECE[2], 3)):
        marks(
            canvas, "M-22 -25C-40 -22 -36 -4 -28 3Q-24 8 -26 14M-16 -18Q-17 -4 -27 4", colour, width
        )
    body(canvas, oval(-27, 3, 4.5, 4), FLEECE, 2)


def oar(canvas: skia.Canvas) -> None:
    with placed(canvas, (0, 0), -45):
        loom = svg("M10 -6L-62 -6.5L-68 -7L-65 -2L-76 0L-73 3L-85 6.5L10 6Z")
        with form(canvas, loom, BEECH, 4.5):
            fill(canvas, svg("M-90 -10L-57 -10L-62 -3L-59 -1L-68 3L-66 8L-90 10Z"), BEECH[4])
            marks(canvas, "M-58 -1L-48 -1M-20 2L-2 1", BEECH[1], 1.3)
        with form(canvas, box(-44, -8, 20, 16, 2), RUSSET, 4, 0.3):
            marks(canvas, "M-39 -9L-39 9M-29 -9L-29 9", RUSSET[3], 1.2)
        blade = svg(
            "M-2 -6C10 -7 12 -18 30 -19L64 -20Q80 -20 80 0Q80 20 64 20L30 19C12 18 10 7 -2 6Z"
        )
        with form(canvas, blade, RED, 5):
            marks(canvas, "M18 -20L18 20", FLEECE[3], 7)
            fill(canvas, taper([(24, 0), (50, 1), (82, 0)], 1, 3.5), RED[0])
            fill(canvas, pebble(Random(2), 62, 19, 8, 4), BEECH[3])
            marks(canvas, "M34 -10L58 -11M46 9L68 10", RED[4], 1.2, 0.6)


def cork(canvas: skia.Canvas) -> None:
    with placed(canvas, (0, 0), 26):
        side = svg("M-35 -34Q0 -52 35 -34L27 38C22 53 -22 53 -27 38Z")
        with form(canvas, side, BEECH, 17, 0.5):
            marks(canvas, "M-32 34Q0 56 32 34", RUSSET[1], 16, 0.45)
            pores(canvas, 48, 110)
        with form(canvas, oval(0, -34, 35, 15), BEECH, 3, 0.78):
            pores(canvas, 50, 90)


def bottle(canvas: skia.Canvas) -> None:
    with placed(canvas, (0, 0), 40):
        with placed(canvas, (0, -62), 0, 0.27), placed(canvas, (0, 0), -26):
            cork(canvas)
        glass = svg(
            "M-9 -56L9 -56L10 -34C12 -24 26 -24 26 -6L26 50Q26 60 0 60Q-26 60 -26 50L-26 -6"
            "C-26 -24 -12 -24 -10 -34Z"
        )
        with form(canvas, glass, GREEN, 11):
            fill(canvas, box(-20, -16, 40, 69, 14), GREEN[1])
            with placed(canvas, (-2, 19), -9):
                body(canvas, box(-10, -30, 20, 60, 4), FLEECE, 5, 0.7)
                marks(canvas, "M4 -27L-3 26", FLEECE[1], 1.3)
                marks(canvas, "M-9 0L9 2M2 2L-3 12M2 2L7 12", RED[2], 4)
                fill(canvas, oval(0, -27, 7, 2.4), FLEECE[0])
            wash(canvas, fade(GREEN[3], 0.14))
        body(canvas, box(-13, -59, 26, 10, 5), GREEN, 4, 0.65)
        gleam(canvas, 4.5, (14, -15), (19, -3), (19, 26))
        gleam(canvas, 3, (3, -44), (4, -33))


def note(canvas: skia.Canvas) -> None:
    with placed(canvas, (0, 0), 12):
        sheet = svg(
            "M-36 -44L38 -44C30 -28 32 -14 35 -4L28 0L36 3Q41 22 36 42L-38 42"
            "C-26 14 -44 -12 -36 -44Z"
        )
        with form(canvas, sheet, FLEECE, 7, 0.68):
            marks(canvas, "M-40 -34L40 -34", FLEECE[1], 8, 0.6)
            rng = Random(7)
            for y, words in ((-19, (3, 3)), (-6, (2, 4)), (7, (4, 2)), (20, (3,))):
                x = -25.0
                for letters in words:
                    pen = f"M{x} {y + 2}"
                    for _ in range(letters):
                        top = y - rng.choice((5, 6, 11))
                        pen += f"C{x + 10} {top} {x - 2} {top} {x + 4} {y}"
                        pen += f"Q{x + 5} {y + 3} {x + 7} {y + 1}"
                        x += 7
                    marks(canvas, pen, NAVY[3], 2)
                    x += 6
            marks(canvas, "M15 17L23 25M23 17L15 25", RED[2], 3)
        for x, y, end in ((4, -45, 1), (-4, 42, -1)):
            body(canvas, box(x - 42, y - 9, 84, 18, 7), FLEECE, 6, 0.66)
            with placed(canvas, (x + end * 38, y)):
                fill(canvas, oval(0, 0, 6, 9), FLEECE[0])
                marks(canvas, "M0 8C-8 6 -7 -8 0 -8C7 -8 6 4 1 4Q-3 3 0 -2", FLEECE[3], 1.8)


def fishbone(canvas: skia.Canvas) -> None:
    with placed(canvas, (0, 0), -38):
        tail = svg("M-42 0Q-50 -18 -68 -23Q-66 -8 -58 0Q-66 8 -68 23Q-50 18 -42 0Z")
        ribs = [
            taper([(x, 0), (x - 1.5, side * reach * 0.55), (x - 8, side * reach)], 7.5, 2.6)
            for x, reach in ((19, 32), (6, 33), (-7, 30), (-20, 25), (-32, 17))
            for side in (-1, 1)
        ]
        for rib in ribs:
            body(canvas, rib, FLEECE, 2.2, 0.68)
        with form(canvas, tail, STEEL, 4, 0.68):
            marks(canvas, "M-47 -2L-61 -15M-47 2L-61 15", STEEL[1], 1.5)
        for x in range(-45, 32, 13):
            body(canvas, box(x - 1, -4.5, 15, 9, 4.5), FLEECE, 2.5, 0.7)
        head = svg("M30 -27Q58 -25 70 -3L54 5L66 11Q52 27 30 27Q22 0 30 -27Z")
        with form(canvas, head, STEEL, 8, 0.68):
            marks(canvas, "M36 -19Q30 2 37 20", STEEL[1], 1.8)
        dot(canvas, (48, -8), 8, FLEECE[4])
        marks(canvas, "M44 -12L52 -4M52 -12L44 -4", NAVY[1], 2.8)


def _bulls_eye(canvas: skia.Canvas, glass: Ramp, brass: Ramp) -> None:
    """Stepped rings, turned a little so that they stand proud of the mount."""
    body(canvas, oval(-6, 3, 47, 52), brass, 8, 0.35)
    body(canvas, oval(0, 0, 47, 52), brass, 5, 0.65)
    for angle in range(20, 380, 60):
        x, y = polar((0, 0), angle, 1)
        dot(canvas, (x * 43.5, y * 48.5), 1.7, brass[1])
    for step, radius in enumerate((45, 35, 25)):
        x, y = step * 2.0, -step * 1.2
        fill(canvas, oval(x - 0.8, y + 0.8, radius * 0.9 + 1, radius + 1), glass[0])
        body(canvas, oval(x, y, radius * 0.9, radius), glass, 7, 0.42 + step * 0.08)
    fill(canvas, oval(5, -3, 15, 16.5), glass[0])
    with form(canvas, oval(6, -4, 14, 15.5), glass, 4, 0.65):
        wash(canvas, glow((3, 0), 20, 20, brass[4], 1))


def prism(canvas: skia.Canvas) -> None:
    _bulls_eye(canvas, _CRYSTAL, BRASS)
    with inside(canvas, oval(0, 0, 40, 45)):
        marks(canvas, "M-42 10L10 -50", WHITE, 11, 0.35)
        marks(canvas, "M-36 22L26 -48", WHITE, 3.5, 0.35)
    gleam(canvas, 5, (10, -12), (14, -8), (15, -2))
    for at, size in (((35, -37), 21), ((-44, 38), 13), ((46, 40), 9), ((-47, -42), 8)):
        sparkle(canvas, at, size)


def dirty_prism(canvas: skia.Canvas) -> None:
    _bulls_eye(canvas, GRIME, hazed(BRASS, GRIME[2], 0.3))
    rng = Random(3)
    with inside(canvas, oval(-2, 1, 50, 52)):
        for _ in range(22):
            x, y = polar((0, 0), rng.uniform(0, 360), rng.uniform(20, 50))
            smear = pebble(rng, x, y, rng.uniform(3, 11), rng.uniform(3, 8))
            fill(canvas, smear, fade(tone(GRIME, rng.uniform(0, 0.3)), 0.55))
    weed = svg(
        "M-44 -28Q-30 -56 4 -54Q22 -52 20 -44C8 -46 10 -30 3 -32C-3 -34 0 -42 -7 -38"
        "C-13 -32 -8 -12 -17 -12C-26 -13 -18 -30 -26 -28C-33 -24 -30 2 -39 2"
        "C-47 0 -38 -18 -44 -28Z"
    )
    body(canvas, weed, GREEN, 4, 0.38)
    fill(canvas, taper([(-40, 24), (-43, 36), (-37, 44), (-41, 54)], 9, 2), GREEN[1])
    fill(canvas, taper([(-33, 33), (-30, 44), (-32, 52)], 8, 2), GREEN[2])
    for angle, size in ((28, 0.55), (66, 0.6), (47, 0.8)):
        with placed(canvas, polar((0, 0), angle, 44), angle + 90, size):
            barnacle = svg("M-10 2L-5 -13L-2 -10L1 -14L3 -10L6 -12L10 2Q0 8 -10 2Z")
            with form(canvas, barnacle, FLEECE, 4, 0.42):
                marks(canvas, "M-2 -10L-4 5M3 -10L4 5", FLEECE[0], 1.2)
