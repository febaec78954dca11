"""The title card, which the main menu stands on."""

from widescene import Game, Hotspot, Plane, Prop, Scene
from widescene.widgets import Button, Row, Widget

from .story import Story

title = Scene(
    "title",
    Plane("title/backdrop.png"),
    Prop("glints", "title/glints.json", at=(1040, 620), plane="backdrop"),
    Plane("title/clouds.png", at=(0, 170), repeat=(True, False), drift=(5, 0)),
    Plane("title/ripples.png", at=(0, 530), repeat=(True, False), drift=(-7, 0)),
    Plane("title/headland.png", at=(0, 80)),
    Plane("title/lettering.png", at=(490, 30)),
    Prop("surf", "title/surf.json", at=(430, 640)),
    Prop("gulls", "title/gulls.json", at=(405, 325)),
    Prop("watchers", "title/watchers.json", at=(1030, 590)),
    Hotspot("begin", (0, 0, 1280, 720), label="Begin"),
    player=False,
    music="sound/theme.ogg",
    ambience="sound/surf.ogg",
    description="Night over the bay of Port Winkle, with the lighthouse on its headland.",
)


def main_menu(story: Story) -> Widget:
    return Row(
        Button("Continue", action="continue"),
        Button("New game", action="new_game"),
        Button("Load", action="load"),
        Button("Settings", action="settings"),
        Button("Quit", action="quit"),
        width=680,
    )


@title.on("use", "begin")
@title.on("look", "begin")
async def begin(game: Game[Story]) -> None:
    await game.go("harbour")
    await game.say("Last letter delivered. Now to meet Gran off the night boat.")
    await game.say("I'll just watch for the beam of the good old...")
    await game.camera.pan_to("lighthouse_view", 7)
    await game.camera.zoom_to(1.8, 2)
    game.sound("sound/horn.ogg", at="lighthouse_view")
    await game.caption("The Port Winkle light has shone every night for ninety years.")
    await game.caption("Tonight it is making an exception.")
    await game.together(game.camera.zoom_to(1, 1.2), game.camera.pan_to("start", 3))
    await game.say("No light, and all those rocks, and Gran on board with a sponge cake.")
    await game.say("I must find the keeper. At this hour, I'd try the inn.")
