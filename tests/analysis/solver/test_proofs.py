import pytest

from tests.projects import write_project
from tools import generated
from widescene.analysis.solver import solve
from widescene.analysis.solver.moves import Moves
from widescene.analysis.solver.proof import solve_with
from widescene.loaders import Project
from widescene.testing import replay


@pytest.fixture
def proved(tmp_path):
    """The proof of an adventure, whose walkthrough must win by real clicks."""

    def prove(source, **limits):
        proof = solve(Project(write_project(tmp_path, source)).load("test"), **limits)
        assert not proof.walkthrough or replay(tmp_path, "test", proof.walkthrough) is None
        return proof

    return prove


WIN = "async def win(game): game.win()\n"
TALK = f"""
chat, = dialogues = [Dialogue("chat")]
door = Hotspot("door", (700, 99, 99, 99), when="flag")
room = Scene("room", Hotspot("owl", (0, 99, 99, 99)), door)
{WIN}room.on("use", "door")(win)
@room.on("talk", "owl")
async def greet(game): game.open("chat")
@chat.option("Open up.", once=True)
async def ask(game): game.story.flag = True
async def joke(game): await game.say(game.vary("Ha.", "Ho."))
"""


def test_forty_jokes_cost_no_states_and_are_all_told_if_that_is_the_only_way_out(proved):
    none, forty = (
        proved(TALK + f'for n in range({count}): chat.option(f"Joke {{n}}", once=True)(joke)')
        for count in (0, 40)
    )
    assert (none.verdict, forty.verdict, len(forty.walkthrough)) == ("winnable", "winnable", 43)
    assert forty.states <= none.states + 1


def test_a_once_only_option_that_matters_only_later_is_no_flavour(proved):
    late = """
@chat.option("Wish.", once=True)
async def wish(game):
    if game.story.flag: game.story.shut = True
chat.option("Bye.", ends=True)(joke)
"""
    proof = proved(TALK.replace('when="flag"', 'when="shut"') + late)
    assert (proof.verdict, proof.dead_end) == ("dead-ends", ['talk("owl")', 'choose("Wish.")'])


def test_the_walkthrough_goes_round_a_trigger_that_it_must_not_touch(proved):
    proof = proved(f"""
trap = Trigger("trap", (300, 0, 100, 590))
room = Scene("room", trap, Hotspot("door", (700, 99, 50, 50)), spawn=(99, 99))
pit = Scene("pit")
{WIN}room.on("use", "door")(win)
@room.on("enter", "trap")
async def fall(game): await game.go("pit")
""")
    assert (proof.verdict, proof.dead_end, proof.walkthrough[-1]) == (
        "dead-ends",
        ['enter("trap")'],
        'use("door")',
    )


def test_a_timer_that_shuts_a_gate_can_catch_the_player_on_either_side(proved):
    proof = proved(f"""
gate = Obstacle("gate", (300, 0, 20, 600), when="shut")
room = Scene("room", gate, Hotspot("door", (9, 99, 50, 50)), spawn=(99, 99))
{WIN}room.on("use", "door")(win)
@room.arrive
async def start(game): game.start_timer("gate", 30)
adventure = made()
@adventure.on("timer", "gate")
async def shut(game): game.story.shut = True
""")
    assert (proof.verdict, proof.dead_end[-1]) == ("dead-ends", 'wait_for("gate")')
    assert proof.assumptions[0].startswith("Timers:")


def test_a_fault_in_a_timer_is_an_error(proved):
    proof = proved("""
room = Scene("room")
@room.arrive
async def start(game): game.start_timer("egg", 3)
adventure = made()
@adventure.on("timer", "egg")
async def ring(game): 1 / 0
""")
    assert (proof.verdict, proof.dead_end) == ("error", ['wait_for("egg")'])


def test_an_endless_counter_is_inconclusive_and_named(proved):
    source = """
room = Scene("room", Hotspot("bell", (0, 99, 99, 99)))
@room.on("use", "bell")
async def ring(game): game.story.count += 1
"""
    for limits in ({"most_states": 200}, {"most_seconds": 0.2}):
        proof = proved(source, **limits)
        assert (proof.verdict, proof.never_reached) == ("inconclusive", {})
        assert proof.multipliers[0].startswith("count (")


def test_twenty_five_pick_ups_are_proved_with_few_scripts_run(tmp_path):
    moves = Moves(Project(generated.write(tmp_path, generated.pick_ups(25))).load("generated"))
    proof, _ = solve_with(moves, 100_000, 60, lambda _: None)
    assert (proof.verdict, proof.states, len(proof.walkthrough)) == ("winnable", 2**25 + 1, 26)
    assert moves.runs < 200


def test_a_dial_lock_is_worked_out_once_however_the_rest_of_the_game_stands(tmp_path):
    body = (
        generated.dials(3)
        .replace("game.win()", 'game.give("i0")')
        .replace(", player=False", ", *props, spot('door', 9), player=False")
    )
    body = (
        generated.pick_ups(12)
        .split("room =")[0]
        .replace("enumerate(items)", "enumerate(items[1:])")
        + body
    )
    body += """
@room.on("use", "door")
async def leave(game):
    if all(game.has(each.name) for each in items): game.win()
"""
    moves = Moves(Project(generated.write(tmp_path, body)).load("generated"))
    proof, _ = solve_with(moves, 100_000, 200, lambda _: None)
    assert (proof.verdict, len(proof.walkthrough)) == ("winnable", 21 + 11 + 1)
    assert proof.states > 4_000_000 > 4_000 > moves.runs


@pytest.mark.parametrize(
    ("at_nines", "verdict"),
    [("pass", "winnable"), ("await game.go('pit')", "dead-ends"), ("1 / 0", "error")],
)
def test_locks_do_not_multiply_each_other_and_no_turn_is_needless(tmp_path, at_nines, verdict):
    body = generated.locks(2).replace(
        "            if dials ==",
        f"            if dials == [9, 9, 9] and n and game.story.open0: {at_nines}\n"
        "            if dials ==",
    )
    folder = generated.write(tmp_path, body + "more.append(Scene('pit'))")
    proof = solve(Project(folder).load("generated"), most_states=30_000)
    assert proof.verdict == verdict
    assert len(proof.dead_end) == (0 if verdict == "winnable" else (1 + 10 + 1) + (1 + 27))
    if verdict != "error":
        assert len(proof.walkthrough) == 2 * (1 + 10 + 1) + 1
        assert replay(folder, "generated", proof.walkthrough) is None
