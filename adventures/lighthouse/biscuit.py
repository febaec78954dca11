"""Biscuit, who comes along, gives the hints, and cannot fly."""

from widescene import Actor, Dialogue, Game

from .story import Story

biscuit = Actor(
    "biscuit",
    "cast/biscuit.json",
    speed=520,
    sounds={"walk": {}},  # too light to be heard
    when="biscuit_free",
    follows=lambda s: "fennel" if s.biscuit_free else None,
    label="Biscuit",
    shadow=True,
)
biscuit_talk = Dialogue("biscuit")
flying_lesson = Dialogue("flying lesson")


async def greet_biscuit(game: Game[Story]) -> None:
    puffling = game.actor("biscuit")
    game.sound("sound/peep.ogg")
    if game.scene == "lamp_room" and game.story.match_lost and not game.story.hatch_shut:
        await puffling.say("Why are you looking at me? And then at the hatch? And then at me?")
        game.open("flying lesson")
    else:
        await puffling.say(game.vary("Yes, boss!", "Biscuit, reporting!", "I'm helping!"))
        game.open("biscuit")


@biscuit_talk.option("What should we do first?", when="not briefed")
async def hint_at_keeper(game: Game[Story]) -> None:
    await game.actor("biscuit").say("Find the keeper! He's in the Dry Sock. He's MOST of it.")


@biscuit_talk.option("Any ideas about the oil?", when=lambda s: s.briefed and not s.oiled)
async def hint_at_oil(game: Game[Story]) -> None:
    story = game.story
    if game.has("oil"):
        hint = "It goes in the tank, at the tip top of the lighthouse!"
    elif not story.lever_fitted:
        hint = (
            "That oar looks JUST like a handle for the bridge."
            if game.has("oar")
            else "The bridge gears need a handle. There's lots of broken boat in the cove!"
        )
    elif not story.lever_greased:
        hint = "When I got stuck in a jug, Mrs Dimmock used butter."
    elif not story.bridge_shut:
        hint = "Pull the lever! Pull it! Pull it!"
    elif not story.bell_mended:
        hint = "Len would go ANYWHERE for the fish bell. It needs a donger. Like a spoon!"
    elif game.has("can"):
        hint = "Ring the bell, then RUN to the cask with the can!"
    elif not game.has("leaky_can"):
        hint = "We need something to carry it in. The keeper's can is in the lighthouse."
    elif game.has("cork") or game.has("bottle"):
        hint = "Bung up the can! With the bung! From the bottle!"
    else:
        hint = "Bung up the hole! Bottles have bungs. I saw one in the cove."
    await game.actor("biscuit").say(hint)


@biscuit_talk.option("Any ideas about the wick?", when=lambda s: s.briefed and not s.wick_fitted)
async def hint_at_wick(game: Game[Story]) -> None:
    story = game.story
    if story.knitted:
        hint = "Put the sock in the lamp! I've always wanted to say that."
    elif game.has("yarn"):
        hint = "Give the yarn to Mrs Dimmock! She knits in her SLEEP."
    elif not story.needle_found:
        hint = "There's something shiny under the dresser at the inn. I'd fit under there!"
    elif not story.combed:
        hint = "Maureen's got spare wool. She needs a comb. Fish have combs INSIDE them."
    elif game.has("spindle"):
        hint = "Put the wool on the spinny thing!"
    else:
        hint = "Stick the needle in something round and heavy. The keeper grows round things."
    await game.actor("biscuit").say(hint)


@biscuit_talk.option("Any ideas about the lens?", when=lambda s: s.briefed and not s.focused)
async def hint_at_lens(game: Game[Story]) -> None:
    story = game.story
    if story.prism_fitted:
        hint = "Make the arrow point up! Do the big ring first. It bosses the others."
    elif game.has("prism"):
        hint = "It goes in the hole in the big glass beehive!"
    elif story.crab_moved:
        hint = (
            "Wash it in vinegar!"
            if game.has("vinegar")
            else "The fish stall has window juice. People put it on chips by mistake."
        )
    elif game.has("cottage"):
        hint = "Show the crab! He'll go pink! Pinker!"
    elif story.keeper_snug:
        hint = (
            "Plant the flowers in the teapot!"
            if game.has("pinks")
            else "The crab wants a garden too. There are pink flowers on the headland!"
        )
    elif game.has("warmer"):
        hint = "Swap it for the keeper's teapot!"
    elif story.stone_on_hearth:
        hint = (
            "Pick up the hot stone in the towel!"
            if game.has("towel")
            else "We need a cloth for the hot stone. The keeper's washing is out!"
        )
    elif not story.met_whelkin:
        hint = "There's a crab in the cove with a VERY shiny house."
    elif game.has("stone"):
        hint = "Cook the stone at the inn! The keeper could cuddle that, and not the teapot."
    else:
        hint = "A teapot's a sort of house. Could the keeper cuddle a hot stone instead?"
    await game.actor("biscuit").say(hint)


@biscuit_talk.option("What's left to do?", when=lambda s: s.oiled and s.wick_fitted and s.focused)
async def hint_at_light(game: Game[Story]) -> None:
    if game.story.lit:
        await game.actor("biscuit").say("Make it go ROUND! Let the clockwork go!")
    elif game.has("matches"):
        await game.actor("biscuit").say("Matches! Sock! WHOOMPH!")
    else:
        await game.actor("biscuit").say("Matches! There's a box by the keeper's bed.")


@biscuit_talk.option(
    "Shouldn't you be at sea by now?",
    once=True,
    when="not hatch_shut",
    hints=[
        "Biscuit needs a flying lesson, and I'm not qualified.",
        "Maureen has had a long time to think about things.",
        "Ask Maureen how anyone learns to fly.",
    ],
)
async def ask_about_flying(game: Game[Story]) -> None:
    puffling = game.actor("biscuit")
    await puffling.say("All my cousins went on Tuesday. They just jumped off the cliff and flew.")
    await puffling.say("I'm a BRILLIANT swimmer. I've just decided against the air.")


@biscuit_talk.option("Come on, then.", ends=True)
async def carry_on(game: Game[Story]) -> None:
    await game.actor("biscuit").play("hop")


@flying_lesson.option("Biscuit, I need you to fly up there.", once=True)
async def ask_nicely(game: Game[Story]) -> None:
    await game.actor("biscuit").say("I can't fly. I can only swim. I'm BRILLIANT at swimming.")


@flying_lesson.option("Believe in yourself!", once=True)
async def inspire(game: Game[Story]) -> None:
    await game.actor("biscuit").play("hop")
    await game.actor("biscuit").say("I do believe in myself. I believe I'm down here.")


@flying_lesson.option("I could throw you.", once=True)
async def offer_to_throw(game: Game[Story]) -> None:
    await game.actor("biscuit").say("I've seen you throw parcels.")


@flying_lesson.option(
    "Air is only thin water. Swim, but upwards.",
    when="heard_wisdom",
    ends=True,
    hints=[
        "That hatch blows out every match, and only a bird could reach it.",
        "Biscuit can swim. And what was it that Maureen said about air?",
        "Talk to Biscuit in the lamp room, and tell him that air is only thin water.",
    ],
)
async def fly(game: Game[Story]) -> None:
    puffling = game.actor("biscuit")
    await puffling.say("Thin water? Why did nobody SAY?")
    await puffling.walk_to("runway")
    await puffling.play("hop")
    game.sound("sound/flap.ogg")
    await puffling.fly_to("under_hatch")
    game.sound("sound/slam.ogg")
    game.story.hatch_shut = True
    game.camera.shake(6, 0.3)
    await puffling.play("fly")
    await puffling.fly_to("runway")
    puffling.face("fennel")
    game.sound("sound/solved.ogg")
    await puffling.say("I shut it with my FACE!")
    await game.say("Biscuit, you flew.")
    await puffling.say("I swam. But I might do it again.")


@flying_lesson.option("Let me think.", ends=True)
async def put_off_lesson(game: Game[Story]) -> None:
    if game.story.heard_wisdom:
        await game.actor("biscuit").say("Think about what the sheep said. I didn't listen.")
    else:
        await game.actor("biscuit").say("Ask Maureen about flying. She knows EVERYTHING.")
