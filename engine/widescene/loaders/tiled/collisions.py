"""The ground that tiles' collision shapes block."""

from collections.abc import Iterator
from math import gcd

import numpy as np
from pygame import Vector2

from ...camera import GROUND
from ...space import Point, Shape
from ...walk import Copies
from .document import Cell, Layer, Map, MapObject
from .outlines import shapes_of


def fine_cell(tiled: Map) -> float | None:
    """A cell that divides the tiles and can follow their shapes, if any of them has one."""
    cells = [
        cell
        for layer in tiled.layers
        for cell in (*layer.cells.values(), *(each.cell for each in layer.objects))
    ]
    if not any(cell and cell.tile.collisions for cell in cells):
        return None
    side = gcd(*tiled.tile_size)
    return next((each for each in range(min(10, side // 4), 1, -1) if side % each == 0), 2)


def of_layer(layer: Layer, tiled: Map, thickness: float) -> Iterator[Copies]:
    """A hidden layer blocks too, since that is how a layer of walls alone is kept."""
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


def of_object(thing: MapObject, thickness: float) -> Iterator[Shape]:
    if thing.cell:
        corner, right, _, below = map(Vector2, thing.outline.points)
        yield from _placed(thing.cell, corner, right - corner, below - corner, thickness)


def _placed(
    cell: Cell, corner: Vector2, across: Vector2, down: Vector2, thickness: float
) -> Iterator[Shape]:
    """A tile's shapes, flipped as it is and laid over a parallelogram."""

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
