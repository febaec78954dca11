"""Writes an author's files: all of them or none, and never over a change on disk."""

import os
from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from ...faults import Fault, SourceLocation
from ...files import MAX_TEXT_BYTES, read_limited, write_all
from .calls import SourceFile

if TYPE_CHECKING:
    from .rewriter import Rewriter

_NEEDS_LIBCST = 'Writing to your code needs LibCST: pip install "widescene[editor]"'


def rewriter_of(file: SourceFile) -> "Rewriter":
    if find_spec("libcst") is None:
        raise Fault(_NEEDS_LIBCST)
    from .rewriter import Rewriter  # slow to import, and may be absent

    return Rewriter(file)


def write_sources(contents: Mapping[Path, tuple[bytes | None, bytes]]) -> None:
    """For each file, what it is expected to hold, or None if it is new, and what it is to hold."""
    for path, (expected, _) in contents.items():
        where = SourceLocation(path)
        if (read_limited(path, "file", MAX_TEXT_BYTES) if path.exists() else None) != expected:
            raise Fault("it has changed on disk. Nothing is written until it has reloaded", where)
        if expected is not None and not os.access(path, os.W_OK):
            raise Fault("it is read-only, so nothing was written", where)
    try:
        write_all({path: data for path, (_, data) in contents.items()})
    except OSError as error:
        names = ", ".join(each.name for each in contents)
        raise Fault(f"Cannot write {names}, so nothing has changed: {error.strerror}") from error
