"""Turns a map's objects into things, by their class."""

import dataclasses
import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any, TypeVar

from ...assets.images import SpriteSheet
from ...camera import snap_pixel
from ...faults import Fault, SourceLocation
from ...model.cameras import Vista, Zone
from ...model.objects import Actor, Declared, Exit, Hotspot, Obstacle, Prop, Trigger
from ...space import Box, Point, Shape
from .document import MapLayer, MapObject, ObjectId, Properties
from .images import MapImages
from .shapes import shapes_of, wall_thickness

D = TypeVar("D", bound=Declared)

AREAS: dict[str, type[Any]] = {
    each.__name__.lower(): each for each in (Hotspot, Exit, Obstacle, Trigger, Zone, Vista)
}
_POINTS, _LISTS = ("stand", "arrive", "shift", "drift"), ("sides",)
_NEED_CODE = ("when", "item", "follows", "pose", "scene", "plane", "arrive")
_FROM_THE_OBJECT = (
    "name",
    "at",
    "area",
    "image",
    "sprite",
    "sort_offset",
    "baseline",
)  # not a property


@dataclass(frozen=True, eq=False)
class MapProp(Prop):
    sort_offset: float = 0  # from its ground y to the y by which Tiled sorts it


def declare_at(kind: type[D], where: SourceLocation, *arguments: Any, **keywords: Any) -> D:
    """A declaration whose faults point into the map."""
    made = kind(*arguments, **keywords)
    object.__setattr__(made, "where", where)
    return made


class ThingFactory:
    """A `preview` has no code behind it, so what would need some is left out."""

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
        if kind == "actor":
            yield from self._actor(obj, layer, name, label | self.keywords(Actor, obj) | hidden)
        elif kind == "prop":
            keywords = {"plane": plane} | label | self.keywords(Prop, obj) | hidden
            yield from self._prop(obj, layer, name, sort_y, keywords)
        elif (obj.cell or obj.text) and shown and kind != "spawn":  # scenery
            keywords = {"plane": plane, "when": self.keywords(Prop, obj).get("when")}
            yield from self._prop(obj, layer, f"#{next(self._numbers)}", sort_y, keywords)
        if kind in AREAS:
            yield from self._areas(obj, AREAS[kind], name, label, plane)

    def keywords(self, kind: type[Any], obj: MapObject | MapLayer) -> Properties:
        """The properties that are keywords of a declaration. One that is left empty is not set."""
        names = {each.name for each in dataclasses.fields(kind) if each.init}
        names.difference_update(_FROM_THE_OBJECT)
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
        if name == "to" and isinstance(value, str) and value.lower().endswith(".tmx"):
            value = Path(value)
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
        for needed in {Exit: ["to"], Vista: ["shift"]}.get(kind, ()):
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
        """What a prop or actor shows, and its ground point. A file that it names beats its tile."""
        box, named = Box.around(obj.outline.points), obj.properties.get(key)
        width = snap_pixel(box.size[0])
        at = snap_pixel(box.left) + width // 2, snap_pixel(box.bottom)
        file = named if isinstance(named, Path) else Path(obj.where.file).parent / str(named)
        if named and obj.kind.casefold() in ("prop", "actor"):
            if os.path.isfile(file):
                return str(file.resolve()), at
            if not self.preview:  # it may be one of the adventure's assets
                return str(named), at
        if obj.cell or obj.text:
            return SpriteSheet({}, self._images.animation(obj, layer)), at
        if self.preview:
            return None
        raise Fault(f"this {obj.kind} needs a tile, or the property {key!r}", obj.where)


def position_of(obj: MapObject) -> Point:
    """Where an object stands: a picture on its bottom edge, a shape at its centre."""
    box = Box.around(obj.outline.points)
    return (box.centre[0], box.bottom) if obj.cell else box.centre
