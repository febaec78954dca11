"""Behind the shop, where Voss kept what he was owed."""

from widescene import Exit, Game, Hotspot, Prop, Scene

from .scenery.workroom import LIGHT, SCENERY
from .story import Story

workroom = Scene(
    "workroom",
    *SCENERY,
    Exit("door", (10, 80, 40, 80), to="shop", arrive="workroom", label="to the shop"),
    Hotspot("bench", (100, 110, 40, 40)),
    Hotspot("lamp", (150, 80, 20, 20)),
    Hotspot("supper", (200, 100, 20, 20)),
    Hotspot("window", (230, 40, 40, 40)),
    Hotspot("photograph", (290, 40, 20, 20)),
    Hotspot("shelves", (330, 40, 40, 80), label="pledges"),
    Prop(
        "drawer",
        "workroom/drawer.json",
        at=(160, 150),
        pose=lambda s: "open" if s.drawer_open else "idle",
    ),
    Prop(
        "tall_clock",
        "workroom/tall_clock.json",
        at=(430, 165),
        pose=lambda s: "open" if s.clock_open else "idle",
    ),
    Prop("ledger", "workroom/ledger.png", at=(430, 130), when="clock_open", item="ledger"),
    size=(480, 202),
    light=LIGHT,
    label="The workroom",
    music="sound/search.ogg",
    ambience="sound/clocks.ogg",
)

workroom.remark("bench", look="He was good at this. It's a pity he found something that paid.")
workroom.remark("lamp", look="Still burning. That alone would have killed him.")
workroom.remark("supper", look="One sardine, laid out like a bishop. He never got to it.")
workroom.remark("window", look="Barred. Nobody left this way, unless by instalments.")
workroom.remark("photograph", look="Voss as a boy, with a piggy bank. The pig looks nervous.")
workroom.remark("shelves", look="A trumpet, a pram, six medals. The whole street, with tags on.")
workroom.remark("drawer", look="A shallow drawer, worn bright at the handle.")
workroom.remark("ledger", look="A red ledger. Of course it's red.")
workroom.remark(
    "tall_clock",
    look="The only clock in the place that isn't going. It's screwed to the wall.",
    open="There's no catch. There'll be a trick, and someone will have seen him do it.",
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


@workroom.on("use", "tall_clock", using="crank", hints=["Do what Delphine saw him do."])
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
