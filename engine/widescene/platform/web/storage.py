"""`BrowserStorage`: the player's files, in memory, which `page/storage.js` copies to IndexedDB."""

import time
from pathlib import Path

import widescene_page as page
from pyodide.ffi import to_js

from ...app.user_folder import OWNER_FILE
from ...files import write_atomic


class BrowserStorage:
    """If the browser refuses to keep a file, the page says so, and it can still be exported."""

    root = Path("/data")

    def __init__(self) -> None:
        self.root.mkdir(exist_ok=True)
        self.transfer = PageTransfer()

    def write(self, path: Path, data: bytes) -> None:
        write_atomic(path, data)
        # The application makes a folder's owner file, and sets aside a file that it cannot read,
        # just before it writes here.
        for each in (*path.parent.glob(OWNER_FILE), *path.parent.glob("*.unread*"), path):
            self._keep(each)

    def delete(self, path: Path) -> None:
        path.unlink(missing_ok=True)
        self._keep(path)

    def _keep(self, path: Path) -> None:
        if path.exists():
            page.storage.write(str(path), path.stat().st_mtime * 1000, to_js(path.read_bytes()))
        else:
            page.storage.write(str(path), time.time() * 1000)


class PageTransfer:
    """The application's `FileTransfer` protocol documents the members."""

    def export(self, name: str, data: bytes) -> None:
        page.offerFile(name, to_js(data))

    def ask_for_file(self) -> None:
        page.askForFile()
