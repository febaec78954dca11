"""What stands along the back of the quay and the pier: the stall, the crane, lamps and stores."""

from itertools import pairwise
from random import Random

import skia

from tools.art.brush import dot, edge, fill, inside, line, placed, rim_lit, solid, vertical
from tools.art.colour import fade, tone
from tools.art.lighthouse import palette as p
from tools.art.lighthouse.harbour import palette as own
from tools.art.lighthouse.harbour import stores
from tools.art.lighthouse.harbour.building import boards, stonework
from tools.art.lighthouse.harbour.fittings import fingerpost, lantern, notice, street_lamp
from tools.art.lighthouse.harbour.freehand import curve, slab, swag
from tools.art.lighthouse.harbour.layout import BACK, STREET_LAMPS
from tools.art.lighthouse.harbour.machinery import chain, gear
from tools.art.paths import Point, between, box, oval, spline, svg, taper
from tools.art.raster import Drawing

_FISH = "M-30 0 Q-8 -17 16 -3 L30 -12 L26 0 L30 12 L16 3 Q-8 17 -30 0 Z"


def _awning(canvas: skia.Canvas) -> None:
    stripes = 11
    for stripe in range(stripes):
        colours, light = (p.WHITEWASH, 0.88) if stripe % 2 else (p.CORAL, 0.58)
        a, b = stripe / stripes * 2 - 1, (stripe + 1) / stripes * 2 - 1
        hem = -178 - 5 * (a + b) ** 2 / 4
        cloth = (
            f"M{a * 128} -226 L{b * 128} -226 Q{b * 138} -198 {b * 160} {hem} "
            f"L{a * 160} {hem} Q{a * 138} -198 {a * 128} -226 Z"
        )
        fill(
            canvas,
            svg(cloth),
            vertical(-226, -178, tone(colours, light - 0.16), tone(colours, light + 0.1)),
        )
        scallop = (
            f"M{a * 160} {hem} L{b * 160} {hem} "
            f"C{b * 160} {hem + 26} {a * 160} {hem + 26} {a * 160} {hem} Z"
        )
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
    heel, tip, head = (-8, -50), (-166, -346), (4, -250)
    line(canvas, p.IRON[1], 2.2, (36, -46), head, tip)
    upper = spline([(4, -62), (-66, -216), tip], 6)
    lower = spline([heel, (-102, -186), tip], 6)
    line(
        canvas,
        tone(p.TEAL, 0.2),
        3,
        *(pair[index % 2] for index, pair in enumerate(zip(upper, lower, strict=True))),
    )
    for chord in (upper, lower):
        line(canvas, tone(p.TEAL, 0.3), 6, *chord)
    solid(canvas, taper([(0, -20), (3, -130), head], 26, 15), p.TIMBER, 0.42, 2.5)
    for share in (0.45, 0.68, 0.88):
        x, y = between((0, -20), head, share)
        solid(canvas, slab(rng, x - 14 + share * 5, y, 28 - share * 10, 7), p.IRON, 0.4, 1)
    for at in (tip, head):
        solid(canvas, oval(*at, 12, 12), own.RUST, 0.5)
        dot(canvas, at, 4, p.IRON[1])
    chain(canvas, (-176, -344), (-176, -292))
    with placed(canvas, (-176, -232), 4):
        for x in (-26, 26):
            line(canvas, own.ROPE[1], 2, (-4, -60), (x, -30))
        with inside(canvas, box(-32, -60, 64, 72)), placed(canvas, (0, 12)):
            stores.crate(canvas, rng, 62, 44, "TEA")
    stonework(canvas, rng, slab(rng, -48, -28, 100, 34, 4), 15, 0.42)
    gear(canvas, (4, -66), 30, 10, p.TEAL)
    gear(canvas, (38, -42), 14, 0, p.IRON)


def _telescope(canvas: skia.Canvas) -> None:
    stores.shadow(canvas, 22)
    solid(canvas, svg("M-17 0 Q-5 -8 -4 -30 L-3 -76 L3 -76 L4 -30 Q5 -8 17 0 Z"), p.TEAL, 0.36)
    with placed(canvas, (0, -82), 24):
        for x, wide, thick in ((18, 20, 8), (-6, 26, 12), (-36, 32, 17), (-40, 6, 21)):
            solid(canvas, box(x, -thick / 2, wide, thick, 2), p.BRASS, 0.66)
    dot(canvas, (0, -78), 5, p.TEAL[1])


def _drying_net(canvas: skia.Canvas) -> None:
    net = svg(
        "M-52 -132 Q0 -108 54 -138 Q62 -80 50 -30 Q24 -12 4 -38 Q-26 -20 -50 -50 "
        "Q-58 -90 -52 -132 Z"
    )
    fill(canvas, net, fade(p.TEAL[1], 0.36))
    stores.netting(canvas, net, p.TEAL[1], 9)
    for x, lean in ((-58, 5), (58, -4)):
        solid(canvas, taper([(x, 4), (x + lean, -150)], 8, 5), p.TIMBER, 0.45)
    for cork in swag((-50, -132), (52, -138), 13, 5):
        solid(canvas, oval(*cork, 5.5, 4.5), own.RUST, 0.8, 1)


def _sacks(canvas: skia.Canvas) -> None:
    sack = svg(
        "M-23 0 C-30 -12 -24 -24 -22 -34 Q-20 -46 -6 -49 L-13 -60 L-2 -57 L10 -62 "
        "L6 -49 Q22 -46 22 -30 C24 -20 30 -10 23 0 Q0 4 -23 0 Z"
    )
    for x, lean, scale in ((22, 9, 0.86), (-14, -5, 1)):
        with placed(canvas, (x, 0), lean, scale):
            solid(canvas, sack, own.ROPE, 0.44, 3)
            for fold in (-12, -2, 11):
                curve(
                    canvas,
                    fade(own.ROPE[0], 0.4),
                    1.2,
                    (fold / 4, -48),
                    (fold * 0.8, -41),
                    (fold, -33),
                )
            line(canvas, p.TIMBER[1], 2.5, (-7, -49), (7, -49))
            notice(canvas, ["SALT"], (0, -13), 12, fade(p.NAVY[1], 0.8))


def street_furniture(canvas: skia.Canvas) -> None:
    rng = Random(3)
    _railing(canvas, rng, [(30, 580), (112, 562), (200, 542), (330, 540)])
    with placed(canvas, (262, BACK + 6)):
        fingerpost(canvas, rng, "THE COVE", -13, -1)
    lantern(canvas, (112, 484), 0.7)
    for x in STREET_LAMPS[:2]:
        with placed(canvas, (x, BACK + 4)):
            street_lamp(canvas)


def quayside(canvas: skia.Canvas) -> None:
    rng = Random(14)
    _railing(canvas, rng, [(x, BACK - 2) for x in (2900, 2996, 3088, 3196, 3290)])
    _railing(canvas, rng, [(x, BACK - 2) for x in (4520, 4620, 4710, 4800, 4880, 4950)])
    stores.lifebuoy(canvas, (4800, 508), 17)
    things: list[tuple[float, float, Drawing]] = [
        (2760, 552, lambda c: _stall(c, rng)),
        (STREET_LAMPS[2], 544, street_lamp),
        (3384, 542, _drying_net),
        (3040, 550, lambda c: stores.anchor(c, p.IRON)),
        (3226, 556, lambda c: stores.coil(c, 28)),
        (3912, 548, stores.bollard),
        (4356, 548, lambda c: _crane(c, rng)),
        (4190, 550, lambda c: stores.crate(c, rng, 92, 66, "KIPPERS")),
        (4180, 482, lambda c: stores.crate(c, rng, 64, 44, "JAM")),
        (4180, 420, lambda c: lantern(c, (0, -3), 0.85)),
        (4264, 558, _sacks),
        (4456, 552, lambda c: stores.barrel(c, 56, 70)),
        (4504, 560, lambda c: stores.coil(c, 24)),
        (4700, 552, lambda c: stores.bench(c, rng, p.TEAL)),
        (4590, 536, lambda c: lantern(c, (0, 0), 0.85)),
        (4928, 540, lambda c: lantern(c, (0, 0), 0.85)),
        (4876, 568, _telescope),
    ]
    for x, y, draw in things:
        with (
            placed(canvas, (x, y)),
            inside(canvas, box(-230, -370, 410, 390)),
            rim_lit(canvas, fade(p.AFTERGLOW, 0.6), (-1.3, 1)) as lit,
        ):
            draw(lit)
