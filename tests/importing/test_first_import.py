import re
import shutil
import struct
import subprocess
import sys

import pytest
from PIL import Image, ImageDraw

from tests.importing.paintings import backdrop, box, group, oval, picture
from tests.projects import ROOT, rgb
from widescene.build.excludes import excluded_modules
from widescene.cli import import_
from widescene.testing import Player
from widescene.workshop.source.calls import SourceFile
from widescene.workshop.source.scene_list import with_scene_listed

WALL = backdrop()
HIDDEN = {"visible": False}


def test_the_layers_in_the_manual_give_its_scene_which_passes_check_and_plays(yard):
    page = (ROOT / "docs/importing.md").read_text("utf-8")
    [sample] = re.findall(r"```python\n(.*?)```", page, re.S)
    yard.painting = yard.folder / "heath.psd"
    yard.init.write_text(yard.init.read_text().replace(", view=(200, 150)", ""))
    yard.imported(
        box("sky parallax 0.05", "cyan", (0, 0, 900, 600)),
        box("mountains parallax 0.25", "grey", (0, 132, 1000, 99)),
        box("hills parallax 0.5", "olive", (0, 237, 1200, 99)),
        box("ground", "green", (0, 0, 1600, 600)),
        box("prop gorse", "yellow", (349, 400, 100, 60)),
        box("prop bramble", "purple", (791, 500, 100, 70)),
        box("grass", "lime", (0, 495, 200, 105)),
        box("mask", "blue", (0, 460, 1600, 140), **HIDDEN),
        box("walk-behind oak", "pink", (25, 200, 100, 193), **HIDDEN),
        box("hotspot swing", "red", (198, 290, 60, 54), **HIDDEN),
        size=(1600, 600),
    )
    assert sample in yard.code.with_stem("heath").read_text()
    yard.init.write_text(yard.init.read_text().replace('to="hall"', 'to="heath"'))
    assert yard.run("check", "--strict").output == "test: no faults\n"
    player = Player(yard.folder, "test")
    player.use("door")
    player.walk_to((1500, 500))
    assert (player.scene, player.position()) == ("heath", (1500, 500))


def test_the_code_is_as_ruff_would_format_it_whatever_the_names(yard):
    yard.imported(
        WALL,
        box('prop ../"Tom\'s" \\ {hat}', "red", (0, 0, 9, 9)),
        box("prop " + "長い名前" * 4, "red", (20, 0, 9, 9)),
        box("prop CON", "red", (40, 0, 9, 9)),
        box("prop hero", "red", (60, 0, 9, 9)),
        box("prop 🙂", "red", (80, 0, 9, 9)),
        box("prop Wall", "red", (100, 0, 9, 9)),
        oval("hotspot wall", "red", (100, 40, 90, 90), **HIDDEN),
    )
    scene = yard.scene()
    names = [each.name for each in (*scene.props, *scene.hotspots)]
    assert names == ["toms_hat", "長い名前" * 4, "con", "hero_2", "prop", "wall", "wall_2"]
    assert (scene.props[0].label, scene.hotspots[0].label) == ('"Tom\'s" \\ {hat}', "wall")
    assert yard.error() <= 1
    for width in ("88", "100"):
        call = ["ruff", "format", "--isolated", "--diff", "--line-length", width, yard.code]
        assert subprocess.run([sys.executable, "-m", *call]).returncode == 0


def test_a_group_of_props_or_hotspots_makes_one_of_each_layer(yard):
    yard.imported(
        WALL,
        group(
            "Props",
            box("pot", "red", (10, 10, 20, 20)),
            box("pot copy", "blue", (50, 10, 20, 20)),
            group(
                "door",
                box("a", "tan", (90, 10, 20, 40)),
                box("hotspot knob", "red", (95, 30, 4, 4)),
            ),
            box("open door", "black", (90, 10, 10, 40), **HIDDEN),
        ),
        group("Hotspots", box("Sky", "red", (0, 0, 200, 9), opacity=40), **HIDDEN),
    )
    assert yard.things()[1:7] == [
        'Prop("pot", "yard/pot.png", at=(20, 30)),',
        'Prop("pot_2", "yard/pot_2.png", at=(60, 30), label="pot"),',
        'Prop("door", "yard/door.png", at=(100, 50)),',
        '# Prop("open_door", "yard/open_door.png", at=(95, 50)),',
        'Hotspot("knob", (95, 30, 4, 4)),',
        'Hotspot("sky", (0, 0, 200, 9)),',
    ]
    assert Image.open(yard.pictures / "open_door.png").getcolors() == [(400, (0, 0, 0, 255))]


def test_markers_and_notes_that_are_left_visible_stay_out_of_the_pictures(yard):
    yard.imported(WALL)
    bare = yard.shot()
    names = "mask", "hotspot a", "walk-behind b", "spawn", "ignore notes"
    said = yard.imported(WALL, *(oval(each, "red", (20, 20, 90, 90)) for each in names))
    assert (yard.shot() == bare).all() and "warning" not in said
    assert yard.scene().spawn == (65, 65)


def test_art_that_is_named_as_a_walk_behind_stays_and_hides_the_player(yard):
    pillar = picture("walk-behind pillar", backdrop(size=(30, 140)).content, (85, 0))
    yard.imported(box("wall", "black", (0, 0, 200, 150)), pillar)
    assert yard.error() <= 1
    player = Player(yard.folder, "test", scene="yard")
    assert player.position() == (100, 120)
    assert rgb(player.screenshot(), player.view.to_window((100, 105)))[2] == 140


def test_with_no_props_the_foreground_and_all_above_it_go_in_front(yard):
    yard.imported(WALL, *(box(it, "red", (0, 0, 9, 9)) for it in ("a", "Foreground", "b")))
    assert [each.front for each in yard.scene().planes] == [False, False, True, True]


def test_a_fast_plane_keeps_the_overhang_that_the_camera_will_see(yard):
    wall = backdrop(size=(400, 200))
    said = yard.imported(wall, box("grass parallax 1.5", "red", (0, 190, 900, 10)), size=(400, 200))
    assert Image.open(yard.pictures / "grass.png").width == 500 and "warning" not in said
    assert "parallax=(1.5, 1), front=True" in yard.things()[1]
    said = yard.imported(wall, box("grass parallax 1.5", "red", (0, 190, 400, 10)), size=(400, 200))
    assert "paint it on to x = 500" in said


def test_a_painting_with_clear_parts_passes_check(yard):
    yard.imported(box("ground", "green", (0, 80, 200, 70)))
    assert yard.run("check").exit_code == 0


def test_a_hotspot_follows_its_outline_with_rings_filled_and_pieces_apart(yard):
    image = Image.new("RGBA", (200, 150))
    pen = ImageDraw.Draw(image)
    pen.ellipse((10, 10, 70, 70), outline="red", width=3)
    pen.polygon([(120, 20), (190, 20), (120, 120)], "red")
    pen.point((5, 145), "red")
    yard.imported(WALL, picture("hotspot signs", image, **HIDDEN))
    shape = yard.scene().hotspots[0].shape
    assert all(shape.contains(*each) for each in [(40, 40), (122, 22), (125, 100), (180, 24)])
    assert not any(shape.contains(*each) for each in [(12, 12), (95, 30), (180, 100), (5, 145)])


@pytest.mark.parametrize(
    ("ground", "colour"),
    [(0, "black"), (0, (0, 0, 255, 60)), ("black", "white"), ("black", "navy")],
)
def test_a_mask_is_any_paint_on_a_clear_or_black_layer(yard, ground, colour):
    image = Image.new("RGBA", (200, 150), ground)
    ImageDraw.Draw(image).rectangle((0, 20, 69, 89), colour)
    yard.imported(WALL, picture("Mask", image, **HIDDEN))
    scene = yard.scene()
    assert scene.mask.cells[2:9, :7].all() and scene.mask.cells.sum() == 49
    assert scene.mask.walkable(scene.spawn)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("[]", "[b]"),
        ("[a]  # é", "[a, b]  # é"),
        ("[*é,]", "[*é, b,]"),
        ("[\n  a,  # first\n]", "[\n  a,  # first\n  b,\n]"),
        ("[\n  a  # first\n]", "[\n  a,  # first\n  b\n]"),
        ("[(a)]", "[(a), b]"),
    ],
)
@pytest.mark.parametrize(("mark", "newline"), [("", "\n"), ("\ufeff", "\r\n")])
def test_listing_a_scene_only_inserts(tmp_path, before, after, mark, newline):
    def source(imports, scenes):
        text = f"{mark}{imports}from .c import c\nx = Adventure('é', scenes={scenes}\n)"
        return text.replace("\n", newline).encode()

    (path := tmp_path / "__init__.py").write_bytes(source("", before))
    assert with_scene_listed(SourceFile(path), "b") == source("from .b import b\n", after)


@pytest.mark.parametrize("scenes", ["list([hall])", "[] + [hall]"])
def test_scenes_that_are_not_a_plain_list_get_advice_instead(yard, scenes):
    yard.init.write_text(source := yard.init.read_text().replace("[hall]", scenes))
    assert "add yard to the adventure's scenes=, and\n    from .yard import yard" in yard.imported(
        WALL
    )
    assert yard.init.read_text() == source


@pytest.mark.parametrize(
    ("file", "module"),
    [
        ("Adventure.PSD", "adventure_scene"),
        ("2nd Floor.psb", "scene_2nd_floor"),
        ("class.psd", "class_scene"),
    ],
)
def test_a_new_scene_hides_none_of_the_authors_names(yard, file, module):
    yard.painting = yard.folder / file
    yard.imported(WALL)
    assert f"scenes=[hall, {module}]" in yard.init.read_text()
    assert yard.run("check").exit_code == 0


def test_a_painting_for_a_scene_that_the_author_wrote_gives_the_lines_to_add(yard):
    yard.painting, source = yard.folder / "hall.psd", yard.init.read_text()
    said = yard.imported(WALL)
    assert '__init__.py:3: after this line, add\n    Plane("hall/wall.png"),' in said
    assert "from widescene import Plane" in said
    assert yard.init.read_text() == source


def test_with_several_adventures_it_asks_which_and_then_remembers(yard):
    shutil.copytree(yard.init.parent, yard.folder / "adventures/other")
    yard.paint(WALL)
    result = yard.run("import", "yard.psd")
    assert result.exit_code == 2 and "--adventure: other, test" in result.output
    assert yard.run("import", "yard.psd", "--adventure", "test").exit_code == 0
    assert "No file needed to change" in yard.imported()


def test_outside_a_project_it_leaves_the_demos_alone(yard):
    yard.paint(WALL)
    yard.init.unlink()
    result = yard.run("import", "yard.psd")
    assert result.exit_code == 2 and "widescene new" in result.output


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: b"", "not a PSD file"),
        (lambda data: data[: len(data) // 2], "may be damaged"),
        (lambda data: data[:14] + struct.pack(">II", 30_000, 30_000) + data[22:], "over the limit"),
        (lambda data: data[:24] + b"\0\x09" + data[26:], "Lab mode; convert it to RGB"),
    ],
)
def test_a_bad_file_is_refused_and_nothing_is_written(yard, spoil, cause):
    yard.paint(WALL)
    yard.painting.write_bytes(spoil(yard.painting.read_bytes()))
    before, result = yard.files(), yard.run("import", "yard.psd")
    assert result.exit_code == 1 and result.output.startswith("yard.psd: ")
    assert cause in result.output and yard.files() == before


def test_without_the_extra_it_says_how_to_install_it(yard, monkeypatch):
    yard.paint(WALL)
    monkeypatch.setattr(import_, "find_spec", lambda name: None)
    assert 'pip install "widescene[psd]"' in yard.run("import", "yard.psd").output


def test_a_built_game_has_none_of_it():
    left_out = excluded_modules(["widescene"])
    assert {"widescene.painting_import", "psd_tools", "scipy", "aggdraw"} <= set(left_out)


def test_a_prop_in_a_group_with_a_parallax_scrolls_with_its_plane(yard):
    hill, hut = box("hill", "green", (20, 30, 380, 40)), box("prop hut", "red", (200, 20, 20, 20))
    yard.imported(backdrop(size=(400, 150)), group("far parallax 0.5", hill, hut), size=(400, 150))
    player = Player(yard.folder, "test", scene="yard")
    player.walk_to((390, 120))
    player.wait(3)
    assert rgb(player.screenshot(), player.view.to_window((310, 35))) == (255, 0, 0)


def test_a_painting_that_is_smaller_than_the_view_passes_check(yard):
    yard.imported(backdrop(size=(95, 63)), box("mask", "red", (0, 40, 95, 23)), size=(95, 63))
    assert yard.run("check").exit_code == 0
    assert yard.scene().mask.size == (10, 7)
