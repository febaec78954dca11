"""Tiled's JSON maps, tilesets and templates, against the same in XML."""

import base64
import dataclasses
import gzip
import json
import zlib
from pathlib import Path

import numpy as np
import pytest
import zstandard
from click.testing import CliRunner

from tests.loaders.tiled.maps import JSON_TILESET, TILESET, files, layer, thing, tiles, tmj, tmx
from tests.projects import extent, write_project
from widescene import Fault
from widescene.cli import main
from widescene.loaders.manifest import game_files
from widescene.loaders.tiled import json_text, read_map
from widescene.loaders.tiled.document import ObjectId
from widescene.testing import Player

FLIPPED = 0x80000002
ROOM = 'room = Scene.from_tiled("room", "room.tmj")\n'


def objects(*listed):
    return {"type": "objectgroup", "objects": list(listed)}


def typed(**values):
    return [{"name": name, "type": kind, "value": it} for name, (kind, it) in values.items()]


def tile_layer(**more):
    return {"type": "tilelayer", "name": "tiles", "width": 3, "height": 1, **more}


def plain(value):
    """With each value's type, and without the places in files."""
    if dataclasses.is_dataclass(value):
        return {name: plain(each) for name, each in vars(value).items() if name != "where"}
    if isinstance(value, dict):
        return {key: plain(each) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [plain(each) for each in value]
    return value.tolist() if isinstance(value, np.ndarray) else (type(value), value)


@pytest.fixture
def project(tmp_path):
    """Writes assets, of which a dict is JSON. In their names, `_` stands for the dot."""

    def write(source="", **named):
        texts = {
            f"assets/test/{name.replace('_', '.')}": (
                json.dumps(each, indent=1) if isinstance(each, dict) else each
            )
            for name, each in named.items()
        }
        return write_project(tmp_path, source, files() | texts)

    return write


@pytest.fixture
def read(project):
    def document(map_file, **beside):
        name = "room.tmj" if isinstance(map_file, dict) else "room.tmx"
        path = project(**{name: map_file}, **beside) / "assets/test" / name
        return dataclasses.replace(read_map(path), path=None)

    return document


XML_MAP = tmx(
    '<properties><property name="cell" type="float" value="10"/></properties>'
    '<tileset firstgid="9" objectalignment="top"><tileoffset x="1" y="2"/>'
    '<tile id="0" type="Crate" x="20" y="0" width="20" height="20">'
    '<properties><property name="full" type="bool" value="true"/></properties>'
    '<image source="sheet.png" width="60" height="20"/></tile></tileset>'
    '<group offsetx="3" opacity="0.5" tintcolor="#ff8080" mode="add">'
    + tiles({(0, 0): FLIPPED, (1, 0): 3, (2, 0): 9}, (3, 1), 'visible="0"')
    + '<imagelayer repeatx="1" parallaxy="0.5"><image source="sheet.png"/></imagelayer>'
    + "<imagelayer/></group>"
    + layer(
        thing('id="1" gid="9" x="90" y="480" width="30" height="30" rotation="10"'),
        thing('id="2" class="Hotspot" width="9" height="9"', "<ellipse/>", stand=("object", 3)),
        thing('id="3" name="é" x="1.5"', "<point/>", art=("file", "sheet.png"), n=("int", 2)),
        thing('id="4" type="Floor"', '<polygon points="0,0 80.5,0 8,80"/>'),
        thing('id="5"', '<polyline points="0,0 8,-8"/>', note="two&#10;lines"),
        thing('id="6" width="9" height="30"', "<capsule/>"),
        thing('id="7" width="60" height="20"', '<text wrap="1" pixelsize="9">Hi</text>'),
    ),
    more='backgroundcolor="#102030" parallaxoriginx="5" renderorder="left-up"',
)
CRATE = {"id": 0, "type": "Crate", "x": 20, "y": 0, "width": 20, "height": 20, "image": "sheet.png"}
JSON_MAP = tmj(
    {
        **{"type": "group", "offsetx": 3, "opacity": 0.5, "tintcolor": "#ff8080", "mode": "add"},
        "layers": [
            tile_layer(data=[FLIPPED, 3, 9], visible=False),
            {"type": "imagelayer", "repeatx": True, "parallaxy": 0.5, "image": "sheet.png"},
            {"type": "imagelayer", "image": ""},
        ],
    },
    objects(
        {"id": 1, "type": "", "gid": 9, "x": 90, "y": 480, "width": 30, "height": 30}
        | {"rotation": 10},
        {"id": 2, "class": "Hotspot", "width": 9, "height": 9, "ellipse": True}
        | {"properties": typed(stand=("object", 3))},
        {"id": 3, "name": "é", "x": 1.5, "point": True}
        | {"properties": typed(art=("file", "sheet.png"), n=("int", 2))},
        {"id": 4, "type": "Floor"}
        | {"polygon": [{"x": 0, "y": 0}, {"x": 80.5, "y": 0}, {"x": 8, "y": 80}]},
        {"id": 5, "polyline": [{"x": 0, "y": 0}, {"x": 8, "y": -8}], "ellipse": False}
        | {"properties": typed(note=("string", "two\nlines"))},
        {"id": 6, "width": 9, "height": 30, "capsule": True},
        {"id": 7, "width": 60, "height": 20, "text": {"text": "Hi", "wrap": True, "pixelsize": 9}},
    ),
    **{"backgroundcolor": "#102030", "parallaxoriginx": 5, "renderorder": "left-up"},
    properties=typed(cell=("float", 10)),
    tilesets=[
        {"firstgid": 1, **JSON_TILESET},
        {"firstgid": 9, "objectalignment": "top", "tileoffset": {"x": 1, "y": 2}}
        | {"tiles": [CRATE | {"properties": typed(full=("bool", True))}]},
    ],
)


def test_a_json_map_holds_all_that_its_xml_does(read):
    assert plain(read(JSON_MAP)) == plain(read(XML_MAP))


@pytest.mark.parametrize("infinite", [False, True])
@pytest.mark.parametrize("compression", [None, "", "zlib", "gzip", "zstd"])
def test_tiles_are_read_in_every_format(read, compression, infinite):
    data, form = [FLIPPED, 0, 3], {}
    if compression is not None:
        packer = {"zlib": zlib, "gzip": gzip, "zstd": zstandard}.get(compression)
        raw = np.array(data, "<u4").tobytes()
        data = base64.b64encode(packer.compress(raw) if packer else raw).decode()
        form = {"encoding": "base64", "compression": compression}
    chunks = [{"x": -16, "y": 32, "width": 3, "height": 1, "data": data}]
    content = {"chunks": chunks, "startx": -16, "starty": 32} if infinite else {"data": data}
    [block] = read(tmj(tile_layer(**form, **content), infinite=infinite)).layers[0].blocks
    assert block.cells.tolist() == [[FLIPPED, 0, 3]]
    assert (block.column, block.row) == ((-16, 32) if infinite else (0, 0))


@pytest.mark.parametrize("tileset", ["a.tsx", "a.tsj", "a.json"])
@pytest.mark.parametrize("template", ["b.tx", "b.tj", "b.json"])
def test_either_kind_of_map_takes_either_kind_of_tileset_and_template(read, tileset, template):
    reference = f'<tileset firstgid="5" source="{tileset}"/>'
    xml = "<template>{}" + thing('name="box" gid="6" width="30"', n=("int", 1)) + "</template>"
    box = {"name": "box", "gid": 6, "width": 30, "properties": typed(n=("int", 1))}
    as_json = {"type": "template", "tileset": {"firstgid": 5, "source": tileset}, "object": box}
    beside = {
        tileset: TILESET if tileset == "a.tsx" else {"type": "tileset", **JSON_TILESET},
        template: xml.format(reference) if template == "b.tx" else as_json,
    }
    expected = read(tmx(layer(thing('name="box" gid="2" x="7" width="30"', n=("int", 1)))))
    instance = {"template": template, "x": 7, "name": "", "width": 0}
    for each in (tmx(layer(thing(f'template="{template}" x="7"'))), tmj(objects(instance))):
        assert plain(read(each, **beside)) == plain(expected)


def test_the_json_of_tiled_1_1_and_earlier_is_read(read):
    old_tileset = JSON_TILESET | {
        "firstgid": 1,
        "tiles": {str(each["id"]): {**each, "id": None} for each in JSON_TILESET["tiles"]},
        "tileproperties": {"0": {"weight": 2}, "1": {"name": "wall"}},
        "tilepropertytypes": {"0": {"weight": "float"}},
    }
    own = {"properties": {"art": "sheet.png", "on": True}, "propertytypes": {"art": "file"}}
    old = tmj(objects({"gid": 1, **own}, {"gid": 2}), tilesets=[old_tileset], type=None)
    first, second = read(old).layers[0].objects
    art = first.cell.tile.image.path
    assert plain(first.properties) == plain({"weight": 2.0, "art": art, "on": True})
    assert (second.properties, len(second.cell.tile.collisions)) == ({"name": "wall"}, 1)
    assert first.cell.tileset.tiles[2].frames == [(0, 100), (1, 100)]


def test_the_members_of_a_class_get_their_types_from_the_project(read, tmp_path):
    lid = typed(art=("file", ""), hinge=("object", 0), weight=("float", 1), label=("string", "lid"))
    crate = [{"name": "lid", "type": "class", "propertyType": "Lid", "value": {}}]
    types = [{"name": "Lid", "members": lid}, {"name": "Crate", "members": crate}]
    value = {
        "lid": {"art": "sheet.png", "hinge": 4, "weight": 2},
        "loot": [
            {"type": "int", "value": 3},
            {"type": "class", "propertytype": "Lid", "value": {}},
        ],
    }
    own = [{"name": "crate", "type": "class", "propertytype": "Crate", "value": value}]
    found = read(tmj(properties=own), **{"a.tiled-project": {"propertyTypes": types}})
    art = tmp_path / "assets/test/sheet.png"
    assert plain(found.properties["crate"]["lid"]) == plain(
        {"art": art, "hinge": ObjectId(4), "weight": 2.0, "label": "lid"}
    )
    assert found.properties["crate"]["loot"] == [
        3,
        {"art": "", "hinge": 0, "weight": 1, "label": "lid"},
    ]


@pytest.mark.parametrize("kind", ["file", "string"])
@pytest.mark.parametrize("name", ["garden.tmj", "garden.json"])
def test_an_exit_may_name_a_json_map(project, name, kind):
    door = {"name": "door", "type": "Exit", "x": 500, "y": 300, "width": 60, "height": 60}
    source = f'{ROOM}yard = Scene.from_tiled("yard", "{name}")'
    room = tmj(objects(door | {"properties": typed(to=(kind, name))}))
    player = Player(project(source, room_tmj=room, **{name: tmj()}), "test")
    player.use("door")
    assert player.scene == "yard"


def test_the_workshop_reloads_a_json_map_and_its_tileset(project):
    room = tmj(tile_layer(data=[2, 0, 0]), tilesets=[{"firstgid": 1, "source": "a.tsj"}])
    player = Player(project(ROOM, room_tmj=room, a_tsj=JSON_TILESET), "test", debug=True)
    before = extent(player.screenshot(), "red")
    room["layers"][0]["data"] = [0, 0, 2]
    project(ROOM, room_tmj=room, a_tsj=JSON_TILESET | {"tileoffset": {"x": 0, "y": 100}})
    player.wait(1)
    assert extent(player.screenshot(), "red") == before.move(40, 100)


def test_the_commands_take_a_json_map(project):
    hotspot = {
        "type": "Hotspot",
        "width": 9,
        "height": 9,
        "properties": typed(when=("string", "x")),
    }
    folder = project(ROOM, room_tmj=tmj(tile_layer(data=[2, 0, 3]), objects(hotspot)))
    project(ROOM, room_tmx=tmx(tiles({(0, 0): 2, (2, 0): 3}, (3, 1))))
    for kind in ("tmj", "tmx"):
        words = ["shot", f"{folder}/assets/test/room.{kind}", "-o", f"{folder}/{kind}.png"]
        assert CliRunner().invoke(main, words).exit_code == 0
    assert (folder / "tmj.png").read_bytes() == (folder / "tmx.png").read_bytes()
    line = (
        (folder / "assets/test/room.tmj").read_text().splitlines().index('     "type": "Hotspot",')
    )
    output = CliRunner().invoke(main, ["check", "--project", str(folder)]).output
    assert f"room.tmj:{line}: there is no story field 'x'" in output


def test_a_build_takes_all_that_a_json_map_names_and_not_where_it_is_exported_to(tmp_path):
    steps = typed(sounds=("class", {"walk": {"0": "../common/step.ogg"}}))
    room = tmj(
        objects({"template": "../common/box.tj", "properties": steps}),
        editorsettings={"export": {"target": "../common/old.tmx"}},
    )
    named = {
        "assets/test/room.json": json.dumps(room).replace("/", "\\/"),
        "assets/common/box.tj": json.dumps({"type": "template", "tileset": {"source": "é.json"}}),
        "assets/common/é.json": json.dumps({"type": "tileset", "tiles": [{"image": "box.png"}]}),
        **dict.fromkeys(["assets/common/box.png", "assets/common/step.ogg"], ""),
        "assets/a.tiled-project": "{}",
    }
    write_project(tmp_path, "", named | {"assets/common/old.tmx": ""})
    shipped = {each.relative_to(tmp_path) for each in game_files(tmp_path, ["test"])}
    assert shipped >= set(map(Path, named))
    assert Path("assets/common/old.tmx") not in shipped


@pytest.mark.parametrize(
    ("wrong", "line", "cause"),
    [
        ('{"type": "map",\n"width": }', '"width"', "this is not well-formed JSON"),
        ("", "", "this is not well-formed JSON"),
        ('{"frames": {}}', "{", "expected a Tiled map, found some other JSON"),
        (JSON_TILESET, "{", "expected a Tiled map, found a tileset"),
        (tmj(orientation="isometric"), "{", "this map is isometric"),
        (tmj(layers=3), "{", "'layers' must be a list of JSON objects"),
        (tmj({"type": "tiles"}), '"tiles"\n', "a layer's type must be one of"),
        (tmj(objects({"x": [1]})), '"x": [', "x='[...]' is not a number"),
        (tmj(objects({"name": "a\0"})), "u0000", "holds a NUL"),
        (tmj(objects({"template": "gone.tj"})), "gone", "there is no template file"),
        (tmj(tile_layer(data=[1, 2])), "tilelayer", "has 2 of its 3x1 tiles"),
        (tmj(tile_layer(data=[1, 2, 9])), "tilelayer", "tile 9 is in none of the tilesets"),
        (tmj(tile_layer(data=[1, 2, None])), "tilelayer", "cannot read this layer's data"),
        (tmj({"image": "data:image/png;base64,", "type": "imagelayer"}), "data:", "is embedded"),
        (tmj(properties=typed(n=("int", "two"))), '"n"', "the int property 'n' cannot be 'two'"),
    ],
    ids=range(15),
)
def test_a_fault_names_the_line_of_the_mistake_or_of_its_opening_brace(project, wrong, line, cause):
    path = project(room_tmj=wrong) / "assets/test/room.tmj"
    with pytest.raises(Fault) as caught:
        read_map(path)
    text, where = path.read_text(), caught.value.where
    assert cause in caught.value.cause
    assert where.file == path
    assert text[: text.index(line)].count("\n") + 1 - where.line in (0, 1)


def test_the_limit_on_values_does_not_count_tiles(read, monkeypatch):
    monkeypatch.setattr(json_text, "MAX_VALUES", 100)
    assert read(tmj(tile_layer(width=200, data=[1] * 200))).layers[0].blocks[0].cells.size == 200
    with pytest.raises(Fault, match="over the limit of 100 values"):
        read(tmj(unknown=[1] * 200))
    monkeypatch.setattr(json_text, "MAX_ELEMENTS", 20)
    with pytest.raises(Fault, match="over the limit of 20 objects and lists"):
        read(tmj(objects(*[{}] * 20)))
