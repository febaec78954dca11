"""Sky, clouds, islands and sea. Each tiles in x; the last two have the horizon at y = 0."""

from collections.abc import Iterator
from random import Random

import skia

from tools.art.brush import dot, edge, fill, glow, inside, placed, vertical, wash
from tools.art.cameras import palette as p
from tools.art.cameras.boats import yacht
from tools.art.cameras.wildlife import flying_gull
from tools.art.colour import fade, hazed, mix, tone
from tools.art.paths import Point, box, leaf, oval, polar, polygon, spline, svg, union, wave

TILE = 1600
_SUN = (668, 30)


def _tiled(canvas: skia.Canvas, at: Point) -> Iterator[Random]:
    """Place the canvas at each repeat of `at` in turn, with the same dice for each."""
    for copy in (-TILE, 0, TILE):
        with placed(canvas, (at[0] + copy, at[1])):
            yield Random(at[0])


def sky(canvas: skia.Canvas) -> None:
    wash(canvas, vertical(-250, 230, *p.SKY))
    wash(canvas, glow(_SUN, 420, 300, p.CREAM, 0.7))
    for angle in range(4, 360, 30):
        ray = [_SUN, polar(_SUN, angle, 500), polar(_SUN, angle + 7 + angle % 7, 500)]
        fill(canvas, polygon(ray), glow(_SUN, 420, 420, p.CREAM, 0.16), 3)
    for radius, opacity in ((60, 0.14), (41, 0.26), (26, 1)):
        dot(canvas, _SUN, radius, fade(p.WHITE[3], opacity))


def _cumulus(canvas: skia.Canvas, rng: Random, half: float, height: float) -> None:
    for tall, shift, light in ((1, 0.1, 1), (0.62, -0.3, 0.86), (0.4, 0.38, 0.97)):
        reach, middle = half * (0.3 + 0.5 * tall), shift * half
        puffs = [leaf((middle - reach * 1.5, -2), 0, reach * 3, height * 0.14)]
        for step in range(-5, 6):
            rise = height * tall * (1 - abs(step) / 6.2) * rng.uniform(0.7, 1.1)
            x = middle + reach * step / 5
            puffs.append(oval(x, -rise * 0.62, rise * 0.42 + 3, rise * 0.38))
            puffs.append(oval(x, -rise * 0.26, rise * 0.6 + 7, rise * 0.28))
        bank = union(*puffs)
        shades = tone(p.CLOUD, light), tone(p.CLOUD, light - 0.2), tone(p.CLOUD, light - 0.58)
        fill(canvas, bank, vertical(-height * tall, 4, *shades))
        edge(canvas, bank, p.CLOUD[3], (-2, 2.5))
    for drop in (8, 14):
        start = (rng.uniform(-1, 0) * half, drop)
        fill(canvas, leaf(start, 0, half * 1.1, 2.6), fade(p.CLOUD[3], 0.55))


def clouds(canvas: skia.Canvas) -> None:
    for x, y, half, height in (
        (170, 96, 120, 66),
        (470, 48, 70, 32),
        (640, 128, 80, 24),
        (930, 88, 140, 78),
        (1200, 130, 64, 20),
        (1400, 66, 90, 44),
        (330, -50, 130, 60),
        (760, -90, 90, 40),
        (1220, -40, 110, 52),
    ):
        for rng in _tiled(canvas, (x, y)):
            _cumulus(canvas, rng, half, height)


def _island(canvas: skia.Canvas, rng: Random, half: float, height: float, haze: float) -> None:
    grass, rock = hazed(p.GRASS, p.HAZE, haze), hazed(p.ROCK, p.HAZE, haze)
    rises = (0, 0.36, 0.55, rng.uniform(0.6, 1), 1, rng.uniform(0.5, 0.9), 0.55, 0.4, 0)
    across = (-1, -0.92, -0.65, -0.35, -0.05, 0.3, 0.6, 0.93, 1)
    body = polygon(spline([(a * half, -r * height) for a, r in zip(across, rises, strict=True)]))
    fill(canvas, leaf((-half * 1.05, 2), 0, half * 2.1, 7), fade(p.SEA[1], 0.22))
    fill(canvas, body, vertical(-height, 0, grass[4], grass[2]))
    with inside(canvas, body):
        for _ in range(7):
            down = oval(rng.uniform(-half, half), 0, half * 0.4, height * rng.uniform(0.5, 0.8))
            fill(canvas, down, fade(grass[rng.choice((1, 2, 4))], 0.35))
        brow = wave(rng, half * 0.8)
        for a in range(-int(half), int(half), 5):
            top = -height * (0.27 + 0.14 * brow(a))
            face = polygon([(a - 2, 0), (a, top), (a + 6, top + rng.uniform(-1, 2)), (a + 8, 0)])
            fill(canvas, face, tone(rock, rng.uniform(0.5, 1)))
        for _ in range(int(half / 14) if haze < 0.5 else 0):
            x, y = rng.uniform(-0.5, 0.4) * half, -height * rng.uniform(0.38, 0.62)
            fill(canvas, oval(x - 7, y, 4, 3), grass[1])
            fill(canvas, box(x, y - 2, 6, 4), p.CREAM)
            with placed(canvas, (x, y - 2)):
                fill(canvas, svg("M-1 0L1 -2.6L5 -2.6L7 0Z"), mix(p.CORAL[2], p.HAZE, haze))
    edge(canvas, body, fade(p.CREAM, 0.6), (-1, 1))
    fill(canvas, leaf((-half * 1.12, 0), 0, half * 2.24, 2), fade(p.CREAM, 0.85))


def islands(canvas: skia.Canvas) -> None:
    far = {(400, 1): (190, 44), (1010, 1): (150, 56), (1480, 1): (120, 26), (770, 6): (66, 26)}
    near = {(250, 9): (130, 50), (408, 11): (15, 17), (1190, 11): (160, 58), (1002, 12): (11, 20)}
    for at, (half, height) in (far | near).items():
        for rng in _tiled(canvas, at):
            _island(canvas, rng, half, height, haze=0.78 - 0.04 * at[1])


def sea(canvas: skia.Canvas) -> None:
    rng = Random(3)
    depths = [mix(p.SEA[3], p.HAZE, 0.65), *(tone(p.SEA, t) for t in (0.56, 0.44, 0.38, 0.36))]
    wash(canvas, vertical(0, 260, *depths))
    for index in range(2300):
        y = 3 + 900 * rng.random() ** 2.6
        size = min(0.3 + y / 130, 2)
        length, thick = rng.uniform(10, 36) * size, size * rng.uniform(0.7, 1.5)
        colour = fade(rng.choice((p.SEA[1], p.SEA[3], p.SEA[3])), 0.4)
        if index < 200:
            length, thick, colour = length * 7, thick * 4, fade(colour, 0.16)
        elif index % 5 == 0:
            length, colour = length * 0.6, fade(p.CREAM, 0.85)
        x = rng.uniform(0, TILE)
        for left in (x, x - TILE):
            fill(canvas, leaf((left, y), 0, length, thick), colour)
    for index, (x, y) in enumerate(((90, 44), (560, 30), (640, 66), (1060, 40), (1390, 72))):
        with placed(canvas, (x, y), 0, 0.14 + y / 260):
            yacht(canvas, p.PAINTS[index])
    for x, y in ((330, 52), (362, 40), (900, 62), (1250, 34), (1276, 48)):
        flying_gull(canvas, (x, y), rng.uniform(-15, 15), 0.45)
