"""Small things for shelves. Each stands with the middle of its foot at (x, y)."""

import skia

from tools.art.brush import dot, fill, inside, line, placed, solid, stroke
from tools.art.colour import Ramp, fade, tone
from tools.art.lighthouse.furniture.dyes import (
    CHINA,
    COPPER,
    DELFT,
    HEATHER,
    MOSS,
    MUSTARD,
    OAK,
    WOOL,
)
from tools.art.lighthouse.furniture.joinery import chance, lathe, slab, turned
from tools.art.lighthouse.palette import BRASS, CORAL, CREAM, IRON, NAVY, TEAL
from tools.art.paths import Point, box, leaf, oval, polar, svg


def plate(canvas: skia.Canvas, x: float, y: float, radius: float, glaze: Ramp) -> None:
    with placed(canvas, (x, y - radius), 0, radius / 20):
        solid(canvas, oval(0, 0, 20, 20), CHINA, 0.72, 1)
        stroke(canvas, oval(0, 0, 16.5, 16.5), glaze[2], 4.4)
        for angle in range(0, 360, 24):
            dot(canvas, polar((0, 0), angle, 16.5), 1.1, CHINA[3])
        stroke(canvas, oval(0, 0, 11.5, 11.5), CHINA[1], 0.7)
        match chance(x, y).randrange(3):
            case 0:
                fill(canvas, svg("M-8 0 Q-1 -7 5 -1 L9 -4 L9 4 L5 1 Q-1 7 -8 0 Z"), glaze[2])
            case 1:
                boat = "M-7 3 L7 3 L4 7 L-5 7 Z M0 -9 L6 2 L0 2 Z M-1 -6 L-1 2 L-6 2 Z"
                fill(canvas, svg(boat), glaze[2])
            case _:
                for angle in range(0, 360, 60):
                    fill(canvas, leaf((0, 0), angle, 9, 4), glaze[2])


def jug(canvas: skia.Canvas, x: float, y: float, height: float, glaze: Ramp) -> None:
    with placed(canvas, (x, y), 0, height / 40):
        stroke(canvas, svg("M8 -33 C26 -38 24 -12 11 -10"), glaze[2], 3.4)
        body = lathe(0, 0, (10, 0), (15, 13), (9, 30), (11, 40))
        fill(canvas, svg("M-9 -31 L-17 -41 L-8 -40 Z"), glaze[1])
        turned(canvas, body, glaze, 0.6)
        with inside(canvas, body):
            turned(canvas, box(-16, -21, 32, 7), CHINA, 0.7)


def mug(canvas: skia.Canvas, x: float, y: float, height: float, glaze: Ramp) -> None:
    with placed(canvas, (x, y), 0, height / 20):
        stroke(canvas, svg("M6 -16 C16 -18 16 -4 7 -5"), glaze[2], 2.4)
        turned(canvas, lathe(0, 0, (8, 0), (8, 8), (7, 20)), glaze, 0.6)
        for level in (-4, -16):
            line(canvas, fade(glaze[4], 0.7), 1.2, (-6.6, level), (6.6, level))


def bottle(canvas: skia.Canvas, x: float, y: float, height: float, glass: Ramp) -> None:
    girth = chance(x, y).uniform(8, 12)
    with placed(canvas, (x, y), 0, height / 50):
        fill(canvas, box(-2.5, -52, 5, 8, 1), OAK[3])
        side = (girth, 0), (girth, 12), (girth, 25), (4, 35), (3.6, 46)
        turned(canvas, lathe(0, 0, *side), glass, 0.45)
        turned(canvas, slab(2 - girth, -21, girth * 2 - 4, 13), WOOL, 0.7)
        line(canvas, glass[1], 1.3, (-3, -15), (3, -15))
        line(canvas, fade(CREAM, 0.7), 1.4, (girth - 3.5, -26), (2, -33))


def jar(canvas: skia.Canvas, x: float, y: float, height: float, contents: Ramp) -> None:
    with placed(canvas, (x, y), 0, height / 30):
        turned(canvas, box(-11, -26, 22, 26, 5), contents)
        solid(canvas, svg("M-9 -30 L9 -30 L13 -21 L6 -23 L0 -20 L-6 -23 L-13 -21 Z"), WOOL, 0.7, 1)
        line(canvas, CORAL[2], 1.2, (-10, -26), (10, -26))
        fill(canvas, oval(0, -10, 6, 4), WOOL[3])
        line(canvas, fade(CREAM, 0.6), 1.4, (8, -17), (8, -6))


def books(canvas: skia.Canvas, left: float, right: float, y: float) -> None:
    rng = chance(left, y)
    while left < right - 8:
        width, height = rng.uniform(7, 13), rng.uniform(27, 42)
        cloth = rng.choice((CORAL, TEAL, MUSTARD, NAVY, MOSS, HEATHER, DELFT))
        turned(canvas, slab(left, y - height, width, height, 2), cloth, 0.5)
        for level in (y - height + 5, y - height + 9, y - 5):
            line(canvas, BRASS[3], 1, (left + 2, level), (left + width - 2, level))
        left += width + 0.5


def pan(canvas: skia.Canvas, hook: Point, radius: float) -> None:
    x, y = hook
    line(canvas, IRON[2], 4, hook, (x, y + radius * 1.5))
    dot(canvas, hook, 3.4, IRON[3])
    solid(canvas, oval(x, y + radius * 2.3, radius, radius), COPPER, 0.62, 2)
    turned(canvas, oval(x, y + radius * 2.3, radius * 0.72, radius * 0.72), COPPER, 0.6)


def kettle(canvas: skia.Canvas, x: float, y: float, scale: float) -> None:
    with placed(canvas, (x, y), 0, scale):
        stroke(canvas, svg("M-14 -26 C-20 -54 20 -54 14 -26"), IRON[2], 3)
        solid(canvas, svg("M-18 -7 Q-30 -10 -35 -30 L-29 -29 Q-26 -19 -17 -19 Z"), COPPER, 0.45, 1)
        turned(canvas, lathe(0, 0, (20, 0), (23, 10), (17, 25), (4, 31)), COPPER, 0.6)
        line(canvas, COPPER[1], 1.2, (-15, -25), (15, -25))
        dot(canvas, (0, -33), 3, BRASS[3])


def onions(canvas: skia.Canvas, hook: Point, count: int) -> None:
    x, y = hook
    rng = chance(x, y)
    line(canvas, MUSTARD[1], 2.5, hook, (x, y + 20 + count * 9))
    for index in range(count):
        with placed(canvas, (x + (-7, 7)[index % 2], y + 32 + index * 9), rng.uniform(-25, 25)):
            bulb = svg("M0 -14 C3 -7 11 -7 10 1 C9 11 -9 11 -10 1 C-11 -7 -3 -7 0 -14 Z")
            solid(canvas, bulb, rng.choice((COPPER, MUSTARD)), rng.uniform(0.5, 0.7), 1.2)
            stroke(canvas, svg("M0 -9 Q-7 0 -2 8 M1 -9 Q6 0 3 8"), fade(COPPER[1], 0.5), 0.8)


def herbs(canvas: skia.Canvas, hook: Point, colours: Ramp) -> None:
    rng, knot = chance(*hook), (hook[0], hook[1] + 20)
    line(canvas, WOOL[1], 1.2, hook, knot)
    for _ in range(44):
        angle = rng.uniform(68, 112)
        sprig = leaf(polar(knot, angle, rng.uniform(3, 42)), angle + rng.uniform(-35, 35), 13, 4)
        fill(canvas, sprig, tone(colours, rng.uniform(0.3, 0.8)))
    dot(canvas, knot, 2.6, CORAL[2])


def frame(canvas: skia.Canvas, outline: skia.Path, wood: Ramp, width: float) -> None:
    stroke(canvas, outline, wood[1], width)
    with placed(canvas, (0.6, -0.6)):
        stroke(canvas, outline, wood[3], width * 0.4)
