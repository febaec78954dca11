"""The cove at low tide."""

from widescene import ANY, Actor, Ambience, Camera, Exit, Game, Hotspot, Plane, Prop, Scene

from . import footing
from .gestures import pick_up
from .lighting import COVE_LIGHT
from .story import Story

cove = Scene(
    "cove",
    # The sky goes on below the horizon as its own reflection, which shows through the wet sand.
    Plane("cove/sky.png", parallax=0.08),
    Plane("cove/clouds.png", at=(0, 30), parallax=0.12, repeat=(True, False), drift=(-4, 0)),
    Plane("cove/isles.png", at=(0, 246), parallax=0.15),
    Plane("cove/stacks.png", at=(310, 120), parallax=0.35),
    Plane("cove/reef.png", at=(280, 376), parallax=0.7),
    Plane("cove/beach.png", at=(0, 440)),
    Plane("cove/west_cliff.png"),
    Plane("cove/east_cliff.png", at=(2000, 0)),
    Plane("cove/agency.png", at=(0, 380)),
    Plane("cove/foreground.png", at=(0, 520), parallax=1.3, front=True),
    *COVE_LIGHT,
    # Moving water
    Prop("sun_path", "cove/sun_path.json", at=(950, 460), plane="sky"),
    Prop("west_surf", "cove/surf.json", at=(550, 526), plane="reef"),
    Prop("east_surf", "cove/surf.json", at=(1650, 526), plane="reef"),
    Prop("anemones", "cove/pool_life.json", at=(300, 670), layer=-1),
    # Scenery
    Prop("ribs", "cove/wreck.png", at=(1400, 610)),
    Prop("castle", "cove/sandcastle.png", at=(1830, 614)),
    Prop("boulders", "cove/boulders.png", at=(1090, 700)),
    Prop("waders", "cove/sandpipers.json", at=(1975, 552)),
    Prop("terns", "cove/terns.json", at=(-100, 260), speed=110),
    # Things to look at
    Hotspot("sea", (250, 340, 1860, 150), stand=(1030, 545)),
    Hotspot("arch", (470, 125, 340, 210), stand=(860, 590), plane="stacks", label="rock arch"),
    Hotspot(
        "wreck",
        [(1130, 600), (1180, 470), (1350, 390), (1600, 390), (1680, 320), (1690, 600)],
        stand=(1270, 645),
    ),
    Hotspot("rock_pool", (130, 584, 340, 96), stand=(735, 655)),
    Hotspot("shells", (110, 460, 360, 90), stand=(735, 655), label="empty shells"),
    Hotspot("agency_sign", (216, 388, 184, 52), stand=(735, 655), label="sign"),
    Hotspot("sandcastle", (1770, 510, 130, 100), stand=(1735, 635)),
    Hotspot("sandpipers", (1910, 500, 135, 46), stand=(2080, 600)),
    Exit(
        "steps",
        [(2260, 585), (2190, 440), (2400, 380), (2320, 250), (2520, 110), (2540, 420), (2370, 585)],
        to="harbour",
        arrive="cove_steps",
        stand=(2315, 590),
        label="to the harbour",
    ),
    Hotspot("lifebuoy", (2204, 490, 52, 52), stand=(2160, 605)),
    # Things to take
    Prop(
        "stone",
        "cove/stone.png",
        at=(1950, 672),
        stand=(2020, 662),
        item="stone",
        label="flat stone",
    ),
    Prop("oar", "cove/oar.png", at=(1420, 676), stand=(1535, 660), item="oar", label="broken oar"),
    Prop("bottle", "cove/bottle.json", at=(930, 540), stand=(1000, 546), item="bottle"),
    Actor(
        "whelkin",
        "cast/whelkin.json",
        at=(575, 630),
        stand=(745, 636),
        pose=lambda s: "rehoused" if s.crab_moved else None,
        scaled=False,
        label="Mr Whelkin",
    ),
    footing.BEACH,
    size=(2560, 720),
    spawn="steps",
    points={"steps": (2290, 615)},
    depth=[(520, 0.58), (700, 0.75)],
    camera=Camera(look_ahead=140),
    label="The cove",
    music="sound/shore.ogg",
    ambience="sound/surf.ogg",
    description=(
        "A sandy cove at low tide. A rock arch and a pool lie to the left, the ribs of an old"
        " wreck in the middle, and the way back to the harbour on the right."
    ),
)


@cove.ambient
async def terns(game: Ambience[Story]) -> None:
    flock = game.prop("terns")
    while True:
        for way, goal in (("right", (2660, 180)), ("left", (-100, 260))):
            flock.face(way)
            await flock.walk_to(goal)
            await game.wait(5)


cove.remark("steps", look="Eighty slippery steps up to the harbour. It feels like more.")
cove.remark("stone", look="A smooth, flat stone. The sort that Gran warms to put in her bed.")
cove.remark(
    "wreck",
    look="The Unsinkable II. She came in on the last night that the lamp was late.",
    use="She's been through enough.",
)
cove.remark("oar", look="Half an oar. The half with the handle, too.")
cove.remark("bottle", look="A bottle, with a cork in it and a message inside.")
cove.remark(
    "rock_pool",
    look="A sought-after development, handy for the sea. Sometimes under it.",
    use="An anemone shakes my paw and won't let go. It must be in sales.",
)
cove.remark("rock_pool", using="dirty_prism", use="Salt water put the crust there. It needs sour.")
cove.remark(
    "sea",
    look="The cove gets the last of the sun. It's night already, up the hill.",
    use="I'm a post fox, not a sea fox.",
)
cove.remark("sea", using="stone", use="It would skim beautifully. Be strong, Fennel.")
cove.remark("sea", using="dirty_prism", use="Salt water put the crust there. It needs sour.")
cove.remark("sea", using=ANY, use="It has enough of our things already.")
cove.remark(
    "arch",
    look="The Needle's Eye. Also the Trousers, depending on who you ask.",
    use="It's best admired from here.",
)
cove.remark(
    "shells",
    look="Six compact residences. One of them is a whelk with a loft conversion.",
    use="Viewing is by appointment.",
)
cove.remark(
    "agency_sign",
    look="'Whelkin and Co., Shell Estates.'",
    use="It's the most solid thing that he sells.",
)
cove.remark(
    "sandcastle",
    look="Leasehold. About four hours left.",
    use="The spade's tin. It wouldn't lever the lid off a yoghurt.",
)
cove.remark(
    "sandpipers",
    look="They've been running at the sea all day and changing their minds.",
    use="They don't stop for chat.",
)
cove.remark(
    "lifebuoy",
    look="'In case of emergency, throw.' It doesn't say at whom.",
    use="It would never go round the whole boat.",
)


@cove.on(
    "use",
    "stone",
    hints=[
        "Mr Osgood's back wants something that will stay warm.",
        "The cove is full of things that hold the heat. One of them is flat.",
        "Pick up the flat stone in the cove.",
    ],
)
async def take_stone(game: Game[Story]) -> None:
    await pick_up(game, "stoop")
    await game.say("I've delivered heavier birthday cards.")


@cove.on(
    "use",
    "oar",
    hints=[
        "The swing bridge has lost its handle. Something long and stout would do.",
        "The sea delivers all sorts to the cove. Some of it is long and stout.",
        "Pick up the broken oar in the cove.",
    ],
)
async def take_oar(game: Game[Story]) -> None:
    await pick_up(game, "stoop")
    await game.say("It goes in the satchel. Everything goes in the satchel. We're trained.")


@cove.on(
    "use",
    "bottle",
    hints=[
        "Oil has to be carried in something that doesn't leak.",
        "There's some post bobbing about in the cove, with a cork in it.",
        "Pick up the bottle in the cove.",
    ],
)
async def take_bottle(game: Game[Story]) -> None:
    game.sound("sound/splash.ogg")
    await pick_up(game, "stoop")
    await game.say("Unaddressed mail. I'm allowed to open that. I'll have a look at it in my bag.")
