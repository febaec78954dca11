"""A frame of five planes and fifty moving sprites, beside one blit and beside pyscroll."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from time import thread_time

import pygame
from pygame import Surface

from tools.benchmarks import parallax
from tools.benchmarks.pyscroll_peer import pyscroll_frames
from tools.benchmarks.report import ROOT, Row, median
from widescene.testing import Player

FRAMES = 600
SPRITES = 50
TILES = 30, 60, 120  # pixels a side, for pyscroll; each divides the view

_Times = dict[str, float]  # medians, in milliseconds


def measure() -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        parallax.write_project(Path(folder), SPRITES)
        rounds = {side: _beside(folder, side, under_foreground=True) for side in TILES}
        on_top = _beside(folder, TILES[-1], under_foreground=False)
        unprinted = _beside(folder, TILES[-1], under_foreground=True, prints=False)

    def row(work: str, ms: _Times, one: str, other: str, *targets: float) -> Row:
        must, aim = (*targets, None, None)[:2]
        detail = f"{ms[one]:.2f} ms and {ms[other]:.2f}"
        return Row(work, ms[one] / ms[other], detail, must, aim, more_is_better=one == "pyscroll")

    slowest = max(rounds.values(), key=lambda ms: ms["whole"] / ms["floor"])
    yield row("The engine's own time for a frame, over the floor", slowest, "own", "floor", 3, 1)
    yield row("The whole frame in software, over the floor", slowest, "whole", "floor", 7, 4)
    yield row("The same with no prints, as SDL's renderer draws it", unprinted, "whole", "floor")
    for side, ms in rounds.items():
        work = f"pyscroll with {side} px tiles, sprites under its foreground, over us"
        yield row(work, ms, "pyscroll", "whole", 2)
    yield row("pyscroll, run-length sprites above all, over us", on_top, "pyscroll", "whole")
    for window in (1280, 720), (1920, 1080):
        with_prints, without = _harbour(window)
        work = "The harbour at {}x{}: a frame with no prints, over one with".format(*window)
        yield Row(work, without / with_prints, f"{without:.1f} ms and {with_prints:.1f}")


def _beside(folder: str, tile: int, *, under_foreground: bool, prints: bool = True) -> _Times:
    """We, the floor and one set-up of pyscroll take turns, each on a screen of its own."""
    player = Player(folder, "parallax")
    player.app.display.renderer.backend.uses_prints = prints
    screen, backdrop = Surface(parallax.VIEW), Surface(parallax.VIEW)
    backdrop.fill("teal")  # untouched memory would all be one page, and read too fast
    others: dict[str, Callable[[], object]] = {
        "floor": lambda: screen.blit(backdrop),
        "pyscroll": pyscroll_frames(SPRITES, tile, under_foreground=under_foreground),
    }
    times: dict[str, list[float]] = defaultdict(list)
    with player.holding("right"):
        for _ in range(FRAMES):
            own, whole = _frame(player)
            times["own"].append(own)
            times["whole"].append(whole)
            for name, frame in others.items():
                start = thread_time()
                frame()
                times[name].append(thread_time() - start)
    player.close()
    return {name: 1000 * median(each) for name, each in times.items()}


def _harbour(window: tuple[int, int]) -> list[float]:
    """Milliseconds for a frame of a walk along the quay, with prints and without."""
    players = [Player(ROOT, "lighthouse", window, scene="harbour") for _ in range(2)]
    players[1].app.display.renderer.backend.uses_prints = False
    for each in players:
        each.settle()
    with players[0].holding("right"), players[1].holding("right"):
        frames = [[_frame(each)[1] for each in players] for _ in range(FRAMES // 3)]
    for each in players:
        each.close()
    return [1000 * median(each) for each in zip(*frames, strict=True)]


def _frame(player: Player) -> tuple[float, float]:
    """Seconds until all is submitted, and until it is drawn, which waits for presenting."""
    app, submitted = player.app, 0.0

    def paint() -> None:
        nonlocal submitted
        app.frame.paint(app.display.renderer)
        submitted = thread_time()

    start = thread_time()
    pygame.event.pump()
    app.advance(1 / 60)
    app.display.renderer.show(paint)
    return submitted - start, thread_time() - start
