"""The ending: the beam sweeps the bay, and the night boat comes in."""

from widescene import Actor, Camera, Plane, Prop, Scene

night = Scene(
    "night",
    Plane("night/bay.png", parallax=(0.3, 1)),
    Prop("moon_path", "night/moon_path.json", at=(616, 718), plane="bay"),
    Prop("meteor", "night/meteor.json", at=(1125, 120), plane="bay"),
    Plane("night/clouds.png", at=(0, 110), parallax=(0.35, 1), repeat=(True, False), drift=(-4, 0)),
    Plane("night/ripples.png", at=(0, 500), parallax=(0.8, 1), repeat=(True, False), drift=(-9, 0)),
    Plane("night/town.png", at=(0, 170), parallax=(0.7, 1)),
    Plane("night/headland.png", at=(1930, 0)),
    Plane("night/quay.png", at=(0, 220)),
    Plane("night/shore.png", at=(1490, 540), parallax=(1.25, 1), front=True),
    Prop("beam", "night/beam.json", at=(1960, 288)),
    Prop("surf", "night/surf.json", at=(2175, 690), layer=-3),
    # A tag that ends in "_left" is never flipped, so the bow points left before and after a glide.
    Prop("boat", "night/boat.json", at=(1790, 716), layer=-2, speed=96, pose="steam_left"),
    Prop("gangplank", "night/gangplank.png", at=(830, 640), layer=-1, when="ashore"),
    Actor("gran", "cast/gran.json", at="gangway", when="ashore", facing="left", label="Gran"),
    Actor("osgood", "cast/osgood_snug.json", at=(250, 634)),
    Actor("dimmock", "cast/dimmock.json", at=(402, 622), pose="knit"),
    size=(2560, 720),
    spawn=(584, 642),
    points={
        "beacon": (2330, 228),
        "berth": (1046, 716),
        "gangway": (746, 636),
        "reunion": (668, 642),
        "moon": (1920, 360),
    },
    depth=[(600, 0.55), (700, 0.6)],
    camera=Camera(),
    label="Homecoming",
    music="sound/homecoming.ogg",
)
