"""Reading a file of any size or content, and writing one so that no failure can damage it."""

import glob
import os
import re
import unicodedata
from contextlib import suppress
from functools import partial
from itertools import islice
from pathlib import Path

from .faults import Fault, SourceLocation

LARGEST_TEXT = 32_000_000  # bytes

FORBIDDEN_CHARACTERS = r'[<>:"/\\|?*\x00-\x1f]'
RESERVED_NAMES = r"(con|prn|aux|nul|com\d|lpt\d)"
"""Patterns for the characters that Windows forbids in a name, and the names that it keeps."""

_BLOCK_SIZE = 65_536  # bytes
_NEEDS_ESCAPE = re.compile(rf"{FORBIDDEN_CHARACTERS}|^(?={RESERVED_NAMES} *(\.|$)).", re.IGNORECASE)


def read_limited(path: Path, kind: str, largest: int) -> bytes:
    """`kind` is what a fault calls the file, such as `"save"`."""
    try:
        with path.open("rb") as file:
            # Counted as it comes, since a device or a pipe states no size.
            blocks = iter(partial(file.read, _BLOCK_SIZE), b"")
            data = b"".join(islice(blocks, largest // _BLOCK_SIZE + 1))
    except OSError as error:
        raise Fault(f"cannot read this {kind}: {error.strerror}", SourceLocation(path)) from error
    if len(data) > largest:
        raise Fault(f"this {kind} is over the limit of {largest:,} bytes", SourceLocation(path))
    return data


def read_text(path: Path, kind: str) -> str:
    """UTF-8 text, with no byte order mark, and a plain line feed for each line end."""
    data = read_limited(path, kind, LARGEST_TEXT).replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    try:
        # UTF-16 with no byte order mark can pass for UTF-8, but for its zero bytes.
        return data.replace(b"\0", b"\xff").decode("utf-8-sig")
    except UnicodeDecodeError as error:
        where = SourceLocation(path, error.object.count(b"\n", 0, error.start) + 1)
        raise Fault(f"this {kind} is not UTF-8 text; save it as UTF-8", where) from error


def write_atomic(path: Path, data: bytes) -> None:
    """After a kill, a power cut or a full disk, the file is the old one or the new one."""
    path.parent.mkdir(parents=True, exist_ok=True)
    for stale in path.parent.glob(f".{glob.escape(path.name)}.[0-9]*.part"):
        with suppress(OSError):
            stale.unlink()
    temporary = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


def file_name(text: str) -> str:
    """Text as the name of one file on any system: what Windows or a path forbids is `%XX`."""
    return _NEEDS_ESCAPE.sub(lambda found: f"%{ord(found[0]):02X}", nfc(text))


def nfc(name: str) -> str:
    """macOS may spell `é` in a file's name as a letter and an accent, and an editor as one."""
    return unicodedata.normalize("NFC", name)
