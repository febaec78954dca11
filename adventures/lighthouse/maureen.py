"""Maureen, who has thought about everything and has little to add."""

from widescene import ANY, Dialogue, Game

from .headland import headland
from .story import Story

maureen_talk = Dialogue("maureen")

headland.remark("maureen", using="matches", use="She's a sheep, not a wick. Not yet.")
headland.remark("maureen", using="needle", use="It's usual to take the wool off first.")


@headland.on("look", "maureen")
async def look_at_maureen(game: Game[Story]) -> None:
    if game.story.combed:
        await game.say("She could be on a tin of shortbread.")
    else:
        await game.say("Somewhere in all that wool is the finest mind in Port Winkle.")


@headland.on("talk", "maureen")
async def greet(game: Game[Story]) -> None:
    game.sound("sound/baa.ogg")
    await game.actor("maureen").say(game.vary("Evening.", "Still evening.", "You again. Or still."))
    game.open("maureen")


@maureen_talk.option("Could you spare some wool?", when="not combed")
async def ask_for_wool(game: Game[Story]) -> None:
    maureen = game.actor("maureen")
    await maureen.say("Do we own wool? Or only stand in it?")
    await game.say("Is that a yes?")
    await maureen.say("Itchy. Bring a comb.")


@maureen_talk.option("How does anyone learn to fly?", when="biscuit_free")
async def ask_about_flying(game: Game[Story]) -> None:
    await share_wisdom(game)


async def share_wisdom(game: Game[Story]) -> None:
    maureen = game.actor("maureen")
    await maureen.say("Air is only thin water.")
    await game.wait(0.6)
    await maureen.say("Think on.")
    game.story.heard_wisdom = True


@maureen_talk.option("What do you think about all day?", once=True)
async def ask_about_thoughts(game: Game[Story]) -> None:
    await game.actor("maureen").say("Time. Fate. The far side of the wall.")
    await game.actor("maureen").say("Grass, chiefly.")


@maureen_talk.option("Good night, Maureen.", ends=True)
async def take_leave(game: Game[Story]) -> None:
    await game.actor("maureen").say("We shall see.")


@headland.on(
    "use",
    "maureen",
    using="fishbone",
    hints=[
        "A wick is only wool with a purpose.",
        "Maureen has more wool than she can see through. She needs a comb.",
        "Use the fishbone on Maureen, on the headland.",
    ],
)
async def comb(game: Game[Story]) -> None:
    maureen = game.actor("maureen")
    game.sound("sound/comb.ogg")
    await game.player.play("reach")
    await maureen.say("Left a bit.")
    game.sound("sound/comb.ogg")
    await game.player.play("reach")
    game.take("fishbone")
    game.give("wool")
    game.story.combed = True
    game.sound("sound/baa.ogg")
    await maureen.say("So that's what the wind feels like.")
    await game.say("An armful of wool, and the fishbone is in there somewhere for good.")
    await maureen.say("A gift in return. Someone will need it.")
    await share_wisdom(game)


@headland.on("use", "maureen", using="pinks")
async def offer_pinks(game: Game[Story]) -> None:
    await game.actor("maureen").say("Had some. Overrated.")


@headland.on("use", "maureen", using=ANY)
async def offer_anything(game: Game[Story]) -> None:
    await game.actor("maureen").say(game.vary("Not grass.", "Also not grass."))
