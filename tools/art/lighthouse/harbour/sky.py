"""The sky, its clouds, the open sea and its islands."""

import math
from random import Random

import skia

from tools.art.brush import dot, edge, fill, glow, inside, linear, vertical, wash
from tools.art.colour import Colour, fade, mix, rgb, tone
from tools.art.lighthouse.harbour.layout import HEIGHT, HORIZON
from tools.art.lighthouse.harbour.palette import HAZE, SEA, SKY
from tools.art.lighthouse.palette import AFTERGLOW, CREAM
from tools.art.paths import Point, box, leaf, oval, polar, polygon, spline, union, wave

SKY_WIDTH = 1744
CLOUD_TILE = 2000
GLINT_TILE = 900
_SUN = (1310, HORIZON + 14)  # just set
_GOLD = rgb(0xFFE9B0)


def sliver(canvas: skia.Canvas, centre: Point, length: float, depth: float, ink: Colour) -> None:
    """A level streak that is pointed at both ends."""
    fill(canvas, leaf((centre[0] - length / 2, centre[1]), 0, length, depth), ink)


def sky(canvas: skia.Canvas) -> None:
    rng = Random(1)
    wash(canvas, vertical(-10, HORIZON, *SKY))
    wash(canvas, linear((0, 0), (1150, 260), fade(SKY[1], 0.5), fade(SKY[2], 0)))
    wash(canvas, glow(_SUN, 1000, 520, rgb(0xFFA07C), 0.95))
    for angle, spread in ((-163, 3), (-146, 4), (-126, 3), (-104, 5), (-78, 3), (-54, 4), (-28, 3)):
        ray = polygon([_SUN, polar(_SUN, angle - spread, 900), polar(_SUN, angle + spread, 900)])
        fill(canvas, ray, glow(_SUN, 800, 520, AFTERGLOW, 0.22), 2.5)
    wash(canvas, glow(_SUN, 640, 330, _GOLD, 1))
    _stars(canvas, rng)
    _moon(canvas, (700, 96))
    for _ in range(34):
        x, y = rng.uniform(0, SKY_WIDTH), rng.uniform(290, HORIZON - 12)
        ink = _GOLD if rng.random() < 0.4 and x > 700 else rgb(0xD98290)
        sliver(canvas, (x, y), rng.uniform(120, 380), rng.uniform(2, 6), fade(ink, 0.4))
    with inside(canvas, box(0, HORIZON, SKY_WIDTH, HEIGHT)):
        _sea(canvas, rng)


def _stars(canvas: skia.Canvas, rng: Random) -> None:
    for _ in range(260):
        at = rng.uniform(0, SKY_WIDTH), 230 * rng.random() ** 1.7
        clear = (1 - at[1] / 230) * min(1, 0.35 + abs(at[0] - _SUN[0]) / 700)
        dot(canvas, at, rng.uniform(0.6, 1.4), fade(CREAM, clear * rng.uniform(0.4, 1.1)))
    for x in (90, 300, 520, 900, 1130, 1350, 1620):
        at, reach = (x + rng.uniform(-60, 60), rng.uniform(20, 110)), rng.uniform(3.5, 7)
        for angle in range(0, 360, 90):
            fill(canvas, leaf(at, angle, reach, 1.4), fade(CREAM, 0.9))


def _moon(canvas: skia.Canvas, at: Point) -> None:
    wash(canvas, glow(at, 120, 120, rgb(0xE8C8E8), 0.3))
    disc = oval(*at, 25, 25)
    fill(canvas, disc, CREAM)
    for dx, dy, radius in ((-8, -7, 7), (7, -11, 4), (9, 5, 6), (-6, 11, 4), (-16, 4, 2.5)):
        fill(canvas, oval(at[0] + dx, at[1] + dy, radius, radius * 0.85), rgb(0xF0DCC8), 0.6)
    edge(canvas, disc, rgb(0xE6CCC8), (3, -2))


def _sea(canvas: skia.Canvas, rng: Random) -> None:
    wash(canvas, vertical(HORIZON, 690, SEA[4], SEA[3], tone(SEA, 0.58), SEA[2], SEA[1], SEA[1]))
    wash(canvas, linear((0, 0), (1100, 0), fade(SEA[2], 0.6), fade(SEA[2], 0)))
    wash(canvas, glow((_SUN[0], HORIZON), 620, 230, rgb(0xFFAE84), 0.8))
    wash(canvas, glow((_SUN[0], HORIZON), 300, 120, _GOLD, 0.8))
    for _ in range(520):
        near = rng.random() ** 1.8
        at = rng.uniform(0, SKY_WIDTH), HORIZON + 3 + near * 280
        ink = fade(tone(SEA, 0.62 - near * 0.55), rng.uniform(0.12, 0.36))
        sliver(canvas, at, rng.uniform(40, 150) * (1 + near), 1 + near * 5, ink)
    for _ in range(240):
        near = rng.random() ** 1.7
        at = rng.gauss(_SUN[0], 90 + near * 110), HORIZON + 2 + near * 200
        ink = fade(mix(_GOLD, AFTERGLOW, near * 2), rng.uniform(0.3, 0.9) * (1 - near * 0.7))
        sliver(canvas, at, rng.uniform(14, 70), 1 + near * 2.4, ink)


def _cloud(canvas: skia.Canvas, rng: Random, at: Point, length: float, height: float) -> None:
    """A long bank, lit from beneath. The lower it lies, the warmer it is."""
    x, y = at
    low = y / HORIZON
    shade, lit = tone(SKY, low * 0.62 + 0.13), mix(rgb(0xE0849A), rgb(0xFFD6A0), low * 1.3 - 0.15)
    for tier, (shift, share) in enumerate(((0, 1.0), (0.2, 0.62), (-0.22, 0.45))):
        middle, base, reach = x + shift * length, y + tier * height * 0.24, length * share / 2
        puffs = [leaf((middle - reach * 1.25, base), 0, reach * 2.5, height * 0.2)]
        along = -0.85
        while along < 0.85:
            tall = height * share * (1 - abs(along)) ** 1.1 * rng.uniform(0.6, 1.05) + 3
            puff = oval(middle + along * reach, base, min(tall * 1.5, 44) + 12, tall)
            puffs.append(
                skia.Op(puff, box(x - length, 0, length * 2, base), skia.kIntersect_PathOp)
            )
            along += rng.uniform(22, 44) / reach
        body = union(*puffs)
        top = mix(shade, lit, 0.1 + tier * 0.17)
        fill(canvas, body, vertical(base - height * share, base + 4, top, mix(top, lit, 0.2), lit))
        edge(canvas, body, mix(lit, _GOLD, 0.25), (-3, -2))
    for _ in range(4):
        centre = x + rng.uniform(-0.6, 0.6) * length, y + height * rng.uniform(0.6, 1.1)
        sliver(canvas, centre, length * rng.uniform(0.2, 0.5), 3, fade(lit, 0.7))


def high_clouds(canvas: skia.Canvas) -> None:
    rng = Random(4)
    for x, y, length, height in ((330, 112, 420, 44), (1010, 176, 480, 56), (1740, 112, 320, 36)):
        _cloud(canvas, rng, (x, y), length, height)


def low_clouds(canvas: skia.Canvas) -> None:
    rng = Random(9)
    banks = ((260, 262, 330, 30), (760, 306, 260, 20), (1250, 268, 380, 30), (1760, 300, 280, 22))
    for x, y, length, height in banks:
        _cloud(canvas, rng, (x, y), length, height)


def islands(canvas: skia.Canvas) -> None:
    rng = Random(3)
    rough = wave(rng, 60)
    for x, length, height, near in (
        (-60, 330, 62, 0.2),
        (900, 400, 58, 0.1),
        (1210, 200, 30, 0.0),
        (1040, 190, 34, 0.6),
        (1290, 44, 15, 0.7),
        (1740, 300, 48, 0.1),
    ):
        base = HORIZON + 1 + near * 7
        profile = (0, 0.35, 0.5, 1, 0.78, 0.56, 0.62, 0.25, 0)
        knots = [(x + length * i / 8, base - height * tall) for i, tall in enumerate(profile)]
        shape = polygon([(a, min(base, b + rough(a) * 2.4)) for a, b in spline(knots)])
        ink = mix(rgb(0xC9849A), rgb(0x7C5E96), near + (0.7 if x < 0 else 0))
        fill(
            canvas, shape, vertical(base - height, base, mix(ink, HAZE, 0.6), mix(ink, SKY[5], 0.3))
        )
        edge(canvas, shape, fade(AFTERGLOW, 0.4), (-5, 1))
        for row in range(4):
            centre = x + length / 2 + rng.uniform(-14, 14), base + 2 + row * 3
            sliver(canvas, centre, length * (0.95 - row * 0.2), 2, fade(ink, 0.5))


def glints(canvas: skia.Canvas, top: float, bottom: float, size: float) -> None:
    """A tile of bright wavelets. Two that drift against each other shimmer."""
    rng = Random(int(top))
    for _ in range(70):
        near = rng.random()
        length = size * rng.uniform(0.4, 1.3) * (0.6 + near)
        at = rng.uniform(length, GLINT_TILE - length), top + 3 + near * (bottom - top - 6)
        ink = fade(mix(_GOLD, rgb(0xD090B0), (at[1] - HORIZON) / 200), rng.uniform(0.25, 0.7))
        sliver(canvas, at, length, math.sqrt(length) / 3.4, ink)
