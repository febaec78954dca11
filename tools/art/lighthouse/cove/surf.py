"""The waves that run up the sand and sink back. The strip repeats along the shore."""

import math
from random import Random

import skia

from tools.art.brush import fill, stroke, vertical
from tools.art.colour import fade, rgb
from tools.art.lighthouse.cove.layout import FOAM, PLUM, SEA
from tools.art.paths import oval, polygon

SPAN = 1100  # px before it repeats
_SHALLOWS = rgb(0x96E0C8)


def _front(x: float, reach: float, turn: float) -> float:
    angle = math.tau * x / SPAN
    lobes = abs(math.sin(3.5 * angle + turn + math.sin(2 * angle))) * 9
    frill = abs(math.sin(17 * angle + 2 * math.sin(5 * angle + turn))) * 2.6
    return 446 + reach * 56 + (0.3 + reach * 0.7) * (lobes + frill + 8 * math.sin(angle * 2 + turn))


def _wave(canvas: skia.Canvas, age: float, seed: int) -> None:
    """It is farthest up the sand at an age of about 0.7, and has soaked away by 1."""
    rng = Random(seed)
    reach = math.sin(age * math.pi * 0.72) ** 1.3
    strength = min(1, age * 7, (1 - age) * 3.4)
    xs = range(-8, SPAN + 9, 2)
    lip = [(x, _front(x, reach, seed)) for x in xs]
    sheet = polygon([*lip, (SPAN + 8, 430), (-8, 430)])
    y = 456 + reach * 56
    stroke(canvas, polygon([(x, y + 2) for x, y in lip], False), fade(PLUM, 0.16 * strength), 2.5)
    fill(
        canvas, sheet, vertical(y - 50, y, fade(SEA[2], 0), fade(_SHALLOWS, min(1, 1.1 * strength)))
    )
    depth = 5 + 15 * age
    back = [
        (x, y - depth * (0.8 + 0.35 * math.sin(math.tau * x / SPAN * 9 + seed))) for x, y in lip
    ]
    holes = skia.Path()
    for _ in range(330):
        x, behind, size = rng.uniform(0, SPAN), rng.uniform(0.35, 1.25), rng.uniform(4, 13)
        size *= (0.35 + age) * behind
        for shift in (-SPAN, 0, SPAN):
            holes.addPath(
                oval(x + shift, _front(x, reach, seed) - depth * behind, size, size * 0.2)
            )
    canvas.save()
    canvas.clipPath(holes, skia.ClipOp.kDifference, True)
    fill(canvas, polygon(lip + back[::-1]), fade(FOAM, 0.95 * strength))
    canvas.restore()


def surf(canvas: skia.Canvas, phase: float) -> None:
    for age, seed in sorted((((phase + seed / 2) % 1, seed) for seed in (1, 2)), reverse=True):
        _wave(canvas, age, seed)
