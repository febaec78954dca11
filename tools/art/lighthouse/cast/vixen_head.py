"""The head that runs in Fennel's family, about the middle of the skull."""

import skia

from tools.art.brush import dot, fill, glow, inside, linear, placed, vertical, wash
from tools.art.colour import Ramp, fade, tone
from tools.art.lighthouse.cast.acting import Beat
from tools.art.lighthouse.cast.features import Eye, brow, nose
from tools.art.lighthouse.cast.modelling import crease, formed, overhang, shade
from tools.art.lighthouse.cast.palette import GLINT, INK, LEATHER, ROSE, SABLE
from tools.art.paths import Point, oval, svg

_SKULL = svg(
    "M-33 -8C-32 -24 -17 -32 1 -32C20 -32 32 -23 34 -7C35 2 34 14 24 22C16 29 2 31 -12 29"
    "Q-24 29 -34 24L-29 21.5Q-39 21 -46 14L-39 12Q-46 9 -51 1Q-38 2 -33 -8Z"
)


def ear(
    canvas: skia.Canvas, at: Point, angle: float, fur: Ramp, bib: Ramp, near: bool, size: float = 1
) -> None:
    outline = svg("M-16 8C-21 -12 -14 -36 -1 -50C12 -38 19 -14 16 8Z")
    with placed(canvas, at, angle, size if near else size * 0.92):
        with formed(canvas, outline, fur, 4, 0.6 if near else 0.45):
            fill(canvas, svg("M-20 -22L-11 -28L-8 -23L0 -30L20 -24L0 -60L-20 -50Z"), SABLE[1])
        canvas.translate(2 if near else 4, 0)
        canvas.scale(1 if near else 0.72, 1)
        hollow = svg("M-9 4C-13 -10 -9 -27 -2 -38C7 -28 12 -12 10 4Z")
        fill(canvas, hollow, vertical(-36, 0, SABLE[2], ROSE[1], fur[0]))
        fluff = "M-9 6Q-14 -12 -7 -29Q-7 -21 -2 -17L-5 -16Q-2 -11 4 -10L0 -7Q4 -3 10 -3L10 6Z"
        fill(canvas, svg(fluff), vertical(-26, 2, bib[3], bib[2]))


def _jaw(canvas: skia.Canvas, beat: Beat, bib: Ramp, corner: Point) -> None:
    drop, (x, y) = beat.gape * 12, corner
    chin = f"M0 14L41 14Q{40 - drop * 0.3} {22 + drop} 22 {24.5 + drop}Q8 {27 + drop * 0.6} -4 26Z"
    fill(canvas, svg(chin), vertical(16, 27 + drop, bib[3], tone(bib, 0.58)))
    if not beat.gape:
        return
    mouth = svg(f"M{x} {y}L38 13C36 {22 + drop} {x + 4} {24 + drop * 1.15} {x} {y}Z")
    fill(canvas, mouth, ROSE[0])
    with inside(canvas, mouth):
        fill(canvas, oval(x * 0.5 + 17, 20.5 + drop * 0.85, 9, 4.6), ROSE[2])
        fill(canvas, svg("M28 17L30.5 22.5L33 17Z"), GLINT)


def _muzzle(canvas: skia.Canvas, beat: Beat, fur: Ramp, bib: Ramp, silvered: bool) -> None:
    x, y = 6 + 12 * beat.pucker, 13 + 3.5 * beat.pucker
    _jaw(canvas, beat, bib, (x, y))
    snout = svg(f"M14 -9C17 0 32 3 48 0.5C53 7 47 15.5 37 17.5Q{x + 14} 20.5 {x} {y}L{x} 9L11 4Z")
    with inside(canvas, snout):
        fill(canvas, svg("M0 6.5L56 3L56 24L0 24Z"), bib[3])
        top = svg("M0 -12L56 -12L52 5Q34 10.5 18 9.4Q10 9 0 7Z")
        fill(canvas, top, vertical(-32, 12, *_brow_to_cheek(fur)))
        if silvered:
            wash(canvas, linear((16, 0), (32, 6), fade(bib[3], 0), bib[3]))
        crease(canvas, fade(fur[4], 0.7), 2.6, (19, -1), (30, 3.6), (45, 3))
    crease(canvas, fade(INK, 0.85), 1.5, (46, 12), (37, 17.4), (x + 12, 18), (x - 1, y - 0.6))
    crease(canvas, fade(INK, 0.7), 1.3, (x - 3.4, y + 1.4), (x - 1.2, y - 1), (x + 1.8, y - 2.2))
    for freckle in ((31, 12.2), (35.5, 11.2), (34.6, 14.2)):
        dot(canvas, freckle, 0.65, bib[1])
    nose(canvas, (48.5, 3.4), 0.92)


def _brow_to_cheek(fur: Ramp) -> Ramp:
    return fur[3], tone(fur, 0.64), tone(fur, 0.54)


def face(canvas: skia.Canvas, beat: Beat, fur: Ramp, bib: Ramp, elderly: bool = False) -> None:
    overhang(canvas, _SKULL, 4)
    fill(canvas, _SKULL, vertical(-32, 12, *_brow_to_cheek(fur)))
    with inside(canvas, _SKULL):
        mask = svg("M-54 7Q-36 11 -22 5C-12 1 -6 7 4 8Q20 10 40 8L40 40L-54 40Z")
        fill(canvas, mask, vertical(16, 31, bib[3], tone(bib, 0.58)))
        wash(canvas, glow((-9, 10), 14, 9, ROSE[2], 0.6))
        for y in (-9, -3):
            crease(canvas, fade(fur[1], 0.4), 1.4, (-19, y - 3), (-24, y + 1), (-30, y + 2))
    shade(canvas, _SKULL, fade(fur[0], 0.24), 4.5)
    lid, droop = tone(fur, 0.42), 0.3 * elderly
    brows = bib[3] if elderly else SABLE[2]
    Eye((25, -7), 5.4, 8.6, lid, LEATHER, 0.88, droop, lash=2.6).draw(canvas, beat)
    _muzzle(canvas, beat, fur, bib, elderly)
    Eye((1.5, -5.5), 8, 9.8, lid, LEATHER, 0.84, droop, lash=-4.5).draw(canvas, beat)
    brow(canvas, (0, -20.5 - 3 * beat.brow), 15, -5 - 6 * beat.brow, brows, 3)
    brow(canvas, (24.5, -21.5 - 2 * beat.brow), 10, 14 + 5 * beat.brow, brows, 2.6)
