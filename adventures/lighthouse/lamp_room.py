"""The lantern at the top of the tower."""

from widescene import ANY, Camera, Exit, Game, Hotspot, Plane, Prop, Scene

from . import footing
from .lighting import LAMP_ROOM_LIGHT
from .night import homecoming
from .story import Story

BEEHIVE = [
    (590, 92),
    (690, 92),
    (786, 166),
    (822, 320),
    (778, 462),
    (502, 462),
    (458, 320),
    (494, 166),
]

lamp_room = Scene(
    "lamp_room",
    Plane("lamp_room/outside.png"),
    Prop("moon_path", "lamp_room/moon_path.json", at=(282, 506), plane="outside"),
    Plane("lamp_room/clouds.png", at=(0, 220), repeat=(True, False), drift=(-9, 0)),
    Plane("lamp_room/room.png", when="not lit"),
    Plane("lamp_room/room_lit.png", when="lit"),
    *LAMP_ROOM_LIGHT,
    Exit(
        "stairs",
        [(74, 568), (132, 530), (290, 570), (304, 630), (278, 686), (104, 686)],
        to="tower",
        arrive="ladder",
        stand=(340, 664),
        label="down the tower",
    ),
    Hotspot("moon", (236, 208, 92, 92), stand=(400, 660)),
    Hotspot("far_boat", (958, 370, 90, 62), stand=(870, 650), label="night boat"),
    Hotspot("geranium", (134, 418, 68, 100), stand=(340, 664)),
    Hotspot("telescope", (322, 420, 132, 130), stand=(490, 660)),
    Hotspot("logbook", (818, 448, 70, 52), stand=(930, 650), label="keeper's log"),
    Hotspot("barometer", (1156, 230, 70, 70), stand=(1090, 690)),
    # The lamp, and each thing that is fitted to it.
    Hotspot("lens", BEEHIVE, stand=(476, 660)),
    Hotspot("burner", (570, 346, 140, 126), stand=(500, 656), label="wick holder"),
    Hotspot("tank", (546, 486, 188, 104), stand=(490, 660), label="oil tank"),
    Prop("bulls_eye", "lamp_room/prism.png", at=(640, 262), when="prism_fitted"),
    Prop("focus", "lamp_room/focus.json", at=(648, 312), when="focused"),
    Prop("wick", "lamp_room/sock.png", at=(640, 460), when="wick_fitted"),
    Prop("gauge", "lamp_room/gauge.png", at=(640, 574), when="oiled"),
    Prop("fire", "lamp_room/flame.json", at=(640, 422), when="lit"),
    Hotspot("hatch", (868, 92, 130, 150), stand=(880, 650), label="roof hatch"),
    Prop(
        "flap",
        "lamp_room/hatch.json",
        at=(870, 334),
        layer=-1,  # so that Biscuit flies in front of it
        pose=lambda s: "shut" if s.hatch_shut else "idle",
    ),
    Prop(
        "clockwork",
        "lamp_room/clockwork.json",
        at=(1085, 640),
        stand=(940, 656),
        pose=lambda s: "turning" if s.turning else "idle",
    ),
    footing.BOARDS,
    spawn=(450, 672),
    points={"runway": (800, 670), "under_hatch": (925, 226), "flame": (640, 330)},
    depth=[(600, 0.8), (700, 0.88)],
    camera=Camera(),
    label="The lamp room",
    music="sound/tower.ogg",
    ambience="sound/wind.ogg",
    description=(
        "A room of glass at the top of the tower, with the dark sea all round. The great lens"
        " and its lamp fill the middle."
    ),
)


lamp_room.remark("stairs", look="A hundred and twelve steps, all of them down.")
lamp_room.remark(
    "lens", using="dirty_prism", use="No light would get through it. It needs a clean."
)
lamp_room.remark("lens", using="bottle", use="A green light means something else.")
lamp_room.remark("lens", using="vinegar", use="The keeper has kept this part spotless.")
lamp_room.remark("burner", using="wool", use="It would be gone in a puff. A wick is knitted.")
lamp_room.remark("burner", using="yarn", use="Too thin. It needs knitting into something stout.")
lamp_room.remark("burner", using="towel", use="Cotton terry? The manual is very clear. Knitted.")
lamp_room.remark("tank", using="butter", use="The boat would think that we were a bakery.")
lamp_room.remark("tank", using="vinegar", use="Oil AND vinegar would make it a salad.")
lamp_room.remark("tank", using="can", use="It's empty. The cask is on the pier.")
lamp_room.remark("tank", using="leaky_can", use="It's empty, and leaky. The cask is on the pier.")
lamp_room.remark("hatch", using=ANY, use="It's much too high. Only a bird could get up there.")
lamp_room.remark("clockwork", look="It turns the lens. It's wound, and held by that brake.")
lamp_room.remark("clockwork", using="butter", use="This one has been looked after.")
lamp_room.remark(
    "moon", look="From up here, we're practically colleagues.", use="It has its own rounds to do."
)
lamp_room.remark("far_boat", look="Closer than she was. So are the rocks.", use="Hold on, Gran.")
lamp_room.remark(
    "geranium",
    look="It gets more light at night than by day. It's very confused.",
    use="It lives here. I'll leave it in peace.",
)
lamp_room.remark(
    "telescope", look="This one points at the town.", use="It's trained on the inn's menu."
)
lamp_room.remark(
    "logbook",
    look="'Monday: shone. Tuesday: shone. Wednesday: dropped toffee.'",
    use="I'll write it up if there's a happy ending.",
)
lamp_room.remark(
    "barometer",
    look="Falling. But then, it is a long way up.",
    use="Tapping it won't help, but I do.",
)


async def take_stock(game: Game[Story]) -> None:
    """Say what the lamp still lacks."""
    story = game.story
    if not story.oiled:
        await game.say("The tank still needs oil.")
    if not story.wick_fitted:
        await game.say("There's no wick yet.")
    if not story.focused:
        await game.say("The lens isn't right yet.")
    if story.oiled and story.wick_fitted and story.focused:
        await game.say("Oil, wick and lens. All it needs now is a match!")


@lamp_room.on("look", "tank")
@lamp_room.on("use", "tank")
async def look_at_tank(game: Game[Story]) -> None:
    await game.say("Full." if game.story.oiled else "The oil tank. It's so dry that it echoes.")


@lamp_room.on("use", "tank", using="oil")
@lamp_room.on(
    "use",
    "burner",
    using="oil",
    hints=[
        "The oil is no use to the boat while it's in my bag.",
        "The lamp is at the very top of the tower, and it's thirsty.",
        "Use the oil on the tank in the lamp room.",
    ],
)
async def fill_tank(game: Game[Story]) -> None:
    game.sound("sound/glug.ogg")
    await game.player.play("reach")
    game.take("oil")
    game.story.oiled = True
    await game.say("In it goes, with Len's compliments.")
    await take_stock(game)


@lamp_room.on("look", "burner")
async def look_at_burner(game: Game[Story]) -> None:
    if game.story.wick_fitted:
        await game.say("The safety of all shipping now rests on a sock.")
    else:
        await game.say("The wick holder. There's nothing in it but a very fat moth.")


@lamp_room.on(
    "use",
    "burner",
    using="sock",
    hints=[
        "It may look like a sock, but it was ordered as a wick.",
        "The burner at the top of the tower has nothing to burn.",
        "Use the sock on the burner in the lamp room.",
    ],
)
async def fit_wick(game: Game[Story]) -> None:
    game.sound("sound/cloth.ogg")
    await game.player.play("reach")
    game.take("sock")
    game.story.wick_fitted = True
    await game.say("Cuff down, toe in the air. It looks as if someone has dived in.")
    await take_stock(game)


@lamp_room.on("look", "lens")
async def look_at_lens(game: Game[Story]) -> None:
    if game.story.focused:
        await game.say("Every ring true. It could make a glow-worm visible in France.")
    elif game.story.prism_fitted:
        await game.say("It's whole, but the rings have been knocked out of line.")
    else:
        await game.say("Two tons of polished glass, with a hole where the bull's-eye should be.")


@lamp_room.on("use", "lens")
async def adjust_lens(game: Game[Story]) -> None:
    if game.story.prism_fitted and not game.story.focused:
        await game.go("lens")
    else:
        await look_at_lens(game)


@lamp_room.on(
    "use",
    "lens",
    using="prism",
    hints=[
        "One bull's-eye, cleaned, and overdue for delivery.",
        "The great lens has a hole in the middle of just this size.",
        "Use the bull's-eye on the lens in the lamp room.",
    ],
)
async def fit_prism(game: Game[Story]) -> None:
    await game.player.play("reach")
    game.sound("sound/glass.ogg")
    game.take("prism")
    game.story.prism_fitted = True
    await game.go("lens")
    await game.say("It's in. But the rings are all askew. That arrow should point straight up.")


@lamp_room.on("look", "hatch")
@lamp_room.on("use", "hatch")
async def look_at_hatch(game: Game[Story]) -> None:
    if game.story.hatch_shut:
        await game.say("Shut, with a small beak-shaped dent.")
    else:
        await game.say("The wind's pouring in, and it's far out of reach. Of anyone without wings.")


@lamp_room.on("use", "burner")
@lamp_room.on("use", "burner", using="matches")
@lamp_room.on("use", "lens", using="matches")
@lamp_room.on(
    "use",
    "tank",
    using="matches",
    hints=[
        "Oil, wick and lens. There's only one thing to try now.",
        "I didn't carry these matches up all those stairs for company.",
        "Use the matches on the burner.",
    ],
)
async def light_lamp(game: Game[Story]) -> None:
    story = game.story
    if story.lit:
        await game.say("It's burning beautifully. Now the clockwork.")
        return
    if not (story.oiled and story.wick_fitted and story.focused and game.has("matches")):
        await take_stock(game)
        return
    game.sound("sound/match.ogg")
    await game.player.play("reach")
    if not story.hatch_shut:
        game.sound("sound/gust.ogg", at="hatch")
        game.camera.shake(4, 0.6)
        story.match_lost = True
        await game.say("Blown out! It's that hatch in the roof, and I'll never reach it.")
        await game.say("If only I knew a bird.")
        await game.actor("biscuit").say("Ooh, yes. That would be handy.")
        return
    await game.together(game.camera.pan_to("flame", 1.2), game.camera.zoom_to(1.4, 1.2))
    game.sound("sound/ignite.ogg")
    await game.fade("out", 0.25, colour="#ffe9b0")
    game.take("matches")
    story.lit = True
    await game.together(game.fade("in", 1.2), game.camera.zoom_to(1, 2))
    await game.together(game.player.play("cheer"), game.actor("biscuit").play("hop"))
    await game.actor("biscuit").say("THE SOCK IS ON FIRE!")
    game.sound("sound/horn.ogg")
    await game.say("That's the boat! The beam has to turn, or she won't see it. The clockwork!")


@lamp_room.on(
    "use",
    "clockwork",
    hints=[
        "It's lit! But a light that stands still is only a window.",
        "Something up here makes the beam go round.",
        "Start the clockwork in the lamp room.",
    ],
)
async def let_go(game: Game[Story]) -> None:
    if not game.story.lit:
        await game.say("No sense in sweeping the bay with darkness. I'll light the lamp first.")
        return
    await game.player.play("reach")
    game.sound("sound/clockwork.ogg")
    game.story.turning = True
    await game.wait(2)
    await homecoming(game)
