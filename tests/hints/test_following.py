"""Following hints alone wins, from wherever random play has led."""

import subprocess
import sys

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.examples import examples
from tests.hints.play import follow_quickly_to_win, follow_to_win, play_at_random, with_hints
from tests.projects import ROOT, SHARED, needs_shared, write_project
from tests.solver.random_adventures import adventure_source
from tools import big_game, generated
from widescene.loaders.project import Project
from widescene.solver.guides import guide_for
from widescene.testing import Player

SEEDS = st.integers(0, 2**32)
FIXTURES = [HealthCheck.function_scoped_fixture]


def wins_after_random_play(folder, name, seed, commands):
    player = Player(folder, name, seed=seed)
    try:
        play_at_random(player, seed, commands)
        follow_quickly_to_win(player)
    finally:
        player.close()


@pytest.mark.parametrize("name", ["field", "lighthouse", "burrow"])
@settings(max_examples=examples(2, 30), suppress_health_check=FIXTURES)
@given(seed=SEEDS)
def test_hints_win_a_demo(proved_demo, name, seed):
    proved_demo(name)
    wins_after_random_play(ROOT, name, seed, commands=(seed + 150) % 400)


@pytest.mark.parametrize("name", ["lighthouse", "burrow"])
def test_every_puzzle_of_a_demo_has_hints_in_its_own_words(proved_demo, name):
    proved_demo(name)
    player = Player(ROOT, name)
    adventure = player.session.adventure
    options = (it for each in adventure.dialogues.values() for it in each)
    own = {each.texts[0] for each in adventure.hints} | {it.hints[0] for it in options if it.hints}
    heard = follow_to_win(player)
    assert len(heard) > 25 and set(heard) <= own


@pytest.fixture(scope="module")
def shared_games(tmp_path_factory):
    def written(*options):
        folder = tmp_path_factory.getbasetemp() / f"shared{'_'.join(options)}"
        if not folder.exists():
            program = SHARED / "big-games" / "generate.py"
            size = ["--rooms", str(examples(10, 80)), "--puzzles", str(examples(14, 110))]
            command = [sys.executable, program, folder, *size, *options]
            subprocess.run(command, check=True, capture_output=True)
            with_hints(folder, "big")
        return folder

    return written


@needs_shared
@pytest.mark.parametrize("options", [("--score", "--collectibles", "6"), ("--plant-dead-end",)])
@settings(max_examples=examples(2, 5))
@given(seed=SEEDS)
def test_hints_win_a_shared_big_game(shared_games, options, seed):
    wins_after_random_play(shared_games(*options), "big", seed, commands=(seed + 150) % 400)


@pytest.fixture(scope="module")
def own_big_game(tmp_path_factory):
    size = {"rooms": examples(9, 80), "puzzles": examples(12, 110), "characters": examples(3, 30)}
    extras = dict.fromkeys(["follower", "one_way", "topics", "timer", "dead_end"], True)
    return with_hints(big_game.write(tmp_path_factory.mktemp("big"), **size, **extras), "big")


@settings(max_examples=examples(2, 5))
@given(seed=SEEDS)
def test_hints_win_a_big_game_with_a_follower_a_timer_and_a_dead_end(own_big_game, seed):
    wins_after_random_play(own_big_game, "big", seed, commands=(seed + 150) % 400)


@pytest.mark.parametrize("body", [generated.pick_ups(18), generated.chains(6, 6)], ids=["a", "b"])
def test_hints_take_no_needless_step_among_countless_states(tmp_path, body):
    folder = with_hints(generated.write(tmp_path, body), "generated")
    assert guide_for(Project(folder), "generated").states > 100_000
    assert follow_quickly_to_win(Player(folder, "generated")) == (19 if "props" in body else 37)


@settings(max_examples=examples(12, 400))
@given(seed=SEEDS)
def test_hints_win_a_random_adventure_in_which_places_matter(tmp_path_factory, seed):
    folder = write_project(tmp_path_factory.mktemp("random"), adventure_source(seed))
    if not guide_for(Project(with_hints(folder, "test")), "test").trouble:
        wins_after_random_play(folder, "test", seed, commands=seed % 8)
