"""The striped teapot, about the middle of its belly: first Osgood's comfort, then a home."""

import skia

from tools.art.brush import stroke
from tools.art.colour import fade
from tools.art.lighthouse.cast.modelling import button, crease, form, formed, overhang, shade
from tools.art.lighthouse.cast.palette import DELFT, GLINT, IVORY, SERGE
from tools.art.paths import oval, svg

_BELLY = svg("M-20 -34L20 -34C48 -24 52 22 24 35Q0 39 -24 35C-52 22 -48 -24 -20 -34Z")


def teapot(canvas: skia.Canvas, lid: bool) -> None:
    """With its spout to the left."""
    handle = svg("M34 -20C64 -34 70 10 36 20")
    stroke(canvas, handle, DELFT[1], 8)
    stroke(canvas, handle, DELFT[2], 5)
    spout = svg("M-36 -6C-50 -6 -46 -24 -56 -31L-68 -29C-56 -18 -64 16 -36 20Z")
    overhang(canvas, spout, 3)
    with formed(canvas, spout, DELFT, 3, 0.6):
        stroke(canvas, svg("M-68 -21L-48 -25"), IVORY[3], 4)
    overhang(canvas, _BELLY, 4)
    with formed(canvas, _BELLY, IVORY, 1, 0.85):
        for y in (-24, -6, 12, 29):
            stroke(canvas, svg(f"M-48 {y - 4}Q0 {y + 9} 48 {y - 4}"), DELFT[2], 9)
        crease(canvas, fade(GLINT, 0.8), 4.4, (20, -26), (31, -16), (35, 0))
    shade(canvas, _BELLY, fade(SERGE[0], 0.3), 9)
    form(canvas, oval(0, -34, 22, 5), IVORY, 1.5, 0.75)
    if lid:
        form(canvas, svg("M-18 -35Q-14 -46 0 -46Q14 -46 18 -35Q0 -30 -18 -35Z"), DELFT, 2, 0.55)
        button(canvas, (0, -48), 4.6, IVORY)
