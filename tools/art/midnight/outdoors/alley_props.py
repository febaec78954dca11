"""The alley's bin, radio, cat and ladder, before they are lit."""

from tools.art.midnight.canvas import Canvas, rim, shade
from tools.art.midnight.outdoors.masonry import BRASS, PAPER
from tools.art.midnight.outdoors.shapes import blob, ring, smooth

_ZINC = ["#30384a", "#505c70", "#788898", "#a4b4bc", "#dce4e0"]


def dustbin(is_open: bool) -> Canvas:
    c = Canvas(52, 44)
    body = c.polygon([13, 11, 38, 11, 36, 41, 15, 41]) | c.oval(25.5, 41, 10, 2)
    curve = 0.85 - abs(c.x - 30) / 20
    flutes = (c.x % 3 == 0) * (c.y > 17) * (c.y < 36) * 0.28
    c.ramp(body, curve - flutes + ((c.y == 15) | (c.y == 38)) * 0.3, _ZINC, 0)
    c.tone(body & ((c.y == 16) | (c.y == 39) | (c.y == 12)), -2.5).tone(c.oval(21, 29, 3, 2), -1.5)
    c.fill(body & (c.noise(3, 4, 2) + c.y / 30 > 1.75), "#84543c")
    c.line([12, 18, 10, 19, 10, 23, 13, 23], _ZINC[2]).line(
        [39, 18, 41, 19, 41, 23, 38, 23], _ZINC[3]
    )
    if is_open:
        c.fill(c.oval(25.5, 10, 13, 3), _ZINC[3]).fill(c.oval(25.5, 10, 11, 2), "#0c0e18")
        c.fill(c.polygon([15, 11, 16, 6, 20, 8, 21, 11]), PAPER).line([34, 11, 37, 4], "#48906c", 2)
        c.ramp(c.oval(44, 31, 5, 12), 0.75 - abs(c.x - 46) / 9, _ZINC, 0)
        c.fill(rim(c.oval(44, 31, 5, 12), 1, 0), _ZINC[3]).rect(46, 28, 2, 7, _ZINC[0])
    else:
        c.ramp(c.oval(25.5, 10, 14, 4) & (c.y < 12), curve + (c.y == 10) * 0.3, _ZINC, 0)
        c.line([22, 6, 23, 3, 28, 3, 29, 6], _ZINC[3])
    c.relief[c.ink] = 3
    return c


def radio() -> Canvas:
    c, case = Canvas(19, 16), "#c85848"
    c.line([4, 5, 5, 2, 12, 2, 13, 5], "#c8a878").block(1, 5, 17, 11, case, 3)
    c.rect(3, 7, 8, 7, PAPER).fill(c.box(3, 7, 8, 7) & (c.y % 2 == 0), shade(PAPER, -3))
    c.fill(c.oval(14, 9, 2), "#fff0c0").rect(14, 8, 1, 2, "#302028").rect(13, 13, 3, 1, BRASS)
    c.line([8, 5, 6, 9, 9, 11, 7, 15], "#181420").erase(c.polygon([0, 4, 3, 4, 0, 8]))
    return c.line([16, 4, 16, 1, 18, 0], "#d0d8e0")


def cat(tail: int, eyes: bool = True, lift: int = 0) -> Canvas:
    """Sitting. `tail` is how far its tip is raised, and `lift` how far its chin is."""
    c, fur, top = Canvas(34, 28), "#0c0e1a", 5 - lift
    c.fill(blob(c, [9, 28, 9, 28, 8, 19, 15, 13, 17, 9, 24, 10, 25, 18, 23, 28, 23, 28]), fur)
    c.fill(c.oval(21, top + 4, 5, 4), fur).rect(19, 26, 7, 2, fur)
    c.fill(c.polygon([16, top + 3, 16, top - 3, 20, top + 1]), fur)
    c.fill(c.polygon([26, top + 3, 26, top - 3, 22, top + 1]), fur)
    c.line(smooth([10, 26, 3, 26, 2, 21 - tail, 1 + tail, 19 - tail * 2]), fur, 2)
    c.fill(rim(c.ink, 0, -1) | rim(c.ink, -1, 0), "#4c4c78").fill(
        rim(c.ink, 1, 0) & (c.x > 19), "#c08850"
    )
    c.line(smooth([12, 20, 17, 20, 17, 26]), "#242c44").line([21, 20, 21, 27], "#242c44")
    c.stamp("### ### .#.", 20, top + 9, {"#": "#b8b4b8"}).rect(21, top + 6, 1, 1, "#d87888")
    for x in (18, 23):
        if eyes:
            c.rect(x, top + 3, 2, 2, "#d8f860").rect(x + (x < 20), top + 4, 1, 1, "#487020")
        else:
            c.rect(x, top + 4, 2, 1, "#9098b0")
    return c.rect(27, top + 6, 3, 1, "#788098").rect(13, top + 6, 3, 1, "#788098")


def ladder(drop: int) -> Canvas:
    """It slides `drop` pixels down from the top of a picture that reaches the ground."""
    c, iron = Canvas(22, 166), "#8890a0"
    for y in range(drop - 38, drop + 68, 8):
        c.rect(3, y, 16, 1, shade(iron, 1), 3).rect(3, y + 1, 16, 1, shade(iron, -3), 3)
    for x in (2, 18):
        c.rect(x, drop - 44, 2, 116, iron, 4).rect(x + 1, drop - 44, 1, 116, shade(iron, -2), 4)
    c.fill(c.ink & (c.noise(3, 6, 1)[(c.y - drop) % 166, c.x] > 0.5), "#a86844")
    return c.fill(ring(c, 10, drop + 71, 3) & (c.y > drop + 67), BRASS, 4)
