"""Kills processes as they save games and write masks: `python -m tools.soak.kills`."""

import multiprocessing
import time
from collections import Counter
from collections.abc import Callable
from ctypes import c_longlong
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Protocol

import click
import numpy as np

from widescene import WalkGrid
from widescene.loaders.project import Project
from widescene.testing import Player

_LONGEST_LIFE = 0.05  # seconds after the first write: time for several more
_PATIENCE = 120  # seconds for the first write


class Subject(Protocol):
    """A file whose every version has a number, by which its whole content can be told."""

    def write(self, path: Path, number: int) -> None: ...

    def read(self, path: Path) -> int: ...


class Save:
    """A game of the demo `field`. The number is in how far the camera has turned."""

    def __init__(self) -> None:
        # With a tiny thumbnail, most of the time goes into the write itself.
        self._player = Player(Project.demos().folder, "field", (8, 6))

    def write(self, path: Path, number: int) -> None:
        self._player.session.queries.state.camera.rotation = number
        self._player.save(path)

    def read(self, path: Path) -> int:
        self._player.load(path)
        return round(self._player.session.queries.state.camera.rotation or 0)


class Mask:
    """Each row of it spells the number in binary."""

    def write(self, path: Path, number: int) -> None:
        WalkGrid(self._cells(number)).save(path)

    def read(self, path: Path) -> int:
        cells = WalkGrid.load(path).cells
        number = sum(1 << int(bit) for bit in np.flatnonzero(cells[0]))
        assert np.array_equal(cells, self._cells(number)), "the mask is a mix of two versions"
        return number

    def _cells(self, number: int) -> np.ndarray:
        return np.tile([bool(number >> bit & 1) for bit in range(400)], (400, 1))


def kill_writers(make: Callable[[], Subject], path: Path, kills: int, seed: int) -> Counter[str]:
    """It raises if a write that had returned is lost, a file is damaged, or drafts pile up."""
    processes, random, reader = multiprocessing.get_context("spawn"), Random(seed), make()
    written = processes.RawValue(c_longlong, 0)  # with no lock, which a kill could leave held
    tally: Counter[str] = Counter()
    for _ in range(kills):
        before, deadline = written.value, time.monotonic() + _PATIENCE
        writer = processes.Process(target=_write_for_ever, args=(make, path, written))
        writer.start()
        try:
            while written.value == before:
                assert writer.is_alive() and time.monotonic() < deadline, "nothing is written"
                time.sleep(0.005)
            time.sleep(random.uniform(0, _LONGEST_LIFE))
            assert writer.is_alive(), "the writer has died by itself"
        finally:
            writer.kill()
            writer.join()
        assert reader.read(path) - written.value in (0, 1), "a finished write is lost"
        drafts = len(list(path.parent.iterdir())) - 1
        assert drafts <= 1, "drafts pile up"
        tally.update({"kills": 1, "in mid-write": drafts})
    return tally


def _write_for_ever(make: Callable[[], Subject], path: Path, written: c_longlong) -> None:
    subject = make()
    for number in count(written.value + 1):
        subject.write(path, number)
        written.value = number


@click.command()
@click.option("--kills", default=200, show_default=True, help="Half for saves, half for masks.")
@click.option("--seed", default=1, show_default=True)
def main(kills: int, seed: int) -> None:
    """Exit with 1 if anything is lost."""
    for make, name in ((Save, "slot-1.json"), (Mask, "field.walk")):
        with TemporaryDirectory() as folder:
            tally = kill_writers(make, Path(folder, name), kills // 2, seed)
        click.echo(
            f"{name}: {tally['kills']} kills, {tally['in mid-write']} with a draft on disk, "
            "nothing lost"
        )


if __name__ == "__main__":
    main()
