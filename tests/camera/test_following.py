from math import exp

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pygame import Vector2

from tests.camera.scenes import centre
from tests.camera.test_view import pairs
from widescene.camera import Framing
from widescene.camera.constraints import centres_within
from widescene.space import Box

WIDE = 'room = Scene("room", size=(3000, 1500), spawn=(1000, 700), camera=Camera())\n'


@given(pairs(-9000, 9000), pairs(50, 5000), st.floats(0.2, 5), st.floats(-180, 180))
def test_a_view_stays_inside_its_bounds_or_is_centred_on_them(wish, size, zoom, rotation):
    at = centres_within(Box(0, 0, *size), (800, 600), Framing(wish, zoom, rotation)).nearest(wish)
    corners = [
        Vector2(each).rotate(-rotation) / zoom + at for each in Box(-400, -300, 400, 300).corners
    ]
    seen = Box.bounding(corners)
    for axis in (0, 1):
        low, high = seen[axis], seen[axis + 2]
        if high - low > size[axis] + 1e-3:
            assert at[axis] == pytest.approx(size[axis] / 2)
        else:
            assert low > -1e-3 and high < size[axis] + 1e-3
            assert at[axis] == wish[axis] or min(low, size[axis] - high) < 1e-3


def test_the_camera_starts_on_the_player_and_ends_on_them(game):
    player = game(WIDE)
    assert player.view.to_window((1000, 700)) == (400, 300)
    player.walk_to((2000, 900))
    player.wait(3)
    assert player.view.to_window(player.position()) == pytest.approx((400, 300), abs=0.51)


@pytest.mark.parametrize(("goal", "corner"), [((0, 0), (0, 0)), ((2999, 1499), (2200, 900))])
def test_the_camera_stops_at_the_edges_on_both_axes(game, goal, corner):
    player = game(WIDE)
    player.walk_to(goal)
    player.wait(3)
    assert player.view.to_scene((0, 0)) == corner


def test_the_camera_closes_its_gap_at_six_a_second(game):
    player = game(WIDE)
    player.walk_to((1300, 700))
    gap = 1300 - centre(player)[0]
    player.wait(0.25)
    assert gap > 20
    assert 1300 - centre(player)[0] == pytest.approx(gap * exp(-1.5))


@pytest.mark.parametrize("fps", [24, 144, 1])
def test_the_path_is_the_same_at_any_frame_rate_and_never_overshoots(game, fps):
    usual, other = game(WIDE), game(WIDE)
    for player in (usual, other):
        player.walk_to((1390, 700), wait=False)
    path = []
    for _ in range(4):
        usual.wait(1)
        for _ in range(fps):
            other.wait(1 / fps, fps)
            path.append(centre(other)[0])
        assert centre(other) == pytest.approx(centre(usual))
    assert path == sorted(path)
    assert path[-1] <= 1390


def test_one_huge_frame_ends_where_many_small_ones_do(game):
    usual, other = game(WIDE), game(WIDE)
    for player, fps in ((usual, 60), (other, 1 / 5)):
        player.walk_to((1390, 700), wait=False)
        player.wait(5, fps)
    assert centre(other) == pytest.approx(centre(usual))


def test_without_a_camera_nothing_scrolls(game):
    player = game("""
        room = Scene("room", size=(3000, 1500), spawn=(400, 300))
        @room.arrive
        async def arrive(game):
            await game.camera.pan_to((2000, 1000), 0.5)
            await game.player.walk_to((2000, 1000))
    """)
    for _ in range(12):
        player.wait(1)
        assert player.view.to_scene((0, 0)) == (0, 0)
    assert player.position() == (2000, 1000)


def test_the_camera_snaps_when_a_scene_is_entered(game):
    player = game(
        'hall = Scene("hall", Exit("door", (0, 0, 99, 99), to="room", arrive=(2000, 800)))\n' + WIDE
    )
    player.use("door", wait=False)
    while player.scene == "hall":
        player.wait(1 / 60)
    assert centre(player) == (2000, 800)
