"""Volume and shadow for shapes that are drawn flat."""

import numpy as np

from tools.art.midnight.canvas import Canvas, Colour, Mask, blurred, grown, shade, shifted


def rounded(
    c: Canvas, mask: Mask, colour: Colour, z: float = 4, radius: float = 1.3, contrast: float = 1
) -> None:
    """Fill a shape as if it bulged, and were lit from the upper left."""
    down, across = np.gradient(blurred(mask, radius))
    level = np.asarray(0.5 + (across * 0.9 + down) * radius * 1.15)
    c.ramp(mask, level, [shade(colour, step * contrast) for step in (-2.6, -1.3, 0, 1, 2)], 0.2)
    c.relief[mask] = z


def cylinder(
    c: Canvas, x: int, y: int, width: int, height: int, colour: Colour, z: float = 4
) -> None:
    for column in range(width):
        steps = (-0.6, 1.6, 0.5, 0, -1.2, -2.4)[int((column + 0.5) / width * 6)]
        c.rect(x + column, y, 1, height, shade(colour, steps), z)


def wood_grain(c: Canvas, mask: Mask, seed: int, upright: bool = False) -> None:
    lines = c.noise(1, 16, seed) if upright else c.noise(20, 1, seed)
    c.tone(mask & (lines > 0.55), -0.6).tone(mask & (lines < -0.8), 0.45)


def outlined(c: Canvas, steps: float = -5) -> Canvas:
    """Darken a thing's outermost pixels, so that it stands out from what is behind it."""
    return c.tone(c.ink & grown(~c.ink) & ~c.glowing, steps)


def place(c: Canvas, thing: Canvas, x: int = 0, y: int = 0, dx: int = 2, dy: int = 2) -> None:
    """Put a thing in, with the shadow that it casts on what is behind it."""
    layer = Canvas(c.width, c.height).put(thing, x, y)
    c.tone((shifted(layer.ink, dx, dy) | grown(layer.ink)) & ~c.glowing, -2.2).put(layer)


def floor_shadow(c: Canvas, x: float, y: float, rx: float, ry: float = 3) -> None:
    c.tone(c.oval(x, y, rx, ry), -1.6).tone(c.oval(x, y, rx * 0.8, ry * 0.6), -1.6)
