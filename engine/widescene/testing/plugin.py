"""The pytest plugin: the fixture `play`, and what a failed playthrough reports."""

from collections.abc import Callable, Generator, Iterator
from typing import Any

import pygame
import pytest

from ..loaders.project import Project
from ..space import Size
from .gamepad_player import GamepadPlayer
from .keyboard_player import KeyboardPlayer
from .player import Player
from .touch_player import TouchPlayer

_PLAYERS = pytest.StashKey[list[Player]]()
_FOLDERS = pytest.StashKey[pytest.TempPathFactory]()


@pytest.fixture
def play(
    request: pytest.FixtureRequest, tmp_path_factory: pytest.TempPathFactory
) -> Iterator[Callable[..., Player]]:
    """`play(adventure, window=None)` makes a `Player` for the project that holds the test.

    It takes one of `keyboard=True`, `gamepad=True` and `touch=True` for a player with only that
    device, and any keyword of `Player`, such as `seed=`.
    """
    players: list[Player] = []
    request.node.stash[_PLAYERS], request.node.stash[_FOLDERS] = players, tmp_path_factory

    def start(
        adventure: str,
        window: Size | None = None,
        *,
        keyboard: bool = False,
        gamepad: bool = False,
        touch: bool = False,
        **keywords: Any,
    ) -> Player:
        project = Project.around(request.path)
        if project is None:
            pytest.fail(f"{request.path} is not in a project: no folder above it has adventures/")
        devices = {KeyboardPlayer: keyboard, GamepadPlayer: gamepad, TouchPlayer: touch}
        kind, *others = [each for each, is_wanted in devices.items() if is_wanted] or [Player]
        if others:
            pytest.fail("play takes only one of keyboard=, gamepad= and touch=")
        players.append(kind(project.folder, adventure, window, **keywords))
        return players[-1]

    yield start
    while players:
        players.pop().close()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(
    item: pytest.Item,
) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    if report.failed:
        for player in item.stash.get(_PLAYERS, []):
            path = item.stash[_FOLDERS].mktemp("playthrough") / "screenshot.png"
            pygame.image.save(player.app.screenshot(), path)
            report.sections.append(("playthrough", f"{player.report()}\nScreenshot: {path}"))
    return report
