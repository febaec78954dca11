"""Inventory icons, on a square of 96 px."""

import skia

from tools.art import palette as p
from tools.art.brush import edge, fill, inside, placed, rim_lit, stroke, vertical
from tools.art.colour import fade, mix, tone
from tools.art.field.props import blackberry, dock_leaf
from tools.art.paths import leaf, oval, svg, taper

# True blackberry colours would vanish on a dark slot.
_BRIGHT = (p.BERRY[0], p.BERRY[2], mix(p.BERRY[2], p.BERRY[3], 0.35), *p.BERRY[3:])


def berries(canvas: skia.Canvas) -> None:
    for angle, length, light in ((-168, 38, 0.6), (-14, 40, 0.72), (160, 30, 0.5)):
        outline = leaf((48, 23), angle, length, length * 0.55)
        fill(canvas, outline, tone(p.LEAF, light))
        edge(canvas, outline, p.LEAF[5], (-1, 1.6))
        fill(canvas, leaf((48, 23), angle, length * 0.85, 1.6), tone(p.LEAF, light - 0.2))
    stroke(canvas, svg("M54 7Q47 16 49 54M48 22Q30 25 24 38M48 22Q66 25 72 36"), p.LEAF[4], 3)
    for at in ((23, 52), (73, 49), (49, 72)):
        with rim_lit(canvas, fade(p.ROSE[2], 0.85), (-1.3, 1.5)) as fruit:
            blackberry(fruit, at, 16.5, _BRIGHT)
        for angle in (25, 90, 155):
            fill(canvas, leaf((at[0], at[1] - 20), angle, 10, 5), p.LEAF[4])


def picked_leaf(canvas: skia.Canvas) -> None:
    with placed(canvas, (13, 85), 41, 1.02):
        dock_leaf(canvas, 0.66)


def parcel(canvas: skia.Canvas) -> None:
    fill(canvas, leaf((40, 50), -52, 56, 26), tone(p.LEAF, 0.62))
    fill(canvas, leaf((46, 52), -132, 48, 24), tone(p.LEAF, 0.52))
    for at in ((48, 26), (33, 35), (62, 35)):
        with rim_lit(canvas, fade(p.ROSE[2], 0.85), (-0.8, 1.2)) as fruit:
            blackberry(fruit, at, 11.5, _BRIGHT)
    wrap = svg("M13 38Q32 38 48 46Q64 37 84 38C92 62 84 86 48 87C14 86 5 62 13 38Z")
    fill(canvas, wrap, vertical(38, 88, tone(p.LEAF, 0.62), tone(p.LEAF, 0.42)))
    with inside(canvas, wrap):
        flap = svg("M90 34Q60 38 44 48Q26 62 24 90L96 90Z")
        fill(canvas, flap, vertical(38, 88, tone(p.LEAF, 0.76), tone(p.LEAF, 0.52)))
        edge(canvas, flap, p.LEAF[4], (1.4, 1.4))
        veins = "M84 42Q56 60 40 86M70 52L68 42M70 52L86 56M50 72L74 80M14 44L30 66M20 53L30 46"
        stroke(canvas, svg(veins), fade(p.LEAF[5], 0.45), 1.4)
    edge(canvas, wrap, p.LEAF[4], (-1.4, 1.4))
    for drop, colour in ((1.6, p.LEAF[1]), (0, p.GRASS[5])):
        with placed(canvas, (0, drop)):
            stroke(canvas, svg("M10 59Q48 70 87 59"), colour, 3.6)
            bow = "M48 64C30 42 20 62 48 64C74 62 68 42 48 64"
            stroke(canvas, svg(bow), colour, 2.8)
            fill(canvas, taper([(48, 64), (40, 74), (30, 80)], 3.6, 1), colour)
            fill(canvas, taper([(48, 64), (55, 76), (65, 82)], 3.6, 1), colour)
            fill(canvas, oval(48, 64, 4.2, 3.8), colour)
