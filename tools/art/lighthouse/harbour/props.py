"""The things on the quay that the story needs, each drawn from the middle of its foot."""

import math
from functools import partial
from random import Random

import skia

from tools.art.brush import dot, edge, fill, inside, line, linear, placed, solid, stroke
from tools.art.colour import fade, rgb, tone
from tools.art.lighthouse import palette as p
from tools.art.lighthouse.harbour import stores
from tools.art.lighthouse.harbour.building import stonework
from tools.art.lighthouse.harbour.freehand import curve, slab
from tools.art.lighthouse.harbour.joinery import notice
from tools.art.lighthouse.harbour.palette import ROPE, RUST, SLATE
from tools.art.paths import box, leaf, oval, svg, taper
from tools.art.raster import standing
from tools.art.sheet import Frame

_SOOT = rgb(0x3A3648)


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


def _puffling(canvas: skia.Canvas, blink: bool) -> None:
    body = oval(0, 0, 27, 25)
    fill(canvas, body, _SOOT)
    edge(canvas, body, tone(p.IRON, 0.85), (-2, 2))
    fill(canvas, oval(5, 16, 15, 9), tone(p.WHITEWASH, 0.55))
    for angle in (-120, -95, -68):
        fill(canvas, leaf((0, -21), angle, 13, 4), _SOOT)
    for x in (-5, 14):
        if blink:
            line(canvas, p.CREAM, 1.6, (x - 4, -6), (x + 4, -6))
        else:
            dot(canvas, (x, -7), 6.2, p.CREAM)
            dot(canvas, (x + 0.8, -7), 3.7, p.IRON[0])
            dot(canvas, (x + 2, -8.5), 1.2, p.CREAM)
    beak = svg("M2 -2 Q14 -4 22 4 Q12 11 2 8 Z")
    fill(canvas, beak, linear((5, 0), (15, 0), p.IRON[3], p.FLAME[1]))


def _pot(canvas: skia.Canvas, rock: float = 0, lid: float = 0, blink: bool = False) -> None:
    stores.shadow(canvas, 54)
    pivot = math.copysign(48, rock)
    with placed(canvas, (pivot, 0), rock), placed(canvas, (-pivot, 0)):
        cage = svg("M-52 -6 C-56 -50 -44 -74 -26 -78 L26 -78 C44 -74 56 -50 52 -6 Z")
        fill(canvas, cage, fade(p.TIMBER[1], 0.6))
        stores.netting(canvas, cage, tone(ROPE, 0.4), 11)
        if not lid:
            with placed(canvas, (-2 + rock * 0.8, -36 - abs(rock) * 0.7), rock * 1.5):
                _puffling(canvas, blink)
        canvas.save()
        canvas.clipPath(oval(3, -42, 24, 19), skia.ClipOp.kDifference, True)
        stores.netting(canvas, cage, tone(p.TEAL, 0.82), 14, 1.3)
        canvas.restore()
        stroke(canvas, oval(3, -42, 24, 19), ROPE[3], 2.4)
        for x in (-33, 35):
            curve(canvas, tone(ROPE, 0.62), 4, (x, -6), (x, -46), (x * 0.55, -77))
        stroke(canvas, cage, linear((-50, 0), (50, -60), ROPE[2], ROPE[4]), 5)
        solid(canvas, slab(Random(1), -58, -11, 116, 11), p.TIMBER, 0.7)
        with placed(canvas, (-28, -80), -lid):
            solid(canvas, svg("M0 3 L0 -4 Q28 -14 58 -4 L58 3 Z"), p.TIMBER, 0.82)
            stroke(canvas, svg("M22 -9 Q29 -21 36 -9"), ROPE[3], 2.6)
        curve(canvas, ROPE[3], 1.8, (42, -64), (55, -52), (58, -36))
        solid(canvas, oval(58, -27, 8, 11), p.CORAL, 0.68)


def lobster_pot() -> dict[str, list[Frame]]:
    def frame(duration: int, rock: float = 0, lid: float = 0, blink: bool = False) -> Frame:
        return Frame(
            standing(partial(_pot, rock=rock, lid=lid, blink=blink), (156, 152), 6), duration
        )

    rocking = [
        frame(55, 7 * math.sin(step * math.pi / 4) * (1 - step / 20)) for step in range(1, 16)
    ]
    return {
        "idle": [frame(700), frame(110, blink=True), frame(400), *rocking],
        "open": [frame(55, lid=angle) for angle in (8, 34, 70, 104, 124, 114, 108, 112)],
    }


def _bell(canvas: skia.Canvas, swing: float, spoon: bool) -> None:
    rng = Random(5)
    with placed(canvas, (-34, 0)):
        stores.shadow(canvas, 26)
    solid(canvas, taper([(-36, -160), (-20, -204), (6, -222)], 8, 7), p.TIMBER, 0.45)
    solid(canvas, taper([(-36, -8), (-38, -120), (-35, -238)], 17, 14), p.TIMBER, 0.55, 2)
    solid(canvas, slab(rng, -52, -230, 112, 12), p.TIMBER, 0.6)
    solid(canvas, svg("M-62 -228 Q-20 -238 4 -258 Q28 -238 70 -228 Z"), SLATE, 0.6, 2)
    stonework(canvas, rng, slab(rng, -58, -20, 46, 20, 4), 11, 0.55)
    with placed(canvas, (-37, -96), -4):
        solid(canvas, slab(rng, -24, -17, 48, 34), p.WHITEWASH, 0.85)
        notice(canvas, ["FISH", "BELL"], (0, -2), 13, p.NAVY[1])
    with placed(canvas, (26, -218), swing):
        line(canvas, p.IRON[1], 5, (0, 0), (0, 12))
        body = svg("M-31 62 C-18 50 -24 12 0 10 C24 12 18 50 31 62 Z")
        fill(
            canvas,
            body,
            linear((-28, 0), (28, 0), *(tone(p.BRASS, t) for t in (0.35, 0.55, 0.75, 1, 0.7))),
        )
        with inside(canvas, body):
            for y in (26, 50):
                curve(canvas, fade(p.BRASS[1], 0.6), 1.4, (-30, y + 2), (0, y - 3), (30, y + 2))
        fill(canvas, oval(0, 62, 31, 10), p.BRASS[3])
        fill(canvas, oval(0, 62.5, 27.5, 7.6), p.BRASS[0])
        stroke(canvas, svg("M0 56 L0 60 Q5 62 3 65 Q-1 67 -3 63"), p.IRON[4], 1.6)
        if spoon:
            with placed(canvas, (0, 58), -swing * 1.3):
                solid(canvas, taper([(0, 0), (0, 26)], 6, 3.5), p.WHITEWASH, 0.8, 1)
                solid(canvas, oval(0, 35, 8.5, 12), p.WHITEWASH, 0.85)
                fill(canvas, oval(-1, 36, 5, 8), tone(p.WHITEWASH, 0.5))


def bell() -> dict[str, list[Frame]]:
    def frame(swing: float, spoon: bool = True) -> Frame:
        return Frame(standing(partial(_bell, swing=swing, spoon=spoon), (190, 268), 6), 50)

    swings = [26 * math.sin(step * math.pi / 5) * (1 - (step / 30) ** 2) for step in range(1, 31)]
    return {"idle": [frame(0, False)], "mended": [frame(0)], "ring": [frame(s) for s in swings]}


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
            "M-12 0 C-24 -12 -16 -26 -6 -33 L-5 -44 L-9 -49 L7 -49 L5 -44 L6 -33 C16 -26 24 -12 12 0 Z"
        )
        solid(canvas, cruet, RUST, 0.42, 2)
        stroke(canvas, cruet, tone(p.GLASS, 0.85), 1.6)
        solid(canvas, oval(0, -55, 6, 6.5), p.GLASS, 0.85)
        fill(canvas, box(-11, -21, 22, 15, 3), p.CREAM)
        notice(canvas, ["V"], (0, -8.5), 14, RUST[1])
