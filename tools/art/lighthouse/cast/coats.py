"""Ragged edges for smooth outlines: down, fur and fleece."""

from random import Random

import skia

from tools.art.paths import Point, between, heading, polar


def around(outline: skia.Path, spacing: float, seed: int) -> list[Point]:
    """Points along an outline, unevenly `spacing` px apart."""
    rng, measure = Random(seed), skia.PathMeasure(outline, False)
    count = round(measure.getLength() / spacing)
    places = ((index + rng.uniform(0, 0.45)) / count for index in range(count))
    positions = (measure.getPosTan(place * measure.getLength())[0] for place in places)
    return [(position.x(), position.y()) for position in positions]


def tufted(outline: skia.Path, spacing: float, length: float, seed: int = 0) -> skia.Path:
    """A clockwise outline with tufts that hang down."""
    rng, roots = Random(seed), around(outline, spacing, seed)
    path = skia.Path().moveTo(*roots[-1])
    for start, end in zip([roots[-1], *roots], roots, strict=False):
        out, reach = heading(start, end) - 90, length * rng.uniform(0.5, 1.2)
        falling = end[1] > start[1]
        tip = polar(between(start, end, 1.05 if falling else -0.05), out, reach)
        bulge = polar(between(start, end, 0.5), out, reach)
        if falling:
            path.quadTo(*bulge, *tip).lineTo(*end)
        else:
            path.lineTo(*tip).quadTo(*bulge, *end)
    path.close()
    return path


def fleecy(outline: skia.Path, spacing: float, seed: int = 0) -> skia.Path:
    """A clockwise outline with scallops."""
    roots = around(outline, spacing, seed)
    path = skia.Path().moveTo(*roots[-1])
    for start, end in zip([roots[-1], *roots], roots, strict=False):
        out, puff = heading(start, end) - 90, spacing * 0.42
        path.cubicTo(*polar(start, out + 12, puff), *polar(end, out - 12, puff), *end)
    path.close()
    return path
