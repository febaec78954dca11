"""The screen overlay: an old photograph's browned corners and deckled border."""

import skia

from tools.art.brush import dot, fill, placed, solid, stroke
from tools.art.cameras import palette as p
from tools.art.colour import fade
from tools.art.paths import box, svg

SIZE = (800, 600)


def _outside(inset: float, radius: float) -> skia.Path:
    path = box(inset, inset, SIZE[0] - 2 * inset, SIZE[1] - 2 * inset, radius)
    path.toggleInverseFillType()
    return path


def vignette(canvas: skia.Canvas) -> None:
    width, height = SIZE
    fill(canvas, _outside(26, 230), fade(p.SEPIA, 0.7), 42)
    stroke(canvas, box(16, 16, width - 32, height - 32, 6), fade(p.SEPIA, 0.35), 9)
    fill(canvas, _outside(15, 6), p.SAND[3])
    for x in range(20, width, 10):
        for y in (14, height - 14):
            dot(canvas, (x, y), 4.4, p.SAND[3])
    for y in range(20, height, 10):
        for x in (14, width - 14):
            dot(canvas, (x, y), 4.4, p.SAND[3])
    stroke(canvas, box(7, 7, width - 14, height - 14), p.SAND[1], 1.2)
    for index, corner in enumerate(((0, 0), (width, 0), SIZE, (0, height))):
        with placed(canvas, corner, index * 90):
            solid(canvas, svg("M0 0L66 0L46 20Q24 24 20 46L0 66Z"), p.WOOD, 0.3)
            stroke(canvas, svg("M7 7L48 7L41 14Q19 19 14 41L7 48Z"), p.GOLD[1], 1.2)
