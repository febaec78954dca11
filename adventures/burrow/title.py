"""The title card with its main menu, and the opening that follows it."""

from widescene import Game, Hotspot, Plane, Prop, Scene
from widescene.widgets import Button, Row, Widget

from .story import Story

title = Scene(
    "title",
    Plane("backdrops/title_sky.png"),
    Plane("backdrops/snowfall.png", repeat=(True, True), drift=(-5, 14)),
    Plane("backdrops/title_earth.png"),
    Prop("mole", "tilda.json", at=(138, 174)),
    Prop("newt", "pip.json", at=(184, 174), pose="turned"),
    Hotspot("start", (0, 0, 320, 180), label="Start"),
    player=False,
    label="Tilda & Pip",
    music="sound/spring.ogg",
    description="Snow falls on a meadow. Under it, a mole and a newt sit side by side.",
)


def main_menu(story: Story) -> Widget:
    return Row(
        Button("Continue", action="continue"),
        Button("New game", action="new_game"),
        Button("Load", action="load"),
        Button("Settings", action="settings"),
        Button("Quit", action="quit"),
    )


@title.on("look", "start")
@title.on("use", "start")
async def begin(game: Game[Story]) -> None:
    tilda, pip = game.actor("tilda"), game.actor("pip")
    await game.fade("out")
    await game.go("warren", transition="cut")
    await game.camera.pan_to("bell_mouth", seconds=0)
    await game.fade("in")
    await game.caption("Spring begins when the bell on the meadow rings. It is three weeks late.")
    await game.camera.pan_to("fireside", seconds=3)
    tilda.face("pip")
    await pip.say("Tilda, I can't feel my tail. And it's most of me!")
    game.sound("sound/snore.ogg", at="rug")
    await tilda.say("Old Hazel has overslept. We'll wake her, and get that bell rung.")
    await pip.say("A quest! I'll climb and swim. You dig and heave.")
    await game.caption("To change character, choose the face in the bottom left corner.")
    await game.caption("To hand something over, use it on your friend. For a hint, talk to them.")
    await game.caption("To go a long way, choose a place on the little map.")
