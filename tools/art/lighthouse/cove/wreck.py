"""The ribs of a fishing boat. (0, 0) is under the middle of her keel."""

from random import Random

import skia

from tools.art.brush import dot, fill, glaze, placed, solid, stroke, vertical
from tools.art.colour import Ramp, fade, hazed, ramp, tone
from tools.art.lettering import words
from tools.art.lighthouse.coast.rock import shadow
from tools.art.lighthouse.coast.weather import sliver
from tools.art.lighthouse.coast.woodwork import rope, spar
from tools.art.lighthouse.cove.layout import HAZE, KELP, PEARL, PLUM, SAND, WEED
from tools.art.lighthouse.cove.shore_life import frond, starfish
from tools.art.lighthouse.palette import CREAM, TEAL
from tools.art.paths import Point, oval, polar, polygon, spline

_OAK = ramp(0x1F1830, 0x392640, 0x5E3B4A, 0xA5665C, 0xFFC08C)
_NEAR_RIBS = [
    (-236, 62),
    (-192, 124),
    (-142, 168),
    (-88, 96),
    (-36, 196),
    (20, 208),
    (74, 150),
    (126, 214),
    (172, 204),
]


def _rib(
    canvas: skia.Canvas, rng: Random, x: float, height: float, bow: float, colours: Ramp
) -> None:
    foot = -8 if bow < 0 else -22
    knots = [
        (x - bow * 0.5, foot),
        (x + bow * 0.5, foot - height * 0.25),
        (x + bow, foot - height * 0.62),
        (x + bow * 0.72 + 6, foot - height),
    ]
    width = 17 if bow < 0 else 12
    spar(canvas, rng, knots, width, colours)
    tx, ty = knots[-1]
    splinters = [(-0.36, 3), (-0.3, -7), (-0.05, -1), (0.25, -rng.uniform(5, 13)), (0.36, 3)]
    fill(canvas, polygon([(tx + dx * width, ty + dy) for dx, dy in splinters]), tone(colours, 0.55))
    spine = spline(knots)
    for at in spine[8:28:6]:
        dot(canvas, at, 1.3, colours[0])
    if rng.random() < 0.75:
        wx, wy = spine[rng.randint(16, 27)]
        for _ in range(6):
            frond(
                canvas,
                rng,
                (wx + rng.uniform(-9, 9), wy + rng.uniform(-2, 2)),
                92,
                rng.uniform(18, 70),
                WEED,
                0.36,
            )


def _strake(
    canvas: skia.Canvas, rng: Random, knots: list[Point], colours: Ramp, light: float
) -> None:
    spar(canvas, rng, knots, 23, colours, light)
    for at in spline(knots, 4)[1:-1]:
        dot(canvas, at, 1.2, fade(_OAK[0], 0.7))


def _net(canvas: skia.Canvas) -> None:
    def knot(across: int, down: int) -> Point:
        sag = (16 + down * 2) * (1 - (across / 4 - 1) ** 2)
        return -160 + across * (13.4 - down * 0.6) + down * 3, -160 - across * 2 + down * 11 + sag

    for across in range(8):
        for down in range(7 - abs(across - 3) // 2):
            for start, end in (((0, 0), (1, 1)), ((1, 0), (0, 1))):
                ends = [knot(across + dx, down + dy) for dx, dy in (start, end)]
                stroke(canvas, polygon(ends, False), fade(_OAK[1], 0.8), 0.9)
    rope(canvas, knot(0, 0), knot(8, 0), 16, _OAK[2])
    for across in (2, 4, 6):
        fill(canvas, oval(*knot(across, 0), 5, 4), KELP[4])


def wreck(canvas: skia.Canvas) -> None:
    rng = Random(52)
    shadow(canvas, (10, -6, 240, 12), PLUM, 0.55)
    for x, height in _NEAR_RIBS[:-1]:
        _rib(canvas, rng, x + 26, height * rng.uniform(0.6, 0.9), 20, hazed(_OAK, HAZE, 0.24))
    spar(canvas, rng, [(-270, -10), (-100, -16), (60, -16), (170, -22)], 24, _OAK, 0.3)
    _net(canvas)
    for x, height in _NEAR_RIBS:
        _rib(canvas, rng, x, height, -24, _OAK)
    _strake(canvas, rng, [(196, -42), (90, -26), (-60, -22), (-214, -28)], _OAK, 0.32)
    _strake(canvas, rng, [(218, -68), (110, -48), (-10, -43), (-110, -46)], _OAK, 0.42)
    _strake(canvas, rng, [(232, -94), (150, -76), (70, -67), (-4, -66)], _OAK, 0.36)
    _strake(canvas, rng, [(244, -122), (170, -102), (92, -90)], _OAK, 0.46)
    _strake(canvas, rng, [(252, -148), (170, -125), (40, -110)], PEARL, 0.32)
    _strake(canvas, rng, [(258, -175), (190, -153), (118, -138)], TEAL, 0.5)
    _strake(canvas, rng, [(262, -199), (180, -173), (88, -157)], TEAL, 0.42)
    with placed(canvas, (190, -171), -17):
        fill(canvas, words("UNSINKABLE II", (0, 0), 15, 112), fade(CREAM, 0.85))
    spar(canvas, rng, [(160, -10), (222, -56), (258, -160), (268, -272)], 26, _OAK)
    solid(
        canvas,
        polygon([(258, -270), (259, -282), (265, -276), (271, -288), (277, -270)]),
        _OAK,
        0.5,
    )
    stroke(canvas, oval(270, -236, 7, 8), KELP[3], 2.6)
    for link in spline([(274, -228), (292, -140), (290, -60), (270, -12), (232, -4)], 9):
        stroke(canvas, oval(*link, 2.6, 4.2), KELP[2], 1.6)
    glaze(canvas, vertical(-70, 0, fade(WEED[0], 0), fade(WEED[0], 0.3)))
    for _ in range(70):
        along, down = rng.choice(((-180, -36), (-80, -54), (20, -72), (110, -36), (176, -50)))
        root = (along + rng.gauss(0, 11), down + rng.uniform(-2, 2))
        frond(canvas, rng, root, 92, rng.uniform(12, 36), rng.choice((WEED, WEED, KELP)), 0.4)
    for _ in range(60):
        at = polar((rng.choice((180, 96, -40)), -56), rng.uniform(0, 360), rng.uniform(0, 15))
        dot(canvas, at, rng.uniform(0.9, 2), tone(PEARL, rng.uniform(0.2, 0.7)))
    starfish(canvas, (134, -84), 12, 10)
    for drift, reach, depth in (
        (-250, 66, 26),
        (-160, 60, 11),
        (-40, 90, 15),
        (90, 60, 9),
        (190, 80, 17),
    ):
        solid(canvas, sliver(drift, -3, reach, depth), SAND, 0.36, 1)
