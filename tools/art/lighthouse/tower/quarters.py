"""Where the keeper lives: his kitchen and desk, his bunk, and the landing."""

import skia

from tools.art.brush import dot, edge, fill, inside, line, placed, solid, stroke, vertical
from tools.art.colour import fade, tone
from tools.art.lettering import words
from tools.art.lighthouse.furniture.crockery import (
    books,
    herbs,
    jar,
    jug,
    kettle,
    mug,
    onions,
    pan,
    plate,
)
from tools.art.lighthouse.furniture.dyes import (
    CHINA,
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
    chance,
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
from tools.art.lighthouse.furniture.textiles import rag_rug
from tools.art.lighthouse.palette import BRASS, CORAL, CREAM, FLAME, GLASS, IRON, NAVY, SHADOW, TEAL
from tools.art.lighthouse.tower.layout import CANDLE
from tools.art.paths import box, oval, pebble, polar, polygon, svg


def _stove(canvas: skia.Canvas) -> None:
    with placed(canvas, (312, 1528)):
        stroke(canvas, svg("M-26 -80 L-26 -220 Q-26 -246 -66 -248"), IRON[2], 19)
        stroke(canvas, svg("M-21 -80 L-21 -220 Q-22 -250 -66 -253"), IRON[3], 3)
        for y in (-130, -200):
            turned(canvas, box(-38, y, 24, 6, 2), BRASS)
        for x in (-40, 40):
            turned(canvas, lathe(x, 0, (6, 0), (4, 6), (8, 16)), IRON)
        solid(canvas, slab(-50, -82, 100, 70, 6), IRON, 0.55, 2)
        solid(canvas, slab(-55, -88, 110, 9), IRON, 0.7)
        fill(canvas, slab(-40, -64, 44, 38, 6), vertical(-64, -26, *FLAME[1:4]))
        for x in range(-32, 0, 9):
            line(canvas, IRON[1], 3, (x, -64), (x, -26))
        line(canvas, BRASS[3], 2.6, (-46, -73), (46, -73))
        solid(canvas, slab(14, -75, 24, 42), CHINA, 0.7, 1)
        line(canvas, CORAL[2], 3, (16, -41), (36, -41))
        kettle(canvas, 24, -88, 0.8)


def _desk(canvas: skia.Canvas) -> None:
    with placed(canvas, (450, 1526)):
        turned(canvas, lathe(-52, 0, (3, 0), (5, 30), (4, 42), (6, 62)), OAK)
        solid(canvas, slab(6, -62, 54, 62), OAK, 0.55)
        for y in (-56, -37, -18):
            panel(canvas, slab(11, y, 44, 15), OAK, 0.6)
            dot(canvas, (33, y + 8), 2.4, BRASS[4])
        plank(canvas, (-66, -65), (68, -65), 9, OAK, 0.7)
        books(canvas, 18, 64, -69)
        mug(canvas, -46, -69, 17, DELFT)
        solid(canvas, slab(-14, -81, 15, 12), NAVY, 0.4)
        solid(canvas, svg("M-7 -80 Q-22 -100 -16 -119 Q0 -104 -7 -80 Z"), CHINA, 0.8, 1)
        for x in (-34, -10):
            line(canvas, OAK[2], 4, (x, -32), (x + (x + 22) * 0.4, 4))
        solid(canvas, oval(-22, -34, 21, 6), CORAL, 0.6)


def _manual(canvas: skia.Canvas) -> None:
    with placed(canvas, (582, 1528)):
        stem = (24, 0), (8, 9), (4, 22), (8, 40), (4, 56), (6, 76)
        turned(canvas, lathe(0, 0, *stem), OAK, 0.42)
        solid(canvas, polygon([(-47, -128), (47, -128), (53, -72), (-53, -72)]), CORAL, 0.42)
        for side in (-1, 1):
            page = svg("M0 -126 Q18 -138 43 -131 L48 -78 Q20 -85 0 -76 Z")
            page.transform(skia.Matrix.Scale(side, 1))
            solid(canvas, page, WOOL, 0.92 + side * 0.05, 1.2)
        for y in range(-121, -86, 6):
            stroke(canvas, svg(f"M-37 {y} Q-20 {y - 4} {-7 - y % 5} {y + 1}"), IRON[3], 1.3)
        for size in (14, 9, 4):
            stroke(canvas, oval(23, -108, size, size), TEAL[2], 1.5)
        line(canvas, CORAL[2], 3, (0, -124), (1, -78), (4, -60))
        plank(canvas, (-56, -71), (56, -71), 6, OAK, 0.6)


def kitchen(canvas: skia.Canvas) -> None:
    rag_rug(canvas, (540, 1547), 130, 14, 0.55)
    for x, reach in ((312, 60), (470, 66), (582, 30)):
        underfoot(canvas, x, 1528, reach, 5)
    with casting(canvas, (-6, 3)) as near:
        _stove(near)
        _desk(near)
        _manual(near)
        shelf(near, 308, 420, 1290)
        plate(near, 332, 1290, 17, DELFT)
        jug(near, 368, 1290, 30, MUSTARD)
        jar(near, 402, 1290, 24, CORAL)
        pan(near, (334, 1322), 14)
        pan(near, (372, 1322), 19)
        onions(near, (976, 1104), 7)
        herbs(near, (842, 1104), MOSS)
        herbs(near, (812, 1098), HEATHER)


def _bunk(canvas: skia.Canvas) -> None:
    with placed(canvas, (676, 1028)):
        solid(canvas, slab(-104, -72, 208, 28, 8), CHINA, 0.7)
        solid(canvas, pebble(chance(2), 76, -80, 28, 15), CHINA, 0.82)
        boards(canvas, slab(-106, -46, 212, 42), 70, OAK, 0.55)
        for x in (-96, 6):
            panel(canvas, slab(x, -30, 90, 20), OAK, 0.55)
            dot(canvas, (x + 45, -20), 3, BRASS[4])
        quilt = svg(
            "M-104 -76 Q-50 -94 0 -84 Q30 -90 52 -80 L56 -34 Q20 -28 -20 -34 Q-60 -27 -104 -35 Z"
        )
        with inside(canvas, quilt):
            rng = chance(3)
            for x in range(-106, 60, 18):
                for y in range(-96, -24, 17):
                    cloth = rng.choice((CORAL, MUSTARD, TEAL, WOOL, DELFT))
                    solid(canvas, box(x, y + x % 4, 18, 18), cloth, 0.62, 0.8)
                    dot(canvas, (x + 9, y + 9 + x % 4), 1.6, cloth[4])
            edge(canvas, quilt, fade(SHADOW, 0.25), (0, -6))
        solid(canvas, slab(40, -86, 17, 54, 5), CHINA, 0.85)
        for x, height in ((-108, 92), (108, 122)):
            plank(canvas, (x, 0), (x, -height), 12, OAK, 0.5)
            solid(canvas, oval(x, -height - 6, 8, 8), OAK, 0.7)


def _telescope(canvas: skia.Canvas) -> None:
    for foot in (928, 956, 986):
        line(canvas, OAK[1], 4.5, (956, 928), (foot, 1030))
    with placed(canvas, (954, 914), -48):
        for x, length, half, metal in (
            (-62, 26, 4, BRASS),
            (-38, 32, 7, BRASS),
            (-10, 56, 10, CORAL),
            (42, 14, 12.5, BRASS),
        ):
            shades = [tone(metal, light) for light in (0.7, 1, 0.62, 0.3)]
            fill(canvas, box(x, -half, length, half * 2, 2), vertical(-half, half, *shades))
        fill(canvas, oval(56, 0, 3, 11), GLASS[3])
    solid(canvas, oval(956, 926, 7, 7), BRASS, 0.7)


def bedroom(canvas: skia.Canvas) -> None:
    rag_rug(canvas, (720, 1048), 110, 13, 0.55)
    underfoot(canvas, 730, 1028, 170, 5)
    with casting(canvas, (-6, 3)) as near:
        _bunk(near)
        _telescope(near)
        solid(near, slab(806, 988, 98, 42), TEAL, 0.6)
        plank(near, (802, 990), (908, 990), 9, TEAL, 0.74)
        for x in (822, 888):
            line(near, BRASS[2], 5, (x, 996), (x, 1027))
        solid(near, slab(849, 996, 12, 14), BRASS, 0.7, 1)
        candle(near, *CANDLE)
        shelf(near, 716, 826, 862)
        books(near, 726, 790, 862)
        mug(near, 806, 862, 18, CORAL)


def matches(canvas: skia.Canvas) -> None:
    with placed(canvas, (877, 986)):
        for x, lean in ((-12, -14), (-2, -3), (8, 12)):
            tip = polar((x, -28), lean - 90, 14)
            line(canvas, WOOL[3], 2.6, (x, -28), tip)
            dot(canvas, tip, 3.2, CORAL[2])
        solid(canvas, slab(-24, -31, 48, 31), MUSTARD, 0.8)
        fill(canvas, slab(-19, -27, 38, 21), CORAL[2])
        fill(canvas, oval(0, -16.5, 12, 9), CREAM)
        stroke(canvas, svg("M0 -23 L0 -10 M-3 -20 L3 -20 M-6 -15 Q0 -6 6 -15"), NAVY[2], 1.7)
        line(canvas, OAK[1], 3, (-21, -2.5), (21, -2.5))


def landing(canvas: skia.Canvas) -> None:
    with casting(canvas, (-6, 3)) as near:
        underfoot(near, 386, 534, 28, 4)
        stroke(near, svg("M367 498 C364 468 408 468 405 498"), IRON[2], 2)
        turned(near, lathe(386, 534, (15, 0), (18, 18), (21, 38)), CORAL, 0.6)
        fill(near, words("FIRE", (386, 520), 12), CREAM)
        shelf(near, 676, 786, 446)
        for x, height in ((694, 34), (714, 28)):
            turned(
                near,
                lathe(x, 446, (6, 0), (9, height * 0.3), (4, height * 0.7), (4, height)),
                GLASS,
                0.7,
            )
        mug(near, 742, 446, 18, PEWTER)
        solid(
            near, svg("M756 446 L758 439 L782 440 L783 470 L770 466 L768 446 Z"), MUSTARD, 0.75, 1
        )
