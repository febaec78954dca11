"""Tilesets, in a map or in files of their own, and what a tile's number means."""

import os
from bisect import bisect_right
from itertools import product
from pathlib import Path

from pytmx.pytmx import decode_gid

from ...faults import Fault, SourceLocation
from ...space import Point, Size
from ..images import read_image
from ..unsupported import refuse_unsupported
from .document import Cell, MapImage, TileInfo, Tileset
from .properties import Classes, class_of
from .shapes import read_outline
from .xml import Node, read_xml

MOST_TILESETS = 1_000
MOST_TILES = 1_000_000  # in all of a map's tilesets
_HEXAGONAL_TURN = 0x10000000  # a flag that Tiled may leave set, and ignores on square tiles


class Tilesets:
    """Those of one map or template. `shared` keeps each file from being read twice."""

    def __init__(self, owner: Node, classes: Classes, shared: dict[Path, Tileset]) -> None:
        self._first: list[int] = []
        self._sets: list[Tileset] = []
        if len(owner.children("tileset")) > MOST_TILESETS:
            raise Fault(f"this file is over the limit of {MOST_TILESETS:,} tilesets", owner.where)
        for node in sorted(owner.children("tileset"), key=lambda each: each.whole("firstgid", 1)):
            if source := node.get("source"):
                path = node.file(source).resolve()
                if path not in shared:
                    shared[path] = _read_tileset(read_xml(path, "tileset", node.where), classes)
                self._sets.append(shared[path])
            else:
                self._sets.append(_read_tileset(node, classes))
            if sum(len(each.tiles) for each in {*self._sets, *shared.values()}) > MOST_TILES:
                raise Fault(f"the tilesets are over the limit of {MOST_TILES:,} tiles", node.where)
            self._first.append(node.whole("firstgid", 1))

    def cell(self, number: int, where: SourceLocation) -> Cell:
        gid, flags = decode_gid(number & ~_HEXAGONAL_TURN)
        flip = "".join(letter for letter, on in zip("hvd", flags, strict=True) if on)
        index = bisect_right(self._first, gid) - 1
        if index < 0 or gid - self._first[index] not in self._sets[index].tiles:
            raise Fault(f"tile {gid} is in none of the tilesets", where)
        return Cell(self._sets[index], gid - self._first[index], flip)


def read_image_node(node: Node) -> MapImage:
    if not (source := node.get("source")):
        raise Fault("this image is embedded; in Tiled, choose a file for it", node.where)
    if not os.path.isfile(node.file(source)):
        raise Fault(f"there is no image {source!r}", node.where)
    refuse_unsupported(node.file(source))
    return MapImage(node.file(source), node.get("trans"))


def _read_tileset(node: Node, classes: Classes) -> Tileset:
    sheet = node.child("image")
    tiles = {} if sheet is None else _cut_up(node, sheet)
    for each in node.children("tile"):
        number = each.whole("id")
        if (own := each.child("image")) is not None:
            image = read_image_node(own)
            whole = _size_of(own, image)
            size = each.whole("width", whole[0], least=1), each.whole("height", whole[1], least=1)
            rect = (each.whole("x"), each.whole("y"), *size) if "width" in each.attrib else None
            tiles[number] = TileInfo(image, rect, size)
        if tile := tiles.get(number):
            tile.kind, tile.properties = class_of(each), classes.own(each)
            tile.frames = [
                (frame.whole("tileid"), max(1, frame.whole("duration")))
                for frame in each.grandchildren("animation", "frame")
            ]
            tile.collisions = list(map(read_outline, each.grandchildren("objectgroup", "object")))
    shown = (number for tile in tiles.values() for number, _ in tile.frames)
    if absent := [number for number in shown if number not in tiles]:
        raise Fault(f"an animation shows tile {absent[0]}, which is not in the tileset", node.where)
    shift = node.child("tileoffset")
    return Tileset(
        name=node.get("name", ""),
        tiles=tiles,
        offset=(0, 0) if shift is None else (shift.number("x"), shift.number("y")),
        alignment=_alignment(node.get("objectalignment", "unspecified")),
        fits_grid=node.get("tilerendersize") == "grid",
        keeps_aspect=node.get("fillmode") == "preserve-aspect-fit",
    )


def _cut_up(node: Node, sheet: Node) -> dict[int, TileInfo]:
    image = read_image_node(sheet)
    size = node.whole("tilewidth", least=1), node.whole("tileheight", least=1)
    margin, spacing = node.whole("margin"), node.whole("spacing")
    whole = read_image(image.path).size  # what the file says of it may be out of date
    xs, ys = (range(margin, whole[i] - size[i] + 1, size[i] + spacing) for i in (0, 1))
    xs = xs[: node.whole("columns") or None] if sheet.whole("width") == whole[0] else xs
    if len(xs) * len(ys) > MOST_TILES:
        raise Fault(f"this tileset is over the limit of {MOST_TILES:,} tiles", node.where)
    return {n: TileInfo(image, (x, y, *size), size) for n, (y, x) in enumerate(product(ys, xs))}


def _size_of(node: Node, image: MapImage) -> Size:
    stated = node.whole("width"), node.whole("height")
    return stated if all(stated) else read_image(image.path).size


def _alignment(name: str) -> Point:
    """Names such as `topleft`, `bottom` and `center`, as shares of a width and a height."""
    if name == "unspecified":
        return 0, 1
    x = y = 0.5
    if name.endswith(("left", "right")):
        x = 0 if name.endswith("left") else 1
    if name.startswith(("top", "bottom")):
        y = 0 if name.startswith("top") else 1
    return x, y
