import re

import pygame
import pytest

from tests.projects import write_project
from widescene.testing import Stuck

MAZE = """
room = Scene(
    "room",
    Obstacle("wall", (0, 700, 2600, 100)),
    Obstacle("moat", (2900, 0, 100, 1500)),
    Hotspot("chest", (100, 1300, 50, 50)),
    Hotspot("island", (3900, 100, 50, 50)),
    Prop("weed", "green_9x9.png", at=(300, 300)),
    size=(4000, 1500), spawn=(100, 100), camera=Camera(),
)
"""


def test_the_player_finds_its_way_round_to_a_thing_out_of_view(game):
    player = game(MAZE)
    player.look("chest")
    assert player.position() == (125, 1325)


def test_when_no_hop_gets_nearer_walk_to_returns_and_the_others_raise(game):
    player = game(MAZE)
    player.walk_to((3900, 100))
    assert player.position() == pytest.approx((2900, 100), abs=1)
    with pytest.raises(Stuck, match="'island' cannot be brought into view"):
        player.use("island")


def test_walking_to_a_point_under_a_thing_does_not_use_it(game):
    player = game(MAZE)
    player.walk_to((104, 1320))
    assert player.lines == []
    assert player.position() == pytest.approx((104, 1320), abs=6)


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        (lambda player: player.use("chets"), "did you mean 'chest'"),
        (lambda player: player.use("weed"), "has no script"),
        (lambda player: player.use("chest", using="key"), "no item in the inventory named 'key'"),
        (lambda player: player.choose("Hello."), "no option on offer"),
    ],
)
def test_a_step_that_a_person_could_not_take_says_why(game, step, cause):
    with pytest.raises(Stuck, match=cause):
        step(game(MAZE))


def test_a_failure_prints_the_last_steps_and_lines_and_saves_a_screenshot(pytester):
    test = """
def test_it(play):
    hero = play("test", window=(400, 300))
    hero.look("chest")
    assert hero.won
"""
    write_project(pytester.path, MAZE, {"tests/deep/test_it.py": test})
    result = pytester.runpytest_subprocess()
    result.assert_outcomes(failed=1)
    result.stdout.fnmatch_lines(["*look('chest')", "*hero: Nothing special about it."])
    path = re.search(r"Screenshot: (.*)", result.stdout.str())[1]
    assert pygame.image.load(path).size == (400, 300)
