"""Parses JSON into objects that know their file and line, within limits on size and depth."""

import json
import re
from collections import Counter
from pathlib import Path
from typing import Any

from ...faults import Fault, SourceLocation
from .xml import MAX_DEPTH, MAX_ELEMENTS

MAX_VALUES = 2_000_000  # in one file, where a layer's list of tiles counts as one

_DATA_KEY = re.compile(r'"data"\s*:\s*\Z')
_DATA_KEY_REACH = 40  # characters before a list in which its key is looked for
_WHOLE_NUMBERS = re.compile(r"\[([0-9,\s]*+)\]")
_NOT_TEXT = re.compile("[\0\ud800-\udfff]")  # JSON can escape these, and XML cannot hold them


class JsonObject(dict[str, Any]):
    __slots__ = ("where",)
    where: SourceLocation


def parse_json(text: str, path: Path) -> Any:
    """A `data` list of whole numbers stays text, since it may hold millions of tiles."""
    try:
        return _Parser(text, path).parse()
    except json.JSONDecodeError as error:
        raise Fault(
            f"this is not well-formed JSON: {error}", SourceLocation(path, error.lineno)
        ) from error


class _Parser:
    """The standard library's decoder, with a hook around each value that it scans."""

    def __init__(self, text: str, path: Path) -> None:
        self._text, self._decoder = text, json.JSONDecoder()
        self._where, self._counted_to = SourceLocation(path, 1), 0
        self._values, self._elements, self._depths = 0, 0, Counter[str]()
        hooks: Any = self._decoder  # its type stubs leave out the parts that can be replaced
        self._object, self._array = hooks.parse_object, hooks.parse_array
        self._scalar, hooks.scan_once = hooks.scan_once, self._scan

    def parse(self) -> Any:
        return self._decoder.decode(self._text)

    def _scan(self, text: str, start: int) -> tuple[Any, int]:
        """The value that begins at `start`, and where it ends."""
        self._values += 1
        if self._values > MAX_VALUES:
            raise Fault(f"this file is over the limit of {MAX_VALUES:,} values", self._at(start))
        first = text[start : start + 1]
        if first not in ("{", "["):
            return self._scan_scalar(start)
        is_data = first == "[" and _DATA_KEY.search(text, max(0, start - _DATA_KEY_REACH), start)
        if is_data and (numbers := _WHOLE_NUMBERS.match(text, start)):
            return numbers[1], numbers.end()

        where = self._at(start)
        self._elements += 1
        if self._elements > MAX_ELEMENTS:
            raise Fault(f"this file is over the limit of {MAX_ELEMENTS:,} objects and lists", where)
        self._depths[first] += 1
        if self._depths[first] > MAX_DEPTH:
            raise Fault(f"values are nested over the limit of {MAX_DEPTH} deep", where)
        if first == "[":
            value, end = self._array((text, start + 1), self._scan)
        else:
            value, end = self._object((text, start + 1), True, self._scan, None, JsonObject)
            value.where = where
            if _NOT_TEXT.search("".join(value)):
                raise Fault("a key here holds a NUL or a lone surrogate", where)
        self._depths[first] -= 1
        return value, end

    def _scan_scalar(self, start: int) -> tuple[Any, int]:
        try:
            value, end = self._scalar(self._text, start)
        except json.JSONDecodeError:
            raise
        except ValueError as error:
            raise Fault("this number has too many digits", self._at(start)) from error
        if isinstance(value, str) and _NOT_TEXT.search(value):
            raise Fault("this text holds a NUL or a lone surrogate", self._at(start))
        return value, end

    def _at(self, index: int) -> SourceLocation:
        """The location of an index, which is never before the last one asked for."""
        if more := self._text.count("\n", self._counted_to, index):
            self._where = SourceLocation(self._where.file, (self._where.line or 1) + more)
        self._counted_to = index
        return self._where
