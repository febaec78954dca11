"""Mrs Oda's corner on the morning after, as each ending leaves it."""

from tools.art.midnight.canvas import AMBER, Canvas, Lamp, grown, mix, rim
from tools.art.midnight.outdoors import furniture, skyline, tenements, wet
from tools.art.midnight.outdoors.alley_props import cat
from tools.art.midnight.outdoors.glow import bloom, cone
from tools.art.midnight.outdoors.masonry import PAPER, print_lines, weather
from tools.art.midnight.outdoors.rain import streaks
from tools.art.midnight.outdoors.shapes import wire

SIZE, WALL, SUN = (480, 270), 218, (237, 156)
_GREY = ["#161c2a", "#1e2636", "#283242", "#343f50", "#434f60", "#586472", "#747e88", "#989ea0"]
_GOLD = ["#1c2448", "#2c3058", "#443c68", "#684870", "#985870", "#cc7468", "#f4a060", "#ffd888"]


def _distance(gold: bool) -> Canvas:
    colours = _GOLD if gold else _GREY
    c = skyline.sky(*SIZE, 168, colours)
    if gold:
        bloom(c, *SUN, 80, AMBER, 0.6)
        c.fill(c.oval(*SUN, 13), "#fff8d8", glow=True)
    far = skyline.towers((480, 188), (128, 174), colours[4], colours[6], 9, 0, (8, 20))
    near = skyline.towers((480, 188), (140, 178), colours[2], colours[4], 14, 0.03, (10, 26))
    for towers, clear in ((far, 19), (near, 28)):
        towers.erase((abs(towers.x - SUN[0]) < clear) & (towers.y < 163 + clear / 3))
    c.put(far).put(near)
    river, ripple = c.y >= 188, c.noise(9, 1, 2)
    c.ramp(river, ripple * 0.3 + 0.4, colours[2:6], 0, True)
    if gold:
        c.fill(river & (abs(c.x - SUN[0]) < 9 + ripple * 14), "#ffe8a8", glow=True)
        for x, y in ((236, 52), (252, 40), (262, 58)):
            c.stamp("##...## ..#.#.. ...#...", x, y, {"#": "#ffe8c8"})
    c.glowing[:] = True
    return c


def _pigeon(c: Canvas, x: int, y: int) -> None:
    key = {"#": "#8890a8", "+": "#505870", "g": "#50988c", "o": "#e89060"}
    c.stamp(".##...... o##...... .gg###... .##+++##. ..##++++# ...o.o...", x, y - 6, key)


def ending(gold: bool) -> Canvas:
    c = Canvas(*SIZE)
    furniture.embankment(c, 0, 282, WALL)
    tenements.hotel(c, 282, WALL, gold)
    furniture.poster(c, 432, 132)
    weather(c, WALL, 1)
    wet.pavement(c, WALL, 248)
    front = Canvas(*SIZE)
    furniture.kiosk(front, 366, WALL + 3, shut=not gold)
    furniture.lamp_post(front, 256, WALL + 4, on=False)
    weather(front, WALL + 8, 2)
    c.tone(grown(front.ink, 3) & (c.x > 290) & (c.y > 136), -1.6).put(front)
    if gold:
        c.tone(c.polygon([251, 222, 261, 222, 330, 270, 312, 270]), -2)
        lamps = [Lamp(*SUN, 380, 260, "#ffb060", 1.5), Lamp(366, 164, 80, 80, AMBER, 0.7)]
    else:
        lamps = [Lamp(340, 120, 230, 210, "#c0c8c8", 0.75)]
    c = _distance(gold).put(c).light("#6c6490" if gold else "#586478", lamps, 0.3)
    if gold:
        c.fill(rim(front.ink, -1, 0) & (c.y < WALL), "#ffd890")
    lights = [(SUN[0], 14, AMBER, 0.9), (366, 24, AMBER, 0.3)] if gold else []
    wet.reflect(c, WALL + 4, wet.puddles(c, WALL + 4, 4) & (abs(c.y - 251) > 4), lights)
    c.fill(wire(c, 256, 84, 282, 70, 4), "#1c1c2c")
    if gold:
        for x, y in ((300, 234), (318, 240), (340, 116), (424, 236)):
            _pigeon(c, x, y)
        c.put(cat(4, eyes=False, lift=1), 295, 178)
        for angle in (-28, -8, 14):
            c.add(cone(c, *SUN, angle, 6, 260) * 0.14, AMBER, 40, 0.8)
    else:
        c.fill(c.polygon([306, 236, 326, 233, 333, 241, 311, 244]), mix(PAPER, _GREY[3], 0.5))
        print_lines(c, 313, 236, 14, 3, _GREY[3])
        c.rgb = c.rgb * 0.62 + c.rgb.mean(axis=2, keepdims=True) * (0.34, 0.38, 0.42)
        streaks(c, 110, 3, 0.07)
    return c.wash(((250 - c.x) / 150).clip(0, 1) * 0.46, "#10142a", 24, 0.9)


def main() -> None:
    ending(gold=False).save("endings/book.png")
    ending(gold=True).save("endings/rain.png")
