"""The trapdoor, and what the keeper has left about."""

from random import Random

import skia

from tools.art.brush import dot, edge, fill, halo, inside, line, linear, placed, stroke, vertical
from tools.art.colour import Ramp, fade, hazed, tone
from tools.art.foliage import blossom, clump
from tools.art.lighthouse.beacon.brass import barrel, bezel, rivet
from tools.art.lighthouse.lamp_room.layout import Mood
from tools.art.lighthouse.palette import CORAL, FLAME, LAMPLIGHT, TEAL, TIMBER, WHITEWASH
from tools.art.paths import box, oval, polar, svg, taper


def _dimmed(colours: Ramp, mood: Mood) -> Ramp:
    return hazed(colours, mood.paint[3 if mood.lit else 2], 0.25)


def trapdoor(canvas: skia.Canvas, mood: Mood) -> None:
    wood = _dimmed(TIMBER, mood)
    lid = svg("M158 630L106 680L74 568L132 530Z")
    fill(canvas, lid, vertical(530, 680, tone(wood, 0.3), tone(wood, 0.9)))
    stroke(canvas, svg("M141 647L113 543M123 664L93 556"), fade(wood[0], 0.6), 1.5)
    stroke(canvas, svg("M138 554L82 594M152 608L100 655"), mood.paint[1], 6)
    stroke(canvas, svg("M106 680L74 568L132 530"), tone(wood, 0.55), 5)
    stroke(canvas, oval(116, 606, 6, 9), mood.brass[3], 2.5)
    hole = svg("M160 630L300 630L276 682L108 682Z")
    fill(canvas, hole, vertical(630, 684, TIMBER[2], FLAME[1], FLAME[3]))
    with inside(canvas, hole):
        fill(canvas, svg("M100 630L300 630L300 642L162 642L110 692Z"), fade(TIMBER[1], 0.85))
    stroke(canvas, hole, tone(wood, 0.75), 6)
    with inside(canvas, box(0, 0, 400, 679)):
        for y in (634, 652, 670):
            line(canvas, TIMBER[1], 5, (196, y), (252, y))
        for x in (196, 252):
            rail = svg(
                f"M{x - 2} 690L{x + 2} 590C{x + 3} 566 {x + 22} 566 {x + 22} 590L{x + 22} 622"
            )
            stroke(canvas, rail, vertical(570, 680, mood.brass[3], mood.brass[2], TIMBER[1]), 5)
    halo(canvas, (206, 650), 190, LAMPLIGHT, 0.42, 0.62)


def telescope(canvas: skia.Canvas, mood: Mood) -> None:
    wood = _dimmed(TIMBER, mood)
    for foot, light in (((404, 590), 0.3), ((352, 606), 0.6), ((436, 604), 0.5)):
        fill(canvas, oval(*foot, 12, 3), fade(mood.paint[0], 0.6), 2)
        fill(canvas, taper([(394, 470), foot], 8, 4), tone(wood, light))
    stroke(canvas, svg("M370 548Q396 560 418 548"), mood.brass[1], 1.5)
    with placed(canvas, (394, 452), 108):
        for start, length, half in ((-58, 30, 4.5), (-34, 34, 7), (-4, 66, 10), (58, 12, 12.5)):
            colours = wood if half == 10 else mood.brass
            fill(canvas, box(-half, start, half * 2, length, 2), barrel(colours, 0, half))
    rivet(canvas, (394, 466), 7, mood.brass)


def oddments(canvas: skia.Canvas, mood: Mood) -> None:
    """A geranium, a mug and the log on the sill, and a barometer on the bars."""
    rng, china, red = Random(3), _dimmed(WHITEWASH, mood), _dimmed(CORAL, mood)
    clump(canvas, rng, (166, 464, 27, 17), _dimmed(TEAL, mood), 11, (0.3, 0.8), 0.9)
    for head in ((150, 438), (174, 428), (189, 447)):
        line(canvas, TEAL[2], 1.5, (167, 470), head)
        for angle in range(0, 360, 60):
            blossom(canvas, polar(head, angle, 5), 4.4, tone(red, rng.uniform(0.55, 0.9)), red[1])
    fill(canvas, svg("M149 484L185 484L179 517L155 518Z"), barrel(red[:4], 167, 20))
    fill(canvas, box(146, 479, 42, 9, 2), tone(red, 0.6))
    for y, tilt, colours in ((488, 1, red), (477, -2, _dimmed(TEAL, mood))):
        with placed(canvas, (852, y), tilt):
            fill(canvas, box(-30, -2, 62, 12, 3), tone(colours, 0.55))
            fill(canvas, box(-24, 1, 56, 6, 1), china[3])
    line(canvas, red[3], 3, (868, 481), (870, 497))
    stroke(canvas, oval(862, 463, 7, 6), china[3], 3)
    fill(canvas, box(838, 452, 22, 23, 4), linear((838, 0), (860, 0), china[4], china[2]))
    line(canvas, TEAL[2], 3, (840, 460), (858, 460))
    line(canvas, mood.brass[1], 2, (1191, 128), (1191, 236))
    dial = (1191, 266)
    dot(canvas, dial, 32, tone(_dimmed(TIMBER, mood), 0.5))
    dot(canvas, dial, 24, china[3])
    bezel(canvas, dial, 24, 4, mood.brass)
    for angle in range(-210, 31, 24):
        line(canvas, mood.paint[1], 1.2, polar(dial, angle, 15), polar(dial, angle, 19))
    line(canvas, red[2], 2, polar(dial, 30, 6), polar(dial, -150, 16))
    rivet(canvas, dial, 2.5, mood.brass)


def foreground(canvas: skia.Canvas, mood: Mood) -> None:
    """A coil of rope and a pail, dark in the corners."""
    for turn in range(4):
        coil = oval(6 + turn % 2 * 4, 730 - turn * 11, 84 - turn * 4, 17)
        stroke(canvas, coil, tone(mood.paint, 0.55), 12)
        with placed(canvas, (-0.5, 2)):
            stroke(canvas, coil, tone(mood.paint, 0.14), 12)
            for x, y in (polar((0, 0), angle + turn * 3, 1) for angle in range(-100, 100, 7)):
                x, y = 6 + x * (84 - turn * 4), 730 - turn * 11 + y * 17
                line(canvas, tone(mood.paint, 0.3), 1.4, (x - 2, y + 4), (x + 2, y - 4))
    stroke(canvas, svg("M1188 668C1190 604 1276 600 1282 664"), tone(mood.paint, 0.3), 3.5)
    pail = svg("M1182 664Q1234 652 1288 662L1278 730L1194 730Z")
    fill(canvas, pail, barrel(mood.paint[:3], 1235, 54))
    edge(canvas, pail, tone(mood.paint, 0.6), (1.5, 2.5))
    duster = svg(
        "M1196 659Q1214 652 1234 655Q1230 680 1238 702L1218 696L1202 706Q1204 680 1196 659Z"
    )
    fill(canvas, duster, tone(mood.brass, 0.32))
    stroke(
        canvas, svg("M1212 660Q1216 680 1213 694M1224 659L1226 690"), fade(mood.paint[0], 0.4), 2
    )
