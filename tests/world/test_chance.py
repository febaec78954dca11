"""`game.choice`, and what makes its draws repeatable."""

from collections import Counter
from enum import Enum

import pytest

from widescene import Fault
from widescene.testing import Stuck
from widescene.world import World
from widescene.world.commands import Interact
from widescene.world.sets import sorted_members

ROOM = """
room = Scene("room", Hotspot("die", (380, 380, 40, 40)))
@room.on("use", "die")
async def roll(game):
    {}
    await game.say("Rolled.")
"""
DIE = ROOM.format("game.story.count = game.choice(range(10**9))")
LETTERS = ROOM.format('game.story.log.append(game.choice({"c", "a", "b"}))')


def rolled(player):
    player.use("die")
    return player.story.count


def test_doing_it_again_draws_afresh_but_an_undo_keeps_the_draw(game):
    player = game(DIE)
    first, second = rolled(player), rolled(player)
    player.key("ctrl+z")
    assert first != second
    assert (player.story.count, rolled(player)) == (first, second)


def test_a_save_keeps_the_next_draw(game, tmp_path):
    player, other = game(DIE), game(DIE)
    player.save(tmp_path / "save.json")
    other.load(tmp_path / "save.json")
    assert rolled(player) == rolled(other)


def test_new_games_draw_differently_unless_they_are_given_one_seed(game):
    assert rolled(game(DIE)) != rolled(game(DIE))
    assert rolled(game(DIE, seed=7)) == rolled(game(DIE, seed=7)) != rolled(game(DIE, seed=8))


def test_each_option_is_about_as_likely_as_another(game):
    chance = World(game(DIE).session.adventure).chance
    counts = Counter(chance.pick(3) for _ in range(6000))
    assert [counts[each] for each in range(3)] == pytest.approx([2000] * 3, rel=0.06)


def test_a_world_makes_one_pick_for_a_choice_from_the_chance_it_is_given(game):
    class Last(list):
        def pick(self, count):
            self.append(count)
            return count - 1

    world = World(game(LETTERS).session.adventure, transactional=False, chance=(picks := Last()))
    list(world.run(Interact("use", "die")))
    assert (picks, world.queries.state.story.log, world.queries.state.seed) == ([3], ["c"], 0)


def test_forced_draws_are_taken_in_turn_from_a_set_in_sorted_order(game):
    player = game(LETTERS)
    player.force_draws(2, 0)
    player.force_draws(1)
    for _ in range(3):
        player.use("die")
    assert player.story.log == ["c", "a", "b"]


def test_a_forced_draw_out_of_range_is_stuck_at_the_line_that_draws(game):
    player = game(LETTERS)
    player.force_draws(3)
    with pytest.raises(Stuck, match=r"__init__.py:\d+.* draw 3 is out of range.* 0 to 2"):
        player.use("die")
    with pytest.raises(Stuck, match="an index, from 0 up, and not 'a'"):
        player.force_draws("a")


def test_a_restart_gives_forced_draws_to_the_new_opening_script(game):
    player = game("""
        room = Scene("room")
        @room.arrive
        async def opening(game):
            game.story.log.append(str(game.choice(range(1000))))
            await game.say("Well.")
            game.story.log.append(str(game.choice(range(1000))))
    """)
    player.force_draws(12, 34)
    player.restart()
    player.settle()
    assert player.story.log == ["12", "34"]


def test_a_command_that_only_draws_is_no_step_to_undo(game):
    player = game(ROOM.format("game.story.flag = game.choice([True])"))
    player.use("die")
    player.use("die")
    player.key("ctrl+z")
    assert not player.story.flag


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("choice([])", "choice needs at least one option"),
        ("choice(set())", "choice needs at least one option"),
        ("choice(6)", "a range or a set, not 6"),
        ("choice('ab')", "a range or a set, not 'ab'"),
        ("choice({'a': 1})", "a range or a set, not {'a': 1}"),
        ("choice({print, len})", "has no order; use a list"),
        ("win(1)", "an ending's name"),
        ("win('')", "an ending's name cannot be empty"),
        ("lose(None)", "text"),
    ],
)
def test_a_bad_argument_is_a_fault(game, call, cause):
    with pytest.raises(Fault) as caught:
        game(ROOM.format(f"game.{call}")).use("die")
    assert cause in caught.value.cause


def test_an_ambient_script_cannot_draw(game):
    with pytest.raises(Fault, match="ambient life only shows, and has no 'choice'"):
        game("""
            room = Scene("room")
            @room.ambient
            async def life(game):
                game.choice([1, 2])
        """).wait(0.1)


def test_members_of_any_kind_have_an_order():
    suit = Enum("Suit", ["SPADES", "CLUBS"])
    in_order = [None, suit.SPADES, suit.CLUBS, 9, 10.5, "a", (2, "b"), (10, None), frozenset("a")]
    assert sorted_members(set(in_order)) == in_order
