"""Sergeant Doyle, who would like to go home, and the accusation that lets him."""

from widescene import Actor, Dialogue, Game

from .notebook import PROOF, note
from .story import Story

doyle = Actor(
    "doyle",
    "cast/doyle.json",
    scene="street",
    at=(792, 169),
    stand=(746, 176),
    facing="left",
    label="Sergeant Doyle",
    colour="#8fb8ff",
    portrait="cast/doyle_face.json",
    speed=(56, 28),
    stride=48,
    shadow=True,
)
doyle_talk, accusation = Dialogue("doyle"), Dialogue("accusation")


async def greet_doyle(game: Game[Story]) -> None:
    if game.story.is_solved:
        await game.actor("doyle").say("Just that ledger, and we can both go to bed.")
    else:
        await game.actor("doyle").say("Inspector.")
        game.open("doyle")


async def show_doyle(game: Game[Story]) -> None:
    await game.actor("doyle").say("If I touch it, I have to write it down.")


async def show_garter(game: Game[Story]) -> None:
    await game.actor("doyle").say("A lady's garter! That's the singer, then. Say the word.")


@doyle_talk.option(
    "What have we got?",
    once=True,
    hints=["Start with the man in the cape.", "Ask Sergeant Doyle what you have got."],
)
async def the_facts(game: Game[Story]) -> None:
    await game.screenplay("""
        doyle: Emil Voss. Mended clocks, lent money. One blow, with a pendulum.
        doyle: The door was bolted on the inside. I had to ask it twice.
        player: And when was this?
        doyle (pleased): Ten past midnight. He pulled the clock's plug out as he fell.
        player: That was thoughtful of him.
    """)
    note(game, "bolt")


@doyle_talk.option("Who was about at ten past?", when=lambda s: "bolt" in s.clues, once=True)
async def the_alibis(game: Game[Story]) -> None:
    await game.screenplay("""
        doyle: The singer was singing. Otto Brandt was behind his bar, before forty people.
        player: And Mrs Oda?
        doyle: Selling me a paper.
        player: So nobody did it.
        doyle: It's the tidiest case I ever had.
    """)


@doyle_talk.option(
    "Lend me your torch.",
    when="not has_borrowed_torch",
    hints=["The shop is dark.", "Policemen carry torches. Ask Doyle for his."],
)
async def lend_torch(game: Game[Story]) -> None:
    game.story.has_borrowed_torch = True
    game.give("dead_torch")
    await game.screenplay("""
        doyle: Gladly. It hasn't worked since March.
        player: Then how did you search the shop?
        doyle: Mostly with my shins.
    """)


@doyle_talk.option("That clock is lying.", when=lambda s: "staged" in s.clues, once=True)
async def the_real_time(game: Game[Story]) -> None:
    await game.screenplay("""
        player: He was dead before the rain began. Somebody set that clock.
        doyle: Then nobody has an alibi. I preferred it the other way.
        player: What would you need for an arrest?
        doyle: A motive, a lie, and something that they dropped on the way out.
    """)


@doyle_talk.option(
    "I know who did it.",
    when=lambda s: "garter" in s.clues,
    hints=["Your notebook has a name in it.", "Tell Doyle."],
)
async def accuse(game: Game[Story]) -> None:
    await game.actor("doyle").say("I've only the one pair of handcuffs, so think first.")
    game.open("accusation")


@doyle_talk.option("Stay dry, Doyle.", ends=True)
async def leave_doyle(game: Game[Story]) -> None:
    await game.actor("doyle").say("Too late, Inspector.")


@accusation.option("Delphine Roux.", ends=True)
async def accuse_delphine(game: Game[Story]) -> None:
    await game.actor("doyle").say("I knew it. It's always the one with the gloves.")
    game.lose("The garter would not go past her ankle. The jury was out for four minutes.")


@accusation.option("Mrs Oda.", ends=True)
async def accuse_oda(game: Game[Story]) -> None:
    await game.actor("doyle").say(
        "Up a ladder and over the roof? She takes a tram to cross the road."
    )


@accusation.option(
    "Otto Brandt.",
    ends=True,
    hints=["Your notebook has all that an arrest needs.", "Tell Doyle that it was Otto Brandt."],
)
async def accuse_otto(game: Game[Story]) -> None:
    clues, sergeant = game.story.clues, game.actor("doyle")
    if clues >= PROOF:
        await sergeant.say("He gives to the police ball. You'd better be right.")
        await arrest(game)
    elif "staged" not in clues:
        await sergeant.say("At ten past midnight he had forty witnesses. Get round that first.")
    elif "debts" not in clues:
        await sergeant.say("Why would he? Find me a reason, in writing.")
    elif "lie" not in clues:
        await sergeant.say("Has he told you one thing that you can prove is false?")
    else:
        await sergeant.say("A liar, maybe. But what puts him on that roof?")


@accusation.option("It can wait.", ends=True)
async def hold_back(game: Game[Story]) -> None:
    await game.actor("doyle").say("So can Voss.")


async def arrest(game: Game[Story]) -> None:
    sergeant = game.actor("doyle")
    sergeant.place("club", "doorway")
    sergeant.face("right")
    game.actor("delphine").place("club", "bar_end")
    await game.go("club", at="at_bar")
    game.player.face("otto")
    await game.screenplay("""
        otto: We are closed, Inspector. Even to the police.
        player: You went down for a bottle, and out by the cellar. Mrs Oda was at her soup.
        player: You killed Voss at a quarter past eleven. He let you in, and you bolted the door.
        player: You put his clock forward, pulled the plug, and went home by the roof.
        otto: At ten past midnight I was here, with forty friends.
        player: Yes. You picked it for the attendance.
        player: But you left the skylight open, and it rained on all the floor but his.
        otto: I told you, he came in here. He was wet through.
        player: You did tell me. You were the only one who needed him alive.
        player: Your sleeve is in the sink, Otto. Try this.
    """)
    game.take("garter")
    await game.player.play("reach")
    await game.screenplay("""
        otto (quietly): Nineteen years I polished this bar. He wanted it for a warehouse.
        delphine: You'd have let them hang it on me.
        otto: You would have got off. You have a lovely voice.
    """)
    await sergeant.walk_to("arrest")
    sergeant.face("left")
    game.sound("sound/cuffs.ogg")
    await sergeant.say("Mind the step, Mr Brandt. It's wet out.")
    await game.fade("out")
    game.story.is_solved = True
    sergeant.place("street", "post")
    await game.go("street", at="by_doyle")
    game.player.face("doyle")
    await game.fade("in")
    await game.screenplay("""
        doyle: He's confessed twice already. I only need that ledger, for the bank.
        player: What will the bank do with it?
        doyle: Collect. Every name, by Friday.
        doyle (carefully): Of course, if it fell down a drain, I'd have nothing to write.
    """)


async def hand_over_ledger(game: Game[Story]) -> None:
    if not game.story.is_solved:
        await game.actor("doyle").say("Keep it till we've someone to hit with it.")
        return
    game.take("ledger")
    await game.screenplay("""
        doyle: Quite right, Inspector. Quite right.
        player: A debt is a fact. I don't lose facts.
    """)
    game.achieve("book")
    game.win("book")
