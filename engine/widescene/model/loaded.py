"""The loaded form of an adventure: immutable, with every name checked and every file found."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple, Protocol, Self

from ..assets.fonts import Typeface
from ..assets.images import Animation, Facing, Image, SpriteSheet, roots_of
from ..assets.memory import Cached
from ..assets.tile_layer import TileLayer
from ..camera import GROUND, CameraConfig, View, ZoneLimit
from ..faults import SourceLocation
from ..media import Color, Rect, Surface
from ..space import Box, Point, Shape, Size, SpatialHash, lerp
from ..walk import RepeatedShape, WalkGrid
from .adventure import AchievementHook, Adventure, Migration
from .controls import Controls, SchemeName
from .gait import FrameSounds, Gait
from .loaded_atmosphere import Condition as Condition
from .loaded_atmosphere import (
    LoadedLight,
    LoadedMirror,
    LoadedParticles,
    LoadedRegion,
    LoadedStyle,
    LoadedWalkBehind,
    Rgb,
)
from .loaded_interface import LoadedAchievement, LoadedPrompt, LoadedScreen, LoadedVerb
from .loaded_theme import LoadedTheme
from .objects import Actor, Transition
from .scene import Scene
from .scripts import Drawing, Script

EVENTS = ("enter", "arrive", "timer", "press")
"""What a script can be for, besides a verb."""


class ScriptKey(NamedTuple):
    """What triggers a script: a verb, the name that it acts on, and the item used, if any."""

    verb: str
    name: str
    using: str | None = None


Scripts = Mapping[ScriptKey, Script]


class Files(Protocol):
    """An adventure's assets, for the files that scripts name as they run."""

    folder: Path

    def find(self, name: str) -> Path: ...

    def sheet(self, name: str) -> SpriteSheet: ...

    @property
    def found(self) -> list[Path]: ...

    def show_language(self, language: str | None) -> bool:
        """Change pictures to their versions in a language. Returns whether any has changed."""

    def files_of(self, images: Iterable[Image]) -> list[Path]:
        """The files that some images are read from, each once. One that is drawn has none."""


@dataclass(frozen=True, eq=False)
class LoadedPlane:
    where: SourceLocation | None
    art: Image | TileLayer | None  # None if it only carries attached objects
    at: Point
    shift: Point  # converts Tiled's parallax origin to the engine's; not applied on a minimap
    parallax: Point
    repeat: tuple[bool, bool]
    front: bool
    drift: Point
    screen: bool
    when: Condition
    style: LoadedStyle | None = None
    animation: Animation | None = None  # if it is a sheet, of which `art` is the first frame

    @property
    def is_overlay(self) -> bool:
        """Whether it is fixed to the screen, in front of the scene."""
        return self.screen and self.front

    def art_at(self, seconds: float) -> Image | TileLayer | None:
        return self.animation.frame_at(seconds) if self.animation else self.art


@dataclass(frozen=True, eq=False)
class Interactable:
    """Something that can be pointed at and walked to."""

    where: SourceLocation | None
    name: str
    label: str | Callable[[Any], str]
    when: Condition
    stand: Point | None
    plane: LoadedPlane | None  # None for the ground

    @property
    def on_moving_plane(self) -> bool:
        """Whether it is attached to a plane that moves relative to the ground."""
        plane = self.plane
        return bool(plane and (plane.screen or (plane.parallax, plane.drift) != (GROUND, (0, 0))))

    @property
    def is_draggable(self) -> bool:
        return isinstance(self, LoadedProp) and self.draggable

    @property
    def is_exit(self) -> bool:
        return isinstance(self, LoadedHotspot) and self.to is not None

    @property
    def is_scenery(self) -> bool:
        """Whether it is a map's unnamed object. Those are numbered "#1" and so on."""
        return self.name.startswith("#")

    def label_in(self, story: object) -> str:
        return self.label if isinstance(self.label, str) else self.label(story)


@dataclass(frozen=True, eq=False)
class LoadedHotspot(Interactable):
    shape: Shape
    order: int
    to: str | None  # the scene that an exit leads to
    arrive: Point | str | None
    transition: Transition | None = None


@dataclass(frozen=True, eq=False)
class Body(Interactable):
    """A prop or an actor. `home`, `at` and `facing` are how it starts; the `State` has the rest."""

    key: str  # its name in the `State`: two scenes may each have their own "guard"
    sheet: SpriteSheet
    home: str | None
    at: Point
    derived_at: Callable[[Any], Point] | None  # an `at=` that is a function of the story
    facing: Facing
    pose: Callable[[Any], str | None] | None
    layer: int
    sort_offset: float  # from its ground y to the y by which it is sorted
    order: int  # its index among the scene's declarations, which breaks ties in depth
    scaled: bool
    style: LoadedStyle | None
    speed: float  # across the scene
    sounds: FrameSounds

    def pose_in(self, story: object) -> str:
        """The tag that it shows at rest."""
        return (self.pose(story) if self.pose else None) or "idle"


@dataclass(frozen=True, eq=False)
class LoadedProp(Body):
    item: str | None
    draggable: bool


@dataclass(frozen=True, eq=False)
class LoadedActor(Body):
    follows: Callable[[Any], str | None] | None
    gait: Gait
    colour: Color | None
    portrait: SpriteSheet | None
    shadow: bool | float  # a number is its width


@dataclass(frozen=True, eq=False)
class LoadedObstacle:
    where: SourceLocation | None
    name: str
    when: Condition
    shape: Shape


@dataclass(frozen=True, eq=False)
class LoadedTrigger:
    where: SourceLocation | None
    name: str
    when: Condition
    shape: Shape
    cells: WalkGrid


@dataclass(frozen=True, eq=False)
class LoadedZone:
    when: Condition
    limit: ZoneLimit

    @property
    def shape(self) -> Shape:
        return self.limit.shape


@dataclass(frozen=True, eq=False)
class LoadedVista:
    when: Condition
    shape: Shape
    shift: Point


LoadedArea = (
    LoadedObstacle
    | LoadedTrigger
    | LoadedZone
    | LoadedVista
    | LoadedRegion
    | LoadedMirror
    | LoadedWalkBehind
)


@dataclass(frozen=True, eq=False)
class LoadedInset:
    when: Condition
    camera: CameraConfig
    border: float
    colour: Color
    flat: bool  # whether parallax is ignored, as on a minimap


@dataclass(frozen=True, eq=False)
class LoadedSound:
    where: SourceLocation | None
    file: Path
    at: Point | str | None  # a name is that of a thing
    volume: float
    when: Condition


@dataclass(frozen=True, eq=False)
class LoadedScene:
    where: SourceLocation | None
    name: str
    label: str
    description: str | Callable[[Any], str]
    box: Box
    bounds: Box  # the box, but infinite along an endless axis
    background: Color | None
    points: Mapping[str, Point]
    properties: Mapping[str | None, Mapping[str, Any]]  # of a map's objects; None for its own
    spawn: Point
    has_player: bool
    view: Size  # what its cameras fill
    screen: Size  # what the interface fills: the view, or with a bar the adventure's whole view
    bar: int  # the height of the control scheme's bar, at the bottom of `screen`
    is_title: bool  # whether it is the main menu, or only a picture behind that
    pixel_art: bool
    cameras: Mapping[str, CameraConfig]  # it starts with the first
    spawn_is_given: bool
    mask: WalkGrid  # from its mask file, or else the same as `floor`
    walls: WalkGrid  # the cells that its tiles' collision shapes cover
    floor: WalkGrid  # what `mask` would be if there were no mask file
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
    ambient: tuple[Script, ...]
    drawings: tuple[Drawing, ...]
    music: Callable[[Any], Path | None]
    ambience: Callable[[Any], Path | None]
    sounds: tuple[LoadedSound, ...]
    light: Callable[[Any], Rgb] | None
    light_map: Image | None
    regions: tuple[LoadedRegion, ...]
    lights: tuple[LoadedLight, ...]
    mirrors: tuple[LoadedMirror, ...]
    walk_behinds: tuple[LoadedWalkBehind, ...]
    particles: tuple[LoadedParticles, ...]

    @property
    def is_endless(self) -> bool:
        """Whether its ground repeats for ever, along either axis."""
        return self.bounds != self.box

    def description_in(self, story: object) -> str:
        return self.description if isinstance(self.description, str) else self.description(story)

    @cached_property
    def verbs(self) -> Mapping[str, set[str]]:
        return _verbs_by_name(self.scripts)

    @cached_property
    def ground(self) -> WalkGrid:
        """The walkable ground: the mask less the walls. Obstacles are not applied."""
        return self.mask.with_cells(self.mask.cells & ~self.walls.cells)

    @cached_property
    def images(self) -> tuple[Image, ...]:
        """Those of its planes, its props and the actors who start in it."""
        found: list[Image] = []
        for art in (each.art for each in self.planes if each.art):
            found += [art] if isinstance(art, Image) else art.frames
        animations = [it.animation for it in self.planes] + [it.animation for it in self.particles]
        found += (frame for each in animations if each for frame in each.frames)
        found += [self.light_map] if self.light_map else []
        for sheet in dict.fromkeys(each.sheet for each in (*self.props, *self.actors)):
            found += sheet.frames
        return tuple(dict.fromkeys(found))

    @cached_property
    def image_roots(self) -> frozenset[Cached[Surface]]:
        """What to pin while working on this scene, so that nothing is decoded twice."""
        return roots_of(self.images)

    @cached_property
    def by_name(self) -> Mapping[str, LoadedProp | LoadedHotspot]:
        things: list[LoadedProp | LoadedHotspot] = [*self.props, *self.hotspots]
        return {each.name: each for each in things}

    @cached_property
    def areas(self) -> SpatialHash[LoadedArea]:
        index: SpatialHash[LoadedArea] = SpatialHash()
        facts = self.obstacles, self.triggers, self.zones, self.vistas
        for kind in (*facts, self.regions, self.mirrors, self.walk_behinds):
            for each in kind:
                index.insert(each, each.shape.box)
        return index

    @cached_property
    def has_ground_effects(self) -> bool:
        """Whether anything may tint or reflect those who stand in it."""
        tints = any(each.tint for each in self.regions)
        return bool(tints or self.light_map or self.lights or self.mirrors)

    @cached_property
    def region_margin(self) -> float:
        """The farthest that any region's tint reaches outside it."""
        return max((each.softness / 2 for each in self.regions), default=0)

    def screen_view(self, window: Size) -> View:
        """Its view in a window, with no camera: letterboxed, above any bar."""
        whole = View.letterboxed(self.screen, window, pixel_art=self.pixel_art)
        return whole.above(self.bar, self.view) if self.bar else whole

    def interface_area(self, window: Size) -> Rect:
        """The part of a window that the view and any bar fill."""
        return View.letterboxed(self.screen, window, pixel_art=self.pixel_art).viewport

    def box_of(self, body: Body, at: Point) -> Box:
        """The bounding box of a prop or actor standing at a point, with a margin of one pixel."""
        (x, y), (side, up, down), scale = at, body.sheet.reach, self.scale_of(body, at[1])
        half = side * scale + 1
        return Box(x - half, y - up * scale - 1, x + half, y + down * scale + 1)

    def scale_of(self, body: Body, y: float) -> float:
        """The factor for a prop's or actor's size and speed at a ground y."""
        if not (body.scaled and self.depth):
            return 1
        for far, near in pairwise(self.depth):
            if far[0] < y <= near[0]:
                return lerp(far, near, (y - far[0]) / (near[0] - far[0]))[1]
        return self.depth[0 if y <= self.depth[0][0] else -1][1]


@dataclass(frozen=True, eq=False)
class LoadedItem:
    where: SourceLocation | None
    name: str
    label: str | Callable[[Any], str]
    icon: Image

    def label_in(self, story: object) -> str:
        return self.label if isinstance(self.label, str) else self.label(story)


@dataclass(frozen=True, eq=False)
class LoadedOption:
    key: str  # its name in the `State`
    text: str
    said: str | None  # what the player says on choosing it
    when: Condition
    once: bool
    ends: bool
    script: Script
    where: SourceLocation | None
    hints: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class LoadedHints:
    """An author's words for the step that one `on` declares."""

    where: SourceLocation | None
    scene: str | None  # None for an item's script, or one for every scene
    key: ScriptKey
    script: Script
    texts: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Declarations:
    """What the scenes and actors were loaded from, so that the scene editor can change them."""

    adventure: Adventure
    scenes: Mapping[str, Scene]  # with their Tiled maps read into them
    global_actors: tuple[Actor, ...]  # the player, and then the cast
    walls: Mapping[str, Sequence[RepeatedShape]]  # by scene; those that its map's tiles make


@dataclass(frozen=True, eq=False)
class LoadedAdventure:
    name: str
    id: str
    has_id: bool  # whether the author declared it, or it is only the name
    source: Path | None  # its package or its map; None in a built game, which may lie anywhere
    title: str
    blurb: str
    cover: Image | None
    icon: Image | None
    where: SourceLocation | None
    view: Size
    story: type
    player: LoadedActor
    actors: Mapping[str, LoadedActor]  # by key, the player among them
    scenes: Mapping[str, LoadedScene]
    items: Mapping[str, LoadedItem]
    dialogues: Mapping[str, tuple[LoadedOption, ...]]
    scripts: Scripts  # those that apply in every scene
    item_scripts: Scripts
    declared: Mapping[str, Collection[str]]  # names by kind, including any that failed to load
    declarations: Declarations
    files: Files
    font: Typeface
    language: str
    emphasis: str | None
    voice_fallback: bool
    sounds: tuple[LoadedSound, ...]  # those that loop in every scene
    captions: Mapping[Path, str]  # by the sound's file
    transition: Transition
    undo: bool
    renamed: Mapping[str, str]
    migrations: tuple[Migration, ...]
    declared_verbs: Mapping[str, LoadedVerb]  # look, talk and use are always among them
    controls: SchemeName | Controls
    theme: LoadedTheme
    screens: Mapping[str, LoadedScreen]  # those that are part of the game's state
    menus: Mapping[str, LoadedScreen]  # those that replace the engine's
    prompts: Mapping[str, LoadedPrompt]  # each is among `dialogues` too
    achievements: Mapping[str, LoadedAchievement]
    achievement_hooks: tuple[AchievementHook, ...]
    credits: str
    menu_scene: str | None  # the first scene, if it is the main menu
    gives_hints: bool
    hints: tuple[LoadedHints, ...]  # those of options are in `dialogues`

    @cached_property
    def props(self) -> Mapping[str, LoadedProp]:
        return {prop.key: prop for scene in self.scenes.values() for prop in scene.props}

    @cached_property
    def bodies(self) -> Mapping[str, Body]:
        return {**self.props, **self.actors}

    @cached_property
    def verbs(self) -> Mapping[str, set[str]]:
        return _verbs_by_name(self.scripts)

    @cached_property
    def timers(self) -> list[str]:
        """The names of the timers that have a script."""
        return [each.name for each in self.scripts if each.verb == "timer"]

    @cached_property
    def press_names(self) -> frozenset[str]:
        """The names that have a `press` script, in any scene. `ANY` may be among them."""
        owners = self.scripts, *(each.scripts for each in self.scenes.values())
        return frozenset(key.name for each in owners for key in each if key.verb == "press")

    @property
    def has_main_menu(self) -> bool:
        """Whether it declares one, as a screen or as its first scene."""
        return "main_menu" in self.menus or self.menu_scene is not None

    def all_scripts(self) -> Iterator[tuple[str | None, Script]]:
        """Every script but the ambient ones, with its scene, or with None if it may run in any."""
        for scene in self.scenes.values():
            yield from ((scene.name, each) for each in scene.scripts.values())
        options = (each.script for options in self.dialogues.values() for each in options)
        for script in (*self.scripts.values(), *self.item_scripts.values(), *options):
            yield None, script

    def starting_in(self, scene: str) -> Self:
        """A copy in which the player starts at another scene's spawn."""
        player = replace(self.player, home=scene, at=self.scenes[scene].spawn, derived_at=None)
        return replace(self, player=player, actors={**self.actors, player.key: player})


def _verbs_by_name(scripts: Scripts) -> dict[str, set[str]]:
    """The verbs by which a click can run a script for each name."""
    verbs: dict[str, set[str]] = {}
    for key in scripts:
        if key.verb not in EVENTS:
            verbs.setdefault(key.name, set()).add(key.verb)
    return verbs
