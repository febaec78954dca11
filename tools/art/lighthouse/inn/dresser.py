"""The dresser of plates, and the gap beneath it."""

import math

import skia

from tools.art.brush import dot, fill, halo, line, placed, solid, stroke, vertical
from tools.art.colour import fade, ramp, rgb
from tools.art.lighthouse.furniture.crockery import jar, jug, mug, plate
from tools.art.lighthouse.furniture.dyes import CHINA, COPPER, DELFT, HEATHER, MUSTARD, OAK, WOOL
from tools.art.lighthouse.furniture.joinery import (
    boards,
    lathe,
    panel,
    plank,
    slab,
    turned,
    underfoot,
)
from tools.art.lighthouse.furniture.lamps import candle
from tools.art.lighthouse.furniture.lighting import casting
from tools.art.lighthouse.inn.layout import DRESSER_CANDLE
from tools.art.lighthouse.palette import BRASS, CORAL, CREAM, FLAME, SHADOW, TEAL
from tools.art.lighthouse.press import film
from tools.art.paths import box, leaf, oval, polar, polygon, svg
from tools.art.sheet import Frame

_PAINT = ramp(0x14303C, 0x22565E, 0x3A8582, 0x6CB2A0, 0xBFE4C4)


def _rack(canvas: skia.Canvas) -> None:
    boards(canvas, slab(494, 246, 174, 182), 21, _PAINT, 0.27)
    with casting(canvas, (-4, 2)) as near:
        for x, radius, glaze in (
            (522, 19, DELFT),
            (561, 20, CORAL),
            (601, 20, DELFT),
            (641, 19, MUSTARD),
        ):
            plate(near, x, 312, radius, glaze)
        for x, radius, glaze in ((524, 21, MUSTARD), (581, 24, DELFT), (638, 21, CORAL)):
            plate(near, x, 370, radius, glaze)
        for y in (315, 373):
            plank(near, (494, y), (668, y + 1), 7, _PAINT, 0.68)
        for x, glaze in ((520, CHINA), (548, CORAL), (576, CHINA), (604, DELFT)):
            with placed(near, (x, 396), 24):
                mug(near, 0, 0, 15, glaze)
        for x in (495, 667):
            plank(near, (x, 246), (x, 426), 11, _PAINT, 0.55)
        for x in range(506, 664, 15):
            solid(near, oval(x, 257, 8, 8), _PAINT, 0.55, 1)
        plank(near, (488, 251), (674, 250), 14, _PAINT, 0.55)
        plank(near, (480, 241), (682, 239), 9, _PAINT, 0.68)


def _cupboard(canvas: skia.Canvas) -> None:
    underfoot(canvas, 574, 556, 112, 8)
    fill(canvas, box(494, 500, 174, 58), vertical(530, 560, rgb(0x0A0612), fade(SHADOW, 0.85)))
    body = svg(
        "M484 430 L678 430 L678 540 L675 559 L658 559 Q656 528 636 524 Q612 522 606 513 "
        "L556 513 Q550 522 526 524 Q506 528 504 559 L487 559 L484 540 Z"
    )
    solid(canvas, body, _PAINT, 0.56, 2.4)
    for x in (496, 586):
        panel(canvas, slab(x, 441, 80, 17), _PAINT, 0.56)
        solid(canvas, oval(x + 40, 450, 4, 4), BRASS, 0.7, 1)
        panel(canvas, slab(x, 465, 80, 41), _PAINT, 0.56)
        for angle in (-20, 20, 160, 200):
            fill(canvas, leaf(polar((x + 40, 486), angle, 7), angle, 19, 5), _PAINT[3])
        for angle in range(0, 360, 72):
            dot(canvas, polar((x + 40, 486), angle, 5), 3.8, CORAL[3])
        dot(canvas, (x + 40, 486), 2.8, MUSTARD[3])
    plank(canvas, (477, 429), (685, 429), 11, OAK, 0.7)


def dresser(canvas: skia.Canvas) -> None:
    fill(canvas, polygon([(470, 250), (500, 246), (500, 545), (464, 545)]), fade(SHADOW, 0.36), 4)
    _rack(canvas)
    _cupboard(canvas)
    jar(canvas, 514, 424, 24, HEATHER)
    solid(canvas, svg("M536 424 C530 400 584 398 580 424 Z"), OAK, 0.8)
    for x in (547, 557, 567):
        stroke(canvas, svg(f"M{x} 416 Q{x + 1} 411 {x + 5} 409"), WOOL[4], 1.8)
    turned(canvas, lathe(610, 424, (8, 0), (16, 7), (18, 15)), CHINA, 0.7)
    line(canvas, DELFT[2], 2.4, (595, 414), (625, 414))
    candle(canvas, *DRESSER_CANDLE)
    jug(canvas, 604, 235, 24, COPPER)
    jar(canvas, 650, 235, 22, TEAL)


def _needle(canvas: skia.Canvas, size: float) -> None:
    line(canvas, OAK[2], 2.6, (-26, 1), (8, 5))
    dot(canvas, (10, 5), 4, CORAL[2])
    halo(canvas, (11, 2), 9 + size, FLAME[3], 0.6)
    star = [polar((11, 2), i * 45 + size, (size, size * 0.17)[i % 2]) for i in range(8)]
    fill(canvas, polygon(star), CREAM)


def glint() -> list[Frame]:
    """The end of a knitting needle, catching the light now and then."""
    crop = (-30, -20, 64, 44)
    flash = [5 + 10 * math.sin(math.pi * step / 9) for step in range(1, 9)]
    return film(_needle, [5], crop, 900) + film(_needle, flash, crop, 70)
