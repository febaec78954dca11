"""The chimney breast, its fire, and the stone that warms before it."""

import math
from random import Random

import skia

from tools.art.brush import dot, edge, fill, halo, inside, line, placed, solid, stroke, vertical
from tools.art.colour import fade, ramp, rgb, tone
from tools.art.lighthouse.furniture.crockery import kettle
from tools.art.lighthouse.furniture.dyes import COPPER, OAK
from tools.art.lighthouse.furniture.joinery import masonry, plank, slab, underfoot
from tools.art.lighthouse.furniture.lamps import chain
from tools.art.lighthouse.furniture.lighting import casting
from tools.art.lighthouse.inn.layout import FIRE
from tools.art.lighthouse.palette import BRASS, CREAM, FLAME, IRON, SHADOW, TIMBER
from tools.art.lighthouse.press import cropped
from tools.art.paths import box, oval, pebble, polygon, ribbon, rounded, svg
from tools.art.sheet import Frame

_RUBBLE = ramp(0x33283C, 0x5E4E5C, 0x8E7878, 0xBBA08E, 0xE8CFAA)
_SLATE = ramp(0x2A3350, 0x44567A, 0x6880A4, 0x95ACC6, 0xD0DEEA)
_OPENING = svg("M1046 560 L1048 420 Q1142 352 1236 420 L1238 560 Z")


def chimney(canvas: skia.Canvas) -> None:
    breast = svg("M992 562 L996 340 L1022 300 L1034 96 L1256 92 L1268 300 L1290 330 L1290 562 Z")
    with casting(canvas, (-14, 0)) as near:
        masonry(near, breast, 31, _RUBBLE)
    fill(canvas, oval(1142, 385, 90, 40), fade(SHADOW, 0.4), 16)
    masonry(canvas, _OPENING, 15, COPPER, 0.3)
    with inside(canvas, _OPENING):
        soot = vertical(385, 560, SHADOW, fade(SHADOW, 0.75), fade(SHADOW, 0.2))
        fill(canvas, _OPENING, soot)
        for cheek in (
            "M1040 400 L1070 420 L1072 542 L1040 566 Z",
            "M1244 400 L1214 420 L1212 542 L1244 566 Z",
        ):
            fill(canvas, svg(cheek), fade(SHADOW, 0.4))
        fill(canvas, polygon([(1072, 542), (1212, 542), (1240, 562), (1044, 562)]), TIMBER[1])
    for step in range(-4, 5):
        with placed(canvas, (1142 + step * 24.5, 372 + step**2 * 1.9), step * 8):
            wedge = rounded([(-13, -20), (13, -20), (10.5, 17), (-10.5, 17)], 0.15)
            stroke(canvas, wedge, _RUBBLE[1], 3)
            solid(canvas, wedge, _RUBBLE, 0.58 + step % 3 * 0.05)
            edge(canvas, wedge, FLAME[2], (0, -2.5))
    with casting(canvas, (-4, 8)) as near:
        plank(near, (984, 336), (1290, 332), 27, OAK, 0.46)
    for x in range(1030, 1270, 45):
        line(canvas, OAK[0], 5, (x, 326), (x, 334))
        stroke(canvas, oval(x, 338, 5.5, 5.5), BRASS[3], 2.6)
        dot(canvas, (x, 338), 1.8, BRASS[4])
    underfoot(canvas, 1130, 598, 170, 8)
    solid(canvas, slab(984, 582, 310, 16, 5), _RUBBLE, 0.34)
    solid(canvas, rounded([(1000, 558), (1290, 558), (1300, 587), (982, 587)], 0.05), _RUBBLE, 0.5)
    line(canvas, _RUBBLE[1], 1.2, (1078, 559), (1073, 572), (1077, 586), (1076, 597))
    chain(canvas, 1142, 392, 412, 0.6)
    kettle(canvas, 1142, 452, 0.9)
    _fire_irons(canvas)


def _fire_irons(canvas: skia.Canvas) -> None:
    with casting(canvas, (5, 2)) as near:
        for x, foot in ((1256, 1250), (1270, 1272)):
            line(near, IRON[1], 3.5, (x, 462), (foot, 566))
            stroke(near, oval(x, 455, 4.5, 7), BRASS[3], 2.6)
        solid(near, slab(1262, 544, 21, 28), IRON, 0.45)
        line(near, IRON[1], 3, (1251, 552), (1243, 547))


def firelight(canvas: skia.Canvas) -> None:
    halo(canvas, (FIRE[0], 515), 300, FLAME[1], 0.3)
    with inside(canvas, _OPENING):
        halo(canvas, (FIRE[0], 530), 150, FLAME[1], 0.85)


def _tongue(x: float, height: float, width: float, turn: float) -> skia.Path:
    height *= 1 + 0.15 * math.sin(turn * 2 + x) + 0.08 * math.sin(turn * 3 + x * 2)
    spine = [
        (x * (1 - 0.3 * t) + 9 * t * math.sin(t * 6 - turn * 2 + x), -8 - height * t)
        for t in (step / 20 for step in range(21))
    ]
    return ribbon(spine, lambda t: width * (1 - t) ** 0.9 * (0.6 + 2.2 * t * (1 - t)))


def fire(canvas: skia.Canvas, phase: float) -> None:
    rng, turn = Random(2), phase * math.tau
    for depth, colour in enumerate((rgb(0xE2502A), FLAME[1], FLAME[2], FLAME[3], FLAME[4])):
        spread = 44 - depth * 7
        for share in (-1, -0.5, 0, 0.5, 1):
            height = (108 - depth * 17) * (1 - 0.42 * abs(share)) * rng.uniform(0.9, 1.1)
            fill(
                canvas, _tongue(share * spread + depth * 0.3, height, 38 - depth * 4, turn), colour
            )
    for start, end in (((-56, -5), (16, -19)), ((58, -5), (-4, -15)), ((-36, -2), (38, -3))):
        line(canvas, FLAME[1], 15, (start[0], start[1] - 1.5), (end[0], end[1] - 1.5))
        line(canvas, TIMBER[0], 14, start, end)
        line(canvas, TIMBER[1], 3, (start[0], start[1] - 2), (end[0], end[1] - 2))
    for _ in range(26):
        heat = 0.3 + 0.28 * math.sin(turn + rng.uniform(0, 7))
        ember = pebble(rng, rng.uniform(-58, 58), rng.uniform(0, 7), rng.uniform(2, 5), 2)
        fill(canvas, ember, tone(FLAME, heat))
    for _ in range(9):
        age, x = (phase + rng.random()) % 1, rng.uniform(-48, 48)
        spark = x + 8 * math.sin(age * 7 + x), -50 - age * 95
        dot(canvas, spark, 1.6, fade(FLAME[3], 1.3 * (1 - age)))
    for x in (-64, 64):
        line(canvas, IRON[0], 4.5, (x - 7, 9), (x, 0), (x, -30), (x, 0), (x + 7, 9))
        solid(canvas, oval(x, -33, 5, 5), BRASS)


def flicker() -> list[Frame]:
    """The changing share of the firelight. The steady share is in the room's picture."""

    def frame(strength: float, duration: int) -> Frame:
        def draw(canvas: skia.Canvas) -> None:
            halo(canvas, (FIRE[0], 510), 220, FLAME[2], strength)

        return Frame(cropped(draw, (920, 290, 360, 430)), duration)

    beats = (0.1, 130), (0.16, 80), (0.23, 110), (0.18, 70), (0.13, 120), (0.2, 90), (0.15, 100)
    return [frame(*beat) for beat in beats]


def hot_stone(canvas: skia.Canvas, phase: float) -> None:
    fill(canvas, oval(0, -4, 33, 4), fade(SHADOW, 0.5), 1.5)
    stone = svg("M-31 -13 C-30 -29 26 -32 31 -15 C34 0 -32 2 -31 -13 Z")
    solid(canvas, stone, _SLATE, 0.5, 2.5)
    with inside(canvas, stone):
        fill(canvas, box(-34, -9, 70, 10), fade(_SLATE[0], 0.4), 2)
        stroke(canvas, svg("M-12 -27 Q-6 -15 4 -13 Q11 -10 12 0"), CREAM, 2.6)
        edge(canvas, stone, FLAME[3], (0, 1.4))
    for x in (-16, 1, 17):
        wisp = [(x + 4 * math.sin(i / 3 - phase * math.tau + x), -30 - i * 2) for i in range(19)]
        heat = ribbon(wisp, lambda t: 4 * math.sin(t * math.pi))
        fill(canvas, heat, vertical(-30, -68, fade(CREAM, 0.9), fade(CREAM, 0.25)))
