"""Thrift, bushes, flowers and trees, each rooted at `at`."""

from random import Random

import skia

from tools.art.brush import dot, fill, placed, solid
from tools.art.cameras import palette as p
from tools.art.colour import Ramp, fade, tone
from tools.art.foliage import Mound, blossom, clump, crown, scatter, stalk, tuft
from tools.art.paths import Point, leaf, oval, taper, wave

PETALS = (p.WHITE, p.GOLD, p.PINK, p.BLUE, p.CORAL)


def ground_shadow(canvas: skia.Canvas, at: Point, radius: float) -> None:
    patch = oval(at[0] - radius * 0.2, at[1] + 1, radius, 3 + radius * 0.1)
    fill(canvas, patch, fade(p.SHADOW, 0.22))


def thrift(canvas: skia.Canvas, rng: Random, at: Point, size: float) -> None:
    x, y = at
    clump(canvas, rng, (x, y - size * 0.15, size, size * 0.36), p.LEAF, 5, (0.3, 0.65), 0.3)
    for _ in range(int(size * 0.8)):
        head = scatter(rng, (x, y - size * 0.62 - 3, size, size * 0.36))
        stalk(canvas, ((head[0] + x) / 2, y - 2), head, 0.9, p.LEAF[3])
        dot(canvas, head, 2.9, p.PINK[1])
        dot(canvas, (head[0] + 0.6, head[1] - 0.7), 2.2, tone(p.PINK, rng.uniform(0.5, 0.85)))


def bush(canvas: skia.Canvas, rng: Random, at: Point, size: float, petals: Ramp | None) -> None:
    ground_shadow(canvas, at, size * 1.15)
    for dx, dy in ((0, -0.72), (0.5, -0.36), (-0.5, -0.34), (0, -0.28)):
        mound = (at[0] + dx * size, at[1] + dy * size, size * 0.55, size * 0.38)
        clump(canvas, rng, mound, p.LEAF, 7, (0.2, 0.6 - dy * 0.3))
        for _ in range(int(size / 5) if petals else 0):
            colour = tone(petals or p.WHITE, rng.uniform(0.6, 0.95))
            blossom(canvas, scatter(rng, mound), rng.uniform(2.6, 4), colour, p.GOLD[1])


def ivy(canvas: skia.Canvas, rng: Random, at: Point, drop: float) -> None:
    """Strands that trail down from `at`, the longest by about `drop`."""
    for aside in (-24, 24, -12, 12, 0):
        length, sway = drop * rng.uniform(0.6, 1) * (1 - abs(aside) / 48), wave(rng, 70)
        for down in range(0, int(length), 2):
            left = 1 - down / length
            base = (at[0] + aside + 4 * sway(down), at[1] + down)
            size = rng.uniform(5, 8) + 5 * left
            outline = leaf(base, 90 + rng.uniform(-95, 95), size, size * 0.75)
            fill(canvas, outline, tone(p.LEAF, rng.uniform(0.25, 0.75)))
    clump(canvas, rng, (*at, 30, 8), p.LEAF, 7, (0.35, 0.75), 0.75)


def flowers(canvas: skia.Canvas, rng: Random, patch: Mound, petals: Ramp, size: float) -> None:
    for _ in range(int(patch[2] * 0.4)):
        x, y = scatter(rng, patch)
        tuft(canvas, rng, (x, y), size * 2.4, p.GRASS[2], 3)
        colour = tone(petals, rng.uniform(0.55, 0.9))
        blossom(canvas, (x, y - size * 2.6), size * rng.uniform(0.7, 1.1), colour, p.GOLD[2], x)


def pine(canvas: skia.Canvas, rng: Random, at: Point, scale: float) -> None:
    """Flat-topped and leaning from the wind, with its crown above the signs."""
    with placed(canvas, at, 0, scale):
        ground_shadow(canvas, (-10, 0), 46)
        for knots, width in (
            ([(2, -110), (-24, -146), (-58, -160)], 8),
            ([(6, -128), (44, -148), (82, -152)], 8),
            ([(0, 0), (-3, -60), (4, -125), (22, -190)], 20),
        ):
            solid(canvas, taper(knots, width, width * 0.35), p.WOOD, 0.4, 2)
        tuft(canvas, rng, (0, 3), 20, p.GRASS[2], 9)
        pads: list[Mound] = [(0, -196, 48, 19), (52, -190, 44, 17), (-56, -168, 42, 16)]
        crown(canvas, rng, [*pads, (84, -160, 40, 15), (16, -172, 36, 14)], p.LEAF, 7, (0.14, 0.7))


def tree(canvas: skia.Canvas, rng: Random, at: Point, scale: float, fruit: Ramp) -> None:
    with placed(canvas, at, 0, scale):
        ground_shadow(canvas, (0, 0), 64)
        for reach in (-34, 36, 2):
            bough = taper([(reach * 0.1, 0), (0, -44), (reach, -104)], 17, 5)
            solid(canvas, bough, p.WOOD, 0.38)
        tuft(canvas, rng, (0, 3), 17, p.GRASS[2], 9)
        mounds: list[Mound] = [(0, -152, 42, 28), (-40, -122, 38, 27), (42, -124, 38, 27)]
        mounds += [(-46, -88, 32, 20), (48, -90, 32, 20), (0, -106, 38, 25)]
        crown(canvas, rng, mounds, p.LEAF, 8, (0.24, 0.8))
        for _ in range(26):
            solid(canvas, oval(*scatter(rng, (0, -120, 66, 46)), 3.6, 3.6), fruit, 0.6, 0.8)
