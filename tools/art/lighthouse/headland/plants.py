"""What grows in the wind. The props have (0, 0) at their bottom centre."""

import math
from random import Random

import skia

from tools.art.brush import dot, fill, glow, inside, line, rim_lit, solid, stroke, vertical, wash
from tools.art.colour import Colour, fade, hazed, ramp, rgb, tone
from tools.art.foliage import Mound, clump, ear, scatter, stalk, tuft
from tools.art.lighthouse.coast.rock import boulder, shadow
from tools.art.lighthouse.headland.layout import BARK, NIGHT, STONE, TURF
from tools.art.lighthouse.palette import CORAL, FLAME
from tools.art.paths import Point, blade, leaf, oval, polar, polygon, rounded, spline, taper

_PINK = ramp(0x8A2C6A, 0xD2458E, 0xFA74AE, 0xFFA8CC, 0xFFE4EE)
_GORSE = ramp(0x7A6A3C, 0xB8963C, 0xE8C44E, 0xFFE98C)
_HAW = ramp(0x0E132E, 0x142442, 0x1C4058, 0x356E74, 0x8CC0A8)
# The knots of each limb, with its width at the root.
_LIMBS: list[tuple[list[Point], float]] = [
    ([(-88, -170), (-30, -222), (50, -262), (170, -276)], 24),
    ([(-84, -178), (-70, -240), (-20, -290), (60, -316)], 17),
    ([(-40, -212), (30, -226), (90, -228), (140, -250)], 13),
    ([(-112, -120), (-132, -176), (-116, -230), (-70, -268)], 14),
    ([(20, -256), (70, -290), (130, -304)], 9),
    ([(-100, -150), (-40, -160), (20, -180), (84, -178)], 10),
]
_BOUGHS: list[Mound] = [
    (-92, -266, 46, 20),
    (-40, -300, 60, 23),
    (40, -326, 70, 22),
    (126, -318, 66, 19),
    (196, -298, 52, 13),
    (60, -286, 50, 14),
    (140, -268, 56, 13),
    (78, -188, 44, 10),
    (96, -232, 36, 9),
]


def blown_tuft(canvas: skia.Canvas, rng: Random, at: Point, height: float, colour: Colour) -> None:
    for _ in range(5):
        tall = height * rng.uniform(0.5, 1.1)
        outline = blade(
            at[0] + rng.uniform(-0.4, 0.4) * height,
            at[1],
            tall,
            tall * rng.uniform(0.25, 0.95),
            1 + height * 0.08,
        )
        fill(canvas, outline, colour)


def gorse(canvas: skia.Canvas, rng: Random, mound: Mound, dusk: float = 0) -> None:
    """A bush that stands on the mound's centre. `dusk` sinks it into the dark."""
    x, y, rx, tall = mound
    greens, golds = hazed(_HAW, NIGHT, dusk), hazed(_GORSE, NIGHT, dusk * 0.7)
    fill(
        canvas,
        rounded(
            [
                (x - rx, y),
                (x - rx * 0.7, y - tall * 0.7),
                (x + rx * 0.7, y - tall * 0.7),
                (x + rx, y),
            ],
            0.3,
        ),
        greens[0],
    )
    roots = [
        polar((0, 0), rng.uniform(180, 360), rng.random() ** 0.5)
        for _ in range(int(rx * tall / 22))
    ]
    roots = [(x + dx * rx * 0.9, y + dy * tall * 0.8) for dx, dy in roots]
    for root in sorted(roots, key=lambda at: at[1]):
        high = (y - root[1]) / tall
        angle, length = -76 + (root[0] - x) / rx * 48 + rng.uniform(-14, 14), rng.uniform(16, 30)
        colour = tone(greens, 0.28 + high * 0.62 + rng.uniform(-0.1, 0.1))
        for step in range(6):
            for splay in (-38, 38):
                fill(
                    canvas,
                    leaf(
                        polar(root, angle, length * step / 6), angle + splay, 10 - step * 0.6, 2.2
                    ),
                    colour,
                )
        if rng.random() < high * 0.75:
            for _ in range(5):
                at = scatter(rng, (*polar(root, angle, length * 0.8), 4.5, 7))
                dot(canvas, at, rng.uniform(1.3, 2.3), tone(golds, high + rng.uniform(-0.2, 0.4)))


def gorse_bush(canvas: skia.Canvas) -> None:
    shadow(canvas, (0, -12, 66, 9), NIGHT, 0.5)
    rng = Random(3)
    gorse(canvas, rng, (0, -12, 68, 70))
    for x in range(-70, 70, 7):
        blown_tuft(canvas, rng, (x, rng.uniform(-11, -5)), 15, tone(TURF, rng.uniform(0.3, 0.44)))


def hawthorn(canvas: skia.Canvas) -> None:
    rng = Random(33)
    shadow(canvas, (-120, -14, 62, 9), NIGHT, 0.6)
    trunk = [(-142, -14), (-128, -56), (-124, -104), (-88, -170), (-30, -222)]
    with rim_lit(canvas, BARK[4], (-1.3, 1.2)) as wood:
        for knots, width in _LIMBS:
            fill(wood, taper(knots, width, 2), BARK[1])
            for at in spline(knots, 4)[4:]:
                elbow = polar(at, rng.uniform(-80, 14), rng.uniform(12, 24))
                fill(
                    wood,
                    taper(
                        [at, elbow, polar(elbow, rng.uniform(-26, 4), rng.uniform(18, 40))],
                        3.4,
                        0.7,
                    ),
                    BARK[1],
                )
        bole = taper(trunk, 46, 17)
        fill(wood, bole, BARK[1])
        for toe in (-186, -160, -112, -90):
            fill(wood, taper([(-132, -62), ((toe - 136) / 2, -26), (toe, -12)], 24, 4), BARK[1])
    with inside(canvas, bole):
        for _ in range(26):
            first, side = rng.randrange(30), rng.uniform(-17, 17)
            furrow = [
                (x + side + 4 * math.sin(y / 16), y) for x, y in spline(trunk)[first : first + 9]
            ]
            stroke(
                canvas, polygon(furrow, False), tone(BARK, 0.36 + side / 50), rng.uniform(1, 2.6)
            )
    for x, y, rx, ry in _BOUGHS:
        for dx, dy, share in ((-0.35, 0.1, 0.62), (0.1, -0.3, 0.66), (0.55, 0.15, 0.55)):
            clump(
                canvas, rng, (x + dx * rx, y + dy * ry, rx * share, ry * 0.8), _HAW, 7, (0.12, 0.72)
            )
        for _ in range(30):
            stray = scatter(rng, (x + rx * 0.3, y, rx * 1.15, ry * 1.3), 0.6)
            fill(
                canvas, leaf(stray, rng.uniform(-30, 20), 8, 3.4), tone(_HAW, rng.uniform(0.2, 0.7))
            )
        for _ in range(int(rx / 5)):
            dot(canvas, scatter(rng, (x, y + ry * 0.3, rx, ry * 0.7)), 1.5, tone(CORAL, 0.4))
    for x in range(-190, -76, 11):
        blown_tuft(
            canvas,
            rng,
            (x, -9 + rng.uniform(-2, 3)),
            rng.uniform(10, 20),
            tone(TURF, rng.uniform(0.35, 0.6)),
        )


def pinks(canvas: skia.Canvas, phase: float) -> None:
    rng = Random(37)
    shadow(canvas, (0, -9, 34, 6), NIGHT, 0.6)
    boulder(canvas, rng, (-22, -10, 17, 20), STONE, 0.55)
    solid(canvas, oval(2, -16, 28, 11), TURF, 0.6)
    heads = sorted((scatter(rng, (2, -48, 33, 19)) for _ in range(19)), key=lambda at: at[1])
    heads = [(x + 2.6 * math.sin(math.tau * phase - x / 16), y) for x, y in heads]
    for head in heads:
        stalk(canvas, (head[0] * 0.5, -18), head, 1.7, TURF[4])
    for _ in range(26):
        tuft(canvas, rng, scatter(rng, (2, -12, 26, 6)), 12, tone(TURF, rng.uniform(0.65, 1)))
    for x, y in heads:
        dot(canvas, (x, y), 6, _PINK[1])
        for _ in range(11):
            dx, dy = scatter(rng, (0, -0.6, 4.8, 4.2))
            dot(canvas, (x + dx, y + dy), 2.1, tone(_PINK, 0.62 + (dx - dy) / 20))


def waving_grass(canvas: skia.Canvas, phase: float) -> None:
    rng = Random(41)
    for index in range(44):
        x, tall = rng.gauss(-22, 15), rng.uniform(22, 62)
        gust = math.sin(math.tau * phase - x / 34 + rng.uniform(0, 0.9))
        lean = tall * (rng.uniform(0.1, 0.7) + 0.2 * gust)
        colour = tone(TURF, 0.85 - index / 80)
        outline = blade(x, -3, tall - lean * 0.2, lean, 3)
        fill(canvas, outline, vertical(-28, -3, colour, fade(TURF[1], 0.1)))
        if tall > 54:
            ear(canvas, (x + lean - 2, -tall + lean * 0.2), -48 + gust * 12, 16, tone(TURF, 0.92))


def fireflies(canvas: skia.Canvas, phase: float) -> None:
    rng = Random(43)
    for _ in range(7):
        x, y = scatter(rng, (0, -60, 86, 32))
        turn = math.tau * (phase + rng.random())
        at = (x + 14 * math.cos(turn), y + 8 * math.sin(turn * rng.choice((1, 2))))
        shine = max(0, 0.4 + 0.6 * math.sin(turn + rng.uniform(0, 6)))
        wash(canvas, glow(at, 14, 14, rgb(0xE4FF8A), 0.75 * shine))
        dot(canvas, at, 1.8, fade(FLAME[4], shine * 1.5))


def moths(canvas: skia.Canvas, phase: float) -> None:
    for lag, reach, way in ((0, 30, 1), (0.4, 22, -1), (0.7, 36, 1)):
        turn = math.tau * (phase + lag) * way
        x, y = (
            reach * math.cos(turn),
            -36 + reach * 0.5 * math.sin(turn + lag * 4) + 4 * math.sin(turn * 3),
        )
        spread = 40 + 32 * math.sin(turn * 8)
        for side in (-1, 1):
            fill(canvas, leaf((x, y), -90 + side * spread, 8, 5), BARK[3])
        line(canvas, BARK[1], 1.4, (x, y - 1), (x, y + 2))
