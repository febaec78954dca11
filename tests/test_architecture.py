"""What docs/architecture.md says of the code."""

import ast
import re
import subprocess
import sys
from collections import Counter

from tests.projects import ROOT, press, write_project
from widescene import widgets
from widescene.build.excludes import engine_modules
from widescene.check import context, run
from widescene.faults import CheckWarning
from widescene.loaders.project import Project
from widescene.settings import Settings, setting_labels
from widescene.ui.actions import CloseScreen, OpenScreen, PickSetting
from widescene.ui.screens import menus

ENGINE = ROOT / "engine" / "widescene"
PAGE = (ROOT / "docs" / "architecture.md").read_text("utf-8")
ROOM = 'room = Scene("room")'


def example(name, **names):
    [code] = [each for each in re.findall(r"```python\n(.*?)```", PAGE, re.S) if name in each]
    exec(code, names)
    return names[name]


def test_every_file_that_it_names_exists():
    names = set(re.findall(r"`(\w[\w/]*\.py)`", PAGE))
    assert len(names) > 15
    assert [
        each for each in names if not ((ENGINE / each).exists() or (ROOT / each).exists())
    ] == []


def test_each_function_on_the_way_of_a_click_is_in_its_file():
    steps = re.findall(r"^\| `([\w/]+\.py)` \| `(?:(\w+)\.)?(\w+)` \|", PAGE, re.M)
    assert len(steps) > 10
    for file, owner, function in steps:
        body = ast.parse((ENGINE / file).read_text("utf-8")).body
        if owner:
            [body] = [each.body for each in body if getattr(each, "name", "") == owner]
        assert function in [getattr(each, "name", "") for each in body]


def test_no_class_name_is_used_twice():
    trees = (ast.parse(path.read_text("utf-8")) for path in ENGINE.rglob("*.py"))
    names = Counter(each.name for tree in trees for each in tree.body if type(each) is ast.ClassDef)
    assert [name for name, count in names.items() if count > 1 and name[0] != "_"] == []


def test_its_menu_pauses_the_game_and_closes_by_mouse_and_by_keys(game):
    screen = example("about_menu", **vars(widgets) | vars(menus), CloseScreen=CloseScreen)
    player = game(ROOM)
    for close in (
        lambda: press(player, CloseScreen()),
        lambda: player.key("escape"),
        lambda: player.key("return"),
    ):
        player.app.screens.push(screen())
        player.wait(0.1)
        assert player.app.paused
        close()
        assert not player.app.paused


def test_its_check_rule_warns(tmp_path, monkeypatch):
    names = {"if_fully_loaded": context.if_fully_loaded, "CheckWarning": CheckWarning}
    monkeypatch.setattr(run, "RULES", (example("check_blurb", **names),))
    write_project(tmp_path, ROOM)
    [warning] = run.check(Project(tmp_path), "test")
    assert "has no blurb" in str(warning)


def test_the_settings_screen_has_a_row_for_each_labelled_field(game):
    voices = {f"assets/test/voice/{each}/line.ogg": "" for each in ("en", "it")}
    source = ROOM + '\nadventure = made(captions={"voice/en/line.ogg": "Hum"})'
    player = game(source, {"assets/test/locale/it.po": ""} | voices)
    press(player, OpenScreen("pause"), OpenScreen("settings"))
    actions = [each.action for each in player.app.frame.ui.widgets]
    press(player, OpenScreen("accessibility"))
    actions += [each.action for each in player.app.frame.ui.widgets]
    rows = [each.name for each in actions if isinstance(each, PickSetting)]
    assert rows == list(setting_labels()) == list(Settings.__struct_fields__[1:-2])


def test_a_built_game_has_the_parts_that_play_imports_and_no_others():
    code = "import sys, widescene.platform.bundled; print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", code], text=True).split()

    def parts(modules):
        return {each.split(".")[1] for each in modules if each.startswith("widescene.")}

    assert parts(engine_modules()) == parts(imported)


def test_starting_to_play_imports_no_library_for_watching_files_or_matching_text():
    code = "import sys, widescene.cli.play, widescene.testing; print(*sys.modules)"
    imported = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"watchfiles", "rapidfuzz"} & set(imported)
