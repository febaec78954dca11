"""Where one can walk in the scene `tower`. Both its picture and its mask are made from this."""

from tools.art.mask import mask_text
from tools.art.paths import Point

WIDTH, HEIGHT = 2400, 1500
FLOOR = (1300, 1400)
ROOF = (300, 350)
TREAD = 50  # how deep a flight is, measured down the picture

# Left, top, right and bottom. A flight arrives at a landing's front and leaves from its back.
LANDINGS = (
    (2230, 1030, 2340, 1150),
    (1660, 780, 1770, 900),
    (2230, 530, 2340, 650),
    (1660, 300, 1770, 410),
)
# The foot and the head of the middle line of each flight.
FLIGHTS: tuple[tuple[Point, Point], ...] = (
    ((1770, 1325), (2230, 1125)),
    ((2230, 1055), (1770, 875)),
    ((1770, 805), (2230, 625)),
    ((2230, 555), (1770, 385)),
)


def _walkable(x: float, y: float) -> bool:
    for (x0, y0), (x1, y1) in FLIGHTS:
        along = (x - x0) / (x1 - x0)
        if 0 <= along <= 1 and abs(y - y0 - (y1 - y0) * along) <= TREAD / 2:
            return True
    levels = ((20, FLOOR[0], 2340, FLOOR[1]), (1660, ROOF[0], 2340, ROOF[1]), *LANDINGS)
    return any(left < x < right and top < y < bottom for left, top, right, bottom in levels)


def walk_mask() -> str:
    return mask_text(_walkable, WIDTH, HEIGHT)
