"""The well, whose bucket is the only way up."""

from widescene import Game, line

from .partners import change_over
from .story import Story
from .warren import Once, describe, warren

describe(
    "icicles",
    tilda=line("Ice all the way up, and the ground's like iron. No digging out."),
    pip=line("Even my toes won't stick to that."),
)
describe(
    "bat",
    tilda=line("Another one asleep. It's catching."),
    pip=line("Is he upside down, or are we?"),
)
describe("cobweb", tilda=line("Good, tidy work."), pip=line("She's knitting eight socks."))
describe(
    "ants",
    tilda=line("Ants. No feeling for a curve."),
    pip=line("Four floors and a queen! We only have a dresser."),
)
describe(
    "instructions",
    tilda=line("“One small rider in the bucket. One strong friend at the winch.”"),
    pip=line("“Maximum load: one newt.” It's destiny!"),
)
describe(
    "wishes",
    tilda=line("Other people's wishes. Best leave them."),
    pip=line("They all wished for spring. I can tell."),
    later=Once(
        "lit",
        tilda=line("Too dull for Mr Pinch. Besides, they're other people's wishes."),
        pip=line("Not shiny enough for Mr Pinch. The wishing wears it off."),
    ),
)
describe(
    "winch",
    tilda=line("It winds the bucket up to the meadow."),
    pip=line("A machine for making newts go up!"),
    use=False,
)
describe(
    "bucket",
    tilda=line("I wouldn't fit, and I wouldn't want to."),
    pip=line("Just my size!"),
    use=False,
)
warren.remark("bucket", using="crank", use="The crank goes on the winch.")
warren.remark("bucket", using="clapper", use="It can't hang itself. Pip has to go up with it.")
describe(
    *(f"well_rope_{n}" for n in range(3)),
    tilda=line("The bucket's rope. It goes all the way to the meadow."),
    pip=line("I'd climb it, but it's iced like a bun."),
)
describe(
    "root_in_well",
    tilda=line("Came in for a drink and stayed. I know the type."),
    pip=line("A tentacle! No. A root. Pity."),
)


@warren.on(
    "use",
    "winch",
    using="crank",
    hints=[
        "Tilda: The way up is the well. Hazel gave us the missing bit.",
        "As whoever carries the crank, use it on the winch at the bottom of the well.",
    ],
)
async def fit_crank(game: Game[Story]) -> None:
    game.take("crank")
    game.story.cranked = True
    game.sound("sound/lever.ogg")
    await game.say("It fits. Now for a passenger.")


@warren.on(
    "use",
    "bucket",
    hints=[
        "Pip: “Maximum load: one newt.” Whoever can they mean?",
        "As Pip, get into the bucket at the bottom of the well.",
    ],
)
async def board(game: Game[Story]) -> None:
    if game.story.hoisted:
        await game.say("Once was plenty.")
    elif game.playing == "tilda":
        await game.say("Pip rides. I wind.")
    elif not game.story.cranked:
        await game.say("Going up! No? Ah. The winch has no crank.")
    elif not game.story.traded:
        await game.say("Without the clapper? They'd laugh me out of the meadow.")
    else:
        game.sound("sound/jump.ogg")
        await game.player.walk_to("well_bottom")
        game.story.stance = "ride"
        await game.say("Tilda! To the winch!")
        change_over(game)


@warren.on(
    "use",
    "winch",
    hints=[
        "Tilda: He's in the bucket. It won't go up by enthusiasm.",
        "As Tilda, wind the winch while Pip sits in the bucket.",
    ],
)
async def wind(game: Game[Story]) -> None:
    if not game.story.cranked:
        await game.say("The crank is missing. Hazel looks after it.")
    elif game.story.hoisted:
        await game.say("Once was plenty.")
    elif game.playing == "pip":
        await game.say("It turns me. I'd better be the passenger.")
    elif game.story.stance != "ride":
        await game.say("No sense winding up an empty bucket. Pip has to get in.")
    else:
        await hoist(game)


async def hoist(game: Game[Story]) -> None:
    pip, bucket = game.actor("pip"), game.prop("bucket")
    game.sound("sound/lift.ogg")
    await game.together(game.player.play("heave"), game.prop("winch").play("turn"))
    change_over(game)
    await game.together(pip.fly_to("well_top"), bucket.walk_to("well_top"), pip.say("Wheeeee!"))
    game.story.stance, game.story.hoisted = "idle", True
    game.sound("sound/jump.ogg")
    await pip.fly_to("wellside")
    bucket.place("warren", "well_bottom")
    await pip.say("The sky! It's just where we left it!")
