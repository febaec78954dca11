"""The club's bar: the lit shelves and the mirror behind, and the counter in front."""

from random import Random

import numpy as np

from tools.art.midnight.canvas import Canvas, grown, mix, rim, shade
from tools.art.midnight.indoors.clocks import GOLD
from tools.art.midnight.indoors.room import CREAM, MAHOGANY
from tools.art.midnight.indoors.shading import cylinder, rounded, wood_grain
from tools.art.midnight.outdoors.masonry import WARM, panel, sheen
from tools.art.midnight.outdoors.shapes import ring

CHROME, LACQUER = "#a8b8d0", "#302c48"
MIRROR = 210, 82, 33  # its centre and radius
_LIQUORS = ["#1c6848", "#782820", "#a85818", "#284888", "#381c28", "#d8c890", "#58882c", "#a02848"]


def _bottles(c: Canvas, left: int, right: int, base: int) -> None:
    rng, row = Random(left * base), Canvas(c.width, c.height)
    while (width := rng.choice((4, 5, 5, 6))) + left <= right:
        colour, body, neck = rng.choice(_LIQUORS), rng.randint(8, 11), rng.randint(3, 5)
        top, middle = base - body, left + (width - 1) // 2
        row.rect(left, top + 1, width, body - 1, colour).rect(left + 1, top, width - 2, 1, colour)
        row.rect(middle, top - neck, 2 - width % 2, neck, shade(colour, -1))
        row.rect(
            middle, top - neck - 1, 2 - width % 2, 2, rng.choice(("#482028", CREAM, "#c03040"))
        )
        row.rect(left + 1, top + 2, width - 2, body - 3, shade(colour, 1.5))
        row.rect(
            left, top + 4, width - 1, rng.randint(2, 4), rng.choice((CREAM, "#281c28", "#e8c878"))
        )
        row.rect(left + 1, top + 1, 1, 2, mix(colour, "white", 0.7))
        left += width + rng.randint(1, 2)
    row.glowing = row.ink
    c.put(row)


def back_bar(c: Canvas) -> None:
    c.block(86, 44, 248, 110, shade(MAHOGANY, -1.6), 2)
    for step in range(3):
        c.block(166 + step * 12, 38 - step * 5, 89 - step * 24, 8, shade(MAHOGANY, -1.2), 3)
        c.rect(166 + step * 12, 38 - step * 5, 89 - step * 24, 1, GOLD)
    wood_grain(c, c.ink, 4, upright=True)
    c.block(84, 42, 84, 2, GOLD, 4).block(253, 42, 83, 2, GOLD, 4)
    for left in (94, 254):
        niche = c.box(left, 56, 72, 60) | c.box(left + 4, 52, 64, 4) | c.box(left + 8, 49, 56, 3)
        c.fill(grown(niche), GOLD, 3)
        glow = (c.y - 51) % 22 / 22 * 0.55 + c.falloff(left + 36, 88, 56, 90) * 0.5
        c.ramp(niche, glow, WARM, 0.7, True)
        for base in (71, 93, 115):
            _bottles(c, left + 3, left + 70, base)
            c.rect(left, base, 72, 1, "#fff0c8", glow=True).rect(
                left, base + 1, 72, 1, "#582c28", glow=True
            )
    x, y, radius = MIRROR
    rays = np.degrees(np.arctan2(c.y - y, c.x - x)) % 15 < 4
    c.fill(rays & c.oval(x, y, radius + 14) & c.box(169, 36, 83, 82), shade(GOLD, -1.5), 3)
    rounded(c, c.oval(x, y, radius + 3), GOLD, 5)
    glass = c.oval(x, y, radius)
    blues = ["#101838", "#1c2c5c", "#284884", "#3c70a8"]
    c.ramp(glass, c.falloff(x - 6, y + 12, 50, 50), blues, 0.7, True)
    c.fill(ring(c, x, y, radius - 3), blues[2], glow=True)
    c.fill(c.oval(x - 12, y - 16, 7) & ~c.oval(x - 9, y - 18, 6), "#88c0e0", glow=True)
    sheen(c, glass, 0.13)
    c.block(84, 118, 252, 3, LACQUER, 5)


def _glass(c: Canvas, x: int, y: int) -> None:
    rows = "ggggggg .gwppg. ..gpg.. ...g... ...g... ...g... ..ggg.."
    c.stamp(rows, x, y, {"g": "#c8e8f8", "w": "#ffffff", "p": "#ff6fa8"})


def counter(c: Canvas) -> None:
    c.rect(88, 133, 244, 36, shade(MAHOGANY, -1), 6)
    for x in range(92, 328, 40):
        quilt = c.box(x + 3, 139, 30, 22)
        panel(c, x + 1, 137, 34, 26, shade(GOLD, -1.5))
        across, down = (c.x - x + c.y) % 10, (c.x - x - c.y) % 10
        c.ramp(quilt, (down - across) / 16 + 0.5, ["#243468", "#30488c", "#4464b0"], 0.2)
        c.fill(quilt & ((across == 0) | (down == 0)), "#182048")
        c.fill(quilt & (across == 0) & (down == 0), GOLD)
    c.block(87, 165, 246, 5, LACQUER, 7).block(84, 163, 252, 2, GOLD, 9)
    top = c.polygon([88, 126, 332, 126, 336, 131, 83, 131])
    c.fill(top, shade(MAHOGANY, -0.5), 8).block(83, 131, 254, 4, MAHOGANY, 9)
    shine = c.noise(5, 3, 2) * 0.25 + c.falloff(130, 126, 48, 16) + c.falloff(290, 126, 48, 16)
    c.ramp(top & (shine > 0.2), shine * 0.85, WARM, 0.3, True)
    c.rect(86, 135, 248, 1, "#68d8ff", glow=True)
    _glass(c, 148, 122)
    _glass(c, 268, 122)
    cylinder(c, 280, 118, 6, 11, CHROME, 9)
    c.block(281, 115, 4, 3, CHROME, 9).block(108, 127, 9, 2, CHROME, 9).rect(114, 126, 4, 1, CREAM)


def stools(c: Canvas) -> None:
    for x in (110, 150, 270, 310):
        cylinder(c, x - 1, 152, 3, 22, CHROME, 10)
        rounded(c, c.oval(x, 174, 7, 2), CHROME, 10)
        c.fill(c.oval(x, 165, 6, 2) & ~c.oval(x, 164, 5, 1), CHROME, 11)
        cylinder(c, x - 8, 151, 17, 3, CHROME, 11)
        seat = c.oval(x, 149, 9, 3)
        rounded(c, seat, "#c83850", 12)
        c.tone(rim(seat, 0, -1), 1)
