"""The title card."""

from widescene import Hotspot, Plane, Prop, Scene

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
    Prop("prompt", "title/prompt.json", at=(640, 690)),
    Hotspot("begin", (0, 0, 1280, 720), label="Begin"),
    player=False,
    music="sound/theme.ogg",
)
