"""Railings, lamps, benches and other things that stand about out of doors."""

import math

import skia

from tools.art.brush import dot, fill, inside, line, placed, solid, stroke
from tools.art.cameras import palette as p
from tools.art.cameras.plants import ground_shadow
from tools.art.colour import Ramp, fade, tone
from tools.art.paths import Point, between, box, heading, oval, polar, polygon, svg, taper


def railing(canvas: skia.Canvas, left: float, right: float, base: float, height: float) -> None:
    for up in (0.42, 0.84):
        solid(canvas, box(left, base - height * up, right - left, 3.6), p.WHITE, 0.8, 1)
    bays = round((right - left) / 48)
    for index in range(bays + 1):
        x = left + (right - left) * index / bays
        solid(canvas, box(x - 2.8, base - height, 5.6, height, 1.5), p.WHITE, 0.75, 1.2)
        solid(canvas, oval(x, base - height - 2, 4, 4), p.BLUE, 0.55, 1)


def lantern(canvas: skia.Canvas, at: Point) -> None:
    with placed(canvas, at):
        glass = svg("M-6 0L-10 -21L10 -21L6 0Z")
        solid(canvas, glass, p.GOLD, 0.85)
        stroke(canvas, glass, p.TEAL[0], 1.7)
        line(canvas, p.TEAL[0], 1, (0, 0), (0, -21))
        solid(canvas, svg("M-14 -20Q-4 -25 0 -35Q4 -25 14 -20Z"), p.TEAL, 0.3, 1)


def lamp_post(canvas: skia.Canvas, at: Point) -> None:
    with placed(canvas, at):
        ground_shadow(canvas, (0, 0), 15)
        post = svg("M-9 0L-6 -8L-5 -30L-2.6 -36L-2 -140L2 -140L2.6 -36L5 -30L6 -8L9 0Z")
        solid(canvas, post, p.TEAL, 0.3, 1.2)
        scrolls = "M0 -120Q-16 -122 -13 -133Q-7 -136 -7 -129M0 -120Q16 -122 13 -133Q7 -136 7 -129"
        stroke(canvas, svg(scrolls), p.TEAL[1], 1.7)
        lantern(canvas, (0, -140))


def bench(canvas: skia.Canvas, at: Point, paint: Ramp) -> None:
    with placed(canvas, at):
        ground_shadow(canvas, (0, 0), 42)
        for x in (-28, 28):
            stroke(canvas, svg(f"M{x} -42L{x} -14Q{x * 1.2} -8 {x * 1.15} 0"), p.BLUE[0], 3)
        for y, half in ((-43, 34), (-34, 34), (-25, 34), (-17, 38)):
            solid(canvas, box(-half, y, half * 2, 6.4, 2), paint, 0.6, 1)


def striped(canvas: skia.Canvas, shape: skia.Path, paint: Ramp, pinch: float, count: int) -> None:
    """Canvas in `count` stripes, whose tops are `pinch` times as wide as their hems."""
    left, top, right, hem = shape.computeTightBounds()
    middle, step = (left + right) / 2, (right - left) / count
    solid(canvas, shape, p.WHITE, 0.85)
    for index in range(count):
        a, b = left + index * step, left + (index + 1) * step
        light = 0.42 + 0.22 * index / count
        if index % 2 == 0:
            tops = [(middle + (x - middle) * pinch, top) for x in (b, a)]
            with inside(canvas, shape):
                fill(canvas, polygon([(a, hem), (b, hem), *tops]), tone(paint, light))
        scallop = svg(
            f"M{a} {hem - 0.5}C{a} {hem + step * 0.7} {b} {hem + step * 0.7} {b} {hem - 0.5}"
        )
        fill(
            canvas, scallop, tone(p.WHITE, light + 0.1) if index % 2 else tone(paint, light - 0.14)
        )


def parasol(canvas: skia.Canvas, at: Point, paint: Ramp, scale: float = 1) -> None:
    ground_shadow(canvas, at, 40 * scale)
    with placed(canvas, at, -9, scale):
        line(canvas, p.WOOD[2], 2.6, (0, 0), (0, -80))
        striped(canvas, svg("M-45 -52Q-30 -76 0 -76Q30 -76 45 -52Z"), paint, 0.25, 7)


def bunting(canvas: skia.Canvas, start: Point, end: Point, sag: float) -> None:
    count = int(math.dist(start, end) / 17)
    cord = []
    for index in range(count + 1):
        x, y = between(start, end, index / count)
        cord.append((x, y + sag * 4 * index / count * (1 - index / count)))
    line(canvas, p.WOOD[1], 1, *cord)
    for index in range(count):
        with placed(canvas, cord[index], heading(cord[index], cord[index + 1])):
            solid(
                canvas, polygon([(2, 0), (15, 0), (7 + index % 4, 17)]), p.PAINTS[index % 5], 0.6, 1
            )


def pennant(canvas: skia.Canvas, at: Point, height: float, paint: Ramp) -> None:
    with placed(canvas, (at[0], at[1] - height)):
        solid(canvas, svg("M0 2Q10 -2 18 4Q24 8 32 6Q24 14 15 12Q8 11 0 16Z"), paint, 0.55, 1)
        solid(canvas, taper([(0, height), (0, 0)], 2 + height / 50, 2), p.WHITE, 0.7, 0.8)
        dot(canvas, (0, -1), 2.6, p.GOLD[2])


def lifebuoy(canvas: skia.Canvas, at: Point) -> None:
    stroke(canvas, oval(at[0] - 1, at[1] + 1, 10, 10), fade(p.SHADOW, 0.3), 7)
    stroke(canvas, oval(*at, 10, 10), p.CREAM, 6.5)
    for angle in range(45, 360, 90):
        line(canvas, p.CORAL[2], 6.5, polar(at, angle - 6, 10), polar(at, angle + 6, 10))


def telescope(canvas: skia.Canvas, at: Point, scale: float = 1) -> None:
    with placed(canvas, at, 0, scale):
        ground_shadow(canvas, (0, 0), 30)
        for x in (4, -24, 24):
            solid(canvas, taper([(0, -58), (x, 0)], 6, 3), p.WOOD, 0.5, 1)
        with placed(canvas, (0, -66), -18):
            for x, length, girth in ((-44, 20, 7), (-28, 30, 11), (-2, 46, 16), (40, 8, 20)):
                paint = p.BLUE if girth == 16 else p.GOLD
                solid(canvas, box(x, -girth / 2, length, girth, 2), paint, 0.5)
        solid(canvas, oval(0, -59, 6, 6), p.GOLD, 0.5)


def barrel(canvas: skia.Canvas, at: Point) -> None:
    with placed(canvas, at):
        ground_shadow(canvas, (0, 0), 24)
        solid(canvas, svg("M-16 0Q-25 -24 -16 -48L16 -48Q25 -24 16 0Z"), p.WOOD, 0.55, 2)
        stroke(canvas, svg("M-7 0Q-11 -24 -7 -47M5 0Q8 -24 5 -47"), p.WOOD[1], 1)
        stroke(canvas, svg("M-18 -11Q0 -7 18 -11M-18 -38Q0 -34 18 -38"), p.STONE[1], 3.4)
        solid(canvas, oval(0, -48, 16, 3.6), p.WOOD, 0.8, 1)
