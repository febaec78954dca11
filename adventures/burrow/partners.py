"""Playing two characters: changing over, handing things across, and asking what comes next."""

from widescene import ANY, Dialogue, Game

from .story import Story
from .warren import warren

huddle = Dialogue("huddle")


def partner(game: Game[Story]) -> str:
    return "tilda" if game.playing == "pip" else "pip"


def change_over(game: Game[Story]) -> None:
    game.control(partner(game))
    game.sound("sound/swap.ogg")


@warren.on("use", "swap")
@huddle.option("Your turn.", ends=True)
async def swap(game: Game[Story]) -> None:
    change_over(game)
    if game.story.stance == "ride":
        game.story.stance = "idle"
        await game.player.walk_to("by_bucket")


@warren.on("look", "swap")
async def explain_badge(game: Game[Story]) -> None:
    await game.caption("To change character, choose the face in the bottom left corner.")


@warren.on("look", "tilda")
async def look_at_tilda(game: Game[Story]) -> None:
    if game.playing == "pip":
        await game.say("Tilda. Strong as a spade, and nearly as chatty.")
    else:
        await game.say("All present, as far as I can see. Which is about here.")


@warren.on("look", "pip")
async def look_at_pip(game: Game[Story]) -> None:
    if game.playing == "pip":
        await game.say("Sticky toes, noble crest. What a newt!")
    else:
        await game.say("Pip. He came to tea in October.")


@warren.on("talk", "tilda")
@warren.on("talk", "pip")
async def confer(game: Game[Story]) -> None:
    game.open("huddle")


WRONG_POCKET = "Tilda: Right thing. Wrong pocket."


def hand_over(item: str, to: str, answer: str) -> None:
    """Things go only toward whoever needs them, which is a hint in itself."""

    @warren.on("use", to, using=item, hints=[WRONG_POCKET, answer])
    async def give(game: Game[Story]) -> None:
        if game.playing == to:
            await keep(game)
            return
        game.take(item)
        game.actor(to).give(item)
        game.sound("sound/pick_up.ogg")
        if to == "pip":
            await game.actor("pip").say(game.vary("I'll guard it with my life!", "For me?"))
        else:
            await game.actor("tilda").say(game.vary("Ta.", "Why is it damp?"))


@warren.on("use", "tilda", using=ANY)
@warren.on("use", "pip", using=ANY)
async def keep(game: Game[Story]) -> None:
    if game.playing == "pip":
        await game.say("No, no. This is my big moment.")
    else:
        await game.say("It's safer with me.")


warren.remark("swap", using=ANY, use="That's only a picture. I'll try the real one.")

hand_over("root", "tilda", "As Pip, give the dandelion root to Tilda.")
hand_over("kettle", "tilda", "As Pip, give the empty kettle to Tilda.")
hand_over("water", "tilda", "As Pip, give the kettle of water to Tilda.")
hand_over("grounds", "tilda", "As Pip, give the coffee grounds to Tilda.")
hand_over("grounds", "pip", "As Tilda, give the coffee grounds to Pip.")
hand_over("crystal", "pip", "As Tilda, give the rose crystal to Pip.")


@huddle.option("What now?", ends=True)
async def hint(game: Game[Story]) -> None:
    tilda, pip = game.actor("tilda"), game.actor("pip")
    story = game.story
    if not story.lane_dug:
        await tilda.say("Waking Hazel takes dandelion coffee. First I'll dig out the lane.")
    elif not story.root_taken:
        await pip.say("There's a dandelion root in the roof of the lane. I could climb to it!")
    elif not story.milled:
        await tilda.say("The root goes in the kitchen mill. I do the grinding.")
    elif not story.brewed:
        await tilda.say("Kettle under the spout, grounds in, and onto the stove.")
    elif not story.floor_dug:
        await tilda.say("That snoring comes from under our rug. I could dig straight down.")
    elif not story.awake:
        await pip.say("Coffee, meet Hazel. Hazel, meet coffee!")
    elif not story.fed:
        await tilda.say("The lake needs a light. That glow-worm would shine for a truffle.")
    elif not story.lit:
        await pip.say("Jar off the dresser, glow-worm in the jar, jar on the hook by the lake!")
    elif not story.bridged:
        await pip.say("I'll swim the lake and pull that lever. Do watch.")
    elif not story.crystal_dug:
        await tilda.say("I dig something shiny out of the grotto. You take it down to Mr Pinch.")
    elif not story.traded:
        await pip.say("The crystal goes to me, and I go down to Mr Pinch. Bravely!")
    elif not story.cranked:
        await tilda.say("Hazel's crank fits the winch at the bottom of the well.")
    elif not story.hoisted:
        await tilda.say("You get in the bucket, and I wind.")
    elif not story.robin_met:
        await tilda.say("There's a bird in that bell. Let's have a word.")
    elif not story.letter_taken:
        await pip.say("Robin is waiting for a letter. And who has letters? The snail!")
    elif not story.delivered:
        await pip.say("Special delivery! That letter goes to Robin, at the bell.")
    elif not story.clapper_hung:
        await tilda.say("You climb up and hang the clapper. I pull the rope.")
    else:
        await pip.say("Only the rope is left. Heave, Tilda!")


@huddle.option("Nothing. Carry on.", ends=True)
async def carry_on(game: Game[Story]) -> None:
    game.close()
