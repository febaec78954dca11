"""`SceneItem`: anything that can be selected in a scene, with a handle for each of its values."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import PurePath
from typing import Any

from ...camera import View
from ...faults import SourceLocation
from ...model.atmosphere import Light
from ...model.cameras import Vista
from ...model.loaded import Body, LoadedPlane
from ...model.objects import Actor, Exit, Plane, Prop, Sound
from ...render.lamps import lamp_position
from ...space import Point, add_points
from ...stage import Stage
from ...ui.theme import Colour
from .. import overlay
from ..source.calls import frozen
from .edits import ThingRef, ValuePath
from .handles import AreaHandle, BaselineHandle, DepthHandle, Handle, PointHandle, RadiusHandle
from .layout import Addition, Layout, kind_of, name_of
from .sources import Lock

_PROP, _ACTOR, _POINT = (255, 255, 255, 255), (255, 190, 150, 255), (0, 255, 240, 255)
KIND_COLOURS: dict[str, Colour] = {
    "spawn": _POINT,
    "actor": _ACTOR,
    "prop": _PROP,
    "hotspot": overlay.HOTSPOT,
    "exit": overlay.EXIT,
    "trigger": overlay.TRIGGER,
    "obstacle": overlay.OBSTACLE,
    "floor": (90, 160, 255, 255),
    "walk-behind": overlay.WALK_BEHIND,
    "region": overlay.REGION,
    "mirror": overlay.MIRROR,
    "zone": overlay.ZONE,
    "vista": overlay.ZONE,
    "lamp": overlay.LAMP,
    "point": _POINT,
    "arrival": overlay.EXIT,
    "depth line": overlay.DEPTH,
    "particles": overlay.MIRROR,
    "sound": overlay.REGION,
    "plane": (205, 182, 176, 255),
}
"""In the order of the editor's list."""
_WORDS = {"WalkBehind": "walk-behind", "Light": "lamp"}
_ORDERED = ("plane", "floor", "zone", "vista", "depth line")  # listed as declared, not by name
_BACKDROPS = ("plane", "floor", "zone", "vista", "region", "particles")


@dataclass(frozen=True, eq=False)
class SceneItem:
    id: ValuePath  # with no field, for a thing of this scene
    name: str
    kind: str
    where: SourceLocation | None
    handles: tuple[Handle, ...]  # a drag of the item moves the first
    declared: Any = None  # None for a value of the scene's, such as a floor
    picture: Body | LoadedPlane | None = None
    is_hidden: bool = False

    @property
    def colour(self) -> Colour:
        return KIND_COLOURS[self.kind]

    @property
    def is_backdrop(self) -> bool:
        """Whether it is so large that a drag on it should pan, unless it has been selected."""
        return self.kind in _BACKDROPS


def word_for(kind: str) -> str:
    """What the editor calls one of the engine's classes."""
    return _WORDS.get(kind, kind.lower())


def plane_name(plane: Plane) -> str:
    return plane.name or PurePath(plane.image).stem


def scene_items(layout: Layout, stage: Stage, view: View) -> list[SceneItem]:
    """Those of the scene on a stage, in the order of the editor's list: locked ones last."""
    builder, order = _ItemBuilder(layout, stage, view), list(KIND_COLOURS)
    items = [*builder.things(), *builder.scene_values(), *builder.arrivals()]

    def is_locked(item: SceneItem) -> bool:
        origin = layout.origin_of(item.declared) if item.declared else None
        is_loaded = origin and not isinstance(origin, Addition)
        return bool(is_loaded and isinstance(layout.sources.call_of(origin), Lock))

    return sorted(
        items,
        key=lambda it: (
            is_locked(it),
            order.index(it.kind),
            "" if it.kind in _ORDERED else it.name,
        ),
    )


class _ItemBuilder:
    def __init__(self, layout: Layout, stage: Stage, view: View) -> None:
        self._layout, self._stage, self._view, self._queries = layout, stage, view, stage.queries
        self._loaded = loaded = stage.queries.scene
        self._scene, self._ref = layout.declarations.scenes[loaded.name], ThingRef(loaded.name)
        planes = [each for each in self._scene.things if isinstance(each, Plane)]
        self._planes = dict(zip(planes, loaded.planes, strict=True))
        self._named_planes = {plane_name(each): it for each, it in self._planes.items()}
        self._counterparts = self._loaded_by_name()

    def things(self) -> Iterator[SceneItem]:
        actors, here = self._queries.adventure.actors, self._loaded.name
        cast = [
            (ref, actor)
            for ref, actor in self._layout.things_in("")
            if actors[actor.name].home == here and actor.at is not None
        ]
        for ref, thing in [*self._layout.things_in(here), *cast]:
            if (kind := word_for(ref.kind)) not in KIND_COLOURS:
                continue
            loaded = self._counterpart(ref, thing)
            is_drawn = isinstance(loaded, Body | LoadedPlane)
            name = plane_name(thing) if isinstance(thing, Plane) else name_of(thing)
            yield SceneItem(
                ValuePath(ref),
                name or f"{kind} {ref.nth + 1}",
                kind,
                thing.where,
                tuple(self._handles(ref, thing, loaded)),
                thing,
                loaded if is_drawn else None,
                not self._exists(loaded),
            )

    def scene_values(self) -> Iterator[SceneItem]:
        scene, loaded, ref = self._scene, self._loaded, self._ref

        def item(kind: str, name: str, id: ValuePath, handle: Handle) -> SceneItem:
            return SceneItem(id, name, kind, scene.where, (handle,))

        if loaded.has_player:
            path = ValuePath(ref, "spawn")
            yield item(
                "spawn", "spawn", path, self._place("spawn", path, scene.spawn, loaded.spawn)
            )
        for name, at in frozen(scene.points).items():
            path = ValuePath(ref, "points", name)
            yield item("point", name, path, PointHandle("at", path, at, None, at))
        for index, area in enumerate(frozen(scene.floor)):
            path = ValuePath(ref, "floor", index)
            yield item("floor", f"floor {index + 1}", path, AreaHandle("area", path, area, None))
        height = max(1, self._queries.player_actor.sheet.figure_size[1])
        for index, line in enumerate(frozen(scene.depth)):
            path = ValuePath(ref, "depth", index)
            handle = DepthHandle("y, scale", path, line, None, height)
            yield item("depth line", f"depth × {line[1]:g}", path, handle)  # noqa: RUF001

    def arrivals(self) -> Iterator[SceneItem]:
        """Where each exit that leads here puts the player."""
        loaded, seen = self._loaded, set()
        for name, scene in self._layout.declarations.scenes.items() if loaded.has_player else ():
            if not any(isinstance(it, Exit) and it.to == loaded.name for it in scene.things):
                continue
            for ref, thing in self._layout.things_in(name):
                if isinstance(thing, Exit) and thing.to == loaded.name and thing not in seen:
                    seen.add(thing)
                    path = ValuePath(ref, "arrive")
                    handle = self._place("arrive", path, thing.arrive, loaded.spawn)
                    yield SceneItem(path, f"from {name}", "arrival", thing.where, (handle,))

    def _handles(self, ref: ThingRef, thing: Any, loaded: Any) -> Iterator[Handle]:
        def path(field: str) -> ValuePath:
            return ValuePath(ref, field)

        plane = self._named_planes.get(getattr(thing, "plane", None) or "")
        span = (0.0, 0.0)
        if isinstance(thing, Plane):
            yield PointHandle("at", path("at"), frozen(thing.at), loaded, loaded.at)
        elif isinstance(thing, Prop | Actor):
            at = self._queries.declared_body(loaded).at
            span = self._loaded.box_of(loaded, at)[::2]
            yield self._place("at", path("at"), thing.at, at, plane)
        elif isinstance(thing, Light):
            yield from self._lamp_handles(ref, thing, loaded)
        elif isinstance(thing, Sound):
            if isinstance(thing.at, list | tuple) or thing.at in self._scene.points:
                yield self._place("at", path("at"), thing.at, (0, 0))
        elif isinstance(thing.area, str):  # a walk-behind's mask picture
            span = loaded.box[::2]
            yield self._place("at", path("at"), thing.at, self._loaded.box[:2])
        elif thing.area is not None:
            yield (area := AreaHandle("area", path("area"), frozen(thing.area), plane))
            span = area.shape.box[::2]
            if isinstance(thing, Vista):  # its shift shows as a point that far from its middle
                shift = frozen(thing.shift)
                yield PointHandle(
                    "shift", path("shift"), shift, None, add_points(area.shape.box.centre, shift)
                )
        if getattr(thing, "stand", None) is not None:
            yield self._place("stand", path("stand"), thing.stand, loaded.stand)
        if getattr(thing, "baseline", None) is not None and span[0] < span[1]:
            yield BaselineHandle("baseline", path("baseline"), thing.baseline, plane, span)

    def _lamp_handles(self, ref: ThingRef, lamp: Light, loaded: Any) -> Iterator[Handle]:
        if (at := lamp_position(loaded, self._stage, self._view)) is None:
            return
        if isinstance(loaded.at, str):  # it goes about with a thing, so a drag changes its offset
            ahead = replace(loaded, offset=(loaded.offset[0] + 1, loaded.offset[1] + 1))
            x, y = lamp_position(ahead, self._stage, self._view) or at
            path, scale = ValuePath(ref, "offset"), (x - at[0], y - at[1])
            yield PointHandle("offset", path, frozen(lamp.offset), None, at, scale)
        else:
            yield replace(self._place("at", ValuePath(ref, "at"), lamp.at, at), at=at)
        yield RadiusHandle("radius", ValuePath(ref, "radius"), lamp.radius, None, at)

    def _place(
        self, label: str, path: ValuePath, value: Any, at: Point, plane: LoadedPlane | None = None
    ) -> PointHandle:
        """`at` is where it shows if the value does not say. A name stands for that named point."""
        if isinstance(value, str):
            label, path = f"{label} {value}", ValuePath(self._ref, "points", value)
            value = self._scene.points[value]
        point = frozen(value) if isinstance(value, list | tuple) else None
        return PointHandle(label, path, point, plane, point or at)

    def _loaded_by_name(self) -> dict[tuple[str, str], Any]:
        scene = self._loaded
        kinds: dict[str, Any] = {
            **{"Prop": scene.props, "Actor": scene.actors, "Hotspot": scene.hotspots},
            **{"Exit": scene.hotspots, "Obstacle": scene.obstacles, "Trigger": scene.triggers},
            **{"Region": scene.regions, "Light": scene.lights, "Mirror": scene.mirrors},
            **{"WalkBehind": scene.walk_behinds, "Particles": scene.particles},
        }
        return {(kind, each.name): each for kind, loaded in kinds.items() for each in loaded}

    def _counterpart(self, ref: ThingRef, thing: Any) -> Any:
        """The loaded form of a declaration."""
        scene = self._loaded
        if isinstance(thing, Plane):
            return self._planes[thing]
        if not ref.scene:
            return self._queries.adventure.actors[thing.name]
        unnamed: dict[str, Any] = {
            "Zone": scene.zones,
            "Vista": scene.vistas,
            "Sound": scene.sounds,
        }
        if ref.kind in unnamed:
            alike = [each for each in self._scene.things if kind_of(each) == ref.kind]
            return unnamed[ref.kind][alike.index(thing)]
        return self._counterparts[ref.kind, ref.name]

    def _exists(self, loaded: Any) -> bool:
        story, plane = self._queries.story, getattr(loaded, "plane", None)
        return bool(loaded.when(story) and (plane is None or plane.when(story)))
