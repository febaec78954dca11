"""The scene `promenade`: a railed walk along the top of the cliff."""

from random import Random

import skia

from tools.art.brush import fill, line, solid
from tools.art.cameras import furniture, plants
from tools.art.cameras import palette as p
from tools.art.cameras.buildings import beach_hut
from tools.art.cameras.cliff import cliff
from tools.art.cameras.turf import WIDTH, band, contour, lawn, walk
from tools.art.cameras.wildlife import gull
from tools.art.colour import fade, tone
from tools.art.foliage import spire, tuft
from tools.art.paths import box, leaf, polygon, taper


def _lookout(canvas: skia.Canvas, rng: Random) -> None:
    shade = [(2180, 740), (2510, 740), (2480, 786), (2150, 786)]
    fill(canvas, polygon(shade), fade(p.SHADOW, 0.3), 4)
    for x, foot in ((2204, 2232), (2350, 2350), (2496, 2468)):
        solid(canvas, taper([(x, 738), (foot, 800)], 11, 9), p.WOOD, 0.4)
    for index in range(22):
        far, near = 2196 + index * 14, 2180 + index * 15.45
        plank = polygon([(far, 652), (far + 14, 652), (near + 15.45, 738), (near, 738)])
        solid(canvas, plank, p.WOOD, rng.uniform(0.7, 0.8), 0.8)
    solid(canvas, box(2177, 736, 346, 12, 2), p.WOOD, 0.45)
    for far, near in ((2196, 2184), (2504, 2516)):
        line(canvas, p.WHITE[2], 3.6, (far, 638), (near, 712))
        for along in (0, 0.5):
            post = box(far + (near - far) * along - 2.8, 636 + 37 * 2 * along, 5.6, 30, 2)
            solid(canvas, post, p.WHITE, 0.75, 1.2)
    furniture.railing(canvas, 2184, 2516, 739, 29)
    furniture.lifebuoy(canvas, (2445, 732))


def _verge(canvas: skia.Canvas, rng: Random) -> None:
    """All that stands behind the signs. The tall things keep to the gaps between them."""
    furniture.railing(canvas, -10, WIDTH + 10, 534, 36)
    for x in range(20, WIDTH, 95):
        if rng.random() < 0.62:
            at = (x + rng.uniform(-20, 20), rng.uniform(540, 548))
            plants.bush(canvas, rng, at, rng.uniform(18, 32), rng.choice((*plants.PETALS, None)))
    for x, scale in ((20, 1.05), (995, 1), (1755, 0.95), (2770, 1.05)):
        plants.pine(canvas, rng, (x, 546), scale)
    for x in (425, 805, 1375, 2135):
        furniture.lamp_post(canvas, (x, 552))
    for x in (615, 1185, 1565, 1945):
        for dx in (-11, 10, 0):
            tip = (x + dx * 1.6, rng.uniform(482, 506))
            spire(canvas, (x + dx, 554), tip, p.LEAF[2], p.PINK if x % 3 else p.PLUM)
    for x, paint in ((2440, p.CORAL), (2516, p.BLUE), (2592, p.GOLD)):
        beach_hut(canvas, (x, 548), paint)
    furniture.bench(canvas, (2345, 552), p.TEAL)
    furniture.lifebuoy(canvas, (245, 516))
    for perch in ((2516, 451), (805, 378), (1375, 378)):
        gull(canvas, perch)


def promenade(canvas: skia.Canvas) -> None:
    rng = Random(5)
    cliff(canvas)
    brink = contour(rng, 686, 11, 260)
    fill(canvas, band(lambda _: 670, lambda x: brink(x + 9) + 20), fade(p.ROCK[0], 0.35))
    for x in range(0, WIDTH, 4):
        fringe = leaf((x, brink(x) - 5), rng.uniform(75, 110), rng.uniform(10, 22), 7)
        fill(canvas, fringe, tone(p.GRASS, rng.uniform(0.22, 0.42)))
    for x in range(120, WIDTH, 290):
        plants.ivy(canvas, rng, (x + 30, brink(x) + 6), rng.uniform(36, 76))
    lawn(canvas, rng, contour(rng, 526, 5, 400), brink)
    walk(canvas, rng)
    for x in range(0, WIDTH, 9):
        tuft(
            canvas, rng, (x, brink(x) + 3), rng.uniform(6, 13), tone(p.GRASS, rng.uniform(0.4, 0.7))
        )
    for x in range(40, WIDTH, 105):
        across = x + rng.uniform(-40, 40)
        plants.thrift(canvas, rng, (across, brink(across) + 3), rng.uniform(10, 20))
    _verge(canvas, rng)
    _lookout(canvas, rng)
