"""The shadow under a prop or an actor."""

import skia

from tools.art import palette as p
from tools.art.brush import fill
from tools.art.colour import fade
from tools.art.paths import oval


def contact_shadow(canvas: skia.Canvas, radius: float) -> None:
    # Faint enough (under 60/255) not to count as part of the thing when it is clicked.
    fill(canvas, oval(0, -2, radius, 3.6), fade(p.SHADOW, 0.22), 1.3)
