"""The lens, close up: three rings to turn into line."""

from widescene import Exit, Game, Hotspot, Plane, Prop, Scene

from .story import NOTCHES, Story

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


def describe(s: Story) -> str:
    """What the arrow shows, for a player who cannot see it."""
    outer, middle, inner = s.rings
    if outer:
        return "Three rings of glass make up an arrow. The outer ring is crooked."
    if middle:
        return "The outer ring is straight. The middle ring is crooked."
    if inner:
        return "The outer and middle rings are straight. The inner ring is crooked."
    return "All three rings are straight."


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
    ambience="sound/hollow.ogg",
    description=describe,
)


lens.remark("back", look="I can step back, and come to it again.")


@lens.on("look", "plate")
@lens.on("use", "plate")
async def read_plate(game: Game[Story]) -> None:
    await game.say("It shows the arrow whole, and pointing straight up.")
    await game.say("Each ring drags the next one in. So I'd best begin with the outside.")


RING_NUDGES = (
    "The arrow on the lens should be whole, and point straight up.",
    "Each ring drags the next one in. So the outside first, and the inside last.",
)
RING_ANSWERS = (
    "Turn the outer ring of the lens by a notch.",
    "Turn the middle ring of the lens by a notch.",
    "Turn the inner ring of the lens by a notch.",
)


def turns(n: int) -> None:
    lens.remark(RINGS[n], look="A ring of prisms, with a piece of the arrow on it. It turns.")

    @lens.on("use", RINGS[n], hints=[*RING_NUDGES, RING_ANSWERS[n]])
    async def turn(game: Game[Story]) -> None:
        outer, middle, inner = (
            (notch + (ring in (n, n + 1))) % NOTCHES for ring, notch in enumerate(game.story.rings)
        )
        game.story.rings = outer, middle, inner
        game.sound("sound/ratchet.ogg")
        if game.story.rings == (0, 0, 0):
            game.story.focused = True
            await game.wait(0.6)
            game.sound("sound/solved.ogg")
            await game.say("Straight and true!")
            await game.go("lamp_room")
            await game.say("That's the lens done.")


for n in range(len(RINGS)):
    turns(n)
