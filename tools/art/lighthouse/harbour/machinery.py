"""The drawbridge, and the gears that work it."""

import math
from functools import partial
from random import Random

import skia

from tools.art.brush import dot, edge, fill, inside, line, placed, solid, stroke
from tools.art.colour import Ramp, fade, tone
from tools.art.lighthouse import palette as p
from tools.art.lighthouse.harbour.building import stonework
from tools.art.lighthouse.harbour.fittings import lantern
from tools.art.lighthouse.harbour.freehand import slab
from tools.art.lighthouse.harbour.layout import BACK, CHANNEL, FRONT, receded
from tools.art.lighthouse.harbour.palette import RUST
from tools.art.lighthouse.harbour.stores import shadow
from tools.art.lighthouse.press import film
from tools.art.paths import Point, between, box, heading, oval, pebble, polar, polygon, svg, taper
from tools.art.raster import standing
from tools.art.sheet import Frame

_SPAN = CHANNEL[1] - CHANNEL[0] + 16
_RAISED = 60  # degrees
_FAR = (receded(0, BACK + 4), BACK + 4 - FRONT)  # the far end of the hinge, from its near end
_PULLEY = (_FAR[0] - 22, -366)


def gear(canvas: skia.Canvas, at: Point, radius: float, turn: float, colours: Ramp) -> None:
    teeth = round(radius / 2.6) + 3
    profile = ((0, 0.84), (0.14, 1), (0.42, 1), (0.56, 0.84))
    wheel = polygon(
        [
            polar(at, turn + (tooth + way) * 360 / teeth, radius * reach)
            for tooth in range(teeth)
            for way, reach in profile
        ]
    )
    solid(canvas, wheel, colours, 0.58)
    dot(canvas, at, radius * 0.64, tone(colours, 0.08))
    for spoke in range(5):
        line(
            canvas,
            tone(colours, 0.55),
            radius * 0.17,
            at,
            polar(at, turn + spoke * 72, radius * 0.66),
        )
    solid(canvas, oval(*at, radius * 0.26, radius * 0.26), colours, 0.7, 1)


def chain(canvas: skia.Canvas, start: Point, end: Point) -> None:
    angle = heading(start, end)
    for link in range(int(math.dist(start, end) / 7) + 1):
        with placed(canvas, polar(start, angle, link * 7), angle):
            stroke(canvas, oval(0, 0, 4.4, 0.4 if link % 2 else 2.5), p.IRON[1], 1.7)


def _bridge(canvas: skia.Canvas, lift: float) -> None:
    """Drawn from the near end of the hinge."""
    rng = Random(2)

    def deck(along: float, across: float, up: float = 0) -> Point:
        hinge = between((0, 0), _FAR, across)
        return polar(polar(hinge, -lift, along * _SPAN), -lift - 90, up)

    foot = _PULLEY[0], _FAR[1] + 2
    solid(canvas, taper([(foot[0] - 44, foot[1]), (foot[0] - 2, -270)], 10, 8), p.TIMBER, 0.34)
    solid(canvas, taper([foot, _PULLEY], 20, 14), p.TIMBER, 0.45, 2.5)
    for y in (-130, -268, -330):
        solid(canvas, slab(rng, foot[0] - 11, y, 22, 7), p.IRON, 0.45, 1)
    line(canvas, p.IRON[1], 2.6, (foot[0], -326), (foot[0] - 36, -328), (foot[0] - 36, -314))
    lantern(canvas, (foot[0] - 36, -292), 0.75)
    chain(canvas, (_PULLEY[0] + 4, _PULLEY[1] - 12), deck(0.94, 1, 4))
    gear(canvas, _PULLEY, 18, lift * 6, RUST)
    rail = tone(p.CORAL, 0.36)
    for bay in range(4):
        a, b = 0.06 + bay * 0.225, 0.06 + (bay + 1) * 0.225
        line(canvas, tone(p.CORAL, 0.2), 3, deck(a, 1, 2), deck(b, 1, 46))
        line(canvas, tone(p.CORAL, 0.2), 3, deck(b, 1, 2), deck(a, 1, 46))
    for post in range(5):
        line(canvas, rail, 6, deck(0.06 + post * 0.225, 1), deck(0.06 + post * 0.225, 1, 54))
    line(canvas, rail, 5, deck(0.04, 1, 48), deck(0.98, 1, 48))
    fill(canvas, polygon([deck(0, 0), deck(1, 0), deck(1, 1), deck(0, 1)]), p.TIMBER[1])
    for plank in range(15):
        a, b = plank / 15, (plank + 0.92) / 15
        shape = polygon([deck(a, 0), deck(b, 0), deck(b, 1), deck(a, 1)])
        fill(canvas, shape, tone(p.TIMBER, rng.uniform(0.52, 0.68)))
        edge(canvas, shape, tone(p.TIMBER, 0.82), (-1, 0.6))
        for across in (0.1, 0.9):
            dot(canvas, deck((a + b) / 2, across), 1.1, p.IRON[1])
    with placed(canvas, (0, 0), -lift):
        girder = svg(f"M-4 -5 L{_SPAN} -5 L{_SPAN} 20 Q{_SPAN / 2} 0 -4 24 Z")
        solid(canvas, girder, p.CORAL, 0.42, 2)
        for x in range(12, _SPAN, 16):
            dot(canvas, (x, 3), 1.5, p.CORAL[3])
    solid(canvas, oval(2, 8, 12, 12), p.IRON, 0.5)
    dot(canvas, (2, 8), 4, RUST[3])


def _oar(canvas: skia.Canvas) -> None:
    solid(canvas, taper([(0, -30), (0, -100)], 9, 8), p.TIMBER, 0.85)
    blade = svg("M-4 -88 Q-14 -104 -13 -146 Q0 -153 13 -146 Q14 -104 4 -88 Z")
    solid(canvas, blade, p.CORAL, 0.6, 2)
    with inside(canvas, blade):
        fill(canvas, box(-15, -138, 30, 5), p.CREAM)


def _gears(canvas: skia.Canvas, pull: float, fitted: bool) -> None:
    rng = Random(4)
    shadow(canvas, 56)
    gear(canvas, (32, -52), 27, 9 - pull * 110, RUST)
    solid(canvas, svg("M-50 -14 L-26 -70 L-6 -70 L22 -14 Z"), p.IRON, 0.4)
    gear(canvas, (-16, -64), 36, pull * 80, RUST)
    for _ in range(16):
        spot = polar((-16, -64), rng.uniform(0, 360) + pull * 80, rng.uniform(24, 30))
        fill(canvas, pebble(rng, *spot, 2.6, 1.8), fade(rng.choice((RUST[1], RUST[4])), 0.6))
    with placed(canvas, (-16, -64), 14 - pull * 58):
        if fitted:
            _oar(canvas)
        solid(
            canvas,
            svg("M-6 4 L-7 -34 L-11 -38 L-11 -58 L11 -58 L11 -38 L7 -34 L6 4 Z"),
            p.IRON,
            0.72,
            2,
        )
        fill(canvas, oval(0, -58, 11, 5), p.IRON[4])
        fill(canvas, oval(0, -58, 8, 3.4), p.TIMBER[3] if fitted else p.IRON[0])
        solid(canvas, oval(0, 0, 10, 10), p.BRASS, 0.6)
    stonework(canvas, rng, slab(rng, -58, -22, 118, 22, 4), 12, 0.52)


def _eased(steps: int) -> list[float]:
    return [(1 - math.cos(math.pi * step / steps)) / 2 for step in range(1, steps + 1)]


def bridge() -> dict[str, list[Frame]]:
    lifts = [_RAISED, *(_RAISED * (1 - t) for t in _eased(33))]
    raised, *falling = film(_bridge, lifts, (-126, -390, 380, 420), 60)
    return {"idle": [raised], "shut": falling}


def lever() -> dict[str, list[Frame]]:
    def frame(pull: float, fitted: bool = True) -> Frame:
        return Frame(standing(partial(_gears, pull=pull, fitted=fitted), (270, 224), 6), 60)

    return {
        "idle": [frame(0, False)],
        "fitted": [frame(0)],
        "pulled": [frame(t) for t in _eased(12)],
    }
