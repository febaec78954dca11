import json
import os
import time
from contextlib import suppress
from functools import cache
from itertools import count

import pytest
from click.testing import CliRunner
from hypothesis import settings

from tests.desktop import opened
from tests.projects import ROOT, write_project
from widescene import Fault
from widescene.testing import Player

pytest_plugins = ["pytester"]

settings.register_profile("quick", deadline=None, derandomize=True, max_examples=100)
settings.register_profile("long", deadline=None, max_examples=2000)
settings.register_profile("fuzz", deadline=None, max_examples=20_000)
settings.load_profile("quick")

LONGEST = ("tests/solver/", "tests/playthroughs/", "tests/app/test_random_play.py")


def pytest_collection_modifyitems(items):
    """The longest tests go first, so that a parallel run does not end with one worker on one."""
    items.sort(key=lambda item: not item.nodeid.startswith(LONGEST))


@pytest.fixture
def game(tmp_path):
    """`game(source)` makes a Player for a project of that source."""
    numbers = count()

    def start(source, files=None, window=None, **keywords):
        folder = write_project(tmp_path / str(next(numbers)), source, files)
        return Player(folder, "test", window, **keywords)

    return start


@pytest.fixture
def launch(tmp_path):
    """`launch(source)` is like `game`, but each call runs one project again on one machine."""

    def start(source, project="project", files=None, **keywords):
        folder = write_project(tmp_path / project, source, files)
        return Player(folder, "test", data=tmp_path / "data", **keywords)

    return start


@pytest.fixture
def refused(game):
    """`refused(source)` gives the fault with which a project of that source fails to start."""

    def fault_of(source, files=None):
        with pytest.raises(Fault) as caught:
            game(source, files)
        return caught.value

    return fault_of


@pytest.fixture
def desktop(tmp_path):
    with opened(tmp_path) as screen:
        yield screen


ENDINGS = {"midnight": {"book": True, "rain": True}}  # the other demos' wins have no name


@pytest.fixture(scope="session")
def proved_demo(tmp_path_factory):
    """`proved_demo(name)` has `widescene solve` prove a demo, which leaves its hints in the cache.

    That is slow, so it is done once for all workers, and not again until a file has changed.
    """
    from widescene.cli import main
    from widescene.loaders.project import Project
    from widescene.solver import guides

    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base

    @cache
    def prove(name):
        project, lock = Project(ROOT), shared / f"proving-{name}"
        if not (adventure := project.load(name)).gives_hints:
            return
        path = guides.cache_path(project, adventure)
        while True:
            with suppress(FileExistsError):
                lock.mkdir()
                break
            time.sleep(0.2)
        try:
            if not guides.read_cached(path):
                options = ["--project", str(ROOT), "--max-seconds", "900", "--json"]
                result = CliRunner().invoke(main, ["solve", name, *options])
                assert result.exit_code == 0, result.output
                assert json.loads(result.stdout)["endings"] == ENDINGS.get(name, {})
        finally:
            lock.rmdir()
        assert guides.read_cached(path).verdict == "winnable"

    return prove
