"""The title, written with a broad nib. A letter's baseline is y = 0 and its x-height is 50."""

import skia

from tools.art.brush import fill, halo, placed, vertical
from tools.art.colour import fade, rgb
from tools.art.lighthouse.beacon.light import sparkle
from tools.art.lighthouse.palette import CREAM, FLAME, LAMPLIGHT, SHADOW
from tools.art.paths import Point, leaf, svg

_BOWL = "M38 -44C24 -56 3 -42 3 -18C3 4 24 4 36 -22"
# Each letter's advance, and the path of the pen.
_LETTERS = {
    " ": (22, ""),
    "A": (80, "M-16 -8C-6 8 10 2 20 -20L50 -88L60 -12Q62 2 74 -4M8 -30Q34 -38 57 -33"),
    "B": (
        76,
        "M22 -84L20 -4M-6 -68C-4 -92 62 -98 62 -68C62 -54 48 -48 34 -47C78 -50 76 0 36 0Q18 0 4 -5",
    ),
    "L": (62, "M54 -76C60 -96 24 -100 22 -66L20 -20Q19 -4 2 -1C20 -8 38 6 58 -3"),
    "N": (
        88,
        "M-12 -6C0 6 13 0 14 -22L16 -86C30 -60 50 -26 68 -1L70 -70C71 -92 84 -96 96 -88"
        "M-4 -80Q6 -90 16 -86",
    ),
    "a": (56, _BOWL + "M39 -49L37 -12Q37 4 52 -7"),
    "e": (44, "M5 -22C40 -24 42 -50 25 -49C2 -48 -6 0 22 0Q32 0 40 -9"),
    "f": (34, "M46 -82C36 -94 16 -90 15 -58L14 8C13 32 0 36 -10 28M0 -47L34 -48"),
    "g": (54, _BOWL + "M39 -49L38 8C37 40 4 40 -6 24"),
    "h": (58, "M-2 -82Q10 -94 9 -76L7 0M8 -24C20 -54 42 -56 41 -34L40 -12Q40 4 54 -7"),
    "i": (30, "M-1 -43Q12 -55 11 -40L10 -12Q10 4 25 -7"),
    "o": (51, "M24 -49C0 -48 -6 0 20 0C46 0 50 -50 24 -49Z"),
    "r": (42, "M-1 -43Q11 -55 10 -40L9 0M10 -26C18 -48 28 -54 38 -45"),
    "t": (38, "M13 -70L11 -14Q11 6 33 -8M-2 -47L33 -48"),
}
_NIB = skia.Matrix.RotateDeg(-28).preScale(1, 0.3)


def _written(text: str) -> skia.Path:
    """The outline of what the nib sweeps: a round pen's, in a space where the nib is round."""
    pen, x = skia.Path(), 0
    for letter in text:
        advance, strokes = _LETTERS[letter]
        pen.addPath(svg(strokes), x, 0)
        x += advance
    rounding = skia.Matrix()
    _NIB.invert(rounding)
    pen.transform(skia.Matrix().setSkew(-0.15, 0))
    pen.transform(rounding)
    nib = skia.Paint(Style=skia.Paint.kStroke_Style, StrokeWidth=14.5)
    nib.setStrokeCap(skia.Paint.kRound_Cap)
    nib.setStrokeJoin(skia.Paint.kRound_Join)
    outline = skia.Path()
    nib.getFillPath(pen, outline, None, 8)
    outline.transform(_NIB)
    return outline


def _line(canvas: skia.Canvas, text: str, at: Point, scale: float) -> None:
    outline = _written(text)
    with placed(canvas, at, -3, scale):
        with placed(canvas, (1, 4)):
            fill(canvas, outline, fade(SHADOW, 0.45), 5)
        with placed(canvas, (1.5, 2.5)):
            fill(canvas, outline, rgb(0x8A3142))
        fill(canvas, outline, vertical(-70, 20, FLAME[4], CREAM, FLAME[3], FLAME[2]))


def lettering(canvas: skia.Canvas) -> None:
    _line(canvas, "A Light", (540, 158), 1.12)
    _line(canvas, "for the", (952, 140), 0.62)
    _line(canvas, "Night Boat", (566, 312), 1.12)
    halo(canvas, (742, 68), 44, LAMPLIGHT, 0.7)
    fill(canvas, svg("M740 85C726 81 734 67 747 53C746 65 758 81 740 85Z"), FLAME[2])
    fill(canvas, leaf((740, 84), -78, 18, 7), FLAME[4])
    sparkle(canvas, (688, 229), 17)
