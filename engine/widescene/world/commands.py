"""What can be asked of the world."""

from dataclasses import dataclass

from ..space import Point


@dataclass(frozen=True)
class Begin:
    """Start a new game."""


@dataclass(frozen=True)
class WalkTo:
    point: Point


@dataclass(frozen=True)
class Act:
    """Walk to a thing in the scene, then look at it, use it or talk to it."""

    verb: str
    name: str
    using: str | None = None


@dataclass(frozen=True)
class Handle:
    """Look at or use an item in the inventory."""

    verb: str
    item: str
    using: str | None = None


@dataclass(frozen=True)
class Choose:
    option: str  # its key


@dataclass(frozen=True)
class Ring:
    """A timer has run out."""

    timer: str


@dataclass(frozen=True)
class StepOut:
    """Get the player off blocked ground."""


Command = Begin | WalkTo | Act | Handle | Choose | Ring | StepOut
