"""The scene `chart`: an old map of the island."""

from random import Random

import skia

from tools.art.brush import dot, fill, glaze, inside, line, placed, solid, stroke, wash
from tools.art.cameras import chart_figures as figures
from tools.art.cameras import fair, masonry
from tools.art.cameras import palette as p
from tools.art.cameras.boats import fishing_boat, yacht
from tools.art.cameras.buildings import arch, beach_hut, cottage, lighthouse
from tools.art.cameras.furniture import lamp_post, pennant
from tools.art.cameras.wildlife import duck, puffin, sheep
from tools.art.colour import fade, hazed, mix, tone
from tools.art.foliage import Mound, scatter, tuft
from tools.art.lettering import words
from tools.art.paths import Point, box, oval, pebble, polar, polygon, spline, svg, taper

WIDTH, HEIGHT = 1800, 1300

_PAPER = p.SAND[3]
_WATER = mix(p.SEA[3], p.SAND[2], 0.48)
_LAND = hazed(p.GRASS, p.SAND[2], 0.4)
_ROSE = (250, 1050)
_SHORE = (
    "330 640 370 520 470 470 490 360 620 290 760 310 850 240 1000 250 1090 330 1210 300 1370 330"
    " 1420 440 1360 540 1420 630 1540 690 1560 780 1440 810 1320 860 1230 950 1080 960 980 930"
    " 930 860 850 870 810 960 680 980 540 910 470 810 360 760"
)
_ROAD: list[Point] = [(470, 720), (560, 830), (700, 880), (830, 800), (980, 790), (1130, 810)]
_ROAD += [(1290, 740), (1280, 600), (1270, 470)]
_LANE: list[Point] = [(1290, 740), (1390, 735), (1480, 760)]


def _coast(rng: Random, corners: list[Point]) -> skia.Path:
    points = spline([*corners, corners[0]], 4)[:-1]
    rough = [(x + rng.uniform(-8, 8), y + rng.uniform(-7, 7)) for x, y in points]
    return polygon(spline([*rough, rough[0]], 4))


def _sea(canvas: skia.Canvas, rng: Random, shores: list[skia.Path]) -> None:
    wash(canvas, _WATER)
    for _ in range(90):
        blot = pebble(rng, rng.uniform(0, WIDTH), rng.uniform(0, HEIGHT), 150, 80, 9)
        fill(canvas, blot, fade(rng.choice((p.SEA[2], _PAPER)), 0.06))
    for _ in range(230):
        with placed(canvas, (rng.uniform(0, WIDTH), rng.uniform(0, HEIGHT))):
            stroke(canvas, svg("M-16 0Q-8 4 -4 -4Q0 4 7 -3Q10 3 18 0"), fade(p.TEAL[1], 0.45), 1.3)
    for width, pale in ((120, 0.12), (78, 0.3), (42, 0.55)):
        for shore in shores:
            stroke(canvas, shore, mix(_WATER, p.TEAL[1], 0.25), width + 2.4)
        for shore in shores:
            stroke(canvas, shore, mix(_WATER, p.CREAM, pale), width)
    for step in range(32):
        line(canvas, fade(p.SEPIA, 0.16), 1, _ROSE, polar(_ROSE, step * 11.25, 2200))


def _land(canvas: skia.Canvas, rng: Random, shore: skia.Path) -> None:
    for drop in range(18, 0, -3):
        with placed(canvas, (0, drop)):
            stroke(canvas, shore, p.SEPIA if drop == 18 else tone(p.ROCK, 0.76 - drop / 70), 4)
    measure = skia.PathMeasure(shore, True)
    for along in range(0, int(measure.getLength()), 7):
        x, y = measure.getPosTan(along)[0]
        line(canvas, fade(p.SEPIA, 0.6), 1, (x, y), (x - 1, y + rng.uniform(7, 17)))
    fill(canvas, shore, _LAND[4])
    with inside(canvas, shore):
        for _ in range(420):
            at = (rng.uniform(100, 1700), rng.uniform(150, 1150))
            tuft(canvas, rng, at, 7, _LAND[2], 3)
            if rng.random() < 0.2:
                fill(canvas, pebble(rng, *at, 90, 44, 9), fade(_LAND[rng.choice((2, 5))], 0.2))
        stroke(canvas, shore, _PAPER, 18)
    stroke(canvas, shore, p.SEPIA, 2.2)


def _wood(canvas: skia.Canvas, rng: Random, patch: Mound, count: int) -> None:
    for x, y in sorted((scatter(rng, patch) for _ in range(count)), key=lambda at: at[1]):
        line(canvas, p.SEPIA, 2.6, (x, y), (x, y - 12))
        with placed(canvas, (x, y - 7)):
            fir = svg("M0 -34L8 -20L5 -20L11 -10L8 -10L14 0L-14 0L-8 -10L-11 -10L-5 -20L-8 -20Z")
            shape = fir if rng.random() < 0.35 else pebble(rng, 0, -12, 14, 13, 9)
            figures.inked(canvas, shape, p.LEAF, rng.uniform(0.45, 0.72))


def _country(canvas: skia.Canvas, rng: Random) -> None:
    river = taper([(850, 440), (820, 520), (860, 590), (850, 680), (895, 770), (890, 868)], 4, 20)
    figures.inked(canvas, river, p.SEA, 0.78)
    figures.inked(canvas, pebble(rng, 850, 600, 62, 32, 10), p.SEA, 0.75)
    duck(canvas, (850, 608), p.WHITE, 1)
    for x, y, size in (
        (900, 370, 1.2),
        (790, 410, 0.9),
        (990, 410, 0.9),
        (880, 450, 1),
        (690, 400, 0.7),
    ):
        with placed(canvas, (x, y), 0, size):
            ridge = "M-74 0Q-40 -22 -18 -66Q-4 -92 10 -70Q34 -22 76 0"
            solid(canvas, svg(ridge + "Q0 12 -74 0"), _LAND, 0.7, 1)
            fill(canvas, svg("M-74 0Q-40 -22 -18 -66L-5 -80Q-14 -40 4 4Z"), fade(p.SEPIA, 0.2))
            stroke(canvas, svg(ridge), p.SEPIA, 2)
            for step in range(7):
                line(
                    canvas,
                    p.SEPIA,
                    1,
                    (-12 - step * 3, -58 + step * 8),
                    (-20 - step * 5, -48 + step * 8),
                )
    for index in range(6):
        with placed(canvas, (1030 + index % 3 * 66 - index // 3 * 14, 520 + index // 3 * 44), -6):
            plot = svg("M-24 -19L36 -19L26 19L-34 19Z")
            figures.inked(canvas, plot, (p.GOLD, _LAND, p.SAND)[(index + index // 3) % 3], 0.66)
            for x in range(-16, 34, 9):
                line(canvas, fade(p.SEPIA, 0.4), 1, (x, -15), (x - 8, 15))
    for road in (_ROAD, _LANE):
        stroke(canvas, polygon(spline(road), False), p.SEPIA, 15)
    for road in (_ROAD, _LANE):
        stroke(canvas, polygon(spline(road), False), _PAPER, 12)
        for pace in spline(road, 8):
            dot(canvas, pace, 2, p.CORAL[1])
    _wood(canvas, rng, (580, 540, 115, 85), 62)
    _wood(canvas, rng, (1120, 410, 60, 30), 12)
    _wood(canvas, rng, (1170, 900, 60, 16), 8)
    for index, at in enumerate(((640, 720), (720, 700), (700, 760), (770, 735))):
        with placed(canvas, at, 0, 0.6):
            sheep(canvas, (0, 0), 1 if index % 2 else -1)


def _landmarks(canvas: skia.Canvas, rng: Random) -> None:
    with placed(canvas, (1270, 470)):
        masonry.wall(canvas, rng, box(-92, -40, 70, 40), p.STONE, 0.66, 10)
        keep = "M-34 0L-30 -100L-38 -108L-38 -132L-22 -132L-22 -122L-8 -122L-8 -132L8 -132L8 -122"
        keep += "L22 -122L22 -132L38 -132L38 -108L30 -100L34 0Z"
        pennant(canvas, (0, -130), 36, p.CORAL)
        masonry.wall(canvas, rng, svg(keep), p.STONE, 0.72, 11)
        stroke(canvas, svg(keep + "M-34 0L-92 0L-92 -40L-33 -40"), p.SEPIA, 1.8)
        figures.inked(canvas, arch(0, 0, 12, 32), p.TEAL, 0.4)
        figures.inked(canvas, arch(0, -66, 7, 24), p.BLUE, 0.3)
    lighthouse(canvas, (1495, 752), 0.38)
    with placed(canvas, (1090, 770), 0, 0.42):
        fair.big_wheel(canvas, (0, 0))
        fair.tent(canvas, (250, 10), p.CORAL)
        for index, at in enumerate(((-230, -130), (-310, -10), (-180, 0), (350, -170))):
            cottage(canvas, rng, at, p.PAINTS[index], 84)
    for index, at in enumerate(((690, 862), (726, 854), (760, 834))):
        with placed(canvas, at, 0, 0.48):
            beach_hut(canvas, (0, 0), p.PAINTS[index])
    for at in ((480, 715), (525, 785), (600, 840)):
        with placed(canvas, at, 0, 0.34):
            lamp_post(canvas, (0, 0))
    with placed(canvas, (890, 950), 0, 0.55):
        fishing_boat(canvas)
    for index, at in enumerate(((170, 700), (1130, 170), (1650, 560))):
        with placed(canvas, at, 0, 0.7):
            yacht(canvas, p.PAINTS[index])
    puffin(canvas, (215, 410))
    puffin(canvas, (255, 416), -1)
    stroke(canvas, svg("M1578 1058L1602 1082M1602 1058L1578 1082"), p.CORAL[1], 7)


def _border(canvas: skia.Canvas) -> None:
    stroke(canvas, box(0, 0, WIDTH, HEIGHT), _PAPER, 84)
    stroke(canvas, box(36, 36, WIDTH - 72, HEIGHT - 72), p.SEPIA, 12)
    for x in range(42, WIDTH - 60, 104):
        for y in (32, HEIGHT - 40):
            fill(canvas, box(x, y, 52, 8), _PAPER)
    for y in range(42, HEIGHT - 90, 104):
        for x in (32, WIDTH - 40):
            fill(canvas, box(x, y, 8, 52), _PAPER)
    stroke(canvas, box(20, 20, WIDTH - 40, HEIGHT - 40), p.SEPIA, 1.6)
    for crease in (
        [(600, 0), (600, HEIGHT)],
        [(1200, 0), (1200, HEIGHT)],
        [(0, 650), (WIDTH, 650)],
    ):
        line(canvas, fade(p.SEPIA, 0.06), 9, *crease)
        line(canvas, fade(p.CREAM, 0.3), 1.5, *crease)


def chart(canvas: skia.Canvas) -> None:
    rng = Random(17)
    numbers = [float(number) for number in _SHORE.split()]
    shores = [_coast(rng, list(zip(numbers[::2], numbers[1::2], strict=True)))]
    for centre in ((235, 410), (1590, 1070)):
        shores.append(
            _coast(rng, [polar(centre, a, 66 if a % 180 == 0 else 44) for a in range(0, 360, 90)])
        )
    _sea(canvas, rng, shores)
    for shore in shores:
        _land(canvas, rng, shore)
    _country(canvas, rng)
    _landmarks(canvas, rng)
    figures.compass(canvas, _ROSE)
    figures.serpent(canvas, (1160, 1165))
    figures.galleon(canvas, (1590, 290))
    figures.whale(canvas, (620, 1170))
    for name, at in (
        ("The promenade", (630, 925)),
        ("The green", (1080, 848)),
        ("The tower", (1290, 505)),
        ("The lighthouse", (1500, 830)),
        ("Gull Cove", (890, 1010)),
        ("Bramble Wood", (570, 650)),
        ("Windy Downs", (880, 482)),
        ("Puffin Rock", (235, 490)),
        ("Crab's Hoard", (1590, 1150)),
    ):
        figures.scroll(canvas, name, at)
    figures.scroll(canvas, "Thrift Island", (350, 160), 56)
    for name, at in (("Here be serpents", (1200, 1218)), ("THE MORNING SEA", (870, 130))):
        fill(canvas, words(name, at, 26, spacing=0.18), p.TEAL[1])
    _border(canvas)
    glaze(canvas, fade(p.SAND[1], 0.1))
    for _ in range(500):
        speck = oval(rng.uniform(0, WIDTH), rng.uniform(0, HEIGHT), rng.uniform(0.6, 2), 1)
        fill(canvas, speck, fade(p.SEPIA, 0.16))
