"""Following hints alone wins, from wherever random play has led."""

import subprocess
import sys
from dataclasses import replace

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from tests.examples import examples
from tests.hints.play import follow_quickly_to_win, follow_to_win, play_at_random
from tests.projects import ROOT, SHARED, needs_shared, write_project
from tests.solver.random_adventures import adventure_source
from tools import big_game, generated
from tools.generated import with_hints
from widescene.loaders.project import Project
from widescene.solver.guides import guide_for
from widescene.testing import Player

ROOMS, PUZZLES = examples((10, 14), (80, 110))
SEEDS = st.integers(0, 2**32)
UNSHRUNK = settings(phases=[Phase.generate])  # a smaller seed is no simpler a game


def wins_after_random_play(folder, name, seed, commands):
    player = Player(folder, name, seed=seed)
    try:
        play_at_random(player, seed, commands)
        follow_quickly_to_win(player)
    finally:
        player.close()


@pytest.mark.parametrize("name", ["field", "lighthouse", "burrow", "midnight"])
@settings(UNSHRUNK, max_examples=examples(2, 30))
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
    own = {it for each in adventure.hints for it in each.texts}
    own |= {it for each in options for it in each.hints}
    heard = follow_quickly_to_win(player)
    assert len(heard) > 25 and set(heard) <= own


@pytest.mark.parametrize(
    "name", ["interfaces", "interfaces_buttons", "interfaces_coin", "interfaces_cycle"]
)
@settings(UNSHRUNK, max_examples=examples(1, 30))
@given(seed=SEEDS)
def test_hints_would_win_the_demos_of_interfaces(name, seed):
    player = Player(ROOT, name, seed=seed)
    player.app.start(replace(player.session.adventure, gives_hints=True))
    play_at_random(player, seed, (seed + 6) % 20)
    player.app.tick((), 0)
    follow_to_win(player)


@pytest.fixture(scope="module")
def shared_games(tmp_path_factory):
    def written(*options):
        folder = tmp_path_factory.getbasetemp() / f"shared{'_'.join(options)}"
        if not folder.exists():
            program = SHARED / "big-games" / "generate.py"
            size = ["--rooms", str(ROOMS), "--puzzles", str(PUZZLES)]
            command = [sys.executable, program, folder, *size, *options]
            subprocess.run(command, check=True, capture_output=True)
            with_hints(folder, "big")
        return folder

    return written


@needs_shared
@pytest.mark.parametrize("options", [("--score", "--collectibles", "6"), ("--plant-dead-end",)])
@settings(UNSHRUNK, max_examples=examples(2, 5))
@given(seed=SEEDS)
def test_hints_win_a_shared_big_game(shared_games, options, seed):
    wins_after_random_play(shared_games(*options), "big", seed, commands=(seed + 150) % 400)


@pytest.fixture(scope="module")
def own_big_game(tmp_path_factory):
    size = {"rooms": ROOMS, "puzzles": PUZZLES, "characters": ROOMS * 3 // 8}
    extras = dict.fromkeys(["follower", "one_way", "topics", "timer", "dead_end"], True)
    return with_hints(big_game.write(tmp_path_factory.mktemp("big"), **size, **extras), "big")


@settings(UNSHRUNK, max_examples=examples(2, 5))
@given(seed=SEEDS)
def test_hints_win_a_big_game_with_a_follower_a_timer_and_a_dead_end(own_big_game, seed):
    wins_after_random_play(own_big_game, "big", seed, commands=(seed + 150) % 400)


@pytest.mark.parametrize("body", [generated.pick_ups(18), generated.chains(6, 6)], ids=["a", "b"])
def test_hints_take_no_needless_step_among_countless_states(tmp_path, body):
    folder = with_hints(generated.write(tmp_path, body), "generated")
    assert guide_for(Project(folder), "generated").states > 100_000
    assert len(follow_quickly_to_win(Player(folder, "generated"))) == (
        19 if "props" in body else 37
    )


@settings(UNSHRUNK, max_examples=examples(6, 400))
@given(seed=SEEDS)
def test_hints_win_a_random_adventure_in_which_places_matter(tmp_path_factory, seed):
    folder = write_project(tmp_path_factory.mktemp("random"), adventure_source(seed))
    player = Player(with_hints(folder, "test"), "test", seed=seed)
    player.hint()
    hints = player.app.game.hints
    assert hints.advice or guide_for(Project(folder), "test").verdict != "winnable"
    if hints.advice:  # or it has no proof, or chance has doomed it from the start
        wins_after_random_play(folder, "test", seed, commands=seed % 8)
