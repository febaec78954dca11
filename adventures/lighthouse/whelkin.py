"""Mr Whelkin, estate agent to the rock pool, who lives in the middle of the lens."""

from widescene import ANY, Dialogue, Game

from .cove import cove
from .story import Story

whelkin_talk = Dialogue("whelkin")

cove.remark("whelkin", using="vinegar", use="Vinegar, on a crab? He might take it the wrong way.")


@cove.on("look", "whelkin")
async def look_at_whelkin(game: Game[Story]) -> None:
    if game.story.crab_moved:
        await game.say("Short, stout, and extremely pleased with himself.")
    else:
        await game.say("A hermit crab, wearing the middle of a lighthouse lens.")


@cove.on("talk", "whelkin")
async def greet(game: Game[Story]) -> None:
    crab = game.actor("whelkin")
    if game.story.crab_moved:
        await crab.say("Do call again. Ring the spout.")
        return
    game.story.met_whelkin = True
    await crab.say("Whelkin, of Whelkin and Co. Buying, selling, or merely damp?")
    game.open("whelkin")


@whelkin_talk.option("You're living in our lighthouse lens.")
async def ask_for_prism(game: Game[Story]) -> None:
    crab = game.actor("whelkin")
    await crab.say("I am living in a light-filled studio with panoramic views, madam.")
    await crab.say("Though so, I find, is everyone who looks in. I could be tempted to move.")


@whelkin_talk.option("What would tempt you?")
async def ask_about_terms(game: Game[Story]) -> None:
    crab = game.actor("whelkin")
    await crab.say("Something in china. Rounded. A handle to the rear, a spout to the front.")
    await crab.say("And it must have a garden. At my time of life one wants to potter.")


@whelkin_talk.option("Who's the Co.?", once=True)
async def ask_about_partner(game: Game[Story]) -> None:
    await game.actor("whelkin").say("A limpet. Very much a sleeping partner.")


@whelkin_talk.option("I'm only browsing.", ends=True)
async def take_leave(game: Game[Story]) -> None:
    await game.actor("whelkin").say("Don't wait long. The market turns twice a day.")


@cove.on("use", "whelkin", using="teapot")
async def offer_teapot(game: Game[Story]) -> None:
    crab = game.actor("whelkin")
    await crab.say("Oh! The glaze. The spout. The period tea stains.")
    await crab.say("But no garden. Plant something in the top, something pink, and we shall talk.")


@cove.on("use", "whelkin", using="pinks")
async def offer_pinks(game: Game[Story]) -> None:
    await game.actor("whelkin").say("A delightful garden. Does it come with a house?")


@cove.on("use", "whelkin", using="bottle")
async def offer_bottle(game: Game[Story]) -> None:
    await game.actor("whelkin").say("More glass? And a sitting tenant? No, madam. China.")


@cove.on("use", "whelkin", using="leaky_can")
@cove.on("use", "whelkin", using="can")
async def offer_can(game: Game[Story]) -> None:
    await game.actor("whelkin").say("The spout is good. But I don't do industrial conversions.")


@cove.on(
    "use",
    "whelkin",
    using="cottage",
    hints=[
        "The middle of the lens has a sitting tenant.",
        "Mr Whelkin would move out for a better address, and I'm carrying one.",
        "Give the teapot with a garden to Mr Whelkin, in the cove.",
    ],
)
async def move_house(game: Game[Story]) -> None:
    crab = game.actor("whelkin")
    await crab.say("A detached china residence with a mature roof garden. I... I'll take it.")
    await crab.say("Kindly look away. I shall be between properties.")
    await game.fade("out", 0.4)
    game.sound("sound/china.ogg")
    game.take("cottage")
    game.story.crab_moved = True
    await game.caption("There is a small, damp, dignified scuffle.")
    await game.fade("in", 0.4)
    game.sound("sound/solved.ogg")
    game.give("dirty_prism")
    await crab.say("The old place is yours. It would benefit from some light modernising.")
    await game.say("He means that it's filthy.")


@cove.on("use", "whelkin", using=ANY)
async def offer_anything(game: Game[Story]) -> None:
    await game.actor("whelkin").say("Full of character. But one couldn't live in it.")
