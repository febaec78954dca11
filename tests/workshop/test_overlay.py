import pygame
import pytest

from tests.camera.scenes import room
from tests.projects import extent, rgb
from widescene.workshop import overlay

THINGS = """Hotspot("well", (1040, 900, 80, 60), stand=(950, 1060)),
    Obstacle("rock", (900, 920, 50, 50))"""
FLOOR = "floor=[(880, 900, 200, 200)]"


def near(picture, point, colour):
    area = picture.subsurface(pygame.Rect(point, (0, 0)).inflate(7, 7))
    return extent(area, colour) is not None


@pytest.mark.parametrize(
    "lens", ["", "zoom=2", "zoom=0.7, rotation=30", "rotation=-100, follow=(1090, 940)"]
)
def test_shading_and_outlines_stay_on_their_ground_and_the_corner_marks_stay_put(game, lens):
    player = game(room(lens, THINGS, more=FLOOR), window=(1000, 600), debug=True)
    plain = player.screenshot()
    player.key("f1")
    picture, at = player.screenshot(), player.view.to_window
    for point, tint in [
        ((1074, 1094), 2),
        ((886, 1000), 2),
        ((925, 960), 0),
        ((1086, 1094), None),
        ((874, 1000), None),
    ]:
        colour = rgb(picture, at(point))
        assert (
            colour == rgb(plain, at(point)) if tint is None else colour.index(max(colour)) == tint
        )
    assert all(
        near(picture, at(each), overlay.HOTSPOT) for each in [(1120, 960), (1120, 930), (950, 1060)]
    )
    assert near(picture, at((950, 970)), overlay.OBSTACLE)
    assert all(near(picture, each, "white") for each in [(104, 4), (896, 596)])


def test_shading_stays_on_its_ground_when_cells_are_smaller_than_pixels(game):
    player = game(room("zoom=0.3", more=f"{FLOOR}, cell=1"), debug=True)
    plain = player.screenshot()
    player.key("f1")
    picture, at = player.screenshot(), player.view.to_window
    for point, is_shaded in [((1065, 1085), True), ((895, 915), True), ((1095, 1085), False)]:
        assert (rgb(picture, at(point)) != rgb(plain, at(point))) == is_shaded


def test_it_shows_every_kind_of_thing_and_the_route(game):
    things = """Exit("door", (700, 800, 50, 50), to="room"), Trigger("mat", (800, 800, 50, 50)),
        Zone((610, 710, 780, 580))"""
    player = game(room("deadzone=100", things, more="depth=[(900, 1)]"), debug=True)
    player.key("f1")
    player.walk_to((1300, 1200), wait=False)
    picture = player.screenshot()
    for colour in ("EXIT", "TRIGGER", "ZONE", "DEPTH", "CAMERA", "ROUTE"):
        assert extent(picture, getattr(overlay, colour)), colour


def test_without_debug_its_keys_do_nothing(game):
    player = game(room(things=THINGS))
    before = pygame.image.tobytes(player.screenshot(), "RGB")
    for key in ("f1", "f2", "f4", "t"):
        player.key(key)
    assert pygame.image.tobytes(player.screenshot(), "RGB") == before


def test_the_ruler_prints_python_in_scene_coordinates_and_walks_no_one(game, capsys):
    player = game(room("zoom=2"), debug=True)
    player.key("f3")
    player.drag((500, 400), (400, 300))
    for point in [(400, 300), (600, 300), (600, 100)]:
        player.click(point)
    assert capsys.readouterr().out.splitlines() == [
        "(1000, 1000, 50, 50)",
        "(1000, 1000)",
        "[(1000, 1000), (1100, 1000)]",
        "[(1000, 1000), (1100, 1000), (1100, 900)]",
    ]
    assert not player.busy


def test_pause_step_and_teleport(game):
    player = game(room(), debug=True)
    player.click((700, 300))
    player.key("f5")
    player.wait(1)
    player.key("f6")
    assert player.position() == pytest.approx((1000 + 200 / 60, 1000))
    player.key("t")
    assert player.position() == pytest.approx((1300, 1000), abs=1)
