"""On small random adventures, the solver agrees with a search that leaves nothing out."""

from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.examples import examples
from tests.projects import write_project
from tests.solver.methods import in_sets, new_graph, one_by_one
from widescene import Fault
from widescene.assets.images import Facing
from widescene.loaders.project import Project
from widescene.solver import solve
from widescene.solver.graph import Way
from widescene.solver.verdict import judge
from widescene.world import World, screens
from widescene.world.commands import (
    ChooseOption,
    Interact,
    ItemInteract,
    NewGame,
    TimerExpired,
    WalkTo,
)

SOURCE = """
items = [Item("key", "yellow_9x9.png")]
chat, = dialogues = [Dialogue("chat")]
room = Scene(
    "room",
    Hotspot("a", (100, 0, 40, 40), stand=(50, 50)),
    Trigger("mat", (100, 0, 100, 100), when={}),
    Hotspot("b", (200, 0, 40, 40), stand=(250, 50), when={}),
    Obstacle("gate", (300, 0, 100, 100), when={}),
    Hotspot("c", (300, 0, 40, 40), stand=(450, 50)),
    size=(500, 100), cell=100, spawn=({}, 50), player={},
)
adventure = made()
"""
SCREEN = """
from widescene.widgets import Button
@adventure.screen("panel", key="p", modal={}, when={})
def panel(s):
    return Button("Go", name="go")
"""
HOOKS = [
    'room.on("use", "a")',
    'room.on("use", "b")',
    'room.on("use", "c")',
    'room.on("use", "a", using="key")',
    'room.on("enter", "mat")',
    'items[0].on("look")',
    'adventure.on("timer", "egg")',
    'adventure.on("press", "go")',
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
            'game.start_timer("egg", 600)',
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


def every_command(queries):
    offered = [command for command, _ in screens.offered(queries)]
    if queries.state.dialogues:
        return offered + [ChooseOption(each.key) for each in queries.options()]
    acts = [Interact("use", name) for name in "abc"] + [
        Interact("use", "a", "key"),
        ItemInteract("look", "key"),
        TimerExpired("egg"),
    ]
    return offered + acts + [WalkTo((x, 50)) for x in range(50, 500, 100)]


def plain_search(adventure, commands=every_command, draws=()):
    """The verdict, and the endings. `draws` are those of the opening script."""
    left = iter(draws)
    world = World(adventure, chance=SimpleNamespace(pick=lambda count: next(left)))
    queries, codec = world.queries, world.queries.codec

    def after(command):
        list(world.run(command))
        modal = [adventure.screens[it] for it in queries.state.dialogues if it in adventure.screens]
        for drawn in (*screens.modeless_screens(queries), *modal[-1:]):
            drawn.layout(queries.story)
        queries.player.facing = Facing()
        return codec.encode(queries.state)

    try:
        found, edges, alive = [after(NewGame())], {}, set()
    except Fault:
        return "error", set()
    for state in found:
        queries.state = codec.decode(state)
        alive |= {state} if queries.state.won else set()
        edges[state] = set()
        for command in [] if queries.state.won else list(commands(queries)):
            queries.state = codec.decode(state)
            try:
                edges[state].add(after(command))
            except Fault:
                return "error", set()
        found += edges[state] - set(found)
    while more := {each for each in found if edges[each] & alive} - alive:
        alive |= more
    verdict = "winnable" if len(alive) == len(found) else "dead-ends" if alive else "unwinnable"
    return verdict, {codec.decode(each).ending for each in found} - {None}


def outcome(space):
    found = judge(space)
    lengths = [
        len(space.shortest_path(each, Way.SURE, 0)) for each in (found.won, found.bad) if each
    ]
    return found.verdict, lengths, space.count()


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("random")


@settings(max_examples=examples(100, 2000))
@given(
    whens,
    whens,
    whens,
    st.sampled_from([50, 250]),
    st.sampled_from([True, True, False]),
    st.none() | st.builds(SCREEN.format, st.booleans(), whens),
    st.lists(bodies, min_size=len(HOOKS), max_size=len(HOOKS)),
)
def test_the_verdict_is_that_of_a_plain_search_one_by_one_and_in_sets(
    folder, mat, thing, gate, spawn, player, screen, scripts
):
    source = SOURCE.format(mat, thing, gate, spawn, player) + (screen or "")
    source += "".join(
        f"@{hook}\nasync def script(game):\n{body}    pass\n"
        for hook, body in zip(HOOKS, scripts, strict=True)
    )
    adventure = Project(write_project(folder, source)).load("test")
    assert solve(adventure).verdict == plain_search(adventure)[0]
    graph = new_graph(adventure, precision=4)
    explicit = one_by_one(graph)
    if judge(explicit).verdict == "error":
        assert judge(in_sets(new_graph(adventure, precision=4))).verdict == "error"
    else:
        assert outcome(in_sets(graph)) == outcome(explicit)
        assert judge(in_sets(new_graph(adventure, precision=4))).verdict == judge(explicit).verdict
