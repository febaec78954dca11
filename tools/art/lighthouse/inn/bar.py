"""The counter, the shelves and menu behind it, the supper table, and what lies on them."""

import skia

from tools.art.brush import dot, edge, fill, inside, line, placed, solid, stroke
from tools.art.colour import fade, ramp, rgb
from tools.art.lettering import words
from tools.art.lighthouse.furniture.crockery import bottle, frame, jar, jug, mug
from tools.art.lighthouse.furniture.dyes import (
    CHINA,
    COPPER,
    DELFT,
    HEATHER,
    MOSS,
    MUSTARD,
    OAK,
    PEWTER,
    WOOL,
)
from tools.art.lighthouse.furniture.joinery import (
    boards,
    lathe,
    panel,
    plank,
    shelf,
    slab,
    turned,
    underfoot,
)
from tools.art.lighthouse.furniture.lamps import candle
from tools.art.lighthouse.furniture.lighting import casting
from tools.art.lighthouse.inn.layout import CANDLE, TABLE
from tools.art.lighthouse.palette import BRASS, CORAL, CREAM, GLASS, SHADOW, TEAL
from tools.art.paths import box, oval, polygon, rounded, svg

_BUTTER = ramp(0xC08A28, 0xE8B838, 0xFFDC5C, 0xFFEE94, 0xFFFBD8)


def back_bar(canvas: skia.Canvas) -> None:
    with casting(canvas, (4, 4)) as near:
        shelf(near, 244, 378, 276)
        for x, height, glass in (
            (258, 44, MOSS),
            (280, 52, COPPER),
            (303, 40, GLASS),
            (326, 48, CORAL),
        ):
            bottle(near, x, 276, height, glass)
        jug(near, 357, 276, 32, MUSTARD)
        shelf(near, 206, 378, 360)
        for x, contents in ((222, MUSTARD), (250, CORAL), (300, MOSS), (336, HEATHER)):
            jar(near, x, 360, 28, contents)
        mug(near, 362, 360, 22, PEWTER)
        _menu(near)


def _menu(canvas: skia.Canvas) -> None:
    with placed(canvas, (428, 250), 2.5):
        line(canvas, WOOL[1], 1.4, (-26, 0), (0, -17), (26, 0))
        slate = slab(-41, 0, 82, 116)
        fill(canvas, slate, rgb(0x2A3440))
        fill(canvas, oval(4, 70, 26, 20), fade(CREAM, 0.08), 6)
        frame(canvas, slate, OAK, 7)
        fill(canvas, words("TODAY", (0, 22), 15), MUSTARD[4])
        stroke(canvas, svg("M-25 28 Q-12 25 0 28 Q12 31 25 27"), CORAL[4], 1.2)
        for row, dish in enumerate(("Soup", "More soup", "Socks")):
            with placed(canvas, (0, 47 + row * 18), (-3, 2, -2)[row]):
                fill(canvas, words(dish, (0, 0), 14, 66), CREAM)
        stroke(
            canvas,
            svg("M-14 100 Q-2 89 10 100 L17 95 L17 105 L10 100 Q-2 110 -14 100 Z"),
            GLASS[3],
            1.2,
        )


def counter(canvas: skia.Canvas) -> None:
    underfoot(canvas, 326, 590, 134, 5)
    boards(canvas, slab(200, 474, 254, 116), 25, OAK, 0.5)
    for x in (214, 293, 372):
        field = slab(x, 498, 68, 66, 6)
        panel(canvas, field, CORAL, 0.36)
        with placed(canvas, (x + 34, 531)):
            anchor = "M0 -13 L0 17 M-8 -7 L8 -7 M-15 5 Q-12 17 0 17 Q12 17 15 5"
            stroke(canvas, svg(anchor), fade(MUSTARD[2], 0.75), 2.4)
            stroke(canvas, oval(0, -17, 3.6, 3.6), fade(MUSTARD[2], 0.75), 2)
    plank(canvas, (196, 583), (458, 583), 15, OAK, 0.34)
    fill(canvas, box(200, 480, 254, 10), fade(SHADOW, 0.4), 2)
    solid(canvas, rounded([(202, 456), (456, 456), (466, 472), (190, 472)], 0.04), OAK, 0.8)
    plank(canvas, (189, 477), (467, 477), 12, OAK, 0.6)
    towel = svg("M258 459 L292 459 L290 473 L292 514 Q274 518 255 513 L254 473 Z")
    solid(canvas, towel, WOOL, 0.72, 1)
    with inside(canvas, towel):
        for y in (500, 506):
            line(canvas, DELFT[2], 2.4, (250, y), (296, y + 1))
        line(canvas, fade(SHADOW, 0.2), 3, (268, 474), (267, 516))
    mug(canvas, 219, 466, 27, PEWTER)
    for x, y, radius in ((212, 438, 5), (219, 436, 6), (226, 439, 4.5), (211, 444, 2.6)):
        dot(canvas, (x, y), radius, CREAM)


def butter(canvas: skia.Canvas) -> None:
    with placed(canvas, (424, 463)):
        fill(canvas, oval(-1, 4, 27, 4), fade(SHADOW, 0.4), 1.5)
        solid(canvas, oval(0, -3, 30, 9), CHINA, 0.8)
        stroke(canvas, oval(0, -3.5, 26, 6.6), DELFT[2], 1.6)
        fill(canvas, rounded([(-17, -22), (8, -19), (8, 0), (-17, -3)], 0.12), _BUTTER[2])
        fill(canvas, rounded([(7, -19), (18, -26), (18, -7), (7, 0)], 0.12), _BUTTER[1])
        fill(canvas, rounded([(-17, -21), (-5, -29), (18, -26), (8, -18)], 0.12), _BUTTER[3])
        stroke(canvas, svg("M-5 -25 C-6 -36 8 -36 6 -28 Q3 -25 1 -29"), _BUTTER[4], 3)


def table(canvas: skia.Canvas) -> None:
    with placed(canvas, TABLE):
        for x, foot, light in ((-44, -24, 0.2), (48, -24, 0.2), (-80, -2, 0.45), (82, -2, 0.5)):
            leg = (4, 0), (6, 8), (4, 14), (8, 34), (5, 44), (8, 52), (7, 66)
            turned(canvas, lathe(x, foot, *leg), OAK, light)
        skirt = svg(
            "M-112 -88 L112 -88 L117 -56 Q104 -42 88 -48 Q68 -34 46 -42 Q22 -30 0 -39 "
            "Q-24 -30 -46 -42 Q-68 -35 -88 -48 Q-104 -43 -117 -56 Z"
        )
        turned(canvas, skirt, TEAL, 0.45)
        with inside(canvas, skirt):
            for x in (-88, -46, 0, 46, 88):
                fill(
                    canvas,
                    polygon([(x * 0.94, -72), (x + 5, -34), (x - 6, -34)]),
                    fade(SHADOW, 0.3),
                )
            edge(canvas, skirt, WOOL[2], (0, -8))
            edge(canvas, skirt, CORAL[2], (0, -4))
        top = oval(0, -88, 112, 23)
        solid(canvas, top, TEAL, 0.54, 1.2)
        with inside(canvas, top):
            for step in range(-6, 7):
                line(canvas, fade(TEAL[4], 0.14), 7, (step * 17, -112), (step * 23, -62))
                line(canvas, fade(TEAL[4], 0.14), 3.4, (-114, step * 9 - 88), (114, step * 9 - 88))
        underfoot(canvas, -12, -83, 28, 4)
        turned(canvas, lathe(-10, -83, (13, 0), (25, 9), (29, 24)), CHINA, 0.7)
        stroke(canvas, svg("M-36 -99 Q-10 -89 16 -99"), CORAL[2], 3)
        fill(canvas, oval(-10, -107, 29, 7), CHINA[4])
        fill(canvas, oval(-10, -106, 25, 5), COPPER[3])
        for x, y in ((-20, -106), (-7, -108), (3, -105)):
            fill(canvas, oval(x, y, 2.6, 1.2), MOSS[2])
    candle(canvas, *CANDLE)


def spoon(canvas: skia.Canvas) -> None:
    with placed(canvas, (408, 622), -17):
        shape = svg(
            "M-8 -2 L24 -4.5 C40 -8 40 8 24 4.5 L-8 2 C-14 14 -38 12 -38 0 C-38 -12 -14 -14 -8 -2 Z"
        )
        with casting(canvas, (-2, 3)) as near:
            solid(near, shape, PEWTER, 0.86, 1.2)
        turned(canvas, oval(-23, 0, 11.5, 7), PEWTER, 0.62)
        stroke(canvas, svg("M-30 3 Q-23 7 -16 3"), PEWTER[4], 1.8)
        dot(canvas, (29, 0), 1.6, BRASS[3])
