"""What can be asked of the world. A save stores these, so their tags are part of its format."""

from msgspec import Struct

from ..space import Point


class Begin(Struct, frozen=True, tag="begin"):
    """Start a new game."""


class WalkTo(Struct, frozen=True, tag="walkto"):
    point: Point


class Act(Struct, frozen=True, tag="act"):
    """Walk to a thing in the scene, then look at it, use it or talk to it."""

    verb: str
    name: str
    using: str | None = None


class Handle(Struct, frozen=True, tag="handle"):
    """Look at or use an item in the inventory."""

    verb: str
    item: str
    using: str | None = None


class Enter(Struct, frozen=True, tag="enter"):
    """The player has walked into a trigger."""

    trigger: str


class Choose(Struct, frozen=True, tag="choose"):
    option: str  # its key


class Ring(Struct, frozen=True, tag="ring"):
    """A timer has run out."""

    timer: str


class Settle(Struct, frozen=True, tag="settle"):
    """Put right what no script has: get the player off blocked ground, close a spent dialogue."""


Command = Begin | WalkTo | Act | Handle | Enter | Choose | Ring | Settle
