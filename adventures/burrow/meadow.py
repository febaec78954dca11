"""The meadow, the bell, and the end."""

from widescene import Ambience, Game, line

from .story import Story
from .warren import Once, climbing, describe, warren

describe(
    "chimney",
    tilda=line("Our chimney. I'd know that onion anywhere."),
    pip=line("So that's where all the warm goes!"),
)
describe(
    "fence",
    "old_fence",
    tilda=line("It keeps the field in."),
    pip=line("I could leap that. I choose not to."),
)
describe(
    "snow_mole",
    tilda=line("Handsome. Doesn't say much. Ideal."),
    pip=line("I made it in November. It was meant to be me."),
)
describe(
    "holly",
    "hedge",
    tilda=line("Prickly, and out in all weathers. I approve."),
    pip=line("It bit me!"),
)
describe(
    "oak",
    tilda=line("So this is the other end of it."),
    pip=line("Somebody in there is looking at me like lunch."),
)
describe(
    "belfry",
    tilda=line("Sound timber. Shallow footings."),
    pip=line("An easy climb, for a newt of my gifts."),
)
describe(
    "snowdrops",
    tilda=line("They came on time, at least."),
    pip=line("Hold on, little ones! Help is here!"),
)
describe(
    "well",
    tilda=line("A hole with a roof. Sensible."),
    pip=line("I came out of that! In a bucket!"),
)
describe(
    "rope_ladder",
    tilda=line("A rope ladder, rolled up."),
    pip=line("A rope ladder! Tilda could climb that."),
    use=False,
)
describe(
    "bell",
    tilda=line("The Spring Bell. A big yellow blur."),
    pip=line("The Spring Bell! The clapper goes inside."),
    later=Once(
        "clapper_hung",
        tilda=line("All in one piece. It only wants a pull on the rope."),
        pip=line("Beautifully hung, if I say so myself!"),
    ),
    use=False,
)
describe(
    "bell_rope",
    tilda=line("That will take a good heave."),
    pip=line("It's thicker than I am."),
    use=False,
)
describe(
    "robin",
    tilda=line("A robin, where the clapper should be."),
    pip=line("She has the look of a bird who's waiting for the post."),
    use=False,
)
describe(
    *(f"bulb_{n}" for n in range(5)),
    tilda=line("A daffodil, waiting for the bell."),
    pip=line("All dressed up and nowhere to grow."),
)
describe("birds", tilda=line("Specks."), pip=line("They keep coming to see if it's spring yet."))
warren.remark("bell", use="It's rung by the rope, with the clapper inside.")
warren.remark("bell_rope", using="clapper", use="It goes inside the bell.")
describe(
    "dandelion",
    tilda=line("The top half of Hazel's coffee."),
    pip=line("Don't tell it about the root."),
)


@warren.ambient
async def migrate(game: Ambience[Story]) -> None:
    birds = game.prop("birds")
    while True:
        for way, edge in (("right", 1160), ("left", -40)):
            birds.face(way)
            await birds.walk_to((edge, 56))


@warren.on(
    "use",
    "rope_ladder",
    hints=[
        "Pip: It's lonely at the top. Tilda should see this!",
        "As Pip, let down the rope ladder in the meadow.",
    ],
)
async def drop_ladder(game: Game[Story]) -> None:
    game.story.ladder_down = True
    game.sound("sound/cart.ogg")
    await game.say("Tilda! Come up! Bring a scarf!")


@warren.on("talk", "robin")
@warren.on(
    "use",
    "robin",
    using="clapper",
    hints=[
        "Tilda: There's a bird in our bell. I'd like to know why.",
        "Talk to Robin, at the bell in the meadow.",
    ],
)
async def talk_to_robin(game: Game[Story]) -> None:
    game.story.robin_met = True
    await game.actor("robin").say(
        "He said he'd write to me at the bell. I'm not moving till he does."
    )
    if game.story.letter_taken:
        await game.say("Then that letter had better be delivered.")
    else:
        await game.say("Who carries the post round here? Oh dear. The snail.")


@warren.on(
    "use",
    "robin",
    using="letter",
    hints=[
        "Tilda: That letter's been since September. It can do the last bit with us.",
        "As whoever carries the letter, give it to Robin, at the bell.",
    ],
)
async def deliver(game: Game[Story]) -> None:
    robin = game.actor("robin")
    game.take("letter")
    await robin.say("“Meet me in the hedge in five minutes.” Oh! I hope he's waited!")
    game.sound("sound/solved.ogg")
    await robin.fly_to("away")
    game.story.delivered = True


@warren.on("use", "bell", using="clapper")
@warren.on(
    "use",
    "belfry",
    using="clapper",
    hints=[
        "Pip: A bell with no clapper, and a newt with a clapper. It's destiny!",
        "As Pip, use the clapper on the bell in the meadow.",
    ],
)
async def hang_clapper(game: Game[Story]) -> None:
    if not game.story.delivered:
        await game.say("Excuse me, madam! You're just where the clapper goes.")
        await talk_to_robin(game)
    else:
        async with climbing(game, "by_belfry", "beam"):
            game.take("clapper")
            game.story.clapper_hung = True
            game.sound("sound/combine.ogg")
        await game.say("Hung! Now for somebody with shoulders.")


@warren.on(
    "use",
    "bell_rope",
    hints=[
        "Tilda: Spring is one good heave away. Pip hasn't the weight.",
        "As Tilda, pull the bell rope.",
    ],
)
async def pull_rope(game: Game[Story]) -> None:
    if not game.story.clapper_hung:
        await game.say("No clapper, no ding.")
    elif game.playing == "pip":
        await game.say("I'm hanging on it with all my weight. This one's for Tilda.")
    else:
        await ring_in_spring(game)


async def ring_in_spring(game: Game[Story]) -> None:
    tilda, pip = game.actor("tilda"), game.actor("pip")
    await tilda.play("heave")
    game.sound("sound/bell.ogg")
    game.camera.shake(3, 0.8)
    await game.prop("bell").play("ring")
    await game.fade("out", seconds=1, colour="#fff3d1")
    game.story.spring = True
    pip.place("warren", "under_bell")
    pip.face("right")
    tilda.face("left")
    game.sound("sound/bell.ogg")
    await game.fade("in", seconds=1.5, colour="#fff3d1")
    await pip.play("cheer")
    await pip.say("My tail! I can feel my tail! Tilda, look at it all!")
    await tilda.say("It's a very nice blur.")
    await pip.say("I suppose I'll be going back to my pond.")
    await tilda.say("I suppose. Stay for tea first.")
    await game.camera.pan_to("mattress", seconds=3)
    game.sound("sound/snore.ogg", at="hazel")
    await game.actor("hazel").say("Five more minutes...")
    await game.camera.pan_to("blossom", seconds=3)
    await game.title("Tilda & Pip\nHe stayed until October.")
    await game.title("Story, pictures and music\nThe widescene authors")
    game.win()
