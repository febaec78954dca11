"""The parlour of the Dry Sock. It fits the view, so it has no camera."""

from widescene import ANY, Actor, Exit, Game, Hotspot, Plane, Prop, Scene

from . import footing
from .gestures import pick_up
from .lighting import INN_LIGHT
from .story import Story

inn = Scene(
    "inn",
    Plane("inn/room.png"),
    Plane("inn/cask.png", at=(0, 608), front=True),
    Plane("inn/basket.png", at=(1116, 618), front=True),
    *INN_LIGHT,
    Exit(
        "door",
        (24, 285, 146, 265),
        to="harbour",
        arrive="inn_door",
        stand=(100, 575),
        label="to the harbour",
    ),
    # On the walls and overhead
    Hotspot("socks", (200, 92, 830, 116), stand=(600, 650)),
    Hotspot("lifebuoy", (50, 180, 84, 84), stand=(170, 625)),
    Hotspot("menu", (384, 246, 90, 124), stand=(540, 620)),
    Hotspot("dresser", (482, 236, 198, 266), stand=(720, 650)),
    Hotspot("window", (736, 208, 140, 110), stand=(620, 645)),
    Hotspot("barometer", (912, 210, 64, 112), stand=(1060, 650)),
    Hotspot("stuffed_fish", (1052, 144, 184, 86), stand=(1050, 650)),
    Hotspot("ship", (1076, 262, 132, 58), stand=(1050, 650), label="ship in a bottle"),
    Hotspot("gap", (500, 506, 162, 58), stand=(696, 648), label="gap under the dresser"),
    Prop("glint", "inn/glint.json", at=(580, 558), when="not needle_found"),
    Prop("dresser_candle", "inn/candle.json", at=(650, 412)),
    Hotspot("basket", (1120, 630, 156, 88), stand=(1050, 690), label="basket of yarn"),
    Hotspot("soup", (312, 604, 66, 36), stand=(510, 695)),
    # The hearth
    Hotspot("hearth", (1040, 380, 204, 210), stand=(1056, 640)),
    Prop("fire", "inn/fire.json", at=(1142, 561)),
    Prop("firelight", "inn/flicker.json", at=(1100, 720), layer=1),
    Prop(
        "hot_stone",
        "inn/hot_stone.json",
        at=(1176, 588),
        stand=(1056, 640),
        when="stone_on_hearth",
    ),
    # The counter and the table
    Prop("counter", "inn/counter.png", at=(328, 598)),
    Prop("butter", "inn/butter.png", at=(424, 475), baseline=599, stand=(520, 615), item="butter"),
    Prop("table", "inn/table.png", at=(345, 712)),
    Prop("table_candle", "inn/candle.json", at=(278, 610), layer=1),
    Prop("spoon", "inn/spoon.png", at=(408, 645), baseline=713, stand=(510, 695), item="spoon"),
    Actor(
        "dimmock",
        "cast/dimmock.json",
        at=(305, 572),
        stand=(520, 615),
        pose=lambda s: "knit" if s.knitted else None,
        scaled=False,
        label="Mrs Dimmock",
    ),
    Actor(
        "osgood",
        "cast/osgood.json",
        at=(852, 618),
        stand=(620, 640),
        pose=lambda s: "snug" if s.keeper_snug else None,
        scaled=False,
        facing="left",
        label="Keeper Osgood",
    ),
    footing.RUG,
    spawn=(140, 618),
    points={"at_gap": (580, 572)},
    depth=[(580, 0.9), (700, 1.0)],
    label="The Dry Sock",
    music="sound/inn.ogg",
    ambience="sound/hearth.ogg",
    description=(
        "The snug parlour of the inn. The door and the counter are on the left, a dresser in "
        "the middle, and the fireside on the right."
    ),
)


inn.remark(
    "basket",
    look="Every colour but plain.",
    use="All dyed. A wick of that would burn green, and green means something else.",
)
inn.remark(
    "soup",
    look="Today's soup. It was also yesterday's.",
    use="No time. And it isn't going anywhere.",
)
inn.remark("door", look="Out there, it's getting darker.")
inn.remark("butter", look="A pat of butter, going soft and slippery in the warm.")
inn.remark("spoon", look="A big pewter soup spoon. It rings if you so much as look at it.")
inn.remark("hearth", look="It hasn't gone out since Mrs Dimmock's wedding. Nor has Mr Dimmock.")
inn.remark("hearth", use="Lovely. Anything left on that hearthstone would soon be hot.")
inn.remark("hearth", using="potato", use="Baked, it would be delicious and no use at all.")
inn.remark("hearth", using="teapot", use="It's a house now, or it will be.")
inn.remark("hearth", using="oil", use="That would be the end of the Dry Sock. And of the socks.")
inn.remark("hearth", using=ANY, use="I'd rather not cook that.")
inn.remark("hot_stone", look="Done to a turn.", use="Ow! I need something to wrap it in.")
inn.remark("hot_stone", using="wool", use="It would singe. I need a good thick cloth.")
inn.remark("hot_stone", using="sock", use="That's a wick. It's the last thing to try.")
inn.remark("gap", using="oar", use="I'd only push it farther in. Someone small could walk in.")
inn.remark("gap", using="spoon", use="Too short. Someone small could walk in.")
inn.remark("gap", using="fishbone", use="Too short. Someone small could walk in.")
inn.remark(
    "socks",
    look="Two hundred socks, and no two of them speaking.",
    use="All dyed, all damp and all spoken for. A wick must be plain and new.",
)
inn.remark(
    "lifebuoy", look="For use in the event of soup.", use="Let's hope that it doesn't come to that."
)
inn.remark(
    "menu",
    look="'Today: soup. More soup. Socks.'",
    use="I've had the soup. I'm not sure that I haven't had the socks.",
)
inn.remark(
    "dresser",
    look="The best plates. There's a gap underneath, with something in it.",
    use="It hasn't been moved since they built the inn round it.",
)
inn.remark(
    "window",
    look="A fine view of where the light should be.",
    use="Painted shut. So is the landlady's mind on draughts.",
)
inn.remark(
    "barometer",
    look="It says rain. It was made locally.",
    use="I tap it. It says rain more firmly.",
)
inn.remark(
    "stuffed_fish",
    look="He has just seen the bill.",
    use="Sawdust. Even Big Len would send it back.",
)
inn.remark(
    "ship",
    look="The only ship here that is safe tonight.",
    use="The cork is sealed with wax. I'll find a freer bottle.",
)


@inn.on(
    "use",
    "butter",
    hints=[
        "The swing bridge is rusted solid, and the oil is on the wrong side of it.",
        "The inn serves something greasy with its crumpets.",
        "Take the butter in the inn.",
    ],
)
async def take_butter(game: Game[Story]) -> None:
    await pick_up(game)
    await game.actor("dimmock").say("That's right, get something inside you.")


@inn.on(
    "use",
    "spoon",
    hints=[
        "The fish bell has lost its tongue.",
        "Anything small and metal would make it ring. The inn has cutlery.",
        "Take the spoon in the inn.",
    ],
)
async def take_spoon(game: Game[Story]) -> None:
    await pick_up(game)
    await game.say("I'll bring it back. Probably not as a spoon.")


@inn.on(
    "use",
    "hearth",
    using="stone",
    hints=[
        "Mr Osgood won't part with that teapot while it's warming his back.",
        "A stone would keep him warm for longer, if it were hot.",
        "Use the flat stone on the inn's hearth.",
    ],
)
async def warm_stone(game: Game[Story]) -> None:
    await game.player.play("stoop")
    game.sound("sound/sizzle.ogg")
    game.take("stone")
    game.story.stone_on_hearth = True
    await game.say("That won't take a moment. This fire could toast a herring in the street.")


@inn.on("use", "hot_stone", using="towel")
@inn.on(
    "use",
    "hearth",
    using="towel",
    hints=[
        "The stone is done to a turn, and I'm fond of my paws.",
        "I need something thick to wrap it in.",
        "Use the towel on the hot stone in the hearth.",
    ],
)
async def wrap_stone(game: Game[Story]) -> None:
    if not game.story.stone_on_hearth:
        await game.say("A warm towel wouldn't last. It needs something in it that holds the heat.")
        return
    await game.player.play("stoop")
    game.sound("sound/cloth.ogg")
    game.story.stone_on_hearth = False
    game.take("towel")
    game.give("warmer")
    await game.say("Wrapped, and no postage to pay.")


@inn.on("look", "gap")
async def look_in_gap(game: Game[Story]) -> None:
    if game.story.needle_found:
        await game.say("Only fluff, with a Biscuit-shaped tunnel through it.")
    else:
        await game.say("There's a knitting needle under there, right at the back.")


@inn.on(
    "use",
    "gap",
    hints=[
        "Mrs Dimmock can't knit with one needle.",
        "The other has rolled where only somebody very small could follow.",
        "With Biscuit along, try the gap in the inn.",
    ],
)
async def fetch_needle(game: Game[Story]) -> None:
    if game.story.needle_found:
        await game.say("The rest can stay where it is.")
        return
    await game.player.play("stoop")
    await game.say("A knitting needle, and I can't reach it. I need someone very small.")
    if not game.story.biscuit_free:
        await game.say("Something small was rattling that lobster pot on the quay.")
        return
    biscuit = game.actor("biscuit")
    await biscuit.say("I'M very small!")
    await biscuit.walk_to("at_gap")
    biscuit.place(None)
    game.sound("sound/scuffle.ogg")
    await game.caption("Bump. Bump. 'Sorry, spider.' Bump.")
    biscuit.place("inn", "at_gap")
    await biscuit.play("hop")
    game.sound("sound/pick_up.ogg")
    game.give("needle")
    game.story.needle_found = True
    await biscuit.say("One needle! There was a raisin too, but there isn't now.")
