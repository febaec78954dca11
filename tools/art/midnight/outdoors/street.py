"""Lantern Street: its buildings, put together and lit."""

from tools.art.midnight.canvas import AMBER, CYAN, MAGENTA, Canvas, Lamp, grown, mix, rim
from tools.art.midnight.outdoors import club_front, furniture, skyline, tenements, wet
from tools.art.midnight.outdoors.car import beacon, car
from tools.art.midnight.outdoors.glow import additive, bloom, cone, neon
from tools.art.midnight.outdoors.lettering import deco
from tools.art.midnight.outdoors.masonry import BLACK, IRON, lit_at, weather
from tools.art.midnight.outdoors.shapes import thick, wire
from tools.art.midnight.outdoors.sheets import save_sheet
from tools.art.midnight.outdoors.shopfront import shopfront

WIDTH, HEIGHT, WALL, KERB = 1440, 202, 158, 184
AMBIENT = "#465a86"
LAMPS = [
    Lamp(60, 120, 85, 85, "#b8f0c8", 0.9),
    Lamp(230, 104, 92, 88, "#ffa860", 1.45),
    Lamp(128, 44, 100, 105, MAGENTA, 1.3),
    Lamp(362, 44, 150, 175, AMBER, 1.9),
    Lamp(362, 172, 90, 30, AMBER, 1.2),
    Lamp(776, 94, 110, 110, AMBER, 1.9),
    Lamp(620, 96, 150, 95, "#80c0e0", 0.75),
    Lamp(560, 150, 110, 55, "#ffe0b0", 0.7),
    Lamp(660, 20, 50, 40, "#a0c8e0", 0.7),
    Lamp(925, 110, 110, 95, "#60b8c8", 0.6),
    Lamp(869, 30, 44, 50, AMBER, 0.6),
    Lamp(1028, 70, 125, 150, MAGENTA, 0.95),
    Lamp(1391, 70, 115, 150, MAGENTA, 0.95),
    Lamp(1210, 28, 220, 95, "#38b8ff", 1.2),
    Lamp(1210, 76, 115, 120, AMBER, 1.35),
]
_STREAKS = [
    (60, 17, "#9ce0b8", 0.6), (128, 8, MAGENTA, 0.75), (230, 26, "#ff9840", 0.4),
    (362, 10, AMBER, 1.1), (776, 6, AMBER, 0.9), (930, 4, AMBER, 0.5), (1028, 6, MAGENTA, 1.0),
    (1074, 13, "#4080ff", 0.7), (1140, 22, CYAN, 0.5), (1210, 24, AMBER, 0.7),
    (1284, 24, CYAN, 0.5), (1346, 13, "#4080ff", 0.7), (1391, 6, MAGENTA, 1.0),
]  # fmt: skip


def _alley_mouth(c: Canvas) -> None:
    gap = c.box(896, 0, 70, WALL)
    haze = ["#0c1020", "#141e34", "#1e344c", "#2c566c", "#4a8896"]
    c.ramp(gap, c.falloff(932, 112, 60, 150), haze, glow=True)
    for side, edge in ((-1, 896), (1, 965)):
        inner = 931 + side * 13
        wall = c.polygon([edge, 0, inner, 0, inner, 134, edge, WALL])
        depth = abs(c.x - 931).clip(1) / 34
        row = (c.y - 118) / depth / 10
        joints = (row % 1 < 0.2) | ((9 / depth + row // 1 * 0.5) % 2 < 0.3)
        level = (1.2 - depth) * (0.85 + side * 0.2) * (0.4 + c.y / 170) - joints * 0.16
        c.ramp(wall, level, [mix(haze[0], haze[3], n / 7) for n in range(8)], 0, glow=True)
    floor = c.polygon([896, WALL, 918, 134, 944, 134, 965, WALL])
    c.ramp(floor, c.falloff(931, 134, 26, 44) + c.noise(5, 1, 2) * 0.3, haze, 0, glow=True)
    dark = c.box(946, 126, 10, 19) | c.box(945, 124, 12, 2) | c.box(904, 134, 13, 15)
    for y in (22, 58):
        dark |= c.box(938, y, 28, 2) | c.box(938, y - 11, 28, 1) | c.path([940, y, 962, y - 34], 2)
        dark |= c.box(938, y - 11, 28, 11) & (c.x % 4 == 2)
    dark |= wire(c, 896, 30, 940, 38, 6) | wire(c, 896, 64, 931, 80, 3) | c.box(930, 80, 1, 12)
    for x, high in ((902, 11), (912, 14), (924, 8)):
        c.rect(x, 35 + (x - 900) // 5, 7, high, "#2c4058", glow=True)
    c.fill(dark & gap, "#0a0e1a", glow=True).fill(
        rim(dark, 0, -1) & (c.y > 120), haze[4], glow=True
    )
    c.fill(dark & (c.y > 128) & (c.x % 3 == 0), haze[1], glow=True)
    c.fill(c.oval(930, 93, 1, 2), "#ffe0a0", glow=True)


def _drain(c: Canvas) -> None:
    c.rect(834, KERB + 2, 32, 4, BLACK)
    c.fill(c.polygon([833, 190, 866, 190, 871, 199, 836, 199]), "#56647e")
    c.line([833, 190, 866, 190], "#8ca0b8").line([836, 200, 871, 200], BLACK)
    for x in range(836, 865, 4):
        c.line([x, 192, x + 2, 197], BLACK, 2)


def _hotel_letter(c: Canvas, letter: str, x: int, y: int) -> None:
    neon(c, deco(c, letter, x, y, 11), MAGENTA, 4, 0.3)


def facades() -> Canvas:
    c = Canvas(WIDTH, HEIGHT)
    furniture.embankment(c, 0, 142, WALL)
    furniture.embankment(c, 340, 520, WALL)
    tenements.hotel(c, 142, WALL)
    shopfront(c)
    tenements.barber(c)
    club_front.club_front(c)
    _alley_mouth(c)
    furniture.poster(c, 296, 74)
    c.block(118, 4, 21, 84, "#2c2438", 6).rect(139, 12, 4, 2, IRON).rect(139, 78, 4, 2, IRON)
    c.fill(grown(deco(c, "E", 128, 56, 11)), "#58344c")
    weather(c, WALL, 1)
    wet.pavement(c, WALL, KERB)
    front = Canvas(WIDTH, HEIGHT)
    furniture.phone_box(front, 60, WALL + 3)
    furniture.kiosk(front, 230, WALL + 3)
    furniture.lamp_post(front, 362, WALL + 4)
    furniture.hydrant(front, 990, WALL + 3)
    weather(front, WALL + 8, 2)
    c.tone(grown(front.ink, 3) & (c.y > 76) & (c.x < 290), -1.6)
    c.put(front).light(AMBIENT, LAMPS, 0.3)
    club_front.club_neon(c)
    for index, letter in enumerate("HOT L"):
        if letter != " ":
            _hotel_letter(c, letter, 128, 8 + index * 16)
    pools = wet.puddles(c, WALL, 4, 0.3) & ((c.y < KERB - 1) | (c.y > KERB + 5))
    pools |= (c.y > KERB + 5) & (c.y < KERB + 9 + c.noise(30, 9, 2) * 3)
    wet.reflect(c, WALL, pools, _STREAKS)
    c.put(front.light(AMBIENT, LAMPS, 0.3).cut(0, WALL, WIDTH, 8), 0, WALL)
    _drain(c)
    c.fill(wire(c, 342, 12, 520, 6, 14) | wire(c, 342, 4, 520, 16, 9), "#0a0e1a")
    return c.fill(wire(c, -20, 20, 118, 10, 12), "#0a0e1a")


def _haze() -> Canvas:
    """The lamps' light in the rain, which lies over sky and street alike."""
    c = Canvas(WIDTH, HEIGHT)
    bloom(c, 362, 37, 48, AMBER, 0.6)
    c.add(cone(c, 362, 22, 90, 27, 190) * (c.y > 42) * 0.2, AMBER, 36, 0.8)
    bloom(c, 230, 98, 24, AMBER, 0.3)
    bloom(c, 60, 96, 52, "#80e0b0", 0.22)
    bloom(c, 776, 93, 26, AMBER, 0.55)
    bloom(c, 930, 93, 20, AMBER, 0.5)
    c.add(c.falloff(128, 46, 44, 74) ** 2 * 0.25, MAGENTA, 24, 0.7)
    c.add(cone(c, 538, 172, 3, 13, 150) * 0.36, "#ffe0b0", 24, 0.8)
    c.add(cone(c, 1210, -20, 90, 30, 190) * (c.y > 68) * 0.24, AMBER, 30, 0.8)
    return additive(c)


def _foreground() -> Canvas:
    """Silhouettes on the near side of the road, for a parallax of 1.3."""
    c = Canvas(1730, HEIGHT)
    for x in (6, 62, 118, 1170, 1226, 1660, 1716):
        c.fill(c.box(x - 4, 186, 9, 16) | c.oval(x, 181, 4) | c.box(x - 6, 187, 13, 2), BLACK)
    for x in (6, 62, 1170, 1660):
        c.fill(thick(wire(c, x, 190, x + 56, 190, 8), 1, 2) & (c.x % 4 > 0), BLACK)
    c.fill(wire(c, 560, -2, 1140, -2, 10) | wire(c, 820, -2, 1140, 4, 18), BLACK)
    c.fill(c.box(1136, 0, 9, 6), BLACK)
    edge = rim(c.ink, 0, -1) & (c.y > 100)
    return c.fill(edge, "#3d7285").fill(edge & (c.x > 1100), "#a03c70")


def _distance() -> None:
    far = skyline.sky(620, WALL, 84)
    far.put(skyline.towers((620, 130), (30, 100), "#3a4468", "#8a6490", 3, 0.07, (10, 24)))
    far.save("street/sky.png")
    city = skyline.towers((800, 128), (8, 108), "#1c2944", "#55507c", 11, 0.24)
    skyline.waterfront(city, WALL).save("street/city.png")
    skyline.railway(1064, WALL, 66).save("street/railway.png")
    skyline.train(1300).save("street/train.png")


def main() -> None:
    _distance()
    facades().save("street/street.png")
    _haze().save("street/haze.png")
    _foreground().save("street/foreground.png")
    car().save("street/car.png")
    save_sheet("street/beacon", idle=[(beacon(step, 12), 90) for step in range(12)])
    save_sheet(
        "street/cocktail", idle=[(club_front.cocktail(n), 400 + n // 2 * 900) for n in range(3)]
    )
    save_sheet("street/chase", idle=[(club_front.chase(step), 160) for step in range(3)])
    on, off = Canvas(36, 36), Canvas(36, 36)
    _hotel_letter(on, "E", 18, 12)
    times = enumerate((1700, 70, 90, 60, 900, 600, 60, 120))
    save_sheet("street/letter", idle=[(off if n % 2 else additive(on), ms) for n, ms in times])
    shut, looking, blinking = (
        lit_at(club_front.club_door(*state), 1187, 70, AMBIENT, LAMPS)
        for state in ((False, False), (True, False), (True, True))
    )
    save_sheet("street/club_door", idle=[(shut, 1000)], slot=[(looking, 2200), (blinking, 130)])
