"""Osgood's wing armchair and tartan rug. He goes between the chair's back and its near arm."""

import skia

from tools.art.brush import fill, line, placed, stroke
from tools.art.colour import fade, tone
from tools.art.lighthouse.cast.coats import around
from tools.art.lighthouse.cast.modelling import button, crease, form, formed, layer, overhang, shade
from tools.art.lighthouse.cast.palette import INK, LEATHER, MOSS, MUSTARD, SERGE
from tools.art.lighthouse.palette import CORAL, TEAL
from tools.art.paths import Point, oval, svg


def _studs(canvas: skia.Canvas, seam: str) -> None:
    for stud in around(svg(seam), 9, 1):
        button(canvas, stud, 1.7)


def _foot(canvas: skia.Canvas, at: Point, light: float) -> None:
    with placed(canvas, at):
        turned = (
            "M-10 -28L10 -28Q13 -16 5 -11Q4 -7 8 -4Q8 0 0 0Q-8 0 -8 -4Q-4 -7 -5 -11"
            "Q-13 -16 -10 -28Z"
        )
        form(canvas, svg(turned), LEATHER, 3, light)


def _scroll_arm(canvas: skia.Canvas, at: Point, light: float) -> None:
    front = svg("M-15 88L-14 20C-34 12 -28 -22 0 -22C28 -22 30 10 16 22L17 88Z")
    with placed(canvas, at):
        layer(canvas, front, TEAL, 5, light)
        _studs(canvas, "M-8 84L-8 16C-24 8 -20 -15 0 -15C20 -15 22 8 10 18L10 86")
        crease(canvas, fade(TEAL[0], 0.5), 2, (1, 12), (-8, 2), (0, -7), (7, 0), (1, 3))


def chair_back(canvas: skia.Canvas) -> None:
    _foot(canvas, (-140, -6), 0.25)
    _foot(canvas, (116, -3), 0.3)
    _foot(canvas, (-92, 0), 0.42)
    far_wing = svg("M50 -268C92 -272 108 -238 100 -200Q96 -170 110 -140L60 -120Z")
    form(canvas, far_wing, TEAL, 6, 0.52)
    _studs(canvas, "M74 -260C98 -248 98 -222 93 -198Q90 -176 96 -158")
    back = svg("M-124 -262C-104 -266 -84 -286 -36 -286C10 -286 40 -272 62 -268L84 -40L-140 -40Z")
    with formed(canvas, back, TEAL, 8, 0.42):
        for x, y in ((-84, -252), (-52, -266), (-62, -226), (-92, -204)):
            for dx, dy in ((15, 15), (-15, 15), (15, -15), (-15, -15)):
                crease(
                    canvas,
                    fade(TEAL[0], 0.4),
                    2,
                    (x, y),
                    (x + dx / 2, y + dy / 2),
                    (x + dx, y + dy),
                )
            button(canvas, (x, y), 2.4, TEAL)
    wing = svg(
        "M-146 -254C-140 -276 -104 -274 -100 -240C-96 -208 -116 -184 -108 -130"
        "L-150 -120Q-156 -200 -146 -254Z"
    )
    layer(canvas, wing, TEAL, 8, 0.52)
    _studs(canvas, "M-134 -262C-112 -266 -105 -246 -107 -226C-110 -200 -120 -180 -116 -140")
    _scroll_arm(canvas, (122, -116), 0.55)
    form(canvas, svg("M-110 -66L126 -66L128 -26Q10 -16 -110 -22Z"), TEAL, 5, 0.35)


def near_arm(canvas: skia.Canvas) -> None:
    form(canvas, svg("M-152 -112L-100 -104L-100 -22L-153 -30Z"), TEAL, 8, 0.36)
    roll = svg("M-150 -138L-100 -131L-112 -88L-154 -102C-166 -108 -164 -136 -150 -138Z")
    layer(canvas, roll, TEAL, 6, 0.5)
    with placed(canvas, (-136, -62), 8):
        form(canvas, svg("M-10 -11L9 -10L10 10L-9 11Z"), MOSS, 1, 0.5)
        for y in (-7, -1, 5):
            for x in (-9.5, 9.5):
                line(canvas, MUSTARD[3], 0.9, (x - 2, y), (x + 2, y + 0.6))
    _scroll_arm(canvas, (-98, -110), 0.56)


def rug(canvas: skia.Canvas) -> None:
    hem = "M-76 -34Q-50 -6 -20 -13Q6 -22 30 -11Q84 -6 128 -18"
    for x, y in around(svg(hem), 5, 2):
        line(canvas, tone(CORAL, 0.45), 2, (x, y - 2), (x + x % 3 - 1, y + 8))
    cloth = svg(f"{hem}C122 -50 146 -84 118 -110C70 -84 -20 -78 -84 -102Q-84 -60 -76 -34Z")
    overhang(canvas, cloth, 4)
    with formed(canvas, cloth, CORAL, 8, 0.42):
        for x in range(-64, 130, 36):
            warp = f"M{x - 8} -112C{x * 1.1 + 14} -84 {x + 4} -60 {x + 6} -6"
            stroke(canvas, svg(warp), fade(SERGE[0], 0.45), 13)
            with placed(canvas, (17, 0)):
                stroke(canvas, svg(warp), fade(MUSTARD[3], 0.7), 1.3)
        for y in (-88, -58, -28):
            weft = svg(f"M-88 {y - 4}Q-40 {y + 16} 10 {y + 11}Q80 {y + 12} 136 {y - 8}")
            stroke(canvas, weft, fade(TEAL[1], 0.55), 11)
            with placed(canvas, (0, -15)):
                stroke(canvas, weft, fade(MUSTARD[3], 0.7), 1.3)
        for x in (-52, 8, 92):
            crease(canvas, fade(INK, 0.28), 10, (x + 12, -78), (x + 3, -46), (x, 0))
            crease(canvas, fade(CORAL[4], 0.2), 6, (x + 20, -74), (x + 13, -44), (x + 12, -10))
        fill(canvas, oval(50, -74, 76, 9), fade(CORAL[4], 0.25), 6)
        fill(canvas, oval(20, -12, 120, 24), fade(INK, 0.3), 8)
    shade(canvas, cloth, fade(INK, 0.2), 6)
