import pygame
import pytest

from tests.projects import press
from widescene.testing import targeting
from widescene.workshop.inspector import Inspect

SOURCE = """
items = [Item("key", "yellow_9x9.png")]
room = Scene("room", Prop("box", "red_9x9.png", (9, 99), when="flag"))
yard = Scene("yard", spawn=(50, 60))
@yard.arrive
async def arrive(game):
    game.story.count += 1
"""


@pytest.fixture
def player(game):
    player = game(SOURCE, debug=True)
    player.key("f4")
    return player


def enter(player, field, text):
    press(player, Inspect("story", field))
    player.key("ctrl+backspace")
    player.app.tick([pygame.Event(pygame.TEXTINPUT, text=text)], 0)
    player.key("return")


def test_story_fields_can_be_changed(player):
    press(player, Inspect("story", "flag"))
    enter(player, "log", "['a', 'b']")
    assert (player.position("box"), player.story.log) == ((9, 99), ["a", "b"])


@pytest.mark.parametrize("text", ["'seven'", "7 +", "open('x')"])
def test_a_wrong_value_is_named_and_changes_nothing(player, text):
    enter(player, "count", text)
    assert (player.story.count, "count cannot be" in player.notice) == (0, True)


def test_items_can_be_given_and_any_scene_entered(player):
    press(
        player,
        Inspect(tab="items"),
        Inspect("items", "key"),
        Inspect(tab="scenes"),
        Inspect("scenes", "yard"),
    )
    assert (player.inventory, player.scene, player.position(), player.story.count) == (
        ["key"],
        "yard",
        (50, 60),
        1,
    )


def test_text_input_is_on_only_while_a_field_is_being_typed(game, monkeypatch):
    calls = []
    for name in ("start", "stop"):
        monkeypatch.setattr(pygame.key, f"{name}_text_input", lambda name=name: calls.append(name))
    player = game(SOURCE, debug=True)
    player.key("f4")
    assert calls == ["stop"]
    enter(player, "count", "7")
    assert calls == ["stop", "start", "stop"]


def test_a_row_that_is_clicked_in_the_same_frame_as_another_tab_does_what_it_showed(player):
    actions = Inspect("items"), Inspect("story", "flag")
    points = [targeting.on_widget(player.app.frame, each) for each in actions]
    player.app.tick([pygame.Event(pygame.MOUSEBUTTONDOWN, pos=at, button=1) for at in points], 0)
    assert (player.story.flag, player.inventory) == (True, [])
