"""The bay at sundown."""

from random import Random

import skia

from tools.art.brush import dot, glow, halo, inside, line, placed, stroke, vertical, wash
from tools.art.colour import fade, ramp, rgb, tone
from tools.art.foliage import ear, stalk, tuft
from tools.art.lighthouse.beacon import sea, sky
from tools.art.lighthouse.beacon.light import beam, rays, sparkle
from tools.art.lighthouse.beacon.rock import coast, crag, turf
from tools.art.lighthouse.beacon.steamer import far_steamer
from tools.art.lighthouse.beacon.tower import LAMP_HEIGHT, cottage, lighthouse
from tools.art.lighthouse.palette import AFTERGLOW, FLAME, LAMPLIGHT
from tools.art.paths import box, svg

_HORIZON = 492
_SUN = (1040, 470)
_TOWER, _TOWER_SCALE = (262, 408), 1.04

_SKY = ramp(0x171A45, 0x27285E, 0x47367A, 0x844A84, 0xD46C78, 0xFFAE7C)
_CLOUD = ramp(0x35306A, 0x62407E, 0xAC5880, 0xF08A7A, 0xFFD6A0)
_SEA = ramp(0x141838, 0x1F2C56, 0x3C4274, 0x7C5686, 0xD8848A)
_CLIFF = ramp(0x181631, 0x2B2549, 0x4E3860, 0x96566A, 0xF0A080)
_TURF = ramp(0x14203A, 0x1C3A4A, 0x36595A, 0x7E8060, 0xE8B478)
FOAM = rgb(0xE8BCC4)
_NEAR = ramp(0x0F0D22, 0x19152F, 0x2A2040, 0x55334E, 0xE89470)


def backdrop(canvas: skia.Canvas) -> None:
    rng = Random(1)
    wash(canvas, vertical(0, _HORIZON, *_SKY))
    wash(canvas, glow(_SUN, 900, 300, rgb(0xFFB070), 0.85))
    sky.stars(canvas, rng, 1280, 270, 190)
    rays(canvas, rng, _SUN, 560, 0.16)
    halo(canvas, _SUN, 260, FLAME[3], 0.85)
    for radius, opacity in ((136, 0.1), (108, 0.16), (84, 1)):
        dot(canvas, _SUN, radius, fade(tone(FLAME, 0.92), opacity))
    low = [(610, 446, 300, 26, 0.66), (1230, 424, 240, 20, 0.78), (60, 440, 380, 70, 0.45)]
    sky.clouds(canvas, low, _CLOUD, 2000, -1)
    coast(canvas, "380 494 470 466 540 474 600 470 690 494", rgb(0x96587F), rgb(0xCE7C86))
    coast(canvas, "1150 494 1200 478 1250 466 1300 470 1340 494", rgb(0xC8707C), rgb(0xF0A080))
    sea.water(canvas, 1280, _HORIZON, 720, _SEA)
    with inside(canvas, box(0, _HORIZON, 1280, 300)):
        halo(canvas, (_SUN[0], _HORIZON), 520, rgb(0xFFA870), 0.85, 0.42)
    far_steamer(canvas, (748, 512), 0.2, _SKY[2])
    sea.reflection(canvas, rng, (748, 514), 18, 66, _SEA[1])
    sea.reflection(canvas, rng, (748, 516), 30, 20, LAMPLIGHT)


def clouds(canvas: skia.Canvas) -> None:
    banks = [(177, 250, 420, 62, 0.24), (560, 380, 340, 36, 0.52), (1130, 362, 330, 34, 0.6)]
    sky.clouds(canvas, [*banks, (1420, 300, 220, 22, 0.4)], _CLOUD, 1600, -1)


def glints(canvas: skia.Canvas, phase: float) -> None:
    sea.glitter(canvas, phase, (_SUN[0], _HORIZON), 120, 230, FLAME[3])


def ripples(canvas: skia.Canvas) -> None:
    sea.ripples(canvas, 1280, 530, 650, rgb(0xF0A0A0))


def headland(canvas: skia.Canvas, *, lit: bool = False) -> None:
    rng = Random(2)
    for x in range(0, 560, 50):
        sea.reflection(canvas, rng, (x, 596 - x * 0.05), 70, 110, _SEA[0])
    crag(canvas, "330 560 350 452 404 446 432 476 446 520 478 562", _CLIFF, 1, 22)
    with placed(canvas, _TOWER, 0, _TOWER_SCALE):
        cottage(canvas, 1, _SKY[3], lit=lit)
        lighthouse(canvas, 1, _SKY[3], lit=lit)
    cliff = "-20 600 -20 428 130 416 300 414 372 426 384 462 370 492 396 540 410 590 200 604"
    crag(canvas, cliff, _CLIFF, 1)
    turf(canvas, "-40 424 60 420 150 411 260 409 330 413 380 428", 24, _TURF, 1)
    for x in range(8, 130, 17):
        line(canvas, _CLIFF[1], 2, (x, 423 - x * 0.06), (x + rng.uniform(-2, 2), 408 - x * 0.06))
    stroke(canvas, svg("M0 413Q60 412 130 404"), _CLIFF[1], 1)
    sea.wash_line(canvas, (230, 603), (416, 592), FOAM)
    crag(canvas, "-20 640 -20 500 70 492 150 520 190 572 246 600 262 630", _CLIFF[:4], 1, 34)
    turf(canvas, "-40 496 20 491 80 491 154 521", 18, _TURF[:4], 1)
    sea.wash_line(canvas, (0, 642), (270, 632), FOAM)
    crag(canvas, "462 586 480 530 496 504 510 540 528 556 540 586", _CLIFF, 1, 14)
    crag(canvas, "560 580 574 554 586 562 602 580", _CLIFF, 1, 10)
    crag(canvas, "330 622 352 584 376 574 392 598 420 622", _CLIFF, 1, 14)
    _foreground(canvas, rng)
    if lit:
        lamp = _TOWER[0], _TOWER[1] - LAMP_HEIGHT * _TOWER_SCALE
        beam(canvas, lamp, 7, 1500, 8)
        beam(canvas, lamp, 187, 600, 8)
        sparkle(canvas, lamp, 64)


def _foreground(canvas: skia.Canvas, rng: Random) -> None:
    crag(canvas, "1110 730 1130 600 1210 570 1290 584 1290 730", _NEAR, 1, 40)
    outline = "820 730 858 664 904 640 922 588 1000 581 1080 575 1124 610 1170 668 1200 730"
    crag(canvas, outline, _NEAR, 1, 44)
    crag(canvas, "-20 730 -20 664 70 650 150 684 230 700 270 730", _NEAR[:4], 1, 36)
    for x, y in ((928, 592), (1088, 586), (1110, 604), (1180, 584), (1240, 578), (880, 656)):
        tuft(canvas, rng, (x, y), rng.uniform(14, 24), _NEAR[1], 8)
        for _ in range(3):
            head = x + rng.uniform(-12, 16), y - rng.uniform(14, 28)
            stalk(canvas, (x, y), head, 1.2, _NEAR[1])
            dot(canvas, head, 3, rgb(0xB8567A))
            dot(canvas, (head[0] + 1, head[1] - 1), 1.6, AFTERGLOW)
    for x in (*range(1170, 1290, 16), *range(0, 120, 20)):
        tuft(canvas, rng, (x, 726), rng.uniform(50, 90), _NEAR[0], 6)
        tip = x + rng.uniform(6, 30), rng.uniform(590, 650) - x * 0.04
        stalk(canvas, (x, 720), tip, 2.2, _NEAR[0])
        ear(canvas, tip, -72, 24, _NEAR[0])


def surf(canvas: skia.Canvas, phase: float) -> None:
    for x, y, half in (
        (300, 598, 40),
        (440, 564, 32),
        (502, 586, 44),
        (582, 580, 24),
        (376, 622, 48),
    ):
        sea.surf(canvas, phase, (x, y), half, FOAM)
