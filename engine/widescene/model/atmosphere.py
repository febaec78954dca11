"""The declarations of what only shows in a scene: regions, lamps, mirrors, walk-behinds, particles.

None of them changes a fact, or what can be reached.
"""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from typing import Literal

from ..media import ColorLike
from ..space import Point
from .objects import Area, Declared, Derived, Styled, When

MirrorKind = Literal["ground", "wall"]
Range = float | tuple[float, float]
"""A number, or the least and the most that it may be."""


@dataclass(frozen=True, eq=False)
class Region(Declared):
    """Acts on whoever stands in it, and stops no walk. Where two overlap, the later one wins.

    `footsteps` is a sound, or several to take in turn. `speed` multiplies that of a walk.
    """

    name: str
    area: Area
    tint: Derived[ColorLike | None] = None
    footsteps: str | Sequence[str] | None = None
    speed: float = 1
    when: When = None
    _: KW_ONLY
    softness: float = 40
    """The width in pixels of the edge across which its tint fades out."""


@dataclass(frozen=True, eq=False)
class Light(Declared):
    """A lamp, which adds to the scene's own `light`. `at` is a point, or a thing to go about with.

    `flicker` is from 0, for a steady one, to 1.
    """

    name: str
    at: Point | str
    radius: float
    colour: Derived[ColorLike] = "white"
    flicker: float = 0
    when: When = None
    _: KW_ONLY
    offset: Point = (0, 0)
    """From the feet of the thing that it goes about with, as that faces right."""
    glow: float = 0.2
    """The strength of the haze round it, from 0 to 1, which shows even in a scene at full light."""


@dataclass(frozen=True, eq=False)
class Mirror(Declared):
    """An area that reflects actors and props: `"ground"`, such as a puddle, or a `"wall"` mirror.

    `alpha` is how clearly, from 0 to 1.
    """

    name: str
    area: Area
    kind: MirrorKind = "ground"
    when: When = None
    _: KW_ONLY
    alpha: float = 0.4
    tint: ColorLike = "white"
    baseline: float | None = None
    """For a wall mirror, the y at which its wall meets the floor. By default, its bottom edge."""
    offset: Point = (0, 0)
    """Moves the reflections, as if the mirror hung at an angle or the water lay lower."""
    props: bool = True
    """`False` reflects only actors, for where the props' reflections are painted in."""


@dataclass(frozen=True, eq=False)
class WalkBehind(Declared):
    """A part of the background that is drawn over whoever stands behind the y `baseline`.

    `area` may be a mask picture, which is opaque, or else white, where that part is.
    """

    name: str
    area: Area | str
    baseline: float
    when: When = None
    _: KW_ONLY
    at: Point | None = None
    """A mask picture's top left. By default, the scene's."""


@dataclass(frozen=True, eq=False)
class Particles(Styled):
    """Many copies of a picture or a sheet, each of which appears in `area`, moves, and fades.

    `image` may be a preset: `"rain"`, `"snow"`, `"fog"`, `"dust"`, `"sparks"` or `"smoke"`. A
    keyword that is left out is as the `preset` has it. With no `area`, they are everywhere.
    """

    name: str
    image: str
    area: Area | None = None
    when: When = None
    _: KW_ONLY
    preset: str | None = None
    """How a picture of your own behaves. By default, as `"dust"` does."""
    count: float | None = None
    """How many there are at once: in the area, or with none in each view's worth of the scene."""
    velocity: Point | None = None
    """In pixels a second."""
    spread: float | Point | None = None
    """By how much each one's velocity may differ from that."""
    gravity: float | None = None
    """In pixels a second a second, downward."""
    sway: float | None = None
    """In pixels, from side to side."""
    life: float | None = None
    """In seconds."""
    scale: Range | None = None
    """Of the picture. Larger ones move faster, as if they were nearer."""
    growth: float | None = None
    """How many times larger each has become by the end of its life."""
    parallax: float | Point = 1
    front: bool = True
    """They lie among the planes in front, or else those behind, in the order of declaration."""
    baseline: float | None = None
    """A y by which to sort them among the actors and props instead."""
