"""Files as other systems and tools save them read like clean ones, or the cause is named."""

import json
import unicodedata

import pytest

from tests.check.test_lines import ITALIAN
from tests.loaders import test_sheets as sheets
from tests.loaders.tiled.maps import files, layer, thing, tiles, tmx
from tests.projects import extent, filled, rgb, write_project
from widescene import Fault
from widescene.loaders.manifest import game_files
from widescene.testing import Player

SOURCE = """
hero = Actor("hero", "hero.json")
room = Scene.from_tiled("café", "é té.tmx", Prop("cup", "un thé/é.png", (700, 100)))
room.remark("owl", look="Goodbye.")
"""
OWL = thing('name="owl" type="Hotspot" x="0" y="0" width="99" height="99"', label="hibou âgé")
TEXTS = {
    "assets/test/é té.tmx": tmx(tiles({(1, 1): 1}).replace(",", ",\n") + layer(OWL)),
    "assets/test/hero.json": json.dumps(sheets.sheet([("idle", 3, 3)]), indent=1),
    "assets/test/locale/it.po": ITALIAN.replace("Addio.", "Così."),
    "walkmasks/test/café.walk": "walk 80 60\n" + f"{'.' * 80}\n" * 30 + f"{'#' * 80}\n" * 30,
}
ART = sheets.files({}) | files() | {"assets/test/un thé/é.png": filled("cyan", (9, 9))}


def started(folder, changed, source=SOURCE, spelling="NFC"):
    everything = ART | TEXTS | changed
    spelled = {unicodedata.normalize(spelling, name): each for name, each in everything.items()}
    player = Player(write_project(folder / "Mes données [1]", source, spelled), "test")
    player.settings.language = "it"
    return player


def assert_reads_well(player):
    picture = player.screenshot()
    assert (rgb(picture, (30, 30)), rgb(picture, (700, 95))) == ((0, 255, 0), (0, 255, 255))
    assert sheets.shown(player)[0] == 3
    player.look("owl")
    player.move((50, 50))
    assert (player.lines, player.label, player.position()[1]) == (["Così."], "hibou âgé", 300)


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_any_line_ends_and_a_byte_order_mark_in_a_folder_with_accents(tmp_path, mark, end):
    changed = {name: mark + text.replace("\n", end) for name, text in TEXTS.items()}
    assert_reads_well(started(tmp_path, changed))


def test_file_names_with_their_accents_apart_as_macos_spells_them(tmp_path):
    assert_reads_well(started(tmp_path, {}, spelling="NFD"))


def test_a_file_that_a_map_names_is_found_and_shipped_with_its_accents_apart(tmp_path):
    sky = '<imagelayer name="sky"><image source="../ciel d\'été/é.png"/></imagelayer>'
    picture = unicodedata.normalize("NFD", "assets/ciel d'été/é.png")
    art = files(room=tmx(sky)) | {picture: filled("cyan", (40, 40))}
    write_project(tmp_path, 'room = Scene.from_tiled("room", "room.tmx")', art)
    assert extent(Player(tmp_path, "test").screenshot(), "cyan")
    assert tmp_path / picture in game_files(tmp_path, ["test"])


def test_a_path_with_a_backslash(tmp_path):
    assert_reads_well(started(tmp_path, {}, SOURCE.replace("thé/", "thé\\\\")))


@pytest.mark.parametrize("encoding", ["utf-16", "iso-8859-1"])
def test_a_map_in_the_encoding_that_it_declares(tmp_path, encoding):
    text = f'<?xml version="1.0" encoding="{encoding}"?>' + TEXTS["assets/test/é té.tmx"]
    assert_reads_well(started(tmp_path, {"assets/test/é té.tmx": text.encode(encoding)}))


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("name", list(TEXTS)[1:])
def test_another_encoding_is_named_as_the_cause(tmp_path, name, encoding):
    with pytest.raises(Fault, match="not UTF-8 text; save it as UTF-8") as caught:
        started(tmp_path, {name: f"{TEXTS[name]}\u00a0".encode(encoding)}).look("owl")
    assert caught.value.where.file.as_posix().endswith(name)


@pytest.mark.parametrize("slip", ["Addio.", '"Addio.', "“Addio.”", '""\n"Addio.'])
def test_a_translation_that_lacks_its_quotes_is_not_read_two_letters_short(tmp_path, slip):
    text = ITALIAN.replace('"Addio."', slip)
    with pytest.raises(Fault, match="straight double quotes") as caught:
        started(tmp_path, {"assets/test/locale/it.po": text}).look("owl")
    assert "Addio." in text.splitlines()[caught.value.where.line - 1]
