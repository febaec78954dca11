"""The parlour of the Dry Sock. It fits the view, so it has no camera."""

from widescene import Actor, Exit, Hotspot, Plane, Prop, Scene

inn = Scene(
    "inn",
    Plane("inn/room.png"),
    Exit("door", (20, 220, 130, 360), to="harbour", arrive="inn_door", label="to the harbour"),
    Hotspot("hearth", (1020, 330, 200, 220)),
    Hotspot("gap", (620, 540, 90, 40), label="gap under the dresser"),
    Prop("butter", "inn/butter.png", at=(420, 600), item="butter"),
    Prop("spoon", "inn/spoon.png", at=(700, 680), item="spoon"),
    Prop("hot_stone", "inn/hot_stone.json", at=(1100, 570), when="stone_on_hearth"),
    Actor(
        "dimmock",
        "cast/dimmock.json",
        at=(330, 560),
        pose=lambda s: "knit" if s.knitted else None,
        scaled=False,
        label="Mrs Dimmock",
    ),
    Actor(
        "osgood",
        "cast/osgood.json",
        at=(900, 620),
        when="not keeper_snug",
        scaled=False,
        facing="left",
        label="Keeper Osgood",
    ),
    Actor(
        "snug_osgood",
        "cast/osgood_snug.json",
        at=(900, 620),
        when="keeper_snug",
        scaled=False,
        facing="left",
        label="Keeper Osgood",
    ),
    spawn=(190, 640),
    points={"at_gap": (665, 590)},
    floor=[(20, 580, 1240, 120)],
    depth=[(580, 0.9), (700, 1.0)],
    label="The Dry Sock",
    music="sound/inn.ogg",
)
