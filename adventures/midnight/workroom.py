"""Behind the shop, where Voss kept what he was owed."""

from widescene import Exit, Game, Hotspot, Prop, Scene

from .scenery.workroom import LIGHT, SCENERY
from .story import Story

workroom = Scene(
    "workroom",
    *SCENERY,
    Exit("door", (8, 58, 48, 106), to="shop", arrive="workroom", stand=(50, 173), label="the shop"),
    Hotspot("bench", (130, 93, 165, 68), stand=(180, 174)),
    Hotspot("lamp", (217, 82, 48, 22), stand=(196, 174)),
    Hotspot("supper", (76, 114, 48, 27), stand=(140, 174)),
    Hotspot("window", (132, 32, 60, 58), stand=(116, 174)),
    Hotspot("photograph", (84, 56, 27, 32), stand=(66, 176)),
    Hotspot("shelves", (300, 26, 104, 138), stand=(290, 176), label="pledges"),
    Prop(
        "drawer",
        "workroom/drawer.json",
        at=(226, 143),
        stand=(196, 172),
        pose=lambda s: "open" if s.drawer_open else "idle",
    ),
    Prop(
        "tall_clock",
        "workroom/tall_clock.json",
        at=(432, 161),
        stand=(400, 172),
        pose=lambda s: "open" if s.clock_open else "idle",
    ),
    Prop(
        "ledger",
        "workroom/ledger.png",
        at=(432, 115),
        stand=(400, 172),
        when="clock_open",
        item="ledger",
        baseline=162,
    ),
    size=(480, 202),
    spawn=(70, 175),
    floor=[(40, 170, 410, 28)],
    cell=2,
    light=LIGHT,
    label="The workroom",
    description="A cramped workroom, with a lamp on its bench and a tall clock by the wall.",
    music="sound/search.ogg",
    ambience="sound/clocks.ogg",
)

workroom.remark("bench", look="He was good at this. It's a pity he found something that paid.")
workroom.remark("lamp", look="Still burning. That alone would have killed him.")
workroom.remark(
    "supper",
    look="One sardine, laid out like a bishop. He never got to it.",
    pick_up="It has suffered enough.",
)
workroom.remark("window", look="Barred. Nobody left this way, unless by instalments.")
workroom.remark("photograph", look="Voss as a boy, with a piggy bank. The pig looks nervous.")
workroom.remark("shelves", look="A trumpet, a pram, six medals. The whole street, with tags on.")
workroom.remark("drawer", look="A shallow drawer, worn bright at the handle.")
workroom.remark(
    "ledger",
    look="A red ledger. Of course it's red.",
    pick_up="His ledger. It's heavier than he was.",
)


@workroom.on("look", "tall_clock")
async def look_at_clock(game: Game[Story]) -> None:
    if game.story.clock_open:
        await game.say("No works at all. It only ever kept accounts.")
    else:
        await game.say("It hasn't ticked in years, and it's screwed to the wall.")


@workroom.on("open", "tall_clock")
async def try_clock(game: Game[Story]) -> None:
    if game.story.clock_open:
        await game.say("No works at all. It only ever kept accounts.")
    else:
        await game.say(
            "There's no catch. There'll be a trick, and someone will have seen him do it."
        )


@workroom.on(
    "open", "drawer", hints=["Clocks are wound with something.", "Open the bench's drawer."]
)
@workroom.on("pull", "drawer")
async def open_drawer(game: Game[Story]) -> None:
    if game.story.drawer_open:
        await game.say("Nothing else but springs.")
        return
    await game.player.play("reach")
    game.sound("sound/drawer.ogg")
    game.story.drawer_open = True
    game.give("crank")
    await game.say("A winding crank. It's had a lot of use, for a clock that doesn't go.")


@workroom.on(
    "use",
    "tall_clock",
    using="crank",
    hints=["Do what Delphine saw him do.", "Use the crank on the tall clock in the workroom."],
)
async def wind_clock(game: Game[Story]) -> None:
    await game.player.play("reach")
    game.sound("sound/wind_up.ogg")
    if not game.story.knows_trick:
        await game.say(
            "It clicks like a safe. How many turns, and which way? His customers may know."
        )
        return
    await game.say("Three back. One forward.")
    game.sound("sound/unlock.ogg")
    game.take("crank")
    game.story.clock_open = True
    await game.say("So that's where he kept the time. Other people's.")
