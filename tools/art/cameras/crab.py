"""The crab, who faces us and scuttles sideways."""

import math
from functools import partial

import skia

from tools.art.brush import dot, fill, line, placed, solid, stroke
from tools.art.cameras import palette as p
from tools.art.colour import fade
from tools.art.paths import oval, svg, taper
from tools.art.raster import standing
from tools.art.shadow import contact_shadow
from tools.art.sheet import Frame

_SIZE = (92, 66)


def _claw(canvas: skia.Canvas, snap: float) -> None:
    solid(canvas, taper([(0, 0), (10, -2), (14, -11)], 5, 4), p.CORAL, 0.45, 0.8)
    with placed(canvas, (14, -10)):
        with placed(canvas, (-1, -3), -26 * snap):
            solid(canvas, svg("M1 2Q-9 -4 -2 -15Q-2 -7 3 -4Z"), p.CORAL, 0.5, 1)
        solid(canvas, svg("M-3 0C10 6 15 -12 0 -20Q4 -10 -2 -6Z"), p.CORAL, 0.6, 1.2)


def _crab(canvas: skia.Canvas, phase: float, stride: float, gape: float, blink: bool) -> None:
    turn = math.tau * phase
    bob = math.sin(turn * (1 + stride)) * 0.9
    contact_shadow(canvas, 30)
    for side in (-1, 1):
        for leg in range(3):
            beat = turn + leg * 2.1 + side
            reach = side * (17 + leg * 6.5) - 4.5 * stride * math.cos(beat)
            lift = stride * 4.5 * max(math.sin(beat), 0) + leg * 0.7
            knee = (reach * 0.96, -10 - leg * 2.6 - lift + bob)
            limb = taper([(side * 10, -14 + bob), knee, (reach + side * 2, -lift)], 4.6, 1.6)
            solid(canvas, limb, p.CORAL, 0.36, 0.7)
        with placed(canvas, (side * 16, -21 + bob)):
            canvas.scale(side, 1)
            canvas.rotate(7 * math.sin(turn + side) - 14 * gape + 6)
            _claw(canvas, 0.5 + 0.5 * math.sin(turn * 2 + side))
    with placed(canvas, (0, bob), 3 * stride):
        for x in (-6, 8):
            line(canvas, p.CORAL[1], 3, (x * 0.8, -28), (x, -38))
            solid(
                canvas,
                oval(x, -41, 5.4, 5.8),
                p.CORAL if blink else p.WHITE,
                0.75 + 0.2 * (not blink),
                0.7,
            )
            if blink:
                stroke(canvas, svg(f"M{x - 4} -41Q{x} -38 {x + 4} -41"), p.INK, 1.2)
            else:
                dot(canvas, (x + 1.4, -40.6), 2.9, p.INK)
                dot(canvas, (x + 2.3, -41.8), 1, p.CREAM)
        solid(
            canvas, svg("M-22 -20C-20 -37 20 -37 22 -20C18 -4 -18 -4 -22 -20Z"), p.CORAL, 0.56, 1.8
        )
        for spot in ((-9, -28), (-14, -25), (12, -27), (2, -29.5)):
            dot(canvas, spot, 1.3, p.CORAL[4])
        for x in (-10, 13):
            fill(canvas, oval(x, -19, 3.4, 2.2), fade(p.PINK[3], 0.7))
        mouth = svg(f"M-4 -20Q1.5 {-15 + gape * 8} 7 -20Q1.5 {-15.5 - gape * 4} -4 -20")
        fill(canvas, mouth, p.CORAL[0])
        stroke(canvas, mouth, p.CORAL[0], 1.3)


def _frame(ms: int, phase: float, stride: float = 0, gape: float = 0, blink: bool = False) -> Frame:
    drawing = partial(_crab, phase=phase, stride=stride, gape=gape, blink=blink)
    return Frame(standing(drawing, _SIZE), ms)


def animations() -> dict[str, list[Frame]]:
    gapes = (0, 0.7, 1, 0.2, 0.8, 0.4)
    return {
        "idle": [_frame(130, index / 16, blink=index == 11) for index in range(16)],
        "walk": [_frame(40, index / 8, stride=1) for index in range(8)],
        "talk": [_frame(100, index / 6, gape=gape) for index, gape in enumerate(gapes)],
    }
