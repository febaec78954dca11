"""Knitted socks and rag rugs."""

import math
from random import Random

import skia

from tools.art.brush import dot, edge, fill, inside, line, placed, stroke
from tools.art.colour import Colour, fade, tone
from tools.art.lighthouse.furniture.dyes import DELFT, HEATHER, MOSS, MUSTARD, OAK, WOOL
from tools.art.lighthouse.furniture.joinery import chance
from tools.art.lighthouse.palette import CORAL, CREAM, SHADOW, TEAL
from tools.art.paths import Point, box, heading, oval, polygon, svg

_YARNS = (
    (CORAL, WOOL, TEAL),
    (WOOL, DELFT, CORAL),
    (TEAL, MUSTARD, WOOL),
    (MUSTARD, CORAL, TEAL),
    (DELFT, WOOL, MUSTARD),
    (WOOL, CORAL, CORAL),
    (HEATHER, WOOL, MUSTARD),
    (MOSS, WOOL, CORAL),
)
_HEART = "M0 4 C-8 -2 -3 -7 0 -2 C3 -7 8 -2 0 4 Z"


def _pattern(canvas: skia.Canvas, kind: int, yarn: Colour, accent: Colour) -> None:
    for row, y in enumerate(range(15, 110, 11)):
        across = range(-16 + row % 2 * 5, 40, 10)
        match kind:
            case 0:
                stroke(canvas, svg(f"M-14 {y} Q4 {y + 4} 40 {y - 6}"), yarn, 5.4)
            case 1:
                zigzag = [(x * 4 - 16, y + x % 2 * 5) for x in range(14)]
                line(canvas, (yarn, accent)[row % 2], 2.6, *zigzag)
            case 2:
                for x in across:
                    dot(canvas, (x, y), 2.7, yarn)
            case 3:
                for x in range(-12, 40, 12):
                    diamond = polygon([(x, y - 5.5), (x + 6, y), (x, y + 5.5), (x - 6, y)])
                    fill(canvas, diamond, (yarn, accent)[row % 2])
            case 4:
                for x in across:
                    with placed(canvas, (x, y + 1), 0, 0.9):
                        fill(canvas, svg(_HEART), yarn)
            case 5:
                line(canvas, fade(yarn, 0.6), 4, (-14, y), (40, y))
                line(canvas, fade(accent, 0.6), 3.4, (row * 10 - 6, 0), (row * 10 - 6, 110))
            case _:
                line(canvas, accent, 1.5, (-14, y + 5.5), (40, y + 5.5))
                for x in across:
                    line(canvas, yarn, 1.4, (x - 2.5, y), (x + 2.5, y))
                    line(canvas, yarn, 1.4, (x, y - 2.5), (x, y + 2.5))


def sock(canvas: skia.Canvas, peg: Point, number: int, scale: float) -> None:
    """A sock on a clothes peg. Fifty-six numbers go by before one comes round again."""
    rng = chance(*peg)
    ground, yarn, accent = (tone(dye, 0.62) for dye in _YARNS[number % len(_YARNS)])
    leg = rng.uniform(32, 58)
    shape = svg(
        f"M-11 0 L11 0 Q12 {leg / 2} 9 {leg - 4} Q12 {leg + 2} 26 {leg + 8} "
        f"C38 {leg + 14} 32 {leg + 29} 19 {leg + 25} Q6 {leg + 20} -5 {leg + 15} "
        f"Q-15 {leg + 10} -10 {leg - 5} Q-13 {leg / 2} -11 0 Z"
    )
    with placed(canvas, peg, rng.uniform(-6, 6), scale):
        side = rng.choice((1, -1, -1))
        canvas.scale(side, 1)
        fill(canvas, shape, ground)
        with inside(canvas, shape):
            _pattern(canvas, number * 3 % 7, yarn, accent)
            fill(canvas, box(-14, -1, 28, 11), accent)
            dot(canvas, (-11, leg + 11), 11, accent)
            dot(canvas, (32, leg + 21), 12, accent)
            for x in range(-9, 11, 3):
                line(canvas, fade(SHADOW, 0.25), 0.9, (x, 0), (x, 9))
            for y in range(12, 90, 4):
                stitches = [(x * 2 - 14, y + x % 2 * 2) for x in range(26)]
                line(canvas, fade(SHADOW, 0.1), 0.7, *stitches)
            edge(canvas, shape, fade(SHADOW, 0.22), (5 * side, 0))
            edge(canvas, shape, fade(CREAM, 0.5), (-1.6 * side, -1.2))
        fill(canvas, box(-2.2, -9, 4.4, 15, 2), OAK[4])
        line(canvas, OAK[1], 0.8, (0, -1), (0, 5))


def _braid(
    canvas: skia.Canvas, rng: Random, centre: Point, rx: float, ry: float, gauge: float
) -> None:
    dye = rng.choice((CORAL, CORAL, MUSTARD, TEAL, WOOL, HEATHER))
    fill(canvas, oval(*centre, rx + 5, ry + 2), tone(dye, 0.28))
    knots = int(rx * 0.6 / gauge) + 6
    for knot in range(knots):
        turn = math.tau * (knot + rng.random() * 0.4) / knots
        at = centre[0] + rx * math.cos(turn), centre[1] + ry * math.sin(turn)
        rag = dye if rng.random() < 0.92 else WOOL
        with placed(canvas, at, heading((0, 0), (-rx * math.sin(turn), ry * math.cos(turn))) - 20):
            fill(canvas, oval(0, 0, 5.4 * gauge, 1.9 * gauge), tone(rag, rng.uniform(0.34, 0.54)))


def rag_rug(canvas: skia.Canvas, centre: Point, rx: float, ry: float, gauge: float = 1) -> None:
    """`gauge` scales the thickness of the braid."""
    rng, rings = chance(*centre), int(ry / 4 / gauge)
    fill(canvas, oval(centre[0] - 2, centre[1] + 3, rx + 8, ry + 1), fade(SHADOW, 0.4), 2)
    for ring in range(rings, 0, -1):
        _braid(
            canvas, rng, centre, rx * (0.15 + 0.85 * ring / rings), ry * (ring - 0.6) / rings, gauge
        )
