"""The lobster pot, and the puffling who is shut in it."""

import math
from functools import partial
from random import Random

import skia

from tools.art.brush import dot, edge, fill, line, linear, placed, solid, stroke
from tools.art.colour import fade, rgb, tone
from tools.art.lighthouse import palette as p
from tools.art.lighthouse.harbour import stores
from tools.art.lighthouse.harbour.freehand import curve, slab
from tools.art.lighthouse.harbour.palette import ROPE
from tools.art.paths import leaf, oval, svg
from tools.art.raster import standing
from tools.art.sheet import Frame

_SOOT = rgb(0x3A3648)


def _puffling(canvas: skia.Canvas, blink: bool) -> None:
    body = oval(0, 0, 27, 25)
    fill(canvas, body, _SOOT)
    edge(canvas, body, tone(p.IRON, 0.85), (-2, 2))
    fill(canvas, oval(5, 16, 15, 9), tone(p.WHITEWASH, 0.55))
    for angle in (-120, -95, -68):
        fill(canvas, leaf((0, -21), angle, 13, 4), _SOOT)
    for x in (-5, 14):
        if blink:
            line(canvas, p.CREAM, 1.6, (x - 4, -6), (x + 4, -6))
        else:
            dot(canvas, (x, -7), 6.2, p.CREAM)
            dot(canvas, (x + 0.8, -7), 3.7, p.IRON[0])
            dot(canvas, (x + 2, -8.5), 1.2, p.CREAM)
    beak = svg("M2 -2 Q14 -4 22 4 Q12 11 2 8 Z")
    fill(canvas, beak, linear((5, 0), (15, 0), p.IRON[3], p.FLAME[1]))


def _pot(canvas: skia.Canvas, rock: float = 0, lid: float = 0, blink: bool = False) -> None:
    stores.shadow(canvas, 54)
    pivot = math.copysign(48, rock)
    with placed(canvas, (pivot, 0), rock), placed(canvas, (-pivot, 0)):
        cage = svg("M-52 -6 C-56 -50 -44 -74 -26 -78 L26 -78 C44 -74 56 -50 52 -6 Z")
        fill(canvas, cage, fade(p.TIMBER[1], 0.6))
        stores.netting(canvas, cage, tone(ROPE, 0.4), 11)
        if not lid:
            with placed(canvas, (-2 + rock * 0.8, -36 - abs(rock) * 0.7), rock * 1.5):
                _puffling(canvas, blink)
        canvas.save()
        canvas.clipPath(oval(3, -42, 24, 19), skia.ClipOp.kDifference, True)
        stores.netting(canvas, cage, tone(p.TEAL, 0.82), 14, 1.3)
        canvas.restore()
        stroke(canvas, oval(3, -42, 24, 19), ROPE[3], 2.4)
        for x in (-33, 35):
            curve(canvas, tone(ROPE, 0.62), 4, (x, -6), (x, -46), (x * 0.55, -77))
        stroke(canvas, cage, linear((-50, 0), (50, -60), ROPE[2], ROPE[4]), 5)
        solid(canvas, slab(Random(1), -58, -11, 116, 11), p.TIMBER, 0.7)
        with placed(canvas, (-28, -80), -lid):
            solid(canvas, svg("M0 3 L0 -4 Q28 -14 58 -4 L58 3 Z"), p.TIMBER, 0.82)
            stroke(canvas, svg("M22 -9 Q29 -21 36 -9"), ROPE[3], 2.6)
        curve(canvas, ROPE[3], 1.8, (42, -64), (55, -52), (58, -36))
        solid(canvas, oval(58, -27, 8, 11), p.CORAL, 0.68)


def lobster_pot() -> dict[str, list[Frame]]:
    def frame(duration: int, rock: float = 0, lid: float = 0, blink: bool = False) -> Frame:
        return Frame(
            standing(partial(_pot, rock=rock, lid=lid, blink=blink), (156, 152), 6), duration
        )

    rocking = [
        frame(55, 7 * math.sin(step * math.pi / 4) * (1 - step / 20)) for step in range(1, 16)
    ]
    return {
        "idle": [frame(700), frame(110, blink=True), frame(400), *rocking],
        "open": [frame(55, lid=angle) for angle in (8, 34, 70, 104, 124, 114, 108, 112)],
    }
