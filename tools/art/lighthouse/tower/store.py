"""The ground floor: the door, the stores, the wet-weather things and the oil can."""

import skia

from tools.art.brush import edge, fill, line, placed, solid, stroke
from tools.art.colour import Ramp, fade
from tools.art.lettering import words
from tools.art.lighthouse.furniture.crockery import bottle, frame, jar, mug
from tools.art.lighthouse.furniture.dyes import DELFT, MOSS, MUSTARD, OAK, PEWTER, WOOL
from tools.art.lighthouse.furniture.joinery import (
    boards,
    cask,
    crate,
    lathe,
    masonry,
    plank,
    rope,
    shelf,
    slab,
    turned,
    underfoot,
)
from tools.art.lighthouse.furniture.lighting import casting
from tools.art.lighthouse.palette import BRASS, CORAL, GRANITE, IRON, SHADOW, TEAL
from tools.art.paths import box, oval, polygon, svg

_GROUND = 2026


def _door(canvas: skia.Canvas) -> None:
    masonry(
        canvas,
        svg("M200 2026 L200 1890 C200 1782 360 1782 360 1890 L360 2022 Z"),
        24,
        GRANITE,
        0.75,
    )
    door = svg("M222 2026 L222 1892 C222 1812 338 1812 338 1892 L338 2022 Z")
    boards(canvas, door, 22, TEAL, 0.7)
    edge(canvas, door, fade(SHADOW, 0.45), (-3, 6))
    for y in (1916, 1990):
        with placed(canvas, (220, y)):
            solid(canvas, svg("M0 -5 L64 -2 L72 -7 L82 0 L72 7 L64 2 L0 5 Z"), IRON, 0.4, 1)
    frame(canvas, oval(322, 1954, 7, 8), BRASS, 3.4)
    solid(canvas, oval(280, 1874, 16, 16), DELFT, 0.7)
    frame(canvas, oval(280, 1874, 17, 17), BRASS, 6)
    solid(canvas, polygon([(226, 2031), (336, 2031), (342, 2054), (212, 2054)]), MUSTARD, 0.42)
    stroke(canvas, polygon([(231, 2035), (331, 2035), (335, 2050), (222, 2050)]), CORAL[1], 1.6)


def _oilskin(canvas: skia.Canvas, x: float, y: float, cloth: Ramp) -> None:
    with placed(canvas, (x, y)):
        coat = "M0 0 Q-22 8 -25 30 L-34 112 Q0 122 33 111 L24 30 Q21 8 0 0 Z"
        solid(canvas, svg(coat), cloth, 0.66, 2)
        for sleeve in (
            "M-17 12 Q-34 30 -37 86 L-23 88 Q-21 50 -15 34 Z",
            "M17 12 Q33 30 35 84 L22 87 Q20 50 14 34 Z",
        ):
            solid(canvas, svg(sleeve), cloth, 0.6)
        line(canvas, cloth[1], 1.4, (0, 16), (2, 116))
        for button in range(36, 100, 18):
            line(canvas, OAK[1], 2.6, (-2, button), (6, button))
        solid(canvas, slab(-22, 88, 15, 13), cloth, 0.54, 1)
        solid(
            canvas,
            svg("M-15 4 C-15 -20 15 -20 15 4 Q27 12 24 21 Q0 10 -22 14 Q-24 9 -15 4 Z"),
            cloth,
            0.76,
        )
        stroke(canvas, svg("M-15 3 Q0 0 15 5"), cloth[1], 1.6)


def _wellington(canvas: skia.Canvas, x: float, lean: float) -> None:
    with placed(canvas, (x, _GROUND + 2), lean):
        boot = "M-8 -46 L11 -46 L10 0 L-24 0 Q-27 -13 -13 -15 Q-5 -18 -8 -46 Z"
        solid(canvas, svg(boot), MOSS, 0.6)
        line(canvas, IRON[1], 3.4, (-23, -1), (9, -1))
        turned(canvas, box(-9, -49, 21, 7, 2), WOOL, 0.7)


def store(canvas: skia.Canvas) -> None:
    _door(canvas)
    underfoot(canvas, 1030, _GROUND + 4, 90)
    underfoot(canvas, 640, _GROUND + 1, 90)
    with casting(canvas, (-6, 3)) as near:
        plank(near, (890, 1854), (1034, 1856), 12, OAK, 0.5)
        _oilskin(near, 926, 1850, MUSTARD)
        _oilskin(near, 996, 1852, TEAL)
        _wellington(near, 950, -3)
        _wellington(near, 988, 6)
        shelf(near, 922, 1082, 1790)
        for x, paint in ((944, CORAL), (972, WOOL), (957, TEAL)):
            y = 1766 if paint is TEAL else 1790
            turned(near, box(x - 13, y - 24, 26, 24, 2), PEWTER)
            turned(near, box(x - 13, y - 18, 26, 12), paint, 0.62)
        bottle(near, 1004, 1790, 46, MOSS)
        jar(near, 1032, 1790, 30, MUSTARD)
        mug(near, 1060, 1790, 22, DELFT)
        cask(near, 1068, _GROUND + 10, 42, 96)
        fill(near, words("OIL", (1068, 1996), 21), WOOL[3])
        line(near, CORAL[3], 3, (1046, 1996), (1090, 1981))
        for turn in range(4):
            rope(near, oval(1066, 1934 - turn * 6, 28 - turn * 2, 6), 6)
        crate(near, 612, _GROUND, 84, 60)
        fill(near, words("SPARES", (654, 2002), 16), OAK[0])
        sack = lathe(574, _GROUND + 2, (24, 0), (29, 18), (20, 42), (8, 52), (14, 62))
        solid(near, sack, WOOL, 0.42, 2)
        line(near, CORAL[1], 3, (565, 1976), (583, 1977))
        stroke(near, svg("M570 1982 Q562 1994 562 2010 M579 1982 Q585 1990 586 2000"), WOOL[0], 1)
        for x in (768, 832):
            plank(near, (x, 1996), (x + (x - 800) * 0.14, _GROUND + 2), 9, OAK, 0.45)
        plank(near, (752, 1994), (848, 1994), 10, OAK, 0.66)
    fill(canvas, oval(800, 2034, 22, 3.5), fade(BRASS[1], 0.8))


def oil_can(canvas: skia.Canvas) -> None:
    with placed(canvas, (796, 1990)):
        stroke(canvas, svg("M-14 -36 C-42 -42 -40 -8 -20 -9"), CORAL[1], 4.5)
        solid(canvas, svg("M17 -7 L54 -55 L61 -60 L59 -65 L50 -59 L17 -24 Z"), CORAL, 0.4, 1)
        line(canvas, BRASS[3], 4.5, (56, -60), (60, -63))
        turned(canvas, lathe(0, 0, (23, 0), (22, 16), (20, 32), (8, 44)), CORAL, 0.46)
        turned(canvas, box(-7, -51, 14, 8, 2), BRASS, 0.5)
        turned(canvas, box(-24, -4, 48, 4, 2), BRASS, 0.6)
        line(canvas, CORAL[1], 1.2, (-19, -32), (19, -32))
        hole = polygon([(-8, -19), (-3, -24), (1, -22), (6, -22), (6, -16), (3, -11), (-5, -12)])
        stroke(canvas, hole, CORAL[4], 2.4)
        fill(canvas, hole, IRON[0])
