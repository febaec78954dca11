"""The doorman: two eyes at a slot in a studded door."""

import numpy as np

from tools.art.midnight.cast import palette as p
from tools.art.midnight.cast.figure import Tags
from tools.art.midnight.cast.portraits.face import Part, features, shut
from tools.art.midnight.cast.portraits.painting import (
    Painting,
    X,
    Y,
    backdrop,
    glow,
    lines,
    oval,
    shape,
)

_AHEAD = """
    ..2222222..............2222222..
    .2kkkkkkkk2..........2kkkkkkkk2.
    2kwWIi*IWWk2........2kwWIi*IWWk2
    .2wwIiiIWw2..........2wwIiiIWw2.
    ..22wIIw22............22wIIw22..
    .3..3333................3333..3.
    ..33....3..............3....33..
"""
_ASIDE = _AHEAD.replace("wWIi*IWW", "wwWWIi*I").replace("wwIiiIWw", "wwwWIiiI")
_BROWS = """
    .hhhhhh....................hh.hh..
    hhhhhhhhhh..............hhhhh.hhhh
    .....hhhhhhh..2..2...hhhhhhh......
    .........hhh..2..2...hhh..........
"""


def _door() -> Painting:
    art = Painting(features(p.RUDDY, p.MUSTARD + 3) | p.key(h=p.BLACK + 1, xyY=p.BRASS + 2))
    quilting = ((X + Y) % 14 == 0) | ((X - Y) % 14 == 0)
    art.pixels = backdrop(p.NAVY, 1.2 + 2.4 * glow(44, 0, 70) - quilting)
    for x, y in np.argwhere(((X + Y) % 14 == 0) & ((X - Y) % 14 == 0)):
        art.stamp("yY xy", x, y)
    art.fill(shape("3,16 53,16 53,41 3,41"), p.NAVY)
    art.fill(shape("3,14 52,14 52,39 3,39"), p.BRASS + 3)
    art.fill(lines("3,14 52,14 52,39", "6,37 49,37"), p.BRASS + 4).fill(
        lines("34,14 47,14"), p.BRASS + 6
    )
    art.fill(lines("3,15 3,39 51,39", "6,16 49,16"), p.BRASS + 2)
    slot = shape("6,17 49,17 49,36 6,36")
    art.fill(slot, p.BLACK)
    for radius, step in ((21, 1), (19, 2), (16.5, 3)):
        art.fill(slot & oval(28, 30, radius, radius * 0.62 + 6 - step * 1.6), p.RUDDY + step)
    art.fill(
        oval(19, 34, 4.5, 1.6) | oval(38, 34, 4.5, 1.6) | shape("27,26 29,26 31,36 27,36"),
        p.RUDDY + 4,
    )
    art.fill(lines("29,29 29,31 30,32 30,35"), p.RUDDY + 5)
    return art.fill(lines("25,28 25,32 23,36", "32,32 33,36"), p.RUDDY + 2)


def _draw(eyes: str, brows: int = 0, blink: bool = False) -> p.Pixels:
    part = Part(eyes, 12, 25)
    return _door().stamp(*(shut(part) if blink else part)).stamp(_BROWS, 11, 21 + brows).pixels


def tags() -> Tags:
    """His mouth is out of sight, so he talks with his brows."""
    ahead, aside, blink = _draw(_AHEAD), _draw(_ASIDE), _draw(_AHEAD, blink=True)
    return {
        "idle": [(ahead, 1600), (blink, 130), (ahead, 700), (aside, 800)],
        "talk": [
            (ahead, 400),
            (_draw(_AHEAD, 1), 600),
            (ahead, 300),
            (_draw(_AHEAD, -1), 400),
            (aside, 500),
        ],
    }
