"""The workroom behind the shop, lit by its one lamp."""

from tools.art.midnight.canvas import AMBER, Canvas, Lamp, rim, shade
from tools.art.midnight.indoors import bench, clocks, pledges, room
from tools.art.midnight.indoors.clocks import GOLD, WALNUT
from tools.art.midnight.indoors.room import CREAM, FLOOR, HEIGHT, OAK
from tools.art.midnight.indoors.shading import cylinder, floor_shadow, place, rounded
from tools.art.midnight.outdoors.glow import additive, bloom, cone
from tools.art.midnight.outdoors.masonry import BLACK, BRICK, PAPER, bricks, lit_at, print_lines
from tools.art.midnight.outdoors.shapes import hour, ring, smooth
from tools.art.midnight.outdoors.sheets import save_sheet

WIDTH, AMBIENT, NIGHT = 480, "#303e68", "#58a0e0"
LAMPS = [
    Lamp(234, 104, 290, 135, "#ff9c48", 1.2),
    Lamp(234, 112, 70, 34, "#fff0b0", 0.8),
    Lamp(234, 62, 80, 50, "#20c080", 0.25),
    Lamp(140, 84, 120, 110, NIGHT, 0.55),
    Lamp(236, 178, 240, 40, AMBER, 0.65),
    Lamp(385, 88, 120, 120, "#e8a068", 0.42),
    Lamp(20, 110, 80, 100, NIGHT, 0.5),
]


def _wall(width: int) -> Canvas:
    c = Canvas(width, HEIGHT, BLACK)
    room.wallpaper(c, "#7c7c64", "#64584c", 9)
    bare = (c.noise(30, 16, 12) + c.noise(5, 4, 2) * 0.22 - c.y / 110 > 0.2) & (c.y < 110)
    bricks(c, bare, BRICK, 5, z=-1)
    c.fill(rim(bare, 0, 1), shade(PAPER, -1)).tone(rim(bare, 0, -1), -3)
    room.wainscot(c, 112, "#586858", 14)
    room.ceiling(c, 16, WALNUT)
    return c


def _shop_side() -> Canvas:
    c = _wall(72)
    room.door_frame(c, 16, 42, WALNUT)
    return c.put(room.door(42, "#6c8470"), 16, FLOOR - 86)


def _window(c: Canvas) -> None:
    c.block(134, 32, 56, 58, "#98988c", 3)
    glass = c.box(138, 36, 48, 50)
    c.ramp(
        glass, c.falloff(150, 74, 60, 56), ["#101c38", "#1c3860", "#306090", "#58a0c8"], 0.7, True
    )
    for x, top, width in ((138, 66, 11), (149, 74, 9), (164, 58, 12), (176, 68, 10)):
        c.rect(x, top, width, 86 - top, "#142440", glow=True).rect(
            x + 5, top + 5, 2, 2, AMBER, glow=True
        )
    c.tone(glass & (c.noise(1, 6, 4) > 0.8), 1.8)
    c.block(138, 59, 48, 2, "#98988c", 2)
    for x in range(143, 184, 9):
        c.rect(x, 33, 2, 56, "#141828", 6).rect(x, 36, 1, 50, "#487090", glow=True)
    c.block(131, 88, 62, 4, "#98988c", 7)


def _photograph(c: Canvas) -> None:
    c.line([88, 58, 97, 49, 106, 58], PAPER).block(84, 57, 27, 31, GOLD, 4)
    c.rect(86, 59, 23, 27, CREAM).rect(88, 61, 19, 23, "#a08868")
    boy = (
        "...hhhhh..... ..hhhhhhh.... ..hfffffh.... ..fkfffkf.... ..fffffff.... ...fkkkf..... "
        "....fff...... ..wwwhwww.... .hhwwhwwhh... .hhhhhhhhhp.. .hhhhppppppp. .hhhppppppkpp "
        ".hffppppppppp ..hhhppppppp. ..hhhhp..p... ..hhhhhh..... ..ff..ff..... ..hh..hh....."
    )
    c.stamp(
        boy, 91, 65, {"h": "#483430", "f": "#e8d0a8", "k": "#302024", "w": CREAM, "p": "#f8d0c0"}
    )
    c.block(114, 68, 15, 22, PAPER, 2).rect(114, 68, 15, 5, "#a03840")
    c.fill(c.box(116, 75, 12, 13) & (c.x % 2 == 0) & (c.y % 3 == 0), "#686070")


def _supper(c: Canvas) -> None:
    for x in (80, 115):
        cylinder(c, x, 130, 4, 32, WALNUT, 6)
    cloth = c.polygon([79, 119, 120, 119, 124, 128, 123, 140, 76, 141, 75, 128])
    c.fill(cloth, "#c8c0b0", 7).fill(
        cloth & ((c.x // 3 + c.y // 3) % 2 == 0) & (c.y > 128), "#a06868"
    )
    c.tone(cloth & (c.y > 128), -1.4).tone(cloth & (c.y > 130) & (c.x % 13 < 2), -1.4)
    c.fill(c.oval(96, 124, 12, 3), "#5878b0", 8).fill(c.oval(96, 123, 11, 2), "#ffffff", 8)
    fish = "..bbbbbbb..b .bkbbbbbbbb. ssssssssss.b"
    c.stamp(fish, 90, 121, {"b": "#406888", "s": "#98b8c8", "k": CREAM})
    cylinder(c, 112, 116, 6, 8, "#d8e0e0", 9)
    c.fill(ring(c, 119, 119, 2), "#d8e0e0").rect(113, 116, 4, 1, "#583828").line(
        [81, 122, 80, 126], "#586070"
    )


def _stool(c: Canvas) -> None:
    for leg in (
        [176, 143, 171, 166],
        [188, 143, 193, 166],
        [182, 143, 182, 162],
        [174, 156, 190, 156],
    ):
        rounded(c, c.path(leg, 2), OAK, 9, 1)
    rounded(c, c.oval(182, 141, 11, 3), "#a04840", 10)


def _overhead(c: Canvas) -> None:
    """A line of pawn tickets, hung like washing."""
    c.line(smooth([66, 26, 100, 40, 133, 28]), "#a89878")
    for x, y in ((74, 30), (86, 34), (100, 35), (114, 34)):
        c.block(x, y, 8, 11, PAPER, 3).rect(x + 3, y - 1, 1, 3, OAK)
        print_lines(c, x + 1, y + 4, 6, 3, shade(PAPER, -3))


def _rug(c: Canvas) -> None:
    across, out = room.floor_plan(c)
    inset = (96 - abs(across)).clip(None, 23 - abs(out - 44))
    diamonds = abs(across % 24 - 12) + abs((out - 32) % 24 - 12)
    c.fill(inset > 0, "#783840", 0).fill((inset > 9) & (diamonds % 8 < 2.4), "#b07858")
    c.fill((inset > 9) & (diamonds < 5), "#385060").fill((inset > 2) & (inset < 7), "#385060")
    c.fill((inset > 3.5) & (inset < 5.5) & (across % 6 < 3), "#c0a070")
    c.fill((abs(abs(across) - 98) < 2) & (abs(out - 44) < 23) & (c.y % 2 == 0), "#c0a070")
    c.tone((inset > 0) & (c.noise(18, 4, 3) + c.dither > 0.6), -0.8)


def _paint() -> Canvas:
    c = _wall(WIDTH)
    room.floorboards(c, "#80604c", 6)
    room.side_wall(c, _shop_side())
    room.side_wall(c, _wall(28), 22, right=True)
    _rug(c)
    for x, y, half in (
        (100, 161, 28),
        (212, 160, 86),
        (182, 166, 15),
        (330, 164, 26),
        (434, 160, 26),
    ):
        floor_shadow(c, x, y, half, 4)
    c.tone(c.polygon([440, 40, 462, 30, 468, 160, 440, 158]), -2.5)
    for draw, dx in [
        (_window, -2),
        (_overhead, -2),
        (_photograph, -2),
        (_supper, -4),
        (bench.tool_board, 0),
        (pledges.shelves, 4),
        (bench.bench, 0),
        (bench.lamp, 0),
        (_stool, 0),
        (pledges.pram, 4),
    ]:
        layer = Canvas(WIDTH, HEIGHT)
        draw(layer)
        place(c, layer, dx=dx, dy=1)
    room.occlusion(c)
    return c.light(AMBIENT, LAMPS, 0.26, 0.35)


def _haze() -> Canvas:
    c = Canvas(WIDTH, HEIGHT)
    c.add(cone(c, 234, 78, 90, 52, 62) * (c.y > 92) * (c.y < 122) * 0.3, AMBER, 28, 0.7)
    bloom(c, 234, 87, 30, "#30e088", 0.22)
    shaft = c.polygon([138, 38, 186, 86, 130, 190, 60, 190]) & ((c.x + c.y * 0.52) % 9 > 2)
    c.add(shaft * c.falloff(160, 60, 150, 150) * 0.09, NIGHT, 48, 0.7)
    return additive(c)


def _foreground() -> Canvas:
    c = Canvas(WIDTH, HEIGHT)
    cage = c.oval(22, 26, 15) & (c.y < 27) | c.box(7, 26, 31, 20)
    c.fill(
        cage & ((c.x % 5 == 2) | (c.y == 26) | (c.y > 42)) | rim(cage, 0, -1) | c.box(22, 0, 1, 12),
        BLACK,
    )
    c.fill(c.box(428, 188, 52, 14) | c.box(446, 177, 34, 11) | c.box(0, 192, 44, 10), BLACK)
    c.fill(c.oval(464, 176, 7) | c.oval(458, 169, 2) | c.oval(470, 169, 2), BLACK)
    for x, y, radius in ((420, 203, 15), (48, 205, 13)):
        c.fill(c.oval(x, y, radius) & ~c.oval(x, y, radius - 5), BLACK)
        for tooth in range(16):
            c.fill(c.oval(*hour(x, y, radius + 1, tooth * 0.75), 1), BLACK)
    return c.fill(rim(c.ink, 0, -1) & (c.y > 100), "#604034")


def _ledger() -> Canvas:
    c = Canvas(16, 20).block(1, 1, 14, 19, "#c02c38").rect(1, 1, 3, 19, "#881c34")
    c.rect(3, 0, 12, 1, CREAM).rect(14, 1, 1, 18, CREAM).block(6, 5, 6, 4, CREAM)
    return c.rect(1, 4, 3, 1, GOLD).rect(1, 16, 3, 1, GOLD).rect(11, 11, 4, 2, GOLD)


def main() -> None:
    room.save_room(_paint(), "workroom")
    _haze().save("workroom/haze.png")
    _foreground().save("workroom/foreground.png")
    _ledger().save("workroom/ledger.png")
    shut, opened = (lit_at(bench.drawer(n > 0), 204, 125, AMBIENT, LAMPS[:1]) for n in (0, 1))
    save_sheet("workroom/drawer", idle=[(shut, 1000)], open=[(opened, 1000)])
    shut, opened = (lit_at(clocks.longcase(n > 0), 398, 41, "#54546c", LAMPS) for n in (0, 1))
    save_sheet("workroom/tall_clock", idle=[(shut, 1000)], open=[(opened, 1000)])
