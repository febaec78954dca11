"""Keeper Osgood, who has listened to the shipping forecast for too long."""

from widescene import ANY, Dialogue, Game

from .inn import inn
from .story import Story

osgood_talk = Dialogue("osgood")

inn.remark("osgood", look="Forty years keeper of the light, and four hours keeper of that chair.")
inn.remark("osgood", using="butter", use="He's stuck, but it isn't that kind of stuck.")
inn.remark("osgood", using="oar", use="Levering him out would only move the problem.")


@inn.on(
    "talk",
    "osgood",
    hints=[
        "A lighthouse has a keeper. I wonder where he's being kept.",
        "On a night like this, everyone who isn't at sea is at the inn.",
        "Go into the inn and talk to Keeper Osgood.",
    ],
)
async def greet(game: Game[Story]) -> None:
    osgood = game.actor("osgood")
    if not game.story.briefed:
        await brief(game)
    elif game.story.keeper_snug:
        await osgood.say("Back: warm, becoming blissful. Keeper: drowsy, occasionally asleep.")
    else:
        await osgood.say(game.vary("Outlook: unchanged.", "Back: poor. Tea: losing its identity."))
    game.open("osgood")


async def brief(game: Game[Story]) -> None:
    osgood = game.actor("osgood")
    await game.say("Mr Osgood! The lamp's out, and the night boat's coming!")
    await osgood.say("General situation at nineteen hundred: I bent down for a toffee.")
    await osgood.say("Back: severe, gale nine. Stairs: not expected.")
    await game.say("Then I'll light it. What does it need?")
    await osgood.say("Oil: none. Wick: moths. Lens: middle bit fell out, moving seaward.")
    await game.say("Is there any of the lighthouse left?")
    await osgood.say("Door: good. Key: yours.")
    await game.player.play("reach")
    game.sound("sound/pick_up.ogg")
    game.give("key")
    game.story.briefed = True
    await game.say("Oil, a wick, and the middle of the lens. In any order, and quickly.")


@osgood_talk.option("Where do I get oil?", when="not oiled")
async def ask_about_oil(game: Game[Story]) -> None:
    osgood = game.actor("osgood")
    await osgood.say("Can: in the tower. Cask: on the pier, beyond the bridge.")
    await osgood.say("Gull: imminent.")


@osgood_talk.option("Where do I get a wick?", when="not knitted")
async def ask_about_wick(game: Game[Story]) -> None:
    await game.actor("osgood").say("Anything knitted will do. Landlady: nearby, and moderate.")


@osgood_talk.option("Where did the middle of the lens go?", when="not crab_moved")
async def ask_about_prism(game: Game[Story]) -> None:
    osgood = game.actor("osgood")
    await osgood.say("The bull's-eye. Rolled down the stairs, veering west. Cove, later.")
    await osgood.say("Last seen walking sideways.")


@osgood_talk.option("Could I have that teapot?", when="not keeper_snug")
async def ask_for_teapot(game: Game[Story]) -> None:
    osgood = game.actor("osgood")
    await osgood.say("It is the only warm front that I have.")
    await osgood.say("Bring me something that stays hot for longer, and it's yours.")


@osgood_talk.option("I'll see to it.", ends=True)
async def take_leave(game: Game[Story]) -> None:
    await game.actor("osgood").say(game.vary("Fox: good.", "Confidence: rising slowly."))


@inn.on(
    "use",
    "osgood",
    using="warmer",
    hints=[
        "That teapot would make somebody a lovely home.",
        "Mr Osgood might swap it for something warmer.",
        "Give the wrapped hot stone to Keeper Osgood.",
    ],
)
async def swap_for_teapot(game: Game[Story]) -> None:
    osgood = game.actor("osgood")
    await game.player.play("reach")
    game.sound("sound/china.ogg")
    game.take("warmer")
    game.give("teapot")
    game.story.keeper_snug = True
    await osgood.say("Ohhh. Pressure: falling. Warm spell, spreading from the south.")
    await osgood.say("Take the pot. And is that my towel?")
    await game.say("No.")


@inn.on("use", "osgood", using="stone")
async def offer_cold_stone(game: Game[Story]) -> None:
    await game.actor("osgood").say("Stone: promising. Temperature: Faeroes. Try it on the hearth.")


@inn.on("use", "osgood", using="towel")
async def offer_towel(game: Game[Story]) -> None:
    await game.actor("osgood").say("Towel: familiar. Better with something hot inside it.")


@inn.on("use", "osgood", using=ANY)
async def offer_anything(game: Game[Story]) -> None:
    await game.actor("osgood").say(game.vary("Usefulness: poor.", "Interest: light, or nil."))
