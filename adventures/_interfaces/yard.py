"""The one room, and the steps of its puzzle."""

from collections.abc import Sequence
from dataclasses import dataclass

from widescene import ANY, Actor, Camera, Game, Hotspot, Plane, Prop, Scene, Verb, line

from . import guard
from .remarks import REMARKS
from .story import Story


@dataclass(frozen=True)
class Steps:
    """The verb for each step of the puzzle."""

    shove: str = "use"
    take: str = "use"
    open: str = "use"
    pay: str = "use"
    peel: str = "use"


def yard(
    verbs: Sequence[Verb] = (),
    steps: Steps | None = None,
    *,
    scale: float = 1,
    top: int = 0,
    label: str = "guard",
    colour: str | None = None,
    portrait: str | None = None,
) -> Scene:
    """The room, `scale` times 1920 x 600, less the sky above `top`.

    `label`, `colour` and `portrait` are the guard's.
    """

    def at(x: int, y: int) -> tuple[int, int]:
        return round(x * scale), round(y * scale)

    scene = Scene(
        "yard",
        Plane("far.webp", parallax=(0.4, 1)),
        Plane("near.webp"),
        Hotspot("lamp", (*at(372, 210), *at(60, 264)), stand=at(462, 504)),
        Prop(
            "crate",
            "crate.json",
            at(222, 501),
            at(318, 507),
            pose=lambda s: "open" if s.crate_open else "shut",
        ),
        Prop(
            "coin",
            "coin.png",
            at(738, 495),
            at(672, 504),
            when=lambda s: s.barrel_moved and not s.coin_taken,
        ),
        Prop(
            "barrel", "barrel.png", lambda s: at(828 if s.barrel_moved else 738, 498), at(654, 504)
        ),
        Prop(
            "drain",
            "drain.json",
            at(1140, 531),
            at(1056, 519),
            layer=-1,
            pose=lambda s: "empty" if s.drain_fished else "full",
        ),
        Prop(
            "poster",
            "poster.json",
            at(1392, 390),
            at(1302, 492),
            pose=lambda s: "down" if s.poster_down else "up",
        ),
        Prop(
            "door",
            "door.json",
            at(1581, 468),
            at(1545, 492),
            pose=lambda s: "open" if s.door_open else "shut",
        ),
        Actor(
            "guard",
            "guard.json",
            at(1701, 501),
            at(1500, 513),
            facing="left",
            label=label,
            colour=colour,
            portrait=portrait,
        ),
        origin=at(0, top),
        description="A long yard, with a lamp, a crate and a barrel toward its left end.",
        size=at(1920, 600 - top),
        spawn=at(540, 516),
        floor=[(*at(300, 489), *at(1350, 60))],
        cell=9 * scale,
        camera=Camera(),
    )
    # Under two buttons, a remark for "talk" would take the left click from "use".
    _bind(scene, {"look", "use", *(verb.name for verb in verbs)}, steps or Steps())
    return scene


def _bind(scene: Scene, verbs: set[str], steps: Steps) -> None:
    scripts = {
        (steps.shove, "barrel"): shove_barrel,
        (steps.take, "coin"): take_coin,
        (steps.open, "crate"): open_crate,
        (steps.peel, "poster"): peel_poster,
        (steps.open, "door"): go_in,
        ("use", "door"): go_in,
        ("talk", "guard"): guard.greet,
    }
    for (verb, name), script in scripts.items():
        scene.on(verb, name)(script)
    for name, lines in REMARKS.items():
        for verb, text in lines.items():
            if verb in verbs and (verb, name) not in scripts:
                scene.remark(name, **{verb: text})
    for verb in sorted({steps.pay, "use"}):
        scene.on(verb, "guard", using="coins")(guard.pay)
        scene.remark("guard", using="magnet", **{verb: line("He has magnetism enough.")})
    scene.on("use", "drain", using="magnet")(fish)
    scene.remark("drain", using="coins", use="It's a drain, not a wishing well.")
    scene.remark(ANY, using=ANY, use="Inventive. Wrong, but inventive.")
    scene.arrive(arrive)


async def arrive(game: Game[Story]) -> None:
    await game.say("One door between me and supper. How hard can it be?")


async def shove_barrel(game: Game[Story]) -> None:
    if game.story.barrel_moved:
        await game.say("It has suffered enough.")
        return
    await game.player.play("reach")
    game.sound("sound/shove.ogg")
    game.story.barrel_moved = True
    await game.say("So that's what it was sitting on.")


async def take_coin(game: Game[Story]) -> None:
    await game.player.play("reach")
    game.story.coin_taken = True
    _pocket_coin(game)
    await game.say("Finders, spenders.")


async def open_crate(game: Game[Story]) -> None:
    if game.story.crate_open:
        await game.say("Only crate left in it.")
        return
    await game.player.play("reach")
    game.sound("sound/shove.ogg")
    game.story.crate_open = True
    game.give("magnet")
    await game.say("All that crate, for one magnet.")


async def fish(game: Game[Story]) -> None:
    if game.story.drain_fished:
        await game.say("Fished out.")
        return
    await game.player.play("reach")
    game.story.drain_fished = True
    _pocket_coin(game)
    await game.say("A coin. You should have seen the one that got away.")


def _pocket_coin(game: Game[Story]) -> None:
    game.story.coins += 1
    game.give("coins")
    game.sound("sound/coin.ogg")


async def peel_poster(game: Game[Story]) -> None:
    if not game.story.bribed:
        await game.actor("guard").say("Hands off. Can't you read? There's nothing behind it.")
        return
    await game.player.play("reach")
    game.story.poster_down = True
    await game.say("'Turnip'. One for the notebook.")


async def go_in(game: Game[Story]) -> None:
    if not game.story.admitted:
        await game.actor("guard").say("Password first. Then door. It's a system.")
        return
    await game.player.play("reach")
    game.story.door_open = True
    await game.say("I wonder what the soup is.")
    game.achieve("inside")
    game.win()
