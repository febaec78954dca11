"""Root Lane, the corridor from the kitchen to the well."""

from widescene import Dialogue, Game, line

from .story import Story
from .warren import climbing, describe, dig, pocket, warren

post_office = Dialogue("post_office")

describe(
    "street_sign",
    tilda=line("“Root Lane.” I know it by smell."),
    pip=line("“Root Lane. No running, Pip.”"),
)
describe(
    "oak_roots",
    tilda=line("The oak. Good neighbour. Holds the roof up."),
    pip=line("Imagine having that many toes."),
)
describe(
    "bunting",
    tilda=line("Up for the spring party. Three weeks ago."),
    pip=line("Even the bunting looks tired."),
)
describe(
    "round_door",
    tilda=line("The voles. Gone to her sister's till it's warm."),
    pip=line("I knocked all January. Lovely echo."),
)
describe(
    "postbox",
    tilda=line("Last collection: eventually."),
    pip=line("I got stuck in there once. Second class."),
)
describe(
    "barrow", tilda=line("Turnips. It's come to that."), pip=line("A chariot! Full of turnips.")
)
describe(
    "cave_in",
    tilda=line("The frost brought the roof down. Two minutes' work."),
    pip=line("The road is gone! We're doomed! Unless Tilda digs."),
    use=False,
)
describe(
    "root",
    tilda=line("I smell dandelion root, somewhere over my head."),
    pip=line("A dandelion root, up where only a hero could reach."),
    use=False,
)
describe(
    "spout",
    tilda=line("The only water that hasn't frozen."),
    pip=line("He's been sick for years, poor fellow."),
    use=False,
)
describe(
    "snail",
    tilda=line("The postmaster. He's on his way to last autumn."),
    pip=line("I think he's sprinting."),
    use=False,
)
describe(
    *(f"lantern_{n}" for n in range(9)),
    tilda=line("Fixed to its chain. They're for visitors; I go by nose."),
    pip=line("Chained up. Somebody kept borrowing them. Me."),
)
warren.remark("spout", use="I'd need something to carry it in.")
warren.remark("spout", using="jar", use="The kettle's for water. The jar should stay dry.")
warren.remark("spout", using="grounds", use="They'd wash away. Fill the kettle instead.")
warren.remark("postbox", using="letter", use="And wait another six months? I'll take it myself.")
describe(
    "rubble",
    tilda=line("I'll sweep up in the spring."),
    pip=line("That crumb on the left is the one I moved."),
)
for number in range(9):
    warren.remark(
        f"lantern_{number}",
        using="jar",
        use="A flame won't live in a jar. Something that glows might.",
    )


@warren.on(
    "use",
    "cave_in",
    hints=[
        "Pip: The road is gone! How shall we ever get anywhere?",
        "As Tilda, dig through the cave-in in Root Lane.",
    ],
)
async def clear_lane(game: Game[Story]) -> None:
    if game.playing == "pip":
        await game.say("I've moved a crumb. Tilda can do the rest.")
        return
    await dig(game)
    game.story.lane_dug = True
    await game.say("Lane's open.")


@warren.on(
    "use",
    "root",
    hints=[
        "Tilda: I smell dandelion in the lane. Over my head, worse luck.",
        "As Pip, climb for the dandelion root in the roof of Root Lane.",
    ],
)
async def fetch_root(game: Game[Story]) -> None:
    if game.playing == "tilda":
        await game.say("Too high. It wants someone with sticky toes.")
        return
    async with climbing(game, "under_root", "root_tip"):
        game.story.root_taken = True
        pocket(game, "root")
    await game.say("It fought bravely.")


@warren.on(
    "use",
    "spout",
    using="kettle",
    hints=[
        "Tilda: An empty kettle. There's one bit of water that hasn't frozen.",
        "Use the empty kettle on the spout in Root Lane.",
    ],
)
async def fill_kettle(game: Game[Story]) -> None:
    game.take("kettle")
    game.sound("sound/pour.ogg")
    await game.wait(0.6)
    game.give("water")
    await game.say("Full, and very nearly ice.")


@warren.on("talk", "snail")
async def greet_snail(game: Game[Story]) -> None:
    await game.actor("snail").say("Can't... stop. Express... delivery.")
    game.open("post_office")


@post_office.option(
    "Is there a letter for Robin?",
    when=lambda s: s.robin_met and not s.letter_taken,
    ends=True,
    hints=[
        "Pip: Robin is waiting for a letter. And who is slow enough to still have it?",
        "Talk to the snail in Root Lane, and ask if there is a letter for Robin.",
    ],
)
async def take_letter(game: Game[Story]) -> None:
    await game.actor("snail").say("Just on... my way. You take it... it's urgent.")
    game.story.letter_taken = True
    pocket(game, "letter")
    await game.say("It's postmarked September.")


@post_office.option("How do we wake Old Hazel?", when="not awake")
async def ask_about_hazel(game: Game[Story]) -> None:
    await game.actor("snail").say("Dandelion... coffee. I had a sip once. Did a whole... yard.")


@post_office.option("How do we get up to the meadow?", when="not hoisted")
async def ask_the_way(game: Game[Story]) -> None:
    await game.actor("snail").say("The bucket... in the well. Hazel keeps... the crank.")


@post_office.option("What's in the bag?", when="not robin_met")
async def ask_about_post(game: Game[Story]) -> None:
    await game.actor("snail").say("One letter. Ask for it... by name.")


@post_office.option("We won't keep you.", ends=True)
async def leave_snail(game: Game[Story]) -> None:
    await game.actor("snail").say("Whoosh.")


@warren.on("use", "snail", using="root")
@warren.on("use", "snail", using="brew")
@warren.on("use", "snail", using="coffee")
async def tempt_snail(game: Game[Story]) -> None:
    await game.actor("snail").say("Not while... I'm driving.")
