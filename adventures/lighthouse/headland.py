"""The top of the headland, from the lane to the lighthouse door."""

from widescene import Actor, Ambience, Camera, Exit, Hotspot, Plane, Prop, Scene

from .story import Story

headland = Scene(
    "headland",
    Plane("headland/sky.png", parallax=0.06),
    Plane("headland/clouds.png", at=(0, 30), parallax=0.1, repeat=(True, False), drift=(20, 0)),
    Plane("headland/dentures.png", at=(660, 320), parallax=0.16),
    Plane("headland/harbour.png", at=(0, 280), parallax=0.3),
    Plane("headland/ground.png", at=(0, 310)),
    Plane("headland/washing_line.png", at=(1270, 340)),
    Plane("headland/cottage.png", at=(1570, 230)),
    Plane("headland/tower.png", at=(1960, 0)),
    Plane("headland/foreground.png", at=(0, 530), parallax=1.3, front=True),
    # Out at sea
    Prop("moon_path", "headland/moon_path.json", at=(560, 544), plane="sky"),
    Prop("steamer", "headland/night_boat.json", at=(975, 380), plane="sky"),
    Prop("breakers", "headland/breakers.json", at=(810, 430), plane="dentures"),
    Prop("star", "headland/shooting_star.json", at=(900, 150), plane="sky"),
    # Scenery
    Prop("tree", "headland/hawthorn.png", at=(1170, 606)),
    Prop("bush", "headland/gorse.png", at=(1480, 702)),
    Prop("long_johns", "headland/long_johns.json", at=(1429, 542)),
    Prop("moths", "headland/moths.json", at=(2406, 398)),
    *(
        Prop(f"grass_{x}", "headland/grass.json", at=(x, y))
        for x, y in [(320, 566), (590, 560), (960, 706), (1180, 566), (1640, 700), (2200, 704)]
    ),
    *(
        Prop(f"fireflies_{x}", "headland/fireflies.json", at=(x, y))
        for x, y in [(330, 700), (1170, 610), (1590, 690), (2090, 640)]
    ),
    # Things to look at
    Hotspot("moon", (460, 114, 200, 200), stand=(540, 590), plane="sky"),
    Hotspot("night_boat", (930, 325, 90, 55), stand=(540, 590), plane="sky"),
    Hotspot(
        "dentures", (705, 345, 210, 80), stand=(540, 590), plane="dentures", label="the Dentures"
    ),
    Hotspot(
        "village", (270, 380, 260, 140), stand=(430, 590), plane="harbour", label="Port Winkle"
    ),
    Hotspot(
        "hawthorn",
        [(1000, 595), (1020, 330), (1200, 255), (1420, 300), (1400, 365), (1100, 460), (1075, 595)],
        stand=(1140, 620),
    ),
    Hotspot("gorse", (1410, 620, 140, 70), stand=(1370, 670)),
    Hotspot("washing", (1330, 370, 185, 160), stand=(1280, 595), label="long johns"),
    Hotspot("cottage", (1690, 310, 365, 230), stand=(1780, 585), label="keeper's cottage"),
    Hotspot("lighthouse", [(2095, 550), (2145, 90), (2435, 90), (2485, 550)], stand=(2150, 610)),
    Exit(
        "lane",
        (40, 410, 210, 165),
        to="harbour",
        arrive="lane",
        stand=(145, 585),
        label="to the harbour",
    ),
    # Things to use
    Prop(
        "pinks",
        "headland/pinks.json",
        at=(500, 676),
        stand=(415, 668),
        item="pinks",
        label="sea pinks",
    ),
    Prop("towel", "headland/towel.json", at=(1581, 496), stand=(1660, 585), item="towel"),
    Prop(
        "potato_patch",
        "headland/potato_patch.json",
        at=(1860, 684),
        stand=(2030, 672),
        pose=lambda s: "dug" if s.potato_dug else "idle",
    ),
    Prop(
        "door",
        "headland/door.json",
        at=(2290, 616),
        stand=(2205, 590),
        layer=-1,  # its picture takes in the light that falls on the ground before it
        pose=lambda s: "open" if s.tower_open else "idle",
        label="lighthouse door",
    ),
    Actor(
        "maureen",
        "cast/maureen.json",
        at=(800, 600),
        stand=(625, 612),
        when="not combed",
        scaled=False,
        facing="left",
        label="Maureen",
    ),
    Actor(
        "combed_maureen",
        "cast/maureen_combed.json",
        at=(800, 600),
        stand=(625, 612),
        when="combed",
        scaled=False,
        facing="left",
        label="Maureen",
    ),
    size=(2560, 720),
    spawn="lane",
    points={"lane": (230, 625), "door": (2290, 590)},
    depth=[(540, 0.6), (700, 0.75)],
    camera=Camera(look_ahead=140),
    label="The headland",
    music="sound/shore.ogg",
)


@headland.ambient
async def shooting_star(game: Ambience[Story]) -> None:
    while True:
        await game.wait(14)
        await game.prop("star").play("fall")
