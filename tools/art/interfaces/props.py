"""The things of the puzzle. Each stands with the middle of its foot at the origin."""

from dataclasses import KW_ONLY, dataclass

from tools.art.brush import inside, placed
from tools.art.colour import Colour, fade
from tools.art.interfaces.inks import Ink
from tools.art.paths import box, oval, polygon, svg


@dataclass(frozen=True)
class Materials:
    wood: Colour
    metal: Colour
    gold: Colour
    paper: Colour
    paint: Colour
    door: Colour
    _: KW_ONLY
    drum: bool = False  # a steel barrel and a steel door


def coin(ink: Ink, made: Materials) -> None:
    """About its centre, with a radius of 20."""
    ink.body(oval(-3, 2, 19, 20), made.gold, 5)
    ink.body(oval(1, 0, 18, 20), made.gold, 0)
    ink.flat(svg("M -8 7 L -10 -8 L -4 -2 L 1 -11 L 6 -2 L 12 -8 L 10 7 Z"), made.paint)


def dropped_coin(ink: Ink, made: Materials) -> None:
    with placed(ink.canvas, (0, -12), scale=0.6):
        coin(ink, made)


def magnet(ink: Ink, made: Materials) -> None:
    """About its centre."""
    ink.curve(svg("M 0 -18 C -2 -34 24 -32 22 -18 Q 22 -8 27 -4"), made.paper, 2.5)
    outside = "M -19 12 L -19 -2 C -19 -27 19 -27 19 -2 L 19 12"
    ink.body(svg(f"{outside} L 7 12 L 7 -2 C 7 -12 -7 -12 -7 -2 L -7 12 Z"), made.paint, 2)
    for x in (-19, 7):
        ink.body(box(x, 12, 12, 11), made.paper, 0)


def barrel(ink: Ink, made: Materials) -> None:
    bulge = 36 if made.drum else 51
    shape = svg(f"M -34 -99 Q {-bulge} -51 -34 -6 Q 0 3 34 -6 Q {bulge} -51 34 -99 Z")
    ink.flat(oval(0, -4, 48, 6), fade(ink.dark, 0.24))
    ink.body(shape, made.paint if made.drum else made.wood, 13)
    with inside(ink.canvas, shape):
        for x in () if made.drum else (-18, 0, 18):
            ink.curve(svg(f"M {x} -99 Q {x * 1.5} -51 {x} 0"))
        for y in (-78, -33):
            hoop = f"M -48 {y} Q 0 {y + 12} 48 {y} L 48 {y + 8} Q 0 {y + 20} -48 {y + 8} Z"
            ink.body(svg(hoop), made.metal, 2)
    ink.body(oval(0, -99, 34, 8), made.metal if made.drum else made.wood, 0)


def crate(ink: Ink, made: Materials, is_open: bool) -> None:
    ink.flat(oval(0, -3, 62, 5), fade(ink.dark, 0.24))
    if is_open:
        ink.body(polygon([(-51, -78), (-42, -132), (57, -132), (51, -78)]), made.wood, 8)
        ink.flat(box(-48, -87, 99, 9), ink.dark)
    for y in (-78, -54, -30):
        ink.body(box(-51, y, 102, 27), made.wood, 3)
    ink.body(polygon([(-42, -3), (-42, -21), (42, -78), (42, -60)]), made.wood, 3)
    for x in (-51, 36):
        ink.body(box(x, -78, 15, 75), made.wood, 4)
        for y in (-69, -12):
            ink.flat(oval(x + 8, y, 2, 2), ink.dark)
    if not is_open:
        ink.body(box(-57, -90, 114, 15), made.wood, 3)


def drain(ink: Ink, made: Materials, glinting: bool) -> None:
    ink.body(polygon([(-42, -33), (48, -33), (57, -3), (-51, -3)]), made.metal, 2)
    for x in range(-33, 40, 18):
        ink.flat(
            polygon([(x, -27), (x + 9, -27), (x * 1.15 + 9, -9), (x * 1.15 - 2, -9)]), ink.dark
        )
    if glinting:
        ink.body(
            svg("M 7 -36 Q 9 -20 22 -18 Q 9 -16 7 -3 Q 5 -16 -8 -18 Q 5 -20 7 -36 Z"), made.gold, 0
        )


def poster(ink: Ink, made: Materials, is_up: bool) -> None:
    if not is_up:
        ink.body(box(-54, -126, 111, 108), ink.dark, 0)
        ink.words("TURNIP", (3, -66), 26, made.paper)
        ink.line((-36, -54), (39, -57), colour=made.paper)
        for side in (-1, 1):
            scrap = (54, -126), (24, -126), (36, -117), (39, -105), (54, -99)
            ink.body(polygon([(side * x, y) for x, y in scrap]), made.paper, 0)
        ink.body(box(-57, -30, 114, 24, 9), made.paper, 4)
        ink.body(oval(51, -18, 6, 11), made.paper, 0)
        return
    ink.body(svg("M -54 -126 L 54 -126 L 54 -21 L 39 -6 L -54 -6 Z"), made.paper, 3)
    ink.body(svg("M 54 -21 L 36 -24 L 39 -6 Z"), made.paper, 0)
    ink.words("NO", (0, -90), 34, made.paint)
    ink.words("CLUES", (0, -60), 27, ink.dark)
    ink.words("HERE", (0, -30), 27, ink.dark)
    for x in (-45, 45):
        ink.flat(oval(x, -118, 3, 3), ink.dark)


def door(ink: Ink, made: Materials, is_open: bool) -> None:
    leaf = box(-63, -207, 126, 207)
    if is_open:
        ink.body(leaf, made.gold, 0)
        ink.body(polygon([(-63, -207), (-27, -195), (-27, -12), (-63, 0)]), made.door, 5)
        return
    ink.body(leaf, made.door, 9)
    if made.drum:
        ink.curve(box(-42, -108, 87, 90, 6))
    for x in () if made.drum else range(-42, 63, 21):
        ink.line((x, -207), (x, 0))
    for y in () if made.drum else (-183, -45):
        ink.body(
            polygon([(-63, y), (18, y), (33, y + 6), (18, y + 12), (-63, y + 12)]), made.metal, 2
        )
    ink.body(box(-27, -162, 57, 27, 3), made.metal, 2)
    ink.flat(box(-21, -156, 45, 15), ink.dark)
    for x in (-6, 9):
        ink.flat(oval(x, -148, 4.5, 3), made.paper)
    ink.body(oval(45, -102, 9, 9), made.gold, 2)
