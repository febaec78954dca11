"""Voss's clocks. Each is drawn about the centre of its dial."""

from tools.art.midnight.canvas import Canvas, Colour, shade
from tools.art.midnight.indoors.room import CREAM, MAHOGANY, OAK
from tools.art.midnight.indoors.shading import cylinder, outlined, rounded, wood_grain
from tools.art.midnight.outdoors.lettering import small
from tools.art.midnight.outdoors.masonry import BLACK, BRASS, panel
from tools.art.midnight.outdoors.shapes import dial, hour, ring

GOLD, EBONY, WALNUT, INSIDE = "#e0b058", "#443c50", "#75503c", "#201824"


def _face(c: Canvas, x: int, y: int, radius: int) -> None:
    """No two agree, since the time comes from where the clock hangs."""
    paper = (CREAM, "#d8c898", "#d0dcd4")[(x + y) % 3]
    dial(c, x, y, radius, (x * 7.13 + y * 3.71) % 12, GOLD, paper)
    c.relief[c.oval(x, y, radius + 1)] = 6


def round_clock(c: Canvas, x: int, y: int, radius: int, case: Colour = MAHOGANY) -> None:
    rounded(c, c.oval(x, y, radius + 3), case)
    _face(c, x, y, radius)


def schoolhouse(c: Canvas, x: int, y: int, case: Colour = OAK) -> None:
    rounded(c, c.polygon([x - 6, y, x + 6, y, x + 6, y + 20, x, y + 26, x - 6, y + 20]), case, 3)
    c.rect(x - 3, y + 13, 7, 7, INSIDE).fill(c.oval(x, y + 16, 2), GOLD)
    corners = [each for n in range(8) for each in hour(x, y, 12, n * 1.5 + 0.75)]
    rounded(c, c.polygon(corners), case)
    _face(c, x, y, 7)


def regulator(c: Canvas, x: int, y: int, case: Colour = WALNUT) -> None:
    """Its case is empty, for `pendulum` to swing in."""
    rounded(c, c.polygon([x - 9, y + 40, x + 9, y + 40, x + 2, y + 47, x - 2, y + 47]), case)
    rounded(c, c.oval(x, y - 11, 7, 5) | c.oval(x, y - 18, 1, 2) | c.oval(x, y + 49, 1, 2), case)
    c.block(x - 10, y - 10, 21, 50, case, 4).rect(x - 7, y + 9, 15, 28, INSIDE, 2)
    for side in (-10, 8):
        cylinder(c, x + side, y - 8, 3, 46, shade(case, 0.8), 5)
        c.rect(x + side, y - 15, 3, 3, GOLD, 5).rect(x + side + 1, y - 17, 1, 2, GOLD, 5)
    c.block(x - 12, y - 12, 25, 3, shade(case, 1), 6).block(x - 12, y + 38, 25, 3, case, 6)
    _face(c, x, y, 6)


def pendulum(c: Canvas, x: int, y: int, swing: int) -> None:
    c.line([x, y + 9, x + swing, y + 30], shade(GOLD, -2))
    rounded(c, c.oval(x + swing, y + 31, 3), GOLD)


def sunburst(c: Canvas, x: int, y: int) -> None:
    for n in range(16):
        ray = [*hour(x, y, 6, n * 0.75 - 0.4), *hour(x, y, 15 - n % 2 * 4, n * 0.75)]
        c.fill(c.polygon([*ray, *hour(x, y, 6, n * 0.75 + 0.4)]), shade(GOLD, -(n % 2) * 2), 3)
    _face(c, x, y, 5)


def banjo(c: Canvas, x: int, y: int) -> None:
    rounded(c, c.polygon([x - 2, y, x + 2, y, x + 4, y + 24, x - 4, y + 24]), MAHOGANY)
    c.line([x, y + 9, x, y + 22], GOLD).block(x - 7, y + 24, 15, 10, MAHOGANY, 4)
    c.rect(x - 5, y + 26, 11, 6, GOLD).rect(x - 4, y + 27, 9, 4, "#4c8490")
    c.rect(x - 1, y + 27, 2, 3, CREAM).fill(c.oval(x, y - 9, 1, 2), GOLD, 4)
    _face(c, x, y, 6)


def mantel(c: Canvas, x: int, y: int, case: Colour = MAHOGANY) -> None:
    """This and the next three stand on a shelf 8 below their dials."""
    hump = c.oval(x, y, 7) | c.polygon([x - 13, y + 6, x - 5, y, x + 5, y, x + 13, y + 6])
    rounded(c, hump, case)
    c.block(x - 13, y + 6, 27, 2, shade(case, -1), 5)
    _face(c, x, y, 4)


def carriage(c: Canvas, x: int, y: int) -> None:
    c.fill(ring(c, x, y - 7, 3), GOLD, 4).block(x - 5, y - 6, 11, 13, shade(GOLD, -1.5), 4)
    c.block(x - 6, y - 7, 13, 2, GOLD, 5).block(x - 6, y + 6, 13, 2, GOLD, 5)
    _face(c, x, y - 1, 3)


def alarm(c: Canvas, x: int, y: int, case: Colour = "#c84850") -> None:
    c.line([x - 4, y + 7, x, y + 2, x + 4, y + 7], "#b0b8c8")
    rounded(c, c.oval(x - 3, y - 4, 2) | c.oval(x + 3, y - 4, 2), "#b0b8c8")
    dial(c, x, y + 2, 3, x % 12, case, CREAM)


def domed(c: Canvas, x: int, y: int) -> None:
    glass = c.oval(x, y - 7, 6) | c.box(x - 6, y - 7, 13, 13)
    c.fill(glass, "#34505c", 3).rect(x - 5, y - 8, 1, 11, "#a8d0d8")
    c.rect(x, y - 3, 1, 7, GOLD).rect(x - 3, y + 3, 7, 2, GOLD).block(x - 7, y + 6, 15, 2, GOLD, 5)
    _face(c, x, y - 6, 3)


def watch(c: Canvas, x: int, y: int, chain: int = 4, case: Colour = GOLD) -> None:
    c.rect(x, y - 3 - chain, 1, chain, shade(case, -1.5), 3).rect(x - 1, y - 4, 3, 1, case, 3)
    rounded(c, c.oval(x, y, 3), case)
    c.fill(c.oval(x, y, 2), CREAM).rect(x, y - 1, 1, 2, EBONY).rect(
        x + x % 2 * 2 - 1, y, 1, 1, EBONY
    )


def electric(c: Canvas, x: int, y: int) -> None:
    """Stopped at ten past midnight."""
    rounded(c, c.oval(x, y, 22), "#8c9cac", 7, 2, 1.2)
    c.fill(c.oval(x, y, 19), "#283040").fill(c.oval(x, y, 18), "#bcc4b8")
    c.fill(c.oval(x, y, 18) & c.oval(x + 1, y + 2, 18), "#f8f8e4")
    for mark in (1, 2, 4, 5, 7, 8, 10, 11):
        c.line([*hour(x, y, 15, mark), *hour(x, y, 16.4, mark)], EBONY)
    for text, dx, dy in (("12", 0, -16), ("3", 14, -2), ("6", 0, 12), ("9", -14, -2)):
        c.fill(small(c, text, x + dx, y + dy), EBONY)
    c.fill(c.polygon([x - 1, y + 2, x - 1, y - 5, *hour(x, y, 10, 0.17), x + 1, y + 2]), BLACK)
    c.line([*hour(x, y, -3, 2), *hour(x, y, 14, 2)], BLACK, 2)
    c.line([*hour(x, y, -3, 7.4), *hour(x, y, 13, 7.4)], "#e8384f").rect(x, y, 1, 1, GOLD)
    c.block(x - 2, y + 22, 5, 4, "#f8e8a8", 7)


def cuckoo(out: int = 0, key: bool = False, pull: int = 0) -> Canvas:
    """`out` is how far the bird has come, and `pull` how far the chain is drawn down."""
    c, x, wood = Canvas(56, 80), 28, "#a8703c"
    for dx, length in ((-5, 58 + pull), (5, 52 - pull)):
        c.rect(x + dx, 36, 1, length - 34, shade(GOLD, -2))
        c.fill((c.x == x + dx) & (c.y % 2 == 0) & c.ink, GOLD)
        cone = c.oval(x + dx, length + 7, 2, 6)
        rounded(c, cone, "#c88c48")
        c.tone(cone & ((c.x + c.y // 2) % 2 == 0) & (c.y % 2 == 0), -3)
    c.rect(x, 36, 1, 11, wood).fill(c.oval(x, 48, 2), "#6c9c58")
    c.fill(c.polygon([x, 6, x + 12, 17, x + 12, 38, x - 12, 38, x - 12, 17]), wood, 3)
    c.tone(c.ink & (c.y < 38) & (c.x % 3 == 0), -1.2)
    eaves = [x - 17, 19, x, 4, x + 17, 19]
    c.tone(c.path(eaves, 8), -2)
    rounded(c, c.path(eaves, 4), "#b8483c", 6)
    for dx, y in ((-13, 25), (13, 25), (-12, 33), (12, 33), (-7, 39), (7, 39), (0, 40), (0, 3)):
        rounded(c, c.oval(x + dx, y, 3, 2), "#5c9050", 5)
    dial(c, x, 29, 6, 4.9, shade(wood, -3), CREAM)
    c.rect(x - 3, 13, 7, 8, BLACK if out else "#e8c888")
    if not out:
        return c.rect(x, 13, 1, 8, shade(wood, -2))
    c.rect(x + 4, 13, 3, 8, "#e8c888").line([x, 20, x - out, 20], GOLD)
    bird = "..bbb..... .bkbb..... yybbbb...b ..wbBBbbb. ..wwBBBb.. ...wwbb... ....y....."
    inks = {"b": "#68b8e8", "B": "#3468a8", "w": CREAM, "y": "#ffb454", "k": BLACK}
    c.stamp(bird, x - out - 5, 13, inks)
    if key:
        c.stamp("ggg g.g ggg .g. .g. gg. .g. gg.", x - out - 7, 15, {"g": "#ffe890"})
    return c


def longcase(opened: bool) -> Canvas:
    c, x = Canvas(68, 120), 34
    c.block(x - 13, 38, 27, 56, MAHOGANY, 3).block(x - 16, 94, 33, 23, MAHOGANY, 4)
    panel(c, x - 12, 98, 25, 15, MAHOGANY)
    rounded(c, c.oval(x, 13, 13, 8), MAHOGANY)
    c.block(x - 16, 13, 33, 26, shade(MAHOGANY, -0.6), 4)
    wood_grain(c, c.ink, 5, upright=True)
    for y, half in ((11, 18), (38, 18), (41, 15), (90, 15), (93, 18), (115, 18)):
        c.block(x - half, y, half * 2 + 1, 3, shade(MAHOGANY, 0.8), 6)
    for dx, y in ((-16, 8), (0, 3), (16, 8)):
        rounded(c, c.oval(x + dx, y, 2) | c.box(x + dx, y - 4, 1, 3), GOLD)
    for dx in (-16, 14):
        cylinder(c, x + dx, 14, 3, 24, GOLD, 6)
        c.rect(x + dx - 1, 118, 5, 2, shade(MAHOGANY, -2))
    c.block(x - 11, 15, 23, 22, shade(BRASS, -1.5), 3).fill(c.oval(x, 11, 6, 4), "#284878", 6)
    c.fill(c.oval(x + 1, 11, 2), CREAM)
    dial(c, x, 26, 9, 6.6, GOLD, CREAM)
    c.rect(x + 4, 27, 2, 2, BLACK)
    if opened:
        c.rect(x - 10, 46, 21, 43, "#140c14", 0).rect(x - 7, 49, 17, 38, "#4c3028")
        c.block(x - 10, 74, 21, 3, OAK, 2)
        leaf = c.polygon([x + 11, 46, x + 25, 42, x + 25, 93, x + 11, 88])
        rounded(c, leaf, OAK, 7)
        wood_grain(c, leaf, 3, upright=True)
        return c.rect(x + 10, 52, 2, 4, GOLD).rect(x + 10, 79, 2, 4, GOLD)
    panel(c, x - 10, 46, 21, 43, MAHOGANY)
    c.line([x, 51, x + 4, 57, x, 63, x - 4, 57, x, 51], shade(OAK, 1.5))
    c.fill(c.oval(x, 75, 5), GOLD, 4).fill(c.oval(x, 75, 4), INSIDE)
    rounded(c, c.oval(x, 76, 2) | c.box(x, 71, 1, 4), GOLD)
    return outlined(c, -1)
