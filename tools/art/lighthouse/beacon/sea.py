"""Open water, what glitters on it, and surf."""

from random import Random

import skia

from tools.art.brush import dot, fill, vertical
from tools.art.colour import Colour, Ramp, fade, ramp, tone
from tools.art.paths import Point, between, box, leaf, oval, polygon, wave
from tools.art.timing import sine

NIGHT_SEA = ramp(0x0A1230, 0x10224A, 0x1A3A64, 0x2E5880, 0x5580A4)


def water(canvas: skia.Canvas, width: int, horizon: float, bottom: float, colours: Ramp) -> None:
    """Swells that grow and darken as they come nearer."""
    rng, depth = Random(5), bottom - horizon
    fill(canvas, box(0, horizon, width, depth), vertical(horizon, bottom, *colours[::-1]))
    for row in range(2, 22):
        near = (row / 21) ** 2
        y, swell = horizon + depth * near, wave(rng, 70 + 300 * near)
        crest = [(x, y - (1 - abs(swell(x))) ** 2 * (1 + 9 * near)) for x in range(0, width + 6, 5)]
        foot = y + 4 + 34 * near
        lit = tone(colours, 1.08 - near * 0.85)
        ink = vertical(y - 8 * near, foot, fade(lit, 0.55), fade(tone(colours, 0.7 - near), 0))
        fill(canvas, polygon([*crest, (width, foot), (0, foot)]), ink)
    for _ in range(width // 3):
        near = rng.random() ** 1.7
        start = rng.uniform(-40, width), horizon + 3 + depth * near
        dash = leaf(start, 0, rng.uniform(14, 50) * (0.6 + near * 2), 0.8 + near * 2.6)
        fill(canvas, dash, fade(tone(colours, 0.85 - near + rng.choice((-0.25, 0.25))), 0.5))


def ripples(canvas: skia.Canvas, period: int, top: float, bottom: float, colour: Colour) -> None:
    """Wavelets in a strip that tiles."""
    rng = Random(top)
    for _ in range(period // 16):
        x, y = rng.uniform(0, period), rng.uniform(top + 5, bottom - 5)
        size = rng.uniform(0.6, 1.3) * (y / 520) ** 3
        ink = fade(colour, rng.uniform(0.15, 0.42))
        for copy in (-period, 0):
            fill(canvas, leaf((x + copy, y), 0, 38 * size, 1.7 * size), ink)
            fill(canvas, leaf((x + copy + 22 * size, y + 3 * size), 0, 22 * size, size), ink)


def glitter(
    canvas: skia.Canvas, phase: float, top: Point, depth: float, half: float, colour: Colour
) -> None:
    """The path of a low light, which widens to `half` px each side."""
    rng = Random(8)
    for _ in range(int(depth * 1.15)):
        near, off = rng.random() ** 1.5, rng.triangular(-1, 1)
        beat = phase + rng.random()
        length = rng.uniform(10, 40) * (0.55 + near * 1.1) * (1.1 - abs(off))
        length *= 0.62 + 0.38 * sine(beat)
        x = top[0] + off * half * (0.36 + 0.64 * near) + sine(beat + 0.25) * (1 + 4 * near)
        dash = leaf((x - length / 2, top[1] + 2 + near * depth), 0, length, 1 + near * 2.4)
        fill(canvas, dash, fade(colour, (0.95 - near * 0.45) * (0.7 + 0.3 * sine(beat))))


def reflection(
    canvas: skia.Canvas, rng: Random, top: Point, depth: float, width: float, colour: Colour
) -> None:
    for step in range(0, int(depth), 4):
        length = width * rng.uniform(0.4, 1.4)
        start = top[0] - length / 2 + rng.uniform(-0.3, 0.3) * width, top[1] + step
        fill(canvas, leaf(start, 0, length, 2), fade(colour, 0.7 * (1 - step / depth)))


def wash_line(canvas: skia.Canvas, start: Point, end: Point, colour: Colour) -> None:
    """Thin foam along the foot of a cliff."""
    rng = Random(start[0])
    for _ in range(int(end[0] - start[0]) // 4):
        x, y = between(start, end, rng.random())
        out = rng.random() ** 2
        streak = leaf((x - 20, y + 1 + out * 16), 0, rng.uniform(18, 54), rng.uniform(1, 3))
        fill(canvas, streak, fade(colour, 0.42 - out * 0.3))


def surf(canvas: skia.Canvas, phase: float, at: Point, half: float, colour: Colour) -> None:
    """A wave that climbs a rock's foot, bursts and slides away."""
    rng = Random(at[0])
    x, y = at
    phase = (phase + rng.random()) % 1
    for _ in range(int(half / 2.2)):
        off = rng.uniform(-1, 1)
        size = rng.uniform(2, 6) * (1.2 - abs(off)) * (0.75 + 0.4 * sine(phase + off * 0.3))
        puff = oval(x + off * half, y - size * 0.5 + rng.uniform(-1, 2), size * 2.6, size * 0.7)
        fill(canvas, puff, fade(colour, 0.42))
    for _ in range(9):
        age, side = (phase + rng.random()) % 1, rng.uniform(-1, 1)
        start = x + side * half * (0.7 + age * 0.3) - half * 0.35, y + 2 + age * 13
        fill(canvas, leaf(start, 0, half * 0.7, 2), fade(colour, 0.6 * sine(age / 2)))
    for _ in range(34):
        side, high = rng.gauss(0, 0.3), rng.uniform(0.1, 0.6) * half
        drop = x - half * 0.4 + side * half * (0.3 + phase * 0.6), y - high * sine(phase / 2)
        dot(canvas, drop, rng.uniform(0.7, 2.2), fade(colour, 0.9 * (1 - phase)))
