import os
import shutil
from hashlib import sha256

import msgspec
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from tests.workshop.studio import Studio, draft, ground, shows
from widescene import WalkGrid
from widescene.space import Box, Shape
from widescene.walk.resample import Geometry
from widescene.workshop.draft_store import Record
from widescene.workshop.mask_layers import MaskLayer, compose, net_strokes

DAB, OTHER_DAB = (305, 105), (605, 105)


def dabbed(studio, point=DAB, scene=None):
    player = studio.launch("f2", scene=scene)
    player.click(point)
    return player


def with_dab(cells):
    cells = cells.copy()
    cells[9:12, 29:32] = True
    return cells


def newer():
    """Someone else's work: more ground, and a new wall."""
    cells = ground()
    cells[15:20] = True
    cells[50] = False
    return cells


small = arrays(bool, (4, 5))


@given(small, small, st.lists(st.tuples(small, small.filter(np.any)), max_size=4))
def test_a_merge_takes_the_cells_that_the_author_changed_and_all_others_from_the_new_mask(
    old, new, painted
):
    geometry = Geometry.of(WalkGrid(old))
    base = MaskLayer.whole(WalkGrid(old))
    strokes = [MaskLayer.stroke(geometry, cells, touched) for cells, touched in painted]
    mine = compose([base, *strokes], geometry)
    merged = compose([MaskLayer.whole(WalkGrid(new)), *net_strokes(base, strokes)], geometry)
    assert np.array_equal(merged, np.where(mine != old, mine, new))


SCENES = ["", "cell=20", "cell=5", "origin=(-60, -20), size=(900, 700)", "origin=(-20, 0)"]


@settings(max_examples=20)
@given(
    st.lists(
        st.sampled_from(["dab", "dab", "pull", "save", "undo and redo", "restart", *SCENES]),
        min_size=4,
        max_size=10,
    )
)
def test_no_mix_of_strokes_pulls_resizes_saves_and_restarts_loses_ground(tmp_path_factory, steps):
    folder = tmp_path_factory.mktemp("mix")
    studio = Studio(folder / "project", folder / "data")
    studio.put(ground())
    player, spots = studio.launch(), [(300, 500)]
    for number, step in enumerate(steps):
        mine, x = draft(player), 60 + 60 * number
        area = Shape(Box(x, 60, x + 40, 100).corners)
        if step == "dab":
            mine.fill(area, True)
            mine.commit()
        elif step == "pull":
            origin, cell, size = mine.file.version.layer.geometry
            studio.put(studio.get() | WalkGrid.from_shapes([area], size, cell, origin).cells)
        elif step == "save":
            mine.save()
        elif step == "undo and redo":
            mine.undo()
            mine.undo(redo=True)
        elif step != "restart":
            studio.edit(step)
        spots += [(x + 20, 80)] * (step in ("dab", "pull"))
        player = studio.go_on(player, live=step != "restart")
        assert all(shows(player, each) for each in spots)
        assert not draft(player).grid.connected((300, 500), (500, 500))


def test_strokes_are_merged_into_a_mask_that_has_changed_and_it_says_so(studio, live):
    player = dabbed(studio)
    studio.put(newer())
    player = studio.go_on(player, live)
    assert np.array_equal(draft(player).cells, with_dab(newer()))
    assert "changed on disk" in player.notice
    player.key("ctrl+z" if live else "b")
    assert np.array_equal(draft(player).cells, newer() if live else with_dab(newer()))


def test_a_change_in_the_instant_before_saving_is_merged_too(studio):
    player = dabbed(studio)
    studio.put(newer())
    player.key("ctrl+s")
    player.wait(0.7)
    assert np.array_equal(studio.get(), with_dab(newer()))
    assert "changed on disk" in player.notice


@pytest.mark.parametrize("text", [None, "<<<<<<< HEAD\n", "walk 2 1\n##\n"])
def test_saving_stops_at_a_file_that_has_just_been_deleted_broken_or_resized(studio, text):
    player = dabbed(studio)
    studio.path().write_text(text) if text else studio.path().unlink()
    player.key("ctrl+s")
    assert (studio.path().read_text() if studio.path().exists() else None) == text
    assert "not saved" in player.notice.lower()
    assert shows(player, DAB)


def test_a_deleted_mask_leaves_the_strokes_on_the_floor_and_it_says_so(studio, live):
    player = dabbed(studio)
    studio.path().unlink()
    player = studio.go_on(player, live)
    assert [shows(player, each) for each in (DAB, (300, 300), (50, 500))] == [True, False, True]
    assert "deleted" in player.notice


def test_strokes_outlast_a_visit_to_a_branch_whose_mask_agrees_with_them(studio):
    player = dabbed(studio)
    for cells in (np.ones((60, 80), bool), ground()):
        studio.put(cells)
        player.wait(0.7)
    assert np.array_equal(draft(player).cells, with_dab(ground()))


def test_two_windows_keep_each_others_strokes(studio):
    one, other = studio.launch("f2"), studio.launch("f2")
    one.click(DAB)
    other.click(OTHER_DAB)
    one.click((105, 105))
    one.key("ctrl+z")
    assert [shows(studio.launch(), each) for each in (DAB, OTHER_DAB, (105, 105))] == [1, 1, 0]
    other.key("ctrl+s")
    one.key("ctrl+s")
    assert studio.get().sum() == ground().sum() + 18


@pytest.mark.parametrize("file_too", [True, False])
@pytest.mark.parametrize("scenes", [("hall",), ("hall", "room")])
def test_a_draft_follows_its_renamed_scene_even_if_the_old_name_is_used_again(
    studio, live, scenes, file_too
):
    player = dabbed(studio)
    studio.edit(scenes=scenes, renamed={"room": "hall"})
    if file_too:
        studio.path().rename(studio.path("hall"))
    studio.go_on(player, live)
    if "room" in scenes:
        assert not shows(dabbed(studio, OTHER_DAB, "room"), DAB)
        assert shows(studio.launch(scene="room"), OTHER_DAB)
    studio.launch("f2", "ctrl+s", scene="hall")
    assert np.array_equal(studio.get("hall"), with_dab(ground()))


def test_drafts_follow_two_scenes_that_swap_names(studio):
    studio.edit(scenes=("a", "b"))
    dabbed(studio)
    studio.edit(scenes=("a", "b"), renamed={"a": "b", "b": "a"})
    assert [shows(studio.launch(scene=each), DAB) for each in "abab"] == [False, True] * 2


def test_a_draft_follows_a_rename_that_is_declared_late_and_one_that_is_taken_back(studio):
    dabbed(studio)
    studio.edit(scenes=("hall",))
    dabbed(studio, OTHER_DAB)
    for scene, renamed in [
        ("attic", {"room": "hall", "hall": "attic"}),
        ("hall", {"room": "hall"}),
    ]:
        studio.edit(scenes=("hall",), renamed={"room": "hall"})
        studio.launch()
        studio.edit(scenes=(scene,), renamed=renamed)
        assert all(shows(studio.launch(), each) for each in (DAB, OTHER_DAB))


def test_a_scene_that_is_removed_in_favour_of_another_does_not_hand_on_its_draft(studio):
    studio.edit(scenes=("room", "yard"))
    dabbed(studio)
    studio.edit(scenes=("yard",), renamed={"room": "yard"})
    assert not shows(studio.launch(), DAB)


def test_a_draft_follows_a_moved_project_and_is_not_shared_with_a_copy(studio, tmp_path):
    dabbed(studio)
    moved = Studio(studio.folder.rename(tmp_path / "moved"), studio.data)
    assert shows(moved.launch(), DAB)
    copy = Studio(shutil.copytree(moved.folder, tmp_path / "copy"), studio.data)
    assert not shows(dabbed(copy, OTHER_DAB), DAB)
    assert not shows(moved.launch(), OTHER_DAB)


@pytest.mark.parametrize("cell", [4, 25])
def test_a_thin_unsaved_wall_stays_closed_with_a_new_cell_size(studio, live, cell):
    studio.path().unlink()
    player = studio.launch("f2", "[", "[")
    player.drag((400, 440), (460, 599), button=3)
    studio.edit(f"cell={cell}")
    grid = draft(studio.go_on(player, live)).grid
    assert grid.connected((100, 500), (300, 500))
    assert not grid.connected((100, 500), (700, 500))


def legacy_draft(studio, cells, age):
    """As the first release wrote it."""
    mark = sha256(bytes(studio.path().resolve())).hexdigest()[:12]
    WalkGrid(cells).save(path := studio.data / "drafts" / f"{mark}-room.walk")
    os.utime(path, (studio.path().stat().st_mtime - age,) * 2)


@pytest.mark.parametrize("change", ["", "cell=5"])
def test_a_draft_of_the_first_release_still_opens(studio, change):
    legacy_draft(studio, with_dab(newer()), age=-60)
    studio.edit(change)
    for _ in range(2):
        player = studio.launch()
        assert [shows(player, each) for each in (DAB, (50, 175), (300, 505))] == [True, True, False]


def test_a_draft_of_the_first_release_takes_no_ground_from_a_newer_mask(studio):
    legacy_draft(studio, with_dab(ground()), age=60)
    studio.put(newer())
    player = studio.launch("f2")
    assert shows(player, DAB)
    assert shows(player, (50, 175))
    assert "changed on disk" in player.notice
    player.key("ctrl+y")
    assert np.array_equal(draft(player).cells, with_dab(ground()))


def test_a_damaged_draft_is_set_aside_and_it_says_so(studio):
    dabbed(studio)
    (record,) = (each for each in studio.data.glob("drafts/*/*.json") if each.stem != "scenes")
    record.write_bytes(record.read_bytes()[:-20])
    player = studio.launch()
    assert "damaged" in player.notice
    assert record.with_suffix(".damaged").exists()
    assert np.array_equal(draft(player).cells, ground())


def test_macos_metadata_files_among_masks_and_drafts_are_ignored(studio):
    player = dabbed(studio)
    for path in [studio.path(), *studio.data.glob("drafts/**/*")]:
        path.with_name(f"._{path.name}").write_bytes(b"\0\5\26\7")
    player.wait(0.7)
    assert player.notice == ""
    assert np.array_equal(draft(studio.launch()).cells, with_dab(ground()))


def test_a_record_keeps_its_resizes_under_the_key_that_stored_drafts_have():
    assert msgspec.to_builtins(Record())["refits"] == ()
