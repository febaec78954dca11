"""What the world asks a stage to show. Each ends by itself, and none changes the `State`."""

from collections.abc import Generator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from ..camera import Move
from ..model import values
from ..model.phrases import Translate, filled
from ..space import Box, Point


@dataclass(frozen=True)
class Walk:
    body: str  # its key
    route: tuple[Point, ...]
    commanded: bool = False  # the player's own walk, outside any script: it may be interrupted
    aloft: bool = False  # a flight, which keeps to no ground


@dataclass(frozen=True)
class Place:
    body: str
    at: Point | None  # None for one who has left the scene


@dataclass(frozen=True)
class Play:
    body: str
    tag: str


@dataclass(frozen=True)
class Say:
    body: str | None  # None for a caption or a title
    text: str  # as written: not yet translated or filled in
    fills: tuple[tuple[str, str], ...] = ()
    title: bool = False

    @classmethod
    def of(
        cls, body: str | None, text: str, fills: Mapping[str, object], *, title: bool = False
    ) -> Self:
        pairs = tuple((name, values.text(str(value), name)) for name, value in fills.items())
        return cls(body, values.text(text, "a line"), pairs, title)

    def worded(self, translate: Translate) -> str:
        return filled(translate(self.text), {name: translate(value) for name, value in self.fills})


@dataclass(frozen=True)
class Sound:
    file: Path
    at: Point | None


@dataclass(frozen=True)
class Fade:
    cover: float  # from 0, the scene, to 1, the colour
    seconds: float
    colour: tuple[int, int, int] = (0, 0, 0)


@dataclass(frozen=True)
class Dip:
    """Fade out for the `Cut` that comes next, which fades back in."""


@dataclass(frozen=True)
class Together:
    tracks: tuple[tuple["Action", ...], ...]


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
Action = (
    Walk
    | Place
    | Play
    | Say
    | Sound
    | Fade
    | Dip
    | Together
    | Wait
    | Cut
    | CameraAction
    | AwaitCamera
)
Actions = Generator[Action, None, None]
