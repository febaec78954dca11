"""The Dry Sock, and its sign."""

from random import Random

import skia

from tools.art.brush import dot, fill, glow, inside, line, placed, solid, stroke, vertical
from tools.art.colour import fade, tone
from tools.art.lettering import words
from tools.art.lighthouse import palette as p
from tools.art.lighthouse.harbour import palette as own
from tools.art.lighthouse.harbour import stores
from tools.art.lighthouse.harbour.building import bargeboards, chimney, limewash, roof
from tools.art.lighthouse.harbour.fittings import wall_lantern
from tools.art.lighthouse.harbour.freehand import arch, curve, slab, wonky
from tools.art.lighthouse.harbour.joinery import bars, bush, flowerpot, glazing, window
from tools.art.paths import Point, box, oval, svg, taper

_DRINKERS = (
    (
        "M-22 0 Q-22 -22 -9 -26 Q-15 -34 -10 -42 L-13 -66 Q-3 -62 -3 -46 L3 -66 "
        "Q10 -58 5 -44 Q17 -38 14 -32 Q10 -27 6 -26 Q20 -20 20 0 Z"
    ),
    (
        "M-26 0 Q-24 -22 -12 -27 L-26 -34 L-14 -42 L-20 -45 L-11 -47 Q0 -58 13 -46 "
        "Q18 -36 13 -28 Q26 -20 26 0 Z"
    ),
)


def _beam(canvas: skia.Canvas, width: float, *knots: Point) -> None:
    solid(canvas, taper(knots, width, width * 0.9), p.TIMBER, 0.3, 1.2)


def _doorway(canvas: skia.Canvas, rng: Random, x: float) -> None:
    """Open, so that it reads as a way in."""
    solid(canvas, arch(x - 11, -176, 106, 176, 36), p.TIMBER, 0.36, 2)
    opening = arch(x, -166, 84, 166, 30)
    fill(canvas, opening, vertical(-166, 0, tone(p.FLAME, 0.36), tone(p.FLAME, 0.7)))
    with inside(canvas, opening):
        fill(canvas, opening, glow((x + 54, -64), 80, 120, p.FLAME[4], 0.9))
        fill(canvas, box(x, -26, 84, 26), fade(p.FLAME[1], 0.35))
        line(canvas, fade(p.FLAME[0], 0.4), 3, (x, -112), (x + 84, -112))
        for bottle in range(34, 84, 11):
            fill(canvas, box(x + bottle, -128 + bottle % 4, 6, 15, 2), fade(p.FLAME[0], 0.35))
        with placed(canvas, (x, 0)):
            solid(canvas, svg("M0 0 L0 -166 L27 -158 L27 -12 Z"), p.CORAL, 0.36, 2)
            dot(canvas, (21, -78), 3, p.BRASS[3])
    solid(canvas, slab(rng, x - 16, -4, 116, 12, 3), p.GRANITE, 0.72)


def inn(canvas: skia.Canvas, rng: Random) -> None:
    chimney(canvas, rng, (396, -412), 46, 2)
    limewash(canvas, rng, [(8, 0), (4, -210), (452, -210), (448, 0)], p.WHITEWASH)
    upper = wonky(rng, [(-8, -204), (-14, -312), (468, -306), (462, -200)])
    solid(canvas, upper, p.WHITEWASH, 0.66, 3)
    roof(canvas, rng, [(20, -384), (436, -376), (484, -304), (-28, -310)], own.SLATE)
    solid(
        canvas,
        wonky(rng, [(52, -204), (48, -326), (152, -412), (254, -324), (250, -204)]),
        p.WHITEWASH,
        0.72,
        3,
    )
    for x in (-6, 52, 250, 346, 460):
        _beam(canvas, 9, (x, -204), (x + rng.uniform(-3, 2), -256), (x - 2, -304))
    _beam(canvas, 9, (50, -322), (152, -319), (252, -321))
    for start, knee, end in (
        ((-4, -210), (14, -262), (48, -296)),
        ((96, -322), (124, -350), (152, -398)),
        ((208, -322), (180, -350), (152, -398)),
    ):
        _beam(canvas, 7, start, knee, end)
    bargeboards(canvas, (32, -314), (152, -420), (270, -312), own.SLATE)
    dot(canvas, (152, -344), 11, p.TIMBER[1])
    dot(canvas, (152, -344), 8, p.FLAME[2])
    window(canvas, rng, (82, -302, 52, 54), p.TIMBER, flowers=p.CORAL)
    window(canvas, rng, (168, -302, 52, 54), p.TIMBER, flowers=p.CORAL)
    window(canvas, rng, (278, -280, 42, 44), p.TIMBER, lit=False)
    window(canvas, rng, (380, -280, 48, 44), p.TIMBER)
    fill(
        canvas, box(6, -200, 444, 22), vertical(-200, -178, fade(p.SHADOW, 0.5), fade(p.SHADOW, 0))
    )
    _beam(canvas, 14, (-16, -204), (220, -199), (470, -201))
    _doorway(canvas, rng, 110)
    snug = (256, -142, 160, 82)
    glazing(canvas, rng, snug, p.TIMBER)
    for x, outline in zip((298, 376), _DRINKERS, strict=True):
        with placed(canvas, (x, -60)):
            fill(canvas, svg(outline), fade(own.RUST[2], 0.8))
    fill(canvas, box(328, -78, 12, 18, 2), fade(own.RUST[2], 0.8))
    bars(canvas, rng, snug, p.TIMBER, 31)
    window(canvas, rng, (30, -132, 40, 62), p.TIMBER)
    with placed(canvas, (336, -180), 0.6):
        solid(canvas, slab(rng, -112, -19, 224, 38, 4), p.TEAL, 0.28, 2)
        stroke(canvas, box(-106, -14, 212, 28, 5), p.BRASS[2], 1.2)
        fill(canvas, words("THE DRY SOCK", (0, 8), 23, 196, 0.08), p.BRASS[4])
    for x in (88, 222):
        wall_lantern(canvas, (x, -138))
    with placed(canvas, (350, 8), 0, 0.72):
        stores.bench(canvas, rng, p.TEAL)
    with placed(canvas, (432, 9)):
        stores.barrel(canvas, 48, 58)
        bush(canvas, rng, (0, -68, 25, 15), own.ROSE)
    flowerpot(canvas, rng, (72, 8), 22, own.BUTTER)
    for y in range(-290, -90, 26):
        bush(canvas, rng, (462 + rng.uniform(-8, 6), y, rng.uniform(13, 22), 17))
    line(canvas, p.IRON[0], 4, (-10, -292), (-124, -292))
    curve(
        canvas,
        p.IRON[0],
        2.6,
        (-12, -322),
        (-40, -318),
        (-84, -298),
        (-104, -302),
        (-100, -312),
        (-93, -307),
    )
    dot(canvas, (-126, -292), 4.5, p.IRON[0])


def sock_sign(canvas: skia.Canvas) -> None:
    """Drawn from the bar that it hangs on."""
    for x in (-26, 26):
        line(canvas, p.IRON[1], 2.4, (x, 0), (x, 20))
    board = svg("M-41 16 Q0 6 41 16 L41 88 Q36 108 0 116 Q-36 108 -41 88 Z")
    solid(canvas, board, p.TEAL, 0.26, 2)
    stroke(canvas, board, tone(p.BRASS, 0.66), 3)
    sock = svg("M-7 24 L20 24 L19 70 Q25 88 10 93 L-16 101 C-33 103 -34 84 -21 81 L-6 72 Z")
    solid(canvas, sock, p.WHITEWASH, 0.95)
    with inside(canvas, sock):
        for patch in (
            oval(21, 86, 13, 13),
            oval(-29, 94, 13, 15),
            box(-10, 38, 34, 5),
            box(-10, 47, 34, 5),
        ):
            fill(canvas, patch, tone(p.CORAL, 0.58))
        for x in range(-3, 20, 5):
            line(canvas, p.WHITEWASH[2], 1.2, (x, 24), (x, 34))
