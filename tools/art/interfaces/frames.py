"""The pictures of each theme, by their roles' names. A nine-slice's corners are a third."""

from collections.abc import Callable

import skia

from tools.art.brush import fill, placed, stroke, vertical
from tools.art.colour import Colour, mix, rgb
from tools.art.interfaces.castle import GREENS, MADDER, OCHRE, WOAD
from tools.art.interfaces.harbour import FLAME, NIGHT, WOOD
from tools.art.interfaces.inks import BLACK, PAPER, RED, SEPIA, WHITE, Ink
from tools.art.interfaces.roadhouse import CREAM, RUST, TYRE, YELLOW, chrome
from tools.art.paths import box, leaf, oval, polygon

Frames = dict[str, tuple[int, Callable[[Ink], None]]]  # the side of each, and its drawing


def _nested(side: int, step: int, *colours: Colour) -> tuple[int, Callable[[Ink], None]]:
    """Squares within squares, each `step` inside the last."""

    def draw(ink: Ink) -> None:
        for ring, colour in enumerate(colours):
            inset = ring * step
            fill(ink.canvas, box(inset, inset, side - 2 * inset, side - 2 * inset), colour)

    return side, draw


def _bevel(face: Colour, lit: Colour, shaded: Colour) -> tuple[int, Callable[[Ink], None]]:
    def draw(ink: Ink) -> None:
        ink.flat(box(0, 0, 18, 18), shaded)
        ink.flat(box(0, 0, 15, 15), lit)
        ink.flat(box(3, 3, 12, 12), face)

    return 18, draw


def _brass_bound(ink: Ink) -> None:
    _nested(45, 3, NIGHT[0], WOOD[4], WOOD[2], NIGHT[0], NIGHT[1])[1](ink)
    for x in (0, 33):
        for y in (0, 33):
            ink.flat(box(x, y, 12, 12), FLAME[0])
            ink.flat(box(x, y, 9, 9), FLAME[2])
            ink.flat(box(x + 3, y + 3, 3, 3), FLAME[3])


PIXEL: Frames = {
    "panel": (45, _brass_bound),
    "button": _bevel(NIGHT[2], NIGHT[4], NIGHT[0]),
    "selected": _bevel(FLAME[2], FLAME[3], FLAME[0]),
    "bar": _nested(27, 3, WOOD[3], WOOD[1], NIGHT[0]),
}


def _plate(side: int, radius: float, rim: float, face: Colour) -> Callable[[Ink], None]:
    """Painted steel in a chrome rim."""

    def draw(ink: Ink) -> None:
        rings = (0, ink.dark), (2.5, chrome(2, side - 2)), (rim, ink.dark), (rim + 2, face)
        for inset, colour in rings:
            size = side - 2 * inset
            ink.flat(box(inset, inset, size, size, max(radius - inset, 2)), colour)

    return draw


def _riveted(ink: Ink) -> None:
    _plate(96, 26, 10, RUST[0])(ink)
    for x in (22, 74):
        for y in (22, 74):
            fill(ink.canvas, oval(x, y, 4.6, 4.6), ink.dark)
            fill(ink.canvas, oval(x, y, 3.2, 3.2), vertical(y - 3, y + 3, CREAM, rgb(0x66808A)))


def _caption(face: Colour) -> Callable[[Ink], None]:
    def draw(ink: Ink) -> None:
        ink.flat(box(4, 4, 32, 32), ink.dark)
        ink.flat(box(0, 0, 33, 33), ink.dark)
        ink.flat(box(2.5, 2.5, 28, 28), face)

    return draw


def _wheel(ink: Ink) -> None:
    """The verb coin: a tyre on a chrome rim, open at the hub so that the thing shows through."""
    with placed(ink.canvas, (96, 96)):
        ink.canvas.clipPath(oval(0, 0, 25, 25), skia.ClipOp.kDifference, True)
        for turn in range(0, 360, 15):
            with placed(ink.canvas, (0, 0), turn):
                ink.flat(box(-8, -96, 16, 12, 2), ink.dark)
        bands = [(92, ink.dark), (89.5, chrome(-90, 90)), (84, ink.dark), (82, RUST[0])]
        bands += [(34, ink.dark), (32, chrome(-32, 32)), (27, ink.dark)]
        for radius, colour in bands:
            ink.flat(oval(0, 0, radius, radius), colour)
        for turn in range(45, 360, 90):
            with placed(ink.canvas, (0, 0), turn):
                ink.flat(box(-5, -83, 10, 51), ink.dark)
                ink.flat(box(-3, -85, 6, 55), chrome(-85, -30))
                ink.flat(oval(0, -58, 7, 7), ink.dark)
                ink.flat(oval(0, -58, 5, 5), YELLOW)


COMIC: Frames = {
    "coin": (192, _wheel),
    "panel": (96, _riveted),
    "button": (54, _plate(54, 27, 5.5, RUST[2])),
    "selected": (54, _plate(54, 27, 5.5, YELLOW)),
    "label": (36, _caption(TYRE)),
    "bubble": (36, _caption(rgb(0xFFF2B8))),
}


def _illuminated(ink: Ink) -> None:
    fill(ink.canvas, box(2, 2, 104, 104, 5), PAPER)
    stroke(ink.canvas, box(2, 2, 104, 104, 5), SEPIA, 1.6)
    stroke(ink.canvas, box(8, 8, 92, 92), OCHRE, 4)
    stroke(ink.canvas, box(11.5, 11.5, 85, 85), MADDER, 1.1)
    for turn in range(0, 360, 90):
        with placed(ink.canvas, (54, 54), turn), placed(ink.canvas, (-44, -44)):
            for angle in (0, 90):
                ink.body(leaf((0, 0), angle, 25, 9), GREENS[0], 0)
            ink.body(polygon([(0, -9), (9, 0), (0, 9), (-9, 0)]), WOAD, 0)
            ink.flat(oval(0, 0, 2.5, 2.5), OCHRE)


def _slip(face: Colour) -> Callable[[Ink], None]:
    def draw(ink: Ink) -> None:
        fill(ink.canvas, box(1, 1, 34, 34, 7), face)
        stroke(ink.canvas, box(1, 1, 34, 34, 7), SEPIA, 1.3)
        stroke(ink.canvas, box(4, 4, 28, 28, 4), mix(face, SEPIA, 0.3), 0.8)

    return draw


STORYBOOK: Frames = {
    "panel": (108, _illuminated),
    "button": (36, _slip(rgb(0xE6D0A0))),
    "selected": (36, _slip(OCHRE)),
    "label": (36, _slip(PAPER)),
}


def _case_file(ink: Ink) -> None:
    _nested(48, 2, BLACK, WHITE, BLACK)[1](ink)
    ink.flat(polygon([(2, 2), (16, 2), (2, 16)]), RED)
    ink.flat(polygon([(46, 46), (32, 46), (46, 32)]), RED)


NOIR: Frames = {"panel": (48, _case_file), "button": _nested(12, 1, WHITE, BLACK)}
