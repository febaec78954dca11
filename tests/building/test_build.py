"""All of `widescene build` but PyInstaller itself, which `.ci/run` tries."""

import json
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.projects import write_project
from widescene import Fault
from widescene.build import Release
from widescene.build.pipeline import install_build
from widescene.cli import main
from widescene.loaders.project import Project

ROOM = 'room = Scene("room")\n'


@pytest.fixture
def build(monkeypatch):
    def run(folder, *more, installed=True):
        command = import_module("widescene.cli.build")
        monkeypatch.setattr(command, "find_spec", lambda _: installed)
        words = ["build", "--project", str(folder), *more]
        return CliRunner().invoke(main, words, catch_exceptions=False)

    return run


def folder_of(path, **files):
    path.mkdir(parents=True)
    for name, text in files.items():
        (path / name).write_text(text, "utf-8")
    return path


def contents(folder):
    return {each.name: each.read_text("utf-8") for each in folder.glob("[!.]*")}


def test_one_adventure_goes_by_its_own_names_and_several_by_the_projects(tmp_path):
    folder = write_project(tmp_path / "Mes jeux", ROOM + 'adventure = made(id="org.zoé.test")')
    project = Project(write_project(folder, ROOM, name="sequel"))
    one, both = Release.of(project, ["test"]), Release.of(project, project.names())
    assert (one.name, one.program, one.info.folder) == ("test", "Test", "org.zoé.test")
    assert both.name == both.program == both.info.folder == "Mes jeux"
    assert one.info.single_game and not both.info.single_game


def test_a_fault_stops_the_build(tmp_path, build):
    result = build(write_project(tmp_path, ROOM + 'adventure = made(icon="lost.png")'))
    assert result.exit_code == 1
    assert "lost.png" in result.stdout
    assert not (tmp_path / "dist").exists()


def test_a_warning_stops_only_a_strict_build(tmp_path, build, monkeypatch):
    failure = subprocess.CompletedProcess([], 1, "", "It was run")
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: failure)
    write_project(tmp_path, ROOM + 'items = [Item("key", "yellow_9x9.png")]')
    plain, strict = build(tmp_path), build(tmp_path, "--strict")
    assert "warning:" in plain.stdout and "It was run" in plain.stderr
    assert (strict.exit_code, strict.stderr) == (1, "Nothing was built.\n")


def test_pyinstaller_is_given_the_version_and_told_to_fail_if_it_cannot_sign(
    tmp_path, build, monkeypatch
):
    specs = []

    def pyinstaller(command, *, cwd, env, **_):
        specs.append(json.loads(Path(cwd, "build_spec.json").read_bytes()))
        assert env["PYINSTALLER_STRICT_BUNDLE_CODESIGN_ERROR"] == "1"
        return subprocess.CompletedProcess(command, 1, "", "The bundle could not be signed")

    monkeypatch.setattr(subprocess, "run", pyinstaller)
    write_project(tmp_path, ROOM + 'adventure = made(id="My game")')
    result = build(tmp_path, "--version", "2.1.0")
    assert (result.exit_code, "could not be signed" in result.stderr) == (1, True)
    assert (specs[0]["identifier"], specs[0]["version"]) == ("widescene.game.My-game", "2.1.0")


@pytest.mark.parametrize("version", ["", "0.0.0", "v1", "1.2.3.4", "1.0-beta"])
def test_a_version_that_macos_would_not_take_is_a_wrong_call(tmp_path, build, version):
    assert build(write_project(tmp_path, ROOM), "--version", version).exit_code == 2


def test_without_pyinstaller_it_names_the_extra(tmp_path, build):
    result = build(write_project(tmp_path, ROOM), installed=False)
    assert result.exit_code == 2
    assert 'pip install "widescene[build]"' in result.stderr


def test_a_folder_that_is_not_a_build_is_left_alone(tmp_path, build):
    mine = folder_of(tmp_path / "dist" / "test", notes="mine")
    result = build(write_project(tmp_path, ROOM))
    assert result.exit_code == 1
    assert "is not a build" in result.stderr
    assert contents(mine) == {"notes": "mine"}


def test_a_failed_build_leaves_the_last_one_whole(tmp_path, build, monkeypatch):
    last = tmp_path / "dist" / "test"
    last.parent.mkdir()
    install_build(folder_of(tmp_path / "first", game="old"), last, tmp_path / "aside")
    failure = subprocess.CompletedProcess([], 1, "", "No space left on device")
    monkeypatch.setattr(subprocess, "run", lambda *_, **__: failure)
    result = build(write_project(tmp_path, ROOM))
    assert result.exit_code == 1
    assert "No space left on device" in result.stderr
    assert contents(last) == {"game": "old"}
    assert list(last.parent.iterdir()) == [last]


def test_a_new_build_replaces_the_last_but_keeps_what_its_author_added(tmp_path):
    target = tmp_path / "game"
    install_build(folder_of(tmp_path / "1", old_title="old"), target, tmp_path / "aside")
    (target / "manual").write_text("mine", "utf-8")
    install_build(folder_of(tmp_path / "2", new_title="new"), target, tmp_path / "aside")
    assert contents(target) == {"new_title": "new", "manual": "mine"}
    with pytest.raises(Fault, match="move this one"):
        install_build(folder_of(tmp_path / "3", manual="built"), target, tmp_path / "aside 2")


def test_a_swap_that_is_refused_half_way_is_undone(tmp_path, monkeypatch):
    target, rename = tmp_path / "game", Path.rename
    install_build(folder_of(tmp_path / "1", game="old"), target, tmp_path / "aside")
    (target / "manual").write_text("mine", "utf-8")

    def refusing(source, destination):
        if source.name == "manual":
            raise PermissionError
        return rename(source, destination)

    monkeypatch.setattr(Path, "rename", refusing)
    with pytest.raises(PermissionError):
        install_build(folder_of(tmp_path / "2", game="new"), target, tmp_path / "aside")
    assert contents(target) == {"game": "old", "manual": "mine"}


def test_a_built_game_imports_none_of_the_authors_tools():
    code = "import sys, widescene.platform.bundled; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], encoding="utf-8").split()
    tools = [
        f"widescene.{each}" for each in ("check", "solver", "cli", "build", "testing", "workshop")
    ]
    assert not {*tools, "click", "oxidd", "pytest"} & {*loaded}
