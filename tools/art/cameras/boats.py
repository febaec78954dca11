"""Boats, each with (0, 0) at the middle of its waterline."""

import skia

from tools.art.brush import dot, fill, inside, line, solid, stroke
from tools.art.cameras import palette as p
from tools.art.colour import Ramp, fade
from tools.art.paths import box, leaf, oval, svg


def yacht(canvas: skia.Canvas, paint: Ramp) -> None:
    fill(canvas, leaf((-70, 1), 0, 115, 5), fade(p.CREAM, 0.7))
    line(canvas, p.WOOD[1], 2, (2, -8), (2, -92))
    solid(canvas, svg("M0 -88Q-10 -46 -36 -17L0 -15Z"), p.WHITE, 0.9)
    solid(canvas, svg("M5 -80Q32 -46 36 -16Q18 -20 5 -15Z"), paint)
    solid(canvas, svg("M-38 -11L42 -13Q36 -3 26 1L-31 1Z"), p.BLUE, 0.3)
    fill(canvas, svg("M2 -93L-13 -90L2 -86Z"), p.CORAL[2])


def fishing_boat(canvas: skia.Canvas) -> None:
    fill(canvas, oval(-6, 5, 78, 9), fade(p.SEA[0], 0.4), 2)
    line(canvas, p.WOOD[2], 3, (18, -24), (18, -92))
    line(canvas, p.WOOD[1], 0.8, (-64, -28), (18, -88), (70, -38))
    fill(canvas, svg("M18 -94Q28 -94 38 -88Q28 -88 18 -84Z"), p.GOLD[2])
    solid(canvas, box(-44, -58, 42, 40, 3), p.WHITE, 0.8)
    solid(canvas, box(-49, -63, 53, 7, 3), p.BLUE)
    for x in (-38, -20):
        solid(canvas, box(x, -51, 13, 13, 3), p.BLUE, 0.7, 1)
    solid(canvas, box(28, -39, 22, 16, 4), p.WOOD)
    hull = svg("M-68 -29Q0 -18 74 -40Q68 -10 50 2L-56 2Q-66 -10 -68 -29Z")
    solid(canvas, hull, p.CORAL, 0.5)
    with inside(canvas, hull):
        stroke(canvas, svg("M-68 -27Q0 -16 74 -38"), p.CREAM, 7)
        stroke(canvas, svg("M-68 -15Q0 -6 74 -24M-68 -8Q0 0 74 -14"), p.CORAL[1], 1)
    for x, y in ((-40, -14), (-6, -13), (28, -17)):
        line(canvas, p.WOOD[1], 1, (x, y), (x, y - 11))
        dot(canvas, (x, y), 4.4, p.GOLD[3])
    stroke(canvas, svg("M-74 2Q-30 6 0 3Q30 6 62 1M-50 11L-10 12M14 11L44 10"), p.CREAM, 1.8)
