"""The Blue Hour, from the street: its front, its door and its neon."""

from tools.art.midnight.canvas import AMBER, CYAN, MAGENTA, Canvas, Mask, grown, shade
from tools.art.midnight.outdoors.furniture import poster
from tools.art.midnight.outdoors.glow import additive, neon, thin_neon
from tools.art.midnight.outdoors.lettering import deco, small
from tools.art.midnight.outdoors.masonry import (
    BRASS,
    BRICK,
    IRON,
    PAPER,
    STONE,
    bricks,
    crate,
    pipe,
    print_lines,
    sheen,
    window,
)
from tools.art.midnight.outdoors.shapes import hour, ring, thick, wire

DOOR = 1210  # the x of the middle of the front
CHROME, TILE = "#a8b4c8", "#2c3c64"


def _porthole(c: Canvas, x: int) -> None:
    c.fill(c.oval(x, 104, 22), shade(CHROME, -2), 4).fill(ring(c, x, 104, 21), CHROME, 5)
    glass = c.oval(x, 104, 18)
    folds = c.falloff(x, 114, 34, 40) - (c.x % 5 < 2) * 0.14
    c.ramp(glass, folds, ["#141c48", "#203484", "#3458b8", "#5890e0", "#98d0f8"], glow=True)
    if x < DOOR:
        shadow = c.box(x - 18, 115, 36, 9) | c.box(x - 9, 101, 6, 14) | c.box(x - 7, 93, 2, 8)
        shadow |= c.polygon([x + 2, 103, x + 10, 103, x + 6, 109]) | c.box(x + 6, 109, 1, 6)
    else:
        shadow = (
            c.oval(x, 119, 8, 6) | c.oval(x + 1, 108, 6, 5) | c.path([x + 1, 106, x + 3, 90], 2)
        )
        shadow |= c.oval(x + 3, 90, 2)
    c.fill(glass & shadow, "#0e1434", glow=True)
    for mark in range(12):
        across, down = hour(x, 104, 20, mark)
        c.rect(round(across), round(down), 1, 1, IRON)


def _marquee(c: Canvas) -> None:
    c.block(DOOR - 66, 52, 133, 17, shade(CHROME, -3), 12)
    c.rect(DOOR - 62, 56, 125, 9, "#ffecc0", glow=True)
    c.rect(DOOR - 62, 63, 125, 2, "#f0c080", glow=True)
    c.fill(small(c, "TONIGHT - DELPHINE ROUX", DOOR, 58), "#40203c", glow=True)
    for x in range(DOOR - 64, DOOR + 65, 4):
        c.rect(x, 53, 2, 2, "#b06c34", glow=True).rect(x, 66, 2, 2, "#b06c34", glow=True)


def club_front(c: Canvas) -> None:
    bricks(c, c.box(966, 0, 474, 158), BRICK, 7)
    window(c, 982, 8, "dark", 22, 36)
    pipe(c, 1011, 0, 158)
    pipe(c, 1408, 0, 158)
    for x, y, paper in ((972, 84, "#b8a888"), (984, 98, "#98a8a8")):
        c.block(x, y, 23, 30, paper, 1).fill(
            small(c, "FIGHT" if y < 90 else "VOTE", x + 11, y + 3), "#803038"
        )
        print_lines(c, x + 3, y + 12, 17, 7, shade(paper, -2.5))
    crate(c, 1416, 136, 26, 23)
    bricks(c, c.box(1020, 0, 381, 158), "#4c5470", 9, (32, 14), 2)
    tiles = c.box(1020, 130, 381, 28)
    c.fill(tiles, TILE, 3).fill(tiles & ((c.x % 7 == 0) | (c.y % 7 == 4)), shade(TILE, -2), 2)
    c.fill(tiles & (c.y < 138) & ((abs(c.x % 10 - 5) + 131 - c.y) // 2 == 0), BRASS)
    for y in (96, 103, 110, 128):
        c.block(1020, y, 381, 2, CHROME, 4)
    for x in (1020, 1383):
        for inset in (0, 3, 6):
            c.block(
                x + inset,
                14 - inset * 3,
                18 - inset * 2,
                160,
                shade("#4c5470", inset / 8),
                5 + inset / 2,
            )
        c.block(x - 1, 130, 20, 28, TILE, 9)
    for half, top in ((138, 12), (128, 7), (60, 2)):
        c.block(DOOR - half, top, half * 2, 51 - top, shade(CHROME, -3), 6)
    for half, top in ((136, 14), (126, 9), (58, 4)):
        c.rect(DOOR - half, top, half * 2, 49 - top, "#181c38", 6)
    for half in (38, 33, 28):
        c.block(DOOR - half, 69, half * 2, 89, shade(TILE, (half - 30) / 4), half / 5)
        c.rect(DOOR - half, 69, 1, 89, BRASS).rect(DOOR + half - 1, 69, 1, 89, BRASS)
    c.rect(DOOR - 24, 69, 48, 89, "#0c0c18", 0)
    _marquee(c)
    for x in (1074, 1346):
        _porthole(c, x)
    for x in (1122, 1262):
        c.block(x - 3, 76, 42, 60, BRASS, 5)
    poster(c, 1122, 79)
    c.rect(1261, 78, 38, 56, "#301c34").fill(small(c, "THE LATE", 1280, 82), PAPER)
    c.fill(small(c, "QUARTET", 1280, 89), PAPER).fill(c.oval(1280, 110, 12), "#b04468")
    c.line([1274, 100, 1279, 100, 1278, 116, 1281, 120, 1285, 117, 1286, 110], "#f8cc68", 3)
    c.fill(c.oval(1287, 109, 3, 2), "#fff0b0")
    print_lines(c, 1265, 126, 30, 3, "#a898a0")
    sheen(c, c.box(1121, 78, 38, 56) | c.box(1261, 78, 38, 56))
    for x in (1110, 1252):
        c.fill(thick(wire(c, x + 10, 133, x + 48, 133, 10), 1, 2), "#c02c48", 10)
        for post in (x + 10, x + 48):
            c.block(post - 1, 132, 3, 28, BRASS, 10).fill(c.oval(post, 130, 2), BRASS, 11)
            c.block(post - 4, 159, 9, 2, BRASS, 11)
    c.block(DOOR - 28, 157, 56, 2, STONE, 5)
    c.fill(grown(_glass(c, 1054, 22)), "#3c4460")


def _glass(c: Canvas, x: int, y: int) -> Mask:
    bowl = c.path([x, y + 15, x - 12, y, x + 12, y, x, y + 15, x, y + 31])
    return bowl | c.path([x - 7, y + 32, x + 7, y + 32])


def club_neon(c: Canvas) -> None:
    """The tubes that burn steadily."""
    letters = deco(c, "BLUE HOUR", DOOR + 19, 16, 27, 7, 1.04)
    neon(c, thick(letters, 2, 2), "#38b8ff", 8, 0.42)
    neon(c, deco(c, "THE", DOOR - 110, 22, 13, 5), MAGENTA, 4, 0.3)
    edge = [-135, 48, -135, 15, -125, 15, -125, 9, -57, 9, -57, 4, 57, 4, 57, 9, 125, 9, 125, 15]
    edge += [135, 15, 135, 48, -135, 48]
    thin_neon(c, c.path([v + DOOR * (1 - i % 2) for i, v in enumerate(edge)]), MAGENTA)
    neon(c, c.box(1028, 14, 1, 108) | c.box(1391, 14, 1, 108), MAGENTA, 6, 0.3)
    moon = c.oval(1366, 30, 11) & ~c.oval(1371, 27, 9)
    neon(c, moon & grown(~moon), AMBER, 5, 0.3)
    thin_neon(c, deco(c, "JAZZ", 1346, 66, 11, 4), MAGENTA)
    thin_neon(c, deco(c, "BAR", 1074, 66, 11, 4), MAGENTA)


def cocktail(step: int) -> Canvas:
    """The neon glass, to be added at (1029, 2). Its olive drops in, step by step."""
    c = Canvas(50, 66)
    neon(c, _glass(c, 25, 20), CYAN, 3, 0.25)
    x, y = ((33, 8), (29, 14), (24, 26))[step]
    thin_neon(c, ring(c, x, y, 2) | c.path([x + 2, y - 2, x + 6, y - 6]), "#a0ff70")
    return additive(c)


def chase(step: int) -> Canvas:
    """Every third bulb of the marquee, to be added at (1144, 51)."""
    c = Canvas(134, 19)
    for x in range(2 + step * 4, 131, 12):
        for left, y in ((x, 2), (132 - x, 15)):
            c.rect(left - 1, y - 1, 4, 4, "#402810").rect(left, y, 2, 2, "#ffffc0")
    return c


def club_door(slot: bool, blink: bool = False) -> Canvas:
    c, leather = Canvas(46, 87), "#3858a8"
    c.block(0, 0, 46, 87, shade(BRASS, -1), 1).rect(2, 2, 42, 75, leather, 1)
    pad = c.box(2, 2, 42, 75)
    a, b = (c.x + c.y + 2) % 10, (c.x - c.y + 7) % 10
    c.tone(pad & ((a == 0) | (b == 0)), -2).tone(pad & ((a == 1) | (b == 9)) & (a * b > 0), 0.9)
    c.fill(pad & (a <= 1) & (b == 0), BRASS)
    c.block(2, 77, 42, 9, BRASS, 2).block(37, 40, 3, 18, shade(BRASS, 1), 4)
    c.block(11, 15, 24, 11, BRASS, 3).rect(13, 17, 20, 7, shade(BRASS, -4))
    if not slot:
        return c.block(14, 18, 18, 5, shade(BRASS, -1)).rect(16, 19, 2, 3, shade(BRASS, 2))
    c.rect(13, 17, 20, 7, "#180c14", glow=True).rect(15, 18, 16, 6, "#b87858", glow=True)
    for x in (16, 25):
        c.rect(x, 18, 5, 1, "#382020", glow=True).rect(x, 20, 5, 2, "#784838", glow=True)
        if not blink:
            c.rect(x, 20, 5, 2, "#f8f0e0", glow=True).rect(x + 1, 20, 2, 2, "#181828", glow=True)
    return c
