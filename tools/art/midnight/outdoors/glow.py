"""Things that shine: neon tubes, halos, and pictures to be added to a scene."""

import numpy as np

from tools.art.midnight.canvas import Canvas, Colour, Mask, blurred, grown, mix, rgb


def halo(c: Canvas, mask: Mask, colour: Colour, radius: float, power: float) -> None:
    spread = blurred(mask, radius)
    c.add((spread / spread.max()) ** 0.8 * power, rgb(colour) ** 1.5, 16, 0.7)


def neon(c: Canvas, tubes: Mask, colour: Colour, radius: float = 5, power: float = 0.4) -> None:
    halo(c, tubes, colour, radius, power)
    c.fill(grown(tubes), rgb(colour) ** 1.3 * 0.86, glow=True)
    c.fill(tubes, mix(colour, "white", 0.78), glow=True)


def thin_neon(c: Canvas, tubes: Mask, colour: Colour) -> None:
    halo(c, tubes, colour, 2.5, 0.36)
    c.fill(tubes, mix(colour, "white", 0.35), glow=True)


def bloom(c: Canvas, x: float, y: float, radius: float, colour: Colour, power: float) -> None:
    c.add(c.falloff(x, y, radius, radius) ** 2 * power, colour, 18, 0.7)


def cone(c: Canvas, x: float, y: float, angle: float, spread: float, reach: float) -> np.ndarray:
    """The strength of a beam that leaves a point at `angle` degrees, clockwise from the right."""
    off = (np.degrees(np.arctan2(c.y - y, c.x - x)) - angle + 180) % 360 - 180
    edge = ((1 - abs(off) / spread) * 2.5).clip(0, 1)
    return np.asarray(edge * c.falloff(x, y, reach, reach))


def additive(c: Canvas) -> Canvas:
    """Keep only what is not black, for `blend="add"`."""
    c.ink = c.rgb.max(axis=2) > 0.004
    return c
