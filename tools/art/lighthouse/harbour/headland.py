"""The headland across the bay, and the unlit lighthouse."""

from random import Random

import skia

from tools.art.brush import dot, edge, fill, glaze, inside, line, placed, vertical
from tools.art.colour import fade, hazed, mix, rgb, tone
from tools.art.foliage import tuft
from tools.art.lighthouse import palette as p
from tools.art.lighthouse.harbour.freehand import wonky
from tools.art.lighthouse.harbour.palette import HAZE, LEAF
from tools.art.lighthouse.harbour.sky import sliver
from tools.art.lighthouse.harbour.tower import AIR, RIM, keepers_cottage, lighthouse
from tools.art.paths import Point, pebble, polygon, spline, svg

SHORE = 446
_ROCK = hazed(p.GRANITE, AIR, 0.36)
_TURF = hazed(LEAF, AIR, 0.45)


def _crag(
    canvas: skia.Canvas, rng: Random, x: float, half: float, tall: float, light: float
) -> None:
    """A buttress of rock that stands in the sea, with ledges and a face turned to the glow."""
    profile = (
        (-1, 0),
        (-0.86, 0.3),
        (-0.68, 0.36),
        (-0.6, 0.72),
        (-0.36, 0.8),
        (-0.26, 0.98),
        (0.14, 1),
        (0.42, 0.88),
        (0.5, 0.56),
        (0.74, 0.46),
        (0.82, 0.16),
        (1, 0),
    )
    outline = [
        (x + (a + rng.uniform(-0.07, 0.07)) * half, SHORE + 1 - b * tall * rng.uniform(0.93, 1.05))
        for a, b in profile
    ]
    shape, top = polygon(outline), SHORE - tall
    fill(canvas, shape, vertical(top, SHORE, tone(_ROCK, light + 0.06), tone(_ROCK, light - 0.08)))
    with inside(canvas, shape):
        ridge = [
            (x + rng.uniform(-0.1, 0.25) * half + step * half * 0.07, top + tall * step / 5)
            for step in range(6)
        ]
        face = polygon([*ridge, (x + half, SHORE), (x + half, top)])
        fill(
            canvas, face, vertical(top, SHORE, fade(rgb(0xC87888), 0.42), fade(rgb(0xC87888), 0.04))
        )
        for _ in range(int(half * tall / 260)):
            a, b, reach = x + rng.uniform(-half, half), rng.uniform(top, SHORE), rng.uniform(8, 22)
            fill(
                canvas,
                polygon([(a, b), (a + reach, b - reach * 0.2), (a + reach * 0.7, b + 2.5)]),
                fade(_ROCK[0], 0.5),
            )
    edge(canvas, shape, fade(RIM, 0.55), (-1, 0.9))


def _cliff(canvas: skia.Canvas, rng: Random, brow: list[Point]) -> None:
    nose: list[Point] = [
        (-200, SHORE),
        (-192, 424),
        (-185, 419),
        (-183, 396),
        (-172, 380),
        (-156, 377),
        (-147, 363),
        (-128, 360),
        (-122, 349),
    ]
    sea_arch = polygon(
        [
            (-172, 448),
            (-167, 428),
            (-162, 423),
            (-159, 405),
            (-146, 394),
            (-134, 398),
            (-130, 413),
            (-122, 422),
            (-116, 448),
        ]
    )
    body = skia.Op(wonky(rng, [*nose, *brow, (440, SHORE)], 3), sea_arch, skia.kDifference_PathOp)
    fill(canvas, body, vertical(320, SHORE, tone(_ROCK, 0.2), tone(_ROCK, 0.04)))
    edge(canvas, body, fade(RIM, 0.7), (0.6, 1.4))
    for x, half, tall in (
        (390, 70, 92),
        (300, 34, 62),
        (222, 74, 90),
        (128, 32, 76),
        (52, 78, 114),
        (-26, 30, 84),
        (-72, 44, 104),
    ):
        _crag(canvas, rng, x, half, tall, 0.2)
    hem = [(x, y + rng.uniform(10, 26) + max(0, x) * 0.06) for x, y in spline(brow, 4)]
    turf = polygon([(-116, 348), *spline(brow), *spline(hem[:0:-1], 4)])
    fill(canvas, turf, vertical(320, 390, tone(_TURF, 0.56), tone(_TURF, 0.22)))
    edge(canvas, turf, mix(RIM, _TURF[4], 0.4), (0, 1.6))
    for a, b in spline(brow, 12):
        tuft(canvas, rng, (a, b + 2), rng.uniform(2, 6), tone(_TURF, 0.5), 3)
        if rng.random() < 0.3:
            for _ in range(4):
                dot(canvas, (a + rng.gauss(0, 3), b + rng.gauss(10, 1.6)), 0.9, rgb(0xB8749C))


def headland(canvas: skia.Canvas) -> None:
    """Drawn with the lighthouse at x = 0."""
    rng = Random(8)
    behind = svg("M120 420 L150 350 Q220 336 262 306 Q300 300 330 280 Q380 262 440 266 L440 420 Z")
    fill(canvas, behind, vertical(260, 380, rgb(0x9A6A98), rgb(0xD08C9C)))
    edge(canvas, behind, fade(RIM, 0.6), (0, 1.4))
    brow: list[Point] = [
        (-110, 342),
        (-62, 328),
        (0, 323),
        (80, 329),
        (170, 344),
        (260, 350),
        (350, 338),
        (440, 328),
    ]
    _cliff(canvas, rng, brow)
    fence = spline(brow[3:], 6)[7:]
    line(canvas, _ROCK[0], 0.7, *((x, y - 6) for x, y in fence))
    for x, y in fence:
        line(canvas, _ROCK[0], 1.3, (x, y + 2), (x + rng.uniform(-1.5, 1.5), y - 9))
    with placed(canvas, (52, 329), 2):
        keepers_cottage(canvas, rng)
    with placed(canvas, (0, 324), 0, 1.08):
        lighthouse(canvas)
    for x, y in ((226, 358), (276, 361)):
        fill(canvas, pebble(rng, x, y - 5, 7, 4.5, 9), tone(p.WHITEWASH, 0.42))
        dot(canvas, (x - 7, y - 5), 2.2, _ROCK[0])
    for x, half, tall in (
        (-240, 26, 64),
        (-282, 17, 28),
        (-324, 13, 11),
        (-90, 26, 28),
        (36, 40, 44),
        (196, 48, 36),
        (350, 44, 48),
    ):
        _crag(canvas, rng, x, half, tall, 0.1)
    glaze(canvas, vertical(380, SHORE, fade(HAZE, 0), fade(HAZE, 0.2)))
    for _ in range(60):
        at = rng.uniform(-320, 420), SHORE + rng.uniform(-1, 3)
        sliver(canvas, at, rng.uniform(10, 40), 1.6, fade(rgb(0xFFDCC8), 0.6))
    for x, y, size in ((-74, 176, 1), (-104, 196, 0.8), (-58, 214, 0.7), (66, 196, 0.75)):
        with placed(canvas, (x, y), rng.uniform(-16, 16), size):
            fill(canvas, svg("M-10 -1 Q-4 -6 0 -1 Q4 -7 10 -3 Q4 -3 0 2 Q-4 -3 -10 -1 Z"), AIR)
