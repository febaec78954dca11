"""Reads tilesets, embedded or in files of their own, and resolves global tile ids (gids)."""

import os
from bisect import bisect_right
from itertools import product
from pathlib import Path

from pytmx.pytmx import decode_gid

from ...faults import Fault, SourceLocation
from ...space import Point, Size
from ..images import read_image
from ..unsupported import refuse_unsupported
from .document import MapImage, TileInfo, TileRef, Tileset
from .formats import read_root
from .properties import PropertyClasses
from .shapes import read_outline
from .xml import XmlNode, class_of

MAX_TILESETS = 1_000
MAX_TILESET_TILES = 1_000_000  # in all of a map's tilesets
_HEXAGONAL_TURN = 0x10000000  # a flag that Tiled may leave set, and ignores on square tiles


class Tilesets:
    """The tilesets of one map or template. `shared` caches tileset files between them."""

    def __init__(
        self, owner: XmlNode, classes: PropertyClasses, shared: dict[Path, Tileset]
    ) -> None:
        self._first_gids: list[int] = []
        self._sets: list[Tileset] = []
        if len(owner.children("tileset")) > MAX_TILESETS:
            raise Fault(f"this file is over the limit of {MAX_TILESETS:,} tilesets", owner.where)
        for node in sorted(owner.children("tileset"), key=lambda each: each.integer("firstgid", 1)):
            if source := node.get("source"):
                path = node.file(source).resolve()
                if path not in shared:
                    shared[path] = _read_tileset(read_root(path, "tileset", node.where), classes)
                self._sets.append(shared[path])
            else:
                self._sets.append(_read_tileset(node, classes))
            if sum(len(each.tiles) for each in {*self._sets, *shared.values()}) > MAX_TILESET_TILES:
                raise Fault(
                    f"the tilesets are over the limit of {MAX_TILESET_TILES:,} tiles", node.where
                )
            self._first_gids.append(node.integer("firstgid", 1))

    def cell(self, number: int, where: SourceLocation) -> TileRef:
        gid, flags = decode_gid(number & ~_HEXAGONAL_TURN)
        flip = "".join(letter for letter, on in zip("hvd", flags, strict=True) if on)
        index = bisect_right(self._first_gids, gid) - 1
        if index < 0 or gid - self._first_gids[index] not in self._sets[index].tiles:
            raise Fault(f"tile {gid} is in none of the tilesets", where)
        return TileRef(self._sets[index], gid - self._first_gids[index], flip)


def read_image_node(node: XmlNode) -> MapImage:
    if not (source := node.get("source")):
        raise Fault("this image is embedded; in Tiled, choose a file for it", node.where)
    if not os.path.isfile(node.file(source)):
        raise Fault(f"there is no image {source!r}", node.where)
    refuse_unsupported(node.file(source))
    return MapImage(node.file(source), node.get("trans"))


def _read_tileset(node: XmlNode, classes: PropertyClasses) -> Tileset:
    sheet = node.child("image")
    tiles = {} if sheet is None else _slice_sheet(node, sheet)
    for each in node.children("tile"):
        number = each.integer("id")
        if (own := each.child("image")) is not None:
            image = read_image_node(own)
            image_size = _size_of(own, image)
            size = (
                each.integer("width", image_size[0], minimum=1),
                each.integer("height", image_size[1], minimum=1),
            )
            rect = (each.integer("x"), each.integer("y"), *size) if "width" in each.attrib else None
            tiles[number] = TileInfo(image, rect, size)
        if tile := tiles.get(number):
            tile.kind, tile.properties = class_of(each), classes.own(each)
            tile.frames = [
                (frame.integer("tileid"), max(1, frame.integer("duration")))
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


def _slice_sheet(node: XmlNode, sheet: XmlNode) -> dict[int, TileInfo]:
    image = read_image_node(sheet)
    size = node.integer("tilewidth", minimum=1), node.integer("tileheight", minimum=1)
    margin, spacing = node.integer("margin"), node.integer("spacing")
    image_size = read_image(image.path).size  # what the file says of it may be out of date
    xs, ys = (range(margin, image_size[i] - size[i] + 1, size[i] + spacing) for i in (0, 1))
    xs = xs[: node.integer("columns") or None] if sheet.integer("width") == image_size[0] else xs
    if len(xs) * len(ys) > MAX_TILESET_TILES:
        raise Fault(f"this tileset is over the limit of {MAX_TILESET_TILES:,} tiles", node.where)
    return {n: TileInfo(image, (x, y, *size), size) for n, (y, x) in enumerate(product(ys, xs))}


def _size_of(node: XmlNode, image: MapImage) -> Size:
    stated = node.integer("width"), node.integer("height")
    return stated if all(stated) else read_image(image.path).size


def _alignment(name: str) -> Point:
    """Names such as `topleft`, `bottom` and `center`, as fractions of a width and a height."""
    if name == "unspecified":
        return 0, 1
    x = y = 0.5
    if name.endswith(("left", "right")):
        x = 0 if name.endswith("left") else 1
    if name.startswith(("top", "bottom")):
        y = 0 if name.startswith("top") else 1
    return x, y
