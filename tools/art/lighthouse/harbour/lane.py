"""The stepped lane to the headland, and the bank and the pine beside it."""

import math
from random import Random

import skia

from tools.art.brush import edge, fill, line, placed, vertical
from tools.art.colour import fade, tone
from tools.art.foliage import clump, spire, tuft
from tools.art.lighthouse import palette as p
from tools.art.lighthouse.harbour import palette as own
from tools.art.lighthouse.harbour.building import stonework
from tools.art.lighthouse.harbour.fittings import fingerpost, lantern
from tools.art.lighthouse.harbour.freehand import curve, slab, wonky
from tools.art.lighthouse.harbour.joinery import bush
from tools.art.paths import Point, spline, svg, taper

_STEPS = 15


def _pine(canvas: skia.Canvas, rng: Random) -> None:
    """Bent inland by a lifetime of sea wind."""
    for knots, thick in (
        ([(0, 0), (10, -70), (-8, -140), (-46, -214)], 22),
        ([(7, -88), (40, -130), (74, -150)], 9),
        ([(-8, -140), (14, -186), (26, -214)], 8),
    ):
        limb = taper(knots, thick, thick * 0.35)
        fill(canvas, limb, tone(p.TIMBER, 0.28))
        edge(canvas, limb, tone(p.TIMBER, 0.9), (-2, 0))
    for mound in (
        (-48, -244, 64, 19),
        (28, -224, 54, 16),
        (-104, -222, 46, 13),
        (-28, -218, 52, 13),
        (80, -160, 46, 14),
        (44, -152, 26, 9),
    ):
        clump(canvas, rng, mound, own.LEAF, 11, (0.22, 0.86), 0.26)


def _tread(step: int) -> tuple[float, float, float]:
    """The middle, the top and the width of a step. They shrink as they climb."""
    up = step / _STEPS
    return 112 + 66 * up - 26 * math.sin(up * 5.6), -19 - 262 * up + 78 * up * up, 166 - 98 * up


def lane(canvas: skia.Canvas, rng: Random) -> None:
    with placed(canvas, (326, -128)):
        _pine(canvas, rng)
    bank = svg(
        "M-10 2 L-10 -214 Q80 -206 140 -196 L220 -198 Q300 -176 350 -130 Q400 -80 470 -44 L480 2 Z"
    )
    fill(canvas, bank, vertical(-210, 0, tone(own.LEAF, 0.56), tone(own.LEAF, 0.26)))
    edge(canvas, bank, tone(own.LEAF, 0.92), (-2, 2))
    brow: list[Point] = [(214, -198), (290, -172), (350, -128), (410, -78), (468, -44)]
    for x, y in spline(brow, 8):
        tuft(canvas, rng, (x, y + 5), rng.uniform(9, 18), tone(own.LEAF, rng.uniform(0.55, 0.9)))
        tuft(
            canvas,
            rng,
            (x - 30, y + rng.uniform(20, 70)),
            12,
            tone(own.LEAF, rng.uniform(0.4, 0.7)),
        )
    for mound in (
        (40, -216, 48, 32),
        (100, -200, 34, 22),
        (30, -160, 44, 36),
        (84, -160, 34, 28),
        (48, -116, 24, 22),
    ):
        bush(canvas, rng, mound)
    for step in range(_STEPS, -1, -1):
        x, y, wide = _tread(step)
        with placed(canvas, (x + rng.uniform(-4, 4), y), rng.uniform(-1.4, 1.4)):
            stonework(canvas, rng, slab(rng, -wide / 2, 0, wide, 26, 3), 20 - step * 0.6, 0.46)
            fill(canvas, slab(rng, -wide / 2, 3, wide, 6 - step * 0.2), fade(p.SHADOW, 0.2))
            tread = slab(rng, -wide / 2 - 3, -1, wide + 6, 7 - step * 0.25, 4)
            fill(canvas, tread, tone(p.GRANITE, rng.uniform(0.64, 0.76)))
        for side in (-1, 1):
            tuft(
                canvas,
                rng,
                (x + side * wide / 2, y + 12),
                rng.uniform(10, 20),
                tone(own.LEAF, rng.uniform(0.4, 0.75)),
            )
    curve(
        canvas,
        p.IRON[1],
        3.6,
        (136, -190),
        (132, -270),
        (150, -306),
        (176, -314),
        (202, -304),
        (220, -268),
        (228, -192),
    )
    line(canvas, p.IRON[1], 1.6, (175, -314), (175, -296))
    lantern(canvas, (175, -276), 0.7)
    for mound, petals in (
        ((262, -112, 36, 26), own.BUTTER),
        ((330, -78, 40, 24), own.ROSE),
        ((20, -70, 24, 34), own.BLUE),
    ):
        bush(canvas, rng, mound, petals)
    for x in (226, 240, 384):
        spire(
            canvas,
            (x, -50),
            (x + rng.uniform(-8, 8), -rng.uniform(112, 140)),
            own.LEAF[2],
            own.ROSE,
        )
    wall = wonky(rng, [(198, 3), (202, -70), (330, -58), (490, -42), (496, 3)], 5)
    stonework(canvas, rng, wall, 14)
    edge(canvas, wall, fade(p.AFTERGLOW, 0.6), (-2, 2))
    for x, y in ((232, -62), (372, -48)):
        bush(canvas, rng, (x, y, 22, 12), p.WHITEWASH)
    with placed(canvas, (286, 6)):
        fingerpost(canvas, rng, "HEADLAND", 14, -1)
