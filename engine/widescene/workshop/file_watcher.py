"""`FileWatcher`: says which files have changed, at a cost that does not grow with their number.

File events only say where to look. A file has changed if its modification time or size has.
"""

import os
from collections.abc import Callable, Iterable
from concurrent.futures import Executor, Future
from contextlib import suppress
from pathlib import Path

from ..faults import Fault
from ..files import file_stamp, is_ignored, scan_folders
from .file_events import FileEvents

_POLL_SECONDS = 0.2
_BURST = 1000  # paths in one poll. With more, the system's queue of events may have overflowed

Folders = Callable[[], list[Path]]


class FileWatcher:
    """It scans the folders at once. All later disk access is in jobs on `executor`."""

    def __init__(self, folders: Folders, events: type[FileEvents], executor: Executor) -> None:
        self.has_failed = False
        self._tree, self._executor = _WatchedTree(folders, events), executor
        self._job: Future[set[str]] | None = None
        self._changed: set[str] = set()  # and not yet reported
        self._waited = _POLL_SECONDS  # since the last job ended, so the first is due at once

    def changes(self, seconds: float) -> set[Path]:
        """The files that have changed, once they have stopped changing.

        If the system refuses to watch them, this raises `Fault` once, and the watching ends.
        """
        self._waited += seconds
        if self._job is None and self._waited >= _POLL_SECONDS and not self.has_failed:
            self._job = self._executor.submit(self._tree.poll)
        if self._job is None or not self._job.done():
            return set()
        job, self._job, self._waited = self._job, None, 0
        self.has_failed = job.exception() is not None
        if just_changed := job.result():
            self._changed |= just_changed
            return set()
        settled, self._changed = self._changed, set()
        return set(map(Path, settled))

    def close(self) -> None:
        self._executor.submit(self._tree.close)


class _WatchedTree:
    """A scan of some folders, which file events keep up to date."""

    def __init__(self, folders: Folders, events: type[FileEvents]) -> None:
        self._folders, self._open_events = folders, events
        self._events: FileEvents | None = None
        self._scan = scan_folders(folders())
        self._watched_links: set[str] = set()
        self._link_targets: set[str] = set()
        self._polled_links: set[str] = set()  # links to folders, and broken ones
        self._inodes: dict[str, tuple[int, int]] = {}
        self._working_folder = os.path.join(os.getcwd(), "")
        self._is_closed = False

    def poll(self) -> set[str]:
        """The files that have been changed, added or removed since the last call."""
        if self._is_closed:
            return set()
        touched = self._touched_files()
        if touched is None:
            before = self._scan.stamps
            self._rescan()
            return {path for path, _ in before.items() ^ self._scan.stamps.items()}
        return {path for path in touched if self._update_stamp(path)}

    def close(self) -> None:
        self._is_closed = True
        self._stop_events()

    def _touched_files(self) -> set[str] | None:
        """None if the events may not tell all, as when a folder or a link has come or gone."""
        scan = self._scan
        if self._events is None or scan.links != self._watched_links:
            return None
        try:
            touched = self._events.take()
        except (OSError, RuntimeError):  # if the cause lasts, watching again will report it
            return None
        if len(touched) > _BURST or self._read_inodes(self._folders()) != self._inodes:
            return None
        files = set()
        for path in map(self._as_scanned, touched):
            lineage = {path, *map(str, Path(path).parents)}
            if lineage & self._link_targets:
                return None
            folder, name = os.path.split(path)
            if lineage & scan.ignored or (folder in scan.folders and is_ignored(name)):
                continue
            was_plain = folder in scan.folders and not (path in scan.folders or path in scan.links)
            if not was_plain or os.path.isdir(path) or os.path.islink(path):
                return None
            files.add(path)
        return files

    def _as_scanned(self, path: str) -> str:
        """An event's path is absolute, even if the project's is relative."""
        relative = path.removeprefix(self._working_folder)
        return relative if os.path.dirname(relative) in self._scan.folders else path

    def _update_stamp(self, path: str) -> bool:
        """Returns whether it has changed."""
        old, new = self._scan.stamps.pop(path, None), file_stamp(path)
        if new:
            self._scan.stamps[path] = new
        return new != old

    def _rescan(self) -> None:
        """Start the events before the scan, so that no change falls between the two."""
        self._stop_events()
        folders, links = self._folders(), self._scan.links
        targets = {link: os.path.realpath(link) for link in links}
        self._watched_links, self._link_targets = links, set(targets.values())
        file_links = set(filter(os.path.isfile, links))
        self._polled_links = links - file_links
        self._inodes = self._read_inodes(folders)
        existing = {targets.get(path, path) for path in (*self._inodes, *file_links)}
        try:
            self._events = self._open_events(sorted(existing))
        except FileNotFoundError:
            pass  # a folder has just been removed, and the next poll tries again
        except (OSError, RuntimeError, UnicodeError) as error:
            raise _cannot_watch(error) from error
        self._scan = scan_folders(folders)

    def _read_inodes(self, folders: Iterable[Path]) -> dict[str, tuple[int, int]]:
        """No event says that a missing folder has been made, or that a path leads elsewhere now."""
        inodes = {}
        for path in (*map(str, folders), *self._polled_links):
            with suppress(OSError):
                status = os.stat(path)
                inodes[path] = status.st_dev, status.st_ino
        return inodes

    def _stop_events(self) -> None:
        if self._events:
            self._events.close()
        self._events = None


def _cannot_watch(error: Exception) -> Fault:
    reason = str(error)
    if "watch limit" in reason or "Too many open files" in reason:
        reason = (
            "the system's limit is reached. Close other programs that watch files, or on Linux "
            "raise fs.inotify.max_user_watches and max_user_instances. Then start again"
        )
    return Fault(f"cannot watch the project's files, so nothing will be reloaded: {reason}")
