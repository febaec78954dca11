"""A second import updates the pictures, and loses nothing of the author's."""

import os
import shutil
import unicodedata

import pytest
from PIL import Image

from tests.importing.paintings import backdrop, box

WALL = backdrop()
SIGN = box("sign", "blue", (120, 20, 30, 30))
POT = box("prop pot", "red", (40, 60, 20, 30))
MASK = box("mask", "white", (0, 100, 200, 50), visible=False)
DEEPER_MASK = box("mask", "white", (0, 80, 200, 70), visible=False)
MOVED_POT = box("prop pot", "red", (140, 70, 20, 30))


@pytest.fixture
def edited(yard):
    yard.imported(WALL, SIGN, POT, MASK)
    yard.edit()
    return yard


def test_the_same_painting_changes_no_file(edited):
    before = edited.files()
    assert edited.imported() == "yard: 2 planes, 1 prop\nNo file needed to change.\n"
    assert edited.files() == before


def test_code_that_nobody_has_edited_follows_the_painting(yard):
    yard.imported(WALL, POT)
    yard.code.write_bytes(yard.code.read_bytes().replace(b"\n", b"\r\n"))  # as Git may
    yard.imported(WALL, SIGN, MOVED_POT)
    assert yard.error() <= 1
    assert yard.init.read_text().count("yard") == 3


def test_repainted_layers_stay_in_place_with_no_change_to_the_code(edited):
    code = edited.code.read_bytes()
    grown, shrunk = box("prop pot", "lime", (33, 40, 28, 47)), box("sign", "tan", (130, 25, 40, 9))
    assert "Your code" not in edited.imported(WALL, shrunk, grown, DEEPER_MASK)
    assert edited.error() <= 1 and edited.code.read_bytes() == code
    assert edited.scene().mask.cells.sum() == 20 * 7


def test_advice_on_a_moved_prop_is_repeated_until_it_is_taken(edited):
    code, advice = edited.code.read_bytes(), "yard.py:10: change at from (50, 90) to (150, 100)"
    assert advice in edited.imported(WALL, SIGN, MOVED_POT, MASK)
    assert advice in edited.imported()
    assert edited.code.read_bytes() == code
    edited.edit("(50, 90)", "(150, 100)")
    assert "Your code" not in edited.imported()
    assert edited.error() <= 1


def test_a_prop_that_the_author_has_moved_keeps_that_offset(edited):
    edited.edit("(50, 90)", "(55, 95)")
    assert "Your code" not in edited.imported()
    assert "from (55, 95) to (155, 105)" in edited.imported(WALL, SIGN, MOVED_POT, MASK)
    edited.edit("(55, 95)", "(155, 105)")
    assert "Your code" not in edited.imported()


def test_a_place_that_is_worked_out_in_code_is_told_how_far_to_move(edited):
    edited.edit("at=(50, 90)", "at=lambda s: (50, 90)")
    assert "move lambda s: (50, 90) by (100, 10)" in edited.imported(WALL, SIGN, MOVED_POT, MASK)


def test_new_and_missing_layers_are_named_with_their_lines(edited):
    said = edited.imported(WALL, POT, MASK, box("hotspot well", "red", (1, 2, 3, 4)))
    assert 'yard.py:10: after this line, add\n    Hotspot("well", (1, 2, 3, 4)),' in said
    assert "from widescene import Hotspot" in said
    assert "yard.py:9: the painting no longer shows 'yard/sign.png'; remove this Plane" in said
    assert (edited.pictures / "sign.png").exists()


def test_planes_that_change_places_are_named_in_their_new_order(edited):
    assert "in this order: yard/sign.png, yard/wall.png" in edited.imported(SIGN, WALL, POT, MASK)


def test_a_thing_that_the_author_removed_or_made_an_exit_is_not_asked_for(yard):
    yard.imported(WALL, POT, box("hotspot door", "red", (1, 2, 3, 4)))
    yard.edit("    Prop(", "    # Prop(")
    yard.edit("Hotspot", "Exit")
    yard.edit("4))", '4), to="hall")')
    assert "Your code" not in yard.imported()
    said = yard.imported(WALL, POT, box("hotspot door", "red", (1, 2, 30, 4)))
    assert "change area from (1, 2, 3, 4) to (1, 2, 30, 4)" in said


def test_a_mask_that_was_painted_since_is_kept(edited):
    edited.mask.write_text(painted := edited.mask.read_text().replace(".", "#", 1))
    assert "warning" not in edited.imported()
    for _ in range(2):
        assert "yard.walk: warning: you have painted" in edited.imported(
            WALL, SIGN, POT, DEEPER_MASK
        )
        assert edited.mask.read_text() == painted
    edited.mask.unlink()
    edited.imported()
    assert edited.scene().mask.cells.sum() == 20 * 7


def test_the_mask_follows_the_scenes_cell_and_name(edited):
    edited.edit('    "yard",', '    "court",')
    edited.edit("    size=", "    cell=5,\n    size=")
    edited.imported()
    assert edited.mask.with_stem("court").read_text().startswith("walk 40 30\n")


def test_a_wider_canvas_and_a_spawn_off_the_new_ground_are_pointed_out(edited):
    mask = box("mask", "white", (200, 100, 100, 50), visible=False)
    said = edited.imported(backdrop(size=(300, 150)), SIGN, POT, mask, size=(300, 150))
    assert "change size from (200, 150) to (300, 150)" in said
    assert "change spawn from (100, 120) to (225, 125)" in said
    assert "camera=Camera()" in said
    edited.edit("(200, 150)", "(300, 150)")
    edited.edit("(100, 120)", "(225, 125)")
    assert edited.run("check").exit_code == 0


def test_a_retouched_picture_is_kept_in_its_place(yard):
    yard.imported(WALL, POT)
    Image.new("RGBA", (20, 30), "gold").save(yard.pictures / "pot.png")
    larger = box("prop pot", "red", (90, 60, 50, 50))
    assert "pot.png: warning: you have changed this" in yard.imported(WALL, larger)
    assert [*yard.shot()[60, 40]] == [255, 215, 0, 255]


def test_a_picture_that_was_only_compressed_again_is_still_updated(edited):
    Image.open(edited.pictures / "pot.png").convert("P").save(edited.pictures / "pot.png")
    edited.imported(WALL, SIGN, box("prop pot", "lime", (40, 60, 20, 30)), MASK)
    assert edited.error() <= 1


@pytest.mark.parametrize("name", ["cup.png", "Cup.PNG"])
def test_a_file_of_the_authors_that_is_in_the_way_stops_the_import(edited, name):
    (edited.pictures / name).write_bytes(b"mine")
    edited.paint(WALL, MOVED_POT, box("prop cup", "red", (0, 0, 9, 9)))
    before, result = edited.files(), edited.run("import", "yard.psd")
    assert result.exit_code == 1 and "will not overwrite it" in result.output
    assert edited.files() == before


def test_deleting_the_code_has_it_written_afresh(edited):
    edited.code.unlink()
    edited.imported(WALL, MOVED_POT)
    assert edited.error() <= 1 and edited.init.read_text().count("yard") == 3


def test_another_painting_of_the_same_name_does_not_replace_the_scene(edited):
    (edited.folder / "old").mkdir()
    shutil.copy(edited.painting, "old/yard.psd")
    result = edited.run("import", "old/yard.psd")
    assert result.exit_code == 2 and "was imported from yard.psd" in result.output
    assert edited.run("import", "old/yard.psd", "--scene", "yard").exit_code == 0


@pytest.mark.parametrize("is_first", [True, False])
@pytest.mark.parametrize("failing", [2, 6])
def test_a_write_that_fails_leaves_everything_as_it_was(yard, monkeypatch, is_first, failing):
    if not is_first:
        yard.imported(WALL, POT, MASK)
    yard.paint(WALL, SIGN, MOVED_POT, DEEPER_MASK)
    before, calls, replace = yard.files(), [], os.replace

    def full_disk(source, target):
        calls.append(target)
        if len(calls) == failing + 3 * (is_first and failing > 2):  # while staging, or swapping
            raise OSError(28, "No space left on device")
        replace(source, target)

    monkeypatch.setattr(os, "replace", full_disk)
    result = yard.run("import", "yard.psd")
    assert result.exit_code == 2 and "No space left" in result.output
    assert yard.files() == before


def test_a_plane_that_becomes_a_prop_is_replaced_and_not_moved(edited):
    layers = WALL, box("prop sign", "blue", (120, 20, 30, 30)), POT, MASK
    for said in (edited.imported(*layers), edited.imported()):
        assert 'Prop("sign", "yard/sign_2.png", at=(135, 50)),' in said
        assert "remove this Plane" in said and "change at" not in said
    assert edited.error() <= 1


def test_pictures_whose_accents_are_apart_on_disk_are_updated_and_not_doubled(yard):
    yard.painting = yard.folder / "café.psd"
    yard.imported(WALL, box("prop thé", "red", (40, 60, 20, 30)))
    for path in sorted((yard.folder / "assets").rglob("*é*"), reverse=True):
        path.rename(path.with_name(unicodedata.normalize("NFD", path.name)))
    before = yard.files()
    yard.imported(WALL, box("prop thé", "blue", (40, 60, 20, 30)))
    after = yard.files()
    assert after.keys() == before.keys()
    assert [after[each] != before[each] for each in after if each.name.startswith("the")] == [True]
