"""`check` reads screens, menus, verbs and achievements."""

import pytest

from tests.check.marked import assert_reported_as_marked
from tests.hidden_state.cases import cases

ROOM = """
from widescene.widgets import *
room = Scene("room", Hotspot("door", (100, 300, 40, 40)))
"""

SCREENS = """
--- a sound interface
items = [Item("key", "yellow_9x9.png"), Item("coin", "yellow_9x9.png")]
word, = dialogues = [Prompt("word", "Well?")]
title, vault, den = Scene("title"), Scene("vault"), Scene("den")
adventure = made(achievements=[Achievement("in", "Inside")])
@adventure.screen("main_menu", scene="title")
def main(s):
    return Column(Button("Play", action="new_game"), Setting("music"), Text("v1", colour="gold"))
@adventure.screen("ending")
def ending(s):
    return Column(Text(s.ending or "The End"), Text(s.loss))
@adventure.screen("map", key="p")
def chart(s):
    vault = Button("Vault", "go", at=(1, 1), width=30, show="safe")
    return Picture("red_40x40.png", vault if s.flag else None, height=90)
@adventure.screen("safe")
def safe(s):
    return Grid(Toggle("Shut", "shut"), Slider("Dial", "count"), Text("{n}", n=s.count), columns=2)
@adventure.on("press", "go")
async def go(game):
    await game.go("vault")
@adventure.on("press", "count")
async def dial(game):
    game.give("key")
    game.open("word")
@word.answer("den")
async def answered(game):
    game.give("coin")
    game.achieve("in")
    await game.go("den")
--- mistakes in branches that are not taken
adventure = made()
def row(story):
    return Text("Hm.") if story.shutt else None  # fault: did you mean 'shut'
@adventure.screen("notes", key="n")
def notes(s):
    if not s.flag:
        return None
    return Column(
        row(s),
        Text("{n}", n=s.cont),  # fault: did you mean 'count'
        Text("Hm.", color="red"),  # warning: did you mean 'colour'
        Text("Hm.", align="center"),  # fault: did you mean 'centre'
        Picture("gone.png"),  # fault: gone.png
        Picture("red_9x9.png", tag="open"),  # fault: 'open'
        Button("Go", name="go"),  # fault: the button 'go' has no script
        Button("Go", show="note"),  # fault: did you mean 'notes'
        Button("Go", show="save"),  # fault: open it with action=
        Button("Go", action="safe"),  # fault: did you mean 'save'
        Button("Go", action="close", widht=9),  # fault: did you mean 'width'
        Button("Go", action="close", picture="lost.png"),  # fault: lost.png
        Toggle("On", "count"),  # fault: needs a bool field
        Slider("On", "cont"),  # fault: did you mean 'count'
        Setting("musik"),  # fault: did you mean 'music'
        Grid(),  # fault: lacks its argument 'columns'
        Text("Key.") if s.has("key") else None,  # fault: 'key'
    )
--- mistakes that show on the initial story
adventure = made()
@adventure.screen("notes", key="n")  # fault: page0.png
def notes(s):
    return Picture(f"page{s.count}.png")
@adventure.screen("map", key="p")  # fault: the button 'go0' has no script
def chart(s):
    return Button("Go", name=f"go{s.count}")
@adventure.screen("settings")  # fault: did you mean 'music'
def settings(s):
    return Column(*map(Setting, ["musik"]))
@adventure.screen("pause")  # warning: 'Shut' does nothing
def pause(s):
    return Toggle("Shut", "shut")
@adventure.screen("last", key="t", when="flag")
def last(s):
    return Text(s.log[-1])  # warning: with a new game's story, the screen 'last' fails
--- a mistake is reported once
adventure = made()
@adventure.screen("notes", key="n")
def notes(s):
    return Picture("gone.png")  # fault: gone.png
--- names in scripts
word, = dialogues = [Prompt("word", "Well?")]
adventure = made(achievements=[Achievement("first", "First")])
@adventure.screen("notes", when=lambda s: s.flg)  # fault: did you mean 'flag'
def notes(s):
    return None
@room.on("use", "door")
async def door(game):
    game.open("word")
    game.show("note")  # fault: did you mean 'notes'
    game.hide("pause")  # fault: open it with game.menu
    game.achieve("frist")  # fault: did you mean 'first'
    game.menu("close")  # fault: 'close'
    await game.show("notes")  # fault: acts at once
@word.answer(ANY)
async def answered(g):
    g.say("Hm.")  # fault: without `await`
--- what is never used
dialogues = [Prompt("word", "Well?")]  # warning: nothing opens the dialogue 'word'
prize = Achievement("first", "First")  # warning: nothing awards the achievement 'first'
adventure = made(achievements=[prize])
@adventure.screen("notes")  # warning: nothing shows the screen 'notes'
def notes(s):
    return Button("Go", name="go")
@room.on("press", "go")
async def go(game): ...
@adventure.on("press", "stop")  # warning: no button has the name 'stop'
async def stop(game): ...
--- buttons whose names are computed may be any
adventure = made()
@adventure.screen("notes", key="n")
def notes(s):
    return Column(*[Button(each, name=each) for each in s.log], Button("X", "x", enabled=False))
@adventure.on("press", "stop")
async def stop(game): ...
--- a screen is a rule, and a menu or an achievement hook is not
import time
told = []
adventure = made()
@adventure.screen("watch", key="t")
def watch(s):
    return Text("{t}", t=time.time())  # warning: the rules depend on `time.time
@adventure.screen("pause")
def pause(s):
    return Text("{t}", t=time.time())
@adventure.achieved
def tell(name):
    told.append((name, time.time()))
--- text that a screen builds
adventure = made()
@adventure.screen("notes", key="n")
def notes(s):
    return Column(
        *[Text(each) for each in s.log],
        Text(f"{s.count} clues"),  # warning: `widescene lines` cannot collect it
    )
"""

VERBS = """
key, coin = items = [Item("key", "yellow_9x9.png"), Item("coin", "yellow_9x9.png")]
room = Scene(
    "room",
    Actor("guard", "red_20x60.png", at=(100, 400)),
    Prop("key", "yellow_20x20.png", at=(300, 330), item="key"),
    Prop("coin", "yellow_20x20.png", at=(400, 330), item="coin"),
)
adventure = made(verbs=NINE_VERBS, controls="{}")
room.remark("guard", talk="Hello.")
room.remark("guard", use="No.")  # warning: runs its `talk` script
room.remark("guard", push="No.")  # warning: never 'push'
room.remark("guard", give="Here.", using="coin")  # warning: never 'give'
room.remark("key", pick_up="Mine.")
room.remark("coin", pick_up="Mine.")  # warning: never 'pick_up'
room.remark("coin", use="Spin.")
key.remark(open="No.")  # warning: never 'open'
key.remark(talk="Hello.")  # warning: cannot be talked to
adventure.remark(pull="No.")  # warning: never 'pull'
"""


@pytest.mark.parametrize("source", cases(SCREENS).values(), ids=cases(SCREENS))
def test_screens_are_checked(tmp_path, source):
    assert_reported_as_marked(tmp_path, ROOM + source)


def test_scripts_whose_verb_two_buttons_cannot_give_are_reported(tmp_path):
    assert_reported_as_marked(tmp_path, VERBS.format("two_buttons"))


def test_a_verb_bar_can_give_them_all(tmp_path):
    unmarked = "\n".join(each.partition("  # ")[0] for each in VERBS.splitlines())
    assert_reported_as_marked(tmp_path, unmarked.format("verb_bar"))


def test_an_authors_own_controls_say_which_scripts_can_run(tmp_path):
    source = """
from widescene.widgets import *
class Few(Controls):
    verbs = ("look", "push")
    def verbs_on(self, target):
        return ["look"] if target.name == "wall" else target.verbs
    def widgets(self, sentence):
        return Button("Push", name="push")
yard = Scene("yard", Hotspot("wall", (0, 300, 40, 40)), Hotspot("gate", (99, 300, 40, 40)))
adventure = made(verbs=NINE_VERBS, controls=Few())
yard.remark("gate", push="Oof.")
yard.remark("wall", push="Oof.")  # warning: never give 'push' on 'wall'
yard.remark("wall", pull="Oof.")  # warning: the controls have no verb 'pull'
"""
    assert_reported_as_marked(tmp_path, source)


def test_a_misspelt_field_in_a_description_or_an_items_count_is_a_fault(tmp_path):
    source = """
    items = [Item("coin", "yellow_9x9.png")]
    room = Scene(
        "room",
        Prop("coin", "yellow_9x9.png", (300, 400), item="coin"),
        description=lambda s: "Dark." if s.shutt else "Light.",  # fault: did you mean 'shut'
    )
    theme = Theme(counts={"coin": lambda s: s.cont})  # fault: did you mean 'count'
    adventure = made(theme=theme)
    """
    assert_reported_as_marked(tmp_path, source)
