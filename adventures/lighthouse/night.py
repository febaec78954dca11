"""The ending: the beam sweeps the bay, and the night boat comes in."""

from widescene import Actor, Camera, Plane, Prop, Scene

night = Scene(
    "night",
    Plane("night/bay.png"),
    Prop("boat", "night/boat.json", at=(2300, 560), speed=170),
    Actor("gran", "cast/gran.json", at="gangway", when="ashore", facing="left", label="Gran"),
    Actor("osgood", "cast/osgood_snug.json", at=(200, 640)),
    Actor("dimmock", "cast/dimmock.json", at=(340, 630), pose="knit"),
    size=(2560, 720),
    spawn=(520, 650),
    points={
        "beacon": (2200, 200),
        "berth": (1000, 620),
        "gangway": (760, 640),
        "reunion": (620, 650),
        "moon": (1300, 200),
    },
    floor=[(20, 600, 800, 90)],
    depth=[(600, 0.55), (700, 0.6)],
    camera=Camera(),
    label="Homecoming",
    music="sound/homecoming.ogg",
)
