"""The proof tries each answer to a prompt, and text that matches none."""

from pathlib import Path

import pytest

from tests.solver.test_screens import screen, script

GATE = """
import re
from widescene.widgets import *
@dataclass
class Story:
    flag: bool = False
    name: str = ""
    log: list[str] = field(default_factory=list)
word, = dialogues = [Prompt("word", "Who sent you?")]
room = Scene("room", Hotspot("guard", (100, 300, 40, 40)), Hotspot("door", (300, 300, 40, 40)))
adventure = made()
""" + script('room.on("use", "guard")', 'game.open("word")')
DOOR = script('room.on("use", "door")', "if game.story.flag: game.win()")


def any_answer(*statements):
    return script("word.answer(ANY)", "s = game.story", *statements, "s.flag = True")


def test_an_answer_is_typed_once_it_is_on_offer(proved):
    proof = proved(
        GATE
        + script('room.on("use", "door")', "game.story.flag = True")
        + script('word.answer("Marlow", when="flag")', "game.win()")
        + script('word.answer("Spade", when=lambda s: False)', "game.win()")
    )
    assert proof.walkthrough == ['use("door")', 'use("guard")', 'type("Marlow")']
    assert (proof.verdict, proof.never_reached) == ("winnable", {"answers": ["'Spade'"]})


def test_a_wrong_answer_can_be_a_dead_end(proved):
    proof = proved(
        GATE + any_answer() + script('word.answer("something", when="not flag")', "game.win()")
    )
    assert (proof.verdict, proof.dead_end) == ("dead-ends", ['use("guard")', 'type("something 2")'])


def test_a_prompt_can_be_left_unanswered(proved):
    proof = proved(
        GATE.replace('game.open("word")', 'game.open("word"); game.story.flag = True')
        + script("word.answer(ANY)", 'game.lose("Wrong.")')
        + DOOR
    )
    assert proof.walkthrough == ['use("guard")', 'press("cancel")', 'use("door")']


@pytest.mark.parametrize(
    "statement",
    [
        'await game.say("Never heard of {who}.", who=game.value)',
        'await game.say(f"{game.value.strip().title()}?")',
        "await game.say(game.value)",
        'if game.value.lower() == "me": await game.say("Ha.")',
        's.name = game.value.strip()[:12] or "Nobody"',
        "s.log.append(game.value)",
    ],
)
def test_typed_text_that_is_only_said_or_shown_is_proved(proved, statement):
    greeting = 'await game.say("{a}, {b}", a=game.story.name, b=", ".join(game.story.log))'
    proof = proved(
        GATE
        + any_answer(statement)
        + DOOR
        + script('room.on("look", "guard")', greeting)
        + screen('"card", key="c"', "return Column(Text(s.name), *[Text(each) for each in s.log])")
    )
    assert proof.verdict == "winnable"
    assert proof.walkthrough == ['use("guard")', 'type("something")', 'use("door")']


@pytest.mark.parametrize(
    ("statement", "later"),
    [
        ('if game.value == "marlow": game.win()', None),
        ('if "mar" in game.value: game.win()', None),
        ('if game.value in "marlow": game.win()', None),
        ('if game.value in {"marlow"}: game.win()', None),
        ("if len(game.value) == 6: game.win()", None),
        ("if int(game.value) == 6: game.win()", None),
        ('if re.match("m", game.value): game.win()', None),
        ("s.name = game.value", 'if game.story.name == "marlow": game.win()'),
        ("s.log = [game.value]", 'if "marlow" in game.story.log: game.win()'),
    ],
)
def test_typed_text_that_decides_something_leaves_no_proof(proved, statement, later):
    proof = proved(GATE + any_answer(statement) + script('room.on("use", "door")', later or "pass"))
    assert proof.verdict == "inconclusive"
    file, line, cause = proof.cause.split(":", 2)
    assert Path(file).read_text().splitlines()[int(line) - 1].strip() == (later or statement)
    assert "depends on freely typed text" in cause


def test_a_script_that_could_catch_the_stand_in_leaves_no_proof(proved):
    attempt = 'try: s.name = re.match("m", game.value)[0]', "except TypeError: return"
    proof = proved(GATE + any_answer(*attempt) + DOOR)
    assert proof.verdict == "inconclusive"
    assert "depends on freely typed text" in proof.cause


def test_a_fault_beside_typed_text_is_still_an_error(proved):
    proof = proved(GATE + any_answer("s.name = game.value", "1 / 0"))
    assert (proof.verdict, proof.dead_end) == ("error", ['use("guard")', 'type("something")'])
