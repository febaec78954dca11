"""The rock pool, and Mr Whelkin's row of desirable residences."""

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
    placed,
    solid,
    stroke,
    vertical,
    wash,
)
from tools.art.colour import Ramp, fade, ramp, rgb, tone
from tools.art.foliage import scatter
from tools.art.lettering import words
from tools.art.lighthouse.coast.rock import crag, rugged, shadow, shingle
from tools.art.lighthouse.coast.weather import sliver, sparkle
from tools.art.lighthouse.coast.woodwork import rope, spar
from tools.art.lighthouse.cove.layout import FOAM, KELP, PEARL, PLUM, ROCK, SAND, WEED
from tools.art.lighthouse.cove.shore_life import STAR, anemone, frond, scallop, starfish, weedy_rock
from tools.art.lighthouse.palette import (
    BRASS,
    CORAL,
    CREAM,
    FLAME,
    GLASS,
    LAMPLIGHT,
    NAVY,
    TEAL,
    TIMBER,
)
from tools.art.paths import Point, box, oval, polygon, rounded, svg

_POOL = rounded(
    [(120, 622), (190, 588), (330, 584), (440, 596), (478, 632), (410, 668), (290, 678), (160, 664)]
)
_WATER = ramp(0x123E5C, 0x13707E, 0x1FA89E, 0x6FE0C0, 0xD8FFE6)
_MAGENTA = ramp(0x54204F, 0x922C6A, 0xDB4A88, 0xFF8FAA, 0xFFE0DC)
_LIME = ramp(0x1C5A50, 0x2F8A5A, 0x7CCB6A, 0xC9F08A, 0xF7B0E0)
_LILAC = ramp(0x3A2F68, 0x62519A, 0x9A82C8, 0xCDB6E8, 0xF8ECFF)


def _front_door(canvas: skia.Canvas, x: float) -> None:
    with placed(canvas, (x, 0)):
        doorway = svg("M-6 0 L-6 -9 Q-6 -17 0 -17 Q6 -17 6 -9 L6 0 Z")
        stroke(canvas, doorway, PEARL[4], 2.6)
        fill(canvas, doorway, vertical(-17, 0, PLUM, ROCK[2]))


def _turret_shell(canvas: skia.Canvas, at: Point, whorls: int, tilt: float, colours: Ramp) -> None:
    with placed(canvas, at, tilt):
        tiers, y, radius = [], -12.0, 20.0
        for _ in range(whorls):
            tiers.append((y, radius))
            y, radius = y - radius * (0.5 + whorls * 0.05), radius * (0.46 + whorls * 0.05)
        for y, radius in reversed(tiers):
            with placed(canvas, (0, y), -10):
                whorl = oval(0, 0, radius, radius * 0.7)
                solid(canvas, whorl, colours, 0.68)
                with inside(canvas, whorl):
                    stroke(
                        canvas,
                        oval(0, -radius * 0.5, radius * 1.2, radius * 0.5),
                        fade(colours[1], 0.55),
                        radius * 0.13,
                    )
        _front_door(canvas, 3)
        dot(canvas, (1, tiers[1][0] - 2), 2.8, PLUM)


def _snail_shell(canvas: skia.Canvas, at: Point, scale: float, colours: Ramp) -> None:
    with placed(canvas, at, 0, scale):
        solid(canvas, box(-10, -44, 6, 14, 1), CORAL, 0.55)
        solid(canvas, svg("M-14 0 C-32 -14 -18 -40 2 -36 C18 -33 24 -16 22 0 Z"), colours, 0.7)
        coil = [
            (-4 + math.cos(t / 4) * t * 0.27, -20 + math.sin(t / 4) * t * 0.26) for t in range(56)
        ]
        stroke(canvas, polygon(coil, False), fade(colours[1], 0.8), 1.5)
        _front_door(canvas, 13)


def _board(canvas: skia.Canvas, foot: Point, height: float, tilt: float, *, sold: bool) -> None:
    with placed(canvas, foot, tilt):
        line(canvas, TIMBER[3], 2.4, (0, 0), (0, -height))
        if sold:
            solid(canvas, box(-20, -height - 16, 40, 18, 2), CORAL, 0.58, 1)
            fill(canvas, words("SOLD", (0, -height - 2.6), 12.5, 34), CREAM)
        else:
            solid(canvas, box(-18, -height - 26, 36, 28, 2), PEARL, 0.9, 1)
            for text, y in (("FOR", -14), ("SALE", -2.6)):
                fill(canvas, words(text, (0, y - height), 12, 30), TEAL[1])


def _shopfront(canvas: skia.Canvas, rng: Random) -> None:
    for post, top in ((236, 392), (378, 386)):
        spar(canvas, rng, [(post - 2, 540), (post + 2, 470), (post, top)], 7)
    with placed(canvas, (307, 414), -2.5):
        plank = rounded(
            [(-88, -22), (86, -24), (90, -4), (85, 2), (89, 22), (-86, 23), (-90, 6), (-84, 0)], 0.1
        )
        solid(canvas, plank, TEAL, 0.42, 2)
        fill(canvas, words("WHELKIN & Co.", (0, 1), 20, 152), BRASS[4])
        fill(canvas, words("SHELL ESTATES", (0, 15.5), 10.5, spacing=0.14), GLASS[3])
    rope(canvas, (380, 438), (478, 470), 10, SAND[4], 1)
    spar(canvas, rng, [(474, 560), (479, 466)], 4)
    for index, colours in enumerate((CORAL, BRASS, TEAL, PEARL, CORAL)):
        t = (index + 0.8) / 5.8
        x, y = 380 + 98 * t, 438 + 32 * t + 40 * t * (1 - t)
        fill(
            canvas, polygon([(x - 6, y - 2), (x + 6, y + 2), (x - 2, y + 14)]), tone(colours, 0.68)
        )


def _pool(canvas: skia.Canvas, rng: Random) -> None:
    stroke(canvas, _POOL, ROCK[1], 26)
    with inside(canvas, _POOL):
        wash(canvas, vertical(584, 680, _WATER[0], _WATER[1], _WATER[2], _WATER[2]))
        wash(canvas, glow((320, 642), 190, 52, _WATER[3], 0.95))
        shingle(canvas, rng, (300, 644, 160, 28), 70, _WATER)
        for _ in range(46):
            x, y = scatter(rng, (300, 636, 170, 38))
            stroke(
                canvas, oval(x, y, rng.uniform(9, 20), rng.uniform(2, 5)), fade(_WATER[4], 0.18), 1
            )
        for x, y, colours in (
            (170, 630, _MAGENTA),
            (250, 612, WEED),
            (420, 624, WEED),
            (350, 608, _MAGENTA),
        ):
            for _ in range(7):
                frond(
                    canvas,
                    rng,
                    (x + rng.uniform(-7, 7), y),
                    rng.uniform(-140, -40),
                    rng.uniform(14, 28),
                    colours,
                    0.55,
                )
        starfish(canvas, (318, 645), 25, -8)
        starfish(canvas, (218, 652), 11, 30, _LILAC)


def agency(canvas: skia.Canvas) -> None:
    rng = Random(44)
    shadow(canvas, (330, 650, 220, 50), PLUM, 0.35)
    _shopfront(canvas, rng)
    shelf = rugged(
        rng, [(90, 610), (100, 530), (170, 522), (330, 528), (470, 536), (500, 560), (506, 604)], 2
    )
    crag(canvas, rng, shelf, ROCK, 34, light=0.42)
    top = rounded(
        [(96, 534), (130, 518), (330, 522), (470, 530), (494, 550), (330, 548), (170, 546)], 0.3
    )
    solid(canvas, top, ROCK, 0.66)
    for foot, height, tilt, sold in (
        ((160, 534), 46, -7, False),
        ((272, 536), 52, 4, True),
        ((336, 538), 50, -4, False),
        ((440, 542), 30, 8, True),
    ):
        _board(canvas, foot, height, tilt, sold=sold)
    for x, y in ((134, 536), (200, 539), (252, 541), (308, 542), (366, 543), (412, 544)):
        shadow(canvas, (x, y, 20, 4), PLUM, 0.5)
    _snail_shell(canvas, (132, 536), 0.85, _LILAC)
    _turret_shell(canvas, (200, 538), 6, -4, PEARL)
    _snail_shell(canvas, (250, 541), 0.95, BRASS)
    _turret_shell(canvas, (306, 541), 4, 4, GLASS)
    scallop(canvas, (366, 541), 40, 3, STAR)
    with placed(canvas, (366, 543)):
        _front_door(canvas, 0)
    _snail_shell(canvas, (410, 544), 0.75, PEARL)
    wash(canvas, glow((260, 534), 20, 20, LAMPLIGHT, 0.7))
    fill(canvas, box(258, 529, 8.5, 12, 4), FLAME[3])
    _pool(canvas, rng)
    for _ in range(44):
        root = (rng.choice((130, 230, 400, 470)) + rng.gauss(0, 13), rng.uniform(545, 550))
        frond(canvas, rng, root, 92, rng.uniform(14, 48), rng.choice((WEED, WEED, KELP)), 0.4)
    rim = [
        (70, 622, 66, 70),
        (474, 616, 26, 24),
        (486, 646, 24, 20),
        (108, 660, 46, 40),
        (454, 668, 30, 20),
        (170, 682, 40, 24),
        (400, 684, 36, 18),
        (240, 690, 36, 15),
        (326, 692, 48, 14),
    ]
    for mound in rim:
        weedy_rock(canvas, rng, mound, 0.42)
    for _ in range(16):
        with placed(canvas, scatter(rng, (100, 634, 26, 10)), rng.uniform(-60, 60)):
            mussel = svg("M0 6 Q-7 -4 0 -7 Q6 -4 0 6")
            fill(canvas, mussel, NAVY[1])
            edge(canvas, mussel, NAVY[4], (-1, 1))


def pool_life(canvas: skia.Canvas, phase: float) -> None:
    rng = Random(9)
    for at, size, colours in (
        ((206, 626), 21, _MAGENTA),
        ((392, 648), 22, _MAGENTA),
        ((268, 634), 15, _LIME),
        ((428, 640), 14, STAR),
        ((368, 622), 13, _LILAC),
        ((176, 648), 13, _LIME),
    ):
        anemone(canvas, rng, at, size, colours, phase)
    for _ in range(9):
        x, y = scatter(rng, (300, 630, 125, 30))
        swell = math.sin(math.tau * (phase + rng.random()))
        fill(canvas, sliver(x + swell * 3, y, 16 + swell * 6, 1.5), fade(FOAM, 0.35 + swell * 0.25))
    for at, lag in (((290, 614), 0), ((356, 660), 0.35), ((236, 642), 0.7)):
        sparkle(canvas, at, 8 * max(0, math.sin(math.tau * (phase + lag))) ** 3, rgb(0xFFFFFF))
