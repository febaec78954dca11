"""Commands: what can be asked of the world. Saves store them, so tags and fields are fixed."""

from msgspec import Struct

from ..space import Point


class NewGame(Struct, frozen=True, tag="begin"):
    """Start a new game."""


class WalkTo(Struct, frozen=True, tag="walkto"):
    point: Point


class Interact(Struct, frozen=True, tag="act"):
    """Walk to a thing in the scene, then apply a verb to it."""

    verb: str
    name: str
    using: str | None = None


class ItemInteract(Struct, frozen=True, tag="handle"):
    """Apply a verb to an item in the inventory."""

    verb: str
    item: str
    using: str | None = None


class EnterTrigger(Struct, frozen=True, tag="enter"):
    """The player has walked into a trigger."""

    trigger: str


class ChooseOption(Struct, frozen=True, tag="choose"):
    """Choose an option of a dialogue, or give an answer to a prompt."""

    option: str  # the option's key
    typed: str = ""  # what the player typed, for a prompt's `ANY`


class ShowScreen(Struct, frozen=True, tag="show"):
    screen: str


class HideScreen(Struct, frozen=True, tag="hide"):
    screen: str


class Press(Struct, frozen=True, tag="press"):
    """Press a button of a screen, or set a toggle or a slider."""

    screen: str
    name: str  # the button's, or else that of the story's field
    value: str | int | float | bool | None = None


class TimerExpired(Struct, frozen=True, tag="ring"):
    """A timer has run out."""

    timer: str


class Revalidate(Struct, frozen=True, tag="settle"):
    """Run no script, but move the player onto free ground and close an exhausted dialogue."""


ScreenCommand = ShowScreen | HideScreen | Press
PlayerCommand = WalkTo | Interact | ItemInteract | ChooseOption | ScreenCommand

Command = (
    NewGame
    | WalkTo
    | Interact
    | ItemInteract
    | EnterTrigger
    | ChooseOption
    | ScreenCommand
    | TimerExpired
    | Revalidate
)
