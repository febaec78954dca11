"""The Blue Hour after closing."""

from collections.abc import Callable
from random import Random

import numpy as np

from tools.art.midnight.canvas import AMBER, CYAN, MAGENTA, Canvas, Lamp, blurred, grown, rim, shade
from tools.art.midnight.indoors import bar, room, stage
from tools.art.midnight.indoors.bar import LACQUER
from tools.art.midnight.indoors.clocks import GOLD
from tools.art.midnight.indoors.room import CREAM, FLOOR, HEIGHT
from tools.art.midnight.indoors.shading import floor_shadow, place, rounded
from tools.art.midnight.outdoors.glow import additive, bloom, cone, thin_neon
from tools.art.midnight.outdoors.lettering import deco, small
from tools.art.midnight.outdoors.masonry import BLACK
from tools.art.midnight.outdoors.shapes import dial, ring, thick

WIDTH, AMBIENT, BLUE, SPOT = 720, "#343c68", "#4890f0", "#ffe8c8"
SCONCES = (410, 516)
PENDANTS = (130, 290)
LAMPS = [
    Lamp(130, 92, 120, 110, "#ffa858", 1.0),
    Lamp(290, 92, 120, 110, "#ffa858", 1.0),
    Lamp(210, 138, 190, 44, BLUE, 0.9),
    Lamp(372, 50, 64, 120, "#a0d8f0", 0.9),
    Lamp(464, 110, 110, 110, "#70a0f0", 0.95),
    Lamp(650, 120, 120, 120, "#c0a0b0", 0.9),
    Lamp(620, 30, 190, 110, "#e09078", 0.7),
    Lamp(462, 128, 100, 60, AMBER, 0.7),
    Lamp(210, 60, 80, 60, AMBER, 0.6),
    Lamp(210, 180, 190, 34, AMBER, 0.5),
    Lamp(26, 92, 80, 110, MAGENTA, 0.9),
    *(Lamp(x, 58, 40, 56, AMBER, 1.0) for x in SCONCES),
]


def _wall(width: int) -> Canvas:
    """Papered in scallops, above black lacquer and brass."""
    c = Canvas(width, HEIGHT, "#404c80")
    row = c.y // 8
    fan = np.hypot((c.x + row % 2 * 8) % 16 - 7.5, c.y % 8 - 8)
    c.fill(abs(fan - 7.6) < 0.55, "#707098").tone(abs(fan - 4) < 0.5, -1)
    c.block(0, 116, width, 36, LACQUER, 2)
    for y in (116, 120, 146):
        c.rect(0, y, width, 1, GOLD, 3)
    c.rect(0, 0, width, 18, "#181c34", 0)
    for step in range(3):
        c.block(0, 6 + step * 5, width, 4, shade("#404878", step - 2), 5 - step)
    thin_neon(c, c.box(0, 21, width, 1), "#3878ff")
    return c


def _street_side() -> Canvas:
    c = _wall(72)
    room.door_frame(c, 14, 46, shade(GOLD, -1.5))
    leather = c.box(15, 67, 44, 84)
    c.fill(leather, "#984058", 1).tone(
        leather & (((c.x + c.y) % 12 == 0) | ((c.x - c.y) % 12 == 0)), -2
    )
    rounded(c, c.oval(37, 88, 12), GOLD)
    c.ramp(
        c.oval(37, 88, 9), c.falloff(40, 92, 16, 16), ["#582870", "#c04898", "#ff98c8"], 0.7, True
    )
    c.block(19, 110, 36, 3, GOLD, 4).block(15, 141, 44, 10, shade(GOLD, -1), 2)
    return c.rect(20, 45, 34, 9, "#401020", glow=True).fill(
        thick(deco(c, "OUT", 36, 46, 7, 4), 2, 1), "#ff6878", glow=True
    )


def _stairs(c: Canvas) -> None:
    room.door_frame(c, 352, 40, LACQUER)
    c.put(room.door(40, "#587088"), 352, FLOOR - 86)
    c.block(359, 80, 27, 10, CREAM, 3).fill(small(c, "ROOF", 372, 82), "#902838")
    c.stamp("....xx ...xxx ..xxxx .xxxxx xxxxxx", 369, 73, {"x": CREAM})
    face = Canvas(c.width, c.height)
    dial(face, 372, 38, 12, 1.75, GOLD, "#c8d4c4")
    face.line([372, 38, 377, 34], BLACK, 2)
    face.glowing = face.ink
    rounded(c, c.oval(372, 38, 16), shade(GOLD, -1), 5)
    c.put(face)


def _mural(c: Canvas) -> None:
    """The city at dusk in lit glass, over a banquette."""
    arch = c.oval(463, 68, 38) | c.box(425, 68, 77, 44)
    rounded(c, grown(arch, 3), GOLD, 3)
    dusk = ["#141c50", "#203480", "#3858b0", "#7870c8", "#d080b8", "#ffb898"]
    rays = np.degrees(np.arctan2(c.y - 112, c.x - 463)) % 18 < 9
    c.ramp(arch, c.falloff(463, 96, 76, 72) * 1.0 + rays * 0.08, dusk, 0.3, True)
    rng = Random(4)
    for x, top in ((425, 88), (434, 76), (446, 84), (457, 60), (469, 80), (480, 72), (491, 90)):
        tower = c.box(x, top, 11, 60) | c.box(x + 2, top - 5, 7, 5) | c.box(x + 5, top - 12, 1, 7)
        c.fill(tower & arch, "#141838", glow=True).fill(
            rim(tower, -1, 0) & arch, "#9c7858", glow=True
        )
        for _ in range(7):
            c.rect(x + rng.choice((3, 5, 7)), rng.randrange(top, 108, 4), 1, 2, AMBER, glow=True)
    for x in range(406, 520, 30):
        rounded(c, c.box(x + 2, 114, 25, 26) | c.box(x, 116, 29, 24), "#382444", 5, 2)
    c.block(404, 138, 122, 6, "#583058", 6).block(405, 144, 120, 10, LACQUER, 5)


def _lamps(c: Canvas) -> None:
    for x in SCONCES:
        shell = c.oval(x, 66, 9, 13) & (66 - c.y > abs(c.x - x) * 0.9)
        c.fill(shell, "#ffe0a0", glow=True)
        c.fill(shell & (np.degrees(np.arctan2(c.y - 67, c.x - x)) % 24 < 7), "#e89848", glow=True)
        c.block(x - 2, 64, 5, 3, GOLD, 4).rect(x, 67, 1, 6, GOLD, 4)
    for x in PENDANTS:
        c.rect(x, 0, 1, 24, GOLD, 6).block(x - 3, 23, 7, 3, GOLD, 6)
        for step, colour in enumerate(("#f0a858", "#ffd890", "#fff4d0")):
            c.rect(x - 8 + step * 3, 26 + step * 3, 17 - step * 6, 3, colour, glow=True)


def _floor(c: Canvas) -> None:
    across, out = room.floor_plan(c)
    floor = c.y >= FLOOR
    pale = (np.floor(across / 34 + out / 22) + np.floor(across / 34 - out / 22)) % 2 == 0
    c.fill(floor, "#282c48", 0).fill(floor & pale, "#687090")
    c.tone(floor & pale & (abs(c.noise(14, 3, 5)) < 0.07), -0.8)


def _polish(c: Canvas, floor: np.ndarray) -> None:
    """Reflect the lit room in the floor, drawn out into streaks."""
    rows = (170 - abs(c.y - 170) * 2.6).clip(0).astype(int)
    shine = blurred(c.rgb**2, (6, 1.2, 0))[rows, c.x] * (1 + c.noise(12, 1, 2) * 0.22)[..., None]
    c.rgb[floor] += np.rint(shine * 11 + c.dither[..., None] * 0.5)[floor] / 24


def _tables(c: Canvas) -> None:
    stage.table(c, 430, 166)
    stage.table(c, 492, 169)


def _paint() -> Canvas:
    c = _wall(WIDTH)
    _floor(c)
    room.side_wall(c, _street_side())
    for x, y, half in ((210, 171, 132), (430, 166, 22), (492, 169, 22), (624, 172, 104)):
        floor_shadow(c, x, y, half, 4)
    floor = c.y > np.maximum(FLOOR, 171 - c.x * 0.3)
    things: list[Callable[[Canvas], None]] = [bar.back_bar, _stairs, _mural, _lamps, stage.curtain]
    things += [stage.platform, stage.piano, stage.microphone, _tables, bar.counter, bar.stools]
    for draw in things:
        layer = Canvas(WIDTH, HEIGHT)
        draw(layer)
        place(c, layer, dx=1, dy=1)
        floor &= ~layer.ink
        if draw is bar.counter:
            room.save_mask(layer.ink, "club/bar_mask.png")
    spot = c.oval(592, 104, 33, 38) & (c.y < 146) | c.oval(586, 155, 32, 6)
    soft = blurred(spot, 1.6)
    c.light(AMBIENT, [*LAMPS, Lamp(588, 120, 150, 170, "#ffd098", 0.85, soft)], 0.3, 0.4)
    c.add(soft * 0.15, "#ffc890", 28, 0.8)
    _polish(c, floor)
    return c


def _haze() -> Canvas:
    c = Canvas(WIDTH, HEIGHT)
    smoke = 1 + c.noise(40, 7, 3) * 0.3
    c.add(
        cone(c, 520, -40, 67, 11, 290) * smoke * ((162 - c.y) / 12).clip(0, 1) * 0.26, SPOT, 36, 0.8
    )
    for x in PENDANTS:
        bloom(c, x, 30, 26, AMBER, 0.4)
    for x in SCONCES:
        bloom(c, x, 58, 20, AMBER, 0.35)
    bloom(c, 372, 38, 30, CYAN, 0.14)
    return additive(c)


def _smoke() -> Canvas:
    c = Canvas(160, 22)
    wisp = c.falloff(80, 11, 80, 11) * (0.9 + c.noise(26, 3, 7) * 0.7)
    return additive(c.add(wisp * 0.15, "#88a8e8", 48, 0.9))


def _foreground() -> Canvas:
    """The nearest tables, each with its lamp still on."""
    c = Canvas(800, HEIGHT)
    for x in (30, 420, 760):
        c.fill(c.oval(x, 200, 36, 5) | c.box(x - 1, 184, 2, 12) | c.box(x + 14, 184, 5, 12), BLACK)
        c.fill(c.box(x + 15, 178, 2, 6) | ring(c, x - 46, 200, 12, 2), BLACK)
        c.fill(rim(c.ink, 0, -1) & (abs(c.x - x) < 60) & (c.y > 186), "#583838")
        hood = c.polygon([x - 4, 176, x + 3, 176, x + 7, 185, x - 8, 185])
        c.ramp(hood, c.falloff(x, 184, 11, 12), ["#782438", "#c84848", "#ff9868"])
    return c


def main() -> None:
    room.save_room(_paint(), "club")
    _haze().save("club/haze.png")
    _smoke().save("club/smoke.png")
    _foreground().save("club/foreground.png")
