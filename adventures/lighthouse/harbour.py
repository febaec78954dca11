"""Port Winkle's waterfront, four views wide."""

from widescene import (
    ANY,
    Actor,
    Ambience,
    Camera,
    Exit,
    Game,
    Hotspot,
    Obstacle,
    Prop,
    Scene,
)

from . import footing
from .gestures import pick_up
from .lighting import HARBOUR_LIGHT
from .story import Story
from .waterfront import PLANES, SCENERY

harbour = Scene(
    "harbour",
    *PLANES,
    *SCENERY,
    *HARBOUR_LIGHT,
    # The street
    Exit(
        "cove_steps",
        [(20, 510), (150, 390), (300, 370), (290, 540), (230, 560), (250, 660), (20, 660)],
        to="cove",
        arrive="steps",
        stand=(250, 595),
        label="to the cove",
    ),
    Hotspot("pink_cottage", (336, 240, 196, 300), stand=(470, 575)),
    Hotspot("post_office", (556, 250, 296, 290), stand=(720, 575)),
    Prop("postbox", "harbour/postbox.png", at=(880, 568), stand=(805, 585)),
    Hotspot("washing", (862, 345, 160, 66), stand=(960, 580)),
    Hotspot("thatched_cottage", (1030, 276, 230, 250), stand=(1010, 575)),
    Hotspot("cat", (1160, 404, 64, 60), stand=(1270, 570)),
    Prop(
        "lobster_pot",
        "harbour/lobster_pot.json",
        at=(1150, 604),
        stand=(1045, 608),
        pose=lambda s: "open" if s.biscuit_free else "idle",
    ),
    Hotspot("net_loft", (1280, 200, 156, 330), stand=(1400, 580)),
    Hotspot("inn_sign", (1466, 256, 92, 112), stand=(1440, 590)),
    Exit("inn_door", (1684, 366, 106, 180), to="inn", stand=(1738, 560), label="the Dry Sock"),
    Hotspot("inn_window", (1836, 392, 170, 94), stand=(1810, 575)),
    Exit(
        "lane",
        [(2066, 545), (2110, 380), (2170, 225), (2260, 225), (2365, 400), (2335, 545)],
        to="headland",
        arrive="lane",
        stand=(2150, 560),
        label="to the headland",
    ),
    # The fish quay
    Hotspot("fish_stall", (2620, 320, 280, 230), stand=(2680, 595)),
    Hotspot("notice", (2672, 398, 164, 76), stand=(2630, 595)),
    Prop(
        "fishbone",
        "harbour/fishbone.png",
        at=(2566, 509),
        baseline=577,
        stand=(2470, 590),
        item="fishbone",
    ),
    Prop(
        "vinegar",
        "harbour/vinegar.png",
        at=(2956, 515),
        baseline=575,
        stand=(2880, 592),
        item="vinegar",
    ),
    Hotspot("anchor", (3000, 425, 92, 125), stand=(2960, 600)),
    Prop(
        "bell",
        "harbour/bell.json",
        at=(3160, 570),
        stand=(3250, 585),
        pose=lambda s: "mended" if s.bell_mended else "idle",
        label="fish bell",
    ),
    Hotspot("nets", (3326, 395, 118, 130), stand=(3290, 585)),
    Prop(
        "lever",
        "harbour/lever.json",
        at=(3520, 578),
        stand=(3425, 592),
        pose=lambda s: "pulled" if s.bridge_shut else "fitted" if s.lever_fitted else "idle",
        label=lambda s: "lever" if s.lever_fitted else "bridge gears",
    ),
    # The picture has no script, so that a click on it walks across once it is down.
    Prop(
        "deck",
        "harbour/bridge.json",
        at=(3736, 664),
        layer=-1,
        pose=lambda s: "shut" if s.bridge_shut else "idle",
    ),
    Hotspot(
        "bridge",
        [(3610, 560), (3745, 335), (3810, 420), (3690, 655)],
        stand="quay_end",
        when="not bridge_shut",
        label="drawbridge",
    ),
    Obstacle(
        "channel", [(3600, 540), (3870, 540), (3920, 634), (3650, 634)], when="not bridge_shut"
    ),
    # The pier
    Prop("cask", "harbour/cask.png", at=(4050, 582), stand=(3940, 598), label="oil cask"),
    Actor(
        "len",
        "cast/len.json",
        at=lambda s: "stall_roof" if s.len_away else "cask_top",
        pose=lambda s: "peck" if s.len_away else None,
        stand="quay_end",  # within shouting distance, whether the bridge is up or down
        speed=900,
        scaled=False,
        layer=1,
        facing="left",
        label="Big Len",
    ),
    Hotspot("stores", (4140, 400, 170, 156), stand=(4350, 595)),
    Hotspot(
        "crane",
        [(4145, 330), (4175, 185), (4376, 285), (4412, 550), (4312, 550), (4240, 360)],
        stand=(4470, 595),
    ),
    Hotspot("bench", (4636, 470, 128, 84), stand=(4590, 585)),
    Hotspot("telescope", (4832, 455, 84, 114), stand=(4800, 590)),
    # Across the water
    Hotspot("chapel", (860, 92, 108, 118), plane="town"),
    Hotspot("boats", (3010, 280, 190, 225), plane="moorings", label="fishing boat"),
    Hotspot("far_light", (2636, 92, 88, 240), plane="headland", label="lighthouse"),
    footing.BRIDGE,
    size=(5120, 720),
    spawn="start",
    points={
        "start": (700, 595),
        "cove_steps": (310, 595),
        "inn_door": (1738, 575),
        "lane": (2150, 575),
        "quay_end": (3605, 612),
        "beside_pot": (1255, 612),
        "cask_top": (4050, 463),
        "stall_roof": (2760, 326),
        "lighthouse_view": (4760, 255),
    },
    depth=[(550, 0.6), (630, 0.72)],
    camera=Camera(look_ahead=140),
    label="The harbour",
    music="sound/harbour.ogg",
    ambience="sound/quay.ogg",
    description=(
        "The long waterfront of Port Winkle. Cottages and the inn stand on the left, and the "
        "fish market in the middle. On the right, a drawbridge leads to the pier."
    ),
)


async def patrol(game: Ambience[Story], name: str, *turns: tuple[float, float]) -> None:
    gull = game.prop(name)
    while True:
        for way, turn in zip(("right", "left"), turns, strict=True):
            gull.face(way)
            await gull.walk_to(turn)


@harbour.ambient
async def gull_over_the_town(game: Ambience[Story]) -> None:
    await patrol(game, "gull", (2300, 110), (-60, 170))


@harbour.ambient
async def gull_over_the_bay(game: Ambience[Story]) -> None:
    await patrol(game, "other_gull", (4300, 150), (2200, 230))


harbour.remark(
    "post_office",
    look="The post office. I live over it, under the lost property.",
    use="Closed. I closed it myself, and I was very firm.",
)
harbour.remark("postbox", look="Last collection five o'clock.", use="Empty. I'm good at my job.")
harbour.remark("postbox", using="note", use="No stamp, no address, and he did ask us not to.")
harbour.remark("postbox", using=ANY, use="I'd only have to deliver it.")
harbour.remark("cove_steps", look="Eighty slippery steps down to the cove.")
harbour.remark("inn_door", look="The Dry Sock. Warm, loud, and smelling of toast.")
harbour.remark(
    "inn_sign",
    look="The sign of the Dry Sock. It's the wettest thing in town.",
    use="It's wooden, and a size forty.",
)
harbour.remark("lane", look="The lane up to the headland, and the lighthouse.")
harbour.remark(
    "fish_stall",
    look="The fish stall. The gulls watch it the way Gran watches a raffle.",
    use="Shut until the boats are in.",
)
harbour.remark("fishbone", look="Picked clean. It looks just like a comb.")
harbour.remark("vinegar", look="The stall's vinegar. They clean the windows with it too.")
harbour.remark("far_light", look="The lighthouse. At present, just a house.")
harbour.remark("far_light", use="It's a long swim. The lane past the inn goes there.")
harbour.remark(
    "pink_cottage", look="Number one. They get more roses than letters.", use="They're at supper."
)
harbour.remark(
    "washing",
    look="One shirt and three odd socks. Mrs Dimmock has been.",
    use="Still damp. Everything here is still damp.",
)
harbour.remark(
    "thatched_cottage",
    look="Foxgloves. I've tried them. They don't fit.",
    use="I've done that door once today.",
)
harbour.remark(
    "cat", look="Miss Tibb, keeping an eye on things. Both eyes.", use="I wave. She writes it down."
)
harbour.remark(
    "net_loft",
    look="The net loft, where they keep the spare holes.",
    use="It took them a week to get the last visitor out.",
)
harbour.remark(
    "inn_window",
    look="Two regulars, making one pint last until spring.",
    use="There's a door. I've seen other people use it.",
)
harbour.remark(
    "notice",
    look="'Fresh fish when the bell rings.' It's the only thing that gulls can read.",
    use="I don't take notices down. I'm not the council.",
)
harbour.remark(
    "anchor",
    look="Someone once tried to send this second class.",
    use="No. I remember what happened last time.",
)
harbour.remark(
    "nets",
    look="Hung out to dry, so that they can be got wet again.",
    use="I'd be here until morning.",
)
harbour.remark(
    "stores", look="Jam, kippers and salt. The three food groups.", use="Signed for, and not by me."
)
harbour.remark(
    "crane",
    look="That tea has been about to be unloaded since Easter.",
    use="I'm not insured for cranes.",
)
harbour.remark(
    "bench",
    look="Where I was going to sit and wait for Gran.",
    use="If I sit down now, I'll be a fox who sat down.",
)
harbour.remark(
    "telescope", look="A penny a look.", use="It's the same dark lighthouse, but bigger."
)
harbour.remark(
    "chapel",
    look="The chapel clock. It's right twice a day, and I don't like what it says.",
    use="Prayer is plan B.",
)
harbour.remark(
    "boats",
    look="PW 7. She's home and dry. Well, home.",
    use="No wind, no oars, and I get sick in the bath.",
)


@harbour.on(
    "use",
    "fishbone",
    hints=[
        "A wick starts as wool, and wool starts with a good comb.",
        "Somebody has finished a fish on the quay, and left the comb.",
        "Pick up the fishbone in the harbour.",
    ],
)
async def take_fishbone(game: Game[Story]) -> None:
    await pick_up(game)
    await game.say("Other foxes have hobbies.")


@harbour.on(
    "use",
    "vinegar",
    hints=[
        "Old glass wants something sharp and sour.",
        "What goes on chips goes on windows.",
        "Take the vinegar from the stall in the harbour.",
    ],
)
async def take_vinegar(game: Game[Story]) -> None:
    await pick_up(game)
    await game.say("It says 'help yourself'. It doesn't say how much.")


@harbour.on("look", "lobster_pot")
async def look_at_pot(game: Game[Story]) -> None:
    if game.story.biscuit_free:
        await game.say("Empty. Somewhere a lobster is having a lovely evening.")
    else:
        await game.say("That's a very fluffy lobster.")


@harbour.on(
    "use",
    "lobster_pot",
    hints=[
        "Something on the quay is rattling, and it isn't my knees.",
        "Lobsters don't say 'excuse me'. I should see to that pot.",
        "Open the lobster pot on the quay.",
    ],
)
async def free_biscuit(game: Game[Story]) -> None:
    if game.story.biscuit_free:
        await game.say("One is plenty.")
        return
    biscuit = game.actor("biscuit")
    await game.player.play("stoop")
    game.sound("sound/creak.ogg")
    game.story.biscuit_free = True
    biscuit.place("harbour", "beside_pot")
    biscuit.face("fennel")
    game.sound("sound/peep.ogg")
    await biscuit.play("hop")
    await biscuit.say("I wasn't stuck! I was INSPECTING it. Since lunch.")
    await game.say("Hello, Biscuit. I can't stop, I have a lighthouse to light.")
    await biscuit.say("I'll come! I fit in small places, and I have IDEAS. Just ask me!")


@harbour.on("look", "lever")
async def look_at_lever(game: Game[Story]) -> None:
    if not game.story.lever_fitted:
        await game.say("The gears that work the bridge. There's a socket, but no handle.")
    elif not game.story.lever_greased:
        await game.say("A handle, and a great deal of rust.")
    else:
        await game.say("Oak, iron and dairy. Proper engineering.")


harbour.remark(
    "bridge", look="It went up for a yacht in June, and stuck.", use="It's worked by those gears."
)
harbour.remark("bridge", using="oar", use="I can't hook it down. But those gears lack a handle.")
harbour.remark("bridge", using="butter", use="It's the gears that have rusted, not the planks.")
harbour.remark("lever", using="spoon", use="It would bend. I need something long and stout.")
harbour.remark("lever", using="needle", use="It would snap. I need something long and stout.")
harbour.remark("lever", using="vinegar", use="That would take all week. It needs something greasy.")
harbour.remark("lever", using="leaky_can", use="Not a drop in it. What else is greasy?")
harbour.remark("lever", using="can", use="Not a drop in it. What else is greasy?")


@harbour.on(
    "use",
    "lever",
    using="oar",
    hints=[
        "The oil is over the water, and the bridge is swung open.",
        "The bridge's socket wants a long, stout handle.",
        "Use the broken oar on the bridge's lever.",
    ],
)
async def fit_handle(game: Game[Story]) -> None:
    await game.player.play("reach")
    game.sound("sound/clunk.ogg")
    game.take("oar")
    game.story.lever_fitted = True
    await game.say("It fits. Now it's a lever.")


@harbour.on(
    "use",
    "lever",
    using="butter",
    hints=[
        "That bridge hasn't moved since Gran was a cub.",
        "Rust gives way to grease, and grease needn't be oil.",
        "Use the butter on the bridge's lever.",
    ],
)
async def grease_gears(game: Game[Story]) -> None:
    game.sound("sound/squelch.ogg")
    await game.player.play("stoop")
    game.take("butter")
    game.story.lever_greased = True
    await game.say("Right into the corners, the way Gran does a crumpet.")


@harbour.on(
    "use",
    "lever",
    hints=[
        "A handle, and grease. I've run out of excuses.",
        "The bridge won't swing itself.",
        "Pull the bridge's lever.",
    ],
)
async def pull_lever(game: Game[Story]) -> None:
    if game.story.bridge_shut:
        await game.say("I'll leave it. I've grown fond of having a bridge.")
    elif not game.story.lever_fitted:
        await game.say("There's nothing to pull. The socket wants a long, stout handle.")
    elif not game.story.lever_greased:
        game.sound("sound/stuck.ogg")
        await game.player.play("reach")
        await game.say("Rusted solid. It needs grease, and the oil's on the other side.")
    else:
        await game.player.play("reach")
        game.sound("sound/bridge.ogg", at="deck")
        game.story.bridge_shut = True
        game.camera.shake(3, 2)
        await game.wait(2.2)
        game.sound("sound/solved.ogg")
        await game.say("Like butter.")
