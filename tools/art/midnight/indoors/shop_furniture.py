"""What stands on the shop's floor, and its props. Furniture is drawn in the scene's coordinates."""

from tools.art.midnight.canvas import Canvas, mix, rim, shade
from tools.art.midnight.indoors import clocks
from tools.art.midnight.indoors.clocks import GOLD
from tools.art.midnight.indoors.room import CREAM, MAHOGANY, OAK, door
from tools.art.midnight.indoors.shading import cylinder, outlined, rounded, wood_grain
from tools.art.midnight.outdoors.lettering import small
from tools.art.midnight.outdoors.masonry import BRASS, WARM, panel, sheen
from tools.art.midnight.outdoors.shapes import blob, smooth


def coat_stand(c: Canvas) -> None:
    cylinder(c, 92, 74, 3, 84, OAK)
    for side in (-1, 1):
        c.fill(c.path(smooth([93, 150, 93 + side * 4, 158, 93 + side * 11, 162]), 2), OAK, 4)
        c.fill(c.path(smooth([93, 86, 93 + side * 9, 86, 93 + side * 10, 78]), 2), OAK, 4)
    cloth = "#787080"
    coat = blob(c, [93, 84, 103, 91, 105, 98, 106, 146, 106, 146, 81, 147, 81, 147, 81, 93])
    rounded(c, coat, cloth, 6, 2.4)
    for fold in ([94, 104, 95, 146], [89, 126, 87, 146], [100, 128, 102, 145]):
        c.tone(c.path(fold), -2.4)
    for sleeve in ([83, 95, 81, 112, 83, 128], [103, 95, 105, 112, 104, 127]):
        c.tone(c.path(sleeve, 7), -2.5)
        rounded(c, c.path(sleeve, 5), cloth, 7)
    collar = c.polygon([89, 86, 97, 86, 101, 93, 94, 106, 86, 93])
    rounded(c, collar, "#50444c", 8)
    c.fill(c.polygon([91, 89, 96, 89, 94, 99]), "#883848")
    for y in (109, 116, 123):
        c.rect(92, y, 1, 2, CREAM)
    rounded(c, c.oval(93, 73, 6) & (c.y < 76), "#686478", 6)
    c.rect(87, 74, 13, 2, "#883848").line([83, 75, 86, 77, 100, 77, 103, 75], "#686478", 2)


def stepladder(c: Canvas) -> None:
    """Its top three steps have snapped."""
    pine = "#b08450"
    c.line([296, 68, 316, 158], shade(pine, -3), 3).line([284, 68, 296, 158], shade(pine, -4), 2)
    c.line([298, 122, 308, 122], "#8890a0")
    for index, y in enumerate(range(80, 160, 13)):
        left, right = round(279 - (y - 68) * 0.14), round(294 + (y - 68) * 0.04)
        if index > 2:
            c.block(left, y, right - left, 3, pine, 5)
            continue
        for end, way, droop in ((left, 1, 5 + index), (right, -1, 7 - index * 2)):
            c.fill(c.path([end, y, end + way * 6, y + droop], 2), pine, 5)
            c.rect(end + way * 6, y + droop, 1, 3, CREAM, 5)
    for rail in ([279, 68, 265, 165], [294, 68, 298, 165]):
        rounded(c, c.path(rail, 3), pine, 6, 1)
    c.block(275, 65, 24, 4, pine, 7).rect(280, 132, 3, 2, "#78a898")


def counter(c: Canvas) -> None:
    c.block(372, 143, 88, 39, MAHOGANY, 5)
    for x in (377, 404, 431):
        panel(c, x, 150, 24, 24, MAHOGANY)
    wood_grain(c, c.ink, 4, upright=True)
    c.rect(372, 145, 88, 2, shade(MAHOGANY, -4)).block(370, 177, 92, 5, shade(MAHOGANY, -1), 6)
    c.fill(c.polygon([367, 134, 457, 134, 463, 142, 369, 142]), shade(OAK, 0.3), 7)
    c.fill(c.polygon([413, 136, 446, 136, 449, 140, 414, 140]), "#28544c")
    c.block(369, 142, 95, 3, shade(MAHOGANY, 1.2), 8)
    c.block(395, 156, 43, 9, BRASS, 7).fill(small(c, "NO CREDIT", 416, 158), "#382424")
    rounded(c, c.oval(453, 137, 3) & (c.y < 139) | c.box(453, 132, 1, 2), "#c8d0dc", 9)
    _till(c)


def _till(c: Canvas) -> None:
    c.block(378, 105, 22, 10, GOLD, 8).rect(380, 107, 18, 7, "#202030")
    c.rect(382, 107, 15, 7, CREAM).fill(small(c, "0.00", 389, 108), "#a02838")
    body = c.polygon([377, 115, 400, 115, 403, 122, 404, 131, 373, 131, 374, 122])
    rounded(c, body, shade(GOLD, -0.7), 9, 2)
    c.tone(body & (c.y < 120) & (c.y > 115) & ((c.x + c.y * 2) % 4 == 0), -2.5)
    for row in range(3):
        for x in range(378 - row, 400 + row, 4):
            c.rect(x, 121 + row * 3, 2, 1, CREAM).rect(x, 122 + row * 3, 2, 1, "#48302c")
    c.block(372, 131, 34, 8, shade(OAK, -1), 10).block(385, 134, 8, 2, GOLD)
    c.line([404, 123, 408, 123, 408, 128], "#c8d0dc").rect(408, 128, 3, 2, CREAM)
    rounded(c, c.oval(389, 104, 7, 2) & (c.y < 105), GOLD, 8)


def pillar(c: Canvas) -> None:
    iron = "#547078"
    cylinder(c, 186, 0, 9, 188, iron, 8)
    c.tone(c.ink & (c.y > 40) & (c.y < 156) & ((c.x == 189) | (c.x == 191)), -1.5)
    for y, half, high in ((0, 9, 5), (5, 7, 3), (28, 6, 3), (33, 5, 2), (158, 6, 3), (165, 6, 20)):
        cylinder(c, 190 - half, y, half * 2 + 1, high, iron, 9)
        c.tone(c.box(190 - half, y, half * 2 + 1, 1), 1.6)
    c.block(181, 184, 19, 6, iron, 10)
    for side in (-1, 1):
        bracket = smooth([190 + side * 5, 28, 190 + side * 9, 9, 190 + side * 30, 0])
        loop = c.oval(190 + side * 11, 4, 4) & ~c.oval(190 + side * 11, 4, 3)
        c.fill(c.path(bracket, 2) | loop, shade(iron, -0.8), 8)


def display_case(c: Canvas) -> None:
    c.block(6, 184, 82, 18, MAHOGANY, 8).rect(9, 187, 76, 15, "#1c2c38")
    c.rect(9, 197, 76, 5, "#782c44")
    for x in range(16, 84, 12):
        clocks.watch(c, x, 195, 2, GOLD if x % 8 else "#b8c4d0")
    top = c.polygon([14, 175, 92, 175, 87, 184, 6, 184])
    c.fill(top, "#38586c", 9)
    for x in range(20, 84, 12):
        c.fill(c.oval(x, 180, 3, 1), mix(GOLD, "#38586c", 0.3))
    sheen(c, c.ink, 0.16)
    c.fill(rim(top, 0, -1) | rim(top, 0, 1) | rim(top, -1, 0) | rim(top, 1, 0), BRASS, 10)
    c.fill(c.polygon([88, 185, 92, 176, 92, 202, 88, 202]), shade(MAHOGANY, -3), 7)


def umbrella() -> Canvas:
    c = Canvas(16, 42)
    c.line([9, 5, 4, 41], "#c8d0dc")
    cloth = c.polygon([5, 14, 8, 12, 11, 15, 9, 25, 5, 37, 4, 37, 4, 24])
    rounded(c, cloth, "#383850", 4, 1, 1.3)
    c.line([7, 15, 5, 30], "#8088a8").line([5, 21, 9, 22], "#e8384f")
    hook = smooth([8, 11, 9, 4, 9, 0, 14, 0, 14, 5, 13, 7])
    return c.line(hook, "#f0b868", 2).rect(8, 10, 2, 1, CREAM)


def matchbook() -> Canvas:
    rows = ".bbbbbbbb. .bbbwwbbb. .bbwbbbbb. .bbbwwbbb. .BBBBBBBB. .mmmmmmmm. .wswswsws. BbbbbbbbbB"
    inks = {"b": "#3ca0f0", "B": "#2440a0", "w": "#fff8e0", "m": "#ff4f9a"}
    return Canvas(10, 8).stamp(rows, 0, 0, inks | {"s": "#b09878"})


def workroom_door(opened: bool) -> Canvas:
    c = door(42, "#6c8470")
    if not opened:
        c.block(5, 20, 33, 9, GOLD, 2)
        return c.fill(small(c, "PRIVATE", 21, 22), "#382424")
    leaf = c.copy()
    c.ramp(c.ink, c.falloff(2, 44, 60, 75) * 0.85, ["#2c1c24", *WARM], 0.8, True)
    c.tone(c.y > 76, -1.5).tone(c.box(0, 50, 17, 4) | c.box(12, 54, 3, 24), -4)
    c.tone(c.box(14, 14, 12, 16) & ~c.box(16, 16, 8, 12), -3)
    for column in range(12):
        inset = (12 - column) // 3
        c.put(leaf.cut(column * 3 + 3, inset, 1, 86 - inset * 2), 30 + column, inset)
    return outlined(c.tone(c.x > 30, -1.5), -1)
