"""The lens, close up: three rings to turn into line."""

from widescene import Exit, Hotspot, Plane, Prop, Scene

RINGS = "outer_ring", "middle_ring", "inner_ring"


def ring(n: int) -> Prop:
    return Prop(
        RINGS[n], f"lens/{RINGS[n]}.json", at=(640, 640), layer=n, pose=lambda s: str(s.rings[n])
    )


lens = Scene(
    "lens",
    Plane("lens/frame.png"),
    Exit("back", (0, 600, 220, 120), to="lamp_room", label="step back"),
    Hotspot("plate", (1000, 280, 220, 160), label="brass plate"),
    *map(ring, range(len(RINGS))),
    player=False,
    label="The lens",
    music="sound/tower.ogg",
)
