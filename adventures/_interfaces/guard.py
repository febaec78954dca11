"""What the guard says: a dialogue, and a password to type."""

from widescene import ANY, Dialogue, Game, Prompt

from .story import Story

doorstep = Dialogue("guard")
password = Prompt("password", "What's the password?")

DIALOGUES: list[Dialogue | Prompt] = [doorstep, password]


async def greet(game: Game[Story]) -> None:
    if game.story.admitted:
        await game.actor("guard").say("It's open. I don't do handles.")
        return
    await game.actor("guard").say("Members only.")
    game.open("guard")


@doorstep.option("I know the password.", ends=True)
async def claim_to_know(game: Game[Story]) -> None:
    game.open("password")


@doorstep.option(
    "Offer a bribe.", when="not bribed", say="Is there a fund for tired guards, at all?"
)
async def offer_bribe(game: Game[Story]) -> None:
    game.story.knows_price = True
    await game.actor("guard").say("I can't be bought. I can be rented, for two coins.")


@doorstep.option("Stare at him.", say=False)
async def stare(game: Game[Story]) -> None:
    await game.wait(1.2)
    await game.actor("guard").say("I do this for a living.")


@doorstep.option("I'll be back.", ends=True)
async def leave(game: Game[Story]) -> None:
    await game.actor("guard").say("I'll be front.")


async def pay(game: Game[Story]) -> None:
    guard = game.actor("guard")
    if game.story.coins < 2:
        game.story.knows_price = True
        await guard.say("Two coins. I have two eyes to shut.")
        return
    game.story.coins, game.story.bribed = 0, True
    game.take("coins")
    game.sound("sound/coin.ogg")
    await game.player.play("reach")
    await guard.say("I shall now fail to watch that poster.")


@password.answer("turnip")
async def say_turnip(game: Game[Story]) -> None:
    if not game.story.poster_down:
        await game.actor("guard").say("Correct. But I need to see your working.")
        return
    game.story.admitted = True
    await game.say("Turnip.")
    await game.actor("guard").say("Welcome back. We've missed you.")


@password.answer("swordfish")
async def say_swordfish(game: Game[Story]) -> None:
    await game.actor("guard").say("It is never swordfish.")
    game.achieve("swordfish")


@password.answer(ANY)
async def guess(game: Game[Story]) -> None:
    await game.actor("guard").say(game.vary("No.", "That was last week's.", "Bless you."))
