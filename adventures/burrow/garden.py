"""The mushroom garden, and its resting star."""

from widescene import Game, line

from .story import Story
from .warren import Once, describe, dig, pocket, warren

describe(
    "blue_caps",
    "small_blue_cap",
    tilda=line("Blue caps. Good to read by, bad to eat."),
    pip=line("I licked one once and saw Tuesday."),
)
describe(
    "giant_toadstool",
    tilda=line("First prize, four years running. Nobody could move it."),
    pip=line("One day I shall live in a hat like that."),
)
describe(
    "green_caps",
    "small_green_cap",
    tilda=line("They glow, but they sulk if you pick them."),
    pip=line("Green! The colour of genius."),
)
describe(
    "seedlings_0",
    "seedlings_1",
    tilda=line("Coming along nicely."),
    pip=line("Umbrellas for ants!"),
)
describe("puffballs", tilda=line("Don't, Pip."), pip=line("I'm not allowed."))
describe("watering_can", tilda=line("More hole than can."), pip=line("My old flat!"))
describe(
    "truffle_bed",
    tilda=line("There's a truffle under there, or my nose is a liar."),
    pip=line("A heap of earth with a picture of a heap of earth."),
    later=Once(
        "truffle_dug",
        tilda=line("Empty. I left it tidy."),
        pip=line("Now it really is just a heap of earth."),
    ),
    use=False,
)
describe(
    "glow_worm",
    tilda=line("A glow-worm. They'll light anything, if they're fed."),
    pip=line("Madame Glow! I saw her in “Swan Puddle”!"),
    later=Once(
        "fed",
        tilda=line("Fed and lit. Now she wants a jar."),
        pip=line("She's radiant! All she needs is a jar to tour in."),
    ),
    use=False,
)
describe(
    "stage",
    tilda=line("The glow-worm's stage. It seats none."),
    pip=line("The Theatre Royal! I had a walk-on part. I fell off."),
)
describe(
    "ivy", tilda=line("Ivy. It came down for the warmth."), pip=line("The ceiling needs a haircut.")
)
warren.remark("truffle_bed", using="water", use="It doesn't need watering. It needs digging.")
for each in ("blue_caps", "small_blue_cap", "green_caps", "small_green_cap"):
    warren.remark(
        each, using="jar", use="They stop glowing when they're picked. A glow-worm wouldn't."
    )


@warren.on(
    "use",
    "truffle_bed",
    hints=[
        "Tilda: The glow-worm works for food. My nose says it's in the garden.",
        "As Tilda, dig in the truffle bed in the mushroom garden.",
    ],
)
async def dig_truffle(game: Game[Story]) -> None:
    if game.story.truffle_dug:
        await game.say("That was the whole crop.")
    elif not game.story.awake:
        await game.say("Hazel's prize truffle. Not without asking her.")
    elif game.playing == "pip":
        await game.say("Whatever's down there, it will take Tilda's claws.")
    else:
        await dig(game)
        game.story.truffle_dug = True
        pocket(game, "truffle")
        await game.say("The nose is never wrong.")


@warren.on("talk", "glow_worm")
async def talk_to_glow_worm(game: Game[Story]) -> None:
    madame = game.actor("glow_worm")
    if game.story.fed:
        await madame.say("I am ready to tour! But I travel only in glass, darling. A jar will do.")
    else:
        await madame.say("Shine? On an empty stomach? Bring me a truffle, darling.")


@warren.on(
    "use",
    "glow_worm",
    using="truffle",
    hints=[
        "Pip: No great artist can shine on an empty stomach!",
        "As Tilda, give the truffle to Madame Glow in the mushroom garden.",
    ],
)
async def feed_glow_worm(game: Game[Story]) -> None:
    game.take("truffle")
    game.sound("sound/munch.ogg")
    await game.wait(0.8)
    game.story.fed = True
    game.sound("sound/glow.ogg")
    await talk_to_glow_worm(game)


@warren.on(
    "use",
    "glow_worm",
    using="jar",
    hints=[
        "Tilda: She's fed and she's lit. Now she wants carrying. In glass.",
        "As Pip, use the jam jar on Madame Glow.",
    ],
)
async def invite_glow_worm(game: Game[Story]) -> None:
    if not game.story.fed:
        await game.actor("glow_worm").say("A charming theatre. But no truffle, no twinkle.")
        return
    await game.actor("glow_worm").say("Is that raspberry? Oh, very well. Take me to my public.")
    game.take("jar")
    game.story.jarred = True
    pocket(game, "lamp")
