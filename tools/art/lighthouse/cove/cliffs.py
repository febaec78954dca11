"""The cliffs at each end of the cove, and the steps up to the harbour."""

import math
from itertools import pairwise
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
    placed,
    solid,
    stroke,
    vertical,
)
from tools.art.colour import fade, hazed, ramp, tone
from tools.art.foliage import clump, tuft
from tools.art.lighthouse.coast.rock import crag, rugged, shadow
from tools.art.lighthouse.coast.woodwork import fingerpost, lantern, rope, spar
from tools.art.lighthouse.cove.layout import HAZE, PLUM, ROCK, SAND, WEED
from tools.art.lighthouse.cove.shore_life import weedy_rock
from tools.art.lighthouse.palette import CORAL, CREAM, FLAME, LAMPLIGHT, NAVY, TEAL, WHITEWASH
from tools.art.paths import Point, between, box, leaf, oval, polar, polygon, rounded, spline, wave

_STEP = ramp(0x3A2C50, 0x654A6C, 0x9A707E, 0xDCA692, 0xFFE0B4)
# Each flight's foot, its head, and the width of its treads; the highest comes first.
_FLIGHTS = [
    ((2372, 262), (2540, 140), 58),
    ((2490, 398), (2366, 268), 70),
    ((2300, 566), (2484, 404), 96),
]


def _turf(
    canvas: skia.Canvas, rng: Random, knots: list[Point], depth: float, light: float = 0.56
) -> None:
    """A mat of grass that trails over a ledge, and thins out at each end."""
    brow = spline(knots, 18)
    hang = wave(rng, 60)
    for drop, shade in ((2.1, -0.34), (1.2, -0.18), (0.5, 0)):
        for index, (x, y) in enumerate(brow):
            fullness = math.sin(math.pi * (index + 1) / (len(brow) + 1)) ** 0.7
            length = 3 + depth * drop * fullness * (0.8 + 0.5 * hang(x)) * rng.uniform(0.7, 1.2)
            strand = leaf((x, y - 3), rng.uniform(84, 102), length + 3, 5 + length * 0.14)
            fill(canvas, strand, tone(WEED, light + shade + rng.uniform(-0.05, 0.05)))
    for x, y in brow:
        tuft(
            canvas,
            rng,
            (x, y + 3),
            rng.uniform(5, 14),
            tone(WEED, light + rng.uniform(-0.05, 0.25)),
        )
        if rng.random() < 0.1:
            dot(canvas, (x, y - rng.uniform(0, 10)), 1.5, CREAM)


def west_cliff(canvas: skia.Canvas) -> None:
    rng = Random(31)
    back = [
        (-20, 560),
        (-20, 190),
        (120, 200),
        (176, 236),
        (190, 340),
        (232, 380),
        (244, 470),
        (300, 560),
    ]
    crag(canvas, rng, rugged(rng, back, 5), hazed(ROCK, HAZE, 0.14), 44)
    _turf(canvas, rng, [(60, 196), (122, 201), (168, 231)], 20, 0.5)
    front = [
        (-20, 620),
        (-20, -20),
        (150, -20),
        (158, 40),
        (112, 110),
        (96, 230),
        (118, 330),
        (104, 400),
        (150, 470),
        (170, 620),
    ]
    crag(canvas, rng, rugged(rng, front, 6), ROCK, 52, light=0.27)
    _turf(canvas, rng, [(-30, 300), (20, 316), (74, 322)], 30, 0.34)
    _turf(canvas, rng, [(-20, -8), (80, -6), (156, -2)], 54, 0.36)


def _cottage(canvas: skia.Canvas, at: Point, scale: float, tilt: float) -> None:
    with placed(canvas, at, tilt, scale):
        solid(canvas, box(14, -76, 10, 26), WHITEWASH, 0.45)
        solid(canvas, polygon([(-32, 14), (-30, -38), (32, -40), (33, 14)]), WHITEWASH, 0.62)
        solid(
            canvas,
            rounded([(-38, -35), (-24, -64), (0, -61), (28, -65), (39, -37)], 0.08),
            NAVY,
            0.55,
        )
        for x in (-19, 8):
            fill(canvas, box(x, -28, 12, 15, 2), FLAME[3])
            line(canvas, TEAL[1], 1.2, (x + 6, -28), (x + 6, -13))
            line(canvas, TEAL[1], 1.2, (x, -21), (x + 12, -21))


def _flight(canvas: skia.Canvas, rng: Random, foot: Point, head: Point, width: float) -> None:
    count = round((foot[1] - head[1]) / (width * 0.07 + 8))
    rise = (foot[1] - head[1]) / count
    for index in range(count, -1, -1):
        x, y = between(foot, head, index / count)
        x += rng.uniform(-3, 3) + 9 * math.sin(index / count * math.tau)
        half = width / 2 * (1.1 - 0.28 * index / count) + rng.uniform(-5, 5)
        fill(canvas, box(x - half, y, half * 2, rise * 2.2, 6), fade(ROCK[0], 0.45), 5)
        corners = [
            (x - half, y - 5 + rng.uniform(-2, 2)),
            (x + half, y - 5 + rng.uniform(-2, 2)),
            (x + half + 2, y + rise),
            (x - half - 1, y + rise + rng.uniform(-1, 1)),
        ]
        block = rounded(corners, 0.14)
        fill(canvas, block, vertical(y, y + rise, tone(_STEP, rng.uniform(0.36, 0.46)), _STEP[1]))
        edge(canvas, block, tone(_STEP, rng.uniform(0.68, 0.82)), (1.5, 5))
        joint = x + rng.uniform(-0.6, 0.6) * half
        line(canvas, fade(_STEP[0], 0.5), 1, (joint, y + 1), (joint + 1, y + rise - 2))
        if rng.random() < 0.5:
            tuft(canvas, rng, (x + rng.choice((-half, half)), y), 11, tone(WEED, 0.55))
    side = width * (0.42 if head[0] > foot[0] else -0.42)
    posts = [(x + side, y + 6) for x, y in (between(foot, head, t / 3) for t in range(4))]
    tall = width * 0.58
    for x, y in posts:
        spar(canvas, rng, [(x, y), (x + rng.uniform(-3, 3), y - tall)], 6.5, light=0.5)
    for low, high in pairwise(posts):
        rope(canvas, (low[0], low[1] - tall + 6), (high[0], high[1] - tall + 6), 8, SAND[3])


def _lifebuoy(canvas: skia.Canvas, at: Point) -> None:
    stroke(canvas, oval(at[0] - 2, at[1] + 3, 17, 17), fade(PLUM, 0.5), 11)
    stroke(canvas, oval(*at, 17, 17), WHITEWASH[3], 10)
    for angle in range(20, 380, 90):
        with inside(canvas, polygon([at, polar(at, angle, 40), polar(at, angle + 42, 40)])):
            stroke(canvas, oval(*at, 17, 17), CORAL[2], 10.4)
    stroke(canvas, oval(*at, 23, 24), SAND[2], 1)


def east_cliff(canvas: skia.Canvas) -> None:
    rng = Random(35)
    _cottage(canvas, (2318, 128), 0.8, -3)
    _cottage(canvas, (2400, 102), 1, 2)
    back = [
        (2110, 530),
        (2150, 430),
        (2190, 396),
        (2196, 290),
        (2226, 240),
        (2222, 170),
        (2270, 130),
        (2380, 108),
        (2480, 84),
        (2580, 60),
        (2580, 540),
    ]
    crag(canvas, rng, rugged(rng, back, 6), hazed(ROCK, HAZE, 0.06), 54, -1, 0.46)
    _turf(
        canvas,
        rng,
        [(2226, 166), (2270, 130), (2330, 116), (2380, 106), (2430, 96), (2480, 82), (2600, 58)],
        28,
    )
    for mound in ((2474, 72, 34, 22), (2534, 52, 44, 30), (2268, 122, 20, 12)):
        clump(canvas, rng, mound, WEED, 8, (0.15, 0.7))
    _flight(canvas, rng, *_FLIGHTS[0])
    _flight(canvas, rng, *_FLIGHTS[1])
    spur = [
        (2150, 556),
        (2196, 470),
        (2226, 450),
        (2240, 352),
        (2290, 326),
        (2344, 350),
        (2400, 440),
        (2380, 560),
    ]
    crag(canvas, rng, rugged(rng, spur, 5), ROCK, 44, -1, 0.4)
    _turf(canvas, rng, [(2242, 351), (2286, 328), (2322, 339)], 20, 0.46)
    _turf(canvas, rng, [(2154, 428), (2170, 413), (2192, 398)], 12, 0.46)
    under = [(2330, 586), (2400, 500), (2490, 420), (2580, 380), (2580, 600)]
    crag(canvas, rng, rugged(rng, under, 5), ROCK, 46, -1, 0.3)
    _flight(canvas, rng, *_FLIGHTS[2])
    for mound in (
        (2120, 540, 52, 46),
        (2190, 562, 56, 58),
        (2062, 546, 28, 20),
        (2530, 612, 76, 96),
        (2440, 606, 54, 48),
    ):
        weedy_rock(canvas, rng, mound)
    shadow(canvas, (2232, 580, 14, 4), PLUM)
    spar(canvas, rng, [(2232, 580), (2229, 480), (2234, 376)], 12)
    spar(canvas, rng, [(2226, 388), (2280, 382)], 6)
    _lifebuoy(canvas, (2230, 516))
    glaze(canvas, glow((2620, 200), 330, 520, PLUM, 0.6))
    glaze(canvas, glow((2290, 470), 190, 170, LAMPLIGHT, 0.42))
    fingerpost(canvas, (2238, 456), "HARBOUR", 1, -11)
    lantern(canvas, (2272, 410))
    line(canvas, ROCK[0], 3, (2522, 398), (2522, 346))
    lantern(canvas, (2522, 336), 0.7, 46)
