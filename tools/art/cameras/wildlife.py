"""The animals that are part of the scenery."""

import skia

from tools.art.brush import dot, fill, line, placed, solid, stroke
from tools.art.cameras import palette as p
from tools.art.colour import Ramp, fade
from tools.art.paths import Point, oval, polar, svg, union


def flying_gull(canvas: skia.Canvas, at: Point, angle: float, scale: float = 1) -> None:
    with placed(canvas, at, angle, scale):
        wings = svg("M-26 -4Q-12 -16 0 -2Q12 -18 27 -8Q12 -9 3 3L-3 3Q-12 -7 -26 -4Z")
        solid(canvas, wings, p.WHITE, 0.9, 0.8)
        fill(canvas, svg("M-27 -3L-20 -8L-19 -5ZM28 -7L20 -12L20 -8Z"), p.INK)
        fill(canvas, oval(1, 2, 7, 3), p.WHITE[3])
        fill(canvas, svg("M7 1L12 3L7 4Z"), p.GOLD[2])


def gull(canvas: skia.Canvas, at: Point) -> None:
    with placed(canvas, at):
        stroke(canvas, svg("M-1 -7L-1 0L2 0M3 -7L3 0L6 0"), p.GOLD[1], 1.1)
        body = svg("M-17 -13L1 -17C0 -28 12 -28 11 -19C14 -6 -4 -1 -17 -13Z")
        solid(canvas, body, p.WHITE, 0.9, 1)
        fill(canvas, svg("M-18 -14Q-4 -20 4 -15Q0 -6 -18 -14Z"), p.WHITE[0])
        fill(canvas, svg("M-21 -15L-13 -16L-13 -12Z"), p.INK)
        fill(canvas, svg("M10 -23L18 -20L10 -19.5Z"), p.GOLD[2])
        dot(canvas, (7.5, -22.5), 0.9, p.INK)


def puffin(canvas: skia.Canvas, at: Point, facing: int = 1) -> None:
    with placed(canvas, at):
        canvas.scale(facing, 1)
        stroke(canvas, svg("M-2 -4L-2 0L1 0M3 -4L3 0L7 0"), p.CORAL[2], 1.8)
        fill(canvas, svg("M-11 -3Q-6 -12 -5 -21C-5 -31 8 -31 8 -21Q12 -4 0 -3Z"), p.INK)
        fill(canvas, svg("M7 -17Q12 -4 0 -3Q-2 -14 7 -17Z"), p.CREAM)
        dot(canvas, (3.4, -23), 4.2, p.CREAM)
        fill(canvas, svg("M7 -27Q13 -26 15 -21Q11 -18 7 -19Z"), p.CORAL[2])
        line(canvas, p.GOLD[3], 1.3, (7.6, -26), (7.6, -20))
        dot(canvas, (3.8, -24), 1, p.INK)


def nest(canvas: skia.Canvas, at: Point) -> None:
    with placed(canvas, at):
        for x in (-6, 6, 0):
            solid(canvas, oval(x, -9, 3.6, 5), p.TEAL, 0.97, 0.8)
        solid(canvas, svg("M-15 -8Q0 -4 15 -8Q12 2 0 2Q-12 2 -15 -8Z"), p.WOOD, 0.5)
        for x in range(-15, 10, 3):
            line(canvas, p.WOOD[3 + x % 2], 0.9, (x, -6 + x % 5), (x + 9, -6 + x % 7))


def sheep(canvas: skia.Canvas, at: Point, facing: int) -> None:
    with placed(canvas, at):
        canvas.scale(facing, 1)
        fill(canvas, oval(-2, 0, 26, 4), fade(p.SHADOW, 0.22))
        stroke(canvas, svg("M-13 -12L-14 0M-7 -12L-7 -1M7 -12L7 -1M13 -12L14 0"), p.INK, 3)
        curls = [polar((0, 0), turn * 36, 1) for turn in range(10)]
        fleece = union(oval(0, -22, 18, 11), *(oval(x * 17, y * 9 - 22, 7, 7) for x, y in curls))
        solid(canvas, fleece, p.WHITE, 0.85, 2)
        stroke(canvas, svg("M-12 -24Q-9 -19 -5 -23M0 -18Q4 -14 7 -19"), p.WHITE[1], 1)
        fill(canvas, svg("M18 -31Q30 -35 34 -20Q32 -14 26 -18L20 -26L13 -25Z"), p.INK)
        dot(canvas, (22, -32), 4.5, p.CREAM)
        dot(canvas, (27.5, -26), 1.1, p.CREAM)


def duck(canvas: skia.Canvas, at: Point, feathers: Ramp, scale: float) -> None:
    with placed(canvas, at, 0, scale):
        stroke(canvas, oval(-2, 0, 21, 3.5), fade(p.CREAM, 0.6), 1)
        body = svg("M-17 -13Q-6 -8 4 -11C-1 -25 17 -26 13 -13Q18 0 6 1L-8 1Q-16 -3 -17 -13Z")
        solid(canvas, body, feathers, 0.85, 1)
        stroke(canvas, svg("M-8 -7Q-2 -1 5 -6"), feathers[1], 1)
        fill(canvas, svg("M13 -19L21 -16L13 -14.5Z"), p.CORAL[3])
        dot(canvas, (10, -18.5), 1.1, p.INK)
