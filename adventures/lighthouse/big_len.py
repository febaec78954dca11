"""Big Len, who looks after the oil, and the bell that he cannot resist."""

from widescene import ANY, Dialogue, Game

from .harbour import harbour
from .story import Story

AWAY_SECONDS = 20

len_talk = Dialogue("len")

harbour.remark("len", look="Big Len. He has a beak in every bag of chips in this town.")
harbour.remark("len", using="oar", use="He has cousins. He has four hundred cousins.")
harbour.remark("cask", look="'LAMP OIL. Property of the Lighthouse.' And under that, 'and Len'.")
harbour.remark("cask", using="bottle", use="It wouldn't hold ten minutes of light.")
harbour.remark("cask", using="teapot", use="Nobody would ever live in it again.")
harbour.remark("cask", using="matches", use="That would be a very short lighthouse.")
harbour.remark("cask", using="sock", use="One sockful wouldn't last the night. I need a can.")
harbour.remark("cask", using="oil", use="The can's full.")


@harbour.on("talk", "len")
async def greet(game: Game[Story]) -> None:
    if game.story.len_away:
        await game.actor("len").say("Not now. I'm first in the queue.")
        return
    await game.actor("len").say("Nice cask, this. Be a shame if somebody stood on it.")
    game.open("len")


@len_talk.option("I need some of that oil.", when=lambda s: not (s.oiled or s.has("oil")))
async def ask_for_oil(game: Game[Story]) -> None:
    gull = game.actor("len")
    await gull.say("Everybody needs something, sweetheart. Me, I need a nice fresh herring.")
    await gull.say("No herring, no oil. It's nothing personal. It's just lunch.")


@len_talk.option("Don't you ever leave that cask?")
async def ask_about_leaving(game: Game[Story]) -> None:
    gull = game.actor("len")
    await gull.say("Only for the fish bell. That rings, I'm there. It's a weakness.")
    await gull.say("So I had the clapper meet with an accident.")


@len_talk.option("My gran's on the night boat.", once=True)
async def plead(game: Game[Story]) -> None:
    await game.actor("len").say("Little vixen, plum coat? She hit me with a handbag once.")
    await game.actor("len").say("I got a lot of respect for her. The answer's no.")


@len_talk.option("Good evening, Len.", ends=True)
async def take_leave(game: Game[Story]) -> None:
    await game.actor("len").say("Keep looking up.")


@harbour.on("use", "len", using="fishbone")
async def offer_fishbone(game: Game[Story]) -> None:
    await game.actor("len").say("I know that fish. I was the last to see him alive.")


@harbour.on("use", "len", using=ANY)
async def offer_anything(game: Game[Story]) -> None:
    await game.actor("len").say("Is it a herring? Then we got nothing to discuss.")


@harbour.on("look", "bell")
async def look_at_bell(game: Game[Story]) -> None:
    if game.story.bell_mended:
        await game.say("The only bell on the coast that can also do soup.")
    else:
        await game.say("They ring it when there's fresh fish. There's just a hook for a clapper.")


harbour.remark("bell", using="oar", use="Too long to hang inside. It needs a small metal thing.")
harbour.remark("bell", using="key", use="The right idea, but the float would muffle it.")
harbour.remark("bell", using="stone", use="That would crack it. It needs a small metal thing.")
harbour.remark("bell", using="needle", use="Wood goes 'tock'. I need something that goes 'ding'.")
harbour.remark("bell", using="fishbone", use="Too light. It needs a small metal thing.")


@harbour.on(
    "use",
    "bell",
    using="spoon",
    hints=[
        "Big Len would leave that cask for one thing only: fish.",
        "The fish bell would fetch him, if it had a clapper.",
        "Use the spoon on the bell.",
    ],
)
async def mend_bell(game: Game[Story]) -> None:
    await game.player.play("reach")
    game.sound("sound/combine.ogg")
    game.take("spoon")
    game.story.bell_mended = True
    await game.say("It hangs there as if it had always wanted to be a musician.")


@harbour.on(
    "use",
    "bell",
    hints=[
        "I need Big Len to be somewhere else for twenty seconds.",
        "No gull alive can sit through the fish bell.",
        "Ring the bell, then go straight to the cask with the corked can.",
    ],
)
async def ring_bell(game: Game[Story]) -> None:
    gull = game.actor("len")
    if not game.story.bell_mended:
        await game.player.play("reach")
        await game.say("Nothing. Someone has made off with the clapper.")
        return
    game.sound("sound/bell.ogg")
    await game.together(game.player.play("reach"), game.prop("bell").play("ring"))
    if not game.story.len_away:
        await game.camera.pan_to("cask_top", 0.8)
        game.sound("sound/gull.ogg", at="len")
        await gull.say(game.vary("FISH!", "It's a trick. It's got to be a trick. FISH!"))
        game.sound("sound/flap.ogg", at="len")
        await game.together(gull.fly_to("stall_roof"), game.camera.pan_to("bell", 1.8))
        game.story.len_away = True
    await gull.say("Shop! I'll give 'em twenty seconds.")
    game.start_timer("len", AWAY_SECONDS)


async def len_comes_back(game: Game[Story]) -> None:
    if game.scene == "harbour":
        gull = game.actor("len")
        game.sound("sound/gull.ogg", at="len")
        await gull.fly_to("cask_top")
        gull.face("left")
        game.story.len_away = False
        await gull.say("No fish. Somebody's going to get it on their washing.")
    game.story.len_away = False


@harbour.on("use", "cask")
@harbour.on("use", "cask", using="leaky_can")
@harbour.on(
    "use",
    "cask",
    using="can",
    hints=[
        "The lamp wants oil, and there's a whole cask on the quay.",
        "The tap is mine for as long as Big Len is off after fish.",
        "While Len is away, use the corked can on the cask. Quickly!",
    ],
)
async def draw_oil(game: Game[Story]) -> None:
    if game.story.oiled or game.has("oil"):
        await game.say("I have all the oil that I need.")
    elif not game.story.len_away:
        game.sound("sound/gull.ogg")
        await game.actor("len").say("Paw off the tap. Not while I'm stood here.")
    elif game.has("can"):
        game.sound("sound/glug.ogg")
        await game.player.play("stoop")
        await game.wait(0.8)
        game.sound("sound/solved.ogg")
        game.take("can")
        game.give("oil")
        await game.say("Full to the cork. Crime does pay, if it's your own oil.")
        game.stop_timer("len")
        await len_comes_back(game)
    elif game.has("leaky_can"):
        await game.say("It would run straight out of the hole. I must plug that first.")
    else:
        await game.say("I can't carry it in my paws. The keeper's can is in the lighthouse.")
