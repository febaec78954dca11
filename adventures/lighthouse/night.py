"""The ending: the beam sweeps the bay, and the night boat comes in."""

from widescene import Actor, Camera, Game, Plane, Prop, Scene

from .lighting import NIGHT_LIGHT
from .story import Story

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
    *NIGHT_LIGHT,
    Prop("beam", "night/beam.json", at=(1960, 288)),
    Prop("surf", "night/surf.json", at=(2175, 690), layer=-3),
    Prop("boat", "night/boat.json", at=(1790, 716), layer=-2, speed=96),
    Prop("gangplank", "night/gangplank.png", at=(830, 640), layer=-1, when="ashore"),
    Actor(
        "gran",
        "cast/gran.json",
        at="gangway",
        when="ashore",
        facing="left",
        label="Gran",
        shadow=130,
    ),
    Actor("osgood", "cast/osgood.json", at=(250, 634), pose="snug"),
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
    ambience="sound/quay.ogg",
    description=(
        "The beam sweeps the bay, and the night boat steams in to the quay, where the village"
        " is waiting."
    ),
)


async def homecoming(game: Game[Story]) -> None:
    await game.fade("out", 1)
    game.take("note")
    await game.go("night")
    await game.together(game.camera.pan_to("beacon", 0), game.camera.zoom_to(1.6, 0))
    await game.fade("in", 1.5)
    await game.caption("A little late, and smelling of chips, the Port Winkle light came on.")
    await game.camera.zoom_to(1, 3)
    await game.caption("The Doris thought better of the rocks.")
    game.sound("sound/horn.ogg", at="boat")
    await game.together(game.prop("boat").walk_to("berth"), game.camera.pan_to("gangway", 8))
    await game.fade("out", 0.5)
    game.story.ashore = True
    await game.fade("in", 0.5)

    gran, biscuit = game.actor("gran"), game.actor("biscuit")
    await gran.walk_to("reunion")
    game.player.face("gran")
    await game.say("Gran! How was the crossing?")
    await gran.say(
        "Very dark, and then a great light, and a smell of hot sock. Was that you, dear?"
    )
    await game.say("I had help.")
    await biscuit.say("I swam through the SKY!")
    await game.actor("osgood").say("Visibility: good. Keeper: proud, with scattered showers.")
    await game.actor("dimmock").say("And I've started the other one, they ought to be a pair.")
    await gran.say("Well, the cake's survived. Has anybody got a teapot?")
    await game.wait(0.8)
    await game.say("It's a long story.")

    await game.camera.pan_to("moon", 4)
    await game.title("A Light for the Night Boat")
    await game.title(
        "With\nFennel, Biscuit, Keeper Osgood, Mrs Dimmock, Big Len, Mr Whelkin, Maureen and Gran"
    )
    await game.title("Story, pictures and music\nThe widescene authors")
    await game.title("Thank you for playing\nThe sock is still burning")
    game.win()
