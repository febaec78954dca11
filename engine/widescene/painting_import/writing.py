"""Writes several files, or none of them."""

import os
import shutil
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from pathlib import Path

from ..files import write_atomic


def write_all(files: Mapping[Path, bytes]) -> None:
    """Writes each beside its place, and only then swaps them in. A failure undoes every step."""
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
