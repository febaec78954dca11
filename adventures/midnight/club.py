"""The Blue Hour after closing, with its owner and its singer."""

from widescene import ANY, Actor, Camera, Dialogue, Exit, Game, Hotspot, Scene

from .notebook import note
from .scenery.club import LIGHT, SCENERY
from .story import Story

club = Scene(
    "club",
    *SCENERY,
    Exit("door", (6, 58, 50, 106), to="street", arrive="club", stand=(50, 178), label="the street"),
    Hotspot("bottles", (94, 49, 72, 68), stand=(84, 184)),
    Hotspot("clock", (355, 21, 35, 35), stand=(330, 184)),
    Hotspot("stairs", (350, 64, 44, 88), stand=(346, 172), label="stairs to the roof"),
    Hotspot("tables", (405, 114, 113, 56), stand=(396, 184)),
    Hotspot("piano", (626, 101, 80, 55), stand=(640, 184)),
    Actor(
        "otto",
        "cast/otto.json",
        at=(214, 163),
        stand=(160, 184),
        facing="left",
        label="Otto Brandt",
        colour="#e8384f",
        portrait="cast/otto_face.json",
    ),
    Actor(
        "delphine",
        "cast/delphine.json",
        at=(586, 156),
        stand=(530, 184),
        facing="left",
        label="Delphine Roux",
        colour="#5fe0a8",
        portrait="cast/delphine_face.json",
        shadow=True,
    ),
    size=(720, 202),
    spawn=(66, 181),
    floor=[
        [
            (36, 167),
            (78, 167),
            (84, 180),
            (336, 180),
            (342, 161),
            (400, 161),
            (404, 180),
            (701, 180),
            (701, 198),
            (36, 198),
        ],
    ],
    points={
        "doorway": (56, 176),
        "at_bar": (166, 188),
        "arrest": (226, 181),
        "bar_end": (322, 184),
    },
    camera=Camera(),
    cell=2,
    light=LIGHT,
    label="The Blue Hour",
    description="An empty club. The owner is behind the bar, and the singer is on the stage.",
    music="sound/club.ogg",
    ambience="sound/rain_inside.ogg",
)

otto_talk, delphine_talk = Dialogue("otto"), Dialogue("delphine")

club.remark("bottles", look="Sixty labels, and I'd guess three liquids.")
club.remark("clock", look="A big clock, well lit. No one here could help knowing the time.")
club.remark(
    "stairs",
    look="Stairs to the roof. Either of them could have used them.",
    open="Locked. But every roof in this town has a fire escape.",
)
club.remark("tables", look="Forty witnesses sat here, all facing the other way until midnight.")
club.remark(
    "piano", look="Closed, like everyone else.", use="I only know the one tune, and it's a caution."
)
club.remark("delphine", look="She has cried tonight, and repaired it like an engineer.")


@club.on("look", "otto", hints=["A barman takes pride in his shirt.", "Look at Otto, in the club."])
async def look_at_otto(game: Game[Story]) -> None:
    await game.say(
        "Immaculate, down to the right elbow. The left sleeve keeps sliding into the sink."
    )
    note(game, "sleeve")


@club.on("give", "otto", using=ANY)
@club.on("use", "otto", using=ANY)
async def show_otto(game: Game[Story]) -> None:
    await game.actor("otto").say("I have never seen it before. I see very little. It is a gift.")


@club.on("give", "otto", using="garter")
@club.on("use", "otto", using="garter")
async def dangle_garter(game: Game[Story]) -> None:
    await game.screenplay("""
        otto: How pretty. I am sure that Miss Roux has been looking for it.
        player: You've put your left arm behind your back.
        otto: It is where I keep it.
    """)


@club.on("give", "otto", using="ledger")
@club.on("use", "otto", using="ledger")
async def show_otto_ledger(game: Game[Story]) -> None:
    await game.actor("otto").say("Ah. So that is where. I mean, so that is what it looks like.")


@club.on("give", "delphine", using="ledger")
@club.on("use", "delphine", using="ledger")
async def show_delphine_ledger(game: Game[Story]) -> None:
    await game.actor("delphine").say("If that book ever drowned, I'd sing at the funeral.")


@club.on("give", "delphine", using=ANY)
@club.on("use", "delphine", using=ANY)
async def show_delphine(game: Game[Story]) -> None:
    await game.actor("delphine").say("People usually bring flowers.")


@club.on("give", "delphine", using="garter")
@club.on("use", "delphine", using="garter")
async def show_garter(game: Game[Story]) -> None:
    await game.actor("delphine").say("On my leg? Honey, that wouldn't get past my ankle.")


# Otto


@club.on("talk", "otto")
async def greet_otto(game: Game[Story]) -> None:
    await game.actor("otto").say("Inspector. Something to keep the wet out?")
    game.open("otto")


@otto_talk.option("Where were you when Voss died?", once=True)
async def ottos_alibi(game: Game[Story]) -> None:
    await game.screenplay("""
        otto: At ten past midnight? Here. I dropped a whole tray. Everybody remembers.
        player: Do you often drop trays?
        otto: Never. It was a night of tragedies.
    """)


@otto_talk.option(
    "When did you last see him?",
    once=True,
    hints=["Otto has a story about Voss's evening.", "Ask him in the club when he last saw Voss."],
)
async def ottos_story(game: Game[Story]) -> None:
    await game.screenplay("""
        otto: At a quarter to twelve. He came to the side of the bar for a brandy.
        otto: Wet through, poor man. His coat dripped all over my floor.
        player: Did anyone else see him?
        otto: He was not a man that people looked at.
    """)
    note(game, "brandy")


@otto_talk.option("You owed him the club.", when=lambda s: "debts" in s.clues, once=True)
async def ottos_debt(game: Game[Story]) -> None:
    await game.actor("otto").say("A formality. Ask instead who left his shop in tears.")


@otto_talk.option("Don't go anywhere.", ends=True)
async def leave_otto(game: Game[Story]) -> None:
    await game.actor("otto").say("Where would I go? I am already out.")


# Delphine


@club.on("talk", "delphine")
async def greet_delphine(game: Game[Story]) -> None:
    await game.actor("delphine").say("I don't take requests after one.")
    game.open("delphine")


@delphine_talk.option("Did you know Voss?", once=True)
async def denial(game: Game[Story]) -> None:
    await game.screenplay("""
        delphine: Never set foot in the place.
        player: Which place?
        delphine: Whichever one you were going to say.
    """)


@delphine_talk.option(
    "You were seen there at eleven.",
    when=lambda s: "visitor" in s.clues,
    once=True,
    hints=["Mrs Oda saw someone leave the shop.", "Put it to Delphine."],
)
async def admission(game: Game[Story]) -> None:
    await game.screenplay("""
        delphine: All right. I went to beg a week on my mother's ring.
        delphine: He got out his little red book, just to show me the no.
        player: Got it out of where?
        delphine: The tall clock, in the back. He wound it three turns backward and one forward.
        player: You counted?
        delphine: I'm a musician. I count everything.
    """)
    game.story.knows_trick = True


@delphine_talk.option("Was Otto here all evening?", once=True)
async def about_otto(game: Game[Story]) -> None:
    await game.screenplay("""
        delphine: He went down to the cellar when I got back. Twenty minutes, for one bottle.
        player: And you?
        delphine: In my dressing room, with nobody. I know how that sounds.
    """)


@delphine_talk.option("That's all for now.", ends=True)
async def leave_delphine(game: Game[Story]) -> None:
    await game.actor("delphine").say("That's what they all say, and it always is.")
