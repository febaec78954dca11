"""The bare hills behind the town."""

from collections.abc import Callable
from random import Random

import skia

from tools.art.brush import dot, edge, fill, inside, line, vertical
from tools.art.colour import Colour, fade, mix, rgb
from tools.art.lighthouse.harbour import palette as own
from tools.art.lighthouse.palette import AFTERGLOW, FLAME
from tools.art.paths import Point, box, height_along, pebble, polygon, spline, wave


def hill_under(top: Callable[[float], float], left: int, right: int, base: float) -> skia.Path:
    return polygon(
        [(left, base), *((x, min(base, top(x))) for x in range(left, right, 4)), (right, base)]
    )


def _fields(canvas: skia.Canvas, rng: Random, top: Callable[[float], float], ink: Colour) -> None:
    """A patchwork that follows the lie of a hill, with hedges, copses and the odd farm."""
    sways = [wave(rng, 380) for _ in range(7)]

    def hedge(row: int, x: float) -> Point:
        return x, top(x) + row * 17 + row * row * 2.5 + sways[row](x) * min(row, 2) * 5

    for row in range(6):
        x = rng.uniform(-40, 0)
        while x < 1300:
            wide, slant = rng.uniform(50, 120), 22
            upper = [hedge(row, x + wide * step / 8) for step in range(9)]
            lower = [hedge(row + 1, x + slant + wide * step / 8) for step in range(9)]
            crop = rng.choice((ink, ink, own.SAGE[2], own.ROSE[3], own.BLUE[1]))
            fill(canvas, polygon(upper + lower[::-1]), fade(crop, rng.uniform(0.05, 0.2)))
            line(canvas, fade(ink, 0.4), 1.5, upper[0], *lower)
            a, b = rng.choice(lower)
            for _ in range(rng.choice((0, 2, 3, 6))):
                size = rng.uniform(2.5, 5.5)
                fill(
                    canvas,
                    pebble(rng, a + rng.gauss(0, 7), b - size / 2, size, size),
                    fade(ink, 0.55),
                )
            if rng.random() < 0.14:
                fill(canvas, box(a + 8, b - 5, 10, 6), rgb(0xB098BC))
                fill(
                    canvas,
                    polygon([(a + 7, b - 5), (a + 10, b - 9), (a + 17, b - 9), (a + 19, b - 5)]),
                    ink,
                )
                dot(canvas, (a + 12, b - 2), 1.3, FLAME[3])
            x += wide


def _down(canvas: skia.Canvas, knots: list[Point], crest: Colour, foot: Colour) -> None:
    rng = Random(int(knots[1][0]))
    smooth, rough = height_along(spline(knots)), wave(rng, 150, 4)
    hill = hill_under(lambda x: smooth(x) + rough(x) * 4, int(knots[0][0]), int(knots[-1][0]), 408)
    fill(canvas, hill, vertical(150, 408, crest, foot))
    with inside(canvas, hill):
        _fields(canvas, rng, smooth, mix(crest, rgb(0x30306A), 0.55))
        fill(canvas, hill, vertical(260, 408, fade(foot, 0), fade(foot, 0.85)))
    edge(canvas, hill, fade(AFTERGLOW, 0.4), (-2.5, 0.6))


def far_downs(canvas: skia.Canvas) -> None:
    knots: list[Point] = [
        (0, 330),
        (90, 268),
        (210, 214),
        (340, 200),
        (500, 150),
        (640, 176),
        (800, 228),
        (930, 262),
        (1040, 340),
        (1190, 412),
    ]
    _down(canvas, knots, rgb(0x6C5A9A), rgb(0xB27C9E))


def near_downs(canvas: skia.Canvas) -> None:
    knots: list[Point] = [
        (60, 412),
        (130, 372),
        (160, 318),
        (270, 256),
        (430, 206),
        (620, 214),
        (860, 226),
        (1050, 290),
        (1180, 362),
        (1290, 384),
        (1340, 412),
    ]
    _down(canvas, knots, rgb(0x504A88), rgb(0x8E6A9A))
