"""Whose saves are whose."""

import json
import re
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.world.story_to_save import SOURCE as STORED_SOURCE
from widescene.app.save_slots import SaveSlots
from widescene.cli import main
from widescene.platform import FileStorage
from widescene.platform.bundled import BundledProject
from widescene.saves.format import FORMAT_VERSION

SOURCE = """
@dataclass
class Story:
    coins: int = 0
room = Scene("room", Hotspot("jar", (300, 400, 60, 60)))
@room.on("use", "jar")
async def jar(game): game.story.coins += 1
adventure = Adventure("Test", story=Story, player=hero, scenes=[room])
"""
RETITLED = SOURCE.replace('"Test"', '"Another Title"')
UNRELATED = RETITLED.replace("coins", "gems")
FORMAT_1 = Path(__file__).parents[1] / "world" / "saves" / "format-1.json"


@pytest.fixture
def score(launch):
    """Continue a project's game, use the jar, and quit. Returns the count that it comes to."""

    def play(source, project):
        player = launch(source, project, resume=True)
        player.use("jar")
        player.quit()
        return next(iter(vars(player.story).values()))

    return play


@pytest.mark.parametrize("other", [SOURCE, UNRELATED], ids=["a copy", "unrelated"])
def test_two_projects_with_one_folder_name_keep_their_own_saves(score, other):
    order = [(SOURCE, "one"), (SOURCE, "one"), (other, "two"), (SOURCE, "one"), (other, "two")]
    assert [score(*each) for each in order] == [1, 2, 1, 3, 2]


def test_two_projects_that_are_both_open_before_either_has_saved_stay_apart(launch, score):
    one, two = launch(SOURCE, "one"), launch(SOURCE, "two")
    for player in (one, one, two):
        player.use("jar")
    for player in (one, two):
        player.quit()
    assert (score(SOURCE, "one"), score(SOURCE, "two")) == (3, 2)


def test_a_project_does_not_take_the_saves_of_an_unrelated_one_that_was_deleted(score, tmp_path):
    score(SOURCE, "one")
    shutil.rmtree(tmp_path / "one")
    assert score(UNRELATED, "two") == 1


@pytest.mark.parametrize("source", [SOURCE, RETITLED], ids=["as it was", "retitled"])
@pytest.mark.parametrize("same_disk", [True, False])
def test_a_project_that_is_moved_keeps_its_saves(score, tmp_path, source, same_disk):
    score(UNRELATED, "other")
    score(SOURCE, "old")
    if same_disk:
        (tmp_path / "old").rename(tmp_path / "new")
    else:
        shutil.copytree(tmp_path / "old", tmp_path / "new")
        shutil.rmtree(tmp_path / "old")
    assert [score(source, "new"), score(source, "new"), score(UNRELATED, "other")] == [2, 3, 2]


def test_a_moved_project_keeps_its_saves_when_another_takes_its_old_place(score, tmp_path):
    score(SOURCE, "old")
    (tmp_path / "old").rename(tmp_path / "new")
    assert (score(UNRELATED, "old"), score(SOURCE, "new")) == (1, 2)


def test_a_project_that_is_retitled_or_given_its_folders_name_as_an_id_keeps_its_saves(score):
    with_id = RETITLED.replace("scenes=", "id='test', scenes=")
    assert [score(each, "one") for each in (SOURCE, RETITLED, with_id)] == [1, 2, 3]


def test_copies_of_an_adventure_that_declares_an_id_share_their_saves(score):
    source = SOURCE.replace("scenes=", "id='mine', scenes=")
    assert [score(source, "one"), score(source.replace('"Test"', '"Two"'), "two")] == [1, 2]


def test_copies_of_a_built_game_share_their_saves_but_an_unrelated_one_does_not(launch, tmp_path):
    def slots(source, project):
        launch(source, project)
        return SaveSlots(
            FileStorage(tmp_path / "data"),
            BundledProject(tmp_path / project, ("test",)).load("test"),
        )

    slots(SOURCE, "1.0").path_to_write("slot-1").write_text("{}")
    assert (slots(RETITLED, "1.1").filled(), slots(UNRELATED, "other").filled()) == (["slot-1"], [])


def test_saves_in_format_1_are_found_by_their_own_game_and_by_no_other(launch, score, tmp_path):
    folder = tmp_path / "data" / "saves" / "test"
    folder.mkdir(parents=True)
    for name in ("auto-1", "auto-3", "slot-2"):
        shutil.copy(FORMAT_1, folder / f"{name}.json")
    assert score(UNRELATED, "other") == 1
    player = launch(STORED_SOURCE, resume=True)
    player.settle()
    player.walk_to((400, 400))
    player.quit()
    assert player.inventory == ["key", "map"]
    versions = [json.loads(each.read_text())["format_version"] for each in folder.glob("*.json")]
    assert sorted(versions) == [1, 1, 1, FORMAT_VERSION]


def test_new_gives_each_project_an_id_of_its_own(tmp_path):
    ids = set()
    for parent in ("a", "b"):
        CliRunner().invoke(main, ["new", str(tmp_path / parent / "game")])
        code = (tmp_path / parent / "game/adventures/game/__init__.py").read_text()
        ids.update(re.findall(r'id="(game-\w+)"', code))
    assert len(ids) == 2
