"""What Fennel can carry, and what she can make of it."""

from widescene import Game, Item

from .story import Story

ITEMS: list[Item] = []


def item(name: str, label: str | None = None) -> Item:
    ITEMS.append(made := Item(name, f"items/{name}.png", label=label))
    return made


def make(game: Game[Story], product: str, *, out_of: list[str]) -> None:
    for part in out_of:
        game.take(part)
    game.give(product)
    game.sound("sound/combine.ogg")


key = item("key", "lighthouse key")
key.remark(look="The lighthouse key. It has a float, so that it can be lost at sea for longer.")

matches = item("matches")
matches.remark(look="'Anchor Brand. Guaranteed in all weathers, indoors.'")
matches.remark(use="I'll save them for the lamp.")

# Oil

oar = item("oar", "broken oar")
oar.remark(look="No use for rowing. Still a good stout handle, if I had something that lacked one.")

butter = item("butter")
butter.remark(look="Best salted. It would make anything slide.")
butter.remark(use="I'm not hungry. Well, I am, but I'm on duty.")
butter.remark(using="oar", use="A slippery handle. Let's think about that one a little longer.")
butter.remark(using="potato", use="Afterwards. Oh, afterwards.")

spoon = item("spoon", "soup spoon")
spoon.remark(look="Solid pewter, with a hook on the end. It would make a fine noise on something.")

bottle = item("bottle")

cork = item("cork")
cork.remark(look="It kept out a whole ocean. It could probably keep something in.")

note = item("note", "message")

leaky_can = item("leaky_can", "leaky oil can")
leaky_can.remark(look="It has a round hole in the side, about as wide as the neck of a bottle.")
leaky_can.remark(using="butter", use="That would hold for as long as butter holds anything.")
leaky_can.remark(using="potato", use="Too big. And I'd get chips.")
leaky_can.remark(using="wool", use="Then it would leak more softly.")
leaky_can.remark(using="note", use="Paper would go soggy. It needs a proper bung.")
leaky_can.remark(using="sock", use="A wick's whole job is to let oil through.")

can = item("can", "corked oil can")
can.remark(look="Tight as a drum, and just as empty. The oil cask is out on the pier.")

oil = item("oil", "can of oil")
oil.remark(look="A night's worth of lamp oil, for the tank at the top of the tower.")
oil.remark(using="matches", use="I'd like the light to be in the lighthouse.")


@bottle.on("look")
@bottle.on("use")
@bottle.on("use", using="needle")
@bottle.on("use", using="key")
@bottle.on(
    "use",
    using="leaky_can",
    hints=[
        "I never could leave a message undelivered.",
        "That bottle has two useful things about it, and one is the stopper.",
        "Look at the bottle in the bag, to get its cork.",
    ],
)
async def uncork(game: Game[Story]) -> None:
    game.sound("sound/pop.ogg")
    game.take("bottle")
    game.give("cork")
    game.give("note")
    await game.say("One cork, and one message. Even the sea sends post on my night off.")


@note.on("look")
@note.on("use")
async def read_note(game: Game[Story]) -> None:
    await game.say("'Marooned on a small island. No neighbours, no bills, no post.'")
    await game.say("'Please do not send help.'")


@leaky_can.on(
    "use",
    using="cork",
    hints=[
        "This can would deliver its oil all along the quay.",
        "A round hole wants a round stopper.",
        "Use the cork on the leaky can.",
    ],
)
async def plug_can(game: Game[Story]) -> None:
    make(game, "can", out_of=["leaky_can", "cork"])
    await game.say("A perfect fit. I shall tell people that I measured.")


# A wick

fishbone = item("fishbone")
fishbone.remark(look="A long row of fine teeth. It's more comb than fish by now.")

wool = item("wool")
wool.remark(look="Raw fleece. It needs spinning before anyone can knit with it.")
wool.remark(using="needle", use="The needle won't keep spinning. It wants a weight on the end.")
wool.remark(using="potato", use="A potato in a wig. If only it had a stick through it to twirl by.")

needle = item("needle", "knitting needle")
needle.remark(look="Mrs Dimmock's. With a weight on the end, it would spin like a top.")

potato = item("potato")
potato.remark(look="Round, heavy and well balanced. I've had worse school reports.")

potato.remark(using="spoon", use="It isn't for eating, and the spoon won't go through it.")
potato.remark(using="vinegar", use="It has to be chips first.")

spindle = item("spindle")
spindle.remark(look="A drop spindle, of the early potato period. It only lacks wool.")

yarn = item("yarn")
yarn.remark(look="Lumpy, but it's all one piece. Now for someone who can knit.")
yarn.remark(using="needle", use="One needle, no pattern, no idea. This is a job for Mrs Dimmock.")

sock = item("sock", "wick")
sock.remark(look="It's a wick. If anyone asks, it's a wick.")
sock.remark(using="oil", use="They can meet at the lamp.")
sock.remark(using="matches", use="Not until it's in the lamp.")


@potato.on(
    "use",
    using="needle",
    hints=[
        "I've wool to spin, or soon shall have, and nothing to spin it on.",
        "A spindle is only a stick with a weight on it.",
        "Use the knitting needle on the potato.",
    ],
)
async def make_spindle(game: Game[Story]) -> None:
    make(game, "spindle", out_of=["potato", "needle"])
    await game.say("A spindle! Gran always said that I'd never learn a craft.")


@wool.on(
    "use",
    using="spindle",
    hints=[
        "Nobody can knit a cloud. It has to be yarn first.",
        "I did make that spindle for a reason.",
        "Use the spindle on the wool.",
    ],
)
async def spin(game: Game[Story]) -> None:
    game.sound("sound/spin.ogg")
    await game.say("Twist, drop, wind. Twist, drop, chase the potato, wind.")
    make(game, "yarn", out_of=["wool", "spindle"])
    game.give("needle")
    await game.say("Yarn! The needle is fine. The potato has gone to a better place.")


# The prism

stone = item("stone", "flat stone")
stone.remark(look="Smooth, heavy and cold. By a fire it would soak up heat and keep it all night.")
stone.remark(using="towel", use="Now it would be a cold stone in a towel. It needs a fire first.")
stone.remark(using="matches", use="That would take more matches than there are.")

towel = item("towel")
towel.remark(look="Thick enough to pick up something hot in.")

warmer = item("warmer", "wrapped hot stone")
warmer.remark(look="Toasty. Just the thing for a bad back.")

teapot = item("teapot")
teapot.remark(look="Detached, glazed throughout, with a skylight and a spout.")
teapot.remark(using="cork", use="He'll want the spout for a front door.")

pinks = item("pinks", "sea pinks")
pinks.remark(look="Roots and all. They'd grow in anything that has an opening at the top.")
pinks.remark(using="bottle", use="They want planting, not a vase.")

cottage = item("cottage", "teapot with a garden")
cottage.remark(look="I'd live in it myself.")

vinegar = item("vinegar")
vinegar.remark(look="'For chips and windows.' It doesn't say in which order.")
vinegar.remark(using="towel", use="I'll pour it straight on whatever needs it.")

dirty_prism = item("dirty_prism", "grimy bull's-eye")
dirty_prism.remark(look="Crusted with salt and lime. It needs something sharp and sour.")
dirty_prism.remark(using="sock", use="Not with the wick. And it needs something sour.")
dirty_prism.remark(using="butter", use="I want the light to get through it, not slide off.")
dirty_prism.remark(using="wool", use="Now it's grimy and fluffy. It needs something sour.")

prism = item("prism", "bull's-eye")
prism.remark(look="The bull's-eye of the great lens. Everything in it is upside down, and lovely.")


@teapot.on(
    "use",
    using="pinks",
    hints=[
        "Mr Whelkin won't move for a mere teapot. He wants grounds.",
        "A teapot has room on top for a very small garden.",
        "Use the sea pinks on the teapot.",
    ],
)
async def plant_garden(game: Game[Story]) -> None:
    make(game, "cottage", out_of=["teapot", "pinks"])
    await game.say("A roof garden. That's doubled the asking price.")


@dirty_prism.on(
    "use",
    using="vinegar",
    hints=[
        "No light would get through this. He never did the windows.",
        "Salt and lime give way to something sharp and sour.",
        "Use the vinegar on the grimy bull's-eye.",
    ],
)
async def clean_prism(game: Game[Story]) -> None:
    game.sound("sound/squeak.ogg")
    await game.say("A splash, a rub, a bit of tail...")
    make(game, "prism", out_of=["dirty_prism", "vinegar"])
    await game.say("Clear as a dewdrop. We'll be the only lighthouse that smells of chips.")
