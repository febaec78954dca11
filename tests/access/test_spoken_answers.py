"""Each key gets an answer, and a menu says where the player is in it."""

import re
from dataclasses import replace
from datetime import datetime, timedelta

import pytest

from tests.access.listener import Listener
from widescene.ui.actions import GoToLauncher

ROOM = """
room = Scene(
    "room", Hotspot("bell", (600, 380, 40, 40)), Hotspot("mat", (280, 380, 40, 40)),
    spawn=(400, 400),
)
chat = Dialogue("chat")
dialogues.append(chat)
@chat.option("Hello?")
async def hello(game):
    await game.say("No one.")
@chat.option("Bye.", ends=True)
async def bye(game):
    pass
@room.on("use", "bell")
async def ring(game):
    game.open("chat")
room.remark("mat", look="Worn.")
"""

CARRYING = """
from widescene.widgets import Text
room = Scene("room", Hotspot("bell", (440, 380, 40, 40)), spawn=(400, 400))
items.append(Item("gem", "red_9x9.png"))
dialogues.append(chat := Dialogue("chat"))
@chat.option("Bye.", ends=True)
async def bye(game):
    pass
@room.on("use", "bell")
async def ring(game):
    game.give("gem")
    {}
adventure = made()
@adventure.screen("safe", modal=True)
def safe(s):
    return Text("Locked.")
"""


@pytest.fixture
def ear(game):
    return Listener(game(ROOM))


def test_a_walk_by_the_arrows_ends_with_the_nearest_thing(ear):
    assert "Nearest: mat, Left." in ear.press("h")
    assert ear.find("bell") == "bell, Right"
    before = len(ear.player.spoken)
    with ear.player.holding("right"):
        while ear.player.session.queries.player.at[0] < 480:
            ear.player.wait(0.1, fps=10)
    ear.player.wait(1, fps=4)
    assert ear.player.spoken[before:] == ["Nearest: bell, Right."]


def test_a_key_with_nothing_to_do_says_so(ear):
    assert ear.press("i") == ["Carrying: nothing."]
    assert ear.press("ctrl+z") == ["Nothing to undo."]
    assert ear.press("]") == ["There is no verb to change."]


@pytest.mark.parametrize("opening", ['game.open("chat")', 'game.show("safe")'])
def test_the_items_are_listed_where_none_can_be_picked(game, opening):
    ear = Listener(game(CARRYING.format(opening)))
    ear.use("bell")
    assert not ear.player.session.free
    assert ear.press("i") == ["Carrying: gem."]


def test_the_undo_key_works_in_the_pause_menu(game):
    ear = Listener(game(CARRYING.format("pass")))
    ear.press("m")
    assert (ear.press("ctrl+z"), ear.player.screen) == (["Nothing to undo."], "pause")
    ear.press("m")
    ear.use("bell")
    ear.press("m")
    assert "Undone." in ear.press("ctrl+z")
    assert (ear.player.screen, ear.player.inventory) == (None, [])


def test_the_log_starts_with_its_text_and_has_two_ends(ear):
    ear.find("mat")
    ear.press("l")
    assert ear.press("page up") == ["Log. Up and down read the other lines.", "hero: Worn."]
    assert ear.press("up", "down") == ["No more lines."] * 2


def test_the_pause_menu_is_brief_until_asked_and_keeps_the_place(ear):
    paused, title, first = ear.press("m")
    assert (paused, title) == ("Paused.", "Test") and re.fullmatch(r"Resume, 1 of \d", first)
    in_full = " ".join(ear.press("h"))
    assert "Quit" in in_full and "Tab picks" in in_full and "hotspots" not in in_full
    settings = ear.find("Settings")
    for leave in (lambda: ear.press("escape"), lambda: ear.use("Back")):
        assert len(ear.press("return")) == 2
        assert leave() == ["Paused.", "Test", settings]


def test_slots_are_told_apart_and_a_load_is_confirmed_and_empties_the_log(ear, monkeypatch):
    ear.find("mat")
    ear.press("l", "m")
    assert ear.use("Save") == ["Save", "Slot 1, Empty, 1 of 7"]
    ear.use("Slot 2, Empty")
    slots = ear.player.session.saving.slots
    describe, then = slots.describe, datetime.now().replace(hour=9, minute=5) - timedelta(days=3)
    monkeypatch.setattr(slots, "describe", lambda it: replace(describe(it), time=then, played=170))
    ear.press("m")
    ear.use("Load")
    assert "Slot 2, room, Saved 3 days ago at 9:05, Minutes played: 3" in ear.press("h")
    assert ear.use("Slot 2")[:2] == ["Game loaded.", "room"]
    assert ear.press("page up") == ["Log", "Empty"]


def test_the_controls_page_says_which_device_and_parts_actions_from_keys(ear):
    ear.press("m")
    ear.use("Settings")
    assert ear.use("Controls")[-1].startswith("Keyboard, chosen, 1 of ")
    assert {"Gamepad", "Left. Set to: Left, A"} <= set(ear.press("h"))


def test_the_hub_names_only_the_card_in_focus(launch):
    ear = Listener(launch(ROOM))
    before = len(ear.player.spoken)
    ear.player.app.dispatch(GoToLauncher())
    ear.player.app.tick((), 0)
    ear.player.app.tick((), 0)
    _title, card = ear.player.spoken[before:]
    assert re.fullmatch(r"Test, .*1 of \d", card)


def test_a_dialogue_repeats_its_last_line_and_marks_what_has_been_asked(ear):
    ear.use("bell")
    ear.press("1")
    assert ear.press("h") == ["hero: No one.", "1, Hello?, already asked", "2, Bye."]
