"""Wet ground: paving, and what it reflects."""

from collections.abc import Iterable

import numpy as np

from tools.art.midnight.canvas import Canvas, Colour, Mask, blurred, mix, rgb, rim, shade


def flagstones(c: Canvas, top: int, bottom: int, colour: Colour = "#62677c") -> None:
    y, depth, rng = top, 5, np.random.default_rng(top)
    while y < bottom:
        course = c.box(0, y, c.width, min(depth, bottom - y))
        along = c.x + (c.y - top) * 1.0 + rng.integers(30)
        luck = rng.random(200)[(along // (24 + depth)).astype(int)]
        c.fill(course, colour, 1).tone(course & (luck > 0.7), 0.5).tone(course & (luck < 0.3), -0.6)
        c.fill(course & ((c.y == y) | (along % (24 + depth) < 1.5)), shade(colour, -2.6), 0)
        y, depth = y + depth, depth + 1
    cracks = (abs(c.noise(15, 6, 5)) < 0.045) & (c.noise(30, 9, 6) > 0.45)
    c.fill(cracks & (c.y > top) & (c.y < bottom), shade(colour, -2.4), 0)


def cobbles(c: Canvas, top: int, colour: Colour = "#4c5168") -> None:
    y, depth, rng = top, 3.0, np.random.default_rng(top)
    c.rect(0, top, c.width, c.height, shade(colour, -3), 0)
    while y < c.height:
        x, high = -int(rng.integers(9)), int(depth)
        while x < c.width:
            wide, stone = int(rng.integers(5, 9)) + high, shade(colour, rng.uniform(-1, 0.6))
            c.rect(x + 1, y + 1, wide - 1, high - 2, stone, 1)
            c.rect(x + 2, y, wide - 3, 1, shade(stone, 0.8), 1)
            x += wide
        y, depth = y + high, depth + 0.45


def pavement(c: Canvas, top: int, kerb: int) -> None:
    """Flagstones, a kerb, and the road below it."""
    flagstones(c, top, kerb)
    cobbles(c, kerb + 6)
    c.rect(0, kerb, c.width, 2, "#b0b4c4", 2).rect(0, kerb + 2, c.width, 4, "#3c4058", 0)
    for x in range(11, c.width, 41):
        c.rect(x, kerb, 1, 6, "#1c1e2e", 0)


def puddles(c: Canvas, top: int, seed: int, amount: float = 0.42) -> Mask:
    level = c.noise(46, 7, seed) + c.noise(11, 2, seed + 1) * 0.28
    return np.asarray((level > amount) & (c.y > top + 2))


def reflect(
    c: Canvas,
    top: int,
    pools: Mask,
    lights: Iterable[tuple[float, float, Colour, float]] = (),
    sky: Colour = "#2a3c58",
) -> None:
    """Mirror the picture in the ground below `top`, sharply in `pools`.

    Each of `lights` is an x, a half width, a colour and a strength, and lays a broken streak.
    """
    ground, depth = c.y >= top, (c.y - top).clip(0)
    # Foreshortened with depth, so that a shallow strip of ground shows the signs high above it.
    span = c.height - top
    rows = (top - 1 - depth - depth**2 * (top - span - 14) / span**2).clip(0).astype(int)
    sway = np.rint(c.noise(30, 1, 3) * (0.8 + depth / 16)).astype(int)
    columns = (c.x + sway).clip(0, c.width - 1)
    scene = np.where(c.ink[..., None], c.rgb, rgb(sky))
    sharp = blurred(scene, (1.2, 0.3, 0))[rows, columns]
    soft = blurred(scene**2, (9, 1.4, 0))[rows, columns]
    ripple = c.noise(6, 1, 8)
    face = np.where(c.relief > 0.5, 1, 0.3) * ground
    gloss = face * (0.75 + 0.45 * np.sign(ripple) * (abs(ripple) > 0.3))
    c.rgb[ground] *= 0.8
    c.rgb += np.rint(soft * gloss[..., None] * 26) / 26 * 1.05
    c.rgb[pools] = (sharp * 0.82 + mix(sky, "black", 0.72))[pools]
    c.tone(pools & (ripple < -0.25), -1).tone(pools & (ripple > 0.75), 1)
    c.tone(rim(pools, 0, -1), -2).tone(rim(pools, 0, 1) & (ripple > -0.2), 1.3)
    for x, half, colour, power in lights:
        across = abs(c.x + sway * 1.6 - x) / (half * (0.75 + depth / span * 0.6))
        streak = (1.1 - across + ripple * 0.42).clip(0, 1) * (across < 1.5)
        streak *= np.where(pools, 1.15, face * 0.72) * (0.35 + (depth / 18).clip(0, 0.65))
        c.add(streak**1.4 * power, colour, 7, 0.2)
    c.rgb = c.rgb.clip(0, 1)
