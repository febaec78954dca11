"""The size of the data for hints, and the time to a hint."""

import gc
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from tools import big_game, generated
from tools.benchmarks.report import ROOT, Row
from widescene.loaders.project import Project
from widescene.solver.guides import guide_for
from widescene.testing import Player

_STEPS = 8  # hints that are followed


def measure() -> Iterator[Row]:
    for name in ("field", "burrow", "lighthouse", "midnight"):
        yield _row(f"`{name}`", ROOT, name)
    with TemporaryDirectory() as temporary:
        folder = generated.with_hints(big_game.write(Path(temporary)), "big")
        yield _row("a full-size game", folder, "big")


def _row(title: str, folder: Path, name: str) -> Row:
    guide = guide_for(Project(folder), name)
    player = Player(folder, name)
    player.app.guides = lambda adventure: guide
    player.restart()
    gc.collect()
    gc.freeze()  # as a window does once its game has loaded
    hints: list[list[float]] = []
    while len(hints) < _STEPS and not player.won:
        hints.append(_slices(player))
        player.follow_hint()
    first, later = sum(hints[0]), median(map(sum, hints[1:]))
    longest = max(each for slices in hints for each in slices)
    figures = (
        f"{len(guide.encode()) / 1000:.1f} KB; first {first * 1000:.0f} ms, "
        f"later {later * 1000:.0f} ms; at most {longest * 1000:.0f} ms in a frame"
    )
    return Row(f"The first hint in {title}, against a later one", first / later, figures)


def _slices(player: Player) -> list[float]:
    """The CPU seconds that one hint takes from each frame."""
    player.settle()
    assert player.app.game
    hints, seconds = player.app.game.hints, []
    hints.ask()
    while hints.is_working:
        started = process_time()
        hints.work()
        seconds.append(process_time() - started)
    return seconds
