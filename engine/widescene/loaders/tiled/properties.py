"""Custom properties, and the defaults that a Tiled project gives each class."""

from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from pytmx.pytmx import convert_to_bool

from ...faults import Fault, Where
from ...files import read_text
from .document import ObjectId, Properties
from .xml import DEEPEST, Node

MOST_MEMBERS = 1_000  # of a class, with those of the classes in it
_FOLDERS_UP = 3  # far enough to reach the project's root from assets/NAME/maps
_SCALARS = {"int": int, "object": ObjectId, "float": float, "bool": convert_to_bool}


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


class Classes:
    """From the nearest `.tiled-project` file at or above a map."""

    def __init__(self, map_path: Path) -> None:
        folders = map_path.resolve().parents[: _FOLDERS_UP + 1]
        projects = (each for up in folders for each in sorted(up.glob("*.tiled-project")))
        self._path = next(projects, None)
        self._members: dict[str, list[_Member]] = {}
        if self._path:
            try:
                text = read_text(self._path, "Tiled project")
                project = msgspec.json.decode(text, type=_Project)
            except (RecursionError, msgspec.DecodeError) as error:
                raise Fault(
                    f"cannot read this Tiled project: {error}", Where(self._path)
                ) from error
            self._members = {each.name: each.members for each in project.property_types}

    def defaults(self, kind: str) -> Properties:
        return self._expanded(kind, (), count(1))

    def _expanded(self, kind: str, within: tuple[str, ...], numbers: Iterator[int]) -> Properties:
        if kind in within:  # a class that holds itself
            return {}
        found: Properties = {}
        for member in self._members.get(kind, ()):
            # Classes that each hold two of the next would double at every step.
            if next(numbers) > MOST_MEMBERS or len(within) == DEEPEST:
                raise Fault(
                    f"the class {(*within, kind)[0]!r} is over the limit of {MOST_MEMBERS:,} "
                    f"members, {DEEPEST} deep",
                    Where(self._path or ""),
                )
            value = member.value
            if member.type == "class" and isinstance(value, dict):
                value = self._expanded(member.property_type, (*within, kind), numbers) | value
            elif member.type == "file" and value and self._path:
                value = self._path.parent / str(value)
            elif member.type == "object" and isinstance(value, int):
                value = ObjectId(value)
            found[member.name] = value
        return found

    def own(self, node: Node) -> Properties:
        """The properties that an element itself sets."""
        listed = node.grandchildren("properties", "property")
        return {each.get("name", ""): self._value(each) for each in listed}

    def _value(self, node: Node) -> Any:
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


def class_of(node: Node) -> str:
    """Tiled 1.9 alone writes an object's or tile's as `class`."""
    return node.get("type") or node.get("class") or ""
