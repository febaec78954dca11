"""Zones: a courtyard, a corridor one view tall, and a tower one view wide."""

from widescene import Camera, Game, Hotspot, Plane, Scene, Zone

from .signs import LOW, seascape, sign
from .story import Story

tower = Scene(
    "tower",
    *seascape(horizon=215, rise=0.03),
    Plane("tower.png"),
    sign("back", 170, 1312),
    sign("zones", 430, 1312),
    sign("corridor", 1300, 1312),
    sign("climb", 1760, 1312),
    Hotspot("telescope", (2120, 190, 130, 125), stand=(2070, 330)),
    Zone((0, 700, 1000, 800), sides=("left", "top", "bottom")),
    Zone((1000, 900, 600, 600), sides=("top", "bottom")),
    Zone((1600, 0, 800, 1500)),
    size=(2400, 1500),
    spawn=(290, 1370),
    depth=[(0, 0.75)],
    camera=Camera(anchor=LOW),
    description="A courtyard, a long corridor, and a tall tower with a telescope at the top.",
)


@tower.on("look", "zones")
@tower.on("use", "zones")
async def read_zones(game: Game[Story]) -> None:
    await game.say("Three zones here, each with bounds of its own. Walk east to see them slide.")


@tower.on("look", "corridor")
@tower.on("use", "corridor")
async def read_corridor(game: Game[Story]) -> None:
    await game.say("This zone is one view tall, so the camera only moves sideways.")


@tower.on("look", "climb")
@tower.on("use", "climb")
async def read_climb(game: Game[Story]) -> None:
    await game.say("This one is one view wide, so it only moves up and down. To the roof!")


@tower.on("look", "telescope")
@tower.on("use", "telescope")
async def look_through_telescope(game: Game[Story]) -> None:
    await game.say("All those stairs, and it takes coins.")


@tower.on("use", "back")
async def go_to_green(game: Game[Story]) -> None:
    await game.go("green", at=(2600, 630))
