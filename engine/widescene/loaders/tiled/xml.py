"""Parses Tiled's XML into elements that know their file and line."""

from itertools import count
from math import isfinite
from pathlib import Path
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from ...faults import Fault, SourceLocation
from ...files import as_spelled_on_disk

MAX_ELEMENTS = 1_000_000  # in one file
MAX_DEPTH = 100  # elements, templates or classes within one another
MAX_NUMBER = 10_000_000  # for any number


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
        return as_spelled_on_disk(Path(self.where.file).parent / written.replace("\\", "/"))


def parse_xml(data: bytes, path: Path) -> XmlNode:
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
    assert isinstance(node, XmlNode)
    return node


def class_of(node: XmlNode) -> str:
    """An object's or tile's class. Tiled 1.9 writes it as `class`, other versions as `type`."""
    return node.get("type") or node.get("class") or ""
