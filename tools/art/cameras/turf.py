"""The grass and the sandy walk that the outdoor scenes share."""

from collections.abc import Callable
from random import Random

import skia

from tools.art.brush import fill, inside, solid, vertical
from tools.art.cameras import palette as p
from tools.art.cameras.plants import PETALS, flowers
from tools.art.colour import fade, tone
from tools.art.foliage import tuft
from tools.art.paths import leaf, pebble, polygon, wave

WIDTH, HEIGHT = 2800, 1000

Contour = Callable[[float], float]


def band(top: Contour, bottom: Contour) -> skia.Path:
    """All that lies between two lines that run the width of the scene."""
    across = range(-12, WIDTH + 13, 4)
    return polygon([(x, top(x)) for x in across] + [(x, bottom(x)) for x in reversed(across)])


def contour(rng: Random, y: float, swing: float, wavelength: float) -> Contour:
    noise = wave(rng, wavelength)
    return lambda x: y + swing * noise(x)


def lawn(canvas: skia.Canvas, rng: Random, top: Contour, bottom: Contour) -> None:
    shape = band(top, bottom)
    depth = bottom(0) - top(0)

    def light(y: float) -> float:
        return 0.8 - 0.36 * (y - 500) / 500

    fill(canvas, shape, vertical(500, 1000, tone(p.GRASS, light(500)), tone(p.GRASS, light(1000))))
    with inside(canvas, shape):
        for _ in range(int(depth * 1.2)):
            x, y = rng.uniform(-100, WIDTH), top(0) + rng.uniform(0, depth)
            sweep = leaf((x, y), rng.uniform(-2, 2), rng.uniform(60, 240), rng.uniform(5, 16))
            fill(canvas, sweep, fade(tone(p.GRASS, light(y) + rng.choice((-0.1, 0.09))), 0.5))
    for _ in range(int(depth * 4)):
        x = rng.uniform(0, WIDTH)
        y = rng.uniform(top(x), bottom(x))
        colour = tone(p.GRASS, light(y) + rng.choice((-0.18, -0.12, 0.14)))
        tuft(canvas, rng, (x, y), rng.uniform(4, 7) * y / 500, colour, 4)
    for x in range(0, WIDTH, 7):
        tuft(canvas, rng, (x, top(x) + 3), rng.uniform(4, 11), tone(p.GRASS, rng.uniform(0.6, 0.9)))
    for _ in range(int(depth / 4)):
        x = rng.uniform(0, WIDTH)
        y = rng.uniform(top(x) + 14, bottom(x) - 12)
        flowers(canvas, rng, (x, y, rng.uniform(14, 40), 9), rng.choice(PETALS), y / 250)


def walk(canvas: skia.Canvas, rng: Random) -> None:
    far, near = contour(rng, 586, 7, 520), contour(rng, 646, 7, 430)
    fill(canvas, band(lambda x: far(x) - 2.5, near), p.SAND[1])
    fill(canvas, band(far, near), vertical(580, 655, p.SAND[3], p.SAND[2]))
    for index in range(900):
        x = rng.uniform(0, WIDTH)
        y, size = rng.uniform(far(x) + 5, near(x) - 4), rng.uniform(1.4, 4)
        if index % 6:
            scuff = leaf((x, y), 0, size * rng.uniform(3, 10), size * 0.6)
            fill(canvas, scuff, fade(rng.choice((p.SAND[1], p.SAND[4])), 0.42))
        else:
            solid(canvas, pebble(rng, x, y, size, size * 0.6), p.STONE, 0.72, 0.7)
    for _ in range(420):
        x = rng.uniform(0, WIDTH)
        y = rng.choice((far(x), near(x) + 3))
        tuft(canvas, rng, (x, y), rng.uniform(5, 10), tone(p.GRASS, rng.uniform(0.5, 0.72)))
