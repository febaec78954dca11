"""The roofs of the shop and the club, and the city round them."""

import math

from tools.art.midnight.canvas import AMBER, MAGENTA, Canvas, Lamp, grown, rim, shade, shifted
from tools.art.midnight.outdoors import roof_props, skyline, wet
from tools.art.midnight.outdoors.glow import additive, bloom, cone, halo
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
    lit_at,
    pipe,
    planks,
    sheen,
    weather,
)
from tools.art.midnight.outdoors.roof_props import BLUE, SIGN_AT
from tools.art.midnight.outdoors.shapes import ring, smooth, wire
from tools.art.midnight.outdoors.sheets import save_sheet

WIDTH, HEIGHT, FLOOR, AMBIENT = 720, 202, 156, "#445884"
LAMPS = [
    Lamp(368, 86, 95, 110, AMBER, 1.7),
    Lamp(210, -10, 260, 250, "#88b8e0", 0.9),
    Lamp(20, 140, 110, 90, "#ff9060", 1.1),
    Lamp(160, 40, 80, 90, "#d890c0", 0.8),
    Lamp(680, 150, 70, 50, AMBER, 1.0),
]
SIGN_LAMPS = [Lamp(532, 80, 230, 170, BLUE, 1.5), Lamp(532, 125, 170, 70, MAGENTA, 0.7)]


def _tank(c: Canvas) -> None:
    for x, top in ((84, 76), (128, 76)):
        c.rect(x, top, 2, 74, shade(IRON, -1), 1)
    for top in (88, 122):
        c.fill(c.path([74, top, 138, top + 34]) | c.path([138, top, 74, top + 34]), IRON, 3)
        c.block(72, top - 1, 69, 2, IRON, 4)
    pipe(c, 104, 80, 158, 5)
    for x in (71, 138):
        c.block(x, 82, 4, 77, shade(IRON, 1), 5).block(x - 3, 156, 10, 4, STONE, 6)
    planks(c, 74, 26, 65, 54, "#8a6c58", 5)
    barrel = c.box(74, 26, 65, 54)
    c.fill(deco(c, "SODA", 106, 43, 13, 4) | deco(c, "SODA", 107, 43, 13, 4), "#b8b0a0")
    for y in (34, 59, 68, 74):
        hoop = wire(c, 73, y, 139, y, 3)
        c.fill(shifted(hoop, 0, 1), "#20202c").fill(hoop, "#8890a0", 4)
    for edge in (84, 78):
        c.tone(barrel & (c.x < edge + c.dither * 3), -1.2)
    c.tone(barrel & (abs(c.x - 125) < 5), 1).tone(barrel & (c.x > 135), -1)
    cap = c.polygon([69, 27, 106, 8, 143, 27, 106, 29])
    c.fill(cap, "#566078", 6).tone(cap & (c.x < 104), -1.3)
    c.tone(cap & ((c.x - 106) * 5 // (c.y - 7).clip(1) % 3 == 0), -1).block(105, 2, 3, 7, IRON, 6)
    c.block(66, 80, 81, 4, "#6a5848", 7)
    c.fill(
        c.box(144, 30, 1, 128) | c.box(151, 30, 1, 128) | c.box(144, 32, 8, 124) & (c.y % 6 == 0),
        IRON,
        4,
    )


def _chimney(c: Canvas, x: int, top: int, width: int, foot: int) -> None:
    for left in range(x + 3, x + width - 8, 13):
        high = 10 + left % 3 * 3
        c.block(left, top - high, 8, high, "#a86c50", 4).block(
            left - 1, top - high, 10, 3, "#a86c50", 5
        )
        c.rect(left + 6, top - high + 3, 2, high - 3, shade("#a86c50", -2))
    bricks(c, c.box(x, top, width, foot - top), BRICK, x, z=3)
    c.tone(c.box(x + width - 7, top, 7, foot - top), -1.6)
    c.block(x - 3, top, width + 6, 4, STONE, 8).block(x - 1, top + 9, width + 2, 3, BRICK, 6)
    c.block(x - 1, foot - 5, width + 2, 5, "#566070", 5)


def _skylight(c: Canvas) -> None:
    frame = "#c0d0d4"
    bricks(c, c.box(176, 152, 88, 10), BRICK, 5, z=5)
    slope = c.polygon([176, 152, 186, 130, 254, 130, 263, 152])
    c.ramp(slope, (152 - c.y) / 26, ["#0e1424", "#17263b", "#23445a", "#3d7285"], glow=True)
    sheen(c, slope, 0.12)
    c.fill(c.polygon([220, 151, 220, 131, 253, 131, 261, 151]), "#04050a", glow=True)
    for x in range(5):
        c.line([176 + x * 11, 152, 186 + x * 8.5, 130], frame)
    c.line([176, 152, 186, 130, 254, 130, 263, 152, 176, 152], frame, 2)
    lid = c.polygon([220, 129, 254, 129, 265, 107, 223, 107])
    c.ramp(lid, (129 - c.y) / 26, ["#17263b", "#23445a", "#3d7285"], glow=True)
    sheen(c, lid, 0.14)
    c.line([220, 129, 223, 107, 265, 107, 254, 129], shade(frame, 1), 2).line(
        [237, 129, 244, 107], frame
    )
    c.line([262, 112, 259, 150], BRASS).rect(234, 143, 1, 8, "#70583c").rect(
        244, 143, 1, 8, "#70583c"
    )
    c.rect(234, 145, 11, 2, "#a88050")


def _hatch(c: Canvas) -> None:
    c.block(654, 154, 54, 10, "#6c7480", 6).rect(656, 153, 50, 1, "#ffc470", glow=True)
    lid = c.polygon([654, 150, 650, 136, 698, 136, 707, 150])
    boards = (c.x - (c.y - 136) * 0.45) % 8 < 1
    c.fill(lid, "#a07858", 7).tone(lid & boards, -3).fill(rim(lid, 0, -1), "#d0b090")
    c.fill(lid & boards & (c.x > 670) & (c.x < 690) & (c.y > 141), "#e89048", glow=True)
    for x in (657, 690):
        c.line([x, 136, x + 4, 148], IRON, 3).line([x + 1, 139, x + 1, 139], PAPER)
    c.block(653, 150, 56, 3, "#80583c", 8).fill(ring(c, 680, 145, 3), "#e8d8a8", 9)
    c.fill(small(c, "CLUB", 681, 157), PAPER)
    pipe(c, 706, 96, 134, 6)
    c.fill(c.polygon([701, 96, 709, 89, 716, 96]), "#687488", 6)


def _parapet(c: Canvas) -> None:
    """The low wall between the two roofs, which runs toward the viewer."""
    c.tone(c.polygon([300, 156, 282, 202, 272, 202, 294, 156]), -2.5)
    side = c.polygon([309, 146, 313, 157, 302, 204, 297, 194])
    bricks(c, side, BRICK, 3, (3, 5), 2)
    top = c.polygon([298, 146, 309, 146, 297, 195, 281, 195])
    c.fill(top, "#c4bcc8", 6).tone(top & (c.noise(4, 2, 1) > 0.3), -0.8)
    for y in (150, 155, 161, 168, 176, 185):
        c.fill(top & (c.y == y), shade(STONE, -3), 5).tone(top & (c.y == y + 1), 1)
    c.fill(rim(top, 1, 0), shade(STONE, 2)).fill(rim(top, -1, 0), shade(STONE, -3))
    bricks(c, c.box(282, 196, 17, 6), BRICK, 2, z=2)


def _paint() -> Canvas:
    c = Canvas(WIDTH, HEIGHT)
    bricks(c, c.box(0, 138, 304, 18), UMBER, 1)
    bricks(c, c.box(304, 134, 416, 22), BRICK, 2)
    for x in range(0, WIDTH, 19):
        c.block(x, 135 if x < 304 else 131, 19, 4, STONE, 4)
    floor = c.y >= FLOOR
    c.fill(floor, "#565868", 1).tone(floor & (c.noise(30, 5, 1) > 0.3), -0.6)
    c.tone(floor & (c.noise(1.5, 1, 2) > 0.85), 0.8).tone(floor & (c.y < FLOOR + 3), -2)
    seams = floor & ((c.x - 360) / (c.y + 40) * 200 % 52 < 1.2)
    seams |= (c.y == 166) | (c.y == 179) | (c.y == 195)
    c.tone(shifted(seams, 1, 1), 1).fill(seams, "#2c3044", 0)
    c.erase(c.box(20, 130, 24, 22)).rect(20, 152, 24, 4, STONE, 3)
    for y in range(126, 152, 7):
        c.block(22, y, 20, 2, "#a0a0ac", 5)
    for x in (20, 42):
        rail = c.path(smooth([x + 8, 160, x + 8, 116, x + 7, 109, x + 1, 109, x, 116, x, 152]), 2)
        c.fill(rail, "#b0b0bc", 7).block(x + 5, 159, 7, 2, IRON, 7)
    _tank(c)
    _chimney(c, 272, 100, 24, 150)
    c.line([284, 100, 284, 48], IRON).line([268, 56, 300, 52], IRON)
    for x in range(270, 300, 6):
        c.line([x - 2, 51 - (x - 270) / 8, x + 2, 61 - (x - 270) / 8], IRON)
    _skylight(c)
    _chimney(c, 345, 58, 48, 160)
    _hatch(c)
    pipe(c, 367, 132, 158, 3)
    c.fill(c.oval(368, 86, 7, 4) & (c.y < 87), "#2c4848", 9).rect(
        366, 87, 5, 3, "#fff4d0", glow=True
    )
    weather(c, HEIGHT + 20, 6)
    _parapet(c)
    return c


def _roof(lamps: list[Lamp], lit: bool) -> Canvas:
    c = _paint().light(AMBIENT, lamps, 0.34)
    before = c.copy()
    pools = wet.puddles(c, FLOOR + 6, 14, 0.5) | (
        c.falloff(462, 172, 52, 11) + c.noise(9, 2, 1) * 0.14 > 0.2
    )
    lights: list[tuple[float, float, str, float]] = [(368, 9, AMBER, 0.8), (681, 16, AMBER, 0.35)]
    if lit:
        lights += [(x, 15, BLUE, 0.75) for x in (470, 512, 554, 596)]
        lights += [(440, 4, MAGENTA, 0.8), (626, 4, MAGENTA, 0.8)]
    wet.reflect(c, FLOOR, pools & (c.y > FLOOR + 3), lights, "#303c5c")
    upright = (c.y >= FLOOR) & (before.relief > 1.5)
    c.rgb[upright] = before.rgb[upright]
    cable = c.path(smooth([369, 157, 376, 166, 400, 160, 420, 170, 438, 164, 452, 171]), 2)
    cable |= c.path(smooth([552, 128, 548, 160, 500, 162, 484, 172, 466, 171]), 2)
    c.fill(shifted(cable, 0, -1), "#66789c").fill(cable, BLACK)
    c.stamp("..#.. ####. ..#.#", 452, 170, {"#": "#ffa860"}).stamp(
        "#.#. .### #...", 462, 170, {"#": "#ffa860"}
    )
    return c.fill(
        wire(c, 143, 28, 284, 60, 14) & (c.x < 284) | wire(c, 284, 62, 345, 72, 7), "#0c1020"
    )


def _sign_light(dark: Canvas) -> Canvas:
    """What the sign adds to the roof and the air."""
    c = _roof(LAMPS + SIGN_LAMPS, True)
    c.rgb = (c.rgb - dark.rgb).clip(0, 1) * c.ink[..., None]
    halo(c, grown(roof_props.letters(c, *SIGN_AT), 2), BLUE, 9, 0.42)
    halo(c, c.box(440, 5, 186, 104) & ~c.box(441, 6, 184, 102), MAGENTA, 4, 0.3)
    return additive(c)


def searchlights(width: int, height: int, step: int, steps: int) -> Canvas:
    c = Canvas(width, height)
    for x, lean, phase in ((width * 0.3, -82, 0), (width * 0.62, -102, 2)):
        angle = lean + 11 * math.sin(step * math.tau / steps + phase)
        c.add(cone(c, x, height + 14, angle, 4.5, height * 2.1) * 0.26, "#98c8e8", 22, 0)
    return additive(c)


def _foreground() -> Canvas:
    """Vents on the near edge of the roof, for a parallax of 1.3."""
    c = Canvas(800, HEIGHT)
    for x, top in ((92, 180), (108, 188), (730, 184)):
        c.fill(c.box(x - 4, top, 9, 30) | c.box(x - 6, top + 11, 13, 2), BLACK)
        c.fill(c.oval(x + 2, top, 6) | c.box(x + 2, top - 6, 9, 11), BLACK)
        c.fill(c.oval(x + 11, top - 1, 2, 6), "#111a2c")
    c.fill(c.box(0, 197, 150, 5) | c.box(690, 197, 110, 5), BLACK)
    return c.fill(rim(c.ink, 0, -1), "#2c506c")


def _arc(step: int) -> Canvas:
    c = Canvas(44, 32)
    bolt = c.path([15, 20, 18, 13 + step * 2, 21, 19 - step, 24, 11 + step * 3, 28, 20])
    bloom(c, 22, 18, 15, BLUE, 0.7)
    return additive(c.fill(bolt, "#f0ffff"))


def main() -> None:
    far = skyline.sky(520, FLOOR, 100)
    far.save("roof/sky.png")
    save_sheet("roof/searchlights", idle=[(searchlights(400, 130, n, 40), 200) for n in range(40)])
    skyline.towers((540, 146), (48, 112), "#3a4468", "#8a6490", 21, 0.1, (9, 22)).save(
        "roof/far.png"
    )
    skyline.towers((580, 146), (34, 122), "#222e4c", "#605480", 8, 0.24).save("roof/city.png")
    skyline.towers((630, 150), (104, 128), "#131b30", "#262c4c", 6, 0.2, (28, 52)).save(
        "roof/near.png"
    )
    dark = _roof(LAMPS, False)
    dark.save("roof/roof.png")
    _sign_light(dark).save("roof/sign_light.png")
    _foreground().save("roof/foreground.png")
    haze = Canvas(WIDTH, HEIGHT)
    bloom(haze, 368, 89, 28, AMBER, 0.5)
    haze.add(haze.falloff(681, 153, 44, 14) ** 2 * 0.22, AMBER)
    additive(haze).save("roof/haze.png")
    on, dim, off = (roof_props.sign(power) for power in (1, 0.8, 0))
    save_sheet("roof/sign", idle=[(on, 1400), (dim, 60), (on, 90), (dim, 50)], off=[(off, 1000)])
    boxes = {
        state: [(lit_at(roof_props.fuse_box(state), 340, 98, "#586890", LAMPS), 1000)]
        for state in ("idle", "open", "off")
    }
    save_sheet("roof/fuse_box", **boxes)
    save_sheet("roof/garter", idle=[(roof_props.garter(step, 6), 90) for step in range(6)])
    rest = Canvas(44, 32)
    save_sheet(
        "roof/arc", idle=[(_arc(0), 70), (_arc(2), 60), (rest, 260), (_arc(1), 90), (rest, 480)]
    )
