"""The crystal grotto, across the lake."""

from widescene import Game, line

from .story import Story
from .warren import Once, describe, dig, pocket, warren

describe(
    "amethyst",
    tilda=line("Too big to carry. I've tried."),
    pip=line("Forty newts, and every one of them handsome!"),
)
describe(
    "quartz_0",
    "quartz_1",
    tilda=line("Common quartz. The rose kind is the prize."),
    pip=line("Not mint. I checked."),
)
describe("pickaxe", tilda=line("For amateurs."), pip=line("It weighs more than my whole family."))
describe(
    "cart",
    tilda=line("Nine inches of track. The money ran out."),
    pip=line("All aboard for just over there!"),
)
describe(
    "sea_dragon",
    tilda=line("She overslept too."),
    pip=line("Great-great-grandmother! You have my smile."),
)
describe(
    "clay",
    "rose_crystal",
    tilda=line("Stiff clay. Rose crystals grow in it."),
    pip=line("That's where the pink ones come from!"),
    later=Once(
        "crystal_dug",
        tilda=line("Just clay, now."),
        pip=line("That's where the pink one came from!"),
    ),
    use=False,
)


@warren.on("use", "clay")
@warren.on(
    "use",
    "rose_crystal",
    hints=[
        "Tilda: Mr Pinch wants something shiny. They grow in clay, over the bridge.",
        "As Tilda, dig the rose crystal out of the clay in the grotto.",
    ],
)
async def dig_crystal(game: Game[Story]) -> None:
    if game.story.crystal_dug:
        await game.say("The next one is due in a million years.")
    elif game.playing == "pip":
        await game.say("The crystal's stuck fast. I must get Tilda over here.")
    else:
        await dig(game)
        game.story.crystal_dug = True
        pocket(game, "crystal")
        await game.say("Even I can see that.")
