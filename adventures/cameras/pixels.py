"""Pixel art: 320x180, scaled by whole numbers, under a camera that glides."""

from widescene import Actor, Camera, Game, Plane, Prop, Scene

from .story import Story

pixels = Scene(
    "pixels",
    Plane("pixel_sky.png", parallax=0, repeat=(True, False)),
    Plane("pixel_hills.png", parallax=0.25, repeat=(True, False)),
    Plane("pixel_trees.png", parallax=0.6, repeat=(True, False)),
    Plane("pixel_ground.png"),
    Prop("back", "pixel_sign.png", at=(40, 148), stand=(64, 154)),
    Actor("cousin", "pixel_fox.json", at=(120, 160), speed=55),
    view=(320, 180),
    pixel_art=True,
    size=(960, 180),
    floor=[(8, 148, 944, 22)],
    cell=2,
    camera=Camera(),
    description="A long, low landscape in pixel art. The way back is on the left.",
)


@pixels.on("use", "back")
async def go_back(game: Game[Story]) -> None:
    game.control("fox")
