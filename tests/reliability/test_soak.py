"""Short versions of the long runs, and the leaks that those found."""

import gc
import os
import sys

import pytest
from click.testing import CliRunner

from tests.projects import write_project
from tests.world.story_to_save import SOURCE
from tools.soak.kills import Mask, Save, kill_writers
from tools.soak.play import Soak
from widescene.cli import main
from widescene.faults import PROJECT_PACKAGE
from widescene.files import write_atomic
from widescene.loaders.project import Project


def soaked(folder, source, events):
    soak = Soak(Project(write_project(folder, source)), folder / "data", seed=1)
    try:
        soak.run_until(events)
    finally:
        soak.close()
    return soak


def test_a_soak_plays_the_same_way_from_the_same_seed(tmp_path):
    first, second = (soaked(tmp_path / name, SOURCE, 3000) for name in "ab")
    assert (first.tally, first.scenes) == (second.tally, second.scenes)
    assert first.scenes["test", "room"] and first.tally["saves"] and first.tally["resizes"]


def test_a_soak_finds_a_game_that_is_stuck(tmp_path):
    source = """
room = Scene("room")
@room.arrive
async def nap(game):
    game.start_timer("nap", 0)
    await game.wait(1)
adventure = made()
@adventure.on("timer", "nap")
async def again(game):
    game.start_timer("nap", 0)
    await game.wait(10_000)
"""
    with pytest.raises(AssertionError, match="never comes to rest"):
        soaked(tmp_path, source, 3000)


@pytest.mark.parametrize("subject", [Save, Mask])
def test_a_killed_writer_loses_nothing(tmp_path, subject):
    assert kill_writers(subject, tmp_path / "file", kills=2, seed=1)["kills"] == 2


def test_the_drafts_that_kills_left_go_with_the_next_write_and_nothing_else_does(tmp_path):
    others = [".b.walk.7.part", "a1.walk", ".a1.walk.7.part"]
    for name in (*others, ".a[1].walk.7.part", f".a[1].walk.{os.getpid()}.part"):
        (tmp_path / name).write_text("half")
    write_atomic(tmp_path / "a[1].walk", b"whole")
    assert {each.name for each in tmp_path.iterdir()} == {*others, "a[1].walk"}


def test_an_adventures_code_is_kept_for_as_long_as_it_is_in_use(tmp_path):
    def copies():
        gc.collect()
        project.load("test")
        return {name for name in sys.modules if name.startswith(PROJECT_PACKAGE)}

    project = Project(write_project(tmp_path, SOURCE))
    kept = project.load("test").starting_in("yard")
    counts = [len(copies()) for _ in range(3)]
    assert counts[0] >= counts[1] >= counts[2]
    assert kept.story.__module__ in copies()


def test_only_the_last_lines_are_remembered(game):
    player = game("""
room = Scene("room", Hotspot("spot", (0, 0, 50, 50)))
@room.on("look", "spot")
async def chatter(game):
    for _ in range(6000):
        game.story.count += 1
        await game.say(str(game.story.count))
""")
    for _ in range(2):
        player.look("spot", wait=False)
        while not player.session.stage.scripted:
            player.wait(1)
        player.key("escape")
    assert (player.lines[0], player.lines[-1]) == ("2001", "12000")


def test_a_shot_that_fails_leaves_the_old_picture(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    folder, path = write_project(tmp_path, SOURCE), tmp_path / "new folder/shot.png"
    call = ["shot", "--project", str(folder), "-o", str(path), "test"]
    assert CliRunner().invoke(main, [*call, "room"]).exit_code == 0
    before = path.read_bytes()
    monkeypatch.setattr("os.fsync", full)
    assert "No space left" in CliRunner().invoke(main, [*call, "yard"]).output
    assert path.read_bytes() == before


def test_saving_and_loading_within_one_script_does_not_grow_the_save(game, tmp_path):
    player, path, sizes = game(SOURCE), tmp_path / "save.json", set()
    player.talk("owl")
    player.choose("Bye.", wait=False)
    for _ in range(3):
        player.save(path)
        player.load(path)
        sizes.add(len(player.session.stage.checkpoint()[1]))
    assert sizes == {2}
