"""The scene `tower`: a courtyard, a corridor and a stair tower, cut open."""

from random import Random

import skia

from tools.art.brush import fill, line, placed, solid, stroke, vertical
from tools.art.cameras import furnishings, furniture, masonry, plants
from tools.art.cameras import palette as p
from tools.art.cameras.buildings import arch, tiled_roof
from tools.art.cameras.tower_plan import FLIGHTS, FLOOR, HEIGHT, LANDINGS, ROOF, TREAD, WIDTH
from tools.art.cameras.wildlife import flying_gull, gull, nest, puffin
from tools.art.colour import fade, hazed, tone
from tools.art.foliage import tuft
from tools.art.paths import Point, between, box, pebble, polygon, svg, taper

_INDOORS = hazed(p.ROCK, p.STONE[2], 0.35)
_STEPS = 17


def _courtyard(canvas: skia.Canvas, rng: Random) -> None:
    masonry.wall(canvas, rng, box(0, 1110, 1000, 190), p.STONE, 0.76, 21)
    masonry.battlements(canvas, rng, 0, 1000, 1110)
    for x in (270, 530, 790):
        masonry.window(canvas, (x, 1240), 42, 96)
    solid(canvas, arch(90, 1300, 62, 156), p.STONE, 0.86, 2)
    solid(canvas, arch(90, 1300, 49, 143), p.TEAL, 0.42, 3)
    for x in range(58, 130, 16):
        line(canvas, p.TEAL[0], 1, (x, 1164 + abs(x - 90) * 0.4), (x, 1298))
    for y in (1204, 1268):
        line(canvas, p.INK, 4, (44, y), (136, y))
    masonry.paving(canvas, rng, box(0, FLOOR[0], 1000, 108), p.SAND, 0.56)
    for x, paint in ((175, p.CORAL), (475, p.GOLD), (775, p.TEAL)):
        furniture.pennant(canvas, (x, 1075), 96, paint)
    for x in (175, 475):
        furniture.bunting(canvas, (x, 1000), (x + 300, 1000), 26)
    furniture.bunting(canvas, (775, 1000), (1000, 960), 20)
    for x, drop in ((8, 150), (352, 90), (440, 130), (700, 80), (966, 160)):
        plants.ivy(canvas, rng, (x, 1112), drop)
    for _ in range(70):
        at = (rng.uniform(0, 990), rng.choice((1302, 1303, rng.uniform(1310, 1405))))
        tuft(canvas, rng, at, rng.uniform(5, 12), tone(p.GRASS, rng.uniform(0.4, 0.7)))
    for x in (345, 590, 850):
        plants.bush(canvas, rng, (x, 1303), 30, rng.choice(plants.PETALS))
    furnishings.well(canvas, rng, (660, 1304))
    furniture.bench(canvas, (270, 1304), p.BLUE)
    plants.tree(canvas, rng, (905, 1304), 1.1, p.GOLD)
    gull(canvas, (324, 1075))
    puffin(canvas, (548, 1240))
    for at in ((320, 860), (380, 820), (760, 790)):
        flying_gull(canvas, at, rng.uniform(-20, 20))


def _corridor(canvas: skia.Canvas, rng: Random) -> None:
    masonry.wall(canvas, rng, box(1000, 980, 600, 320), _INDOORS, 0.58)
    fill(canvas, box(1000, 980, 600, 170), vertical(980, 1150, fade(p.INK, 0.6), fade(p.INK, 0)))
    masonry.paving(canvas, rng, box(1000, FLOOR[0], WIDTH - 1000, 108), p.STONE, 0.6)
    solid(canvas, box(1030, 1328, 720, 50, 3), p.CORAL, 0.34)
    stroke(canvas, box(1037, 1334, 706, 38), p.GOLD[2], 1.8)
    for x in range(1060, 1730, 33):
        with placed(canvas, (x, 1353)):
            fill(canvas, svg("M-12 0L0 -9L12 0L0 9Z"), p.GOLD[2] if x % 2 else p.BLUE[1])
    for x in (1115, 1300, 1485):
        masonry.window(canvas, (x, 1200), 34, 128)
        stroke(
            canvas,
            svg(f"M{x - 92} 1090Q{x - 88} 1012 {x} 1004Q{x + 88} 1012 {x + 92} 1090"),
            p.WOOD[2],
            11,
        )
        furnishings.hung_lantern(canvas, (x, 1052), 14)
    for x in (1115, 1300, 1485):
        masonry.sunbeam(canvas, (x, 1200), 34, 128, 190)
    for x, paint in ((1207, p.BLUE), (1393, p.TEAL)):
        solid(canvas, box(x - 8, 990, 16, 312), p.WOOD, 0.45, 2)
        furnishings.banner(canvas, (x, 1086), paint)
        furnishings.urn(canvas, rng, (x, 1306), p.PINK)
    furnishings.chest(canvas, (1090, 1305))
    solid(canvas, box(990, 976, 620, 22), p.WOOD, 0.4, 2)
    tiled_roof(canvas, rng, svg("M966 980L1010 880L1610 880L1610 980Z"), p.CORAL, 18)
    solid(canvas, box(1004, 872, 606, 11, 5), p.CORAL, 0.7)
    masonry.wall(canvas, rng, box(986, 982, 36, 322), p.STONE, 0.84, 23)
    gull(canvas, (1200, 873))


def _flight(canvas: skia.Canvas, rng: Random, foot: Point, head: Point) -> None:
    half = TREAD / 2
    skew = 12 if head[0] < foot[0] else -12  # turns the risers towards us
    under = [(foot[0], foot[1] + half), (head[0], head[1] + half)]
    fill(canvas, taper([(x, y + 30) for x, y in under], 36, 36), fade(p.SHADOW, 0.22))
    for step in range(_STEPS + 1):
        x, y = between(foot, head, step / _STEPS)
        line(canvas, p.WOOD[1], 3.4, (x + skew, y - half), (x + skew, y - half - 44))
    solid(canvas, taper([(x + skew, y - half - 45) for x, y in (foot, head)], 7, 7), p.WOOD, 0.55)
    for step in range(_STEPS):
        (x0, low), (x1, y) = (between(foot, head, (step + n) / _STEPS) for n in (0, 1))
        nose = [(x0 + skew, y - half), (x0, y + half)]
        fill(canvas, polygon([*nose, (x0, low + half), (x0 + skew, low - half)]), p.WOOD[2])
        fill(canvas, polygon([nose[1], (x1, y + half), (x0, low + half + 2)]), p.WOOD[1])
        tread = polygon([*nose, (x1, y + half), (x1 + skew, y - half)])
        solid(canvas, tread, p.WOOD, rng.uniform(0.72, 0.8), 1)
    solid(canvas, taper([(x, y + 7) for x, y in under], 15, 15), p.WOOD, 0.42, 2)


def _rooms(canvas: skia.Canvas, rng: Random) -> None:
    masonry.wall(canvas, rng, box(1600, ROOF[1], 800, FLOOR[0] - ROOF[1]), _INDOORS, 0.54)
    fill(canvas, box(1600, 350, 800, 150), vertical(350, 500, fade(p.INK, 0.55), fade(p.INK, 0)))
    for sill in ((1760, 1130), (2240, 880), (1760, 640)):
        masonry.window(canvas, sill, 36, 120)
        masonry.sunbeam(canvas, sill, 36, 120, 150)
    nest(canvas, (2256, 878))
    gull(canvas, (2226, 879))
    furnishings.urn(canvas, rng, (1765, 1130), p.GOLD)
    for at, paint in (((1900, 1020), p.CORAL), ((1900, 530), p.TEAL), ((2110, 770), p.BLUE)):
        furnishings.banner(canvas, at, paint)
    furnishings.seascape(canvas, (2000, 812), p.CORAL)
    furnishings.seascape(canvas, (2270, 420), p.GOLD)
    furnishings.ships_wheel(canvas, (2000, 1070))
    furnishings.ships_wheel(canvas, (2010, 580))
    furnishings.bookcase(canvas, rng, (2180, 1304), 3)
    furnishings.bookcase(canvas, rng, (1712, 782), 2)
    for at in ((2275, 1305), (2318, 1308), (2095, 1305), (2310, 1034)):
        furniture.barrel(canvas, at)
    furnishings.chest(canvas, (2305, 533))
    for at in ((2290, 1224), (1710, 984), (2290, 724), (1710, 494), (2140, 420), (2290, 960)):
        furnishings.hung_lantern(canvas, at, 26)


def _tower(canvas: skia.Canvas, rng: Random) -> None:
    _rooms(canvas, rng)
    masonry.wall(canvas, rng, box(1600, 262, 800, 40), p.STONE, 0.74, 19)
    masonry.battlements(canvas, rng, 1600, WIDTH, 262)
    masonry.planks(canvas, rng, 1640, ROOF[0], 2360, ROOF[1] + 10)
    for left, top, right, bottom in LANDINGS:
        side, tip = (2350, left + 20) if left > 2000 else (1650, right - 20)
        solid(canvas, taper([(tip, bottom + 8), (side, bottom + 64)], 10, 10), p.WOOD, 0.36)
        masonry.planks(
            canvas, rng, left - 10 * (left < 2000), top, right + 10 * (left > 2000), bottom
        )
    for foot, head in reversed(FLIGHTS):
        _flight(canvas, rng, foot, head)
    for x, bottom in ((1600, 1130), (2350, FLOOR[1] + 8)):
        masonry.wall(canvas, rng, box(x, 262, 50, bottom - 262), p.STONE, 0.8, 28)
        line(canvas, fade(p.SHADOW, 0.3), 3, (x, 264), (x, bottom))
        solid(canvas, box(x - 3, 254, 56, 12, 2), p.STONE, 0.88)
    masonry.wall(canvas, rng, box(1600, 1130, 30, 174), p.STONE, 0.7, 25)
    solid(
        canvas, svg("M1580 1120L1660 1120L1660 1134L1640 1152L1592 1152L1580 1134Z"), p.STONE, 0.85
    )
    for at, drop in (((1612, 270), 170), ((2386, 560), 150), ((1606, 740), 130)):
        plants.ivy(canvas, rng, at, drop)
    furniture.telescope(canvas, (2180, 312), 1.3)
    for x, paint in ((1700, p.CORAL), (2300, p.BLUE)):
        furniture.pennant(canvas, (x, 228), 130, paint)
    furniture.bunting(canvas, (1700, 120), (2300, 120), 44)
    gull(canvas, (1925, 227))


def _footings(canvas: skia.Canvas, rng: Random) -> None:
    top = FLOOR[1] + 8
    fill(canvas, box(0, top, WIDTH, 100), vertical(top, HEIGHT, p.ROCK[1], p.ROCK[0]))
    for _ in range(230):
        size, y = rng.uniform(4, 15), rng.uniform(top + 44, HEIGHT)
        stone = pebble(rng, rng.uniform(0, WIDTH), y, size * 1.5, size * 0.8)
        solid(canvas, stone, p.ROCK, rng.uniform(0.16, 0.32), 1.2)
    masonry.wall(canvas, rng, box(0, top, WIDTH, 44), p.STONE, 0.42, 22)
    solid(canvas, box(-5, top - 3, WIDTH + 10, 8), p.STONE, 0.8)
    for x in range(60, 1000, 170):
        plants.ivy(canvas, rng, (x + rng.uniform(-40, 40), top + 8), rng.randrange(25, 60))


def tower(canvas: skia.Canvas) -> None:
    rng = Random(14)
    for part in (_courtyard, _corridor, _tower, _footings):
        part(canvas, rng)
