"""The row of houses along the quay. Each is drawn from its bottom left corner."""

from random import Random

import skia

from tools.art.brush import dot, edge, fill, line, placed, solid, stroke
from tools.art.colour import fade, tone
from tools.art.foliage import spire
from tools.art.lettering import words
from tools.art.lighthouse import palette as p
from tools.art.lighthouse.harbour import palette as own
from tools.art.lighthouse.harbour import stores
from tools.art.lighthouse.harbour.building import (
    bargeboards,
    boards,
    chimney,
    limewash,
    roof,
    stonework,
    thatch,
)
from tools.art.lighthouse.harbour.fittings import notice
from tools.art.lighthouse.harbour.freehand import arch, curve, leaning, slab, swag, wonky
from tools.art.lighthouse.harbour.inn import inn
from tools.art.lighthouse.harbour.joinery import bars, bush, door, flowerpot, glazing, window
from tools.art.lighthouse.harbour.lane import lane
from tools.art.lighthouse.harbour.layout import BACK
from tools.art.paths import box, oval, polygon, svg


def _pink_cottage(canvas: skia.Canvas, rng: Random) -> None:
    chimney(canvas, rng, (44, -312), 30, 1)
    limewash(canvas, rng, [(4, 0), (-4, -214), (98, -318), (206, -208), (198, 0)], own.ROSE)
    bargeboards(canvas, (-18, -202), (98, -326), (218, -198), own.SLATE)
    door(canvas, rng, 24, p.TEAL)
    window(canvas, rng, (126, -128, 48, 62), flowers=p.WHITEWASH)
    window(canvas, rng, (78, -250, 42, 52), shutters=p.TEAL)
    flowerpot(canvas, rng, (116, 6), 19, p.CORAL)
    curve(canvas, p.TIMBER[1], 3, (6, 0), (9, -70), (2, -130), (22, -178))
    for x, y, size in ((4, -92, 14), (2, -126, 17), (8, -158, 19), (30, -180, 18), (60, -180, 13)):
        bush(canvas, rng, (x, y, size, size * 0.8), p.WHITEWASH)


def _parcels(canvas: skia.Canvas, rng: Random) -> None:
    for x, y, wide, tall in (
        (34, -78, 38, 28),
        (42, -98, 24, 20),
        (80, -70, 30, 20),
        (124, -86, 30, 36),
    ):
        fill(canvas, slab(rng, x, y, wide, tall), tone(own.RUST, rng.uniform(0.55, 0.75)))
        line(canvas, p.CREAM, 1.2, (x + wide / 2, y), (x + wide / 2, y + tall))
        line(canvas, p.CREAM, 1.2, (x, y + tall / 2), (x + wide, y + tall / 2))
    for peg in swag((36, -134), (150, -136), 8, 4)[:-1]:
        with placed(canvas, peg):
            fill(canvas, slab(rng, 4, 0, 20, 13, 0.5), p.FLAME[4])
            line(canvas, own.RUST[3], 1, (4, 0), (14, 7), (24, 0))


def _post_office(canvas: skia.Canvas, rng: Random) -> None:
    chimney(canvas, rng, (252, -312), 40, 2)
    limewash(canvas, rng, [(0, 0), (-2, -220), (304, -216), (298, 0)], own.BUTTER)
    roof(canvas, rng, [(18, -292), (284, -286), (316, -216), (-12, -220)], own.PANTILE)
    fill(
        canvas,
        polygon([(78, -228), (78, -278), (110, -304), (142, -278), (142, -228)]),
        tone(own.BUTTER, 0.62),
    )
    window(canvas, rng, (94, -274, 32, 36))
    bargeboards(canvas, (70, -274), (110, -310), (150, -274), own.PANTILE)
    solid(canvas, slab(rng, 14, -166, 162, 146), p.CORAL, 0.42)
    shop = (28, -146, 134, 96)
    glazing(canvas, rng, shop, p.CORAL)
    _parcels(canvas, rng)
    bars(canvas, rng, shop, p.CORAL, 33)
    door(canvas, rng, 204, p.NAVY, 6)
    with placed(canvas, (148, -183), 0.8):
        solid(canvas, slab(rng, -138, -18, 276, 35), p.CORAL, 0.48, 2)
        stroke(canvas, box(-132, -13, 264, 25, 4), fade(p.BRASS[3], 0.8), 1.2)
        fill(canvas, words("POST OFFICE", (0, 8), 23, spacing=0.16), p.CREAM)
    with placed(canvas, (237, -92), -6):
        fill(canvas, slab(rng, -23, -9, 46, 18), tone(p.WHITEWASH, 0.9))
        notice(canvas, ["SHUT"], (0, 4.5), 13, p.CORAL[1])
    flowerpot(canvas, rng, (184, 7), 15, own.BLUE)


def _garden(canvas: skia.Canvas, rng: Random) -> None:
    """The gap beside the post office, with washing across it."""
    for x, y, size in ((30, -66, 30), (150, -72, 34), (96, -56, 22)):
        bush(canvas, rng, (x, y, size, size * 0.7), own.BLUE)
    stonework(canvas, rng, wonky(rng, [(-6, 2), (-6, -56), (200, -50), (200, 2)], 5), 13)
    washing = swag((0, -196), (200, -170), 18, 12)
    line(canvas, own.ROPE[2], 1.2, *washing)
    shirt = "M-13 0 L13 0 L24 14 L17 19 L13 13 L14 40 L-13 41 L-13 13 L-18 19 L-24 13 Z"
    with placed(canvas, washing[3], 9):
        solid(canvas, svg(shirt), p.WHITEWASH, 0.8)
        for y in (14, 22, 30):
            line(canvas, p.NAVY[3], 3, (-11, y), (12, y))
    for index, colours in ((5, p.CORAL), (9, own.BUTTER), (10, p.TEAL)):
        with placed(canvas, washing[index], index - 4):
            solid(canvas, svg("M-4 0 L5 0 L5 24 Q-2 36 -13 32 Q-15 26 -4 21 Z"), colours, 0.66, 1)


def _thatched_cottage(canvas: skia.Canvas, rng: Random) -> None:
    chimney(canvas, rng, (56, -292), 36, 1)
    limewash(canvas, rng, [(0, 0), (4, -190), (226, -190), (230, 0)], own.BLUE)
    door(canvas, rng, 24, own.BUTTER, 30)
    window(canvas, rng, (136, -134, 52, 56), shutters=p.NAVY, flowers=p.CORAL)
    with placed(canvas, (172, -80)):
        fill(
            canvas,
            svg("M-13 0 Q-16 -16 -6 -21 L-8 -35 L-2 -31 L4 -31 L9 -35 L9 -22 Q14 -12 10 0 Z"),
            p.TIMBER[1],
        )
    straw = (
        "M-20 -168 C-16 -214 2 -262 30 -268 Q116 -258 200 -266 "
        "C228 -260 246 -210 250 -166 Q200 -156 120 -166 C96 -168 86 -184 56 -184 "
        "C26 -184 20 -162 -20 -168 Z"
    )
    thatch(canvas, rng, svg(straw), own.THATCH)
    for x, tall, petals in ((-8, 104, own.ROSE), (6, 78, p.WHITEWASH), (108, 70, own.ROSE)):
        spire(canvas, (x, 5), (x + rng.uniform(-6, 6), -tall), own.LEAF[2], petals)


def _net_loft(canvas: skia.Canvas, rng: Random) -> None:
    boards(
        canvas,
        rng,
        wonky(rng, [(0, -90), (-6, -270), (80, -362), (168, -266), (160, -90)]),
        p.TEAL,
        0.5,
        14,
    )
    footing = wonky(rng, [(0, 2), (2, -96), (160, -94), (164, 2)])
    stonework(canvas, rng, footing, 15)
    edge(canvas, footing, fade(p.AFTERGLOW, 0.7), (-2.5, 0))
    bargeboards(canvas, (-20, -258), (80, -370), (182, -254), own.PANTILE)
    dot(canvas, (80, -306), 17, tone(p.WHITEWASH, 0.6))
    dot(canvas, (80, -306), 13, tone(p.FLAME, 0.55))
    line(canvas, p.TEAL[1], 2, (67, -306), (93, -306))
    line(canvas, p.TEAL[1], 2, (80, -319), (80, -293))
    fill(canvas, slab(rng, 46, -268, 68, 80), tone(p.WHITEWASH, 0.55))
    fill(canvas, slab(rng, 52, -262, 56, 72), p.NAVY[0])
    boards(canvas, rng, arch(22, -84, 70, 86, 26), own.PANTILE, 0.5, 12)
    net = svg(
        "M54 -214 Q80 -200 108 -216 C112 -170 146 -140 142 -62 Q120 -44 104 -84 "
        "Q70 -96 44 -122 C52 -150 58 -180 54 -214 Z"
    )
    fill(canvas, net, fade(own.RUST[2], 0.5))
    stores.netting(canvas, net, tone(own.ROPE, 0.66), 9)
    for x, y in ((44, -122), (66, -104), (90, -90), (112, -66), (138, -58)):
        solid(canvas, oval(x, y, 6, 5), own.RUST, 0.8, 1)
    for x, y, colours in (
        (14, -200, p.CORAL),
        (27, -168, own.BUTTER),
        (12, -146, p.WHITEWASH),
        (140, -206, p.CORAL),
    ):
        line(canvas, own.ROPE[2], 1.2, (x, y), (x + 2, y - 36))
        solid(canvas, oval(x, y, 8, 12), colours, 0.66)


def _yard(canvas: skia.Canvas, rng: Random) -> None:
    stonework(canvas, rng, wonky(rng, [(-6, 2), (-6, -44), (170, -48), (170, 2)], 5), 13)
    for x, y, twine in ((28, 6, p.TEAL[3]), (92, 7, p.CORAL[3]), (58, -36, own.ROPE[3])):
        with placed(canvas, (x, y), rng.uniform(-4, 4)):
            stores.creel(canvas, twine)


def street(canvas: skia.Canvas) -> None:
    for x, lean, draw in (
        (840, 0, _garden),
        (1430, 0, _yard),
        (2040, 0, lane),
        (336, -0.035, _pink_cottage),
        (552, 0.014, _post_office),
        (1268, 0.04, _net_loft),
        (1030, -0.015, _thatched_cottage),
        (1586, -0.012, inn),
    ):
        with leaning(canvas, (x, BACK), lean):
            draw(canvas, Random(x))
