"""A name or a line stays text wherever it is written, and a save reaches nothing but the game."""

import ast
import base64
import json
import sys
from enum import StrEnum
from pathlib import PurePosixPath, PureWindowsPath

import pytest
from hypothesis import example, given

from tests.projects import extent, line_of, press, write_project
from tests.reliability.damage import texts
from tests.reliability.test_fuzz import SAVE, encoded
from tests.reliability.test_limits import jpeg_claiming
from tests.world.story_to_save import SOURCE
from widescene import Fault
from widescene.assets.fonts import NOT_TEXT
from widescene.codegen import as_test, literal
from widescene.files import file_name
from widescene.i18n import SourceText, write_catalogs
from widescene.loaders.translations import read_catalog, read_translation
from widescene.solver.chart import draw_chart
from widescene.solver.puzzle_graph import Puzzle
from widescene.testing import Player
from widescene.ui.actions import OpenScreen, SaveGame

CODE = '"); import os; os.abort() #\n\'\'\' """ \\'
sayable = texts.map(lambda text: NOT_TEXT.sub("", text)).filter(str.strip)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_project(tmp_path_factory.mktemp("text"), SOURCE)


@pytest.fixture(scope="module")
def player(folder):
    return Player(folder, "test", (80, 60))


@given(texts)
@example(CODE)
def test_in_a_generated_test(player, text):
    source = as_test(player.session.adventure, text, [f"player.use({literal(text)})"], scene=text)
    [function] = ast.parse(source.encode()).body
    assert len(function.body) == 2
    assert ast.literal_eval(function.body[1].value.args[0]) == text


def test_a_name_that_is_an_enums_member_is_written_as_its_text():
    assert literal([StrEnum("Items", ["key"]).key]) == '["key"]'


@given(sayable, sayable)
@example('a"\nmsgid "b', "x\nContent-Type: text/plain; charset=ascii\nLanguage: ../..")
def test_in_a_po_file(folder, text, title):
    locale, line = folder / "locale", SourceText(text, title, None, True, title)
    for path in locale.glob("*"):
        path.unlink()
    write_catalogs([line], title, locale, folder, ["it"])
    assert [each.id for each in read_catalog(locale / "it.po")] == ["", text]
    italian = (locale / "it.po").read_bytes().rpartition(b'msgstr ""')[0] + b'msgstr "Ciao."\n'
    (locale / "it.po").write_bytes(italian)
    write_catalogs([], title, locale, folder)
    assert [each.id for each in read_catalog(locale / "it.po").obsolete.values()] == [text]
    write_catalogs([line], title, locale, folder)
    assert read_translation(folder, "it").texts == {text: "Ciao."}


@given(texts)
def test_in_a_chart(text):
    plain, chart = (draw_chart([Puzzle(each, each, [])], "") for each in ("", text))
    box = extent(plain, (255, 214, 150))
    assert extent(chart, (255, 214, 150)) == box
    assert draw_chart([], text * 99).width == plain.width


@given(texts)
def test_in_a_file_name(text):
    name = file_name(f"{text}.walk")
    assert PurePosixPath(name).parts == PureWindowsPath(name).parts == (name,)
    assert file_name(name) == name


@pytest.mark.parametrize(
    ("name", "folder"),
    [("../../up", "%2E%2E%2F%2E%2E%2Fup"), ("C:\\x", "C%3A%5Cx"), ("Con", "%43on"), ("ok", "ok")],
)
def test_an_adventures_id_is_one_folder_of_saves(game, tmp_path, name, folder):
    data = tmp_path / "data"
    player = game(f"room = Scene('room')\nadventure = made(id={name!r})", data=data)
    press(player, OpenScreen("pause"), OpenScreen("save"), SaveGame("slot-1"))
    assert list(tmp_path.rglob("slot-1.json")) == [data / "saves" / folder / "slot-1.json"]


@pytest.mark.skipif(sys.platform == "win32", reason="there can be no such folder")
def test_saves_in_a_folder_that_windows_reserves_are_still_found(game, tmp_path):
    source = "room = Scene('room')\nadventure = made(id='con')"
    game(source).save(tmp_path / "saves/con/slot-2.json")
    assert game(source, data=tmp_path).session.saving.slots.filled() == ["slot-2"]


@pytest.mark.parametrize(
    ("scene", "file"), [("../up", "..%2Fup.walk"), ("aux", "%61ux.walk"), ("café 1", "café 1.walk")]
)
def test_a_scenes_mask_is_painted_into_its_folder_and_found_there(tmp_path, scene, file):
    write_project(tmp_path, f"room = Scene({scene!r}, floor=[(0, 300, 800, 300)])")
    painter = Player(tmp_path, "test", debug=True)
    painter.key("f2")
    painter.drag((100, 200), (100, 320))
    painter.key("ctrl+s")
    assert list(tmp_path.rglob("*.walk")) == [tmp_path / "walkmasks/test" / file]
    assert Player(tmp_path, "test").session.queries.grid().walkable((100, 250))


@given(texts)
@example("\u00ad")
def test_any_news_can_be_shown(player, text):
    player.app.notice.show(text)
    assert player.screenshot().size == (80, 60)


def test_a_line_or_a_label_that_sets_no_ink_is_shown_as_nothing(game):
    player = game("""
room = Scene("room", Hotspot("spot", (0, 0, 800, 600), label="\\u200b"))
room.remark("spot", look="\\u00ad")
@room.draw
def sign(pen):
    pen.text("\\ufeff", (9, 9))
""")
    player.look("spot", wait=False)
    player.wait(1)
    player.screenshot()
    player.settle()
    assert player.lines == ["\u00ad"]


@pytest.mark.parametrize("line", ["7", '["Hello."]', '"a\\0"', '"\\ud800"'])
def test_a_remark_that_is_not_text_is_refused_at_its_line(refused, line):
    call = f'room.remark("spot", look={line})'
    fault = refused(f'room = Scene("room", Hotspot("spot", (0, 0, 9, 9)))\n{call}')
    assert fault.cause.startswith("a remark's look= must be text, not ")
    assert line_of(fault) == call


def test_a_line_that_no_po_file_could_hold_is_refused_before_one_is_written(tmp_path):
    with pytest.raises(Fault, match="a line must be text"):
        write_catalogs(
            [SourceText("a\0", "", None, False, None)], "Test", tmp_path, tmp_path, ["it"]
        )
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("name", ["../../secret", "/etc/passwd", "__class__", CODE])
def test_loading_a_save_opens_only_that_file_and_runs_no_text_in_it(game, tmp_path, name):
    state = SAVE["state"] | {key: [name] for key in ("picked_up", "dialogues", "used_options")}
    state |= {"story": {name: name}, "timers": {name: 0}, "camera": {"name": name}}
    state["bodies"] = {name: state["bodies"]["hero"] | {"scene": name, "inventory": [name]}}
    commands = [
        {"type": "act", "verb": "use", "name": name, "using": name},
        {"type": "handle", "verb": "use", "item": name},
        {"type": "enter", "trigger": name},
        {"type": "choose", "option": name},
        {"type": "ring", "timer": name},
    ]
    path = tmp_path / "save.json"
    path.write_text(json.dumps(SAVE | {"place": name, "state": state, "commands": commands}))
    player, audited, listening = game(SOURCE), [], [True]
    fresh = vars(player.story).copy()
    player.load(path)  # once before, for whatever is imported on first use

    def audit(event, details):
        if listening and event.startswith(("open", "os.", "import", "subprocess", "socket")):
            audited.append((event, str(details[0])))
        elif listening and event == "compile" and name in str(details[0]):
            audited.append((event, name))

    sys.addaudithook(audit)
    try:
        player.load(path)
    finally:
        listening.clear()
    assert audited == [("open", str(path))]
    assert (vars(player.story), player.session.queries.state.timers) == (fresh, {})
    assert player.session.free


@pytest.mark.parametrize("number", ["NaN", "Infinity", "-Infinity", "1e999", "9" * 400])
@pytest.mark.parametrize("old", ["578.0", "90.0", "1.25"], ids=["place", "timer", "zoom"])
def test_a_number_that_is_none_is_a_damaged_save(player, tmp_path, old, number):
    (tmp_path / "save.json").write_text(json.dumps(SAVE).replace(old, number))
    with pytest.raises(Fault, match="this save is damaged"):
        player.load(tmp_path / "save.json")


@pytest.mark.parametrize(
    ("data", "shown"),
    [(encoded("jpg"), True), (jpeg_claiming(321), False), (encoded("png"), False), (b"", False)],
    ids=["small", "large", "no JPEG", "none"],
)
def test_only_a_small_jpeg_is_decoded_as_a_thumbnail(game, tmp_path, data, shown):
    slots = game(SOURCE, data=tmp_path).session.saving.slots
    slots.path("slot-1").write_text(
        json.dumps(SAVE | {"thumbnail": base64.b64encode(data).decode()})
    )
    assert (slots.describe("slot-1").thumbnail is not None) == shown
