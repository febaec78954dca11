"""Walls, battlements, windows, paving and planks."""

from random import Random

import skia

from tools.art.brush import fill, inside, line, solid, stroke, vertical
from tools.art.cameras import palette as p
from tools.art.cameras.buildings import arch
from tools.art.colour import Ramp, fade, mix, tone
from tools.art.paths import Point, box, polar, polygon, rounded


def wall(
    canvas: skia.Canvas, rng: Random, shape: skia.Path, stone: Ramp, light: float, course: int = 25
) -> None:
    left, top, right, bottom = shape.computeTightBounds()
    fill(canvas, shape, tone(stone, light - 0.13))
    with inside(canvas, shape):
        for y in range(int(top), int(bottom), course):
            x = left - rng.uniform(0, course)
            while x < right:
                end = x + course * rng.uniform(1.2, 2.7)
                low = y + course - 1
                corners = ((x + 1, y + 1), (end - 1, y + 1), (end - 1, low), (x + 1, low))
                block = [(a + rng.uniform(-1, 1), b + rng.uniform(-0.8, 0.8)) for a, b in corners]
                colour = tone(stone, light + rng.uniform(-0.045, 0.045))
                stain = rng.choice((colour, colour, colour, p.GOLD[2], p.PINK[1], p.TEAL[2]))
                fill(canvas, rounded(block, 0.13), mix(colour, stain, 0.08))
                line(canvas, tone(stone, light + 0.13), 1.3, (x + 7, y + 2), (end - 5, y + 2))
                if rng.random() < 0.2:
                    chip = box(rng.uniform(x + 4, end - 12), y + course * 0.55, 7, 2, 1)
                    fill(canvas, chip, tone(stone, light - 0.1))
                x = end


def battlements(canvas: skia.Canvas, rng: Random, left: int, right: int, base: float) -> None:
    for x in range(left, right - 30, 75):
        wall(canvas, rng, box(x + 2, base - 30, 46, 30), p.STONE, 0.76, 15)
        solid(canvas, box(x - 1, base - 36, 52, 8, 2), p.STONE, 0.86)
    fill(canvas, box(left, base, right - left, 15), fade(p.SHADOW, 0.2))
    solid(canvas, box(left, base - 2, right - left, 9, 2), p.STONE, 0.84)


def window(canvas: skia.Canvas, sill: Point, half: float, height: float) -> None:
    """Cut an arch right through what is painted, so that the backdrop shows."""
    x, base = sill
    solid(canvas, arch(x, base, half + 15, height + 15), p.STONE, 0.82)
    spring = (x, base - height + half)
    for angle in range(-180, 1, 20):
        line(canvas, p.STONE[2], 1.2, spring, polar(spring, angle, half + 14))
    for y in range(int(spring[1]) + 20, int(base), 20):
        line(canvas, p.STONE[2], 1.2, (x - half - 14, y), (x + half + 14, y))
    fill(canvas, arch(x, base, half, height), p.STONE[2])
    gap = arch(x + 3, base, half - 3, height - 5)
    canvas.drawPath(gap, skia.Paint(AntiAlias=True, BlendMode=skia.BlendMode.kClear))
    solid(canvas, box(x - half - 20, base - 1, half * 2 + 40, 10, 2), p.STONE, 0.85)


def sunbeam(canvas: skia.Canvas, sill: Point, half: float, height: float, drop: float) -> None:
    x, y = sill
    beam = [(x - half, y - height * 0.7), (x - half, y), (x + half, y)]
    beam += [(x + half - drop * 0.6, y + drop), (x - half * 2 - drop * 0.75, y + drop)]
    fill(canvas, polygon(beam), vertical(y, y + drop, fade(p.GOLD[4], 0.3), fade(p.GOLD[4], 0)))


def paving(canvas: skia.Canvas, rng: Random, area: skia.Path, stone: Ramp, light: float) -> None:
    left, top, right, bottom = area.computeTightBounds()
    fill(canvas, area, tone(stone, light - 0.18))
    with inside(canvas, area):
        y, depth = top, 12.0
        while y < bottom:
            x = left - rng.uniform(0, 40)
            while x < right:
                end = x + depth * rng.uniform(2.4, 4.2)
                flag = [(x + 5, y + 1), (end + 3, y + 1), (end - 3, y + depth), (x - 1, y + depth)]
                solid(canvas, rounded(flag, 0.1), stone, light + rng.uniform(-0.05, 0.05), 0.5)
                x = end
            y, depth = y + depth, depth + 2.4
        fill(canvas, area, vertical(top, top + 26, fade(p.SHADOW, 0.3), fade(p.SHADOW, 0)))


def planks(canvas: skia.Canvas, rng: Random, left: int, top: int, right: int, bottom: int) -> None:
    for y in range(top, bottom, 10):
        solid(canvas, box(left, y, right - left, 10), p.WOOD, rng.uniform(0.68, 0.78), 0.6)
        x = rng.uniform(left + 10, right - 10)
        stroke(canvas, polygon([(x, y + 1), (x, y + 9)], False), p.WOOD[2], 0.8)
    solid(canvas, box(left, bottom, right - left, 14), p.WOOD, 0.42)
