"""From Voss's skylight to the club's hatch, past the back of a sign that can kill."""

from widescene import ANY, Camera, Exit, Game, Hotspot, Prop, Scene, Sound

from .scenery.roof import LIGHT, SCENERY
from .story import Story

roof = Scene(
    "roof",
    *SCENERY,
    Exit(
        "escape",
        (10, 104, 44, 56),
        to="alley",
        arrive="ladder",
        stand=(36, 168),
        label="fire escape",
    ),
    Hotspot("skylight", (176, 106, 90, 56), stand=(160, 172)),
    Hotspot("tank", (66, 2, 86, 84), stand=(100, 176), label="water tank"),
    Hotspot("parapet", (282, 146, 32, 54), stand=(262, 178)),
    Hotspot("cable", (412, 160, 100, 22), stand=(424, 186), label="bare cable"),
    Hotspot("hatch", (650, 128, 62, 37), stand=(636, 172)),
    Prop("fuse_box", "roof/fuse_box.json", at=(368, 132), stand=(338, 170), when="not box_open"),
    Prop(
        "switch",
        "roof/fuse_box.json",
        at=(368, 132),
        stand=(338, 170),
        when="box_open",
        pose=lambda s: "off" if s.sign_off else "open",
    ),
    Prop(
        "sign",
        "roof/sign.json",
        at=(530, 164),
        stand=(540, 192),
        pose=lambda s: "off" if s.sign_off else "idle",
        label="neon sign",
    ),
    Prop(
        "scrap", "roof/garter.json", at=(424, 77), when=lambda s: s.garter == "sign", baseline=165
    ),
    Hotspot(
        "garter",
        (410, 58, 28, 26),
        stand=(404, 170),
        when=lambda s: s.garter == "sign",
        label="something scarlet",
    ),
    Sound("sound/buzz.ogg", at="sign", volume=0.6, when="not sign_off"),
    size=(720, 202),
    spawn=(60, 175),
    camera=Camera(),
    floor=[(12, 167, 696, 32)],
    cell=2,
    light=LIGHT,
    label="The roof",
    description="A flat roof in the rain. A bare cable lies in a puddle under a neon sign.",
    music="sound/search.ogg",
    ambience="sound/rain.ogg",
)

roof.remark("skylight", look="From here it's forty paces to the Blue Hour, and no witnesses.")
roof.remark("tank", look="Two thousand gallons, in case it should ever stop raining.")
roof.remark(
    "parapet", look="The roofs all meet at the back. Voss's ends here, and the club's begins."
)
roof.remark(
    "hatch",
    look="The club's hatch. The hinges have been oiled, and not long ago.",
    open="Bolted from below. Somebody was tidy at this end.",
)
roof.remark(
    "garter", look="Someone snagged it on the frame, and the wind has been hoisting it ever since."
)
roof.remark(
    "fuse_box",
    look="Danger, it says. It's the first straight answer I've had.",
    use="It has a lid. They generally open.",
    pull="It has a lid. They generally open.",
    push="It has a lid. They generally open.",
)
roof.remark("switch", look="One lever, and the whole Blue Hour hangs on it.")
roof.remark("sign", look="From behind, it's all wires and rust. So is most glamour.")
roof.remark("sign", using=ANY, use="It's the scarlet thing I want.")


@roof.on("look", "cable")
async def look_at_cable(game: Game[Story]) -> None:
    if game.story.sign_off:
        await game.say("Dead. It's been that kind of night.")
    else:
        await game.say(
            "A bare cable, in a puddle, touching the frame. Since the rain, that sign is live."
        )


@roof.on("open", "fuse_box", hints=["That sign is live.", "Open the fuse box on the chimney."])
async def open_box(game: Game[Story]) -> None:
    await game.player.play("reach")
    game.sound("sound/click.ogg")
    game.story.box_open = True


@roof.on("pull", "switch", hints=["Turn the sign off before you touch it.", "Pull the switch."])
@roof.on("use", "switch")
@roof.on("push", "switch")
async def pull_switch(game: Game[Story]) -> None:
    if game.story.sign_off:
        await game.say("I like it better dark.")
    else:
        await game.player.play("reach")
        game.sound("sound/switch.ogg")
        game.story.sign_off = True
        await game.say("The Blue Hour is over.")


@roof.on("pick_up", "garter")
@roof.on("pull", "garter")
async def reach_for_garter(game: Game[Story]) -> None:
    if game.story.sign_off:
        await game.say("Too high. I need a longer arm.")
    else:
        await game.say("Too high. And I don't care for the way that sign is spitting.")


@roof.on(
    "use", "garter", using="umbrella", hints=["It's out of reach.", "Hook it with the umbrella."]
)
async def hook_garter(game: Game[Story]) -> None:
    await game.player.play("reach_high")
    if not game.story.sign_off:
        await electrocute(game)
        return
    game.sound("sound/gust.ogg")
    game.story.garter = game.choice(["drain", "drainpipe"])
    if game.story.garter == "drain":
        await game.say(
            "And the wind has it. Over the front, and straight down the drain in the street."
        )
    else:
        await game.say("And the wind has it. Over the side, and onto the drainpipe in the alley.")


@roof.on("pick_up", "cable")
@roof.on("pull", "cable")
@roof.on("use", "cable")
async def touch_cable(game: Game[Story]) -> None:
    if game.story.sign_off:
        await game.say("I'll leave it for the coroner's next customer.")
    else:
        await game.player.play("crouch")
        await electrocute(game)


async def electrocute(game: Game[Story]) -> None:
    game.sound("sound/zap.ogg")
    await game.together(game.player.play("shock"), game.camera.shake(3, 0.8))
    game.achieve("live_wire")
    game.lose("For a moment, Inspector Quill was the brightest detective in the city.")
