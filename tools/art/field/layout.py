"""Where things are in the scene, in px. The pictures and the walk mask both follow it."""

import math

from tools.art.paths import spline

WIDTH, HEIGHT = 1600, 600
SUN_AT = (575.0, 186.0)  # on the sky plane
GATE_X = 1470
WALL_BASE = 390

# The ground that a prop stands on: centre x, centre y, x radius, y radius.
FOOTPRINTS = {
    "gorse": (400, 455, 72, 11),
    "bramble": (860, 556, 104, 14),
    "dog_rose": (1190, 434, 62, 10),
    "stump": (1360, 446, 30, 9),
}

TRACK = spline(
    [
        (-60, 532),
        (200, 506),
        (450, 522),
        (700, 486),
        (930, 470),
        (1180, 506),
        (1380, 496),
        (1468, 448),
        (1466, 404),
        (1476, 366),
    ],
    24,
)


def far_edge(x: float) -> float:
    """The y of the meadow's skyline."""
    return 368 + 4 * math.sin(x / 150 + 0.6) + 2 * math.sin(x / 61)


def nearness(y: float) -> float:
    """How large a thing standing at `y` looks; the same scale as the fox's."""
    return 0.62 + 0.38 * (y - 395) / 190
