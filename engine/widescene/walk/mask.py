"""The `.walk` file: `walk W H`, then H rows of W cells, `#` walkable and `.` blocked."""

import re
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from ..faults import Fault, SourceLocation
from ..files import read_text, write_atomic
from ..space import Size

Cells = NDArray[np.bool_]
"""True where walkable, indexed [row, column]."""

MAX_CELLS = 40_000_000  # enough for a painting of 16384x2160 at one cell to a pixel
MAX_MASK_BYTES = 100_000_000  # enough for a space after each cell
_NON_BLANK_LINE = re.compile(r"\S.*")
_HEADER = re.compile(r"walk\s+([0-9]{1,30})\s+([0-9]{1,30})", re.IGNORECASE)
_NOT_A_CELL = re.compile(r"[^#.\s]")


def read_mask(path: Path, needed: Size | None = None) -> Cells:
    """Read a mask, or raise a `Fault` with the line and cause. `needed` is its size in cells."""
    return _parse(_non_blank_lines(path), path, needed)


def write_mask(path: Path, cells: Cells) -> None:
    """Write a mask atomically, so that a failure leaves the old file intact."""
    write_atomic(path, mask_bytes(cells))


def mask_bytes(cells: Cells) -> bytes:
    """The contents of the `.walk` file for these cells."""
    height, width = cells.shape
    text = np.full((height, width + 1), ord("\n"), np.uint8)
    text[:, :-1] = np.where(cells, np.uint8(ord("#")), np.uint8(ord(".")))
    return f"walk {width} {height}\n".encode() + text.tobytes()


def _non_blank_lines(path: Path) -> Iterator[tuple[SourceLocation, str]]:
    text, number, end = read_text(path, "walk mask", MAX_MASK_BYTES), 1, 0
    for found in _NON_BLANK_LINE.finditer(text):
        number += text.count("\n", end, found.start())
        end = found.end()
        yield SourceLocation(path, number), text[text.rfind("\n", 0, end) + 1 : end]


def _parse(lines: Iterator[tuple[SourceLocation, str]], path: Path, needed: Size | None) -> Cells:
    where, header = next(lines, (SourceLocation(path, 1), ""))
    width, height = _size(header.strip(), where)
    if needed and (width, height) != needed:
        raise Fault(
            f"the mask is {width}x{height} cells, but its scene needs {needed[0]}x{needed[1]}",
            where,
        )
    rows: list[str] = []
    for where, text in lines:
        if len(rows) == height:
            raise Fault(f"more rows than the {height} that the header announces", where)
        if invalid := _NOT_A_CELL.search(text):
            raise Fault(
                f"{invalid[0]!r} in column {invalid.start() + 1} is not a cell; "
                "expected '#' (walkable) or '.' (blocked)",
                where,
            )
        rows.append("".join(text.split()))
        if len(rows[-1]) != width:
            raise Fault(f"this row has {len(rows[-1])} cells; the header says {width}", where)
    if len(rows) < height:
        raise Fault(f"the mask ends after {len(rows)} rows; the header says {height}", where)
    cells: Cells = np.frombuffer("".join(rows).encode(), np.uint8) == ord("#")
    return cells.reshape(height, width)


def _size(header: str, where: SourceLocation) -> Size:
    match = _HEADER.fullmatch(header)
    if not match:
        found = repr(header[:40]) if header else "an empty file"
        raise Fault(f"expected the header 'walk WIDTH HEIGHT', found {found}", where)
    width, height = int(match[1]), int(match[2])
    if width * height == 0:
        raise Fault(f"a mask of {width}x{height} has no cells", where)
    if width * height > MAX_CELLS:
        raise Fault(
            f"a mask of {width}x{height} is over the limit of {MAX_CELLS:,} cells; "
            "give the scene a larger cell",
            where,
        )
    return width, height
