"""The alley behind the club."""

import numpy as np

from tools.art.midnight.canvas import AMBER, CYAN, MAGENTA, Canvas, Lamp, rim, shade, shifted
from tools.art.midnight.outdoors import alley_props, skyline, wet
from tools.art.midnight.outdoors.glow import additive, bloom, cone, thin_neon
from tools.art.midnight.outdoors.lettering import deco, small
from tools.art.midnight.outdoors.masonry import (
    BLACK,
    BRASS,
    BRICK,
    IRON,
    PAPER,
    STONE,
    UMBER,
    bricks,
    crate,
    lit_at,
    panel,
    pipe,
    planks,
    print_lines,
    weather,
    window,
)
from tools.art.midnight.outdoors.shapes import ring, thick, wire
from tools.art.midnight.outdoors.sheets import save_sheet

WALL, AMBIENT = 158, "#38486e"
LAMPS = [
    Lamp(284, 62, 150, 165, "#ffa858", 1.65),
    Lamp(284, 172, 120, 32, AMBER, 1.0),
    Lamp(36, 96, 150, 170, MAGENTA, 1.05),
    Lamp(462, 30, 150, 190, "#58b8e0", 0.9),
    Lamp(186, 112, 95, 85, "#a0a8d0", 0.6),
]


def _passage(c: Canvas) -> None:
    """Steps that climb between two walls to the street."""
    slot = c.box(22, 0, 32, 126)
    glare = ["#241838", "#44204c", "#782c64", "#b83c7c", "#f060a0", "#ffb0c8"]
    c.ramp(slot, c.falloff(40, 116, 80, 135) * 0.88, glare, 0.8, True)
    for y in range(6, 100, 15):
        c.tone(slot & (c.y == y + 11), 0.6)
        for x in (25, 35, 45):
            pane = "#e89858" if (x + y * 3) % 7 == 0 else glare[y // 36]
            c.rect(x, y, 5, 8, pane, glow=True).tone(c.box(x, y + 3, 5, 1), -1.5)
    post = c.box(33, 84, 2, 42) | c.box(32, 116, 4, 10) | c.box(31, 74, 6, 2) | c.box(33, 72, 2, 2)
    c.fill(post, glare[0], glow=True)
    c.rect(31, 76, 6, 8, "#fff0c0", glow=True)
    flat = Canvas(200, 400)
    bricks(flat, ~flat.ink, BRICK, 4, (14, 8))
    for near, far in ((0, 22), (96, 54)):
        scale = 1 - 0.55 * ((c.x - near) / (far - near)).clip(0, 1)
        down = (100 + (c.y - 100) / scale).astype(int)
        wall = (c.x >= min(near, far)) & (c.x <= max(near, far)) & (down < WALL)
        at = (down[wall] + 200) % 400, ((1 / scale - 1) * 60).astype(int)[wall]
        c.rgb[wall], c.relief[wall], c.ink[wall] = flat.rgb[at], flat.relief[at], True
        c.glowing[wall] = False
        c.tone(wall, -3.6 if near == 0 else -1.8)
    y = 126
    for high in (3, 3, 4, 4, 5, 6, 7):
        step = (c.y >= y) & (c.y < y + high) & (c.x >= 22 - (y + high - 126) * 0.7)
        step &= c.x <= 54 + (y + high - 128) * 1.32
        c.fill(step, "#302c44", 0).fill(step & (c.y < y + high // 3), "#807890", 0)
        shine = (
            step
            & (c.y < y + high // 3)
            & (abs(c.x - 38) + c.noise(4, 1, y) * 7 < y - 116 - (y - 126) * 0.6)
        )
        c.fill(shine, glare[4], glow=True)
        y += high
    c.line([56, 106, 93, 124], "#9890a8").line([93, 124, 93, 130], IRON)


def _back_door(c: Canvas) -> None:
    steel = "#4c7078"
    c.block(256, 64, 56, 7, STONE, 4).rect(259, 71, 50, 87, "#20202c", -2).block(
        262, 73, 44, 84, steel, -1
    )
    for top, high in ((78, 34), (120, 26)):
        panel(c, 267, top, 34, high, steel)
    for y in range(76, 156, 6):
        c.rect(264, y, 1, 1, shade(steel, 3)).rect(303, y, 1, 1, shade(steel, 3))
    c.block(271, 85, 27, 16, PAPER).fill(
        small(c, "STAGE", 284, 87) | small(c, "DOOR", 284, 94), "#902838"
    )
    c.block(297, 113, 5, 6, BRASS, 2).rect(299, 115, 1, 2, BLACK)
    c.fill(c.box(262, 73, 44, 84) & (c.noise(3, 9, 3) + c.y / 45 > 3.5), "#56584c")
    c.rect(263, 156, 42, 1, "#58a0f0", glow=True).block(254, 157, 60, 4, STONE, 5)
    c.rect(283, 0, 2, 46, IRON, 3).block(280, 43, 8, 5, IRON, 6)
    c.fill(c.oval(284, 52, 9, 4) & (c.y < 53), "#2c4848", 8)
    c.fill(c.oval(284, 57, 3, 4), "#fff4d0", glow=True)
    cage = (
        (c.oval(284, 55, 6, 8) & ~c.oval(284, 55, 5, 7))
        | c.box(279, 58, 11, 1)
        | c.box(284, 53, 1, 10)
    )
    c.fill(cage & (c.y > 52), "#6a4028", glow=True)


def _bills(c: Canvas) -> None:
    for x, y, paper, word in [
        (136, 62, "#b8a078", "CIRCUS"),
        (188, 58, "#88a0a8", "BOXING"),
        (162, 70, "#c8bca8", "WANTED"),
    ]:
        bill = Canvas(31, 42, paper)
        bill.fill(small(bill, word, 15, 3), "#802c38")
        if word == "CIRCUS":
            tent = bill.polygon([15, 11, 27, 21, 25, 29, 5, 29, 3, 21])
            bill.fill(tent, PAPER).fill(
                tent & ((bill.x - 15) * 9 // (bill.y - 9).clip(1) % 6 < 3), "#b03c44"
            )
        elif word == "BOXING":
            bill.fill(bill.oval(10, 18, 5, 6) | bill.oval(22, 20, 5, 6), "#a03840")
            bill.rect(7, 24, 7, 4, PAPER).rect(19, 26, 7, 3, PAPER)
        else:
            bill.rect(7, 10, 17, 19, "#8c8478")
            figure = bill.oval(15, 19, 3, 5) | bill.box(9, 15, 13, 1) | bill.box(12, 12, 7, 3)
            bill.fill(figure | bill.box(9, 25, 13, 4), "#38303c")
        print_lines(bill, 3, 32, 25, 4, shade(paper, -3))
        bill.erase(bill.noise(6, 6, x) * 5 + bill.y + abs(bill.x - 15) * 0.5 > 44)
        bill.fill(rim(bill.ink, 0, 1), PAPER).relief[:] = 0.9
        c.put(bill, x, y)
    chalk = deco(c, "VOSS IS", 350, 106, 8, 2) | deco(c, "A LEECH", 352, 118, 8, 2)
    chalk = np.where(c.x % 22 < 11, chalk, shifted(chalk, 0, 1))
    c.fill(chalk | c.path([330, 131, 374, 129]), "#c8c4c0")


def _fire_escape() -> Canvas:
    c, iron = Canvas(480, 202), "#4a5468"
    for x in range(326, 440, 6):
        c.rect(x, 18, 1, 26, iron, 8)
    c.block(324, 17, 117, 2, iron, 9).block(324, 36, 117, 1, iron, 9).block(
        322, 43, 121, 4, iron, 10
    )
    for x in (328, 434):
        c.fill(c.path([x, 47, x + (14 if x < 400 else -14), 47, x, 68, x, 47], 2), iron, 8)
    c.fill(c.path([330, 43, 372, -4], 2) | c.path([342, 43, 384, -4], 2), iron, 7)
    for step in range(7):
        c.block(335 + step * 6, 37 - step * 7, 12, 2, iron, 8)
    for x, y in ((414, 29), (417, 24), (422, 21), (427, 23), (431, 29)):
        c.line([422, 35, (422 + x) / 2, y + 1, x, y], "#487858").rect(x - 1, y - 1, 2, 2, "#d85868")
    c.block(418, 35, 9, 8, "#a85c40", 9)
    return c


def _walls() -> Canvas:
    c = Canvas(480, 202)
    bricks(c, c.box(96, 0, 350, WALL), UMBER, 12)
    bricks(c, c.box(96, 0, 140, WALL), BRICK, 13)
    damp = c.box(236, 0, 210, 140) & (c.noise(34, 22, 9) + c.noise(6, 5, 2) * 0.2 > 0.5)
    c.tone(damp, -1)
    bricks(c, c.box(96, 140, 350, 18), shade(STONE, -1.6), 2, (22, 9), 1)
    bricks(c, c.box(232, 0, 8, WALL), shade(STONE, -1.5), 6, (32, 10), 2)
    for course, y in enumerate(range(-2, 150, 10)):
        c.block(96, y, 8 + course % 2 * 6, 10, shade(STONE, -0.7), 2)
    _passage(c)
    window(c, 146, 0, "dark", 24, 34)
    window(c, 194, 0, "blind", 24, 34)
    window(c, 388, 4, "dark", 26, 34)
    _bills(c)
    _back_door(c)
    pipe(c, 120, 0, 146, 6)
    c.fill(c.polygon([120, 144, 125, 144, 130, 150, 126, 154, 120, 149]), "#687488", 5)
    c.fill(c.oval(128, 152, 2), BLACK).block(116, 14, 14, 9, "#566070", 6)
    c.block(324, 72, 26, 24, IRON, 4).fill(c.oval(337, 84, 9), "#101420", 2)
    for dx, dy in ((5, 2), (-2, 5), (-5, -2), (2, -5)):
        c.fill(c.oval(337 + dx, 84 + dy, 2), "#7c8494", 3)
    c.fill(ring(c, 337, 84, 10), "#98a0ac", 5)
    pipe(c, 420, 112, WALL, 3)
    c.block(413, 92, 17, 22, "#607068", 5).fill(c.oval(421, 100, 4), PAPER).line(
        [421, 100, 423, 97], BLACK
    )
    planks(c, 446, 98, 34, 60, "#68605c", 7)
    c.block(446, 108, 34, 3, "#585050", 3).erase((c.x > 445) & (c.y < 98 + abs(c.x % 7 - 1)))
    escape = _fire_escape()
    c.tone(shifted(escape.ink, 7, 5) & c.ink & ~c.glowing, -2.2).put(escape)
    weather(c, WALL, 4)
    return c


def _alley() -> Canvas:
    c = _walls()
    wet.cobbles(c, WALL, "#5a5e74")
    c.block(254, 157, 60, 4, STONE, 5)
    front = Canvas(480, 202)
    crate(front, 202, 138, 40, 27)
    front.fill(small(front, "GIN", 213, 144), "#38282c")
    crate(front, 444, 142, 34, 24, "#786858")
    for x, colour in ((318, "#3c9468"), (324, "#a86830"), (246, "#3c9468"), (434, "#88b0b8")):
        front.rect(x, 153, 4, 9, colour, 4).rect(x + 1, 148, 2, 5, colour, 4).rect(
            x + 1, 154, 1, 5, "#e0f0e0"
        )
    c.tone(shifted(front.ink, -6, -1) & c.ink, -2).tone(c.oval(164, 166, 20, 3), -3)
    c.light(AMBIENT, LAMPS, 0.36)
    pools = (wet.puddles(c, WALL + 4, 8, 0.55)) | (
        c.falloff(132, 169, 34, 9) + c.noise(9, 2, 1) * 0.15 > 0.2
    )
    lights = [(38, 15, MAGENTA, 0.7), (284, 13, AMBER, 1.0), (460, 12, CYAN, 0.3)]
    wet.reflect(c, WALL + 3, pools & (c.y > WALL + 2), lights)
    c.add(c.falloff(132, 169, 40, 11) * pools * (1 + c.noise(7, 1, 4)) * 0.4, "#6878b8", 8, 0)
    c.put(front.light(AMBIENT, LAMPS))
    c.fill(
        wire(c, 0, 26, 96, 44, 10) | wire(c, 96, 44, 283, 30, 16) | wire(c, 446, 50, 480, 62, 3),
        "#0a0c18",
    )
    for index, letter in enumerate("BAR"):
        thin_neon(c, small(c, letter, 50, 40 + index * 7), CYAN)
    back = skyline.sky(480, 202, 100).put(
        skyline.towers((480, 130), (24, 70), "#1c2944", "#55507c", 5, 0.3)
    )
    return back.put(c)


def _haze() -> Canvas:
    c = Canvas(480, 202)
    bloom(c, 284, 57, 36, AMBER, 0.6)
    c.add(cone(c, 284, 46, 90, 40, 150) * (c.y > 53) * 0.2, AMBER, 36, 0.8)
    c.add(c.falloff(38, 105, 75, 110) ** 2 * 0.2, MAGENTA, 28, 0.8)
    bloom(c, 34, 80, 16, AMBER, 0.5)
    return additive(c)


def _foreground() -> Canvas:
    c = Canvas(480, 202)
    c.fill(c.box(440, 178, 36, 24) | c.oval(458, 178, 19, 4) | c.box(455, 171, 8, 2), BLACK)
    c.fill(c.box(440, 185, 34, 17) & (c.x % 5 == 1) | c.box(440, 182, 34, 1), "#111a2c")
    c.fill(c.box(426, 190, 7, 12) | c.box(428, 181, 3, 9), BLACK)
    c.fill(thick(wire(c, 200, -4, 480, 6, 10), 1, 2), BLACK)
    return c.fill(rim(c.ink, 0, -1) & (c.y > 100), "#23445a")


def _gush(step: int) -> Canvas:
    """Water from the drainpipe, and the rings that it makes."""
    c = Canvas(40, 26)
    stream = c.path([17, 1, 20, 6, 21, 18], 3)
    c.fill(stream, "#485878").fill(stream & ((c.y - step * 2 + c.x * 3) % 8 < 3), "#b8c8e8")
    for radius in (4 + step * 1.5, 10 + step * 1.5):
        c.fill(
            c.oval(21, 19, radius, radius / 4) & ~c.oval(21, 19, radius - 1.6, radius / 4 - 0.7),
            shade("#8090b8", -radius / 4),
        )
    for side in (-1, 1):
        c.rect(21 + side * (2 + step), 16 - (0, 2, 3, 1)[step] + side, 1, 1, "#d8e8f8")
    return c


def main() -> None:
    _alley().save("alley/alley.png")
    _haze().save("alley/haze.png")
    _foreground().save("alley/foreground.png")
    save_sheet("alley/gush", idle=[(_gush(step), 80) for step in range(4)])
    shut, opened = (lit_at(alley_props.dustbin(n > 0), 140, 124, "#6470a0", LAMPS) for n in (0, 1))
    save_sheet("alley/bin", idle=[(shut, 1000)], open=[(opened, 1000)])
    lit_at(alley_props.radio(), 156, 121, "#a0a0b8", LAMPS).save("alley/radio.png")
    cat = alley_props.cat
    flick = [(cat(tail), 110) for tail in (1, 3, 4, 2, 1)]
    save_sheet(
        "alley/cat",
        idle=[(cat(0), 1600), *flick, (cat(0), 900), (cat(0, False), 140)],
        pleased=[(cat(tail, False, 1 + tail // 5), 260) for tail in (4, 5, 6, 5)],
    )
    up, down = (lit_at(alley_props.ladder(drop), 381, 0, "#6878a0", LAMPS) for drop in (0, 88))
    save_sheet("alley/ladder", idle=[(up, 1000)], down=[(down, 1000)])
