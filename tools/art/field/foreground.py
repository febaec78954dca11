"""The dark grasses between us and the meadow."""

from random import Random

import skia

from tools.art import palette as p
from tools.art.brush import fill, placed, rim_lit
from tools.art.colour import fade, mix, tone
from tools.art.field.layout import HEIGHT, WIDTH
from tools.art.foliage import blossom, ear, stalk, tuft, umbel
from tools.art.paths import Point, between, heading, leaf, spline

_ROOT = HEIGHT + 4


def _fern(canvas: skia.Canvas, root: Point, reach: float, height: float) -> None:
    x, y = root
    rib = spline([root, (x + reach * 0.35, y - height * 0.72), (x + reach, y - height)], 8)
    for index in range(1, len(rib) - 1):
        angle = heading(rib[index], rib[index + 1])
        length = height * 0.3 * (1.1 - index / len(rib))
        for splay in (-66, 0, 66):
            fill(canvas, leaf(rib[index], angle + splay, length, length * 0.26), p.LEAF[0])


def _tile(canvas: skia.Canvas) -> None:
    rng = Random(6)
    for x in range(0, WIDTH, 16):
        height = rng.uniform(18, 46)
        tuft(canvas, rng, (x, _ROOT), height, tone(p.LEAF, rng.uniform(0.14, 0.26)))
    for centre in (30, 330, 520, 770, 1010, 1250, 1440):
        for _ in range(rng.randint(3, 5)):
            root = (centre + rng.uniform(-45, 45), _ROOT)
            tip = (root[0] + rng.uniform(-20, 12), _ROOT - rng.uniform(38, 72))
            stalk(canvas, root, tip, 2.2, p.LEAF[0])
            ear(canvas, tip, -90 + (tip[0] - root[0]) * 1.3, 22, mix(p.LEAF[1], p.AUTUMN[2], 0.35))
        tuft(canvas, rng, (centre, _ROOT), 62, p.LEAF[0], 9)
    for x in (150, 660, 1130):
        for reach, height in ((-52, 44), (-16, 62), (44, 52)):
            _fern(canvas, (x, _ROOT), reach, height)
    for x, height in ((62, 88), (92, 58), (742, 76), (1296, 84), (1270, 54)):
        tip = (x + rng.uniform(-12, 12), _ROOT - height)
        stalk(canvas, (x, _ROOT), tip, 2.8, p.LEAF[0])
        fill(canvas, leaf(between((x, _ROOT), tip, 0.3), -50, 24, 6), p.LEAF[0])
        umbel(canvas, rng, tip, 19, p.LEAF[0], p.BIB[1])
    for x in (255, 282, 430, 890, 915, 948, 1530):
        tip = (x + rng.uniform(-8, 8), _ROOT - rng.uniform(32, 56))
        stalk(canvas, (x, _ROOT), tip, 2, p.LEAF[0])
        blossom(canvas, tip, 8, mix(p.POPPY, p.FUR[0], 0.35), p.INK, rng.uniform(0, 72))
    for x in range(0, WIDTH, 10):
        tuft(canvas, rng, (x, _ROOT), rng.uniform(14, 30), p.LEAF[0])


def foreground(canvas: skia.Canvas) -> None:
    with rim_lit(canvas, fade(p.GRASS[4], 0.4), (-0.8, 0.6)) as grasses:
        for copy in (-WIDTH, 0, WIDTH):
            with placed(grasses, (copy, 0)):
                _tile(grasses)
