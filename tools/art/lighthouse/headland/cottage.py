"""The keeper's cottage. (0, 0) is the middle of the foot of its front wall."""

from random import Random

import skia

from tools.art.brush import (
    dot,
    edge,
    fill,
    glaze,
    glow,
    inside,
    line,
    linear,
    placed,
    solid,
    stroke,
    vertical,
    wash,
)
from tools.art.colour import fade, mix, tone
from tools.art.foliage import blossom, clump, scatter
from tools.art.lighthouse.coast.rock import shadow
from tools.art.lighthouse.headland.layout import EMBER, LIME, NIGHT, STONE, TURF
from tools.art.lighthouse.headland.plants import blown_tuft
from tools.art.lighthouse.palette import BRASS, CORAL, FLAME, IRON, LAMPLIGHT, NAVY, TEAL, TIMBER
from tools.art.paths import Point, box, oval, pebble, rounded, svg

_WALL = svg("M-184 0 Q-184 -80 -174 -150 L-60 -150 L0 -200 L60 -150 L172 -150 Q182 -70 182 0 Z")
_ROOF = svg(
    "M-198 -126 L-160 -226 Q0 -208 156 -230 L196 -128 Q120 -122 66 -130 "
    "Q34 -176 0 -176 Q-34 -176 -66 -130 Q-120 -120 -198 -126 Z"
)


def _window(canvas: skia.Canvas, rng: Random, at: Point, tilt: float) -> None:
    with placed(canvas, at, tilt):
        solid(canvas, box(-33, -35, 66, 9, 3), STONE, 0.5)
        fill(canvas, box(-27, -27, 54, 54, 3), TEAL[1])
        fill(canvas, box(-23, -23, 46, 46, 2), vertical(-23, 23, FLAME[2], FLAME[3], FLAME[4]))
        for side in (-1, 1):
            curtain = [(23, -23), (4, -23), (11, -4), (20, 6), (17, 23), (23, 23)]
            fill(canvas, rounded([(x * side, y) for x, y in curtain], 0.2), FLAME[1])
            solid(canvas, box(side * 37 - 8, -26, 16, 53, 2), TEAL, 0.45)
        line(canvas, TEAL[1], 2.6, (0, -23), (0, 23))
        line(canvas, TEAL[1], 2.6, (-23, -2), (23, -2))
        for x in (-20, 0, 20):
            clump(canvas, rng, (x, 26, 13, 7), TURF, 6, (0.3, 0.8))
        for _ in range(11):
            blossom(canvas, scatter(rng, (0, 23, 30, 6)), 2.8, FLAME[4], FLAME[1])
        solid(canvas, box(-32, 30, 64, 11, 2), TIMBER, 0.45)


def _chimney(canvas: skia.Canvas, rng: Random, at: Point, tilt: float, height: int) -> None:
    with placed(canvas, at, tilt):
        solid(
            canvas,
            rounded([(-8, -height), (-5, -height - 22), (6, -height - 22), (8, -height)], 0.1),
            CORAL,
            0.3,
        )
        fill(canvas, box(-17, -height, 34, height), STONE[0])
        for y in range(-4, -height, -9):
            joint = rng.uniform(-7, 7)
            for left, right in ((-19, joint), (joint, 19)):
                solid(
                    canvas,
                    box(left, y - 4, right - left - 0.6, 8.4, 3),
                    STONE,
                    rng.uniform(0.32, 0.5),
                    1,
                )
        solid(canvas, box(-22, -height - 4, 44, 8, 3), STONE, 0.5)


def _roof(canvas: skia.Canvas, rng: Random) -> None:
    _chimney(canvas, rng, (-138, -208), -4, 52)
    _chimney(canvas, rng, (132, -210), 5, 68)
    fill(canvas, _ROOF, NAVY[0])
    with inside(canvas, _ROOF):
        for y in range(-132, -246, -11):
            x = -210 + rng.uniform(0, 12)
            while x < 200:
                width = rng.uniform(13, 22)
                slate = box(
                    x, y - 6 - x * x / 3400 * (-y - 130) / 80 + rng.uniform(-1, 1), width - 1, 18, 3
                )
                light = 0.4 + (-y - 130) / 500 + rng.uniform(-0.07, 0.07)
                fill(canvas, slate, mix(tone(NAVY, light), TURF[3], 0.4 * (rng.random() < 0.08)))
                edge(canvas, slate, fade(NAVY[0], 0.6), (0, -1.5))
                x += width
        edge(canvas, _ROOF, LIME[2], (0, 3))
        edge(canvas, _ROOF, mix(EMBER, LIME[3], 0.5), (-2.5, 0))
        edge(canvas, _ROOF, NAVY[0], (0, -4))
    for cushion in (
        (-150, -138, 26, 7),
        (-120, -133, 14, 5),
        (96, -216, 20, 5),
        (160, -140, 16, 6),
    ):
        clump(canvas, rng, cushion, TURF, 5, (0.35, 0.75))


def cottage(canvas: skia.Canvas) -> None:
    rng = Random(71)
    shadow(canvas, (0, 4, 190, 14), NIGHT, 0.55)
    with inside(canvas, _WALL):
        wash(
            canvas,
            linear((-184, 0), (182, 0), tone(LIME, 0.34), tone(LIME, 0.44), tone(LIME, 0.58)),
        )
        for _ in range(130):
            stone = pebble(
                rng,
                rng.uniform(-184, 184),
                rng.uniform(-150, 0),
                rng.uniform(7, 15),
                rng.uniform(4, 7),
            )
            fill(canvas, stone, fade(rng.choice((LIME[1], LIME[3])), 0.16))
            edge(canvas, stone, fade(LIME[0], 0.2), (0.6, -1.2))
        wash(canvas, vertical(-44, 0, fade(TURF[1], 0), fade(TURF[1], 0.5)))
        eaves = skia.Path(_ROOF)
        eaves.offset(-4, 13)
        fill(canvas, eaves, fade(NIGHT, 0.42), 3)
        edge(canvas, _WALL, mix(EMBER, LIME[4], 0.5), (-2.5, 0))
    _roof(canvas, rng)
    door = svg("M-42 0 L-42 -118 C-42 -166 42 -166 42 -118 L42 0 Z")
    stroke(canvas, door, STONE[2], 9)
    with inside(canvas, door):
        for x in range(-42, 42, 14):
            solid(canvas, box(x, -160, 14, 162), TIMBER, rng.uniform(0.32, 0.4), 1)
    stroke(canvas, oval(0, -114, 11, 11), BRASS[2], 4)
    dot(canvas, (0, -114), 9, FLAME[3])
    dot(canvas, (29, -66), 3.6, BRASS[3])
    solid(canvas, box(-14, -70, 26, 7, 2), BRASS, 0.55, 1)
    solid(canvas, box(-54, -2, 108, 10, 4), STONE, 0.58)
    for x in (-110, 112):
        glaze(canvas, glow((x, -66), 110, 100, LAMPLIGHT, 0.55))
        _window(canvas, rng, (x, -78), x / 80)
    butt = svg("M-214 6 Q-222 -26 -213 -56 L-173 -56 Q-164 -26 -172 6 Z")
    solid(canvas, butt, TIMBER, 0.32)
    with inside(canvas, butt):
        for x in range(-210, -170, 9):
            line(canvas, TIMBER[0], 0.9, (x, -56), (x, 6))
        for y in (-44, -8):
            line(canvas, IRON[3], 3, (-224, y), (-193, y + 2), (-160, y))
    line(canvas, IRON[2], 5, (-190, -126), (-188, -70), (-194, -60))
    for x in (64, 76):
        with placed(canvas, (x, 6), x - 70):
            solid(canvas, svg("M-5 0 L-6 -28 L6 -28 L5 -10 Q17 -8 16 0 Z"), TEAL, 0.3, 1)
    for x in (*range(-220, -60, 8), *range(96, 196, 8)):
        blown_tuft(canvas, rng, (x, 8), rng.uniform(8, 20), tone(TURF, rng.uniform(0.38, 0.66)))
