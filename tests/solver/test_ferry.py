"""The example project as it is, and with a fault of each kind planted in it."""

import json
import shutil

import pygame
import pytest
from click.testing import CliRunner

from tests.projects import SHARED, needs_shared
from tests.solver.methods import solver_for
from widescene import Fault
from widescene.cli import main
from widescene.loaders.project import Project
from widescene.solver import solve
from widescene.testing import Player, assert_winnable, take_steps

pytestmark = needs_shared


@pytest.fixture
def ferry(tmp_path):
    def planted(old="", new="", more=""):
        folder = shutil.copytree(
            SHARED / "examples/ferry", tmp_path / "ferry", copy_function=shutil.copyfile
        )
        for each in (folder, *folder.rglob("*/")):
            each.chmod(0o755)
        bank = folder / "adventures/ferry/bank.py"
        assert old in bank.read_text()
        bank.write_text(bank.read_text().replace(old, new, 1) + more)
        return folder

    return planted


def test_it_is_winnable_and_its_walkthrough_passes_by_real_clicks(ferry, pytester):
    folder = ferry()
    test, chart = folder / "tests/test_solved.py", folder / "chart.png"
    call = ["solve", "ferry", "--project", folder, "--json", "--test", test, "--chart", chart]
    result = CliRunner().invoke(main, list(map(str, call)), catch_exceptions=False)
    proof = json.loads(result.stdout)
    assert (result.exit_code, proof["verdict"], proof["dead_end"], len(proof["walkthrough"])) == (
        0,
        "winnable",
        [],
        11,
    )
    assert pygame.image.load(chart).height > 500
    pytester.runpytest_subprocess(test).assert_outcomes(passed=1)


def test_the_chart_has_what_each_step_really_needs(ferry):
    (solver := solver_for(Project(ferry()).load("ferry"))).run()
    puzzles = solver.puzzles()
    needs = {each.text: {one.text for one in each.needs} for each in puzzles}
    assert needs["use stick"] == needs["use lever"] == set()
    assert needs["“Can I cross?”"] == {"use lever"}
    assert needs["use hook on stick"] == {"use stick", "“I have no coin.”"}


EATS = '@bank.on("use", "well", using="stick")\nasync def drop(game):\n    game.take("stick")\n'
PIT = 'Exit("pit", (600, 300, 60, 60), to="pit"),\n    Hotspot("well"'
SLAM = '@bank.on("look", "heron")\nasync def slam(game):\n    game.story.bridge_down = False\n'


@pytest.mark.parametrize(
    ("change", "steps", "then"),
    [
        ({"more": EATS}, ['use("stick")', 'use("well", using="stick")'], lambda p: not p.inventory),
        ({"more": SLAM}, ['use("lever")', 'look("heron")'], lambda p: p.position()[0] > 1320),
        ({"old": 'Hotspot("well"', "new": PIT}, ['use("pit")'], lambda p: p.scene == "pit"),
    ],
    ids=["an item used up", "ground cut off", "a one-way exit"],
)
def test_a_dead_end_is_found_by_its_shortest_steps_which_replay(ferry, change, steps, then):
    folder = ferry(**change)
    start = folder / "adventures/ferry/__init__.py"
    start.write_text(
        start.read_text()
        .replace("island],", 'island, Scene("pit")],')
        .replace("Adventure\n", "Adventure, Scene\n")
    )
    proof = solve(Project(folder).load("ferry"))
    assert (proof.verdict, proof.dead_end) == ("dead-ends", steps)
    assert f"No win is left after step {len(steps)}, {steps[-1]}" in str(proof)
    take_steps(player := Player(folder, "ferry"), steps)
    assert then(player)
    with pytest.raises(AssertionError, match="dead-ends"):
        assert_winnable(folder, "ferry")


def test_a_crash_late_in_the_game_is_an_error_whose_steps_replay(ferry):
    folder = ferry("game.story.paid = True", "game.story.paid = 1 / 0")
    proof = solve(Project(folder).load("ferry"))
    assert (proof.verdict, len(proof.dead_end)) == ("error", 9)
    assert "bank.py:" in proof.error
    with pytest.raises(Fault, match="ZeroDivisionError"):
        take_steps(Player(folder, "ferry"), proof.dead_end)


def test_an_unwinnable_one_says_how_far_play_gets_and_what_is_never_reached(ferry):
    proof = solve(Project(ferry('game.give("coin")', "pass")).load("ferry"))
    assert (proof.verdict, proof.farthest[-1]) == ("unwinnable", 'use("well", using="rod")')
    assert (proof.never_reached["scenes"], proof.never_reached["items"]) == (["island"], ["coin"])
    assert [each.split()[0] for each in proof.never_reached["scripts"]] == [
        "arrive_home",
        "pay_fare",
    ]
