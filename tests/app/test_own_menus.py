"""Menus that an author replaces, the main menu, endings, credits and achievements."""

import json
from contextlib import nullcontext

import pytest

from tests.projects import tone, write_project
from widescene import Fault
from widescene.app.application import App
from widescene.check.run import check
from widescene.loaders.project import Project
from widescene.platform.headless import HeadlessPlatform
from widescene.testing import Stuck
from widescene.ui.actions import ContinueGame
from widescene.world.commands import Interact

GAME = """
from widescene.widgets import *
title = Scene("title", Hotspot("begin", (0, 300, 400, 300)), Hotspot("go_on", (400, 300, 200, 300)),
              Hotspot("shelf", (600, 300, 200, 300)), player=False)
room = Scene("room", Hotspot("bell", (300, 200, 80, 80)), Hotspot("door", (500, 200, 80, 80)))
@title.on("use", "begin")
async def begin(game):
    await game.go("room")
@title.on("use", "go_on")
async def go_on(game):
    game.menu("continue")
@title.on("use", "shelf")
async def shelf(game):
    await game.caption("Which?")
    game.menu("load")
@room.on("use", "bell")
async def ring(game):
    game.story.count += 1
    await game.say("Dong.")
    game.achieve("ringer")
@room.on("use", "door")
async def leave(game):
    game.win("good" if game.story.count else "bad")
PRIZES = [Achievement("ringer", "Ringer", "Ring the bell."), Achievement("other", "Other")]
adventure = made(achievements=PRIZES, credits="# Test\\nBy us")
"""
MAIN_MENU = """
@adventure.screen("main_menu", scene="title", start="begin", panel=False)
def main_menu(s):
    actions = "continue", "new_game", "load", "settings", "quit", "close"
    return Column(*[Button(each, action=each) for each in actions])
"""
SCENE_MENU = GAME.replace("made(", 'made(main_menu="title", ')


def texts(player):
    return {each.text for each in player.app.frame.ui.widgets if each.text}


def rung(player):
    player.use("begin")
    player.use("bell")
    return player


def test_an_authors_main_menu_continues_loads_and_starts_past_the_title_card(game):
    player = rung(game(GAME + MAIN_MENU))
    for step in ("pause", "save", "slot-1"):
        player.press(step)
    player.use("bell")
    player.press("Main menu")
    assert (player.screen, player.scene) == ("main_menu", "title")
    player.click((20, 580))
    player.press("continue")
    assert (player.screen, player.scene, player.story.count) == (None, "room", 2)
    for step in ("main_menu", "new_game"):
        player.press(step)
    assert (player.scene, player.story.count) == ("room", 0)
    for step in ("main_menu", "load", "slot-1"):
        player.press(step)
    assert (player.screen, player.scene, player.story.count) == (None, "room", 1)


def test_with_no_save_the_hub_leads_to_the_main_menu_which_cannot_continue_and_saves_nothing(
    tmp_path,
):
    folder, data = write_project(tmp_path, GAME + MAIN_MENU), tmp_path / "data"
    app = App(Project(folder), HeadlessPlatform((800, 600), data), strict=True)
    app.dispatch(ContinueGame("test"))
    for _ in range(200):
        app.tick((), 1)
    offered = {each.text for each in app.frame.ui.widgets if each.text}
    assert (app.is_at_main_menu, offered) == (
        True,
        {"new_game", "load", "settings", "quit", "All adventures"},
    )
    assert not list(data.rglob("auto-*"))


def test_a_scene_can_be_the_main_menu(launch):
    player = rung(launch(SCENE_MENU))
    player.press("main_menu")
    assert (player.scene, player.screen, texts(player)) == ("title", None, set())
    player.use("shelf")
    assert player.screen == "load"
    player.press("close")
    player.use("go_on")
    assert (player.scene, player.story.count) == ("room", 1)

    player.press("main_menu")
    rung(player).use("bell")
    player.quit()
    assert launch(SCENE_MENU, resume=True).story.count == 2


@pytest.mark.parametrize("name", ["pause", "save", "load", "settings", "credits", "achievements"])
def test_each_menu_can_be_replaced_by_name(game, name):
    own = f"""
@adventure.screen("{name}")
def own(s):
    return Column(Button(f"Mine {{s.count}}", action="close"), Saves("save"), Setting("music"))
"""
    player = rung(game(GAME + own))
    if name == "credits":
        player.use("door")
    player.press("pause" if name != "credits" else name)
    if name not in ("pause", "credits"):
        player.press(name)
    assert (player.screen, "Mine 1" in texts(player)) == (name, True)
    player.press("Mine 1")
    assert player.screen != name


@pytest.mark.parametrize(("rings", "shown"), [(True, "Well done"), (False, "Any: bad")])
def test_each_ending_can_have_its_own_screen(game, rings, shown):
    player = game(
        GAME
        + """
@adventure.screen("ending", ending="good")
def good(s):
    return Button("Well done", action="new_game")
@adventure.screen("ending")
def others(s):
    return Button(f"Any: {s.ending}", action="new_game")
"""
    )
    player.use("begin")
    if rings:
        player.use("bell")
    player.use("door")
    assert (player.screen, texts(player)) == ("ending", {shown})
    player.press(shown)
    assert (player.scene, player.won) == ("title", False)


@pytest.mark.parametrize(
    ("name", "script", "way_out"),
    [
        ("ending", "game.win()", "new_game"),
        ("lost", 'game.lose("Oh.")', "try_again"),
        ("credits", 'game.menu("credits")', "close"),
    ],
)
@pytest.mark.parametrize("widgets", ['Text("Fin")', "None", "1 / 0"])
def test_a_menu_with_no_way_out_or_with_a_fault_traps_no_one(game, name, script, way_out, widgets):
    source = GAME.replace('game.win("good" if game.story.count else "bad")', script)
    player = game(f'{source}@adventure.screen("{name}")\ndef own(s):\n    return {widgets}')
    player.use("begin")
    with pytest.raises(Fault, match="ZeroDivision") if "/" in widgets else nullcontext():
        player.use("door")
    player.press(way_out)
    assert (player.screen, player.session.free) == (None, True)


def test_a_save_within_a_script_that_quits_does_not_quit_when_it_is_loaded(launch):
    source = GAME.replace('game.achieve("ringer")', 'game.menu("quit")')
    player = launch(source)
    player.use("begin")
    player.use("bell", wait=False)
    player.quit()
    later = launch(source, resume=True)
    later.settle()
    assert (later.running, later.story.count) == (True, 1)
    later.use("bell")
    assert not later.running


def test_a_test_can_continue_from_a_scene_that_is_the_main_menu(launch):
    rung(launch(SCENE_MENU)).quit()
    later = launch(SCENE_MENU)
    later.use("go_on")
    assert (later.scene, later.story.count) == ("room", 1)


def test_a_script_cannot_take_a_game_into_the_main_menus_scene(game):
    player = game(SCENE_MENU.replace('game.achieve("ringer")', 'await game.go("title")'))
    with pytest.raises(Fault, match="is the main menu"):
        rung(player)


@pytest.mark.parametrize(
    ("screen", "warning"),
    [
        ('"ending")\ndef own(s):\n    return Text({"good": "a", "bad": "b"}[s.ending])', None),
        ('"ending")\ndef own(s):\n    return Text({"good": "a"}[s.ending])', "KeyError: 'bad'"),
        ('"ending", ending="god")\ndef own(s):\n    return Text("a")', "did you mean 'good'"),
        ('"hud")\ndef own(s):\n    return Text("a")', "nothing opens the menu"),
    ],
)
def test_check_tries_ending_screens_with_each_ending_and_looks_at_the_hud(
    tmp_path, screen, warning
):
    project = Project(write_project(tmp_path, f"{GAME}@adventure.screen({screen}"))
    found = [each.cause for each in check(project, "test") if "achievement" not in each.cause]
    assert [warning in each for each in found] == ([True] if warning else [])


def test_the_credits_roll_upward(game):
    def first_line():
        player.wait(1)
        return [each.rect.y for each in player.app.frame.ui.widgets if each.surface][3]

    player = rung(game(GAME))
    player.use("door")
    player.press("Credits")
    assert first_line() - first_line() == pytest.approx(36, abs=1)


def test_an_achievement_is_announced_once_and_outlives_skip_undo_and_a_new_launch(launch):
    player = launch(GAME)
    player.use("begin")
    player.use("bell", wait=False)
    while not player.session.stage.scripted:
        player.wait(0.1)
    player.key("escape")
    assert (player.achievements, player.notice) == (["ringer"], "Achievement: Ringer")
    player.key("ctrl+z")
    assert (player.story.count, player.achievements) == (0, ["ringer"])
    later = rung(launch(GAME))
    assert (later.achievements, later.notice) == (["ringer"], "")
    renamed = GAME.replace("ringer", "chimer").replace(
        "made(", 'made(renamed={"ringer": "chimer"}, '
    )
    assert launch(renamed).achievements == ["chimer"]


def test_two_windows_keep_each_others_achievements(launch):
    first, second = launch(GAME), launch(GAME.replace('achieve("ringer")', 'achieve("other")'))
    assert first.achievements == second.achievements == []
    rung(first), rung(second)
    assert launch(GAME).achievements == ["ringer", "other"]


@pytest.mark.parametrize("text", ["{", json.dumps({"format_version": 9, "earned": {}})])
def test_a_file_of_achievements_that_cannot_be_read_is_kept(launch, tmp_path, text):
    rung(launch(GAME))
    [path] = tmp_path.rglob("achievements.json")
    path.write_text(text)
    assert rung(launch(GAME)).achievements == ["ringer"]
    assert [each.read_text() for each in path.parent.glob("achievements.unread*")] == [text]


def test_achievements_stored_in_format_1_are_read(launch, tmp_path):
    rung(launch(GAME))
    [path] = tmp_path.rglob("achievements.json")
    path.write_text('{"format_version": 1, "earned": {"other": "2026-01-02T03:04:05Z"}}')
    assert launch(GAME).achievements == ["other"]


def test_a_stores_hook_hears_of_new_and_old_achievements_and_cannot_stop_the_game(tmp_path, capsys):
    hook = '@adventure.achieved\ndef tell(name):\n    print("told", name)\n    raise OSError'
    project = Project(write_project(tmp_path, GAME + hook))
    for _ in range(2):
        app = App(project, HeadlessPlatform((800, 600), tmp_path / "data"))
        session = app.start(project.load("test").starting_in("room"))
        app.tick((), 0)
        session.submit(Interact("use", "bell"))
        for _ in range(60):
            app.tick((), 0.1)
        assert (capsys.readouterr().out, app.screens.top.name) == ("told ringer\n", None)


def test_a_test_tells_no_store(game, capsys):
    rung(game(GAME + "@adventure.achieved\ndef tell(name):\n    print(name)"))
    assert capsys.readouterr().out == ""


def test_a_themes_sounds_play_as_the_interface_is_used(game):
    sounds = {kind: f"{kind}.wav" for kind in ("click", "hover", "open", "close")}
    files = {f"assets/test/{each}": tone(0.1) for each in sounds.values()}
    player = game(f'room = Scene("room")\nadventure = made(theme=Theme(sounds={sounds}))', files)
    player.key("m")
    player.key("down")
    player.press("settings")
    player.press("fullscreen")
    player.key("escape")
    player.key("escape")
    heard = [name.removesuffix(".wav") for name, _ in player.sounds]
    assert (heard[:2], heard[-1], "click" in heard) == (["open", "hover"], "close", True)


def test_the_workshop_reloads_a_screen_and_a_menu_while_they_are_open(game):
    own = """
@adventure.screen("notes", key="n")
def notes(s):
    return Button("Old", action="close")
@adventure.screen("pause")
def pause(s):
    return Button("Old pause", action="close")
"""
    player = game(GAME + own, debug=True)
    player.key("n")
    player.key("m")
    write_project(player.app.project.folder, GAME + own.replace("Old", "New"))
    player.wait(1)
    player.press("New pause")
    assert player.screen == "notes"
    with pytest.raises(Stuck):
        player.press("Old")
    player.press("New")


def test_the_hub_lists_first_what_the_order_file_names(tmp_path):
    for name in "abc":
        write_project(tmp_path, 'room = Scene("room")', name=name)
    (tmp_path / "adventures/order.txt").write_bytes(b"\xef\xbb\xbfc\r\ngone\r\nb\r\n")
    assert Project(tmp_path).names_for_hub() == ["c", "b", "a"]
    assert Project.demos().names_for_hub()[0] == "lighthouse"
