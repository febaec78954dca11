"""What stands along the back of the quay and the pier: the stall, the crane, lamps and stores."""

from itertools import pairwise
from random import Random

import skia

from tools.art.brush import dot, edge, fill, inside, line, placed, solid, stroke, vertical
from tools.art.colour import fade, tone
from tools.art.lighthouse import palette as p
from tools.art.lighthouse.harbour import palette as own
from tools.art.lighthouse.harbour import stores
from tools.art.lighthouse.harbour.building import boards, stonework
from tools.art.lighthouse.harbour.freehand import curve, slab, swag
from tools.art.lighthouse.harbour.joinery import fingerpost, lantern, notice, street_lamp
from tools.art.lighthouse.harbour.layout import BACK, STREET_LAMPS
from tools.art.lighthouse.harbour.machinery import chain, gear
from tools.art.paths import Point, box, oval, polygon, svg, taper

_FISH = "M-30 0 Q-8 -17 16 -3 L30 -12 L26 0 L30 12 L16 3 Q-8 17 -30 0 Z"


def _awning(canvas: skia.Canvas) -> None:
    stripes = 11
    for stripe in range(stripes):
        colours, light = (p.WHITEWASH, 0.88) if stripe % 2 else (p.CORAL, 0.58)
        a, b = stripe / stripes * 2 - 1, (stripe + 1) / stripes * 2 - 1
        hem = -178 - 5 * (a + b) ** 2 / 4
        cloth = f"M{a * 128} -226 L{b * 128} -226 Q{b * 138} -198 {b * 160} {hem} L{a * 160} {hem} Q{a * 138} -198 {a * 128} -226 Z"
        fill(
            canvas,
            svg(cloth),
            vertical(-226, -178, tone(colours, light - 0.16), tone(colours, light + 0.1)),
        )
        scallop = f"M{a * 160} {hem} L{b * 160} {hem} C{b * 160} {hem + 26} {a * 160} {hem + 26} {a * 160} {hem} Z"
        fill(canvas, svg(scallop), tone(colours, light - 0.1))
    curve(canvas, p.AFTERGLOW, 2, (128, -226), (141, -200), (160, -183))


def _stall(canvas: skia.Canvas, rng: Random) -> None:
    stores.shadow(canvas, 134)
    boards(canvas, rng, slab(rng, -126, -190, 252, 120), own.BLUE, 0.5, 10)
    fill(
        canvas,
        box(-126, -186, 252, 56),
        vertical(-180, -130, fade(p.SHADOW, 0.7), fade(p.SHADOW, 0)),
    )
    boards(canvas, rng, slab(rng, -130, -70, 260, 70), p.TEAL, 0.5, 17)
    for x in (-132, 122):
        solid(canvas, slab(rng, x, -190, 11, 192), p.TIMBER, 0.55)
    solid(canvas, slab(rng, -142, -76, 284, 11), p.WHITEWASH, 0.7)
    for x, colours in ((-72, own.BLUE), (0, own.BUTTER), (72, own.BLUE)):
        with placed(canvas, (x, -33), rng.uniform(-9, 9), 0.9):
            fill(canvas, svg(_FISH), tone(colours, 0.8))
            dot(canvas, (-19, -2), 2, p.TEAL[0])
            curve(canvas, p.TEAL[1], 1.2, (-12, -7), (-9, 0), (-12, 7))
    with placed(canvas, (-6, -116), -2.5):
        solid(canvas, slab(rng, -80, -36, 160, 70), p.TIMBER, 0.7)
        fill(canvas, slab(rng, -75, -31, 150, 60), p.NAVY[0])
        notice(canvas, ["FRESH FISH"], (0, -9), 22, p.FLAME[3])
        notice(canvas, ["WHEN THE", "BELL RINGS"], (0, 8), 15, p.CREAM)
    _awning(canvas)
    solid(canvas, slab(rng, -134, -232, 268, 9), p.TIMBER, 0.6)
    line(canvas, p.IRON[1], 1.5, (100, -162), (100, -150))
    lantern(canvas, (100, -130), 0.7)


def _railing(canvas: skia.Canvas, rng: Random, feet: list[Point]) -> None:
    for (x, y), (next_x, next_y) in pairwise(feet):
        stores.rope(canvas, swag((x, y - 50), (next_x, next_y - 50), rng.uniform(10, 20), 10), 3.6)
    for x, y in feet:
        post = slab(rng, x - 5, y - 62, 10, 66, 3)
        solid(canvas, post, p.TIMBER, 0.4)
        edge(canvas, post, p.AFTERGLOW, (-1.5, 1.2))


def _crane(canvas: skia.Canvas, rng: Random) -> None:
    tip, head = (-176, -346), (4, -250)
    line(canvas, p.IRON[1], 2.4, (44, -40), head, tip)
    for knots, thick in (([(-8, -56), (-96, -204), tip], 19), ([(0, -20), (3, -130), head], 24)):
        spar = taper(knots, thick, thick * 0.62)
        solid(canvas, spar, p.CORAL, 0.36, 2.5)
        edge(canvas, spar, p.AFTERGLOW, (-1.6, 0))
    line(canvas, p.IRON[1], 6, (2, -170), (-84, -184))
    for at in (tip, head):
        gear(canvas, at, 13, 0, p.IRON)
    chain(canvas, (-186, -344), (-186, -290))
    with placed(canvas, (-186, -232), 4):
        for x in (-26, 26):
            line(canvas, own.ROPE[2], 2, (-4, -60), (x, -30))
        with inside(canvas, box(-32, -60, 64, 72)), placed(canvas, (0, 12)):
            stores.crate(canvas, rng, 62, 44, "TEA")
    stonework(canvas, rng, slab(rng, -48, -28, 100, 34, 4), 15, 0.52)
    gear(canvas, (10, -78), 32, 10, p.IRON)
    gear(canvas, (42, -46), 14, 0, own.RUST)


def _telescope(canvas: skia.Canvas) -> None:
    stores.shadow(canvas, 22)
    solid(canvas, svg("M-17 0 Q-5 -8 -4 -30 L-3 -96 L3 -96 L4 -30 Q5 -8 17 0 Z"), p.TEAL, 0.36)
    with placed(canvas, (0, -102), 24):
        for x, wide, thick in ((18, 20, 8), (-6, 26, 12), (-36, 32, 17), (-40, 6, 21)):
            solid(canvas, box(x, -thick / 2, wide, thick, 2), p.BRASS, 0.66)
    dot(canvas, (0, -98), 5, p.TEAL[1])


def _drying_net(canvas: skia.Canvas) -> None:
    net = svg(
        "M-52 -132 Q0 -108 54 -138 Q62 -80 50 -30 Q24 -12 4 -38 Q-26 -20 -50 -50 Q-58 -90 -52 -132 Z"
    )
    fill(canvas, net, fade(p.TEAL[1], 0.36))
    stores.netting(canvas, net, p.TEAL[1], 9)
    for x, lean in ((-58, 5), (58, -4)):
        solid(canvas, taper([(x, 4), (x + lean, -150)], 8, 5), p.TIMBER, 0.45)
    for x, y in swag((-50, -132), (52, -138), 13, 5):
        solid(canvas, oval(x, y, 5.5, 4.5), own.RUST, 0.8, 1)


def _sacks(canvas: skia.Canvas) -> None:
    for x, lean in ((-20, -7), (20, 9)):
        with placed(canvas, (x, 0), lean):
            solid(
                canvas,
                svg("M-22 0 C-32 -20 -20 -44 -6 -50 L-12 -61 L11 -60 L6 -50 C22 -42 30 -20 22 0 Z"),
                own.ROPE,
                0.56,
                2,
            )
            stroke(canvas, polygon([(-7, -50), (7, -50)], False), p.TIMBER[1], 2.5)


def street_furniture(canvas: skia.Canvas) -> None:
    rng = Random(3)
    _railing(canvas, rng, [(30, 580), (112, 562), (200, 542), (330, 540)])
    with placed(canvas, (262, BACK + 6)):
        fingerpost(canvas, rng, "THE COVE", -13, -1)
    for x in STREET_LAMPS[:2]:
        with placed(canvas, (x, BACK + 4)):
            street_lamp(canvas)


def quayside(canvas: skia.Canvas) -> None:
    rng = Random(14)
    _railing(canvas, rng, [(x, BACK - 2) for x in (2900, 2996, 3088, 3196, 3290)])
    _railing(canvas, rng, [(x, BACK - 2) for x in (4560, 4664, 4760, 4860, 4950)])
    for x in STREET_LAMPS[2:]:
        with placed(canvas, (x, BACK + 4)):
            street_lamp(canvas)
    stores.lifebuoy(canvas, (STREET_LAMPS[-1], BACK - 96), 17)
    for x, y, draw in (
        (2760, 552, lambda: _stall(canvas, rng)),
        (3384, 542, lambda: _drying_net(canvas)),
        (3040, 550, lambda: stores.anchor(canvas, p.IRON)),
        (3226, 556, lambda: stores.coil(canvas, 28)),
        (3912, 548, lambda: stores.bollard(canvas)),
        (4380, 548, lambda: _crane(canvas, rng)),
        (4190, 550, lambda: stores.crate(canvas, rng, 92, 66, "KIPPERS")),
        (4180, 482, lambda: stores.crate(canvas, rng, 64, 44, "JAM")),
        (4180, 420, lambda: lantern(canvas, (0, -3), 0.85)),
        (4278, 556, lambda: _sacks(canvas)),
        (4470, 552, lambda: stores.barrel(canvas, 56, 70, p.TEAL)),
        (4516, 560, lambda: stores.coil(canvas, 24)),
        (4712, 552, lambda: stores.bench(canvas, rng, p.CORAL)),
        (4900, 556, lambda: _telescope(canvas)),
    ):
        with placed(canvas, (x, y)):
            draw()
