import pytest

from tests.solver.methods import solver_for
from tools import generated
from widescene.loaders.project import Project
from widescene.solver import solve
from widescene.testing import Player, replay, take_steps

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


JOKES = 'for n in range(40): chat.option(f"Joke {n}", once=True)(joke)\n'


def test_forty_jokes_cost_no_states(proved):
    goodbye = 'chat.option("Bye.", ends=True)(joke)\n'
    assert proved(TALK + JOKES + goodbye).states == proved(TALK + goodbye).states


def test_forty_jokes_are_all_told_if_that_is_the_only_way_out(proved):
    proof = proved(TALK + JOKES)
    assert (proof.verdict, len(proof.walkthrough)) == ("winnable", 43)


def test_a_once_only_option_that_matters_only_later_is_not_cosmetic(proved):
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


@pytest.mark.parametrize(
    ("cast", "cause"),
    [
        ('Actor("owl", "red_20x60.png", at=(400, 450))', '"talk", "owl"'),
        ('Actor("owl", "red_20x60.png", at=(50, 450), follows="hero")', '"talk", "owl"'),
        ('Hotspot("unused", (0, 0, 9, 9))', '"look", "hero"'),
    ],
    ids=["an actor in the gateway", "a companion", "the player"],
)
def test_an_act_is_tried_from_each_side_where_that_decides_the_spot(proved, tmp_path, cast, cause):
    proof = proved(f"""
gate = Obstacle("gate", (395, 0, 10, 600), when="shut")
room = Scene("room", gate, {cast}, Hotspot("door", (9, 99, 50, 50)), spawn=(99, 450))
{WIN}room.on("use", "door")(win)
adventure = made()
@adventure.on({cause})
async def shut(game): game.story.shut = True
""")
    assert proof.verdict == "dead-ends"
    take_steps(player := Player(tmp_path, "test"), [*proof.dead_end, 'use("door")'])
    assert not player.won


def test_one_can_come_up_behind_a_guard(proved):
    proof = proved(f"""
guard = Actor("guard", "red_20x60.png", at=(400, 450))
room = Scene("room", guard, Trigger("sight", (250, 400, 140, 100)), spawn=(99, 450))
{WIN}room.on("talk", "guard")(win)
@room.on("enter", "sight")
async def halt(game): await game.player.walk_to((99, 450))
""")
    assert proof.verdict == "winnable"


@pytest.mark.parametrize(
    "declared",
    [
        'Prop("p", "red_9x9.png", at=(9, 9), when=lambda s: [True][s.count])',
        'Prop("p", "red_9x9.png", at=lambda s: [(9, 9)][s.count])',
        'Prop("p", "red_9x9.png", at=(9, 9), label=lambda s: ["P"][s.count])',
        'Plane("red_9x9.png", when=lambda s: [True][s.count])',
        "music=lambda s: [None][s.count]",
    ],
)
def test_a_fault_in_what_is_derived_is_an_error_though_no_script_asks(proved, declared):
    proof = proved(f"""
room = Scene("room", Hotspot("bell", (0, 99, 99, 99)), {declared})
@room.on("use", "bell")
async def ring(game): game.story.count = 1
""")
    assert (proof.verdict, proof.dead_end) == ("error", ['use("bell")'])


def test_the_order_of_a_dict_is_part_of_the_state(proved):
    proof = proved("""
@dataclass
class Story:
    rung: dict[str, bool] = field(default_factory=dict)
room = Scene("room", Hotspot("a", (0, 99, 99, 99)), Hotspot("b", (200, 99, 99, 99)))
for name in "ab":
    @room.on("use", name)
    async def ring(game, name=name):
        game.story.rung[name] = True
        if list(game.story.rung) == ["b", "a"]: game.win()
""")
    assert (proof.verdict, proof.dead_end) == ("dead-ends", ['use("a")'])


def test_the_walkthrough_tells_an_item_from_a_thing_of_the_same_name(proved):
    proof = proved(f"""
apple, = items = [Item("apple", "red_9x9.png")]
room = Scene("room", Hotspot("apple", (0, 99, 99, 99)))
{WIN}apple.on("use")(win)
@room.on("use", "apple")
async def pick(game): game.give("apple")
""")
    assert proof.walkthrough == ['use("apple")', 'use("apple", carried=True)']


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


def test_twenty_five_pick_ups_are_proved_with_few_scripts_run(tmp_path):
    solver = solver_for(
        Project(generated.write(tmp_path, generated.pick_ups(25))).load("generated")
    )
    proof = solver.run()
    assert (proof.verdict, proof.states, len(proof.walkthrough)) == ("winnable", 2**25 + 1, 26)
    assert solver.moves.simulations < 300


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
    solver = solver_for(Project(generated.write(tmp_path, body)).load("generated"))
    proof = solver.run()
    assert (proof.verdict, len(proof.walkthrough)) == ("winnable", 21 + 11 + 1)
    assert proof.states > 4_000_000 > 8_000 > solver.moves.simulations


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


def test_replies_to_wrong_ideas_are_run_once_however_many_pairs_they_answer(tmp_path):
    body = (
        generated.pick_ups(25)
        + """
@room.on("use", ANY, using=ANY)
async def wrong(game): await game.say(game.vary("No.", "Still no."))
"""
    )
    solver = solver_for(Project(generated.write(tmp_path, body)).load("generated"))
    proof = solver.run()
    assert (proof.verdict, proof.never_reached) == ("winnable", {})
    assert solver.moves.simulations < 2_000
