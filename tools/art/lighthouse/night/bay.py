"""Sky, sea and the headland with its lamp lit."""

import math
from random import Random

import skia

from tools.art.brush import (
    dot,
    fill,
    glaze,
    glow,
    halo,
    inside,
    line,
    placed,
    stroke,
    vertical,
    wash,
)
from tools.art.colour import fade, ramp, rgb
from tools.art.foliage import ear, stalk, tuft
from tools.art.lighthouse.beacon import sea, sky
from tools.art.lighthouse.beacon.light import beam, lamp, sparkle
from tools.art.lighthouse.beacon.rock import coast, crag, turf
from tools.art.lighthouse.beacon.tower import LAMP_HEIGHT, cottage, lighthouse
from tools.art.lighthouse.palette import FLAME, LAMPLIGHT
from tools.art.paths import between, box, leaf, oval, svg

SKY_WIDTH = 1664  # all that a parallax of 0.3 can show
_HORIZON = 420
_MOON = (616, 168)
_TOWER = (2330, 396)
_LAMP = (_TOWER[0], _TOWER[1] - LAMP_HEIGHT)

_CLIFF = ramp(0x0C1230, 0x172148, 0x2A3964, 0x4E6690, 0xA8C4DE)
_TURF = ramp(0x0C1830, 0x12304A, 0x1F4E5C, 0x437C7C, 0x9CC8B8)
_NEAR = ramp(0x070A1E, 0x0C122C, 0x16203F, 0x2A3C62, 0x6E8CB4)


def _milky_way(canvas: skia.Canvas, rng: Random) -> None:
    with placed(canvas, (1130, 130), -24):
        for _ in range(26):
            at = rng.uniform(-520, 420), rng.gauss(0, 22)
            halo(canvas, at, rng.uniform(90, 190), rgb(rng.choice((0x8878C8, 0x5898C8))), 0.13, 0.5)
        for _ in range(900):
            at = rng.uniform(-480, 460), rng.gauss(0, 36)
            dot(canvas, at, rng.uniform(0.35, 0.85), fade(sky.MOONLIGHT, rng.uniform(0.15, 0.65)))


def backdrop(canvas: skia.Canvas) -> None:
    rng = Random(3)
    wash(canvas, vertical(-20, _HORIZON, *sky.NIGHT))
    _milky_way(canvas, rng)
    sky.stars(canvas, rng, SKY_WIDTH, _HORIZON - 30, 620)
    halo(canvas, (180, _HORIZON), 560, rgb(0xD88870), 0.5, 0.5)
    sky.moon(canvas, _MOON, 58)
    low = [(1000, 402, 380, 30, 0.6), (1480, 396, 460, 74, 0.52)]
    sky.clouds(canvas, low, sky.NIGHT_CLOUD, 3000)
    coast(
        canvas,
        "1020 422 1110 402 1180 408 1290 384 1420 396 1700 422",
        rgb(0x35508A),
        rgb(0x50729E),
    )
    coast(canvas, "-40 422 60 330 240 352 380 392 450 404 510 422", rgb(0x2C3E78), rgb(0x50689A))
    sea.water(canvas, SKY_WIDTH, _HORIZON, 720, sea.NIGHT_SEA)
    with inside(canvas, box(0, _HORIZON, SKY_WIDTH, 300)):
        halo(canvas, (_MOON[0], _HORIZON), 330, sky.MOONLIGHT, 0.46, 1.1)
    for x in (1168, 1180, 1236):
        lamp(canvas, (x, 416), 0.9)


def clouds(canvas: skia.Canvas) -> None:
    banks = [(330, 150, 300, 30, 0.28), (540, 262, 380, 40, 0.48), (1500, 286, 320, 32, 0.4)]
    sky.clouds(canvas, banks, sky.NIGHT_CLOUD, 1800)


def moon_path(canvas: skia.Canvas, phase: float) -> None:
    sea.glitter(canvas, phase, (_MOON[0], _HORIZON), 290, 170, sky.MOON)


def meteor(canvas: skia.Canvas, phase: float) -> None:
    """It falls in the last seventh of the loop."""
    fallen = max(0, phase * 7 - 6)
    head, bright = between((1170, 48), (1024, 108), fallen), math.sin(fallen * math.pi)
    fill(canvas, leaf(head, -22, 80 * bright, 2.4), fade(sky.MOON, bright * 0.8))
    sparkle(canvas, head, 7 * bright)


def ripples(canvas: skia.Canvas) -> None:
    sea.ripples(canvas, 1280, 500, 720, rgb(0x7CA4CC))


def headland(canvas: skia.Canvas) -> None:
    rng = Random(2)
    for x in range(2080, 2600, 46):
        sea.reflection(canvas, rng, (x, 582), 100, 120, sea.NIGHT_SEA[0])
    crag(canvas, "2096 560 2128 512 2146 456 2184 434 2240 446 2270 560", _CLIFF, -1, 22)
    with placed(canvas, _TOWER):
        cottage(canvas, -1, sky.NIGHT[2], lit=True)
        lighthouse(canvas, -1, sky.NIGHT[2], lit=True)
    cliff = "2170 590 2190 530 2214 490 2204 450 2218 414 2300 402 2440 402 2580 416 2580 600"
    crag(canvas, cliff, _CLIFF, -1)
    turf(canvas, "2208 417 2260 401 2330 397 2440 399 2520 407 2600 410", 26, _TURF, -1)
    halo(canvas, (2420, 408), 90, LAMPLIGHT, 0.4, 0.25)
    for x in range(2470, 2570, 16):
        line(canvas, _CLIFF[0], 2, (x, 408), (x + rng.uniform(-2, 2), 391))
    stroke(canvas, svg("M2460 394Q2510 399 2570 396"), _CLIFF[0], 1)
    sea.wash_line(canvas, (2170, 592), (2350, 597), sky.MOONLIGHT)
    crag(
        canvas, "2310 644 2336 600 2384 574 2420 516 2500 490 2580 496 2580 656", _CLIFF[:4], -1, 34
    )
    turf(canvas, "2414 519 2480 492 2540 489 2610 496", 18, _TURF[:4], -1)
    sea.wash_line(canvas, (2310, 647), (2570, 659), sky.MOONLIGHT)
    for stack, slab in (
        ("2016 590 2034 556 2048 544 2062 494 2080 528 2092 544 2106 590", 14),
        ("1944 582 1962 560 1974 548 1992 582", 10),
        ("2130 650 2152 610 2166 572 2188 604 2206 594 2240 650", 16),
        ("2050 668 2072 638 2090 646 2108 668", 10),
    ):
        crag(canvas, stack, _CLIFF, -1, slab)
    glaze(canvas, glow((2330, 400), 190, 110, LAMPLIGHT, 0.22))


def surf(canvas: skia.Canvas, phase: float) -> None:
    feet = (1968, 582, 28), (2060, 590, 50), (2140, 562, 40), (2244, 592, 66), (2184, 650, 60)
    for x, y, half in (*feet, (2080, 668, 32), (2356, 646, 52)):
        sea.surf(canvas, phase, (x, y), half, sky.MOONLIGHT)


def sweep(canvas: skia.Canvas, phase: float) -> None:
    """Half a turn of two opposite beams. One of them flashes as it passes the eye."""
    across, toward = math.cos(phase * math.pi), math.sin(phase * math.pi)
    for side in (-1, 1):
        length = 130 + 880 * abs(across)
        nearing = side * across < 0
        spread = math.degrees(math.atan((96 + (16 if nearing else -30) * toward) / length))
        beam(canvas, _LAMP, 90 - side * 90, length, spread)
    halo(canvas, _LAMP, 40 + 88 * toward**6, FLAME[3], 0.5 + 0.5 * toward**6)
    sparkle(canvas, _LAMP, 14 + 60 * toward**24)


def shore(canvas: skia.Canvas) -> None:
    """Near rocks and grass, which frame the last picture."""
    rng = Random(9)
    fill(canvas, oval(1760, 724, 260, 14), fade(_NEAR[0], 0.6), 6)
    crag(canvas, "1560 730 1596 668 1650 640 1716 652 1760 690 1830 684 1900 730", _NEAR, 1, 34)
    for x, y in ((1612, 668), (1650, 648), (1700, 656), (1800, 694), (1570, 724)):
        tuft(canvas, rng, (x, y), rng.uniform(24, 44), _NEAR[0], 8)
        for _ in range(2):
            tip = x + rng.uniform(-14, 26), y - rng.uniform(40, 84)
            stalk(canvas, (x, y), tip, 2, _NEAR[0])
            ear(canvas, tip, -76, 20, _NEAR[0])
