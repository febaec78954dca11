"""`Scribe`: writes saves one after another, and spares play the wait for a slow disk."""

from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path

from ..faults import Fault, Where
from ..files import write_whole


class Scribe:
    def __init__(self) -> None:
        self.works_aside = False  # on another thread; else even `write_soon` writes at once
        self._thread = ThreadPoolExecutor(1, "scribe")
        self._jobs: list[Future[None]] = []

    def write(self, path: Path, data: bytes) -> None:
        """It is on the disk when this returns, after all that came before it."""
        self.catch_up()
        _write(path, data)

    def write_soon(self, path: Path, data: bytes) -> None:
        """A failure is raised by a later `report`."""
        if self.works_aside:
            self._jobs.append(self._thread.submit(_write, path, data))
        else:
            self.write(path, data)

    def catch_up(self) -> None:
        wait(self._jobs)

    def report(self) -> None:
        while self._jobs and self._jobs[0].done():
            self._jobs.pop(0).result()


def _write(path: Path, data: bytes) -> None:
    try:
        write_whole(path, data)
    except OSError as error:
        raise Fault(f"cannot save: {error.strerror or error}", Where(path)) from error
