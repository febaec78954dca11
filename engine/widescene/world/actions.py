"""What the world asks a stage to show. Each ends by itself, and none changes the `State`."""

from collections.abc import Generator
from dataclasses import dataclass

from ..space import Point


@dataclass(frozen=True)
class Walk:
    actor: str  # its key
    route: tuple[Point, ...]
    commanded: bool = False  # the player's own walk, outside any script: it may be interrupted


@dataclass(frozen=True)
class Say:
    actor: str
    text: str


@dataclass(frozen=True)
class Wait:
    seconds: float


@dataclass(frozen=True)
class Cut:
    """The player has come into a scene."""


@dataclass(frozen=True)
class Pan:
    point: Point
    seconds: float


@dataclass(frozen=True)
class Zoom:
    zoom: float
    seconds: float


@dataclass(frozen=True)
class Shake:
    strength: float
    seconds: float


Action = Walk | Say | Wait | Cut | Pan | Zoom | Shake
Actions = Generator[Action, None, None]
