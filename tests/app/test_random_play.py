"""Random clicks, keys, saves, loads and undos never crash the game or leave it stuck."""

import tempfile
from pathlib import Path

import pygame
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from tests.examples import examples
from tests.projects import ROOT, write_project
from tests.world.story_to_save import SOURCE
from tests.world.test_cast import CAST
from widescene.testing import Player
from widescene.ui.actions import Quit

KEYS = [
    "escape",
    "return",
    "tab",
    "shift+tab",
    "l",
    "h",
    "1",
    "2",
    "backspace",
    "ctrl+z",
    "f11",
    "n",
    "m",
    "v",
    "i",
    "page up",
]
SCREENS = """
from widescene.widgets import *
items = [Item("coin", "yellow_20x20.png"), Item("cup", "blue_20x20.png")]
word, = dialogues = [Prompt("word", "Well?")]
room = Scene("room", Prop("coin", "yellow_20x20.png", (200, 300), item="coin"),
             Actor("guard", "red_40x90.png", (600, 400)),
             Exit("door", (0, 200, 80, 200), to="yard"))
yard = Scene("yard", Prop("cup", "blue_20x20.png", (300, 300), item="cup"),
             Exit("back", (0, 200, 80, 200), to="room"))
adventure = made(verbs=NINE_VERBS, controls=CONTROLS, achievements=[Achievement("a", "A")])
@room.on("talk", "guard")
@room.on("give", "guard", using="coin")
@adventure.on("press", "ask")
async def ask(game):
    await game.say("Hm.")
    game.open("word")
@word.answer(ANY)
@adventure.on("press", "count")
async def note(game):
    game.story.log.append(str(game.value))
    game.achieve("a")
    game.show("notes")
@adventure.screen("notes", key="n")
def notes(s):
    rows = [Button(each, "ask", value=each) for each in ("One", *s.log)]
    return Column(ScrollList(*rows, height=90), Slider("Dial", "count"), Toggle("Lamp", "flag"))
@adventure.screen("score", modal=False, shown=True, anchor="left")
def score(s):
    return Column(Button("Ask", "ask"), Slider("Dial", "count", width=300))
"""
SCHEMES = [
    SCREENS.replace("CONTROLS", repr(each))
    for each in ("two_buttons", "verb_bar", "verb_coin", "verb_cycle")
]
shares = st.tuples(st.floats(0, 1), st.floats(0, 1))


class RandomPlay(RuleBasedStateMachine):
    @initialize(which=st.sampled_from(["field", "cameras", SOURCE, CAST, *SCHEMES]))
    def start(self, which):
        self.temporary = tempfile.TemporaryDirectory()
        self.folder = Path(self.temporary.name)
        project = (ROOT, which) if which.isalpha() else (write_project(self.folder, which), "test")
        self.player = Player(*project, window=(400, 300))
        self.app = self.player.app

    def pixel(self, share):
        width, height = self.app.window.window.size
        return share[0] * width, share[1] * height

    @rule(at=shares, button=st.sampled_from([1, 1, 3]))
    def click_anywhere(self, at, button):
        self.player.click(self.pixel(at), button)

    @rule(
        n=st.integers(0, 99),
        button=st.sampled_from([1, 1, 1, 3]),
        seconds=st.sampled_from([0, 0.2, 3]),
    )
    def click_something(self, n, button, seconds):
        widgets = [each for each in self.app.frame.ui.widgets if each.action not in (None, Quit())]
        spots = [*self.app.frame.things_in_view().values(), *(each.rect.center for each in widgets)]
        self.player.click(spots[n % len(spots)] if spots else (0, 0), button)
        self.player.wait(seconds, fps=10)

    @rule(start=shares, end=shares)
    def drag(self, start, end):
        self.player.drag(self.pixel(start), self.pixel(end))

    @rule(text=st.text(max_size=4))
    def type(self, text):
        self.app.tick([pygame.Event(pygame.TEXTINPUT, text=text)], 0)
        self.player.key("return")

    @rule(key=st.sampled_from(KEYS))
    def key(self, key):
        self.player.key(key)

    @rule(key=st.sampled_from(["left", "right", "up", "down"]), seconds=st.floats(0, 1))
    def hold(self, key, seconds):
        with self.player.holding(key):
            self.player.wait(min(seconds, 0.1))
            self.player.wait(seconds - 0.1, fps=10)  # the same steps of the game, in fewer frames

    @rule(seconds=st.floats(0, 5))
    def wait(self, seconds):
        self.player.wait(seconds, fps=5)

    @rule(size=st.sampled_from([(1, 1), (400, 300), (500, 120)]))
    def resize(self, size):
        self.player.resize(size)
        self.app.tick([pygame.Event(pygame.WINDOWFOCUSLOST)], 0)
        assert self.player.screenshot().size == self.app.window.window.size

    @rule(load=st.booleans())
    def save_or_load(self, load):
        if self.app.session:
            path = self.folder / f"{self.app.session.adventure.name}.json"
            (self.player.load if load and path.exists() else self.player.save)(path)

    @invariant()
    def a_player_at_rest_is_on_the_ground(self):
        session = self.app.session
        if session and not session.stage.busy and session.queries.scene.has_player:
            assert session.queries.grid().walkable(self.player.position())
            assert self.player.position() == session.queries.player.at

    def teardown(self):
        if not hasattr(self, "player"):
            return
        player, session = self.player, self.app.session
        if session:
            while self.app.paused:
                player.key("escape")
            player.settle()
            assert session.free or session.ended or player.options or player.screen
            assert session.stage.fade.opacity == 0
        player.close()
        self.temporary.cleanup()


TestRandomPlay = RandomPlay.TestCase
# Shrinking a run takes minutes, and an unshrunk one reads well enough.
TestRandomPlay.settings = settings(
    max_examples=examples(50, 1000), stateful_step_count=60, phases=[Phase.generate]
)
