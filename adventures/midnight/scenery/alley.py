"""What only shows in the alley: its bulb, the glow of the street, and running water."""

from widescene import Light, Mirror, Particles, Plane, Region

from .rain import near_rain, rain, splashes

LIGHT = None

SCENERY = (
    Plane("alley/alley.png"),
    Plane("alley/gush.json", (111, 151), blend="add"),
    Mirror("wet ground", (0, 164, 480, 38), alpha=0.32, tint="#90a8d8"),
    splashes((0, 162, 480, 40), 24),
    Particles(
        "gutter",
        "weather/rain_far.png",
        (234, 0, 5, 160),
        preset="rain",
        count=22,
        velocity=(0, 190),
        spread=(0, 30),
        life=0.4,
        scale=1,
        alpha=0.6,
        blend="add",
        front=False,
    ),
    Particles(
        "drips",
        "weather/rain_far.png",
        (324, 48, 118, 112),
        preset="rain",
        count=12,
        velocity=(0, 150),
        spread=(0, 30),
        scale=1,
        alpha=0.6,
        blend="add",
        front=False,
    ),
    Particles(
        "fan steam",
        "weather/steam.png",
        (332, 80, 10, 8),
        preset="smoke",
        count=9,
        velocity=(-5, -12),
        life=5,
        growth=2.2,
        alpha=0.09,
        front=False,
    ),
    Region("night", (-60, 100, 600, 160), tint="#8c9ccc"),
    Light("bulb", (284, 100), 140, "#ffc070", flicker=0.15, glow=0),
    Light("street light", (36, 125), 125, "#ff4f9a", glow=0),
    Plane("alley/haze.png", front=True, blend="add"),
    rain(110),
    Plane("alley/foreground.png", front=True),
    near_rain(14),
)
