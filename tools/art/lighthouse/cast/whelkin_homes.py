"""Mr Whelkin's two addresses, each about its middle."""

from random import Random

import skia

from tools.art.brush import dot, fill, glow, inside, placed, stroke, wash
from tools.art.colour import fade, ramp, tone
from tools.art.lighthouse.cast.acting import Beat
from tools.art.lighthouse.cast.coats import fleecy
from tools.art.lighthouse.cast.modelling import crease, form, layer, shade
from tools.art.lighthouse.cast.palette import GLINT, IVORY, MOSS, ROSE, SABLE, TWEED
from tools.art.lighthouse.cast.teapot import teapot
from tools.art.lighthouse.palette import BRASS
from tools.art.paths import leaf, oval, pebble, polar, svg, taper

_OLD_GLASS = ramp(0x23453F, 0x477650, 0x8AA555, 0xD0CF74, 0xF9F3B8)


def bullseye(canvas: skia.Canvas, beat: Beat) -> None:
    rng = Random(4)
    form(canvas, oval(-6, 0, 48, 51), BRASS, 4, 0.3)
    form(canvas, oval(0, 0, 47, 51), BRASS, 2, 0.55)
    glass = oval(0.5, 0, 43, 47)
    with inside(canvas, glass):
        for ring, radius in enumerate((47, 37, 27, 16)):
            x = 0.5 + ring * 1.8
            step = oval(x, 0, radius * 0.92, radius)
            fill(canvas, oval(x - 1, 1, radius * 0.92 + 1.4, radius + 1.4), _OLD_GLASS[0])
            form(canvas, step, _OLD_GLASS, 5, 0.42 + ring * 0.1)
            for start, sweep, opacity in ((-78, 62, 0.9), (105, 50, 0.4)):
                arc = [polar((x, 0), start + sweep * i / 4, radius * 0.94 - 3) for i in range(5)]
                crease(canvas, fade(_OLD_GLASS[4], opacity), 2.8, *arc)
        wash(canvas, glow((6, 0), 26, 26, _OLD_GLASS[4], 0.6))
        for _ in range(13):
            x, y = polar((0, 0), rng.uniform(60, 260), rng.uniform(24, 46))
            smear = pebble(rng, x, y, rng.uniform(3, 11), rng.uniform(2, 7))
            fill(canvas, smear, fade(TWEED[1], 0.34))
    shade(canvas, glass, fade(_OLD_GLASS[0], 0.3), 6)
    for x, y, size in ((-36, 30, 5.5), (-27, 39, 4.2), (-43, 20, 3.4), (-31, -37, 3.8)):
        layer(canvas, pebble(rng, x, y, size, size, 6), IVORY, 1.5, 0.55)
        dot(canvas, (x + 0.5, y - 0.5), size * 0.35, SABLE[2])
    for x, length in ((-25, 20), (-17, 30), (-9, 17)):
        tip = (x - 4 + 1.5 * beat.sway(0.2), length - 46)
        frond = ((-9, -52), (x - 2, -45), (x + 1, length / 2 - 45), tip)
        crease(canvas, MOSS[1], 6.5, *frond)
        crease(canvas, MOSS[2], 2, *frond)
    with placed(canvas, (22, -26), 0, 0.75 + 0.35 * beat.sway()):
        fill(canvas, svg("M0 -9Q1 -1 9 0Q1 1 0 9Q-1 1 -9 0Q-1 -1 0 -9Z"), GLINT)


def cottage(canvas: skia.Canvas, beat: Beat) -> None:
    rng = Random(2)
    with placed(canvas, (8, 13), 0, 0.95):
        teapot(canvas, lid=False)
        for index, (x, y) in enumerate(((-24, -55), (22, -57), (-11, -66), (9, -68), (-1, -54))):
            head = (x + 1.6 * beat.sway(0.2 + index * 0.13), y)
            fill(canvas, taper([(x * 0.3, -35), (x * 0.7, -47), head], 2, 1.4), MOSS[3])
            form(canvas, fleecy(oval(*head, 6, 5), 4.4, index), ROSE, 2, 0.68)
            for _ in range(4):
                dot(canvas, polar(head, rng.uniform(-180, 30), rng.uniform(1, 4.5)), 1, ROSE[4])
        for _ in range(46):
            root = rng.uniform(-18, 18)
            blade = leaf(
                (root, -31), -90 + root * 3.6 + rng.uniform(-22, 22), rng.uniform(9, 16), 3
            )
            fill(canvas, blade, tone(MOSS, rng.uniform(0.35, 0.9)))
        window = svg("M-25 8L-25 -3Q-18 -13 -11 -2L-11 10Z")
        fill(canvas, window, BRASS[3])
        stroke(canvas, window.addPath(svg("M-18 -7L-18 9M-25 1L-11 2")), SABLE[2], 1.6)
