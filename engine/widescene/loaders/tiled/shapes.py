"""Geometry from Tiled: the outlines of objects, and the collision shapes of tiles as polygons."""

from collections.abc import Iterator
from itertools import pairwise
from math import cos, gcd, sin, tau

import numpy as np
from pytmx import TiledMap, TiledObject
from pytmx.pytmx import Point as TmxPoint
from pytmx.pytmx import rotate

from ...camera import GROUND
from ...faults import Fault
from ...media import Vector2
from ...space import Box, Point, Shape
from ...walk import RepeatedShape
from .document import MapLayer, MapObject, Outline, TiledDocument, TileRef
from .xml import MAX_NUMBER, XmlNode

SHAPES = ("point", "ellipse", "capsule", "polygon", "polyline", "text")  # a rectangle has none
MAX_POINTS = 10_000  # in one polygon or polyline
_ELLIPSE_SEGMENTS = 32
_NO_MAP = TiledMap()


def read_outline(node: XmlNode, offset: Point = (0, 0), tile_box: Box | None = None) -> Outline:
    """`tile_box` is where a tile object's picture lies from its anchor, before it is turned."""
    x, y = node.number("x") + offset[0], node.number("y") + offset[1]
    width, height = node.number("width"), node.number("height")
    kind: str = next((each.tag for each in node.children(*SHAPES)), "rect")
    local: tuple[Point, ...] = Box(0, 0, width, height).corners
    if tile_box:
        kind, local = "tile", tile_box.corners
    elif kind == "point" or (kind in ("rect", "ellipse", "capsule") and width == height == 0):
        kind, local = "point", ((0, 0),)
    elif kind in ("polygon", "polyline"):
        local = _vertices(node, kind)
    rotated = rotate(
        [TmxPoint(x + dx, y + dy) for dx, dy in local], TmxPoint(x, y), node.number("rotation")
    )
    return Outline(kind, tuple((round(x, 6), round(y, 6)) for x, y in rotated))  # type: ignore[arg-type]


def wall_thickness(cell: float) -> float:
    """A polyline thinner than this could fall between the centres of the walk grid's cells."""
    return 1.5 * cell


def shapes_of(outline: Outline, thickness: float) -> Iterator[Shape]:
    """The areas that an outline covers. A polyline is a wall of some thickness."""
    points = outline.points
    if outline.kind == "ellipse":
        corner = Vector2(points[0])
        across, down = points[1] - corner, points[3] - corner
        angles = (tau * n / _ELLIPSE_SEGMENTS for n in range(_ELLIPSE_SEGMENTS))
        yield _shape(
            *(corner + across * (1 + cos(each)) / 2 + down * (1 + sin(each)) / 2 for each in angles)
        )
    elif outline.kind == "capsule":
        yield _capsule(points)
    elif outline.kind == "polyline":
        for a, b in (pair for pair in pairwise(points) if pair[0] != pair[1]):
            along = (Vector2(b) - a).normalize() * thickness / 2
            out = along.rotate(90)
            yield _shape(a - along + out, b + along + out, b + along - out, a - along - out)
    elif len(points) >= 3:
        yield Shape(points)


def _capsule(corners: tuple[Point, ...]) -> Shape:
    """A box whose two shorter sides are semicircles."""
    corner = Vector2(corners[0])
    short, long = sorted((corners[1] - corner, corners[3] - corner), key=Vector2.length)
    if not short:
        return Shape(corners)
    middle, side = corner + (short + long) / 2, short / 2
    tip = long.normalize() * side.length()
    angles = (tau * n / _ELLIPSE_SEGMENTS for n in range(_ELLIPSE_SEGMENTS // 2 + 1))
    end = [long / 2 - tip + side * cos(each) + tip * sin(each) for each in angles]
    return _shape(*(middle + each for each in end), *(middle - each for each in end))


def _vertices(node: XmlNode, kind: str) -> tuple[Point, ...]:
    bare = XmlNode("object")  # pytmx would trip over the real one's properties
    bare.extend(node.children(kind))
    if any(each.get("points", "").count(",") > MAX_POINTS for each in bare):
        raise Fault(f"this {kind} is over the limit of {MAX_POINTS:,} points", node.where)
    try:
        points = tuple((each.x, each.y) for each in TiledObject(_NO_MAP, bare, {}).points)
    except (ValueError, AttributeError) as error:
        raise Fault(
            f"this {kind} has no list of points such as '0,0 8,0 8,8'", node.where
        ) from error
    if not all(abs(each) <= MAX_NUMBER for point in points for each in point):
        raise Fault(f"this {kind} has a point that is not within {MAX_NUMBER:,}", node.where)
    return points


def _shape(*corners: Vector2) -> Shape:
    return Shape(tuple((x, y) for x, y in corners))


def collision_cell_size(tiled: TiledDocument) -> float | None:
    """A walk cell size that divides the tile size, or None if no tile has a collision shape."""
    cells = [
        cell
        for layer in tiled.layers
        for cell in (*layer.cells.values(), *(each.cell for each in layer.objects))
    ]
    if not any(cell and cell.tile.collisions for cell in cells):
        return None
    side = gcd(*tiled.tile_size)
    return next((each for each in range(min(10, side // 4), 1, -1) if side % each == 0), 2)


def layer_collisions(
    layer: MapLayer, tiled: TiledDocument, thickness: float
) -> Iterator[RepeatedShape]:
    """A tile layer's collision shapes. A hidden layer counts, since wall layers often are."""
    if layer.parallax != GROUND:
        return
    width, height = tiled.tile_size
    for number, cell in layer.cells.items():
        if not cell.tile.collisions:
            continue
        places = np.vstack(
            [
                np.argwhere(each.cells == number)[:, ::-1] + (each.column, each.row)
                for each in layer.blocks
            ]
        )
        own = cell.tile.size[::-1] if "d" in cell.flip else cell.tile.size
        across, down = (width, height) if cell.tileset.fits_grid else own
        corner = Vector2(layer.offset) + cell.tileset.offset + (0, height - down)
        for shape in _placed(cell, corner, Vector2(across, 0), Vector2(0, down), thickness):
            yield shape, places * (width, height)


def object_collisions(obj: MapObject, thickness: float) -> Iterator[Shape]:
    if obj.cell:
        corner, right, _, below = map(Vector2, obj.outline.points)
        yield from _placed(obj.cell, corner, right - corner, below - corner, thickness)


def _placed(
    cell: TileRef, corner: Vector2, across: Vector2, down: Vector2, thickness: float
) -> Iterator[Shape]:
    """A tile's collision shapes, flipped like the tile and mapped onto a parallelogram."""

    def placed(point: Point) -> Point:
        u, v = point[0] / cell.tile.size[0], point[1] / cell.tile.size[1]
        u, v = (v, u) if "d" in cell.flip else (u, v)
        u = 1 - u if "h" in cell.flip else u
        v = 1 - v if "v" in cell.flip else v
        x, y = corner + across * u + down * v
        return round(x, 6), round(y, 6)

    for outline in cell.tile.collisions:
        for shape in shapes_of(outline, thickness):
            yield Shape(tuple(map(placed, shape.points)))
