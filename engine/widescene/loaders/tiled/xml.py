"""Parses Tiled's XML into elements that know their file and line, and reads custom properties."""

import os
from collections.abc import Iterator
from itertools import count
from math import isfinite
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

import msgspec
from msgspec import Struct
from msgspec.structs import replace
from pytmx.pytmx import convert_to_bool

from ...faults import Fault, SourceLocation
from ...files import read_limited, read_text
from ..unsupported import refuse_ldtk, refuse_unsupported
from .document import ObjectId, Properties

MAX_FILE_BYTES = 128_000_000  # bytes
MAX_ELEMENTS = 1_000_000  # in one file
MAX_DEPTH = 100  # elements, templates or classes within one another
MAX_NUMBER = 10_000_000  # for any number

MAX_MEMBERS = 1_000  # of a class, with those of the classes in it
_FOLDERS_UP = 3  # far enough to reach the project's root from assets/NAME/maps
_SCALARS = {"int": int, "object": ObjectId, "float": float, "bool": convert_to_bool}


class XmlNode(Element):
    where: SourceLocation

    def number(self, name: str, default: float = 0) -> float:
        try:
            value = float(self.get(name, default))
        except ValueError:
            value = float("nan")
        if not (isfinite(value) and abs(value) <= MAX_NUMBER):
            raise Fault(
                f"{name}={self.get(name)!r} is not a number within {MAX_NUMBER:,}", self.where
            )
        return value

    def integer(self, name: str, default: int = 0, minimum: int = 0) -> int:
        if (value := int(self.number(name, default))) < minimum:
            raise Fault(f"{name} must be at least {minimum}, not {value}", self.where)
        return value

    def flag(self, name: str, default: bool = False) -> bool:
        return self.get(name, str(default)).lower() in ("1", "true")

    def child(self, tag: str) -> "XmlNode | None":
        return next(iter(self.children(tag)), None)

    def children(self, *tags: str) -> list["XmlNode"]:
        return [each for each in self if isinstance(each, XmlNode) and each.tag in tags]

    def grandchildren(self, group: str, tag: str) -> list["XmlNode"]:
        return [each for parent in self.children(group) for each in parent.children(tag)]

    def file(self, written: str) -> Path:
        """Resolve a path from the XML, which is relative to the file that contains it."""
        return Path(self.where.file).parent / written.replace("\\", "/")


def read_xml(path: Path, root: str, wanted_at: SourceLocation | None = None) -> XmlNode:
    """Parse a file whose root tag must be `root`. `wanted_at` is the reference to it, if any."""
    if not os.path.isfile(path):
        raise Fault(f"there is no {root} file {path}", wanted_at or SourceLocation(path))
    refuse_unsupported(path)
    data = read_limited(path, root, MAX_FILE_BYTES)
    if data.lstrip(b"\xef\xbb\xbf \r\n\t").startswith(b"{"):
        refuse_ldtk(path)
        ending = {"map": "tmx", "tileset": "tsx", "template": "tx"}[root]
        raise Fault(
            f"this {root} is JSON; in Tiled, use Save As to make it a .{ending} file",
            SourceLocation(path),
        )

    parser, builder, depth = expat.ParserCreate(), TreeBuilder(element_factory=XmlNode), 0
    numbers = count(1)

    def here() -> SourceLocation:
        return SourceLocation(path, parser.CurrentLineNumber)

    def start(tag: str, attributes: dict[str, str]) -> None:
        nonlocal depth
        if (depth := depth + 1) > MAX_DEPTH:
            raise Fault(f"elements are nested over the limit of {MAX_DEPTH} deep", here())
        if next(numbers) > MAX_ELEMENTS:
            raise Fault(f"this file is over the limit of {MAX_ELEMENTS:,} elements", here())
        builder.start(tag, attributes).where = here()  # type: ignore[attr-defined]

    def end(tag: str) -> None:
        nonlocal depth
        depth -= 1
        builder.end(tag)

    def refuse_entity(*_: object) -> None:
        raise Fault("XML entities are not read, and Tiled writes none", here())

    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler, parser.EntityDeclHandler = builder.data, refuse_entity
    parser.buffer_text = True
    try:
        parser.Parse(data, True)
    except (expat.ExpatError, LookupError, ValueError) as error:
        raise Fault(
            f"this is not well-formed XML: {error}", SourceLocation(path, parser.ErrorLineNumber)
        ) from error
    node = builder.close()
    if not (isinstance(node, XmlNode) and node.tag == root):
        raise Fault(f"expected a Tiled {root}, found <{node.tag}>", SourceLocation(path, 1))
    return node


class _Member(Struct, rename="camel"):
    name: str
    type: str = "string"
    value: Any = None
    property_type: str = ""


class _Type(Struct):
    name: str
    members: list[_Member] = []


class _Project(Struct, rename="camel"):
    property_types: list[_Type] = []


class PropertyClasses:
    """Reads custom properties, and the defaults that each Tiled class gives them.

    The classes are defined in the nearest `.tiled-project` file at or above the map.
    """

    def __init__(self, map_path: Path) -> None:
        folders = map_path.resolve().parents[: _FOLDERS_UP + 1]
        projects = (each for up in folders for each in sorted(up.glob("[!.]*.tiled-project")))
        self._path = next(projects, None)
        self._members: dict[str, list[_Member]] = {}
        if self._path:
            try:
                text = read_text(self._path, "Tiled project")
                project = msgspec.json.decode(text, type=_Project)
            except (RecursionError, msgspec.DecodeError) as error:
                raise Fault(
                    f"cannot read this Tiled project: {error}", SourceLocation(self._path)
                ) from error
            self._members = {each.name: each.members for each in project.property_types}

    def defaults(self, kind: str) -> Properties:
        return self._expanded(kind, (), count(1))

    def _expanded(self, kind: str, within: tuple[str, ...], numbers: Iterator[int]) -> Properties:
        if kind in within:  # a class that holds itself
            return {}
        found: Properties = {}
        for member in self._members.get(kind, ()):
            # Nested classes can grow exponentially, if each contains two of the next.
            if next(numbers) > MAX_MEMBERS or len(within) == MAX_DEPTH:
                raise Fault(
                    f"the class {(*within, kind)[0]!r} is over the limit of {MAX_MEMBERS:,} "
                    f"members, {MAX_DEPTH} deep",
                    SourceLocation(self._path or ""),
                )
            found[member.name] = self._default(member, (*within, kind), numbers)
        return found

    def _default(self, member: _Member, within: tuple[str, ...], numbers: Iterator[int]) -> Any:
        """Convert a default from the project file to the type that it would have in a map."""
        match member.type, member.value:
            case "class", dict(changed):
                value = self._expanded(member.property_type, within, numbers)
                members = {each.name: each for each in self._members.get(member.property_type, ())}
                for name, given in changed.items():
                    typed = replace(members.get(name, _Member(name)), value=given)
                    value[name] = self._default(typed, within, numbers)
                return value
            case "list", list(items):
                return [self._default(_list_item(each), within, numbers) for each in items]
            case "file", path if path and self._path:
                return self._path.parent / str(path)
            case "object", int(number):
                return ObjectId(number)
        return member.value

    def own(self, node: XmlNode) -> Properties:
        """The properties that an element itself sets."""
        listed = node.grandchildren("properties", "property")
        return {each.get("name", ""): self._value(each) for each in listed}

    def _value(self, node: XmlNode) -> Any:
        text, kind = node.get("value", node.text or ""), node.get("type", "string")
        try:
            match kind:
                case "class":
                    return self.defaults(node.get("propertytype", "")) | self.own(node)
                case "list":
                    return [self._value(each) for each in node.children("item")]
                case "file":
                    return text and node.file(text)
                case _ if kind in _SCALARS:
                    return _SCALARS[kind](text or "0")
        except ValueError as error:
            raise Fault(
                f"the {kind} property {node.get('name')!r} cannot be {text!r}", node.where
            ) from error
        return text


def _list_item(item: Any) -> _Member:
    """Tiled writes each item with its type."""
    if not (isinstance(item, dict) and "type" in item):
        return _Member("", value=item)
    custom_type = item.get("propertytype") or item.get("propertyType") or ""
    return _Member("", str(item["type"]), item.get("value"), str(custom_type))


def class_of(node: XmlNode) -> str:
    """An object's or tile's class. Tiled 1.9 writes it as `class`, other versions as `type`."""
    return node.get("type") or node.get("class") or ""
