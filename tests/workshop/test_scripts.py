"""Opening a thing's script in the author's text editor, and writing an empty one."""

import pytest

from tests.workshop.editing import drag, name_it, press, select
from widescene.faults import SourceLocation
from widescene.workshop import text_editor

ROOM = 'room = Scene("room", Hotspot("door", (400, 300, 90, 90)), '
ROOM += 'Actor("imp", "box.png", (99, 499)))\n'


@pytest.fixture
def opened(monkeypatch):
    """The commands that would have been run."""
    commands = []

    class Process:
        def __init__(self, command):
            commands.append(command)

        def wait(self): ...

    monkeypatch.setenv("VISUAL", "my-editor")
    monkeypatch.setattr(text_editor.subprocess, "Popen", Process)
    return commands


def test_a_things_script_is_opened_at_its_line(editing, opened):
    source = ROOM + 'room.remark("imp", look="An imp.")\nroom.remark("door", look="A door.")\n'
    select(player := editing.open(source), "door")
    player.key("e")
    assert opened == [["my-editor", "+5", str(editing.path)]] and editing.text == source


def test_an_empty_script_is_written_once_like_the_files_others(editing, opened):
    source = ROOM + "\n\n@room.arrive\nasync def hello(g):\n  pass\n"
    select(player := editing.open(source), "imp")
    player.key("e")
    player.key("e")
    assert editing.text == source + '\n\n@room.on("talk", "imp")\nasync def talk_imp(g):\n  pass\n'
    assert [each[1] for each in opened] == ["+13", "+13"]
    editing.reload()
    assert "talk" in player.session.queries.scene.verbs["imp"]


def test_a_first_script_imports_what_it_needs_and_saves_its_thing_first(editing, opened):
    story = "from dataclasses import dataclass\n@dataclass\nclass Tale:\n    done: bool = False\n"
    (editing.code / "story.py").write_text(story)
    package = editing.code / "__init__.py"
    package.write_text(
        "from .story import Tale\n" + package.read_text().replace("[room]", "[room], story=Tale")
    )
    player = editing.open('room = Scene("room")', imports="Scene")
    press(player, "Add…", "Trigger")
    drag(player, (300, 200), (400, 300))
    name_it(player, "trap door")
    press(player, "List", "Script")
    editing.reload()
    assert player.workshop.load_fault is None
    assert editing.path.read_text() == (
        "from widescene import Game, Scene, Trigger\n\nfrom .story import Tale\n\n"
        'room = Scene("room", Trigger("trap door", (300, 200, 100, 100)))\n\n\n'
        '@room.on("enter", "trap door")\n'
        "async def enter_trap_door(game: Game[Tale]) -> None:\n    pass\n"
    )


def test_what_can_have_no_script_opens_at_its_declaration(editing, opened):
    select(player := editing.open('room = Scene(\n"room",\nPlane("wall.png"))'), "wall")
    player.key("e")
    assert opened[0][1] == "+5"


def test_an_editor_that_is_not_there_is_named_with_the_line_to_go_to(editing, monkeypatch):
    monkeypatch.setenv("VISUAL", "no-such-editor")
    select(player := editing.open(ROOM), "door")
    player.key("e")
    assert "room.py:8" in player.notice and "no-such-editor cannot be started" in player.notice


@pytest.mark.parametrize(
    ("setting", "command"),
    [
        ("code --wait", ["code", "--wait", "--goto", "{}:7"]),
        ("'/opt/My Editor/subl'", ["/opt/My Editor/subl", "{}:7"]),
        ("pycharm", ["pycharm", "--line", "7", "{}"]),
        ("emacsclient -n", ["emacsclient", "-n", "+7", "{}"]),
    ],
)
def test_each_editor_is_told_the_line_in_its_own_way(monkeypatch, tmp_path, setting, command):
    monkeypatch.setenv("VISUAL", setting)
    path = tmp_path / "a {b}; $(c).py"
    expected = [each.format(path) for each in command]
    assert text_editor.editor_command(SourceLocation(path, 7)) == expected
