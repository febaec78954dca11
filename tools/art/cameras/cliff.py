"""The cliff below the promenade, with its ledges, its surf and its cove."""

from random import Random

import skia

from tools.art.brush import edge, fill, inside, line, placed, solid, stroke, vertical, wash
from tools.art.cameras import palette as p
from tools.art.cameras.boats import fishing_boat
from tools.art.cameras.furniture import parasol
from tools.art.cameras.plants import thrift
from tools.art.cameras.turf import HEIGHT, WIDTH
from tools.art.cameras.wildlife import flying_gull, gull, nest, puffin
from tools.art.colour import fade, tone
from tools.art.foliage import scatter, tuft
from tools.art.paths import Point, box, leaf, oval, pebble, polar, polygon, rounded, svg, taper

_COVE = (2020, 2690)


def _flank(rng: Random, x: float, top: float, foot: float, spread: float) -> list[Point]:
    """A stepped line down the rock, which strays by `spread` on the way."""
    points = []
    for step in range(5):
        across, y = x + spread * step / 4 + rng.uniform(-6, 6), top + (foot - top) * step / 5
        points += [(across, y + 3), (across + rng.uniform(-3, 3), y + (foot - top) / 5)]
    return points


def _buttress(canvas: skia.Canvas, rng: Random, at: Point, half: float, foot: float) -> None:
    x, top = at
    light = rng.uniform(0.66, 0.82) + (0.07 if top > 700 else -0.08)  # the stacks catch the sun
    left, right = _flank(rng, x - half, top, foot, -14), _flank(rng, x + half, top, foot, 14)
    body = rounded([(x, top - 3), *left, (x, foot + 9), *right[::-1]], 0.2)
    with placed(canvas, (-13, 0)):
        fill(canvas, body, fade(p.ROCK[0], 0.28))
    fill(canvas, body, vertical(top, foot, tone(p.ROCK, light + 0.08), tone(p.ROCK, light - 0.12)))
    with inside(canvas, body):
        for across, opacity in ((0.3, 0.2), (-0.4, 0.5)):
            ridge = _flank(rng, x + half * across, top - 8, foot + 12, rng.uniform(-18, 14))
            side = polygon([*ridge, (x - half * 3, foot + 12), (x - half * 3, top - 8)])
            fill(canvas, side, fade(tone(p.ROCK, 0.3), opacity))
        for _ in range(int((foot - top) * half / 420)):
            a, y = x + rng.uniform(-1.3, 0.7) * half, rng.uniform(top, foot)
            length = rng.uniform(18, 64)
            fill(canvas, leaf((a, y), -5, length, 2.6), fade(p.ROCK[1], 0.45))
            fill(canvas, leaf((a + 3, y + 2), -5, length, 2), fade(p.ROCK[5], 0.45))
            if length > 50:
                crack = [(a + 20, y - 2), (a + 17, y + 10), (a + 21, y + 17), (a + 18, y + 30)]
                fill(canvas, taper(crack, 2, 0.2), fade(p.ROCK[1], 0.6))
        wash(canvas, vertical(foot - 26, foot + 4, fade(p.TEAL[1], 0), fade(p.TEAL[1], 0.5)))
        edge(canvas, body, fade(p.ROCK[5], 0.9), (-2.2, 1.5))


def _ledge(canvas: skia.Canvas, rng: Random, at: Point, half: float, tenant: int) -> None:
    x, y = at
    fill(canvas, oval(x - 2, y + 9, half, 8), fade(p.ROCK[0], 0.3))
    solid(canvas, pebble(rng, x, y + 1, half + 6, 9, 11), p.GRASS, 0.62, 2)
    for _ in range(int(half * 0.6)):
        root = scatter(rng, (x, y + 2, half, 6))
        tuft(canvas, rng, root, rng.uniform(5, 11), tone(p.GRASS, rng.uniform(0.45, 0.85)))
        fill(canvas, leaf((root[0], y + 5), 94, rng.uniform(6, 17), 4), p.GRASS[2])
    thrift(canvas, rng, (x - half * 0.6, y + 2), rng.uniform(11, 17))
    if tenant == 0:
        puffin(canvas, (x + 2, y + 2))
        puffin(canvas, (x + half * 0.5 + 16, y + 3), -1)
    elif tenant == 1:
        thrift(canvas, rng, (x + half * 0.4, y + 4), 19)
    else:
        nest(canvas, (x + half * 0.6, y + 3))
        (gull if tenant == 2 else puffin)(canvas, (x - 2, y + 2))


def _surf(canvas: skia.Canvas, rng: Random, at: Point, half: float) -> None:
    x, y = at
    fill(canvas, oval(x, y + 4, half + 30, 15), fade(p.SEA[4], 0.4))
    stroke(canvas, pebble(rng, x, y + 4, half + 34, 17, 12), fade(p.CREAM, 0.55), 1.3)
    for _ in range(int(half * 0.7)):
        puff = scatter(rng, (x, y + 2, half + 12, 7))
        fill(canvas, oval(*puff, rng.uniform(6, 15), rng.uniform(2, 4)), p.WHITE[3])


def _beach(canvas: skia.Canvas, rng: Random) -> None:
    for grow, colour in ((44, fade(p.SEA[3], 0.6)), (24, fade(p.SEA[4], 0.6)), (9, p.CREAM)):
        fill(canvas, pebble(rng, 2350, 872, 360 + grow * 2, 56 + grow, 30), colour)
    fill(canvas, oval(2350, 868, 366, 58), tone(p.SAND, 0.36))
    fill(canvas, oval(2350, 860, 356, 56), vertical(850, 916, p.SAND[2], p.SAND[3]))
    for _ in range(110):
        shell = pebble(rng, *scatter(rng, (2350, 868, 340, 44)), rng.uniform(1.5, 4), 1.7)
        fill(canvas, shell, rng.choice((p.SAND[1], p.CREAM, p.PINK[3], p.STONE[3])))


def _holiday(canvas: skia.Canvas) -> None:
    for star in ((2240, 908), (2560, 898)):
        for arm in range(5):
            fill(canvas, leaf(star, arm * 72 + 10, 8, 4), p.CORAL[2])
    solid(canvas, svg("M2130 888L2186 888L2176 902L2116 902Z"), p.TEAL, 0.7)
    parasol(canvas, (2180, 890), p.CORAL, 0.8)
    with placed(canvas, (2500, 900)):
        keep = "M-24 0L-21 -18L-11 -18L-10 -11L-7 -11L-6 -28L6 -28L7 -11L10 -11L11 -18L21 -18L24 0Z"
        solid(canvas, svg(keep), p.SAND, 0.36)
        fill(canvas, svg("M-4 0Q0 -16 4 0Z"), p.SAND[0])
        fill(canvas, svg("M-0.5 -28L-0.5 -42L11 -38L0.6 -35L0.6 -28Z"), p.BLUE[2])
    stroke(canvas, svg("M2420 910Q2440 916 2456 892"), p.WOOD[2], 1.5)
    line(canvas, p.WOOD[1], 5, (2456, 904), (2457, 886))
    with placed(canvas, (2350, 948), -1):
        fishing_boat(canvas)


def cliff(canvas: skia.Canvas) -> None:
    rng = Random(12)
    shallows = vertical(870, HEIGHT, tone(p.SEA, 0.74), p.SEA[2], tone(p.SEA, 0.36))
    fill(canvas, box(0, 800, WIDTH, HEIGHT), shallows)
    for _ in range(420):
        start = (rng.uniform(-30, WIDTH), rng.uniform(880, HEIGHT))
        colour = fade(rng.choice((p.SEA[1], p.SEA[3], p.SEA[4])), 0.5)
        fill(canvas, leaf(start, 0, rng.uniform(18, 70), 2.4), colour)
    _beach(canvas, rng)
    fill(canvas, box(0, 660, WIDTH, 186), vertical(660, 850, p.ROCK[0], p.ROCK[1]))
    for x in range(WIDTH + 20, -80, -104):
        foot = rng.uniform(846, 864)
        if not _COVE[0] < x < _COVE[1]:
            _surf(canvas, rng, (x, foot + 4), 64)
        _buttress(canvas, rng, (x + rng.uniform(-12, 12), 664), rng.uniform(42, 60), foot)
    at: Point
    ledges = [*range(70, _COVE[0], 176), 2740]
    for index, x in enumerate(ledges):
        half, top = rng.uniform(36, 58), (748, 800, 768, 822, 738)[index % 5]
        at, foot = (x + rng.uniform(-24, 24), top), rng.uniform(878, 900)
        _surf(canvas, rng, (at[0], foot + 3), half + 12)
        _buttress(canvas, rng, at, half, foot)
        _ledge(canvas, rng, at, half, index % 4)
    for at, tenant in (((2120, 748), 1), ((2590, 764), 2), ((2300, 812), 3)):
        _ledge(canvas, rng, at, 34, tenant)
    for x in [*range(150, _COVE[0], 230), 2700]:
        at, size = (x + rng.uniform(-50, 50), rng.uniform(915, 975)), rng.uniform(14, 30)
        _surf(canvas, rng, at, size)
        crag = [polar(at, angle, size * rng.uniform(0.8, 1.2)) for angle in range(172, 380, 33)]
        solid(canvas, rounded(crag, 0.25), p.ROCK, 0.48, 3)
    for at in ((290, 742), (660, 752), (1170, 744), (1470, 756), (1530, 734), (2690, 800)):
        flying_gull(canvas, at, rng.uniform(-20, 20))
    _holiday(canvas)
