"""The lake: Pip can swim it, and Tilda needs the bridge."""

from widescene import ANY, Game, line

from .story import Story
from .warren import Once, describe, warren

describe(
    "reeds",
    tilda=line("Reeds. No idea what they live on."),
    pip=line("Sausages on sticks! No. Fooled again."),
)
describe("footlight", tilda=line("She's on her third encore."), pip=line("Brava! Brava!"))
describe(
    "lost_clapper",
    tilda=line("The clapper, I'm told."),
    pip=line("The clapper! So near, and so pinchy."),
    use=False,
)
describe("waterfall", tilda=line("A leak with ambitions."), pip=line("The shower's free!"))
describe(
    "boat",
    tilda=line("A walnut with a hole in it. Pip's design."),
    pip=line("She sank beautifully."),
)
describe(
    "bridge",
    tilda=line("The bridge. Its lever is on the far side, naturally."),
    pip=line("A bridge! For those who can't swim."),
    later=Once(
        "bridged",
        tilda=line("Dry all the way over. That's how I like a lake."),
        pip=line("My bridge! They'll name it after me."),
    ),
    use=False,
)
describe(
    "lake",
    tilda=line("The grotto is over there. So is the lever for the bridge."),
    pip=line("I could swim that in my sleep. I often have."),
    use=False,
)
describe(
    "lever",
    tilda=line("It works the bridge."),
    pip=line("A big red knob. It's practically begging."),
    use=False,
)
describe(
    "depths",
    tilda=line("Wet, and then more wet."),
    pip=line("Something glints down there, but it's black as a boot."),
    use=False,
)
describe(
    "hook",
    tilda=line("A hook for a lamp, to light the water."),
    pip=line("Hang a lamp there and you'd see right to the bottom."),
    later=Once(
        "lit",
        tilda=line("It's holding up a star. She says."),
        pip=line("The best seat in the house!"),
    ),
)
describe(
    "crayfish",
    tilda=line("Something red, with cutlery."),
    pip=line("Mr Pinch. He collects shiny things. And toes."),
    use=False,
)
warren.remark("hook", using="jar", use="An empty jar sheds very little light.")
warren.remark("depths", using="jar", use="An empty jar sheds very little light.")
warren.remark("depths", use="Too dark to dive. That hook needs a lamp.")
warren.remark("lake", using="kettle", use="Pip swims in that. I'll use the spout in the lane.")
describe(
    "cavern",
    tilda=line("A long way over, and no floor."),
    pip=line("Echo! No? It must be asleep too."),
)
describe(
    *(f"stalactites_{n}" for n in range(3)),
    tilda=line("An inch a century. The snail thinks they're reckless."),
    pip=line("The cave has teeth, and we're in its mouth!"),
)
describe("fish", tilda=line("Orange specks, in a hurry."), pip=line("I was at school with them!"))


async def swim(game: Game[Story], *places: str) -> None:
    game.sound("sound/splash.ogg")
    game.story.stance = "swim"
    for place in places:
        await game.player.fly_to(place)


@warren.on(
    "use",
    "lake",
    hints=[
        "Tilda: The bridge's lever is on the far side. One of us floats.",
        "As Pip, swim across the lake.",
    ],
)
async def swim_across(game: Game[Story]) -> None:
    if game.playing == "tilda":
        await game.say("Moles swim like bricks. Pip can go over and lower the bridge.")
        return
    if not game.story.lit:
        await game.say("In the dark? With things in it? Hang a lamp on that hook first.")
        return
    await swim(game, "near_water", "far_water", "far_shore")
    game.story.swum, game.story.stance = True, "idle"
    await game.say("Brisk!")


@warren.on("use", "bridge")
async def try_bridge(game: Game[Story]) -> None:
    if game.story.bridged:
        await game.say("It's down, and it's staying down.")
    else:
        await game.say("It's worked by the lever on the far shore.")


@warren.on(
    "use",
    "lever",
    hints=[
        "Pip: Poor Tilda, stuck on the shore. If only there were a big red knob!",
        "As Pip, pull the lever on the far shore of the lake.",
    ],
)
async def lower_bridge(game: Game[Story]) -> None:
    game.story.bridged = True
    game.sound("sound/lever.ogg")
    game.sound("sound/lift.ogg", at="bridge")
    await game.prop("bridge").walk_to("bridge_down")
    game.camera.shake(2, 0.3)
    await game.say("Tilda! I've invented the bridge!")


@warren.on("use", "hook", using="lamp")
@warren.on("use", "depths", using="lamp")
@warren.on(
    "use",
    "lake",
    using="lamp",
    hints=[
        "Pip: The lake is black as a boot, and we have a star to light it!",
        "As Pip, use the glow-worm lamp on the hook by the lake.",
    ],
)
async def hang_lamp(game: Game[Story]) -> None:
    game.take("lamp")
    game.story.lit = game.story.clapper_seen = True
    game.sound("sound/glow.ogg")
    await game.say("There's the bell's clapper! And somebody's guarding it.")
    await game.actor("crayfish").say("Finders keepers. Unless you've something shinier.")


@warren.on("talk", "crayfish")
@warren.on("use", "lost_clapper")
async def talk_to_crayfish(game: Game[Story]) -> None:
    if game.story.traded:
        await game.actor("crayfish").say("No refunds.")
    else:
        await game.actor("crayfish").say(
            "I'd swap it for a rose crystal. They grow over the water, in the clay."
        )


@warren.on("use", "crayfish", using="crystal")
@warren.on(
    "use",
    "lost_clapper",
    using="crystal",
    hints=[
        "Pip: One crystal for one clapper. And I must go down in person. Bravely!",
        "As Pip, give the rose crystal to Mr Pinch, in the lake.",
    ],
)
async def trade(game: Game[Story]) -> None:
    crayfish = game.actor("crayfish")
    if game.playing == "tilda":
        await crayfish.say("No throwing! Send it down with the newt.")
        return
    await swim(game, "shallows", "lake_bed")
    await crayfish.say("Oh, that's lovely. That goes with my everything.")
    game.take("crystal")
    game.give("clapper")
    game.story.traded, game.story.clapper_seen = True, False
    game.sound("sound/solved.ogg")
    await swim(game, "shallows", "shore")
    game.story.stance = "idle"
    await game.say("One clapper, and all my toes!")


@warren.on("use", "crayfish", using=ANY)
async def offer_junk(game: Game[Story]) -> None:
    await game.actor("crayfish").say("You call that shiny? I've seen brighter mud.")
