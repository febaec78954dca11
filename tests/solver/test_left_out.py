"""Facts that affect only speech or looks cost nothing, and those that decide anything are kept."""

from textwrap import indent

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.projects import write_project
from tests.solver.methods import solver_for
from widescene.loaders.project import Project
from widescene.solver.forks import Forks, MustTrack, explore
from widescene.solver.speech import SpeechIndex
from widescene.solver.trace import Footprint, Trace
from widescene.solver.unknowns import UnknownNumber
from widescene.solver.variables import Interval, Variables

GAME = """
import random
@dataclass
class Story:
    flag: bool = False
    count: int = 0
    share: float = 0
    mood: str = "calm"
    log: list[str] = field(default_factory=list)
    looks: dict[str, int] = field(default_factory=dict)
    topics: set[str] = field(default_factory=set)
LINES = ["One.", "Two.", "Three."]
room = Scene("room", Hotspot("bell", (0, 99, 99, 99), {label}), Hotspot("door", (700, 99, 99, 99)))
@room.on("use", "bell")
async def ring(game):
    s = game.story
{ring}
@room.on("use", "door")
async def leave(game):
    s = game.story
    if {condition}: game.win()
"""


def game(ring, condition="True", label=""):
    return GAME.format(ring=indent(ring, "    "), condition=condition, label=label)


@pytest.mark.parametrize(
    "ring",
    [
        "s.count += 1",
        's.count += 1; await game.say("%d point%s." % (s.count, "s" * (s.count != 1)))',
        's.count += 5; await game.say("{n} points.", n=s.count)',
        's.count += 1; await game.say(f"{s.count:03} points.")',
        's.count -= 1; text = "Minus " + str(-s.count); await game.say(text)',
        's.count += 1; await game.say("Many." if s.count > 1000 else "Few.")',
        "s.count += 1; await game.say(LINES[s.count % 3])",
        "await game.say(LINES[min(s.count, 2)]); s.count += 1",
        's.count += 1\nif s.count == 7:\n    await game.say("Seven.")\n    return',
        "s.share = s.share / 2 + 1; s.count += 1",
        's.log.append("rung"); await game.say("{n} times.", n=len(s.log))',
        's.log += ["rung"]; await game.say(", ".join(s.log))',
        's.looks["bell"] = s.looks.get("bell", 0) + 1; await game.say(LINES[s.looks["bell"] % 3])',
        'await game.say(s.mood); s.mood = {"calm": "cross", "cross": "calm"}[s.mood]',
        'await game.say("Again." if s.flag else "Oh."); s.flag = True',
        's.topics.add("bells"); await game.say(", ".join(sorted(s.topics)))',
        "await game.say(random.choice(LINES))",
        'if random.random() < 0.3: await game.say("Ding.")',
        'if game.vary("a", "b") == "a": await game.say("Ding.")',
    ],
)
def test_what_only_speech_depends_on_adds_no_state(proved, ring):
    proof = proved(game(ring))
    assert (proof.verdict, proof.states) == ("winnable", 2)


def test_a_count_in_a_label_adds_no_state(proved):
    proof = proved(game("s.count += 1", label='label=lambda s: f"Rung {s.count} times"'))
    assert (proof.verdict, proof.states) == ("winnable", 2)


@pytest.mark.parametrize(
    ("ring", "condition", "rings"),
    [
        ("s.count = min(s.count + 1, 40)", "s.count == 40", 40),
        ("s.count = min(s.count + 1, 40)", 'str(s.count) == "40"', 40),
        ("s.count = min(s.count + 1, 40)", 'len(f"{s.count}") > 1', 10),
        ("s.count = min(s.count + 1, 40)", "{40: True}.get(s.count)", 40),
        ("s.count = min(s.count + 1, 40); s.flag = s.count > 29", "s.flag", 30),
        ("s.count = min(s.count + 1, 40); s.share = s.count / 40", "s.share >= 0.5", 20),
        ("s.count = min(s.count + 1, 40); s.mood = str(s.count)", 's.mood == "24"', 24),
        ('s.log = [*s.log, "x"][:3]', "len(s.log) == 3", 3),
        ('s.looks["a"] = min(s.looks.get("a", 0) + 1, 30)', 's.looks.get("a", 0) == 30', 30),
        ('s.topics = {"a", "b"} - s.topics', '"a" in s.topics', 1),
        ('s.topics.add(min({"a", "b", "c"} - s.topics or {"a"}))', '"c" in s.topics', 3),
        ("s.topics.add(str(min(len(s.topics), 4)))", '"4" in s.topics', 5),
    ],
)
def test_a_fact_that_decides_anything_is_followed_exactly(proved, ring, condition, rings):
    assert proved(game(ring, condition)).walkthrough == ['use("bell")'] * rings + ['use("door")']


@pytest.mark.parametrize(
    ("ring", "test"),
    [
        ('s.log = ["k"]', 'match s.log:\n    case ["k", *_]: game.win()'),
        ('s.looks["a"] = 1', 'match s.looks:\n    case {"a": 1}: game.win()'),
        ("s.count = 2", "if type(s.count) is int and s.count: game.win()"),
        ('s.log = ["k"]', 'try: n = s.log[0]\nexcept: n = ""\nif n == "k": game.win()'),
        ("s.count = 20", "try: n = 9 // s.count\nexcept Exception: return\ngame.win()"),
        ('s.topics.add("x")', 'try: s.topics.remove("x")\nexcept KeyError: return\ngame.win()'),
        ('s.topics.add("A")', 'if {"a"}.issubset(it.lower() for it in s.topics): game.win()'),
    ],
)
def test_a_script_cannot_tell_a_left_out_fact_from_the_real_one(proved, ring, test):
    source = game(ring).replace("    if True: game.win()", indent(test, "    "))
    proof = proved(source)
    assert (proof.verdict, proof.walkthrough) == ("winnable", ['use("bell")', 'use("door")'])


@pytest.mark.parametrize("name", ["play", "say", "join", "title"])
def test_an_authors_method_with_the_name_of_one_that_only_speaks_has_its_effect(proved, name):
    source = game(f"if s.flag: s.{name}()\ns.flag = True", "s.count").replace(
        "LINES =", f"    def {name}(self): self.count = 1\nLINES ="
    )
    assert proved(source).walkthrough == ['use("bell")', 'use("bell")', 'use("door")']


@pytest.mark.parametrize(
    ("ring", "rings"),
    [
        ("await game.say(LINES[s.count]); s.count += 1", 4),
        ('s.count += 1; await game.say("{n}", n=100 // (s.count - 25))', 25),
        ("s.count += 1; s.count = s.count if s.count < 20 else s.count / 3", 20),
        ('s.log.append("x" if len(s.log) < 2 else 5)', 3),
        ('if s.flag: await game.actor("nobody").say("Hm.")\ns.flag = True', 2),
        ("s.topics.add(5 if s.flag else 'a'); s.flag = True", 2),
    ],
)
def test_a_fault_that_only_speech_has_is_still_an_error(proved, ring, rings):
    proof = proved(game(ring))
    assert (proof.verdict, proof.dead_end) == ("error", ['use("bell")'] * rings)


@pytest.mark.parametrize(
    ("condition", "verdict", "rings"),
    [
        ("s.count >= 3", "winnable", 3),
        ("s.count == 3", "dead-ends", 3),
        ("s.count > 99", "winnable", 100),
    ],
)
def test_a_count_with_no_cap_is_proved_if_its_large_values_all_act_alike(
    proved, condition, verdict, rings
):
    proof = proved(game("s.count += 1; await game.say(LINES[s.count % 3])", condition))
    assert (proof.verdict, len(proof.walkthrough)) == (verdict, rings + 1)


def test_a_fault_that_only_an_impossible_guess_has_is_no_error(proved):
    ring = (
        "s.count = 2 - s.count; s.flag = s.count == 2\nif s.flag: await game.say(str(1 / s.count))"
    )
    assert proved(game(ring)).verdict == "winnable"


@pytest.mark.parametrize(
    ("ring", "word"),
    [
        ('s.flag = game.vary("a", "b") == "b"', "game.vary"),
        ("s.flag = random.randint(1, 6) == 6", "random"),
        ("s.flag = random.gauss(0, 1) > 0", "random"),
        ("s.flag = random.getrandbits(1) == 1", "random"),
        ('s.topics |= {"a", "b"}; s.flag = list(s.topics)[0] == "a"', "order"),
    ],
)
def test_what_is_outside_the_state_and_decides_something_gives_no_proof(proved, ring, word):
    proof = proved(game(ring, "s.flag"))
    assert proof.verdict == "inconclusive"
    assert word in proof.cause
    assert "__init__.py:" in proof.cause


@pytest.mark.parametrize("limit", [{"most_states": 200}, {"most_seconds": 2}])
def test_an_endless_count_that_decides_something_is_named_and_a_win_is_kept(proved, limit):
    source = game("s.count += 1", "s.count % 1000 == 2")
    proof = proved(source, **limit)
    assert (proof.verdict, proof.never_reached) == ("inconclusive", {})
    assert proof.walkthrough == ['use("bell")', 'use("bell")', 'use("door")']
    assert ("200 states" if "most_states" in limit else "2 seconds") in proof.cause
    assert proof.multipliers[0].startswith("count (")


def test_an_epilogue_with_a_line_for_each_of_thirty_facts_is_not_tried_in_each_combination(
    tmp_path,
):
    lines = "".join(f'    if "t{n}" in s.topics: await game.say("T{n}.")\n' for n in range(30))
    source = TOPICS.format(count=30, condition="True").replace("    if True", lines + "    if True")
    solver = solver_for(Project(write_project(tmp_path, source)).load("test"))
    assert solver.run().states == 2
    assert solver.moves.simulations < 200


TOPICS = """
@dataclass
class Story:
    topics: set[str] = field(default_factory=set)
ALL = {{f"t{{n}}" for n in range({count})}}
spots = [Hotspot(f"t{{n}}", (25 * n, 99, 24, 40)) for n in range({count})]
room = Scene("room", *spots, Hotspot("door", (700, 299, 99, 99)))
for each in spots:
    @room.on("use", each.name)
    async def learn(game, name=each.name): game.story.topics.add(name)
@room.on("use", "door")
async def leave(game):
    s = game.story
    if {condition}: game.win()
"""


@pytest.mark.parametrize(
    "condition",
    [
        "all(each in s.topics for each in sorted(ALL))",
        "s.topics >= ALL",
        "ALL <= s.topics",
        "s.topics == ALL",
        "s.topics.issuperset(ALL)",
        "ALL.issubset(s.topics)",
        "not ALL - s.topics",
        "ALL & s.topics == ALL",
        "len(s.topics) == 24",
    ],
)
def test_a_set_of_topics_costs_what_that_many_booleans_do(tmp_path, condition):
    source = TOPICS.format(count=24, condition=condition)
    solver = solver_for(Project(write_project(tmp_path, source)).load("test"))
    proof = solver.run()
    assert (proof.verdict, proof.states, len(proof.walkthrough)) == ("winnable", 2**24 + 1, 25)
    assert solver.moves.simulations < 2_000


numbers = st.integers(-40, 40)
operations = st.sampled_from(
    [
        *(
            "x + c",
            "c - x",
            "x * c",
            "x * x",
            "-x",
            "abs(x)",
            "x // 7",
            "x % 5",
            "x / 4",
            "round(x)",
        ),
        *("min(x, c)", "max(x, c)", "x if x < c else 0", "x if x != c else 99", "1 if x else 2"),
        *("x if x >= c else -x", "x - x", "round(x / 3, 1)"),
    ]
)


@given(numbers, numbers, numbers, numbers, operations, operations)
def test_an_unknown_number_stands_for_every_value_in_its_interval(a, b, c, d, first, second):
    low, value, high = sorted([a, b, d])

    def computed(x):
        return eval(second, {"x": eval(first, {"x": x, "c": c}), "c": c})

    def run(forks: Forks):
        trace = Trace(variables := Variables(), SpeechIndex(), 0, Footprint())
        trace.forks = forks
        causes = (variables.get("story", "x"),)
        result = computed(UnknownNumber(trace, causes, Interval(low, high), int))
        return result.interval if type(result) is UnknownNumber else Interval(result, result)

    try:
        intervals = [each for _, each in explore(run)]
    except MustTrack:
        return
    assert any(each.low - 1e-9 <= computed(value) <= each.high + 1e-9 for each in intervals)
