"""The top of the headland, from the lane to the lighthouse door."""

from widescene import Actor, Ambience, Camera, Exit, Game, Hotspot, Plane, Prop, Scene

from . import footing
from .gestures import pick_up
from .lighting import HEADLAND_LIGHT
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
    *HEADLAND_LIGHT,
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
        pose=lambda s: "combed" if s.combed else None,
        scaled=False,
        facing="left",
        label="Maureen",
    ),
    footing.TURF,
    size=(2560, 720),
    spawn="lane",
    points={"lane": (230, 625), "door": (2290, 590)},
    depth=[(540, 0.6), (700, 0.75)],
    camera=Camera(look_ahead=140),
    label="The headland",
    music="sound/shore.ogg",
    ambience="sound/wind.ogg",
    description=(
        "A windy clifftop under the moon. The lane climbs from the left, past the keeper's "
        "cottage and his washing, to the lighthouse on the right."
    ),
)


@headland.ambient
async def shooting_star(game: Ambience[Story]) -> None:
    while True:
        await game.wait(14)
        await game.prop("star").play("fall")


headland.remark("lane", look="The lane down to the harbour.")
headland.remark("pinks", look="Sea pinks. A whole garden, in a clump the size of a bun.")
headland.remark(
    "washing",
    look="The keeper's long johns. Small boats shelter behind them.",
    use="I'd be blown to Norway.",
)
headland.remark("towel", look="The keeper's towel. Good and thick.")
headland.remark("lighthouse", look="A hundred and twelve steps, and dark at the top.")
headland.remark("lighthouse", use="I'll try the door. It's traditional.")
headland.remark("cottage", using="key", use="Wrong door. This one is for the tower.")
headland.remark("door", look="The lighthouse door. I've pushed many a seed catalogue under it.")
headland.remark("door", using="needle", use="I'm sworn to respect locks. The keeper has the key.")
headland.remark("door", using="oar", use="It has stood up to ninety winters. The keeper has a key.")
headland.remark("potato_patch", using="spoon", use="I have two perfectly good paws.")
headland.remark(
    "moon", look="Doing its best, but it doesn't flash.", use="Out of my delivery area."
)
headland.remark(
    "night_boat",
    look="There she is! Coming on steadily, straight for the Dentures.",
    use="GRAN! LEFT A BIT! No. It'll have to be the lamp.",
)
headland.remark(
    "dentures",
    look="The Dentures. They come out at night.",
    use="That's just what I'm trying to prevent.",
)
headland.remark(
    "village",
    look="Port Winkle. Forty-one letterboxes, and one of them bites.",
    use="The lane goes there.",
)
headland.remark(
    "hawthorn", look="It has been about to fall over for two hundred years.", use="It's all elbows."
)
headland.remark(
    "gorse",
    look="In flower, as usual. In a temper, as usual.",
    use="No, thank you. I've met gorse.",
)
headland.remark(
    "cottage",
    look="The keeper's cottage. He leaves the lights on in this one.",
    use="Locked. There's nothing in there but tide tables.",
)


@headland.on(
    "use",
    "pinks",
    hints=[
        "A house sells better with a garden.",
        "Something pink is growing on the headland, roots and all.",
        "Pick the sea pinks on the headland.",
    ],
)
async def take_pinks(game: Game[Story]) -> None:
    await pick_up(game, "stoop")
    await game.say("Up they come, roots and all. They don't seem to mind.")


@headland.on(
    "use",
    "towel",
    hints=[
        "I'll be handling something hot before the night is out.",
        "Somebody has left their washing out on the headland.",
        "Take the towel on the headland.",
    ],
)
async def take_towel(game: Game[Story]) -> None:
    game.sound("sound/cloth.ogg")
    await pick_up(game)
    await game.say("It's dry. I'm really only bringing it in for him.")


@headland.on("look", "potato_patch")
async def look_at_patch(game: Game[Story]) -> None:
    if game.story.potato_dug:
        await game.say("I shall blame a rabbit.")
    else:
        await game.say("The keeper's potatoes. They win prizes for roundness.")


@headland.on(
    "use",
    "potato_patch",
    hints=[
        "Wool has to be spun, and a spindle needs a weight on the end.",
        "Something round and heavy is growing on the headland. Underneath it.",
        "Dig in the potato patch.",
    ],
)
async def dig_potato(game: Game[Story]) -> None:
    if game.story.potato_dug:
        await game.say("One is borrowing. Two would be farming.")
        return
    await game.say("I am a civilised fox, in uniform, and I don't dig.")
    game.sound("sound/dig.ogg")
    await game.player.play("stoop")
    await game.player.play("stoop")
    game.story.potato_dug = True
    game.give("potato")
    await game.say("Oh, that was GOOD.")


@headland.on("use", "door")
@headland.on(
    "use",
    "door",
    using="key",
    hints=[
        "I can't light a lighthouse from the outside.",
        "Mr Osgood's key must be addressed to some door or other.",
        "Go up the lane to the headland, and open the lighthouse door.",
    ],
)
async def enter_tower(game: Game[Story]) -> None:
    if not game.story.tower_open:
        if not game.has("key"):
            game.sound("sound/stuck.ogg")
            await game.say(
                "Locked. The keeper will have the key, and the inn will have the keeper."
            )
            return
        game.sound("sound/unlock.ogg")
        await game.player.play("reach")
        game.take("key")
        game.story.tower_open = True
        await game.say("Door: good.")
    game.sound("sound/door.ogg")
    await game.go("tower")
