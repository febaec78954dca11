"""The dry-stone wall, the fence and the gate on the meadow's far edge."""

from random import Random

import skia

from tools.art import palette as p
from tools.art.brush import dot, edge, fill, placed, rim_lit, stroke
from tools.art.colour import fade, mix, tone
from tools.art.field.layout import GATE_X, WALL_BASE, WIDTH
from tools.art.foliage import clump, tuft
from tools.art.paths import Point, between, polygon, rounded, taper, wave

_WALLS = ((-20, 470), (965, GATE_X - 60), (GATE_X + 60, WIDTH + 20))
_FENCE = range(478, 980, 61)


def _stone(canvas: skia.Canvas, rng: Random, at: Point, size: Point, light: float) -> None:
    corners = [
        (at[0] + dx * size[0] + rng.uniform(-1.3, 1.3), at[1] - dy * size[1] + rng.uniform(-1, 1))
        for dx, dy in ((0, 0), (0, 1), (0.5, 1.08), (1, 1), (1, 0))
    ]
    outline = rounded(corners, 0.3)
    colour = tone(p.STONE, light + rng.uniform(-0.12, 0.12))
    fill(canvas, outline, mix(colour, p.GRASS[2], rng.choice((0, 0, 0, 0.15, 0.4))))
    edge(canvas, outline, fade(p.SUNLIGHT, light**2 * 1.7), (-0.7, 1.3))


def _wall(canvas: skia.Canvas, rng: Random, left: float, right: float) -> None:
    sag = wave(rng, 260)
    for course in range(5):
        # The ends that meet the fence have tumbled down in steps.
        x = left + (course * 11 if left == _WALLS[1][0] else 0)
        end = right - (course * 13 if right == _WALLS[0][1] else 0)
        while x < end - 3:
            coping = course == 4
            width = min(rng.uniform(5, 9) if coping else rng.uniform(10, 23), end - x)
            y = WALL_BASE - 2 - course * (7 + sag(x) * 0.7)
            stroke(canvas, polygon([(x + 2, y), (x + width - 2, y)], False), tone(p.STONE, 0.27), 5)
            height = rng.uniform(7.5, 12) if coping else 7.4
            _stone(canvas, rng, (x, y), (width - 0.5, height), 0.44 + course * 0.06)
            x += width


def _timber(canvas: skia.Canvas, start: Point, end: Point, width: float, light: float) -> None:
    x, y = between(start, end, 0.5)
    plank = taper([start, (x + 0.3, y + 0.7), end], width, width * 0.9)
    fill(canvas, plank, tone(p.WOOD, light))
    grain = polygon([between(start, end, 0.15), between(start, end, 0.55)], False)
    stroke(canvas, grain, fade(p.WOOD[0], 0.3), 0.6)
    edge(canvas, plank, fade(p.WOOD[0], 0.4), (1, -1))
    edge(canvas, plank, p.WOOD[4], (-1.1, 1.1))


def shadows(canvas: skia.Canvas) -> None:
    shade = fade(p.SHADOW, 0.32)
    top = WALL_BASE - 4
    for left, right in _WALLS:
        cast = [(left, top), (right, top), (right - 44, top + 27), (left - 44, top + 27)]
        fill(canvas, polygon(cast), shade, 3)
    for x in _FENCE:
        fill(canvas, taper([(x, top), (x - 52, top + 36)], 4, 3), shade, 1.2)
    for drop in (13, 26):
        rail = [(_FENCE[0] - drop * 1.4, top + drop), (_FENCE[-1] - drop * 1.4, top + drop)]
        fill(canvas, taper(rail, 2, 2), fade(p.SHADOW, 0.18), 1.2)


def boundary(canvas: skia.Canvas) -> None:
    rng = Random(21)
    tops = [(x + rng.uniform(-3, 3), 346 + rng.uniform(-3, 3)) for x in _FENCE]
    for index in range(len(tops) - 1):
        (x0, y0), (x1, y1) = tops[index : index + 2]
        _timber(canvas, (x0, y0 + 9), (x1, y1 + (27 if index == 4 else 9)), 4, 0.4)
        _timber(canvas, (x0, y0 + 23), (x1, y1 + 24), 4, 0.34)
    for x, top in zip(_FENCE, tops, strict=True):
        _timber(canvas, (x, WALL_BASE - 2), top, 6.5, 0.33)
    for left, right in _WALLS:
        _wall(canvas, rng, left, right)
    for side in (-1, 1):
        for course in range(6):
            at = (GATE_X + side * 70 - 10, WALL_BASE + 1 - course * 9.5)
            _stone(canvas, rng, at, (20, 9.5), 0.48 + course * 0.04)
        _stone(canvas, rng, (GATE_X + side * 70 - 13, WALL_BASE - 55), (26, 6), 0.66)
    for x in (186, 300, 1085, 1290, 1575):
        for _ in range(5):
            ivy = (x + rng.uniform(-20, 20), rng.uniform(354, 378), 11, 7)
            clump(canvas, rng, ivy, p.LEAF, 5, (0.3, 0.75), 0.75)


def gate(canvas: skia.Canvas, swung: bool) -> None:
    """Five bars hinged on the right, with (0, 0) between the feet of the posts."""
    rng = Random(2)
    # Swung away from us, the latch end is foreshortened and stands higher on the picture.
    latch_x, latch_y, latch_scale = (24, -15, 0.74) if swung else (-49, -3, 1)

    def spot(across: float, up: float) -> Point:
        return between((49, -3 - up), (latch_x, latch_y - up * latch_scale), across)

    for up in (5, 14, 23, 34, 47):
        _timber(canvas, spot(0, up), spot(1, up), 5.4 if up == 47 else 4.2, 0.56)
    for across in (0, 1):
        _timber(canvas, spot(across, 5), spot(0.5, 46), 3 if swung else 4, 0.5)
        _timber(canvas, spot(across, 0), spot(across, 56 - 4 * across), 5.5, 0.52)
    for x in (-56, 56):
        with placed(canvas, (x, 1)), rim_lit(canvas, p.WOOD[4], (-1.4, 1.4)) as post:
            fill(post, polygon([(-5, 0), (-4.5, -64), (0, -69), (4.5, -64), (5, 0)]), p.WOOD[2])
            stroke(post, polygon([(-2, -6), (-1, -30), (-2, -56)], False), p.WOOD[1], 1)
        tuft(canvas, rng, (x, 3), 12, p.GRASS[2], 7)
    for up in (14, 47):
        stroke(canvas, polygon([(56, -3 - up), spot(0.12, up)], False), p.STONE[0], 2.2)
        dot(canvas, (55, -3 - up), 2, p.STONE[0])
    if not swung:
        stroke(canvas, polygon([(-58, -40), (-42, -38)], False), p.STONE[0], 2.4)
