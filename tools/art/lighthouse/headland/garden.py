"""The keeper's washing, and his potatoes."""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise
from random import Random

import skia

from tools.art.brush import dot, edge, fill, inside, line, placed, solid, stroke, vertical
from tools.art.colour import fade, ramp, rgb, tone
from tools.art.foliage import blossom, scatter
from tools.art.lettering import words
from tools.art.lighthouse.coast.rock import shadow, shingle
from tools.art.lighthouse.coast.woodwork import rope, spar
from tools.art.lighthouse.headland.layout import EARTH, LIME, NIGHT, STONE, TURF
from tools.art.lighthouse.headland.plants import blown_tuft
from tools.art.lighthouse.palette import CREAM, IRON, TEAL, TIMBER
from tools.art.paths import Point, between, box, leaf, oval, pebble, polar, polygon, rounded, svg

_LINE = (1310, 362), (1650, 378)
_SAG = 16
_FLANNEL = ramp(0x5E5890, 0x948AB4, 0xCDBFCC, 0xF4E4D8, 0xFFF8E8)
_HAULM = ramp(0x14304A, 0x20585A, 0x3C8A68, 0x7CBC80, 0xD0ECA8)
Cloth = Callable[[Sequence[Point]], list[Point]]


def _line_y(x: float) -> float:
    along = (x - _LINE[0][0]) / (_LINE[1][0] - _LINE[0][0])
    return between(*_LINE, along)[1] + 4 * _SAG * along * (1 - along)


def _cloth(left: float, phase: float, lift: float) -> Cloth:
    """Takes an outline on flat cloth pegged at `left`, and gives it as the wind holds it."""

    def blown(across: float, down: float) -> Point:
        turn, free = math.tau * phase - down / 26 - across / 34, max(down, 0) / 100
        x = left + across + free**1.6 * lift + 7 * free * math.sin(turn)
        return x, _line_y(left + across) + down - free**2 * lift * 0.3 - 3.5 * free * math.sin(
            turn + 0.8
        )

    def outline(corners: Sequence[Point]) -> list[Point]:
        points = []
        for start, end in pairwise(corners):
            steps = int(math.dist(start, end) / 7) + 1
            points += [blown(*between(start, end, step / steps)) for step in range(steps)]
        return [*points, blown(*corners[-1])]

    return outline


def _panel(cloth: Cloth, x: float, y: float, width: float, height: float) -> skia.Path:
    return polygon(
        cloth([(x, y), (x + width, y), (x + width, y + height), (x, y + height), (x, y)])
    )


def _pegs(canvas: skia.Canvas, *xs: float) -> None:
    for x in xs:
        solid(canvas, box(x - 2, _line_y(x) - 8, 4, 15, 1.5), TIMBER, 0.85, 1)


def washing_line(canvas: skia.Canvas) -> None:
    rng = Random(81)
    for (x, y), lean in zip(_LINE, (-12, 6), strict=True):
        shadow(canvas, (x + lean, 556, 14, 4), NIGHT, 0.5)
        spar(canvas, rng, [(x + lean, 556), (x + lean * 0.3, 460), (x, y - 14)], 9)
        spar(canvas, rng, [(x, y + 6), (x + 11, y - 12)], 4)
        blown_tuft(canvas, rng, (x + lean, 559), 18, TURF[3])
    rope(canvas, *_LINE, _SAG, LIME[3], 1.6)
    with placed(canvas, (1372, 564)):
        shadow(canvas, (0, 0, 28, 5), NIGHT, 0.5)
        basket = svg("M-30 -24 L30 -24 Q28 -6 22 0 L-22 0 Q-28 -6 -30 -24 Z")
        solid(canvas, basket, TIMBER, 0.55)
        for row in range(4):
            for x in range(-24 + row % 2 * 4, 22, 8):
                line(canvas, TIMBER[3], 2, (x, -19 + row * 5), (x + 4, -19 + row * 5))
        line(canvas, TIMBER[4], 3, (-30, -24), (30, -24))


def long_johns(canvas: skia.Canvas, phase: float) -> None:
    cloth = _cloth(1340, phase, 22)
    legs = [
        (0, 0),
        (136, 0),
        (146, 34),
        (134, 84),
        (116, 144),
        (117, 160),
        (94, 160),
        (94, 144),
        (78, 74),
        (68, 62),
        (58, 74),
        (42, 144),
        (42, 160),
        (19, 160),
        (20, 144),
        (2, 84),
        (-9, 34),
        (0, 0),
    ]
    outline = rounded(cloth(legs))
    fill(canvas, outline, vertical(380, 520, _FLANNEL[3], tone(_FLANNEL, 0.58)))
    with inside(canvas, outline):
        for x in range(-6, 146, 7):
            stroke(canvas, polygon(cloth([(x, 0), (x, 162)]), False), fade(_FLANNEL[1], 0.2), 1)
        edge(canvas, outline, fade(_FLANNEL[1], 0.5), (11, -2))
        for x, down in ((8, 70), (128, 84), (68, 56)):
            fold = cloth([(x, 4), (x + 7, down * 0.5), (x + 2, down), (x - 1, down * 0.5), (x, 4)])
            fill(canvas, polygon(fold), fade(_FLANNEL[1], 0.35))
        for y, height in ((-2, 12), (144, 20)):
            fill(canvas, _panel(cloth, -10, y, 160, height), fade(_FLANNEL[1], 0.55))
        flap = _panel(cloth, 40, 18, 56, 34)
        fill(canvas, flap, _FLANNEL[3])
        stroke(canvas, flap, _FLANNEL[1], 1.3)
        for x in (47, 89):
            dot(canvas, cloth([(x, 25)])[0], 3, TIMBER[2])
        fill(canvas, _panel(cloth, 100, 78, 19, 19), TEAL[3])
        for y in (81, 87, 93):
            for x in (97, 116):
                stroke(canvas, polygon(cloth([(x, y), (x + 6, y)]), False), TEAL[1], 1)
        edge(canvas, outline, _FLANNEL[4], (-2, 0.5))
    _pegs(canvas, 1346, 1388, 1430, 1470)


def towel(canvas: skia.Canvas, phase: float) -> None:
    cloth = _cloth(1536, phase + 0.3, 26)
    outline = _panel(cloth, 0, 0, 58, 92)
    fill(canvas, outline, CREAM)
    with inside(canvas, outline):
        for y in range(6, 90, 22):
            fill(canvas, _panel(cloth, -4, y, 66, 12), rgb(0xE2403E))
        x = 22 + 8 * math.sin(math.tau * phase)
        fill(canvas, polygon(cloth([(6, 0), (x + 12, 94), (x, 94), (6, 0)])), fade(LIME[0], 0.22))
        edge(canvas, outline, fade(LIME[0], 0.3), (5, 0))
    for x in range(1, 59, 4):
        stroke(canvas, polygon(cloth([(x, 91), (x + 1, 98)]), False), CREAM, 1.3)
    _pegs(canvas, 1541, 1589)


def _potato_plant(canvas: skia.Canvas, rng: Random, at: Point) -> None:
    for angle in (-160, -25, -128, -55, -92):
        length = rng.uniform(15, 25)
        line(canvas, _HAULM[1], 1.6, at, polar(at, angle, length))
        for along, splay in ((0.5, -55), (0.5, 55), (0.8, -45), (0.8, 45), (0.95, 0)):
            blade = leaf(polar(at, angle, length * along), angle + splay, 11, 7)
            fill(canvas, blade, tone(_HAULM, rng.uniform(0.15, 0.4) + along * 0.3))
    for _ in range(2):
        blossom(canvas, scatter(rng, (at[0], at[1] - 30, 14, 5)), 3.2, CREAM, rgb(0xF0B840))


def potato_patch(canvas: skia.Canvas, dug: float) -> None:
    """(0, 0) is its bottom centre."""
    rng = Random(87)
    fill(
        canvas,
        rounded([(-132, -8), (-108, -52), (0, -56), (112, -52), (134, -6), (0, -2)], 0.25),
        EARTH[1],
    )
    for y, xs in ((-38, (-68, -4, 60)), (-14, (-98, -36, 26))):
        ridge = rounded(
            [
                (-128 - y * 0.5, y + 8),
                (-100, y - 10),
                (0, y - 12),
                (104, y - 10),
                (130 + y * 0.5, y + 8),
            ],
            0.35,
        )
        solid(canvas, ridge, EARTH, 0.6, 2)
        shingle(canvas, rng, (0, y, 108, 7), 34, EARTH)
        for x in xs:
            _potato_plant(canvas, rng, (x, y - 4))
    line(canvas, TIMBER[3], 3, (-116, -16), (-118, -52))
    with placed(canvas, (-116, -58), -7):
        solid(canvas, box(-24, -10, 48, 19, 2), LIME, 0.8, 1)
        fill(canvas, words("SPUDS", (0, 4), 12.5), STONE[0])
    with placed(canvas, (112, -30), 9):
        line(canvas, TIMBER[3], 4, (0, -16), (0, -66))
        stroke(canvas, svg("M0 -66 L-7 -78 L7 -78 Z"), TIMBER[3], 3)
        stroke(canvas, svg("M-9 2 L-9 -16 L9 -16 L9 2 M-3 -16 L-3 3 M3 -16 L3 3"), IRON[4], 2)
    if dug:
        solid(canvas, oval(78, -15, 29, 11), EARTH, 0.65)
        fill(canvas, oval(78, -16, 21, 7), EARTH[0])
        shingle(canvas, rng, (84, -7, 34, 4), 14, EARTH)
    else:
        _potato_plant(canvas, rng, (78, -20))
        solid(canvas, pebble(rng, 84, -14, 12, 8), TIMBER, 0.92)
        for at in ((80, -16), (88, -13)):
            dot(canvas, at, 1, TIMBER[2])
        solid(canvas, oval(82, -7, 18, 3.5), EARTH, 0.5)
    for x in range(-134, 134, 14):
        blown_tuft(canvas, rng, (x, -1), rng.uniform(5, 10), tone(TURF, 0.45))
