"""The room itself: plaster, beams, flagstones, the door and the window."""

from random import Random

import skia

from tools.art.brush import (
    dot,
    edge,
    fill,
    halo,
    inside,
    line,
    placed,
    solid,
    stroke,
    vertical,
    wash,
)
from tools.art.colour import fade, ramp, rgb, tone
from tools.art.lighthouse.furniture.crockery import frame, jug
from tools.art.lighthouse.furniture.dyes import COPPER, DELFT, MOSS, MUSTARD, OAK, WOOL
from tools.art.lighthouse.furniture.joinery import boards, plank, slab
from tools.art.lighthouse.furniture.lighting import casting
from tools.art.lighthouse.inn.layout import SKIRTING
from tools.art.lighthouse.palette import BRASS, CORAL, CREAM, IRON, NAVY, SHADOW, TEAL
from tools.art.paths import Point, box, leaf, oval, pebble, polygon, rounded, svg

_PLASTER = ramp(0x8A6660, 0xBE9478, 0xE2BF94, 0xF4DCB0, 0xFFF0D0)
_FLAGS = ramp(0x30263A, 0x584856, 0x86706E, 0xB09888, 0xDCC4A4)
_PANES = slab(752, 212, 108, 104, 4)
_PORTHOLE = oval(98, 348, 27, 27)


def walls(canvas: skia.Canvas) -> None:
    rng = Random(3)
    wash(canvas, _PLASTER[2])
    for _ in range(260):
        daub = pebble(rng, rng.uniform(0, 1280), rng.uniform(80, 440), rng.uniform(14, 50), 11)
        fill(canvas, daub, fade(tone(_PLASTER, rng.uniform(0.3, 0.8)), 0.22))
    for x, y in ((44, 268), (140, 150), (470, 214), (900, 226), (420, 392), (968, 170)):
        for dx, dy in ((0, 0), (25, 0), (12, 12), (-13, 12), (2, 24))[: rng.randint(3, 5)]:
            fill(canvas, slab(x + dx, y + dy, 22, 9), fade(COPPER[2], rng.uniform(0.18, 0.4)))
    boards(canvas, box(0, 425, 1280, SKIRTING - 425), 27, OAK, 0.42)
    with casting(canvas, (-5, 5)) as timber:
        plank(timber, (0, 426), (1020, 421), 13, OAK, 0.55)
        plank(timber, (0, SKIRTING - 7), (1020, SKIRTING - 7), 16, OAK, 0.3)
        for start, end in (
            ((706, 200), (620, 95)),
            ((706, 200), (790, 95)),
            ((186, 190), (100, 95)),
        ):
            plank(timber, start, end, 19, OAK, 0.3)
        plank(timber, (184, 90), (190, SKIRTING), 27, OAK, 0.33)
        plank(timber, (709, 90), (701, SKIRTING), 29, OAK, 0.33)


def ceiling(canvas: skia.Canvas) -> None:
    fill(canvas, box(0, 0, 1280, 96), OAK[0])
    for y, width in ((8, 24), (31, 20), (50, 17), (66, 14), (79, 12)):
        plank(canvas, (0, y), (1280, y + 3), width, OAK, 0.42)
    for x in range(30, 1300, 136):
        near = 640 + (x - 640) * 1.34
        plank(canvas, (x + (640 - x) * 0.02, 92), (near + (640 - x) * 0.03, -20), 34, OAK, 0.12)
        plank(canvas, (x, 92), (near, -20), 25, OAK, 0.4)
    with casting(canvas, (0, 12)) as timber:
        plank(timber, (-10, 84), (720, 102), 38, OAK, 0.38)
        plank(timber, (696, 102), (1290, 82), 40, OAK, 0.4)
    solid(canvas, slab(690, 80, 34, 46), IRON, 0.5)
    for bolt in ((699, 90), (715, 90), (699, 115), (715, 115)):
        dot(canvas, bolt, 2.4, IRON[4])


def floor_shadows(canvas: skia.Canvas) -> None:
    """Of the armchair and the table, which are not in the room's picture."""
    fill(canvas, svg("M720 580 L1010 590 L1004 618 L900 632 L640 636 Z"), fade(SHADOW, 0.5), 7)
    fill(canvas, oval(326, 699, 132, 18), fade(SHADOW, 0.55), 6)


def _receding(x: float, y: float) -> Point:
    return 640 + (x - 640) * (y - 190) / (SKIRTING - 190), y


def flagstones(canvas: skia.Canvas) -> None:
    rng = Random(8)
    fill(canvas, box(0, SKIRTING, 1280, 180), tone(_FLAGS, 0.2))
    top = float(SKIRTING)
    for depth in (19, 24, 29, 35, 41, 48):
        x = rng.uniform(-90, -20)
        while x < 1280:
            right, bottom = x + rng.uniform(62, 128), top + depth - 2.5
            corners = (x, top), (right - 3, top), (right - 3, bottom), (x, bottom)
            flag = rounded([_receding(a, b + rng.uniform(-1.3, 1.3)) for a, b in corners], 0.1)
            shade = rng.uniform(0.44, 0.62)
            fill(canvas, flag, tone(_FLAGS, shade))
            edge(canvas, flag, tone(_FLAGS, shade + 0.16), (-2, 1.5))
            with inside(canvas, flag):
                for _ in range(7):
                    a, b = _receding(rng.uniform(x, right), rng.uniform(top, bottom))
                    wear = fade(tone(_FLAGS, shade + rng.uniform(-0.2, 0.2)), 0.4)
                    fill(canvas, pebble(rng, a, b, rng.uniform(3, 24), rng.uniform(1, 4)), wear)
                if rng.random() < 0.25:
                    a, b = _receding(x + 24, top)
                    line(
                        canvas,
                        _FLAGS[1],
                        1,
                        (a, b),
                        (a + 9, b + 7),
                        (a + 5, b + 12),
                        (a + 16, b + 19),
                    )
            x = right
        top += depth
    fill(canvas, box(0, SKIRTING, 1280, 26), vertical(SKIRTING, 571, fade(SHADOW, 0.5), 0))


def door(canvas: skia.Canvas) -> None:
    leaf_shape = svg("M32 545 L29 312 Q96 268 163 308 L165 545 Z")
    stroke(canvas, leaf_shape, OAK[1], 20)
    stroke(canvas, leaf_shape, OAK[2], 3)
    boards(canvas, leaf_shape, 26, TEAL, 0.62)
    edge(canvas, leaf_shape, fade(SHADOW, 0.4), (-4, 7))
    for y in (398, 500):
        with placed(canvas, (28, y)):
            strap = "M0 -6 L70 -3 Q80 -13 92 0 Q80 13 70 3 L0 6 Z"
            solid(canvas, svg(strap), IRON, 0.45, 1)
            for x in (10, 34, 58, 80):
                dot(canvas, (x, 0), 1.7, IRON[4])
    solid(canvas, oval(146, 428, 7, 9), BRASS, 0.5)
    frame(canvas, oval(146, 441, 9, 10), BRASS, 3.6)
    frame(canvas, _PORTHOLE, BRASS, 13)
    mat = rounded([(30, 556), (168, 556), (160, 590), (2, 590)], 0.08)
    solid(canvas, mat, MUSTARD, 0.36)
    with inside(canvas, mat):
        for x in range(4, 176, 5):
            line(canvas, fade(OAK[1], 0.4), 1, (x + 14, 556), (x - 6, 590))
    stroke(canvas, rounded([(36, 562), (158, 562), (152, 584), (18, 584)], 0.08), CORAL[1], 2.4)


def window(canvas: skia.Canvas) -> None:
    reveal = slab(738, 200, 136, 128, 7)
    fill(canvas, reveal, _PLASTER[1])
    edge(canvas, reveal, _PLASTER[0], (-6, 8))
    with casting(canvas, (-5, 4)) as near:
        plank(near, (726, 330), (888, 332), 12, OAK, 0.6)
        plank(near, (724, 197), (890, 194), 15, OAK, 0.4)


def dusk(canvas: skia.Canvas) -> None:
    """What shows through the glass, which no lamp tints."""
    rng = Random(5)
    for glass in (_PANES, _PORTHOLE):
        left, top, _, bottom = glass.computeTightBounds()
        with inside(canvas, glass):
            wash(
                canvas,
                vertical(top, bottom, *ramp(0x24357C, 0x3F62B4, 0x7F93D2, 0xE9AEA8, 0xE9AEA8)),
            )
            fill(canvas, box(left, top + (bottom - top) * 0.74, 120, 40), rgb(0x2F4A8C))
            for _ in range(9):
                dot(canvas, (left + rng.uniform(0, 108), top + rng.uniform(3, 30)), 0.9, CREAM)
    with inside(canvas, _PANES):
        fill(canvas, svg("M800 316 Q812 286 830 282 L862 280 L862 316 Z"), NAVY[1])
        lighthouse = "M826 284 L829 254 L827 253 L829 251 L829 246 L832 242 L835 246 L835 251"
        fill(canvas, svg(lighthouse + " L837 253 L835 254 L838 284 Z"), NAVY[1])
        for y in (295, 301, 308):
            line(canvas, fade(CORAL[4], 0.5), 1, (y + 464, y), (y + 486, y))
    line(canvas, DELFT[3], 2.2, (36, 545), (161, 545))
    fill(canvas, oval(98, 548, 70, 5), fade(DELFT[3], 0.4), 4)
    halo(canvas, (806, 264), 110, rgb(0x7FA0FF), 0.16)


def casement(canvas: skia.Canvas) -> None:
    stroke(canvas, _PANES, OAK[1], 5)
    line(canvas, OAK[1], 4, (805, 212), (806, 316))
    line(canvas, OAK[1], 3, (752, 262), (860, 261))
    for x, side in ((736, 1), (876, -1)):
        with placed(canvas, (x, 203)):
            canvas.scale(side, 1)
            cloth = svg("M-4 0 L38 0 Q34 48 9 76 Q20 98 17 116 Q6 121 -6 117 Q-1 80 -3 72 Z")
            fill(canvas, cloth, WOOL[3])
            with inside(canvas, cloth):
                for step in range(12):
                    line(canvas, fade(CORAL[2], 0.55), 5, (-8, step * 11), (40, step * 11 + 3))
                    pleat = svg(
                        f"M{step * 10} 0 Q{step * 9} 46 {step * 3 - 2} 76 L{step * 8 - 3} 122"
                    )
                    stroke(canvas, pleat, fade(CORAL[2], 0.6), 4)
                edge(canvas, cloth, fade(SHADOW, 0.25), (-4, 0))
            line(canvas, MUSTARD[2], 3.5, (-3, 73), (10, 77))
    for angle in range(-150, -20, 22):
        fill(canvas, leaf((778, 306), angle, 22, 6), tone(MOSS, 0.5 + angle % 3 * 0.1))
    for x, y in ((769, 287), (780, 281), (789, 290)):
        solid(canvas, polygon([(x - 5, y), (x, y - 5), (x + 5, y - 1), (x + 2, y + 4)]), CORAL)
    jug(canvas, 778, 325, 23, DELFT)
