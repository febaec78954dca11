"""The clock, files, chance and the order of sets."""

from textwrap import indent

import pytest

from tests.hidden_state.cases import assert_found_as_marked, cases, load
from widescene.hidden_state import find_hidden_state, find_random_draws

IMPORTS = """
import datetime, os, random, secrets, time, uuid
import numpy as np
import pygame
import time as clock
from datetime import date
from os import environ
from pathlib import Path
from random import randint as roll
from time import monotonic as now
HERE, OWN, NUMPY_OWN = Path(__file__), random.Random(1), np.random.default_rng(1)
OWN_DRAW = OWN.random
NAMES, NUMBERS, PRICES = {"a", "b", "c"}, {1, 2, 3}, {"a": 1, "b": 2, "c": 3}
@dataclass
class Story:
    flag: bool = False
    count: int = 0
    word: str = ""
    log: list[str] = field(default_factory=list)
    purse: set[str] = field(default_factory=set)
    dials: set[int] = field(default_factory=set)
"""


def in_script(body):
    return f"{IMPORTS}@script\nasync def act(game):\n    s = game.story\n{indent(body, '    ')}\n"


@pytest.mark.parametrize(
    "expression",
    [
        *("time.time()", "clock.perf_counter_ns()", "now()", "time.localtime().tm_hour"),
        *("time.strftime('%H')", "datetime.datetime.now().hour", "date.today().day"),
        *("os.environ.get('HARD')", "'HARD' in environ", "os.getenv('HARD')", "os.urandom(1)"),
        *("secrets.randbelow(2)", "secrets.choice('ab')", "uuid.uuid4().int", "input()"),
        *("open('x').read()", "HERE.read_text()", "(Path('x') / 'y').exists()"),
        *("HERE.parent.joinpath('x').is_file()", "os.path.exists('x')", "pygame.time.get_ticks()"),
        *("np.random.rand()", "np.random.default_rng().random()", "NUMPY_OWN.random()"),
        *("OWN.random()", "OWN_DRAW()", "random.Random().random()", "hash(s.word)", "id(game)"),
        *("random.SystemRandom().random()", "__import__('time').time()"),
    ],
)
def test_an_input_is_found_in_a_test_but_not_in_speech(tmp_path, expression):
    body = f"""await game.actor("hero").say("It is {{x}}.", x={expression})
if {expression}:  # cannot repeat
    game.win()"""
    if "OWN" in expression:
        body = body.replace("cannot repeat", "is a random generator")
    assert_found_as_marked(find_hidden_state, tmp_path, in_script(body))


@pytest.mark.parametrize(
    "expression",
    [
        *("random.Random(s.count).random()", "np.random.default_rng(s.count).random()"),
        *("date(2000, 1, 1).weekday()", "time.gmtime(0).tm_year", "hash(3)", "HERE.name"),
        *("game.vary('a', 'b')", "random.random()", "game.open('chat')", "open('x', 'a')"),
    ],
)
def test_a_repeatable_call_is_not_reported(tmp_path, expression):
    assert find_hidden_state(load(tmp_path, in_script(f"s.flag = bool({expression})"))) == []


FLOWS = cases("""
--- an import within the script
@script
async def act(game):
    from time import time as seconds
    game.story.count = int(seconds())  # time.time
--- a helper or a variable that only feeds speech
def greeting():
    return "Morning." if time.localtime().tm_hour < 12 else "Evening."
@script
async def act(game):
    today = date.today()
    day = today.day
    await game.caption(greeting(), day=day)
--- a variable that feeds speech and a test
@script
async def act(game):
    day = date.today().day  # date.today
    await game.say("{day}", day=day)
    game.story.flag = day == 1
--- a helper in speech that also changes the story
def stamp(story):
    story.count = int(time.time())  # time.time
@script
async def act(game):
    await game.say("{n}", n=stamp(game.story))
--- globals that differ on each launch
CODE = random.randrange(99)  # 'CODE' starts with a different value
HARD = "HARD" in os.environ  # 'HARD' starts with a different value
LIVES = 1 if HARD else 3
ORDER = [1, 2, 3]
random.shuffle(ORDER)  # 'ORDER' starts with a different value
FIRST = list(NAMES)[0]  # 'FIRST' starts with a different value
LISTED = list(NAMES)
STARS, TEXT, FIXED = [random.random()], HERE.read_text(), random.Random(1).random()
@script
async def act(game):
    game.story.flag = game.story.count in (CODE, LIVES, ORDER[0], FIRST, TEXT, FIXED)
    game.story.word = LISTED[0]  # the order of a set
--- a seeded draw on import, and a list of a set that is only searched
random.seed(1)
CODE = random.randrange(99)
LISTED = list(NAMES)
@script
async def act(game):
    game.story.flag = game.story.count == CODE or game.story.word in LISTED
--- class attributes that differ on each launch
class Config:
    START = time.time()  # different value
    CODE = random.randint(1, 9)  # different value
@script
async def act(game):
    game.story.flag = Config.START > Config.CODE
--- a closure variable that differs on each launch
def make():
    code = random.randint(1, 9)  # different value
    @script
    async def act(game):
        game.story.flag = game.story.count == code
make()
--- a default argument that differs on each launch
@script
async def act(game, code=random.randint(1, 9)):  # different value
    game.story.flag = game.story.count == code
--- a global that the environment decides
HARD = False
if os.environ.get("HARD"):  # different value
    HARD = True
@script
async def act(game):
    game.story.flag = HARD
--- a clock that is passed as an argument
def is_late(clock=time.time):
    return clock() > 5  # time.time
other = Scene("b", Hotspot("a", (0, 0, 9, 9), when=lambda s: is_late()))
--- a draw that is passed to a maker of scripts, or made by a function, on import
def lock(code):
    @script
    async def act(game):
        game.story.flag = game.story.count in (code, SPARE)
lock(roll(1, 9))  # 'code' starts with a different value
def set_up():
    global SPARE
    SPARE = roll(1, 9)  # 'SPARE' starts with a different value
set_up()
--- a list that shares a table with a set
RULE = {"needs": {"x", "y"}, "order": ["a", "b"]}
@script
async def act(game):
    game.story.word = RULE["order"][0] + RULE.get("order")[0]
--- a draw in a condition
other = Scene("b", Hotspot("a", (0, 0, 9, 9), when=lambda s: roll(0, 1)))  # random.randint
""")


@pytest.mark.parametrize("name", FLOWS)
def test_an_input_is_followed_to_where_it_is_used(tmp_path, name):
    assert_found_as_marked(find_hidden_state, tmp_path, IMPORTS + FLOWS[name])


def test_a_draw_in_a_script_is_reported_apart_unless_it_is_only_said_or_heard(tmp_path):
    body = """await game.say(random.choice(["Hm.", "Oh."]))
game.sound(random.choice(["a.wav", "b.wav"]))
s.count = roll(1, 6)  # use `game.choice`
random.shuffle(s.log)  # random.shuffle"""
    assert_found_as_marked(find_random_draws, tmp_path, in_script(body))


@pytest.mark.parametrize(
    "body",
    [
        "s.word = next(iter(NAMES))  # order",
        "s.word = list(NAMES)[0]  # order",
        "s.word = [*NAMES][-1]  # order",
        "s.word = set(NAMES).pop()  # order",
        "s.word = {'a', 'b'}.pop()  # order",
        "s.word = ''.join(NAMES)  # order",
        "s.word, *rest = NAMES  # order",
        "s.word = max(NAMES, key=len)  # order",
        "s.word = next(each for each in NAMES if not game.has(each))  # order",
        "s.word = (NAMES - {'a'}).pop()  # order",
        "s.word = next(iter(frozenset(NAMES) & s.purse))  # order",
        "s.word = list(set(s.purse) | NAMES)[0]  # order",
        "s.word = NAMES.difference(s.purse).pop()  # order",
        "s.word = set(s.log).pop()  # order",
        "s.word = {each for each in s.purse}.pop()  # order",
        "s.word = (PRICES.keys() - s.log).pop()  # order",
        "s.word = next(iter({each: 1 for each in NAMES}))  # order",
        "s.log = list(NAMES)  # order",
        "s.log.extend(NAMES)  # order",
        "s.log += NAMES  # order",
        "s.flag = list(NAMES) == s.log  # order",
        "for each in NAMES:  # order\n    game.give(each)\n    break",
        "for each in NAMES:  # order\n  if game.has(each):\n    game.take(each)\n    return",
        "for each in NAMES:  # order\n  if each == 'a':\n    game.win()\n  break",
        "for each in NAMES:  # order\n  if game.has(each):\n    break\n  s.count += 1",
        "for each in NAMES:  # order\n  if game.has(each):\n    break\ngame.take(each)",
        "for each in NAMES:  # order\n    s.word = each",
        "for each in NAMES:  # order\n    last = each\ns.word = last",
        "for each in NAMES:  # order\n  if s.count:\n    s.count -= 1\n    game.give(each)",
        "for n, each in enumerate(NAMES):  # order\n  if n == 0:\n    game.give(each)",
        "for each in NAMES:\n    s.log.append(each)  # order",
        "found = []\nfor each in NAMES:\n    found.append(each)\ns.word = found[0]  # order",
        "def first(names):\n  for each in names:  # order\n    return each\ns.word = first(NAMES)",
    ],
)
def test_taking_the_order_of_a_set_is_found(tmp_path, body):
    assert_found_as_marked(find_hidden_state, tmp_path, in_script(body))


@pytest.mark.parametrize(
    "body",
    [
        "s.word = s.purse.pop() + next(iter(s.purse)) + list(s.purse)[0]",
        "s.word = (s.purse - {'a'}).pop() + next(iter(NAMES & s.purse)) + s.purse.copy().pop()",
        "s.word = game.choice(NAMES) + game.choice(list(NAMES))",
        "s.word = sorted(NAMES)[0] + min(NAMES) + ''.join(sorted(NAMES, key=str.lower))",
        "s.word = max(NAMES, key=PRICES.get) + min(NAMES, key=lambda each: (len(each), each))",
        "s.count = next(iter(NUMBERS)) + (set(range(5)) - set(s.dials)).pop()",
        "s.count = len(NAMES - s.purse) + sum(PRICES[each] for each in NAMES)",
        "s.flag = s.word in NAMES and all(game.has(each) for each in NAMES) and NAMES <= s.purse",
        "s.purse |= NAMES\ns.purse.update(NAMES)\ns.purse = {each for each in NAMES}",
        "[s.word] = NAMES - {s.word}",
        "left = NAMES - {s.word}\nif len(left) == 1:\n    s.word = left.pop()",
        "s.flag = [each for each in NAMES if not game.has(each)] == []",
        "names = list(NAMES)\nnames.sort()\ns.word = names[0]",
        "names = NAMES - {s.word}\nnames = sorted(names)\ns.word = names[0]",
        "await game.say('{all}', all=', '.join(NAMES), one=next(iter(NAMES)))",
        "left = list(NAMES)\nif left:\n    await game.say('{one}', one=left[0])",
        "for each in NAMES:\n    game.take(each)\n    s.count += PRICES[each]",
        "for each in NAMES:\n  if not game.has(each):\n    await game.say(each)\n    return",
        "for each in NAMES:\n  if game.has(each):\n    s.flag = True\n    break",
        "for each in NAMES:\n  if each == s.word:\n    game.give(each)\n    break",
        "for each in NAMES:\n    game.take(each)\nfor each in s.log:\n    game.give(each)",
        "for each in NAMES:\n  if each not in s.purse:\n    s.purse.add(each)",
        "got = []\nfor each in NAMES:\n    got.append(each)\ns.count = len(got)",
    ],
)
def test_a_use_of_a_set_that_its_order_cannot_affect_is_not_reported(tmp_path, body):
    assert_found_as_marked(find_hidden_state, tmp_path, in_script(body))
