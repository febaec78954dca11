"""Outlines that the canvas lacks: curves, hanging wires, rings and clock faces."""

import math

import numpy as np

from tools.art.midnight.canvas import Canvas, Colour, Mask, Points, shade, shifted


def smooth(points: Points, closed: bool = False) -> list[float]:
    """A path with its corners cut off. Give a point twice to keep its corner."""
    knots = np.array(points, float).reshape(-1, 2)
    for _ in range(3):
        ends = knots[:1], knots[-1:]
        a, b = (knots, np.roll(knots, -1, 0)) if closed else (knots[:-1], knots[1:])
        knots = np.stack([a * 0.75 + b * 0.25, a * 0.25 + b * 0.75], 1).reshape(-1, 2)
        if not closed:
            knots = np.vstack([ends[0], knots, ends[1]])
    return [float(each) for each in knots.ravel()]


def blob(c: Canvas, points: Points) -> Mask:
    return c.polygon(smooth(points, closed=True))


def wire(c: Canvas, x0: float, y0: float, x1: float, y1: float, sag: float) -> Mask:
    t = np.linspace(0, 1, 13)
    points = np.stack([x0 + (x1 - x0) * t, y0 + (y1 - y0) * t + sag * 4 * t * (1 - t)], 1)
    return c.path(points.ravel().tolist())


def ring(c: Canvas, x: float, y: float, radius: float, width: float = 1) -> Mask:
    return c.oval(x, y, radius) & ~c.oval(x, y, radius - width)


def thick(mask: Mask, across: int, down: int) -> Mask:
    """Strokes as a broad pen of that size would draw them."""
    for _ in range(across - 1):
        mask = mask | shifted(mask, 1, 0)
    for _ in range(down - 1):
        mask = mask | shifted(mask, 0, 1)
    return mask


def hour(x: float, y: float, radius: float, hours: float) -> tuple[float, float]:
    """The point on a dial that an hour hand would point to."""
    return x + radius * math.sin(hours * math.pi / 6), y - radius * math.cos(hours * math.pi / 6)


def dial(c: Canvas, x: int, y: int, radius: int, time: float, case: Colour, face: Colour) -> None:
    c.fill(c.oval(x, y + 1, radius + 1), shade(case, -3))
    c.fill(c.oval(x, y, radius + 1), case).fill(c.oval(x, y, radius), shade(face, -1.5))
    c.fill(c.oval(x, y, radius) & c.oval(x, y + 1, radius), face)
    for mark in range(0, 12, 1 if radius > 6 else 3 if radius > 3 else 12):
        across, down = hour(x, y, radius - 1, mark)
        c.rect(round(across), round(down), 1, 1, shade(face, -3))
    hands = [*hour(x, y, radius * 0.55, time), x, y, *hour(x, y, radius * 0.8, time % 1 * 12)]
    c.line(hands, "#14121c")
