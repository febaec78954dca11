"""What hangs on the tower's walls and stands against them."""

from random import Random

import skia

from tools.art.brush import dot, fill, glow, line, placed, solid, stroke
from tools.art.cameras import palette as p
from tools.art.cameras.boats import yacht
from tools.art.cameras.buildings import tiled_roof
from tools.art.cameras.furniture import lantern
from tools.art.cameras.masonry import wall
from tools.art.cameras.plants import bush, ground_shadow
from tools.art.colour import Ramp, fade
from tools.art.paths import Point, box, oval, polar, svg

_ANCHOR = "M0 -16L0 18M-8 -9L8 -9M-15 6Q-12 18 0 18Q12 18 15 6M0 -16C-8 -26 8 -26 0 -16"


def banner(canvas: skia.Canvas, at: Point, paint: Ramp) -> None:
    cloth = svg("M-26 0L26 0L26 108L0 90L-26 108Z")
    with placed(canvas, (at[0] - 5, at[1] + 5)):
        fill(canvas, cloth, fade(p.SHADOW, 0.22))
    with placed(canvas, at):
        solid(canvas, cloth, paint, 0.45, 2)
        stroke(canvas, svg("M-20 6L-20 96L0 82L20 96L20 6"), p.GOLD[2], 1.6)
        with placed(canvas, (0, 46), 0, 0.9):
            stroke(canvas, svg(_ANCHOR), p.GOLD[3], 3.4)
        solid(canvas, box(-34, -3, 68, 6, 3), p.GOLD, 0.4, 1)


def hung_lantern(canvas: skia.Canvas, at: Point, chain: float) -> None:
    x, y = at
    fill(canvas, oval(x, y - 10, 95, 95), glow((x, y - 10), 95, 95, p.GOLD[3], 0.6))
    line(canvas, p.INK, 1.5, (x, y - 32), (x, y - 32 - chain))
    dot(canvas, (x, y - 32 - chain), 3, p.INK)
    lantern(canvas, at)


def bookcase(canvas: skia.Canvas, rng: Random, at: Point, shelves: int) -> None:
    with placed(canvas, at):
        fill(canvas, box(-58, -shelves * 36 - 2, 108, shelves * 36 + 6), fade(p.SHADOW, 0.25))
        solid(canvas, box(-52, -shelves * 36 - 6, 104, shelves * 36 + 6, 2), p.WOOD, 0.5)
        for y in range(-6, -shelves * 36, -36):
            fill(canvas, box(-46, y - 30, 92, 30), p.WOOD[0])
            x = -45.0
            while x < 36:
                width, height = rng.uniform(6, 10), rng.uniform(18, 28)
                solid(canvas, box(x, y - height, width, height, 1), rng.choice(p.PAINTS), 0.5, 0.8)
                line(canvas, p.GOLD[4], 1, (x + 2, y - height + 5), (x + width - 2, y - height + 5))
                x += width + rng.choice((0, 0, 0, 5))


def seascape(canvas: skia.Canvas, at: Point, paint: Ramp) -> None:
    with placed(canvas, at):
        fill(canvas, box(-50, -30, 92, 68), fade(p.SHADOW, 0.25))
        solid(canvas, box(-46, -34, 92, 68, 3), p.GOLD, 0.36, 2.5)
        solid(canvas, box(-38, -26, 76, 52), p.CLOUD, 0.4, 0.5)
        solid(canvas, box(-38, 8, 76, 18), p.SEA, 0.45, 0.5)
        dot(canvas, (24, -13), 6, p.GOLD[4])
        with placed(canvas, (-4, 17), 0, 0.42):
            yacht(canvas, paint)


def ships_wheel(canvas: skia.Canvas, at: Point) -> None:
    for centre, colour in (((at[0] - 3, at[1] + 3), p.STONE[1]), (at, p.WOOD[3])):
        for angle in range(10, 360, 45):
            line(canvas, colour, 4, centre, polar(centre, angle, 42))
        stroke(canvas, oval(*centre, 29, 29), colour, 8)
    stroke(canvas, oval(*at, 29, 29), p.WOOD[1], 1.2)
    solid(canvas, oval(*at, 8, 8), p.GOLD, 0.5)


def urn(canvas: skia.Canvas, rng: Random, at: Point, petals: Ramp) -> None:
    ground_shadow(canvas, at, 20)
    bush(canvas, rng, (at[0], at[1] - 26), 25, petals)
    with placed(canvas, at):
        solid(canvas, svg("M-11 0Q-19 -12 -17 -24L17 -24Q19 -12 11 0Z"), p.CORAL, 0.6)
        solid(canvas, box(-20, -28, 40, 7, 2), p.CORAL, 0.68, 1)


def well(canvas: skia.Canvas, rng: Random, at: Point) -> None:
    with placed(canvas, at):
        ground_shadow(canvas, (0, 0), 58)
        for x in (-40, 33):
            solid(canvas, box(x, -112, 7, 80), p.WOOD, 0.5)
        solid(canvas, box(-44, -94, 94, 7, 3), p.WOOD, 0.4)
        line(canvas, p.SAND[1], 2, (0, -94), (0, -70))
        solid(canvas, svg("M-10 -72L10 -72L8 -54L-8 -54Z"), p.WOOD, 0.65)
        wall(canvas, rng, box(-46, -42, 92, 44, 7), p.STONE, 0.56, 14)
        solid(canvas, box(-50, -47, 100, 9, 4), p.STONE, 0.8)
        tiled_roof(canvas, rng, svg("M-58 -106L-36 -140L36 -140L58 -106Z"), p.CORAL, 9)


def chest(canvas: skia.Canvas, at: Point) -> None:
    with placed(canvas, at):
        solid(
            canvas, svg("M-28 0L-28 -24Q-28 -38 -16 -38L16 -38Q28 -38 28 -24L28 0Z"), p.WOOD, 0.45
        )
        stroke(canvas, svg("M-17 -1L-17 -37M17 -1L17 -37M-27 -22L27 -22"), p.GOLD[1], 3)
        solid(canvas, box(-5, -26, 10, 12, 2), p.GOLD, 0.6, 1)
