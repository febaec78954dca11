"""The tower's shape, its floors and flights, its lights, and where one can walk."""

from typing import NamedTuple

import skia

from tools.art.brush import fill, glow, inside, linear, vertical, wash
from tools.art.colour import fade, ramp, rgb
from tools.art.lighthouse.furniture.lighting import shine
from tools.art.lighthouse.palette import SHADOW
from tools.art.paths import Point, box, oval, polygon, ribbon

SIZE = (1280, 2160)
MIDDLE = 640
STORE, KITCHEN, BEDROOM, LANDING = FLOORS = 2050, 1550, 1050, 550  # where feet go
LAMP_ROOM = 190
BACK, FRONT = 34, 16  # how far a floor shows above and below the feet
WALL = 46  # thick
LADDER = 470
CANDLE = (826, 986)
LANTERNS = ((378, 1790), (846, 1836), (462, 1352), (742, 352), (482, 770))

_NIGHT = rgb(0x46568E)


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
        flight.head[1] - 10 < y < flight.foot[1] and -32 < y - flight.height(x) < 8
        for flight in FLIGHTS
    )


def _lamplight(canvas: skia.Canvas, centre: Point, reach: float) -> None:
    """Amber takes the place of the blue, by way of plum, since the two would mix to grey."""
    for spread, colour, opacity in ((1, rgb(0xA05870), 0.5), (1, rgb(0xDC9044), 1)):
        size = reach * spread
        fill(canvas, oval(*centre, size, size), glow(centre, size, size, colour, opacity))
    shine(canvas, centre, reach * 0.8, reach * 0.8, rgb(0xFFB030), 0.3)


def light(canvas: skia.Canvas) -> None:
    wash(canvas, _NIGHT)
    with inside(canvas, outline(-20, LAMP_ROOM + FRONT + 3)):
        wash(canvas, linear((200, 0), (1080, 0), rgb(0x5C64A0), rgb(0x8494C8)))
        wash(canvas, vertical(1800, STORE, fade(_NIGHT, 0), _NIGHT))
    fill(canvas, outline(0), rgb(0x4A548C))
    with inside(canvas, outline(WALL)):
        roundness = ramp(0x232C66, 0x3C5CA0, 0x4468AA, 0x38528E, 0x20285A)
        wash(canvas, linear((150, 0), (1130, 0), *roundness))
        for top in (*FLOORS[1:], LAMP_ROOM):
            gloom = vertical(top + 40, top + 220, fade(SHADOW, 0.5), fade(SHADOW, 0))
            fill(canvas, box(0, top + FRONT + 26, 1280, 200), gloom)
        for floor in FLOORS:
            fill(canvas, box(0, floor - 24, 1280, 60), fade(rgb(0x8888B4), 0.4), 12)
    for flight in FLIGHTS:
        fill(canvas, ribbon(flight, lambda _: 76), fade(rgb(0x7890CC), 0.42), 22)
    for window in WINDOWS:
        shine(canvas, (window.x, window.sill - 40), 210, 230, rgb(0x5090C0), 0.35)
    with inside(canvas, outline(WALL / 2)):
        for x, y in LANTERNS:
            _lamplight(canvas, (x, y + 24), 290)
        for centre, reach in (((CANDLE[0], 960), 230), ((310, 1490), 170), ((570, 1460), 190)):
            _lamplight(canvas, centre, reach)
    shine(canvas, (LADDER, 330), 170, 300, rgb(0xC0D8D0), 0.5)
    shine(canvas, (1000, 100), 110, 110, rgb(0xD0D0C0), 0.6)
    shine(canvas, (690, 40), 260, 170, rgb(0xA0D0D0), 0.35)
    for keepsake in ((730, 1196), (880, 740), (950, 920)):
        shine(canvas, keepsake, 140, 130, rgb(0xC0B090), 0.28)
