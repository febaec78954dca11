"""The flights, the ladder, and the clockwork's weight."""

import math

import skia

from tools.art.brush import dot, fill, line, placed, solid, stroke, vertical
from tools.art.colour import fade
from tools.art.lettering import words
from tools.art.lighthouse.furniture.crockery import frame
from tools.art.lighthouse.furniture.dyes import OAK, WOOL
from tools.art.lighthouse.furniture.joinery import lathe, plank, slab, turned, underfoot
from tools.art.lighthouse.furniture.lamps import chain
from tools.art.lighthouse.furniture.lighting import casting
from tools.art.lighthouse.palette import BRASS, CORAL, GLASS, IRON, NAVY, SHADOW, TEAL
from tools.art.lighthouse.press import Crop
from tools.art.lighthouse.tower.layout import (
    BACK,
    FLOORS,
    LADDER,
    LAMP_ROOM,
    LANDING,
    MIDDLE,
    Flight,
)
from tools.art.paths import Point, between, box, oval, polar, polygon, svg

_STEPS = 21
_RAIL = 62  # above the feet: low enough to leave a walker's face clear


def _nosings(flight: Flight) -> list[Point]:
    return [between(*flight, step / _STEPS) for step in range(_STEPS + 1)]


def treads(canvas: skia.Canvas, flight: Flight) -> None:
    """The part of a flight that is behind whoever climbs it."""
    (x0, y0), (x1, y1) = flight
    shadow = polygon(
        [(x0, y0), (x1, y1 + 20), (x1, y1 + 84), (x0 + math.copysign(80, x1 - x0), y0)]
    )
    fill(canvas, shadow, fade(SHADOW, 0.34), 9)
    run = (x1 - x0) / _STEPS
    for x, y in _nosings(flight)[:0:-1]:
        left = min(x - run * 0.9, x + run * 0.5)
        fill(canvas, box(left + 2, y, abs(run) * 1.4 - 4, 30), OAK[2])
        solid(canvas, slab(left, y - 9, abs(run) * 1.4, 12), OAK, 0.82)


def banister(canvas: skia.Canvas, flight: Flight) -> None:
    (x0, y0), (x1, y1) = flight
    for x, y in _nosings(flight)[1:-1]:
        spindle = (2, 0), (2, 22), (3.8, 33), (1.8, 46), (3, 54), (1.8, 60), (1.8, _RAIL + 20)
        turned(canvas, lathe(x, y + 20, *spindle), WOOL, 0.66)
    foot = x0 + (x1 - x0) * 0.025, y0 + 12
    plank(canvas, foot, (x1, y1 + 27), 25, TEAL, 0.5)
    for share in range(1, 10):
        dot(canvas, between(foot, (x1, y1 + 27), share / 10), 2.2, BRASS[3])
    plank(canvas, (x0, y0 - _RAIL), (x1, y1 - _RAIL), 8, OAK, 0.52)
    for x, y, drop in ((x0, y0, 18), (x1, y1, 44)):
        plank(canvas, (x, y + drop), (x, y - _RAIL - 6), 12, TEAL, 0.55)
        solid(canvas, oval(x, y - _RAIL - 13, 8, 8), BRASS, 0.7)


def extent(flight: Flight) -> Crop:
    """What the banister covers."""
    (x0, y0), (x1, y1) = flight
    return round(min(x0, x1)) - 16, round(y1) - 86, round(abs(x1 - x0)) + 32, round(y0 - y1) + 112


def ladder(canvas: skia.Canvas) -> None:
    top, foot = LAMP_ROOM + 14, LANDING - 22
    hatch = slab(LADDER - 54, top, 108, 44)
    fill(canvas, hatch, vertical(top, top + 44, NAVY[0], GLASS[2]))
    frame(canvas, hatch, BRASS, 6)
    underfoot(canvas, LADDER, foot, 46, 5)
    with casting(canvas, (-9, 4)) as near:
        for rung in range(top + 18, foot - 10, 27):
            plank(near, (LADDER - 30, rung), (LADDER + 30, rung + rung % 3 - 1), 7, BRASS, 0.75)
        for side in (-1, 1):
            plank(near, (LADDER + side * 34, foot), (LADDER + side * 28, top + 2), 10, CORAL, 0.66)
        with placed(near, (566, 356), -4):
            solid(near, slab(-40, -15, 80, 30), WOOL, 0.8)
            fill(near, words("LAMP", (9, 6), 17), TEAL[1])
            line(near, CORAL[2], 3, (-27, 8), (-27, -8), (-32, -2), (-27, -8), (-22, -2))


def _cog(canvas: skia.Canvas, centre: Point, size: float) -> None:
    teeth = round(size / 2.4)
    corners = [
        polar(centre, 90 * step / teeth, size + (5 if step % 4 < 2 else -1))
        for step in range(teeth * 4)
    ]
    rim = skia.Op(
        polygon(corners), oval(*centre, size * 0.72, size * 0.72), skia.PathOp.kDifference_PathOp
    )
    for angle in range(10, 370, 72):
        line(canvas, BRASS[2], size / 7, centre, polar(centre, angle, size * 0.8))
    solid(canvas, rim, BRASS, 0.65)
    solid(canvas, oval(*centre, size / 4.5, size / 4.5), IRON, 0.6)


def clockwork(canvas: skia.Canvas) -> None:
    with casting(canvas, (-7, 4), 0.28) as near:
        plank(near, (608, 230), (608, 296), 13, OAK, 0.4)
        _cog(near, (566, 256), 20)
        _cog(near, (608, 292), 33)
        for top, floor in zip((292, *(y + 50 for y in FLOORS[:1:-1])), FLOORS[:0:-1], strict=True):
            fill(near, oval(MIDDLE, floor - BACK + 10, 15, 4.5), IRON[0])
            stroke(near, oval(MIDDLE, floor - BACK + 10, 15, 4.5), BRASS[3], 2.4)
            chain(near, MIDDLE, top, floor - BACK + 6, 0.95)
        chain(near, MIDDLE, FLOORS[1] + 46, 1640, 0.95)
        stroke(near, oval(MIDDLE, 1648, 10, 10), IRON[3], 5)
        turned(
            near, lathe(MIDDLE, 1746, (33, 0), (33, 30), (30, 64), (20, 82), (8, 89)), IRON, 0.72
        )
        for y, half in ((1678, 31), (1734, 34)):
            turned(near, box(MIDDLE - half, y, half * 2, 8, 3), BRASS, 0.7)
        fill(near, words("2 CWT", (MIDDLE, 1716), 16), WOOL[4])
        stroke(near, svg("M655 1664 Q662 1668 664 1675"), IRON[4], 2)
