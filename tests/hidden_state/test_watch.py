"""`HiddenStateWatch`."""

import pytest

from tests.hidden_state.cases import load
from widescene.hidden_state import HiddenStateWatch

SOURCE = """
import collections, copy, enum, functools, itertools, types, warnings
import numpy
angry, number, rows, names = False, 10**9, [[0], {"a": [0]}], set()
queue, pair, space = collections.deque(), ([], []), types.SimpleNamespace(on=False)
grid, turns, letters = numpy.zeros(3), itertools.count(), iter("abc")
lines, table = (each for each in "abc"), collections.defaultdict(list)
class Mood:
    level = 0
    @functools.cached_property
    def size(self):
        return 3
class Slotted:
    __slots__ = ("level",)
class Agreeable:
    def __eq__(self, other):
        return True
class Touchy:
    def __eq__(self, other):
        raise ValueError
    def __getattr__(self, name):
        raise ValueError
class Way(enum.Flag):
    UP, LEFT = 1, 2
mood, slotted, agreeable, touchy = Mood(), Slotted(), Agreeable(), [Touchy()]
@functools.cache
def double(n):
    return 2 * n
def counter():
    tries = 0
    def count():
        nonlocal tries
        tries += 1
    return count
count = counter()
def note(seen=[]):
    seen.append(1)
@script
async def act(game):
    pass
"""


@pytest.fixture
def after(tmp_path):
    """What the watch says after each of some statements has run in the adventure's module."""

    def run(*statements):
        adventure = load(tmp_path, SOURCE, {"late.py": "seen = []"})
        [script] = adventure.scenes["room"].scripts.values()
        watch = HiddenStateWatch(adventure)
        for each in statements:
            assert watch.changed() is None
            exec(each, script.__globals__)
        return watch.changed()

    return run


@pytest.mark.parametrize(
    ("statement", "name"),
    [
        ("angry = True", "the global 'angry'"),
        ("del angry", "the global 'angry'"),
        ("fresh = 1", "the global 'fresh'"),
        ("rows[1]['a'][0] = 1", "the global 'rows'"),
        ("names.add('a')", "the global 'names'"),
        ("queue.append(1)", "the global 'queue'"),
        ("pair[0].append(1)", "the global 'pair'"),
        ("space.on = True", "the global 'space'"),
        ("mood.level = 1", "the global 'mood'"),
        ("slotted.level = 1", "the global 'slotted'"),
        ("Mood.level = 1", "the class attribute 'Mood.level'"),
        ("Story.extra = 1", "the class attribute 'Story.extra'"),
        ("act.tries = 1", "the function attribute 'act.tries'"),
        ("count()", "the closure variable 'tries'"),
        ("note()", "the default argument 'seen'"),
        ("grid[1] = 1", "the global 'grid'"),
        ("grid = numpy.ones(3)", "the global 'grid'"),
        ("next(turns)", "the global 'turns'"),
        ("next(letters)", "the global 'letters'"),
        ("next(lines)", "the global 'lines'"),
        ("table['a'].append(1)", "the global 'table'"),
        ("agreeable = Agreeable()", "the global 'agreeable'"),
        ("touchy[0] = Touchy()", "the global 'touchy'"),
    ],
)
def test_it_names_what_has_changed(after, statement, name):
    assert after(statement) == name


@pytest.mark.parametrize(
    "statement",
    [
        "number = number + 1 - 1",
        "rows.append(1); rows.pop()",
        "double(2), mood.size, table['a'], Way.UP | Way.LEFT, copy.deepcopy(mood)",
        "with warnings.catch_warnings(record=True, action='default'): warnings.warn('old')",
        "from . import late",
        "room.bindings.clear()",
    ],
)
def test_caches_and_the_engines_declarations_are_no_change(after, statement):
    assert after(statement) is None


def test_it_goes_on_to_watch_what_appears_later(after):
    assert after("from . import late", "late.seen.append(1)") == "the global 'seen'"
    assert after("table['a']", "table['a'].append(1)") == "the global 'table'"
