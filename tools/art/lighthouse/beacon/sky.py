"""Stars, the moon and clouds."""

from collections.abc import Sequence
from random import Random

import skia

from tools.art.brush import dot, edge, fill, halo, inside, linear, placed, vertical
from tools.art.colour import Ramp, fade, ramp, rgb, tone
from tools.art.lighthouse.beacon.light import sparkle
from tools.art.paths import Point, leaf, oval, pebble, union

NIGHT = ramp(0x0D1032, 0x161D4C, 0x22336C, 0x35548C, 0x6184A8)  # zenith first
NIGHT_CLOUD = ramp(0x1C2656, 0x2E3E76, 0x4C6098, 0x8496C0, 0xD6DFEE)
MOONLIGHT = rgb(0xCFE4F5)
MOON = rgb(0xFFF8E2)

MOON_GLINT = (MOONLIGHT, MOON)

Bank = tuple[float, float, float, float, float]  # x, y, length, height, light


def stars(canvas: skia.Canvas, rng: Random, width: float, depth: float, count: int) -> None:
    """They thin out and dim toward `depth`."""
    for index in range(count):
        down = rng.random() ** 1.35
        at = rng.uniform(0, width), down * depth
        colour = fade(rng.choice((MOON, MOONLIGHT)), rng.uniform(0.4, 1) * (1 - down * 0.8))
        if index % 28:
            dot(canvas, at, 0.5 + rng.random() ** 3 * 1.2, colour)
        else:
            sparkle(canvas, at, rng.uniform(4, 8), colour)


def moon(canvas: skia.Canvas, at: Point, radius: float) -> None:
    rng = Random(2)
    halo(canvas, at, radius * 8, rgb(0x7FA8D8), 0.55)
    for reach, opacity in ((2.5, 0.04), (1.8, 0.06), (1.32, 0.1)):
        dot(canvas, at, radius * reach, fade(MOONLIGHT, opacity))
    halo(canvas, at, radius * 2.2, MOON, 0.7)
    with placed(canvas, at, 0, radius / 50):
        disc = oval(0, 0, 50, 50)
        fill(canvas, disc, linear((20, -30), (-40, 40), MOON, rgb(0xF0E6CE)))
        with inside(canvas, disc):
            seas = (-20, -16, 15), (-29, 6, 11), (4, -24, 10), (19, -9, 9), (-10, 19, 8), (31, 4, 5)
            for x, y, size in (*seas, (14, 31, 4), (2, 2, 3), (26, 22, 2.5)):
                fill(canvas, pebble(rng, x, y, size, size * 0.85), fade(rgb(0xB4B4C4), 0.26))
            edge(canvas, disc, fade(rgb(0xB4B4C4), 0.3), (5, -3))


def _cloud(canvas: skia.Canvas, rng: Random, bank: Bank, colours: Ramp, lit: float) -> None:
    _, _, length, height, light = bank
    for tall, shift, lift in ((1, 0, 0), (0.58, -0.2, 0.1), (0.32, 0.22, 0.2)):
        half, floor = length * (0.26 + 0.2 * tall), (1 - tall) * height * 0.22
        puffs = [leaf((shift * length - half * 1.4, floor), 0, half * 2.8, height * 0.17)]
        along = -1.0
        while along < 1:
            rise = height * tall * (1 - abs(along)) ** 1.2 * rng.uniform(0.6, 1.15) + 3
            radius = rise * rng.uniform(0.3, 0.45) + 1
            x = shift * length + along * half
            puffs.append(oval(x, floor - rise + radius, radius * 1.7, radius))
            puffs.append(oval(x, floor - rise * 0.3, rise * 1.2 + 8, rise * 0.36))
            along += (radius * 1.7 + 3) / half
        body = union(*puffs)
        shades = [tone(colours, light + lift * -lit + side * lit * 0.11) for side in (1, -1)]
        fill(canvas, body, vertical(floor - height * tall, floor, *shades))
        for depth in (2, 5, 9):
            edge(
                canvas,
                body,
                fade(tone(colours, light + 0.36), 0.2 - lit * 0.1),
                (-depth, lit * depth),
            )
    for _ in range(3):
        start = rng.uniform(-0.8, 0.1) * length, rng.uniform(8, 22)
        wisp = leaf(start, 0, length * rng.uniform(0.3, 0.7), rng.uniform(2, 4))
        fill(canvas, wisp, fade(tone(colours, light + 0.2), 0.55))


def clouds(
    canvas: skia.Canvas, banks: Sequence[Bank], colours: Ramp, period: float, lit: float = 1
) -> None:
    """A strip that tiles every `period` px. `lit` is 1 for light from above, -1 from below."""
    for bank in banks:
        for copy in (-period, 0, period):
            with placed(canvas, (bank[0] + copy, bank[1])):
                _cloud(canvas, Random(bank[0]), bank, colours, lit)
