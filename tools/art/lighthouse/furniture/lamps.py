"""Lanterns, candles and their flames."""

import math

import skia

from tools.art.brush import dot, fill, halo, line, placed, solid, stroke, vertical
from tools.art.lighthouse.furniture.dyes import WOOL
from tools.art.lighthouse.furniture.joinery import lathe, turned
from tools.art.lighthouse.palette import BRASS, FLAME, IRON, LAMPLIGHT
from tools.art.lighthouse.press import film
from tools.art.paths import Point, box, oval, svg
from tools.art.sheet import Frame
from tools.art.timing import phases


def flame(canvas: skia.Canvas, wick: Point, height: float, lean: float = 0) -> None:
    tongue = svg(f"M0 1 C-7 0 -4 -9 {lean:.2f} -18 C4 -9 7 0 0 1 Z")
    for scale, colour in ((1, FLAME[2]), (0.72, FLAME[4])):
        with placed(canvas, wick, 0, scale * height / 18):
            fill(canvas, tongue, colour)


def lantern(canvas: skia.Canvas, at: Point, hook: float) -> None:
    """A lit storm lantern, on a chain from the height `hook`."""
    chain(canvas, at[0], hook, at[1] - 42, 0.55)
    halo(canvas, at, 120, LAMPLIGHT, 0.42)
    with placed(canvas, at):
        globe = lathe(0, 18, (10, 0), (15, 14), (13, 27), (8, 36))
        fill(canvas, globe, vertical(-18, 18, FLAME[1], FLAME[2], FLAME[2]))
        halo(canvas, (0, 2), 26, FLAME[3], 1)
        flame(canvas, (0, 14), 30)
        cage = "M-10 -22 C-24 -18 -22 10 -15 21 M10 -22 C24 -18 22 10 15 21"
        stroke(canvas, svg(cage), BRASS[1], 2.6)
        stroke(canvas, oval(0, -37, 6, 6), BRASS[1], 2)
        turned(canvas, lathe(0, -17, (14, 0), (8, 7), (6, 15)), BRASS, 0.3)
        turned(canvas, lathe(0, 29, (17, 0), (16, 7), (10, 12)), BRASS, 0.42)


def chain(canvas: skia.Canvas, x: float, top: float, bottom: float, scale: float) -> None:
    links = int((bottom - top) / (17 * scale)) + 1
    for link in range(links):
        with placed(canvas, (x, top + (bottom - top) * (link + 0.5) / links), 0, scale):
            stroke(canvas, box(-4, -6.5, 8, 13, 4), IRON[2], 2.6)
            line(canvas, IRON[4], 1, (4.4, -3), (4.4, 2))
            line(canvas, IRON[1], 3, (0, 4), (0, 13))


def candle(canvas: skia.Canvas, x: float, y: float) -> None:
    """A chamberstick, whose wick is 36 px above `y`. The flame is a sheet."""
    with placed(canvas, (x, y)):
        stroke(canvas, oval(14, -7, 4.5, 4.5), BRASS[2], 2)
        solid(canvas, oval(0, -2, 14, 3.5), BRASS, 0.65, 1)
        turned(canvas, box(-4.5, -34, 9, 28, 2), WOOL, 0.85)
        line(canvas, WOOL[4], 2.6, (-4, -33), (-4.5, -24))
        dot(canvas, (4.5, -29), 1.8, WOOL[4])
        turned(canvas, lathe(0, -3, (4, 0), (5, 5), (8, 8)), BRASS, 0.6)
        line(canvas, IRON[0], 1, (0, -34), (0, -38))


def _guttering(canvas: skia.Canvas, phase: float) -> None:
    turn = math.tau * phase
    halo(canvas, (32, 32), 32, LAMPLIGHT, 0.55 + 0.08 * math.sin(turn * 3))
    flame(canvas, (32, 40), 17 + 1.6 * math.sin(turn * 3), 2.4 * math.sin(turn * 2))


def candle_flame() -> list[Frame]:
    """64 px square, with the wick 24 px above the bottom."""
    return film(_guttering, phases(16), (0, 0, 64, 64), 90)
