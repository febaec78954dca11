"""Rings of prisms, and the bull's-eye."""

import math
from random import Random

import skia

from tools.art.brush import edge, fill, halo, inside, linear, stroke
from tools.art.colour import Colour, Ramp, fade, mix, ramp, tone
from tools.art.lighthouse.beacon.brass import spun
from tools.art.paths import Point, oval, polar, polygon, ribbon

SEA_GLASS = ramp(0x14254A, 0x1F5068, 0x3F8F98, 0x9AD8CC, 0xFAFFF0)
_SPECTRUM = ramp(0xFF8FA0, 0xFFD27A, 0x9FF0C0, 0x8FC8FF, 0xC8A0FF)


def facet(rng: Random, colours: Ramp, light: float) -> Colour:
    """One face of a prism. A few of them split the light."""
    colour = tone(colours, light + rng.uniform(-0.1, 0.1))
    return mix(colour, rng.choice(_SPECTRUM), 0.5) if rng.random() < 0.1 else colour


def arc(at: Point, radius: float, start: float, sweep: float) -> list[Point]:
    return [polar(at, start + sweep * step / 24, radius) for step in range(25)]


def gleam(spine: list[Point], width: float) -> skia.Path:
    return ribbon(spine, lambda t: width * math.sin(t * math.pi))


def prism_ring(
    canvas: skia.Canvas, at: Point, inner: float, outer: float, colours: Ramp, turn: float = 0
) -> None:
    """`turn` moves its facets, but the light stays where it is."""
    rng, width, middle = Random(inner), outer - inner, (inner + outer) / 2
    stroke(canvas, oval(*at, middle, middle), spun(colours, at, 0.1, 0.55), width + 0.6)
    angle = 0.0
    while angle < 360:
        sweep = min(rng.uniform(6, 24), 360 - angle)
        start = angle + turn
        shine = math.cos(math.radians(start + sweep / 2 - 45) * 2)
        face = arc(at, outer, start, sweep) + arc(at, inner + width * 0.42, start + 2, sweep)[::-1]
        fill(canvas, polygon(face), facet(rng, colours, 0.56 + 0.22 * shine))
        angle += sweep
    ridge = inner + width * 0.42
    stroke(canvas, oval(*at, ridge, ridge), spun(colours, at, 0.5, 1.1), 1.1)
    stroke(canvas, oval(*at, outer, outer), fade(colours[0], 0.6), 1.2)
    for start in (200, 24):
        fill(canvas, gleam(arc(at, middle + 1, start, 46), width * 0.3), fade(colours[-1], 0.85))


def bulls_eye(canvas: skia.Canvas, at: Point, radius: float, colours: Ramp) -> None:
    x, y = at
    for share in (1, 0.8, 0.6):
        reach = radius * share
        disc = oval(x, y, reach, reach)
        shades = tone(colours, 0.12 + (1 - share) * 0.4), tone(colours, 0.58), colours[-1]
        fill(canvas, disc, linear((x - reach, y - reach), (x + reach, y + reach), *shades))
        edge(canvas, disc, fade(colours[-1], 0.85), (radius * 0.025, radius * 0.03))
    with inside(canvas, oval(x, y, radius, radius)):
        halo(canvas, (x + radius * 0.2, y + radius * 0.25), radius * 0.6, _SPECTRUM[1], 0.7)
    for share, width in ((0.42, 0.15), (0.88, 0.08)):
        fill(canvas, gleam(arc(at, radius * share, 190, 80), radius * width), colours[-1])
