"""Mrs Dimmock of the Dry Sock, who does not believe in full stops."""

from widescene import ANY, Dialogue, Game

from .inn import inn
from .story import Story

dimmock_talk = Dialogue("dimmock")

inn.remark("dimmock", look="Nobody has left Mrs Dimmock's with cold feet or the last word.")


@inn.on("talk", "dimmock")
async def greet(game: Game[Story]) -> None:
    await game.actor("dimmock").say(
        game.vary(
            "Fennel, my duck, come in, you're thin as a stamp, mind the walrus.",
            "Back again, wipe your feet, both ends.",
        )
    )
    game.open("dimmock")


@dimmock_talk.option("Could you knit me a wick?", when="not knitted")
async def ask_for_wick(game: Game[Story]) -> None:
    dimmock = game.actor("dimmock")
    await dimmock.say("In a blink, but not from that basket, it's all dyed, it'd burn green...")
    if game.story.needle_found:
        await dimmock.say("...so you bring me some plain yarn, and that needle with it.")
    else:
        await dimmock.say("...so I'd need plain yarn, straight off the sheep...")
        await dimmock.say("...and my other needle's under the dresser, where no badger can go.")


@dimmock_talk.option("Where would I get yarn?", when="not knitted")
async def ask_about_yarn(game: Game[Story]) -> None:
    dimmock = game.actor("dimmock")
    if not game.story.combed:
        await dimmock.say("Off Maureen, up the headland, she's longing for a good comb.")
    await dimmock.say("Spin the wool, my mother used a needle in a turnip, we were very happy.")


@dimmock_talk.option("May I borrow a few things?", once=True)
async def ask_to_borrow(game: Game[Story]) -> None:
    await game.actor("dimmock").say("Anything that isn't nailed down or snoring.")


@dimmock_talk.option("Why is it called the Dry Sock?", once=True)
async def ask_about_name(game: Game[Story]) -> None:
    await game.actor("dimmock").say("You ask a sailor what he dreams of, it's never mermaids.")


@dimmock_talk.option("I must dash.", ends=True)
async def take_leave(game: Game[Story]) -> None:
    await game.actor("dimmock").say("You always must, give my love to your gran, do up your scarf.")


@inn.on(
    "use",
    "dimmock",
    using="yarn",
    hints=[
        "I have yarn, and no idea how to make a wick of it.",
        "Somebody at the inn can knit anything, as long as it's a sock.",
        "Give the yarn to Mrs Dimmock.",
    ],
)
async def knit(game: Game[Story]) -> None:
    dimmock = game.actor("dimmock")
    game.take("yarn")
    game.take("needle")
    await dimmock.say("And my needle too, oh, come to mother, why does it smell of potato?")
    game.story.knitted = True
    game.sound("sound/knit.ogg")
    await game.wait(2)
    game.sound("sound/solved.ogg")
    game.give("sock")
    await dimmock.say("There, one wick.")
    await game.say("It has a heel.")
    await dimmock.say("I only know the one pattern, my duck.")


@inn.on("use", "dimmock", using="needle")
async def offer_needle(game: Game[Story]) -> None:
    if game.has("yarn"):
        await knit(game)
    else:
        await game.actor("dimmock").say("Keep it till you've yarn, it's good for spinning.")


@inn.on("use", "dimmock", using="wool")
async def offer_wool(game: Game[Story]) -> None:
    dimmock = game.actor("dimmock")
    await dimmock.say("That's still mostly sheep, it wants spinning.")
    await dimmock.say("A needle through any round vegetable will do it.")


@inn.on("use", "dimmock", using="spindle")
async def offer_spindle(game: Game[Story]) -> None:
    await game.actor("dimmock").say("Just like mother's, now put some wool to it.")


@inn.on("use", "dimmock", using=ANY)
async def offer_anything(game: Game[Story]) -> None:
    await game.actor("dimmock").say("That's lovely, you keep it, not on the counter.")
