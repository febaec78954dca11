"""Putting paint on a canvas: fills, strokes, gradients, clips and rim light."""

from collections.abc import Iterator
from contextlib import contextmanager

import skia

from tools.art.colour import Colour, Ramp, fade, tone
from tools.art.paths import Point, oval, polygon


def _paint(ink: Colour | skia.Shader, blur: float) -> skia.Paint:
    paint = skia.Paint(AntiAlias=True)
    if isinstance(ink, int):
        paint.setColor(ink)
    else:
        paint.setShader(ink)
    if blur:
        paint.setMaskFilter(skia.MaskFilter.MakeBlur(skia.kNormal_BlurStyle, blur))
    return paint


def fill(canvas: skia.Canvas, path: skia.Path, ink: Colour | skia.Shader, blur: float = 0) -> None:
    canvas.drawPath(path, _paint(ink, blur))


def stroke(canvas: skia.Canvas, path: skia.Path, ink: Colour | skia.Shader, width: float) -> None:
    paint = _paint(ink, 0)
    paint.setStyle(skia.Paint.kStroke_Style)
    paint.setStrokeWidth(width)
    paint.setStrokeCap(skia.Paint.kRound_Cap)
    paint.setStrokeJoin(skia.Paint.kRound_Join)
    canvas.drawPath(path, paint)


def line(canvas: skia.Canvas, colour: Colour, width: float, *points: Point) -> None:
    stroke(canvas, polygon(points, False), colour, width)


def dot(canvas: skia.Canvas, centre: Point, radius: float, colour: Colour) -> None:
    canvas.drawCircle(*centre, radius, _paint(colour, 0))


def wash(canvas: skia.Canvas, ink: Colour | skia.Shader) -> None:
    canvas.drawPaint(_paint(ink, 0))


def glaze(canvas: skia.Canvas, ink: Colour | skia.Shader) -> None:
    """Tint what is already painted, and leave the empty parts empty."""
    paint = _paint(ink, 0)
    paint.setBlendMode(skia.BlendMode.kSrcATop)
    canvas.drawPaint(paint)


def linear(start: Point, end: Point, *colours: Colour) -> skia.Shader:
    return skia.GradientShader.MakeLinear([skia.Point(*start), skia.Point(*end)], list(colours))


def vertical(top: float, bottom: float, *colours: Colour) -> skia.Shader:
    return linear((0, top), (0, bottom), *colours)


def glow(centre: Point, rx: float, ry: float, colour: Colour, opacity: float) -> skia.Shader:
    colours = [fade(colour, opacity * (1 - step / 12) ** 2) for step in range(13)]
    matrix = skia.Matrix.Translate(*centre).preScale(rx, ry)
    return skia.GradientShader.MakeRadial(skia.Point(0, 0), 1, colours).makeWithLocalMatrix(matrix)


def halo(
    canvas: skia.Canvas, at: Point, radius: float, colour: Colour, opacity: float, flat: float = 1
) -> None:
    fill(canvas, oval(*at, radius, radius * flat), glow(at, radius, radius * flat, colour, opacity))


@contextmanager
def inside(canvas: skia.Canvas, path: skia.Path) -> Iterator[None]:
    canvas.save()
    canvas.clipPath(path, doAntiAlias=True)
    yield
    canvas.restore()


@contextmanager
def placed(canvas: skia.Canvas, at: Point, angle: float = 0, scale: float = 1) -> Iterator[None]:
    canvas.save()
    canvas.translate(*at)
    canvas.rotate(angle)
    canvas.scale(scale, scale)
    yield
    canvas.restore()


def edge(canvas: skia.Canvas, path: skia.Path, colour: Colour, inward: Point) -> None:
    """Paint the sliver of a shape that is uncovered when the shape moves by `inward`."""
    moved = skia.Path(path)
    moved.offset(*inward)
    canvas.save()
    canvas.clipPath(moved, skia.ClipOp.kDifference, True)
    fill(canvas, path, colour)
    canvas.restore()


def crescent(
    canvas: skia.Canvas, path: skia.Path, colour: Colour, inward: Point, blur: float
) -> None:
    """A soft `edge`. It spills over, so draw it `inside` the shape."""
    outside = skia.Path(path)
    outside.offset(*inward)
    outside.toggleInverseFillType()
    fill(canvas, outside, colour, blur)


def solid(
    canvas: skia.Canvas, path: skia.Path, colours: Ramp, light: float = 0.6, rim: float = 1.5
) -> None:
    """Fill a shape as a body lit from the upper right, with a bright rim and a dark one."""
    left, top, right, bottom = path.computeTightBounds()
    shades = tone(colours, light - 0.12), tone(colours, light + 0.08)
    fill(canvas, path, linear((left, bottom), (right, top), *shades))
    with inside(canvas, path):
        edge(canvas, path, tone(colours, light - 0.26), (rim, -rim))
        edge(canvas, path, tone(colours, light + 0.3), (-rim, rim))


@contextmanager
def rim_lit(canvas: skia.Canvas, colour: Colour, inward: Point) -> Iterator[skia.Canvas]:
    """Like `edge`, for the joint silhouette of all that is drawn on the canvas this yields."""
    recorder = skia.PictureRecorder()
    yield recorder.beginRecording(skia.Rect(-4000, -4000, 4000, 4000))
    drawing = recorder.finishRecordingAsPicture()
    canvas.saveLayer()
    canvas.drawPicture(drawing)
    canvas.saveLayer(None, skia.Paint(BlendMode=skia.BlendMode.kSrcATop))
    wash(canvas, colour)
    canvas.saveLayer(None, skia.Paint(BlendMode=skia.BlendMode.kDstOut))
    canvas.translate(*inward)
    canvas.drawPicture(drawing)
    for _ in range(3):
        canvas.restore()
