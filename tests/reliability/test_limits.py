"""Past each limit the refusal is clear, and comes within a cap on memory and on CPU time."""

import base64
import json
import struct
import subprocess
import sys
import zlib

import pytest
import zstandard

from tests.loaders import test_sheets as sheets
from tests.loaders.aseprite import sprites as ase
from tests.loaders.tiled.maps import files, layer, thing, tmj, tmx
from tests.projects import filled, write_project
from tests.reliability.test_fuzz import SAVE, encoded
from tests.world.story_to_save import SOURCE
from widescene import Fault

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux caps memory")

# Each case has a process of its own, forked once the engine is imported.
CAPPED = """
import os, resource, sys, traceback
from pathlib import Path
from widescene import Fault
from widescene.testing import Player
from widescene.ui.actions import OpenScreen

def play(folder):
    player = Player(folder, "test", (80, 60), data=folder)
    player.settings.language = "it"
    player.app.dispatch(OpenScreen("load"))
    player.screenshot()
    for save in folder.glob("saves/*/*"):
        player.load(save)

for line in sys.stdin:
    if not os.fork():
        resource.setrlimit(resource.RLIMIT_DATA, (1_000_000_000,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (15, 15))
        try:
            play(Path(line.strip()))
            print("It plays.", end="", flush=True)
        except Fault as fault:
            print(fault, end="", flush=True)
        except BaseException:
            traceback.print_exc()
        os._exit(0)
    print(f" Status {os.wait()[1]}.", flush=True)
"""


@pytest.fixture(scope="module")
def outcome():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", CAPPED], text=True, **pipes) as process:

        def of(folder):
            print(folder, file=process.stdin, flush=True)
            return process.stdout.readline()

        yield of


def png_claiming(side):
    data = encoded("png")
    header = b"IHDR" + struct.pack(">II", side, side) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def jpeg_claiming(side):
    return encoded("jpg").replace(struct.pack(">BHH", 8, 7, 9), struct.pack(">BHH", 8, side, side))


def scene(keywords="", more=None):
    return f'room = Scene("room", {keywords})', more or {}


def sheet(frames, tags=()):
    data = {"frames": frames, "meta": {"image": "hero.png", "frameTags": list(tags)}}
    return sheets.SOURCE, sheets.files(data)


def aseprite(*chunks):
    return scene('Plane("sky.ase")', {"assets/test/sky.ase": ase.sprite((9, 9), chunks)})


def tiled(body, **more):
    beside = {f"assets/test/{name.replace('_', '.')}": each for name, each in more.items()}
    return 'room = Scene.from_tiled("room", "room.tmx")', files(room=tmx(body)) | beside


def packed(compression, compress):
    text = base64.b64encode(compress(2_000_000_000)).decode()
    data = f'<data encoding="base64" compression="{compression}">{text}</data>'
    return tiled(f'<layer width="2" height="2">{data}</layer>')


def zlib_zeros(size):
    packer, million = zlib.compressobj(), bytes(1_000_000)
    first, next_ = (packer.compress(million) + packer.flush(zlib.Z_FULL_FLUSH) for _ in range(2))
    return first + next_ * (size // len(million))


def zstd_zeros(size):
    return zstandard.compress(bytes(1_000_000)) * (size // 1_000_000)


def classes(count, members):
    def members_of(n):
        holding = {"type": "class", "propertyType": f"C{n + 1}", "value": {}}
        return [{"name": str(each), **holding} for each in range(members)]

    types = [{"name": f"C{n}", "members": members_of(n)} for n in range(count)]
    project = {"assets/a.tiled-project": json.dumps({"propertyTypes": types})}
    source, its_files = tiled(layer(thing('type="C0"')))
    return source, its_files | project


def save(state=None, **more):
    text = json.dumps(SAVE | more | {"state": SAVE["state"] | (state or {})})
    return SOURCE, {"saves/test/slot-1.json": text}


def nested(depth):
    return json.loads("[" * depth + "]" * depth)


FRAME = {"frame": {"x": 0, "y": 0, "w": 20, "h": 40}}
DOTS = '<tileset firstgid="9" tilewidth="1" tileheight="1"><image source="dots.png"/></tileset>'
LAUGHS = "".join(f'<!ENTITY e{n + 1} "{f"&e{n};" * 10}">' for n in range(10))
DEEP = '{"x": ' + "[" * 1_000_000
LONG_LAYER = tmj({"type": "tilelayer", "width": 2, "height": 2, "data": [1]})
CASES = {
    "scene's cells": (lambda: scene("size=(9_000_000, 9_000_000)"), "limit of 40,000,000"),
    "scene's cell": (lambda: scene("cell=1e-320"), "limit of 40,000,000"),
    "scene's reach": (lambda: scene("size=(10**12, 9), cell=10**9"), "limit of 100,000,000"),
    "view": (lambda: scene("view=(19_000, 19_000)"), "limit of 16,384"),
    "image": (
        lambda: scene('Plane("sky.png")', {"assets/test/sky.png": png_claiming(30_000)}),
        "sky.png: this image is 30000x30000, over the limit of 400,000,000 pixels",
    ),
    "mask": (
        lambda: scene(more={"walkmasks/test/room.walk": "walk 99999 99999\n"}),
        "limit of 40,000,000",
    ),
    "sheet's pixels": (
        lambda: sheet([FRAME | {"sourceSize": {"w": 8192, "h": 8192}}] * 99),
        "limit of 400,000,000 pixels",
    ),
    "sheet's frame": (lambda: sheet([FRAME | {"sourceSize": {"w": 8193, "h": 1}}]), "<= 8192"),
    "sheet's negative frame": (lambda: sheet([{"frame": FRAME["frame"] | {"w": -1}}]), ">= 0"),
    "sheet's repeats": (
        lambda: sheet([FRAME] * 999, [{"name": "a", "from": 0, "to": 998, "repeat": 999}] * 999),
        "limit of 100,000 frames",
    ),
    "sheet's nesting": (lambda: (sheets.SOURCE, sheets.files(DEEP)), "hero.json: cannot read"),
    "Aseprite file's zlib": (
        lambda: aseprite(ase.layer(), ase.any_cel(2, b"\1\0\1\0" + zlib_zeros(2_000_000_000))),
        "do not end where they should",
    ),
    "Aseprite file's chunks": (lambda: aseprite(*[ase.chunk(0, b"")] * 500_001), "of 500,000"),
    "map's elements": (lambda: tiled("<a/>" * 20_000_000), "limit of 1,000,000 elements"),
    "map's nesting": (lambda: tiled("<group>" * 1_000_000), "limit of 100 deep"),
    "map's entities": (
        lambda: tiled("", room_tmx=f'<!DOCTYPE map [<!ENTITY e0 "ha">{LAUGHS}]>' + tmx("&e10;")),
        "entities are not read",
    ),
    "JSON map's nesting": (lambda: tiled("", room_tmx='{"a":' + "[" * 1_000_000), "limit of 100 d"),
    "JSON map's tiles": (
        lambda: tiled(
            "", room_tmx=json.dumps(LONG_LAYER).replace("[1]", f"[{'11,' * 20_000_000}1]")
        ),
        "unpacks past its 2x2",
    ),
    "map's layers": (lambda: tiled("<objectgroup/>" * 100_000), "limit of 2,000 layers"),
    "map's tiles": (
        lambda: tiled('<layer width="99999" height="99999"><data/></layer>'),
        "limit of 20,000,000 tiles",
    ),
    "map's csv": (
        lambda: tiled(
            f'<layer width="2" height="2"><data encoding="csv">{"11," * 20_000_000}1</data></layer>'
        ),
        "unpacks past its 2x2",
    ),
    "map's zlib": (lambda: packed("zlib", zlib_zeros), "unpacks past its 2x2"),
    "map's zstd": (lambda: packed("zstd", zstd_zeros), "unpacks past its 2x2"),
    "map's tileset": (
        lambda: tiled(DOTS, dots_png=filled("red", (1001, 1000))),
        "limit of 1,000,000 tiles",
    ),
    "map's tilesets' tiles": (
        lambda: tiled(DOTS * 900, dots_png=filled("red", (100, 100))),
        "limit of 1,000,000 tiles",
    ),
    "map's tilesets": (lambda: tiled("<tileset/>" * 100_000), "limit of 1,000 tilesets"),
    "map's coordinate": (lambda: tiled(layer(thing('x="1e9"'))), "within 10,000,000"),
    "map's polygon": (
        lambda: tiled(layer(thing("", f'<polygon points="{"1,1 " * 5_000_000}"/>'))),
        "limit of 10,000 points",
    ),
    "map's object": (
        lambda: tiled(layer(thing('gid="1" width="99999" height="99999"'))),
        "limit of 100,000,000 pixels",
    ),
    "map's text": (
        lambda: tiled(
            layer(thing('width="99" height="99"', f'<text pixelsize="999">{"W" * 2000}</text>'))
        ),
        "It plays.",
    ),
    "map's templates": (
        lambda: tiled(
            layer('<object template="0.tx"/>'),
            **{
                f"{n}_tx": f'<template><object template="{n + 1}.tx"/></template>'
                for n in range(999)
            },
        ),
        "limit of 100 deep",
    ),
    "map's doubling classes": (lambda: classes(60, members=2), "limit of 1,000 members"),
    "map's nested classes": (lambda: classes(999, members=1), "100 deep"),
    "save's names": (
        lambda: save({"picked_up": list(map(str, range(1_000_000)))}),
        "limit of 100,000 names",
    ),
    "save's commands": (lambda: save(commands=[{"type": "begin"}] * 500_000), "limit of 100 comm"),
    "save's story": (lambda: save({"story": {"log": nested(101)}}), "limit of 100 levels"),
    "save's nesting": (lambda: (SOURCE, {"saves/test/slot-1.json": DEEP}), "save is damaged"),
    "save's thumbnail": (
        lambda: save(thumbnail=base64.b64encode(jpeg_claiming(20_000)).decode()),
        "It plays.",
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_what_asks_for_too_much_does_not_get_it(outcome, tmp_path, case):
    project, expected = CASES[case]
    assert expected in outcome(write_project(tmp_path, *project()))


@pytest.mark.parametrize(
    ("project", "name", "limit"),
    [
        (scene(), "walkmasks/test/room.walk", "100,000,000"),
        (scene(), "assets/test/locale/it.po", "32,000,000"),
        (save(), "saves/test/slot-1.json", "32,000,000"),
        (sheet([FRAME]), "assets/test/hero.json", "32,000,000"),
        (tiled(""), "assets/a.tiled-project", "32,000,000"),
        (tiled(""), "assets/test/room.tmx", "128,000,000"),
    ],
    ids=["mask", "translation", "save", "sheet", "Tiled project", "map"],
)
def test_a_huge_file_is_not_read_to_its_end(outcome, tmp_path, project, name, limit):
    write_project(tmp_path, project[0], project[1] | {name: ""})
    with (tmp_path / name).open("wb") as file:
        file.truncate(4_000_000_000)  # a hole, which takes no disk
    found = outcome(tmp_path)
    assert name in found
    assert f"over the limit of {limit} bytes" in found
    (tmp_path / name).unlink()


def test_a_game_too_large_to_load_does_not_replace_a_good_save(game, tmp_path):
    player, path = game(SOURCE), tmp_path / "save.json"
    player.save(path)
    before = path.read_bytes()
    player.session.queries.state.story.log.append("x" * 32_000_000)
    with pytest.raises(Fault, match="cannot save: this game is over the limit"):
        player.save(path)
    assert path.read_bytes() == before
