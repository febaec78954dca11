"""The `random` module, sets and shared rows act alike on every run, saved or not."""

import random

import pytest

from widescene import Fault
from widescene.world import World
from widescene.world.commands import Interact

SOURCE = """
import copy, random
from collections import Counter
WORDS = set("the quick brown fox jumps over a lazy dog".split())
ROW = [0, 0]
@dataclass
class Story(Story):
    bag: set[str] = field(default_factory=lambda: WORDS)
    fixed: frozenset[str] = frozenset(WORDS)
    numbers: set[int] = field(default_factory=lambda: {100, 9, -1, 64})
    deep: dict[str, list[tuple[int, set[str]]]] = field(default_factory=lambda: {"k": [(1, WORDS)]})
    groups: set[frozenset[str]] = field(default_factory=lambda: {frozenset(WORDS)})
    bags: dict[str, set[str]] = field(default_factory=dict)
    grid: list[list[int]] = field(default_factory=lambda: [[0] * 2] * 2)
    rows: list[list[int]] = field(default_factory=list)
    row: list[int] = field(default_factory=lambda: ROW)
    tally: dict[str, int] = field(default_factory=Counter)
room = Scene("room", Hotspot("one", (380, 380, 40, 40)), Hotspot("two", (440, 380, 40, 40)),
             Hotspot("sign", (300, 380, 40, 40), label=lambda s: " ".join(s.deep["k"][0][1])))
@room.on("use", "one")
async def one(game):
    s = game.story
    ONE
@room.on("use", "two")
async def two(game):
    s = game.story
    TWO
"""
IN_ORDER = ["a", "brown", "dog", "fox", "jumps", "lazy", "over", "quick", "the"]
ROLL = "s.count = random.randrange(10**9)"


def source(one, two="pass"):
    return SOURCE.replace("ONE", one).replace("TWO", two)


@pytest.fixture(params=[False, True], ids=["as played", "saved and loaded"])
def maybe_reload(request, tmp_path):
    def reload(player):
        if request.param:
            player.save(tmp_path / "save.json")
            player.load(tmp_path / "save.json")

    return reload


def test_random_gives_the_same_after_a_save_in_mid_script_and_after_an_undo(game, tmp_path):
    player = game(source(f"{ROLL}; await game.say('Hm.'); s.log.append(str(random.random()))"))
    player.use("one", wait=False)
    while not player.lines:
        player.wait(0.1)
    player.save(tmp_path / "save.json")
    player.settle()
    first = player.story.count, player.story.log[:]
    player.key("ctrl+z")
    player.use("one")
    assert (player.story.count, player.story.log) == first
    player.load(tmp_path / "save.json")
    player.settle()
    assert (player.story.count, player.story.log) == first
    player.use("one")
    assert player.story.count != first[0]


def test_random_moves_the_seed_on_only_if_it_is_used_and_is_put_back(game):
    player = game(source(ROLL, "await game.say('Hm.')"), seed=5)
    before = random.getstate()
    player.use("two")
    assert player.session.queries.state.seed == 5
    player.use("one")
    assert player.session.queries.state.seed != 5
    assert random.getstate() == before


def test_random_is_put_back_after_a_fault(game):
    player, before = game(source(f"{ROLL}; 1 / 0")), random.getstate()
    with pytest.raises(Fault):
        player.use("one")
    assert random.getstate() == before


def test_a_world_with_no_transactions_leaves_random_alone(game):
    world = World(game(source(ROLL)).session.adventure, transactional=False)
    random.seed(3)
    list(world.run(Interact("use", "one")))
    state = world.queries.state
    assert (state.story.count, state.seed) == (random.Random(3).randrange(10**9), 0)


@pytest.mark.parametrize(
    "script",
    [
        "s.log += s.bag",
        "s.log += s.fixed",
        "s.log += s.deep['k'][0][1]",
        "s.log += [*s.groups][0]",
        "s.log += s.bag - {'x'}",
        "s.log += WORDS & s.bag",
        "s.log += s.fixed.union([])",
        "s.log += copy.deepcopy(s.bag)",
        "s.bag = set(WORDS); s.log += s.bag",
        "s.bag |= {'a'}; s.log += s.bag",
        "s.bags['new'] = set(WORDS); s.log += s.bags['new']",
        "s.deep['k'].append((2, set(WORDS))); s.log += s.deep['k'][1][1]",
        "s.log += eval(str(s.bag).replace('{', '[').replace('}', ']'))",
    ],
)
def test_a_set_iterates_in_sorted_order(game, maybe_reload, script):
    maybe_reload(player := game(source(script)))
    player.use("one")
    assert player.story.log == IN_ORDER


def test_sets_are_sorted_by_value_and_in_functions_of_the_story_too(game, maybe_reload):
    maybe_reload(player := game(source("s.row = list(s.numbers)")))
    player.use("one")
    player.move(player.view.to_window((320, 400)))
    assert (player.story.row, player.label) == ([-1, 9, 64, 100], " ".join(IN_ORDER))


@pytest.mark.parametrize("bag", ["s.bag", "s.deep['k'][0][1]", "(s.bag | WORDS)"])
def test_pop_is_a_draw_from_the_sorted_members(game, maybe_reload, bag):
    maybe_reload(player := game(source(f"bag = {bag}; s.log += [bag.pop(), bag.pop()]")))
    player.force_draws(3, 3)
    player.use("one")
    assert player.story.log == ["fox", "jumps"]


def test_what_is_added_to_a_set_that_a_script_still_holds_is_kept(game):
    player = game(source("bag = s.bags.setdefault('k', set()); len(s.bags); bag.add('x')"))
    player.use("one")
    assert player.story.bags == {"k": {"x"}}


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("s.bag.clear(); s.bag.pop()", "KeyError: pop from an empty set"),
        ("s.bag.union(5)", "TypeError: 'int' object is not iterable"),
        ("s.bag | 5", "TypeError: unsupported operand"),
        ("s.bag |= {print, len}", "this set has no order"),
        ("s.bag |= {2}", "'bag' is set[str], and cannot hold {2, 'a', 'brown'"),
    ],
)
def test_a_mistake_with_a_set_is_the_authors_fault(game, script, cause):
    with pytest.raises(Fault) as caught:
        game(source(script)).use("one")
    assert cause in caught.value.cause


@pytest.mark.parametrize(
    ("first", "grid", "rows"),
    [
        ("pass", [[1, 0], [0, 0]], []),
        ("s.grid = [[0] * 2] * 2", [[1, 0], [0, 0]], []),
        ("s.rows.append(s.grid[0])", [[1, 0], [0, 0]], [[0, 0]]),
        ("s.grid[0] = s.row", [[1, 0], [0, 0]], []),
        ("s.grid[0] = ROW", [[1, 0], [0, 0]], []),
    ],
)
def test_no_two_rows_are_one_list_once_a_command_has_ended(game, maybe_reload, first, grid, rows):
    player = game(source(first, "s.grid[0][0] = 1; s.count = sum(ROW)"))
    player.use("one")
    maybe_reload(player)
    player.use("two")
    story = player.story
    assert (story.grid, story.rows, story.row, story.count) == (grid, rows, [0, 0], 0)


def test_a_default_that_is_a_constant_is_not_changed_by_play(game):
    player = game(source("s.row[0] += 1; s.bag.remove('a'); s.tally['x'] += 1"))
    player.use("one")
    player.restart()
    assert (player.story.row, sorted(player.story.bag)) == ([0, 0], IN_ORDER)


def test_a_test_may_hold_and_change_the_story_and_its_fields(game):
    player = game(source("s.log.extend(s.bag); s.bag.add('new')"))
    story, log = player.story, player.story.log
    story.bag = {"b", "c", "a"}
    player.use("one")
    assert (log, story.bag) == (["a", "b", "c"], {"a", "b", "c", "new"})
    assert isinstance(story.bag, set)
