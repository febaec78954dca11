"""Beach huts, cottages and the lighthouse, each standing on `at`."""

from random import Random

import skia

from tools.art.brush import dot, fill, glow, inside, line, linear, placed, solid, stroke, wash
from tools.art.cameras import palette as p
from tools.art.cameras.plants import ground_shadow
from tools.art.colour import Ramp, fade, hazed, tone
from tools.art.foliage import clump, scatter
from tools.art.paths import Point, box, oval, polygon, svg


def arch(x: float, base: float, half: float, height: float) -> skia.Path:
    shape = box(x - half, base - height, half * 2, height + half, half)
    return skia.Op(shape, box(x - half, base, half * 2, half), skia.PathOp.kDifference_PathOp)


def tiled_roof(canvas: skia.Canvas, rng: Random, shape: skia.Path, paint: Ramp, size: int) -> None:
    left, top, right, eaves = map(int, shape.computeTightBounds())
    fill(canvas, shape, paint[1])
    with inside(canvas, shape):
        for row, y in enumerate(range(eaves, top - size, -size * 3 // 4)):
            for x in range(left - row % 2 * size // 2, right, size):
                tile = box(x, y - size, size - 0.7, size, size * 0.35)
                fill(canvas, tile, tone(paint, rng.uniform(0.45, 0.66)))
                stroke(canvas, tile, fade(paint[0], 0.3), 0.8)


def beach_hut(canvas: skia.Canvas, at: Point, paint: Ramp) -> None:
    with placed(canvas, at):
        ground_shadow(canvas, (0, 0), 42)
        front = svg("M-31 0L-31 -66L0 -92L31 -66L31 0Z")
        solid(canvas, front, paint, 0.64)
        with inside(canvas, front):
            for x in range(-24, 30, 14):
                fill(canvas, box(x, -95, 7, 95), fade(p.CREAM, 0.85))
            line(canvas, fade(p.SHADOW, 0.25), 12, (-36, -58), (0, -88), (36, -58))
        solid(canvas, box(-13, -54, 26, 52, 2), paint, 0.42)
        solid(canvas, oval(0, -40, 6, 6), p.BLUE, 0.9, 1)
        dot(canvas, (8, -25), 1.6, p.GOLD[3])
        solid(canvas, svg("M-39 -64L0 -98L39 -64L35 -59L0 -89L-35 -59Z"), paint, 0.35)
        solid(canvas, box(-34, -4, 68, 6, 1), p.WOOD, 0.7, 1)


def _window(canvas: skia.Canvas, rng: Random, x: float, y: float, shutters: Ramp) -> None:
    solid(canvas, box(x - 14, y, 28, 20, 1), shutters, 0.5, 1)
    fill(canvas, box(x - 8, y, 16, 20), linear((x, y), (x + 8, y + 20), p.BLUE[3], p.BLUE[0]))
    stroke(canvas, box(x - 8, y, 16, 20), p.CREAM, 1.6)
    stroke(canvas, svg(f"M{x} {y}L{x} {y + 20}M{x - 8} {y + 9}L{x + 8} {y + 9}"), p.CREAM, 1)
    clump(canvas, rng, (x, y + 22, 11, 3.5), p.LEAF, 4, (0.4, 0.7))
    for _ in range(6):
        dot(canvas, scatter(rng, (x, y + 20, 11, 3)), 1.6, rng.choice((p.CORAL[2], p.PINK[3])))


def cottage(canvas: skia.Canvas, rng: Random, at: Point, paint: Ramp, height: float) -> None:
    roof, trim = (
        rng.choice((p.CORAL, hazed(p.BLUE, p.STONE[2], 0.45))),
        rng.choice((p.TEAL, p.BLUE)),
    )
    with placed(canvas, at):
        ground_shadow(canvas, (0, 0), 66)
        solid(canvas, box(-54, -height, 108, height), hazed(paint, p.CREAM, 0.5), 0.68, 2.5)
        for _ in range(12):
            brick = box(rng.uniform(-50, 40), -rng.uniform(6, height), 9, 3, 1)
            fill(canvas, brick, fade(paint[2], 0.25))
        fill(canvas, box(-54, -height, 108, 8), fade(p.SHADOW, 0.22))
        solid(canvas, box(24, -height - 58, 7, 10), p.CORAL, 0.6, 1)
        solid(canvas, box(19, -height - 51, 17, 24, 1), p.STONE, 0.7)
        slope = [(-61, 2 - height), (-44, -height - 38), (44, -height - 38), (61, 2 - height)]
        tiled_roof(canvas, rng, polygon(slope), roof, 8)
        line(canvas, roof[4], 2, *slope[1:])
        for x in (-32, 32):
            _window(canvas, rng, x, -38, trim)
        for x in (-28, 28) if height > 80 else ():
            _window(canvas, rng, x, 14 - height, trim)
        solid(canvas, arch(0, 0, 11, 38), trim, 0.45)
        dot(canvas, (6, -17), 1.4, p.GOLD[3])


def lighthouse(canvas: skia.Canvas, at: Point, scale: float = 1) -> None:
    """At full size its lamp is 390 px above `at`."""
    with placed(canvas, at, 0, scale):
        ground_shadow(canvas, (0, 0), 90)
        shaft = svg("M-64 -10Q-42 -170 -36 -346L36 -346Q42 -170 64 -10Z")
        fill(canvas, shaft, p.WHITE[3])
        with inside(canvas, shaft):
            for y in (-70, -182, -294):
                hoop = f"M-70 {y}Q0 {y + 4} 70 {y - 26}L70 {y - 80}Q0 {y - 50} -70 {y - 54}Z"
                fill(canvas, svg(hoop), p.CORAL[2])
            for row, y in enumerate(range(-336, -10, 13)):
                x = row * 37 % 80 - 46
                fill(canvas, box(x, y, 15, 5, 2), fade(p.SHADOW, 0.08))
            fill(canvas, svg("M-24 0Q-14 -170 -13 -346L-70 -346L-70 0Z"), fade(p.SHADOW, 0.14))
            wash(canvas, linear((-60, 0), (30, 0), fade(p.SHADOW, 0.3), fade(p.SHADOW, 0)))
            fill(canvas, box(-50, -346, 100, 22), fade(p.SHADOW, 0.22))
        for y in (-136, -210, -280):
            solid(canvas, arch(6, y + 2, 10, 30), p.STONE, 0.85, 1)
            solid(canvas, arch(6, y, 7, 25), p.BLUE, 0.3, 1)
        solid(canvas, box(-72, -18, 144, 20, 4), p.STONE, 0.65, 2)
        solid(canvas, arch(4, 0, 22, 66), p.STONE, 0.8)
        solid(canvas, arch(4, 0, 16, 59), p.TEAL, 0.4)
        dot(canvas, (13, -26), 2, p.GOLD[3])
        solid(canvas, box(-28, -416, 56, 66), p.GOLD, 0.72)
        fill(canvas, oval(0, -390, 90, 90), glow((0, -390), 90, 90, p.GOLD[4], 0.9))
        solid(canvas, oval(0, -390, 13, 19), p.WHITE, 1)
        for x in (-28, -15, 15, 28):
            line(canvas, p.BLUE[0], 2, (x, -416), (x, -352))
        solid(canvas, box(-30, -366, 60, 18), p.CORAL, 0.45)
        solid(canvas, svg("M-37 -414Q-30 -444 0 -450Q30 -444 37 -414Z"), p.CORAL, 0.5, 2.5)
        line(canvas, p.BLUE[0], 2, (0, -450), (0, -478))
        solid(
            canvas, svg("M-18 -476L-9 -471Q6 -480 18 -470Q6 -462 -9 -469L-18 -464Z"), p.GOLD, 0.5, 1
        )
        solid(canvas, svg("M-56 -352L56 -352L54 -343L38 -333L-38 -333L-54 -343Z"), p.BLUE, 0.3)
        for x in range(-54, 55, 12):
            line(canvas, p.BLUE[0], 1.5, (x, -352), (x, -372))
        line(canvas, p.BLUE[0], 2.2, (-55, -372), (55, -372))
