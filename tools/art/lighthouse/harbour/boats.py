"""Boats at their moorings, each drawn from the middle of its waterline."""

from random import Random

import skia

from tools.art.brush import dot, edge, fill, glaze, glow, inside, line, placed, stroke, vertical
from tools.art.colour import Ramp, fade, rgb, tone
from tools.art.lettering import words
from tools.art.lighthouse import palette as p
from tools.art.lighthouse.harbour.freehand import curve, slab, swag
from tools.art.lighthouse.harbour.palette import BUTTER, PANTILE
from tools.art.paths import Point, box, oval, polygon, svg, taper

FAR_MOORINGS, NEAR_MOORINGS = 452, 496  # their waterlines
BOAT_HAZE = rgb(0x76548E)
_SPAR = rgb(0x33284A)


def _hull(canvas: skia.Canvas, colours: Ramp, strake: Ramp, number: str) -> None:
    hull = svg("M-98 -34 Q-10 -18 104 -50 Q100 -14 82 8 L-84 8 Q-96 -10 -98 -34 Z")
    fill(canvas, hull, vertical(-44, 4, tone(colours, 0.52), tone(colours, 0.14)))
    with inside(canvas, hull):
        for drop in (14, 21, 28):
            stroke(
                canvas,
                svg(f"M-98 {drop - 34} Q-10 {drop - 18} 104 {drop - 50}"),
                fade(colours[0], 0.5),
                1,
            )
        stroke(canvas, svg("M-98 -32 Q-10 -16 104 -48"), tone(strake, 0.6), 10)
    edge(canvas, hull, fade(p.AFTERGLOW, 0.85), (-1.6, 1.3))
    with placed(canvas, (62, -15), -12):
        fill(canvas, words(number, (0, 0), 11), tone(p.WHITEWASH, 0.66))
    for x in (-58, -14):
        line(canvas, _SPAR, 1, (x, -28), (x, -16))
        fill(canvas, oval(x, -12, 4, 6.5), tone(p.CORAL, 0.62))


def _mast(canvas: skia.Canvas, x: float, height: float, *stays: Point) -> None:
    for stay in stays:
        line(canvas, fade(_SPAR, 0.75), 0.9, *swag((x - 3, 12 - height), stay, 4))
    fill(canvas, taper([(x, -20), (x - 3, -height)], 5, 2.4), _SPAR)
    line(canvas, fade(p.AFTERGLOW, 0.7), 0.9, (x + 2, -34), (x - 2, -height))
    with placed(canvas, (x - 3, -height)):
        fill(canvas, svg("M0 0 Q-10 -1 -24 6 Q-10 6 0 9 Z"), tone(p.CORAL, 0.55))


def _riding_light(canvas: skia.Canvas, at: Point) -> None:
    fill(canvas, oval(*at, 20, 20), glow(at, 20, 20, p.LAMPLIGHT, 0.8))
    dot(canvas, at, 3, p.FLAME[3])


def lugger(canvas: skia.Canvas) -> None:
    """With her tan sails hung out to dry."""
    for outline, seams in (
        (
            "M-26 -186 L52 -246 Q46 -140 72 -58 Q10 -48 -48 -56 Q-26 -120 -26 -186 Z",
            range(-40, 70, 15),
        ),
        (
            "M-100 -118 L-62 -150 Q-64 -100 -56 -52 L-116 -50 Q-102 -84 -100 -118 Z",
            range(-110, -56, 14),
        ),
    ):
        sail = svg(outline)
        fill(canvas, sail, vertical(-240, -50, tone(PANTILE, 0.8), tone(PANTILE, 0.42)))
        with inside(canvas, sail):
            for x in seams:
                curve(canvas, fade(PANTILE[1], 0.4), 1, (x, -48), (x + 5, -130), (x + 2, -250))
            fill(canvas, slab(Random(1), -8, -108, 20, 24), fade(PANTILE[4], 0.3))
        edge(canvas, sail, p.AFTERGLOW, (-2, 0.5))
    line(canvas, _SPAR, 2.6, (-32, -182), (57, -250))
    line(canvas, _SPAR, 2.2, (-104, -115), (-58, -153))
    _mast(canvas, 28, 262, (103, -50), (-30, -28))
    _mast(canvas, -70, 166, (-96, -34))
    _hull(canvas, p.NAVY, p.WHITEWASH, "PW 7")
    _riding_light(canvas, (86, -84))


def crabber(canvas: skia.Canvas) -> None:
    rng = Random(2)
    _mast(canvas, 36, 188, (103, -50), (-60, -84), (10, -28))
    line(canvas, _SPAR, 2.6, (35, -52), (-22, -136), (33, -172))
    fill(canvas, slab(rng, -62, -104, 9, 26), tone(p.CORAL, 0.4))
    house = slab(rng, -72, -78, 58, 58)
    fill(canvas, house, vertical(-78, -24, tone(p.WHITEWASH, 0.55), tone(p.WHITEWASH, 0.3)))
    edge(canvas, house, p.AFTERGLOW, (-2.5, 0))
    fill(canvas, svg("M-77 -76 Q-44 -90 -8 -78 L-8 -74 L-77 -72 Z"), tone(p.TEAL, 0.3))
    for x in (-65, -49, -33):
        fill(canvas, slab(rng, x, -67, 12, 15), tone(p.FLAME, 0.62))
    stroke(canvas, oval(-44, -38, 6.5, 6.5), tone(p.CORAL, 0.6), 3.6)
    for x, y in ((0, -42), (50, -50), (8, -54)):
        fill(canvas, slab(rng, x, y, 22, 18, 5), tone(p.TIMBER, rng.uniform(0.3, 0.5)))
    _hull(canvas, p.TEAL, BUTTER, "PW 23")
    _riding_light(canvas, (34, -150))


def smack(canvas: skia.Canvas) -> None:
    """With her sail stowed, and dressed with flags."""
    _mast(canvas, 22, 236, (124, -56), (-94, -60), (0, -28), (44, -34))
    for index, (x, y) in enumerate(swag((19, -224), (-94, -60), 4, 11)[1:-1]):
        ink = tone((p.CORAL, BUTTER, p.TEAL)[index % 3], 0.6)
        fill(canvas, polygon([(x, y), (x - 6, y + 9), (x + 5, y + 14)]), ink)
    line(canvas, _SPAR, 3, (96, -47), (126, -56))
    line(canvas, _SPAR, 3, (22, -52), (-96, -59))
    stowed = svg("M20 -54 L20 -96 Q8 -70 -30 -70 Q-60 -72 -90 -61 Z")
    fill(canvas, stowed, tone(p.WHITEWASH, 0.52))
    edge(canvas, stowed, p.AFTERGLOW, (0, 1.5))
    for x in (-60, -36, -12):
        line(canvas, _SPAR, 1, (x, -70), (x + 2, -56))
    fill(canvas, box(-40, -42, 54, 20, 4), tone(p.TIMBER, 0.45))
    for x in (-28, -12, 3):
        dot(canvas, (x, -35), 2.8, p.FLAME[2])
    _hull(canvas, p.CORAL, p.WHITEWASH, "PW 4")


def far_moorings(canvas: skia.Canvas) -> None:
    fleet = ((120, 0.3, lugger), (1880, 0.3, crabber), (2060, 0.32, smack), (2250, 0.36, lugger))
    for x, scale, boat in fleet:
        with (
            inside(canvas, box(x - 80, 0, 160, FAR_MOORINGS)),
            placed(canvas, (x, FAR_MOORINGS), 0, scale),
        ):
            boat(canvas)
    glaze(canvas, fade(rgb(0x8E6498), 0.52))


def near_moorings(canvas: skia.Canvas) -> None:
    """The dinghies, buoys and perches among which the bigger boats ride."""
    for x, colours in ((2170, BUTTER), (2900, p.TEAL), (3560, BUTTER)):
        with (
            inside(canvas, box(x - 80, 0, 160, NEAR_MOORINGS)),
            placed(canvas, (x, NEAR_MOORINGS), 0, 0.42),
        ):
            _hull(canvas, colours, p.TIMBER, "PW")
    for x in (2290, 2590, 3290, 3640, 4100):
        with placed(canvas, (x, NEAR_MOORINGS), x % 13 - 6):
            line(canvas, _SPAR, 1.4, (0, -8), (0, -30))
            fill(canvas, svg("M0 -30 L-11 -26 L0 -21 Z"), _SPAR)
            buoy = svg("M-8 0 C-9 -15 9 -15 8 0 Z")
            fill(canvas, buoy, tone(p.CORAL, 0.5))
            edge(canvas, buoy, p.AFTERGLOW, (-1.5, 1))
    glaze(canvas, fade(BOAT_HAZE, 0.36))
