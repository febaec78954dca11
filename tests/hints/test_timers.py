"""Hints against the clock. The hero walks 200 pixels a second."""

import pytest

from tests.hints.play import follow_to_win
from tests.hints.test_asking import three
from tests.solver.test_time import BUTTON_AND_DOOR, CLOSE, DOOR, opens_for, room
from widescene.hints.rehearsal import Rehearsal


def hinted(*arguments, **keywords):
    return room(*arguments, **keywords).replace("made()", "made(hints=True)")


def test_a_player_who_is_late_for_a_door_is_sent_to_open_it_again(game):
    player = game(hinted(BUTTON_AND_DOOR, ('room.on("use", "button")', opens_for(4)), CLOSE, DOOR))
    player.use("button")
    player.wait(2, fps=4)
    assert three(player)[-1] == "Use button\nUse door"
    follow_to_win(player)


def test_one_who_cannot_open_it_again_yet_is_told_to_wait(game):
    button = 'room.on("use", "button")', f"if not s.flag: {opens_for(4)}"
    player = game(hinted(BUTTON_AND_DOOR, button, CLOSE, DOOR))
    player.use("button")
    player.wait(2, fps=4)
    assert player.hint() == "Wait a while."
    follow_to_win(player)


@pytest.mark.parametrize(("speed", "seconds"), [(1, "4"), (0.5, "8")])
def test_a_step_that_must_be_held_back_has_its_wait_in_the_players_own_time(game, speed, seconds):
    player = game(
        hinted(
            'spot("slow", 100), Hotspot("quick", (200, 200, 40, 40), stand=(100, 400))',
            ('room.on("use", "slow")', 'game.start_timer("slow", 5)'),
            ('room.on("use", "quick")', opens_for(2)),
            ('adventure.on("timer", "slow")', "game.win() if s.flag else None"),
            CLOSE,
        )
    )
    player.settings.timer_speed = speed
    assert three(player)[-1] == f"Use slow\nSeconds to wait: {seconds}\nUse quick"
    follow_to_win(player)


def test_a_timer_is_started_again_on_the_way(game):
    source = hinted(
        BUTTON_AND_DOOR,
        ("room.arrive", 'game.give("match")'),
        ('room.on("use", "button")', opens_for(2)),
        ('items[0].on("use")', 'game.start_timer("close", 2)'),
        CLOSE,
        DOOR,
        more='items = [Item("match", "red_9x9.png")]',
    )
    assert len(follow_to_win(game(source))) == 2


def test_a_race_that_cannot_be_rehearsed_costs_no_hint_before_it(game, monkeypatch):
    def fails(*arguments):
        yield

    monkeypatch.setattr(Rehearsal, "play", fails)
    things = f'{BUTTON_AND_DOOR}, spot("fuse", 200)'
    fuse = 'room.on("use", "fuse")', "s.shut = True"
    button = 'room.on("use", "button")', f"if s.shut: {opens_for(4)}"
    assert three(game(hinted(things, fuse, button, CLOSE, DOOR)))[-1] == "Use fuse"
