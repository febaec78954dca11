"""Inside the tower, three views tall. The night outside scrolls more slowly than the walls."""

from widescene import ANY, Camera, Exit, Game, Hotspot, Plane, Prop, Scene

from . import footing
from .gestures import pick_up
from .lighting import TOWER_DARK, TOWER_LIGHT
from .story import Story

tower = Scene(
    "tower",
    Plane("tower/sky.png", parallax=0.05, lit=False),
    Plane(
        "tower/far_clouds.png",
        at=(0, 330),
        parallax=0.1,
        repeat=(True, False),
        drift=(-4, 0),
        lit=False,
    ),
    Plane("tower/sea.png", at=(0, 560), parallax=0.15, lit=False),
    Plane("tower/village.png", at=(0, 540), parallax=0.18, lit=False),
    Plane(
        "tower/near_clouds.png",
        at=(0, 440),
        parallax=0.45,
        repeat=(True, False),
        drift=(-11, 0),
        lit=False,
    ),
    Plane("tower/walls.png"),
    *TOWER_LIGHT,
    # The store
    Exit(
        "door",
        (214, 1826, 132, 204),
        to="headland",
        arrive="door",
        stand=(280, 2045),
        label="to the headland",
    ),
    Prop(
        "leaky_can",
        "tower/can.png",
        at=(809, 1992),
        stand=(716, 2050),
        item="leaky_can",
        label="oil can",
    ),
    Hotspot("oilskins", (886, 1832, 148, 198), stand=(850, 2050)),
    Hotspot("empty_cask", (1026, 1912, 84, 124), stand=(960, 2050), label="oil cask"),
    Hotspot("weight", (604, 1636, 72, 112), stand=(550, 1920), label="clockwork weight"),
    Hotspot("spares", (612, 1962, 88, 62), stand=(560, 2050)),
    # The kitchen
    Hotspot("stove", (256, 1400, 112, 128), stand=(420, 1550)),
    Hotspot("manual", (524, 1390, 116, 138), stand=(684, 1550), label="keeper's manual"),
    Hotspot("mouse_hole", (990, 1488, 46, 46), stand=(920, 1550)),
    # The bedroom
    Hotspot("bunk", (562, 930, 228, 98), stand=(700, 1050)),
    Hotspot("portrait", (848, 700, 64, 80), stand=(780, 1050)),
    Hotspot("telescope", (914, 862, 84, 164), stand=(860, 1050)),
    Prop("candle", "tower/candle.json", at=(826, 974)),
    Prop("matches", "tower/matches.png", at=(877, 988), stand=(770, 1050), item="matches"),
    Hotspot("socks", (335, 712, 108, 80), stand=(520, 1050)),
    Hotspot("lower_chain", (620, 830, 40, 96), stand=(640, 1050), label="slide down the chain"),
    # The landing
    Hotspot("chain", (620, 300, 40, 220), stand=(640, 545), label="slide down the chain"),
    Exit("ladder", (420, 200, 100, 330), to="lamp_room", stand="ladder", label="to the lamp room"),
    # In front of whoever is on the stairs
    Prop("banister_1", "tower/banister_1.png", at=(690, 2076), layer=1),
    Prop("banister_2", "tower/banister_2.png", at=(635, 1576), layer=1),
    Prop("banister_3", "tower/banister_3.png", at=(610, 1076), layer=1),
    Prop("store_dust", "tower/dust.json", at=(440, 1920)),
    Prop("kitchen_dust", "tower/dust.json", at=(800, 1430)),
    Prop("landing_dust", "tower/dust.json", at=(796, 534)),
    Prop("store_moths", "tower/moths.json", at=(378, 1846)),
    Prop("landing_moths", "tower/moths.json", at=(742, 408)),
    footing.STAIRS,
    size=(1280, 2160),
    spawn="door",
    points={"door": (330, 2050), "ladder": (480, 545)},
    depth=[(0, 0.6), (2160, 0.6)],
    camera=Camera(anchor=(0.5, 0.74)),
    light=TOWER_DARK,
    label="The tower",
    music="sound/tower.ogg",
    ambience="sound/hollow.ogg",
    description=(
        "Inside the lighthouse. Stairs wind up from a storeroom, through the keeper's "
        "kitchen, to a landing with a ladder. A chain hangs down the middle."
    ),
)


tower.remark(
    "spares", look="'SPARES.' He's a careful walrus.", use="A spare label, saying 'SPARES'."
)
tower.remark(
    "socks",
    look="The keeper's bed socks.",
    use="Dyed, darned, and not a thing to set fire to indoors.",
)
tower.remark("chain", look="The clockwork's chain. It goes all the way to the ground floor.")
tower.remark("lower_chain", look="The clockwork's chain. It's quicker than the stairs.")
tower.remark("door", look="The way out to the headland.")
tower.remark("leaky_can", look="The keeper's oil can. I can see the wall through it.")
tower.remark("matches", look="A box of matches. One of those will be wanted at the end.")
tower.remark("ladder", look="The last few rungs, up to the lamp.")
tower.remark(
    "oilskins",
    look="One for wet weather, and one for best wet weather.",
    use="I could camp in that.",
)
tower.remark(
    "empty_cask",
    look="'OIL', crossed out. He keeps good records.",
    use="Dry as a biscuit. The full one is on the pier.",
)
tower.remark("empty_cask", using=ANY, use="There isn't a drop in it. The full cask is on the pier.")
tower.remark(
    "weight",
    look="Two hundredweight. It drives the clockwork, on its way down.",
    use="It's let go from the lamp room.",
)
tower.remark(
    "stove",
    look="He left the kettle on. It's been nearly boiling since Tuesday.",
    use="All glow and no heat. The inn has the only real fire in town.",
)
tower.remark("stove", using="stone", use="All glow and no heat. The inn's hearth would do it.")
tower.remark(
    "mouse_hole",
    look="The assistant keeper. HER light is on.",
    use="'Not my department,' she says.",
)
tower.remark(
    "bunk", look="It curves, to fit the wall. So does he.", use="Afterwards, for about a week."
)
tower.remark(
    "portrait", look="His mother. Outlook: severe.", use="I straighten it. She is not impressed."
)
tower.remark(
    "telescope",
    look="Trained on the shipping lane.",
    use="There's Gran, on deck. She's telling the captain something.",
)


@tower.on(
    "use",
    "leaky_can",
    hints=[
        "Oil won't travel in a postbag.",
        "A keeper must keep an oil can somewhere in his tower.",
        "Pick up the leaky can inside the lighthouse.",
    ],
)
async def take_can(game: Game[Story]) -> None:
    await pick_up(game, "stoop")
    await game.say("There's a hole in it. That may be where the oil went.")


@tower.on(
    "use",
    "matches",
    hints=[
        "Sooner or later I shall need a flame.",
        "A lighthouse ought to have a light about it somewhere.",
        "Take the matches inside the lighthouse.",
    ],
)
async def take_matches(game: Game[Story]) -> None:
    await pick_up(game)
    await game.say("At last, something that isn't broken, missing or a crab.")


@tower.on("look", "manual")
@tower.on("use", "manual")
async def read_manual(game: Game[Story]) -> None:
    await game.say("'So You Are In Charge Of A Lighthouse. One: fill the tank. Two: fit the wick.'")
    await game.say("'Three: true the lens. Begin with the outer ring, and work inwards.'")
    await game.say("'Four: light the wick. Five: let go the clockwork. Six: never bend down.'")


@tower.on("use", "chain")
@tower.on("use", "lower_chain")
async def slide_down(game: Game[Story]) -> None:
    await game.player.play("reach")
    game.sound("sound/ratchet.ogg")
    await game.fade("out", 0.3)
    game.player.place("tower", (700, 2050))
    game.camera.snap()
    await game.fade("in", 0.3)
    await game.say(game.vary("Express delivery.", "That never gets less greasy."))
