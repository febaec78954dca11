"""Adventures whose verdicts are known: tiny ones with a trap each, and large ones."""

import json
import subprocess
import sys

import pytest
from click.testing import CliRunner

from tests.projects import SHARED, needs_shared
from tools import big_game, generated
from widescene.cli import main
from widescene.loaders.project import Project
from widescene.solver import solve
from widescene.testing import Player, assert_winnable, take_steps


def solved(folder, name, *options):
    call = ["solve", name, "--project", str(folder), "--json", *options]
    result = CliRunner().invoke(main, call, catch_exceptions=False)
    proof = json.loads(result.stdout)
    assert result.exit_code == (proof["verdict"] != "winnable")
    return proof


@needs_shared
@pytest.mark.parametrize(
    ("name", "verdict"),
    [
        ("click_counter_hides_dead_end", "dead-ends"),
        ("covered", "unwinnable"),
        ("follower_left_by_item", "dead-ends"),
        ("never_in_view", "unwinnable"),
        ("rockfall_thin_far", "unwinnable"),
        ("set_pop", "dead-ends"),
        ("timer_too_short", "unwinnable"),
        ("timers_in_order", "winnable"),
    ],
)
def test_a_tiny_adventure_gets_its_true_verdict(name, verdict):
    assert solved(SHARED / "faults/solver", name)["verdict"] == verdict


@needs_shared
@pytest.mark.parametrize(
    ("name", "line", "word"),
    [
        ("global_flag", 16, "angry"),
        ("grid_aliased", 9, "grid"),
        ("random_loss", 18, "game.choice"),
        ("unannotated_list", 10, "annotation"),
    ],
)
def test_one_that_depends_on_more_than_its_state_gets_the_line_and_the_cause(name, line, word):
    proof = solved(SHARED / "faults/solver", name)
    assert proof["verdict"] == "inconclusive"
    assert f"__init__.py:{line}: " in proof["cause"]
    assert word in proof["cause"]


SIZE = {"rooms": 16, "puzzles": 24, "characters": 6}


@pytest.mark.parametrize("extra", ["follower", "one_way", "topics", "timer"])
def test_a_generated_game_is_proved_and_won_by_real_clicks(tmp_path, extra):
    assert_winnable(big_game.write(tmp_path, **SIZE, **{extra: True}), "big")


def test_a_full_size_game_gives_its_planted_dead_end_and_what_that_rules_out(tmp_path):
    proof = solve(Project(big_game.write(tmp_path, dead_end=True, seed=3)).load("big"))
    assert (proof.verdict, proof.not_shortest) == ("dead-ends", ["walkthrough", "dead_end"])
    assert "though perhaps not the shortest" in str(proof)
    item = proof.dead_end[-1].split('"')[-2]
    assert f"takes {item!r} away" in proof.explanation[0]
    assert f"needs the item {item!r}" in proof.explanation[1]
    take_steps(player := Player(tmp_path, "big"), proof.dead_end)
    assert item not in player.inventory


@pytest.mark.skipif(sys.platform != "linux", reason="it limits the address space")
@pytest.mark.parametrize(("spare", "verdict"), [(2000, "winnable"), (150, "inconclusive")])
def test_a_limit_on_memory_gives_a_verdict_or_a_message(tmp_path, spare, verdict):
    code = f"""
import resource, sys
from pathlib import Path
from widescene.loaders.project import Project
from widescene.solver import solve
adventure = Project(Path(sys.argv[1])).load("generated")
limit = int(Path("/proc/self/statm").read_text().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (limit + ({spare} << 20),) * 2)
print(solve(adventure))
"""
    folder = generated.write(tmp_path, generated.pick_ups(25))
    run = subprocess.run([sys.executable, "-c", code, folder], capture_output=True, text=True)
    assert (run.returncode, run.stdout.partition(":")[0]) == (0, verdict), run.stderr
    assert ("Memory ran out" in run.stdout) == (verdict == "inconclusive")
    assert 'use("door")' in run.stdout
