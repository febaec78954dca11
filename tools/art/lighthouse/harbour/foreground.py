"""What passes in front of everything: piles and nets below, bunting and lanterns above."""

from random import Random

import skia

from tools.art.brush import dot, edge, fill, glow, inside, line, placed, stroke, vertical
from tools.art.colour import fade, mix, tone
from tools.art.foliage import tuft, umbel
from tools.art.lighthouse import palette as p
from tools.art.lighthouse.harbour import palette as own
from tools.art.lighthouse.harbour.freehand import curve, slab, swag
from tools.art.lighthouse.harbour.stores import netting, rope
from tools.art.paths import Point, heading, oval, pebble, polygon, svg, taper

_DARK = own.NIGHT[1]
_RIM = mix(own.NIGHT[4], p.AFTERGLOW, 0.25)
_FOOT = 730


def _silhouette(canvas: skia.Canvas, shape: skia.Path) -> None:
    _, top, _, bottom = shape.computeTightBounds()
    fill(canvas, shape, vertical(top, bottom, own.NIGHT[2], own.NIGHT[0]))
    edge(canvas, shape, _RIM, (-2.2, 1.6))


def _pile(canvas: skia.Canvas, rng: Random, x: float, top: float) -> None:
    with placed(canvas, (x, _FOOT), rng.uniform(-5, 5)):
        tall, half = _FOOT - top, rng.uniform(17, 23)
        _silhouette(canvas, slab(rng, -half, -tall, half * 2, tall + 10, 6))
        fill(canvas, oval(0, 5 - tall, half - 3, 4), own.NIGHT[3])
        for _ in range(4):
            grain = rng.uniform(5 - half, half - 5)
            line(
                canvas,
                own.NIGHT[0],
                1.5,
                (grain, 12 - tall),
                (grain + 1, rng.uniform(30, 70) - tall),
            )
        for turn in range(3):
            y = 26 + turn * 7 - tall
            rope(canvas, swag((-half, y), (half, y - 3), 3, 4), 7, own.NIGHT)


def _bollard(canvas: skia.Canvas, x: float) -> None:
    with placed(canvas, (x, _FOOT)):
        _silhouette(
            canvas,
            svg(
                "M-44 0 L-30 -20 L-25 -62 C-58 -68 -44 -100 0 -100 C44 -100 58 -68 25 -62 "
                "L30 -20 L44 0 Z"
            ),
        )
        for y in (-50, -41):
            rope(canvas, swag((-28, y), (28, y - 3), 4, 5), 9, own.NIGHT)


def _creels(canvas: skia.Canvas, rng: Random, x: float) -> None:
    for dx, y in ((-56, 0), (58, 4), (6, -52)):
        with placed(canvas, (x + dx, _FOOT + y), rng.uniform(-6, 6)):
            cage = svg("M-54 0 L-54 -28 C-54 -72 54 -72 54 -28 L54 0 Z")
            fill(canvas, cage, fade(_DARK, 0.55))
            netting(canvas, cage, _DARK, 13, 2.2)
            stroke(canvas, svg("M0 -63 Q56 -62 56 -28"), _RIM, 5)
            stroke(canvas, cage, _DARK, 7)
            for rib in (-20, 20):
                curve(canvas, _DARK, 5, (rib, 0), (rib * 1.1, -34), (rib * 0.8, -59))


def _line_between(canvas: skia.Canvas, start: Point, end: Point, net: bool) -> None:
    top = swag(start, end, 38)
    if net:
        sheet = polygon([*top, (end[0], _FOOT), (start[0], _FOOT)])
        fill(canvas, sheet, fade(_DARK, 0.3))
        netting(canvas, sheet, _DARK, 18, 2)
    line(canvas, _RIM, 7, *((x + 0.5, y - 1.2) for x, y in top))
    rope(canvas, top, 7.5, own.NIGHT)
    for x, y in top[3:-2:4] if net else ():
        _silhouette(canvas, oval(x, y, 12, 9))


def _weeds(canvas: skia.Canvas, rng: Random, x: float) -> None:
    for _ in range(5):
        root, tall = x + rng.uniform(-80, 80), rng.uniform(70, 130)
        head = root + rng.uniform(-20, 20), _FOOT - tall
        curve(canvas, _DARK, 2.6, (root, _FOOT), (root + 2, _FOOT - tall / 2), head)
        umbel(canvas, rng, head, 22, _DARK, own.NIGHT[4])
    for dx in range(-100, 101, 25):
        tuft(canvas, rng, (x + dx, _FOOT), rng.uniform(50, 90), _DARK, 7)
    for dx, size in ((-50, 64), (46, 48)):
        _silhouette(canvas, pebble(rng, x + dx, _FOOT, size, size * 0.7))


def moorings(canvas: skia.Canvas) -> None:
    rng = Random(2)
    for posts, net in (
        ([(420, 622), (690, 650)], False),
        ([(1060, 644), (1100, 622)], False),
        ([(2170, 632), (2440, 622), (2480, 648)], True),
        ([(4050, 640), (4330, 624), (4372, 652)], True),
        ([(5330, 648), (5560, 628)], False),
        ([(6380, 634), (6610, 572), (6652, 614)], True),
    ):
        (left, left_top), (right, right_top) = posts[:2]
        if right - left > 100:
            _line_between(canvas, (left, left_top + 34), (right, right_top + 34), net)
        for x, top in posts:
            _pile(canvas, rng, x, top)
    for x in (3460, 4660, 6040):
        _line_between(canvas, (x, 684), (x + 210, 726), False)
        _bollard(canvas, x)
    for x in (2980, 5740):
        _creels(canvas, rng, x)
    _weeds(canvas, rng, -30)


def _paper_lantern(canvas: skia.Canvas, rng: Random, at: Point) -> None:
    centre = at[0], at[1] + rng.uniform(26, 36)
    colours = rng.choice((p.FLAME, p.FLAME, p.CORAL))
    fill(canvas, oval(*centre, 52, 52), glow(centre, 52, 52, p.FLAME[2], 0.5))
    line(canvas, _DARK, 1.6, at, centre)
    with placed(canvas, centre, rng.uniform(-7, 7), rng.uniform(0.85, 1.15)):
        globe = oval(0, 0, 17, 15.5)
        fill(canvas, globe, tone(colours, 0.36 if colours is p.FLAME else 0.6))
        with inside(canvas, globe):
            fill(canvas, globe, glow((0, 2), 26, 24, p.FLAME[4], 1))
            for reach in (5, 12):
                stroke(canvas, oval(0, 0, reach, 16), fade(p.FLAME[0], 0.35), 1)
        for y in (-15, 15):
            line(canvas, _DARK, 4, (-5, y), (5, y))
        dot(canvas, (0, 21), 2, _DARK)


def bunting(canvas: skia.Canvas) -> None:
    rng = Random(6)
    dyes = (p.CORAL, p.TEAL, own.BUTTER, own.BLUE, p.WHITEWASH)
    for left, right, sag, lanterns in (
        (-140, 620, 74, False),
        (1240, 2050, 84, False),
        (1880, 2700, 62, True),
        (2560, 3240, 70, False),
        (3560, 4330, 72, True),
        (4180, 4800, 58, False),
    ):
        cord = swag((left, -12), (right, -12), sag, (right - left) // 46)
        line(canvas, _DARK, 2.6, *cord)
        for index in range(len(cord) - 1):
            if lanterns:
                if index % 2 and cord[index][1] > 4:
                    _paper_lantern(canvas, rng, cord[index])
                continue
            with placed(canvas, cord[index], heading(cord[index], cord[index + 1])):
                tip = f"{18 + rng.uniform(-8, 3)} {rng.uniform(40, 48)}"
                flag = svg(f"M2 0 L39 0 Q32 22 {tip} Q6 22 2 0 Z")
                dye = dyes[index % 5]
                fill(
                    canvas, flag, vertical(0, 46, mix(dye[1], _DARK, 0.45), mix(dye[2], _DARK, 0.3))
                )
                edge(canvas, flag, fade(_RIM, 0.8), (-1.6, 0))


def rigging(canvas: skia.Canvas) -> None:
    """The mast of a boat that is tied up below us, drawn about x = 0."""
    feet = (-150, -112, -74)
    for foot in feet:
        line(canvas, _DARK, 2.4, (foot, _FOOT), (4, -60))
    for y in range(380, _FOOT, 44):
        down = (y + 60) / (_FOOT + 60)
        line(canvas, _DARK, 1.8, *swag((4 - 154 * down, y), (4 - 78 * down, y + 2), 4, 6))
    line(canvas, _DARK, 2, *swag((14, 60), (60, 668), 0))
    _silhouette(canvas, taper([(-6, _FOOT), (2, 360), (14, -10)], 22, 13))
    for y in (96, 104, 560, 568, 576):
        x = 14 - y / 34
        rope(canvas, swag((x - 9, y), (x + 9, y - 2), 2, 3), 6, own.NIGHT)
    _silhouette(canvas, oval(27, 232, 7, 12))
    _silhouette(
        canvas, svg("M0 700 L0 632 Q30 664 96 662 Q170 668 236 654 L240 664 Q120 700 0 700 Z")
    )
    for x in (60, 118, 176):
        curve(canvas, own.NIGHT[3], 2.4, (x, 661), (x + 4, 674), (x, 692 - x / 12))
