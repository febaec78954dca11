"""The alley between the shop and the club, and the way up to the roof."""

from widescene import Exit, Game, Hotspot, Prop, Scene

from .scenery.alley import LIGHT, SCENERY
from .story import Story

alley = Scene(
    "alley",
    *SCENERY,
    Exit(
        "street",
        (0, 20, 80, 140),
        to="street",
        arrive="alley",
        stand=(40, 168),
        label="the street",
    ),
    Hotspot("graffiti", (136, 58, 84, 54), stand=(128, 180), label="old bills"),
    Hotspot("scrawl", (326, 103, 48, 30), stand=(312, 178), label="chalk on the wall"),
    Hotspot("back_door", (259, 71, 50, 87), stand=(250, 176)),
    Hotspot("drainpipe", (112, 0, 22, 158), stand=(98, 174)),
    Prop(
        "bin",
        "alley/bin.json",
        at=(166, 168),
        stand=(134, 176),
        pose=lambda s: "open" if s.bin_open else "idle",
    ),
    Prop(
        "radio",
        "alley/radio.png",
        at=(165, 137),
        stand=(134, 176),
        when="bin_open",
        item="radio",
        baseline=169,
    ),
    Prop("cat", "alley/cat.json", at=(222, 138), stand=(258, 176), baseline=165),
    Prop(
        "rungs",
        "alley/ladder.json",
        at=(392, 166),
        pose=lambda s: "down" if s.ladder_down else "idle",
    ),
    Hotspot(
        "ladder", (378, 40, 30, 124), stand=(372, 174), when="not ladder_down", label="fire escape"
    ),
    Exit(
        "roof",
        (378, 40, 30, 124),
        to="roof",
        stand=(372, 174),
        when="ladder_down",
        label="fire escape",
    ),
    Prop("scrap", "roof/garter.json", at=(123, 74), when=lambda s: s.garter == "drainpipe"),
    size=(480, 202),
    spawn=(70, 177),
    floor=[[(10, 163), (100, 163), (112, 172), (428, 172), (428, 199), (10, 199)]],
    points={"ladder": (384, 178)},
    cell=2,
    light=LIGHT,
    label="The alley",
    description="A narrow alley, with a dustbin, a cat and a fire escape.",
    music="sound/night.ogg",
    ambience="sound/rain.ogg",
)

alley.remark("graffiti", look="Six layers of coming attractions. None of them came.")
alley.remark(
    "back_door",
    look="The club's back door. The cobwebs say it wasn't used tonight.",
    open="Rusted shut.",
)
alley.remark("scrawl", look="Voss is a leech. Unsigned, but the whole street can spell it.")
alley.remark("bin", look="A dustbin. Most of my career has started with one.")
alley.remark(
    "radio", look="A portable radio, recently thrown.", pick_up="One radio. It smells of haddock."
)
alley.remark("cat", look="A professional. Out all night, and saying nothing.")
alley.remark(
    "ladder",
    look="It leads to the roof, from ten feet up. I'd need a hook.",
    use="Out of reach, even on a police pension.",
    pull="Out of reach, even on a police pension.",
)
alley.remark("roof", look="It's as down as it gets.")


@alley.on("open", "bin", hints=["People throw batteries away.", "Open the bin in the alley."])
@alley.on("use", "bin")
async def open_bin(game: Game[Story]) -> None:
    if game.story.bin_open:
        await game.say("The rest is fish.")
        return
    await game.player.play("reach")
    game.sound("sound/bin.ogg")
    game.story.bin_open = True
    await game.say("Fish, more fish, and a radio.")


@alley.on("talk", "cat")
@alley.on("use", "cat")
async def question_cat(game: Game[Story]) -> None:
    await game.say("Where were you at ten past midnight?")
    game.sound("sound/purr.ogg")
    await game.prop("cat").play("pleased")
    await game.say("That's the best answer I've had.")
    game.achieve("cat")


@alley.on("look", "drainpipe")
@alley.on("pick_up", "drainpipe")
async def look_at_pipe(game: Game[Story]) -> None:
    if game.story.garter == "drainpipe":
        await game.say("Something scarlet is caught on the top bracket. Out of reach again.")
    else:
        await game.say("All the roof's news comes down here, sooner or later.")


@alley.on(
    "use",
    "drainpipe",
    using="umbrella",
    hints=["Where did the wind take it?", "Use the umbrella on the drainpipe in the alley."],
)
async def reach_up_pipe(game: Game[Story]) -> None:
    if game.story.garter != "drainpipe":
        await game.say("There's nothing up there but weather.")
        return
    await game.player.play("reach_high")
    game.story.garter = "found"
    game.give("garter")
    await game.say("Come down. You're wanted for questioning.")


@alley.on(
    "use",
    "ladder",
    using="umbrella",
    hints=[
        "There is a way up from the alley, if you have a hook.",
        "Use the umbrella on the fire escape.",
    ],
)
async def hook_ladder(game: Game[Story]) -> None:
    await game.player.play("reach_high")
    game.sound("sound/ladder.ogg")
    game.story.ladder_down = True


@alley.on("use", "roof", hints=["Follow the killer.", "Climb the fire escape."])
async def climb(game: Game[Story]) -> None:
    if "roof" in game.story.clues:
        await game.go("roof")
    else:
        await game.say("Not in these shoes, until my notebook gives me a reason.")
