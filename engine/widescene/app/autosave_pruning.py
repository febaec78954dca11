"""Which autosaves a new one makes redundant. `saving` writes them.

An autosave is never written over. Each is a new file, and the redundant ones are deleted only once
it is on the disk. So two windows need no lock, and a kill at any moment leaves a whole save.
"""

import time
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from ..saves.progress import Progress
from ..walk import WalkGrid
from .platform import Storage
from .save_slots import AUTOSAVE_PREFIX, Summary, is_autosave

TIDY_COUNT = 6
"""With more autosaves than this, those that another game has overtaken are deleted too."""

_ABANDONED = 3600  # seconds after which a partly written file can belong to no running window


def redundant(new: Summary, saves: Mapping[str, Summary], ground: WalkGrid) -> list[str]:
    """The autosaves that can go, since a save that is kept has passed through their state.

    `saves` is newest first. `ground` is that of the new save's scene.
    """
    autosaves = {name: each for name, each in saves.items() if is_autosave(name)}
    # With equal facts, one player may still stand where the other cannot get to.
    elsewhere = {
        name
        for name, old in autosaves.items()
        if old.progress.fingerprint == new.progress.fingerprint
        and old.player_at != new.player_at
        and not ground.connected(old.player_at, new.player_at)
    }
    kept = {
        name: old.progress
        for name, old in autosaves.items()
        if name in elsewhere or not _replaces(new.progress, old.progress)
    }
    for name in reversed([each for each in kept if each not in elsewhere]):
        others = [new.progress, *(progress for key, progress in kept.items() if key != name)]
        if len(kept) >= TIDY_COUNT and any(_overtook(each, kept[name]) for each in others):
            del kept[name]
    return [name for name in autosaves if name not in kept]


def is_behind(progress: Progress, saves: Iterable[Summary]) -> bool:
    """Whether some save has passed through a game's state, and gone further."""
    others = (each.progress for each in saves if each.progress.fingerprint != progress.fingerprint)
    return any(progress.steps == 0 or each.has_passed(progress) for each in others)


def delete_files(storage: Storage, paths: Iterable[Path], folder: Path) -> None:
    """Also any temporary files that a killed process left in the folder. Failures do no harm."""
    for path in paths:
        with suppress(OSError):
            storage.delete(path)
    for path in folder.glob(f".{AUTOSAVE_PREFIX}*.part"):
        with suppress(OSError):
            if time.time() - path.stat().st_mtime > _ABANDONED:
                storage.delete(path)


def _replaces(new: Progress, old: Progress) -> bool:
    """An earlier moment of the same game, or the same state in another."""
    return new.has_passed(old) and (new.game == old.game or new.fingerprint == old.fingerprint)


def _overtook(ahead: Progress, behind: Progress) -> bool:
    return ahead.has_passed(behind) and ahead.steps > behind.steps
