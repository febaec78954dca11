"""Socks overhead, keepsakes on the walls, and the dark shapes nearest the eye."""

from random import Random

import skia

from tools.art.brush import dot, edge, fill, inside, line, placed, solid, stroke, vertical
from tools.art.colour import Ramp, fade, tone
from tools.art.lettering import words
from tools.art.lighthouse.furniture.crockery import books, frame, herbs, jug, onions, pan
from tools.art.lighthouse.furniture.dyes import CHINA, DELFT, HEATHER, MOSS, MUSTARD, OAK, WOOL
from tools.art.lighthouse.furniture.joinery import cask, lathe, rope, slab, turned
from tools.art.lighthouse.furniture.lighting import casting
from tools.art.lighthouse.furniture.textiles import sock
from tools.art.lighthouse.palette import BRASS, CORAL, CREAM, GLASS, IRON, SHADOW, TEAL
from tools.art.paths import Point, box, oval, polar, polygon, spline, svg

# The ends and middle of each line, how many socks hang on it, and their size.
_LINES: list[tuple[list[Point], int, float]] = [
    ([(190, 112), (450, 156), (704, 122)], 12, 0.92),
    ([(712, 118), (870, 126), (1032, 104)], 7, 0.86),
    ([(-20, 6), (280, 44), (600, -6)], 9, 1.06),
    ([(590, -6), (900, 30), (1300, -4)], 11, 1.0),
]


def socks(canvas: skia.Canvas) -> None:
    rng, number = Random(4), 0
    for knots, count, scale in _LINES:
        cord = spline(knots, 60)
        with casting(canvas, (-9, 5), 0.32) as near:
            rope(near, polygon(cord, False), 2.4 * scale)
            for index in range(count):
                peg = cord[round((index + 0.6 + rng.uniform(-0.12, 0.12)) * 118 / count)]
                sock(near, peg, number, scale * rng.uniform(0.88, 1.06))
                number += 1


def _stuffed_fish(canvas: skia.Canvas) -> None:
    with placed(canvas, (1144, 186), -3):
        solid(canvas, oval(0, 0, 92, 43), OAK, 0.36, 3)
        stroke(canvas, oval(0, 0, 84, 36), fade(OAK[3], 0.6), 1.2)
        fins = "M-16 -20 L-8 -38 L2 -30 L10 -35 L17 -26 L26 -28 L32 -12 Z M14 14 L32 28 L36 8 Z"
        solid(
            canvas, svg(fins + " M50 -4 Q66 -24 84 -27 Q72 -2 86 19 Q64 17 50 5 Z"), CORAL, 0.6, 1
        )
        body = svg("M-78 -6 C-50 -34 16 -28 58 -5 L58 5 C16 26 -48 30 -76 10 L-60 2 Z")
        fill(canvas, body, vertical(-24, 22, TEAL[2], TEAL[3], MUSTARD[4], CREAM))
        with inside(canvas, body):
            for column, x in enumerate(range(-32, 56, 8)):
                for y in range(-26 + column % 2 * 4, 10, 8):
                    stroke(
                        canvas, svg(f"M{x} {y} Q{x + 6} {y + 4} {x} {y + 8}"), fade(TEAL[1], 0.4), 1
                    )
        stroke(canvas, svg("M-42 -17 Q-31 0 -42 17"), TEAL[1], 1.6)
        solid(canvas, svg("M-32 5 Q-14 0 -8 12 Q-22 17 -32 5 Z"), CORAL, 0.66, 1)
        dot(canvas, (-55, -9), 7, CREAM)
        dot(canvas, (-56, -8), 2.8, IRON[0])
        solid(canvas, slab(-18, 28, 36, 10), BRASS, 0.75, 1)


def _ship_in_bottle(canvas: skia.Canvas) -> None:
    with placed(canvas, (1134, 290)):
        for x in (-34, 18):
            solid(canvas, slab(x - 7, 20, 14, 11), OAK, 0.5, 1)
        glass = svg(
            "M-44 -24 L22 -24 Q38 -23 44 -8 L62 -7 L62 7 L44 8 Q38 23 22 24 L-44 24 "
            "C-60 24 -60 -24 -44 -24 Z"
        )
        solid(canvas, slab(60, -6, 12, 12), OAK, 0.8, 1)
        fill(canvas, glass, fade(GLASS[1], 0.85))
        with inside(canvas, glass):
            fill(
                canvas,
                svg("M-60 14 Q-40 9 -24 15 Q0 9 14 15 Q30 10 50 14 L50 26 L-60 26 Z"),
                DELFT[2],
            )
        fill(canvas, svg("M-36 6 L20 5 L11 16 L-30 16 Z"), CORAL[2])
        for x, top in ((-24, -14), (-8, -20), (7, -14)):
            line(canvas, OAK[0], 1, (x, 6), (x, top - 1))
            with placed(canvas, (x, 3)):
                canvas.scale(1, (3 - top) / 20)
                fill(canvas, svg("M-6 -20 L5 -20 Q10 -9 6 0 L-7 0 Q-3 -9 -6 -20 Z"), CREAM)
        stroke(canvas, glass, GLASS[3], 1.5)
        stroke(canvas, svg("M20 -19 Q32 -18 37 -8"), CREAM, 2.2)


def _barometer(canvas: skia.Canvas) -> None:
    with placed(canvas, (944, 282), 2):
        case = lathe(0, 40, (3, 0), (13, 8), (12, 40), (9, 80), (12, 100), (3, 112))
        solid(canvas, case, OAK, 0.42)
        fill(canvas, box(-3.5, -62, 7, 30, 3), CHINA[3])
        line(canvas, CORAL[2], 1.6, (0, -35), (0, -50))
        solid(canvas, oval(0, 0, 29, 29), OAK, 0.42)
        dot(canvas, (0, 0), 22, CHINA[3])
        frame(canvas, oval(0, 0, 22, 22), BRASS, 4)
        for angle in range(135, 406, 27):
            line(canvas, IRON[2], 1, polar((0, 0), angle, 15), polar((0, 0), angle, 18))
        dot(canvas, (9, -5), 3.4, MUSTARD[2])
        fill(canvas, oval(-9, -5, 5, 3), DELFT[2])
        line(canvas, IRON[0], 1.8, (4, 5), (-10, -12))
        dot(canvas, (0, 0), 2.4, BRASS[2])


def _lifebuoy(canvas: skia.Canvas) -> None:
    with placed(canvas, (92, 222), -8):
        rope(canvas, svg("M0 -38 Q40 -44 38 0 Q46 44 0 38 Q-44 46 -38 0 Q-42 -42 0 -38"), 2.6)
        ring = skia.Op(oval(0, 0, 37, 37), oval(0, 0, 19, 19), skia.PathOp.kDifference_PathOp)
        solid(canvas, ring, CHINA, 0.7)
        with inside(canvas, ring):
            for x in (-28, 28):
                fill(canvas, polygon([(0, 0), (x * 2, -24), (x * 2, 24)]), CORAL[2])
            edge(canvas, ring, fade(SHADOW, 0.22), (3, -4))
        fill(canvas, words("DRY", (0, -23), 11), TEAL[1])
        fill(canvas, words("SOCK", (0, 31), 10.5), TEAL[1])


def keepsakes(canvas: skia.Canvas) -> None:
    with casting(canvas, (-5, -3)) as near:
        _stuffed_fish(near)
        _ship_in_bottle(near)
        _barometer(near)
        books(near, 1222, 1264, 320)
        jug(near, 1032, 322, 42, DELFT)
        pan(near, (1016, 372), 16)
        onions(near, (1262, 104), 9)
        herbs(near, (28, 104), MOSS)
        _lifebuoy(near)


def _yarn(canvas: skia.Canvas, x: float, y: float, radius: float, dye: Ramp) -> None:
    ball = oval(x, y, radius, radius)
    solid(canvas, ball, dye, 0.5, 2.5)
    with inside(canvas, ball), placed(canvas, (x, y), x * 7, radius / 20):
        for step in range(-4, 5):
            strand = f"M-22 {step * 4} Q0 {step * 7} 22 {step * 4}"
            stroke(canvas, svg(strand), fade(dye[1], 0.7), 0.9)


def wool_basket(canvas: skia.Canvas) -> None:
    for ball in (
        (1196, 664, 24, TEAL),
        (1262, 650, 28, HEATHER),
        (1228, 672, 25, MUSTARD),
        (1162, 682, 21, CORAL),
    ):
        _yarn(canvas, *ball)
    basket = svg("M1128 692 Q1210 700 1290 672 L1290 730 L1140 730 Z")
    fill(canvas, basket, OAK[0])
    with inside(canvas, basket):
        for row in range(8):
            for x in range(1120 + row % 2 * 11, 1300, 22):
                solid(canvas, oval(x, 680 + row * 7, 11, 3.4), OAK, 0.36 - row * 0.02, 1)
    rim = svg("M1126 692 Q1210 700 1290 672")
    frame(canvas, rim, OAK, 10)


def near_cask(canvas: skia.Canvas) -> None:
    cask(canvas, 30, 800, 92, 136)
    jug(canvas, 30, 668, 54, HEATHER)
    turned(canvas, lathe(76, 668, (9, 0), (10, 10), (11, 22)), WOOL, 0.5)
    fill(canvas, oval(76, 646, 11, 2.6), tone(WOOL, 0.1))
