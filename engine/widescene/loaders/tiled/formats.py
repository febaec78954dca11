"""Reads a map, tileset or template file, in XML or JSON, into the same tree of elements."""

import os
from pathlib import Path

from ...faults import Fault, SourceLocation
from ...files import read_limited, read_text
from ..unsupported import refuse_ldtk, refuse_unsupported
from .json_elements import root_element
from .json_text import parse_json
from .xml import XmlNode, parse_xml

MAX_FILE_BYTES = 128_000_000
_JSON_SUFFIXES = (".tmj", ".tsj", ".tj", ".json")


def read_root(path: Path, kind: str, wanted_at: SourceLocation | None = None) -> XmlNode:
    """`kind` is `map`, `tileset` or `template`. `wanted_at` is the reference to it, if any."""
    if not os.path.isfile(path):
        raise Fault(f"there is no {kind} file {path}", wanted_at or SourceLocation(path))
    refuse_unsupported(path)
    root = _parse(path, kind)
    if root is None or root.tag != kind:
        found = "some other JSON" if root is None else f"a {root.tag}"
        raise Fault(f"expected a Tiled {kind}, found {found}", SourceLocation(path, 1))
    return root


def named_files(path: Path) -> list[str] | None:
    """Each text in a Tiled file that may name another file. None for any other file."""
    try:
        root = _parse(path, "file")
    except Fault:  # no game that loads can be using it
        return None
    if root is None:
        return None
    keys = ("source", "template", "value")
    return [text for node in root.iter() for key in keys if (text := node.get(key))]


def _parse(path: Path, kind: str) -> XmlNode | None:
    if path.suffix.lower() not in _JSON_SUFFIXES:
        data = read_limited(path, kind, MAX_FILE_BYTES)
        if not data.lstrip(b"\xef\xbb\xbf \r\n\t").startswith(b"{"):
            return parse_xml(data, path)
    text = read_text(path, kind, MAX_FILE_BYTES)
    refuse_ldtk(path)
    return root_element(parse_json(text, path))
