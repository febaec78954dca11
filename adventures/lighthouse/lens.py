"""The lens, close up: three rings to turn into line."""

from widescene import Exit, Hotspot, Plane, Prop, Scene

RINGS = "outer_ring", "middle_ring", "inner_ring"
BOTTOMS = 688, 606, 532  # of their pictures, which share a centre


def ring(n: int) -> Prop:
    return Prop(
        RINGS[n],
        f"lens/{RINGS[n]}.json",
        at=(640, BOTTOMS[n]),
        layer=n,
        pose=lambda s: str(s.rings[n]),
    )


lens = Scene(
    "lens",
    Plane("lens/frame.png"),
    Exit("back", (24, 582, 196, 116), to="lamp_room", label="step back"),
    Hotspot("plate", (1016, 284, 188, 240), label="brass plate"),
    *map(ring, range(len(RINGS))),
    Prop("hub", "lens/hub.png", at=(640, 516), layer=3),
    Prop("glints", "lens/glints.json", at=(640, 606), layer=3),
    player=False,
    label="The lens",
    music="sound/tower.ogg",
)
