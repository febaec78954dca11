"""Patchwork farmland in three ridges, with a mere, sheep and the farm beyond the gate."""

from collections.abc import Callable
from itertools import pairwise
from random import Random

import numpy as np
import skia

from tools.art import palette as p
from tools.art.brush import dot, edge, fill, glaze, glow, inside, placed, stroke, vertical, wash
from tools.art.colour import Ramp, fade, hazed, mix, tone
from tools.art.field.layout import WIDTH
from tools.art.foliage import clump
from tools.art.paths import Point, height_along, leaf, oval, polygon, spline, svg, taper

Ridge = Callable[[float], float]

_FOOT = 400  # the ground plane hides everything below this y
_AIR = mix(p.HAZE, p.MOUNTAIN[1], 0.42)
_CROPS = (*p.GRASS[2:], p.GRASS[3], p.EARTH[2], p.AUTUMN[3], tone(p.GRASS, 0.5))


def _ridge(*heights: float) -> Ridge:
    step = (WIDTH + 200) / (len(heights) - 1)
    return height_along(spline([(i * step - 100, y) for i, y in enumerate(heights)], 30))


def _tree(canvas: skia.Canvas, rng: Random, at: Point, size: float, leaves: Ramp) -> None:
    x, y = at
    fill(canvas, oval(x - size, y + size * 0.25, size * 1.6, size * 0.25), fade(leaves[1], 0.3), 1)
    fill(canvas, taper([(x, y + 1), (x, y - size)], size * 0.25, size * 0.15), leaves[0])
    if rng.random() < 0.25:
        poplar = leaf((x, y), -90, size * 3.6, size * 1.05)
        fill(canvas, poplar, tone(leaves, 0.28))
        edge(canvas, poplar, tone(leaves, 0.75), (-size * 0.22, 0.5))
        return
    for dx, dy, radius in ((0, 1.4, 0.66), (0.48, 0.9, 0.56), (-0.45, 0.88, 0.6)):
        mound = (x + dx * size, y - dy * size, radius * size, radius * size * 0.85)
        clump(canvas, rng, mound, leaves, size * 0.36, (0.22, 0.75), 0.9)


def _hedge(canvas: skia.Canvas, rng: Random, line: list[Point], size: float, leaves: Ramp) -> None:
    bushes = [(x, y, size * rng.uniform(0.6, 1.25)) for x, y in line]
    for dx, dy, colour in (
        (-2, size * 0.8, fade(leaves[1], 0.14)),
        (0.5, -0.9, tone(leaves, 0.8)),
        (0, 0, tone(leaves, 0.36)),
    ):
        for x, y, radius in bushes:
            dot(canvas, (x + dx, y + dy - radius * 0.4), radius, colour)


def _farmland(canvas: skia.Canvas, rng: Random, ridge: Ridge, size: float, haze: float) -> None:
    """One ridge. `size` is the radius of its hedges' bushes, and sets every other measure."""
    leaves = hazed(p.LEAF, _AIR, haze)

    def spot(along: float, down: float) -> Point:
        slant = (ridge(along + 60) - ridge(along - 60)) / -9 + (along - 760) / 420
        return along + down * slant, ridge(along) + down

    def run(start: Point, end: Point, steps: int) -> list[Point]:
        return [spot(*place) for place in np.linspace(start, end, steps).tolist()]

    skyline = [(x, ridge(x)) for x in range(-20, WIDTH + 24, 4)]
    body = polygon([*skyline, (WIDTH + 20, _FOOT), (-20, _FOOT)])
    fill(canvas, body, mix(p.GRASS[3], _AIR, haze))
    hedges = []
    with inside(canvas, body):
        for top, bottom in pairwise((0, size * 8, size * 19, size * 36)):
            left = -250.0
            while left < WIDTH + 250:
                right = left + rng.uniform(35, 75) * size
                upper = run((left, top), (right, top), int((right - left) / size))
                side = run((right, top), (right, bottom), int(2 * (bottom - top) / size))
                lower = run((right, bottom), (left, bottom), 20)
                crop = mix(rng.choice(_CROPS), _AIR, haze)
                fill(canvas, polygon(upper + side + lower), crop)
                if rng.random() < 0.45:
                    for along in np.arange(left, right, size * 3.2).tolist():
                        furrow = polygon(run((along, top), (along, bottom), 4), False)
                        stroke(canvas, furrow, fade(leaves[2], 0.22), size * 0.35)
                hedges += [side, upper] if top else [side]
                left = right
    edge(canvas, body, fade(p.SUNLIGHT, 0.7), (0, 1.3))
    for line in hedges:
        _hedge(canvas, rng, line, size * 0.85, leaves)
    copses = [rng.uniform(0, WIDTH) for _ in range(11)]
    trees = [spot(x + rng.gauss(0, size * 7), 1.5) for x in copses for _ in range(3)]
    trees += [rng.choice(line) for line in hedges if rng.random() < 0.5]
    for at in sorted(trees, key=lambda point: point[1]):
        colours = hazed(p.AUTUMN, _AIR, haze + 0.1) if rng.random() < 0.14 else leaves
        _tree(canvas, rng, at, size * rng.uniform(2.4, 4.2), colours)
    with inside(canvas, body):
        crest = min(y for _, y in skyline)
        wash(canvas, vertical(crest + 14, crest + 90, fade(p.HAZE, 0), fade(p.HAZE, 0.6)))


def _mere(canvas: skia.Canvas, rng: Random) -> None:
    water = svg(
        "M560 296Q640 287 720 288Q800 286 850 291Q800 294 826 299Q850 306 770 310"
        "Q690 314 720 330L610 330Q600 312 640 305Q650 300 560 296Z"
    )
    fill(canvas, water, vertical(286, 325, p.SUN, p.SKY[4], p.SKY[3]))
    with inside(canvas, water):
        for _ in range(40):
            start = (rng.uniform(560, 840), rng.uniform(289, 322))
            colour = rng.choice((p.SUN, p.SUN, fade(p.SKY[2], 0.6)))
            fill(canvas, leaf(start, 0, rng.uniform(14, 44), 1), colour)


def _farm(canvas: skia.Canvas, rng: Random) -> None:
    leaves = hazed(p.LEAF, _AIR, 0.3)
    lane = [(66, 92), (20, 62), (44, 36), (2, 16), (4, 0)]
    fill(canvas, taper(lane, 17, 3), p.EARTH[3])
    for x, size in ((-52, 13), (-30, 17), (56, 14), (30, 16)):
        _tree(canvas, rng, (x, -1), size, leaves)
    for outline, colour in (
        ("M18 2L18 -11L52 -11L52 2Z", p.AUTUMN[1]),
        ("M15 -10L21 -20L49 -20L55 -10Z", p.STONE[1]),
        ("M30 2L30 -7L39 -7L39 2Z", p.WOOD[1]),
        ("M-24 3L-24 -15L8 -15L8 3Z", p.BIB[1]),
        ("M8 3L8 -15L15 -27L22 -15L22 2Z", p.CREAM),
        ("M-16 -25L-16 -34L-11 -34L-11 -25Z", p.STONE[2]),
        ("M-27 -14L-19 -28L15 -28L8 -14Z", mix(p.FUR[1], p.AUTUMN[1], 0.5)),
        ("M-2 3L-2 -8L3 -8L3 3Z", p.WOOD[2]),
    ):
        fill(canvas, svg(outline), mix(colour, _AIR, 0.22))
    stroke(canvas, svg("M-19 -28L15 -28L23 -14"), p.AUTUMN[3], 1.1)
    for x in (-18, -9, 15):
        stroke(canvas, svg(f"M{x} -8L{x} -6"), p.WOOD[2], 4.6)
        stroke(canvas, svg(f"M{x} -8L{x} -6"), p.YELLOW[2], 3)
    smoke = taper([(-13, -35), (-17, -46), (-29, -54), (-36, -67), (-58, -78)], 2, 12)
    fill(canvas, smoke, vertical(-82, -35, fade(p.CREAM, 0), fade(p.CREAM, 0.8)), 1)
    _hedge(canvas, rng, [(x, 5) for x in range(-50, 60, 3) if abs(x - 2) > 8], 2.6, leaves)


def _sheep(canvas: skia.Canvas, at: Point, facing: int) -> None:
    x, y = at
    fill(canvas, oval(x - 3, y + 1, 6, 1.1), fade(p.SHADOW, 0.2))
    stroke(canvas, svg(f"M{x - 2} {y}L{x - 2} {y - 3}L{x + 2} {y - 3}L{x + 2} {y}"), p.STONE[1], 1)
    fleece = oval(x, y - 4, 4.2, 2.8)
    fill(canvas, fleece, p.CREAM)
    edge(canvas, fleece, p.BIB[1], (1, -1.2))
    fill(canvas, oval(x + facing * 4.4, y - 2.8, 1.3, 1.7), p.STONE[0])


def hills(canvas: skia.Canvas) -> None:
    rng = Random(12)
    _farmland(canvas, rng, _ridge(272, 258, 274, 264, 282, 280, 262, 270, 256, 274, 266), 1.2, 0.66)
    _mere(canvas, rng)
    _farmland(canvas, rng, _ridge(300, 296, 282, 296, 322, 314, 290, 292, 306, 286, 298), 1.9, 0.44)
    near = _ridge(322, 316, 334, 326, 346, 342, 320, 314, 334, 326, 316)
    _farmland(canvas, Random(5), near, 2.6, 0.24)
    with placed(canvas, (1030, 319)):
        _farm(canvas, rng)
    for x, down in ((560, 14), (584, 19), (603, 11), (742, 13), (765, 16), (880, 15), (904, 22)):
        _sheep(canvas, (x, near(x) + down), rng.choice((-1, 1)))
    glaze(canvas, glow((730, 270), 430, 130, p.SUNLIGHT, 0.55))
