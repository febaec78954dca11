"""What Tiled 1.12 added, and text objects."""

import json

import pytest

from tests.loaders.tiled.maps import files, layer, thing, tmx
from tests.projects import write_project
from widescene import Fault
from widescene.loaders.map_preview import load_preview
from widescene.loaders.tiled import read_map
from widescene.loaders.tiled.shapes import shapes_of
from widescene.render.previews import render_scene


@pytest.fixture
def map_of(tmp_path):
    def written(body, more=None):
        write_project(tmp_path, "", files(room=tmx(body)) | (more or {}))
        return tmp_path / "assets/test/room.tmx"

    return written


def shot(path):
    return render_scene(load_preview(path), "room")


def test_an_objects_opacity_multiplies_its_layers_and_may_come_from_its_template(map_of):
    own, inherited = thing('gid="2" y="20" opacity="0.5"'), thing('template="a.tx" gid="2" y="60"')
    template = {"assets/test/a.tx": '<template><object opacity="0.25"/></template>'}
    picture = shot(map_of(layer(own, inherited, more='opacity="0.5"'), template))
    assert [picture.get_at((10, y)).a for y in (10, 50)] == pytest.approx([64, 32], abs=1)


@pytest.mark.parametrize(
    ("box", "inside", "outside"),
    [
        ('width="120" height="60"', [(30, 1), (1, 30), (110, 10)], [(5, 5), (115, 55)]),
        ('width="60" height="120"', [(1, 30), (30, 1), (10, 110)], [(5, 5), (55, 115)]),
        ('width="120" height="60" rotation="90"', [(-1, 30), (-30, 119)], [(-5, 5), (30, 1)]),
    ],
)
def test_a_capsule_has_straight_sides_and_round_ends(map_of, box, inside, outside):
    [capsule] = read_map(map_of(layer(thing(box, "<capsule/>")))).layers[0].objects
    [shape] = shapes_of(capsule.outline, 1)
    assert [each for each in (*inside, *outside) if shape.contains(*each)] == inside


def test_a_list_is_the_same_from_a_class_as_from_the_object(map_of):
    items = [
        {"type": "string", "value": "key"},
        {"type": "list", "value": [{"type": "int", "value": 3}]},
        {"type": "class", "propertytype": "Bag", "value": {"coins": [{"type": "int", "value": 1}]}},
    ]
    bag = [{"name": "coins", "type": "list", "value": []}, {"name": "owner", "value": "Ann"}]
    types = [
        {"name": "Chest", "members": [{"name": "loot", "type": "list", "value": items}]},
        {"name": "Bag", "members": bag},
    ]
    own = """<object><properties><property name="loot" type="list">
        <item value="key"/><item type="list"><item type="int" value="3"/></item>
        <item type="class" propertytype="Bag"><properties><property name="coins" type="list">
        <item type="int" value="1"/></property></properties></item>
        </property></properties></object>"""
    project = {"assets/a.tiled-project": json.dumps({"propertyTypes": types})}
    chests = read_map(map_of(layer(thing('type="Chest"'), own), project)).layers[0].objects
    loot = ["key", [3], {"coins": [1], "owner": "Ann"}]
    assert [each.properties["loot"] for each in chests] == [loot, loot]


def test_an_oblique_map_is_refused(map_of):
    path = map_of("", {"assets/test/room.tmx": tmx("").replace("orthogonal", "oblique")})
    with pytest.raises(Fault, match="this map is oblique; only orthogonal"):
        read_map(path)


def ink_of(map_of, words, width, height, style=""):
    box = f'x="10" y="10" width="{width}" height="{height}"'
    return shot(map_of(layer(thing(box, f"<text {style}>{words}</text>")))).get_bounding_rect()


@pytest.mark.parametrize("style", ['wrap="1"', "", 'wrap="1" halign="right" valign="bottom"'])
@pytest.mark.parametrize("width", [70, 82, 92.375])
def test_text_that_fills_its_box_in_a_narrower_font_keeps_every_word(map_of, style, width):
    ink, whole = (
        ink_of(map_of, "Hello World", width, 19, style),
        ink_of(map_of, "Hello World", 200, 50),
    )
    assert ink.w > 0.85 * width
    assert ink.w / ink.h == pytest.approx(whole.w / whole.h, rel=0.12)


def test_the_last_of_several_lines_keeps_its_descenders(map_of):
    words = "\n".join(["Happy"] * 4)
    assert ink_of(map_of, words, 99, 4 * 19) == ink_of(map_of, words, 99, 200)


def test_text_has_the_alpha_of_its_colour(map_of):
    text = thing('width="99" height="99"', '<text pixelsize="60" color="#80ff0000">H</text>')
    picture = shot(map_of(layer(text)))
    assert max(picture.get_at((x, 30)).a for x in range(99)) == pytest.approx(128, abs=1)
