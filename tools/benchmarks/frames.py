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
from tools.benchmarks.report import Row, median
from widescene.testing import Player

FRAMES = 600
SPRITES = 50
TILES = 30, 60, 120  # pixels a side, for pyscroll; each divides the view


def measure() -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        parallax.write_project(Path(folder), SPRITES)
        player = Player(folder, "parallax")
        player.screenshot()
    screen = Surface(parallax.VIEW)
    backdrop = Surface(parallax.VIEW)
    backdrop.fill("teal")  # untouched memory would all be one page, and read too fast
    others: dict[str, Callable[[], object]] = {
        "floor": lambda: screen.blit(backdrop),
        **{
            f"pyscroll {side}": pyscroll_frames(screen, SPRITES, side, under_foreground=True)
            for side in TILES
        },
        "pyscroll on top": pyscroll_frames(screen, SPRITES, TILES[-1], under_foreground=False),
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

    ms = {name: 1000 * median(each) for name, each in times.items()}

    def row(work: str, one: str, other: str, *targets: float, more: bool = False) -> Row:
        must, aim = (*targets, None, None)[:2]
        detail = f"{ms[one]:.2f} ms and {ms[other]:.2f}"
        return Row(work, ms[one] / ms[other], detail, must, aim, more_is_better=more)

    yield row("The engine's own time for a frame, over the floor", "own", "floor", 3, 1)
    yield row("The whole frame in software, over the floor", "whole", "floor", 7, 4)
    for side in TILES:
        work = f"pyscroll with {side} px tiles, sprites under its foreground, over us"
        yield row(work, f"pyscroll {side}", "whole", 2, more=True)
    yield row("pyscroll, run-length sprites above all, over us", "pyscroll on top", "whole")


def _frame(player: Player) -> tuple[float, float]:
    """Seconds until all is submitted, and until SDL has drawn it, which it does on presenting."""
    app, submitted = player.app, 0.0

    def paint() -> None:
        nonlocal submitted
        app.frame.paint(app.display.canvas)
        submitted = thread_time()

    start = thread_time()
    pygame.event.pump()
    app.advance(1 / 60)
    app.display.canvas.show(paint)
    return submitted - start, thread_time() - start
