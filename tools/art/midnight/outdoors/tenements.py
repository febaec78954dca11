"""The hotel behind the kiosk, and the barber's between the shop and the alley."""

from tools.art.midnight.canvas import Canvas, shade
from tools.art.midnight.outdoors.furniture import barber_pole, bicycle
from tools.art.midnight.outdoors.lettering import small
from tools.art.midnight.outdoors.masonry import (
    BRICK,
    GLASS,
    IRON,
    STONE,
    UMBER,
    bricks,
    cornice,
    panel,
    pipe,
    sheen,
    window,
)


def hotel(c: Canvas, x: int, y: int, lit: bool = True) -> None:
    """200 wide, from the foot of its left corner up to the top of the picture."""
    bricks(c, c.box(x, 0, 200, y), BRICK, 1)
    bricks(c, c.box(x, y - 24, 200, 24), shade(STONE, -1), 2, (26, 8), 1)
    c.block(x, y - 26, 200, 3, STONE, 3)
    for course, top in enumerate(range(y - 34, -8, -8)):
        wide = 8 + course % 2 * 5
        c.block(x, top, wide, 8, STONE, 2).block(x + 200 - wide, top, wide, 8, STONE, 2)
    for storey, top in enumerate(range(y - 158, -40, -60)):
        for index, kind in enumerate(["dark", "blind", "dark", "curtains"]):
            window(c, x + 26 + index * 42, top, kind if lit and not storey else "dark", 22, 32)
    cornice(c, x, y - 116, 200)
    pipe(c, x + 16, 0, y)


def barber(c: Canvas) -> None:
    blue = "#486080"
    bricks(c, c.box(800, 0, 96, 158), UMBER, 5)
    window(c, 816, 6, "dark", 22, 36)
    window(c, 858, 6, "curtains", 22, 36)
    c.block(810, 64, 78, 94, blue, 2).block(808, 62, 82, 13, shade(blue, -1.5), 5)
    c.fill(small(c, "SHAVE - HAIRCUT", 849, 66), "#d8ccb0")
    pane = c.box(815, 80, 68, 50)
    c.ramp(pane, (c.y - 80) / 70, GLASS, glow=True)
    c.fill(pane & (c.y < 98), "#7c8478").tone(pane & (c.y < 98) & (c.y % 2 == 0), -2)
    for left in range(820, 880, 7):
        c.rect(left, 120 - left % 3 * 2, 3, 10, ["#40706c", "#785060", "#7c7048"][left % 3])
    sheen(c, pane)
    c.block(836, 102, 27, 9, "#d8ccb0").fill(small(c, "CLOSED", 849, 104), "#902c38")
    c.line([840, 101, 849, 97, 858, 101], IRON).block(812, 130, 74, 3, blue, 5)
    for left in (815, 850):
        panel(c, left, 136, 33, 17, blue)
    barber_pole(c, 886, 90)
    pipe(c, 801, 0, 158)
    bicycle(c, 846, 160)
