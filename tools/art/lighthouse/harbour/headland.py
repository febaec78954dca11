"""The headland across the bay, and the unlit lighthouse."""

from random import Random

import skia

from tools.art.brush import dot, edge, fill, glaze, inside, line, linear, placed, stroke, vertical
from tools.art.colour import Ramp, fade, hazed, mix, rgb, tone
from tools.art.foliage import tuft
from tools.art.lighthouse import palette as p
from tools.art.lighthouse.harbour.freehand import arch, curve, slab, wonky
from tools.art.lighthouse.harbour.palette import HAZE, LEAF, SLATE
from tools.art.lighthouse.harbour.sky import sliver
from tools.art.paths import Point, box, oval, pebble, polygon, spline, svg

SHORE = 446
_AIR = rgb(0x54447E)
_ROCK = hazed(p.GRANITE, _AIR, 0.42)
_TURF = hazed(LEAF, _AIR, 0.36)
_RIM = rgb(0xFFC898)


def _round(colours: Ramp, half: float, light: float) -> skia.Shader:
    """The shading of a cylinder with the afterglow behind its right shoulder."""
    colours = hazed(colours, _AIR, 0.22)
    shades = (tone(colours, light + step) for step in (-0.1, -0.15, -0.08, 0.06, 0.34))
    return linear((-half, 0), (half, 0), *shades)


def _lighthouse(canvas: skia.Canvas) -> None:
    iron = tone(p.IRON, 0.3)
    tower = svg("M-29 -12 Q-21 -80 -18 -140 L18 -140 Q21 -80 29 -12 Z")
    fill(canvas, tower, _round(p.WHITEWASH, 26, 0.54))
    with inside(canvas, tower):
        for y in (-66, -118):
            band = svg(f"M-32 {y} Q0 {y - 6} 32 {y} L32 {y + 25} Q0 {y + 19} -32 {y + 25} Z")
            fill(canvas, band, _round(p.CORAL, 25, 0.48))
        fill(canvas, box(-30, -140, 60, 14), vertical(-140, -126, fade(iron, 0.6), fade(iron, 0)))
    edge(canvas, tower, _RIM, (-1.5, 0))
    for x, y in ((3, -61), (-2, -88), (2, -114)):
        fill(canvas, arch(x - 3, y, 6, 11, 4), iron)
        line(canvas, tone(p.WHITEWASH, 0.7), 1.2, (x - 4, y + 11.5), (x + 4, y + 11.5))
    plinth = svg("M-36 6 L-33 -14 Q0 -18 33 -14 L36 6 Z")
    fill(canvas, plinth, _round(p.GRANITE, 35, 0.25))
    edge(canvas, plinth, fade(_RIM, 0.7), (-1.4, 0.7))
    fill(canvas, arch(-13, -27, 16, 29, 9), tone(p.GRANITE, 0.4))
    fill(canvas, arch(-11, -25, 12, 27, 7), tone(p.TEAL, 0.5))
    fill(
        canvas,
        box(-14, -175, 28, 30),
        linear((-14, 0), (14, 0), fade(_AIR, 0.75), fade(p.GLASS[2], 0.45)),
    )
    fill(canvas, oval(0, -162, 6, 9), tone(p.GLASS, 0.1))
    for x in (-14, -6, 6, 14):
        line(canvas, iron, 1.4, (x, -175), (x, -146))
    fill(canvas, svg("M-18 -134 L-27 -142 L-27 -145 L27 -145 L27 -142 L18 -134 Z"), iron)
    fill(canvas, box(-15, -152, 30, 8), iron)
    for post in range(-3, 4):
        line(canvas, iron, 1, (post * 8.7, -145), (post * 8.7, -157))
    curve(canvas, iron, 1.3, (-27, -156), (0, -158), (27, -156))
    dome = svg("M-18 -174 L-16 -178 C-14 -190 -5 -193 0 -195 C5 -193 14 -190 16 -178 L18 -174 Z")
    fill(canvas, dome, _round(p.TEAL, 17, 0.56))
    edge(canvas, dome, _RIM, (-1.2, 0.5))
    dot(canvas, (0, -197), 2.6, iron)
    line(canvas, iron, 1.2, (0, -197), (0, -212))
    fill(
        canvas,
        svg("M10 -208 Q2 -215 -5 -209 L-10 -213 L-9 -208 L-10 -203 L-5 -207 Q2 -202 10 -208 Z"),
        iron,
    )


def _crag(canvas: skia.Canvas, rng: Random, outline: list[Point], light: float) -> None:
    shape = wonky(rng, outline, 3)
    left, top, right, bottom = shape.computeTightBounds()
    fill(canvas, shape, vertical(top, bottom, tone(_ROCK, light + 0.08), tone(_ROCK, light - 0.1)))
    with inside(canvas, shape):
        for _ in range(int((right - left) * (bottom - top) / 900) + 2):
            x, y = rng.uniform(left, right), rng.uniform(top - 20, bottom - 20)
            wide, tall = rng.uniform(10, 28), rng.uniform(30, 80)
            facet = [
                (x, y),
                (x + wide * 0.7, y + 5),
                (x + wide, y + tall * 0.5),
                (x + wide * 0.6, y + tall),
                (x - 7, y + tall * 0.9),
            ]
            shade = tone(_ROCK, light + rng.uniform(-0.18, 0.16))
            fill(canvas, polygon(facet), vertical(y, y + tall, shade, fade(shade, 0.1)))
            if rng.random() < 0.45:
                line(canvas, fade(rgb(0xE8989A), 0.4), 1.1, *facet[:3])
    edge(canvas, shape, fade(_RIM, 0.75), (-1.6, 1.2))


def _keepers_cottage(canvas: skia.Canvas, rng: Random) -> None:
    walls = hazed(p.WHITEWASH, _AIR, 0.3)
    fill(canvas, slab(rng, 6, -46, 7, 20), tone(walls, 0.3))
    fill(canvas, box(0, -21, 52, 26), tone(walls, 0.42))
    fill(canvas, svg("M52 5 L52 -21 L59 -37 L67 -21 L67 5 Z"), tone(walls, 0.84))
    fill(canvas, svg("M-4 -19 L4 -38 Q30 -35 59 -38 L52 -19 Z"), tone(SLATE, 0.36))
    line(canvas, _RIM, 1, (4, -38), (30, -36.5), (59, -38), (69, -20))
    for x in (8, 37):
        fill(canvas, slab(rng, x, -14, 7, 8, 0.5), tone(SLATE, 0.3))
    fill(canvas, arch(22, -15, 8, 18, 3), tone(p.TEAL, 0.4))
    curve(canvas, _ROCK[0], 0.7, (67, -18), (92, -13), (118, -20))
    line(canvas, _ROCK[0], 1.4, (118, -22), (117, 8))
    for x, colours in ((76, p.WHITEWASH), (89, p.CORAL), (102, p.WHITEWASH)):
        fill(canvas, slab(rng, x, -15, 9, 11, 0.5), tone(colours, 0.62))


def headland(canvas: skia.Canvas) -> None:
    """Drawn with the lighthouse at x = 0."""
    rng = Random(8)
    behind = svg("M120 420 L150 330 Q250 300 300 270 Q360 246 440 250 L440 420 Z")
    fill(canvas, behind, vertical(250, 420, rgb(0x8A6498), rgb(0xB87E9C)))
    edge(canvas, behind, fade(_RIM, 0.6), (0, 1.4))
    brow: list[Point] = [
        (-104, 322),
        (-60, 307),
        (0, 302),
        (80, 308),
        (170, 322),
        (260, 326),
        (350, 312),
        (440, 306),
    ]
    cliff: list[Point] = [
        (-158, SHORE),
        (-140, 404),
        (-126, 396),
        (-120, 356),
        (-106, 346),
        *brow,
        (440, SHORE),
    ]
    _crag(canvas, rng, cliff, 0.24)
    fill(
        canvas,
        svg("M-74 446 Q-76 398 -54 392 Q-34 400 -30 446 Z"),
        vertical(390, 446, rgb(0x262246), rgb(0x38305A)),
    )
    hem = [(x, y + rng.uniform(14, 40) + max(0, x) * 0.12) for x, y in spline(brow, 3)]
    turf = polygon([(-110, 327), *spline(brow), *spline(hem[:0:-1], 4)])
    fill(canvas, turf, vertical(300, 400, tone(_TURF, 0.62), tone(_TURF, 0.25)))
    edge(canvas, turf, mix(_RIM, _TURF[4], 0.4), (0, 1.8))
    lane = [(-4, 306), (30, 317), (110, 326), (190, 345), (300, 346), (440, 340)]
    stroke(canvas, polygon(spline(lane), False), fade(rgb(0xC898A0), 0.55), 3)
    for x, y in spline(lane, 4)[3:]:
        line(canvas, _ROCK[0], 1.2, (x, y + 6), (x + rng.uniform(-1, 1), y - 2))
    for x, y in spline(brow, 12):
        tuft(canvas, rng, (x, y + 2), rng.uniform(2, 6), tone(_TURF, 0.55), 3)
        if rng.random() < 0.5:
            dot(canvas, (x, y + rng.uniform(5, 18)), 1.1, rgb(0xD88AA8))
    with placed(canvas, (56, 309), 2):
        _keepers_cottage(canvas, rng)
    with placed(canvas, (0, 304)):
        _lighthouse(canvas)
    for x, y in ((236, 326), (282, 335)):
        fill(canvas, pebble(rng, x, y - 5, 7, 4.5, 9), tone(p.WHITEWASH, 0.6))
        dot(canvas, (x - 7, y - 5), 2.2, _ROCK[0])
    for x, wide, tall in (
        (-214, 26, 76),
        (-262, 17, 36),
        (-312, 13, 14),
        (-146, 26, 28),
        (30, 44, 46),
        (190, 60, 38),
        (330, 50, 56),
    ):
        stack = [(-1, 0), (-0.7, 0.5), (-0.4, 0.92), (0.1, 1), (0.5, 0.8), (0.62, 0.4), (1, 0)]
        _crag(canvas, rng, [(x + a * wide, SHORE + 1 - b * tall) for a, b in stack], 0.14)
    glaze(canvas, vertical(370, SHORE, fade(HAZE, 0), fade(HAZE, 0.24)))
    for _ in range(60):
        at = rng.uniform(-320, 420), SHORE + rng.uniform(-1, 3)
        sliver(canvas, at, rng.uniform(10, 40), 1.6, fade(rgb(0xFFDCC8), 0.6))
