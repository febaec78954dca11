"""The cove at low tide."""

from widescene import Actor, Camera, Exit, Hotspot, Plane, Prop, Scene

cove = Scene(
    "cove",
    Plane("cove/beach.png"),
    Exit("steps", (2400, 300, 160, 300), to="harbour", arrive="cove_steps", label="to the harbour"),
    Prop("stone", "cove/stone.png", at=(1900, 660), item="stone", label="flat stone"),
    Hotspot("wreck", (1100, 300, 500, 240)),
    Prop("oar", "cove/oar.png", at=(1350, 600), item="oar", label="broken oar"),
    Prop("bottle", "cove/bottle.json", at=(850, 570), item="bottle"),
    Hotspot("rock_pool", (200, 600, 200, 60)),
    Hotspot("sea", (0, 330, 1000, 120)),
    Actor(
        "whelkin",
        "cast/whelkin.json",
        at=(450, 600),
        when="not crab_moved",
        scaled=False,
        label="Mr Whelkin",
    ),
    Actor(
        "housed_whelkin",
        "cast/whelkin_teapot.json",
        at=(450, 600),
        when="crab_moved",
        scaled=False,
        label="Mr Whelkin",
    ),
    size=(2560, 720),
    spawn="steps",
    points={"steps": (2350, 600)},
    floor=[(20, 540, 2520, 160)],
    depth=[(520, 0.58), (700, 0.75)],
    camera=Camera(look_ahead=140),
    label="The cove",
    music="sound/shore.ogg",
)
