"""The sand, with all that the tide has left on it, and the dark rocks before it."""

import math
from random import Random

import skia

from tools.art.brush import edge, fill, glow, inside, line, rim_lit, stroke, vertical, wash
from tools.art.colour import fade, hazed, mix, ramp, rgb, tone
from tools.art.foliage import Mound, ear, stalk
from tools.art.lighthouse.coast.rock import boulder, shadow, shingle
from tools.art.lighthouse.coast.weather import sliver
from tools.art.lighthouse.coast.woodwork import spar
from tools.art.lighthouse.cove.layout import (
    FOAM,
    HEIGHT,
    KELP,
    PLUM,
    ROCK,
    SAND,
    WEED,
    WIDTH,
    dry_line,
)
from tools.art.lighthouse.cove.shore_life import frond, scallop, starfish
from tools.art.lighthouse.cove.wreck import wreck
from tools.art.lighthouse.palette import GRANITE
from tools.art.paths import blade, oval, polygon, ribbon, rounded, spline, union, wave

_PUDDLES: list[Mound] = [
    (930, 630, 120, 12),
    (1400, 620, 330, 26),
    (1740, 664, 90, 10),
    (2050, 606, 74, 8),
]
_NEAR = ramp(0x15122A, 0x1E1936, 0x2D2447, 0x4C3458, 0xA8646E)


def _puddle(rng: Random, mound: Mound) -> skia.Path:
    x, y, rx, ry = mound
    lobes = [
        oval(
            x + rng.uniform(-0.55, 0.55) * rx,
            y + row * ry * 0.36,
            rx * rng.uniform(0.4, 0.7),
            ry * 0.34,
        )
        for row in range(-2, 3)
    ]
    return union(*lobes)


def _sandbars(canvas: skia.Canvas, rng: Random) -> None:
    """Ribs of sand that break the mirror, closer together toward the dry."""
    for _ in range(300):
        x, out = rng.uniform(0, WIDTH), rng.random() ** 2
        bar = sliver(
            x,
            dry_line(x) - out * 66 + 3,
            rng.uniform(20, 110) * (1.1 - out),
            1.5 + 5 * (1 - out) ** 2,
        )
        fill(canvas, bar, fade(tone(SAND, 0.42), 0.8 - 0.6 * out))
        if rng.random() < 0.5:
            sheen = sliver(
                x, dry_line(x) - rng.uniform(4, 70), rng.uniform(16, 80), rng.uniform(1, 2.4)
            )
            fill(canvas, sheen, fade(SAND[4], rng.uniform(0.25, 0.65)))


def _ripple_marks(canvas: skia.Canvas, rng: Random) -> None:
    for _ in range(46):
        x, y = rng.uniform(0, WIDTH), rng.uniform(580, 715)
        near, bend = (y - 500) / 200, wave(rng, 70, 2)
        for row in range(rng.randint(3, 6)):
            left, run = x + rng.uniform(-40, 40) + row * 9, rng.randint(14, 34)
            spine = [
                (left + step * 4, y + row * 7 * near + 3 * near * bend(left + step * 4))
                for step in range(run)
            ]
            crest = ribbon(spine, lambda t: 2.6 * math.sin(t * math.pi))
            fill(canvas, crest, fade(SAND[1], 0.26))
            crest.offset(1, -1.8)
            fill(canvas, crest, fade(SAND[4], 0.34))


def _wrack_line(canvas: skia.Canvas, rng: Random) -> None:
    thick = wave(rng, 310)
    for x in range(560, 2330, 4):
        y = 680 + 11 * math.sin(x / 130) + 5 * math.sin(x / 47)
        if rng.random() < thick(x) + 0.3 and abs(x - 1950) > 70 and abs(x - 1400) > 110:
            colours = rng.choice((KELP, KELP, WEED))
            frond(
                canvas,
                rng,
                (x, y + rng.uniform(-4, 4)),
                rng.choice((0, 180)) + rng.uniform(-16, 16),
                rng.uniform(12, 36),
                colours,
            )
            if rng.random() < 0.09:
                scallop(
                    canvas, (x, y + rng.uniform(-12, 12)), rng.uniform(6, 10), rng.uniform(-70, 70)
                )


def _tracks(canvas: skia.Canvas, rng: Random) -> None:
    for index, (x, y) in enumerate(spline([(2290, 592), (2130, 650), (1960, 622), (1830, 606)], 8)):
        y += index % 2 * 7
        fill(canvas, oval(x, y + 1, 5, 2.2), fade(SAND[4], 0.5))
        fill(canvas, oval(x, y, 4.6, 2), fade(SAND[1], 0.6))
        for toe in (-2.2, 0, 2.2):
            fill(canvas, oval(x - 7 + abs(toe) * 0.6, y + toe, 1.6, 0.8), fade(SAND[1], 0.6))
    for index, (x, y) in enumerate(spline([(640, 650), (730, 660), (820, 640), (980, 664)], 7)):
        y += index % 2 * 4 + rng.uniform(-1, 1)
        for toe in (-2.4, 0, 2.4):
            line(canvas, fade(SAND[1], 0.6), 0.9, (x, y), (x + 5, y + toe))


def _wreck_reflection(canvas: skia.Canvas, rng: Random, puddles: skia.Path) -> None:
    with inside(canvas, puddles):
        canvas.saveLayerAlpha(None, 120)
        canvas.translate(1400, 596)
        canvas.scale(1, -0.45)
        wreck(canvas)
        canvas.restore()
        for _ in range(26):
            glint = sliver(rng.uniform(1100, 1700), rng.uniform(606, 645), rng.uniform(14, 50), 1.6)
            fill(canvas, glint, fade(SAND[4], 0.6))


def beach(canvas: skia.Canvas) -> None:
    rng = Random(21)
    _sandbars(canvas, rng)
    shore = [(x, dry_line(x)) for x in range(-10, WIDTH + 20, 10)]
    dry = polygon([*shore, (WIDTH + 10, HEIGHT + 9), (-10, HEIGHT + 9)])
    puddles = union(*(_puddle(rng, mound) for mound in _PUDDLES))
    sand = skia.Op(dry, puddles, skia.PathOp.kDifference_PathOp)
    with inside(canvas, sand):
        wash(
            canvas,
            vertical(
                560, HEIGHT, tone(SAND, 0.44), tone(SAND, 0.72), tone(SAND, 0.66), tone(SAND, 0.3)
            ),
        )
        for x, reach in ((880, 420), (1900, 460)):
            wash(canvas, glow((x, 630), reach, 90, SAND[4], 0.5))
        for _ in range(70):
            bank = sliver(
                rng.uniform(0, WIDTH),
                rng.uniform(570, HEIGHT),
                rng.uniform(80, 260),
                rng.uniform(5, 14),
            )
            fill(canvas, bank, fade(rng.choice((SAND[1], SAND[4])), 0.11))
        stroke(canvas, puddles, fade(SAND[1], 0.3), 7)
        _ripple_marks(canvas, rng)
        for _ in range(5000):
            speck = oval(
                rng.uniform(0, WIDTH), rng.uniform(540, HEIGHT), rng.uniform(0.5, 1.4), 0.6
            )
            fill(canvas, speck, fade(rng.choice((SAND[0], SAND[4], FOAM)), 0.3))
        _tracks(canvas, rng)
        wash(canvas, glow((60, 660), 700, 260, PLUM, 0.7))
        wash(canvas, glow((2600, 600), 620, 260, PLUM, 0.62))
    _wreck_reflection(canvas, rng, puddles)
    edge(canvas, puddles, fade(SAND[1], 0.5), (0, 1.6))
    edge(canvas, puddles, fade(FOAM, 0.8), (0, -1.2))
    _wrack_line(canvas, rng)
    for patch, count in (
        ((2220, 590, 150, 20), 70),
        ((2470, 630, 120, 40), 80),
        ((640, 680, 110, 16), 30),
        ((1400, 690, 900, 24), 60),
    ):
        shingle(canvas, rng, patch, count, tuple(map(mix, GRANITE, ROCK, [0.6] * 5)))
    shadow(canvas, (840, 680, 56, 5), PLUM)
    spar(canvas, rng, [(842, 672), (858, 660), (863, 648)], 6, KELP, 0.4)
    spar(canvas, rng, [(786, 678), (830, 672), (860, 675), (902, 666)], 12, KELP, 0.4)
    starfish(canvas, (1660, 648), 11, 20)


def _marram(canvas: skia.Canvas, rng: Random, x: float, height: float) -> None:
    for _ in range(30):
        side = rng.uniform(-1, 1)
        outline = blade(
            x + side * 26, HEIGHT + 6, height * rng.uniform(0.45, 1), side * height * 0.55 - 12, 4.5
        )
        fill(canvas, outline, mix(_NEAR[1], WEED[1], rng.uniform(0, 0.7)))
    for _ in range(3):
        tip = (x + rng.uniform(-50, 20), HEIGHT - height * rng.uniform(0.85, 1.05))
        stalk(canvas, (x, HEIGHT), tip, 2.4, _NEAR[2])
        ear(canvas, tip, -105, 26, _NEAR[3])


def _kelp_heap(canvas: skia.Canvas, rng: Random, x: float) -> None:
    for _ in range(16):
        root, way = x + rng.uniform(-40, 40), rng.choice((-1, 1))
        reach, rise = rng.uniform(50, 110), rng.uniform(6, 28)
        arc = [
            (root, HEIGHT + 4),
            (root + way * reach * 0.35, HEIGHT - rise),
            (root + way * reach, HEIGHT - rise * 0.2),
        ]
        strap = ribbon(
            spline(arc, 20), lambda t: math.sin(0.3 + t * 2.8) * (11 + 2.5 * math.sin(t * 34))
        )
        fill(canvas, strap, mix(_NEAR[1], rng.choice((KELP[1], WEED[0], _NEAR[2])), 0.8))
        edge(canvas, strap, fade(KELP[2], 0.8), (-0.5, 1))


def foreground(canvas: skia.Canvas) -> None:
    rng = Random(4)
    with rim_lit(canvas, rgb(0xC4807A), (-1, 0.8)) as grass:
        for x, height in ((30, 150), (1090, 70), (2700, 96), (2810, 140), (2910, 170)):
            _marram(grass, rng, x, height)
    rocks = [
        (20, 110, 84),
        (160, 84, 40),
        (290, 60, 22),
        (790, 70, 26),
        (900, 96, 44),
        (1090, 50, 22),
        (1370, 64, 26),
        (1960, 60, 20),
        (2060, 84, 28),
        (2640, 70, 28),
        (2770, 90, 48),
        (2910, 100, 74),
    ]
    for x in (470, 640, 1260, 1560, 1800, 2330, 2480):
        _kelp_heap(canvas, rng, x)
    for x, reach, tall in rocks:
        boulder(canvas, rng, (x, HEIGHT + 10, reach, tall + 10), _NEAR, 0.38)
        for _ in range(reach // 9):
            root = (x + rng.uniform(-0.6, 0.2) * reach, HEIGHT - tall * rng.uniform(0.5, 0.8))
            frond(
                canvas,
                rng,
                root,
                rng.uniform(85, 130),
                rng.uniform(24, 50),
                hazed(WEED, _NEAR[0], 0.55),
            )
    hem = [(x, HEIGHT + 2 - rng.uniform(0, 12)) for x in range(-50, 3050, 70)]
    fill(canvas, rounded([*hem, (3050, 760), (-50, 760)]), _NEAR[0])
