"""Whatever is in a file, reading it gives a result or a clear fault."""

import io
import json
import re
from contextlib import contextmanager

import pygame
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from tests.check.test_lines import ITALIAN
from tests.loaders import test_sheets as sheets
from tests.loaders.tiled.maps import files, layer, thing, tiles
from tests.loaders.tiled.test_json import JSON_MAP
from tests.loaders.tiled.test_scenes import HALL
from tests.projects import ROOT, filled, sheet_files, write_project
from tests.reliability.damage import in_bytes, in_json, in_xml
from tests.world.story_to_save import SOURCE
from widescene import Fault, WalkGrid
from widescene.files import write_atomic
from widescene.loaders.asset_folder import AssetFolder
from widescene.loaders.images import read_image
from widescene.loaders.map_preview import load_preview
from widescene.loaders.translations import read_translation
from widescene.render.previews import render_cover
from widescene.saves.format import read_save
from widescene.settings import read_settings, write_settings
from widescene.testing import Player
from widescene.ui.actions import OpenScreen


@contextmanager
def result_or_fault(folder):
    """A clear fault names a file, and is not some exception in disguise."""
    try:
        yield
    except Fault as fault:
        assert str(fault.where).startswith(str(folder))
        assert not re.match(r"\w*[Ee]rror: ", fault.cause)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    art = files() | sheet_files("owl", {"idle": ["cyan"]}) | sheets.files({})
    art |= {
        "assets/test/locale/it.po": "",
        "assets/test/crate.tx": '<template><object type="Crate" width="9" height="9"/></template>',
        "assets/test.tiled-project": json.dumps(CLASSES),
    }
    source = SOURCE.replace("size=(2000, 600)", "size=(2000, 600), endless=(True, False)")
    return write_project(tmp_path_factory.mktemp("fuzz"), source, art)


@given(in_bytes(b"walk 4 3\n#..#\n####\n.##.\n"))
def test_a_mask(folder, data):
    (folder / "room.walk").write_bytes(data)
    with result_or_fault(folder):
        assert WalkGrid.load(folder / "room.walk").cells.size == len(re.findall(b"[#.]", data))


SHEET = sheets.sheet([("idle", 0, 1, "pingpong"), ("walk", 1, 1, "reverse")], count=2)
SHEET["meta"]["frameTags"][0]["repeat"] = 2
SHEET["frames"][0] |= {
    "spriteSourceSize": {"x": 7, "y": 5, "w": 20, "h": 40},
    "sourceSize": {"w": 40, "h": 50},
}


@given(in_json(SHEET, ["inf", "nan", "1e9"]) | in_bytes(json.dumps(SHEET).encode()))
def test_a_sheet(folder, data):
    (folder / "assets/test/hero.json").write_bytes(data)
    with result_or_fault(folder):
        sprite = AssetFolder(folder / "assets/test").sheet("hero.json")
        for clip in (sprite.default, *sprite.animations.values()):
            assert 0 <= clip.height <= sprite.size[1]
            assert clip.frame_at(1234.5) in clip.frames


SAVE = json.loads((ROOT / "tests/world/saves/format-1.json").read_text())
SAVE["thumbnail"] = ""
ELSEWHERE = json.loads(json.dumps(SAVE).replace('"room"', '"yard"'))
ELSEWHERE["state"] |= {"dialogues": []}
ELSEWHERE["state"]["camera"] |= {
    "rotation": 5,
    "follow": [[9, 9], True],
    "bounds": [0, 0, 900, 700],
}
ELSEWHERE["commands"] = [{"type": "walkto", "point": [40, 500]}]
COMMANDS = [
    {"type": "begin"},
    {"type": "walkto", "point": [1e8, -1e8]},
    {"type": "act", "verb": "use", "name": "door", "using": None},
    {"type": "act", "verb": "talk", "name": "hero", "using": "gone"},
    {"type": "handle", "verb": "talk", "item": "key", "using": "key"},
    {"type": "enter", "trigger": "gone"},
    {"type": "choose", "option": "gone"},
    {"type": "ring", "timer": "egg"},
]


@pytest.fixture(scope="module")
def player(folder):
    return Player(folder, "test", (80, 60), data=folder)


@given(
    st.sampled_from([SAVE, ELSEWHERE]).flatmap(
        lambda save: (
            in_json(save, [*COMMANDS, COMMANDS, "yard", "room/owl", "room/key", "owl"])
            | in_bytes(json.dumps(save).encode())
        )
    )
)
@example(json.dumps(ELSEWHERE | {"commands": COMMANDS[1:2]}).encode())
@example(
    json.dumps(ELSEWHERE | {"commands": []})
    .replace("[9, 9]", "[9e6, 9]")
    .replace("900", "1e7")
    .encode()
)
def test_a_save(folder, player, data):
    slot = player.session.saving.slots.path("slot-1")
    slot.parent.mkdir(parents=True, exist_ok=True)
    slot.write_bytes(data)
    player.app.dispatch(OpenScreen("load"))
    assert player.screenshot().size == (80, 60)
    with result_or_fault(folder):
        player.load(slot)
    player.app.screens.reset(player.app.game.screen)
    with result_or_fault(folder):  # a script may object to a state that play could not reach
        player.wait(0.1)
        player.click((40, 50))
    assert player.screenshot().size == (80, 60)
    player.save(slot)
    assert read_save(slot, "test").state.scene == player.scene


CLASSES = {
    "propertyTypes": [
        {"name": "Crate", "members": [{"name": "lid", "type": "class", "propertyType": "Lid"}]},
        {"name": "Lid", "members": [{"name": "art", "type": "file", "value": "sheet.png"}]},
    ]
}
CLASSES["propertyTypes"][0]["members"][0]["value"] = {}
MAP = HALL.replace(
    "</map>",
    '<properties><property name="cell" type="float" value="10"/></properties>'
    '<tileset firstgid="9" tilerendersize="grid" fillmode="preserve-aspect-fit">'
    '<tileoffset x="1" y="2"/><tile id="0" x="0" y="0" width="20" height="20">'
    '<image source="sheet.png" width="60" height="20"/></tile></tileset>'
    '<group offsetx="3" parallaxx="1" opacity="1" tintcolor="#ff8080">'
    + tiles({(0, 0): 2, (1, 0): 3, (2, 0): 9}, (3, 1), 'offsety="2"')
    + '<imagelayer repeatx="1" parallaxy="0.5" offsety="4"><image source="sheet.png"/></imagelayer>'
    + layer(
        thing('id="20" template="crate.tx" x="5" y="5"'),
        thing('id="21" gid="2" x="90" y="480" width="30" height="30" rotation="10"'),
        thing(
            'id="22" x="9" y="9" width="60" height="20"', '<text wrap="1" pixelsize="9">Hi</text>'
        ),
    )
    + "</group></map>",
)
INFINITE = re.sub(
    '(<data encoding="csv">)(.*?)(</data>)',
    r'\1<chunk x="-16" y="0" width="3" height="1">\2</chunk>\3',
    MAP.replace("<map ", '<map infinite="1" '),
)


def test_the_files_that_are_spoiled_here_start_out_good(folder, player):
    for text in (MAP, INFINITE):
        (folder / "assets/test/room.tmx").write_text(text)
        assert render_cover(load_preview(folder / "assets/test/room.tmx"))[0].width == 800
    (folder / "save.json").write_text(json.dumps(ELSEWHERE))
    player.load(folder / "save.json")
    assert player.scene == "yard"


@given(in_xml(MAP) | in_xml(INFINITE) | in_bytes(MAP.encode()))
@example(MAP.replace('width="40"', 'width="400000"').encode())
@example(MAP.replace('"cell" type="float"', '"cell"').encode())
@example(MAP.replace('"float" value="10"', '"float" value="1e300"').encode())
def test_a_map(folder, data):
    (folder / "assets/test/room.tmx").write_bytes(data)
    with result_or_fault(folder):
        assert render_cover(load_preview(folder / "assets/test/room.tmx"))[0].width > 0


@given(in_json(JSON_MAP) | in_bytes(json.dumps(JSON_MAP).encode()))
def test_a_json_map(folder, data):
    (folder / "assets/test/room.tmj").write_bytes(data)
    with result_or_fault(folder):
        assert render_cover(load_preview(folder / "assets/test/room.tmj"))[0].width > 0


HEADER = (
    'UTF-8\\n"\n"Language: it\\n"\n"Plural-Forms: nplurals=2; plural=(n != 1);\\n"\n'
    '"PO-Revision-Date: 2026-01-02 03:04+0100\\n"'
)
PO = ITALIAN.replace('UTF-8\\n"', HEADER) + (
    '\n#: a.py:1\nmsgctxt "c"\nmsgid "a"\nmsgid_plural "b"\nmsgstr[0] "c"\nmsgstr[1] "d"\n'
    '\n#~ msgid "e"\n#~ msgstr "f"\n'
)


@given(in_bytes(PO.encode()))
@example(PO.replace("+0100", "+0100\\n today").encode())
def test_a_translation(folder, data):
    (folder / "assets/test/locale/it.po").write_bytes(data)
    with result_or_fault(folder):
        assert all(read_translation(folder / "assets/test", "it").texts.values())


SETTINGS = json.loads((ROOT / "tests/app/settings/format-1.json").read_text())


@given(in_json(SETTINGS) | in_bytes(json.dumps(SETTINGS).encode()))
def test_settings(folder, data):
    (path := folder / "settings.json").write_bytes(data)
    with result_or_fault(folder):
        write_settings(path, settings := read_settings(path), write_atomic)
        assert read_settings(path) == settings


def encoded(kind):
    pygame.image.save(filled("red", (9, 7)), data := io.BytesIO(), kind)
    return data.getvalue()


@given(st.sampled_from(["png", "jpg", "bmp"]).map(encoded).flatmap(in_bytes))
def test_an_image(data):
    try:
        picture = read_image(io.BytesIO(data), 10_000)
        assert picture.width * picture.height <= 10_000
    except Fault as fault:
        assert "this image" in fault.cause
