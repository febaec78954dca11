"""The meadow: turf, the worn track, long shadows and wildflowers."""

import math
from functools import partial
from random import Random

import skia

from tools.art import palette as p
from tools.art.brush import dot, edge, fill, glaze, glow, inside, placed, vertical, wash
from tools.art.colour import Colour, fade, hazed, tone
from tools.art.field import boundary, trees
from tools.art.field.layout import FOOTPRINTS, GATE_X, HEIGHT, TRACK, WIDTH, far_edge, nearness
from tools.art.foliage import blossom, clump, ear, scatter, spire, stalk, tuft, umbel
from tools.art.paths import Point, leaf, oval, pebble, polygon, taper, wave

_BIRCHES = ((1042, 205, -12, p.AUTUMN), (1096, 160, 16, p.AUTUMN), (1584, 250, -20, p.LEAF))


def _light(y: float) -> float:
    """Where on the grass ramp the turf is at `y`: gold far off, green close by."""
    return 0.88 - 0.55 * (y - 365) / 235


def _track_radii(y: float) -> Point:
    return 10 + (y - 360) * 0.3, 2 + (y - 360) * 0.105


def _on_track(x: float, y: float) -> bool:
    rx, ry = _track_radii(y)
    return any(math.hypot((x - a) / rx, (y - b) / ry) < 0.9 for a, b in TRACK if abs(x - a) < rx)


def _turf(canvas: skia.Canvas, rng: Random) -> None:
    """Overlapping swathes with a fringe of blades, so that the meadow seems to roll."""
    for base in (384, 404, 426, 452, 480, 512, 546, 578):
        roll, shine = wave(rng, 620), wave(rng, 520, 2)
        size = nearness(base)
        crest = [(x, base + roll(x) * 17 * size) for x in range(-10, WIDTH + 20, 4)]
        colours = [
            tone(p.GRASS, _light(base) + 0.04 + 0.11 * shine(x)) for x in range(0, WIDTH, 50)
        ]
        ink = skia.GradientShader.MakeLinear([skia.Point(0, 0), skia.Point(WIDTH, 0)], colours)
        fringe = []
        for x, y in crest:
            fringe += [(x, y), (x + rng.uniform(-2, 3), y - rng.uniform(0, 2.8) ** 2 * size)]
        swathe = polygon([*fringe, (WIDTH + 20, HEIGHT), (-10, HEIGHT)])
        fill(canvas, swathe, ink)
        deeper = tone(p.GRASS, _light(base) - 0.27)
        fill(canvas, swathe, vertical(base - 6, base + 46, fade(deeper, 0), fade(deeper, 0.72)))


def _track(canvas: skia.Canvas, rng: Random) -> None:
    for grow, ink in (
        (1.35, fade(p.GRASS[4], 0.35)),
        (1, vertical(370, 560, p.EARTH[3], p.EARTH[2], tone(p.EARTH, 0.42))),
        (0.42, fade(p.EARTH[3], 0.35)),
    ):
        band = skia.Path()
        for x, y in TRACK:
            rx, ry = _track_radii(y)
            band.addPath(oval(x, y + rng.uniform(-2, 2), rx * grow, ry * grow))
        fill(canvas, band, ink, 0 if grow == 1 else 2.5)
    for x, y in TRACK:
        patch = (x, y, *_track_radii(y))
        for side in (-1, 1):
            spill = (x + rng.uniform(-20, 20), y + side * patch[3] * rng.uniform(0.9, 1.2))
            bare = pebble(rng, *spill, patch[2] * rng.uniform(0.1, 0.3), patch[3] * 0.13)
            fill(canvas, bare, fade(p.EARTH[2], 0.55))
        scuff = leaf(scatter(rng, patch), 180, rng.uniform(6, 24) * nearness(y), 1.5)
        fill(canvas, scuff, fade(rng.choice(p.EARTH), 0.4))
        if rng.random() < 0.45:
            _stone(canvas, rng, scatter(rng, patch), rng.uniform(1.2, 3.4) * nearness(y))


def _stone(canvas: skia.Canvas, rng: Random, at: Point, size: float) -> None:
    x, y = at
    fill(
        canvas, oval(x - size * 0.7, y + size * 0.45, size * 1.5, size * 0.4), fade(p.SHADOW, 0.25)
    )
    outline = pebble(rng, x, y, size, size * 0.62)
    fill(canvas, outline, tone(p.STONE, rng.uniform(0.45, 0.7)))
    edge(canvas, outline, p.STONE[4], (-size * 0.25, size * 0.35))


def _flower(canvas: skia.Canvas, rng: Random, at: Point, petal: Colour, heart: Colour) -> None:
    size = nearness(at[1]) ** 1.5
    head = (at[0] + rng.uniform(-3, 2) * size, at[1] - rng.uniform(6, 14) * size)
    stalk(canvas, at, head, size * 1.1, tone(p.GRASS, _light(at[1]) - 0.22))
    blossom(canvas, head, rng.uniform(2.3, 4.2) * size, petal, heart, rng.uniform(0, 72))


def _growth(canvas: skia.Canvas, rng: Random) -> None:
    things: list[tuple[float, partial[None]]] = []
    for _ in range(330):
        x, y = rng.uniform(0, WIDTH), rng.uniform(392, 606)
        shift = rng.choice((-0.17, -0.1, 0.1, 0.18))
        for _ in range(rng.randint(2, 8)):
            at = scatter(rng, (x, y, 30, 6))
            if not _on_track(*at):
                height = rng.uniform(6, 15) * nearness(y) ** 1.4
                colour = tone(p.GRASS, _light(y) - 0.04 + shift)
                things.append((at[1], partial(tuft, canvas, rng, at, height, colour)))
    for x, y in TRACK:
        at = (x + rng.uniform(-8, 8), y + _track_radii(y)[1] * rng.choice((-1, 1.15)))
        if not _on_track(*at):
            colour = tone(p.GRASS, _light(at[1]) - rng.uniform(0, 0.14))
            things.append((at[1], partial(tuft, canvas, rng, at, 11 * nearness(y), colour, 7)))
    kinds = [(p.CREAM, p.YELLOW[1])] * 2 + [(p.YELLOW[2], p.YELLOW[0]), (p.POPPY, p.INK)]
    kinds += [(p.CORNFLOWER, p.CREAM)]
    for drift in range(55):
        x, y = drift * WIDTH / 54, rng.uniform(405, 595)
        for _ in range(rng.randint(6, 18)):
            at = (rng.gauss(x, 26), rng.gauss(y, 7))
            if not _on_track(*at) and not _on_track(at[0], at[1] - 10):
                things.append((at[1], partial(_flower, canvas, rng, at, *kinds[(drift + 2) % 5])))
    for x, y in ((120, 452), (545, 566), (742, 428), (1085, 560), (1290, 548), (1552, 470)):
        for dx, dy, size in ((0, 0, 10), (14, 4, 5), (-13, 5, 3.5)):
            at = (x + dx, y + dy)
            things.append((at[1], partial(_stone, canvas, rng, at, size * nearness(y))))
    for _, draw in sorted(things, key=lambda thing: thing[0]):
        draw()


def _shadows(canvas: skia.Canvas, rng: Random) -> None:
    boundary.shadows(canvas)
    shade = fade(p.SHADOW, 0.32)
    fill(canvas, taper([(92, 400), (-30, 470)], 56, 64), shade, 5)
    dapples = skia.Path()
    for mound, count in (((30, 480, 240, 74), 110), ((940, 450, 84, 16), 26)):
        for _ in range(count):
            dapples.addPath(oval(*scatter(rng, mound), rng.uniform(10, 32), rng.uniform(2, 6)))
    for x, _, _, _ in _BIRCHES:
        fill(canvas, taper([(x - 30, 408), (x - 92, 446)], 6, 3), shade, 2)
    fill(canvas, dapples, shade, 1.4)
    for x, y, rx, _ in FOOTPRINTS.values():
        cast = skia.Path()
        for _ in range(110):
            along = rng.random()
            centre = (x - rx * along * 0.95, y + rx * along * 0.42)
            spot = scatter(rng, (*centre, rx * (0.8 - 0.35 * along), 4))
            cast.addPath(oval(*spot, rx * 0.22, rx * 0.06))
        fill(canvas, cast, shade, 1.6)


def _verge(canvas: skia.Canvas, rng: Random) -> None:
    """The unmown strip along the foot of the wall."""
    for index in range(620):
        x, y = rng.uniform(0, WIDTH), 388 + index / 80
        if abs(x - GATE_X) < 62:
            continue
        if x < 165:
            y += 23
        colour = tone(p.GRASS, rng.uniform(0.3, 0.62) + (0.22 if 470 < x < 965 else 0))
        tuft(canvas, rng, (x, y), rng.uniform(7, 16), colour)
        tip = (x + rng.uniform(-5, 3), y - rng.uniform(14, 26))
        if index % 7 == 0 and x > 165:
            stalk(canvas, (x, y), tip, 1, colour)
            if index % 2:
                umbel(canvas, rng, tip, 6.5, colour, p.CREAM)
            else:
                ear(canvas, tip, -100, 8, p.GRASS[5])
    for x in range(0, 176, 6):
        among_roots = (x + rng.uniform(-3, 3), rng.uniform(404, 415))
        tuft(canvas, rng, among_roots, rng.uniform(7, 14), tone(p.GRASS, rng.uniform(0.36, 0.6)))
    for x in (158, 172, 184, 275, 287, 985, 998, 1010, 1275, 1372, 1384, 1558, 1570):
        tip = (x + rng.uniform(-4, 4), 394 - rng.uniform(34, 54))
        spire(canvas, (x, 395), tip, p.GRASS[1], p.ROSE)


def ground(canvas: skia.Canvas) -> None:
    rng = Random(3)
    shrubs = hazed(p.LEAF, p.HAZE, 0.14)
    for x in (-5, 150, 330, 1010, 1130, 1590):
        for _ in range(6):
            shrub = (x + rng.uniform(-34, 34), rng.uniform(344, 362), 21, 15)
            clump(canvas, rng, shrub, shrubs, 6, (0.25, 0.82))
    skyline = [(x, far_edge(x)) for x in range(-10, WIDTH + 20, 10)]
    meadow = polygon([*skyline, (WIDTH + 10, HEIGHT), (-10, HEIGHT)])
    fill(canvas, meadow, vertical(362, 390, p.GRASS[5], p.GRASS[4]))
    for x in range(0, WIDTH, 5):
        if abs(x - GATE_X) > 20:
            tuft(canvas, rng, (x, far_edge(x) + 2), rng.uniform(3, 8), p.GRASS[5], 3)
    with inside(canvas, meadow):
        _turf(canvas, rng)
        _track(canvas, rng)
        for x in (640, 1330):
            wash(canvas, glow((x, 400), 460, 150, p.SUNLIGHT, 0.42))
        _growth(canvas, rng)
        _shadows(canvas, rng)
        for x, y, length in ((380, 484, 330), (660, 436, 260), (1080, 470, 280), (1330, 500, 300)):
            with placed(canvas, (x, y), -24):
                wash(canvas, glow((0, 0), length, 30, p.SUNLIGHT, 0.3))
    for birch in _BIRCHES:
        trees.birch(canvas, *birch)
    boundary.boundary(canvas)
    trees.oak(canvas)
    _verge(canvas, rng)
    glaze(canvas, glow((400, 150), 330, 260, p.AUTUMN[3], 0.55))
    glaze(canvas, vertical(520, HEIGHT, fade(p.SHADOW, 0), fade(p.SHADOW, 0.22)))
    for _ in range(70):
        mote = (rng.uniform(0, WIDTH), rng.uniform(340, 470))
        dot(canvas, mote, 2.8, fade(p.SUNLIGHT, 0.16))
        dot(canvas, mote, rng.uniform(0.6, 1.2), fade(p.SUN, 0.85))
