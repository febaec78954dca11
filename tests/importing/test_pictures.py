"""An imported scene looks like its painting, or the command says why not."""

import pytest
from PIL import Image, ImageCms
from psd_tools import PSDImage
from psd_tools.constants import BlendMode, Resource, Tag
from psd_tools.psd.descriptor import DescriptorBlock
from psd_tools.psd.image_resources import ImageResource

from tests.importing.paintings import adjustment, backdrop, box, group, oval
from widescene.painting_import import compositing

WALL = backdrop()
TABLE = box("prop table", "brown", (40, 80, 81, 50))
FADE = Image.linear_gradient("L").resize((200, 150))
GREY = (90, 120, 160, 200)
NORMAL = {"blend_mode": BlendMode.NORMAL}


def wash(mode, name="wash", **settings):
    return box(name, GREY, (20, 30, 150, 80), blend_mode=mode, **settings)


PAINTINGS = {
    "soft edges and an odd width": [oval("prop pot", "red", (11, 20, 33, 41))],
    "overhang": [
        box("cloud", "white", (-30, -9, 90, 40)),
        oval("prop a", "red", (180, 130, 51, 50)),
    ],
    "opacity and a mask": [box("mist", "white", (0, 0, 200, 150), opacity=120, mask=FADE)],
    "a cup on a table": [TABLE, box("prop cup", "blue", (60, 70, 10, 20))],
    "a plane among props": [
        TABLE,
        oval("cloth", GREY, (30, 70, 60, 30)),
        box("prop b", "red", (0, 0, 9, 9)),
    ],
    "clipping": [TABLE, oval("stain", "green", (20, 60, 60, 50), clipping=True)],
    "a faded group": [
        group(
            "bush", box("a", "red", (9, 9, 50, 50)), oval("b", "blue", (30, 30, 50, 50)), opacity=99
        )
    ],
    "a masked folder": [
        group("house", box("floor", "red", (0, 0, 30, 99)), TABLE, mask=FADE, **NORMAL)
    ],
    "multiply": [TABLE, wash(BlendMode.MULTIPLY)],
    "add": [wash(BlendMode.LINEAR_DODGE), TABLE],
    "overlay": [TABLE, wash(BlendMode.OVERLAY, opacity=200)],
    "an adjustment": [TABLE, adjustment(mask=FADE)],
    "an adjustment over multiply": [wash(BlendMode.MULTIPLY), adjustment()],
    "a clipped adjustment": [TABLE, adjustment(clipping=True)],
    "a group that passes through": [
        group("g", box("a", "red", (0, 0, 50, 50)), wash(BlendMode.SCREEN))
    ],
    "a group that does not": [group("g", TABLE, adjustment(), **NORMAL)],
    "a filter that spills": [group("g", TABLE, wash(BlendMode.OVERLAY), **NORMAL)],
    "a hidden layer in a group": [
        group("g", TABLE, box("old", "red", (0, 0, 99, 99), visible=False))
    ],
    "a prop on a far plane": [
        group("far parallax 0.5", box("hill", "green", (0, 60, 200, 40)), TABLE)
    ],
    "a prop over a walk-behind": [
        TABLE,
        box("walkbehind post", "red", (50, 0, 20, 140), visible=False),
    ],
}


@pytest.mark.parametrize("name", PAINTINGS)
def test_a_shot_matches_the_painting(yard, name):
    assert "warning" not in yard.imported(WALL, *PAINTINGS[name])
    assert yard.error() <= 3


@pytest.mark.parametrize(
    "options", [{"depth": 16}, {"mode": "LA"}, {"mode": "CMYK"}, {"version": 2}], ids=str
)
def test_other_depths_and_modes_and_large_documents_match_too(yard, options):
    yard.imported(WALL, TABLE, **options)
    assert yard.error() <= 2
    assert 'Prop("table", "yard/table.png", at=(80, 130)),' in yard.things()


def test_a_painting_wider_than_a_tile_has_no_seam(yard, monkeypatch):
    monkeypatch.setattr(compositing, "_TILE_PIXELS", 10_000)
    yard.imported(WALL, adjustment(mask=FADE))
    assert yard.error() <= 1


def test_a_profile_of_another_mode_is_ignored(yard):
    yard.paint(box("wall", (80, 80, 80), (0, 0, 200, 150)), mode="LA")
    psd, key = PSDImage.open(yard.painting), Resource.ICC_PROFILE
    srgb = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    psd.image_resources[key] = ImageResource(key=key, data=srgb)
    psd.save(yard.painting)
    yard.imported()
    assert [*yard.shot()[5, 5]] == [80, 80, 80, 255]


def test_a_painting_with_no_layers_is_one_plane(yard):
    PSDImage.frompil(WALL.content.convert("RGB")).save(yard.painting)
    yard.imported()
    assert yard.things()[0] == 'Plane("yard/background.png"),'
    assert yard.error() <= 1


def test_an_adjustment_that_cannot_be_drawn_is_named(yard):
    vibrance = adjustment("Punch", Tag.VIBRANCE, DescriptorBlock())
    assert "warning: the adjustment 'Punch' is left out" in yard.imported(WALL, vibrance)


def test_a_difference_from_the_painting_is_reported_with_its_place(yard):
    said = yard.imported(WALL, wash(BlendMode.DIFFERENCE, "prop ghost"))
    assert "'prop ghost' is in Difference mode, which the engine lacks" in said
    assert "does not look like the painting, from (20, 30) to (170, 110)" in said


def test_clear_pixels_have_the_colour_of_the_edge_beside_them(yard):
    yard.imported(WALL, box("prop post", "navy", (10, 10, 5, 20)))
    assert Image.open(yard.pictures / "post.png").getpixel((1, 9))[3] == 255
    red, green, blue, alpha = Image.open(yard.pictures / "post.png").getpixel((0, 9))
    assert (red, green, alpha) == (0, 0, 0) and abs(blue - 128) < 4
