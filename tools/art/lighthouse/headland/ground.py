"""The turf and its path, the wall and the gate, and the dark growth before them."""

import math
from random import Random

import skia

from tools.art.brush import dot, edge, fill, glaze, glow, inside, line, rim_lit, vertical
from tools.art.colour import fade, mix, ramp, rgb, tone
from tools.art.foliage import blossom, scatter, stalk, umbel
from tools.art.lighthouse.coast.rock import boulder, shadow, shingle
from tools.art.lighthouse.coast.weather import sliver
from tools.art.lighthouse.coast.woodwork import fingerpost, lantern, spar
from tools.art.lighthouse.headland.layout import (
    BARK,
    EMBER,
    HEIGHT,
    LIME,
    NIGHT,
    PATH,
    STONE,
    TOWER_X,
    TURF,
    WIDTH,
    brink,
)
from tools.art.lighthouse.headland.plants import blown_tuft, gorse
from tools.art.lighthouse.palette import LAMPLIGHT
from tools.art.paths import (
    blade,
    box,
    leaf,
    pebble,
    polar,
    polygon,
    ribbon,
    rounded,
    spline,
    wave,
)

_CHALK = ramp(0x2C3560, 0x485480, 0x6C769E, 0x9A9CBA, 0xD4CCD4)
_TRACK = ribbon(
    PATH, lambda t: min(1, 0.45 + t * 5) * (40 + 9 * math.sin(t * 37) + 5 * math.sin(t * 83))
)


def _wall(canvas: skia.Canvas, rng: Random, left: float, right: float, height: float) -> None:
    """Drystone, which tumbles down at each end."""

    def top(x: float) -> float:
        return (
            height
            * min(1, (x - left + 14) / 60, (right - x + 14) / 70)
            * (1 + 0.08 * math.sin(x / 43))
        )

    xs = range(int(left) + 6, int(right), 8)
    core = [(x, brink(x) + 24 - top(x)) for x in xs] + [(x, brink(x) + 24) for x in reversed(xs)]
    fill(canvas, polygon(core), STONE[0])
    for rise in range(0, int(height) + 4, 10):
        x = left + rng.uniform(0, 12)
        while x < right:
            half = rng.uniform(7, 17) - rise * 0.04
            if rise < top(x + half) - 4:
                stone = pebble(
                    rng,
                    x + half,
                    brink(x) + 20 - rise + rng.uniform(-1.5, 1.5),
                    half,
                    rng.uniform(4.6, 6.4),
                    6,
                )
                light = 0.3 + rise / height * 0.22 + rng.uniform(-0.09, 0.09)
                fill(canvas, stone, mix(tone(STONE, light), TURF[2], rng.random() ** 3 * 0.6))
                edge(canvas, stone, tone(STONE, light + 0.2), (-0.8, 1.5))
            x += half * 1.95
    for x in xs:
        if top(x) > height * 0.8:
            y, tall = brink(x) + 26 - top(x), rng.uniform(11, 18)
            cope = rounded([(x - 5, y), (x - 1, y - tall), (x + 8, y - tall + 1), (x + 4, y)], 0.3)
            fill(canvas, cope, tone(STONE, rng.uniform(0.36, 0.58)))
            edge(canvas, cope, tone(STONE, 0.88), (-1, 1.2))
    for x in xs:
        blown_tuft(
            canvas, rng, (x, brink(x) + 28), rng.uniform(8, 20), tone(TURF, rng.uniform(0.3, 0.5))
        )


def _gate(canvas: skia.Canvas, rng: Random) -> None:
    for x, foot in ((64, 566), (188, 552)):
        shadow(canvas, (x, foot, 20, 5), NIGHT, 0.6)
        boulder(canvas, rng, (x, foot - 6, 15, 104), STONE, 0.5)
    for bar in range(5):
        spar(canvas, rng, [(76, 478 + bar * 17), (-10, 492 + bar * 24)], 8, LIME, 0.5)
    for knots in ([(76, 556), (78, 462)], [(74, 548), (-6, 494)], [(8, 596), (6, 480)]):
        spar(canvas, rng, knots, 9, LIME, 0.58)
    spar(canvas, rng, [(208, 562), (206, 460), (210, 346)], 11)
    spar(canvas, rng, [(216, 358), (150, 352)], 6)
    fingerpost(canvas, (184, 428), "HARBOUR", -1, -9)


def _turf(canvas: skia.Canvas, rng: Random) -> None:
    land = polygon(
        [*((x, brink(x)) for x in range(-10, WIDTH + 20, 10)), (WIDTH + 10, 730), (-10, 730)]
    )
    fill(
        canvas,
        land,
        vertical(
            500, HEIGHT, tone(TURF, 0.66), tone(TURF, 0.54), tone(TURF, 0.44), tone(TURF, 0.26)
        ),
    )
    with inside(canvas, land):
        for _ in range(110):
            swathe = sliver(
                rng.uniform(0, WIDTH),
                rng.uniform(510, HEIGHT),
                rng.uniform(70, 240),
                rng.uniform(6, 20),
            )
            fill(canvas, swathe, fade(rng.choice((TURF[1], TURF[1], TURF[3])), 0.26))
        fill(canvas, _TRACK, vertical(560, 680, tone(_CHALK, 0.55), tone(_CHALK, 0.4)))
        for x, y in PATH[30:]:
            scuff = sliver(x, y + rng.uniform(-24, 24), rng.uniform(16, 44), rng.uniform(3, 7))
            fill(canvas, scuff, fade(tone(_CHALK, 0.46), 0.8))
        with inside(canvas, _TRACK):
            for x, y in PATH:
                rut = sliver(x, y + rng.uniform(-20, 20), rng.uniform(12, 50), 2.6)
                fill(canvas, rut, fade(rng.choice(_CHALK[1:4]), 0.4))
    for x, y in PATH[::5]:
        shingle(canvas, rng, (x, y, 30, 16), 3, _CHALK)
    gusts = wave(rng, 330)
    for x, y in sorted(
        ((rng.uniform(0, WIDTH), rng.uniform(500, 730)) for _ in range(6400)), key=lambda at: at[1]
    ):
        if y > brink(x) and (not _TRACK.contains(x, y) or rng.random() < 0.04):
            near = (y - 500) / 220
            light = 0.66 - near * 0.3 + 0.15 * gusts(x + y * 7) + rng.uniform(-0.04, 0.05)
            blown_tuft(canvas, rng, (x, y), 6 + near * 11, tone(TURF, light))
    for x in range(0, WIDTH, 7):
        if not 100 < x < 160:
            blown_tuft(
                canvas,
                rng,
                (x, brink(x) + 3),
                rng.uniform(6, 15),
                tone(TURF, rng.uniform(0.62, 0.9)),
            )


def ground(canvas: skia.Canvas) -> None:
    rng = Random(51)
    _turf(canvas, rng)
    for _ in range(34):
        drift = (rng.uniform(0, WIDTH), rng.uniform(560, 700), 50, 10)
        petal = rng.choice((LIME[3], rgb(0xC8E0E4), rgb(0x8CA4F0)))
        for x, y in (scatter(rng, drift) for _ in range(9)):
            if not _TRACK.contains(x, y) and abs(x - 500) > 90:
                blossom(canvas, (x, y), rng.uniform(1.8, 3.2), petal, LAMPLIGHT)
    _wall(canvas, rng, -60, 70, 60)
    _wall(canvas, rng, 880, 1700, 48)
    _wall(canvas, rng, 2000, 2640, 50)
    for mound in (
        (640, 558, 34, 24),
        (684, 556, 18, 12),
        (352, 560, 20, 13),
        (1130, 690, 24, 16),
        (2110, 676, 20, 14),
    ):
        shadow(canvas, (*mound[:3], 5), NIGHT, 0.5)
        boulder(canvas, rng, mound, STONE, 0.5)
    for mound in (
        (1240, 552, 56, 52),
        (912, 548, 44, 40),
        (2530, 580, 64, 76),
        (2066, 546, 44, 44),
    ):
        gorse(canvas, rng, mound)
        for root in range(mound[0] - mound[2], mound[0] + mound[2], 6):
            blown_tuft(canvas, rng, (root, mound[1] + 4), 12, tone(TURF, rng.uniform(0.42, 0.6)))
    _gate(canvas, rng)
    for centre, reach in (((560, 590), 420), ((1380, 600), 340)):
        glaze(canvas, glow(centre, reach, 90, rgb(0xC4ECDC), 0.34))
    glaze(canvas, glow((1130, 606), 190, 34, NIGHT, 0.6))
    glaze(canvas, vertical(630, HEIGHT, fade(NIGHT, 0), fade(NIGHT, 0.35)))
    glaze(canvas, glow((2560, 500), 560, 150, EMBER, 0.3))
    for centre, reach in (
        ((170, 570), 230),
        ((1750, 572), 130),
        ((1986, 572), 130),
        ((TOWER_X + 60, 590), 290),
    ):
        glaze(canvas, glow(centre, reach, reach * 0.36, LAMPLIGHT, 0.55))
    glaze(canvas, glow((190, 420), 130, 130, LAMPLIGHT, 0.4))
    lantern(canvas, (158, 380))


def _bracken(canvas: skia.Canvas, x: float, height: float, lean: float) -> None:
    spine = spline(
        [(x, HEIGHT + 8), (x + lean * 0.25, HEIGHT - height * 0.6), (x + lean, HEIGHT - height)], 8
    )
    line(canvas, TURF[0], 2, *spine)
    for index, at in enumerate(spine[2:]):
        along = -90 + lean / height * index * 6
        for splay in (-66, 66):
            length = height * 0.3 * (1 - index / 16)
            fill(canvas, leaf(at, along + splay, length, 5.5), TURF[0])
    fill(canvas, leaf(polar(spine[-1], 120, 3), -60, 10, 3), TURF[0])


def foreground(canvas: skia.Canvas) -> None:
    rng = Random(57)
    for mound in ((30, 740, 130, 120), (2920, 740, 130, 130)):
        gorse(canvas, rng, mound, 0.5)
    with rim_lit(canvas, tone(TURF, 0.6), (-0.8, 0.8)) as growth:
        for x, height in ((170, 96), (220, 70), (1080, 64), (1130, 82), (2700, 84), (2750, 116)):
            _bracken(growth, x, height, height * rng.uniform(0.3, 0.7))
        for x, height in ((120, 150), (1010, 92), (1040, 66), (2790, 160)):
            head = (x + height * 0.25, HEIGHT - height)
            stalk(growth, (x, HEIGHT), head, 3, TURF[0])
            umbel(growth, rng, head, 22, BARK[1], LIME[2])
        tall = wave(rng, 420)
        for x in range(-20, 2960, 3):
            rise = (24 + 14 * tall(x)) * rng.uniform(0.5, 1.3)
            fill(growth, blade(x, HEIGHT + 2, rise, rise * rng.uniform(0.1, 0.8), 5), TURF[0])
        fill(growth, box(-10, HEIGHT - 5, 2980, 20), TURF[0])
    for _ in range(26):
        dot(canvas, (rng.uniform(0, 2944), HEIGHT - rng.uniform(12, 30)), 1.8, LIME[1])
