"""The storybook room: a castle's back door, in pen and wash on parchment."""

from random import Random

import skia

from tools.art.brush import fill, halo, inside, placed
from tools.art.colour import Colour, fade, mix, ramp
from tools.art.interfaces.inks import PAPER, SEPIA, Ink
from tools.art.interfaces.plan import DOOR, FAR_WIDTH, GROUND, HOUSE, LAMP, WIDTH, courses
from tools.art.paths import box, leaf, oval, pebble, polar, polygon, spline, svg, taper, union

MADDER, WOAD, OCHRE, BARK = ramp(0xB5402F, 0x4F7FB0, 0xE5B945, 0x8A5A34)
GREENS = ramp(0x4F8A4A, 0x7DA352, 0xA9B95E)
STONES = ramp(0xD2BC92, 0xC4B294, 0xDDC9A0, 0xB9AE9C)


def _puffs(rng: Random, x: float, y: float, wide: float, tall: float) -> skia.Path:
    rim = [polar((0, 0), angle, 1) for angle in range(0, 360, 30)]
    sizes = [tall * rng.uniform(0.34, 0.5) for _ in rim]
    lobes = [
        oval(x + dx * wide, y + dy * tall, size * 1.3, size)
        for (dx, dy), size in zip(rim, sizes, strict=True)
    ]
    return union(oval(x, y, wide, tall), *lobes)


def _turret(ink: Ink, x: float, top: float, wide: float, foot: float, roof: Colour) -> None:
    ink.body(box(x - wide / 2, top, wide, foot - top), STONES[2], wide / 4)
    peak = top - wide * 1.4
    eaves = f"M {x - wide * 0.7} {top} Q {x - wide * 0.2} {top - wide * 0.6} {x} {peak}"
    ink.body(
        svg(f"{eaves} Q {x + wide * 0.2} {top - wide * 0.6} {x + wide * 0.7} {top} Z"),
        roof,
        wide / 5,
    )
    ink.body(leaf((x, peak), -8, wide * 0.7, wide * 0.2), OCHRE, 0)
    ink.flat(box(x - wide / 12, top + wide / 3, wide / 6, wide / 2.5, wide / 12), SEPIA)


def far(ink: Ink) -> None:
    rng = Random(4)
    fill(ink.canvas, box(0, 0, FAR_WIDTH, 600), PAPER)
    for x in range(0, FAR_WIDTH, 90):
        fill(ink.canvas, pebble(rng, x, rng.uniform(70, 160), 150, 100, 9), fade(WOAD, 0.12), 2)
    sun = 600, 150
    for angle in range(0, 360, 20):
        ink.body(leaf(polar(sun, angle, 36), angle, 46 if angle % 40 else 32, 9), OCHRE, 0)
    ink.body(oval(*sun, 42, 42), OCHRE, 5)
    ink.curve(
        svg("M 578 144 Q 586 151 594 144 M 606 144 Q 614 151 622 144 M 588 166 Q 600 176 612 166"),
        width=1.6,
    )
    for x in (576, 624):
        fill(ink.canvas, oval(x, 159, 8, 6), fade(MADDER, 0.35), 2)
    for x, y in ((330, 130), (790, 210), (1010, 48)):
        ink.body(_puffs(rng, x, y, 64, 20), mix(PAPER, 0xFFFFFFFF, 0.6), 5)
    for y, colour in ((310, mix(WOAD, PAPER, 0.45)), (360, GREENS[2]), (405, GREENS[1])):
        ridge = spline([(x, y + rng.uniform(-36, 30)) for x in range(-60, FAR_WIDTH + 200, 150)])
        if y == 360:
            for x, top, wide in ((440, 275, 24), (500, 280, 22), (470, 250, 28)):
                _turret(ink, x, top, wide, 390, MADDER)
        ink.body(polygon([*ridge, (FAR_WIDTH + 200, 610), (-60, 610)]), colour, 0)
        for across, down in rng.sample(ridge, 16 * (y > 310)):
            ink.line((across, down + 16), (across, down))
            ink.body(leaf((across, down + 9), -90, rng.uniform(24, 38), 15), GREENS[0], 3)


def _apple_tree(ink: Ink, rng: Random, x: int) -> None:
    limbs = [
        taper([(x, 330), (x + side * 40, 260), (x + side * 90, 210)], 26, 8) for side in (-1, 1)
    ]
    ink.body(union(taper([(x - 6, 472), (x + 6, 400), (x, 310)], 58, 34), *limbs), BARK, 12)
    for across, y, green in ((-90, 190, 0), (96, 185, 0), (0, 130, 1)):
        ink.body(_puffs(rng, x + across, y, 76, 52), GREENS[green], 12)
        for n in range(20):
            at = x + across + rng.uniform(-76, 76), y + rng.uniform(-50, 46)
            if n % 4:
                ink.curve(leaf(at, rng.uniform(40, 140), 13, 5), width=0.8)
            else:
                ink.body(oval(*at, 7, 7), MADDER, 2)


def _gatehouse(ink: Ink, rng: Random) -> None:
    merlons = [box(x, 96, 48, 50) for x in range(HOUSE, WIDTH, 80)]
    wall = union(box(HOUSE, 132, 650, GROUND - 132), *merlons)
    ink.body(wall, STONES[0], 18)
    for x, y, length in courses(rng, HOUSE + 4, 140, WIDTH, GROUND - 20, 54, 27):
        if rng.random() < 0.55:
            stone = box(x + 2, y, length - 4, 24, 6)
            ink.flat(stone, rng.choice(STONES))
            ink.curve(stone, fade(SEPIA, 0.6), 0.9)
    _turret(ink, 1876, 150, 110, GROUND, WOAD)
    for y in range(252, GROUND - 1, 36):
        for side in (-1, 1):
            ink.body(box(DOOR + side * 84 - 20, y, 40, 36, 4), rng.choice(STONES), 4)
    ink.body(box(DOOR - 106, 228, 212, 32, 5), STONES[1], 5)
    with placed(ink.canvas, (DOOR, 186)):
        for side in (-1, 1):
            tail = [
                (side * x, y) for x, y in ((110, -8), (176, -8), (158, 10), (176, 30), (110, 30))
            ]
            ink.body(polygon(tail), MADDER, 3)
        ink.body(svg("M -134 -20 Q 0 -34 134 -20 L 134 20 Q 0 8 -134 20 Z"), PAPER, 3)
        ink.words("Heroes Use Side Door", (0, 4), 26, SEPIA)
    for root in (HOUSE + 6, 1815):
        vine = spline([(root + rng.uniform(-16, 16), y) for y in range(GROUND, 150, -44)], 5)
        ink.curve(polygon(vine, False))
        for at in vine:
            ink.body(leaf(at, rng.uniform(0, 360), 20, 12), rng.choice(GREENS[:2]), 0)


def near(ink: Ink) -> None:
    rng = Random(5)
    ink.body(box(-10, 446, WIDTH + 20, 170), GREENS[2], 0)
    for y in (408, 432):
        ink.body(box(200, y, HOUSE - 200, 8), mix(BARK, PAPER, 0.3), 0)
    for x in range(210, HOUSE, 66):
        ink.body(
            polygon([(x, 460), (x, 396), (x + 6, 386), (x + 13, 396), (x + 13, 460)]),
            mix(BARK, PAPER, 0.3),
            3,
        )
    _apple_tree(ink, rng, 110)
    _apple_tree(ink, rng, 900)
    verges = [
        spline([(x, y + rng.uniform(-6, 6)) for x in range(-90, WIDTH + 200, 110)])
        for y in (478, 566)
    ]
    lane = polygon(verges[0] + verges[1][::-1])
    ink.body(lane, mix(OCHRE, STONES[2], 0.7), 0)
    with inside(ink.canvas, lane):
        for _ in range(90):
            stone = pebble(rng, rng.uniform(0, WIDTH), rng.uniform(480, 566), rng.uniform(5, 15), 4)
            ink.flat(stone, rng.choice(STONES))
            ink.curve(stone, fade(SEPIA, 0.5), 0.8)
    _gatehouse(ink, rng)
    ink.body(box(LAMP - 6, 270, 12, 206), BARK, 4)
    halo(ink.canvas, (LAMP, 246), 70, OCHRE, 0.8)
    with placed(ink.canvas, (LAMP, 246)):
        ink.pieces(
            [
                ("M -17 -16 L 17 -16 L 13 26 L -13 26 Z", OCHRE),
                ("M -24 -16 Q -6 -24 0 -42 Q 6 -24 24 -16 Z", WOAD),
                ("M 0 -6 Q 11 14 0 18 Q -11 14 0 -6 Z", MADDER),
            ],
            2,
        )
    _tufts(ink, rng)


def _tufts(ink: Ink, rng: Random) -> None:
    for _ in range(150):
        x, y = rng.uniform(0, WIDTH), rng.choice((473, 586, 598)) + rng.uniform(-5, 4)
        if abs(x - DOOR) < 90 and y < 500:
            continue
        for angle in (-120, -90, -62):
            ink.line(
                (x, y), polar((x, y), angle, rng.uniform(7, 15)), colour=mix(GREENS[0], SEPIA, 0.4)
            )
        if rng.random() < 0.4:
            petals = rng.choice((MADDER, WOAD, PAPER))
            ink.body(
                union(*(oval(*polar((x, y - 17), a, 4), 3, 3) for a in range(0, 360, 72))),
                petals,
                0,
            )
            ink.flat(oval(x, y - 17, 2, 2), OCHRE)
