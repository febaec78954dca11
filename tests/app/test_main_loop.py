import gc
import os
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Event, Timer
from types import SimpleNamespace

import pygame
import pytest

from widescene.platform.desktop import DesktopPlatform, FrameClock
from widescene.platform.main_loop import Presenter

SOURCE = """
planes = Plane("green_4000x600.png"), Plane("red_4000x500.png")
hall = Scene("hall", Plane("red_800x600.png"), Exit("door", (0, 200, 99, 99), to="yard"))
yard = Scene("yard", *planes, Hotspot("gate", (0, 200, 99, 99)))
shed = Scene("shed", Plane("white_800x600.png"))
wood = Scene("wood", Plane("blue_800x600.png"))
@yard.on("use", "gate")
async def leave(game):
    await game.go("wood")
"""


@pytest.fixture
def player(game):
    return game(SOURCE)


def present(player):
    return Presenter(player.app, player.platform.window, player.platform.executor("preload"))


@pytest.fixture
def presenter(player):
    made = present(player)
    yield made
    made.close()
    assert gc.get_freeze_count() == 0


def in_memory(player, presenter):
    presenter.show()
    scenes = player.session.adventure.scenes
    return [name for name, each in scenes.items() if each.planes[0].art.is_loaded]


def test_exits_and_the_next_listed_scene_are_preloaded(player, presenter):
    assert in_memory(player, presenter) == ["hall", "yard"]
    player.use("door")
    assert in_memory(player, presenter) == ["hall", "yard", "shed"]


def test_the_scene_that_a_script_goes_to_is_preloaded_while_the_screen_fades(player, presenter):
    player.use("door")
    presenter.show()
    player.use("gate", wait=False)
    while not player.session.stage.fade.opacity:
        player.wait(1 / 60)
    assert (player.scene, "wood" in in_memory(player, presenter)) == ("yard", True)


def test_a_short_sound_of_any_kind_is_preloaded(game, monkeypatch):
    names = ["a.flac", "a.mp3", "a.ogg", "a.opus", "a.wav"]
    player, decoded = game(SOURCE, {f"assets/test/{each}": "" for each in names}), []
    monkeypatch.setattr(player.platform.audio, "duration", lambda file: decoded.append(file.name))
    with closing(present(player)) as presenter:
        presenter.show()
    assert sorted(decoded) == names


def test_a_frame_like_the_last_is_not_drawn_again(player, presenter, monkeypatch):
    drawn = []
    monkeypatch.setattr(player.app.window.renderer, "show", drawn.append)
    for _ in range(5):
        player.wait(1 / 60)
        presenter.show()
    assert len(drawn) == 1
    presenter.show(force=True)
    player.move((50, 250))
    presenter.show()
    assert len(drawn) == 3


def test_a_new_scene_is_set_up_behind_the_fade(player, presenter):
    presenter.show()
    player.use("door", wait=False)
    while player.scene == "hall":
        player.wait(1 / 60)
    presenter.show()
    assert presenter.is_loading
    while presenter.is_loading:
        presenter.show()
    store = player.app.window.renderer.textures
    size = store.size_bytes
    player.app.window.renderer.draw_scene(player.app.frame.draw_list)
    assert store.uploads_this_frame <= 1 < size


def test_no_time_passes_while_the_window_is_minimised(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    with closing(DesktopPlatform((800, 600), tmp_path)) as platform:
        platform.poll(busy=True)
        pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
        platform.poll(busy=True)
        assert platform.window.minimised
        pygame.event.post(pygame.Event(pygame.WINDOWRESTORED))
        assert (platform.poll(busy=True)[1], platform.window.minimised) == (0, False)
        assert platform.poll(busy=True)[1] > 0


def test_loading_ends_though_each_frame_has_a_new_picture(game):
    player = game(SOURCE, debug=True)
    player.key("f1")  # the overlay shades the ground afresh in each frame
    with closing(present(player)) as presenter:
        player.use("door", wait=False)
        while player.scene == "hall":
            player.wait(1 / 60)
        for _ in range(50):
            player.app.tick((), 0)
            presenter.show()
        assert not presenter.is_loading


def test_a_broken_link_among_the_sounds_does_not_stop_the_reading_ahead(player, presenter):
    (player.session.adventure.files.folder / "gone.ogg").symlink_to("nowhere")
    assert in_memory(player, presenter) == ["hall", "yard"]


def test_an_autosave_holds_up_no_frame_and_never_overtakes_a_later_one(
    player, presenter, monkeypatch
):
    saving, disk_is_free = player.session.saving, Event()
    saving.slots.path_to_write("slot-1")  # the folder is claimed on the main thread, once
    player.app.writer._executor = ThreadPoolExecutor(1)
    monkeypatch.setattr(os, "fsync", lambda file: disk_is_free.wait(30))
    player.use("door")
    assert (player.scene, saving.slots.filled()) == ("yard", [])
    player.walk_to((600, 400))
    Timer(0.05, disk_is_free.set).start()
    saving.autosave()
    player.load(saving.slots.path(*saving.slots.filled()))
    assert player.position() == (600, 400)


def test_the_player_hears_of_an_autosave_that_fails_in_the_background(player, presenter, capsys):
    (player.app.storage.root / "saves").write_text("in the way")
    player.use("door")
    player.app.writer.flush()
    player.wait(0.1)
    assert "cannot save" in player.notice


def test_a_stall_is_not_game_time(player):
    clock = FrameClock()
    clock._clock = SimpleNamespace(tick=lambda rate: 8000)  # as after dragging the window
    assert clock.wait(active=True, minimised=False) == 0.125


def test_a_frame_is_drawn_whole_after_the_graphics_device_is_reset(player):
    before = pygame.image.tobytes(player.screenshot(), "RGB")
    player.app.tick([pygame.Event(pygame.RENDER_DEVICE_RESET)], 0)
    assert player.app.window.renderer.textures.size_bytes == 0
    assert pygame.image.tobytes(player.screenshot(), "RGB") == before
