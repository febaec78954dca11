"""`Scribe`: writes saves one after another, and spares play the wait for a slow disk."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path
from typing import Self

from ..faults import Fault, Where
from ..files import write_whole


class SaveFailed(Fault):
    """A game could not be saved."""

    @classmethod
    def because_of(cls, error: OSError, path: Path) -> Self:
        return cls(f"cannot save: {error.strerror or error}", Where(path))


class Scribe:
    def __init__(self) -> None:
        self.works_aside = False  # on another thread; else even `write_soon` writes at once
        self._thread = ThreadPoolExecutor(1, "scribe")
        self._jobs: list[Future[None]] = []

    def write(self, path: Path, data: bytes, then: Callable[[], None] = lambda: None) -> None:
        """It is on the disk when this returns, after all that came before it."""
        self.catch_up()
        _write(path, data, then)

    def write_soon(self, path: Path, data: bytes, then: Callable[[], None]) -> None:
        """`then` is called if the write succeeds. A failure is raised by a later `report`."""
        if self.works_aside:
            self._jobs.append(self._thread.submit(_write, path, data, then))
        else:
            self.write(path, data, then)

    def catch_up(self) -> None:
        wait(self._jobs)

    def report(self) -> None:
        while self._jobs and self._jobs[0].done():
            self._jobs.pop(0).result()


def _write(path: Path, data: bytes, then: Callable[[], None]) -> None:
    try:
        write_whole(path, data)
    except OSError as error:
        raise SaveFailed.because_of(error, path) from error
    then()
