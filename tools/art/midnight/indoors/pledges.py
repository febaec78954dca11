"""The workroom's shelves, and what the street has pawned."""

from random import Random

from tools.art.midnight.canvas import Canvas, shade
from tools.art.midnight.indoors import clocks
from tools.art.midnight.indoors.clocks import GOLD, WALNUT
from tools.art.midnight.indoors.room import CREAM, OAK
from tools.art.midnight.indoors.shading import cylinder, place, rounded, wood_grain
from tools.art.midnight.outdoors.masonry import BLACK, planks
from tools.art.midnight.outdoors.shapes import hour, ring, smooth

SILVER = "#b8c4d4"


def books(c: Canvas, left: int, right: int, base: int) -> None:
    rng = Random(left + base)
    while left < right - 3:
        width, height = rng.randint(3, 5), rng.randint(12, 17)
        colour = rng.choice(["#486858", "#785838", "#48506c", "#a08c68", "#604050"])
        c.block(left, base - height, width, height, colour, 4)
        c.rect(left, base - height + 3, width - 1, 1, GOLD).rect(left, base - 3, width - 1, 1, GOLD)
        left += width


def _tag(c: Canvas, x: int, y: int) -> None:
    c.line([x - 1, y - 3, x + 1, y], "#c8b898").rect(x, y, 4, 6, CREAM, 8)
    c.rect(x + 1, y + 2, 2, 1, "#c03848").rect(x + 1, y + 4, 2, 1, "#887868")


def _trumpet(c: Canvas, x: int, y: int) -> None:
    loop = smooth([x + 8, y, x + 25, y, x + 25, y + 7, x + 8, y + 7], closed=True)
    bell = c.polygon([x + 24, y - 1, x + 32, y - 2, x + 37, y - 6, x + 37, y + 7, x + 32, y + 3])
    rounded(c, c.path([*loop, *loop[:2]], 2) | c.box(x + 2, y - 1, 28, 2) | bell, GOLD, 5, 1)
    c.rect(x + 37, y - 6, 1, 14, "#fff0b8").rect(x, y - 2, 2, 4, SILVER, 5)
    for dx in (13, 16, 19):
        c.rect(x + dx, y - 4, 1, 11, "#fff0b8", 6).rect(x + dx - 1, y - 5, 2, 1, SILVER, 6)


def _bear(c: Canvas, x: int, base: int) -> None:
    fur = "#b88450"
    for dx, up, radius in ((0, 6, 5), (-4, 19, 2), (4, 19, 2), (0, 15, 4), (-6, 8, 2), (6, 8, 2)):
        rounded(c, c.oval(x + dx, base - up, radius), fur, 5)
    for dx in (-4, 4):
        rounded(c, c.oval(x + dx, base - 3, 2), shade(fur, 1), 6)
    c.stamp(
        "k...k .ccc. .ckc. ..c.. ..... rr.rr",
        x - 2,
        base - 16,
        {"k": BLACK, "c": CREAM, "r": "#c03848"},
    )


def _violin(c: Canvas, x: int, base: int) -> None:
    rounded(
        c,
        c.oval(x, base - 5, 5, 4) | c.oval(x, base - 13, 4, 3) | c.box(x - 2, base - 12, 5, 6),
        "#c06830",
        5,
    )
    c.rect(x, base - 24, 1, 17, BLACK).rect(x - 1, base - 25, 3, 3, "#c06830", 5)
    c.rect(x - 3, base - 8, 1, 3, BLACK).rect(x + 3, base - 8, 1, 3, BLACK).rect(
        x - 1, base - 6, 3, 1, CREAM
    )


def _goods(c: Canvas) -> None:
    c.block(308, 27, 34, 13, "#8c5c40", 4).rect(314, 27, 2, 13, GOLD).rect(334, 27, 2, 13, GOLD)
    cylinder(c, 348, 28, 18, 12, "#a87888")
    c.block(347, 26, 20, 3, CREAM, 5)
    books(c, 372, 398, 40)
    _trumpet(c, 308, 58)
    _violin(c, 356, 68)
    rounded(c, c.oval(384, 57, 11, 9) | c.box(373, 57, 23, 11), "#a06c40", 4, 2)
    grille = c.oval(384, 56, 6, 5)
    c.fill(grille, "#d8c088").fill(grille & (c.x % 3 == 0), "#50342c")
    c.rect(378, 64, 2, 2, CREAM).rect(389, 64, 2, 2, CREAM)
    c.block(308, 77, 40, 18, OAK, 4).rect(310, 79, 36, 14, "#283050")
    for index, ribbon in enumerate(["#e8384f", "#4888d8", "#58b070", CREAM, "#a860c0", "#e8384f"]):
        x = 313 + index * 6
        c.rect(x - 1, 80, 3, 6, ribbon).rect(x, 80, 1, 6, shade(ribbon, -2))
        rounded(c, c.oval(x, 88, 2), SILVER if index % 2 else GOLD, 5)
    _bear(c, 362, 96)
    pot = c.oval(386, 90, 6, 5) | c.oval(386, 83, 1) | c.path([381, 91, 376, 85], 2)
    rounded(c, pot | ring(c, 393, 89, 3), SILVER, 5)
    books(c, 308, 330, 122)
    clocks.alarm(c, 339, 114)
    for x in (352, 361):
        cylinder(c, x, 108, 3, 12, SILVER)
        c.block(x - 2, 120, 7, 2, SILVER, 5).rect(x + 1, 102, 1, 6, CREAM, 4)
    c.block(372, 106, 20, 5, "#404858", 5).block(386, 106, 6, 14, "#404858", 5)
    c.block(370, 119, 27, 3, OAK, 5).rect(373, 111, 2, 7, SILVER).rect(376, 108, 9, 1, GOLD)
    c.block(366, 132, 32, 20, "#54685c", 4).block(380, 138, 4, 5, GOLD).rect(366, 138, 32, 1, BLACK)
    for x, y in (
        (326, 34),
        (331, 66),
        (362, 60),
        (393, 62),
        (345, 92),
        (369, 90),
        (392, 94),
        (357, 116),
        (388, 141),
    ):
        _tag(c, x, y)


def shelves(c: Canvas) -> None:
    planks(c, 302, 40, 100, 114, shade(WALNUT, -2), 9)
    for y in (40, 68, 96, 122, 152):
        c.tone(c.box(302, y + 3, 100, 5), -2).block(300, y, 104, 3, OAK, 5)
    for x in (301, 399):
        c.block(x, 40, 4, 116, OAK, 6)
    wood_grain(c, c.ink, 8)
    goods = Canvas(c.width, c.height)
    _goods(goods)
    place(c, goods, dx=3, dy=1)


def pram(c: Canvas) -> None:
    c.line([346, 138, 354, 124, 360, 123], SILVER).rect(357, 122, 6, 2, CREAM, 8)
    rounded(c, c.oval(329, 138, 19, 13) & (c.y >= 138), "#48608c", 8, 2)
    hood = c.oval(328, 138, 18, 17) & (c.y < 138) & (c.x < 330)
    rounded(c, hood, "#585870", 8, 2)
    for angle in (10, 11):
        c.tone(c.path([329, 138, *hour(329, 138, 18, angle)]) & hood, -3)
    c.rect(329, 121, 2, 17, CREAM, 9).rect(310, 138, 39, 1, CREAM).rect(316, 143, 27, 1, GOLD)
    for x in (318, 341):
        for spoke in range(4):
            c.line(
                [*hour(x, 156, 7, spoke * 1.5), *hour(x, 156, -7, spoke * 1.5)], shade(SILVER, -2)
            )
        c.fill(ring(c, x, 156, 8), CREAM, 9).fill(c.oval(x, 156, 1), SILVER)
    _tag(c, 356, 128)
