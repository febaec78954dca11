"""The lighthouse from outside, 300 px tall, with the middle of its foot at (0, 0)."""

from random import Random

import skia

from tools.art.brush import dot, edge, fill, halo, inside, line, linear, placed, stroke, vertical
from tools.art.colour import Colour, Ramp, fade, hazed, tone
from tools.art.lighthouse.palette import CORAL, FLAME, GRANITE, IRON, LAMPLIGHT, TEAL, WHITEWASH
from tools.art.paths import box, oval, svg

LAMP_HEIGHT = 238


def _round(colours: Ramp, half: float, side: int) -> skia.Shader:
    shades = [tone(colours, light) for light in (0.2, 0.08, 0.2, 0.42, 0.76, 0.95)]
    return linear((-half * side, 0), (half * side, 0), *shades)


def _arch(x: float, y: float, half: float, tall: float) -> skia.Path:
    top = y - tall
    return svg(
        f"M{x - half} {y}L{x - half} {top + half}"
        f"C{x - half} {top - half / 3} {x + half} {top - half / 3} {x + half} {top + half}"
        f"L{x + half} {y}Z"
    )


def _lantern(canvas: skia.Canvas, side: int, air: Colour, lit: bool) -> None:
    iron = IRON[1]
    fill(canvas, svg("M-25 -196L-36 -209L36 -209L25 -196Q0 -199 -25 -196Z"), _round(IRON, 34, side))
    fill(canvas, box(-21, -222, 42, 14), _round(IRON, 21, side))
    panes = box(-20, -255, 40, 34)
    if lit:
        fill(canvas, panes, linear((-20, 0), (20, 0), FLAME[2], FLAME[4], FLAME[4], FLAME[2]))
    else:
        fill(canvas, panes, _round(hazed(WHITEWASH, TEAL[1], 0.55), 24, side))
        fill(canvas, oval(0, -236, 8, 13), fade(TEAL[0], 0.75))
    with inside(canvas, panes):
        for x in range(-40, 40, 13):
            for lean in (-13, 13):
                line(canvas, fade(iron, 0.4 if lit else 0.8), 0.9, (x, -221), (x + lean, -255))
    stroke(canvas, panes, iron, 1.6)
    for x in (-36, -32, -25, -16, -6, 6, 16, 25, 32, 36):
        line(canvas, iron, 1.1, (x, -209), (x, -224))
    stroke(canvas, svg("M-38 -209L38 -209"), iron, 3.4)
    stroke(canvas, svg("M-37 -224Q0 -227 37 -224M-36 -217Q0 -219 36 -217"), iron, 1.2)
    dome = svg("M-26 -253Q-21 -256 -20 -260C-17 -273 -6 -275 -3 -280L3 -280")
    dome.addPath(svg("M3 -280C6 -275 17 -273 20 -260Q21 -256 26 -253Q0 -257 -26 -253L-3 -280Z"))
    fill(canvas, dome, _round(hazed(TEAL, air, 0.12), 22, side))
    stroke(canvas, svg("M-11 -256Q-10 -270 -1 -278M9 -256Q9 -270 1 -278"), fade(TEAL[0], 0.4), 0.8)
    dot(canvas, (0, -282), 3.4, TEAL[1])
    line(canvas, iron, 1.2, (0, -283), (0, -303))
    fish = "M12 -296Q3 -303 -6 -297L-12 -301L-10 -296L-12 -291L-6 -295Q3 -289 12 -296Z"
    fill(canvas, svg(fish), tone(FLAME, 0.5) if lit else iron)


def lighthouse(canvas: skia.Canvas, side: int, air: Colour, *, lit: bool) -> None:
    """Lit from the right if `side` is 1, and tinted by the colour of the `air`."""
    rng = Random(3)
    shaft = svg("M-43 -20Q-30 -100 -25 -200L25 -200Q30 -100 43 -20Z")
    fill(canvas, shaft, _round(hazed(WHITEWASH, air, 0.24), 37, side))
    with inside(canvas, shaft):
        for y in (-66, -138):
            band = svg(f"M-50 {y}Q0 {y - 9} 50 {y}L50 {y - 35}Q0 {y - 45} -50 {y - 35}Z")
            fill(canvas, band, _round(hazed(CORAL, air, 0.22), 34, side))
        for _ in range(70):
            stone = box(rng.uniform(-42, 36), rng.randrange(-198, -20, 6), rng.uniform(4, 9), 3, 1)
            fill(canvas, stone, fade(rng.choice((WHITEWASH[0], WHITEWASH[4])), 0.12))
        fill(canvas, shaft, vertical(-200, -176, fade(IRON[1], 0.6), fade(IRON[1], 0)))
    edge(canvas, shaft, fade(WHITEWASH[4], 0.6), (-side * 1.4, 0))
    plinth = svg("M-51 6L-47 -22Q0 -29 47 -22L51 6Z")
    fill(canvas, plinth, _round(hazed(GRANITE, IRON[1], 0.4), 50, side))
    for row in range(3):
        for x in range(-46 + row % 2 * 6, 40, 13):
            stroke(canvas, box(x, -21 + row * 8, 12, 7, 2), fade(IRON[0], 0.3), 0.8)
    fill(canvas, _arch(side * 6, 2, 12, 40), tone(GRANITE, 0.6))
    fill(canvas, _arch(side * 6, 2, 9, 36), _round(TEAL, 22, side))
    for x, y in ((-3, -80), (5, -117), (0, -154)):
        fill(canvas, _arch(x, y + 1.5, 5.4, 17), fade(WHITEWASH[3], 0.7))
        fill(canvas, _arch(x, y, 3.8, 14), FLAME[3] if lit else IRON[1])
    _lantern(canvas, side, air, lit)
    if lit:
        halo(canvas, (0, -LAMP_HEIGHT), 130, LAMPLIGHT, 0.45)
        halo(canvas, (0, -LAMP_HEIGHT), 32, FLAME[4], 1)


def cottage(canvas: skia.Canvas, side: int, air: Colour, *, lit: bool) -> None:
    """The keeper's house, on the side away from the light."""
    walls = hazed(WHITEWASH, air, 0.4)
    with placed(canvas, (0, 0)):
        canvas.scale(side, 1)
        fill(canvas, svg("M-128 8L-127 -24L-62 -26L-60 8Z"), tone(walls, 0.3))
        fill(canvas, svg("M-72 8L-72 -26L-58 -46L-43 -25L-43 8Z"), tone(walls, 0.55))
        fill(canvas, box(-114, -58, 9, 18, 1), tone(walls, 0.2))
        roof = svg("M-133 -22L-119 -46Q-90 -43 -57 -48L-73 -23Q-100 -21 -133 -22Z")
        fill(canvas, roof, tone(IRON, 0.4))
        with inside(canvas, roof):
            for y in range(-42, -22, 4):
                line(canvas, fade(walls[2], 0.2), 0.8, (-134, y), (-56, y - 1))
        line(canvas, IRON[1], 2.5, (-58, -47), (-41, -24))
        fill(canvas, _arch(-57, -22, 3, 10), FLAME[2] if lit else IRON[1])
        edge(canvas, roof, fade(walls[3], 0.6), (-1, 1))
        for x in (-116, -92):
            fill(canvas, box(x, -15, 9, 11, 1), FLAME[2] if lit else IRON[1])
            line(canvas, tone(walls, 0.3), 1, (x + 4.5, -15), (x + 4.5, -4))
