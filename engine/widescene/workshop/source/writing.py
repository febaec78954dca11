"""Writes an author's files: all of them or none, and never over a change on disk."""

import os
from collections.abc import Mapping
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING

from ...faults import Fault, SourceLocation
from ...files import MAX_TEXT_BYTES, read_limited, write_atomic
from .calls import SourceFile

if TYPE_CHECKING:
    from .rewriter import Rewriter

_NEEDS_LIBCST = "Writing to your code needs LibCST, the `editor` extra: pip install libcst"


def rewriter_of(file: SourceFile) -> "Rewriter":
    if find_spec("libcst") is None:
        raise Fault(_NEEDS_LIBCST)
    from .rewriter import Rewriter  # slow to import, and may be absent

    return Rewriter(file)


def write_sources(contents: Mapping[Path, tuple[bytes, bytes]]) -> None:
    """For each file, what it is expected to hold and what it is to hold."""
    for path, (expected, _) in contents.items():
        where = SourceLocation(path)
        if read_limited(path, "file", MAX_TEXT_BYTES) != expected:
            raise Fault("it has changed on disk. Nothing is written until it has reloaded", where)
        if not os.access(path, os.W_OK):
            raise Fault("it is read-only, so nothing was written", where)
    written: list[Path] = []
    try:
        for path, (_, data) in contents.items():
            _replace(path, data)
            written.append(path)
    except OSError as error:
        for each in written:
            with suppress(OSError):
                _replace(each, contents[each][0])
        raise Fault(f"it cannot be written: {error.strerror}", SourceLocation(path)) from error


def _replace(path: Path, data: bytes) -> None:
    """A symbolic link stays one, and the file keeps its permissions."""
    real = path.resolve()
    mode = real.stat().st_mode
    write_atomic(real, data)
    with suppress(OSError):
        real.chmod(mode)
