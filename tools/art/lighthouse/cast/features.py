"""Eyes, brows, noses and spectacles."""

from dataclasses import dataclass

import skia

from tools.art.brush import dot, fill, inside, placed, stroke, vertical
from tools.art.colour import Colour, Ramp, fade
from tools.art.lighthouse.cast.acting import Beat
from tools.art.lighthouse.cast.modelling import crease, form
from tools.art.lighthouse.cast.palette import GLINT, INK, IVORY, LEATHER, SOOT
from tools.art.lighthouse.palette import BRASS, GLASS
from tools.art.paths import Point, oval, svg


@dataclass(frozen=True)
class Eye:
    at: Point
    rx: float
    ry: float
    lid: Colour
    iris: Ramp = LEATHER
    pupil: float = 0.72  # the iris, as a share of the eye
    droop: float = 0  # how far the lid hangs at rest, 0 to 1
    slant: float = 0  # degrees that the lid tips down to the right
    lash: float = 0  # px that a lash flicks out, to the left if negative

    def draw(self, canvas: skia.Canvas, beat: Beat) -> None:
        shut = max(self.droop - 0.14 * beat.brow, 0)
        shut += (1 - shut) * beat.blink
        with placed(canvas, self.at):
            if beat.blink > 0.8:
                self._shut(canvas, beat.joy)
            else:
                self._open(canvas, shut)

    def _shut(self, canvas: skia.Canvas, joy: bool) -> None:
        rx, ry = self.rx * 1.1, self.ry
        fill(canvas, oval(0, 0, self.rx, ry), fade(self.lid, 0.6), 0.8)
        bow = ry * (-0.3 if joy else 0.55)
        crease(canvas, INK, 1.2 + ry * 0.16, (-rx, ry * 0.2), (0, bow), (rx, ry * 0.2))

    def _open(self, canvas: skia.Canvas, shut: float) -> None:
        rx, ry = self.rx, self.ry
        ball, weight = oval(0, 0, rx, ry), 0.7 + ry * 0.11
        fill(
            canvas, oval(0, -weight * 0.8, rx + weight * 0.35, ry), INK if shut < 0.3 else self.lid
        )
        if self.lash:
            side, y = rx if self.lash > 0 else -rx, ry * (1.5 * shut - 0.62)
            tip = (side + self.lash, y - 2.2)
            crease(canvas, INK, 2.2, (side * 0.5, y), (side + self.lash * 0.2, y + 0.4), tip)
        fill(canvas, ball, vertical(-ry, ry * 0.2, IVORY[2], GLINT))
        with inside(canvas, ball):
            x, y, wide, tall = rx * 0.26, ry * 0.06, rx * self.pupil, ry * self.pupil
            fill(canvas, oval(x, y, wide, tall), vertical(-tall, tall, INK, *self.iris[1:]))
            fill(canvas, oval(x + wide * 0.06, y - tall * 0.08, wide * 0.68, tall * 0.68), INK)
            dot(canvas, (x + wide * 0.3, y - tall * 0.34), tall * 0.27, GLINT)
            dot(canvas, (x - wide * 0.35, y + tall * 0.4), tall * 0.11, fade(GLINT, 0.7))
        if shut:
            y = ry * (1.9 * shut - 1)
            rim = f"M{-2 * rx} {y + 1.5}Q0 {y - 2.5} {2 * rx} {y + 1.5}"
            with inside(canvas, oval(0, -0.2, rx + 0.6, ry + 0.5)):
                canvas.rotate(self.slant)
                fill(canvas, svg(f"{rim}L{2 * rx} {-2 * ry}L{-2 * rx} {-2 * ry}Z"), self.lid)
                stroke(canvas, svg(rim), INK, weight)


def brow(
    canvas: skia.Canvas, at: Point, span: float, angle: float, colour: Colour, weight: float = 2.6
) -> None:
    with placed(canvas, at, angle):
        crease(canvas, colour, weight, (-span / 2, 1), (0, -span * 0.1), (span / 2, 1))


def nose(canvas: skia.Canvas, at: Point, scale: float, colours: Ramp = SOOT) -> None:
    with placed(canvas, at, -6, scale):
        form(canvas, svg("M-7 -2C-6 -6 5 -6.5 7 -2.5C8 1 4 5.5 1 5.5C-2 5.5 -7.5 1.5 -7 -2Z"),
             colours, 1.5, 0.2)  # fmt: skip
        fill(canvas, oval(1.4, -2.7, 3, 1.1), fade(GLINT, 0.65))


def lens(canvas: skia.Canvas, outline: skia.Path, wire: float = 1.3) -> None:
    left, top, right, bottom = outline.computeTightBounds()
    fill(canvas, outline, fade(GLASS[4], 0.1))
    with inside(canvas, outline):
        gleam = svg(f"M{right} {top + (bottom - top) * 0.4}L{(left + right) / 2} {bottom + 1}")
        stroke(canvas, gleam, fade(GLINT, 0.4), 1.8)
    stroke(canvas, outline, vertical(top, bottom, BRASS[3], BRASS[1]), wire)
