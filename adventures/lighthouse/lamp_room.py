"""The lantern at the top of the tower."""

from widescene import Camera, Exit, Hotspot, Plane, Prop, Scene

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
    Prop(
        "hatch",
        "lamp_room/hatch.json",
        at=(870, 334),
        stand=(880, 650),
        layer=-1,  # so that Biscuit flies in front of it
        pose=lambda s: "shut" if s.hatch_shut else "idle",
        label="roof hatch",
    ),
    Prop(
        "clockwork",
        "lamp_room/clockwork.json",
        at=(1085, 640),
        stand=(940, 656),
        pose=lambda s: "turning" if s.turning else "idle",
    ),
    spawn=(450, 672),
    points={"runway": (800, 670), "under_hatch": (925, 226), "flame": (640, 330)},
    depth=[(600, 0.8), (700, 0.88)],
    camera=Camera(),
    label="The lamp room",
    music="sound/tower.ogg",
)
