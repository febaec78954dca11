"""The scene `green`: a village behind the walk, and a fair in front of it."""

from random import Random

import skia

from tools.art.brush import fill, inside, line, placed, solid, stroke, vertical
from tools.art.cameras import fair, furniture, plants
from tools.art.cameras import palette as p
from tools.art.cameras.boats import yacht
from tools.art.cameras.buildings import cottage, lighthouse
from tools.art.cameras.turf import HEIGHT, WIDTH, band, contour, lawn, walk
from tools.art.cameras.wildlife import duck, flying_gull, gull, sheep
from tools.art.colour import Ramp, fade, tone
from tools.art.foliage import blossom, scatter, spire, stalk, tuft, umbel
from tools.art.paths import Point, box, leaf, oval, pebble, polar, svg


def _village(canvas: skia.Canvas, rng: Random) -> None:
    furniture.railing(canvas, -10, WIDTH + 10, 512, 26)
    fair.big_wheel(canvas, (1355, 520))
    for x, scale in ((30, 1), (1850, 0.9)):
        plants.tree(canvas, rng, (x, 524), scale, p.CORAL)
    houses = ((205, 100), (318, 88), (1965, 104), (2076, 90), (2420, 62))
    for index, (x, height) in enumerate(houses):
        cottage(canvas, rng, (x, 520), p.PAINTS[(index + 1) % 5], height)
    fair.tent(canvas, (715, 520), p.BLUE, 1.05)
    lighthouse(canvas, (2550, 540))
    plants.pine(canvas, rng, (2770, 530), 0.9)
    poles = (375, 545, 880, 1185, 1525, 1695, 1865, 2205)
    for index, x in enumerate(poles):
        furniture.pennant(canvas, (x, 540), 184, p.PAINTS[index % 5])
        end = (poles[index + 1], 378) if x != poles[-1] else (2508, 330)
        furniture.bunting(canvas, (x, 378), end, 24)
    for x in [*range(70, 2480, 157), 2478, 2632]:
        at = (x + rng.uniform(-9, 9), rng.uniform(528, 544))
        plants.bush(canvas, rng, at, rng.uniform(17, 29), rng.choice(plants.PETALS))
    for x, y in ((2380, 170), (2424, 128), (2690, 226), (2300, 260)):
        flying_gull(canvas, (x, y), rng.uniform(-20, 20), rng.uniform(0.6, 1))
    gull(canvas, (2594, 168))


def _pond(canvas: skia.Canvas, rng: Random, x: float, y: float) -> None:
    water = oval(x, y, 190, 62)
    fill(canvas, oval(x, y, 204, 71), p.SAND[2])
    fill(canvas, water, vertical(y - 62, y + 62, p.SEA[1], p.SEA[2], p.SEA[3]))
    with inside(canvas, water):
        for _ in range(46):
            fill(canvas, leaf(scatter(rng, (x, y, 190, 60)), 0, 34, 2), fade(p.SEA[4], 0.5))
    for angle in range(0, 360, 7):
        dx, dy = polar((0, 0), angle, 1)
        stone = pebble(rng, x + dx * 192, y + dy * 63, rng.uniform(6, 14), rng.uniform(4, 8))
        solid(canvas, stone, p.STONE, rng.uniform(0.55, 0.8))
    for index in range(8):
        pad = scatter(rng, (x - 100, y + 14, 60, 28))
        solid(canvas, oval(*pad, 12, 4.6), p.GRASS, 0.55, 1)
        if index % 3 == 0:
            blossom(canvas, (pad[0], pad[1] - 3), 5.5, p.PINK[3], p.GOLD[2])
    duck(canvas, (x + 90, y + 20), p.WHITE, 1.1)
    for index in range(3):
        duck(canvas, (x + 52 - index * 25, y + 25 + index * 3), p.GOLD, 0.55)
    with placed(canvas, (x - 10, y - 14), 3, 0.6):
        yacht(canvas, p.CORAL)
    for _ in range(14):
        root = scatter(rng, (x + 176, y + 24, 22, 12))
        tip = (root[0] + rng.uniform(-9, 9), root[1] - rng.uniform(34, 60))
        tuft(canvas, rng, root, 30, p.LEAF[2])
        stalk(canvas, root, tip, 1.8, p.LEAF[3])
        line(canvas, p.WOOD[2], 4, tip, (tip[0], tip[1] + 9))


def _picnic(canvas: skia.Canvas, at: Point, paint: Ramp) -> None:
    furniture.parasol(canvas, (at[0] + 52, at[1] - 12), paint, 1.1)
    with placed(canvas, at):
        rug = svg("M-46 -18L58 -18L46 18L-64 18Z")
        solid(canvas, rug, p.WHITE, 0.9)
        with inside(canvas, rug):
            for step in range(-3, 4):
                line(canvas, fade(paint[2], 0.5), 8, (step * 17 + 6, -20), (step * 17 - 9, 20))
                line(canvas, fade(paint[2], 0.5), 5, (-70, step * 11), (70, step * 11))
        stroke(canvas, svg("M-32 -14Q-20 -40 -8 -14"), p.WOOD[2], 2.4)
        solid(canvas, svg("M-37 -16L-3 -16L-7 2L-33 2Z"), p.WOOD, 0.66)
        stroke(canvas, svg("M-34 -10L-6 -10M-33 -4L-7 -4"), p.WOOD[2], 1)
        solid(canvas, oval(18, 7, 15, 5), p.WHITE, 1, 1)
        solid(canvas, oval(18, 3, 10, 5), p.GOLD, 0.45, 1)


def _fairground(canvas: skia.Canvas, rng: Random) -> None:
    at: Point
    for x, y, paint, kind in (
        (250, 812, p.PINK, "Ices"),
        (430, 826, p.TEAL, "Fruit"),
        (1560, 816, p.CORAL, "Cakes"),
        (1740, 830, p.BLUE, "Jam"),
    ):
        fair.stall(canvas, (x, y), paint, kind)
    for left, right in ((322, 358), (1632, 1668)):
        furniture.barrel(canvas, ((left + right) / 2, 828))
    _pond(canvas, rng, 810, 786)
    fair.carousel(canvas, (1250, 872))
    fair.tent(canvas, (2230, 850), p.TEAL)
    for at, paint in (((1960, 790), p.GOLD), ((590, 935), p.CORAL), ((1500, 940), p.BLUE)):
        _picnic(canvas, at, paint)
    for at in ((70, 850), (2700, 860), (1060, 985), (2030, 990)):
        plants.tree(canvas, rng, at, 0.9, p.GOLD if at[0] % 3 else p.CORAL)
    for index, at in enumerate(((2420, 752), (2530, 800), (2440, 850), (2580, 730), (2500, 930))):
        sheep(canvas, at, 1 if index % 2 else -1)
    for at in ((830, 940), (1790, 945), (300, 935)):
        furniture.bench(canvas, at, p.CORAL)
    for at in ((560, 740), (1060, 736), (1430, 730), (130, 724), (2090, 728), (1880, 880)):
        plants.bush(canvas, rng, at, rng.uniform(22, 32), rng.choice(plants.PETALS))
    fill(canvas, box(0, HEIGHT - 12, WIDTH, 12), p.LEAF[1])
    for x in range(0, WIDTH + 40, 58):
        at = (x + rng.uniform(-14, 14), HEIGHT + 8)
        tip = (at[0] + rng.uniform(-12, 12), rng.uniform(925, 955))
        if x % 3:
            spire(canvas, at, tip, p.LEAF[2], rng.choice((p.PINK, p.PLUM, p.BLUE)))
        else:
            stalk(canvas, at, tip, 2, p.LEAF[1])
            umbel(canvas, rng, tip, 15, p.LEAF[1], p.CREAM)
        plants.bush(canvas, rng, at, rng.uniform(26, 44), rng.choice((*plants.PETALS, None, None)))


def green(canvas: skia.Canvas) -> None:
    rng = Random(9)
    lawn(canvas, rng, contour(rng, 506, 4, 500), lambda _: HEIGHT + 4)
    walk(canvas, rng)
    lane = contour(rng, 876, 16, 900)
    fill(canvas, band(lambda x: lane(x) - 2, lambda x: lane(x + 30) + 26), tone(p.SAND, 0.4))
    for x in range(0, WIDTH, 11):
        cobble = pebble(rng, x, lane(x) + rng.uniform(4, 20), rng.uniform(5, 10), 3.6)
        solid(canvas, cobble, p.SAND, rng.uniform(0.5, 0.75), 0.8)
        root = (x, rng.choice((lane(x), lane(x + 30) + 29)))
        tuft(canvas, rng, root, rng.uniform(6, 12), tone(p.GRASS, rng.uniform(0.4, 0.62)))
    _village(canvas, rng)
    _fairground(canvas, rng)
