"""What stands on the pavement. Each takes the point of the ground that it stands on."""

from random import Random

from tools.art.midnight.canvas import Canvas, Colour, mix, shade
from tools.art.midnight.outdoors.lettering import small
from tools.art.midnight.outdoors.masonry import (
    BRASS,
    IRON,
    PAPER,
    STONE,
    WARM,
    bricks,
    panel,
    planks,
    print_lines,
    sheen,
)
from tools.art.midnight.outdoors.shapes import blob, ring, smooth, thick

GREEN = "#3f7468"
_COVERS = ["#c8484c", "#e0b050", "#4c8ca8", "#d8ccb0", "#68a078", "#b86890"]


def phone_box(c: Canvas, x: int, y: int) -> None:
    paint = "#b03a48"
    c.fill(c.oval(x, y - 88, 22, 9) & (c.y < y - 87), paint, 8)
    c.fill(
        c.oval(x, y - 88, 22, 9) & ~c.oval(x + 1, y - 86, 22, 9) & (c.y < y - 87), shade(paint, 2)
    )
    c.block(x - 22, y - 88, 45, 88, paint, 8).block(x - 24, y - 89, 49, 3, paint, 10)
    c.rect(x - 19, y - 85, 39, 7, "#f4f0d0", glow=True)
    c.fill(small(c, "TELEPHONE", x, y - 84), "#2a2030", glow=True)
    inside = c.box(x - 17, y - 74, 35, 54)
    shades = ["#27505a", "#3f7c78", "#74b49c", "#bce4bc", "#f4f8d8"]
    c.ramp(inside, c.falloff(x, y - 76, 44, 70) + 0.05, shades, glow=True)
    for left, top, wide, high, colour in [
        (-4, -63, 13, 21, "#1a2430"), (-3, -62, 11, 1, "#5a7480"), (-9, -60, 3, 14, "#10141e"),
        (-10, -61, 5, 3, "#10141e"), (-10, -48, 5, 3, "#10141e"), (0, -46, 5, 2, "#a8b8b0"),
        (-17, -37, 35, 2, "#2a3438"), (4, -40, 11, 3, "#e0c870"), (11, -68, 5, 8, "#f4f8d8"),
    ]:  # fmt: skip
        c.rect(x + left, y + top, wide, high, colour, glow=True)
    c.fill(ring(c, x + 2, y - 54, 3), "#d0e0d0", glow=True)
    c.line(smooth([x - 8, y - 45, x - 9, y - 36, x - 2, y - 36, x - 2, y - 42]), "#10141e")
    sheen(c, inside)
    for top in range(y - 65, y - 20, 15):
        c.rect(x - 17, top - 1, 35, 1, shade(paint, -2))
    for left in (-12, 12):
        c.rect(x + left, y - 74, 1, 54, shade(paint, -2))
    c.rect(x - 19, y - 76, 1, 72, shade(paint, -3)).rect(x + 19, y - 76, 1, 72, shade(paint, -3))
    panel(c, x - 16, y - 18, 33, 12, paint)
    c.block(x + 17, y - 46, 2, 8, BRASS, 10).block(x - 24, y - 4, 49, 4, IRON, 9)


def _newspaper(c: Canvas, x: int, y: int, seed: int) -> None:
    c.block(x, y, 11, 14, shade(PAPER, -(seed % 3) * 0.4), 8).rect(x + 1, y + 2, 9, 2, "#38323c")
    print_lines(c, x + 1, y + 5, 9, 4, "#8c8478")
    c.rect(x + 1 + seed % 2 * 5, y + 5, 4, 4, "#58505a").rect(x + 5, y - 1, 1, 2, BRASS)


def _stock(c: Canvas, x: int, y: int) -> None:
    rng = Random(3)
    c.rect(x - 39, y - 72, 78, 40, "#5a3c30", 4)
    for top in (y - 67, y - 53):
        for left in range(x - 37, x + 32, 10):
            cover = rng.choice(_COVERS)
            c.block(left, top, 8, 11, cover, 5).rect(
                left + 1, top + 1, 6, 2, rng.choice([PAPER, "#30283a"])
            )
            key: dict[str, Colour] = {
                "h": rng.choice(["#30202a", "#e8c860"]),
                "s": "#e8b088",
                "c": shade(cover, -3),
            }
            c.stamp(".hh. hssh .ss. cccc cccc", left + rng.randint(1, 3), top + 5, key)
        c.block(x - 39, top + 11, 78, 2, "#8a6040", 6)
    for left in (-36, -21, 20):
        for layer in range(rng.randint(2, 4)):
            c.block(x + left + rng.randint(0, 1), y - 35 - layer * 2, 13, 2, PAPER, 8)
    for left, sweets in ((-3, "#e05060"), (5, "#70c090"), (12, "#f0c050")):
        c.rect(x + left, y - 41, 5, 8, "#b0c8c0").rect(x + left, y - 38, 5, 5, sweets)
        c.rect(x + left + 1, y - 42, 3, 1, BRASS).rect(x + left + 1, y - 40, 1, 5, "#ffffff")
    for left in range(-36, 30, 12):
        _newspaper(c, x + left + 1, y - 25 + left % 5 // 3, left // 12)
    c.rect(x - 38, y - 15, 76, 1, IRON)
    c.fill(c.oval(x, y - 63, 2, 3), "#fff4d0", glow=True).rect(x - 1, y - 68, 3, 3, IRON)


def _shutter(c: Canvas, x: int, y: int) -> None:
    for top in range(y - 78, y - 33, 3):
        c.block(x - 39, top, 78, 3, "#7c848c", 5)
    c.block(x - 21, y - 69, 43, 31, "#f4f0e4", 7).rect(x - 19, y - 67, 39, 9, "#b8303c")
    c.fill(small(c, "SEIZED", x, y - 65), "#fff8f0").fill(
        small(c, "CITY BANK", x, y - 56), "#30303c"
    )
    print_lines(c, x - 15, y - 49, 22, 4, "#8c8c94")
    c.fill(c.oval(x + 12, y - 44, 2), "#b8303c")
    c.fill(ring(c, x, y - 33, 2), "#c0c4cc").block(x - 3, y - 32, 7, 6, BRASS, 12)


def kiosk(c: Canvas, x: int, y: int, shut: bool = False) -> None:
    planks(c, x - 43, y - 88, 86, 88, GREEN)
    c.relief[y - 88 : y, x - 43 : x + 43] += 4
    c.block(x - 46, y - 33, 92, 4, "#9a7048", 11).block(x - 44, y - 5, 88, 5, shade(GREEN, -2), 8)
    (_shutter if shut else _stock)(c, x, y)
    for left in (-44, 39):
        c.block(x + left, y - 88, 5, 55, GREEN, 8)
    c.fill(c.oval(x, y - 100, 20, 7), GREEN, 7).block(x - 41, y - 101, 82, 14, shade(GREEN, -2), 8)
    c.block(x - 43, y - 102, 86, 2, GREEN, 9).fill(c.oval(x, y - 108, 1, 2), BRASS)
    c.fill(
        small(c, "ODA - NEWS - TOBACCO", x, y - 97), "#c8b880" if shut else "#f0cc80", glow=not shut
    )
    if shut:
        c.block(x - 48, y - 87, 96, 7, "#b8a898", 12)
        for left in range(x - 48, x + 48, 12):
            c.block(left, y - 87, 6, 7, "#904048", 12)
        return
    across = (c.x - x + 0.5) / (44 + (c.y - y + 88).clip(0, 12) * 0.9) * 7
    hem = y - 73 + 3.2 * (1 - (across % 1 * 2 - 1) ** 2)
    awning = (abs(across) < 7) & (c.y >= y - 88) & (c.y < hem)
    c.fill(awning, "#d8c8a8", 13).fill(awning & (across % 2 < 1), "#b83c48")
    c.tone(awning & (c.y < y - 84), -1).tone(awning & (c.y == y - 77), 1.4)
    c.tone(awning & (c.y == y - 76), -1.5)
    for layer in range(5):
        c.block(x - 62 + layer % 2, y - 3 - layer * 3, 17, 3, shade(PAPER, -1), 7)
    c.rect(x - 54, y - 15, 1, 15, "#5a4030")


def poster(c: Canvas, x: int, y: int) -> None:
    """Delphine's bill, by its top left."""
    c.block(x - 1, y - 1, 38, 56, PAPER, 2).rect(x + 1, y + 1, 34, 52, "#26305c")
    c.fill(c.oval(x + 18, y + 23, 14), "#d8588c").fill(c.oval(x + 18, y + 23, 11), "#f0a878")
    key = {"h": "#1a1420", "s": "#94583c", "d": "#683828", "w": "#ffffff", "r": "#e03048"}
    key |= {"g": "#1c9468", "G": "#70e8b0", "m": "#d8e0e8", "k": "#30303c"}
    c.stamp(
        """....hhhhh......... ...hhhhhhh........ ..wwhhssss........ ..wwhsshsh........
        ..hhhsssss...mm... ..hhhdssrr..mkmm.. ...hhdsss...mmkm.. .....dsd.....mm...
        .....dss.....gk... ...ssssssss..gg... ..sdsssssssd.gk... ..sdgGsgGgsdggk...
        ..sdggggggdsg.k... ..g.ggGggg.g..k... ..g.gggggg....k... ..g..gGgg.....k...
        ..g..gggg.....k... ...ggggGgg....k... ....gGggggg...k... ....ggggGgg...k...
        ....ggggggg...k... ....ggGgggg...k... .....ggggg....k... .....gggGg....k...
        .....gGggg....k... ....ggggggg...k... ...gggGgggGg..k... ..ggggggggggg.k...""",
        x + 10, y + 14, key,
    )  # fmt: skip
    c.fill(small(c, "DELPHINE", x + 17, y + 3), "#ffe8b0")
    c.fill(small(c, "NIGHTLY", x + 17, y + 44), "#80e0f0")
    c.fill(c.polygon([x + 36, y + 47, x + 36, y + 54, x + 29, y + 54]), "#6a5058")
    c.fill(c.polygon([x + 35, y + 47, x + 29, y + 53, x + 30, y + 48]), PAPER)


def lamp_post(c: Canvas, x: int, y: int, on: bool = True) -> None:
    iron = "#3c4c58"
    for wide, top, high in [(3, 116, 116), (5, 62, 62), (7, 28, 28), (9, 30, 3), (7, 64, 3),
                            (11, 8, 8), (13, 3, 3), (7, 112, 2), (25, 106, 2)]:  # fmt: skip
        c.block(x - wide // 2, y - top, wide, high, iron, 9 + wide / 4)
    c.rect(x - 1, y - 104, 1, 96, shade(iron, 2))
    for side in (-1, 1):
        c.fill(ring(c, x + side * 5, y - 101, 3) | c.oval(x + side * 13, y - 106, 1), iron, 9)
    glass = c.polygon([x - 8, y - 133, x + 8, y - 133, x + 5, y - 117, x - 5, y - 117])
    if on:
        c.ramp(glass, c.falloff(x, y - 125, 13, 17) + 0.2, [*WARM[2:], "#fffbe8"], glow=True)
    else:
        c.fill(glass, "#b4c0c8")
    for side in (-1, 1):
        c.line([x + side * 9, y - 133, x + side * 6, y - 117], "#2a2028", glow=True)
        c.line([x + side * 4, y - 133, x + side * 3, y - 117], "#c88440" if on else iron, glow=on)
    c.fill(
        c.polygon([x - 11, y - 134, x - 3, y - 141, x + 3, y - 141, x + 11, y - 134]), "#222a38", 9
    )
    c.block(x - 6, y - 117, 13, 2, iron).block(x - 1, y - 146, 3, 5, iron)
    c.block(x - 21, y - 94, 43, 9, "#284878", 12).fill(small(c, "LANTERN ST", x, y - 92), PAPER)


def embankment(c: Canvas, left: int, right: int, y: int) -> None:
    """Railings along the river, on a low stone wall."""
    iron = "#2c3444"
    for x in range(left, right, 5):
        c.rect(x, y - 37, 1, 26, iron, 2).rect(x, y - 38, 1, 1, "#8094ac")
    for x in range(left + 2, right, 10):
        c.fill(ring(c, x, y - 29, 3), iron, 2)
    c.rect(left, y - 34, right - left, 2, iron, 3).rect(left, y - 25, right - left, 1, iron, 3)
    bricks(c, c.box(left, y - 12, right - left, 12), shade(STONE, -1), 3, (20, 6))
    c.block(left, y - 15, right - left, 3, STONE, 3)
    for x in range(left + 4, right - 10, 104):
        bricks(c, c.box(x, y - 40, 12, 40), STONE, x, (24, 8), 3)
        c.block(x - 2, y - 43, 16, 4, STONE, 5).fill(c.oval(x + 5.5, y - 48, 4.5), STONE, 5)
        c.tone(c.oval(x + 5.5, y - 48, 4.5) & ~c.oval(x + 4, y - 50, 4.5), -2)


def hydrant(c: Canvas, x: int, y: int) -> None:
    red = "#b8483c"
    c.fill(c.oval(x, y - 20, 5), red, 8).block(x - 4, y - 18, 9, 18, red, 8)
    c.block(x - 8, y - 14, 17, 5, red, 9).block(x - 6, y - 19, 13, 2, red, 10)
    c.block(x - 6, y - 3, 13, 3, red, 10).block(x - 1, y - 27, 3, 3, BRASS)
    c.rect(x - 3, y - 23, 1, 19, shade(red, 2)).rect(x + 3, y - 17, 2, 14, shade(red, -2))
    c.fill(ring(c, x, y - 12, 2), BRASS)


def bicycle(c: Canvas, x: int, y: int) -> None:
    for wheel in (x - 17, x + 17):
        for dx, dy in ((10, 0), (0, 10), (7, 7), (7, -7)):
            c.line([wheel - dx, y - 12 - dy, wheel + dx, y - 12 + dy], "#68707c")
        c.fill(ring(c, wheel, y - 12, 12, 2), "#1c1c26", 5).fill(
            ring(c, wheel, y - 12, 10), "#a0a8b4"
        )
    frame = [x - 17, y - 12, x - 7, y - 29, x + 12, y - 29, x - 2, y - 11, x - 17, y - 12]
    c.fill(thick(c.path(frame) | c.path([x - 8, y - 33, x - 2, y - 11]), 1, 2), "#58a0a0", 7)
    c.line([x + 17, y - 12, x + 11, y - 36, x + 5, y - 37], "#b8c0c8")
    c.fill(blob(c, [x - 15, y - 37, x - 2, y - 35, x - 12, y - 32]), "#5a3828", 7)


def barber_pole(c: Canvas, x: int, y: int) -> None:
    pole = c.box(x, y, 7, 28)
    turn = (c.y + c.x) // 3 % 4
    c.fill(pole, PAPER, 7).fill(pole & (turn == 0), "#d03848").fill(pole & (turn == 2), "#3860b0")
    c.tone(pole & (c.x > x + 4), -2).tone(pole & (c.x == x + 1), 1)
    c.block(x - 1, y - 3, 9, 3, mix(BRASS, STONE, 0.5), 8).block(x - 1, y + 28, 9, 3, STONE, 8)
    c.fill(c.oval(x + 3, y - 6, 3), PAPER, 7)
