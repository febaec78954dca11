"""The chart's ornaments, and the pin that marks it."""

import skia

from tools.art import palette as fox
from tools.art.brush import dot, fill, line, placed, solid, stroke
from tools.art.cameras import palette as p
from tools.art.colour import Ramp, fade
from tools.art.lettering import words
from tools.art.paths import Point, box, leaf, oval, polar, polygon, svg


def inked(canvas: skia.Canvas, shape: skia.Path, paint: Ramp, light: float = 0.6) -> None:
    solid(canvas, shape, paint, light, 3)
    stroke(canvas, shape, p.SEPIA, 1.6)


def scroll(canvas: skia.Canvas, text: str, at: Point, size: float = 20) -> None:
    """A name on a ribbon."""
    with placed(canvas, at, 0, size / 20):
        name = words(text, (0, 4), 20, spacing=0.03)
        half = name.computeTightBounds().width() / 2 + 14
        for side in (-1, 1):
            tail = [(-8, -8), (22, -8), (13, 5), (22, 19), (-8, 19)]
            inked(canvas, polygon([(side * (half + x), y) for x, y in tail]), p.SAND, 0.4)
        face = f"M{-half} -16Q0 -22 {half} -16L{half} 14Q0 9 {-half} 14Z"
        inked(canvas, svg(face), p.SAND, 0.86)
        fill(canvas, name, p.SEPIA)


def compass(canvas: skia.Canvas, at: Point) -> None:
    with placed(canvas, at):
        inked(canvas, oval(0, 0, 92, 92), p.SAND, 0.8)
        for radius in (80, 50):
            stroke(canvas, oval(0, 0, radius, radius), p.SEPIA, 1.2)
        for angle in range(0, 360, 5):
            line(canvas, p.SEPIA, 1, polar((0, 0), angle, 81), polar((0, 0), angle, 88))
        for first, step, reach, paint in (
            (22.5, 45, 66, p.GOLD),
            (45, 90, 88, p.TEAL),
            (0, 90, 122, p.CORAL),
        ):
            for index in range(360 // step):
                for side, colour in ((1, paint[2]), (-1, p.CREAM)):
                    with placed(canvas, (0, 0), first + index * step):
                        point = polygon([(0, 0), (reach, 0), (reach * 0.15, side * reach * 0.15)])
                        fill(canvas, point, colour)
                        stroke(canvas, point, p.SEPIA, 1.2)
        inked(canvas, oval(0, 0, 9, 9), p.GOLD)
        for index, letter in enumerate("ESWN"):
            x, y = polar((0, 0), index * 90, 141)
            fill(canvas, words(letter, (x, y + 10), 29), p.SEPIA)


def _splash(canvas: skia.Canvas, x: float, half: int) -> None:
    for left in range(-half, half, 16):
        crest = svg(f"M{x + left} 0Q{x + left + 8} 9 {x + left + 16} 0")
        stroke(canvas, crest, p.CREAM, 5)
        stroke(canvas, crest, p.TEAL[1], 1.4)


def serpent(canvas: skia.Canvas, at: Point) -> None:
    with placed(canvas, at):
        for x, size in ((0, 52), (118, 42)):
            for angle in range(-160, -10, 24):
                inked(canvas, leaf(polar((x, -2), angle, size - 8), angle + 12, 26, 16), p.CORAL)
            outer, inner = size * 1.36, size - 25
            coil = (
                f"M{x - size} 0C{x - size} {-outer} {x + size} {-outer} {x + size} 0L{x + inner} 0"
            )
            coil += f"C{x + inner} {-inner * 1.4} {x - inner} {-inner * 1.4} {x - inner} 0Z"
            inked(canvas, svg(coil), p.TEAL)
            for angle in range(-165, 0, 19):
                dot(canvas, polar((x, 0), angle, size - 11), 2.4, p.GOLD[3])
        tail = (
            "M184 0Q182 -34 206 -46Q196 -66 208 -80Q220 -66 216 -52Q234 -60 246 -48Q228 -36 214 -40"
        )
        inked(canvas, svg(tail + "Q202 -26 206 0Z"), p.TEAL)
        for base, angle in (
            ((-108, -128), -80),
            ((-92, -122), -45),
            ((-84, -104), -15),
            ((-86, -80), 0),
        ):
            inked(canvas, leaf(base, angle, 32, 19), p.CORAL)
        neck = "M-112 0C-124 -40 -100 -70 -112 -92Q-134 -80 -160 -90L-138 -100L-170 -102"
        neck += "Q-176 -120 -142 -122C-112 -150 -68 -128 -78 -76Q-86 -36 -78 0Z"
        inked(canvas, svg(neck), p.TEAL)
        stroke(canvas, svg("M-152 -98Q-170 -92 -184 -98M-176 -95L-184 -88"), p.CORAL[2], 2.6)
        for y in range(-70, -5, 11):
            line(canvas, p.GOLD[3], 3, (-106 + y * -0.02 - 3, y), (-99, y + 2))
        inked(canvas, oval(-120, -118, 8, 8), p.WHITE, 1)
        dot(canvas, (-122, -118), 3.6, p.INK)
        dot(canvas, (-160, -112), 1.8, p.INK)
        _splash(canvas, 48, 184)


def galleon(canvas: skia.Canvas, at: Point) -> None:
    with placed(canvas, at, -3):
        stroke(canvas, svg("M-92 -62L-50 -150L4 -194L56 -156L136 -68L80 -46"), p.SEPIA, 1.3)
        inked(canvas, svg("M66 -142L128 -72Q104 -78 88 -66Q90 -104 66 -142Z"), p.SAND, 0.9)
        for x, scale in ((-50, 0.76), (56, 0.8), (4, 1)):
            with placed(canvas, (x, -30), 0, scale):
                line(canvas, p.SEPIA, 4, (0, 0), (0, -182))
                inked(canvas, svg("M0 -182Q16 -186 36 -176Q16 -174 0 -168Z"), p.CORAL, 0.5)
                for y, half, drop in ((-156, 23, 50), (-98, 32, 70)):
                    sail = (
                        f"M{-half} {y}L{half} {y}Q{half + 20} {y + drop / 2} {half + 2} {y + drop}"
                    )
                    sail += f"Q4 {y + drop - 12} {2 - half} {y + drop}"
                    sail += f"Q{14 - half} {y + drop / 2} {-half} {y}Z"
                    inked(canvas, svg(sail), p.SAND, 0.9)
                fill(canvas, svg("M10 -84L22 -66L10 -48L-2 -66Z"), p.CORAL[2])
        hull = "M-98 -66L-58 -60L-54 -42Q10 -30 60 -42L64 -52L100 -56"
        hull += "Q92 -14 62 2L-70 2Q-94 -24 -98 -66Z"
        inked(canvas, svg(hull), p.WOOD, 0.52)
        stroke(canvas, svg("M-88 -34Q0 -18 90 -36M-78 -12Q0 -4 76 -14"), p.GOLD[2], 2.4)
        for x in range(-56, 60, 22):
            dot(canvas, (x, -17 - x * x / 900), 3.6, p.INK)
        _splash(canvas, 0, 104)


def whale(canvas: skia.Canvas, at: Point) -> None:
    with placed(canvas, at):
        body = "M-70 0C-80 -66 0 -62 30 -24Q52 -6 62 -34Q44 -42 44 -56Q60 -54 68 -44Q78 -56 94 -52"
        inked(canvas, svg(body + "Q90 -36 74 -32Q72 -10 60 0Z"), p.BLUE, 0.62)
        stroke(canvas, svg("M-69 -14Q-46 -6 -32 -16"), p.SEPIA, 1.6)
        dot(canvas, (-34, -27), 3, p.INK)
        stroke(
            canvas,
            svg("M-34 -54Q-36 -90 -56 -76M-33 -54Q-30 -94 -10 -78M-33 -60L-34 -92"),
            p.CREAM,
            3.4,
        )
        _splash(canvas, 0, 88)


def pin(canvas: skia.Canvas) -> None:
    fill(canvas, oval(-2, 0, 12, 3), fade(p.SEPIA, 0.22))
    drop = svg("M0 0C-8 -20 -34 -32 -34 -58C-34 -102 34 -102 34 -58C34 -32 8 -20 0 0Z")
    inked(canvas, drop, p.TEAL, 0.45)
    dot(canvas, (0, -58), 28, p.CREAM)
    for side in (-1, 1):
        with placed(canvas, (0, -56)):
            canvas.scale(side, 1)
            fill(canvas, svg("M4 -13L18 -25Q22 -14 17 -4Z"), fox.FUR[1])
            fill(canvas, svg("M10 -13L17 -20L17 -9Z"), p.INK)
            fill(canvas, svg("M-0.5 -15Q16 -15 23 4Q12 14 -0.5 19Z"), fox.FUR[2])
            fill(canvas, svg("M23 4Q12 15 -0.5 20L-0.5 14Q5 0 23 4Z"), fox.BIB[1])
            fill(canvas, oval(8, -1, 2.3, 3), p.INK)
            dot(canvas, (8.6, -2), 0.8, p.CREAM)
    fill(canvas, oval(0, -42, 3.8, 2.8), p.INK)
    inked(canvas, box(-53, -115, 106, 24, 8), p.CORAL, 0.42)
    fill(canvas, words("You are here", (0, -97.5), 16, 96), p.CREAM)
