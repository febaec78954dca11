"""The work that `size` measures. `python -m tools.benchmarks.size_runs NAME` runs in a project."""

import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from unittest.mock import patch

import pygame
from pygame.event import Event

from tools.benchmarks.playthrough import lighthouse_steps
from tools.commercial_game import NAME
from widescene.platform.desktop import DesktopPlatform
from widescene.platform.main_loop import Presenter
from widescene.testing import Player, take_steps

_FRAME = 1 / 60
_IDLE_SECONDS = 5


@contextmanager
def _in_a_window(adventure: str, scene: str | None = None) -> Iterator[Player]:
    """A `Player` on the desktop platform, with its threads, and with every frame presented."""
    with patch("widescene.testing.driver.HeadlessPlatform", DesktopPlatform):
        player = Player(Path(), adventure, scene=scene)
    app, platform, tick = player.app, player.platform, player.app.tick
    presenter = Presenter(app, platform.window, platform.executor("preload"))

    def frame(events: Iterable[Event], seconds: float) -> None:
        pygame.event.clear()
        tick(events, seconds)
        presenter.show()
        while presenter.is_loading:
            tick((), 0)
            presenter.show()
        if player.session.stage.fade.opacity:  # it takes real time, in which preloading goes on
            time.sleep(_FRAME)

    vars(app).update(tick=frame, fast_forward=lambda seconds: frame((), seconds))
    with closing(player), closing(presenter):
        yield player


def _visit_every_scene(player: Player) -> None:
    for _ in range(len(player.session.adventure.scenes) - 1):
        player.look("sign")
        player.use("onward")


def player() -> None:
    with closing(Player(Path(), NAME)) as headless:
        _visit_every_scene(headless)


def tour() -> None:
    with _in_a_window(NAME) as windowed:
        _visit_every_scene(windowed)


def travel_map() -> None:
    with _in_a_window(NAME, "map") as windowed:
        for _ in range(round(_IDLE_SECONDS / _FRAME)):
            windowed.wait(_FRAME)
            time.sleep(_FRAME)


def lighthouse() -> None:
    with _in_a_window("lighthouse") as windowed:
        take_steps(windowed, lighthouse_steps())
        assert windowed.won


def workshop() -> None:
    """Prints the CPU seconds, on all threads, of a second in which nothing happens."""
    with closing(Player(Path(), NAME, debug=True)) as author:
        author.wait(1)
        start = time.process_time()
        author.wait(_IDLE_SECONDS)
        print((time.process_time() - start) / _IDLE_SECONDS)


_RUNS = {
    "player": player,
    "tour": tour,
    "map": travel_map,
    "lighthouse": lighthouse,
    "workshop": workshop,
}

if __name__ == "__main__":
    _RUNS[sys.argv[1]]()
