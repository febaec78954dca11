"""The police car, and the light of its beacon."""

import math

import numpy as np

from tools.art.midnight.canvas import AMBER, RED, Canvas, Mask, grown, rim, shifted
from tools.art.midnight.outdoors.glow import additive, bloom, cone
from tools.art.midnight.outdoors.lettering import deco
from tools.art.midnight.outdoors.masonry import GLASS, sheen
from tools.art.midnight.outdoors.shapes import blob, ring

_BLACK = ["#07080f", "#0c1120", "#141e34", "#20344e", "#365a74", "#78a4b8"]
_WHITE = ["#2c3450", "#48547a", "#6c7c9c", "#94a4bc", "#c4ccd4"]
_CHROME = ["#1c2438", "#50688a", "#a8c4d8", "#f4f8f8"]


def _gloss(c: Canvas, shape: Mask) -> np.ndarray:
    """How much sky a rounded panel reflects: most along its top, and again along its belly."""
    depth = np.cumsum(shape, axis=0)
    return np.asarray(0.95 * np.exp(-(depth - 1) / 3.2) + (abs(depth - 9) < 2) * 0.26 + 0.12)


def car() -> Canvas:
    """A sedan that faces right."""
    c = Canvas(164, 66)
    c.fill(c.oval(82, 63, 78, 2) | c.box(14, 52, 136, 10), "#05060c")
    cabin = blob(c, [24, 36, 36, 14, 52, 8, 92, 8, 104, 12, 116, 34, 116, 40, 24, 40])
    body = blob(
        c, [3, 55, 3, 55, 4, 40, 18, 29, 40, 28, 112, 27, 146, 28, 158, 34, 159, 55, 159, 55]
    )
    c.ramp(cabin, _gloss(c, cabin), _BLACK, 0.2).ramp(body, _gloss(c, body), _BLACK, 0.3)
    doors = body & c.box(52, 29, 58, 25)
    c.ramp(doors, 0.95 - (c.y - 29) / 32 + (c.y == 35) * 0.3, _WHITE, 0.5)
    glass = blob(c, [37, 27, 37, 27, 43, 16, 54, 13, 92, 13, 100, 15, 107, 27, 107, 27])
    c.fill(grown(glass), _CHROME[1]).ramp(glass, (c.y - 11) / 17, GLASS)
    c.fill(
        glass & (c.oval(78, 28, 4, 6) | c.oval(50, 28, 5, 5) | c.path([96, 20, 100, 27], 2)),
        "#080a14",
    )
    sheen(c, glass, 0.16)
    c.rect(72, 12, 3, 16, _BLACK[1]).rect(95, 15, 1, 13, _CHROME[1]).rect(73, 29, 1, 8, _WHITE[0])
    c.fill(deco(c, "POLICE", 81, 39, 8, 3), "#0c1120").rect(77, 32, 5, 1, _CHROME[3])
    c.rect(55, 32, 5, 1, _CHROME[3])
    rear = blob(c, [6, 55, 6, 55, 10, 40, 30, 34, 50, 38, 56, 55, 56, 55])
    front = blob(c, [104, 55, 104, 55, 108, 38, 126, 33, 154, 35, 161, 42, 160, 55, 160, 55])
    for fender, x in ((rear, 33), (front, 131)):
        c.fill(shifted(fender, 0, -1), _BLACK[0]).ramp(fender, _gloss(c, fender), _BLACK, 0.3)
        c.fill(c.oval(x, 54, 14) & fender, _BLACK[3]).fill(
            c.oval(x, 54, 13) & (c.y < 60), "#030408"
        )
        c.fill(c.oval(x, 54, 11), "#12141e").fill(ring(c, x, 54, 8, 2), _WHITE[3])
        c.fill(ring(c, x, 54, 8, 2) & (c.y < 51), _WHITE[1])
        c.ramp(c.oval(x, 54, 4), c.falloff(x - 1, 52, 7, 6), _CHROME, 0)
    c.fill(rim(c.ink, 0, -1) & (c.x < 70) & (c.y < 44), AMBER)
    c.fill(rim(rear, 0, -1) & (c.x < 36) & (c.y < 44), "#b87840")
    c.rect(54, 54, 52, 1, _CHROME[1]).rect(114, 31, 34, 1, _CHROME[2])
    for x in (0, 150):
        bumper = blob(c, [x, 49, x + 14, 49, x + 14, 55, x, 55])
        c.ramp(bumper, 1 - (c.y - 49) / 6, _CHROME, 0)
    c.fill(c.oval(158, 39, 2, 3), _CHROME[2]).rect(159, 37, 2, 5, "#fff4d0").rect(5, 41, 3, 4, RED)
    c.line([22, 29, 15, 4], _CHROME[1]).fill(c.oval(110, 24, 2), _CHROME[2])
    c.fill(c.oval(78, 5, 3, 4) & (c.y < 7), RED).rect(74, 7, 9, 2, _CHROME[2])
    return c.rect(77, 2, 2, 3, "#ffc8b8")


def beacon(step: int, steps: int) -> Canvas:
    """The turning beam, centred on the lamp."""
    c, turn = Canvas(220, 100), math.tau * step / steps
    side, toward = math.cos(turn), max(0, math.sin(turn))
    beam = cone(c, 110, 50, 0 if side > 0 else 180, 13 + toward * 22, 12 + abs(side) * 96)
    c.add(beam * 0.5, RED, 14, 0.7)
    bloom(c, 110, 50, 12 + toward**2 * 37, RED, 0.45 + toward * 0.4)
    c.add(c.falloff(110, 50, 4 + toward**3 * 34, 1.6), "#ffb0a0", 4, 0)
    return additive(c)
