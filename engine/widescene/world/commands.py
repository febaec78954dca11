"""Commands: what can be asked of the world. Saves store them, so tags and fields are fixed."""

from msgspec import Struct

from ..space import Point


class NewGame(Struct, frozen=True, tag="begin"):
    """Start a new game."""


class WalkTo(Struct, frozen=True, tag="walkto"):
    point: Point


class Interact(Struct, frozen=True, tag="act"):
    """Walk to a thing in the scene, then look at it, use it or talk to it."""

    verb: str
    name: str
    using: str | None = None


class ItemInteract(Struct, frozen=True, tag="handle"):
    """Look at or use an item in the inventory."""

    verb: str
    item: str
    using: str | None = None


class EnterTrigger(Struct, frozen=True, tag="enter"):
    """The player has walked into a trigger."""

    trigger: str


class ChooseOption(Struct, frozen=True, tag="choose"):
    option: str  # the option's key


class TimerExpired(Struct, frozen=True, tag="ring"):
    """A timer has run out."""

    timer: str


class Revalidate(Struct, frozen=True, tag="settle"):
    """Run no script, but move the player onto free ground and close an exhausted dialogue."""


PlayerCommand = WalkTo | Interact | ItemInteract | ChooseOption

Command = (
    NewGame
    | WalkTo
    | Interact
    | ItemInteract
    | EnterTrigger
    | ChooseOption
    | TimerExpired
    | Revalidate
)
