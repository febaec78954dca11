"""Objects, with what they inherit from their template, their tile and their class."""

from pathlib import Path

from ...faults import Fault
from ...space import Box, Point
from .document import MapObject, Properties, TileRef, Tileset
from .properties import PropertyClasses, class_of
from .shapes import SHAPES, read_outline
from .tilesets import Tilesets
from .xml import MAX_DEPTH, XmlNode, read_xml

_Inherited = tuple[XmlNode, TileRef | None, Properties]


class ObjectReader:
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
            root = read_xml(path, "template", referrer.where)
            if (node := root.child("object")) is None:
                raise Fault("this template holds no object", root.where)
            tilesets = Tilesets(root, self._classes, self._shared)
            self._templates[path] = self._apply_template(node, tilesets, (*within, path))
        return self._templates[path]
