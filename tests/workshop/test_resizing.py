import numpy as np
import pytest

from tests.desktop import eventually
from tests.projects import press
from tests.workshop.studio import draft, ground, shows
from widescene import WalkGrid
from widescene.ui.theme import UiTheme
from widescene.walk.resample import Losses
from widescene.workshop import resize_card
from widescene.workshop.resize_card import describe

CHANGES = [
    "cell=20",
    "cell=5",
    "cell=7.5",
    "origin=(-800, 0), size=(1600, 600)",
    "origin=(-50, 30)",
    "size=(1600, 1200), cell=20",
    "origin=(-35, -105), size=(1000, 900), cell=16",
]


def is_in_place(grid):
    inside = [(120, 220), (680, 220), (120, 580), (680, 580)]
    outside = [(80, 400), (720, 400), (300, 180)]
    return (
        all(map(grid.walkable, inside))
        and not any(map(grid.walkable, outside))
        and not grid.connected((300, 500), (500, 500))
    )


def card_text(player):
    file = draft(player).file
    return " ".join(describe(file.mismatch, file.geometry, Losses([], []), False))


@pytest.mark.parametrize("change", CHANGES)
def test_ground_and_strokes_stay_where_they_were_and_nothing_is_written_until_enter(
    studio, live, change
):
    player = studio.launch("f2")
    player.drag((200, 100), (300, 100))
    studio.edit(change)
    player = studio.go_on(player, live)
    scene = player.session.queries.scene
    assert draft(player).awaits_answer
    assert is_in_place(draft(player).grid)
    assert is_in_place(scene.ground)
    assert np.array_equal(studio.get(), ground())
    player.key("return")
    saved = WalkGrid(studio.get(), scene.ground.cell, scene.ground.origin)
    assert is_in_place(saved)
    assert saved.walkable((250, 100))
    assert not draft(studio.launch()).unsaved


@pytest.mark.parametrize("change", ["cell=20", "size=(500, 400)", "origin=(50, 0)"])
def test_undo_brings_the_old_file_back_byte_for_byte_and_redo_the_new(studio, live, change):
    studio.path().write_bytes(old := studio.path().read_bytes().replace(b"\n", b"\r\n"))
    player = studio.launch()
    studio.edit(change)
    player.wait(0.7)
    player.key("return")
    new = studio.path().read_bytes()
    player = studio.go_on(player, live)
    player.key("ctrl+z")
    player.wait(0.7)
    assert studio.path().read_bytes() == old != new
    assert "back as it was" in player.notice
    assert draft(player).awaits_answer
    player.key("ctrl+y")
    assert studio.path().read_bytes() == new


def test_undo_reaches_the_old_file_through_later_strokes_that_were_saved(studio):
    player = studio.launch()
    studio.edit("cell=20")
    player.wait(0.7)
    player.key("return")
    player.click((300, 100))
    player.key("ctrl+s")
    player.wait(0.7)
    player.key("ctrl+z")
    player.key("ctrl+z")
    assert np.array_equal(studio.get(), ground())


def test_undoing_a_resize_does_not_overwrite_a_newer_file(studio):
    player = studio.launch()
    studio.edit("cell=20")
    player.wait(0.7)
    player.key("return")
    studio.put(np.ones((30, 40), bool))
    player.key("ctrl+z")
    assert studio.get().all()
    assert "changed on disk" in player.notice


def test_a_scene_that_is_put_back_gets_its_original_mask_whatever_was_lost_on_the_way(studio, live):
    player = studio.launch()
    for change in ("cell=20", "size=(500, 400), cell=30", ""):
        studio.edit(change)
        player = studio.go_on(player, live)
        player.key("return")
    assert np.array_equal(studio.get(), ground())


def test_the_geometry_of_a_scene_that_was_never_visited_is_remembered_too(studio):
    studio.edit(scenes=("yard", "room"))
    studio.launch()
    studio.edit("origin=(-50, 30)", scenes=("yard", "room"))
    assert is_in_place(draft(studio.launch(scene="room")).grid)


def test_not_now_writes_nothing_and_the_offer_comes_again_at_the_next_launch(studio):
    studio.launch()
    studio.edit("origin=(-50, 30)")
    player = studio.launch("escape")
    assert not draft(player).awaits_answer
    assert player.view.framing.zoom == 1
    assert np.array_equal(studio.get(), ground())
    assert draft(studio.launch()).awaits_answer


def test_a_mask_can_be_kept_as_it_is_to_move_with_the_scene(studio):
    studio.launch()
    studio.edit("origin=(-50, 0)")
    player = studio.launch()
    press(player, resize_card.KEEP)
    assert np.array_equal(player.session.queries.scene.ground.cells, ground())
    assert not draft(studio.launch()).unsaved
    player.key("ctrl+z")
    assert is_in_place(player.session.queries.scene.ground)


@pytest.mark.parametrize("refitted", [True, False])
def test_a_mask_that_changes_along_with_the_origin_is_placed_where_it_matches(studio, refitted):
    studio.launch()
    newer = np.roll(ground(), 5 * refitted, axis=1)
    newer[0, 0] = True
    studio.put(newer)
    studio.edit("origin=(-50, 0)")
    player = studio.launch()
    assert is_in_place(draft(player).grid)
    assert draft(player).awaits_answer != refitted


@pytest.mark.parametrize("change", [*CHANGES[:4], "size=(1600, 1200)", "size=(2000, 600), cell=20"])
def test_in_a_fresh_clone_the_old_geometry_is_inferred_and_called_a_guess(studio, change):
    studio.edit(change)
    player = studio.launch()
    assert is_in_place(draft(player).grid)
    assert "a guess" in card_text(player)
    assert "stays where it was" not in card_text(player)


def test_a_wrong_guess_can_be_changed(studio):
    studio.edit("size=(1600, 1200)")
    player = studio.launch("tab")
    assert shows(player, (1300, 1100))
    assert player.session.queries.scene.ground.walkable((1300, 1100))


def test_a_guess_is_dropped_once_the_scene_fits_the_mask_again(studio):
    studio.edit("size=(1600, 1200)")
    studio.launch("tab")
    studio.edit()
    assert not draft(studio.launch()).unsaved


def test_the_card_says_what_changed_and_leaves_the_whole_scene_in_view(studio):
    studio.launch()
    studio.edit("size=(2400, 1500), cell=20")
    player = studio.launch()
    player.wait(0.1)
    assert "size from (800, 600) to (2400, 1500), cell from 10 to 20" in card_text(player)
    ui = player.app.frame.ui
    for corner in player.session.queries.scene.box.corners:
        assert ui.area.collidepoint(pixel := player.view.to_window(corner))
        assert ui.widget_at(pixel) is None


def test_a_resize_is_saved_and_undone_in_a_real_window(desktop, studio):
    def has_card():
        return (desktop.pixels()[100:150] == UiTheme().accent[:3]).all(axis=2).sum() > 3000

    with desktop.running("play", "test", "--debug", cwd=studio.folder):
        eventually("the scene", lambda: list(studio.data.parent.rglob("scenes.json")))
        desktop.xdotool("mousemove", 600, 400)
        studio.edit("cell=20")
        eventually("the card", has_card)
        desktop.xdotool("key", "Return")
        eventually("the new mask", lambda: studio.get().shape == (30, 40) and not has_card())
        desktop.xdotool("key", "ctrl+z")
        eventually("the old mask", lambda: np.array_equal(studio.get(), ground()) and has_card())
