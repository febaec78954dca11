"""What the keeper has hung on his walls."""

import skia

from tools.art.brush import dot, fill, inside, line, placed, solid, stroke, vertical, wash
from tools.art.colour import Ramp, tone
from tools.art.lighthouse.furniture.crockery import frame
from tools.art.lighthouse.furniture.dyes import (
    CHINA,
    COPPER,
    DELFT,
    HEATHER,
    MOSS,
    MUSTARD,
    OAK,
    WOOL,
)
from tools.art.lighthouse.furniture.joinery import chance, lathe, plank, rope, slab, turned
from tools.art.lighthouse.furniture.lighting import casting
from tools.art.lighthouse.furniture.textiles import sock
from tools.art.lighthouse.palette import BRASS, CORAL, CREAM, GLASS, IRON, NAVY, TEAL
from tools.art.paths import (
    Point,
    between,
    box,
    heading,
    leaf,
    oval,
    pebble,
    polar,
    polygon,
    spline,
    svg,
)


def _net(canvas: skia.Canvas) -> None:
    head = spline([(212, 1640), (270, 1640), (338, 1612)], 5)
    foot = spline([(200, 1752), (274, 1752), (344, 1630)], 5)
    for row in range(11):
        knots = [
            between(top, bottom, (row + (index + row) % 2) / 11)
            for index, (top, bottom) in enumerate(zip(head, foot, strict=True))
        ]
        stroke(canvas, polygon(knots, False), OAK[2], 1.5)
    for edge in (head, foot):
        rope(canvas, polygon(edge, False), 4)
    for index, glass in ((2, GLASS), (5, CORAL), (8, MUSTARD)):
        x, y = foot[index]
        solid(canvas, oval(x, y + 12, 12, 12), glass, 0.62)
        stroke(canvas, oval(x, y + 12, 5, 12), WOOL[2], 1.2)
        dot(canvas, (x + 6, y + 7), 2.2, CREAM)


def _seascape(canvas: skia.Canvas, at: Point, size: float, sail: Ramp) -> None:
    with placed(canvas, at, chance(*at).uniform(-6, 6), size):
        line(canvas, OAK[1], 1.2, (-14, -22), (0, -36), (14, -22))
        picture = slab(-30, -22, 60, 44)
        with inside(canvas, picture):
            wash(canvas, vertical(-22, 12, DELFT[3], WOOL[4]))
            fill(canvas, svg("M0 -18 Q14 -6 15 5 L0 5 Z M-2 -13 L-2 5 L-14 5 Z"), sail[2])
            fill(canvas, svg("M-16 7 L18 6 L12 14 L-12 14 Z"), OAK[1])
            fill(canvas, svg("M-32 11 Q-16 7 -6 13 Q12 8 32 12 L32 24 L-32 24 Z"), TEAL[2])
        frame(canvas, picture, OAK, 6)


def _signal_flags(canvas: skia.Canvas, *knots: Point) -> None:
    cord = spline(knots, 12)
    rope(canvas, polygon(cord, False), 2)
    devices = (
        (MUSTARD, DELFT, box(0, 0, 12, 26)),
        (CHINA, CORAL, polygon([(0, 1), (11, 13), (0, 25), (-11, 13)])),
        (DELFT, CHINA, box(-5, 8, 10, 10)),
        (CORAL, MUSTARD, polygon([(-11, 0), (11, 26), (-11, 26)])),
        (CHINA, DELFT, svg("M-3 0 L3 0 L3 26 L-3 26 Z M-11 10 L11 10 L11 16 L-11 16 Z")),
        (MUSTARD, NAVY, oval(0, 13, 6, 6)),
    )
    for number, step in enumerate(range(2, len(cord) - 1, 3)):
        field, ink, device = devices[number % len(devices)]
        with placed(canvas, cord[step], heading(cord[step - 1], cord[step + 1])):
            cloth = slab(-11, 0, 22, 26)
            fill(canvas, cloth, tone(field, 0.66))
            with inside(canvas, cloth):
                fill(canvas, device, tone(ink, 0.58))


def _airer(canvas: skia.Canvas) -> None:
    for x in (356, 432):
        line(canvas, WOOL[1], 1.6, (x, 596), (x, 716))
    plank(canvas, (340, 716), (446, 718), 6, OAK, 0.7)
    for number, x in enumerate((366, 396, 426)):
        sock(canvas, (x, 718), number * 3 + 2, 0.74)


def _geranium(canvas: skia.Canvas, x: float, y: float) -> None:
    rng = chance(x, y)
    for angle in range(-170, 0, 16):
        fill(
            canvas,
            leaf((x, y - 16), angle, rng.uniform(16, 26), 8),
            tone(MOSS, rng.uniform(0.4, 0.8)),
        )
    for angle in (-125, -92, -58):
        bloom = polar((x, y - 16), angle, rng.uniform(24, 32))
        for petal in range(0, 360, 72):
            dot(canvas, polar(bloom, petal, 3.4), 3, tone(CORAL, rng.uniform(0.5, 0.8)))
    turned(canvas, lathe(x, y, (7, 0), (9, 9), (11, 17)), COPPER)


def _coil(canvas: skia.Canvas, x: float, y: float) -> None:
    for drop, spread in ((64, 21), (74, 15), (56, 11)):
        loop = svg(f"M0 0 C{-spread * 2} {drop * 1.3} {spread * 2} {drop * 1.3} 0 0")
        with placed(canvas, (x, y), spread - 16):
            rope(canvas, loop, 5)
    solid(canvas, oval(x, y + 2, 5, 5), BRASS)


def _chart(canvas: skia.Canvas) -> None:
    with placed(canvas, (724, 1196), -3):
        sheet = slab(-58, -42, 116, 84)
        solid(canvas, sheet, DELFT, 0.72)
        with inside(canvas, sheet):
            coast = spline([(-60, 26), (-30, 12), (-26, -8), (2, -4), (14, -22), (40, -44)])
            fill(canvas, polygon([*coast, (-60, -44)]), MUSTARD[4])
            fill(canvas, pebble(chance(1), 4, 22, 9, 5), MUSTARD[4])
        for x, y in spline([(50, 4), (26, 12), (6, 7), (-16, 6)], 3):
            dot(canvas, (x, y), 1.3, CORAL[1])
        fill(canvas, polygon([polar((40, 26), i * 45, (11, 3)[i % 2]) for i in range(8)]), NAVY[2])
        for y in (-43, 43):
            plank(canvas, (-64, y), (64, y), 6, OAK, 0.45)


def _clock(canvas: skia.Canvas, at: Point) -> None:
    with placed(canvas, at):
        for angle in range(0, 360, 45):
            line(canvas, OAK[2], 5, (0, 0), polar((0, 0), angle, 36))
        dot(canvas, (0, 0), 23, CHINA[4])
        frame(canvas, oval(0, 0, 24, 24), BRASS, 6)
        for angle in range(0, 360, 30):
            dot(canvas, polar((0, 0), angle, 17), 1.1, IRON[2])
        line(canvas, IRON[1], 2, (-11, 0), (0, 0), (3, -15))


def _portrait(canvas: skia.Canvas) -> None:
    with placed(canvas, (880, 740), 4):
        line(canvas, OAK[1], 1.2, (-14, -28), (0, -48), (14, -28))
        fill(canvas, oval(0, 0, 27, 34), TEAL[2])
        with inside(canvas, oval(0, 0, 27, 34)):
            solid(canvas, oval(0, 32, 26, 22), HEATHER, 0.6)
        solid(canvas, oval(0, -3, 15, 16), OAK, 0.74, 1)
        solid(canvas, svg("M-17 -9 C-16 -30 16 -30 17 -9 Q0 -19 -17 -9 Z"), CHINA, 0.8, 1)
        for side in (-1, 1):
            line(canvas, CREAM, 2.4, (side * 5, 6), (side * 5.5, 19))
            fill(canvas, oval(side * 5, 4, 6, 4.5), WOOL[2])
            dot(canvas, (side * 6, -6), 1.4, IRON[0])
        dot(canvas, (0, 0), 2.4, IRON[0])
        frame(canvas, oval(0, 0, 28, 35), BRASS, 7)


def keepsakes(canvas: skia.Canvas) -> None:
    with casting(canvas, (-5, 3), 0.3) as near:
        _net(near)
        _seascape(near, (906, 1372), 0.8, MUSTARD)
        _coil(near, 1000, 1352)
        _chart(near)
        _clock(near, (590, 1150))
        _geranium(near, 906, 1290)
        _portrait(near)
        _airer(near)
        _signal_flags(near, (456, 604), (560, 640), (690, 604))
        _seascape(near, (372, 880), 0.95, CORAL)
        _geranium(near, 828, 420)
