"""Parses a map file into a `TiledDocument`: its layers, its objects and its tile data."""

import base64
import io
import sys
import zlib
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path

import numpy as np
from pytmx.pytmx import unpack_gids

from ...assets.tile_layer import Block
from ...faults import Fault
from ...space import Box, Point, add_points
from .document import MapLayer, MapObject, Properties, TiledDocument, TileRef, Tileset
from .formats import read_root
from .images import colour_of
from .properties import PropertyClasses
from .shapes import SHAPES, read_outline
from .tilesets import Tilesets, read_image_node
from .xml import MAX_DEPTH, MAX_NUMBER, XmlNode, class_of

MAX_MAP_TILES = 20_000_000
"""In all of a map's tile layers together."""
MAX_LAYERS = 2_000

_Inherited = tuple[XmlNode, TileRef | None, Properties]


def read_map(path: Path) -> TiledDocument:
    root = read_root(path, "map")
    if (orientation := root.get("orientation", "orthogonal")) != "orthogonal":
        raise Fault(f"this map is {orientation}; only orthogonal maps can be read", root.where)
    tile = root.integer("tilewidth", minimum=1), root.integer("tileheight", minimum=1)
    size = root.integer("width", minimum=1) * tile[0], root.integer("height", minimum=1) * tile[1]
    if max(size) > MAX_NUMBER:
        raise Fault(f"this map is over the limit of {MAX_NUMBER:,} pixels a side", root.where)
    reader, order = _LayerReader(root, path), root.get("renderorder", "right-down")
    background = root.get("backgroundcolor")
    return TiledDocument(
        path=path,
        size=size,
        tile_size=tile,
        infinite=root.flag("infinite"),
        render_order=(-1 if "left" in order else 1, -1 if "up" in order else 1),
        parallax_origin=(root.number("parallaxoriginx"), root.number("parallaxoriginy")),
        background=colour_of(background, root.where).hex if background else None,
        properties=reader.classes.defaults(root.get("class", "")) | reader.classes.own(root),
        layers=tuple(reader.layers_in(root, MapLayer(where=root.where))),
    )


class _LayerReader:
    """Flattens the layer tree. Each layer inherits its groups' offset, parallax and tint."""

    def __init__(self, root: XmlNode, path: Path) -> None:
        shared: dict[Path, Tileset] = {}
        self.classes = PropertyClasses(path)
        self._tilesets = Tilesets(root, self.classes, shared)
        self._objects = _ObjectReader(self._tilesets, self.classes, shared)
        self._decoder, self._infinite = _TileDecoder(), root.flag("infinite")
        self._numbers = count(1)

    def layers_in(self, parent: XmlNode, group: MapLayer) -> Iterator[MapLayer]:
        for node in parent.children("group", "layer", "imagelayer", "objectgroup"):
            if next(self._numbers) > MAX_LAYERS:
                raise Fault(f"this map is over the limit of {MAX_LAYERS:,} layers", node.where)
            layer = self._inherited(node, group)
            if node.tag == "group":
                yield from self.layers_in(node, layer)
            else:
                yield self._with_content(node, layer)

    def _inherited(self, node: XmlNode, group: MapLayer) -> MapLayer:
        tint = colour_of(node.get("tintcolor", "#ffffff"), node.where).normalized
        red, green, blue, alpha = (own * outer for own, outer in zip(tint, group.tint, strict=True))
        parallax = node.number("parallaxx", 1), node.number("parallaxy", 1)
        properties = self.classes.defaults(node.get("class", "")) | self.classes.own(node)
        when = properties.get("when")
        return MapLayer(
            conditions=(*group.conditions, str(when)) if when else group.conditions,
            where=node.where,
            name=node.get("name", ""),
            kind=node.get("class", ""),
            tag=node.tag,
            offset=add_points(group.offset, (node.number("offsetx"), node.number("offsety"))),
            parallax=(group.parallax[0] * parallax[0], group.parallax[1] * parallax[1]),
            opacity=group.opacity * min(1, max(0, node.number("opacity", 1))),
            tint=(red, green, blue, alpha),
            mode=node.get("mode", group.mode),
            visible=group.visible and node.flag("visible", True),
            properties=properties,
        )

    def _with_content(self, node: XmlNode, layer: MapLayer) -> MapLayer:
        if node.tag == "imagelayer":
            image = node.child("image")
            # Tiled writes an empty element for a layer whose image has not been chosen.
            if image is not None and (image.get("source") or len(image)):
                layer = replace(layer, image=read_image_node(image))
            return replace(layer, repeat=(node.flag("repeatx"), node.flag("repeaty")))
        if node.tag == "layer":
            blocks = self._decoder.blocks(node, infinite=self._infinite)
            numbers = {each for block in blocks for each in np.unique(block.cells).tolist()} - {0}
            cells = {each: self._tilesets.cell(each, node.where) for each in numbers}
            return replace(layer, blocks=blocks, cells=cells)
        objects = [self._objects.read(each, layer.offset) for each in node.children("object")]
        topdown = node.get("draworder", "topdown") == "topdown"
        if topdown:
            objects.sort(key=lambda each: each.anchor[1])
        return replace(layer, objects=tuple(objects), topdown=topdown)


class _ObjectReader:
    """Reads objects, with what they inherit from their template, their tile and their class."""

    def __init__(
        self, tilesets: Tilesets, classes: PropertyClasses, shared: dict[Path, Tileset]
    ) -> None:
        self._tilesets, self._classes, self._shared = tilesets, classes, shared
        self._templates: dict[Path, _Inherited] = {}

    def read(self, written: XmlNode, offset: Point) -> MapObject:
        node, cell, properties = self._apply_template(written, self._tilesets, ())
        kind = class_of(node) or (cell.tile.kind if cell else "")
        size, box = (node.number("width"), node.number("height")), None
        if cell:
            tile, tileset = cell.tile, cell.tileset
            size = size[0] or tile.size[0], size[1] or tile.size[1]
            left, top = (
                size[i] * (tileset.offset[i] / tile.size[i] - tileset.alignment[i]) for i in (0, 1)
            )
            box = Box(left, top, left + size[0], top + size[1])
        text = node.child("text")
        inherited = self._classes.defaults(kind) | (cell.tile.properties if cell else {})
        return MapObject(
            where=node.where,
            id=node.integer("id"),
            name=node.get("name", ""),
            kind=kind,
            anchor=(node.number("x") + offset[0], node.number("y") + offset[1]),
            size=size,
            rotation=node.number("rotation"),
            opacity=min(1, max(0, node.number("opacity", 1))),
            visible=node.flag("visible", True),
            outline=read_outline(node, offset, box),
            properties=inherited | properties,
            cell=cell,
            text=None if text is None else (text.text or "", text.attrib),
        )

    def _apply_template(
        self, node: XmlNode, tilesets: Tilesets, within: tuple[Path, ...]
    ) -> _Inherited:
        cell, properties = None, self._classes.own(node)
        if gid := node.get("gid"):
            if not (gid.isascii() and gid.isdigit() and len(gid) <= 10):
                raise Fault(f"gid={gid!r} is not a tile's number", node.where)
            cell = tilesets.cell(int(gid), node.where)
        if not (source := node.get("template")):
            return node, cell, properties
        base, base_cell, base_properties = self._template(node, node.file(source).resolve(), within)
        merged = XmlNode("object", base.attrib | node.attrib)
        merged.where = node.where
        merged.set("type", class_of(node) or class_of(base))
        merged.extend(node.children(*SHAPES) or base.children(*SHAPES))
        return merged, cell or base_cell, base_properties | properties

    def _template(self, referrer: XmlNode, path: Path, within: tuple[Path, ...]) -> _Inherited:
        if path in within:
            raise Fault(f"the template {path.name} refers to itself", referrer.where)
        if len(within) == MAX_DEPTH:
            raise Fault(f"templates are nested over the limit of {MAX_DEPTH} deep", referrer.where)
        if path not in self._templates:
            root = read_root(path, "template", referrer.where)
            if (node := root.child("object")) is None:
                raise Fault("this template holds no object", root.where)
            tilesets = Tilesets(root, self._classes, self._shared)
            self._templates[path] = self._apply_template(node, tilesets, (*within, path))
        return self._templates[path]


class _TileDecoder:
    """Decodes tile layer data, with a guard against decompression bombs.

    No layer is decompressed beyond its stated size, and the sizes together have a limit.
    """

    def __init__(self) -> None:
        self._tiles_left = MAX_MAP_TILES

    def blocks(self, layer: XmlNode, *, infinite: bool) -> tuple[Block, ...]:
        data = layer.child("data")
        if data is None:
            return ()
        chunks = data.children("chunk")
        parts = [(each, each) for each in chunks] if chunks or infinite else [(layer, data)]
        return tuple(self._block(extent, content, data) for extent, content in parts)

    def _block(self, extent: XmlNode, content: XmlNode, data: XmlNode) -> Block:
        width, height = extent.integer("width", minimum=1), extent.integer("height", minimum=1)
        self._tiles_left -= width * height
        if self._tiles_left < 0:
            raise Fault(
                f"the map's layers unpack past the limit of {MAX_MAP_TILES:,} tiles", extent.where
            )
        encoding, compression = data.get("encoding"), data.get("compression")
        try:
            numbers = _decode_gids(content, encoding, compression, width * height)
        except (ValueError, OverflowError, zlib.error) as error:
            raise Fault(f"cannot read this layer's data: {error}", content.where) from error
        if len(numbers) != width * height:
            found = "unpacks past" if len(numbers) > width * height else f"has {len(numbers)} of"
            raise Fault(f"this layer's data {found} its {width}x{height} tiles", content.where)
        column, row = (extent.integer(axis, minimum=-MAX_NUMBER) for axis in "xy")
        return Block(column, row, numbers.reshape(height, width))


def _decode_gids(
    node: XmlNode, encoding: str | None, compression: str | None, count: int
) -> np.ndarray:
    if encoding is None:
        return np.array([int(each.get("gid", 0)) for each in node.children("tile")], np.uint32)
    if encoding != "base64":
        text = ",".join((node.text or "").split(",", count + 1)[: count + 1])
        return np.array(unpack_gids(text, encoding) or [], np.uint32)
    data, max_bytes = base64.b64decode(node.text or ""), 4 * (count + 1)
    if compression in ("zlib", "gzip"):
        # Adding 32 accepts either a zlib or a gzip header.
        data = zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(data, max_bytes)
    elif compression == "zstd":
        data = _unpack_zstd(data, max_bytes)
    elif compression:
        raise ValueError(f"there is no compression {compression!r}")
    return np.frombuffer(data, "<u4")


def _unpack_zstd(data: bytes, max_bytes: int) -> bytes:
    """Raises `ValueError` for bad data."""
    if sys.version_info >= (3, 14):  # as in a browser, for which there is no zstandard
        from compression.zstd import ZstdDecompressor, ZstdError

        unpack = partial(ZstdDecompressor().decompress, data)
    else:
        from zstandard import ZstdDecompressor, ZstdError

        unpack = io.BufferedReader(ZstdDecompressor().stream_reader(data)).read
    try:
        return unpack(max_bytes)
    except ZstdError as error:
        raise ValueError(str(error)) from error
