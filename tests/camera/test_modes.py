from itertools import pairwise
from math import exp

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.camera.scenes import centre, path, room
from widescene.camera import constraints


def lag(game, camera, seconds=4):
    """How far the camera trails a player who has walked at 200 px/s for a while."""
    player = game(room(camera, script="await game.player.walk_to((3500, 1000))"))
    player.wait(seconds)
    return player.position()[0] - centre(player)[0]


@pytest.mark.parametrize(
    ("camera", "trails_by"),
    [
        ('mode="snap"', 0),
        ('mode="snap", top_speed=10', 0),
        ("", 200 / 6),
        ("rate=2", 200 / 2),
        ('mode="spring"', 200 * 0.25),
        ('mode="linear"', 0),
        ('mode="linear", speed=150', 4 * 50),
    ],
)
def test_each_mode_trails_a_walker_by_its_own_distance(game, camera, trails_by):
    assert lag(game, camera) == pytest.approx(trails_by, abs=2)


@pytest.mark.parametrize("mode", ["exponential", "spring", "linear"])
def test_a_top_speed_holds_and_the_camera_still_arrives_without_overshoot(game, mode):
    player = game(room(f'mode="{mode}", top_speed=300', script="game.camera.follow((2500, 1000))"))
    xs = [x for x, _ in path(player, 8)]
    assert max(b - a for a, b in pairwise(xs)) == pytest.approx(300 / 60)
    assert xs == sorted(xs)
    assert xs[-1] == pytest.approx(2500)


def test_linear_goes_at_600_pixels_a_second(game):
    player = game(room('mode="linear"', script="game.camera.follow((2500, 1000))"))
    assert path(player, 1)[-1] == pytest.approx((1600, 1000))


@pytest.mark.parametrize("mode", ["snap", "exponential", "spring", "linear"])
def test_a_dead_zone_holds_the_camera_until_the_target_leaves_it(game, mode):
    player = game(room(f'mode="{mode}", deadzone=(300, 100)'))
    for goal, rests_at in [
        ((1140, 960), (1000, 1000)),
        ((1300, 1100), (1150, 1050)),
        ((1010, 1010), (1150, 1050)),
    ]:
        player.walk_to(goal)
        assert path(player, 3)[-1] == pytest.approx(rests_at, abs=0.01)


@pytest.mark.parametrize("mode", ["snap", "exponential", "spring", "linear"])
@pytest.mark.parametrize("fps", [24, 144, 1 / 5])
def test_every_mode_takes_the_same_path_at_any_frame_rate(game, mode, fps):
    source = room(
        f'mode="{mode}", look_ahead=80, deadzone=40',
        script="await game.player.walk_to((2100, 1500))",
    )
    usual, other = game(source), game(source)
    usual.wait(5)
    xs = [x for x, _ in path(other, 5, fps)]
    assert centre(other) == pytest.approx(centre(usual))
    assert xs == sorted(xs)


@given(st.floats(-500, 500), st.floats(0.001, 5), st.integers(2, 50))
def test_easing_does_not_depend_on_how_time_is_sliced(start, seconds, slices):
    eased, sprung = (start, 0), ((start, 0), (0, 0))
    for _ in range(slices):
        eased = constraints.exponential(eased, (0, 0), 6, seconds / slices)
        sprung = constraints.spring(*sprung, (0, 0), 0.25, seconds / slices)
    assert eased[0] == pytest.approx(start * exp(-6 * seconds), abs=1e-6)
    assert sprung[0][0] == pytest.approx(start * (1 + 8 * seconds) * exp(-8 * seconds), abs=1e-6)


@pytest.mark.parametrize(
    ("follow", "place"),
    [('"owl"', (2000, 700)), ('"post"', (600, 1500)), ("(900, 800)", (900, 800))],
)
def test_it_follows_an_actor_a_prop_or_a_point(game, follow, place):
    assert centre(game(room(f"follow={follow}"))) == place
    player = game(room(script=f"game.camera.follow({follow})"))
    steps_taken = path(player, 4)
    assert steps_taken[0] != pytest.approx(place, abs=50)
    assert steps_taken[-1] == pytest.approx(place)


def test_rigid_following_does_not_trail(game):
    script = 'game.camera.follow("owl", rigid=True)\nawait game.actor("owl").walk_to((3000, 700))'
    player = game(room(script=script))
    player.wait(1)
    assert centre(player) == player.position("owl")


@pytest.mark.parametrize("lens", ["", "zoom=2, rotation=30"])
def test_an_anchor_puts_the_target_anywhere_on_screen(game, lens):
    player = game(room(f"anchor=(0.25, 0.8), {lens}"))
    assert player.view.to_window(player.position()) == pytest.approx((200, 480), abs=1)


def test_it_looks_ahead_the_way_the_player_faces(game):
    player = game(room('look_ahead=(120, 50), mode="snap"'))
    for goal, rests_at in [
        ((900, 1000), (780, 1000)),
        ((900, 900), (900, 850)),
        ((950, 900), (1070, 900)),
    ]:
        player.walk_to(goal, wait=False)
        xs = [x for x, _ in path(player, 5)]
        assert centre(player) == pytest.approx(rests_at, abs=1)
        assert max(abs(b - a) for a, b in pairwise(xs)) < 25


@pytest.mark.parametrize(
    ("pointer", "lean"), [((400, 300), (0, 0)), ((600, 300), (50, 0)), ((0, 600), (-70.7, 70.7))]
)
def test_mouse_look_leans_up_to_its_cap_and_rests_under_a_still_pointer(game, pointer, lean):
    player = game(room("mouse_look=100"))
    player.move(pointer)
    for _ in range(2):
        assert path(player, 5)[-1] == pytest.approx((1000 + lean[0], 1000 + lean[1]), abs=0.1)


def test_a_vista_shifts_the_framing_while_the_player_is_in_it(game):
    player = game(room(things="Vista((1100, 900, 200, 200), shift=(0, 150))"))
    for goal, rests_at in [((1200, 1000), (1200, 1150)), ((1000, 1000), (1000, 1000))]:
        player.walk_to(goal)
        assert path(player, 5)[-1] == pytest.approx(rests_at, abs=0.1)


@pytest.mark.parametrize("seconds", [0, 1])
def test_a_switch_arrives_at_the_other_camera_in_its_time(game, seconds):
    source = room(script=f'game.camera.switch("far", {seconds})')
    player = game(
        source.replace("Camera()", '[Camera(), Camera(name="far", follow="owl", zoom=2)]')
    )
    if seconds:
        assert path(player, 0.5)[-1] == pytest.approx((1500, 850))
        player.wait(0.5)
    assert (centre(player), player.view.framing.zoom) == ((2000, 700), 2)


@pytest.mark.parametrize(
    ("camera", "cause"),
    [
        ('mode="sprung"', "did you mean 'spring'"),
        ('follow="spring"', "write mode='spring'"),
        ('follow="owls"', "did you mean 'owl'"),
        ('scroll=["key"]', "did you mean 'keys'"),
        ("deadzone=-1", "deadzone must be 0 or more"),
    ],
)
def test_a_mistake_in_a_camera_is_named(refused, camera, cause):
    assert cause in refused(room(camera)).cause
