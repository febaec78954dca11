"""An author is blamed for their own mistakes, and never for the engine's."""

import pytest
from click.testing import CliRunner

from tests.projects import line_of, write_project
from widescene import Fault
from widescene.cli import main

SOURCE = """
room = Scene("room", Actor("owl", "red_20x60.png", at=(100, 400)))
@room.{kind}
{prefix}def script(game):
    {statement}
"""


def scripted(statement, kind="arrive"):
    return SOURCE.format(kind=kind, prefix="" if kind == "draw" else "async ", statement=statement)


def bug(*arguments):
    raise KeyError("a bug")


@pytest.mark.parametrize(
    ("function", "statement", "kind"),
    [
        ("world.movement.route_to", 'await game.actor("owl").walk_to((9, 9))', "arrive"),
        ("world.movement.route_to", 'await game.actor("owl").walk_to((9, 9))', "ambient"),
        ("world.script.handles.direction_to", 'game.player.face("left")', "arrive"),
        ("world.queries.WorldQueries.find_body", 'game.position("owl")', "draw"),
    ],
)
def test_an_engine_bug_beneath_a_script_is_no_fault(game, monkeypatch, function, statement, kind):
    monkeypatch.setattr(f"widescene.{function}", bug)
    with pytest.raises(KeyError, match="a bug"):
        game(scripted(statement, kind)).wait(0.1)


def test_an_engine_bug_beneath_a_script_goes_to_the_crash_log(tmp_path, monkeypatch):
    write_project(tmp_path, scripted('game.player.face("left")'))
    monkeypatch.setattr("widescene.world.script.handles.direction_to", bug)
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path)
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    result = CliRunner().invoke(main, ["play", "test", "--project", str(tmp_path)])
    assert result.stderr.startswith("widescene has crashed")
    assert "KeyError: 'a bug'" in (tmp_path / "crash.log").read_text()


@pytest.mark.parametrize(
    ("statement", "kind"),
    [
        ('await game.fade("out", colour="reddish")', "arrive"),
        ('await game.fade("out", color="red")', "arrive"),
        ("await game.wait(10**400)", "arrive"),
        ('await game.say(game.vary(["a", "b"]))', "arrive"),
        ("game.properties([])", "arrive"),
        ('import json; json.loads("{")', "arrive"),
        ('game.fill((0, 0, 9, 9), "reddish")', "draw"),
        ("game.timer([])", "draw"),
    ],
)
def test_a_wrong_argument_is_a_fault_at_the_authors_line(game, statement, kind):
    with pytest.raises(Fault) as caught:
        game(scripted(statement, kind))
    assert line_of(caught.value) == statement
