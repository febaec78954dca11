"""The top of the headland, from the lane to the lighthouse door."""

from widescene import Actor, Camera, Exit, Hotspot, Plane, Prop, Scene

headland = Scene(
    "headland",
    Plane("headland/turf.png"),
    Exit("lane", (0, 400, 160, 300), to="harbour", arrive="lane", label="to the harbour"),
    Prop("pinks", "headland/pinks.png", at=(520, 660), item="pinks", label="sea pinks"),
    Actor(
        "maureen",
        "cast/maureen.json",
        at=(900, 590),
        when="not combed",
        scaled=False,
        facing="left",
        label="Maureen",
    ),
    Actor(
        "combed_maureen",
        "cast/maureen_combed.json",
        at=(900, 590),
        when="combed",
        scaled=False,
        facing="left",
        label="Maureen",
    ),
    Hotspot("washing", (1300, 330, 200, 160)),
    Prop("towel", "headland/towel.json", at=(1550, 560), item="towel"),
    Prop(
        "potato_patch",
        "headland/potato_patch.json",
        at=(1750, 640),
        pose=lambda s: "dug" if s.potato_dug else "idle",
    ),
    Hotspot("lighthouse", (2050, 0, 400, 300)),
    Prop(
        "door",
        "headland/door.json",
        at=(2250, 545),
        pose=lambda s: "open" if s.tower_open else "idle",
        label="lighthouse door",
    ),
    size=(2560, 720),
    spawn="lane",
    points={"lane": (220, 620), "door": (2250, 580)},
    floor=[(20, 550, 2520, 150)],
    depth=[(540, 0.6), (700, 0.75)],
    camera=Camera(look_ahead=140),
    label="The headland",
    music="sound/shore.ogg",
)
