import json

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from widescene.input.bindings import _ESSENTIAL, REBINDABLE, Bindings, InputAction
from widescene.input.keys import BUTTON_NAMES
from widescene.model.lines import untranslated
from widescene.ui.help import help_row
from widescene.ui.reading import screen_texts

ROOM = """
room = Scene("room", Hotspot("bell", (600, 280, 40, 40)), spawn=(400, 400))
room.remark("bell", look="Brass.")
word = Prompt("word", "Who?")
dialogues.append(word)
@room.on("use", "bell")
async def ring(game):
    game.open("word")
@word.answer("eve")
async def enter(game):
    game.story.flag = True
"""
NAMES = {"keyboard": [*"adlmhej", "enter", "tab", "ctrl+z"], "gamepad": [*BUTTON_NAMES.values()]}


def controls(player, *buttons):
    for each in ("Menu", "Settings", "Controls", *buttons):
        player.press(each)
    return player


def shown(player):
    return [each.text for each in screen_texts(player.app.frame.ui)]


def pad(player, button):
    for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
        player.app.tick([pygame.Event(kind, button=button)], 0)


def test_a_new_key_replaces_the_old_in_play_in_the_help_and_on_the_next_run(launch):
    controls(launch(ROOM), "Look").key("k")
    player = launch(ROOM)
    player.key("tab")
    player.key("l")
    assert not player.busy
    player.key("k")
    player.settle()
    assert player.lines == ["Brass."]
    player.key("m")
    player.key("v")
    player.key("h")
    assert any("K looks" in each and "Arrows walk" in each for each in player.spoken)


def test_the_help_names_the_key_or_the_button_for_running(game):
    def last_row(player):
        return help_row(
            player.app.screens.top.help_rows[-1], player.app.screens.input, untranslated
        )

    player = game(ROOM)
    player.key("m")
    assert last_row(player).startswith("Shift to run  ·  I for items")
    pad(player, pygame.CONTROLLER_BUTTON_DPAD_DOWN)
    assert last_row(player) == "LS to run"


def test_a_key_that_is_taken_is_swapped_and_reset_undoes_it(game):
    player = controls(game(ROOM), "Look")
    player.key("m")
    assert {"Look. Set to: M", "Menu. Set to: L", "Menu is now: L"} <= set(shown(player))
    player.press("Reset")
    assert {"Look. Set to: L", "Menu. Set to: M"} <= set(shown(player)) and not player.settings.keys


def test_escape_cancels_and_so_does_waiting(game):
    player = controls(game(ROOM), "Look")
    player.key("escape")
    player.press("Look")
    player.wait(9, fps=1)
    player.key("k")
    assert (player.screen, player.settings.keys) == ("controls", {})


def test_a_button_is_rebound_unless_play_needs_it(game):
    player = controls(game(ROOM), "Gamepad", "Log")
    pad(player, pygame.CONTROLLER_BUTTON_A)
    assert "That one is needed for: Use or choose" in shown(player)
    player.press("Log")
    pad(player, pygame.CONTROLLER_BUTTON_RIGHTSTICK)
    for _ in range(3):
        pad(player, pygame.CONTROLLER_BUTTON_B)
    pad(player, pygame.CONTROLLER_BUTTON_START)
    player.settings.self_voicing = True
    pad(player, pygame.CONTROLLER_BUTTON_Y)
    assert "RS for the log" in player.spoken
    pad(player, pygame.CONTROLLER_BUTTON_B)
    pad(player, pygame.CONTROLLER_BUTTON_RIGHTSTICK)
    assert player.screen == "log"


def test_a_prompt_takes_letters_and_enter_whatever_is_bound(game):
    player = game(ROOM)
    player.settings.keys["act"] = ["e"]
    player.use("bell")
    player.key("e")
    player.app.tick([pygame.Event(pygame.TEXTINPUT, text="eve")], 0)
    player.key("return")
    assert player.story.flag


@settings(max_examples=40)
@given(st.sampled_from(list(NAMES)), st.data())
def test_no_rebinding_shares_a_key_or_leaves_play_without_one(device, data):
    bindings = Bindings()
    steps = st.tuples(st.sampled_from(REBINDABLE), st.sampled_from(NAMES[device]))
    for action, name in data.draw(st.lists(steps, max_size=12)):
        if bindings.bind(action, name, device):
            assert bindings.names(action, device) == [name]
        bound = [it for each in InputAction for it in bindings.names(each, device)]
        assert len(bound) == len(set(bound))
        assert all(bindings.names(each, device) for each in _ESSENTIAL)


@pytest.mark.parametrize(
    "keys", [{"next": []}, {"next": ["no such key"]}, {"log": ["tab"]}, {"log": ["esc"]}]
)
def test_a_file_that_would_lock_the_player_out_gives_the_stock_keys(launch, tmp_path, keys):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/settings.json").write_text(json.dumps({"music": 0.2, "keys": keys}))
    player = launch(ROOM)
    player.key("tab")
    assert (player.label, player.settings.music) == ("bell", 0.2)


def test_every_action_has_a_label():
    assert len({each.label for each in REBINDABLE}) == len(REBINDABLE)
