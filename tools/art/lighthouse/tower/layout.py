"""The tower's shape, its floors and flights, its lights, and where one can walk."""

from typing import NamedTuple

import skia

from tools.art.brush import fill, inside, linear, vertical, wash
from tools.art.colour import fade, rgb
from tools.art.lighthouse.furniture.lighting import shine
from tools.art.paths import Point, box, polygon

SIZE = (1280, 2160)
MIDDLE = 640
STORE, KITCHEN, BEDROOM, LANDING = FLOORS = 2050, 1550, 1050, 550  # where feet go
LAMP_ROOM = 190
BACK, FRONT = 34, 16  # how far a floor shows above and below the feet
WALL = 46  # thick
LADDER = 470
CANDLE = (836, 986)
LANTERNS = ((378, 1790), (868, 1812), (452, 1352), (742, 352), (470, 752))


class Flight(NamedTuple):
    foot: Point
    head: Point

    def height(self, x: float) -> float:
        """The y of a walker's feet."""
        (x0, y0), (x1, y1) = self
        return y0 + (y1 - y0) * (x - x0) / (x1 - x0)


class Window(NamedTuple):
    x: float
    sill: float
    beam: Point  # how far its moonbeam reaches


FLIGHTS = (
    Flight((400, STORE), (980, KITCHEN)),
    Flight((940, KITCHEN), (330, BEDROOM)),
    Flight((360, BEDROOM), (860, LANDING)),
)
WINDOWS = (
    Window(524, 1770, (-200, 280)),
    Window(880, 1290, (-186, 260)),
    Window(944, 920, (-96, 134)),
    Window(858, 420, (-98, 136)),
)


def radius(y: float) -> float:
    """Of the outside of the wall."""
    share = (y - LAMP_ROOM) / (STORE - LAMP_ROOM)
    return 336 + 150 * share + 42 * share**2


def outline(inset: float, top: float = LAMP_ROOM, bottom: float = STORE + FRONT) -> skia.Path:
    levels = [top + (bottom - top) * step / 30 for step in range(31)]
    left = [(MIDDLE - radius(y) + inset, y) for y in levels]
    return polygon(left + [(2 * MIDDLE - x, y) for x, y in left[::-1]])


def moonbeam(window: Window) -> skia.Path:
    x, sill, (dx, dy) = window
    far = (x + dx + 52, sill + dy), (x + dx - 118, sill + dy)
    return polygon([(x - 22, sill - 104), (x + 32, sill - 84), (x + 34, sill), *far])


def walkable(x: float, y: float) -> bool:
    on_floor = abs(x - MIDDLE) < radius(y) - WALL - 36 and any(-20 < y - f < 10 for f in FLOORS)
    return on_floor or any(
        flight.head[1] - 10 < y < flight.foot[1] and abs(y - flight.height(x)) < 21
        for flight in FLIGHTS
    )


def light(canvas: skia.Canvas) -> None:
    wash(canvas, rgb(0x3C4880))
    with inside(canvas, outline(WALL)):
        wash(
            canvas, linear((150, 0), (1130, 0), *map(rgb, (0x2C3468, 0x44599A, 0x40528F, 0x262C5C)))
        )
        for top in (*FLOORS[1:], LAMP_ROOM):
            gloom = vertical(top + 30, top + 230, fade(rgb(0x181838), 0.7), 0x00181838)
            fill(canvas, box(0, top + FRONT, 1280, 230), gloom)
    for window in WINDOWS:
        shine(canvas, (window.x, window.sill - 40), 230, 250, rgb(0x5080C0), 0.35)
    for x, y in (*LANTERNS, (CANDLE[0], CANDLE[1] - 30)):
        warmth = skia.GradientShader.MakeRadial(
            skia.Point(x, y + 50),
            330,
            [fade(rgb(0xA8744C), 0.95 * (1 - t / 8) ** 1.2) for t in range(9)],
        )
        fill(canvas, box(x - 330, y - 280, 660, 660), warmth)
        shine(canvas, (x, y + 30), 310, 330, rgb(0xFFA838), 0.42)
    shine(canvas, (320, 1490), 200, 130, rgb(0xFF8830), 0.4)
    shine(canvas, (640, 1450), 220, 160, rgb(0xFFB050), 0.45)
    shine(canvas, (740, 2020), 260, 130, rgb(0xFFB050), 0.4)
    shine(canvas, (LADDER, 400), 190, 260, rgb(0xC0C0C0), 0.3)
