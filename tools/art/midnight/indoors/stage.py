"""The club's stage, and its tables."""

import numpy as np

from tools.art.midnight.canvas import Canvas, grown, rim, shade
from tools.art.midnight.indoors.bar import CHROME, LACQUER
from tools.art.midnight.indoors.clocks import GOLD
from tools.art.midnight.indoors.room import CREAM, OAK
from tools.art.midnight.indoors.shading import cylinder, rounded, wood_grain
from tools.art.midnight.outdoors.masonry import BLACK
from tools.art.midnight.outdoors.shapes import blob, smooth

_VELVET = ["#300c28", "#541434", "#80203c", "#ac3448", "#d05858"]


def curtain(c: Canvas) -> None:
    folds = np.sin(c.x * 0.62 + np.sin(c.x * 0.17) * 1.6 + c.noise(14, 60, 3) * 0.9)
    back = c.box(540, 0, 180, 146) & (c.y < 144 + folds * 1.5)
    c.ramp(back, 0.5 + folds * 0.42, ["#141c40", "#202c64", "#304484", "#486098"], 0.5)
    moon = c.oval(650, 62, 20) & ~c.oval(659, 56, 17)
    c.rect(648, 0, 1, 44, CHROME)
    rounded(c, moon, "#e8e0b0", 5, 2)
    for x, y in ((616, 48), (684, 76), (674, 44), (570, 44), (622, 84)):
        c.rect(x, 0, 1, y, "#5868a0").fill(abs(c.x - x) ** 0.6 + abs(c.y - y) ** 0.6 < 2.4, GOLD, 4)
    for edge, way in ((538, 1), (720, -1)):
        reach = np.interp(c.y, [0, 40, 80, 102, 110, 150], [34, 30, 20, 9, 10, 16])
        along = (c.x - edge) * way / reach
        drape = (along >= 0) & (along < 1) & (c.y < 150)
        c.tone(grown(drape, 3) & c.ink, -2).ramp(drape, 0.5 + np.sin(along * 22) * 0.42, _VELVET)
        c.fill(rim(drape, way, 0), GOLD, 4).fill(drape & (abs(c.y - 103) < 2), GOLD, 5)
    sag = np.sqrt(abs(np.sin((c.x - 538) * np.pi / 45.5)))
    hem = 14 + sag * 14
    swag = (c.x >= 538) & (c.y < hem)
    c.tone((c.x >= 538) & (c.y < hem + 7), -2.5)
    c.ramp(swag, 0.5 + np.sin(c.y / hem * 24) * 0.4, _VELVET)
    c.fill((c.x >= 538) & (c.y >= hem) & (c.y < hem + 1 + c.x % 2 * 2), GOLD, 4)
    for x, width, top in ((528, 4, 30), (532, 7, 0)):
        cylinder(c, x, top, width, 152 - top, shade(GOLD, -1), 6)


def platform(c: Canvas) -> None:
    boards = c.polygon([534, 146, 720, 146, 720, 161, 524, 161])
    c.fill(boards, OAK, 3).tone(boards & (c.y % 4 == 0), -1.5)
    wood_grain(c, boards, 5)
    c.block(524, 161, 196, 11, LACQUER, 6).block(523, 161, 197, 2, GOLD, 7)
    c.fill(c.box(524, 165, 196, 5) & (abs(c.x % 8 - 4) == c.y - 165), shade(GOLD, -1.5))
    for x in range(536, 720, 24):
        c.fill(c.oval(x, 160, 4, 3) & (c.y < 161), "#ffe0a0", glow=True)
        c.fill(c.oval(x, 161, 3, 3) & (c.y < 162), "#785030", 8)


def piano(c: Canvas) -> None:
    """A white baby grand with its lid down, and a rose left on it."""
    ivory = "#d8d4d8"
    for x, base in ((640, 156), (692, 154), (652, 151)):
        rounded(
            c,
            c.polygon([x - 2, 128, x + 3, 128, x + 1, base - 2, x, base - 2]),
            shade(ivory, -1),
            6,
        )
        c.rect(x - 1, base - 2, 3, 2, GOLD, 6)
    c.rect(645, 130, 2, 20, shade(ivory, -3)).rect(641, 150, 7, 1, GOLD)
    lid = blob(
        c,
        [638, 111, 638, 111, 690, 111, 706, 113, 702, 118, 676, 117, 662, 121, 638, 120, 638, 120],
    )
    for drop in range(12, 0, -1):
        side = np.roll(lid, drop, 0)
        c.ramp(side, 0.55 + np.sin((c.x - 630) / 8) * 0.4, [shade(ivory, n) for n in (-3, -2, -1)])
        c.relief[side] = 7
        if drop in (11, 1):
            c.fill(side, GOLD if drop > 1 else LACQUER)
    c.fill(lid, ivory, 8).block(627, 124, 13, 8, shade(ivory, -1), 8)
    rounded(c, c.polygon([628, 123, 632, 119, 638, 118, 638, 123]), ivory, 8)
    c.rect(627, 124, 10, 2, "#ffffff").fill(c.box(628, 124, 9, 1) & (c.x % 2 == 0), BLACK)
    c.fill(c.polygon([642, 114, 645, 102, 656, 102, 653, 114]), CREAM, 8)
    c.fill(c.box(646, 104, 8, 8) & (c.y % 2 == 0), "#787080")
    c.line([668, 115, 678, 114], "#287048").fill(c.oval(680, 113, 2, 1), "#e8384f", 9)
    for x in (612, 623):
        c.rect(x, 140, 2, 15, shade(ivory, -2), 6)
    c.block(610, 136, 17, 4, "#a83048", 7)


def microphone(c: Canvas) -> None:
    c.rect(568, 98, 1, 59, CHROME, 8).rect(569, 124, 1, 33, shade(CHROME, -3), 8)
    rounded(c, c.oval(568, 157, 6, 1), CHROME, 8)
    head = c.oval(569, 94, 3, 5)
    rounded(c, head, "#d8e0f0", 9)
    c.tone(head & (c.y % 2 == 0) & (c.x > 567), -4).line(
        smooth([563, 158, 552, 159, 556, 152, 542, 152]), BLACK
    )


def table(c: Canvas, x: int, base: int) -> None:
    """With two bentwood chairs upside down on it."""
    top, cane = base - 29, "#d89858"
    cylinder(c, x - 1, top, 4, 28, shade(GOLD, -1.5), 7)
    rounded(c, c.oval(x, base - 1, 9, 2), shade(GOLD, -1.5), 7)
    c.fill(c.oval(x, top + 2, 20, 3), "#585878", 8).fill(c.oval(x, top, 20, 3), "#c8c8d8", 8)
    for side in (-1, 1):
        seat, back = x + side * 12, x + side * 21
        for foot, far in ((-7, 0), (7, 0), (-2, 2), (3, 2)):
            leg = c.path(
                [seat + foot * 0.8, top - 4, seat + foot * 1.15, top - 19 + far], 2 - far // 2
            )
            c.fill(leg, shade(cane, -far), 9)
        c.line([seat - 6, top - 11, seat + 6, top - 11], shade(cane, -1))
        hoop = smooth(
            [
                back,
                top - 3,
                back + side * 6,
                top + 19,
                back - side * 8,
                top + 19,
                back - side * 6,
                top + 3,
            ]
        )
        c.fill(c.path(hoop, 2), cane, 9)
        c.block(seat - 9, top - 5, 19, 3, cane, 10).rect(seat - 8, top - 2, 17, 2, "#a83048", 10)
