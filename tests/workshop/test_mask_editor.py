import numpy as np
import pygame
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.desktop import eventually
from tests.projects import extent, press, rgb, write_project
from widescene import WalkGrid
from widescene.testing import Player
from widescene.workshop import mask_editor, overlay, resize_card
from widescene.workshop.inspector import Inspect

SOURCE = """
room = Scene(
    "room",
    Obstacle("crate", (100, 500, 50, 50)),
    Hotspot("moon", (700, 90, 20, 20), stand=(600, 205)),
    size=(2400, 600), spawn=(300, 505), floor=[(0, 450, 2400, 100)], camera=Camera(),
)
yard = Scene("yard")
"""


@pytest.fixture
def launch(tmp_path):
    write_project(tmp_path, SOURCE)

    def start(paint=True):
        player = Player(tmp_path, "test", debug=True, data=tmp_path / "data")
        if paint:
            player.key("f2")
        return player

    return start


@pytest.fixture
def path(tmp_path):
    return tmp_path / "walkmasks/test/room.walk"


def cells(player):
    return player.workshop.mask_editor.document(player.session).cells.copy()


def test_a_mask_starts_from_the_floor_saves_without_obstacles_and_is_walked_on_at_once(
    launch, path
):
    player = launch()
    player.drag((600, 500), (600, 200))
    player.drag((400, 400), (400, 560), button=3)
    assert (player.busy, player.position()) == (False, (300, 505))
    player.key("ctrl+s")
    mask = WalkGrid.load(path)
    assert [mask.walkable(each) for each in [(125, 525), (600, 300), (405, 500), (700, 300)]] == [
        True,
        True,
        False,
        False,
    ]
    player.key("ctrl+z")
    player.key("ctrl+s")
    player.key("f2")
    player.wait(0.7)
    player.look("moon")
    assert player.position() == (600, 205)


@given(
    st.tuples(st.floats(0, 399), st.floats(0, 399)),
    st.tuples(st.floats(0, 399), st.floats(0, 399)),
    st.sampled_from([1, 2, 3, 8]),
)
def test_a_stroke_of_any_speed_and_size_can_be_walked_from_end_to_end(start, end, size):
    covered = mask_editor.brush_cells(WalkGrid(np.zeros((40, 40), bool)), start, end, size)
    assert WalkGrid(covered).connected(start, end)


def test_rectangle_polygon_and_fill_with_undo_and_redo(launch):
    player = launch()
    seen = [cells(player)]
    player.key("r")
    player.drag((100, 100), (200, 150))
    seen.append(cells(player))
    player.key("p")
    for corner in [(300, 100), (402, 100), (300, 202)]:
        player.click(corner)
    player.key("return")
    seen.append(cells(player))
    player.key("f")
    player.click((150, 120), button=3)
    seen.append(cells(player))
    assert [each.sum() - seen[0].sum() for each in seen] == [0, 50, 105, 55]
    for key, index in [("ctrl+z", 2), ("ctrl+z", 1), ("ctrl+z", 0), ("ctrl+z", 0), ("ctrl+y", 1)]:
        player.key(key)
        assert np.array_equal(cells(player), seen[index])


def test_it_paints_anywhere_by_panning_and_zooming(launch):
    player = launch()
    player.drag((700, 300), (100, 300), button=2)
    player.move((400, 200))
    player.app.tick([pygame.Event(pygame.MOUSEWHEEL, x=0, y=-3)], 0)
    player.wait(0.1)
    assert player.view.to_scene((400, 200)) == pytest.approx((1000, 200), abs=1)
    player.click(player.view.to_window((1505, 105)))
    assert cells(player)[9:12, 149:152].all()


def test_cut_off_ground_and_stand_points_are_marked_and_the_route_to_the_pointer_shows(launch):
    player = launch()
    player.click((600, 205))
    player.move((700, 500))
    picture = player.screenshot()
    red, green, blue = rgb(picture, (610, 195))
    assert red > green > blue
    assert extent(picture, overlay.OBSTACLE).collidepoint(600, 205)
    assert extent(picture, overlay.ROUTE).w == pytest.approx(400, abs=4)
    player.drag((600, 205), (600, 500))
    assert extent(player.screenshot(), overlay.OBSTACLE) is None


def test_an_unchanged_mask_saves_byte_for_byte(launch, path):
    launch().key("ctrl+s")
    path.write_bytes(odd := b"\xef\xbb\xbf" + path.read_bytes().upper().replace(b"\n", b" \r\n"))
    player = launch()
    player.click((300, 100))
    player.key("ctrl+z")
    player.key("ctrl+s")
    assert path.read_bytes() == odd


def test_unsaved_strokes_outlast_a_change_of_scene_a_reload_a_failed_write_and_quitting(
    launch, tmp_path
):
    player = launch()
    player.click((300, 100))
    painted = cells(player)
    player.key("f4")
    press(player, Inspect(tab="scenes"), Inspect("scenes", "yard"), Inspect("scenes", "room"))
    write_project(tmp_path, SOURCE + "# edited")
    player.wait(0.7)
    (tmp_path / "walkmasks").write_text("a file in the way")
    player.key("ctrl+s")
    assert "the strokes are kept" in player.notice
    assert np.array_equal(cells(player), painted)
    player.app.tick([pygame.Event(pygame.QUIT)], 0)
    assert np.array_equal(cells(launch()), painted)


def test_strokes_that_can_be_written_nowhere_hold_up_the_first_quit(launch, tmp_path):
    (tmp_path / "data").write_text("a file in the way")
    player = launch()
    player.click((300, 100))
    for running in (True, False):
        player.quit()
        assert player.running == running


@pytest.mark.parametrize("then", ["resume", "quit"])
def test_a_menu_ends_a_stroke_and_keeps_it(launch, then):
    player = launch()
    player.app.tick([pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(300, 100), button=1)], 0)
    painted = cells(player)
    player.key("escape")
    if then == "quit":
        player.quit()
        player = launch()
    else:
        player.key("escape")
        player.move((600, 100))
    assert np.array_equal(cells(player), painted)


@pytest.mark.parametrize("width", [1200, 3000])
def test_a_resized_scene_opens_the_painter_and_its_mask_keeps_what_was_painted(
    launch, tmp_path, path, width
):
    player = launch()
    player.click((300, 100))
    player.key("ctrl+s")
    before = WalkGrid.load(path).cells
    write_project(tmp_path, SOURCE.replace("size=(2400", f"size=({width}"))
    player = launch(paint=False)
    assert player.workshop.active == {player.workshop.mask_editor}
    assert WalkGrid.load(path).size == (240, 60)
    press(player, resize_card.SAVE)
    after = WalkGrid.load(path).cells
    assert after.shape == (60, width // 10)
    assert np.array_equal(after[:, :120], before[:, :120])


def test_new_ground_is_painted_at_the_far_end_with_a_real_mouse_and_walked_on_after_a_restart(
    desktop, tmp_path, path
):
    source = SOURCE.replace("floor=", 'background="navy", floor=').replace(
        '"room",', '"room", Prop("end", "red_20x20.png", (2380, 400)),'
    )
    write_project(tmp_path, 'hero = Actor("hero", "yellow_20x60.png", speed=2000)' + source)

    def where(colour):
        rows, columns = np.nonzero((desktop.pixels() == colour).all(axis=2))
        return (round(columns.mean()), rows.max() + 1) if len(rows) else None

    def walk_to_the_end():
        eventually("the scene", lambda: where((255, 255, 0)))
        eventually(
            "the far end", lambda: desktop.click(990, 500) or where((255, 0, 0)) == (980, 400)
        )

    with desktop.running("play", "test", "--debug", cwd=tmp_path):
        walk_to_the_end()
        desktop.xdotool(
            "key",
            "F2",
            "mousemove",
            900,
            500,
            "mousedown",
            1,
            "mousemove",
            900,
            200,
            "mouseup",
            1,
            "key",
            "ctrl+s",
        )
        eventually("the mask", path.exists)
    with desktop.running("play", "test", cwd=tmp_path):
        on_new_ground = pytest.approx((900, 200), abs=1)
        eventually(
            "the walk", lambda: desktop.click(900, 200) or where((255, 255, 0)) == on_new_ground
        )


@pytest.mark.parametrize(
    "mistake", ["size=(240, 600)", "size=(2400, 300)", "cell=5, size=(2400, 600)"]
)
def test_unsaved_strokes_outlast_a_scene_that_is_resized_and_put_back(launch, tmp_path, mistake):
    player = launch()
    player.click((600, 400))
    painted = cells(player)
    for source in (
        SOURCE.replace("size=(2400, 600)", mistake).replace("(0, 450", "(0, 200"),
        SOURCE,
    ):
        write_project(tmp_path, source)
        player.wait(0.7)
        assert player.workshop.load_fault is None
    assert np.array_equal(cells(player), painted)
