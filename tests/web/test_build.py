"""`widescene build --web`, as far as it needs no browser."""

import io
from itertools import chain
from zipfile import ZipFile

import pytest
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from tests.projects import ROOT, line_of, write_project
from widescene import Fault
from widescene.build.web import packages
from widescene.build.web.imports import distributions_for, game_imports, import_faults
from widescene.build.web.packs import plan_packs
from widescene.build.web.pictures import bake_picture, smallest
from widescene.cache import CACHE_VARIABLE
from widescene.cli import main

ROOM = 'room = Scene("room", Plane("red_800x600.png"))\n'


def build(folder, *more):
    words = ["build", "--web", "--project", str(folder), *more]
    return CliRunner().invoke(main, words, catch_exceptions=False)


def imports_of(tmp_path, source):
    write_project(tmp_path, ROOM, {"adventures/test/more.py": source})
    return game_imports([tmp_path / "adventures/test/more.py"])


def test_it_makes_a_folder_and_a_zip_of_it_with_the_licences(tmp_path, web_extra):
    result = build(write_project(tmp_path, ROOM, {"LICENSE": "Mine"}))
    assert result.exit_code == 0, result.output
    assert result.stderr == ""
    site = tmp_path / "dist/test-web"
    files = {it.relative_to(site).as_posix(): it for it in site.rglob("[!.]*") if it.is_file()}
    with ZipFile(tmp_path / "dist/test-web.zip") as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == {
            name: path.read_bytes() for name, path in files.items()
        }
    assert "index.html" in files and files["licences/game/LICENSE"].read_text() == "Mine"
    for name in ("Pyodide", "Python", "numpy", "msgspec", "PyTMX", "uniseg", "bidi-js", "Nunito"):
        assert files[f"licences/{name}.txt"].stat().st_size > 500


def test_it_replaces_its_own_zip_and_no_other(tmp_path, web_extra):
    write_project(tmp_path, ROOM)
    assert build(tmp_path).exit_code == build(tmp_path).exit_code == 0
    (archive := tmp_path / "dist/test-web.zip").write_text("The author's own")
    assert "is in the way" in build(tmp_path).stderr
    assert archive.read_text() == "The author's own"


def test_a_fault_that_check_finds_stops_it(tmp_path, web_extra):
    result = build(write_project(tmp_path, ROOM + 'adventure = made(icon="lost.png")'))
    assert (result.exit_code, result.stderr) == (1, "Nothing was built.\n")


def test_a_game_that_needs_a_file_that_is_not_shipped_is_not_built(tmp_path, web_extra):
    reads = 'import pathlib\n(pathlib.Path(__file__).parents[2] / "rules.txt").read_text()\n'
    result = build(write_project(tmp_path, ROOM + reads, {"rules.txt": "None."}))
    assert result.exit_code == 1
    assert "does not start: adventures/test/__init__.py" in result.stderr
    assert "'rules.txt'" in result.stderr and not (tmp_path / "dist").exists()


def test_an_import_that_fails_in_pyodide_is_a_fault_with_its_line(tmp_path, web_extra):
    source = "import platformdirs\n\ndef ask():\n    from widescene.testing import Player\n"
    result = build(write_project(tmp_path, ROOM, {"adventures/test/more.py": source}))
    assert result.exit_code == 1
    [fault] = result.stderr.splitlines()
    assert "more.py:4: a browser cannot run `from widescene.testing import Player`" in fault
    assert not (tmp_path / "dist").exists()


@pytest.mark.parametrize(
    "statement, reason",
    [
        ("import pygame", "pygame-ce has compiled code"),
        ("from PIL import Image", "pillow has compiled code"),
        ("import os, threading", "cannot start a thread"),
        ("from urllib import request", "no sockets"),
        ("import multiprocessing.pool", "cannot start a program"),
    ],
)
def test_what_no_browser_can_run_is_a_fault_with_its_line(tmp_path, statement, reason):
    [fault] = import_faults(imports_of(tmp_path, f"import math\ndef f():\n    {statement}\n"))
    assert line_of(fault) == statement and reason in fault.cause


@pytest.mark.parametrize(
    "source",
    [
        "import numpy, msgspec, urllib.parse",
        "if TYPE_CHECKING:\n    import pygame",
        'if sys.platform != "emscripten":\n    import pygame',
        'if sys.platform == "emscripten":\n    import js\nelse:\n    import pygame',
        "try:\n    import pygame\nexcept ImportError:\n    pass",
    ],
)
def test_an_import_that_a_browser_can_run_or_never_needs_is_no_fault(tmp_path, source):
    imports = imports_of(tmp_path, source)
    assert import_faults(imports) == distributions_for(imports) == []


def test_a_package_is_downloaded_once_and_only_the_pinned_bytes_are_used(tmp_path, monkeypatch):
    monkeypatch.setenv(CACHE_VARIABLE, str(tmp_path))
    answers = [b"tampered with", b"good", b"good"]
    monkeypatch.setattr(packages, "_download", lambda _: answers.pop(0))
    pin = packages.Pin("thing", "1.0", packages._sha256(b"good"), is_wheel=True)
    with pytest.raises(Fault, match="is not the one expected"):
        packages.archive_of(pin)
    assert list(tmp_path.rglob("*")) == []
    assert packages.archive_of(pin) == packages.archive_of(pin) and len(answers) == 1
    packages.archive_of(pin).write_bytes(b"damaged")
    assert packages.archive_of(pin).read_bytes() == b"good"


@given(st.lists(st.tuples(st.integers(0, 900_000), st.integers(0, 20))), st.integers(1, 30))
def test_each_file_is_in_one_pack_and_there_are_never_too_many(files, most):
    sizes, groups = ({str(n): file[part] for n, file in enumerate(files)} for part in (0, 1))
    packs = plan_packs(sizes, groups, most)
    assert len(packs) <= most and sorted(chain(*packs)) == sorted(sizes)
    if len(files) <= most:
        assert all(len({groups[each] for each in pack}) == 1 for pack in packs)


@pytest.mark.parametrize("name", ["turned.jpg", "turned.png", "turned.tiff"])
def test_a_picture_is_handed_out_upright_and_in_a_format_of_the_web(tmp_path, name):
    (exif := Image.Exif())[0x0112] = 6
    Image.new("RGB", (30, 10), "red").save(tmp_path / name, exif=exif)
    data, facts = bake_picture(tmp_path / name)
    baked = Image.open(io.BytesIO(data), formats=["PNG", "JPEG"])
    assert baked.size == facts["size"] == (10, 30) and not baked.getexif()


def test_an_opening_picture_shrinks_and_keeps_every_pixel_that_shows():
    data = (ROOT / "assets/field/bramble.png").read_bytes()
    small = smallest(data)
    assert len(small) < len(data)
    before, after = (Image.open(io.BytesIO(it)).convert("RGBA") for it in (data, small))
    assert before.convert("RGBa").tobytes() == after.convert("RGBa").tobytes()
