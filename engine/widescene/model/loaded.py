"""An adventure once it is loaded: every name checked, every file found, nothing left to change."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from itertools import pairwise
from typing import Any, NamedTuple, Self

from pygame import Color

from ..camera import Limit, Setup
from ..faults import Where
from ..space import Point, Shape, Size, lerp
from ..walk import WalkGrid
from .art import Facing, Picture, Sprite
from .scripts import Script

Condition = Callable[[Any], bool]
"""A `when=`, as a function of the read-only story."""


class Cause(NamedTuple):
    """What a script answers to."""

    verb: str
    name: str
    using: str | None = None


Scripts = Mapping[Cause, Script]


@dataclass(frozen=True, eq=False)
class LoadedPlane:
    picture: Picture
    at: Point
    parallax: Point
    repeat: tuple[bool, bool]
    front: bool
    drift: Point
    screen: bool
    when: Condition


@dataclass(frozen=True, eq=False)
class Target:
    """Something that can be pointed at and walked to."""

    name: str
    label: str
    when: Condition
    stand: Point | None
    plane: LoadedPlane | None  # None for the ground


@dataclass(frozen=True, eq=False)
class LoadedHotspot(Target):
    shape: Shape
    to: str | None  # the scene that an exit leads to
    arrive: Point | None


@dataclass(frozen=True, eq=False)
class LoadedProp(Target):
    sprite: Sprite
    at: Point
    layer: int
    order: int  # of declaration
    scaled: bool


@dataclass(frozen=True, eq=False)
class LoadedActor(LoadedProp):
    """`at` and `facing` are only how it starts; the `State` says how it stands now."""

    key: str  # its name in the `State`: two scenes may each have their own "guard"
    home: str
    speed: float
    facing: Facing


@dataclass(frozen=True, eq=False)
class LoadedObstacle:
    name: str
    when: Condition
    shape: Shape


@dataclass(frozen=True, eq=False)
class LoadedTrigger:
    name: str
    when: Condition
    cells: WalkGrid


@dataclass(frozen=True, eq=False)
class LoadedZone:
    when: Condition
    limit: Limit


@dataclass(frozen=True, eq=False)
class LoadedVista:
    when: Condition
    shape: Shape
    shift: Point


@dataclass(frozen=True, eq=False)
class LoadedInset:
    when: Condition
    camera: Setup
    border: float
    colour: Color
    flat: bool  # whether every plane is at its authored place, as on a map


@dataclass(frozen=True, eq=False)
class LoadedScene:
    name: str
    size: Size
    spawn: Point
    has_player: bool
    view: Size
    pixel_art: bool
    cameras: Mapping[str, Setup]  # it starts with the first
    ground: WalkGrid  # with no obstacles
    depth: tuple[Point, ...]  # (y, scale), by rising y
    planes: tuple[LoadedPlane, ...]
    props: tuple[LoadedProp, ...]
    actors: tuple[LoadedActor, ...]  # those who start here
    hotspots: tuple[LoadedHotspot, ...]
    obstacles: tuple[LoadedObstacle, ...]
    triggers: tuple[LoadedTrigger, ...]
    zones: tuple[LoadedZone, ...]
    vistas: tuple[LoadedVista, ...]
    insets: tuple[LoadedInset, ...]
    scripts: Scripts

    def scale_of(self, body: LoadedProp, y: float) -> float:
        """How large a prop or actor is, and how fast it walks, at a ground y."""
        if not (body.scaled and self.depth):
            return 1
        for far, near in pairwise(self.depth):
            if far[0] < y <= near[0]:
                return lerp(far, near, (y - far[0]) / (near[0] - far[0]))[1]
        return self.depth[0 if y <= self.depth[0][0] else -1][1]


@dataclass(frozen=True, eq=False)
class LoadedItem:
    name: str
    label: str
    icon: Picture


@dataclass(frozen=True, eq=False)
class LoadedOption:
    key: str  # its name in the `State`
    text: str
    when: Condition
    once: bool
    ends: bool
    script: Script


@dataclass(frozen=True, eq=False)
class LoadedAdventure:
    name: str
    title: str
    blurb: str
    where: Where | None
    view: Size
    story: type
    player: LoadedActor
    actors: Mapping[str, LoadedActor]  # by key, the player among them
    scenes: Mapping[str, LoadedScene]
    items: Mapping[str, LoadedItem]
    dialogues: Mapping[str, tuple[LoadedOption, ...]]
    scripts: Scripts  # those that hold in every scene
    item_scripts: Scripts

    def starting_in(self, scene: str) -> Self:
        player = replace(self.player, home=scene, at=self.scenes[scene].spawn)
        return replace(self, player=player, actors={**self.actors, player.key: player})
