"""The shell of the room: dome, glazing bars, wall and floor."""

from itertools import pairwise
from random import Random

import skia

from tools.art.brush import edge, fill, glow, halo, inside, line, placed, stroke, vertical, wash
from tools.art.colour import fade, tone
from tools.art.lighthouse.beacon.brass import bezel, rivet
from tools.art.lighthouse.beacon.light import sparkle
from tools.art.lighthouse.lamp_room.layout import (
    AXIS,
    EAVE,
    SILL,
    SKIRTING,
    Level,
    Mood,
    band,
    level,
    round_wall,
)
from tools.art.paths import Point, leaf, oval, polar, polygon, rounded, spline, svg


def _moulding(canvas: skia.Canvas, mood: Mood, top: Level, height: float, *, brass: bool) -> None:
    colours = mood.brass if brass else mood.paint
    strip = band(top, lambda x: top(x) + height)
    with placed(canvas, (0, 4)):
        fill(canvas, strip, fade(mood.paint[0], 0.5), 2)
    fill(canvas, strip, tone(colours, 0.42))
    edge(canvas, strip, tone(colours, 0.78), (0, 1.6))
    edge(canvas, strip, tone(colours, 0.18), (0, -height * 0.3))


def dome(canvas: skia.Canvas, mood: Mood) -> None:
    rng = Random(2)
    roof = band(level(-20, 0), EAVE)
    fill(canvas, roof, vertical(0, 190, tone(mood.paint, 0.1), tone(mood.paint, 0.42)))
    with inside(canvas, roof):
        for bearing in range(-80, 81, 20):
            x = round_wall(bearing)
            knots = [(x, EAVE(x)), (AXIS + (x - AXIS) * 0.8, EAVE(x) - 100), (AXIS, -150)]
            rib = polygon(spline(knots), False)
            with placed(canvas, (bearing * 0.1, 2)):
                stroke(canvas, rib, fade(mood.paint[0], 0.5), 16)
            stroke(canvas, rib, tone(mood.paint, 0.46), 11)
            with placed(canvas, (-4 if bearing > 0 else 4, 0)):
                stroke(canvas, rib, tone(mood.paint, 0.66), 1.6)
            for at in spline(knots, 6):
                rivet(canvas, at, 1.8, mood.paint)
        for _ in range(60):
            at = rng.uniform(0, 1280), rng.uniform(0, 160)
            sparkle(canvas, at, rng.uniform(2, 6), tone(mood.brass, rng.uniform(0.3, 0.55)))
    _moulding(canvas, mood, lambda x: EAVE(x) - 14, 18, brass=False)
    _moulding(canvas, mood, lambda x: EAVE(x) + 2, 4, brass=True)
    for bearing in range(-62, 63, 3):
        x = round_wall(bearing)
        rivet(canvas, (x, EAVE(x) - 7), 2, mood.brass)


def _on_glass(bearing: float, down: float) -> Point:
    x = round_wall(bearing)
    return x, EAVE(x) + (SILL(x) - EAVE(x)) * down


def glazing(canvas: skia.Canvas, mood: Mood) -> None:
    rng = Random(6)
    for bearing in (-52, -43, -19, 21, 36, 47):
        for shift, width in ((0, 9), (1.6, 3)):
            start = _on_glass(bearing + shift, rng.uniform(0.5, 0.66))
            fill(canvas, leaf(start, -62, 130, width), fade(mood.rim, 0.09))
    for bearing in range(-80, 81, 20):
        for lean in (-20, 20):
            points = [_on_glass(bearing + lean * step / 12, step / 12) for step in range(13)]
            bar = polygon(points, False)
            stroke(canvas, bar, tone(mood.paint, 0.4 if mood.lit else 0.16), 7)
            with placed(canvas, (-2.4 if bearing + lean / 2 > 0 else 2.4, 0)):
                stroke(canvas, bar, tone(mood.brass, 0.85 if mood.lit else 0.45), 1.7)
    for bearing in range(-70, 71, 20):
        rivet(canvas, _on_glass(bearing, 0.5), 6, mood.brass)


def wall(canvas: skia.Canvas, mood: Mood) -> None:
    fill(canvas, band(SILL, lambda x: SKIRTING(x) + 2), tone(mood.paint, 0.36))
    for index, (start, end) in enumerate(pairwise(range(-70, 71, 10))):
        left, right = round_wall(start) + 7, round_wall(end) - 7
        corners = [(x, SILL(x) + 22) for x in (left, right)]
        panel = rounded(corners + [(x, SKIRTING(x) - 17) for x in (right, left)], 0.08)
        fill(canvas, panel, tone(mood.paint, 0.27))
        edge(canvas, panel, tone(mood.paint, 0.12), (0, 3))
        edge(canvas, panel, tone(mood.paint, 0.56), (0, -1.4))
        if index % 2 == 0:
            x = (left + right) / 2
            with placed(canvas, (x, (SILL(x) + SKIRTING(x)) / 2 + 3)):
                canvas.scale((right - left) / 112, 1)
                fill(canvas, oval(0, 0, 14, 14), tone(mood.brass, 0.35))
                for angle in range(0, 360, 60):
                    fill(canvas, leaf(polar((0, 0), angle, 2), angle, 11, 5), mood.paint[0])
                bezel(canvas, (0, 0), 14, 2.5, mood.brass[:4])
    _moulding(canvas, mood, lambda x: SKIRTING(x) - 9, 11, brass=False)
    fill(canvas, band(lambda x: SILL(x) - 6, lambda x: SILL(x) + 4), tone(mood.paint, 0.66))
    _moulding(canvas, mood, lambda x: SILL(x) + 4, 7, brass=True)


def floor(canvas: skia.Canvas, mood: Mood) -> None:
    rng = Random(4)
    with inside(canvas, band(SKIRTING, level(740, 0))):
        for plank in range(-22, 22):
            far, near = AXIS + plank * 42, AXIS + plank * 78
            board = polygon([(far, 570), (far + 42, 570), (near + 78, 724), (near, 724)])
            fill(canvas, board, tone(mood.boards, rng.uniform(0.36, 0.54)))
            line(canvas, fade(mood.boards[0], 0.7), 1.5, (far, 570), (near, 724))
            for _ in range(7):
                across, down = rng.random(), rng.random()
                ends = [
                    (AXIS + (plank + across) * (42 + 36 * t), 570 + 154 * t)
                    for t in (down, down + rng.uniform(0.1, 0.3))
                ]
                line(canvas, fade(tone(mood.boards, rng.choice((0.1, 0.8))), 0.25), 1, *ends)
            down = rng.random()
            joint = [(AXIS + (plank + s) * (42 + 36 * down), 570 + 154 * down) for s in (0, 1)]
            line(canvas, fade(mood.boards[0], 0.6), 1.2, *joint)
        stroke(canvas, oval(AXIS, 618, 250, 50), fade(tone(mood.brass, 0.5), 0.7), 3)
        stroke(canvas, oval(AXIS, 619, 264, 55), fade(tone(mood.brass, 0.5), 0.5), 1.2)
        if mood.lit:
            halo(canvas, (AXIS, 640), 620, mood.rim, 0.75, 0.24)
        else:
            for x in (300, 440, 860):
                for pane in (
                    f"M{x - 36} 606L{x + 66} 602L{x + 58} 640Z",
                    f"M{x + 60} 648L{x + 170} 700L{x + 40} 704Z",
                    f"M{x + 78} 604L{x + 190} 642L{x + 180} 696L{x + 70} 644Z",
                ):
                    fill(canvas, svg(pane), fade(mood.rim, 0.13 if x < AXIS else 0.06), 1.6)
        fill(canvas, band(SKIRTING, lambda x: SKIRTING(x) + 12), fade(mood.paint[0], 0.6), 8)
        wash(canvas, vertical(670, 724, fade(mood.paint[0], 0), fade(mood.paint[0], 0.55)))
        fill(canvas, oval(1102, 628, 92, 13), fade(mood.paint[0], 0.75), 5)
        fill(canvas, oval(AXIS + 10, 618, 176, 26), glow((AXIS, 618), 420, 70, mood.paint[0], 1), 5)
