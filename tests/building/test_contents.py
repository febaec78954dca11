from pathlib import Path

import msgspec
import pygame
import pytest

from tests.projects import ROOT, filled, sheet_files, write_project
from widescene import Fault
from widescene.build.excludes import engine_modules, excluded_modules, unused_files
from widescene.build.licences import copy_own_licences, write_licences
from widescene.build.spec import plain_name
from widescene.loaders.manifest import game_files, outside_imports, packages_of

ROOM = 'room = Scene("room")\n'
RED = filled("red", (4, 4))


def shipped(folder, name="test"):
    return {each.relative_to(folder).as_posix() for each in game_files(folder, [name])}


def test_a_game_takes_its_own_files_and_the_shared_code_and_no_more(tmp_path):
    own = ["adventures/_kit/__init__.py", "assets/test/locale/it.po", "walkmasks/test/room.walk"]
    others = ["adventures/sequel/__init__.py", "assets/sequel/a.png", "walkmasks/sequel/a.walk"]
    drafts = [f"assets/test/{each}" for each in ("hero.aseprite", ".git/HEAD", "locale/lines.pot")]
    write_project(tmp_path, ROOM, dict.fromkeys(own + others + drafts, ""))
    usual = ["adventures/test/__init__.py", "assets/test/white_20x60.png"]
    assert shipped(tmp_path) == {*own, *usual}


def test_it_takes_the_code_and_the_files_that_it_borrows(tmp_path):
    source = """
    from ..prequel.cast import cook
    door = Prop("door", "../common/door.json", at=(9, 9))
    def step(n): return f"../sounds/step{n}.ogg"
    """
    borrowed = sheet_files("door", {"idle": ["red"]}, "common") | {
        "adventures/prequel/__init__.py": "from .. import tools",
        "adventures/prequel/cast.py": "",
        "adventures/tools.py": "",
        "assets/sounds/step1.ogg": "",
    }
    write_project(tmp_path, source, borrowed | {"assets/common/secret.png": RED})
    assert shipped(tmp_path) >= set(borrowed)
    assert "assets/common/secret.png" not in shipped(tmp_path)


def test_a_map_brings_its_tilesets_their_images_and_its_tiled_project(tmp_path):
    files = {
        "assets/test/room.tmx": '<map><tileset source="..\\tiles\\R&amp;D.tsx"/></map>',
        "assets/tiles/R&D.tsx": '<tileset><image source="rock.png"/></tileset>',
        "assets/tiles/rock.png": RED,
        "assets/game.tiled-project": "{}",
    }
    assert shipped(write_project(tmp_path, ROOM, files)) >= set(files)


@pytest.mark.parametrize("absolute", [False, True])
def test_a_file_that_players_will_not_have_is_a_fault(tmp_path, absolute):
    (tmp_path / "sky.png").touch()
    name = str(tmp_path / "sky.png") if absolute else "../../../sky.png"
    folder = write_project(tmp_path / "project", f"sky = Plane({name!r})")
    with pytest.raises(Fault, match=r"__init__.py:\d+: players will not have"):
        shipped(folder)


def test_imports_are_found_inside_functions_too(tmp_path):
    folder = write_project(tmp_path, "def late():\n    from yaml.loader import Loader")
    imported = packages_of(outside_imports(game_files(folder, ["test"])))
    assert imported == {"dataclasses", "widescene", "yaml"}


def test_only_a_game_of_plain_imports_is_trimmed_to_what_the_engine_needs():
    plain, other = excluded_modules({"widescene", "random"}), excluded_modules({"urllib"})
    assert {"widescene.workshop", "widescene.testing", "widescene.solver"} <= {*plain} & {*other}
    assert {"ssl", "oxidd", "click"} <= {*plain} - {*other}
    assert not {"widescene", "pygame", "numpy", "babel", "pytmx", "zstandard"} & {*plain}
    assert not {"bidi", "budoux", "unicode_segmentation_rs"} & {*plain}
    assert {"PIL._avif", "PIL._imagingft", "PIL.EpsImagePlugin"} <= {*plain} - {*other}
    assert not {"PIL", "PIL.PngImagePlugin", "PIL.JpegImagePlugin", "PIL._webp"} & {*plain}
    assert "widescene.loaders.tiled.maps" in engine_modules()


def test_only_the_languages_of_the_game_keep_their_data():
    places = [f"babel/locale-data/{each}.dat" for each in ("root", "pt", "pt_BR", "nb", "no", "fr")]
    assert unused_files(places, {"widescene"}, {"pt-BR", "nb", "elvish"}) == {places[-1]}


def test_licences_are_those_of_what_is_bundled(tmp_path):
    libraries = [tmp_path / "libvorbisfile-9236.so.3", tmp_path / "libmystery.so.1"]
    modules = [Path(each.__file__) for each in (msgspec, pygame)]
    assert write_licences(modules, libraries, tmp_path) == ["libmystery.so.1"]
    texts = {each.stem: each.read_text("utf-8") for each in tmp_path.glob("*.txt")}
    assert set(texts) == {"Python", "widescene", "Nunito", "msgspec", "pygame-ce", "Ogg-Vorbis"}
    assert "LESSER GENERAL PUBLIC LICENSE" in texts["pygame-ce"]
    assert "Xiph" in texts["Ogg-Vorbis"]
    assert texts["widescene"] == (ROOT / "LICENSE").read_text("utf-8")


def test_the_games_own_licences_are_carried(tmp_path):
    carried = {"LICENSE", "CREDITS.md", "licences/music.txt", "assets/test/fonts/OFL.txt"}
    folder = write_project(tmp_path / "p", ROOM, dict.fromkeys({*carried, "authors_diary.md"}, ""))
    copy_own_licences(folder, game_files(folder, ["test"]), out := tmp_path / "out")
    assert {
        each.relative_to(out).as_posix() for each in out.rglob("*") if each.is_file()
    } == carried


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Zoé & Co", "Zoé & Co"),
        ("Why? Part 1/2: Dusk...", "Why Part 1 2 Dusk"),
        ("..", "game"),
        ("Con", "game Con"),
        ("é" * 300, "é" * 100),
    ],
)
def test_a_title_becomes_a_name_that_every_system_allows(title, name):
    assert plain_name(title) == name


def test_a_game_carries_no_library_that_only_authors_need():
    assert {"watchfiles", "anyio", "rapidfuzz"} <= set(excluded_modules({"widescene"}))
