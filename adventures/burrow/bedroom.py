"""Old Hazel's bedroom, under the kitchen."""

from widescene import Game, line

from .story import Story
from .warren import Once, describe, pocket, warren

describe("bed", tilda=line("Built for the long haul."), pip=line("It has a roof! Indoors!"))
describe(
    "candle",
    tilda=line("She left it burning. In October."),
    pip=line("A cotton reel for a table. So chic."),
)
describe(
    "diploma",
    tilda=line("“Ringer of the Spring Bell.” Nothing about when."),
    pip=line("“For punctuality.” It's very dusty."),
)
describe(
    "bookcase",
    tilda=line("A bookmark in each, on page two."),
    pip=line("“Great Naps of History”, in forty volumes."),
)
describe(
    "alarm_clocks",
    tilda=line("Six alarm clocks, all exhausted."),
    pip=line("They gave everything they had."),
    use=False,
)
describe(
    "acorns",
    tilda=line("Midnight snacks. It's a long midnight."),
    pip=line("She won't miss one. She's counted, hasn't she?"),
)
describe(
    "notice",
    tilda=line("“Do not disturb until spring.” I see the flaw."),
    pip=line("Hazel's door, bolted inside. She's right under our kitchen!"),
    later=Once(
        "unbolted",
        tilda=line("“Do not disturb.” Too late."),
        pip=line("“Do not disturb.” We came in by the ceiling, so it doesn't count."),
    ),
)
describe(
    "bolt",
    tilda=line("Hazel's door. The bolt is on her side."),
    pip=line("A back door to the mushroom garden!"),
    use=False,
)
describe(
    "hazel",
    tilda=line("Old Hazel, the bell-ringer. Mostly quilt."),
    pip=line("She sleeps like a professional."),
    later=Once(
        "awake", tilda=line("Awake. It won't last."), pip=line("She has eyes! I always wondered.")
    ),
    use=False,
)
warren.remark("alarm_clocks", use="She slept through all six. Coffee is the only thing that works.")
warren.remark("hazel", using="water", use="Tempting. But she'd only sleep wet.")
warren.remark("hazel", using="brew", use="Cold coffee? She'd sleep out of spite. Stove first.")
warren.remark("hazel", using="root", use="Not raw. It has to be made into coffee.")
warren.remark("hazel", using="grounds", use="They need water and a stove.")
describe(
    "rafters",
    tilda=line("Hazel's ceiling. Our floor. Less of both, now."),
    pip=line("We've given her a skylight!"),
)
warren.remark(
    "candle", using="jar", use="It would go out with the lid on. I need a light that doesn't burn."
)
warren.remark("candle", using="brew", use="That would take till autumn. It needs the stove.")


@warren.on(
    "use",
    "bolt",
    hints=[
        "Tilda: Hazel has a back door. It would save our feet.",
        "Draw the bolt in Hazel's bedroom.",
    ],
)
async def unbolt(game: Game[Story]) -> None:
    game.story.unbolted = True
    game.sound("sound/door.ogg")
    await game.say("A short cut to the garden.")


@warren.on("talk", "hazel")
async def talk_to_hazel(game: Game[Story]) -> None:
    hazel = game.actor("hazel")
    if not game.story.awake:
        game.sound("sound/snore.ogg")
        await hazel.say("Mmf. Not without... my coffee...")
    elif not game.story.lit:
        await hazel.say("The clapper's in the lake, dear. Take a light.")
    elif not game.story.traded:
        await hazel.say("Mr Pinch has it? Find him something shiny, dear, and count your toes.")
    else:
        await hazel.say("Up the well with you. I'm right behind you, in spirit.")


@warren.on(
    "use",
    "hazel",
    using="coffee",
    hints=[
        "Pip: It's hot, it's black, and I know just who needs it!",
        "As whoever carries the hot coffee, give it to Old Hazel, under the kitchen.",
    ],
)
async def wake_hazel(game: Game[Story]) -> None:
    hazel = game.actor("hazel")
    game.take("coffee")
    game.sound("sound/pour.ogg")
    await game.wait(0.8)
    game.story.awake = True
    game.sound("sound/solved.ogg")
    game.camera.shake(3, 0.4)
    await hazel.say("I'M UP! I was only resting my winter!")
    await game.say("The bell, Hazel.")
    await hazel.say("Ah. I dropped its clapper down the well. It rolled into the lake.")
    await hazel.say("So I lay down to think. Fish it out and ring for me, would you?")
    await hazel.say(
        "You'll need a light. Dig up my truffle: the glow-worm will do anything for it."
    )
    pocket(game, "crank")
    await hazel.say("That's the crank for the well's winch. It will get you up top.")
