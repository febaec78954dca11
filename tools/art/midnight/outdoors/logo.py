"""The game's name as a picture, in English and in Hebrew."""

from tools.art.midnight.canvas import MAGENTA, Canvas, Mask, grown, rim, shifted
from tools.art.midnight.outdoors.lettering import deco
from tools.art.midnight.outdoors.shapes import thick

_GOLD = ["#fff8e0", "#ffe0a0", "#ffb454", "#f08848", "#e05868"]
_ICE = ["#f0ffff", "#a0f4ff", "#4fe8ff", "#38a8e0"]


def _raised(c: Canvas, letters: Mask, top: int, height: int, colours: list[str]) -> None:
    side = letters | shifted(letters, 1, 1) | shifted(letters, 2, 2)
    c.fill(grown(side), "#07080f").fill(side, "#70204c")
    c.ramp(letters, (c.y - top) / height, colours, 0.6).fill(rim(letters, 0, -1), colours[0])


def logo(hebrew: bool = False) -> Canvas:
    c = Canvas(240, 104)
    if hebrew:
        # Hebrew is heavy in its level strokes, where Latin is in its upright ones.
        upper = thick(deco(c, "עשר דקות"[::-1], 119, 10, 20, 6), 2, 3)
        lower = thick(deco(c, "אחרי חצות"[::-1], 118, 43, 37, 8, 0.85), 3, 6)
    else:
        upper = thick(deco(c, "TEN PAST", 118, 12, 21, 8, 1.05), 3, 2)
        lower = thick(deco(c, "MIDNIGHT", 117, 42, 44, 10, 0.8), 6, 2)
    rules = c.box(6, 94, 104, 1) | c.box(130, 94, 104, 1) | c.box(40, 98, 70, 1)
    rules |= c.box(130, 98, 70, 1)
    for y, length in ((18, 22), (22, 30), (26, 22)):
        rules |= c.box(36 - length, y, length, 1) | c.box(204, y, length, 1)
    c.fill(shifted(rules, 0, 1), "#401838").fill(rules, MAGENTA)
    c.fill(c.polygon([114, 96, 120, 90, 126, 96, 120, 102]), _GOLD[2])
    c.fill(c.polygon([117, 96, 120, 93, 123, 96, 120, 99]), "#401838")
    _raised(c, upper, 12, 22, _ICE)
    _raised(c, lower, 42, 45, _GOLD)
    return c
