"""The lighthouse and the keeper's cottage, as seen from across the bay."""

from random import Random

import skia

from tools.art.brush import dot, edge, fill, inside, line, linear, vertical
from tools.art.colour import Ramp, fade, hazed, mix, rgb, tone
from tools.art.lighthouse import palette as p
from tools.art.lighthouse.harbour.freehand import arch, curve, slab
from tools.art.lighthouse.harbour.palette import SLATE
from tools.art.paths import box, oval, svg

AIR = rgb(0x54447E)
RIM = rgb(0xFFC898)


def _round(colours: Ramp, half: float, light: float) -> skia.Shader:
    """The shading of a cylinder with the afterglow behind its right shoulder."""
    colours = hazed(colours, rgb(0x3A2E60), 0.36)
    shades = (tone(colours, light + step) for step in (-0.1, -0.17, -0.12, 0, 0.3))
    return linear((-half, 0), (half, 0), *shades)


def lighthouse(canvas: skia.Canvas) -> None:
    iron = tone(p.IRON, 0.3)
    tower = svg("M-29 -12 Q-21 -80 -18 -140 L18 -140 Q21 -80 29 -12 Z")
    fill(canvas, tower, _round(p.WHITEWASH, 26, 0.54))
    with inside(canvas, tower):
        for y in (-66, -118):
            band = svg(f"M-32 {y} Q0 {y - 6} 32 {y} L32 {y + 25} Q0 {y + 19} -32 {y + 25} Z")
            fill(canvas, band, _round(p.CORAL, 25, 0.48))
        fill(canvas, box(-30, -140, 60, 14), vertical(-140, -126, fade(iron, 0.6), fade(iron, 0)))
    edge(canvas, tower, RIM, (-1.5, 0))
    for x, y in ((3, -61), (-2, -88), (2, -114)):
        fill(canvas, arch(x - 3, y, 6, 11, 4), iron)
        line(canvas, tone(p.WHITEWASH, 0.7), 1.2, (x - 4, y + 11.5), (x + 4, y + 11.5))
    plinth = svg("M-36 6 L-33 -14 Q0 -18 33 -14 L36 6 Z")
    fill(canvas, plinth, _round(p.GRANITE, 35, 0.25))
    edge(canvas, plinth, fade(RIM, 0.7), (-1.4, 0.7))
    fill(canvas, arch(-13, -27, 16, 29, 9), tone(p.GRANITE, 0.4))
    fill(canvas, arch(-11, -25, 12, 27, 7), tone(p.TEAL, 0.36))
    fill(
        canvas,
        box(-14, -175, 28, 30),
        linear((-14, 0), (14, 0), fade(AIR, 0.75), fade(p.GLASS[2], 0.45)),
    )
    fill(canvas, oval(0, -162, 6, 9), tone(p.GLASS, 0.1))
    for x in (-14, -6, 6, 14):
        line(canvas, iron, 1.4, (x, -175), (x, -146))
    fill(canvas, svg("M-18 -134 L-27 -142 L-27 -145 L27 -145 L27 -142 L18 -134 Z"), iron)
    fill(canvas, box(-15, -152, 30, 8), iron)
    for post in range(-3, 4):
        line(canvas, iron, 1, (post * 8.7, -145), (post * 8.7, -157))
    curve(canvas, iron, 1.3, (-27, -156), (0, -158), (27, -156))
    dome = svg("M-18 -174 L-16 -178 C-14 -190 -5 -193 0 -195 C5 -193 14 -190 16 -178 L18 -174 Z")
    fill(canvas, dome, _round(p.TEAL, 17, 0.56))
    edge(canvas, dome, RIM, (-1.2, 0.5))
    dot(canvas, (0, -197), 2.6, iron)
    line(canvas, iron, 1.2, (0, -197), (0, -212))
    fill(
        canvas,
        svg("M10 -208 Q2 -215 -5 -209 L-10 -213 L-9 -208 L-10 -203 L-5 -207 Q2 -202 10 -208 Z"),
        iron,
    )


def keepers_cottage(canvas: skia.Canvas, rng: Random) -> None:
    walls = hazed(p.WHITEWASH, AIR, 0.42)
    fill(canvas, slab(rng, 6, -46, 7, 20), tone(walls, 0.3))
    fill(canvas, box(0, -21, 52, 26), tone(walls, 0.42))
    fill(canvas, svg("M52 5 L52 -21 L59 -37 L67 -21 L67 5 Z"), tone(walls, 0.84))
    fill(canvas, svg("M-4 -19 L4 -38 Q30 -35 59 -38 L52 -19 Z"), tone(SLATE, 0.36))
    line(canvas, RIM, 1, (4, -38), (30, -36.5), (59, -38), (69, -20))
    for x in (8, 37):
        fill(canvas, slab(rng, x, -14, 7, 8, 0.5), tone(SLATE, 0.3))
    fill(canvas, arch(22, -15, 8, 18, 3), tone(p.TEAL, 0.3))
    curve(canvas, SLATE[1], 0.7, (67, -18), (92, -13), (118, -20))
    line(canvas, SLATE[1], 1.4, (118, -22), (117, 8))
    for x, colours in ((76, p.WHITEWASH), (89, p.CORAL), (102, p.WHITEWASH)):
        fill(canvas, slab(rng, x, -15, 9, 11, 0.5), mix(colours[2], AIR, 0.4))
