"""The kitchen, where the coffee is made and the floor is thin."""

from widescene import Game, line

from .story import Story
from .warren import climbing, describe, dig, pocket, warren

describe(
    "logs",
    tilda=line("Five logs left. That's Thursday."),
    pip=line("I've named them all. It makes it harder."),
)
describe(
    "portrait",
    tilda=line("Grandmother. She dug the Long Gallery with a cold."),
    pip=line("Her eyes don't follow you. They never could."),
)
describe("armchair", tilda=line("Mine."), pip=line("Hers."))
describe(
    "clock",
    tilda=line("It's right twice a day, which is more than Pip."),
    pip=line("Half past winter. Still!"),
)
describe(
    "calendar",
    tilda=line("Spring, crossed out twenty-one times."),
    pip=line("Today is the fifty-second of February."),
)
describe(
    "preserves",
    tilda=line("“To wake a dormouse: dandelion root, ground and boiled.”"),
    pip=line("A recipe for dandelion coffee! It has a skull on it."),
)
describe(
    "onions",
    tilda=line("Onions, thyme and the emergency cheese."),
    pip=line("We've had onion everything since January."),
)
describe(
    "table",
    tilda=line("Laid for two. It used to be quieter."),
    pip=line("I do some of my best eating here."),
)
describe(
    "dresser",
    tilda=line("I built it tall. I forget why."),
    pip=line("The north face of the dresser. Many have tried."),
)
describe(
    "worm",
    tilda=line("Not now. I've eaten."),
    pip=line("Run, little friend. Or whatever it is you do."),
)
describe(
    "stove",
    tilda=line("Warm, black and reliable. We get on."),
    pip=line("My dearest friend. After Tilda."),
    use=False,
)
describe(
    "kettle",
    tilda=line("The kettle. Most plans start with it."),
    pip=line("I look enormous in it!"),
    use=False,
)
describe(
    "mill",
    tilda=line("It grinds roots, if you have the shoulders."),
    pip=line("The handle and I are not on speaking terms."),
    use=False,
)
describe(
    "jar",
    tilda=line("There's a blur on top of the dresser."),
    pip=line("An empty jam jar. I wonder who did that."),
    use=False,
)
describe(
    "rug",
    tilda=line("The rug is snoring."),
    pip=line("Rugs don't usually breathe, do they?"),
    use=False,
)
describe(
    "soft_earth",
    tilda=line("Soft earth, with a dormouse under it."),
    pip=line("The snores come up right here."),
    use=False,
)
warren.remark("stove", using="jar", use="That's how you get a hot jar, not a lamp.")
warren.remark("stove", using="kettle", use="Not empty. That's how we lost the last one.")
warren.remark("stove", using="water", use="Hot water won't wake her. Grounds in first.")
warren.remark("stove", using="root", use="It goes in the mill, not the fire.")
warren.remark("stove", using="grounds", use="They go in a kettle of water first.")
warren.remark("stove", using="coffee", use="Any hotter and it will climb out.")
warren.remark("soft_earth", using="coffee", use="It would drip through by about June.")


@warren.on(
    "use",
    "kettle",
    hints=[
        "Tilda: Hazel won't wake without coffee. Most plans start the same way.",
        "Pick up the kettle in the kitchen.",
    ],
)
async def take_kettle(game: Game[Story]) -> None:
    game.sound("sound/pick_up.ogg")
    await game.say("One kettle. Now for something to put in it.")


@warren.on("use", "stove")
async def try_stove(game: Game[Story]) -> None:
    if game.story.brewed:
        await game.say("It's done its bit.")
    else:
        await game.say("It's lit. It only wants a kettle of coffee.")


@warren.on("use", "mill")
async def try_mill(game: Game[Story]) -> None:
    if game.story.milled:
        await game.say("One root is plenty. Two would wake the whole county.")
    else:
        await game.say("Nothing to grind. A dandelion root would do.")


@warren.on(
    "use",
    "jar",
    hints=[
        "Pip: A light needs something to travel in. And I've always wanted to climb that dresser.",
        "As Pip, fetch the jam jar from the top of the dresser in the kitchen.",
    ],
)
async def fetch_jar(game: Game[Story]) -> None:
    if game.playing == "tilda":
        await game.say("Moles go down, not up. That's a job for Pip.")
        return
    async with climbing(game, "dresser_foot", "dresser_top"):
        game.story.jar_taken = True
        pocket(game, "jar")
    await game.say("The summit! And no jam.")


@warren.on(
    "use",
    "mill",
    using="root",
    hints=[
        "Pip: You can't drink a root. I've tried. It wants grinding!",
        "As Tilda, use the dandelion root on the coffee mill in the kitchen.",
    ],
)
async def grind(game: Game[Story]) -> None:
    if game.playing == "pip":
        await game.say("Hnnng! No. I'd better give the root to Tilda. She has the shoulders.")
        return
    game.take("root")
    game.sound("sound/cart.ogg")
    await game.player.play("heave")
    game.story.milled = True
    pocket(game, "grounds")
    await game.say("Ground. My favourite word.")


@warren.on(
    "use",
    "stove",
    using="brew",
    hints=[
        "Pip: Cold coffee! That wouldn't wake a light sleeper.",
        "As whoever carries the cold coffee, use it on the stove in the kitchen.",
    ],
)
async def boil(game: Game[Story]) -> None:
    game.take("brew")
    game.sound("sound/pour.ogg")
    await game.wait(0.8)
    game.story.brewed = True
    pocket(game, "coffee")
    await game.say("That would wake a fossil.")


@warren.on(
    "use",
    "rug",
    hints=["Pip: Is it me, or is our kitchen floor snoring?", "Move the rug in the kitchen."],
)
async def move_rug(game: Game[Story]) -> None:
    game.story.rug_moved = game.story.earth_bare = True
    game.sound("sound/snore.ogg")
    await game.say("So that's where Hazel's bedroom is.")


@warren.on(
    "use",
    "soft_earth",
    hints=[
        "Tilda: Hazel's bolted her door. She hasn't bolted her ceiling.",
        "As Tilda, dig the soft earth where the rug was.",
    ],
)
async def dig_down(game: Game[Story]) -> None:
    if game.playing == "pip":
        await game.say("With these fingers? Digging is Tilda's art.")
        return
    await dig(game)
    game.story.floor_dug, game.story.earth_bare = True, False
    await game.say("I've always wanted stairs.")
