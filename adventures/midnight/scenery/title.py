"""The title: the detective before a tower's clock, in the rain."""

from widescene import Particles, Plane

LIGHT = None

SCENERY = (
    Plane("title/sky.png"),
    Plane("title/searchlights.json", alpha=0.6, blend="add"),
    Plane("title/city.png"),
    Plane("title/sign.json", (180, 150), blend="add"),
    Particles(
        "far rain",
        "weather/rain_far.png",
        preset="rain",
        count=300,
        velocity=(-36, 180),
        spread=(2, 20),
        scale=1,
        alpha=0.22,
        blend="add",
        front=False,
    ),
    Plane("title/tower.png"),
    Plane("title/haze.png", blend="add"),
    Plane("title/detective.json", (304, 105)),
    Particles(
        "splashes",
        "weather/splash.json",
        (226, 235, 254, 2),
        preset="rain",
        count=9,
        velocity=(0, 0),
        spread=0,
        life=0.32,
        scale=1,
        alpha=0.5,
        blend="add",
    ),
    Particles(
        "rain",
        "weather/rain_mid.png",
        preset="rain",
        count=140,
        velocity=(-56, 280),
        spread=(3, 30),
        scale=1,
        alpha=0.28,
        blend="add",
    ),
    Particles(
        "near rain",
        "weather/rain_near.png",
        preset="rain",
        count=22,
        velocity=(-84, 420),
        spread=(4, 40),
        scale=1,
        alpha=0.34,
        blend="add",
    ),
    Plane("title/logo.png", (8, 10), front=True),
)
