from pathlib import Path

import pygame
import pytest
from click.testing import CliRunner

from tests.projects import ROOT, press, write_project
from widescene import Fault
from widescene.cli import main
from widescene.i18n import extract_text
from widescene.loaders.project import Project
from widescene.loaders.translations import read_catalog
from widescene.loaders.voices import voice_name
from widescene.testing import Player
from widescene.ui.actions import CloseScreen, OpenScreen, PickSetting

TRICKY = 'A "100% sure" {odd} %s bet,\nback\\slash'
SOURCE = f"""
items = [Item("old_key", "yellow_9x9.png")]
chat, = dialogues = [Dialogue("chat")]
room = Scene(
    "room",
    Actor("owl", "red_20x60.png", at=(200, 480), label=lambda s: "Olive" if s.flag else "an owl"),
    Prop("weed", "green_9x9.png", (9, 99)),
)
JOKES = [line("Knock knock.")]
@room.on("talk", "owl")
async def talk(game):
    owl = game.actor("owl")
    await owl.say("I have {{n}} of the {{thing}}.", n=3, thing="old key")
    await game.say({TRICKY!r})
    await game.say(game.vary("One.", "Two.") if game.story.flag else "Three.")
    await game.caption("Later.")
    await game.say(f"Count: {{game.story.count}}")
    game.open("chat")
@chat.option("Goodbye.", ends=True)
async def bye(game):
    pass
"""
ITALIAN = """msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\\n"

msgid "I have {n} of the {thing}."
msgstr "Di {thing} ne ho {n}, perché sì {0} %d."

msgid "old key"
msgstr "chiave vecchia"

msgid "an owl"
msgstr "un gufo"

msgid "Goodbye."
msgstr "Addio."

msgid "Nothing special about it."
msgstr "Niente di speciale."

#, fuzzy
msgid "Later."
msgstr "Forse."

msgid "A line that has been cut."
msgstr "Una battuta tagliata."
"""


def lines(folder, *more):
    return CliRunner().invoke(
        main, ["lines", "test", "--project", str(folder), *more], catch_exceptions=False
    )


def test_lines_labels_and_options_are_extracted_with_speakers_and_voice_names(tmp_path):
    result = lines(write_project(tmp_path, SOURCE))
    catalog = read_catalog(tmp_path / "assets/test/locale/lines.pot")
    for text in [
        TRICKY,
        "One.",
        "Two.",
        "Three.",
        "Later.",
        "Knock knock.",
        "Olive",
        "an owl",
        "old key",
        "Test",
        "Resume",
    ]:
        assert text in catalog
    assert "weed" not in catalog
    text = "I have {n} of the {thing}."
    assert catalog[text].auto_comments == ["said by owl", f"voice: {voice_name('owl', text)}"]
    assert catalog[text].locations[0][0] == "adventures/test/__init__.py"
    assert f"voice: {voice_name('hero', 'Goodbye.')}" in catalog["Goodbye."].auto_comments
    assert "python-format" not in (tmp_path / "assets/test/locale/lines.pot").read_text()
    assert result.stderr.count("only known in play") == 1


@pytest.mark.parametrize(
    "statements",
    [
        'clue, reason = PAIRS["a"]; await game.say(reason)',
        'await game.say(PAIRS["a"][1])',
        'row = PAIRS["a"]; await game.say(row[1])',
    ],
)
def test_one_column_of_a_table_is_extracted_with_its_speaker(tmp_path, statements):
    source = f"""
room = Scene("room", Prop("weed", "green_9x9.png", (9, 99)))
PAIRS = {{"a": ("early", "So he was dead."), "b": ("lie", line("So he lied."))}}
@room.on("use", "weed")
async def think(game):
    {statements}
"""
    result = lines(write_project(tmp_path, source))
    catalog = read_catalog(tmp_path / "assets/test/locale/lines.pot")
    for text in ("So he was dead.", "So he lied."):
        assert "said by hero" in catalog[text].auto_comments
    assert "early" not in catalog
    assert "only known in play" not in result.stderr


def test_updating_keeps_every_translation_and_a_new_language_can_be_started(tmp_path):
    write_project(tmp_path, SOURCE, {"assets/test/locale/it.po": ITALIAN})
    for _ in range(2):
        assert lines(tmp_path, "--language", "pt-BR", "--language", "it").exit_code == 0
    italian = read_catalog(tmp_path / "assets/test/locale/it.po")
    assert (italian["Goodbye."].string, italian["One."].string) == ("Addio.", "")
    assert "Una battuta tagliata." in (tmp_path / "assets/test/locale/it.po").read_text()
    assert "One." in read_catalog(tmp_path / "assets/test/locale/pt_BR.po")
    assert lines(tmp_path, "--language", "../x").exit_code == 2


@pytest.mark.parametrize("text", [ITALIAN, "\ufeff" + ITALIAN.replace("\n", "\r\n")])
def test_a_game_plays_in_the_language_chosen_and_braces_and_percents_stay_text(game, text):
    player = game(SOURCE, {"assets/test/locale/it.po": text})
    press(
        player,
        OpenScreen("pause"),
        OpenScreen("settings"),
        PickSetting("language"),
        CloseScreen(),
        CloseScreen(),
    )
    player.look("owl")
    player.move((200, 450))
    assert player.label == "un gufo"
    player.talk("owl")
    assert player.lines[:5] == [
        "Niente di speciale.",
        "Di chiave vecchia ne ho 3, perché sì {0} %d.",
        TRICKY,
        "Three.",
        "Later.",
    ]
    assert player.options == ["Addio."]
    player.choose("Goodbye.")
    assert player.lines[-1] == "Addio."


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (ITALIAN + "oops\n", r"it\.po:\d+: this is not a valid"),
        (ITALIAN.encode("utf-16"), "not UTF-8"),
    ],
)
def test_a_broken_translation_is_named_once_and_never_written_over(tmp_path, data, cause):
    path = (
        write_project(tmp_path, SOURCE, {"assets/test/locale/it.po": data})
        / "assets/test/locale/it.po"
    )
    before = path.read_bytes()
    assert (lines(tmp_path).exit_code, path.read_bytes()) == (1, before)
    player = Player(tmp_path, "test")
    player.settings.language = "it"
    with pytest.raises(Fault, match=cause):
        player.look("owl")
    player.look("owl")
    assert player.lines == ["Niente di speciale."]


def test_an_adventure_may_name_its_own_font(game, refused):

    source = SOURCE + 'adventure = made(font="own.ttf")'
    other = pygame.__path__[0] + "/freesansbold.ttf"
    pictures = []
    for font in (ROOT / "engine/widescene/fonts/Nunito-Bold.ttf", other):
        player = game(source, {"assets/test/own.ttf": Path(font).read_bytes()})
        player.key("escape")
        pictures.append(pygame.image.tobytes(player.screenshot(), "RGB"))
    assert pictures[0] != pictures[1]
    assert "cannot read this font" in refused(source, {"assets/test/own.ttf": "no font"}).cause


def test_text_is_followed_through_variables_or_else_reported(tmp_path):
    source = """
        def name_of(story):
            return "Olive" if story.flag else "an owl"
        room = Scene("room", Hotspot("nest", (0, 0, 9, 9), label=name_of))
        async def either(game):
            if game.story.flag:
                text = "A."
            else:
                text = "B."
            await game.say(text)
        async def tell(who, text):
            await who.say(text)
            await who.say("Grunt.")
    """
    result = lines(write_project(tmp_path, source))
    catalog = read_catalog(tmp_path / "assets/test/locale/lines.pot")
    assert all(text in catalog for text in ["Olive", "an owl", "A.", "B."])
    assert catalog["Grunt."].auto_comments == [
        "said by someone",
        f"voice: {voice_name(None, 'Grunt.')}",
    ]
    assert result.stderr.count("only known in play") == 1


INTERFACE = """
from widescene.widgets import *
chat, word = dialogues = [Dialogue("chat"), Prompt("word", "Who sent you?")]
room = Scene("room", Hotspot("door", (100, 300, 40, 40)))
adventure = made(
    verbs=[Verb("tie", "Tie", reply="No knot holds.", joins="round")],
    controls="{}",
    achievements=[Achievement("in", "Inside", "Get past the door.")],
    credits="# Story\\nA. Writer\\n",
)
room.remark("door", tie="Knotted.")
@chat.option("(Leave)", say=False)
@chat.option("Lie", say="I am the inspector.")
@word.answer("Marlow", ANY)
async def reply(game): ...
@adventure.screen("notes", key="n", label="Notebook")
def notes(s):
    rows = Text("Clues" if s.flag else "No clues"), Toggle("Shut", "shut"), Slider("Dial", "count")
    return Column(*rows, Button("Close it", action="close"))
@adventure.screen("unlabelled")
def other(s): ...
"""


def extracted(folder, controls):
    adventure = Project(write_project(folder, INTERFACE.format(controls))).load("test")
    return extract_text(adventure, folder).lines


def test_the_texts_of_verbs_prompts_screens_and_achievements_are_extracted(tmp_path):
    found = extracted(tmp_path, "verb_bar")
    spoken = {each.text for each in found if each.spoken and each.speaker == "hero"}
    shown = {each.text for each in found} - spoken
    assert spoken >= {"No knot holds.", "Knotted.", "I am the inspector."}
    assert shown >= {
        *("Tie", "round", "Look at", "(Leave)", "Lie", "Who sent you?", "Marlow", "Notebook"),
        *("Clues", "No clues", "Shut", "Dial", "Close it", "Inside", "Get past the door."),
        *("Story", "A. Writer"),
    }
    assert not shown & {"<any>", "<cancel>", "Unlabelled", "# Story"}


def test_two_buttons_show_no_verbs_words(tmp_path):
    texts = {each.text for each in extracted(tmp_path, "two_buttons")}
    assert not texts & {"Tie", "round", "Look at", "No knot holds."}
