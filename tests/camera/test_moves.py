import pygame
import pytest

from tests.camera.scenes import centre, path, room
from tests.projects import extent, frames, press
from widescene.camera import CURVES
from widescene.camera.rig import Tween
from widescene.ui.actions import CloseScreen, OpenScreen, PickSetting


def seconds_busy(player):
    return sum(1 for _ in frames(player)) / 60


def test_a_pan_follows_its_curve_holds_until_the_script_ends_and_then_following_resumes(game):
    script = 'await game.camera.pan_to((2000, 1000), 2, ease="in_quad")\nawait game.wait(1)'
    player = game(room(script=script))
    assert path(player, 1)[-1] == pytest.approx((1250, 1000))
    assert path(player, 1.9)[-1] == (2000, 1000)
    assert path(player, 4)[-1] == pytest.approx((1000, 1000))


def test_following_pauses_during_a_pan(game):
    script = 'game.camera.pan_to("owl", 0.5, wait=False)\nawait game.player.walk_to((100, 100))'
    assert set(path(game(room(script=script)), 3)[30:]) == {(2000, 700)}


def test_a_pan_past_the_edge_ends_at_the_edge_and_the_script_goes_on(game):
    player = game(room(script='await game.camera.pan_to((-900, 9000), 1)\nawait game.say("On.")'))
    player.wait(1.1)
    assert (centre(player), player.lines) == ((400, 1700), ["On."])


def test_a_new_pan_replaces_the_old_from_where_it_is(game):
    script = """game.camera.pan_to((3000, 1000), 2, ease="linear", wait=False)
await game.wait(1)
await game.camera.pan_to((2000, 400), 1, ease="linear")
await game.wait(5)"""
    player = game(room(script=script))
    assert path(player, 1.5)[-1] == pytest.approx((2000, 700), abs=20)
    assert path(player, 3)[-1] == (2000, 400)


def test_zero_seconds_jumps(game):
    moves = ["pan_to((2000, 700), 0)", "zoom_to(2, 0)", "rotate_to(10, 0)"]
    player = game(
        room(
            script="".join(f"await game.camera.{each}\n" for each in moves)
            + 'await game.say("Hi.")'
        )
    )
    framing = player.view.framing
    assert (framing.centre, framing.zoom, framing.rotation, player.lines) == (
        (2000, 700),
        2,
        10,
        ["Hi."],
    )


def test_a_snap_cancels_a_pan(game):
    script = """pan = game.camera.pan_to((3000, 1000), 9, wait=False)
await game.wait(2)
game.camera.snap()
await pan"""
    player = game(room(script=script))
    assert seconds_busy(player) == pytest.approx(2, abs=0.02)
    assert centre(player) == (1000, 1000)


@pytest.mark.parametrize(
    "move", ["pan_to((0, 0), 2, wait=False)", "zoom_to(2, 2, wait=False)", "shake(5, 2)"]
)
def test_a_script_can_await_what_is_left_of_a_move(game, move):
    player = game(room(script=f"move = game.camera.{move}\nawait game.wait(1.5)\nawait move"))
    assert seconds_busy(player) == pytest.approx(2, abs=0.04)


def test_a_zoom_holds_until_the_scene_is_left(game):
    source = room(
        things='Exit("door", (1050, 950, 50, 50), to="yard")', script="await game.camera.zoom_to(2)"
    )
    player = game(source + 'yard = Scene("yard", camera=Camera())')
    player.wait(5)
    assert player.view.framing.zoom == 2
    player.use("door")
    assert player.view.framing.zoom == 1


def test_skipping_leaves_the_picture_as_watching_does(game):
    script = """await game.camera.pan_to("owl", 1)
await game.camera.zoom_to(0.5, 1)
game.camera.follow("post")
await game.camera.shake(9, 1)
await game.camera.rotate_to(5, 1)"""
    watcher, skipper = game(room(script=script)), game(room(script=script))
    watcher.wait(9)
    skipper.wait(0.5)
    skipper.key("escape")
    pictures = [pygame.image.tobytes(each.screenshot(), "RGB") for each in (watcher, skipper)]
    assert pictures[0] == pictures[1]


@pytest.mark.parametrize("curve", CURVES)
def test_every_curve_runs_from_0_to_1_with_no_jolt_at_either_end(curve):
    ends = [Tween(0, 1, curve, seconds=1, elapsed=each).eased for each in (1e-8, 1 - 1e-8)]
    assert ends == pytest.approx([0, 1], abs=0.001)


def jolts(player, count):
    seen = []
    for _ in range(count):
        player.wait(1 / 60)
        x, y = player.view.to_window((1000, 1000))
        seen.append(max(abs(x - 400), abs(y - 300)))
    return seen


def test_a_shake_decays_and_moves_only_the_picture(game):
    player = game(room(script="game.camera.shake(20, 1)"))
    seen = jolts(player, 70)
    assert 12 < max(seen[:20]) <= 20
    assert 0 < max(seen[45:]) <= 5
    assert not any(seen[60:])
    assert centre(player) == player.position() == (1000, 1000)


@pytest.mark.parametrize(("second", "reach"), [(2, 15), (60, 60)])
def test_only_a_stronger_shake_replaces_one(game, second, reach):
    script = f"game.camera.shake(20, 2)\nawait game.wait(0.5)\ngame.camera.shake({second}, 2)"
    assert max(jolts(game(room(script=script)), 60)[30:]) == pytest.approx(reach, rel=0.35)


def test_a_shake_bares_no_strip_at_the_edge_of_a_scene(game):
    player = game("""
        room = Scene("room", Plane("blue_800x600.png"))
        @room.arrive
        async def arrive(game):
            game.camera.shake(20, 1)
    """)
    for _ in range(20):
        player.wait(1 / 60)
        assert extent(player.screenshot(), "black") is None


def test_reduced_motion_turns_shake_off(game):
    player = game(room(script="game.camera.shake(20, 1)"))
    player.key("escape")
    press(
        player,
        OpenScreen("settings"),
        PickSetting("reduced_motion"),
        CloseScreen(),
        CloseScreen(),
    )
    assert not any(jolts(player, 30))


def test_a_zoom_keeps_the_target_on_its_anchor(game):
    player = game(room("anchor=(0.1, 0.9)", script="await game.camera.zoom_to(3, 0.3)"))
    for _ in frames(player):
        assert player.view.to_window((1000, 1000)) == pytest.approx((80, 540), abs=1)


def test_skipping_a_line_does_not_move_a_camera_at_rest_in_its_dead_zone(game):
    script = 'await game.player.walk_to((1100, 1000))\nawait game.say("Hello.")'
    player = game(room("deadzone=400", script=script))
    player.wait(1)
    player.key("escape")
    assert centre(player) == (1000, 1000)
