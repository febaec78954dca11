"""What only shows in the club: its lamps and smoke, the polished floor, and the bar's front."""

from widescene import Light, Mirror, Particles, Plane, Region, WalkBehind

LIGHT = None

SCENERY = (
    Plane("club/club.png"),
    Mirror("polished floor", (0, 176, 720, 26), alpha=0.22, tint="#90a8d8"),
    WalkBehind("bar", "club/bar_mask.png", baseline=170),
    Region("blue hour", (-60, 100, 840, 160), tint="#909cd0"),
    Light("bar light", (210, 105), 170, "#ffd8a8", glow=0),
    Light("spotlight", (586, 112), 90, "#fff4e0", glow=0),
    Plane("club/haze.png", front=True, blend="add"),
    Particles(
        "smoke",
        "club/smoke.png",
        (0, 20, 720, 70),
        preset="fog",
        count=9,
        velocity=(4, 0),
        scale=1,
        alpha=0.8,
        blend="add",
    ),
    Particles("motes", "dust", (550, 40, 60, 100), count=14, tint="#ffe8c8", alpha=0.6),
    Plane("club/foreground.png", front=True, parallax=1.25),
)
