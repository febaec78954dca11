"""The sky, its clouds and the mountains against it."""

from itertools import pairwise
from random import Random

import skia

from tools.art.brush import dot, edge, fill, glow, inside, placed, stroke, vertical, wash
from tools.art.colour import fade, mix, tone
from tools.art.field.layout import SUN_AT, WIDTH
from tools.art.palette import CLOUD, HAZE, MOUNTAIN, SKY, SUN, SUNLIGHT
from tools.art.paths import Point, between, leaf, oval, polar, polygon, svg, union

# Peaks and passes by turns. The long saddle keeps the sun in sight wherever the camera is.
_FAR = "-40 215 60 178 150 204 290 148 372 192 440 172 560 228 650 214 745 226 868 158 935 186"
_FAR += " 1005 132 1120 200 1215 168 1310 212 1440 150 1540 196 1640 176"
_NEAR = "-40 250 90 222 200 250 365 212 520 262 640 250 760 260 930 216 1050 248 1150 222"
_NEAR += " 1290 258 1400 226 1520 250 1640 228"


def sky(canvas: skia.Canvas) -> None:
    rng = Random(1)
    wash(canvas, vertical(-20, 300, *SKY))
    wash(canvas, glow(SUN_AT, 720, 270, SKY[4], 0.85))
    for angle in range(-175, 0, 19):
        start = angle + rng.uniform(-4, 4)
        ray = [SUN_AT, polar(SUN_AT, start, 700), polar(SUN_AT, start + rng.uniform(4, 9), 700)]
        fill(canvas, polygon(ray), glow(SUN_AT, 620, 460, SUN, 0.15), 3)
    wash(canvas, glow(SUN_AT, 210, 190, SUN, 0.75))
    for radius, opacity in ((74, 0.1), (52, 0.18), (34, 1)):
        dot(canvas, SUN_AT, radius, fade(SUN, opacity))
    for x, y, size in ((452, 128, 1), (474, 117, 0.8), (431, 113, 0.7), (496, 131, 0.6)):
        with placed(canvas, (x, y), rng.uniform(-18, 18), size):
            stroke(canvas, svg("M-7 -2Q-3 -4.5 0 0Q3 -5 7 -3"), fade(MOUNTAIN[0], 0.85), 1.4)


def _cloud(canvas: skia.Canvas, rng: Random, length: float, height: float, warmth: float) -> None:
    """Three banks, each lower and brighter than the last, since the sun lights them from below."""
    for tall, shift, light in ((1, 0, -0.06), (0.6, -0.16, 0.12), (0.34, 0.2, 0.3)):
        half = length * (0.3 + 0.2 * tall)
        middle, floor = shift * length, (1 - tall) * height * 0.16
        puffs = [leaf((middle - half * 1.3, floor), 0, half * 2.6, height * 0.16)]
        along = -1.0
        while along < 1:
            rise = height * tall * (1 - abs(along)) * rng.uniform(0.65, 1.15) + 3
            radius = rise * rng.uniform(0.26, 0.4) + 1
            x = middle + along * half
            puffs.append(oval(x, floor - rise + radius, radius * 1.55, radius))
            puffs.append(oval(x, floor - rise * 0.3, rise * 0.9 + 5, rise * 0.36))
            along += (radius * 1.5 + 2) / half
        bank = union(*puffs)
        shades = tone(CLOUD, warmth + light), tone(CLOUD, warmth + light - 0.16)
        fill(canvas, bank, vertical(floor - height * tall, floor, *shades))
        edge(canvas, bank, fade(tone(CLOUD, warmth + light + 0.3), 0.7), (0, -2))
    for _ in range(3):
        start = (rng.uniform(-0.7, 0.1) * length, rng.uniform(5, 16))
        wisp = leaf(start, 0, length * rng.uniform(0.3, 0.7), rng.uniform(2, 4))
        fill(canvas, wisp, fade(tone(CLOUD, warmth + 0.3), 0.6))


def clouds(canvas: skia.Canvas) -> None:
    for x, y, length, height, warmth in (
        (345, 88, 230, 42, 0.52),
        (770, 104, 270, 52, 0.6),
        (570, 44, 130, 18, 0.45),
        (668, 168, 140, 13, 0.9),
        (90, 132, 200, 28, 0.6),
        (1110, 72, 200, 32, 0.5),
        (1370, 122, 280, 46, 0.58),
        (1560, 52, 140, 18, 0.42),
    ):
        for copy in (-WIDTH, 0, WIDTH):
            with placed(canvas, (x + copy, y)):
                _cloud(canvas, Random(x), length, height, warmth)


def _crag(rng: Random, start: Point, end: Point, depth: int = 3) -> list[Point]:
    """A broken line from `start` up to but without `end`."""
    if not depth:
        return [start]
    x, y = between(start, end, rng.uniform(0.38, 0.62))
    middle = (x + rng.uniform(-1, 1) * 2**depth, y + rng.uniform(-0.7, 0.7) * 2**depth)
    return _crag(rng, start, middle, depth - 1) + _crag(rng, middle, end, depth - 1)


def mountains(canvas: skia.Canvas) -> None:
    rng = Random(4)
    for profile, top, foot, light in ((_FAR, 130, 275, 0.46), (_NEAR, 205, 310, 0.2)):
        numbers = [float(number) for number in profile.split()]
        knots = list(zip(numbers[::2], numbers[1::2], strict=True))
        skyline = [point for span in pairwise(knots) for point in _crag(rng, *span)]
        body = polygon([*skyline, knots[-1], (WIDTH + 40, 400), (-40, 400)])
        rock = tone(MOUNTAIN, light)
        fill(canvas, body, rock)
        with inside(canvas, body):
            for peak in knots[1:-1:2]:
                side = 1 if peak[0] < 660 else -1
                x, y = peak
                spur, toe = (x - side * 12, y + 38), (x + side * 46, foot + 10)
                face = [*_crag(rng, peak, spur), *_crag(rng, spur, toe), toe]
                face += [(x + side * 125, y + 62), (x + side * 90, y - 10), (x, y - 10)]
                lit = glow(peak, 170, 170, MOUNTAIN[3], 0.35 + light)
                fill(canvas, polygon(face), lit)
            wash(canvas, vertical(top + 20, foot, fade(HAZE, 0), fade(mix(HAZE, rock, 0.15), 0.9)))
            wash(canvas, glow((660, 215), 330, 170, SUNLIGHT, 0.75))
        edge(canvas, body, fade(SUNLIGHT, 0.5), (0, 1.3))
