"""Lantern Street, three views wide, with Mrs Oda at one end and the Blue Hour at the other."""

from widescene import ANY, Actor, Camera, Dialogue, Exit, Game, Hotspot, Prompt, Prop, Scene, line

from .notebook import note
from .scenery.street import LIGHT, SCENERY
from .story import Story

street = Scene(
    "street",
    *SCENERY,
    Hotspot("phone", (36, 64, 49, 97), stand=(104, 168), label="telephone"),
    Hotspot("kiosk", (176, 54, 108, 107), stand=(225, 176)),
    Hotspot("poster", (295, 73, 38, 56), stand=(350, 172)),
    Hotspot("lamp", (350, 16, 24, 146), stand=(336, 172), label="street lamp"),
    Hotspot("window", (548, 78, 156, 58), stand=(590, 170), label="shop window"),
    Exit("shop_door", (720, 68, 50, 90), to="shop", stand=(744, 166), label="Voss's shop"),
    Hotspot("drain", (830, 183, 44, 19), stand=(816, 194)),
    Exit("alley", (896, 20, 70, 138), to="alley", stand=(931, 166)),
    Hotspot("sign", (1072, 2, 276, 49), stand=(1140, 186), label="neon sign"),
    Prop("slot", "street/club_door.json", at=(1210, 157)),
    Actor(
        "doorman",
        "cast/doorman_face.json",
        at=(1210, -10),  # out of sight, since only his voice and his portrait are needed
        label="The doorman",
        colour="#4fe8ff",
        portrait="cast/doorman_face.json",
    ),
    Hotspot("club_door", (1186, 68, 48, 89), stand=(1176, 168), when="not is_member"),
    Exit(
        "club",
        (1186, 68, 48, 89),
        to="club",
        stand=(1176, 168),
        when="is_member",
        label="club door",
    ),
    Prop("scrap", "roof/garter.json", at=(852, 197), when=lambda s: s.garter == "drain"),
    Actor(
        "oda",
        "cast/oda.json",
        at=(168, 169),
        stand=(216, 174),
        label="Mrs Oda",
        colour="#ffb454",
        portrait="cast/oda_face.json",
        shadow=True,
    ),
    size=(1440, 202),
    spawn=(590, 190),
    camera=Camera(),
    floor=[
        [
            (8, 165),
            (340, 165),
            (372, 177),
            (548, 177),
            (580, 165),
            (1432, 165),
            (1432, 199),
            (552, 199),
            (552, 184),
            (368, 184),
            (368, 199),
            (8, 199),
        ],
    ],
    points={
        "shop": (742, 172),
        "alley": (930, 172),
        "club": (1176, 174),
        "by_doyle": (746, 180),
        "post": (792, 169),
    },
    cell=2,
    light=LIGHT,
    label="Lantern Street",
    description=(
        "A long wet street at night. "
        "From left to right: a telephone, a news kiosk, a clock shop, an alley and a night club."
    ),
    music="sound/night.ogg",
    ambience="sound/rain.ogg",
)

oda_talk, password = Dialogue("oda"), Prompt("password", "What's the word?")

LAST_HINTS = [
    line("The case is closed. Who gets the ledger is up to you."),
    line("Give the ledger to Doyle, or use it on the drain."),
]

street.remark(
    "phone",
    look="The coin return is stuck halfway. It could do with a pull.",
    use="Everyone I know is asleep or under suspicion.",
)
street.remark("kiosk", look="Tomorrow's papers. Voss isn't in them. He'd have hated the delay.")
street.remark(
    "poster", look="Delphine Roux, nightly at midnight. They've spelled heartbreak wrong."
)
street.remark("lamp", look="It has seen everything, and it's the only one here with no alibi.")
street.remark("window", look="Forty clocks, and no two of them on speaking terms.")
street.remark("shop_door", look="Voss. Clocks and loans. Both ran out.")
street.remark("alley", look="Where the street keeps what it doesn't want to discuss.")
street.remark("sign", look="The Blue Hour. It lasts until about four.")
street.remark("club_door", look="A door with a slot in it, at the height of a large man's opinion.")
street.remark(
    "oda", look="Mrs Oda has sold the news for fifty years, and never been surprised by it."
)
street.remark(
    "car",
    look="Doyle's car. He leaves the light going so that he can find it again.",
    use="The case is this way.",
    open="The case is this way.",
)
street.remark("phone", using="coin", use="I've only just got it out of there.")


@street.on(
    "pull",
    "phone",
    hints=[
        "A detective should never be out of change.",
        "Pull the coin return of the telephone in the street.",
    ],
)
@street.on("push", "phone")
async def coin_return(game: Game[Story]) -> None:
    await game.player.play("reach")
    if game.story.has_had_coin:
        await game.say("It only pays out once. Like most informants.")
        return
    game.story.has_had_coin = True
    game.sound("sound/coin.ogg")
    game.give("coin")
    await game.say("A coin. So that's this month's expenses.")


@street.on("use", "shop_door")
@street.on("open", "shop_door")
async def enter_shop(game: Game[Story]) -> None:
    if game.has("torch"):
        await game.go("shop")
    else:
        await game.say("It's as black as a banker's hat in there. I need a torch that works.")


@street.on("look", "drain")
@street.on("pick_up", "drain")
async def look_in_drain(game: Game[Story]) -> None:
    if game.story.garter == "drain":
        await game.say("Something scarlet, on a ledge, a foot past my fingers.")
    else:
        await game.say("It goes to the river, and it doesn't keep records.")


@street.on(
    "use",
    "drain",
    using="umbrella",
    hints=["Where did the wind take it?", "Use the umbrella on the drain in the street."],
)
async def fish_in_drain(game: Game[Story]) -> None:
    if game.story.garter != "drain":
        await game.say("Nothing's biting.")
        return
    await game.player.play("crouch")
    game.story.garter = "found"
    game.give("garter")
    await game.say("Got it. The one that nearly got away.")


@street.on("use", "drain", using="ledger", hints=LAST_HINTS)
async def lose_ledger(game: Game[Story]) -> None:
    if not game.story.is_solved:
        await game.say("Tempting. But it hasn't finished talking.")
        return
    await game.player.play("crouch")
    game.take("ledger")
    game.sound("sound/splash.ogg")
    await game.screenplay("""
        player: Oh dear. Wet hands.
        doyle: I was looking at the lamp, Inspector. It's a very good lamp.
    """)
    game.achieve("rain")
    game.win("rain")


# Mrs Oda


@street.on("talk", "oda")
async def greet_oda(game: Game[Story]) -> None:
    if game.story.is_solved:
        await game.actor("oda").say("Otto, was it? And who gets the little red book now?")
    else:
        await game.actor("oda").say("You'll catch your death, dear. There's one going.")
        game.open("oda")


@oda_talk.option(
    "Filthy night.",
    once=True,
    hints=[
        "Mrs Oda has been out in it all evening.",
        "Talk to her at the kiosk, about the weather.",
    ],
)
async def the_rain(game: Game[Story]) -> None:
    await game.screenplay("""
        oda: It was lovely until half past eleven. Then down it came, with the last tram.
        player: You're sure of the time?
        oda: I lost thirty evening papers. I'm sure of the minute.
    """)
    note(game, "rain")


@oda_talk.option(
    "Did Voss have any callers?",
    once=True,
    hints=["Mrs Oda sees who comes and goes.", "Ask her at the kiosk whether Voss had callers."],
)
async def the_visitor(game: Game[Story]) -> None:
    await game.screenplay("""
        oda: That singer, at eleven. She came out crying, and he bolted the door behind her.
        player: And after that?
        oda: I went round the back for my soup. Twenty minutes. It's a slow soup.
    """)
    note(game, "visitor")


@oda_talk.option("What was he like?", once=True)
async def the_victim(game: Game[Story]) -> None:
    await game.actor("oda").say("Punctual. He came to my husband's funeral, with the bill.")


@oda_talk.option("I'd like a paper.", when=lambda s: not s.has("newspaper"))
async def ask_for_paper(game: Game[Story]) -> None:
    await game.screenplay("""
        oda: And I'd like a coin.
        player: I came out in the wrong coat.
        oda: Then try the telephone. It's been swallowing mine for years.
    """)


@oda_talk.option("Good night, Mrs Oda.", ends=True)
async def leave_oda(game: Game[Story]) -> None:
    await game.actor("oda").say("I've had better.")


@street.on(
    "give",
    "oda",
    using="coin",
    hints=["Tonight's paper has something that you will need.", "Give Mrs Oda the coin."],
)
@street.on("use", "oda", using="coin")
async def buy_paper(game: Game[Story]) -> None:
    game.take("coin")
    game.give("newspaper")
    game.sound("sound/paper.ogg")
    await game.actor("oda").say("The last dry one. Don't believe page two.")


@street.on("give", "oda", using=ANY)
@street.on("use", "oda", using=ANY)
async def show_oda(game: Game[Story]) -> None:
    await game.actor("oda").say("Keep it, dear. I only take coins.")


@street.on("give", "oda", using="ledger")
@street.on("use", "oda", using="ledger")
async def show_ledger(game: Game[Story]) -> None:
    await game.actor("oda").say("I'm in there twice, dear. The kiosk, and the funeral.")


# The door of the Blue Hour


@street.on(
    "use",
    "club_door",
    hints=["The suspects are in the club.", "Knock on the door of the Blue Hour."],
)
@street.on("open", "club_door")
@street.on("talk", "club_door")
async def knock(game: Game[Story]) -> None:
    game.sound("sound/knock.ogg")
    await game.player.play("reach")
    game.sound("sound/slot.ogg")
    await game.prop("slot").play("slot")
    if not game.story.has_knocked:
        await game.say("Police.")
        await game.actor("doorman").say("That was last week's word.")
    game.story.has_knocked = True
    if not game.story.has_read_matchbook:
        await game.say("Voss was a member. He'll have written it down somewhere.")
    elif not game.has("newspaper"):
        await game.say("Seven across. I need tonight's paper.")
    else:
        game.open("password")


@street.on("use", "club")
@street.on("open", "club")
async def enter_club(game: Game[Story]) -> None:
    if game.story.is_solved:
        await game.say("It's under no management.")
    else:
        await game.go("club")


@password.answer(
    "alibi",
    "an alibi",
    hints=[
        "The club's password is in the newspaper's crossword.",
        "It says that you were somewhere else.",
        "Knock on the club's door, and type: alibi",
    ],
)
async def let_in(game: Game[Story]) -> None:
    game.story.is_member = True
    game.achieve("seven_across")
    await game.actor("doorman").say("Everybody's got one. Wipe your feet.")
    game.sound("sound/unlock.ogg")
    await game.go("club")


@password.answer("seven across", "7 across")
async def quote_the_clue(game: Game[Story]) -> None:
    await game.actor("doorman").say("That's the question, lady. I'm paid for the answer.")


@password.answer(ANY)
async def turn_away(game: Game[Story]) -> None:
    game.sound("sound/slot.ogg")
    await game.actor("doorman").say("It's a nice word. It isn't ours.")
