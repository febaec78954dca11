"""Prompts: typed answers, and the keyboard on screen."""

import pygame
import pytest

from tests.projects import write_project
from widescene.testing import KeyboardPlayer, Player, Stuck

SOURCE = """
room = Scene("room", Hotspot("door", (300, 200, 80, 80)))
password = Prompt("password", "Who sent you?")
dialogues = [password]
@room.on("use", "door")
async def knock(game):
    game.open("password")
@password.answer("Marlow", "Mr Marlow")
async def right(game):
    game.story.log.append(f"right {game.value}")
@password.answer("swordfish", when="flag")
async def later(game):
    game.story.log.append("later")
@password.answer(ANY)
async def wrong(game):
    game.story.log.append(game.value)
    await game.say("Who is {name}?", name=game.value)
"""
RUSSIAN = {"assets/test/locale/ru.po": 'msgid "Marlow"\nmsgstr "Мэрлоу"\n'}


def answered(player, text):
    player.use("door")
    assert (player.screen, player.options) == ("password", [])
    player.type(text)
    assert player.screen is None
    return player.story.log[-1]


@pytest.mark.parametrize("kind", [Player, KeyboardPlayer])
@pytest.mark.parametrize("text", ["marlow", "  MÁRLOW ", "Ma\u0301rlow"])
def test_case_accents_and_outer_spaces_do_not_matter(kind, text, tmp_path):
    assert answered(kind(write_project(tmp_path, SOURCE), "test"), text) == "right Marlow"


@pytest.mark.parametrize("text", ["{name} %s", "<cancel>", "<any>", "'); quit() #", "swordfish"])
def test_what_is_typed_stays_text(game, text):
    player = game(SOURCE)
    assert (answered(player, text), player.lines[-1]) == (text, f"Who is {text}?")


@pytest.mark.parametrize(
    ("written", "typed"), [("Søren", "soren"), ("Łódź", "lodz"), ("O'Hara", "o\u2019hara")]
)
def test_strokes_and_curly_quotes_do_not_matter(game, written, typed):
    assert answered(game(SOURCE.replace("Mr Marlow", written)), typed) == f"right {written}"


def test_what_is_typed_is_not_translated(game):
    player = game(SOURCE, {"assets/test/locale/it.po": 'msgid "door"\nmsgstr "porta"\n'})
    player.settings.language = "it"
    answered(player, "door")
    assert player.lines == ["Who is door?"]


def test_an_answer_counts_once_its_condition_holds(game):
    player = game(SOURCE)
    player.story.flag = True
    assert answered(player, "Swordfish") == "later"


def test_long_input_is_cut_and_control_characters_are_left_out(game):
    assert answered(game(SOURCE), "a\0\n\ud800" + "b" * 200) == "a" + "b" * 59


def test_keys_that_are_bound_in_play_type_their_letters_and_backspace_deletes(game):
    player = game(SOURCE)
    player.use("door")
    assert player.platform.window.takes_text
    for key, text in (("m", "m"), ("l", "l"), ("backspace", ""), ("space", " "), ("1", "1")):
        player.key(key)
        player.app.tick([pygame.Event(pygame.TEXTINPUT, text=text)], 0)
    player.key("return")
    assert (player.story.log, player.platform.window.takes_text) == (["m 1"], False)


def test_a_prompt_can_be_left_unless_it_says_otherwise(game):
    player = game(SOURCE)
    for leave in (lambda: player.key("escape"), lambda: player.press("cancel")):
        player.use("door")
        leave()
        assert (player.screen, player.story.log) == (None, [])
    player = game(SOURCE.replace('you?")', 'you?", closable=False)'))
    player.use("door")
    with pytest.raises(Stuck):
        player.press("cancel")


def test_a_gamepad_gets_a_keyboard_on_screen_and_can_work_it(game):
    def push(*buttons):
        for button in buttons:
            for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
                player.app.tick([pygame.Event(kind, button=button)], 0)

    player = game(SOURCE)
    player.use("door")
    down, right = pygame.CONTROLLER_BUTTON_DPAD_DOWN, pygame.CONTROLLER_BUTTON_DPAD_RIGHT
    push(pygame.CONTROLLER_BUTTON_Y, down, right, down, pygame.CONTROLLER_BUTTON_A)
    assert player.app.game.screen.overlays.prompt_box.typed == "b"


def test_a_translated_answer_counts_and_its_letters_are_on_the_keyboard(game):
    player = game(SOURCE, RUSSIAN)
    player.settings.language = "ru"
    assert answered(player, "marlow") == "right Marlow"
    player.use("door")
    player.press("keyboard")
    keys = {getattr(each.action, "letter", "") for each in player.app.frame.ui.widgets}
    assert keys >= set("бвгджзклмнпстфхцчшщ")
    player.type("мэрлоу")
    assert player.story.log == ["right Marlow"] * 2


def test_an_answer_is_undone_and_a_save_within_its_script_keeps_the_text(game, tmp_path):
    player = game(SOURCE)
    player.use("door")
    player.type("Spade", wait=False)
    player.save(tmp_path / "save.json")
    player.key("ctrl+z")
    assert (player.screen, player.story.log) == ("password", [])
    player.load(tmp_path / "save.json")
    player.settle()
    assert (player.screen, player.story.log) == (None, ["Spade"])


def test_two_scripts_for_one_answer_are_refused(refused):
    assert "already has a script" in refused(SOURCE.replace("swordfish", " marlów")).cause
