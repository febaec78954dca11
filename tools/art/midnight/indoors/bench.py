"""The workbench, with its tools, its lamp and its drawer."""

import numpy as np

from tools.art.midnight.canvas import Canvas, Colour, shade
from tools.art.midnight.indoors import clocks
from tools.art.midnight.indoors.clocks import GOLD
from tools.art.midnight.indoors.pledges import SILVER, books
from tools.art.midnight.indoors.room import CREAM, OAK
from tools.art.midnight.indoors.shading import cylinder, place, rounded, wood_grain
from tools.art.midnight.outdoors.masonry import BLACK, PAPER, crate, planks
from tools.art.midnight.outdoors.shapes import ring, smooth


def gear(c: Canvas, x: int, y: int, radius: int, colour: Colour = GOLD) -> None:
    angle = np.arctan2(c.y - y, c.x - x)
    teeth = c.oval(x, y, radius + 1) & (np.cos(angle * (radius // 2 * 4)) > 0.1)
    spokes = c.oval(x, y, radius) & ((c.x == x) | (c.y == y))
    wheel = teeth & ~c.oval(x, y, radius) | ring(c, x, y, radius, 1.5) | spokes | c.oval(x, y, 1)
    rounded(c, wheel, colour, 6)


def tool_board(c: Canvas) -> None:
    planks(c, 200, 52, 92, 54, "#8c6c50", 12)
    c.block(197, 49, 98, 3, OAK, 6).block(200, 104, 92, 3, OAK, 4)
    tools = Canvas(c.width, c.height)
    for index, x in enumerate(range(205, 234, 5)):
        tools.rect(x + 1, 64, 1, 6 + index * 2, SILVER, 3)
        cylinder(tools, x, 56, 3, 8, ("#c05040", "#d8a860")[index % 2])
    for x in (242, 253):
        tools.line([x - 1, 56, x + 1, 62], SILVER, 2).line([x + 2, 56, x, 62], SILVER)
        for side in (-1, 1):
            tools.line(smooth([x, 62, x + side * 4, 66, x + side * 3, 74]), "#404860", 2)
    tools.block(261, 56, 10, 4, SILVER, 4).rect(265, 60, 2, 16, "#d8a860", 3)
    tools.line([278, 57, 287, 57, 287, 76, 278, 76], "#404860", 2).rect(278, 57, 1, 20, SILVER)
    cylinder(tools, 277, 77, 3, 8, "#c05040")
    gear(tools, 270, 91, 7)
    gear(tools, 283, 96, 4, SILVER)
    for x, y in ((205, 88), (213, 92)):
        clocks.watch(tools, x, y)
    books(tools, 200, 232, 49)
    for x, filling in ((238, GOLD), (249, SILVER), (260, "#b86848")):
        cylinder(tools, x, 39, 8, 10, "#587880")
        tools.rect(x + 1, 44, 6, 4, filling).block(x, 37, 8, 2, SILVER).rect(x + 2, 42, 4, 3, PAPER)
    clocks.mantel(tools, 282, 41)
    place(c, tools, dx=1, dy=-1)


def bench(c: Canvas) -> None:
    c.rect(136, 124, 152, 32, "#281c20", 0)
    crate(c, 144, 140, 30, 19, "#68503c")
    c.block(134, 150, 156, 3, shade(OAK, -2.5), 3)
    for x in (134, 284):
        c.block(x, 124, 6, 39, shade(OAK, -0.6), 6)
    c.block(134, 124, 156, 13, shade(OAK, -0.6), 6).block(254, 124, 34, 36, shade(OAK, -0.6), 6)
    for y in (127, 138, 149):
        c.rect(256, y - 1, 30, 11, shade(OAK, -4)).block(257, y, 28, 9, shade(OAK, -0.8), 7)
        c.rect(270, y + 4, 2, 2, shade(GOLD, -2))
    c.fill(c.polygon([135, 111, 289, 111, 294, 121, 130, 121]), shade(OAK, 1), 7)
    c.block(130, 121, 165, 4, OAK, 8)
    wood_grain(c, c.ink, 2)
    c.fill(c.polygon([208, 113, 250, 113, 252, 119, 206, 119]), "#508868")
    things = Canvas(c.width, c.height)
    _work(things)
    place(c, things, dx=-2, dy=0)


def _work(c: Canvas) -> None:
    """A movement on its stand, a loupe, a vice and an oil can."""
    c.rect(178, 96, 19, 19, "#483428", 7)
    for x, y, radius, metal in ((184, 108, 5, GOLD), (192, 101, 4, SILVER), (183, 99, 2, GOLD)):
        gear(c, x, y, radius, metal)
    for x in (176, 197):
        cylinder(c, x, 94, 3, 22, GOLD, 9)
    c.block(174, 115, 28, 3, GOLD, 9).block(175, 93, 26, 2, GOLD, 9)
    c.block(137, 106, 7, 9, "#587090", 9).block(147, 106, 6, 9, "#587090", 9)
    c.block(136, 114, 20, 5, "#587090", 9).rect(133, 110, 24, 1, SILVER).rect(
        132, 107, 1, 9, SILVER
    )
    rounded(
        c,
        c.oval(165, 117, 4, 5) & (c.y < 118) | c.path([165, 113, 167, 106, 170, 103]),
        "#c87848",
        9,
    )
    c.fill(c.oval(222, 116, 4, 2), GOLD, 8).fill(c.oval(222, 116, 3, 1), CREAM).fill(
        c.oval(216, 113, 2, 3), GOLD, 8
    )
    cylinder(c, 240, 112, 5, 6, "#383848", 9)
    c.rect(240, 111, 5, 1, "#b8f0ff").line([229, 118, 237, 116], SILVER).rect(231, 114, 2, 1, GOLD)
    c.block(268, 112, 20, 4, "#48506c", 9).block(270, 109, 17, 3, PAPER, 9).rect(
        278, 98, 1, 11, SILVER
    )
    c.fill(c.polygon([273, 105, 282, 103, 284, 106, 275, 108]), CREAM, 9)


def lamp(c: Canvas) -> None:
    rounded(c, c.oval(258, 116, 7, 3) & (c.y < 118), GOLD, 9)
    rounded(c, c.path(smooth([258, 114, 259, 98, 256, 86, 246, 87]), 2), GOLD, 9, 1)
    hood = (c.oval(226, 91, 7, 8) | c.oval(242, 91, 7, 8) | c.box(226, 83, 16, 9)) & (c.y < 92)
    greens = ["#0c4034", "#14704c", "#28a868", "#78e898", "#e0ffc8"]
    c.fill(c.oval(234, 93, 5, 2), "#ffffe8", glow=True)
    c.ramp(hood, c.falloff(234, 91, 22, 11) * 0.95, greens, 0.4, True)
    c.rect(224, 85, 8, 1, greens[4], glow=True).rect(218, 92, 33, 1, "#ffe8a0", glow=True)
    c.rect(245, 93, 1, 8, GOLD).rect(244, 101, 3, 2, GOLD)


def drawer(opened: bool) -> Canvas:
    c, drop = Canvas(44, 18), 6 * opened
    c.rect(2, 0, 40, 11, BLACK)
    if opened:
        c.fill(c.polygon([3, 1, 40, 1, 42, 7, 1, 7]), OAK).rect(5, 1, 34, 6, "#38242c")
        for x in (10, 19, 31):
            c.fill(ring(c, x, 5, 2), SILVER)
    c.block(3 - 2 * opened, 1 + drop, 38 + 4 * opened, 9, shade(OAK, 0.8), 3)
    wood_grain(c, c.ink & (c.y > drop), 7)
    return c.tone(c.oval(22, 5 + drop, 9, 3), 1).stamp(
        "gg......gg .g......g. .GGGGGGGG. ..kkkkkk..",
        17,
        3 + drop,
        {"g": GOLD, "G": "#fff4c0", "k": "#50342c"},
    )
