"""The props that keep still, each drawn from the middle of its foot."""

from random import Random

import skia

from tools.art.brush import dot, edge, fill, line, linear, placed, solid, stroke
from tools.art.colour import fade, tone
from tools.art.lighthouse import palette as p
from tools.art.lighthouse.harbour import stores
from tools.art.lighthouse.harbour.fittings import notice
from tools.art.lighthouse.harbour.freehand import curve, slab
from tools.art.lighthouse.harbour.palette import RUST
from tools.art.paths import box, oval, svg


def postbox(canvas: skia.Canvas) -> None:
    stores.shadow(canvas, 27)
    red = linear((-26, 0), (26, 0), *(tone(p.CORAL, t) for t in (0.25, 0.42, 0.55, 0.72)))
    fill(canvas, svg("M-23 -8 L-24 -102 L24 -102 L23 -8 Z"), red)
    cap = svg("M-29 -99 L-29 -106 C-20 -126 20 -126 29 -106 L29 -99 Q0 -95 -29 -99 Z")
    fill(canvas, box(-24, -99, 48, 7), fade(p.SHADOW, 0.35))
    fill(canvas, cap, red)
    edge(canvas, cap, p.CORAL[4], (-1.5, 1.5))
    solid(canvas, svg("M-27 -1 L-25 -20 Q0 -16 25 -20 L27 -1 Q0 4 -27 -1 Z"), p.IRON, 0.3)
    fill(canvas, box(-15, -87, 30, 7, 2), p.IRON[0])
    fill(canvas, box(-11, -72, 22, 24, 2), tone(p.WHITEWASH, 0.85))
    for y in (-66, -60, -54):
        line(canvas, p.WHITEWASH[1], 1.2, (-7, y), (6, y))
    notice(canvas, ["POST"], (0, -31), 12, p.BRASS[3])


def cask(canvas: skia.Canvas) -> None:
    rng = Random(6)
    stores.barrel(canvas, 108, 116, RUST)
    with placed(canvas, (2, -62), -3):
        solid(canvas, slab(rng, -32, -22, 64, 45, 3), p.WHITEWASH, 0.92)
        notice(canvas, ["LAMP", "OIL"], (0, -3), 19, p.NAVY[1])
    with placed(canvas, (-46, -30)):
        solid(
            canvas,
            svg("M4 -5 L-14 -5 Q-24 -4 -24 12 L-16 12 Q-16 4 -11 4 L4 4 Z"),
            p.BRASS,
            0.75,
            1.2,
        )
        line(canvas, p.BRASS[3], 3.4, (-10, -5), (-10, -13))
        line(canvas, p.BRASS[4], 3.6, (-17, -14), (-3, -14))
        fill(canvas, svg("M-20 15 Q-25 24 -20 24 Q-15 24 -20 15 Z"), p.FLAME[2])


def herring_barrel(canvas: skia.Canvas) -> None:
    stores.barrel(canvas, 70, 66, p.NAVY)


def fish_boxes(canvas: skia.Canvas) -> None:
    rng = Random(8)
    stores.crate(canvas, rng, 74, 28, "DABS")
    with placed(canvas, (2, -30), -1.5):
        stores.crate(canvas, rng, 68, 26, "SPRATS")


def fishbone(canvas: skia.Canvas) -> None:
    """It lies on the herring barrel."""
    with placed(canvas, (0, -86), -7):
        for ink, grow in ((p.NAVY[0], 2.6), (p.CREAM, 0)):
            line(canvas, ink, 4.4 + grow, (-22, 0), (30, 0))
            for rib in range(6):
                x, reach = -13 + rib * 7.4, 17 - rib * 1.5
                curve(canvas, ink, 3 + grow, (x + 5, -reach), (x, 0), (x + 5, reach))
            for outline in (
                "M-19 -15 Q-36 -13 -44 2 Q-34 15 -19 14 Q-23 0 -19 -15 Z",
                "M29 0 L44 -14 L40 0 L44 14 Z",
            ):
                fill(canvas, svg(outline), ink)
                stroke(canvas, svg(outline), ink, 1 + grow)
        dot(canvas, (-30, -3), 3.2, p.NAVY[0])


def vinegar(canvas: skia.Canvas) -> None:
    """It stands on the fish boxes."""
    with placed(canvas, (0, -58)):
        stroke(canvas, svg("M4 -42 C26 -46 24 -22 14 -20"), tone(p.GLASS, 0.8), 3.4)
        cruet = svg(
            "M-12 0 C-24 -12 -16 -26 -6 -33 L-5 -44 L-9 -49 L7 -49 L5 -44 L6 -33 "
            "C16 -26 24 -12 12 0 Z"
        )
        solid(canvas, cruet, RUST, 0.42, 2)
        stroke(canvas, cruet, tone(p.GLASS, 0.85), 1.6)
        solid(canvas, oval(0, -55, 6, 6.5), p.GLASS, 0.85)
        fill(canvas, box(-11, -21, 22, 15, 3), p.CREAM)
        notice(canvas, ["V"], (0, -8.5), 14, RUST[1])
