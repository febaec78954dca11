"""The lantern at the top of the tower."""

from widescene import Camera, Exit, Hotspot, Plane, Prop, Scene

lamp_room = Scene(
    "lamp_room",
    Plane("lamp_room/room.png"),
    Exit("stairs", (100, 600, 180, 100), to="tower", arrive="ladder", label="down the tower"),
    Hotspot("lens", (520, 120, 240, 220)),
    Hotspot("burner", (580, 350, 120, 110), label="wick holder"),
    Hotspot("tank", (540, 470, 200, 110), label="oil tank"),
    Prop(
        "hatch",
        "lamp_room/hatch.json",
        at=(950, 130),
        stand=(900, 640),
        pose=lambda s: "shut" if s.hatch_shut else "idle",
        label="roof hatch",
    ),
    Prop(
        "clockwork",
        "lamp_room/clockwork.json",
        at=(1080, 620),
        pose=lambda s: "turning" if s.turning else "idle",
    ),
    spawn=(340, 650),
    points={"runway": (800, 660), "under_hatch": (950, 200), "flame": (640, 300)},
    floor=[(100, 600, 1080, 100)],
    depth=[(600, 0.8), (700, 0.88)],
    camera=Camera(),
    label="The lamp room",
    music="sound/tower.ogg",
)
