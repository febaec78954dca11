"""The systems that the application runs on. Each implements `app.platform.Platform`.

`desktop` is a real window on the real clock, and `headless` a hidden one on a virtual clock. Both
use SDL's `window` and `mixer`, for which `sound_files` decodes. `main_loop` drives an `App` on the
desktop, and `bundled` is where a built game starts.
"""

from dataclasses import dataclass
from pathlib import Path

from ..files import write_atomic


@dataclass(frozen=True)
class FileStorage:
    root: Path

    def write(self, path: Path, data: bytes) -> None:
        write_atomic(path, data)

    def delete(self, path: Path) -> None:
        path.unlink(missing_ok=True)
