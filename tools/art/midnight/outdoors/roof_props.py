"""The roof's neon sign, fuse box and garter."""

import math
from itertools import pairwise

from tools.art.midnight.canvas import MAGENTA, Canvas, Mask, grown, mix, rim, shade
from tools.art.midnight.outdoors.lettering import deco
from tools.art.midnight.outdoors.masonry import BRASS, PAPER
from tools.art.midnight.outdoors.shapes import thick

BLUE = "#38b8ff"
SIGN_AT = 420, 4  # its top left in the scene


def letters(c: Canvas, x: int = 0, y: int = 0) -> Mask:
    """The sign's letters, back to front, with the sign's top left at a point."""
    centre = c.width - x - 113
    words = deco(c, "BLUE", centre, y + 9, 37, 17, 1.3) | deco(
        c, "HOUR", centre, y + 58, 37, 14, 1.2
    )
    return grown(thick(words, 3, 3))[:, ::-1]


def sign(power: float) -> Canvas:
    """`power` is 1 when it is lit, and 0 when it is dark."""
    c = Canvas(220, 160)
    backs = letters(c)
    tubes = grown(backs, 2)
    c.fill(grown(tubes), mix("#141c30", "#1c68c8", power))
    c.fill(tubes, mix("#566480", BLUE, power)).fill(grown(backs), mix("#2c3850", "#e0fcff", power))
    c.fill(backs, mix("#161e30", "#183c78", power))
    border = c.box(20, 1, 186, 104) & ~c.box(21, 2, 184, 102)
    c.fill(grown(border), mix("#1c2034", "#c82c78", power)).fill(
        border, mix("#585070", "#ffc8e0", power)
    )
    frame = Canvas(220, 160)
    posts = (12, 62, 112, 162, 211)
    for x, beyond in pairwise(posts):
        frame.line([x, 108, beyond, 154], "#101626").line([beyond, 108, x, 154], "#101626")
        frame.line([x, 52, beyond, 4] if x % 100 < 50 else [x, 4, beyond, 52], "#101626")
    for y in (4, 52, 107):
        frame.rect(10, y, 205, 3 if y > 100 else 2, "#101626")
    for x in posts:
        frame.rect(x, 0, 2, 108, "#101626").rect(x - 1, 107, 4, 50, "#101626")
        frame.rect(x - 4, 156, 10, 4, "#1c2438").rect(x - 3, 105, 8, 7, "#101626")
    frame.rect(7, 65, 6, 3, "#101626").rect(122, 110, 22, 15, "#1c2438")
    steel = frame.ink.copy()
    frame.fill(rim(steel, 0, -1) & ~rim(steel, 0, 1), mix("#3c5070", "#58a8e0", power))
    frame.fill(
        rim(steel, -1, 0) & ~rim(steel, 1, 0) & (c.y > 104), mix("#30425e", "#b8508c", power)
    )
    frame.fill(c.box(12, 0, 1, 105), mix("#3c5070", MAGENTA, power * 0.6))
    frame.fill(c.box(125, 114, 10, 8) & (c.y % 2 == 0), "#0a0c16").rect(
        139, 114, 2, 2, mix("#303040", "#ff5040", power)
    )
    return c.put(frame)


def fuse_box(state: str) -> Canvas:
    """`state` is "idle", "open" or "off"."""
    c, paint = Canvas(56, 34), "#6c8478"
    c.block(16, 2, 24, 31, paint, 4).block(15, 1, 26, 2, paint, 5)
    if state == "idle":
        c.block(18, 5, 20, 26, shade(paint, 0.6), 5).fill(
            c.polygon([28, 8, 35, 21, 21, 21]), "#f0c040"
        )
        c.stamp("..# .#. ### .#. #..", 27, 14, {"#": "#201820"}).rect(23, 24, 10, 3, PAPER)
        return c.rect(36, 15, 2, 5, "#181820").rect(17, 8, 2, 3, BRASS).rect(17, 24, 2, 3, BRASS)
    c.rect(18, 5, 20, 26, "#1c1c28", 2).fill(
        c.polygon([15, 4, 4, 1, 4, 33, 15, 30]), shade(paint, -1), 5
    )
    c.rect(7, 9, 6, 10, PAPER).rect(8, 11, 4, 1, "#686068").rect(8, 14, 4, 1, "#686068")
    for x in (23, 31):
        c.rect(x - 1, 9, 4, 3, PAPER).rect(x - 1, 17, 4, 3, PAPER)
        c.rect(x, 8 if state == "open" else 18, 2, 11, "#f09858")
    c.block(21, 6 if state == "open" else 27, 14, 3, "#e8384f")
    return c.rect(19, 22, 2, 2, "#80ff90" if state == "open" else "#304038", glow=True)


def garter(step: int, steps: int) -> Canvas:
    c = Canvas(16, 12)
    for x in range(2, 13):
        wave = round(math.sin(x / 2 + step * math.tau / steps) * (13 - x) / 7)
        gap = round(math.sin((x - 2) / 10 * math.pi) ** 0.5 * 3)
        c.rect(x, 3 + wave + gap, 1, 2, "#b01c38").rect(x, 3 + wave - gap // 3, 1, 2, "#ff4454")
        if x % 2:
            c.rect(x, 3 + wave - gap // 3, 1, 1, "#ff9890")
    return c.rect(12, 3, 2, 3, "#ffe0a0")
