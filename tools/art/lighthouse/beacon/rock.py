"""Cliffs, stacks and far coasts. `side` is where the light comes from: 1 right, -1 left."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

import skia

from tools.art.brush import dot, edge, fill, inside, line, linear, vertical
from tools.art.colour import Colour, Ramp, fade, mix, tone
from tools.art.foliage import tuft
from tools.art.lighthouse.palette import CORAL
from tools.art.paths import Point, between, leaf, polygon, spline, wave


def knots(numbers: str) -> list[Point]:
    values = [float(each) for each in numbers.split()]
    return list(zip(values[::2], values[1::2], strict=True))


def _chipped(rng: Random, corners: Sequence[Point], depth: float) -> list[Point]:
    points = []
    for start, end in pairwise(corners):
        points.append(start)
        for share in (0.3, 0.42, 0.72):
            x, y = between(start, end, share + rng.uniform(-0.06, 0.06))
            points.append((x + rng.uniform(-depth, depth), y + rng.uniform(-depth, depth) * 0.6))
    return [*points, corners[-1]]


def crag(canvas: skia.Canvas, outline: str, colours: Ramp, side: int, slab: float = 30) -> None:
    """A rock split into leaning slabs about `slab` px wide."""
    rng = Random(outline)
    corners = knots(outline)
    foot = [between(corners[-1], corners[0], step / 5) for step in range(1, 5)]
    corners += [(x, y + rng.uniform(0, slab * 0.22)) for x, y in foot]
    body = polygon(_chipped(rng, corners, slab * 0.1))
    left, top, right, bottom = body.computeTightBounds()
    fill(canvas, body, vertical(top, bottom, tone(colours, 0.36), tone(colours, 0.1)))
    count = int((right - left) * (bottom - top) / slab**2 * 0.6) + 3
    heads = [(rng.uniform(top - slab, bottom), rng.uniform(left, right)) for _ in range(count)]
    with inside(canvas, body):
        for y, x in sorted(heads):
            wide, tall = slab * rng.uniform(0.5, 1.2) * side, slab * rng.uniform(2, 4.5)
            toward = (x - left if side > 0 else right - x) / (right - left)
            light = 0.24 + 0.36 * toward - 0.26 * (y - top) / (bottom - top)
            light += rng.uniform(-0.07, 0.1)
            spine = _chipped(rng, [(x, y), (x + wide * 0.25, y + tall)], slab * 0.12)
            for reach, shade in ((-0.9, light - 0.24), (0.85, light + 0.08)):
                shoulder = x + wide * reach * 0.8, y + slab * rng.uniform(0.2, 0.55)
                face = [*spine, (x + wide * (reach + 0.35), y + tall), shoulder]
                colour = tone(colours, shade)
                fill(canvas, polygon(face), vertical(y, y + tall, colour, colour, fade(colour, 0)))
            line(canvas, fade(tone(colours, light + 0.4), 0.6), 1.1, spine[0], shoulder)
        for _ in range(count * 2):
            at = rng.uniform(left, right), rng.uniform(top, bottom)
            seam = leaf(at, side * rng.uniform(12, 26), slab * rng.uniform(0.3, 0.9), 1.3)
            fill(canvas, seam, fade(tone(colours, rng.choice((0, 0, 0.7))), 0.3))
        tide = vertical(bottom - slab * 1.6, bottom, fade(colours[0], 0), fade(colours[0], 0.8))
        fill(canvas, body, tide)
    edge(canvas, body, fade(colours[-1], 0.55), (-side * 1.6, 1))


def turf(canvas: skia.Canvas, brow: str, thick: float, colours: Ramp, side: int) -> None:
    """Grass that lies along a cliff's brow, left to right, and hangs over it."""
    rng = Random(brow)
    ridge, hang = spline(knots(brow), 16), wave(rng, 70, 4)
    last = len(ridge) - 1
    hem = [
        (x, y + thick * min(1, index / 14, (last - index) / 14) * (1 + 0.5 * hang(x)))
        for index, (x, y) in enumerate(ridge)
    ]
    cap = polygon(ridge + hem[::-1])
    fill(canvas, polygon(ridge + [(x, y + 5) for x, y in hem[::-1]]), fade(colours[0], 0.6))
    ends = (ridge[0], ridge[-1])[::side]
    fill(canvas, cap, linear(ends[0], ends[1], tone(colours, 0.2), tone(colours, 0.55)))
    edge(canvas, cap, tone(colours, 0.85), (0, 2))
    for upper, lower in zip(ridge, hem, strict=True):
        for _ in range(3):
            down = rng.random()
            x, y = between(upper, lower, down)
            colour = tone(colours, 0.72 - down * 0.55 + rng.uniform(-0.12, 0.1))
            tuft(canvas, rng, (x + rng.uniform(-4, 4), y + 2), rng.uniform(3, 7), colour, 3)
            if rng.random() < 0.07:
                dot(canvas, (x, y - 2), 1.2, mix(CORAL[4], colour, 0.5))


def coast(canvas: skia.Canvas, skyline: str, colour: Colour, haze: Colour) -> None:
    """Far land, whose skyline starts and ends on the horizon."""
    land = polygon(_chipped(Random(skyline), spline(knots(skyline), 3), 1))
    _, top, _, bottom = land.computeTightBounds()
    fill(canvas, land, vertical(top, bottom, colour, haze))
