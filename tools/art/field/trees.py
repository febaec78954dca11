"""The trees on the meadow's far edge."""

from random import Random

import skia

from tools.art import palette as p
from tools.art.brush import dot, fill, glaze, linear, rim_lit, stroke, vertical
from tools.art.colour import Ramp, fade, hazed, tone
from tools.art.foliage import Mound, crown
from tools.art.paths import leaf, oval, polygon, spline, svg, taper

_OAK_TRUNK = (
    "M-6 408C30 396 42 372 44 330C46 290 30 262 40 214L112 196C100 250 108 290 110 326"
    "C112 372 128 392 172 404Q140 408 116 398Q118 408 128 414Q98 412 84 401"
    "Q70 414 44 414Q54 406 54 400Q26 412 -6 408Z"
)
_OAK_BOUGHS = (
    ([(84, 272), (122, 212), (186, 186), (250, 178), (322, 142)], 36, 5),
    ([(86, 240), (104, 160), (150, 106), (214, 62)], 44, 8),
    ([(64, 250), (48, 170), (58, 100), (40, 30)], 42, 12),
    ([(62, 270), (22, 212), (-30, 182)], 30, 14),
    ([(180, 188), (210, 146), (256, 104)], 13, 4),
    ([(104, 164), (98, 100), (122, 40)], 17, 6),
    ([(246, 178), (282, 182), (310, 176)], 7, 1.5),
)


def oak(canvas: skia.Canvas) -> None:
    rng = Random(8)
    behind: list[Mound] = [(10, 150, 70, 44), (110, 110, 84, 56), (212, 118, 66, 40)]
    behind += [(30, 50, 90, 66), (160, 30, 90, 56)]
    crown(canvas, rng, behind, p.LEAF, 11, (0.06, 0.34))
    with rim_lit(canvas, fade(p.AUTUMN[3], 0.85), (-2.6, 0.8)) as wood:
        for knots, start, end in _OAK_BOUGHS:
            fill(wood, taper(knots, start, end), p.WOOD[1])
        fill(wood, svg(_OAK_TRUNK), p.WOOD[1])
        glaze(wood, linear((30, 0), (190, 0), p.WOOD[0], tone(p.WOOD, 0.33), p.WOOD[1]))
        glaze(wood, vertical(90, 200, fade(p.LEAF[0], 0.9), fade(p.LEAF[0], 0)))
        for knots, start, _ in _OAK_BOUGHS[:4]:
            line = spline(knots)
            for _ in range(12):
                first, aside = rng.randrange(11), rng.uniform(-0.24, 0.24) * start
                crack = [(x + aside, y + aside * 0.4) for x, y in line[first : first + 7 : 2]]
                fill(wood, taper(crack, 1.6, 0.3), fade(tone(p.WOOD, 0.2 + aside / 32), 0.6))
        for _ in range(70):
            across, top = rng.uniform(-1, 1), rng.uniform(215, 350)
            furrow = [
                (77 + across * (27 + max(y - 345, 0) * 0.5) - (330 - y) * 0.05 + rng.gauss(0, 1), y)
                for y in (top, top + 16, top + 32, top + 48)
            ]
            colour = fade(tone(p.WOOD, rng.choice((0, 0.4 + across * 0.22))), 0.55)
            fill(wood, taper(furrow, rng.uniform(1, 3), 0.3), colour)
        fill(wood, oval(80, 292, 12, 18), tone(p.WOOD, 0.4))
        fill(wood, oval(81, 293, 8.5, 14), p.INK)
        for x in (78, 84.5):
            dot(wood, (x, 292), 2.1, p.YELLOW[2])
            dot(wood, (x + 0.4, 292), 1, p.INK)
    for x in (212, 246):
        stroke(canvas, svg(f"M{x} {176 + (246 - x) * 0.1}L{x - 1} 332"), p.WOOD[2], 1.7)
    stroke(canvas, svg("M205 333L251 333"), p.WOOD[1], 5)
    stroke(canvas, svg("M205 331L251 331"), p.WOOD[4], 1.5)
    before: list[Mound] = [(236, 20, 62, 38), (120, 2, 74, 40), (272, 82, 54, 32)]
    before += [(178, 68, 62, 36), (10, 16, 64, 42), (322, 132, 42, 23), (78, 72, 54, 32)]
    before += [(240, 134, 44, 22), (-8, 108, 56, 34), (146, 138, 38, 20), (0, 184, 40, 20)]
    before += [(80, 112, 40, 20)]
    for mound in before:
        crown(canvas, rng, [mound], p.LEAF, 10, (0.14 + mound[0] / 2200, 0.56 + mound[0] / 900))


def birch(canvas: skia.Canvas, x: float, height: float, lean: float, colours: Ramp) -> None:
    rng = Random(x)
    base = 380
    trunk = [(x, base), (x + lean * 0.15, base - height * 0.4), (x + lean, base - height * 0.92)]
    line = spline(trunk, 14)
    mounds: list[Mound] = []
    for index in range(27, 11, -2):
        side = 1 if index % 4 == 1 else -1
        reach = height * 0.017 * (29 - index) ** 0.8 * side * rng.uniform(0.8, 1.3)
        at = line[index]
        tip = (at[0] + reach, at[1] - height * 0.06)
        stroke(canvas, polygon([line[index - 2], tip], False), p.WOOD[1], 1.4)
        mounds.append((*tip, height * (0.15 - index * 0.002), height * 0.08))
    colours = hazed(colours, p.HAZE, 0.08)
    crown(canvas, rng, mounds, colours, 6.5, (0.25, 0.7))
    with rim_lit(canvas, p.CREAM, (-2, 0)) as bark:
        fill(bark, taper(trunk, height * 0.052, 1), p.BIB[0])
    for index, (at_x, at_y) in enumerate(line[1:20]):
        half = height * 0.026 * (1 - index / 27)
        side = rng.choice((-1, 1))
        scar = leaf((at_x + side * half, at_y + rng.uniform(-2, 2)), 90 + side * 92, half * 1.4, 2)
        fill(canvas, scar, p.STONE[0])
    nearer = [(2 * line[20][0] - a, b + 4, rx * 0.7, ry * 0.7) for a, b, rx, ry in mounds[1:-1]]
    nearer.append((*line[24], height * 0.09, height * 0.075))
    crown(canvas, rng, nearer, colours, 6.5, (0.45, 0.95))
