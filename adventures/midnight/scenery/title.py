"""The title: the detective before a tower's clock, in the rain."""

from widescene import Plane

from .rain import far_rain, near_rain, rain, splashes

LIGHT = None

SCENERY = (
    Plane("title/sky.png"),
    Plane("title/searchlights.json", alpha=0.6, blend="add"),
    Plane("title/city.png"),
    Plane("title/sign.json", (180, 150), blend="add"),
    far_rain(300),
    Plane("title/tower.png"),
    Plane("title/haze.png", blend="add"),
    Plane("title/detective.json", (304, 105)),
    splashes((226, 235, 254, 2), 9, front=True),
    rain(140),
    near_rain(22),
    Plane("title/logo.png", (8, 10), front=True),
)
