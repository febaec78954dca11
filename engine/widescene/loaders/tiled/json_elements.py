"""Converts Tiled's JSON to the elements that its XML would have, so that one reader serves both.

Most keys are named as the attributes are. Before Tiled 1.2, properties and tiles were objects keyed
by name or id, with the properties' types beside them. Those forms are read too.
"""

from collections.abc import Iterator
from typing import Any

from ...faults import Fault, SourceLocation
from .json_text import JsonObject
from .xml import XmlNode

INFERRED = "inferred"
"""An attribute of a property whose type the file does not give, so that its value decided it."""

_LAYER_TAGS = {"tilelayer": "layer"} | {it: it for it in ("objectgroup", "imagelayer", "group")}
_TYPE_NAMES = {bool: "bool", int: "int", float: "float", list: "list", JsonObject: "class"}


def root_element(file: Any) -> XmlNode | None:
    """None if this is not a Tiled file. Those from before Tiled 1.0 do not state their `type`."""
    if not isinstance(file, JsonObject):
        return None
    kind = file.get("type")
    if kind is None and "tilewidth" in file:
        kind = "map" if "layers" in file else "tileset"
    match kind:
        case "map":
            tilesets = map(_tileset, _objects(file, "tilesets"))
            return _element("map", file, _properties(file), *tilesets, *_layers(file))
        case "tileset":
            return _tileset(file)
        case "template":
            tileset, obj = _object(file, "tileset"), _object(file, "object")
            parts = _tileset(tileset) if tileset else None, _map_object(obj) if obj else None
            return _element("template", file, *parts)
    return None


def _layers(parent: JsonObject) -> Iterator[XmlNode]:
    for layer in _objects(parent, "layers"):
        if (kind := _text(layer.get("type"))) not in _LAYER_TAGS:
            expected = ", ".join(_LAYER_TAGS)
            raise Fault(f"a layer's type must be one of {expected}, not {kind!r}", layer.where)
        objects = map(_map_object, _objects(layer, "objects"))
        content = _tile_data(layer), _image(layer), *objects, *_layers(layer)
        yield _element(_LAYER_TAGS[kind], layer, _properties(layer), *content)


def _tile_data(layer: JsonObject) -> XmlNode | None:
    """A layer that is not in chunks becomes one chunk."""
    parts = _objects(layer, "chunks") or ([layer] if "data" in layer else [])
    if not parts:
        return None
    data = _node("data", layer.where, encoding=layer.get("encoding") or "csv")
    data.set("compression", _text(layer.get("compression")))
    for part in parts:
        extent = {name: part.get(name) for name in ("width", "height")}
        extent |= {axis: part.get(f"start{axis}", part.get(axis)) for axis in "xy"}
        chunk, tiles = _node("chunk", part.where, **extent), part.get("data")
        chunk.text = ",".join(map(_text, tiles)) if isinstance(tiles, list) else _text(tiles)
        data.append(chunk)
    return data


def _map_object(obj: JsonObject) -> XmlNode:
    node = _element("object", obj, _properties(obj))
    # To Tiled these mean "not set", so they do not override a template's.
    for name, unset in (("name", ""), ("gid", "0"), ("width", "0"), ("height", "0")):
        if node.get(name) == unset:
            del node.attrib[name]
    node.extend([_node(it, obj.where) for it in ("point", "ellipse", "capsule") if obj.get(it)])
    for kind in ("polygon", "polyline"):
        if obj.get(kind) is not None:
            pairs = (f"{_text(it.get('x'))},{_text(it.get('y'))}" for it in _objects(obj, kind))
            node.append(_node(kind, obj.where, points=" ".join(pairs)))
    if (text := _object(obj, "text")) is not None:
        node.append(words := _element("text", text))
        words.text = words.attrib.pop("text", "")
    return node


def _tileset(tileset: JsonObject) -> XmlNode:
    shift = _object(tileset, "tileoffset")
    offset = _element("tileoffset", shift) if shift else None
    return _element("tileset", tileset, _image(tileset), offset, *map(_tile, _tiles(tileset)))


def _tiles(tileset: JsonObject) -> list[JsonObject]:
    if isinstance(tileset.get("tiles"), list):
        return _objects(tileset, "tiles")
    by_id, values, types = (
        _object(tileset, key) or _empty(tileset.where)
        for key in ("tiles", "tileproperties", "tilepropertytypes")
    )
    tiles = []
    for number in {**by_id, **values}:
        tile = _object(by_id, number) or _empty(values.where)
        tile.update(id=number, properties=values.get(number), propertytypes=types.get(number))
        tiles.append(tile)
    return tiles


def _tile(tile: JsonObject) -> XmlNode:
    animation, collisions = _node("animation", tile.where), _node("objectgroup", tile.where)
    animation.extend([_element("frame", each) for each in _objects(tile, "animation")])
    if group := _object(tile, "objectgroup"):
        collisions.extend([_map_object(each) for each in _objects(group, "objects")])
    return _element("tile", tile, _properties(tile), _image(tile), animation, collisions)


def _image(owner: JsonObject) -> XmlNode | None:
    if not (source := _text(owner.get("image"))):
        return None
    size = {side: owner.get(f"image{side}") for side in ("width", "height")}
    key = _text(owner.get("transparentcolor")).removeprefix("#") or None
    node = _node("image", owner.where, trans=key, **size)
    if source.startswith("data:"):  # an embedded image
        node.append(_node("data", owner.where))
    else:
        node.set("source", source)
    return node


def _properties(owner: JsonObject) -> XmlNode | None:
    if isinstance(by_name := owner.get("properties"), JsonObject):
        return _members(by_name, _object(owner, "propertytypes") or {})
    if not (listed := _objects(owner, "properties")):
        return None
    node = _node("properties", owner.where)
    node.extend([_typed("property", each) for each in listed])
    return node


def _members(values: JsonObject, types: dict[str, Any]) -> XmlNode:
    node = _node("properties", values.where)
    for name, value in values.items():
        node.append(_value("property", value, values.where, types.get(name), name=name))
    return node


def _typed(tag: str, entry: JsonObject) -> XmlNode:
    named = {key: entry.get(key) for key in ("name", "propertytype")}
    return _value(tag, entry.get("value"), entry.where, entry.get("type"), **named)


def _value(tag: str, value: Any, where: SourceLocation, kind: Any, **attributes: Any) -> XmlNode:
    """A property, or an item of a list property."""
    node = _node(tag, where, type=kind or _TYPE_NAMES.get(type(value), "string"), **attributes)
    if not kind:
        node.set(INFERRED, "1")
    if isinstance(value, JsonObject) and node.get("type") == "class":
        node.append(_members(value, {}))
    elif isinstance(value, list) and node.get("type") == "list":
        for item in value:
            is_typed = isinstance(item, JsonObject) and {"type", "value"} <= item.keys()
            node.append(_typed("item", item) if is_typed else _value("item", item, where, None))
    else:
        node.set("value", str(value).lower() if isinstance(value, bool) else _text(value))
    return node


def _element(tag: str, source: JsonObject, *children: XmlNode | None) -> XmlNode:
    """An element with an attribute for each of an object's keys."""
    node = _node(tag, source.where, **source)
    node.extend([each for each in children if each is not None])
    return node


def _node(tag: str, where: SourceLocation, /, **attributes: Any) -> XmlNode:
    node = XmlNode(tag, {key: _text(it) for key, it in attributes.items() if it is not None})
    node.where = where
    return node


def _text(value: Any) -> str:
    """A value as an attribute. A list or an object is abridged, to be shown if it is a mistake."""
    match value:
        case None:
            return ""
        case bool():
            return str(int(value))
        case float() if value.is_integer() and abs(value) < 2**53:
            return str(int(value))
        case list():
            return "[...]"
        case dict():
            return "{...}"
    return str(value)


def _object(owner: JsonObject, key: str) -> JsonObject | None:
    value = owner.get(key)
    if value is None or value == []:  # Lua's and PHP's writers cannot tell {} from []
        return None
    if not isinstance(value, JsonObject):
        raise Fault(f"{key!r} must be a JSON object, not {_text(value)[:40]!r}", owner.where)
    return value


def _objects(owner: JsonObject, key: str) -> list[JsonObject]:
    value = owner.get(key) or []
    if not (isinstance(value, list) and all(isinstance(each, JsonObject) for each in value)):
        raise Fault(f"{key!r} must be a list of JSON objects", owner.where)
    return value


def _empty(where: SourceLocation) -> JsonObject:
    made = JsonObject()
    made.where = where
    return made
