"""The fish bell on its post."""

import math
from functools import partial
from random import Random

import skia

from tools.art.brush import fill, inside, line, linear, placed, solid, stroke
from tools.art.colour import fade, tone
from tools.art.lighthouse import palette as p
from tools.art.lighthouse.harbour import stores
from tools.art.lighthouse.harbour.building import stonework
from tools.art.lighthouse.harbour.fittings import notice
from tools.art.lighthouse.harbour.freehand import curve, slab
from tools.art.lighthouse.harbour.palette import SLATE
from tools.art.paths import oval, svg, taper
from tools.art.raster import standing
from tools.art.sheet import Frame


def _bell(canvas: skia.Canvas, swing: float, spoon: bool) -> None:
    rng = Random(5)
    with placed(canvas, (-34, 0)):
        stores.shadow(canvas, 26)
    solid(canvas, taper([(-36, -160), (-20, -204), (6, -222)], 8, 7), p.TIMBER, 0.45)
    solid(canvas, taper([(-36, -8), (-38, -120), (-35, -226)], 17, 14), p.TIMBER, 0.55, 2)
    solid(canvas, slab(rng, -52, -230, 112, 12), p.TIMBER, 0.6)
    solid(canvas, svg("M-62 -228 Q-20 -238 4 -258 Q28 -238 70 -228 Z"), SLATE, 0.6, 2)
    stonework(canvas, rng, slab(rng, -58, -20, 46, 20, 4), 11, 0.55)
    with placed(canvas, (-37, -96), -4):
        solid(canvas, slab(rng, -24, -17, 48, 34), p.WHITEWASH, 0.85)
        notice(canvas, ["FISH", "BELL"], (0, -2), 13, p.NAVY[1])
    with placed(canvas, (26, -218), swing):
        line(canvas, p.IRON[1], 5, (0, 0), (0, 12))
        body = svg("M-31 62 C-18 50 -24 12 0 10 C24 12 18 50 31 62 Z")
        fill(
            canvas,
            body,
            linear((-28, 0), (28, 0), *(tone(p.BRASS, t) for t in (0.35, 0.55, 0.75, 1, 0.7))),
        )
        with inside(canvas, body):
            for y in (26, 50):
                curve(canvas, fade(p.BRASS[1], 0.6), 1.4, (-30, y + 2), (0, y - 3), (30, y + 2))
        fill(canvas, oval(0, 62, 31, 10), p.BRASS[3])
        fill(canvas, oval(0, 62.5, 27.5, 7.6), p.BRASS[0])
        stroke(canvas, svg("M0 56 L0 60 Q5 62 3 65 Q-1 67 -3 63"), p.IRON[4], 1.6)
        if spoon:
            with placed(canvas, (0, 58), -swing * 1.3):
                solid(canvas, taper([(0, 0), (0, 26)], 6, 3.5), p.WHITEWASH, 0.8, 1)
                solid(canvas, oval(0, 35, 8.5, 12), p.WHITEWASH, 0.85)
                fill(canvas, oval(-1, 36, 5, 8), tone(p.WHITEWASH, 0.5))


def bell() -> dict[str, list[Frame]]:
    def frame(swing: float, spoon: bool = True) -> Frame:
        return Frame(standing(partial(_bell, swing=swing, spoon=spoon), (190, 268), 6), 50)

    swings = [26 * math.sin(step * math.pi / 5) * (1 - (step / 30) ** 2) for step in range(1, 31)]
    return {"idle": [frame(0, False)], "mended": [frame(0)], "ring": [frame(s) for s in swings]}
