"""Voss's shop, by torchlight."""

from widescene import Camera, Exit, Game, Hotspot, Light, Obstacle, Prop, Scene

from .notebook import note
from .scenery.shop import LIGHT, SCENERY
from .story import Story

shop = Scene(
    "shop",
    *SCENERY,
    Light("torch", "quill", 105, "#ffe9c0", offset=(36, -44), glow=0.12),
    Exit(
        "front_door",
        (6, 58, 34, 104),
        to="street",
        arrive="shop",
        stand=(54, 171),
        label="the street",
    ),
    Hotspot("bolt", (39, 94, 30, 24), stand=(84, 171)),
    Hotspot("coat", (79, 66, 29, 96), stand=(124, 172), label="Voss's coat"),
    Hotspot("clocks", (116, 32, 98, 90), stand=(130, 176)),
    Hotspot("wall_clock", (216, 39, 47, 50), stand=(204, 174), label="electric clock"),
    Hotspot("skylight", (250, 0, 92, 22), stand=(246, 176)),
    Hotspot("stepladder", (265, 64, 52, 100), stand=(246, 172)),
    Hotspot("outline", (260, 168, 96, 28), stand=(244, 186), label="chalk outline"),
    Hotspot("till", (371, 101, 40, 38), stand=(358, 190)),
    Prop("umbrella", "shop/umbrella.png", at=(114, 164), stand=(138, 172), item="umbrella"),
    Prop(
        "matchbook",
        "shop/matchbook.png",
        at=(430, 140),
        stand=(404, 189),
        item="matchbook",
        baseline=183,
    ),
    Prop("cuckoo", "shop/cuckoo.json", at=(482, 140), stand=(456, 162), label="cuckoo clock"),
    Prop(
        "workroom_door",
        "shop/workroom_door.json",
        at=(528, 152),
        stand=(498, 164),
        when="not workroom_open",
    ),
    Prop("doorway", "shop/workroom_door.json", at=(528, 152), when="workroom_open", pose="open"),
    Exit(
        "workroom",
        (507, 66, 42, 86),
        to="workroom",
        stand=(498, 164),
        when="workroom_open",
        label="the workroom",
    ),
    Obstacle("counter", (364, 166, 104, 18)),
    Obstacle("pillar", (175, 182, 31, 12)),
    size=(560, 202),
    spawn=(70, 170),
    camera=Camera(),
    floor=[
        [
            (44, 168),
            (340, 168),
            (350, 160),
            (552, 160),
            (552, 198),
            (98, 198),
            (98, 174),
            (44, 174),
        ],
    ],
    points={"workroom": (500, 168)},
    cell=2,
    light=LIGHT,
    label="Voss's shop",
    description=("A dark shop full of clocks. Rain falls through a skylight onto a chalk outline."),
    music="sound/search.ogg",
    ambience="sound/clocks.ogg",
)

shop.remark("clocks", look="All ticking, all wrong. He kept the right time for creditors.")
shop.remark(
    "stepladder",
    look="Set up right under the skylight. Voss was eighty, and no climber.",
    use="The top three steps have snapped. I'll find another way up.",
)
shop.remark(
    "till",
    look="Full. So it wasn't a thief, or it was a snob.",
    open="Full. So it wasn't a thief, or it was a snob.",
)
shop.remark("wall_clock", use="It can stay ten past midnight a little longer.")
shop.remark("skylight", using="umbrella", use="It's a little late to keep the rain off him.")
shop.remark(
    "umbrella",
    look="An umbrella with a good long hook.",
    pick_up="I'll borrow his umbrella. He'd have charged interest.",
)
shop.remark(
    "matchbook",
    look="A book of matches. Voss didn't smoke. It cost money.",
    pick_up="A matchbook, in a shop where nobody smoked. There's writing inside.",
)
shop.remark("cuckoo", look="Something rattles inside it. The chain asks to be pulled.")
shop.remark(
    "workroom_door",
    look="Private, it says. He had it engraved.",
    use="Locked. He wouldn't have kept the key far away.",
    open="Locked. He wouldn't have kept the key far away.",
)


@shop.arrive
async def first_look(game: Game[Story]) -> None:
    game.player.face("down")
    if not game.story.has_seen_shop:
        game.story.has_seen_shop = True
        await game.say("They've taken the body and left the ticking.")


@shop.on("look", "bolt")
async def look_at_bolt(game: Game[Story]) -> None:
    await game.say("Shot home, and then torn off by a sergeant. No string, no tricks.")
    note(game, "bolt")


@shop.on("look", "coat", hints=["Did Voss go out tonight?", "Look at his coat, in the shop."])
@shop.on("pick_up", "coat")
@shop.on("open", "coat")
async def feel_coat(game: Game[Story]) -> None:
    await game.player.play("reach")
    await game.say("His only coat and hat. Dry as a contract.")
    note(game, "dry_coat")


@shop.on(
    "look",
    "wall_clock",
    hints=["See the time of death for yourself.", "Look at the electric clock in the shop."],
)
async def look_at_clock(game: Game[Story]) -> None:
    await game.say("Unplugged at ten past midnight. The knob that sets the hands is very clean.")
    note(game, "clock")


@shop.on(
    "look", "skylight", hints=["It shouldn't be raining indoors.", "Look at the shop's skylight."]
)
async def look_at_skylight(game: Game[Story]) -> None:
    await game.say("Wide open. It's raining in, and Voss never gave anything a free entrance.")
    note(game, "skylight")


@shop.on(
    "look",
    "outline",
    hints=["The floor is a witness too.", "Look at the chalk outline in the shop."],
)
async def look_at_outline(game: Game[Story]) -> None:
    await game.player.play("crouch")
    await game.say("The boards are soaked all round. But where he lay, they're bone dry.")
    note(game, "dry_floor")


@shop.on(
    "pull", "cuckoo", hints=["A clockmaker hides things in clocks.", "Pull the cuckoo's chain."]
)
@shop.on("use", "cuckoo")
@shop.on("open", "cuckoo")
async def call_cuckoo(game: Game[Story]) -> None:
    if game.story.has_had_key:
        await game.say("He's told me all he knows.")
        return
    await game.player.play("reach")
    game.sound("sound/cuckoo.ogg")
    await game.prop("cuckoo").play("call")
    game.story.has_had_key = True
    game.give("key")
    await game.say("A key. The first witness tonight who has volunteered anything.")


@shop.on(
    "use",
    "workroom_door",
    using="key",
    hints=[
        "You have a key, and he has a locked door.",
        "Use the key on the door at the back of the shop.",
    ],
)
async def unlock_workroom(game: Game[Story]) -> None:
    await game.player.play("reach")
    game.sound("sound/unlock.ogg")
    game.take("key")
    game.story.workroom_open = True
