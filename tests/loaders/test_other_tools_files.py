"""Other tools' own files, their `.po` headers, and the `._` files that macOS leaves."""

import json

import pytest
from click.testing import CliRunner

from tests.loaders.tiled.maps import files, tmx
from tests.projects import filled, sheet_files, write_project
from widescene.build.licences import copy_own_licences
from widescene.cli import main
from widescene.loaders.languages import languages
from widescene.loaders.manifest import game_files
from widescene.loaders.translations import read_translation
from widescene.loaders.voices import recordings

LDTK = json.dumps({"__header__": {"fileType": "LDtk Project JSON"}, "levels": []}, indent=1)
ADVICE = {
    "world.ldtk": "export to Tiled",
    "world.json": "export to Tiled",
    "sky.psd": "export the picture as a PNG",
    "yard.world": "make a scene of each map",
}
ROOM = 'room = Scene("room", Hotspot("owl", (0, 0, 50, 50)))\nroom.remark("owl", look="Hi")'
APPLE_DOUBLE = b"\0\5\x16\7\0\2\0\0Mac OS X" + bytes(20)


def run(*words):
    return CliRunner().invoke(main, list(map(str, words)))


@pytest.mark.parametrize("name", ADVICE)
@pytest.mark.parametrize(
    "scene", ['Scene.from_tiled("room", "{}")', 'Scene("room", Prop("a", "{}", (9, 9)))']
)
def test_a_file_that_is_not_read_is_refused_with_what_to_do(refused, scene, name):
    fault = refused(f"room = {scene.format(name)}", {f"assets/test/{name}": LDTK})
    assert ADVICE[name] in fault.cause
    assert fault.where.file.name == name


@pytest.mark.parametrize("name", ADVICE)
def test_the_command_line_says_the_same(tmp_path, name):
    (tmp_path / name).write_text(LDTK)
    for words in (["shot", tmp_path / name, "-o", tmp_path / "o.png"], ["play", tmp_path / name]):
        result = run(*words)
        assert result.exit_code and ADVICE[name] in result.output
    assert "export to Tiled" in run("check", "world.ldtk").output


def test_so_does_a_tileset_whose_image_is_a_krita_file(refused):
    more = files(room=tmx("").replace("sheet.png", "a.KRA")) | {"assets/test/a.KRA": ""}
    assert "as a PNG" in refused('room = Scene.from_tiled("room", "room.tmx")', more).cause


def test_a_sheet_as_a_cover_shows_its_first_frame(game):
    source = f'{ROOM}\nadventure = made(cover="owl.json")'
    player = game(source, sheet_files("owl", {"a": ["red", "blue"]}))
    assert player.session.adventure.cover.surface.get_at((0, 0)) == (255, 0, 0, 255)


@pytest.mark.parametrize(
    "field",
    [
        "PO-Revision-Date: 2026-01-02T10:11:12.000Z",
        "PO-Revision-Date: 2026-01-02 10:11:12+0000",
        "POT-Creation-Date: YEAR-MO-DA HO:MI+ZONE",
        "Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;",
        "Language: Italian (Italy)",
        "X-Crowdin-Project-ID: 123",
        "a line with no colon",
    ],
)
def test_any_header_loads_and_is_kept_when_the_file_is_updated(tmp_path, field):
    header = f'"{field}\\n"\n"Last-Translator: Zoë\\n"\n'
    text = (
        f'# By Zoë.\nmsgid ""\nmsgstr ""\n{header}'
        '"Content-Type: text/plain; charset=CHARSET\\n"\n\n'
        '# Informal.\nmsgid "Hi"\nmsgstr "Ciao"\n\n'
        '#, fuzzy\n#~| msgid "Goner"\n#~ msgid "Zzz"\n#~ msgstr "Perché"\n'
    )
    write_project(tmp_path, ROOM, {"assets/test/locale/it.po": text})
    assert read_translation(tmp_path / "assets/test", "it").texts == {"Hi": "Ciao"}
    versions = []
    for _ in range(2):
        assert run("lines", "test", "--project", tmp_path).exit_code == 0
        versions.append((tmp_path / "assets/test/locale/it.po").read_text("utf-8"))
    assert versions[0] == versions[1]
    for kept in (
        header,
        "# By Zoë.",
        "# Informal.",
        "Goner",
        "#, fuzzy\n#~",
        '"Perché"',
        "charset=utf-8",
    ):
        assert kept in versions[0]
    assert read_translation(tmp_path / "assets/test", "it").texts == {"Hi": "Ciao"}


@pytest.fixture
def from_a_mac(tmp_path):
    """A project in which each asset has its `._` file."""
    source = """
    room = Scene.from_tiled("room", "room.tmx", Prop("owl", "../shared/owl.json", (9, 9)))
    steps = [f"../shared/{name}.png" for name in ["step"]]
    """
    real = files(room=tmx("")) | sheet_files("owl", {"idle": ["red"]}, "shared")
    real["assets/shared/step.png"] = filled("red", (1, 1))
    real |= {"assets/a.tiled-project": "{}", "LICENSE.txt": "", "licences/music.txt": ""}
    real |= {"assets/test/locale/it.po": "", "assets/test/voice/it/hi.ogg": ""}
    write_project(tmp_path, source, real)
    for name in real:
        (tmp_path / name).with_name(f"._{(tmp_path / name).name}").write_bytes(APPLE_DOUBLE)
    return tmp_path


def test_macos_files_are_not_languages_voices_or_tiled_projects(from_a_mac):
    assets = from_a_mac / "assets/test"
    assert (languages(assets, "en"), list(recordings(assets, "it"))) == (["en", "it"], ["hi"])
    assert run("lines", "test", "--project", from_a_mac).exit_code == 0
    assert (assets / "locale/._it.po").read_bytes() == APPLE_DOUBLE


def test_macos_files_are_not_built_into_a_game(from_a_mac):
    shipped = game_files(from_a_mac, ["test"])
    copy_own_licences(from_a_mac, shipped, out := from_a_mac / "out")
    assert not [each for each in (*shipped, *out.rglob("*")) if each.name.startswith("._")]


def test_macos_files_are_not_suggested(refused):
    fault = refused('room = Scene("room", Plane("sky.png"))', {"assets/test/._sky.png": ""})
    assert "._" not in fault.cause


def test_a_shared_sheet_is_built_with_the_picture_that_stands_in_for_a_stale_name(tmp_path):
    shared = sheet_files("owl", {"idle": ["red"]}, "shared")
    shared["assets/shared/owl.json"] = shared["assets/shared/owl.json"].replace("owl", "old")
    write_project(tmp_path, 'owl = Actor("owl", "../shared/owl.json")', shared)
    assert tmp_path / "assets/shared/owl.png" in game_files(tmp_path, ["test"])
