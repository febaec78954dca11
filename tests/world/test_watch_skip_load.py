"""Whatever a script does, and whenever: watching, skipping and loading end in the same State."""

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from tests.examples import examples
from tests.projects import sheet_files, state_of, tone, write_project
from widescene.testing import Player
from widescene.world.commands import Interact

SOURCE = """
import random
@dataclass
class Story(Story):
    bag: set[str] = field(default_factory=lambda: set("abcdefghij"))
items = [Item("key", "yellow_9x9.png")]
chat, word = dialogues = [Dialogue("chat"), Prompt("word", "Well?")]
def place(name, *things):
    return Scene(name, Obstacle("gate", (350, 0, 100, 500), when="shut"), *things,
                 Region("ice", (450, 0, 100, 600), speed=1.7),
                 size=(1600, 600), spawn=(400, 480), camera=Camera())
room = place("room", Hotspot("spot", (500, 380, 40, 40)), Prop("box", "blue_9x9.png", (9, 99)))
yard = place("yard")
owl, dog = Actor("owl", "owl.json", at=(100, 300)), Actor("dog", "red_9x9.png", follows="hero")
pup = Actor("pup", "owl.json", follows="hero", speed=(150, 90))
adventure = made(cast=[owl, dog, pup], controls=CONTROLS, verbs=NINE_VERBS,
                 achievements=[Achievement("a", "A")])
@adventure.screen("notes", key="n")
@adventure.screen("score", modal=False)
def notes(s):
    return widgets.Button(str(s.count), "go", value=7)
@yard.arrive
async def arrive(game):
    game.story.count += 10
    await game.say("Outside.")
@room.ambient
async def roam(game):
    while True:
        await game.actor("dog").wander((0, 0, 300, 300))
        await game.wait(0.2)
@room.ambient
async def life(game):
    owl = game.actor("owl")
    while True:
        await game.wait(0.1)
        AMBIENT
@chat.option("Hm.")
@adventure.on("timer", "egg")
async def nothing(game):
    pass
async def both_go(game, scene):
    if not game.story.flag:  # or the owl is the player, and goes anyway
        game.actor("owl").place(scene)
    await game.go(scene)
    return scene
@room.on("use", "spot")
@room.on("push", "spot")
@adventure.on("press", "go")
@word.answer(ANY)
@room.on("use", "owl")
async def script(game):
    owl, scene = game.actor("owl"), "room"
    game.story.log.append(str(game.value))
"""
points = st.tuples(st.integers(200, 600), st.integers(300, 590))
actions = st.one_of(
    st.sampled_from(
        [
            'game.say(game.vary("A", "B"))',
            'owl.say("Hoo.")',
            'owl.play("flap")',
            "game.wait(0.3)",
            'game.caption("Later.")',
            'game.fade("out", 0.2)',
            "game.camera.zoom_to(1.5, 0.2)",
        ]
    ),
    points.map("game.player.walk_to({})".format),
    points.map("owl.walk_to({})".format),
    points.map("game.camera.pan_to({}, 0.3)".format),
)
statements = st.one_of(
    actions.map("await {}".format),
    st.lists(actions, min_size=1, max_size=3).map(
        lambda each: f"await game.together({', '.join(each)})"
    ),
    st.sampled_from(["room", "yard"]).map('scene = await both_go(game, "{}")'.format),
    points.map("owl.place(scene, {})".format),
    points.map("game.player.face({})".format),
    st.sampled_from(
        [
            "game.story.count += 1",
            "game.story.shut = not game.story.shut",
            "game.story.log.append(str(game.story.count))",
            'game.take("key") if game.has("key") else game.give("key")',
            'game.open("chat")',
            "game.close()",
            'game.open("word")',
            'game.show("notes")',
            'game.show("score")',
            'game.hide("notes")',
            'game.achieve("a")',
            'game.start_timer("egg", 50)',
            'game.sound("ding.wav")',
            'game.control("owl"); game.story.flag = True',
            "game.camera.shake(5)",
            'owl.face("up_left")',
            "game.story.count += game.choice(range(1000))",
            "game.story.count += random.randrange(1000)",
            "game.story.log.append(game.story.bag.pop())",
            'game.lose("Lost at {n}.", n=game.story.count)',
            'game.win(game.choice(["good", "bad"]))',
        ]
    ),
)
ambient = st.one_of(
    points.map("await owl.walk_to({})".format),
    points.map("await owl.fly_to({})".format),
    points.map("await game.prop('box').walk_to({})".format),
    points.map("owl.face({})".format),
    points.map("game.player.face({})".format),
    st.sampled_from(['await owl.say("Hm.")', 'await owl.play("flap")', "random.random()"]),
)
FILES = sheet_files("owl", {"idle": ["red"], "flap": ["green", "blue"]}) | {
    "assets/test/ding.wav": tone(0.1)
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("scripts")


def begin(player, start, controls):
    """Give the command that runs the script, and do not wait for it."""
    if start == "press":
        player.key("n")
        player.press("go", wait=False)
    elif start == "type":
        player.session.queries.state.dialogues.append("word")
        player.type("{any} text", wait=False)
    elif start == "push" and controls != "two_buttons":
        player.session.submit(Interact("push", "spot"))
    else:  # not by a click, since ambient life may have put something in the way
        player.session.submit(Interact("use", "owl" if start == "owl" else "spot"))


@settings(max_examples=examples(60, 1000))
@given(
    st.lists(statements, min_size=1, max_size=8),
    st.lists(ambient, max_size=3),
    st.sampled_from(["spot", "owl", "push", "press", "type"]),
    st.sampled_from(["two_buttons", "verb_bar", "verb_coin", "verb_cycle"]),
    st.floats(0, 1),
)
@example(
    ["await game.camera.zoom_to(1.5, 0.2)", 'game.start_timer("egg", 50)'],
    [],
    "spot",
    "two_buttons",
    0,
)
def test_watching_skipping_and_loading_end_in_the_same_state(
    folder, script, life, start, controls, share
):
    """The watcher alone lets ambient life run first, and may run, which must make no difference."""
    source = SOURCE.replace("AMBIENT", "; ".join(life) or "pass").replace(
        "CONTROLS", repr(controls)
    )
    write_project(folder, source + "".join(f"    {each}\n" for each in script), FILES)
    watcher, skipper, loader = players = [Player(folder, "test", seed=1) for _ in range(3)]
    for player in players:
        player.settings.text_speed = 8
    watcher.wait(1.5, fps=4)
    for player in (watcher, skipper):
        begin(player, start, controls)
    if share > 0.5:
        watcher.session.stage.run()
    steps = 0
    while watcher.busy:
        watcher.wait(1 / 60)
        steps += 1

    for _ in range(int(share * (steps - 1))):
        skipper.wait(skipper.busy / 60)  # no timer may run once it is idle
    skipper.save(folder / "save.json")
    while skipper.session.stage.commanded_walk:
        skipper.wait(1 / 60)
    if skipper.busy:
        skipper.key("escape")
    loader.load(folder / "save.json")
    loader.settle()

    assert state_of(skipper) == state_of(watcher)
    assert state_of(loader) == state_of(watcher)
    assert skipper.achievements == loader.achievements == watcher.achievements
    assert len({each.session.queries.state.seed for each in players}) == 1
    for player in players:
        player.close()
