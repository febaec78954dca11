"""What only shows in the shop: the dark, the skylight's shaft and rain, and the furniture."""

from widescene import Light, Mirror, Particles, Plane, WalkBehind

from .rain import splashes

LIGHT = "#2c3c6c"

SCENERY = (
    Plane("shop/shop.png"),
    Plane("shop/pendulums.json", (116, 52)),
    Mirror("wet boards", (244, 164, 122, 38), alpha=0.2, tint="#90a8d8", props=False),
    splashes((256, 160, 100, 8), 5),
    WalkBehind("counter", "shop/counter_mask.png", baseline=181),
    WalkBehind("pillar", "shop/pillar_mask.png", baseline=189),
    WalkBehind("display case", "shop/display_case_mask.png", baseline=202),
    Light("sky", (296, 6), 80, "#b0d0ff", glow=0),
    Light("moonlight", (288, 84), 96, "#5078b0", glow=0),
    Light("moonlit floor", (306, 176), 84, "#90b0e0", glow=0),
    Light("street light", (40, 104), 70, "#a05088", flicker=0.2, glow=0),
    Light("workroom lamp", (518, 126), 70, "#ffc890", when="workroom_open", glow=0.1),
    Plane("shop/beams.png", front=True, blend="add"),
    Particles(
        "rain",
        "weather/rain_far.png",
        (258, 0, 84, 186),
        preset="rain",
        count=44,
        velocity=(10, 230),
        spread=(4, 30),
        scale=1,
        alpha=0.55,
        blend="add",
    ),
)
