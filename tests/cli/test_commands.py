import os
import subprocess
import sys

import pygame
import pytest
from click.testing import CliRunner

from tests.projects import ROOT, extent, filled, write_project
from widescene.cli import main

SCENE = """
room = Scene(
    "room",
    Plane("red_20x20.png", at=(1500, 30), parallax=0.2),
    Plane("haze.png", at=(0, 200), repeat=(True, False)),
    Prop("box", "blue_20x40.png", at=(1000, 500)),
    Prop("ghost", "green_20x40.png", at=(900, 500), when="flag"),
    size=(2000, 700), spawn=(1800, 600), camera=Camera(zoom=2),
)
"""


@pytest.fixture
def project(tmp_path):
    return write_project(
        tmp_path, SCENE, {"assets/test/haze.png": filled((200, 100, 0, 99), (9, 9))}
    )


def widescene(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def test_a_shot_is_the_whole_scene_as_authored_on_a_transparent_ground(project):
    out = project / "out.png"
    assert widescene("shot", "test", "room", "-o", out, "--project", project).exit_code == 0
    picture = pygame.image.load(out)
    assert picture.size == (2000, 700)
    assert extent(picture, "red") == (1500, 30, 20, 20)
    assert extent(picture, "blue") == (990, 460, 20, 40)
    assert extent(picture, "green") is None
    assert picture.get_at((1999, 204)) == (200, 100, 0, 99)
    assert picture.get_at((5, 5)).a == 0


def test_the_project_is_the_one_around_the_folder_or_else_the_demos(project, monkeypatch):
    out = project / "out.png"
    monkeypatch.chdir(project / "assets")
    assert widescene("shot", "test", "room", "-o", out).exit_code == 0
    monkeypatch.chdir(project.parent)
    assert widescene("--project", project, "shot", "test", "room", "-o", out).exit_code == 0
    assert widescene("shot", "field", "field", "-o", out).exit_code == 0
    assert pygame.image.load(out).size == (1600, 600)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("play tset", "did you mean 'test'"),
        ("play test --scene rom", "did you mean 'room'"),
        ("shot test rom -o out.png", "did you mean 'room'"),
        ("shot test room -o out.gif", "name it out.png"),
        ("play test --record adventures/test/__init__.py", "is already there"),
        ("play --project assets", "is not a project"),
    ],
)
def test_a_wrong_call_exits_2(project, monkeypatch, call, cause):
    monkeypatch.chdir(project)
    result = widescene(*call.split())
    assert (result.exit_code, cause in result.stderr) == (2, True)


def test_a_fault_exits_1_with_one_line(project):
    write_project(project, SCENE, {"walkmasks/test/room.walk": "walk 200 70\n##\n"})
    result = widescene("play", "test", "--project", project)
    assert result.exit_code == 1
    assert result.stderr.endswith("room.walk:2: this row has 2 cells; the header says 200\n")
    assert result.stderr.count("\n") == 1


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can be without a display")
def test_with_no_display_it_says_so():
    env = {
        k: v
        for k, v in os.environ.items()
        if "DISPLAY" not in k and not k.startswith(("SDL", "XDG"))
    }
    command = [sys.executable, "-m", "widescene"]
    result = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)
    assert result.returncode == 1
    assert result.stderr.startswith("cannot open a window")
    assert result.stderr.count("\n") == 1


def test_a_new_project_is_clean_and_passes_its_own_test(pytester):
    folder = pytester.path / "Mon café"
    assert widescene("new", folder).exit_code == 0
    assert widescene("check", "--project", folder).stdout == "mon_cafe: no faults\n"
    pytester.runpytest_subprocess(folder).assert_outcomes(passed=1)


def test_new_never_overwrites(tmp_path):
    mine = tmp_path / "game/tests/test_game.py"
    mine.parent.mkdir(parents=True)
    mine.write_text("mine")
    assert widescene("new", tmp_path / "game").exit_code == 2
    assert (mine.read_text(), [each.name for each in mine.parents[1].iterdir()]) == (
        "mine",
        ["tests"],
    )


@pytest.mark.parametrize("cell", [1, 10])
def test_a_mask_goes_to_a_png_and_back_unchanged(tmp_path, cell):
    mask, png, back = ROOT / "walkmasks/field/field.walk", tmp_path / "m.png", tmp_path / "m.walk"
    assert widescene("mask", mask, "-o", png, "--cell", cell).exit_code == 0
    assert pygame.image.load(png).size == (160 * cell, 60 * cell)
    assert widescene("mask", png, "-o", back, "--cell", cell).exit_code == 0
    assert back.read_bytes() == mask.read_bytes()


@pytest.mark.parametrize(
    ("text", "replaced"),
    [
        ("", True),
        ("def test_test_walkthrough(play):\r\n    player = play('test')\r\n\r\n", True),
        ("\ndef test_mine(play):\n    pass\n", False),
        ("def test_test_walkthrough(play):\n    pass\n\ndef test_mine(play):\n    pass\n", False),
    ],
)
def test_solve_replaces_only_a_file_that_holds_nothing_but_a_walkthrough(tmp_path, text, replaced):
    source = 'room = Scene("room")\n@room.arrive\nasync def win(game): game.win()'
    test = write_project(tmp_path, source, {"test_it.py": text}) / "test_it.py"
    result = widescene("solve", "test", "--test", test, "--project", tmp_path)
    assert result.exit_code == (0 if replaced else 2)
    assert (test.read_bytes() != text.encode()) == replaced
