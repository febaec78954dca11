"""Globals, closures and other values that outlive a script, and the story class."""

import pytest

from tests.hidden_state.cases import assert_found_as_marked, cases
from widescene.hidden_state import find_hidden_state, has_shared_rows

CHANGED = cases("""
--- a global that is rebound
angry = False
@script
async def smash(game):
    global angry
    angry = True  # the global 'angry'
--- a global that is rebound through globals()
@script
async def smash(game):
    globals()["angry"] = True  # globals()
--- a closure variable
def counter():
    tries = 0
    @script
    async def knock(game):
        nonlocal tries
        tries += 1  # the closure variable 'tries'
counter()
--- containers at the top of a module
import heapq
from collections import Counter, defaultdict, deque
seen, marks, queue, tally, rows = [], {}, deque(), Counter(), [[0], [0]]
by_name, add = defaultdict(list), set().add
@script
async def change(game):
    seen.append(1)  # the global 'seen'
    marks["a"] = 1  # the global 'marks'
    del marks["a"]  # the global 'marks'
    queue.rotate()  # the global 'queue'
    tally["a"] += 1  # the global 'tally'
    rows[game.story.count][0] = 1  # the global 'rows'
    by_name["a"].append(1)  # the global 'by_name'
    add(1)  # the global 'add'
    heapq.heappush(seen, 1)  # the global 'seen'
    list.append(seen, 1)  # the global 'seen'
    await game.say(seen.pop())  # the global 'seen'
--- a container under another name
rows = {"a": [], "b": []}
def note(where, what):
    where.append(what)  # the global 'rows'
def row(name):
    return rows.get(name, [])
@script
async def change(game):
    note(rows["a"], 1)
    for name, each in rows.items():
        each.clear()  # the global 'rows'
    alias = row("a")
    alias += [1]  # the global 'rows'
    dict(rows)["a"].append(1)  # the global 'rows'
    [each.pop() for each in rows.values()]  # the global 'rows'
--- a default argument
@script
async def knock(game, tries=[], *, more={}):
    tries.append(1)  # the default argument 'tries'
    more.update(a=1)  # the default argument 'more'
--- attributes of a class, a function and an object
from types import SimpleNamespace
class Mood:
    angry, seen = False, []
    def __init__(self):
        self.count = 0
    def bump(self):
        self.count += 1  # the global 'mood'
    @classmethod
    def calm(cls):
        cls.angry = False  # the class attribute 'Mood.angry'
mood, flags = Mood(), SimpleNamespace(on=False)
@script
async def knock(game):
    Mood.angry = True  # the class attribute 'Mood.angry'
    Mood().seen.append(1)  # the class attribute 'Mood.seen'
    Mood.calm()
    mood.bump()
    setattr(flags, "on", True)  # the global 'flags'
    vars(flags)["on"] = True  # the global 'flags'
    knock.tries = 1  # the function attribute 'knock.tries'
    room.visited = True  # the global 'room'
--- an object's property, special method and base class
class Base:
    def note(self):
        self.notes.append(1)  # the global 'book'
class Book(Base):
    def __init__(self):
        self.notes = []
    def note(self):
        super().note()
    @property
    def page(self):
        self.turned = True  # the global 'book'
    def __call__(self):
        self.called = True  # the global 'book'
    def __contains__(self, word):
        self.asked = True  # the global 'book'
book = Book()
@script
async def read(game):
    book.note(), book.page, book(), "a" in book
--- a decorator's own state
from functools import wraps
def once(function):
    done = []
    @wraps(function)
    async def wrapper(*args, **keywords):
        if not done:
            done.append(1)  # the closure variable 'done'
            await function(*args, **keywords)
    return wrapper
seen = set()
@script
@once
async def knock(game):
    seen.add(1)  # the global 'seen'
--- a partial, a bound method and a table of functions
from functools import partial
async def note(where, game):
    where.append(1)  # this changes
script(partial(note, []))
class Guard:
    async def talk(self, game):
        self.met = True  # an object of the class 'Guard'
script(Guard().talk)
seen = []
steps = {"a": lambda: seen.append(1)}  # the global 'seen'
@script
async def step(game):
    steps[game.scene]()
--- iterators and generators
import itertools
turns, lines = itertools.count(), (each for each in "abc")
@script
async def knock(game):
    game.story.count = next(turns)  # 'turns' is an iterator
    for each in lines:  # 'lines' is an iterator
        break
--- a cache's result
from functools import cache
@cache
def notes():
    return []
@script
async def knock(game):
    notes().append(1)  # the cached result of 'notes'
--- a global that is set through sys.modules
import sys
@script
async def act(game):
    sys.modules[__name__].angry = True  # angry
--- a context manager
from contextlib import contextmanager
depth = [0]
@contextmanager
def cut(game):
    depth[0] += 1  # depth
    yield
@script
async def act(game):
    with cut(game):
        pass
--- a condition that is an object
class After:
    def __init__(self): self.n = 0
    def __call__(self, s):
        self.n += 1  # this changes
        return self.n > 3
other = Scene("b", Hotspot("a", (0, 0, 9, 9), when=After()))
--- a dict whose keys are attributes
class Facts(dict):
    __getattr__, __setattr__ = dict.__getitem__, dict.__setitem__
facts = Facts(angry=False)
@script
async def smash(game):
    facts.angry = not facts["angry"] and facts.angry  # the global 'facts'
--- an array
import numpy
grid = numpy.zeros((2, 2))
@script
async def knock(game):
    grid[0][1] = 1  # the global 'grid'
--- what an ambient or draw function changes and the rules read
lit, drops = False, {"near": []}
@room.ambient
async def flicker(scene):
    global lit
    lit = not lit
@room.draw
def rain(pen):
    drops["near"].append(1)
other = Scene("other", Hotspot("lamp", (0, 0, 9, 9), when=lambda s: lit))  # the global 'lit'
@script
async def catch(game):
    if drops == {"near": [1]}:  # the global 'drops'
        game.win()
--- each kind of script and function of the story
seen = []
def note(result):
    def function(s):
        seen.append(1)  # the global 'seen'
        return result
    return function
other = Scene("other",
    Actor("a", "red_9x9.png", at=lambda s: seen.pop()),  # 'seen'
    Actor("b", "red_9x9.png", at=(9, 9), follows=lambda s: seen.pop()),  # 'seen'
    Prop("c", "red_9x9.png", (9, 9), pose=lambda s: seen.pop()),  # 'seen'
    Obstacle("d", (0, 0, 50, 50), when=note(True)))
items, dialogues = [Item("key", "red_9x9.png")], [Dialogue("chat")]
@items[0].on("look")
async def look(game):
    seen.pop()  # 'seen'
@dialogues[0].option("Hi", when=lambda s: seen.pop())  # 'seen'
async def greet(game):
    seen.pop()  # 'seen'
adventure = made()
@adventure.on("timer", "bell")
async def ring(game):
    seen.pop()  # 'seen'
""")

UNCHANGED = cases("""
--- tables that are only read, and copies of them
import copy
PRICES, ROWS = {"fish": 2}, [[1], [2]]
def padded(row):
    row = list(row)
    row.append(0)
    return row
@script
async def buy(game):
    game.story.count += PRICES["fish"] + PRICES.get("rod", 0) + sum(padded(ROWS[0]))
    mine = PRICES.copy()
    mine["rod"] = 1
    copy.deepcopy(ROWS)[0].append(1)
    sorted(ROWS).pop(), (ROWS + [[3]]).pop(), ROWS[:].pop(), [*ROWS].reverse()
    first, mine = ROWS[0], []
    mine.append(first)
    price = PRICES["fish"]
    price += 1
    game.story.log.append("fish")
--- registration on import
REPLIES = {}
def reply(function):
    REPLIES[function.__name__] = function
    return function
@reply
def hello():
    return "Hello."
@script
async def talk(game):
    await game.say(REPLIES["hello"]())
--- a local that has a global's name, and a nonlocal within one script
seen = []
@script
async def count(game):
    seen, total = [], 0
    def add():
        nonlocal total
        total += 1
        seen.append(total)
    add()
--- an object that a script makes
class Tally:
    def __init__(self, story):
        self.story, self.marks = story, []
    def add(self):
        self.marks.append(1)
        self.story.count += 1
@dataclass
class Bag:
    things: list = field(default_factory=list)
@script
async def count(game):
    Tally(game.story).add()
    Bag().things.append(1)
--- caches
from functools import cache, cached_property, lru_cache
@cache
def fib(n):
    return n if n < 2 else fib(n - 1) + fib(n - 2)
class Chart:
    @cached_property
    def size(self):
        return 3
chart = Chart()
@script
async def count(game):
    game.story.count = fib(5) + chart.size
--- what only ambient and draw functions use
import time
phase, look = 0, {"glow": 0, "price": 2}
class Effects:
    glow, price = 0, 2
effects = Effects()
@room.draw
def glow(pen):
    global phase
    phase += time.time()
    look["glow"] = effects.glow = phase
@script
async def buy(game):
    game.story.count = look["price"] + effects.price
    await game.say("It glows at {n}.", n=phase)
--- two lambdas on one line
seen = []
spare, other = lambda s: seen.pop(), Scene("b", Hotspot("a", (0, 0, 9, 9), when=lambda s: s.flag))
--- an enum, a named tuple and a logger
import enum, logging, sys, typing
class Tide(enum.Enum):
    LOW, HIGH = "low", "high"
class Step(typing.NamedTuple):
    name: str
STEP, log = Step("a"), logging.getLogger("test")
@script
async def turn(game):
    game.story.flag = Tide("low") is list(Tide)[0] and STEP.name == Tide.LOW.value
    log.debug("turned")
    sys.stderr.write("turned")
""")

STORIES = cases("""
--- a list with no annotation
@dataclass
class Story:
    broken = []  # 'broken' has no annotation
--- attributes with no annotation that scripts change
@dataclass
class Story:
    PRICES = {"fish": 2}
    limit = 3
    dials = [0, 0]  # 'dials' has no annotation
    asked = False  # 'asked' has no annotation
@script
async def ask(game):
    game.story.asked = game.story.PRICES["fish"] < game.story.limit
    game.story.dials[0] += 1
--- a class variable, and an attribute that is set on creation
from typing import ClassVar
@dataclass
class Story:
    seen: ClassVar[list] = []
    def __post_init__(self):
        self.notes = []  # 'notes'
    def note(self):
        self.seen.append(1)  # the class attribute 'Story.seen'
--- shared rows
ROW = [0]
@dataclass
class Story:
    fine: list[list[int]] = field(default_factory=lambda: [[0] * 2 for _ in range(2)])
    grid: list[list[int]] = field(default_factory=lambda: [[0] * 2] * 2)  # twice
    bags: dict[str, list[int]] = field(default_factory=lambda: dict.fromkeys("ab", []))  # twice
    left: list[int] = field(default_factory=lambda: ROW)
    right: list[int] = field(default_factory=lambda: ROW)  # with 'left'
--- defaults that differ on each launch
import random, time
@dataclass
class Story:
    code: int = random.randrange(99)  # 'code' starts with a different value
    dial: int = field(default_factory=lambda: random.randrange(99))  # random.randrange
    began: float = field(default_factory=time.time)  # time.time
--- properties
import functools, random, time
@dataclass
class Story:
    count: int = 0
    @property
    def lucky(self):
        return random.random() < 0.5  # random.random
    @property
    def hour(self):
        return time.localtime().tm_hour
    @functools.cached_property  # cached property 'rich'
    def rich(self):
        return self.count > 3
other = Scene("other", Hotspot("coin", (0, 0, 9, 9), when="not lucky"))
@script
async def ask(game):
    await game.say("It is {hour}.", hour=game.story.hour)
""")


@pytest.mark.parametrize("name", CHANGED)
def test_a_change_to_a_value_that_outlives_the_script_is_found(tmp_path, name):
    assert_found_as_marked(find_hidden_state, tmp_path, CHANGED[name])


@pytest.mark.parametrize("name", UNCHANGED)
def test_code_that_keeps_nothing_is_not_reported(tmp_path, name):
    assert_found_as_marked(find_hidden_state, tmp_path, UNCHANGED[name])


@pytest.mark.parametrize("name", STORIES)
def test_a_story_class_that_a_save_would_alter_is_found(tmp_path, name):
    assert_found_as_marked(find_hidden_state, tmp_path, STORIES[name])


def test_other_modules_are_followed_however_they_are_imported(tmp_path):
    source = """
    from . import facts
    from .facts import seen as noticed
    @script
    async def smash(game):
        facts.angry = True  # the global 'angry'
        noticed.append(1)  # the global 'noticed'
        from .late import count
        count()
    """
    late = """
    tries = 0
    def count():
        global tries
        tries += 1  # the global 'tries'
    """
    files = {"facts.py": "angry, seen = False, []", "late.py": late}
    assert_found_as_marked(find_hidden_state, tmp_path, source, files)


def test_rows_are_shared_only_if_one_mutable_container_occurs_twice():
    row, loop = [0], []
    loop.append(loop)
    shared = [[row, row], {"a": row, "b": [row]}, (row, (row,)), [set()] * 2, [{}] * 2, loop]
    apart = [[[0], [0]], [(0, 1)] * 2, [frozenset("a")] * 2, ["ab"] * 2, 3, None]
    assert all(map(has_shared_rows, shared))
    assert not any(map(has_shared_rows, apart))
