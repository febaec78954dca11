"""Turns a map into a `Scene`, with whatever the author declared beside it."""

from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass, field
from itertools import accumulate
from math import ceil, floor, sqrt
from typing import Any

import numpy as np

from ...assets.images import Image
from ...assets.tile_layer import TileLayer
from ...camera import GROUND
from ...faults import Diagnostics, SourceLocation, author_errors
from ...model import validate
from ...model.objects import Obstacle, Plane
from ...model.scene import Scene
from ...space import Box, Point, Size, plus
from ...walk import MAX_CELLS, RepeatedShape
from . import shapes
from .document import Map, MapLayer, MapObject
from .factory import MapProp, ThingFactory, declared, middle_of
from .images import MapImages

_ONCE = np.zeros((1, 2))


@dataclass(frozen=True, eq=False)
class MapPlane(Plane):
    art: Image | TileLayer | None = None  # None for an object layer, which only carries its objects
    shift: Point = (0, 0)


@dataclass
class _Found:
    things: list[Any] = field(default_factory=list)
    walls: list[RepeatedShape] = field(default_factory=list)
    floor: list[Any] = field(default_factory=list)


def scene_from_map(
    scene: Scene,
    tiled: Map,
    view: Size,
    scenes_of_maps: Mapping[str, str],
    report: Diagnostics,
    *,
    preview: bool,
) -> tuple[Scene, list[RepeatedShape]]:
    """The whole scene, and the walls that its tiles make. What the author gave comes first."""
    objects = [each for layer in tiled.layers for each in layer.objects]
    box = _extent(tiled, objects)
    full = copy(scene)
    full.origin = (box.left, box.top) if scene.origin == (0, 0) else scene.origin
    full.size = scene.size or (int(box.size[0]), int(box.size[1]))
    with author_errors(None if scene.cell else SourceLocation(tiled.path)):
        full.cell = validate.cell(scene.cell or tiled.properties.get("cell") or _cell(tiled, box))
    full.background = scene.background or tiled.background
    if not preview:
        full.music = scene.music or _file_in(tiled, "music")
        full.ambience = scene.ambience or _file_in(tiled, "ambience")

    pictures, found = MapImages(tiled), _Found()
    maker = ThingFactory(
        {each.id: each for each in objects}, pictures, full.cell, scenes_of_maps, preview=preview
    )
    ground = _ground_layer(tiled)
    for index, layer in enumerate(tiled.layers):
        on_ground = index == ground and layer.tag == "objectgroup" and layer.parallax == GROUND
        plane = None
        if not on_ground:
            plane = _plane(layer, index, index > ground, tiled, view, pictures, maker)
        if plane:
            found.things.append(plane)
        _add_walls(layer, index, tiled, maker, found)
        _add_objects(layer, plane.name if plane else None, maker, found, report)

    behind = [each for each in scene.things if isinstance(each, Plane) and not each.front]
    full.things = (*behind, *found.things, *(each for each in scene.things if each not in behind))
    full.floor = [*scene.floor, *found.floor]
    spawns = sorted(
        (each for each in objects if each.kind.casefold() == "spawn"),
        key=lambda each: (bool(each.name), each.id),
    )
    points = [each for each in objects if each.outline.kind == "point"] + spawns
    full.points = {each.name: middle_of(each) for each in points if each.name} | dict(scene.points)
    full.spawn = scene.spawn or (middle_of(spawns[0]) if spawns else None)
    named = {each.name: each.properties for each in objects if each.name}
    full.properties = named | {None: tiled.properties}
    return full, found.walls


def _file_in(tiled: Map, name: str) -> str | None:
    """The file that one of the map's own properties names."""
    file = tiled.properties.get(name)
    return str(file) if file else None


def _add_walls(layer: MapLayer, index: int, tiled: Map, maker: ThingFactory, found: _Found) -> None:
    """Those of a layer that comes and goes are obstacles."""
    walls = shapes.of_layer(layer, tiled, maker.thickness)
    if maker.preview or not layer.conditions:
        found.walls += walls
        return
    copies = ((shape, place) for shape, places in walls for place in places.tolist())
    for number, (shape, (x, y)) in enumerate(copies):
        area = [plus(each, (x, y)) for each in shape.points]
        name = f"#{index}/{number}"
        found.things.append(declared(Obstacle, layer.where, name, area, layer.conditions))


def _add_objects(
    layer: MapLayer, plane: str | None, maker: ThingFactory, found: _Found, report: Diagnostics
) -> None:
    # In a layer that is not sorted by y, each object is at least as far forward as the one before.
    ys = accumulate((each.anchor[1] for each in layer.objects), max)
    for thing, y in zip(layer.objects, ys, strict=True):
        made = []
        with report.collect(thing.where):
            made = list(maker.things(thing, layer, plane, y))
            if thing.kind.casefold() == "floor":
                found.floor += [each.points for each in maker.shapes(thing)]
        found.things += made
        for each in made:
            if isinstance(each, MapProp) and layer.parallax == GROUND:
                _add_footprint(each, thing, maker, found)


def _add_footprint(prop: MapProp, thing: MapObject, maker: ThingFactory, found: _Found) -> None:
    """A prop blocks as its tile does, unless the player can carry it off."""
    if prop.item or prop.draggable:
        return
    for number, shape in enumerate(shapes.of_object(thing, maker.thickness)):
        if prop.when is None:
            found.walls.append((shape, _ONCE))
        else:
            name = f"{prop.name}#{number}"
            found.things.append(declared(Obstacle, thing.where, name, shape.points, prop.when))


def _plane(
    layer: MapLayer,
    index: int,
    front: bool,
    tiled: Map,
    view: Size,
    pictures: MapImages,
    maker: ThingFactory,
) -> MapPlane | None:
    art: Image | TileLayer | None = None
    if layer.visible and (layer.image or layer.cells):
        art = pictures.image(layer) if layer.image else pictures.mosaic(layer)
    elif not layer.objects:
        return None
    # Tiled's layers line up when the view's centre is on the map's parallax origin, and the
    # engine's when it is at half the view.
    x, y = ((1 - layer.parallax[i]) * (view[i] / 2 - tiled.parallax_origin[i]) for i in (0, 1))
    unique = layer.name and sum(each.name == layer.name for each in tiled.layers) == 1
    own = {
        name: value
        for name, value in maker.keywords(Plane, layer).items()
        if name in ("drift", "screen", "front")
    }
    return declared(
        MapPlane,
        layer.where,
        "",
        layer.offset,
        layer.parallax,
        layer.repeat,
        name=layer.name if unique else f"{layer.name}#{index}",
        art=art,
        when=None if maker.preview else layer.conditions or None,
        shift=(0, 0) if own.get("screen") else (x, y),
        **{"front": front} | own,
    )


def _ground_layer(tiled: Map) -> int:
    """The layer in which actors walk: later ones are in front of them."""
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
    # A layer of markers alone says only that the ground is no higher.
    while walkable(index) and walkable(index - 1):
        if any(each.cell for each in layers[index].objects):
            break
        index -= 1
    return index


def _extent(tiled: Map, objects: list[MapObject]) -> Box:
    if not tiled.infinite:
        return Box(0, 0, *tiled.size)
    width, height = tiled.tile_size
    blocks = [block.box for layer in tiled.layers for block in layer.blocks]
    corners = [(x * width, y * height) for box in blocks for x, y in box.corners]
    corners = corners or [(0, 0), tiled.size]
    box = Box.around([*corners, *(point for each in objects for point in each.outline.points)])
    return Box(
        floor(box.left / width) * width,
        floor(box.top / height) * height,
        ceil(box.right),
        ceil(box.bottom),
    )


def _cell(tiled: Map, box: Box) -> float:
    cell = shapes.fine_cell(tiled) or 10
    cell *= max(1, floor(sqrt(box.area / MAX_CELLS) / cell))
    while ceil(box.size[0] / cell) * ceil(box.size[1] / cell) > MAX_CELLS:
        cell *= 2
    return cell
