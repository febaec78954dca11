"""Turns a `TiledDocument` into a `Scene`: layers become planes, and objects become things."""

import dataclasses
import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field
from itertools import accumulate, count
from math import ceil, floor, sqrt
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from ...assets.fonts import Typeface
from ...assets.images import Image, SpriteSheet
from ...assets.tile_layer import TileLayer
from ...camera import GROUND, snap_pixel
from ...faults import Diagnostics, Fault, SourceLocation, author_errors
from ...files import as_spelled_on_disk
from ...model import validate
from ...model.atmosphere import Light, Mirror, Particles, Region, WalkBehind
from ...model.cameras import Vista, Zone
from ...model.objects import Actor, Declared, Exit, Hotspot, Obstacle, Plane, Prop, Trigger
from ...model.scene import Scene
from ...space import Box, Point, Shape, Size, add_points
from ...walk import RepeatedShape
from ..objects import MapPlane, MapProp
from ..picture_versions import PictureVersions
from ..styles import as_rgb
from ..unsupported import MAP_SUFFIXES
from . import shapes
from .atmosphere import BLEND_MODES, lamp_keywords
from .document import MapLayer, MapObject, ObjectId, Properties, TiledDocument
from .images import MapImages, colour_of
from .shapes import shapes_of, wall_thickness

_NO_OFFSET = np.zeros((1, 2))
# A map that gives no `cell` gets one large enough to stay within this.
_MAX_DEFAULT_CELLS = 4_000_000

D = TypeVar("D", bound=Declared)

AREAS: dict[str, type[Any]] = {
    each.__name__.lower(): each
    for each in (
        *(Hotspot, Exit, Obstacle, Trigger, Zone, Vista),
        *(Region, Mirror, WalkBehind, Particles),
    )
}
_POINTS = ("stand", "arrive", "shift", "drift", "offset", "velocity")
_NUMBERS = ("baseline", "speed", "spread", "scale", "parallax")  # some may be pairs, written x,y
_LISTS, _FILES, _COLOURS = ("sides",), ("portrait", "footsteps"), ("tint", "colour")
_NEED_CODE = (
    *("when", "item", "follows", "pose", "scene", "plane", "arrive"),
    *("portrait", "footsteps", "sounds"),
)
# Fields that come from the object's own name, geometry or tile, never from a custom property.
_FROM_THE_OBJECT = ("name", "at", "area", "sprite", "sort_offset")


@dataclass
class _SceneParts:
    things: list[Any] = field(default_factory=list)
    walls: list[RepeatedShape] = field(default_factory=list)
    floor: dict[tuple[Point, ...], SourceLocation] = field(default_factory=dict)


def scene_from_map(
    scene: Scene,
    tiled: TiledDocument,
    view: Size,
    scenes_of_maps: Mapping[str, str],
    versions: PictureVersions,
    typeface: Typeface,
    report: Diagnostics,
    *,
    preview: bool,
) -> tuple[Scene, list[RepeatedShape]]:
    """Merge a map into a scene's declaration. Returns the new scene and its tiles' walls.

    Where both give a setting, the declaration wins.
    """
    objects = [each for layer in tiled.layers for each in layer.objects]
    box = _extent(tiled, objects)
    merged = copy(scene)
    merged.origin = (box.left, box.top) if scene.origin == (0, 0) else scene.origin
    merged.size = scene.size or (int(box.size[0]), int(box.size[1]))
    with author_errors(None if scene.cell else SourceLocation(tiled.path)):
        merged.cell = validate.cell(
            scene.cell or tiled.properties.get("cell") or _default_cell_size(tiled, box)
        )
    merged.background = scene.background or tiled.background
    if scene.light is None and (light := tiled.properties.get("light")):
        with author_errors(where := SourceLocation(tiled.path)):
            merged.light = as_rgb(colour_of(light, where) if str(light).startswith("#") else light)
    if not preview:
        merged.light_map = scene.light_map or _file_in(tiled, "light_map")
        merged.music = scene.music or _file_in(tiled, "music")
        merged.ambience = scene.ambience or _file_in(tiled, "ambience")

    images, parts = MapImages(tiled, versions, typeface), _SceneParts()
    factory = ThingFactory(
        {each.id: each for each in objects}, images, merged.cell, scenes_of_maps, preview=preview
    )
    ground = _ground_layer(tiled)
    for index, layer in enumerate(tiled.layers):
        on_ground = index == ground and layer.tag == "objectgroup" and layer.parallax == GROUND
        plane = None
        if not on_ground:
            plane = _plane(layer, index, index > ground, tiled, view, images, factory)
        if plane:
            parts.things.append(plane)
        _add_walls(layer, index, tiled, factory, parts)
        _add_objects(layer, plane.name if plane else None, factory, parts, report)

    behind = [each for each in scene.things if isinstance(each, Plane) and not each.front]
    merged.things = (*behind, *parts.things, *(each for each in scene.things if each not in behind))
    merged.floor = [*scene.floor, *parts.floor]
    spawns = sorted(
        (each for each in objects if each.kind.casefold() == "spawn"),
        key=lambda each: (bool(each.name), each.id),
    )
    points = [each for each in objects if each.outline.kind == "point"] + spawns
    merged.points = {each.name: position_of(each) for each in points if each.name} | dict(
        scene.points
    )
    merged.spawn = scene.spawn or (position_of(spawns[0]) if spawns else None)
    own_points = (each for each in points if each.name and each.name not in scene.points)
    merged.map_locations = {
        **{("floor", area): where for area, where in parts.floor.items()},
        **{("points", each.name): each.where for each in own_points},
        **{("overridden", each.name): each.where for each in points if each.name in scene.points},
        **{("overridden" if scene.spawn else "spawn", None): each.where for each in spawns[:1]},
    }
    named = {each.name: each.properties for each in objects if each.name}
    merged.properties = named | {None: tiled.properties}
    return merged, parts.walls


def declare_at(kind: type[D], where: SourceLocation, /, *arguments: Any, **keywords: Any) -> D:
    """Create a declaration whose source location is in the map file."""
    made = kind(*arguments, **keywords)
    object.__setattr__(made, "where", where)
    return made


class ThingFactory:
    """Turns a map's objects into declarations, according to their Tiled class.

    A `preview` has no adventure code, so properties that would need some are left out.
    """

    def __init__(
        self,
        objects: Mapping[int, MapObject],
        images: MapImages,
        cell: float,
        scenes_of_maps: Mapping[str, str],
        *,
        preview: bool,
    ) -> None:
        self._numbers = count()  # scenery has no name that a script could use
        self._scenes_of_maps = scenes_of_maps
        self._objects, self._images, self.preview = objects, images, preview
        self.thickness = wall_thickness(cell)

    def things(
        self, obj: MapObject, layer: MapLayer, plane: str | None, sort_y: float
    ) -> Iterator[Any]:
        kind = obj.kind.casefold()
        own_when = obj.properties.get("when")
        when = (*layer.conditions, own_when) if own_when else layer.conditions
        if when:
            obj = dataclasses.replace(obj, properties=obj.properties | {"when": when})
        name, label = obj.name, {}
        if self.preview or not name:
            name = f"{kind}_{obj.id or next(self._numbers)}"
        if name != obj.name:
            label = {"label": obj.name or obj.properties.get("item") or kind}
        shown = obj.visible and layer.visible
        hidden = {} if shown else {"when": lambda story: False}
        blend = {"blend": BLEND_MODES.get(layer.mode)}
        if kind == "actor":
            yield from self._actor(
                obj, layer, name, blend | label | self.keywords(Actor, obj) | hidden
            )
        elif kind == "prop":
            keywords = {"plane": plane} | blend | label | self.keywords(Prop, obj) | hidden
            yield from self._prop(obj, layer, name, sort_y, keywords)
        elif (obj.cell or obj.text) and shown and kind != "spawn":  # scenery
            keywords = {"plane": plane, "when": self.keywords(Prop, obj).get("when")} | blend
            yield from self._prop(obj, layer, f"#{next(self._numbers)}", sort_y, keywords)
        if kind == "light":
            lamp = lamp_keywords(obj) | self.keywords(Light, obj)
            if (follows := obj.properties.get("follows")) and not self.preview:
                lamp["at"] = self._value("follows", follows, obj.where)
            yield declare_at(Light, obj.where, name, **lamp)
        if kind in AREAS:
            yield from self._areas(obj, AREAS[kind], name, label, plane)

    def keywords(self, kind: type[Any], obj: MapObject | MapLayer) -> Properties:
        """The properties that are keywords of a declaration. One that is left empty is not set."""
        names = {each.name for each in dataclasses.fields(kind) if each.init}
        names.difference_update(_FROM_THE_OBJECT, ("image", "baseline") if kind is Prop else ())
        if self.preview:
            names.difference_update(_NEED_CODE)
        return {
            name: self._value(name, value, obj.where)
            for name, value in obj.properties.items()
            if name in names and value != "" and not (isinstance(value, ObjectId) and value == 0)
        }

    def shapes(self, obj: MapObject) -> list[Shape]:
        shapes = [each for each in shapes_of(obj.outline, self.thickness) if each.box.area]
        if not (shapes or self.preview):
            raise Fault(f"a {obj.kind} needs an area, and this object has none", obj.where)
        return shapes

    def _value(self, name: str, value: Any, where: SourceLocation) -> Any:
        if isinstance(value, ObjectId):
            if value not in self._objects:
                raise Fault(f"{name} refers to object {value}, which is not in the map", where)
            return (
                position_of(self._objects[value]) if name in _POINTS else self._objects[value].name
            )
        if name == "to" and isinstance(value, str) and value.lower().endswith(MAP_SUFFIXES):
            value = Path(value)
        if name in _COLOURS and isinstance(value, str) and value.startswith("#"):
            return colour_of(value, where)
        if name in _NUMBERS and isinstance(value, str):
            with suppress(ValueError):
                return tuple(map(float, value.split(","))) if "," in value else float(value)
        if name in (*_FILES, "image") and isinstance(value, str | Path):
            return _file_named(value, where) or str(value)
        if isinstance(value, Path):
            return self._scenes_of_maps.get(value.stem, value.stem)  # as an exit's `to`
        if name in _LISTS and isinstance(value, str):
            return [each.strip() for each in value.split(",")]
        if name in _POINTS and isinstance(value, str):
            try:
                return tuple(map(float, value.split(",")))
            except ValueError:
                return value  # the name of a point
        return value

    def _areas(
        self, obj: MapObject, kind: type[Any], name: str, label: Properties, plane: str | None
    ) -> Iterator[Any]:
        keywords = self.keywords(kind, obj)
        if kind is Exit and self.preview:
            kind, keywords = Hotspot, self.keywords(Hotspot, obj)
        if kind in (Hotspot, Exit):
            keywords = label | {"plane": plane} | keywords
        if kind is WalkBehind:
            keywords = {"baseline": Box.bounding(obj.outline.points).bottom} | keywords
        for needed in {Exit: ["to"], Vista: ["shift"], Particles: ["image"]}.get(kind, ()):
            if needed not in keywords:
                if self.preview:
                    return
                raise Fault(f"this {kind.__name__} needs the property {needed!r}", obj.where)
        shapes = self.shapes(obj)
        if len(shapes) > 1 and kind is not Obstacle and not self.preview:
            raise Fault(
                f"a {kind.__name__} cannot be a polyline; close it into a polygon", obj.where
            )
        for number, shape in enumerate(shapes):
            if kind not in (Zone, Vista):
                keywords["name"] = f"{name}/{number}" if number else name
            yield declare_at(kind, obj.where, area=shape.points, **keywords)

    def _prop(
        self, obj: MapObject, layer: MapLayer, name: str, sort_y: float, keywords: Properties
    ) -> Iterator[Prop]:
        if (found := self._image_and_position(obj, layer, "image")) is not None:
            image, at = found
            yield declare_at(
                MapProp, obj.where, name, image, at, sort_offset=sort_y - at[1], **keywords
            )

    def _actor(
        self, obj: MapObject, layer: MapLayer, name: str, keywords: Properties
    ) -> Iterator[Actor]:
        if (found := self._image_and_position(obj, layer, "sprite")) is not None:
            yield declare_at(Actor, obj.where, name, *found, **keywords)

    def _image_and_position(
        self, obj: MapObject, layer: MapLayer, key: str
    ) -> tuple[Any, Point] | None:
        """A prop's or actor's art and ground point. A file in a property overrides its tile."""
        box, named = Box.bounding(obj.outline.points), obj.properties.get(key)
        width = snap_pixel(box.size[0])
        at = snap_pixel(box.left) + width // 2, snap_pixel(box.bottom)
        if named and obj.kind.casefold() in ("prop", "actor"):
            if file := _file_named(named, obj.where):
                return file, at
            if not self.preview:  # it may be one of the adventure's assets
                return str(named), at
        if obj.cell or obj.text:
            return SpriteSheet({}, self._images.animation(obj, layer)), at
        if self.preview:
            return None
        raise Fault(f"this {obj.kind} needs a tile, or the property {key!r}", obj.where)


def _file_named(named: object, where: SourceLocation) -> str | None:
    """The file that an object's property names, if there is one from the map's own folder."""
    file = named if isinstance(named, Path) else Path(where.file).parent / str(named)
    file = as_spelled_on_disk(file)
    return str(file.resolve()) if os.path.isfile(file) else None


def _file_in(tiled: TiledDocument, name: str) -> str | None:
    """The file that one of the map's own properties names."""
    file = tiled.properties.get(name)
    return str(file) if file else None


def _add_walls(
    layer: MapLayer, index: int, tiled: TiledDocument, factory: ThingFactory, parts: _SceneParts
) -> None:
    """Add a tile layer's collision shapes: as walls, or as obstacles if the layer has a `when`."""
    walls = shapes.layer_collisions(layer, tiled, factory.thickness)
    if factory.preview or not layer.conditions:
        parts.walls += walls
        return
    copies = ((shape, place) for shape, places in walls for place in places.tolist())
    for number, (shape, (x, y)) in enumerate(copies):
        area = [add_points(each, (x, y)) for each in shape.points]
        name = f"#{index}/{number}"
        parts.things.append(declare_at(Obstacle, layer.where, name, area, layer.conditions))


def _add_objects(
    layer: MapLayer,
    plane: str | None,
    factory: ThingFactory,
    parts: _SceneParts,
    report: Diagnostics,
) -> None:
    # In a layer that is not sorted by y, each object is at least as far forward as the one before.
    ys = accumulate((each.anchor[1] for each in layer.objects), max)
    for obj, y in zip(layer.objects, ys, strict=True):
        made = []
        with report.collect(obj.where):
            made = list(factory.things(obj, layer, plane, y))
            if obj.kind.casefold() == "floor":
                parts.floor |= {each.points: obj.where for each in factory.shapes(obj)}
        parts.things += made
        for each in made:
            if isinstance(each, MapProp) and layer.parallax == GROUND:
                _add_footprint(each, obj, factory, parts)


def _add_footprint(
    prop: MapProp, obj: MapObject, factory: ThingFactory, parts: _SceneParts
) -> None:
    """Add the collision shapes of a prop's tile, unless the prop can be picked up or dragged."""
    if prop.item or prop.draggable:
        return
    for number, shape in enumerate(shapes.object_collisions(obj, factory.thickness)):
        if prop.when is None:
            parts.walls.append((shape, _NO_OFFSET))
        else:
            name = f"{prop.name}#{number}"
            parts.things.append(declare_at(Obstacle, obj.where, name, shape.points, prop.when))


def _plane(
    layer: MapLayer,
    index: int,
    front: bool,
    tiled: TiledDocument,
    view: Size,
    images: MapImages,
    factory: ThingFactory,
) -> MapPlane | None:
    art: Image | TileLayer | None = None
    if layer.visible and (layer.image or layer.cells):
        art = images.image(layer) if layer.image else images.tile_layer(layer)
    elif not layer.objects:
        return None
    # Tiled's layers line up when the view's centre is on the map's parallax origin, and the
    # engine's when it is at half the view.
    x, y = ((1 - layer.parallax[i]) * (view[i] / 2 - tiled.parallax_origin[i]) for i in (0, 1))
    unique = layer.name and sum(each.name == layer.name for each in tiled.layers) == 1
    own = {
        name: value
        for name, value in factory.keywords(Plane, layer).items()
        if name in ("drift", "screen", "front", "blend", "lit")
    }
    return declare_at(
        MapPlane,
        layer.where,
        "",
        layer.offset,
        layer.parallax,
        layer.repeat,
        name=layer.name if unique else f"{layer.name}#{index}",
        art=art,
        when=None if factory.preview else layer.conditions or None,
        shift=(0, 0) if own.get("screen") else (x, y),
        **{"front": front, "blend": BLEND_MODES.get(layer.mode)} | own,
    )


def _ground_layer(tiled: TiledDocument) -> int:
    """The index of the layer that actors walk in. Later layers are drawn in front of them."""
    layers = tiled.layers

    def holding(*kinds: str) -> list[int]:
        return [
            n
            for n, layer in enumerate(layers)
            if any(each.kind.casefold() in kinds for each in layer.objects)
        ]

    def walkable(n: int) -> bool:
        return n >= 0 and layers[n].tag == "objectgroup" and layers[n].parallax == GROUND

    behind = [n for n, layer in enumerate(layers) if max(layer.parallax) <= 1]
    likeliest = holding("spawn") or list(filter(walkable, holding("actor", "prop"))) or behind
    index = max(likeliest, default=-1)
    # An object layer with only markers, such as spawns, may sit above the real ground layer.
    while walkable(index) and walkable(index - 1):
        if any(each.cell for each in layers[index].objects):
            break
        index -= 1
    return index


def _extent(tiled: TiledDocument, objects: list[MapObject]) -> Box:
    if not tiled.infinite:
        return Box(0, 0, *tiled.size)
    width, height = tiled.tile_size
    blocks = [block.box for layer in tiled.layers for block in layer.blocks]
    corners = [(x * width, y * height) for box in blocks for x, y in box.corners]
    corners = corners or [(0, 0), tiled.size]
    box = Box.bounding([*corners, *(point for each in objects for point in each.outline.points)])
    return Box(
        floor(box.left / width) * width,
        floor(box.top / height) * height,
        ceil(box.right),
        ceil(box.bottom),
    )


def _default_cell_size(tiled: TiledDocument, box: Box) -> float:
    cell = shapes.collision_cell_size(tiled) or 10
    cell *= max(1, floor(sqrt(box.area / _MAX_DEFAULT_CELLS) / cell))
    while ceil(box.size[0] / cell) * ceil(box.size[1] / cell) > _MAX_DEFAULT_CELLS:
        cell *= 2
    return cell


def position_of(obj: MapObject) -> Point:
    """An object's position: the bottom centre of a tile object, or the centre of a shape."""
    box = Box.bounding(obj.outline.points)
    return (box.centre[0], box.bottom) if obj.cell else box.centre
