"""The translations that the engine comes with, and the language of a first run."""

import re
import subprocess
import sys

import pytest

from tests.projects import write_project
from tests.voices.studio import findings, lines, po
from widescene import NINE_VERBS
from widescene.loaders.languages import closest_language, po_files
from widescene.loaders.translations import ENGINE_LOCALE, engine_translation, read_catalog
from widescene.model.strings import UiString
from widescene.platform.headless import HeadlessPlatform
from widescene.settings import setting_labels

LANGUAGES = [each.stem for each in po_files(ENGINE_LOCALE)]
VERB_WORDS = (word for it in NINE_VERBS for word in (it.label, it.reply, it.joins) if word)
TEXTS = {*UiString, *setting_labels().values(), *VERB_WORDS}
ROOM = """
room = Scene("room", Hotspot("pull", (600, 280, 40, 40), label="Pull"))
"""
GERMAN = po("de", {"Test": "Probe", "room": "Raum", "hero": "Held", "Pull": "Pulli"})


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_language_has_each_text_with_its_fills_and_says_who_translated_it(language):
    texts = engine_translation(language).texts
    assert texts.keys() == TEXTS and len(LANGUAGES) >= 10
    for source, translated in texts.items():
        assert set(re.findall(r"\{\w+\}", source)) == set(re.findall(r"\{\w+\}", translated))
    assert "Model-translated" in (ENGINE_LOCALE / f"{language}.po").read_text("utf-8")


def test_an_author_translates_only_their_game(tmp_path, game):
    source = ROOM + 'adventure = made(verbs=NINE_VERBS, controls="verb_bar")'
    folder = write_project(tmp_path / "author", source)
    assert "de.po: 4 texts, 4 to translate" in lines(folder, "--language", "de").output
    assert findings(write_project(folder, source, GERMAN)) == []
    player = game(source, GERMAN)
    player.settings.language = "de"
    player.do("push", "pull")
    engine = engine_translation("de").texts
    assert player.lines == [engine["It won't move."]]
    player.press(engine["Menu"])
    player.press(engine["Settings"])
    assert player.screen == "settings"


def test_an_authors_own_wording_wins_and_is_kept(tmp_path, game):
    files = po("de", {"Nothing special about it.": "Nö.", "Resume": ""})
    lines(write_project(tmp_path / "author", ROOM, files))
    catalog = read_catalog(tmp_path / "author/assets/test/locale/de.po")
    assert catalog["Nothing special about it."].string == "Nö."
    assert "Resume" not in catalog and "Resume" not in catalog.obsolete
    player = game(ROOM, files)
    player.settings.language = "de"
    player.look("pull")
    assert player.lines == ["Nö."]


def test_a_game_written_in_french_has_french_menus_and_keeps_its_own_words(game):
    player = game(ROOM + 'adventure = made(language="fr")')
    player.look("pull")
    assert player.lines == [engine_translation("fr").texts["Nothing special about it."]]
    assert player.label == "Pull"


def test_a_language_that_the_engine_lacks_gets_its_texts_to_translate(tmp_path):
    lines(write_project(tmp_path, ROOM), "--language", "cy")
    assert "Resume" in read_catalog(tmp_path / "assets/test/locale/cy.po")


@pytest.mark.parametrize(
    ("wanted", "available", "closest"),
    [
        ("de_AT", ["en", "de"], "de"),
        ("pt", ["pt_BR", "en"], "pt_BR"),
        ("pt-BR", ["pt", "pt_BR", "pt_PT"], "pt_BR"),
        ("pt_AO", ["pt_BR", "pt"], "pt"),
        ("zh_TW", ["zh_Hans", "zh_Hant"], "zh_Hant"),
        ("zh_CN", ["zh_Hant", "zh_Hans"], "zh_Hans"),
        ("zh-Hans-HK", ["zh_TW", "zh_CN"], "zh_CN"),
        ("zh", ["zh_TW", "zh_CN"], "zh_CN"),
        ("fr_FR", ["en", "de"], None),
        (None, ["en"], None),
    ],
)
def test_the_closest_language_is_chosen(wanted, available, closest):
    assert closest_language(wanted, available) == closest


@pytest.mark.parametrize(("system", "language"), [("de_CH", "de"), ("fr_FR", "en"), (None, "en")])
def test_a_first_run_takes_the_systems_language_if_the_game_has_it(
    launch, monkeypatch, system, language
):
    monkeypatch.setattr(HeadlessPlatform, "system_language", system)
    assert launch(ROOM, files=GERMAN).session.language == language


def test_a_language_that_the_player_has_chosen_outlasts_the_systems(launch, monkeypatch):
    monkeypatch.setattr(HeadlessPlatform, "system_language", "de_DE")
    player = launch(ROOM, files=GERMAN)
    for button in ("Menu", "Settings", "Language"):
        player.press(button)
    assert launch(ROOM).session.language == "en"


@pytest.mark.skipif(sys.platform != "linux", reason="only there does LANG say the language")
def test_the_desktop_asks_the_system_for_its_language(tmp_path):
    code = """
from pathlib import Path
from widescene.platform.desktop import DesktopPlatform
print(DesktopPlatform((80, 60), Path()).system_language)
"""
    env = {"LANG": "pt_BR.UTF-8", "SDL_VIDEODRIVER": "dummy", "PYTHONPATH": ":".join(sys.path)}
    run = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, env=env, capture_output=True)
    assert run.stdout.split() == [b"pt_BR"], run.stderr
