"""What the world asks a stage to show. Each ends by itself, and none changes the `State`."""

from collections.abc import Generator
from dataclasses import dataclass

from ..camera import Move
from ..space import Box, Point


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
    curve: str


@dataclass(frozen=True)
class Zoom:
    zoom: float
    seconds: float
    curve: str


@dataclass(frozen=True)
class Rotate:
    degrees: float
    seconds: float
    curve: str


@dataclass(frozen=True)
class Shake:
    strength: float
    seconds: float


@dataclass(frozen=True)
class Follow:
    target: str | Point | None
    rigid: bool


@dataclass(frozen=True)
class Bound:
    bounds: Box


@dataclass(frozen=True)
class Switch:
    camera: str
    seconds: float


@dataclass(frozen=True)
class Snap:
    """Cut to what the camera follows."""


@dataclass(frozen=True)
class AwaitCamera:
    """The camera's other actions only start a move. This one lasts until the move is over."""

    move: Move


CameraAction = Pan | Zoom | Rotate | Shake | Follow | Bound | Switch | Snap
Action = Walk | Say | Wait | Cut | CameraAction | AwaitCamera
Actions = Generator[Action, None, None]
