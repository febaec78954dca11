"""The title card."""

from widescene import Hotspot, Plane, Scene

title = Scene(
    "title",
    Plane("title/backdrop.png"),
    Hotspot("begin", (0, 0, 1280, 720), label="Begin"),
    player=False,
    music="sound/theme.ogg",
)
