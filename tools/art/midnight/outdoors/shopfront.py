"""Voss's shop, from the street."""

from random import Random

from tools.art.midnight.canvas import Canvas, grown, shade, shifted
from tools.art.midnight.outdoors.lettering import deco, small
from tools.art.midnight.outdoors.masonry import (
    BRASS,
    GLASS,
    IRON,
    PAPER,
    STONE,
    WOOD,
    bricks,
    cornice,
    panel,
    sheen,
    window,
)
from tools.art.midnight.outdoors.shapes import dial, ring, smooth, thick

PAINT = "#38625e"


def _clocks(c: Canvas) -> None:
    rng = Random(8)
    c.ramp(c.box(548, 80, 156, 56), (c.y - 80) / 90, GLASS, glow=True)
    for x, y, radius in [(560, 90, 6), (597, 88, 4), (612, 92, 7), (645, 89, 5), (663, 92, 6)]:
        c.rect(x, 80, 1, 8, IRON)
        if radius < 7:
            c.block(x - 3, y, 7, radius + 10, WOOD).rect(x - 1, y + radius + 2, 3, 6, "#1c1820")
            c.rect(x, y + radius + 2, 1, 4, BRASS).rect(x - 1, y + radius + 6, 3, 2, BRASS)
        dial(c, x, y, radius, rng.uniform(0, 12), rng.choice([BRASS, WOOD]), PAPER)
    for x in (580, 688):
        c.block(x - 6, 98, 13, 38, WOOD).block(x - 8, 86, 17, 17, WOOD)
        c.fill(c.oval(x, 87, 7, 4), shade(WOOD, 1)).rect(x - 3, 106, 7, 23, "#1c1820")
        c.rect(x, 106, 1, 16, BRASS).fill(c.oval(x, 123, 2), BRASS)
        dial(c, x, 94, 5, rng.uniform(0, 12), BRASS, PAPER)
    for x in (627, 632):
        c.rect(x, 80, 1, x - 612, shade(BRASS, -1))
        dial(c, x, x - 530, 2, x, BRASS, PAPER)
    c.block(548, 131, 156, 5, "#74303c")
    for index, x in enumerate((559, 600, 618, 636, 653, 670)):
        if index % 3 == 0:
            c.fill((c.oval(x, 121, 7) | c.oval(x, 131, 11, 5)) & (c.y < 132), shade(WOOD, 1))
        elif index % 3 == 1:
            c.block(x - 6, 116, 13, 16, BRASS).fill(ring(c, x, 115, 4) & (c.y < 116), BRASS)
        else:
            c.fill(c.oval(x, 114, 3, 1) | c.box(x, 111, 1, 6), BRASS)
            c.line([x - 5, 131, x, 123, x + 5, 131], "#b8c0c8")
        dial(c, x, 122, 4, rng.uniform(0, 12), shade(BRASS, -1), PAPER)
        c.rect(x + 4, 131, 4, 2, PAPER)
    sheen(c, c.box(548, 80, 156, 56), 0.09)


def _door(c: Canvas) -> None:
    c.rect(720, 68, 50, 90, "#141822", -4).rect(723, 70, 44, 88, "#05060c", glow=True)
    c.block(723, 71, 38, 86, "#6a4038", -2).rect(760, 71, 2, 86, "#a87858")
    glass = c.box(728, 77, 27, 36)
    c.fill(grown(glass), "#2c1c20").ramp(glass, (c.y - 77) / 44, GLASS, glow=True)
    sheen(c, glass)
    c.fill(small(c, "E.VOSS", 741, 82), BRASS).block(730, 96, 23, 9, PAPER)
    c.fill(small(c, "SHUT", 741, 98), "#702830").line([734, 95, 741, 90, 748, 95], STONE)
    for left in (727, 743):
        panel(c, left, 126, 14, 23, "#6a4038")
    c.block(734, 118, 14, 4, BRASS).block(724, 151, 36, 5, shade(BRASS, -1))
    c.fill(c.oval(756, 118, 2), BRASS, 2)
    c.rect(767, 71, 3, 86, "#50342c", 2).fill(
        c.polygon([767, 105, 769, 110, 769, 122, 767, 128]), "#b89468"
    )
    c.line([766, 112, 764, 104], "#b89468").line([766, 121, 765, 127], "#8c6040")
    c.line([760, 109, 759, 114, 760, 124], "#b89468").line([758, 107, 757, 102], "#2c1c20")
    c.block(766, 115, 3, 4, IRON)
    c.block(718, 156, 54, 3, STONE, 5)


def shopfront(c: Canvas) -> None:
    bricks(c, c.box(520, 0, 280, 158), "#6c5468", 3)
    for x in (548, 606, 690, 748):
        window(c, x, -12, "dark", 24, 38)
    c.rect(524, 44, 272, 114, PAINT, 2)
    c.block(538, 46, 244, 21, "#1e2c34", 4)
    c.fill(c.box(540, 48, 240, 17) & ~c.box(541, 49, 238, 15), shade(BRASS, -2))
    name = thick(deco(c, "VOSS", 590, 51, 11, 5, 1.25), 2, 1)
    name |= thick(deco(c, "CLOCKS & LOANS", 704, 52, 9, 4), 2, 1) | c.oval(627, 56, 1)
    c.fill(shifted(name, 1, 1), "#0a0c14").fill(name, "#d8a858", glow=True)
    c.tone(name & (c.y > 56), -1.2).tone(name & (c.x + c.y * 2 < 730), -0.8)
    cornice(c, 522, 36, 276, shade(PAINT, 1))
    c.fill(c.oval(660, 36, 22, 24) & (c.y < 37), PAINT, 6)
    c.fill(ring(c, 660, 36, 23, 2) & (c.y < 37), shade(PAINT, 2), 8)
    dial(c, 660, 28, 11, 1.75, BRASS, "#f0e8d0")
    _clocks(c)
    for x in range(548, 704, 13):
        c.rect(x, 70, 12, 7, ["#2c4c5c", "#4c3450", "#2c4c5c", "#5c5038"][x % 4], 0)
        c.line([x, 73, x + 6, 70, x + 11, 73, x + 6, 76, x, 73], "#141822")
    c.relief[80:136, 548:704] = 0
    for x in (546, 703):
        c.block(x, 69, 3, 68, shade(PAINT, 1), 4)
    c.block(544, 136, 164, 4, shade(PAINT, 1), 6)
    for x in range(547, 700, 40):
        panel(c, x, 142, 38, 13, PAINT)
    for x, head, wide in ((524, 46, 14), (710, 67, 9), (782, 46, 14)):
        c.block(x, head, wide, 158 - head, PAINT, 5)
        for flute in range(x + 2, x + wide - 2, 3):
            c.rect(flute, 76, 1, 58, shade(PAINT, -2.5), 4)
        for top, high in ((66, 5), (138, 3), (150, 8)):
            c.block(x - 1, top, wide + 2, high, shade(PAINT, 0.7), 7)
    _door(c)
    c.block(772, 86, 9, 16, "#303844", 6).rect(773, 88, 7, 11, "#ffcc78", glow=True)
    c.rect(775, 90, 3, 7, "#fff4d0", glow=True).rect(774, 83, 5, 3, "#303844", 6)
    bracket = c.box(490, 14, 32, 2) | c.path(smooth([521, 32, 516, 19, 506, 16]))
    bracket |= ring(c, 515, 9, 4) | c.oval(489, 14, 1)
    c.fill(shifted(bracket, 0, -1), "#687898", glow=True).fill(bracket, "#0c101c", glow=True)
    for x, y in ((493, 25), (507, 25), (500, 35)):
        ball = c.oval(x, y, 4)
        c.rect(x, 16, 1, y - 16, "#84562c", glow=True)
        c.ramp(
            ball,
            c.falloff(x - 2, y - 2, 8, 8),
            ["#3c2820", "#84562c", "#d09c48", "#fff0b0"],
            0,
            True,
        )
