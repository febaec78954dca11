"""On small random adventures, the solver agrees with a search that leaves nothing out."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.projects import write_project
from widescene import Fault
from widescene.analysis.solver import solve
from widescene.analysis.solver.moves import Moves, Restart
from widescene.analysis.solver.search import search
from widescene.analysis.solver.symbolic import search_sets
from widescene.loaders.project import Project
from widescene.model.art import Facing
from widescene.world import World
from widescene.world.commands import Act, Begin, Choose, Handle, Ring, WalkTo

SOURCE = """
items = [Item("key", "yellow_9x9.png")]
chat, = dialogues = [Dialogue("chat")]
room = Scene(
    "room",
    Hotspot("a", (0, 0, 9, 9), stand=(50, 50)),
    Trigger("mat", (100, 0, 100, 100), when={}),
    Hotspot("b", (0, 0, 9, 9), stand=(250, 50), when={}),
    Obstacle("gate", (300, 0, 100, 100), when={}),
    Hotspot("c", (0, 0, 9, 9), stand=(450, 50)),
    size=(500, 100), cell=100, spawn=({}, 50), player={},
)
adventure = made()
"""
HOOKS = [
    'room.on("use", "a")',
    'room.on("use", "b")',
    'room.on("use", "c")',
    'room.on("use", "a", using="key")',
    'room.on("enter", "mat")',
    'items[0].on("look")',
    'adventure.on("timer", "egg")',
    'chat.option("One.", once=True)',
    'chat.option("Two.", once=True, when="flag")',
    'chat.option("Three.", ends=True, when="not shut")',
]
whens = st.sampled_from(['"flag"', '"not flag"', '"shut"', 'lambda s: s.has("key")'])
tests = st.sampled_from(
    [
        "True",
        "True",
        "game.story.flag",
        "not game.story.flag",
        "game.story.shut",
        'game.has("key")',
        'not game.has("key")',
    ]
)
effects = st.sampled_from(
    [
        *[
            "game.story.flag = True",
            "game.story.flag = False",
            "game.story.shut = True",
            "game.story.shut = not game.story.shut",
        ],
        *[
            'game.give("key")',
            'game.take("key")',
            'game.open("chat")',
            'game.start_timer("egg", 1)',
            'await game.say("Hm.")',
        ],
        *[
            "await game.player.walk_to((50, 50))",
            "game.win() if game.story.flag else None",
            "game.win() if game.has('key') else None",
        ],
        "1 / (not (game.story.flag and game.story.shut and game.has('key')))",
    ]
)
bodies = st.lists(st.builds("    if {}: {}\n".format, tests, effects), max_size=2).map("".join)


def plain_verdict(adventure):
    world = World(adventure)
    facts, codec = world.facts, world.facts.codec

    def after(command):
        list(world.run(command))
        facts.player.facing = Facing()
        return codec.encode(facts.state)

    def commands():
        if facts.state.dialogues:
            return [Choose(each.key) for each in facts.options()]
        acts = [Act("use", name) for name in "abc"] + [
            Act("use", "a", "key"),
            Handle("look", "key"),
            Ring("egg"),
        ]
        return acts + [WalkTo((x, 50)) for x in range(50, 500, 100)]

    found, edges, alive = [after(Begin())], {}, set()
    for state in found:
        facts.state = codec.decode(state)
        alive |= {state} if facts.state.won else set()
        edges[state] = set()
        for command in [] if facts.state.won else commands():
            facts.state = codec.decode(state)
            try:
                edges[state].add(after(command))
            except Fault:
                return "error"
        found += edges[state] - set(found)
    while more := {each for each in found if edges[each] & alive} - alive:
        alive |= more
    return "winnable" if len(alive) == len(found) else "dead-ends" if alive else "unwinnable"


def outcome(method, adventure, measure):
    moves = Moves(adventure)
    while True:
        try:
            found = method(moves, moves.leaf(moves.begin, 0).put, lambda _: True)
        except Restart:
            continue
        lengths = [path and measure(path) for path in (found.to_win, found.to_dead_end)]
        return measure(found.to_fault) if found.fault else (found.states, lengths)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("random")


@given(
    whens,
    whens,
    whens,
    st.sampled_from([50, 250]),
    st.sampled_from([True, True, False]),
    st.lists(bodies, min_size=len(HOOKS), max_size=len(HOOKS)),
)
def test_the_verdict_is_that_of_a_plain_search_one_by_one_and_in_sets(
    folder, mat, thing, gate, spawn, player, scripts
):
    source = SOURCE.format(mat, thing, gate, spawn, player)
    source += "".join(
        f"@{hook}\nasync def script(game):\n{body}    pass\n"
        for hook, body in zip(HOOKS, scripts, strict=True)
    )
    adventure = Project(write_project(folder, source)).load("test")
    assert solve(adventure).verdict == plain_verdict(adventure)
    # In sets a close-up is one move, so there the paths may differ in length.
    measure = len if player else bool
    assert outcome(search, adventure, measure) == outcome(search_sets, adventure, measure)
