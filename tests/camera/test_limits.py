from itertools import pairwise
from math import dist

import pytest

from tests.camera.scenes import centre, path, room
from tests.projects import frames

ZONES = "Zone((0, 700, 1200, 600)), Zone((1200, 0, 800, 2000))"


def test_bounds_can_be_declared_set_and_cleared(game):
    assert centre(game(room("bounds=(900, 0, 2000, 1100)"))) == (1300, 800)
    assert centre(game(room("bounds=None, follow=(0, 0)"))) == (0, 0)
    player = game(room(script="game.camera.set_bounds((900, 0, 2000, 1100))"))
    assert centre(player) == (1000, 1000)
    assert path(player, 0.4)[-1] == (1300, 800)
    player = game(room("follow=(0, 0)", script="game.camera.set_bounds(None)"))
    assert path(player, 4)[-1] == pytest.approx((0, 0), abs=0.01)


def test_a_view_larger_than_its_bounds_is_centred(game):
    assert centre(game(room("zoom=0.1"))) == (2000, 1000)
    assert game('a = Scene("a", size=(400, 200))').view.to_window((0, 0)) == (200, 200)


def test_no_frame_of_a_zoom_a_turn_or_a_pan_shows_past_the_bounds(game):
    script = """game.camera.zoom_to(0.5, 2, wait=False)
game.camera.rotate_to(200, 3, wait=False)
await game.camera.pan_to((9000, -500), 3, ease="out_elastic")"""
    player = game(room("follow=(0, 0)", script=script))
    for _ in range(500):
        player.wait(1 / 144, 144)
        for corner in [(0, 0), (800, 0), (0, 600), (800, 600)]:
            x, y = player.view.to_scene(corner)
            assert -2 < x < 4002 and -2 < y < 2002


@pytest.mark.parametrize("mode", ["snap", "exponential", "spring", "linear"])
def test_entering_a_zone_slides_the_bounds_over_in_four_tenths_of_a_second(game, mode):
    player = game(room(f'mode="{mode}"', ZONES, "await game.player.walk_to((1500, 1000))"))
    while player.position()[0] < 1200:
        assert centre(player) == (800, 1000)
        player.wait(1 / 60)
    xs = [centre(player)[0], *(x for x, _ in path(player, 0.4))]
    assert xs == sorted(xs)
    assert max(b - a for a, b in pairwise(xs)) < 60
    assert xs[12] == pytest.approx(1200, abs=60)
    assert xs[-1] == 1600


def test_a_zone_one_view_tall_or_wide_locks_that_axis(game):
    player = game(room(things=ZONES))
    player.walk_to((500, 1200), wait=False)
    assert {centre(player)[1] for _ in frames(player)} == {1000}
    player.walk_to((1400, 1000))
    player.walk_to((1800, 750), wait=False)
    assert {centre(player)[0] for _ in frames(player)} == {1600}


@pytest.mark.parametrize("mode", ["snap", "exponential"])
def test_clicks_alone_lead_out_of_every_zone_and_then_the_scenes_bounds_are_back(game, mode):
    player = game(room(f'mode="{mode}"', ZONES))
    player.walk_to((3000, 1000))
    assert path(player, 3)[-1] == pytest.approx((3000, 1000), abs=1)
    player.walk_to((100, 1000))
    assert player.position() == pytest.approx((100, 1000), abs=1)


def test_leaving_a_zone_is_no_jump_even_for_a_snapping_camera(game):
    player = game(
        room('mode="snap"', "Zone((0, 0, 1200, 2000))", "await game.player.walk_to((1600, 1000))")
    )
    assert max(dist(a, b) for a, b in pairwise(path(player, 3))) < 35


def test_a_zone_may_limit_only_some_sides(game):
    assert centre(game(room(things='Zone((900, 900, 200, 200), sides=["left", "bottom"])'))) == (
        1300,
        800,
    )


def test_the_innermost_zone_that_exists_wins(game):
    player = game(room(things='Zone((900, 900, 800, 600), when="flag"), Zone((0, 0, 1200, 2000))'))
    assert centre(player) == (800, 1000)
    player.story.flag = True
    assert path(player, 0.5)[-1] == (1300, 1200)


def test_a_small_zone_at_the_edge_does_not_show_past_the_scene(game):
    assert centre(game(room("follow=(50, 50)", "Zone((0, 0, 100, 100))"))) == (400, 300)


@pytest.mark.parametrize("slope", [-1, 1])
def test_a_click_leads_over_the_side_of_a_zone_on_stairs_too(game, slope):
    stairs = [
        (x, 1000 + slope * (x - 1000) + dy)
        for x, dy in ((900, -20), (1500, -20), (1500, 20), (900, 20))
    ]
    player = game(room(things=ZONES, more=f"floor=[{stairs}]"))
    for x in (1450, 950):
        player.walk_to((x, 1000 + slope * (x - 1000)))
        assert player.position()[0] == pytest.approx(x, abs=1)


def test_a_click_at_the_side_of_a_zone_does_not_lead_round_a_wall(game):
    player = game(room(things=ZONES + ', Obstacle("wall", (1200, 0, 10, 1250))'))
    player.walk_to((1195, 800))
    assert player.position() == (1195, 800)


@pytest.mark.parametrize(
    "script",
    [
        "game.camera.set_bounds((3000, 0, 1000, 2000))\nawait game.camera.pan_to((3500, 900), 3)",
        "await game.camera.pan_to((2000, 900))\ngame.camera.set_bounds((0, 0, 1800, 2000))\n"
        "await game.wait(2)",
    ],
)
def test_new_bounds_beside_a_pan_are_no_jump(game, script):
    player = game(room(script=script))
    assert max(dist(a, b) for a, b in pairwise([(1000, 1000), *path(player, 2.9)])) < 100


def test_a_top_speed_holds_through_a_change_of_zone(game):
    player = game(room("top_speed=300", ZONES, "game.camera.follow((1600, 1000))"))
    assert max(dist(a, b) for a, b in pairwise(path(player, 5))) <= 300 / 60 + 0.01
    assert centre(player) == (1600, 1000)
