"""The fair's stalls and rides, its bell and its balloon."""

from random import Random

import skia

from tools.art.brush import dot, fill, inside, line, linear, placed, solid, stroke, wash
from tools.art.cameras import palette as p
from tools.art.cameras.buildings import tiled_roof
from tools.art.cameras.furniture import pennant, striped
from tools.art.cameras.plants import ground_shadow
from tools.art.colour import Ramp, fade, tone
from tools.art.lettering import words
from tools.art.paths import Point, box, oval, polar, svg, taper
from tools.art.shadow import contact_shadow

_HORSE = (
    "M-13 -5L6 -5L10 -17L13 -20L21 -11L19 -8L14 -10L13 2L21 6L19 13L17 8L8 6L-7 6L-16 15L-18 13"
    "L-14 3Q-17 -2 -22 5Q-22 -7 -13 -5Z"
)


def _ware(canvas: skia.Canvas, kind: str, paint: Ramp) -> None:
    if kind == "Ices":
        solid(canvas, svg("M-5 -14L5 -14L0 0Z"), p.SAND, 0.35, 1)
        solid(canvas, oval(0, -17, 6, 6), paint, 0.8, 1)
    elif kind == "Cakes":
        solid(canvas, box(-9, -12, 18, 12, 2), p.WOOD, 0.7, 1)
        solid(canvas, box(-10, -15, 20, 6, 3), paint, 0.85, 1)
        dot(canvas, (0, -17), 2.4, p.CORAL[2])
    elif kind == "Jam":
        solid(canvas, box(-7, -17, 14, 17, 4), paint, 0.4, 1)
        fill(canvas, svg("M-6 -20L6 -20L9 -14L-9 -14ZM-4 -10L4 -10L4 -4L-4 -4Z"), p.CREAM)
    else:
        for x, y in ((-5, -4), (5, -4), (0, -12)):
            solid(canvas, oval(x, y, 5, 5), paint, 0.55, 1)


def stall(canvas: skia.Canvas, at: Point, paint: Ramp, kind: str) -> None:
    with placed(canvas, at):
        ground_shadow(canvas, (0, 0), 80)
        solid(canvas, box(-56, -94, 112, 60), paint, 0.14)
        for x in range(-60, 60, 12):
            solid(canvas, box(x, -36, 12, 36), p.WOOD, 0.66 + x % 5 * 0.02, 0.8)
        for x in (-60, 55):
            solid(canvas, box(x, -96, 5, 96), p.WOOD, 0.55, 1)
        for index in range(5):
            with placed(canvas, (index * 21 - 42, -40)):
                _ware(canvas, kind, (p.CORAL, p.GOLD, p.PINK, p.GRASS, p.PLUM)[index])
        solid(canvas, box(-65, -41, 130, 6, 2), p.WOOD, 0.85, 1)
        solid(canvas, box(-29, -28, 58, 21, 5), p.WHITE, 0.95, 1)
        fill(canvas, words(kind, (0, -12), 16), paint[1])
        striped(canvas, svg("M-72 -88Q-60 -102 -54 -122L54 -122Q60 -102 72 -88Z"), paint, 0.75, 9)


def tent(canvas: skia.Canvas, at: Point, paint: Ramp, scale: float = 1) -> None:
    with placed(canvas, at, 0, scale):
        ground_shadow(canvas, (0, 0), 104)
        stroke(canvas, svg("M-80 -66L-108 2M80 -66L108 2"), p.SAND[3], 1.2)
        striped(canvas, svg("M-82 -6L-76 -70L76 -70L82 -6Z"), paint, 0.93, 13)
        fill(canvas, box(-77, -70, 154, 17), fade(p.SHADOW, 0.25))
        fill(canvas, svg("M0 -62Q-6 -24 -28 1L28 1Q6 -24 0 -62Z"), p.PLUM[0])
        stroke(canvas, svg("M-28 0Q-6 -24 0 -62Q6 -24 28 0"), p.GOLD[2], 2.4)
        pennant(canvas, (0, -128), 30, p.GOLD)
        striped(canvas, svg("M-90 -68Q-30 -92 0 -134Q30 -92 90 -68Z"), paint, 0, 11)


def carousel(canvas: skia.Canvas, at: Point) -> None:
    with placed(canvas, at):
        ground_shadow(canvas, (0, 0), 135)
        solid(canvas, box(-112, -16, 224, 20, 9), p.CORAL, 0.4, 2)
        solid(canvas, oval(0, -16, 112, 11), p.WOOD, 0.8)
        solid(canvas, box(-20, -110, 40, 94, 3), p.TEAL, 0.45, 3)
        solid(canvas, oval(0, -62, 10, 26), p.BLUE, 0.9)
        for index, x in enumerate((-86, -42, 42, 86)):
            line(canvas, p.GOLD[1], 3, (x, -14), (x, -110))
            with placed(canvas, (x, -46 - index % 2 * 16), -8, 1.1):
                solid(canvas, svg(_HORSE), p.WHITE, 0.9, 1)
                fill(canvas, svg("M-6 -6L4 -6Q4 3 -1 3Q-6 3 -6 -6Z"), p.PAINTS[index][2])
                line(canvas, p.GOLD[1], 2.6, (5, -7), (10, -18))
                dot(canvas, (14.5, -14), 0.9, p.INK)
        pennant(canvas, (0, -160), 26, p.CORAL)
        striped(canvas, svg("M-120 -108Q-40 -128 0 -166Q40 -128 120 -108Z"), p.PLUM, 0, 15)
        solid(canvas, box(-121, -114, 242, 9, 4), p.GOLD, 0.5)
        for x in range(-112, 113, 16):
            dot(canvas, (x, -109.5), 2.2, p.CREAM)
            dot(canvas, (x * 0.92, -1), 2, p.GOLD[3])


def big_wheel(canvas: skia.Canvas, at: Point) -> None:
    hub = (0, -176)
    with placed(canvas, at):
        for radius, width in ((132, 4.5), (116, 2), (58, 2.5)):
            stroke(canvas, oval(*hub, radius, radius), p.WHITE[1], width + 1.5)
            stroke(canvas, oval(0.7, -176.7, radius, radius), p.WHITE[3], width)
        for index in range(12):
            rim = polar(hub, index * 30 + 8, 132)
            line(canvas, p.WHITE[3], 2.2, hub, rim)
            dot(canvas, polar(hub, index * 30 + 23, 132), 3, p.GOLD[2])
            with placed(canvas, rim):
                stroke(canvas, svg("M-10 7L-10 21M10 7L10 21"), p.BLUE[1], 1.4)
                car = "M-14 8Q0 -8 14 8ZM-14 19L14 19Q14 32 0 32Q-14 32 -14 19Z"
                solid(canvas, svg(car), p.PAINTS[index % 4], 0.55, 1.2)
        for x in (-66, 66):
            solid(canvas, taper([hub, (x, 0)], 7, 11), p.CORAL, 0.5)
        solid(canvas, oval(*hub, 13, 13), p.GOLD, 0.55, 2)
        solid(canvas, box(-84, -8, 168, 11, 3), p.BLUE, 0.45)


def bell(canvas: skia.Canvas) -> None:
    contact_shadow(canvas, 46)
    for side in (-1, 1):
        solid(canvas, taper([(side * 35, -86), (side * 16, -108)], 5, 5), p.WOOD, 0.4, 1)
        solid(canvas, box(side * 36 - 4.5, -116, 9, 114), p.WOOD, 0.5)
        solid(canvas, box(side * 36 - 9, -11, 18, 11, 3), p.STONE, 0.65)
    solid(canvas, box(-44, -112, 88, 9, 2), p.WOOD, 0.55)
    tiled_roof(canvas, Random(1), svg("M-53 -112L-32 -140L32 -140L53 -112Z"), p.TEAL, 8)
    stroke(canvas, svg("M0 -52Q5 -36 1 -22"), p.SAND[1], 2.2)
    line(canvas, p.CORAL[2], 5, (1.5, -28), (0.5, -18))
    dot(canvas, (0, -52), 5, p.GOLD[0])
    body = (
        "M-26 -55Q-16 -64 -16 -80Q-15 -97 -4 -98L-4 -104L4 -104L4 -98Q15 -97 16 -80Q16 -64 26 -55Z"
    )
    solid(canvas, svg(body), p.GOLD, 0.5, 2.6)
    solid(canvas, box(-27, -59, 54, 6, 3), p.GOLD, 0.45, 1)
    stroke(canvas, svg("M6 -90Q10 -84 10 -70"), p.GOLD[4], 2.6)


def balloon(canvas: skia.Canvas) -> None:
    stroke(canvas, svg("M-11 -32L-8 -13M11 -32L8 -13M0 -32L0 -13"), p.WOOD[1], 1)
    envelope = svg("M-11 -30C-22 -48 -43 -60 -43 -84C-43 -136 43 -136 43 -84C43 -60 22 -48 11 -30Z")
    with inside(canvas, envelope):
        for index, colour in enumerate((p.CORAL[2], p.CREAM, p.TEAL[2], p.GOLD[2])):
            fill(canvas, oval(0, -76, 52 - index * 14.5 + index**2 * 0.2, 56 - index * 2), colour)
        wash(canvas, linear((-40, -50), (14, -90), fade(p.SHADOW, 0.4), fade(p.SHADOW, 0)))
        for x in range(-44, 44, 22):
            stroke(canvas, svg(f"M{x} -76Q{x + 11} -60 {x + 22} -76"), tone(p.BLUE, 0.3), 1.3)
    stroke(canvas, svg("M16 -116Q34 -109 38 -92"), fade(p.CREAM, 0.8), 2.2)
    solid(canvas, box(-12, -33, 24, 5, 2), p.BLUE, 0.4, 1)
    solid(canvas, svg("M-10 -14L10 -14L8 0L-8 0Z"), p.WOOD, 0.6, 1)
    stroke(canvas, svg("M-9 -9L9 -9M-8 -4L8 -4"), p.WOOD[2], 0.8)
