"""Safe file access: size-limited reads, atomic writes, portable file names and folder scans."""

import glob
import os
import re
import shutil
import unicodedata
from collections import deque
from collections.abc import Container, Iterable, Mapping
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from pathlib import Path
from stat import S_ISREG

from .faults import Fault, SourceLocation

MAX_TEXT_BYTES = 32_000_000  # bytes

FORBIDDEN_CHARACTERS = r'[<>:"/\\|?*\x00-\x1f]'
RESERVED_NAMES = r"(con|prn|aux|nul|com\d|lpt\d)"
"""Patterns for the characters that Windows forbids in a file name, and its device names."""

_BLOCK_SIZE = 65_536  # bytes
_NEEDS_ESCAPE = re.compile(rf"{FORBIDDEN_CHARACTERS}|^(?={RESERVED_NAMES} *(\.|$)).", re.IGNORECASE)


def read_limited(path: Path, kind: str, largest: int) -> bytes:
    """Read a file of at most `largest` bytes. `kind` names it in a `Fault`, such as `"save"`."""
    try:
        with path.open("rb") as file:
            # Count while reading, since a device or a pipe reports no size.
            blocks = iter(partial(file.read, _BLOCK_SIZE), b"")
            data = b"".join(islice(blocks, largest // _BLOCK_SIZE + 1))
    except OSError as error:
        raise Fault(f"cannot read this {kind}: {error.strerror}", SourceLocation(path)) from error
    if len(data) > largest:
        raise Fault(f"this {kind} is over the limit of {largest:,} bytes", SourceLocation(path))
    return data


def read_text(path: Path, kind: str, largest: int = MAX_TEXT_BYTES) -> str:
    """Read UTF-8 text. Any byte order mark is dropped, and line ends become line feeds."""
    data = read_limited(path, kind, largest).replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    try:
        # UTF-16 with no byte order mark can be valid UTF-8. Make its zero bytes fail to decode.
        return data.replace(b"\0", b"\xff").decode("utf-8-sig")
    except UnicodeDecodeError as error:
        where = SourceLocation(path, error.object.count(b"\n", 0, error.start) + 1)
        raise Fault(f"this {kind} is not UTF-8 text; save it as UTF-8", where) from error


def write_atomic(path: Path, data: bytes) -> None:
    """Write to a temporary file, sync it, and rename it over `path`.

    After a kill, a power cut or a full disk, the file is either the old one or the complete new
    one. Temporary files left by an earlier, killed write are removed.
    """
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


def write_all(files: Mapping[Path, bytes]) -> None:
    """Write several files, or none. Each is written beside its place, and then swapped in."""
    targets = {path.resolve(): data for path, data in files.items()}  # a link stays a link
    with ExitStack() as undo:
        for path, data in targets.items():
            for folder in reversed([each for each in path.parents if not each.exists()]):
                folder.mkdir()
                undo.callback(_remove_folder, folder)
            undo.callback(_beside(path, "new").unlink, missing_ok=True)
            write_atomic(_beside(path, "new"), data)
            if path.exists():
                undo.callback(_beside(path, "old").unlink, missing_ok=True)
                shutil.copymode(path, _beside(path, "new"))
                shutil.copy2(path, _beside(path, "old"))
        for path in targets:
            existed = path.exists()
            os.replace(_beside(path, "new"), path)
            if existed:
                undo.callback(os.replace, _beside(path, "old"), path)
            else:
                undo.callback(path.unlink)
        undo.pop_all()
    for path in targets:
        _beside(path, "old").unlink(missing_ok=True)


def _beside(path: Path, age: str) -> Path:
    return path.with_name(f".{path.name}.{age}.part")


def _remove_folder(folder: Path) -> None:
    with suppress(OSError):  # something else has been put in it meanwhile
        folder.rmdir()


def file_name(text: str) -> str:
    """Escape text as a file name that is valid on every system, with `%XX` for what is not."""
    return _NEEDS_ESCAPE.sub(lambda found: f"%{ord(found[0]):02X}", nfc(text))


def nfc(name: str) -> str:
    """Normalise a name to NFC. macOS may store `é` as two code points where an editor types one."""
    return unicodedata.normalize("NFC", name)


def as_spelled_on_disk(path: Path) -> Path:
    """The path, with each part that exists in another Unicode normalisation put in that one."""
    if str(path).isascii() or path.parent == path or os.path.exists(path):
        return path
    folder = as_spelled_on_disk(path.parent)
    names = os.listdir(folder) if os.path.isdir(folder) else []
    return folder / next((each for each in names if nfc(each) == nfc(path.name)), path.name)


@dataclass
class FolderScan:
    """What some folders hold. Paths are strings, since a `Path` costs more than a `stat` does."""

    stamps: dict[str, tuple[int, int]] = field(default_factory=dict)  # of the files
    folders: set[str] = field(default_factory=set)
    links: set[str] = field(default_factory=set)  # symbolic links, broken ones too
    ignored: set[str] = field(default_factory=set)  # the entries that were left out


def scan_folders(roots: Iterable[Path], without: Container[str] = ()) -> FolderScan:
    """List folders recursively, following links. Dotfiles, bytecode and `without` are left out.

    A root may be a file.
    """
    scan, visited, pending = FolderScan(), set(), deque(map(str, roots))
    scan.stamps = {root: stamp for root in pending if (stamp := file_stamp(root))}
    while pending:
        folder = pending.popleft()
        if (real := os.path.realpath(folder)) in visited:  # links can form a loop
            continue
        visited.add(real)
        with suppress(OSError), os.scandir(folder) as entries:
            scan.folders.add(folder)
            for entry in entries:
                if is_ignored(entry.name) or entry.path in without:
                    scan.ignored.add(entry.path)
                    continue
                if entry.is_symlink():
                    scan.links.add(entry.path)
                if stamp := file_stamp(entry.path):
                    scan.stamps[entry.path] = stamp
                else:
                    pending.append(entry.path)
    return scan


def is_ignored(name: str) -> bool:
    """Whether a file or folder of this name is hidden, or holds bytecode."""
    return name.startswith(".") or name == "__pycache__"


def file_stamp(path: str) -> tuple[int, int] | None:
    """A file's modification time and size. None if it is missing, or not a regular file."""
    try:
        status = os.stat(path)
    except OSError:
        return None
    return (status.st_mtime_ns, status.st_size) if S_ISREG(status.st_mode) else None
