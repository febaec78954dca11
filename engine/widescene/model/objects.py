"""What a scene can hold. Positions are scene pixels, y down."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal, TypeAlias, TypeVar

from ..faults import SourceLocation, caller
from ..space import Point

Area = tuple[float, float, float, float] | Sequence[Point]
"""`(x, y, width, height)`, or the corners of a polygon."""

When = str | Callable[[Any], object] | None
"""`"field"`, `"not field"`, or a function of the read-only story, which also has `.has(item)`."""

T = TypeVar("T")
Derived: TypeAlias = T | Callable[[Any], T]
"""A value, or a function of the read-only story that gives one."""

Direction = Literal["left", "right", "up", "down"]


@dataclass(frozen=True, eq=False)
class Declared:
    """Remembers the line that declared it, for faults to point at."""

    where: SourceLocation | None = field(default_factory=caller, init=False, repr=False)


@dataclass(frozen=True, eq=False)
class Plane(Declared):
    """A picture behind everything else, or with `front=True` before it. `at` is its top left.

    `parallax` is the share of the camera's travel by which it scrolls: 0 for a sky, 1 for the
    ground, more for a foreground. A pair gives each axis its own. `repeat` tiles it along x and y.
    """

    image: str
    at: Point = (0, 0)
    parallax: float | Point = 1
    repeat: tuple[bool, bool] = (False, False)
    front: bool = False
    _: KW_ONLY
    drift: Point = (0, 0)
    """Pixels a second by which it moves by itself, as clouds do."""
    screen: bool = False
    """Fixes it to the screen, so that no scroll, zoom, turn or shake moves it."""
    name: str | None = None
    """For props and hotspots to ride on it by. By default its file's name, less the ending."""
    when: When = None


@dataclass(frozen=True, eq=False)
class Prop(Declared):
    """A picture that stands on the ground: `at` is its bottom centre.

    Props and actors are drawn by `layer`, then by ground y. A prop with a script is clickable on
    its opaque pixels. It keeps the size it was painted at, unless `scaled` ties it to the depth.
    """

    name: str
    image: str
    at: Derived[Point | str]
    stand: Point | str | None = None
    layer: int = 0
    when: When = None
    pose: Derived[str | None] = None
    """The tag of its sheet that it shows at rest, in place of `idle`."""
    item: str | None = None
    """Makes it a pick-up: using it puts this item in the inventory, and it is gone."""
    _: KW_ONLY
    draggable: bool = False
    """Dropping it on a thing is using it on that thing."""
    speed: float = 200
    label: Derived[str] | None = None
    scaled: bool = False
    plane: str | None = None
    """The plane on which it rides, in place of the ground."""
    baseline: float | None = None
    """The ground y by which it is sorted, for a thing on a table or a shelf. It moves with it."""


@dataclass(frozen=True, eq=False)
class Actor(Declared):
    """Someone who can walk and talk. `sprite` is a still or an Aseprite JSON sheet, facing right.

    `speed` is in pixels a second. Size and speed follow the scene's depth unless `scaled=False`.
    """

    name: str
    sprite: str
    at: Derived[Point | str] | None = None
    stand: Point | str | None = None
    speed: float = 200
    when: When = None
    follows: Derived[str | None] = None
    """The actor whom they keep beside, from scene to scene."""
    _: KW_ONLY
    scene: str | None = None
    """Where one of the cast starts. With only `at`, or to follow, that is the first scene."""
    pose: Derived[str | None] = None
    label: Derived[str] | None = None
    layer: int = 0
    facing: Direction = "right"
    scaled: bool = True


@dataclass(frozen=True, eq=False)
class Hotspot(Declared):
    """A clickable area. The player walks to `stand` before its script runs."""

    name: str
    area: Area
    stand: Point | str | None = None
    when: When = None
    _: KW_ONLY
    label: Derived[str] | None = None
    plane: str | None = None
    """The plane on which it rides, in place of the ground."""


@dataclass(frozen=True, eq=False)
class Exit(Declared):
    """A hotspot that leads to the scene `to`, at `arrive` or else at that scene's spawn."""

    name: str
    area: Area
    to: str
    arrive: Point | str | None = None
    stand: Point | str | None = None
    when: When = None
    _: KW_ONLY
    label: Derived[str] | None = None
    plane: str | None = None


@dataclass(frozen=True, eq=False)
class Obstacle(Declared):
    """Blocks the cells whose centres its area holds, while it exists."""

    name: str
    area: Area
    when: When = None


@dataclass(frozen=True, eq=False)
class Trigger(Declared):
    """Stops the player who walks into its area, and runs its `"enter"` script."""

    name: str
    area: Area
    when: When = None
