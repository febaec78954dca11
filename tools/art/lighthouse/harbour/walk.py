"""Where Fennel can walk: the paving and the bridge's deck, less what stands on them."""

from tools.art.lighthouse.harbour.layout import BACK, FRONT, PIER_END, QUAY_START, receded

# Centre x, centre y, x radius, y radius
_FOOTPRINTS = (
    (880, 556, 42, 18),  # postbox
    (1150, 592, 72, 20),  # lobster pot
    (1490, 546, 80, 18),  # creels
    (1970, 546, 90, 18),  # the inn's bench
    (2056, 626, 30, 14),  # street lamp
    (2566, 562, 50, 22),  # herring barrel
    (2760, 548, 170, 22),  # stall
    (2956, 562, 52, 20),  # fish boxes
    (3130, 558, 130, 18),  # anchor, bell and rope
    (3520, 560, 100, 22),  # gears
    (4050, 566, 72, 24),  # cask
    (4330, 548, 230, 22),  # stores and crane
    (4700, 548, 80, 18),  # bench
    (4876, 558, 34, 18),  # telescope
    *((x, 626, 30, 12) for x in (560, 3060, 4560)),  # bollards
)


def walkable(x: float, y: float) -> bool:
    if not (BACK + 10 < y < FRONT - 6 and receded(QUAY_START, y) < x < receded(PIER_END, y) - 30):
        return False
    return all(((x - a) / rx) ** 2 + ((y - b) / ry) ** 2 > 1 for a, b, rx, ry in _FOOTPRINTS)
