"""What can be asked of the world. A save stores these, so their names are part of its format."""

from msgspec import Struct

from ..space import Point


class _Command(Struct, frozen=True, tag=str.lower):
    pass


class Begin(_Command, frozen=True):
    """Start a new game."""


class WalkTo(_Command, frozen=True):
    point: Point


class Act(_Command, frozen=True):
    """Walk to a thing in the scene, then look at it, use it or talk to it."""

    verb: str
    name: str
    using: str | None = None


class Handle(_Command, frozen=True):
    """Look at or use an item in the inventory."""

    verb: str
    item: str
    using: str | None = None


class Enter(_Command, frozen=True):
    """The player has walked into a trigger."""

    trigger: str


class Choose(_Command, frozen=True):
    option: str  # its key


class Ring(_Command, frozen=True):
    """A timer has run out."""

    timer: str


class Settle(_Command, frozen=True):
    """Put right what no script has: get the player off blocked ground, close a spent dialogue."""


Command = Begin | WalkTo | Act | Handle | Enter | Choose | Ring | Settle
