"""The software back end's cached surfaces give the same pixels as SDL's renderer does."""

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.projects import ROOT, filled, write_project
from widescene.platform.main_loop import Presenter
from widescene.render.backends import cropping, scaled_surfaces
from widescene.render.backends.blit_queue import BlitQueue
from widescene.render.backends.scaled_surfaces import ScaledSurfaceCache
from widescene.render.backends.software import SoftwareBackend
from widescene.testing import Player

SOURCE = """
hero = Actor("hero", "blob.png", speed=400)
room = Scene(
    "room",
    Plane("sky.png", parallax=0.05, when=lambda s: s.count % 2 == 0),
    Plane("hill.png", (0, 120)),
    Prop("post", "blob.png", (150, 260)),
    Actor("cat", "blob.png", (300, 270)),
    Plane("veil.png", (0, 230), parallax=1.3, front=True),
    size=(1400, 300), spawn=(200, 265), depth=[(200, 0.6), (300, 1.2)], camera=Camera(),
)
@room.on("look", "post")
async def show_off(game):
    game.story.count += 1
    game.camera.shake(4, 0.1)
    await game.together(game.say("Look."), game.camera.zoom_to(1.3, 0.1), game.fade(0.5, 0.1))
@room.ambient
async def prowl(game):
    await game.actor("cat").walk_to((100, 262))
adventure = made(view=(400, 300))
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    sky, hill = filled("skyblue", (700, 300)), filled((0, 0, 0, 0), (1400, 180))
    veil, blob = filled((250, 0, 250, 90), (1900, 40)), filled((0, 0, 0, 0), (30, 50))
    pygame.draw.circle(sky, "yellow", (100, 50), 30)
    pygame.draw.polygon(hill, "darkgreen", [(0, 60), (500, 5), (1400, 70), (1400, 180), (0, 180)])
    pygame.draw.aacircle(blob, "orange", (12, 25), 17)
    art = {"sky": sky, "hill": hill, "veil": veil, "blob": blob}
    files = {f"assets/test/{name}.png": each for name, each in art.items()}
    return write_project(tmp_path_factory.mktemp("software"), SOURCE, files)


def differences(player):
    """Per pixel, between the window and a screenshot, which bypasses the surface cache."""
    shown = pygame.surfarray.array3d(player.app.window.window.get_surface()).astype(int)
    return abs(shown - pygame.surfarray.array3d(player.app.screenshot())).max(axis=2)


def in_software(player):
    if not isinstance(player.app.window.renderer.backend, SoftwareBackend):
        pytest.skip("needs the software back end")
    return player


ACTIONS = {
    "wait": lambda player: None,
    "walk on": lambda player: player.click(player.view.viewport.move(-9, -9).bottomright),
    "walk back": lambda player: player.click(player.view.viewport.move(9, -9).bottomleft),
    "look": lambda player: player.click(player.view.to_window((147, 235)), 3),
    "turn": lambda player: player.app.session.stage.camera.rig.rotate_to(7, 0.05),
    "turn back": lambda player: player.app.session.stage.camera.rig.rotate_to(0, 0.05),
    "menu": lambda player: player.key("escape"),
    "widen": lambda player: player.resize((500, 300)),
    "enlarge": lambda player: player.resize((600, 450)),
    "restore": lambda player: player.resize((400, 300)),
}


@pytest.fixture(scope="module")
def exact_crops():
    """Crop only where no pixel moves. `test_moving_camera.py` tests the usual crops."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(cropping, "MAX_SHIFT", 0)
        yield


@pytest.mark.usefixtures("exact_crops")
@settings(max_examples=30)
@given(
    st.lists(st.tuples(st.sampled_from(list(ACTIONS)), st.integers(1, 9)), min_size=3, max_size=8)
)
def test_the_window_matches_a_screenshot_after_any_play(folder, actions):
    player = in_software(Player(folder, "test"))
    for action, count in actions:
        ACTIONS[action](player)
        for _ in range(count):
            player.wait(1 / 60)
            player.app.show()
        assert differences(player).max() <= 4  # each layer's blend may round another way
    player.close()


@pytest.mark.parametrize(
    "adventure, scene, window",
    [("lighthouse", "harbour", (1600, 900)), ("burrow", "warren", (960, 540))],
)
def test_the_window_matches_a_screenshot_in_the_demos(adventure, scene, window):
    player = in_software(Player(ROOT, adventure, window, scene=scene))
    player.settle()
    with player.holding("right"):
        for _ in range(45):
            player.wait(1 / 60)
            player.app.show()
    assert player.app.window.renderer.backend.cache.pixels > window[0] * window[1]
    # Where an inset's edge cuts a stretched texture, the renderer shifts it by part of a pixel.
    assert (differences(player) > 6).mean() < 0.0002
    player.close()


def test_a_window_that_may_have_lost_its_pixels_is_drawn_whole(folder):
    player = in_software(Player(folder, "test"))
    presenter = Presenter(player.app, player.platform.window, player.platform.executor("preload"))
    for _ in range(4):
        presenter.show(force=True)
    screen = player.app.window.window.get_surface()
    screen.set_clip(None)
    screen.fill("red")
    presenter.show(force=True)
    presenter.close()
    assert differences(player).max() <= 4


def test_the_blit_queue_redraws_only_the_dirty_rectangle():
    screen, back, mover = (filled(*each) for each in [("black", (99, 99))] * 2 + [("red", (9, 9))])
    queue = BlitQueue(lambda: screen)
    for x in (10, 20):
        screen.set_at((90, 90), "white")
        queue.batch_for(screen.get_rect()).extend([(back, (0, 0, 99, 99)), (mover, (x, 0, 9, 9))])
        queue.end_frame()
    seen = [screen.get_at(each)[:3] for each in [(12, 2), (22, 2), (90, 90)]]
    assert seen == [(0, 0, 0), (255, 0, 0), (255, 255, 255)]


def hits_in_one_frame(cache, *quads):
    found = [cache.recent.get(each) or cache.lookup(each) for each in quads]
    cache.next_frame()
    return [each is not None for each in found]


def quad(name, width, height=1):
    return name, width, height, False, (1, 1, 9, 9)


@pytest.fixture
def cache():
    return ScaledSurfaceCache(lambda quad: pygame.Surface(quad[1:3], depth=8))


def test_a_size_that_changes_in_each_frame_is_never_cached(cache):
    found = [hits_in_one_frame(cache, quad("still", 9), quad("zooming", n)) for n in range(1, 5)]
    assert found == [[False, False], [False, False], [True, False], [True, False]]


def test_surfaces_are_cached_a_few_per_frame_and_within_a_cap(cache, monkeypatch):
    monkeypatch.setattr(scaled_surfaces, "MAX_CACHED_PIXELS", 2_500_000)
    quads = [quad(name, 1000, 1000) for name in "abc"]
    assert [sum(hits_in_one_frame(cache, *quads)) for _ in range(6)] == [0, 0, 1, 2, 2, 2]


def test_a_surface_that_is_no_longer_used_is_evicted(cache):
    for _ in range(3):
        hits_in_one_frame(cache, quad("once", 70))
    for _ in range(2 * scaled_surfaces.GENERATION_FRAMES):
        hits_in_one_frame(cache, quad("always", 5))
    assert cache.pixels == 5


def test_a_huge_or_very_long_quad_is_left_to_sdl(cache):
    quads = quad("huge", 3000, 3000), quad("long", 40_000, 9)
    assert not any(found for _ in range(9) for found in hits_in_one_frame(cache, *quads))
