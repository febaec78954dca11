"""Pictures for verbs and pointers, each within 24 units of the origin."""

from collections.abc import Callable

from tools.art.interfaces.inks import Ink
from tools.art.interfaces.props import Materials
from tools.art.paths import box, capsule, oval, svg, union

Icon = Callable[[Ink, Materials], None]


def eye(ink: Ink, made: Materials) -> None:
    ink.body(svg("M -22 1 Q 0 -26 22 1 Q 0 22 -22 1 Z"), made.paper, 0)
    ink.body(oval(0, -1, 9, 9), made.paint, 0)
    ink.flat(oval(0, -1, 4.5, 4.5), ink.dark)
    ink.flat(oval(3, -4, 2, 2), made.paper)


def hand(ink: Ink, made: Materials) -> None:
    tips = (-10, -16), (-2, -19), (6, -17), (13, -11)
    fingers = [capsule((x * 0.75, 2), 3.8, (x, y), 3.3) for x, y in tips]
    thumb = capsule((-6, 11), 5, (-18, 1), 3.4)
    ink.body(union(oval(1, 6, 12.5, 12), thumb, *fingers), made.paper, 2)
    ink.body(box(-9, 15, 21, 7, 2), made.paint, 0)


def mouth(ink: Ink, made: Materials) -> None:
    lips = "M -22 -1 Q -9 -19 0 -12 Q 9 -19 22 -1 Q 14 17 0 17 Q -14 17 -22 -1 Z"
    ink.body(svg(lips), made.paint, 0)
    ink.flat(svg("M -17 -1 Q 0 -10 17 -1 Q 0 17 -17 -1 Z"), ink.dark)
    ink.flat(svg("M -12 -2 Q 0 -8 12 -2 Q 0 5 -12 -2 Z"), made.paper)


def boot(ink: Ink, made: Materials) -> None:
    upper = "M -17 -20 L 3 -20 L 3 -3 C 14 0 22 4 21 14 L -17 14 Z"
    ink.body(svg(upper), made.wood, 3)
    ink.body(svg("M -18 13 L 22 13 L 22 18 L 0 18 L -4 16 L -6 20 L -18 20 Z"), made.metal, 0)
    ink.body(box(-19, -21, 24, 8, 2), made.paper, 0)


def nose(ink: Ink, made: Materials) -> None:
    outline = "M -4 -21 C 0 -8 22 4 19 12 Q 16 19 4 17 C -6 22 -16 14 -11 5 Q -14 -8 -4 -21 Z"
    ink.body(svg(outline), made.paper, 3)
    ink.flat(oval(3, 13, 5, 2.4), ink.dark)


def arrow(ink: Ink, made: Materials) -> None:
    """It points at (-20, -20)."""
    ink.body(svg("M -20 -20 L 13 -6 L 1 -2 L 12 10 L 8 14 L -3 2 L -8 13 Z"), made.paper, 0)


def bag(ink: Ink, made: Materials) -> None:
    ink.curve(svg("M -9 -10 C -9 -25 9 -25 9 -10"), made.paper, 3.5)
    ink.body(box(-20, -12, 40, 32, 7), made.wood, 3)
    ink.body(svg("M -20 -12 L 20 -12 L 20 0 Q 0 10 -20 0 Z"), made.paint, 0)
    ink.body(box(-4, 0, 8, 10, 2), made.paper, 0)


def swordfish(ink: Ink, made: Materials) -> None:
    fish = (
        "M 24 -5 L 8 -1 Q -2 11 -15 3 L -23 11 L -20 0 L -23 -11 L -15 -3 L -8 -6"
        " L -7 -18 Q 0 -14 2 -7 L 8 -5 Z"
    )
    ink.body(svg(fish), made.paper, 0)
    ink.flat(oval(3, -2, 1.5, 1.5), made.paint)
