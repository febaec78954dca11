"""The title picture: the detective before a tower's clock. Also the cover and the icon."""

import math

import numpy as np

from tools.art.midnight.canvas import CYAN, MAGENTA, Canvas, Lamp, Mask, rim, shade
from tools.art.midnight.outdoors import skyline
from tools.art.midnight.outdoors.glow import additive, bloom, neon
from tools.art.midnight.outdoors.lettering import deco
from tools.art.midnight.outdoors.logo import logo
from tools.art.midnight.outdoors.masonry import BLACK, STONE, bricks, cornice, weather
from tools.art.midnight.outdoors.rain import streaks
from tools.art.midnight.outdoors.roof import searchlights
from tools.art.midnight.outdoors.shapes import blob, hour, ring, smooth
from tools.art.midnight.outdoors.sheets import save_sheet

SIZE, X, Y, RADIUS = (480, 270), 372, 118, 90
_FACE = ["#8c4434", "#b86038", "#dc8440", "#f4a450", "#ffc470", "#ffe0a0", "#fff0c8"]
_IRON = "#24141e"
_NUMERALS = ["XII", "I", "II", "III", "IIII", "V", "VI", "VII", "VIII", "IX", "X", "XI"]
# Where each stroke of a numeral's letter meets its outer and its inner edge.
_STROKES: dict[str, list[tuple[float, float]]] = {
    "I": [(2.5, 2.5)],
    "V": [(2, 5), (8, 5)],
    "X": [(2, 8), (8, 2)],
}


def _radial(x: float, y: float, hours: float, points: list[float]) -> list[float]:
    """Points that are given as (sideways, outward) from a centre, turned to an hour."""
    pairs = zip(points[::2], points[1::2], strict=True)
    return [each for side, out in pairs for each in hour(*hour(x, y, out, hours), side, hours + 3)]


def _numeral(c: Canvas, hours: int) -> Mask:
    text, mask = _NUMERALS[hours], c.box(0, 0, 0, 0)
    left = -sum(5 if letter == "I" else 10 for letter in text) / 2
    for side in (61, 78):
        mask |= c.path(_radial(X, Y, hours, [left, side, -left, side]))
    for letter in text:
        for index, (outer, inner) in enumerate(_STROKES[letter]):
            half = 0.2 if index else 0.9
            a, b = left + outer, left + inner
            corners = [a - half, 78, a + half, 78, b + half, 61, b - half, 61]
            mask |= c.polygon(_radial(X, Y, hours, corners))
        left += 5 if letter == "I" else 10
    return mask


def _hand(c: Canvas, hours: float, length: int, half: float) -> Mask:
    side = [(1, -11), (3, -9), (2, -5), (2, length * 0.55), (half, length * 0.68), (0, length)]
    outline = side + [(-across, out) for across, out in reversed(side)]
    return c.polygon(_radial(X, Y, hours, [each for point in outline for each in point]))


def _face(c: Canvas) -> None:
    angle, distance = np.arctan2(c.y - Y, c.x - X), np.hypot(c.x - X, c.y - Y)
    level = c.falloff(X - 14, Y + 18, 150, 150) * 1.2 - 0.16
    for x, y, radius, teeth in ((X + 20, Y + 18, 30, 18), (X - 20, Y - 20, 22, 14)):
        turn, far = np.arctan2(c.y - y, c.x - x), np.hypot(c.x - x, c.y - y)
        wheel = far < radius + (np.sin(turn * teeth) > 0) * 4
        level -= (wheel & ((far > radius - 6) | (far < 6) | (np.cos(turn * 5) > 0.85))) * 0.13
    level -= (angle * 6 / math.pi + 0.5) // 1 % 2 * (distance > 56) * 0.07
    c.ramp(c.oval(X, Y, RADIUS), level, _FACE, 0.6, True)
    for hours in range(12):
        c.line([*hour(X, Y, 9, hours + 0.5), *hour(X, Y, 82, hours + 0.5)], _FACE[2], glow=True)
    iron = ring(c, X, Y, RADIUS, 2) | ring(c, X, Y, 83, 1.2) | ring(c, X, Y, 57, 2)
    for minute in range(60):
        tick = [*hour(X, Y, 83, minute / 5), *hour(X, Y, 89, minute / 5)]
        iron |= c.path(tick, 1 if minute % 5 else 3)
    for hours in range(12):
        iron |= _numeral(c, hours)
    c.fill(iron, "#4c2428", glow=True)
    c.fill(_hand(c, 1 / 6, 54, 7) | _hand(c, 2, 82, 5) | c.oval(X, Y, 6), _IRON, glow=True)
    c.fill(ring(c, X, Y, 3), _FACE[2], glow=True)


def _tower() -> Canvas:
    c = Canvas(*SIZE)
    bricks(c, c.box(268, 0, 212, 270), "#6c6880", 3, (26, 11))
    for x, wide, top in ((262, 16, 0), (256, 8, 60), (251, 7, 150), (468, 14, 0)):
        c.block(x, top, wide, 270, "#78748c", 5).rect(x + wide // 2, top + 6, 1, 270, "#484458", 3)
    for y in (22, 214):
        for x in (293, 451):
            for radius in (11, 7, 3):
                c.fill(
                    abs(c.x - x) + abs(c.y - y) < radius,
                    shade(STONE, radius % 8 / 3 - 2),
                    8 - radius / 2,
                )
    cornice(c, 258, 0, 226)
    c.fill(c.oval(X, Y, RADIUS + 14), shade(STONE, -0.6), 4)
    for joint in range(36):
        seam = c.path([*hour(X, Y, 90, joint / 3), *hour(X, Y, RADIUS + 14, joint / 3)])
        c.fill(seam, shade(STONE, -3.5), 2)
    c.fill(c.oval(X, Y, RADIUS + 5), "#b88c50", 6).fill(c.oval(X, Y, RADIUS + 2), "#483030", 2)
    _face(c)
    c.block(246, 246, 240, 24, "#504c64", 6)
    cornice(c, 238, 243, 246)
    c.block(224, 238, 260, 6, STONE, 10)
    for x in range(250, 480, 28):
        c.block(x, 252, 10, 18, "#68647c", 9).block(x + 2, 252, 6, 11, "#78748c", 11)
    weather(c, 300, 2)
    lamps = [Lamp(X, Y + 10, 165, 175, "#ffa050", 2.3), Lamp(205, 240, 120, 230, MAGENTA, 1.2)]
    c.light("#2c3a60", lamps, 0.4)
    shine = c.box(290, 238, 170, 2) & (c.noise(6, 1, 1) + c.falloff(X, 238, 100, 99) > 0.4)
    return c.fill(shine, _FACE[4])


def detective(step: int, steps: int) -> Canvas:
    """In profile, facing left, with her coat and scarf in the wind."""
    c, phase = Canvas(96, 134), step * math.tau / steps
    a, b = math.sin(phase) * 2, math.sin(phase - 1.3) * 2
    coat = [28, 31, 21, 35, 19, 48, 23, 63, 23, 63, 19, 82, 19, 106, 19, 106, 36, 108, 52, 105 + b]
    coat += [67 + a, 99 + b, 67 + a, 99 + b, 54 + a / 2, 84, 42, 64, 42, 64, 45, 50, 47, 36, 38, 30]
    figure = blob(c, coat) | c.polygon([25, 33, 24, 26, 31, 30, 41, 22, 42, 34])
    figure |= c.path([44, 39, 52, 55, 44, 70], 7) | c.oval(52, 55, 3)
    figure |= c.path([23, 39, 16, 55, 21, 71], 6) | c.oval(16, 55, 2)
    figure |= c.polygon([24, 104, 32, 104, 29, 127, 30, 133, 18, 133, 19, 131, 25, 127])
    figure |= c.polygon([37, 104, 45, 104, 47, 127, 48, 133, 37, 133, 38, 131, 43, 127])
    figure |= c.polygon(
        [26, 14, 25, 18, 23, 20, 25, 21, 25, 23, 26, 26, 30, 26, 30, 31, 38, 30, 38, 14]
    )
    figure |= blob(c, [31, 12, 40, 11, 42, 20, 43, 25, 33, 26])
    figure |= c.polygon([25, 12, 26, 5, 28, 3, 33, 3, 37, 2, 39, 4, 41, 11])
    figure |= c.polygon([18, 16, 23, 12, 42, 10, 46, 8, 45, 11, 36, 14, 22, 16])
    figure |= c.path(smooth([42, 65, 50, 71, 58 + a, 72 + b]), 2)
    c.fill(figure, "#0a0a14")
    for fold in (
        [27, 67, 25, 85, 27, 104],
        [35, 67, 40, 86, 46 + a, 103],
        [27, 35, 31, 46, 27, 61],
    ):
        c.line(smooth(fold), "#1c1a2c")
    c.rect(23, 62, 19, 3, "#201c30").rect(26, 62, 3, 3, "#70503c").line(
        [26, 10, 40, 8], "#38243c", 2
    )
    c.fill(rim(figure, -1, 0) & (c.y > 28), "#782c5c")
    c.fill(rim(figure, 0, -1) & (c.x > 26), "#6c3830")
    c.fill(rim(figure, 1, 0) & (c.y > 110), "#c07040")
    for length, droop in ((40, 0.1), (27, 0.42)):
        for x in range(length):
            lean = math.sin(x / 5 - phase + droop * 6) * x / 11
            colour = "#e8384f" if math.cos(x / 5 - phase + droop * 6) > -0.3 else "#a02040"
            y = round(28 + x * droop + lean)
            c.rect(39 + x, y, 1, 4, colour).rect(39 + x, y + 4, 1, 1, "#601430")
    c.fill(c.polygon([27, 28, 40, 27, 40, 31, 28, 32]), "#b82844").line([28, 28, 39, 27], "#e8384f")
    return c.line([29, 17, 27, 17], "#6c3830")


def _city() -> Canvas:
    c = skyline.towers((480, 270), (132, 200), "#303a5c", "#70507c", 31, 0.1, (9, 22))
    c.put(skyline.towers((480, 270), (150, 225), "#1a243e", "#403860", 17, 0.2))
    c.put(skyline.towers((480, 270), (222, 250), "#0e1424", "#141a30", 2, 0.1, (26, 46)))
    c.wash(c.falloff(40, 230, 250, 170) ** 0.7 * 0.72, "#0b0f1f", 14, 0.8)
    near = Canvas(*SIZE)
    bricks(near, near.box(222, 184, 40, 86), "#584058", 1, (6, 3))
    cornice(near, 221, 176, 42, "#605878")
    for y in range(190, 270, 16):
        near.rect(227, y, 7, 10, "#101424").rect(241, y, 7, 10, "#101424").rect(218, y, 4, 1, STONE)
    near.rect(241, 206, 7, 10, _FACE[2], glow=True).rect(241, 210, 7, 1, _IRON)
    near.block(202, 166, 17, 70, "#302840", 3)
    return c.put(near.light("#404c78", [Lamp(210, 200, 60, 70, MAGENTA, 1.4)]))


def _sign(on: bool) -> Canvas:
    c = Canvas(60, 100)
    for index, letter in enumerate("JAZZ"):
        if on or index != 2:
            neon(c, deco(c, letter, 30, 20 + index * 15, 10), MAGENTA, 5, 0.26)
    neon(c, c.box(24, 81, 13, 1), CYAN, 3, 0.2)
    return additive(c)


def _haze() -> Canvas:
    c = Canvas(*SIZE)
    outside = ~c.oval(X, Y, RADIUS)
    c.add(c.falloff(X, Y, 175, 175) ** 2 * 0.7 * outside, "#ff8840", 28, 0.8)
    return additive(c)


def _icon() -> Canvas:
    c = Canvas(64, 64)
    plate = c.box(0, 6, 64, 52) | c.box(6, 0, 52, 64)
    for x, y in ((6, 6), (57, 6), (6, 57), (57, 57)):
        plate |= c.oval(x, y, 6)
    c.ramp(plate, c.y / 70, skyline.NIGHT)
    bloom(c, 35, 29, 44, MAGENTA, 0.7)
    c.fill(c.oval(35, 29, 26), _IRON).ramp(c.oval(35, 29, 24), c.falloff(32, 33, 44, 44), _FACE)
    for hours in range(12):
        c.line(
            [*hour(35, 29, 19, hours), *hour(35, 29, 22, hours)], "#4c2428", 1 if hours % 3 else 2
        )
    c.line([*hour(35, 29, 14, 1 / 6), 35, 29], _IRON, 3).line(
        [35, 29, *hour(35, 29, 20, 2)], _IRON, 2
    )
    c.fill(c.oval(35, 29, 2), BLACK)
    return c.put(detective(1, 8).cut(16, 0, 64, 40), 1, 31).erase(~plate)


def main() -> None:
    sky, city, tower, haze = skyline.sky(*SIZE, 250), _city(), _tower(), _haze()
    for name, layer in (("sky", sky), ("city", city), ("tower", tower), ("haze", haze)):
        layer.save(f"title/{name}.png")
    logo().save("title/logo.png")
    logo(hebrew=True).save("locale/he/title/logo.png")
    save_sheet("title/detective", idle=[(detective(step, 8), 110) for step in range(8)])
    save_sheet(
        "title/sign", idle=[(_sign(n % 2 == 0), ms) for n, ms in enumerate((1900, 80, 90, 300))]
    )
    save_sheet("title/searchlights", idle=[(searchlights(300, 220, n, 40), 200) for n in range(40)])
    sky.rgb[:220, :300] += searchlights(300, 220, 4, 40).rgb * 0.6
    cover = sky.put(city).put(tower)
    cover.rgb += haze.rgb
    cover.rgb[150:250, 180:240] += _sign(True).rgb
    cover.put(detective(1, 8), 304, 105)
    streaks(cover, 240, 5)
    cover.put(logo(), 8, 34).save("cover.png")
    _icon().save("icon.png")
