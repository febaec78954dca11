"""The declarations of the objects in a scene. Positions are in scene pixels, with y down."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, Literal, TypeAlias, TypeVar

from ..assets.images import Direction
from ..faults import SourceLocation, caller
from ..media import ColorLike
from ..space import Point

Area = tuple[float, float, float, float] | Sequence[Point]
"""`(x, y, width, height)`, or the corners of a polygon."""

When = str | Callable[[Any], object] | None
"""`"field"`, `"not field"`, or a function of the read-only story, which also has `.has(item)`."""

Blend = Literal["normal", "add", "multiply"]
Transition = Literal["fade", "cut", "dissolve", "iris", "wipe"]

Sounds = Mapping[str, Mapping[int, str | Sequence[str] | None]]
"""`{tag: {frame: file}}`, with frames counted from 0. Of a list of files, one plays each time."""

T = TypeVar("T")
Derived: TypeAlias = T | Callable[[Any], T]
"""A value, or a function of the read-only story that gives one."""


@dataclass(frozen=True, eq=False)
class Declared:
    """The base of declarations. It records the source line that created one, for faults."""

    where: SourceLocation | None = field(default_factory=caller, init=False, repr=False)


@dataclass(frozen=True, eq=False, kw_only=True)
class Styled(Declared):
    """The base of what is drawn. Each of these may be a function of the story, and then eases."""

    tint: Derived[ColorLike | None] = None
    """A colour to multiply it by."""
    alpha: Derived[float] = 1
    """From 0, which is invisible, to 1. It makes no difference to what can be clicked."""
    blend: Derived[Blend | None] = None
    """`"add"` lightens what is behind it, and `"multiply"` darkens that."""
    lit: bool = True
    """`False` keeps it as painted, such as a moon, whatever the scene's `light`. It is fixed."""


@dataclass(frozen=True, eq=False)
class Plane(Styled):
    """A picture or a sheet behind all else, or with `front=True` before it. `at` is its top left.

    `parallax` is the fraction of the camera's travel by which it scrolls: 0 for a sky, 1 for the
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
    """What props and hotspots give as `plane=`. By default its file's name, without the suffix."""
    when: When = None


@dataclass(frozen=True, eq=False)
class Prop(Styled):
    """A picture that stands on the ground: `at` is its bottom centre, or its Aseprite pivot.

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
    """The name of a plane that it is attached to and scrolls with, in place of the ground."""
    baseline: float | None = None
    """The y by which it is depth sorted, for a thing on a table or shelf. It moves with the prop.
    """
    sounds: Sounds | None = None
    """`{tag: {frame: file}}`, to play as those frames come up."""


@dataclass(frozen=True, eq=False)
class Actor(Styled):
    """Someone who can walk and talk. `sprite` is a still or a sheet, facing right.

    `speed` is in pixels a second, or a pair: across the scene, and into it. Size and speed follow
    the scene's depth unless `scaled=False`.
    """

    name: str
    sprite: str
    at: Derived[Point | str] | None = None
    stand: Point | str | None = None
    speed: float | tuple[float, float] = 200
    when: When = None
    follows: Derived[str | None] = None
    """The name of an actor to stay beside, from scene to scene."""
    _: KW_ONLY
    scene: str | None = None
    """The scene where one of the cast starts. The first scene, if only `at` or `follows` is given.
    """
    pose: Derived[str | None] = None
    label: Derived[str] | None = None
    layer: int = 0
    facing: Direction = "right"
    scaled: bool = True
    stride: float | Mapping[str, float] | None = None
    """Scene pixels to a walk cycle at scale 1, so that the feet grip. A dict gives each tag's."""
    run: float = 2
    """How many times faster they are after a double click. With 1, they never run."""
    fidget_after: float = 8
    """About how many seconds they stand still before they play a `fidget` tag."""
    sounds: Sounds | None = None
    """`{tag: {frame: file}}`. Those of a walk are footsteps, which a `Region` may replace."""
    colour: ColorLike | None = None
    """Of their lines, where the theme's speech is outlined, and of their name."""
    portrait: str | None = None
    """A still or a sheet, for speech in a box. It may have a `talk` tag, or mouth shapes."""
    shadow: bool | float = False
    """A soft shadow at their feet. A number is its width in pixels."""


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
    """The name of a plane that it is attached to and scrolls with, in place of the ground."""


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
    transition: Transition | None = None
    """By default, the adventure's."""


@dataclass(frozen=True, eq=False)
class Sound(Declared):
    """Loops while `when` holds, and fades in and out. `volume` is from 0 to 1.

    It comes from `at`: a point, or a thing that it goes about with, and is silent without.
    """

    file: str
    at: Point | str | None = None
    volume: float = 1
    when: When = None


@dataclass(frozen=True, eq=False)
class Obstacle(Declared):
    """While it exists, blocks the walk cells whose centres are inside its area."""

    name: str
    area: Area
    when: When = None


@dataclass(frozen=True, eq=False)
class Trigger(Declared):
    """Stops the player who walks into its area, and runs its `"enter"` script."""

    name: str
    area: Area
    when: When = None
