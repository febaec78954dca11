"""Writes a map's layers and objects in Tiled's XML."""

import zlib
from base64 import b64encode
from collections.abc import Mapping
from itertools import count
from pathlib import Path
from xml.etree.ElementTree import Element

import numpy as np
from numpy.typing import NDArray

from tools.art.burrow.pixels import Art
from tools.art.burrow.plan import HEIGHT, TILE, WIDTH, Box, Thing
from tools.art.burrow.tilesets import VERSIONS, Collection, Sheet, element, write_xml

Cells = NDArray[np.int_]
COLUMNS, ROWS = WIDTH // TILE, HEIGHT // TILE
_TYPES = {"stand": "object", "sprite": "file", "speed": "float", "layer": "int", "cell": "int"}


def _describe(node: Element, properties: Mapping[str, object]) -> None:
    given = {name: value for name, value in sorted(properties.items()) if value != ""}
    if given:
        listed = element(node, "properties", {})
        for name, value in given.items():
            kind = {"type": _TYPES[name]} if name in _TYPES else {}
            element(listed, "property", {"name": name, **kind, "value": value})


class Map:
    def __init__(self, folder: Path) -> None:
        self.tiles, self._things = Sheet("earth", 1), Collection("things", 2001)
        self._folder, self._layer_ids, self._object_ids = folder, count(1), count(1)
        self.root = element(
            None,
            "map",
            VERSIONS
            | {"orientation": "orthogonal", "renderorder": "right-down"}
            | {"width": COLUMNS, "height": ROWS, "tilewidth": TILE, "tileheight": TILE}
            | {"infinite": 0, "parallaxoriginx": 160, "parallaxoriginy": 90}
            | {"backgroundcolor": "#140e1f"},
        )
        _describe(self.root, {"cell": 2})
        for each in (self.tiles, self._things):
            element(self.root, "tileset", {"firstgid": each.first, "source": f"{each.name}.tsx"})

    def layer(
        self,
        tag: str,
        name: str,
        parent: Element | None = None,
        when: str = "",
        drift: str = "",
        **attributes: object,
    ) -> Element:
        within = self.root if parent is None else parent
        layer = element(within, tag, {"id": next(self._layer_ids), "name": name, **attributes})
        _describe(layer, {"when": when, "drift": drift})
        return layer

    def image(
        self, name: str, art: Art, parent: Element, drift: str = "", **attributes: object
    ) -> None:
        source = f"backdrops/{name}.png"
        art.image().save(self._folder / source, optimize=True)
        layer = self.layer("imagelayer", name, parent, "", drift, **attributes)
        layer.insert(
            0,
            element(None, "image", {"source": source, "width": art.size[0], "height": art.size[1]}),
        )

    def cells(self, name: str, cells: Cells, when: str = "") -> None:
        layer = self.layer("layer", name, when=when, width=COLUMNS, height=ROWS)
        packed = b64encode(zlib.compress(cells.astype("<u4").tobytes())).decode()
        data = element(layer, "data", {"encoding": "base64", "compression": "zlib"})
        data.text = f"\n   {packed}\n  "

    def _object(
        self,
        layer: Element,
        name: str,
        kind: str,
        place: Mapping[str, int],
        properties: Mapping[str, object],
    ) -> Element:
        named = {key: value for key, value in (("name", name), ("type", kind)) if value}
        made = element(layer, "object", {"id": next(self._object_ids), **named, **place})
        _describe(made, properties)
        return made

    def point(self, layer: Element, name: str, x: int, y: int, kind: str = "") -> str:
        """Gives its id, for other objects to refer to."""
        made = self._object(layer, name, kind, {"x": x, "y": y}, {})
        element(made, "point", {})
        return made.attrib["id"]

    def area(self, layer: Element, name: str, kind: str, box: Box, **properties: object) -> None:
        self._object(
            layer,
            name,
            kind,
            dict(zip(("x", "y", "width", "height"), box, strict=True)),
            properties,
        )

    def thing(self, layer: Element, thing: Thing, stand: str) -> None:
        properties = thing.properties | {"stand": stand}
        width, height = thing.size
        left = thing.x - width // 2
        if thing.frames:
            gid = self._things.gid(thing.frames, thing.beat)
            place = {"gid": gid, "x": left, "y": thing.y, "width": width, "height": height}
            self._object(layer, thing.name, thing.kind if thing.name else "", place, properties)
        else:
            self.area(
                layer, thing.name, "Hotspot", (left, thing.y - height, width, height), **properties
            )

    def write(self, name: str) -> None:
        self.root.set("nextlayerid", str(next(self._layer_ids)))
        self.root.set("nextobjectid", str(next(self._object_ids)))
        self.tiles.write(self._folder)
        self._things.write(self._folder)
        write_xml(self.root, self._folder / name)
