"""The end of the quay, hung with lanterns, and the boat that comes in to it."""

from random import Random

import skia

from tools.art.brush import dot, edge, fill, halo, inside, line, placed, stroke, vertical
from tools.art.colour import fade, hazed, ramp, rgb, tone
from tools.art.lighthouse.beacon import sea
from tools.art.lighthouse.beacon.brass import barrel
from tools.art.lighthouse.beacon.sky import MOONLIGHT
from tools.art.lighthouse.beacon.steamer import smoke, steamer
from tools.art.lighthouse.palette import CORAL, CREAM, FLAME, IRON, LAMPLIGHT, TEAL, TIMBER
from tools.art.paths import Point, box, leaf, oval, pebble, polygon, spline, svg, taper
from tools.art.timing import sine

_STONE = ramp(0x12142E, 0x26264A, 0x48405E, 0x7C6270, 0xC8987C)
_DECK = svg("M-10 586Q380 580 782 588Q816 610 826 654Q400 664 -10 660Z")
_POSTS = (166, 496, 778)


def walkable(x: float, y: float) -> bool:
    return x > 20 and y > 604 and _DECK.contains(x + 16, y + 8)


def _masonry(canvas: skia.Canvas, rng: Random) -> None:
    face = svg("M-10 650L826 650L834 704Q400 714 -10 712Z")
    fill(canvas, oval(400, 716, 470, 18), fade(sea.NIGHT_SEA[0], 0.9), 5)
    fill(canvas, face, _STONE[0])
    with inside(canvas, face):
        for row in range(3):
            x = rng.uniform(-40, -10)
            while x < 840:
                wide = rng.uniform(34, 70)
                block = box(x, 661 + row * 17 + rng.uniform(-1, 1), wide - 3, 15, 5)
                fill(canvas, block, tone(_STONE, rng.uniform(0.26, 0.42) - row * 0.08))
                edge(canvas, block, fade(_STONE[3], 0.3 - row * 0.1), (0, 1.5))
                x += wide
        for _ in range(150):
            frond = leaf((rng.uniform(0, 830), 714), rng.uniform(-105, -75), rng.uniform(8, 24), 4)
            fill(canvas, frond, fade(TEAL[0], 0.8))
    fill(canvas, _DECK, tone(_STONE, 0.3))
    with inside(canvas, _DECK):
        for row in range(9):
            x, size = rng.uniform(-20, 0), 9 + row * 1.1
            while x < 840:
                cobble = pebble(rng, x, 587 + row * 6.2 + row**2 * 0.28, size, size * 0.3)
                fill(canvas, cobble, tone(_STONE, rng.uniform(0.42, 0.6)))
                x += size * rng.uniform(2, 2.3)
        for x in (90, 300, 470, 620, 760):
            halo(canvas, (x, 622), 210, LAMPLIGHT, 0.42, 0.3)
    x = -10.0
    while x < 800:
        wide = min(rng.uniform(50, 90), 832 - x)
        kerb = box(x, 656 - max(0, x - 500) * 0.016, wide - 2, 11, 4)
        fill(canvas, kerb, tone(_STONE, rng.uniform(0.48, 0.6)))
        edge(canvas, kerb, fade(_STONE[4], 0.7), (0, 2))
        x += wide


def _paper_lantern(canvas: skia.Canvas, rng: Random, at: Point) -> None:
    colour = rng.choice((FLAME[2], FLAME[2], FLAME[1], CORAL[3], rgb(0x9AD0A0)))
    rx, ry = rng.choice(((9, 9), (7.5, 11), (11, 8.5)))
    with placed(canvas, at, rng.uniform(-9, 9)):
        halo(canvas, (0, 14), 52, LAMPLIGHT, 0.5)
        fill(canvas, box(-3.5, 0, 7, ry * 2 + 7, 1), IRON[1])
        fill(canvas, oval(0, 4 + ry, rx, ry), colour)
        halo(canvas, (0, 5 + ry), rx * 1.3, FLAME[4], 1)
        stroke(canvas, oval(0, 4 + ry, rx * 0.5, ry), fade(FLAME[0], 0.3), 0.8)


def _lamp_post(canvas: skia.Canvas, x: float, lean: float) -> None:
    with placed(canvas, (x, 596), lean):
        post = taper([(0, 0), (0, -120), (0, -222)], 9, 5)
        post.addPath(svg("M-10 0L-6 -34L6 -34L10 0Z"))
        fill(canvas, post, IRON[1])
        line(canvas, fade(LAMPLIGHT, 0.5), 1.2, (2, -40), (1.5, -220))
        line(canvas, IRON[1], 3, (-14, -208), (14, -208))
        halo(canvas, (0, -240), 130, LAMPLIGHT, 0.62)
        panes = svg("M-8 -224L-14 -254L14 -254L8 -224Z")
        fill(canvas, panes, vertical(-254, -224, FLAME[3], FLAME[4], FLAME[2]))
        stroke(canvas, panes, IRON[1], 2)
        fill(canvas, svg("M-19 -253Q-6 -260 0 -271Q6 -260 19 -253Z"), IRON[1])
        dot(canvas, (0, -272), 2.6, IRON[1])


def _tackle(canvas: skia.Canvas) -> None:
    wood = hazed(TIMBER, _STONE[1], 0.25)
    for x, y in ((56, 596), (98, 597), (78, 569), (726, 596)):
        pot = svg(f"M{x - 20} {y}C{x - 22} {y - 37} {x + 22} {y - 37} {x + 20} {y}Z")
        fill(canvas, pot, fade(wood[0], 0.85))
        with inside(canvas, pot):
            for step in range(-44, 24, 7):
                line(canvas, wood[2], 0.8, (x + step, y), (x + step + 26, y - 28))
                line(canvas, wood[2], 0.8, (x + step + 26, y), (x + step, y - 28))
        stroke(canvas, pot, wood[3], 2.6)
    for x, y in ((806, 654), (632, 594)):
        bollard = svg("M-10 0L-8 -18Q-17 -22 -11 -29Q0 -34 11 -29Q17 -22 8 -18L10 0Q0 4 -10 0Z")
        with placed(canvas, (x, y)):
            fill(canvas, bollard, barrel(IRON[:4], 0, 15))
            stroke(canvas, svg("M-9 -12Q0 -8 9 -12M-9 -7Q0 -3 9 -7"), wood[4], 3)
    stroke(canvas, svg("M590 660L590 676"), wood[3], 2)
    stroke(canvas, oval(590, 688, 13, 13), tone(_STONE, 0.85), 7)
    for dx, dy in ((9, 9), (-9, 9), (9, -9), (-9, -9)):
        dot(canvas, (590 + dx, 688 + dy), 3.9, CORAL[1])


def quay(canvas: skia.Canvas) -> None:
    rng = Random(4)
    _masonry(canvas, rng)
    _tackle(canvas)
    for start, end in ((-150, _POSTS[0]), _POSTS[:2], _POSTS[1:]):
        cord = spline([(start, 386), ((start + end) / 2, 420), (end, 386)], 20)
        stroke(canvas, polygon(cord, False), IRON[1], 1.4)
        for at in cord[5:-3:5]:
            _paper_lantern(canvas, rng, at)
    for x, lean in zip(_POSTS, (1.5, -1, 1), strict=True):
        _lamp_post(canvas, x, lean)


def gangplank(canvas: skia.Canvas) -> None:
    plank = svg("M776 622L868 578L884 586L792 636Z")
    fill(canvas, plank, TIMBER[3])
    edge(canvas, plank, TIMBER[1], (-1, -4))
    for step in range(1, 7):
        x, y = 776 + step * 13, 622 - step * 6.3
        line(canvas, TIMBER[2], 2, (x, y), (x + 13, y + 8))
    for x, y in ((780, 620), (864, 580)):
        line(canvas, TIMBER[3], 3, (x, y), (x, y - 36))
    stroke(canvas, svg("M780 586Q826 580 864 546"), CREAM, 1.8)


def boat(canvas: skia.Canvas, phase: float) -> None:
    rng = Random(6)
    fill(canvas, oval(6, 8, 200, 14), fade(sea.NIGHT_SEA[0], 0.7), 4)
    for x in range(-98, 130, 44):
        sea.reflection(canvas, rng, (x + 2 * sine(phase + x / 90), 7), 34, 20, LAMPLIGHT)
    with placed(canvas, (0, 2.5 * sine(phase))):
        smoke(canvas, phase)
    afloat = box(-300, -340, 600, 340)
    with inside(canvas, afloat), placed(canvas, (0, 2.5 * sine(phase)), 0.7 * sine(phase + 0.25)):
        steamer(canvas)
    for _ in range(30):
        age = (phase + rng.random()) % 1
        start = rng.uniform(-205, 150) + age * 26, rng.uniform(-2, 3)
        foam = leaf(start, 0, rng.uniform(24, 56), rng.uniform(2, 5))
        fill(canvas, foam, fade(MOONLIGHT, 0.7 * sine(age / 2)))
