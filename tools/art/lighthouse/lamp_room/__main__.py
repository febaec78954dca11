"""Write the lamp room: `python -m tools.art.lighthouse.lamp_room [PICTURE ...]`."""

import sys
from functools import partial
from random import Random

import skia

from tools.art.brush import glaze, glow, halo
from tools.art.colour import fade, tone
from tools.art.lighthouse.beacon.finish import COLUMNS, glimmer, loop, still
from tools.art.lighthouse.beacon.light import rays
from tools.art.lighthouse.beacon.sky import MOON_GLINT
from tools.art.lighthouse.lamp_room import belongings, fittings, lantern, machinery, view
from tools.art.lighthouse.lamp_room.layout import AXIS, DARK, EYE, LIT, SIZE, Mood, walkable
from tools.art.lighthouse.lamp_room.optic import optic
from tools.art.lighthouse.palette import FLAME
from tools.art.lighthouse.press import Job, publish, save_mask, sheet


def _room(canvas: skia.Canvas, mood: Mood) -> None:
    for part in (lantern.glazing, lantern.dome, lantern.wall, lantern.floor):
        part(canvas, mood)
    glaze(canvas, glow((AXIS, 300), 760, 520, mood.rim, 0.4 if mood.lit else 0.2))

    if mood.lit:
        halo(canvas, (AXIS, 260), 620, tone(FLAME, 0.42), 1)
        rays(canvas, Random(2), EYE, 1150, 1, FLAME[2])
        rays(canvas, Random(2), EYE, 620, 1)
    for part in (belongings.oddments, belongings.telescope, belongings.trapdoor, optic):
        part(canvas, mood)
    if mood.lit:
        halo(canvas, EYE, 200, FLAME[4], 0.85)
        rays(canvas, Random(5), EYE, 300, 0.4)
    belongings.foreground(canvas, mood)
    corners = [fade(mood.paint[0], opacity) for opacity in (0, 0, 0, 0.12, 0.6)]
    glaze(canvas, skia.GradientShader.MakeRadial(skia.Point(AXIS, 380), 800, corners))


_JOBS: dict[str, Job] = {
    "outside": still(view.outside, (0, 0, 1280, 550)),
    "clouds": still(view.clouds, (0, 220, 1400, 140)),
    "moon_path": glimmer(view.moon_path, (172, 386, 220, 120), 16, 100, MOON_GLINT),
    "room": still(partial(_room, mood=DARK), (0, 0, *SIZE)),
    "room_lit": still(partial(_room, mood=LIT), (0, 0, *SIZE)),
    "prism": still(fittings.prism, (604, 190, 72, 72)),
    "focus": loop(fittings.focus, (550, 136, 196, 176), 16, 100),
    "sock": still(fittings.sock, (600, 360, 80, 100)),
    "gauge": still(fittings.gauge, (604, 502, 72, 72)),
    "flame": loop(fittings.flame, (564, 150, 152, 272), 12, 70),
    "hatch": sheet(machinery.hatch, COLUMNS, {"shut"}),
    "clockwork": sheet(machinery.clockwork, COLUMNS),
}


def main(names: list[str]) -> None:
    publish("lamp_room", _JOBS, names)
    save_mask("lamp_room", walkable, SIZE)


if __name__ == "__main__":
    main(sys.argv[1:])
