import pytest

from tests.projects import write_project
from widescene.testing import assert_winnable

ROOM = """
well = Hotspot("well", (0, 99, 99, 99), when="not shut")
room = Scene("room", well, Hotspot("door", (700, 99, 99, 99)))
@room.on("use", "well")
async def fish(game):
    s = game.story
    {well}
@room.on("use", "door")
async def leave(game):
    s = game.story
    {door}
"""


def room(well, door="game.win() if s.flag else None"):
    return ROOM.format(well=well, door=door)


def test_a_draw_that_can_be_made_again_is_no_dead_end_and_the_walkthrough_forces_it(proved):
    proof = proved(room("s.flag = game.choice(range(6)) == 5"))
    assert proof.verdict == "winnable"
    assert proof.walkthrough == ["force_draws(5)", 'use("well")', 'use("door")']


def test_a_win_must_stay_possible_after_every_draw(proved, played):
    proof = proved(room("s.shut = True; s.flag = game.choice([True, True, False])"))
    assert (proof.verdict, proof.dead_end) == ("dead-ends", ["force_draws(2)", 'use("well")'])
    assert not played([*proof.dead_end, 'use("door")']).won


def test_a_draw_in_the_opening_script_is_tried_each_way(proved):
    opening = "@room.arrive\nasync def begin(game): game.story.flag = game.choice([False, True])"
    proof = proved(room("pass") + opening)
    assert proof.verdict == "dead-ends"
    assert proof.walkthrough == ["force_draws(1)", "restart()", 'use("door")']


def test_a_draw_that_only_picks_a_line_is_not_forced(proved):
    proof = proved(room('await game.say(game.choice(["Hm.", "Oh."])); s.flag = True'))
    assert proof.walkthrough == ['use("well")', 'use("door")']


def test_draws_without_end_are_too_many_to_try(proved):
    proof = proved(room("while game.choice([False, True]): pass\n    s.flag = True"))
    assert proof.verdict == "inconclusive"
    assert "__init__.py:" in proof.cause


@pytest.mark.parametrize(
    ("well", "door", "verdict"),
    [
        ('game.lose("Splash.")', "game.win()", "winnable"),
        ('s.shut = s.flag = True; game.choice([int, game.lose])("1")', None, "winnable"),
        ("s.shut = True", 'game.lose("Wet.") if s.shut else game.win()', "dead-ends"),
        ("pass", 'game.win(); game.lose("No.")', "unwinnable"),
    ],
    ids=["a loss", "a loss by chance", "a state from which one can only lose", "only losses"],
)
def test_a_loss_that_can_be_tried_again_is_no_dead_end(proved, well, door, verdict):
    assert proved(room(well, *filter(None, [door]))).verdict == verdict


def test_each_ending_is_listed_as_reachable_or_not(proved):
    door = 'game.win("never" if s.flag and not s.shut else "wet" if s.shut else "dry")'
    proof = proved(room("s.shut = s.flag = True", door))
    assert proof.endings == {"never": False, "wet": True, "dry": True}
    assert "'never' cannot be reached" in str(proof)


def test_a_walkthrough_that_fails_by_real_clicks_is_no_proof(tmp_path, monkeypatch):
    write_project(tmp_path, room("s.flag = True"))
    monkeypatch.setattr("widescene.solver.solver.calls_for", lambda *_: ['use("door")'])
    with pytest.raises(AssertionError, match=r"(?s)inconclusive.*does not work by real clicks"):
        assert_winnable(tmp_path, "test")
