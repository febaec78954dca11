"""The systems that the application runs on. Each implements `app.platform.Platform`.

`desktop` is a real window on the real clock, and `headless` a hidden one on a virtual clock. Both
use SDL's `window` and `mixer`, for which `sound_files` decodes. `main_loop` drives an `App` on the
desktop, and `bundled` is where a built game starts. `web` is a page in a browser.
"""

from collections.abc import Callable
from concurrent.futures import Executor, Future
from dataclasses import dataclass
from pathlib import Path
from typing import ParamSpec, TypeVar

from ..files import write_atomic

P = ParamSpec("P")
T = TypeVar("T")


class InlineExecutor(Executor):
    """Runs each job as it is submitted."""

    def submit(self, fn: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> Future[T]:
        future: Future[T] = Future()
        try:
            future.set_result(fn(*args, **kwargs))
        except Exception as error:
            future.set_exception(error)
        return future


@dataclass(frozen=True)
class FileStorage:
    root: Path
    transfer: None = None  # the player can reach the files themselves

    def write(self, path: Path, data: bytes) -> None:
        write_atomic(path, data)

    def delete(self, path: Path) -> None:
        path.unlink(missing_ok=True)
