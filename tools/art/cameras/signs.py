"""The signposts, each with (0, 0) at the foot of its post."""

from functools import partial
from random import Random

import skia

from tools.art.brush import dot, fill, inside, line, placed, solid, stroke
from tools.art.cameras import palette as p
from tools.art.cameras.furniture import bunting
from tools.art.cameras.pictograms import PICTOGRAMS
from tools.art.cameras.plants import PETALS, flowers
from tools.art.colour import Colour, Ramp, fade
from tools.art.foliage import tuft
from tools.art.lettering import words
from tools.art.paths import Point, box, leaf, oval, rounded, svg
from tools.art.raster import Drawing
from tools.art.shadow import contact_shadow

_RING = "M-8 0C-8 -11 8 -11 8 0C8 11 -8 11 -8 0Z"

# The boards, in groups that share a paint, each with its lettering. A bar breaks the line.
_GROUPS: tuple[tuple[Ramp, dict[str, str]], ...] = (
    (p.CORAL, {"snap": "Snap", "exponential": "Glide", "spring": "Spring", "linear": "Steady"}),
    (p.CORAL, {"top_speed": "Top speed", "climb": "Tower"}),
    (p.CORAL, {"pan": "Pan", "zoom": "Zoom", "rotate": "Tilt", "shake": "Shake"}),
    (p.BLUE, {"dead_zone": "Dead zone", "anchor": "Off centre", "look_ahead": "Look ahead"}),
    (p.BLUE, {"mouse_look": "Mouse look", "corridor": "Corridor"}),
    (p.BLUE, {"bounds": "Bounds", "parallax": "Parallax", "screen": "Screen|layer"}),
    (p.TEAL, {"follow": "Follow|the crab", "ledge": "Look down", "zones": "Zones"}),
    (p.TEAL, {"minimap": "Minimap", "picture": "Picture in|picture", "split": "Split screen"}),
    (p.PLUM, {"chart": "Free scroll", "pixels": "Pixel art"}),
)
_BOARDS = {name: (text, paint) for paint, group in _GROUPS for name, text in group.items()}
_FINGERPOSTS = {
    "to_green": ("The green", 1),
    "to_promenade": ("Promenade", -1),
    "to_tower": ("The tower", 1),
    "back": ("The green", -1),
}
_PAVED = {"zones", "corridor", "climb", "back"}


def _post(canvas: skia.Canvas, rng: Random, height: float, paved: bool) -> None:
    contact_shadow(canvas, 22)
    shaft = rounded([(-6, 0), (-5, -height), (0, -height - 5), (5, -height), (6, 0)], 0.03)
    solid(canvas, shaft, p.WOOD, 0.5)
    stroke(canvas, svg("M-1 -5L-2 -20L0 -36M2 -14L2 -28"), fade(p.WOOD[0], 0.4), 0.8)
    if paved:
        solid(canvas, svg("M-15 0L-11 -11L11 -11L15 0Z"), p.STONE, 0.6)
        return
    for x in (-9, 8, 0):
        tuft(canvas, rng, (x, 1), 13, p.GRASS[2 + x % 2])
    flowers(canvas, rng, (0, 0, 16, 1), rng.choice(PETALS), 3.2)


def _painted(canvas: skia.Canvas, rng: Random, shape: skia.Path, paint: Ramp, light: float) -> None:
    with placed(canvas, (-1, 3)):
        stroke(canvas, shape, p.WOOD[1], 5)
    stroke(canvas, shape, p.CREAM, 5)
    solid(canvas, shape, paint, light)
    left, top, right, bottom = shape.computeTightBounds()
    with inside(canvas, shape):
        for _ in range(18):
            start = (rng.uniform(left - 20, right), rng.uniform(top, bottom))
            fill(canvas, leaf(start, 0, 50, 1.2), fade(rng.choice((paint[0], paint[4])), 0.16))


def _letter(canvas: skia.Canvas, outline: skia.Path, ink: Colour, shade: Colour) -> None:
    with placed(canvas, (-0.6, 1.4)):
        fill(canvas, outline, shade)
    fill(canvas, outline, ink)


def _medallion(canvas: skia.Canvas, at: Point, paint: Ramp, pictogram: str) -> None:
    with placed(canvas, at):
        dot(canvas, (0, 0), 19.5, paint[1])
        dot(canvas, (0, 0), 17.5, p.CREAM)
        stroke(canvas, svg(pictogram), paint[1], 2.3)


def _board(canvas: skia.Canvas, name: str) -> None:
    text, paint = _BOARDS[name]
    rng = Random(name)
    _post(canvas, rng, 60, name in _PAVED)
    with placed(canvas, (0, -70), rng.uniform(-2.2, 2.2)):
        shape = (
            "M-62 -22Q-40 -24 -26 -31L26 -31Q40 -24 62 -22L62 20Q54 20 54 28L-54 28Q-54 20 -62 20Z"
        )
        _painted(canvas, rng, svg(shape), paint, 0.4)
        _medallion(canvas, (0, -39), paint, PICTOGRAMS[name])
        rows = text.split("|")
        for row, y in zip(rows, (12,) if len(rows) == 1 else (0, 20), strict=True):
            outline = words(row, (0, y), 29 if len(rows) == 1 else 21, 112)
            _letter(canvas, outline, p.CREAM, paint[0])


def _fingerpost(canvas: skia.Canvas, name: str) -> None:
    text, way = _FINGERPOSTS[name]
    rng = Random(name)
    _post(canvas, rng, 114, name in _PAVED)
    solid(canvas, oval(0, -120, 7, 7), p.GOLD, 0.5)
    with placed(canvas, (0, -82), -3 * way):
        corners = [(-68, -20), (48, -20), (70, 0), (48, 20), (-68, 20), (-60, 0)]
        _painted(canvas, rng, rounded([(x * way, y) for x, y in corners], 0.04), p.GOLD, 0.6)
        _letter(canvas, words(text, (-way, 7), 23, 108), p.INK, p.GOLD[4])


def _welcome(canvas: skia.Canvas) -> None:
    rng = Random(1)
    for x in (-66, 66):
        with placed(canvas, (x, 0)):
            _post(canvas, rng, 150, False)
    shape = svg("M-92 -132Q-50 -134 -34 -150L34 -150Q50 -134 92 -132L92 -50L-92 -50Z")
    _painted(canvas, rng, shape, p.BLUE, 0.36)
    _medallion(canvas, (0, -156), p.CORAL, "")
    with placed(canvas, (0, -155)):
        fill(canvas, box(-12, -8, 24, 17, 3), p.CORAL[1])
        fill(canvas, box(-5, -11, 10, 5, 2), p.CORAL[1])
        with placed(canvas, (0, 0.5), 0, 0.6):
            stroke(canvas, svg(_RING), p.CREAM, 3.4)
    for text, y in (("Camera", -101), ("Walk", -64)):
        _letter(canvas, words(text, (0, y), 39), p.CREAM, p.BLUE[0])
    for side in (-1, 1):
        line(canvas, p.GOLD[3], 2, *((side * (56 + i * 6), -76 + i % 2 * 4) for i in range(5)))
    bunting(canvas, (-86, -49), (86, -49), 5)


def signs() -> dict[str, tuple[Drawing, tuple[int, int]]]:
    """Each sign's drawing and the size of its picture."""
    made: dict[str, tuple[Drawing, tuple[int, int]]] = {"welcome": (_welcome, (196, 182))}
    made |= {name: (partial(_board, name=name), (136, 134)) for name in _BOARDS}
    made |= {name: (partial(_fingerpost, name=name), (148, 134)) for name in _FINGERPOSTS}
    return {f"sign_{name}": sign for name, sign in made.items()}
