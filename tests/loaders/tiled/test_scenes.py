import base64
import gzip
import json
import re
import zlib

import numpy as np
import pygame
import pytest
import zstandard
from click.testing import CliRunner
from hypothesis import given
from hypothesis import strategies as st

from tests.loaders.tiled.maps import files, layer, thing, tiles, tmx
from tests.projects import ROOT, extent, rgb, sheet_files, write_project
from widescene import Fault
from widescene.cli import main
from widescene.loaders.map_preview import load_preview
from widescene.render.previews import render_scene
from widescene.testing import Player

ROOM = 'room = Scene.from_tiled("room", "room.tmx", camera=Camera())\n'
POINT = "<point/>"
HALL = tmx(
    layer(
        thing('id="1" type="spawn" x="100" y="500"', POINT),
        thing('id="2" type="FLOOR" x="0" y="300" width="800" height="300"'),
        thing(
            'id="3" name="well" type="Hotspot" x="200" y="100" width="50" height="50"',
            "<ellipse/>",
            stand=("object", 4),
            label="old well",
            depth=("int", 9),
        ),
        thing('id="4" name="brink" x="230" y="350"', POINT),
        thing('id="5" name="key" class="Prop" gid="1" x="300" y="500"', item="key"),
        thing(
            'id="6" name="gate" type="Obstacle" x="500" y="300"',
            '<polyline points="0,0 20,150 0,300"/>',
            when="not flag",
        ),
        thing(
            'id="7" name="door" type="Exit" x="700" y="300" width="60" height="60"',
            to=("file", "garden.tmx"),
            arrive="porch",
        ),
        thing('id="8" name="mat" type="Trigger" x="600" y="300" width="20" height="300"'),
        thing(
            'id="9" name="owl" type="Actor" x="400" y="400"',
            POINT,
            sprite=("file", "owl.json"),
            speed=("float", 50),
        ),
        thing('id="10" type="Zone" x="0" y="0" width="900" height="600"', sides="left, right"),
    )
)
GARDEN = tmx(layer(thing('id="1" name="porch" x="50" y="60"', POINT)))
SCRIPTS = """
items = [Item("key", "yellow_9x9.png")]
yard = Scene.from_tiled("yard", "garden.tmx")
@room.on("use", "well")
async def well(game):
    game.story.flag = True
    game.story.count = game.properties("well")["depth"]
    await game.actor("owl").walk_to("brink")
@room.on("enter", "mat")
async def mat(game):
    await game.say("Squeak.")
"""


@pytest.mark.parametrize("with_project", [False, True])
def test_a_scene_drawn_in_tiled_is_scripted_by_name(game, with_project):
    project = {
        "assets/widescene.tiled-project": (ROOT / "assets/widescene.tiled-project").read_bytes()
    }
    art = files(room=HALL, garden=GARDEN) | sheet_files("owl", {"idle": ["cyan"]})
    player = game(ROOM + SCRIPTS, art | (project if with_project else {}))
    assert player.position() == (100, 500)
    for point, label in [((225, 125), "old well"), ((202, 102), "")]:
        player.move(player.view.to_window(point))
        assert player.label == label
    player.use("key")
    player.use("door")
    assert (player.inventory, player.lines) == (["key"], ["I can't get there from here."])
    player.use("well")
    assert (player.position(), player.position("owl"), player.story.count) == (
        (230, 350),
        (230, 350),
        9,
    )
    player.use("door")
    player.use("door")
    assert (player.lines[-1], player.scene, player.position()) == ("Squeak.", "yard", (50, 60))


def test_the_project_file_has_every_class():
    project = json.loads((ROOT / "assets/widescene.tiled-project").read_text())
    classes = {each["name"] for each in project["propertyTypes"]}
    assert classes >= {
        "Hotspot",
        "Exit",
        "Prop",
        "Obstacle",
        "Trigger",
        "Actor",
        "Zone",
        "Floor",
        "Spawn",
    }


@pytest.mark.parametrize(("y", "seen"), [(405, (255, 0, 0)), (415, (255, 255, 255))])
def test_the_player_walks_among_the_objects_of_their_layer_and_under_later_layers(game, y, seen):
    body = (
        tiles({(20, 19): 1})
        + layer(thing('gid="2" x="390" y="410"'))
        + layer(thing(f'type="Spawn" x="400" y="{y}"', POINT))
        + tiles({(20, 18): 1}, more='tintcolor="#8080ff" opacity="1"')
    )
    picture = game(ROOM, files(room=tmx(body))).screenshot()
    assert [rgb(picture, (405, each)) for each in (400, 385, 370)] == [
        seen,
        (255, 255, 255),
        (0, 128, 0),
    ]


def test_a_prop_in_another_layer_is_still_walked_to(game):
    body = (
        layer(thing('name="key" type="Prop" gid="1" x="300" y="500"', item="key"))
        + tiles({(0, 0): 1})
        + layer(thing('type="Spawn" x="9" y="9"', POINT))
    )
    player = game('items = [Item("key", "red_9x9.png")]\n' + ROOM, files(room=tmx(body)))
    player.use("key")
    assert player.position() == (310, 500)


def test_the_colour_key_the_background_and_animation_show_in_play(game):
    player = game(ROOM, files(room=tmx(tiles({(5, 5): 3}), more='backgroundcolor="#102030"')))
    assert [rgb(player.screenshot(), each) for each in [(101, 101), (110, 110)]] == [
        (16, 32, 48),
        (0, 255, 0),
    ]
    player.wait(0.12)
    assert rgb(player.screenshot(), (110, 110)) == (255, 0, 0)


@pytest.mark.parametrize(
    ("flags", "blocked", "free"),
    [
        (0, (105, 115), (115, 105)),
        (0x80000000, (115, 105), (105, 115)),
        (0x20000000, (115, 105), (105, 115)),
        (0x60000000, (105, 115), (115, 105)),
    ],
)
def test_a_tiles_collision_shape_blocks_walking_however_it_is_flipped(game, flags, blocked, free):
    grid = game(
        ROOM, files(room=tmx(tiles({(5, 5): 2 | flags}, more='visible="0"')))
    ).session.queries.grid()
    assert (grid.walkable(blocked), grid.walkable(free)) == (False, True)


def test_a_tile_objects_collision_shape_is_scaled_with_it_and_goes_when_it_does(game):
    boulder = thing(
        'name="rock" type="Prop" gid="2" x="100" y="300" width="200" height="100"', when="not flag"
    )
    player = game(ROOM, files(room=tmx(layer(boulder))))
    assert [player.session.queries.grid().walkable(each) for each in [(190, 210), (210, 210)]] == [
        False,
        True,
    ]
    player.story.flag = True
    assert player.session.queries.grid().walkable((190, 210))


NUMBERS = np.array([[1, 0], [0, 2 | 0x80000000]], "<u4")


def encoded(compression, data):
    text = base64.b64encode(data).decode()
    return f'<data encoding="base64" compression="{compression}">\n {text}\n</data>'


@pytest.mark.parametrize(
    "data",
    [
        '<data><tile gid="1"/><tile/><tile/><tile gid="2147483650"/></data>',
        '<data encoding="csv">\r\n1,0,\r\n0,2147483650\r\n</data>',
        encoded("", NUMBERS.tobytes()),
        encoded("zlib", zlib.compress(NUMBERS.tobytes())),
        encoded("gzip", gzip.compress(NUMBERS.tobytes())),
        encoded("zstd", zstandard.compress(NUMBERS.tobytes())),
    ],
    ids=["xml", "csv", "base64", "zlib", "gzip", "zstd"],
)
def test_every_data_encoding_reads_alike(game, data):
    picture = game(
        ROOM, files(room=tmx(f'<layer width="2" height="2">{data}</layer>'))
    ).screenshot()
    assert (extent(picture, "green"), extent(picture, "red")) == ((0, 0, 20, 20), (20, 20, 20, 20))


def test_an_infinite_map_reaches_into_negative_coordinates(game):
    chunks = "".join(
        f'<chunk x="{x}" y="{y}" width="2" height="1">2,1</chunk>' for x, y in ((-100, -50), (0, 0))
    )
    body = f'<layer><data encoding="csv">{chunks}</data></layer>' + layer(
        thing('type="Spawn" x="0" y="10"', POINT)
    )
    player = game(ROOM, files(room=tmx(body, more='infinite="1"')))
    player.walk_to((-1993, -990))
    assert player.position() == (-1990, -990)
    player.wait(2)
    assert player.view.to_scene((0, 0)) == (-2000, -1000)
    assert extent(player.screenshot(), "green").topleft == (20, 0)


BOMB = bytes(10_000_000)
TEMPLATE = '<template><object template="loop.tx"/></template>'


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (
            tmx("").replace("orthogonal", "isometric"),
            "room.tmx:1: this map is isometric; only orthogonal",
        ),
        (tmx("").replace("orthogonal", "hexagonal"), "this map is hexagonal"),
        ("<tileset/>", "room.tmx:1: expected a Tiled map, found a tileset"),
        (tmx("").replace("sheet.png", "gone.png"), "room.tmx:3: there is no image 'gone.png'"),
        (
            tmx(layer('<object template="loop.tx"/>')),
            "loop.tx:1: the template loop.tx refers to itself",
        ),
        (tmx(layer('<object template="gone.tx"/>')), "there is no template file"),
        (tmx("<layer>"), "room.tmx:8: this is not well-formed XML"),
        ('<!DOCTYPE map [<!ENTITY a "aaaa">]>' + tmx(""), "entities are not read"),
        (tmx("<group>" * 200 + "</group>" * 200), "nested over the limit"),
        (
            tmx('<layer width="99999" height="99999"><data/></layer>'),
            "past the limit of 20,000,000 tiles",
        ),
        (
            tmx(f'<layer width="2" height="2">{encoded("zstd", zstandard.compress(BOMB))}</layer>'),
            "unpacks past its 2x2",
        ),
        (
            tmx(f'<layer width="2" height="2">{encoded("zlib", zlib.compress(BOMB))}</layer>'),
            "unpacks past its 2x2",
        ),
        (tmx(tiles({(0, 0): 9})), "tile 9 is in none of the tilesets"),
        (tmx(layer(thing('x="left"'))), "x='left' is not a number"),
        (
            tmx(layer(thing('type="Exit" width="9" height="9"'))),
            "room.tmx:8: this Exit needs the property 'to'",
        ),
        (tmx(layer(thing('type="Hotspot"', POINT))), "a Hotspot needs an area"),
        (
            tmx(layer(thing('type="Hotspot" width="9" height="9"', when="flga"))),
            "room.tmx:8: there is no story field 'flga'",
        ),
        (
            tmx(layer(thing('type="Hotspot" width="9" height="9"', stand=("object", 77)))),
            "refers to object 77",
        ),
    ],
    ids=range(18),
)
def test_a_broken_map_is_refused_with_its_file_and_the_cause(refused, text, cause):
    assert cause in str(refused(ROOM, files(room=text) | {"assets/test/loop.tx": TEMPLATE}))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    art = files() | sheet_files("owl", {"idle": ["cyan"]})
    return write_project(tmp_path_factory.mktemp("maps"), "", art) / "assets/test"


RICH = HALL.replace(
    "</map>",
    tiles({(0, 0): 2, (1, 0): 3}, (2, 1), 'offsetx="3" parallaxx="1" opacity="1"') + "</map>",
)
VALUES = [match.span(1) for match in re.finditer(r'="([^"]*)"', RICH)]


@given(
    st.sampled_from(VALUES),
    st.sampled_from(
        ["", "0", "-1", "1", "0.5", "9999999", "1e99", "nan", "x", "é", "1,2", "Prop", "Actor"]
    ),
)
def test_any_value_anywhere_in_a_map_gives_a_picture_or_a_fault(folder, span, value):
    (folder / "room.tmx").write_text(RICH[: span[0]] + value + RICH[span[1] :], encoding="utf-8")
    try:
        assert render_scene(load_preview(folder / "room.tmx"), "room").width > 0
    except Fault as fault:
        assert "Error" not in fault.cause


def test_any_map_can_be_walked_and_drawn_with_no_code(tmp_path):
    write_project(tmp_path, "", files(room=HALL))
    path = tmp_path / "assets/test/room.tmx"
    player = Player(tmp_path, "assets/test/room.tmx")
    player.walk_to((400, 550))
    assert player.position() == (400, 550)
    result = CliRunner().invoke(main, ["shot", str(path), "-o", str(tmp_path / "out.png")])
    assert (result.exit_code, extent(pygame.image.load(tmp_path / "out.png"), "green")) == (
        0,
        (300, 480, 20, 20),
    )


def test_a_groups_condition_holds_for_its_pictures_things_and_walls(game):
    inner = tiles({(5, 5): 2}) + layer(
        thing('type="Spawn" x="9" y="9"', POINT), thing('gid="1" x="300" y="300"')
    )
    when = '<properties><property name="when" value="flag"/></properties>'
    player = game(ROOM, files(room=tmx(f"<group>{when}{inner}</group>")))
    for flag in (False, True):
        player.story.flag = flag
        picture, blocked = (
            player.screenshot(),
            not player.session.queries.grid().walkable((105, 110)),
        )
        assert [bool(extent(picture, "red")), bool(extent(picture, "green")), blocked] == [flag] * 3


def test_an_exit_may_name_a_map_file_in_plain_text(game):
    door = thing('name="door" type="Exit" width="99" height="400"', to="garden.tmx")
    player = game(
        ROOM + 'yard = Scene.from_tiled("yard", "garden.tmx")',
        files(room=tmx(layer(door)), garden=GARDEN),
    )
    player.use("door")
    assert player.scene == "yard"
