"""`State`: all that is so in a game, as plain data."""

from typing import Any, Generic, Literal, TypeVar

from msgspec import Struct, field

from ..assets.images import Facing
from ..space import Box, Point

StoryT = TypeVar("StoryT")


class BodyState(Struct):
    """An actor, or a prop that a script has moved."""

    scene: str | None  # None for one who is nowhere
    at: Point  # where it last came to rest; only the stage knows a place in mid-walk
    facing: Facing
    inventory: list[str] = []
    post: Point | None = None  # what its `at=` last gave: it moves when that changes


class CameraState(Struct):
    """What scripts have asked of the camera that holds until the scene is left."""

    name: str | None = None
    zoom: float | None = None
    rotation: float | None = None
    follow: tuple[str | Point | None, bool] | None = None  # the target, and whether rigidly
    bounds: Box | Literal["none", "scene"] | None = None


class State(Struct, Generic[StoryT]):
    story: StoryT
    scene: str  # the one on show
    player: str  # the key of the actor who takes commands
    bodies: dict[str, BodyState]
    picked_up: set[str] = set()  # the keys of `item=` props
    dialogues: list[str] = []  # those that are open, innermost last
    used_options: set[str] = set()
    timers: dict[str, float] = {}  # seconds left
    camera: CameraState = field(default_factory=CameraState)
    won: bool = False


AnyState = State[Any]
