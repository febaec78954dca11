"""The map, and the things on it whose looks are worked out from the story."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from widescene import Actor, Camera, Game, Inset, Plane, Prop, Scene, line

from .story import Story, parted

tilda = Actor(
    "tilda",
    "tilda.json",
    speed=96,
    layer=2,
    label="Tilda",
    colour="#f0a0a0",
    portrait="portraits/tilda.json",
    follows=lambda s: "pip" if s.playing == "pip" and not parted(s) else None,
)
pip = Actor(
    "pip",
    "pip.json",
    at="fireside",
    scene="warren",
    speed=96,
    layer=2,
    follows=lambda s: None if s.playing == "pip" or parted(s) else "tilda",
    label="Pip",
    colour="#cde072",
    portrait="portraits/pip.json",
    pose=lambda s: s.stance,
)

warren = Scene.from_tiled(
    "warren",
    "warren.tmx",
    Actor(
        "hazel",
        "dormouse.json",
        at="mattress",
        stand="bedside",
        label="Old Hazel",
        colour="#b4e6de",
        portrait="portraits/dormouse.json",
        pose=lambda s: "idle" if s.awake and not s.spring else "sleep",
    ),
    Actor(
        "glow_worm",
        "glow_worm.json",
        at="perch",
        stand="by_perch",
        layer=1,
        when="not jarred",
        label="Madame Glow",
        colour="#f7cd72",
        portrait="portraits/glow_worm.json",
        pose=lambda s: "shine" if s.fed else "idle",
    ),
    Prop(
        "winch",
        "winch.json",
        at="winch_foot",
        stand="by_winch",
        layer=1,
        pose=lambda s: "ready" if s.cranked else "idle",
    ),
    Prop("bucket", "bucket.png", at="well_bottom", stand="by_bucket", layer=3, speed=96),
    Prop(
        "bell",
        "bell.json",
        at="bell_mouth",
        stand="by_belfry",
        layer=1,
        label="Spring Bell",
        pose=lambda s: "ring" if s.spring else "whole" if s.clapper_hung else "idle",
    ),
    Prop("birds", "birds.json", at=(-40, 56), stand="under_bell", speed=34),
    Plane("clear.png", name="corner", screen=True, front=True),
    Prop(
        "swap",
        "badge.json",
        at=(23, 178),
        plane="corner",
        when="not spring",
        pose=lambda s: "tilda" if s.playing == "pip" else "pip",
        label=lambda s: "Play as Tilda" if s.playing == "pip" else "Play as Pip",
    ),
    Inset((273, 150, 44, 28), when="not spring", border=1, colour="#ab6b47"),
    camera=Camera(anchor=(0.5, 0.66), look_ahead=(20, 0)),
    label="Under the meadow",
    description=(
        "A warren, cut away like a doll's house. The kitchen and a lane lie just under the "
        "meadow, a bedroom and a garden below them, and a grotto and a lake at the bottom. A "
        "well shaft runs down the right side."
    ),
    music=lambda s: "sound/spring.ogg" if s.spring else "sound/burrow.ogg",
    ambience=lambda s: "sound/meadow.ogg" if s.hoisted else "sound/drips.ogg",
)


@dataclass(frozen=True)
class Once:
    """What the two say instead, once a field of the story is true."""

    fact: str
    tilda: str
    pip: str


def describe(
    *names: str, tilda: str, pip: str, later: Once | None = None, use: bool = True
) -> None:
    """What each of the two says on looking at a thing, and on using it unless `use` is False."""

    async def look(game: Game[Story]) -> None:
        if later and getattr(game.story, later.fact):
            await game.say(line(later.pip if game.playing == "pip" else later.tilda))
        else:
            await game.say(line(pip if game.playing == "pip" else tilda))

    for name in names:
        warren.on("look", name)(look)
        if use:
            warren.on("use", name)(look)


async def dig(game: Game[Story]) -> None:
    game.sound("sound/dig.ogg")
    await game.player.play("dig")
    game.sound("sound/crumble.ogg")
    game.camera.shake(2, 0.3)


@asynccontextmanager
async def climbing(game: Game[Story], foot: str, top: str) -> AsyncIterator[None]:
    """Pip goes up, does what is within the block, and comes down."""
    await game.player.walk_to(foot)
    game.story.stance = "climb"
    await game.player.fly_to(top)
    yield
    await game.player.fly_to(foot)
    game.player.face("right")
    game.story.stance = "idle"


def pocket(game: Game[Story], item: str) -> None:
    game.sound("sound/pick_up.ogg")
    game.give(item)
