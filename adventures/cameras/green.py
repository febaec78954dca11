"""Moves, layers and insets."""

from widescene import Camera, Game, Inset, Plane, Prop, Scene

from .signs import LOW, seascape, sign
from .story import Story

LAMP = (2550, 150)

green = Scene(
    "green",
    *seascape(horizon=220, rise=0.35),
    Prop("balloon", "balloon.png", at=(520, 235), plane="islands"),
    Plane("green.png"),
    Plane("vignette.png", screen=True, front=True, when="vignette"),
    sign("to_promenade", 100),
    sign("pan", 290),
    sign("zoom", 460),
    sign("rotate", 630),
    sign("shake", 800),
    Prop("bell", "bell.png", at=(950, 565), stand=(860, 620)),
    sign("bounds", 1100),
    sign("parallax", 1270),
    sign("screen", 1440),
    sign("minimap", 1610),
    sign("picture", 1780),
    sign("split", 1950),
    sign("chart", 2120),
    sign("pixels", 2290),
    sign("to_tower", 2715),
    Inset((20, 480, 280, 100), when="minimap"),
    Inset((570, 70, 210, 160), Camera(follow=LAMP, zoom=0.8), when="picture"),
    Inset((402, 0, 398, 600), Camera(follow=(2550, 330)), when="split", border=4),
    size=(2800, 1000),
    spawn=(190, 630),
    floor=[(20, 570, 2760, 90)],
    depth=[(600, 0.75)],
    camera=[Camera(anchor=LOW), Camera(name="left half", anchor=LOW, rect=(0, 0, 398, 600))],
    description="A wide village green, with a balloon on the left and a bell beyond it.",
)


@green.arrive
async def arrive(game: Game[Story]) -> None:
    game.story.reset_camera()
    game.story.split = False


@green.on("look", "pan")
@green.on("use", "pan")
async def pan(game: Game[Story]) -> None:
    await game.camera.pan_to(LAMP, seconds=2.5)
    await game.say("A pan, to the lighthouse. And back, with a bouncier curve.")
    await game.camera.pan_to("pan", seconds=2, ease="out_back")


@green.on("look", "zoom")
@green.on("use", "zoom")
async def zoom(game: Game[Story]) -> None:
    game.story.zoomed = not game.story.zoomed
    if game.story.zoomed:
        await game.camera.zoom_to(1.8)
        await game.say("In...")
        await game.camera.zoom_to(0.7, seconds=1.5)
        await game.say("...and out. It holds until you click the sign again.")
    else:
        await game.camera.zoom_to(1)


@green.on("look", "rotate")
@green.on("use", "rotate")
async def rotate(game: Game[Story]) -> None:
    game.story.tilted = not game.story.tilted
    await game.camera.rotate_to(8 if game.story.tilted else 0, ease="out_elastic", seconds=1.5)
    if game.story.tilted:
        await game.say("Clicks still land where you aim them. Click the sign to level it.")


@green.on("look", "shake")
@green.on("use", "shake")
@green.on("use", "bell")
async def shake(game: Game[Story]) -> None:
    await game.camera.shake(12, seconds=1.2)
    await game.say("Bong. Reduced motion, in the menu, turns that off.")


@green.on("look", "bounds")
@green.on("use", "bounds")
async def bounds(game: Game[Story]) -> None:
    game.story.fenced = not game.story.fenced
    if game.story.fenced:
        game.camera.set_bounds((250, 0, 1250, 1000))
        await game.say("Now the camera stays by the bell. Click the sign to let it go.")
    else:
        game.camera.set_bounds("scene")
        await game.say("It has the run of the green again.")


@green.on("look", "parallax")
@green.on("use", "parallax")
async def parallax(game: Game[Story]) -> None:
    await game.say("The clouds drift, and that balloon rides with the islands. Click it!")


@green.on("look", "balloon")
@green.on("use", "balloon")
async def hail_balloon(game: Game[Story]) -> None:
    await game.say("Ahoy! Miles away, and you hit it all the same.")


@green.on("look", "screen")
@green.on("use", "screen")
async def screen_layer(game: Game[Story]) -> None:
    game.story.vignette = not game.story.vignette
    if game.story.vignette:
        await game.say("A screen layer. Nothing that the camera does can move it.")


@green.on("look", "minimap")
@green.on("use", "minimap")
async def minimap(game: Game[Story]) -> None:
    game.story.minimap = not game.story.minimap
    if game.story.minimap:
        await game.say("Click in the map, and I'll walk there.")


@green.on("look", "picture")
@green.on("use", "picture")
async def picture_in_picture(game: Game[Story]) -> None:
    game.story.picture = not game.story.picture
    if game.story.picture:
        await game.say("A second camera, to keep an eye on the lamp.")


@green.on("look", "split")
@green.on("use", "split")
async def split_screen(game: Game[Story]) -> None:
    game.story.split = not game.story.split
    game.story.reset_camera()
    game.camera.switch("left half" if game.story.split else "main")
    if game.story.split:
        await game.say("Half each. Clicks work on both sides.")


@green.on("use", "chart")
async def open_chart(game: Game[Story]) -> None:
    await game.go("chart")


@green.on("use", "pixels")
async def play_pixel_fox(game: Game[Story]) -> None:
    await game.say("Over to my cousin. He's a little blocky.")
    game.story.reset_camera()
    game.story.split = False
    game.control("cousin")


@green.on("use", "to_promenade")
async def go_to_promenade(game: Game[Story]) -> None:
    await game.go("promenade", at=(2600, 630))


@green.on("use", "to_tower")
async def go_to_tower(game: Game[Story]) -> None:
    await game.go("tower")
