import pytest

from tests.projects import ROOT, state_of, write_project
from tests.world.story_to_save import SOURCE
from widescene.testing import Player, take_steps
from widescene.workshop import Recorder


@pytest.fixture
def recording(tmp_path):
    """Play through the player that it gives; `finish` returns the test, and its replay."""

    def start(folder, name):
        player, path = Player(folder, name), tmp_path / "test_it.py"
        recorder = Recorder(path, player.session, None)
        player.app.screens.layers.append(recorder)

        def finish():
            recorder.finish()
            exec(path.read_text(), defined := {})
            replays = []

            def play(_, **keywords):
                replays.append(Player(folder, name, **keywords))
                return replays[-1]

            defined[f"test_{name}_as_recorded"](play)
            return path.read_text(), replays[0]

        return player, finish

    return start


def test_a_recording_reads_by_names_and_passes(recording):
    fox, finish = recording(ROOT, "field")
    fox.use("gorse", wait=False)
    fox.use("bramble")
    fox.use("dock")
    fox.talk("crow")
    fox.choose("Good evening.")
    fox.use("crow", using="leaf")
    assert finish()[0].splitlines() == [
        "def test_field_as_recorded(play):",
        '    player = play("field")',
        '    player.use("bramble")',
        '    player.use("dock")',
        '    player.talk("crow")',
        '    player.choose("Good evening.")',
        '    player.use("crow", using="leaf")',
        '    assert player.inventory == ["berries", "leaf"]',
        "    assert player.story.berries_picked",
        "    assert player.story.leaf_picked",
    ]


def test_triggers_timers_undo_and_awkward_text_replay_to_the_same_story(recording, tmp_path):
    text = 'Say "it\'s" \\\n{é}'
    folder = write_project(
        tmp_path, SOURCE.replace('"Hello."', repr(text)).replace('"egg", 90', '"egg", 9')
    )
    player, finish = recording(folder, "test")
    player.use("key")
    player.key("ctrl+z")
    player.key("left", seconds=2)
    player.talk("owl")
    player.choose(text)
    player.choose("Bye.")
    player.wait(12)
    player.use("door")
    test, replay = finish()
    assert all(each in test for each in ['enter("mat")', 'wait_for("egg")', 'scene == "yard"'])
    assert state_of(replay)["story"] == state_of(player)["story"]
    assert (replay.inventory, player.story.log) == (["map"], ["mat", "hello", "egg"])


def test_a_repeating_timer_rings_as_often_in_the_replay(recording, tmp_path):
    again = '\n    game.start_timer("egg", 2)\n'
    player, finish = recording(
        write_project(tmp_path, SOURCE.replace('"egg", 90', '"egg", 1').rstrip() + again), "test"
    )
    player.talk("owl")
    player.choose("Hello.")
    player.choose("Bye.")
    player.use("key")
    assert "egg" in player.story.log
    assert finish()[1].story.log == player.story.log


GAMBLE = """
import random
room = Scene("room", Hotspot("die", (380, 380, 40, 40)), Hotspot("jar", (440, 380, 40, 40)))
adventure = made()
@room.arrive
@adventure.on("timer", "egg")
async def draw(game):
    game.story.log.append(game.choice("a b c".split()))
@room.on("use", "die")
async def roll(game):
    if game.choice([True, False]):
        game.lose("Unlucky.")
    else:
        game.win("lucky")
@room.on("use", "jar")
async def jar(game):
    game.story.count = random.randrange(10**9)
    game.start_timer("egg", 0)
"""


def test_draws_a_retry_and_the_ending_are_recorded(recording, tmp_path):
    player, finish = recording(write_project(tmp_path, GAMBLE), "test")
    player.force_draws(0, 1)
    player.use("die")
    player.press("Try again")
    player.use("die")
    test, replay = finish()
    assert [line.strip() for line in test.splitlines()[1:]] == [
        'player = play("test")',
        f"player.force_draws({'abc'.index(player.story.log[0])})",
        "player.restart()",
        "player.force_draws(0)",
        'player.use("die")',
        "assert player.lost",
        'player.press("Try again")',
        "player.force_draws(1)",
        'player.use("die")',
        "assert player.inventory == []",
        "assert player.won",
        'assert player.ending == "lucky"',
    ]
    assert replay.story.log == player.story.log


def test_a_recording_of_the_random_module_gives_the_seed(recording, tmp_path):
    player, finish = recording(write_project(tmp_path, GAMBLE), "test")
    for _ in range(3):
        player.use("jar")
        player.wait(0.1)
    player.key("ctrl+z")
    test, replay = finish()
    assert f'play("test", seed={player.session.first_seed})' in test
    assert vars(replay.story) == vars(player.story)


INTERFACE = """
from widescene.widgets import *
items = [Item("coin", "yellow_20x20.png")]
word, = dialogues = [Prompt("word", "Well?")]
room = Scene(
    "room",
    Hotspot("guard", (100, 200, 60, 60)),
    Prop("coin", "yellow_20x20.png", at=(300, 330), item="coin"),
)
adventure = made(verbs=NINE_VERBS, controls="verb_bar")
@adventure.screen("safe", key="f")
def safe(s):
    keys = [Button(each, name="key", value=each) for each in "AB"]
    return Column(*keys, Toggle("Shut", "shut"), Slider("Dial", "count", 0, 3))
@room.on("give", "guard", using="coin")
@room.on("push", "guard")
async def ask(game):
    game.open("word")
@adventure.on("press", "key")
@word.answer("Marlow", ANY)
async def note(game):
    game.story.log.append(game.value)
"""


def test_verbs_screens_and_typed_answers_are_recorded(recording, tmp_path):
    steps = [
        'do("pick_up", "coin")',
        'do("give", "guard", using="coin")',
        """type('say "no"')""",
        'do("push", "guard")',
        'press("cancel")',
        'do("push", "guard")',
        'type("Marlow")',
        'show("safe")',
        'press("key", value="B")',
        'press("shut", value=True)',
        'press("count", value=2)',
        'hide("safe")',
    ]
    player, finish = recording(write_project(tmp_path, INTERFACE), "test")
    take_steps(player, steps)
    test, replay = finish()
    assert test.splitlines()[2 : 2 + len(steps)] == [f"    player.{each}" for each in steps]
    assert replay.story.log == ['say "no"', "Marlow", "B"]
    assert state_of(replay) == state_of(player)
