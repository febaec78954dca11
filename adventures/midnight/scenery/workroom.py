"""What only shows in the workroom: the lamp's glow, dust, and rain on the window."""

from widescene import Light, Particles, Plane, Region

LIGHT = None

SCENERY = (
    Plane("workroom/workroom.png"),
    Particles(
        "rain",
        "weather/rain_far.png",
        (139, 38, 46, 46),
        preset="rain",
        count=12,
        velocity=(-8, 90),
        spread=(2, 30),
        scale=1,
        alpha=0.5,
        blend="add",
        front=False,
    ),
    Plane("workroom/haze.png", blend="add"),
    Region("gloom", (-60, 100, 600, 160), tint="#9890b0"),
    Light("lamplight", (234, 120), 190, "#ffd090", glow=0),
    Particles("dust", "dust", (190, 70, 90, 60), count=14, tint="#ffd890", alpha=0.6),
    Plane("workroom/foreground.png", front=True),
)
