"""Makes an adventure's `Guide`, and keeps it in the user's cache under a hash of what it rests on.

Run as a module, it does so in a process of its own: see `cli/background_guides.py`.
"""

import os
import sys
from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path
from time import process_time, time

from ..cache import cache_folder
from ..faults import Fault
from ..files import write_atomic
from ..hints.guide import Guide
from ..loaders.manifest import game_files
from ..loaders.project import Project
from ..loaders.voices import SOUND_SUFFIXES
from ..model.loaded import LoadedAdventure
from .limits import Limits
from .solver import MAX_SECONDS, MAX_STATES, Solver

_KEPT_SECONDS = 30 * 24 * 3600  # from when a guide was made
_SOUNDS_AND_WORDS = (*SOUND_SUFFIXES, ".po")  # which decide nothing


def guide_for(project: Project, name: str, *, retry: bool = False) -> Guide:
    """From the cache, or else proved now. With `retry`, a proof that has failed is tried again."""
    adventure = project.load(name, fit_masks=True)
    path = cache_path(project, adventure)
    if (guide := read_cached(path)) and not (retry and guide.trouble):
        return guide
    # In processor time, so that a game does not lose its hints on a machine that is busy.
    solver = Solver(adventure, MAX_STATES, Limits(MAX_SECONDS, lambda states: None, process_time))
    guide = solver.guide(solver.search())
    store(guide, path, project, adventure)
    return guide


def cache_path(project: Project, adventure: LoadedAdventure) -> Path:
    """It changes with the engine, and with the adventure's code, pictures, maps and masks."""
    digest = sha256(_engine_digest() + adventure.name.encode())
    for path in game_files(project.folder, [adventure.name], adventure.files.found):
        if path.suffix.lower() not in _SOUNDS_AND_WORDS:
            digest.update(os.fsencode(os.path.relpath(path, project.folder)))
            digest.update(sha256(path.read_bytes()).digest())
    return cache_folder("hints") / f"{digest.hexdigest()[:32]}.bin"


def read_cached(path: Path) -> Guide | None:
    with suppress(OSError, ValueError):
        return Guide.decode(path.read_bytes())
    return None


def store(guide: Guide, path: Path, project: Project, adventure: LoadedAdventure) -> None:
    """`path` is from before the proof. Nothing is kept if a file has been edited since."""
    with suppress(OSError):  # it is only a cache
        if path == cache_path(project, adventure):
            write_atomic(path, guide.encode())
            for each in path.parent.glob("*.bin"):
                if each.stat().st_mtime < time() - _KEPT_SECONDS:
                    each.unlink()


@cache
def _engine_digest() -> bytes:
    digest = sha256()
    for path in sorted(Path(__file__).parents[1].rglob("*.py")):
        digest.update(path.read_bytes())
    return digest.digest()


if __name__ == "__main__":
    try:
        made = guide_for(Project(Path(sys.argv[1])), sys.argv[2])
    except Fault as fault:  # the files may have changed since the running game was loaded
        made = Guide("error", str(fault))
    if made.trouble:
        print(f"{sys.argv[2]} has no hints: {made.trouble}", file=sys.stderr)
    Path(sys.argv[3]).write_bytes(made.encode())
