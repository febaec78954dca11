"""The sky, the sea, and what is far out on it."""

import math
from random import Random

import skia

from tools.art.brush import (
    dot,
    edge,
    fill,
    glow,
    inside,
    line,
    linear,
    placed,
    stroke,
    vertical,
    wash,
)
from tools.art.colour import fade, hazed, ramp, rgb
from tools.art.foliage import scatter
from tools.art.lighthouse.coast.rock import crag, rugged
from tools.art.lighthouse.coast.weather import cloud, glitter, island, ripples, sliver, sparkle
from tools.art.lighthouse.headland.layout import EMBER, HORIZON, MOON, MOONLIGHT, NIGHT, STONE
from tools.art.lighthouse.palette import CORAL, FLAME, GLASS, LAMPLIGHT
from tools.art.paths import between, box, oval, pebble, polygon, svg

SKY_WIDTH = 1360
_SKY = ramp(0x191B4A, 0x282866, 0x423784, 0x6A4C9A, 0x9C68A6)
_SEA = ramp(0x5E58A0, 0x34487F, 0x22416E, 0x193458)
_CLOUD = ramp(0x2B2A68, 0x443B84, 0x6A54A0, 0xA880B8, 0xF0C4C4)
_SURF = rgb(0xCCD4F0)
_REEF_SCALE = 0.82
# Where each of the Dentures stands, its half width, and its height.
_TEETH = [
    (-112, -2, 10, 17),
    (-86, -7, 13, 36),
    (-56, -10, 14, 56),
    (-26, -11, 12, 33),
    (26, -10, 15, 66),
    (58, -7, 13, 40),
    (86, -3, 12, 47),
    (110, 2, 9, 18),
    (-66, 10, 11, 20),
    (-8, 14, 13, 27),
    (46, 12, 10, 17),
]


def _moon(canvas: skia.Canvas, rng: Random) -> None:
    x, y = MOON
    wash(canvas, glow(MOON, 480, 420, rgb(0xB4A4E8), 0.62))
    wash(canvas, glow(MOON, 230, 230, MOONLIGHT, 0.6))
    for radius in (122, 152):
        dot(canvas, MOON, radius, fade(MOONLIGHT, 0.05))
    disc = oval(x, y, 100, 100)
    with inside(canvas, disc):
        wash(canvas, vertical(y - 100, y + 100, rgb(0xFFFBE8), rgb(0xFFEFCE), rgb(0xFBD6B4)))
        seas = skia.Path()
        for dx, dy, span in (
            (-34, -38, 28),
            (-56, -4, 22),
            (12, -44, 18),
            (32, -16, 21),
            (58, 6, 13),
            (-30, 26, 16),
            (66, -32, 10),
            (-8, -14, 12),
        ):
            seas.addPath(pebble(rng, x + dx, y + dy, span, span * 0.85, 9))
        fill(canvas, seas, fade(rgb(0xEDBFA8), 0.32), 2.2)
        for _ in range(14):
            size = 2 + 7 * rng.random() ** 3
            crater = oval(*scatter(rng, (x, y + 14, 90, 80)), size, size)
            fill(canvas, crater, fade(rgb(0xEDBFA8), 0.22))
            edge(canvas, crater, fade(rgb(0xDCA89C), 0.3), (-1.2, 1.2))


def sky(canvas: skia.Canvas) -> None:
    rng = Random(7)
    sunset = (1260, HORIZON)
    wash(canvas, vertical(0, HORIZON, *_SKY))
    wash(canvas, glow(sunset, 900, 300, rgb(0xE8749A), 0.8))
    wash(canvas, glow(sunset, 860, 130, EMBER, 1))
    wash(canvas, glow(sunset, 400, 56, FLAME[3], 1))
    for index in range(330):
        at = (rng.uniform(0, SKY_WIDTH), 290 * rng.random() ** 1.6)
        ink = fade(MOONLIGHT, rng.uniform(0.35, 1) * (1 - at[1] / 310))
        if index % 20:
            dot(canvas, at, rng.uniform(0.5, 1.3), ink)
        else:
            sparkle(canvas, at, rng.uniform(4, 7.5), ink)
    _moon(canvas, rng)
    for mound in ((170, 330, 230, 60), (660, 306, 190, 26)):
        cloud(canvas, rng, mound, hazed(_CLOUD, rgb(0xA47CB8), 0.45))
    cloud(canvas, rng, (1130, 304, 170, 30), ramp(0x553C88, 0x7A488E, 0xB85C8C, 0xF58478, 0xFFC08A))
    with inside(canvas, box(0, HORIZON, SKY_WIDTH, 400)):
        wash(canvas, vertical(HORIZON, 560, *_SEA))
        wash(canvas, glow(sunset, 600, 110, rgb(0xF5847A), 0.85))
        wash(canvas, glow((MOON[0], HORIZON + 20), 190, 260, rgb(0xE4D4E4), 0.6))
        ripples(canvas, rng, (SKY_WIDTH, HORIZON, 560), 800, (_SEA[3], _SEA[0], _CLOUD[3], _SEA[2]))
    fill(canvas, sliver(MOON[0], HORIZON + 1, 300, 1.6), fade(MOONLIGHT, 0.7))
    y = HORIZON + 2
    island(
        canvas,
        [(1010, y), (1050, 354), (1084, 356), (1112, 344), (1150, 352), (1200, y)],
        rgb(0x8A5490),
        rgb(0xB06890),
    )


def moon_path(canvas: skia.Canvas, phase: float) -> None:
    glitter(canvas, phase, (MOON[0], HORIZON), (120, 170), MOONLIGHT)


def clouds(canvas: skia.Canvas) -> None:
    rng = Random(15)
    for mound in (
        (280, 116, 170, 44),
        (1060, 170, 220, 50),
        (1640, 84, 160, 36),
        (760, 62, 80, 14),
        (1500, 236, 120, 16),
    ):
        cloud(canvas, rng, mound, _CLOUD)


def shooting_star(canvas: skia.Canvas, fall: float) -> None:
    tail, head = (between((0, 0), (170, 64), max(0, along)) for along in (fall - 0.45, fall))
    shine = fade(MOONLIGHT, math.sin(fall * math.pi) * 1.4)
    stroke(canvas, polygon([tail, head], False), linear(tail, head, fade(shine, 0), shine), 1.6)
    sparkle(canvas, head, 5, shine)


def night_boat(canvas: skia.Canvas, phase: float) -> None:
    turn = math.tau * phase
    for puff in range(5):
        age = (puff + phase) / 5
        dot(
            canvas,
            (3 + age * 26, -31 - age**0.6 * 12),
            2 + age * 4,
            fade(_CLOUD[4], 0.4 * (1 - age)),
        )
    with placed(canvas, (0, -12), 1.6 * math.sin(turn)):
        fill(
            canvas,
            svg(
                "M-26 -7 L-14 -5 L-14 -10 L-9 -10 L-9 -14 L-1 -14 L0 -20 L5 -20 L4 -10 "
                "L16 -10 L16 -5 L24 -5 L21 1 L-21 1 Z"
            ),
            rgb(0x27224F),
        )
        line(canvas, rgb(0x27224F), 1, (-17, -5), (-17, -22))
        wash(canvas, glow((0, -6), 36, 18, LAMPLIGHT, 0.4))
        for x in range(-11, 15, 5):
            dot(canvas, (x, -7), 1.3, FLAME[3])
            fill(
                canvas, sliver(x + 2 * math.sin(turn + x), 4 + x % 3 * 2, 5, 1), fade(FLAME[3], 0.7)
            )
        for at, colour in (((-17, -22), FLAME[4]), ((-6, -12), CORAL[3]), ((22, -7), GLASS[3])):
            dot(canvas, at, 1.5, colour)


def dentures(canvas: skia.Canvas) -> None:
    rng = Random(19)
    canvas.scale(_REEF_SCALE, _REEF_SCALE)
    fill(canvas, oval(0, 10, 130, 17), fade(NIGHT, 0.3), 5)
    for x, y, half, tall in _TEETH:
        tip = x + rng.uniform(-7, 7)
        corners = [
            (x - half * 1.3, y),
            (x - half * 0.8, y - tall * 0.55),
            (tip - 3, y - tall),
            (tip + 2, y - tall * 0.8),
            (tip + 6, y - tall * 0.86),
            (x + half * 0.8, y - tall * 0.4),
            (x + half * 1.3, y),
        ]
        crag(canvas, rng, rugged(rng, corners, 1.6), hazed(STONE, _SEA[0], 0.1), 11, -1, 0.2)


def breakers(canvas: skia.Canvas, phase: float) -> None:
    rng = Random(23)
    canvas.scale(_REEF_SCALE, _REEF_SCALE)
    for x, y, half, tall in _TEETH:
        age = (phase + x / 300 + rng.uniform(0, 0.2)) % 1
        swell = math.sin(age * math.pi)
        for _ in range(4):
            streak = sliver(
                x + rng.uniform(-half, half) + swell * 4,
                y + rng.uniform(-1, 6),
                half * (0.8 + swell),
                1.6 + swell * 1.6,
            )
            fill(canvas, streak, fade(_SURF, 0.5 + 0.4 * swell))
        for _ in range(46):
            lift = rng.random() ** 2
            at = (
                x - half + rng.uniform(-9, 12) * (0.4 + age),
                y - lift * swell * (10 + tall * 0.4),
            )
            dot(canvas, at, (2.3 - 1.8 * lift) * swell, fade(_SURF, 0.9 - age * 0.8))
