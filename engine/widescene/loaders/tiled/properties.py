"""Reads custom properties, and the classes that a `.tiled-project` file defines."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import replace
from pytmx.pytmx import convert_to_bool

from ...faults import Fault, SourceLocation
from ...files import read_text
from .document import ObjectId, Properties
from .json_elements import INFERRED
from .xml import MAX_DEPTH, XmlNode

MAX_MEMBERS = 1_000  # of a class, with those of the classes in it
_FOLDERS_UP = 3  # far enough to reach the project's root from assets/NAME/maps
_SCALARS = {"int": int, "object": ObjectId, "float": float, "bool": convert_to_bool}
# The types that a JSON value does not reveal, and the type that each is inferred to be.
_IN_JSON = {"file": "string", "object": "int", "float": "int", "class": "class"}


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
                    self._type_members(node)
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

    def _type_members(self, node: XmlNode) -> None:
        """JSON gives no types for the members of a class value, so take them from the class."""
        declared = {each.name: each for each in self._members.get(node.get("propertytype", ""), ())}
        for each in node.grandchildren("properties", "property"):
            member = declared.get(each.get("name", ""))
            if member and each.flag(INFERRED) and _IN_JSON.get(member.type) == each.get("type"):
                each.attrib |= {"type": member.type, "propertytype": member.property_type}


def _list_item(item: Any) -> _Member:
    """Tiled writes each item with its type."""
    if not (isinstance(item, dict) and "type" in item):
        return _Member("", value=item)
    custom_type = item.get("propertytype") or item.get("propertyType") or ""
    return _Member("", str(item["type"]), item.get("value"), str(custom_type))
