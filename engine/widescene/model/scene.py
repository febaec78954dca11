"""`Scene`: the declaration of one location, with the decorators that attach its scripts."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Self

from ..faults import SourceLocation, caller
from ..media import ColorLike
from ..space import Point, Size
from .atmosphere import Light, Mirror, Particles, Region, WalkBehind
from .cameras import Camera, Inset, Vista, Zone
from .objects import Actor, Area, Derived, Exit, Hotspot, Obstacle, Plane, Prop, Sound, Trigger
from .scripts import Binding, D, Drawing, S, Script, bind_remarks, script_decorator

Thing = (
    Plane
    | Prop
    | Actor
    | Hotspot
    | Exit
    | Obstacle
    | Trigger
    | Zone
    | Vista
    | Inset
    | Sound
    | Region
    | Light
    | Mirror
    | WalkBehind
    | Particles
)


class Scene:
    """A place: what is in it, and what happens there. All of it is in scene coordinates.

    `size` defaults to the adventure's view, and without a `camera` nothing scrolls. The walkable
    ground is the scene's mask if it has one, else the `floor` areas, else everywhere; `cell` is the
    side of one of its cells, by default 10.
    `depth` is `[(y, scale), ...]`, for the size and speed of actors. `points` names places.
    `music` and `ambience` are files that loop: a tune, and the sound of the place.
    `light` is a colour that all of it is multiplied by, where no lamp shines. `light_map` is a
    picture, stretched over the scene, whose colour at an actor's feet tints them.
    `description` says what it looks like, to a player who uses self-voicing.

    Of several cameras it starts with the first. `player=False` makes a map, a close-up or a title
    card. `view` and `pixel_art` default to the adventure's. `origin` is its top left. An `endless`
    scene has no bounds, along both axes or each of a pair, and its floor repeats every `size`.
    """

    def __init__(
        self,
        name: str,
        *things: Thing,
        size: Size | None = None,
        spawn: Point | str | None = None,
        camera: Camera | Sequence[Camera] | None = None,
        floor: Sequence[Area] = (),
        cell: float | None = None,
        depth: Sequence[Point] = (),
        music: Derived[str | None] = None,
        player: bool = True,
        label: str | None = None,
        view: Size | None = None,
        pixel_art: bool | None = None,
        origin: Point = (0, 0),
        endless: bool | tuple[bool, bool] = False,
        points: Mapping[str, Point] | None = None,
        background: ColorLike | None = None,
        ambience: Derived[str | None] = None,
        light: Derived[ColorLike | None] = None,
        light_map: str | None = None,
        description: Derived[str] = "",
    ) -> None:
        self.where = caller()
        self.name = name
        self.things = things
        self.size = size
        self.spawn = spawn
        self.camera = camera
        self.floor = floor
        self.cell = cell
        self.depth = depth
        self.music = music
        self.ambience = ambience
        self.light = light
        self.light_map = light_map
        self.label = label
        self.description = description
        self.player = player
        self.view = view
        self.pixel_art = pixel_art
        self.origin = origin
        self.endless = endless
        self.points = points or {}
        self.background = background
        self.map: str | None = None
        self.properties: Mapping[str | None, Mapping[str, Any]] = {}
        # Where its map gives the spawn, each named point and each floor, by keyword and by which.
        # The keyword is "overridden" where the code gives the same one.
        self.map_locations: Mapping[tuple[str, object], SourceLocation] = {}
        self.bindings: list[Binding] = []
        self.ambient_scripts: list[Script] = []
        self.drawings: list[Drawing] = []

    @classmethod
    def from_tiled(cls, name: str, map: str, *things: Thing, **keywords: Any) -> Self:
        """A scene drawn in Tiled. It takes more things, and any keyword of `Scene`."""
        scene = cls(name, *things, **keywords)
        scene.map = map
        return scene

    def on(
        self, verb: str, name: str, using: str | None = None, *, hints: Sequence[str] = ()
    ) -> Callable[[S], S]:
        """Decorate the script for a verb on a thing, perhaps with the item `using`.

        The verb may also be `"enter"`, for a trigger, or `"press"`, for a screen's button.
        `hints` are your own words for this step, from nudge to answer.
        """
        return script_decorator(self.bindings, verb, name, using, hints)

    def remark(self, name: str, *, using: str | None = None, **lines: str | None) -> None:
        """Have the player say a line for each verb that is a keyword: `look="...", use="..."`."""
        bind_remarks(self.bindings, name, lines, using)

    def arrive(self, script: S) -> S:
        """Decorate the script that runs each time the player comes into this scene."""
        return script_decorator(self.bindings, "arrive", self.name, None)(script)

    def ambient(self, script: S) -> S:
        """Decorate a background script. It starts with the scene, may loop, and sets no state."""
        self.ambient_scripts.append(script)
        return script

    def draw(self, drawing: D) -> D:
        """Decorate a function of a `Pen`, which draws over the props and actors in each frame."""
        self.drawings.append(Drawing(drawing, behind=False))
        return drawing

    def draw_behind(self, drawing: D) -> D:
        """Like `draw`, but on the ground, behind the props and actors."""
        self.drawings.append(Drawing(drawing, behind=True))
        return drawing
