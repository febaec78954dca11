"""How the data for hints is cached, and what authors are told of it."""

import time
from contextlib import closing

import pytest
from click.testing import CliRunner

from tests.hints.test_asking import HINTED, HOUSE
from tests.projects import filled, tone, write_project
from widescene.build.spec import Release
from widescene.cache import CACHE_VARIABLE
from widescene.check.run import check
from widescene.cli import main
from widescene.cli.background_guides import BackgroundGuides
from widescene.hints.guide import Guide, bundled_path
from widescene.loaders.project import Project
from widescene.solver import guides
from widescene.testing import Player


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv(CACHE_VARIABLE, str(tmp_path / "cache"))
    return tmp_path / "cache" / "hints"


def test_nothing_is_proved_until_a_hint_is_asked_for_and_then_only_once(
    tmp_path, cache, monkeypatch
):
    folder = write_project(tmp_path / "game", HOUSE + HINTED)
    player = Player(folder, "test")
    player.use("stairs")
    assert not cache.exists()
    player.hint()
    monkeypatch.delattr(guides, "Solver")
    assert Player(folder, "test").hint() == "Try another place."


def test_an_edit_or_a_damaged_cache_makes_a_new_proof(tmp_path, cache):
    folder = write_project(tmp_path / "game", HOUSE + HINTED)
    assert Player(folder, "test").hint() == "Try another place."
    write_project(folder, HOUSE.replace(', using="key"', "") + HINTED)
    assert Player(folder, "test").hint() == "There is something to do here."
    for each in cache.iterdir():
        each.write_bytes(each.read_bytes()[:20])
    assert Player(folder, "test").hint() == "There is something to do here."


def test_an_edit_to_a_mask_or_a_picture_makes_a_new_proof_and_one_to_a_sound_does_not(tmp_path):
    project = Project(write_project(tmp_path / "game", HOUSE + HINTED))
    adventure, paths = project.load("test"), []
    for files in (
        {"assets/test/bell.wav": tone(0.1)},
        {"assets/test/bell.wav": tone(0.2)},
        {"assets/test/gold_20x20.png": filled("gold", (20, 21))},
        {"walkmasks/test/hall.png": filled("white", (100, 75))},
    ):
        write_project(project.folder, HOUSE + HINTED, files)
        paths.append(guides.cache_path(project, adventure))
    assert paths[0] == paths[1] and len(set(paths)) == 3


def test_a_window_has_the_proof_made_in_another_process(tmp_path):
    project = Project(write_project(tmp_path / "game", HOUSE + HINTED))
    adventure, source = project.load("test"), BackgroundGuides(project)
    try:
        assert source(adventure) is None
        while (guide := source(adventure)) is None:
            time.sleep(0.05)
    finally:
        source.close()
    assert guide.verdict == "winnable"


def test_files_that_no_longer_load_give_their_fault_and_no_traceback(tmp_path, capfd):
    project = Project(write_project(tmp_path / "game", HOUSE + HINTED))
    adventure = project.load("test")
    write_project(project.folder, HOUSE.replace('"chest", using', '"crate", using') + HINTED)
    with closing(BackgroundGuides(project)) as source:
        while (guide := source(adventure)) is None:
            time.sleep(0.05)
    assert "there is no thing 'crate'" in guide.trouble
    assert capfd.readouterr().err == f"test has no hints: {guide.trouble}\n"


def test_a_game_with_no_proof_says_so_to_players_and_to_its_author(tmp_path):
    folder = write_project(tmp_path / "game", HOUSE.replace("game.win()", "pass") + HINTED)
    assert Player(folder, "test").hint() == "No hints could be worked out for this game."
    causes = [each.cause for each in check(Project(folder), "test")]
    assert any("players get no hints" in each and "unwinnable" in each for each in causes)


def test_a_strict_build_stops_if_there_would_be_no_hints(tmp_path):
    source = HOUSE.replace("game.win()", "if game.story.flag and not game.story.flag: game.win()")
    folder = write_project(tmp_path / "game", source + HINTED)
    result = CliRunner().invoke(main, ["build", "--strict", "--project", str(folder)])
    assert result.exit_code == 1 and "players get no hints" in result.output


def test_check_warns_of_hints_that_are_never_shown(tmp_path):
    source = HOUSE.replace('using="key")', 'using="key", hints=["Locked?"])')
    causes = [each.cause for each in check(Project(write_project(tmp_path, source)), "test")]
    assert any("add hints=True" in each for each in causes)


def test_a_desktop_build_is_given_its_guide(tmp_path):
    from widescene.build.pipeline import _prepare

    release = Release.of(Project(write_project(tmp_path / "game", HOUSE + HINTED)), ["test"])
    spec = _prepare(release, release.files(), tmp_path)
    with open(spec.files[str("game" / bundled_path("test"))], "rb") as file:
        assert Guide.decode(file.read()).verdict == "winnable"
