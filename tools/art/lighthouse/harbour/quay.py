"""The quay and the pier: their paving, their wall, the water under it, and the cove steps."""

from random import Random

import skia

from tools.art.brush import edge, fill, glow, inside, placed, solid, stroke, vertical, wash
from tools.art.colour import fade, mix, tone
from tools.art.foliage import tuft
from tools.art.lighthouse import palette as p
from tools.art.lighthouse.harbour import palette as own
from tools.art.lighthouse.harbour.building import stonework
from tools.art.lighthouse.harbour.freehand import slab, swag
from tools.art.lighthouse.harbour.layout import (
    BACK,
    CHANNEL,
    FRONT,
    HEIGHT,
    PIER_END,
    QUAY_START,
    STREET_LAMPS,
    WATERLINE,
    WIDTH,
    receded,
)
from tools.art.lighthouse.harbour.sky import GLINT_TILE, sliver
from tools.art.lighthouse.harbour.stores import rope
from tools.art.paths import blade, box, oval, pebble, polygon, rounded, svg

_STRETCHES = ((QUAY_START, CHANNEL[0]), (CHANNEL[1], PIER_END))
# Lights that shine on the water: x, and how widely.
_SHINES = [
    *((x, 20) for x in STREET_LAMPS),
    (480, 14),
    (650, 40),
    (1190, 16),
    (1738, 36),
    (1920, 46),
    (2056, 18),
    (2760, 22),
    (3590, 12),
    (4150, 12),
    (4600, 12),
    (4950, 14),
]


def _deck(left: float, right: float, drop: float = 0) -> skia.Path:
    far, near = BACK - 2 + drop, FRONT + drop
    return polygon(
        [(receded(left, BACK), far), (receded(right, BACK), far), (right, near), (left, near)]
    )


def _paving(canvas: skia.Canvas, rng: Random, left: float, right: float) -> None:
    deck = _deck(left, right)
    fill(canvas, deck, vertical(BACK, FRONT, tone(own.PAVING, 0.5), tone(own.PAVING, 0.46)))
    with inside(canvas, deck):
        y, tall = BACK - 2.0, 6.0
        while y < FRONT:
            x = left - rng.uniform(50, 80)
            while x < right:
                wide, shade = tall * rng.uniform(2, 3.8), rng.gauss(0.57, 0.04)
                if rng.random() < 0.9:
                    sett = slab(rng, x, y + rng.uniform(-0.9, 0.9), wide - 2, tall - 1.4, 4)
                    fill(canvas, sett, tone(own.PAVING, shade))
                    if rng.random() < 0.4:
                        edge(canvas, sett, tone(own.PAVING, shade + 0.13), (-1, 1.1))
                elif rng.random() < 0.3:
                    tuft(canvas, rng, (x + 8, y + 3), 7, tone(own.LEAF, 0.6), 4)
                x += wide
            y, tall = y + tall, tall * 1.085
        for _ in range(int(right - left) // 60):
            damp = pebble(
                rng, rng.uniform(left, right), rng.uniform(BACK, FRONT), rng.uniform(30, 90), 8
            )
            fill(canvas, damp, fade(rng.choice((own.PAVING[1], own.BLUE[1], own.ROSE[2])), 0.16), 3)


def _wall(canvas: skia.Canvas, rng: Random, left: float, right: float) -> None:
    face = box(left, FRONT, right - left, WATERLINE - FRONT)
    stonework(canvas, rng, face, 15, 0.3)
    fill(
        canvas,
        face,
        vertical(
            FRONT + 6, WATERLINE, fade(p.SHADOW, 0.3), fade(p.SHADOW, 0.05), fade(own.LEAF[0], 0.8)
        ),
    )
    for _ in range(int(right - left) // 7):
        weed = blade(
            rng.uniform(left + 4, right - 4), WATERLINE, rng.uniform(5, 15), rng.uniform(-3, 3), 8
        )
        fill(canvas, weed, tone(own.LEAF, rng.uniform(0.15, 0.42)))
    x = left
    while x < right - 1:
        wide = rng.uniform(46, 84) if right - x > 120 else right - x
        shade = rng.uniform(0.56, 0.68)
        fill(canvas, slab(rng, x, FRONT - 6, wide - 1.5, 16, 3), tone(p.GRANITE, shade - 0.26))
        coping = slab(rng, x, FRONT - 8, wide - 1.5, 10, 3)
        fill(canvas, coping, tone(p.GRANITE, shade))
        edge(canvas, coping, tone(p.GRANITE, shade + 0.18), (-1, -1.4))
        x += wide
    for x in range(int(left) + 170, int(right) - 60, 310):
        x += rng.randint(-60, 40)
        if rng.random() < 0.5:
            stroke(canvas, oval(x, FRONT + 21, 7, 8), tone(own.RUST, 0.5), 2.6)
            rope(
                canvas,
                swag((x, FRONT + 26), (x + rng.uniform(-70, 70), WATERLINE - 2), 4, 8),
                3,
                p.TIMBER,
            )
        else:
            solid(canvas, slab(rng, x, FRONT - 9, 14, WATERLINE - FRONT + 9), p.TIMBER, 0.34)


def _cove_steps(canvas: skia.Canvas, rng: Random) -> None:
    sand = svg(f"M0 566 Q90 548 {QUAY_START} 560 L{QUAY_START} {WATERLINE} L0 {WATERLINE} Z")
    fill(canvas, sand, vertical(560, WATERLINE, own.ROPE[2], own.ROPE[3], own.ROPE[1]))
    edge(canvas, sand, fade(p.CREAM, 0.7), (0, 2))
    for x, y, wide, tall in ((168, 548, 40, 26), (112, 562, 30, 17), (14, 574, 20, 10)):
        solid(canvas, pebble(rng, x, y, wide, tall), p.GRANITE, 0.3, 2.5)
    for _ in range(40):
        stone = pebble(rng, rng.uniform(0, 90), rng.uniform(584, 668), rng.uniform(2, 5), 2)
        fill(canvas, stone, tone(p.GRANITE, rng.uniform(0.3, 0.9)))
    for step in range(4, 0, -1):
        left, drop = QUAY_START - step * 36, step * 9
        stonework(canvas, rng, box(left, FRONT + drop, 37, WATERLINE - FRONT - drop), 14, 0.26)
        fill(canvas, _deck(left, left + 36, drop + 2), tone(p.GRANITE, 0.2))
        for depth in range(0, 10, 3):
            fill(canvas, _deck(left + 30, left + 42, drop - depth), tone(p.GRANITE, 0.2))
        far = BACK - 2.0
        while far < FRONT:
            near = min(FRONT, far + rng.uniform(22, 40))
            corners = [(left, far), (left + 31, far), (left + 31, near - 1), (left, near - 1)]
            flag = rounded(
                [(receded(a, b) + rng.uniform(-1, 1), b + drop) for a, b in corners], 0.1
            )
            fill(canvas, flag, tone(p.GRANITE, rng.uniform(0.6, 0.7)))
            edge(canvas, flag, tone(p.GRANITE, 0.88), (3, 0))
            far = near
        tuft(canvas, rng, (receded(left, BACK) + 22, BACK + drop + 2), 15, tone(own.LEAF, 0.6))


def quay(canvas: skia.Canvas) -> None:
    rng = Random(5)
    _cove_steps(canvas, rng)
    far = receded(CHANNEL[1], BACK)
    drop = WATERLINE - FRONT
    stonework(
        canvas,
        rng,
        polygon(
            [(far, BACK - 2), (CHANNEL[1], FRONT), (CHANNEL[1], WATERLINE), (far - 8, BACK + drop)]
        ),
        13,
        0.2,
    )
    for left, right in _STRETCHES:
        _paving(canvas, rng, left, right)
        _wall(canvas, rng, left, right)
        edge(canvas, _deck(left, right), tone(p.GRANITE, 0.78), (-7, 0))
        edge(canvas, _deck(left, right), tone(p.GRANITE, 0.7), (7, 0))
        x = max(2500, receded(left, BACK))
        while x < receded(right, BACK) - 20:
            wide = min(rng.uniform(40, 70), receded(right, BACK) - x)
            solid(
                canvas, slab(rng, x, BACK - 9, wide - 1, 11, 3), p.GRANITE, rng.uniform(0.45, 0.6)
            )
            x += wide
    fill(
        canvas,
        box(330, BACK - 2, 2200, 30),
        vertical(BACK, BACK + 28, fade(p.SHADOW, 0.5), fade(p.SHADOW, 0)),
    )
    for x, reach in ((2760, 170), (4200, 130), (4370, 110), (4712, 80)):
        fill(canvas, oval(x - 24, BACK + 18, reach, 11), fade(p.SHADOW, 0.34), 4)
    for left, right in ((1696, 1780), (1846, 2000), (582, 714)):
        spill = polygon(
            [(left, BACK + 6), (right, BACK + 6), (right + 40, FRONT - 8), (left - 56, FRONT - 8)]
        )
        fill(
            canvas,
            spill,
            vertical(
                BACK, FRONT, fade(p.LAMPLIGHT, 0.5 if left == 1696 else 0.2), fade(p.LAMPLIGHT, 0)
            ),
            2,
        )
    for x, y, wide in ((PIER_END + 16, 660, 30), (PIER_END + 62, 665, 22)):
        with inside(canvas, box(0, 0, WIDTH, WATERLINE)):
            solid(canvas, pebble(rng, x, y, wide, wide * 0.75), p.GRANITE, 0.26, 2)


def water(canvas: skia.Canvas) -> None:
    """The afterglow in the channel, and each lamp's long reflection under the wall."""
    rng = Random(7)
    for _ in range(46):
        y = rng.uniform(BACK - 16, HEIGHT)
        at = receded(CHANNEL[0] + 122, min(y, FRONT)) + rng.uniform(-46, 36), y
        ink = fade(tone(own.SKY, 1 - (y - BACK) / 330), rng.uniform(0.2, 0.6))
        sliver(canvas, at, rng.uniform(30, 100), rng.uniform(1.6, 3.2), ink)
    with inside(canvas, box(0, WATERLINE, WIDTH, HEIGHT)):
        for x, spread in _SHINES:
            wash(canvas, glow((x, WATERLINE + 26), spread * 3.4, 50, p.FLAME[1], 0.45))
            for y in range(WATERLINE + 6, HEIGHT, 4):
                ink = fade(mix(p.FLAME[2], p.FLAME[3], rng.random()), rng.uniform(0.45, 0.95))
                sliver(
                    canvas,
                    (x + rng.gauss(0, spread / 3), y),
                    spread * rng.uniform(0.9, 2.6),
                    2.2,
                    ink,
                )
        for _ in range(190):
            at = rng.uniform(0, WIDTH), WATERLINE + rng.uniform(0.5, 2.5)
            sliver(canvas, at, rng.uniform(14, 60), 1.5, fade(own.BLUE[3], 0.5))


def ripples(canvas: skia.Canvas) -> None:
    """A tile that drifts over the reflections and breaks them up."""
    rng = Random(11)
    for index in range(110):
        length = rng.uniform(24, 80)
        ink = fade(own.SEA[1], 0.85) if index % 3 else fade(tone(own.SEA, 0.7), 0.55)
        with placed(
            canvas,
            (rng.uniform(length / 2, GLINT_TILE - length / 2), rng.uniform(WATERLINE + 6, HEIGHT)),
        ):
            sliver(canvas, (0, 0), length, rng.uniform(1.4, 2.8), ink)
