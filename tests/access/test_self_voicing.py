import pytest

from tests.access.listener import Listener
from tests.projects import tone, write_project
from tests.voices.studio import lines, po
from widescene.loaders.translations import read_catalog
from widescene.loaders.voices import names_for
from widescene.ui.actions import GoToLauncher

ROOM = """
room = Scene(
    "room", Hotspot("bell", (600, 280, 40, 40)), Hotspot("key", (100, 280, 40, 40), when="flag"),
    spawn=(400, 400), description=lambda s: "A bright room." if s.flag else "A dark room.",
)
@room.on("use", "bell")
async def ring(game):
    await game.say("Ding.")
    await game.caption("Light floods in.")
    game.story.flag = True
"""
WIDE = """
room = Scene(
    "room", Hotspot("near", (100, 380, 40, 40)), Hotspot("far", (1500, 380, 40, 40)),
    Hotspot("hidden", (1700, 380, 40, 40)), Prop("box", "red_90x90.png", at=(1720, 440)),
    Obstacle("wall", (2200, 0, 40, 600)), Hotspot("beyond", (2900, 380, 40, 40)),
    size=(3200, 600), spawn=(200, 450), camera=Camera(), description="A long hall.",
)
room.remark("far", use="Got there.")
room.remark("hidden", use="Found it.")
room.remark("box", use="A box.")
"""


class SlowSpeech:
    """It speaks until the test says that it has finished."""

    def __init__(self):
        self.is_speaking, self.languages = False, []

    def open(self):
        return True

    def speak(self, text, language, rate):
        self.is_speaking = True
        self.languages.append(language)

    def stop(self):
        self.is_speaking = False


def test_field_is_finished_by_ear(play):
    ear = Listener(play("field"))
    assert "Around you: hollow, swing, gorse, dock, bramble, dog rose, crow, gate." in ear.opening
    assert ear.find("crow") == "crow, far right"
    assert "1, I'd like to go home, please." in ear.press("return")
    ear.use("Good evening", "down")
    ear.use("dock")
    assert ear.use("bramble") == ["Carrying: dock leaf, blackberries."]
    assert ear.use("dock leaf", "i")[0].startswith("In hand: dock leaf.")
    ear.use("Use dock leaf on blackberries", "i")
    ear.use("berry parcel", "i")
    ear.use("on crow")
    assert "The End" in ear.use("gate")


@pytest.mark.parametrize(
    ("adventure", "verbs"),
    [
        ("interfaces", ("Push", "Pick up", "Open", "Give", "Pull")),
        ("interfaces_coin", ("Kick", "Grab", "Grab", "Grab", "Grab")),
        ("interfaces_cycle", (None,) * 5),
        ("interfaces_buttons", (None,) * 5),
    ],
)
def test_each_control_scheme_is_finished_by_ear(play, adventure, verbs):
    player = play(adventure)
    player.settle()
    ear, declared = Listener(player), player.session.adventure.declared_verbs

    def do(verb, thing, key="tab"):
        verb = verb or declared["use"].label
        if adventure == "interfaces_coin":
            ear.use(thing, key)
            return ear.use(verb)
        if adventure != "interfaces_buttons":
            ear.find(verb, "]")
        return ear.use(thing, key)

    shove, take, open_, pay, peel = verbs
    assert any(each.startswith("Now in reach") for each in do(shove, "barrel"))
    do(take, "coin")
    do(open_, "crate")
    for verb, item, thing in ((None, "magnet", "drain"), (pay, "coins", "guard")):
        do(verb, item, "i")
        ear.use(thing)
    do(peel, "poster")
    assert any("turnip" in each.lower() for each in ear.press("n"))
    ear.press("escape")
    do(declared["talk"].label, "guard")
    assert "Type your answer, and press Enter." in ear.use("I know the password", "down")
    player.type("turnip")
    do(open_, "door")
    assert player.won


def test_an_authors_own_controls_are_spoken(game):
    controls = """
from widescene.widgets import Button
class Menu(Controls):
    def click(self, sentence, target, secondary):
        sentence.target = target
    def widgets(self, sentence):
        return Button("Prod it", "prod") if sentence.target else None
    def press(self, sentence, name):
        sentence.do("use", sentence.target)
adventure = made(controls=Menu())
"""
    ear = Listener(game(ROOM + controls))
    assert "Prod it" in ear.use("bell")
    assert "hero: Ding." in ear.press("return")


def test_lines_and_then_what_has_changed_are_spoken(game):
    ear = Listener(game(ROOM))
    assert ear.opening[:4] == ["Self-voicing on.", "room", "A dark room.", "Around you: bell."]
    said = ["hero: Ding.", "Light floods in.", "A bright room.", "Now in reach: key."]
    assert ear.use("bell") == said
    assert ear.press("h")[2:4] == ["Around you: key, bell.", "Carrying: nothing."]
    assert ear.press("v", "tab", "return") == ["Self-voicing off."]


def test_a_change_that_takes_no_time_is_told(game):
    switch = """
@room.on("look", "bell")
async def flick(game):
    game.story.flag = not game.story.flag
"""
    ear = Listener(game(ROOM + switch))
    ear.press("tab", "l")
    assert ear.press("l") == ["A dark room."]
    assert ear.press("ctrl+z") == ["A bright room."]


def test_only_what_can_be_walked_to_and_then_clicked_is_used(game):
    ear = Listener(game(WIDE))
    assert "Around you: near, far, hidden, box." in ear.opening
    assert ear.use("hidden") == []
    ear.player.wait(2.5, fps=4)
    assert ear.player.spoken[-1] == "I can't get there from here."
    ear.player.walk_to((200, 450))
    ear.player.wait(1, fps=4)
    assert ear.use("far, far right") == ["hero: Got there."]


def test_menus_settings_and_notices_are_spoken(game):
    ear = Listener(game(ROOM))
    assert ear.press("m")[:3] == ["Test", "Resume", "Log"]
    assert "Music, 70%" in ear.use("Settings")
    ear.find("Music")
    assert ear.press("right") == ["Music, 80%"]
    ear.press("escape")
    ear.use("Save")
    assert "Saved." in ear.use("Empty")


def test_it_is_turned_on_at_the_hub_and_stays_on(launch):
    player = launch(ROOM)
    player.app.dispatch(GoToLauncher())
    assert any(each.startswith("Test, ") for each in Listener(player).opening)
    assert "A dark room." in launch(ROOM).spoken


def test_a_screen_keeps_v_as_its_key_and_f8_stands_in(game):
    screen = """
from widescene.widgets import Text
adventure = made()
adventure.screen("vault", key="v")(lambda s: Text("Locked"))
"""
    player = game(ROOM + screen)
    player.key("v")
    assert (player.screen, player.spoken) == ("vault", [])
    player.key("f8")
    assert "Locked" in player.spoken


def test_it_speaks_the_language_of_the_text_and_lines_collects_descriptions(game, tmp_path):
    player = game(ROOM, po("de", {"A dark room.": "Ein dunkler Raum."}))
    player.settings.language, player.app.self_voicing.speech = "de", (speech := SlowSpeech())
    assert {"Vorlesen an.", "Ein dunkler Raum."} <= set(Listener(player).opening)
    assert set(speech.languages) == {"de"}
    for n, (source, text) in enumerate(((ROOM, "A bright room."), (WIDE, "A long hall."))):
        lines(folder := write_project(tmp_path / f"author{n}", source))
        assert text in read_catalog(folder / "assets/test/locale/lines.pot")


def test_a_line_stays_until_it_has_been_spoken(game):
    player = game(ROOM)
    player.app.self_voicing.speech = speech = SlowSpeech()
    player.key("v")
    player.use("bell", wait=False)
    player.wait(10, fps=4)
    assert player.lines == ["Ding."]
    speech.stop()
    player.wait(0.1)
    assert player.spoken[-1] == "Light floods in."


def test_speech_and_recordings_take_turns(game):
    name = next(iter(names_for("hero", "Ding.", 0)))
    player = game(ROOM, {f"assets/test/voice/en/{name}.wav": tone(1)})
    player.app.self_voicing.speech = speech = SlowSpeech()
    player.key("v")
    player.use("bell", wait=False)
    speech.is_speaking = True
    player.wait(5, fps=10)
    assert (player.lines, player.voices) == (["Ding."], [])
    speech.stop()
    player.wait(0.2)
    player.app.notice.show("News")
    player.wait(0.5)
    assert len(player.voices) == 1 and not speech.is_speaking
    player.wait(1)
    assert "News" in player.spoken and "hero: Ding." not in player.spoken


def test_a_system_with_no_voice_says_so(game):
    player = game(ROOM)
    player.app.self_voicing.speech.open = lambda: False
    player.key("v")
    assert player.notice == "No screen reader or voice was found."
