"""The bushes, the dock and the stump, each with (0, 0) at the middle of its base."""

from random import Random

import skia

from tools.art import palette as p
from tools.art.brush import dot, edge, fill, inside, linear, placed, rim_lit, stroke
from tools.art.colour import Ramp, fade, tone
from tools.art.foliage import Mound, blossom, clump, ear, scatter, stalk, tuft
from tools.art.paths import Point, heading, leaf, oval, polar, polygon, spline, svg, taper
from tools.art.shadow import contact_shadow

_UNRIPE = (p.FUR[0], p.ROSE[0], p.POPPY, p.ROSE[2], p.CREAM)


def _skirt(canvas: skia.Canvas, rng: Random, reach: float, height: float, light: float) -> None:
    for _ in range(int(reach * 0.5)):
        across = rng.uniform(-1, 1)
        at = (across * reach, 2 - 5 * across**2 - rng.uniform(0, 2))
        colour = tone(p.GRASS, light + rng.uniform(-0.12, 0.12))
        tuft(canvas, rng, at, height * rng.uniform(0.5, 1), colour)


def blackberry(canvas: skia.Canvas, at: Point, radius: float, colours: Ramp = p.BERRY) -> None:
    with placed(canvas, at, 0, radius):
        fill(canvas, oval(0, 0, 0.9, 1.05), colours[0])
        ring = [polar((0, 0), turn * 36 + 10, 0.72) for turn in range(10)]
        for x, y in [*ring, *(polar((0, 0), turn * 90 + 30, 0.32) for turn in range(4))]:
            y *= 1.18
            light = 0.42 + 0.17 * (x - y)
            dot(canvas, (x, y), 0.31, colours[0])
            dot(canvas, (x + 0.02, y - 0.02), 0.26, tone(colours, light))
            dot(canvas, (x + 0.09, y - 0.1), 0.08, tone(colours, light + 0.5))


def dock_leaf(canvas: skia.Canvas, light: float) -> None:
    """A leaf 100 px long, pointing up from its stalk at (0, 0)."""
    outline = svg(
        "M0 -17C-8 -8 -24 -14 -24 -28Q-29 -38 -24 -47Q-26 -58 -19 -66Q-18 -78 -9 -85Q-4 -94 4 -100"
        "Q8 -90 14 -83Q22 -75 21 -64Q28 -55 24 -45Q28 -35 23 -26C20 -12 8 -9 0 -17Z"
    )
    fill(canvas, outline, tone(p.LEAF, light))
    with inside(canvas, outline):
        fill(canvas, svg("M0 0Q-3 -55 4 -100L-40 -100L-40 0Z"), tone(p.LEAF, light - 0.13))
        for y in range(-24, -85, -13):
            veins = svg(f"M-22 {y - 15}Q-10 {y - 3} -1 {y}Q10 {y - 4} 22 {y - 16}")
            stroke(canvas, veins, fade(tone(p.LEAF, light + 0.25), 0.7), 1.4)
    edge(canvas, outline, tone(p.LEAF, light + 0.32), (-2.4, 1.6))
    fill(canvas, taper([(1, 0), (-1, -45), (3, -94)], 4.6, 0.8), tone(p.LEAF, light + 0.3))
    fill(canvas, taper([(1, 0), (0, -16), (-1, -40)], 4.6, 0.4), p.AUTUMN[1])


def _cane(canvas: skia.Canvas, rng: Random, knots: list[Point], leaves: Ramp, size: float) -> None:
    fill(canvas, taper(knots, 2.8, 1), p.AUTUMN[0])
    line = spline(knots, 4)
    for index in range(2, len(line)):
        angle = heading(line[index - 1], line[index]) + (55 if index % 2 else -55)
        base = polar(line[index], angle, 2)
        for splay in (-55, 55, 0):
            length = size * (0.7 if splay else 1)
            colour = tone(leaves, rng.uniform(0.5, 0.9))
            fill(canvas, leaf(base, angle + splay, length, length * 0.55), colour)


def gorse(canvas: skia.Canvas) -> None:
    rng = Random(31)
    contact_shadow(canvas, 78)
    mounds: list[Mound] = [(-8, -74, 30, 25), (28, -60, 27, 24), (-40, -52, 27, 23)]
    mounds += [(0, -44, 34, 25), (50, -28, 23, 21), (-52, -24, 22, 18), (18, -22, 30, 18)]
    mounds += [(-20, -21, 28, 17)]
    fill(canvas, oval(0, -22, 62, 21), p.LEAF[0])
    for mound in mounds:
        x, y, rx, ry = mound
        clump(canvas, rng, mound, p.LEAF, 11, (0.1, 0.52 - y / 400), 0.17)
        for _ in range(11):
            root = scatter(rng, (x + 2, y - ry * 0.35, rx * 0.85, ry * 0.5))
            angle = heading((x * 0.4, y + 42), root) + rng.uniform(-10, 10)
            for step in range(5):
                at = polar(root, angle, step * 3.4)
                for splay in (-40, 40, 0):
                    fill(canvas, leaf(at, angle + splay, 7, 1.4), tone(p.LEAF, 0.4 + step * 0.08))
                if rng.random() < 0.72:
                    petal = leaf(at, angle + rng.uniform(-80, 80), 5.6, 4.6)
                    fill(canvas, petal, tone(p.YELLOW, 0.15 + step * 0.13 - y / 300))
    _skirt(canvas, rng, 70, 14, 0.45)


def bramble(canvas: skia.Canvas) -> None:
    rng = Random(32)
    contact_shadow(canvas, 112)
    _cane(canvas, rng, [(-10, -90), (8, -134), (44, -142), (72, -120)], p.BRIAR, 11)
    _cane(canvas, rng, [(-40, -70), (-62, -116), (-90, -112), (-104, -84)], p.BRIAR, 11)
    mounds: list[Mound] = [(-14, -98, 42, 28), (36, -84, 40, 28), (-56, -66, 38, 28)]
    mounds += [(70, -48, 33, 27), (2, -60, 44, 28), (-78, -30, 28, 21), (40, -30, 42, 22)]
    mounds += [(-32, -30, 40, 22)]
    fill(canvas, oval(0, -28, 94, 23), p.BRIAR[0])
    for mound in mounds:
        clump(canvas, rng, mound, p.BRIAR, 13, (0.1, 0.56 - mound[1] / 300), 0.62)
        for _ in range(3):
            turned = leaf(scatter(rng, mound), rng.uniform(0, 180), 11, 6.5)
            fill(canvas, turned, tone(p.AUTUMN, rng.uniform(0.2, 0.6)))
    _cane(canvas, rng, [(30, -50), (66, -82), (96, -66), (106, -28)], p.BRIAR, 11)
    _cane(canvas, rng, [(0, -30), (-30, -66), (-70, -54), (-96, -22)], p.BRIAR, 11)
    for x, y in ((-22, -100), (34, -92), (-62, -70), (8, -62), (68, -50), (-42, -34), (34, -34)):
        for angle in range(0, 360, 60):
            backing = leaf((x, y + 3), angle + rng.uniform(-15, 15), 21, 10)
            fill(canvas, backing, tone(p.BRIAR, rng.uniform(0.62, 0.86)))
        blackberry(canvas, (x + rng.uniform(-3, 3), y - 4), 3.8, _UNRIPE)
        for dx, dy in ((-8, 2), (7, 4), (-1, 12)):
            blackberry(canvas, (x + dx, y + dy + rng.uniform(-1, 1)), rng.uniform(4.6, 5.6))
    for at in ((4, -116), (-84, -44), (58, -76), (-30, -72), (86, -30), (0, -26), (44, -141)):
        blossom(canvas, at, 4.8, p.CREAM, p.YELLOW[1], rng.uniform(0, 72))
    for x in range(-84, 90, 21):
        clump(canvas, rng, (x, -13 + rng.uniform(-3, 1), 15, 8), p.BRIAR, 10, (0.12, 0.4), 0.62)
    _skirt(canvas, rng, 104, 19, 0.36)


def dog_rose(canvas: skia.Canvas) -> None:
    rng = Random(33)
    contact_shadow(canvas, 66)
    _cane(canvas, rng, [(0, -50), (16, -88), (40, -90), (58, -70)], p.LEAF, 7)
    _cane(canvas, rng, [(-14, -40), (-34, -78), (-54, -74), (-65, -52)], p.LEAF, 7)
    mounds: list[Mound] = [(-6, -66, 27, 20), (26, -52, 26, 19), (-32, -44, 25, 19)]
    mounds += [(42, -24, 22, 17), (0, -36, 30, 20), (-40, -19, 21, 14), (4, -17, 32, 13)]
    fill(canvas, oval(0, -16, 56, 15), p.LEAF[0])
    for mound in mounds:
        clump(canvas, rng, mound, p.LEAF, 7.5, (0.2, 0.68 - mound[1] / 260))
    flowers: list[Point] = [(38, -90), (-52, -74), (58, -69)]
    for _ in range(130):
        x, y = scatter(rng, rng.choice(mounds))
        if y < -16 and all(abs(x - a) + abs(y - b) > 19 for a, b in flowers):
            flowers.append((x, y))
    for at in flowers:
        radius, turn = rng.uniform(4.4, 6.8), rng.uniform(0, 72)
        blossom(canvas, (at[0] - 0.6, at[1] + 0.9), radius, p.ROSE[0], p.ROSE[0], turn)
        blossom(canvas, at, radius, tone(p.ROSE, rng.uniform(0.5, 0.8)), p.ROSE[3], turn)
        blossom(canvas, at, radius * 0.58, p.ROSE[3], p.YELLOW[1], turn)
    _skirt(canvas, rng, 60, 12, 0.5)


def dock(canvas: skia.Canvas) -> None:
    contact_shadow(canvas, 26)
    for x, y in ((-6, -36), (7, -33)):
        stalk(canvas, (0, -2), (x, y), 1.6, p.AUTUMN[0])
        ear(canvas, (x, y), -90 + x, 16, p.AUTUMN[1])
    for angle, scale, light in (
        (-28, 0.42, 0.36),
        (24, 0.43, 0.46),
        (-66, 0.32, 0.42),
        (64, 0.32, 0.54),
        (-2, 0.33, 0.58),
    ):
        with placed(canvas, (0, -2), angle, scale):
            dock_leaf(canvas, light)
    _skirt(canvas, Random(34), 12, 7, 0.5)


def stump(canvas: skia.Canvas) -> None:
    rng = Random(35)
    contact_shadow(canvas, 32)
    trunk = svg(
        "M-21 -42C-20 -22 -22 -10 -34 -2Q-22 0 -14 -5Q-10 2 0 1Q8 0 11 -5Q22 1 34 -2"
        "C22 -10 20 -22 21 -42Z"
    )
    with rim_lit(canvas, p.WOOD[4], (-1.6, 0.4)) as bark:
        fill(bark, trunk, linear((-24, 0), (26, 0), p.WOOD[1], tone(p.WOOD, 0.33), p.WOOD[2]))
    with inside(canvas, trunk):
        for x in range(-17, 20, 5):
            furrow = [(x, -38), (x + rng.uniform(-1, 1), -20), (x * 1.4, rng.uniform(-10, 0))]
            fill(canvas, taper(furrow, 2, 0.4), fade(p.WOOD[0], 0.55))
    fill(canvas, oval(0, -42, 21.5, 7), p.WOOD[2])
    fill(canvas, oval(0, -42.4, 19.5, 5.8), linear((-20, 0), (20, 0), p.WOOD[4], p.WOOD[5]))
    for radius in (4, 9, 14.5):
        stroke(canvas, oval(0.5, -42.4, radius, radius * 0.28), fade(p.WOOD[3], 0.8), 0.7)
    stroke(canvas, polygon([(0, -42), (-7, -39), (-8, -35)], False), p.WOOD[2], 0.9)
    for moss in ((-17, -12, 7, 5), (-18, -24, 4, 6)):
        clump(canvas, rng, moss, p.LEAF, 3.4, (0.4, 0.72), 0.8)
    _skirt(canvas, rng, 28, 8, 0.5)
    for x, scale in ((19, 1), (27, 0.7)):
        with placed(canvas, (x, 0), 6, scale):
            stroke(canvas, svg("M0 0L0 -8"), p.CREAM, 2.8)
            fill(canvas, svg("M-6.5 -7C-6 -15 6 -15 6.5 -7Q0 -5 -6.5 -7Z"), p.POPPY)
            for spot in ((-3, -9), (0.6, -11), (3.4, -8.4)):
                dot(canvas, spot, 0.9, p.CREAM)
