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
from .document import MapLayer, MapObject, TiledDocument
from .factory import MapProp, ThingFactory, declare_at, position_of
from .images import MapImages

_NO_OFFSET = np.zeros((1, 2))


@dataclass(frozen=True, eq=False)
class MapPlane(Plane):
    art: Image | TileLayer | None = None  # None for an object layer, which only carries its objects
    shift: Point = (0, 0)


@dataclass
class _SceneParts:
    things: list[Any] = field(default_factory=list)
    walls: list[RepeatedShape] = field(default_factory=list)
    floor: list[Any] = field(default_factory=list)


def scene_from_map(
    scene: Scene,
    tiled: TiledDocument,
    view: Size,
    scenes_of_maps: Mapping[str, str],
    report: Diagnostics,
    *,
    preview: bool,
) -> tuple[Scene, list[RepeatedShape]]:
    """The whole scene, and the walls that its tiles make. What the author gave comes first."""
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
    if not preview:
        merged.music = scene.music or _file_in(tiled, "music")
        merged.ambience = scene.ambience or _file_in(tiled, "ambience")

    images, parts = MapImages(tiled), _SceneParts()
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
    named = {each.name: each.properties for each in objects if each.name}
    merged.properties = named | {None: tiled.properties}
    return merged, parts.walls


def _file_in(tiled: TiledDocument, name: str) -> str | None:
    """The file that one of the map's own properties names."""
    file = tiled.properties.get(name)
    return str(file) if file else None


def _add_walls(
    layer: MapLayer, index: int, tiled: TiledDocument, factory: ThingFactory, parts: _SceneParts
) -> None:
    """Those of a layer that comes and goes are obstacles."""
    walls = shapes.layer_collisions(layer, tiled, factory.thickness)
    if factory.preview or not layer.conditions:
        parts.walls += walls
        return
    copies = ((shape, place) for shape, places in walls for place in places.tolist())
    for number, (shape, (x, y)) in enumerate(copies):
        area = [plus(each, (x, y)) for each in shape.points]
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
                parts.floor += [each.points for each in factory.shapes(obj)]
        parts.things += made
        for each in made:
            if isinstance(each, MapProp) and layer.parallax == GROUND:
                _add_footprint(each, obj, factory, parts)


def _add_footprint(
    prop: MapProp, obj: MapObject, factory: ThingFactory, parts: _SceneParts
) -> None:
    """A prop blocks as its tile does, unless the player can carry it off."""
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
        if name in ("drift", "screen", "front")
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
        **{"front": front} | own,
    )


def _ground_layer(tiled: TiledDocument) -> int:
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


def _extent(tiled: TiledDocument, objects: list[MapObject]) -> Box:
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


def _default_cell_size(tiled: TiledDocument, box: Box) -> float:
    cell = shapes.collision_cell_size(tiled) or 10
    cell *= max(1, floor(sqrt(box.area / MAX_CELLS) / cell))
    while ceil(box.size[0] / cell) * ceil(box.size[1] / cell) > MAX_CELLS:
        cell *= 2
    return cell
