"""The stone, the towel, and the one wrapped in the other."""

from random import Random

import skia

from tools.art.brush import dot, fill, glow, placed, wash
from tools.art.colour import fade
from tools.art.lighthouse.items.modelling import CHINA, RED, SLATE, body, form, marks
from tools.art.lighthouse.palette import FLAME
from tools.art.paths import oval, ribbon, spline, svg, taper


def stone(canvas: skia.Canvas) -> None:
    with placed(canvas, (0, 0), -20):
        side = svg(
            "M-56 4C-56 -24 -24 -36 6 -35C38 -34 58 -18 57 6C56 32 28 44 -4 43C-36 42 -56 28 -56 4Z"
        )
        top = svg(
            "M-54 -3C-50 -26 -22 -36 6 -35C36 -34 56 -20 55 -2C52 20 26 29 -4 28"
            "C-34 27 -55 16 -54 -3Z"
        )
        with form(canvas, side, SLATE, 10, 0.36):
            body(canvas, top, SLATE, 3, 0.58)
            rng = Random(2)
            for _ in range(70):
                at = rng.uniform(-55, 55), rng.uniform(-35, 42)
                dot(canvas, at, rng.uniform(0.5, 1.4), fade(rng.choice(SLATE), 0.5))
            vein = [(-2, -38), (16, -20), (24, 2), (22, 26), (14, 46)]
            fill(canvas, taper(vein, 5, 9), fade(CHINA[3], 0.9), 0.6)
            fill(canvas, taper([(12, -36), (27, -18), (33, 4), (30, 26)], 2.5, 0.6), CHINA[1])


def towel(canvas: skia.Canvas) -> None:
    """Hung in two, as it was on the line."""
    with placed(canvas, (0, 0), -13):
        back = svg("M-20 -48L34 -48Q46 -46 46 -30Q46 4 56 30Q24 40 -10 32Z")
        front = svg(
            "M-34 -48Q0 -45 36 -48C26 -40 36 0 30 44C8 38 -16 54 -46 44C-36 14 -50 -44 -34 -48Z"
        )
        for x in range(30, 56, 6):
            marks(canvas, f"M{x} 30L{x + 2} {50 - x / 5}", CHINA[1], 3)
        with form(canvas, back, CHINA, 6, 0.4):
            for y in (-32, -8, 16):
                marks(canvas, f"M20 {y + 3}Q40 {y + 4} 60 {y - 2}", RED[1], 11)
        for x in range(-43, 31, 7):
            marks(canvas, f"M{x} 40Q{x + 1} 48 {x - 2} {53 - x / 14}", CHINA[3], 3.4)
        with form(canvas, front, CHINA, 7, 0.75):
            for y in (-36, -14, 8, 30):
                marks(canvas, f"M-52 {y - 2}C-20 {y + 9} 4 {y - 6} 40 {y + 1}", RED[2], 11)
            for fold in ([(-16, -44), (-14, 0), (-20, 50)], [(14, -30), (13, 10), (9, 44)]):
                fill(canvas, taper(fold, 0.5, 9), fade(CHINA[0], 0.3), 1)


def warmer(canvas: skia.Canvas) -> None:
    for x, y in ((-26, -20), (0, -30), (26, -24)):
        wisp = spline([(x, y), (x - 5, y - 10), (x + 4, y - 22), (x - 1, y - 34)])
        fill(canvas, ribbon(wisp, lambda t: 1 + 28 * t * (1 - t)), FLAME[2])
    with placed(canvas, (0, 14), -8):
        body(canvas, oval(0, 4, 50, 28), RED, 4, 0.25)
        with placed(canvas, (0, -8), 24, 0.72):
            stone(canvas)
        fill(canvas, oval(0, 2, 40, 20), glow((0, 8), 56, 30, FLAME[1], 1))
        left = svg("M-48 -14Q-24 10 30 12L30 42C-20 54 -70 38 -48 -14Z")
        right = svg("M48 -14C70 36 24 50 -22 45Q-14 16 48 -14Z")
        for flap, lean in ((left, -14), (right, 20)):
            with form(canvas, flap, CHINA, 8, 0.75):
                for x in range(-66, 70, 22):
                    marks(canvas, f"M{x - lean} -20Q{x + lean} 14 {x + lean / 2} 52", RED[2], 10.5)
                wash(canvas, glow((0, 0), 50, 30, FLAME[2], 0.6))
        for angle in (-35, 30):
            corner = svg("M0 0Q8 -13 24 -4Q14 12 0 0Z")
            with placed(canvas, (46, -2), angle - 20), form(canvas, corner, CHINA, 3, 0.75):
                marks(canvas, "M13 -10L14 10", RED[2], 6)
        body(canvas, oval(46, -2, 7, 8), RED, 3)
