"""The land behind the waterfront: the town on its hill, and the back streets."""

from collections.abc import Callable
from random import Random

import skia

from tools.art.brush import dot, edge, fill, glaze, glow, line, placed, vertical
from tools.art.colour import Colour, Ramp, fade, hazed, mix, rgb, tone
from tools.art.lighthouse.harbour import palette as own
from tools.art.lighthouse.harbour.downs import hill_under
from tools.art.lighthouse.harbour.freehand import arch, curve, leaning, slab
from tools.art.lighthouse.palette import AFTERGLOW, FLAME, GRANITE, LAMPLIGHT, WHITEWASH
from tools.art.paths import Point, box, height_along, oval, pebble, polygon, spline, svg

TOWN_SHORE, STREETS_SHORE = 432, 478
_WALLS = (WHITEWASH, WHITEWASH, own.ROSE, own.BUTTER, own.BLUE, own.SAGE, own.ROSE)

Tint = Callable[[Ramp], Ramp]


def _tint(haze: Colour, amount: float) -> Tint:
    return lambda colours: hazed(colours, haze, amount)


def _tree(canvas: skia.Canvas, rng: Random, at: Point, size: float, leaves: Ramp) -> None:
    x, y = at
    if rng.random() < 0.22:
        with placed(canvas, at, rng.uniform(-4, 4), size / 14):
            poplar = svg("M0 2 C-13 -4 -6 -30 0 -44 C6 -30 13 -4 0 2 Z")
            fill(canvas, poplar, tone(leaves, 0.3))
            edge(canvas, poplar, tone(leaves, 0.62), (-2, 0.5))
        return
    for dx, dy, share in (
        (0.1, -1.15, 0.7),
        (0.65, -0.55, 0.66),
        (-0.55, -0.6, 0.72),
        (0, -0.3, 0.7),
    ):
        puff = pebble(rng, x + dx * size, y + dy * size, size * share, size * share * 0.85, 10)
        fill(canvas, puff, tone(leaves, 0.34 + dx * 0.12 - dy * 0.06))
        edge(canvas, puff, tone(leaves, 0.56 + dx * 0.15), (-size * 0.13, size * 0.12))


def _pane(canvas: skia.Canvas, rng: Random, at: Point, dark: Colour, lit: float) -> None:
    x, y = at
    if rng.random() < lit:
        fill(canvas, oval(x, y, 9, 9), glow(at, 9, 9, LAMPLIGHT, 0.55))
        fill(canvas, box(x - 2, y - 2.7, 4, 5.4, 0.7), tone(FLAME, rng.uniform(0.5, 0.8)))
    else:
        fill(canvas, box(x - 2, y - 2.7, 4, 5.4, 0.7), dark)
    line(canvas, fade(dark, 0.6), 0.4, (x, y - 2.6), (x, y + 2.6))
    line(canvas, fade(dark, 0.6), 0.4, (x - 2, y), (x + 2, y))


def _house(canvas: skia.Canvas, rng: Random, width: float, tint: Tint) -> None:
    """A small house from its bottom left corner, with its right side to the afterglow."""
    walls, roof = tint(rng.choice(_WALLS)), tint(rng.choice((own.SLATE, own.SLATE, own.PANTILE)))
    storeys = rng.choice((1, 2, 2, 2, 3) if width < 34 else (1, 2, 2))
    eaves, pitch, side = -6 - storeys * 11, rng.uniform(11, 16), 10
    ridge, light = eaves - pitch, rng.uniform(0.42, 0.6)
    stack = rng.choice((0.2, 0.85)) * width
    fill(canvas, slab(rng, stack, ridge - 6, 5, 18, 0.3), tone(walls, 0.36))
    fill(canvas, box(stack + 1.3, ridge - 9, 2.4, 3.4), tone(tint(own.PANTILE), 0.7))
    fill(canvas, box(width - 1, eaves, side + 1, 14 - eaves), tone(walls, light + 0.3))
    front = vertical(eaves, 10, tone(walls, light), tone(walls, light - 0.2))
    fill(canvas, box(0, eaves, width, 14 - eaves), front)
    if width < 34:
        peak = width / 2
        fill(canvas, polygon([(0, eaves + 0.5), (peak, ridge), (width, eaves + 0.5)]), front)
        slope = [
            (peak, ridge),
            (peak + side, ridge),
            (width + side + 2, eaves + 1),
            (width, eaves + 1),
        ]
        fill(canvas, polygon(slope), tone(roof, 0.68))
        line(canvas, tone(roof, 0.3), 1.8, (-1.5, eaves + 1), (peak, ridge), (width + 1, eaves + 1))
        _pane(canvas, rng, (peak, eaves - 3), tone(roof, 0.3), 0.4)
    else:
        gable = [(width, eaves + 0.5), (width + side / 2, ridge), (width + side, eaves + 0.5)]
        fill(canvas, polygon(gable), tone(walls, light + 0.3))
        top = [(3, ridge), (width / 2, ridge + 1.4), (width + side / 2, ridge)]
        slope = [(-2, eaves + 1), *top, (width, eaves + 1)]
        fill(canvas, box(0, eaves, width, 3), fade(roof[0], 0.3))
        fill(canvas, polygon(slope), vertical(ridge, eaves, tone(roof, 0.55), tone(roof, 0.32)))
        line(canvas, tone(roof, 0.86), 0.9, *top, (width + side + 1, eaves + 1))
        for _ in range(9):
            x, y = rng.uniform(4, width - 6), rng.uniform(ridge + 3, eaves - 1)
            line(canvas, fade(tone(roof, 0.72), 0.4), 0.7, (x, y), (x + 4, y))
    bays = int(width // 12)
    for storey in range(storeys):
        for bay in range(bays):
            at = width * (bay + 0.5) / bays + rng.uniform(-1, 1), eaves + 8 + storey * 11
            if rng.random() < 0.88:
                _pane(canvas, rng, at, tone(roof, 0.3), 0.45)


def _chapel(canvas: skia.Canvas, tint: Tint) -> None:
    walls, roof = tint(WHITEWASH), tint(own.SLATE)
    fill(canvas, box(-66, -32, 66, 50), tone(walls, 0.55))
    fill(canvas, svg("M-70 -30 L-60 -54 Q-30 -51 2 -54 L2 -30 Z"), tone(roof, 0.4))
    fill(canvas, svg("M-4 18 L-2 -76 L22 -76 L24 18 Z"), tone(walls, 0.62))
    fill(canvas, svg("M22 -76 L30 -75 L33 18 L24 18 Z"), tone(walls, 0.98))
    fill(canvas, svg("M-6 -75 Q9 -88 13 -124 Q19 -88 34 -74 Z"), tone(roof, 0.35))
    fill(canvas, svg("M22 -75 Q16 -92 13 -124 Q19 -88 34 -74 Z"), tone(roof, 0.88))
    line(canvas, tone(roof, 0.8), 1.2, (13, -122), (13, -133))
    line(canvas, tone(roof, 0.8), 1.2, (9, -129), (17, -129))
    fill(canvas, arch(6, -70, 8, 14, 5), tone(roof, 0.2))
    dot(canvas, (10, -42), 6, FLAME[3])
    line(canvas, roof[1], 1, (10, -46), (10, -42), (13, -40))
    for x in (-57, -39, -21):
        fill(canvas, oval(x + 3, -16, 16, 18), glow((x + 3, -16), 16, 18, LAMPLIGHT, 0.5))
        fill(canvas, arch(x, -24, 7, 17, 6), tone(FLAME, 0.62))


def _terrace(
    canvas: skia.Canvas, rng: Random, path: list[Point], scale: float, tint: Tint, wooded: float
) -> None:
    """A street of houses and trees along a line of points, from right to left."""
    clear = 1e6
    for x, y in reversed(path):
        if x > clear:
            continue
        width = rng.uniform(24, 50)
        if rng.random() < wooded:
            _tree(canvas, rng, (x, y + 4), rng.uniform(12, 19) * scale, tint(own.LEAF))
            clear = x - 22 * scale
            continue
        with leaning(canvas, (x - width * scale, y + rng.uniform(-6, 5)), rng.uniform(-0.05, 0.05)):
            canvas.scale(scale, scale)
            _house(canvas, rng, width, tint)
        clear = x - (width + rng.uniform(4, 16)) * scale
    for x, y in path[::9]:
        if rng.random() < 0.6:
            _tree(canvas, rng, (x - 20, y + 17 * scale), rng.uniform(7, 11) * scale, tint(own.LEAF))


def _sea_wall(
    canvas: skia.Canvas, rng: Random, span: Point, shore: float, scale: float, tint: Tint
) -> None:
    stone, top = tint(GRANITE), shore - 15 * scale
    left, right = span
    wall = polygon([(left - 5, shore), (left, top), (right, top), (right + 5, shore)])
    fill(canvas, wall, vertical(top, shore, tone(stone, 0.42), tone(stone, 0.1)))
    edge(canvas, wall, tone(stone, 0.85), (-2, 1.5))
    for _ in range(int(right - left) // 5):
        x, y = rng.uniform(left, right - 12), rng.uniform(top + 3, shore - 5)
        fill(
            canvas,
            slab(rng, x, y, 6 * scale, 2.6 * scale),
            fade(tone(stone, rng.random() * 0.7), 0.4),
        )
    for x in range(int(right) - 10, int(left), -int(74 * scale)):
        lamp = x, top - 17 * scale
        line(canvas, stone[0], scale, (x, top), lamp)
        fill(
            canvas,
            oval(*lamp, 14 * scale, 14 * scale),
            glow(lamp, 14 * scale, 14 * scale, LAMPLIGHT, 0.8),
        )
        dot(canvas, lamp, 2 * scale, FLAME[3])


def town(canvas: skia.Canvas) -> None:
    rng = Random(12)
    knots = [
        (130, 432),
        (230, 330),
        (420, 246),
        (690, 206),
        (900, 186),
        (1100, 232),
        (1330, 318),
        (1560, 400),
        (1660, 432),
    ]
    top = height_along(spline(knots))
    hill = hill_under(top, 130, 1660, TOWN_SHORE)
    fill(canvas, hill, vertical(180, 430, rgb(0x42427A), rgb(0x56508A)))
    edge(canvas, hill, fade(AFTERGLOW, 0.4), (-3, 1.5))
    for x in range(170, 1560, 15):
        if rng.random() < 0.6:
            _tree(
                canvas,
                rng,
                (x, top(x) + 8),
                rng.uniform(8, 15),
                hazed(own.LEAF, rgb(0x67589A), 0.68),
            )
    for _ in range(50):
        x = rng.randint(180, 400)
        at = x, rng.uniform(top(x) + 20, TOWN_SHORE - 12)
        _tree(canvas, rng, at, rng.uniform(7, 12), hazed(own.LEAF, rgb(0x5C5490), 0.62))
    with placed(canvas, (930, 200)):
        _chapel(canvas, _tint(rgb(0x7A64A0), 0.36))
    for row in range(7):
        tint = _tint(mix(rgb(0x6A5A9A), rgb(0x7A5E96), row / 6), 0.6 - row * 0.03)
        path = [(x, top(x) + 36 + row * 33) for x in range(240, 1640, 4)]
        path = [(x, y) for x, y in path if y < TOWN_SHORE - 18]
        _terrace(canvas, rng, list(path), 0.72 + row * 0.03, tint, 0.36 - row * 0.035)
    tint = _tint(rgb(0x70588F), 0.45)
    _terrace(canvas, rng, [(x, TOWN_SHORE - 18) for x in range(250, 1600, 4)], 0.85, tint, 0.1)
    _sea_wall(canvas, rng, (140, 1730), TOWN_SHORE, 0.8, tint)
    glaze(canvas, vertical(230, 440, fade(own.HAZE, 0), fade(rgb(0xB97FA0), 0.34)))


def back_streets(canvas: skia.Canvas) -> None:
    rng = Random(23)
    top = height_along(
        spline(
            [(330, 440), (520, 372), (800, 392), (1100, 380), (1420, 330), (1640, 372), (1830, 460)]
        )
    )
    fill(canvas, hill_under(top, 330, 1830, STREETS_SHORE), rgb(0x38386A))
    fill(canvas, box(330, STREETS_SHORE - 1, 1100, 70), rgb(0x38386A))
    for row in range(2):
        tint = _tint(rgb(0x4A4280), 0.52 - row * 0.08)
        path: list[Point] = [
            (x, min(top(x) + 8 + row * 74, 452)) for x in range(420, 1760 + row * 110, 8)
        ]
        _terrace(canvas, rng, path, 1.5 + row * 0.15, tint, 0.3)
    tint = _tint(rgb(0x4A4280), 0.35)
    _sea_wall(canvas, rng, (320, 1990), STREETS_SHORE, 1.5, tint)
    curve(
        canvas,
        fade(AFTERGLOW, 0.4),
        1,
        (1780, STREETS_SHORE),
        (1900, STREETS_SHORE + 1),
        (2004, STREETS_SHORE),
    )
