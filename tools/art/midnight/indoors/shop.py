"""Voss's shop, painted at its brightest, since the engine darkens all but the torch's pool."""

import numpy as np

from tools.art.midnight.canvas import (
    MAGENTA,
    Canvas,
    Lamp,
    Mask,
    blurred,
    grown,
    rim,
    shade,
)
from tools.art.midnight.indoors import clocks, room, shop_furniture
from tools.art.midnight.indoors.clocks import EBONY, GOLD, WALNUT
from tools.art.midnight.indoors.room import CREAM, FLOOR, HEIGHT, MAHOGANY, OAK
from tools.art.midnight.indoors.shading import floor_shadow, place, rounded
from tools.art.midnight.outdoors.glow import additive
from tools.art.midnight.outdoors.lettering import small
from tools.art.midnight.outdoors.masonry import BLACK, PAPER, panel, print_lines, sheen
from tools.art.midnight.outdoors.shapes import smooth
from tools.art.midnight.outdoors.sheets import save_sheet

WIDTH, MOON = 560, "#78b0e8"
REGULATORS = [(128, 52), (166, 46), (338, 58), (452, 48)]
SKYLIGHT = [252, 0, 340, 0, 332, 19, 258, 19]


def _wall(width: int) -> Canvas:
    c = Canvas(width, HEIGHT, BLACK)
    room.wallpaper(c, "#4c7870", "#688c74", 3)
    room.wainscot(c, 116, WALNUT)
    room.ceiling(c, 22, OAK)
    return c


def _street_side() -> Canvas:
    c = _wall(72)
    room.door_frame(c, 14, 46, WALNUT)
    leaf = room.door(46, MAHOGANY)
    leaf.rect(4, 5, 38, 40, MAHOGANY).rect(5, 5, 36, 32, shade(MAHOGANY, -3)).rect(
        2, 44, 7, 14, MAHOGANY
    )
    panel(leaf, 5, 55, 16, 24, MAHOGANY)
    night = ["#283060", "#584088", "#b050a0", "#ff88b8"]
    leaf.ramp(leaf.box(6, 6, 34, 30), leaf.falloff(34, 34, 50, 48), night, 0.8, True)
    leaf.tone(leaf.glowing & (leaf.noise(1, 7, 2) > 0.7), 1)
    leaf.line([15, 18, 23, 11, 31, 18], "#181428").block(12, 18, 23, 9, PAPER)
    leaf.fill(small(leaf, "OPEN", 23, 20), "#902838").block(14, 48, 18, 4, GOLD, 2)
    rounded(leaf, leaf.oval(40, 53, 2), GOLD)
    c.put(leaf, 14, FLOOR - 86)
    c.line(smooth([48, 56, 44, 46, 36, 46, 36, 50]), GOLD)
    rounded(c, c.polygon([34, 50, 38, 50, 41, 56, 31, 56]), GOLD, 7)
    return c


def _bolt(c: Canvas) -> None:
    """Still shot, with its keeper hanging from it and the frame in splinters."""
    steel = "#8090a4"
    c.fill(
        c.polygon([55, 94, 58, 99, 61, 96, 60, 104, 63, 112, 59, 110, 57, 120, 55, 112]), "#c89860"
    )
    c.line([57, 100, 58, 110], "#50302c")
    c.block(39, 103, 14, 8, shade(steel, -4), 5).block(41, 105, 20, 3, steel, 5)
    c.block(42, 104, 2, 5, shade(steel, -1.5), 5).block(50, 104, 2, 5, shade(steel, -1.5), 5)
    c.rect(46, 106, 2, 5, steel, 8)
    rounded(c, c.polygon([60, 103, 65, 102, 68, 113, 63, 115]), steel, 8)
    c.rect(64, 111, 1, 1, BLACK).line([62, 166, 68, 164], "#f0cc90").line([71, 168, 75, 169], CREAM)


def _hung_clocks(c: Canvas) -> None:
    for (x, y), case in zip(REGULATORS, (WALNUT, MAHOGANY, EBONY, MAHOGANY), strict=True):
        clocks.regulator(c, x, y, case)
    for x, y, radius, case in [
        (78, 44, 6, EBONY),
        (102, 46, 7, MAHOGANY),
        (147, 39, 3, GOLD),
        (147, 94, 4, "#4878a0"),
        (205, 40, 4, OAK),
        (268, 44, 6, MAHOGANY),
        (315, 96, 4, "#a84048"),
        (420, 40, 5, EBONY),
        (512, 42, 7, OAK),
        (540, 42, 5, MAHOGANY),
    ]:
        clocks.round_clock(c, x, y, radius, case)
    clocks.sunburst(c, 482, 42)
    clocks.sunburst(c, 368, 44)
    clocks.round_clock(c, 396, 42, 7, WALNUT)
    clocks.banjo(c, 207, 68)
    clocks.schoolhouse(c, 312, 48, MAHOGANY)
    for x, y in ((147, 58), (146, 74), (110, 68), (74, 66), (266, 68)):
        clocks.watch(c, x, y)
    clocks.electric(c, 239, 62)
    c.line(smooth([246, 84, 250, 104, 240, 122, 246, 140, 242, 156, 230, 158]), "#e0d8c0")
    c.block(225, 156, 6, 4, CREAM, 3).rect(222, 156, 3, 1, GOLD).rect(222, 159, 3, 1, GOLD)
    c.block(224, 134, 8, 10, CREAM, 3).rect(226, 137, 1, 3, BLACK).rect(229, 137, 1, 3, BLACK)


def _cabinets(c: Canvas) -> None:
    c.block(124, 124, 90, 32, OAK, 4).block(122, 121, 94, 3, shade(OAK, 1), 6)
    for y in (126, 135, 144):
        for x in range(127, 208, 14):
            c.rect(x - 1, y, 15, 9, shade(OAK, -3.5)).block(
                x, y + 1, 13, 7, shade(OAK, (x * y % 5 - 2) / 4), 5
            )
            c.rect(x + 4, y + 3, 5, 2, PAPER).rect(x + 6, y + 5, 1, 1, GOLD)
    clocks.mantel(c, 137, 113)
    clocks.domed(c, 160, 113)
    clocks.alarm(c, 175, 113)
    clocks.carriage(c, 205, 113)
    c.block(358, 62, 78, 92, WALNUT, 3).block(355, 59, 84, 4, shade(WALNUT, 1), 6)
    c.rect(361, 65, 72, 9, "#201c28").fill(small(c, "TIME IS MONEY", 397, 67), GOLD)
    c.rect(361, 76, 72, 56, "#582838", 1)
    for y in (96, 128):
        c.block(361, y, 72, 2, OAK, 4).tone(c.box(361, y + 2, 72, 2), -2)
    clocks.carriage(c, 370, 88)
    clocks.mantel(c, 395, 88, EBONY)
    clocks.alarm(c, 415, 88, "#48a090")
    clocks.alarm(c, 427, 88, GOLD)
    for x, y in ((366, 108), (410, 106), (419, 110), (428, 105), (412, 121), (427, 120)):
        clocks.watch(c, x, y)
    sheen(c, c.box(361, 76, 72, 56), 0.08)
    c.block(324, 122, 26, 24, shade(PAPER, -1), 2).fill(small(c, "LOANS", 336, 124), "#902838")
    print_lines(c, 327, 132, 20, 6, shade(PAPER, -3))


def _body(c: Canvas) -> Mask:
    """Drawn as from above, and then foreshortened."""
    plan = Canvas(c.width, 70)
    body = plan.oval(270, 35, 7, 8) | plan.path([283, 35, 311, 35], 19)
    for limb, width in [
        ([274, 35, 284, 35], 7),
        ([286, 30, 283, 11, 266, 6], 7),
        ([286, 40, 291, 59, 308, 63], 7),
        ([308, 30, 326, 15, 343, 22, 347, 12], 9),
        ([308, 40, 328, 46, 347, 53, 352, 44], 9),
    ]:
        body |= plan.path(limb, width)
    mask = c.box(0, 0, 0, 0)
    mask[168:196] = body[(np.arange(28) * 2.5).astype(int)]
    return mask


def _floor(c: Canvas) -> None:
    body = _body(c)
    dry = c.rgb.copy()
    wet = (c.falloff(305, 182, 82, 27) + c.noise(12, 2, 5) * 0.09 > 0.12) & (c.y > FLOOR + 3)
    c.tone(wet, -2.6).wash(wet * 0.5, "#18345c")
    ripple = c.noise(9, 1, 6) * 0.3 + c.falloff(305, 178, 80, 34)
    c.add(wet * (ripple - 0.36).clip(0) * 0.75, MOON, 7, 0.2).tone(rim(wet, 0, 1), 2.5)
    c.rgb[body] = shade(dry[body], 1)
    c.wash(body * 0.4, "#f0d8a8").fill(grown(body) & ~body, "#ffffff", glow=True)
    mat = c.polygon([42, 164, 70, 157, 84, 157, 66, 170, 34, 172])
    c.fill(mat, "#88603c").tone(mat & ((c.x + c.y) % 2 == 0), -1.5)
    for x, y, half in (
        (93, 162, 14),
        (288, 163, 30),
        (418, 182, 52),
        (190, 190, 14),
        (169, 156, 48),
    ):
        floor_shadow(c, x, y, half)
    for x, y in ((140, 178), (478, 190), (492, 170)):
        c.fill(c.polygon([x, y, x + 8, y - 1, x + 11, y + 2, x + 2, y + 3]), PAPER)
        c.line([x + 3, y + 1, x + 7, y], shade(PAPER, -3))


def _skylight(c: Canvas) -> None:
    hole = c.polygon(SKYLIGHT)
    c.fill(grown(hole, 3), "#a8b0b8", 4).fill(grown(hole), "#384050", 2)
    sky = c.falloff(306, 2, 70, 34) + c.noise(14, 3, 8) * 0.2
    c.ramp(hole, sky, ["#28406c", "#4470a8", "#80b0e0", "#d8f0ff"], 0.6, True)
    sash = c.path([259, 18, 268, 0], 2) | c.path([331, 18, 324, 0], 2) | c.path([295, 18, 296, 0])
    c.fill((sash | c.box(264, 8, 64, 1)) & hole, "#203050", glow=True)
    c.line([328, 20, 329, 38], "#c8d0dc").rect(328, 38, 3, 3, GOLD)


def _paint() -> Canvas:
    c = _wall(WIDTH)
    room.floorboards(c, "#8c6848", 2)
    room.side_wall(c, _street_side())
    room.door_frame(c, 507, 42, WALNUT)
    _floor(c)
    _skylight(c)
    furniture = shop_furniture
    for draw in (_hung_clocks, _cabinets, _bolt, furniture.coat_stand, furniture.stepladder):
        layer = Canvas(WIDTH, HEIGHT)
        draw(layer)
        place(c, layer)
    for draw in (furniture.counter, furniture.pillar, furniture.display_case):
        layer = Canvas(WIDTH, HEIGHT)
        draw(layer)
        place(c, layer, dx=0, dy=0)
        room.save_mask(layer.ink, f"shop/{draw.__name__}_mask.png")
    room.occlusion(c)
    lamps = [
        Lamp(300, 70, 130, 170, MOON, 0.25),
        Lamp(34, 96, 110, 110, MAGENTA, 0.2),
        Lamp(280, 120, 520, 150, "#ffe0b0", 0.22),
    ]
    return c.light("#d4ccd4", lamps, 0.2)


def _beams() -> Canvas:
    """The light that the dark does not take: the skylight's shaft, and the street in the door."""
    c = Canvas(WIDTH, HEIGHT)
    across = (c.x - 295 - c.y * 0.06) / (38 + c.y * 0.12)
    shaft = ((1 - abs(across)) * 6).clip(0, 1) * ((192 - c.y - across**2 * 14) / 14).clip(0, 1)
    rays = 1 + np.sin(across * 9) * 0.16 + np.sin(across * 23) * 0.1
    c.add(shaft * rays * (0.25 - c.y / 1150) * (c.y > 19), MOON, 32, 0.7)
    c.add(c.polygon(SKYLIGHT) * 0.22, MOON)
    pane = _wall(WIDTH)
    room.side_wall(pane, _street_side())
    _bolt(pane)
    c.rgb[pane.glowing] = pane.rgb[pane.glowing] * 0.4
    c.add(blurred(pane.glowing, 9) * 0.2, MAGENTA, 32, 0.7)
    patch = c.polygon([92, 172, 138, 166, 182, 180, 124, 192])
    patch &= ~c.polygon([122, 176, 142, 173, 152, 178, 131, 182])  # the shadow of the sign
    c.add(blurred(patch, (1.5, 5)) * c.falloff(96, 174, 110, 50) * 0.14, "#d050d0", 40, 0.9)
    return additive(c)


def _pendulums(step: int) -> Canvas:
    c = Canvas(350, 44)
    for index, (x, y) in enumerate(REGULATORS):
        clocks.pendulum(c, x - 116, y - 52, (0, 2, 3, 2, 0, -2, -3, -2)[(step + index * 3) % 8])
    return c


def main() -> None:
    room.save_room(_paint(), "shop")
    _beams().save("shop/beams.png")
    save_sheet("shop/pendulums", idle=[(_pendulums(step), 125) for step in range(8)])
    shop_furniture.umbrella().save("shop/umbrella.png")
    shop_furniture.matchbook().save("shop/matchbook.png")
    shut, opened = (shop_furniture.workroom_door(n > 0) for n in (0, 1))
    save_sheet("shop/workroom_door", idle=[(shut, 1000)], open=[(opened, 1000)])
    cuckoo = clocks.cuckoo
    call = [(cuckoo(pull=5), 160), (cuckoo(2, True, 8), 100)]
    call += [(cuckoo(out, True, 8), ms) for out, ms in ((14, 300), (8, 120), (16, 500))]
    call += [(cuckoo(16, pull=6), 240), (cuckoo(3, pull=3), 100), (cuckoo(), 100)]
    save_sheet("shop/cuckoo", idle=[(cuckoo(), 1000)], call=call)
