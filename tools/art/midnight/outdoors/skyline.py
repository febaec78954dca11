"""The distance: cloud, towers, the river and the elevated railway."""

from collections.abc import Sequence
from itertools import pairwise
from random import Random

import numpy as np

from tools.art.midnight.canvas import AMBER, CYAN, MAGENTA, RED, Canvas, Colour, mix, rim, shade
from tools.art.midnight.outdoors.glow import bloom

NIGHT = ["#0b0f1f", "#10182c", "#17233b", "#1f3049", "#2a3d59", "#3b486a", "#555177", "#775a80"]


def sky(width: int, height: int, horizon: int, colours: Sequence[Colour] = NIGHT) -> Canvas:
    """Banks of cloud, lit from below by the city."""
    c = Canvas(width, height)
    level = c.y / horizon * 0.86 + c.noise(120, 50, 1) * 0.06
    for bank in range(7):
        edge = horizon * (bank / 7.5 + 0.02) + c.noise(95, 900, bank + 2) * 13
        edge = edge + abs(c.noise(24, 16, bank + 20)) * 8 + c.noise(9, 3, bank + 40) * 2
        above = edge - c.y
        strength = (0.65 + c.noise(80, 900, bank + 60) * 0.6).clip(0, 1)
        level += np.where(above > 0, np.exp(-above.clip(0) / 6) * 0.2, 0) * strength
        level -= np.where(above <= 0, np.exp(above.clip(None, 0) / 12) * 0.07, 0) * strength
    blends = [mix(a, b, t) for a, b in pairwise(colours) for t in (0, 0.5)]
    return c.ramp(~c.ink, level, [*blends, colours[-1]], 0.7, glow=True)


def _tower(
    c: Canvas, rng: Random, x: int, width: int, top: int, colour: Colour, lit: float
) -> None:
    tiers = rng.randint(1, 4) if width > 17 else 1
    light = rng.choice([AMBER, AMBER, AMBER, "#ffd9a0", "#8fd8e8"])
    pitch, tall = rng.choice([(3, 1), (3, 2), (4, 2)])
    step = max(2, width // 9)
    for tier in range(tiers):
        inset = (tiers - 1 - tier) * step
        left, wide, y = x + inset, width - 2 * inset, top + tier * (5 + tier * 3)
        c.rect(left, y, wide, c.height, colour)
        c.rect(left + wide - wide // 4, y, wide // 4, c.height, shade(colour, -0.7))
        c.rect(left, y, wide, 1, shade(colour, 1.3)).rect(left, y, 1, c.height, shade(colour, 0.7))
        for rib in range(left + 1 + pitch, left + wide - 2, pitch):
            c.rect(rib, y + 2, 1, c.height, shade(colour, 0.3))
        for row in range(y + 4, c.height, tall + 3):
            busy = lit * rng.choice([0, 0.3, 0.6, 3])
            for column in range(left + 2, left + wide - 2, pitch):
                on = rng.random() < busy
                pane = (
                    mix(colour, light, rng.choice([0.3, 0.55, 0.9])) if on else shade(colour, -0.6)
                )
                c.rect(column, row, pitch - 2, tall, pane)
    middle = x + width // 2
    if tiers > 2:
        c.fill(c.polygon([middle - 3, top, middle, top - 9, middle + 2, top]), colour)
        c.rect(middle, top - 17, 1, 10, colour).rect(middle, top - 18, 1, 1, RED)
    elif rng.random() < 0.6 and width > 19:
        c.rect(middle - 3, top - 9, 7, 6, colour).rect(middle - 2, top - 10, 5, 1, shade(colour, 1))
        c.rect(middle, top - 11, 1, 1, colour)
        c.rect(middle - 3, top - 3, 1, 3, colour).rect(middle + 3, top - 3, 1, 3, colour)
    if lit > 0.1 and rng.random() < 0.25:
        sign, y = rng.choice([MAGENTA, CYAN, RED]), top + rng.randint(20, 34)
        for letter in range(5):
            c.rect(x + 3, y + letter * 4, 2, 3, mix(colour, sign, 0.85))
        bloom(c, x + 4, y + 9, 17, sign, 0.25)


def towers(
    size: tuple[int, int],
    tops: tuple[int, int],
    colour: Colour,
    mist: Colour,
    seed: int,
    lit: float = 0.16,
    widths: tuple[int, int] = (14, 36),
) -> Canvas:
    """A row of towers that stand in mist."""
    c, rng, x = Canvas(*size), Random(seed), -8
    while x < c.width:
        width = rng.randint(*widths)
        top = round(tops[1] - (tops[1] - tops[0]) * rng.random() ** 1.7)
        _tower(c, rng, x, width, top, shade(colour, rng.uniform(-0.3, 0.3)), lit)
        x += width + rng.randint(-4, 5)
    start = sum(tops) / 2
    return c.wash(((c.y - start) / (c.height - start)).clip(0, 1) * 0.72, mist, 10, 0.8)


def waterfront(city: Canvas, height: int, water: Colour = "#14223a") -> Canvas:
    """Towers, with the river below them."""
    c, shore, rng = Canvas(city.width, height).put(city), city.height, Random(4)
    c.rect(0, shore - 3, c.width, 3, shade(water, -0.5)).rect(0, shore, c.width, height, water)
    ripple = c.noise(7, 1, 2)
    c.tone((c.y >= shore) & (ripple > 0.3), 1.8)
    for x in range(4, c.width, 13):
        x, colour = x + rng.randint(-4, 4), rng.choice([AMBER, AMBER, AMBER, MAGENTA, CYAN])
        c.rect(x, shore - 4, 1, 1, colour)
        for y in range(shore + 1, shore + rng.randint(8, 26), 2):
            fade = mix(colour, water, 0.3 + (y - shore) / 42)
            c.rect(x - rng.randint(0, 2), y, rng.randint(1, 4), 1, fade)
    return c


def railway(width: int, height: int, deck: int, iron: Colour = "#101829") -> Canvas:
    """A lattice girder on arched legs."""
    c = Canvas(width, height)
    for x in range(0, width, 14):
        c.line([x, deck + 3, x + 14, deck + 15], iron).line([x + 14, deck + 3, x, deck + 15], iron)
        c.rect(x, deck, 2, 16, iron).rect(x, deck - 6, 1, 6, iron)
    c.rect(0, deck, width, 4, iron).rect(0, deck + 14, width, 3, iron)
    c.rect(0, deck - 6, width, 1, iron)
    for x in range(14, width + 60, 112):
        arch = c.box(x - 22, deck + 16, 52, 22) & ~c.oval(x - 23, deck + 39, 21)
        c.fill(arch & ~c.oval(x + 30, deck + 39, 21), iron)
        c.erase(c.oval(x - 5, deck + 21, 2) | c.oval(x + 12, deck + 21, 2))
        c.rect(x - 1, deck, 10, height, iron).rect(x - 4, height - 22, 16, 22, iron)
        for y in range(deck + 34, height - 26, 7):
            c.erase(c.polygon([x + 2, y, x + 5, y + 2, x + 2, y + 4]))
        c.rect(x + 40, deck - 20, 1, 20, iron).rect(x + 39, deck - 24, 3, 6, iron)
    c.fill(rim(c.ink, 0, -1) & (c.y % 14 == deck % 14), shade(iron, 4.5))
    c.fill(rim(c.ink, -1, 0) & (c.y > deck + 17), shade(iron, 2.6))
    for x in range(54, width, 112):
        c.rect(x, deck - 23, 1, 2, RED if x % 224 == 54 else "#5cf0b0")
    return c


def train(width: int) -> Canvas:
    """Four lit carriages, on a strip that drifts along the railway."""
    c, rng = Canvas(width, 21), Random(2)
    for x in range(0, 304, 76):
        c.rect(x + 1, 3, 72, 15, "#16243a").rect(x + 3, 1, 68, 2, "#2c4560")
        c.rect(x + 9, 0, 56, 1, "#3d7285").rect(x + 1, 13, 72, 1, "#2c4560")
        c.rect(x + 73, 8, 4, 8, "#0b0f1f")
        for left in range(x + 5, x + 68, 8):
            c.rect(left, 5, 6, 6, "#e89a48").rect(left, 5, 6, 2, "#ffd98c")
            if rng.random() < 0.35:
                c.stamp(".#. ### .#. ###", left + 1, 7, {"#": "#3a2430"})
        for wheel in (8, 16, 54, 62):
            c.rect(x + wheel, 18, 5, 3, "#0b0f1f")
    return c.rect(0, 12, 2, 2, "#fff4d0")
