"""`BrowserStorage`: the player's files, in memory, which `page/storage.js` copies to IndexedDB."""

import time
from pathlib import Path

import widescene_page as page
from pyodide.ffi import to_js

from ...files import scan_folders, write_atomic


class BrowserStorage:
    """If the browser refuses to keep a file, the page says so, and it can still be exported."""

    root = Path("/data")

    def __init__(self) -> None:
        self.root.mkdir(exist_ok=True)
        self.transfer = PageTransfer()
        self._kept = scan_folders([self.root]).stamps

    def write(self, path: Path, data: bytes) -> None:
        write_atomic(path, data)
        self._kept.pop(str(path), None)  # its time and size may both be as they were
        self._keep_changes()

    def delete(self, path: Path) -> None:
        path.unlink(missing_ok=True)
        self._keep_changes()

    def _keep_changes(self) -> None:
        """Of the whole folder, since a save folder's owner file is written directly."""
        stamps = scan_folders([self.root]).stamps
        for path, stamp in stamps.items():
            if self._kept.get(path) != stamp:
                page.storage.write(path, stamp[0] / 1e6, to_js(Path(path).read_bytes()))
        for path in self._kept.keys() - stamps.keys():
            page.storage.write(path, time.time() * 1000)
        self._kept = stamps


class PageTransfer:
    """The application's `FileTransfer` protocol documents the members."""

    def export(self, name: str, data: bytes) -> None:
        page.offerFile(name, to_js(data))

    def ask_for_file(self) -> None:
        page.askForFile()
