"""The building: its cut walls, whitewash, floors, windows, gallery and footings."""

import math
from random import Random

import skia

from tools.art.brush import dot, edge, fill, inside, line, linear, placed, solid, stroke, vertical
from tools.art.colour import fade, ramp, tone
from tools.art.lighthouse.furniture.dyes import HEATHER, MOSS, OAK
from tools.art.lighthouse.furniture.joinery import boards, masonry, plank, slab
from tools.art.lighthouse.furniture.lighting import casting
from tools.art.lighthouse.palette import (
    BRASS,
    CORAL,
    GLASS,
    GRANITE,
    IRON,
    NAVY,
    SHADOW,
    TEAL,
    WHITEWASH,
)
from tools.art.lighthouse.tower.layout import (
    BACK,
    FLOORS,
    FRONT,
    LAMP_ROOM,
    MIDDLE,
    STORE,
    WALL,
    WINDOWS,
    Window,
    outline,
    radius,
)
from tools.art.paths import Point, blade, box, oval, pebble, polygon, rounded, svg

_LIME = ramp(0x7C7C98, 0xA8A8BC, 0xD4D2D6, 0xEDE9E0, 0xFFFCF0)
_BANDS = ((560, 900), (1300, 1660))


def whitewash(canvas: skia.Canvas) -> None:
    """The far wall. Its blocks narrow toward the sides, which makes it read as round."""
    rng = Random(1)
    fill(canvas, outline(WALL - 4), _LIME[2])
    with inside(canvas, outline(WALL - 4)):
        for y in range(LAMP_ROOM, STORE + 30, 31):
            reach, turn = radius(y) - WALL + 12, -1.57 - rng.uniform(0, 0.1)
            while turn < 1.57:
                after = turn + rng.uniform(52, 96) / reach
                a, b = ((MIDDLE + reach * math.sin(t), y - 22 * math.cos(t)) for t in (turn, after))
                block = rounded([a, b, (b[0], b[1] + 30), (a[0], a[1] + 30)], 0.09)
                bare = rng.random() < 0.025
                fill(canvas, block, tone(_LIME, 0.36 if bare else rng.uniform(0.5, 0.63)))
                edge(canvas, block, fade(_LIME[0], rng.choice((0.08, 0.2, 0.45))), (1.4, -2))
                edge(canvas, block, fade(_LIME[4], rng.uniform(0, 0.5)), (0, 1.5))
                turn = after
        for floor, paint in zip(FLOORS, (NAVY, TEAL, CORAL, TEAL), strict=True):
            top = floor - BACK - 62
            dado = svg(
                f"M100 {top + 16} Q640 {top - 22} 1180 {top + 16} L1180 {floor} L100 {floor} Z"
            )
            boards(canvas, dado, 21, paint, 0.52)
            edge(canvas, dado, tone(paint, 0.25), (0, 9))
            edge(canvas, dado, tone(paint, 0.75), (0, 6))


def _arch(window: Window, margin: float) -> skia.Path:
    x, y, half = window.x, window.sill, 33 + margin
    top = y - 122 - margin * 1.3
    return svg(
        f"M{x - half} {y} L{x - half} {y - 72} C{x - half} {top} {x + half} {top} "
        f"{x + half} {y - 72} L{x + half} {y} Z"
    )


def windows(canvas: skia.Canvas) -> None:
    """Real holes, through which the sky's planes show."""
    for window in WINDOWS:
        x, y, _ = window
        masonry(canvas, _arch(window, 22), 19, _LIME, 0.42)
        fill(canvas, _arch(window, 9), linear((x - 42, 0), (x + 42, 0), _LIME[4], _LIME[0]))
        canvas.drawPath(
            _arch(window, 0), skia.Paint(AntiAlias=True, BlendMode=skia.BlendMode.kClear)
        )
        fill(canvas, _arch(window, 0), fade(GLASS[4], 0.14))
        stroke(canvas, _arch(window, 0), TEAL[1], 4.5)
        line(canvas, TEAL[1], 3, (x, y), (x, y - 108))
        for level in (y - 36, y - 72):
            line(canvas, TEAL[1], 2.4, (x - 33, level), (x + 33, level))
        with casting(canvas, (-3, 6)) as near:
            solid(near, slab(x - 58, y - 1, 116, 11), _LIME, 0.7)


def _deck(canvas: skia.Canvas, y: float) -> None:
    reach = radius(y) - WALL + 6
    left, right = MIDDLE - reach, MIDDLE + reach
    top = svg(
        f"M{left} {y + FRONT} C{left} {y - BACK} {left + 60} {y - BACK} {MIDDLE} {y - BACK} "
        f"C{right - 60} {y - BACK} {right} {y - BACK} {right} {y + FRONT} Z"
    )
    fill(canvas, top, OAK[1])
    rng = Random(y)
    with inside(canvas, top):
        if y == STORE:
            canvas.scale(1, 0.3)
            masonry(canvas, box(left, (y - BACK) / 0.3, reach * 2, 200), 44, _LIME, 0.2)
            canvas.scale(1, 1 / 0.3)
        else:
            for level in range(round(y - BACK + 4), round(y + FRONT + 4), 10):
                x = left - rng.uniform(0, 90)
                while x < right:
                    end = x + rng.uniform(120, 260)
                    plank(canvas, (x, level), (end - 1.5, level), 10, OAK, rng.uniform(0.66, 0.8))
                    x = end
        edge(canvas, top, fade(SHADOW, 0.3), (0, 6))


def floors(canvas: skia.Canvas) -> None:
    for y in FLOORS:
        _deck(canvas, y)
    for y in (*FLOORS[1:], LAMP_ROOM):
        reach, under = radius(y) - WALL + 14, y + FRONT + 26
        with casting(canvas, (0, 9)) as near:
            for side in (-1, 1):
                wall = MIDDLE + side * (radius(y + 130) - WALL)
                plank(
                    near,
                    (wall + side * 8, under + 92),
                    (wall - side * 92, under - 6),
                    17,
                    OAK,
                    0.45,
                )
                solid(near, slab(wall - 18, under + 82, 36, 24, 6), _LIME, 0.4)
            for x in range(round(MIDDLE - reach + 60), round(MIDDLE + reach - 40), 74):
                solid(near, slab(x, under - 4, 22, 19), OAK, 0.55)
            plank(near, (MIDDLE - reach, under - 13), (MIDDLE + reach, under - 13), 27, OAK, 0.56)


def cut_walls(canvas: skia.Canvas) -> None:
    def ring(outer: float, inner: float) -> skia.Path:
        hollow = outline(inner, LAMP_ROOM - 2, STORE + FRONT + 2)
        return skia.Op(outline(outer), hollow, skia.PathOp.kDifference_PathOp)

    for half in (box(0, 0, 400, 2160), box(880, 0, 400, 2160)):
        section = skia.Op(ring(0, WALL), half, skia.PathOp.kIntersect_PathOp)
        masonry(canvas, section, 25, GRANITE, 0.42)
    fill(canvas, ring(WALL - 3, WALL + 1), _LIME[2])
    skin = ring(-19, 1)
    fill(canvas, skin, linear((300, 0), (980, 0), WHITEWASH[3], _LIME[4]))
    with inside(canvas, skin):
        for top, bottom in _BANDS:
            fill(canvas, box(0, top, 1280, bottom - top), tone(CORAL, 0.62))


def _roosting_gull(canvas: skia.Canvas, feet: Point) -> None:
    with placed(canvas, feet):
        for x in (-3, 4):
            line(canvas, BRASS[3], 2, (x, 0), (x, -12))
        fill(canvas, svg("M18 -37 L32 -31 L18 -29 Z"), BRASS[3])
        body = "M-30 -24 Q-12 -28 0 -33 C2 -48 22 -46 20 -30 C24 -6 -10 -2 -30 -24 Z"
        solid(canvas, svg(body), _LIME, 0.9)
        solid(canvas, svg("M-36 -27 Q-8 -34 6 -25 Q2 -8 -36 -27 Z"), _LIME, 0.2, 1)
        stroke(canvas, svg("M10 -36 Q13 -33 16 -36"), IRON[0], 1.3)


def gallery(canvas: skia.Canvas) -> None:
    """The foot of the dark lantern, and the walk around it."""
    y = LAMP_ROOM
    fill(canvas, box(372, 0, 536, y), fade(GLASS[2], 0.2))
    for level, half in ((112, 62), (92, 76), (72, 86), (52, 92), (32, 94), (12, 92)):
        prism = slab(MIDDLE - half, level - 18, half * 2, 17, 8)
        fill(canvas, prism, linear((546, 0), (734, 0), GLASS[0], GLASS[1], GLASS[3], GLASS[1]))
    for rib in (-60, 0, 60):
        line(canvas, BRASS[2], 3, (MIDDLE + rib * 1.2, 0), (MIDDLE + rib * 0.8, 112))
    for turn in range(-90, 91, 30):
        x = MIDDLE + 268 * math.sin(math.radians(turn))
        fill(
            canvas,
            polygon([(x + 8, 0), (x + 22, 0), (x - 10, 120), (x - 16, 120)]),
            fade(_LIME[4], 0.07),
        )
        if turn:
            line(canvas, IRON[2], 7, (x, -5), (x, y))
    boards(canvas, box(366, 118, 548, y - 112), 46, _LIME, 0.4)
    solid(canvas, slab(360, 110, 560, 11), IRON, 0.6)
    for x in range(244, 1040, 33):
        line(canvas, IRON[1], 3.2, (x, y + 4), (x + x % 3 - 1, y - 66))
        dot(canvas, (x + x % 3 - 1, y - 70), 3.6, IRON[2])
    for level in (y - 60, y - 22):
        line(canvas, IRON[1], 4, (240, level), (640, level + 2), (1040, level))
        line(canvas, _LIME[2], 1, (240, level - 2), (640, level), (1040, level - 2))
    for side in (-1, 1):
        with placed(canvas, (MIDDLE + side * (radius(y) + 10), y + FRONT)):
            canvas.scale(side, 1)
            stroke(
                canvas, svg("M52 0 Q46 50 6 76 M12 30 C40 40 40 6 22 10 Q14 16 24 20"), IRON[1], 5
            )
    _roosting_gull(canvas, (988, y - 62))
    solid(canvas, slab(230, y, 820, FRONT + 3), IRON, 0.5, 2)


def footings(canvas: skia.Canvas) -> None:
    rng, y = Random(7), STORE + FRONT
    masonry(canvas, slab(84, y, 1112, 110), 34, GRANITE, 0.36)
    fill(canvas, box(84, y, 1112, 100), vertical(y, 2160, 0, fade(SHADOW, 0.6)))
    line(canvas, GRANITE[3], 3, (88, y + 1), (1192, y + 1))
    for middle, level, size in (
        (40, 2090, 74),
        (1250, 2076, 84),
        (130, 2140, 60),
        (1160, 2146, 70),
    ):
        solid(canvas, pebble(rng, middle, level, size, size * 0.72), GRANITE, 0.42, 4)
    for light, low in ((0.5, 0), (0.2, 14)):
        for _ in range(520):
            x = rng.uniform(-10, 1290)
            root = 2166 + low - 66 * (abs(x - MIDDLE) / MIDDLE) ** 4 * rng.random()
            grass = blade(x, root, rng.uniform(18, 52), rng.uniform(-18, 8), 5)
            fill(canvas, grass, tone(TEAL, light + rng.uniform(-0.12, 0.12)))
    for _ in range(34):
        x, top = rng.choice((90, 1190)) + rng.gauss(0, 70), rng.uniform(2092, 2140)
        line(canvas, MOSS[2], 1.3, (x, top), (x + 3, top + 24))
        solid(canvas, oval(x, top, 5, 4), HEATHER, 0.95, 1)
