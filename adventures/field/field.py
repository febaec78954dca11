"""A meadow at sundown. Every number here is a place in the scene; none is a place on screen."""

from widescene import Actor, Camera, Dialogue, Game, Hotspot, Plane, Prop, Scene

from .story import Story

field = Scene(
    "field",
    Plane("sky.png", parallax=0.05),
    Plane("clouds.png", parallax=0.12, repeat=(True, False)),
    Plane("mountains.png", at=(0, 120), parallax=0.25),
    Plane("hills.png", at=(0, 220), parallax=0.5),
    Plane("ground.png"),
    Plane("foreground.png", at=(0, 480), parallax=1.5, repeat=(True, False), front=True),
    Hotspot("hollow", (62, 268, 38, 48), stand=(190, 440)),
    Hotspot("swing", (198, 290, 60, 54), stand=(300, 420)),
    Prop("gorse", "gorse.png", at=(400, 462), stand=(280, 475)),
    Prop("dock", "dock.png", at=(610, 425), stand=(545, 432), when="not leaf_picked"),
    Prop("bramble", "bramble.png", at=(860, 566), stand=(690, 555)),
    Prop("dog_rose", "dog_rose.png", at=(1190, 440), stand=(1075, 452)),
    Prop("stump", "stump.png", at=(1360, 452)),
    Actor("crow", "crow.json", at=(1360, 453), stand=(1255, 468), facing="left", scaled=False),
    Prop("shut_gate", "gate_shut.png", at=(1470, 394), when="not gate_open"),
    Prop("open_gate", "gate_open.png", at=(1470, 394), when="gate_open"),
    Hotspot("gate", (1408, 320, 124, 74), stand=(1440, 412)),
    size=(1600, 600),
    spawn=(200, 505),
    depth=[(395, 0.62), (585, 1.0)],
    camera=Camera(),
    description=(
        "A wide meadow at sundown, with hills and mountains behind. An old tree stands at the"
        " left end. At the right end, a crow sits on a stump beside a wooden gate."
    ),
)

crow_talk = Dialogue("crow")


@field.on("look", "hollow")
@field.on("use", "hollow")
async def peer_into_hollow(game: Game[Story]) -> None:
    await game.say("The owl is up already. I really must get home.")


@field.on("look", "swing")
@field.on("use", "swing")
async def decline_swing(game: Game[Story]) -> None:
    await game.say("I tried it once. We don't speak of it.")


@field.on("look", "gorse")
@field.on("use", "gorse")
async def sniff_gorse(game: Game[Story]) -> None:
    await game.say("Smells of coconut. Feels like a hedgehog.")


@field.on("look", "dog_rose")
@field.on("use", "dog_rose")
async def sniff_rose(game: Game[Story]) -> None:
    await game.say("A dog rose. Nobody ever names one after a fox.")


@field.on("look", "dock")
async def look_at_dock(game: Game[Story]) -> None:
    await game.say("Dock leaves, as big as dinner plates.")


@field.on("use", "dock")
async def pick_leaf(game: Game[Story]) -> None:
    game.story.leaf_picked = True
    game.give("leaf")
    await game.say("One good leaf. The rest came up with it.")


@field.on("look", "bramble")
async def look_at_bramble(game: Game[Story]) -> None:
    await game.say("The last blackberries of the summer.")


@field.on("use", "bramble")
async def pick_berries(game: Game[Story]) -> None:
    if game.story.berries_picked:
        await game.say("My nose has had enough thorns for one day.")
        return
    game.story.berries_picked = True
    game.give("berries")
    await game.say("Ow. Ow. Got some. Ow.")


@field.on("look", "crow")
async def look_at_crow(game: Game[Story]) -> None:
    await game.say("He has the look of a bird with a job title.")


@field.on("talk", "crow")
async def greet_crow(game: Game[Story]) -> None:
    if game.story.gate_open:
        await game.actor("crow").say("The office is closed for supper.")
        return
    await game.actor("crow").say("Warden of the Gate. State your business.")
    game.open("crow")


@crow_talk.option("I'd like to go home, please.")
async def ask_to_pass(game: Game[Story]) -> None:
    game.story.knows_toll = True
    await game.actor("crow").say("There is a toll. Blackberries, properly wrapped.")


@crow_talk.option("Wrapped in what?", when="knows_toll")
async def ask_about_wrapping(game: Game[Story]) -> None:
    await game.actor("crow").say("Dock leaf is customary. It grows back there, past the gorse.")


@crow_talk.option("Who made you Warden?", once=True)
async def question_authority(game: Game[Story]) -> None:
    await game.actor("crow").say("There was a vote. I was early.")


@crow_talk.option("Good evening.", ends=True)
async def take_leave(game: Game[Story]) -> None:
    await game.actor("crow").say("That remains to be seen.")


@field.on("use", "crow", using="berries")
async def offer_berries(game: Game[Story]) -> None:
    await game.actor("crow").say("Loose? With these feathers? Wrap them in something.")


@field.on("use", "crow", using="leaf")
async def offer_leaf(game: Game[Story]) -> None:
    await game.actor("crow").say("A fine wrapper. I notice that it has no blackberries in it.")


@field.on("use", "crow", using="parcel")
async def pay_toll(game: Game[Story]) -> None:
    game.take("parcel")
    await game.actor("crow").say("With a bow! Oh, very well. You may pass.")
    game.story.gate_open = True
    await game.wait(0.6)
    await game.actor("crow").say("It was never locked, you know. It only sticks.")


@field.on("look", "gate")
async def look_at_gate(game: Game[Story]) -> None:
    await game.say("Home is just down that lane.")


@field.on("use", "gate")
async def go_home(game: Game[Story]) -> None:
    if not game.story.gate_open:
        await game.actor("crow").say("Paws off! See the Warden first.")
        return
    await game.player.walk_to((1470, 398))
    await game.say("Home before dark. Just.")
    game.win()
