import gc
import os
from contextlib import closing
from threading import Event, Timer
from types import SimpleNamespace

import pygame
import pytest

from widescene.platform.desktop import FrameClock, Presenter

SOURCE = """
planes = Plane("green_4000x600.png"), Plane("red_4000x500.png")
hall = Scene("hall", Plane("red_800x600.png"), Exit("door", (0, 200, 99, 99), to="yard"))
yard = Scene("yard", *planes, Hotspot("gate", (0, 200, 99, 99)))
wood = Scene("wood", Plane("blue_800x600.png"))
@yard.on("use", "gate")
async def leave(game):
    await set_off(game, 2)
async def set_off(game, tries):
    await (set_off(game, tries - 1) if tries else game.go("wood"))
"""


@pytest.fixture
def player(game):
    return game(SOURCE)


@pytest.fixture
def presenter(player):
    made = Presenter(player.app)
    yield made
    made.close()
    assert gc.get_freeze_count() == 0


def in_memory(player, presenter):
    presenter.show()
    presenter._preloader._thread.submit(int).result()
    scenes = player.session.adventure.scenes
    return [name for name, each in scenes.items() if "surface" in vars(each.planes[0].art)]


def test_the_scenes_next_door_are_read_ahead_and_others_are_forgotten(player, presenter):
    assert in_memory(player, presenter) == ["hall", "yard"]
    player.use("door")
    assert in_memory(player, presenter) == ["yard", "wood"]


def test_a_frame_like_the_last_is_not_drawn_again(player, presenter, monkeypatch):
    drawn = []
    monkeypatch.setattr(player.app.display.renderer, "show", drawn.append)
    for _ in range(5):
        player.wait(1 / 60)
        presenter.show()
    assert len(drawn) == 1
    presenter.show(anyway=True)
    player.move((50, 250))
    presenter.show()
    assert len(drawn) == 3


def test_a_new_scene_is_set_up_behind_the_fade(player, presenter):
    presenter.show()
    player.use("door", wait=False)
    while player.scene == "hall":
        player.wait(1 / 60)
    presenter.show()
    assert presenter.setting_up
    while presenter.setting_up:
        presenter.show()
    store = player.app.display.renderer.store
    size = store.size
    player.app.display.renderer.draw_scene(player.app.frame.draw_list)
    assert store.prepared <= 1 < size


def test_no_time_passes_while_the_window_is_minimised(player):
    clock = FrameClock()
    pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
    clock.wait(busy=True)
    pygame.event.post(pygame.Event(pygame.WINDOWRESTORED))
    assert (clock.minimised, clock.wait(busy=True)[1], clock.minimised) == (True, 0, False)
    assert clock.wait(busy=True)[1] > 0


def test_setting_up_ends_though_each_frame_has_a_new_picture(game):
    player = game(SOURCE, debug=True)
    player.key("f1")  # the overlay shades the ground afresh in each frame
    with closing(Presenter(player.app)) as presenter:
        player.use("door", wait=False)
        while player.scene == "hall":
            player.wait(1 / 60)
        for _ in range(50):
            player.front.advance(0)
            presenter.show()
        assert not presenter.setting_up


def test_a_broken_link_among_the_sounds_does_not_stop_the_reading_ahead(player, presenter):
    (player.session.adventure.files.folder / "gone.ogg").symlink_to("nowhere")
    assert in_memory(player, presenter) == ["hall", "yard"]


def test_an_autosave_holds_up_no_frame_and_never_overtakes_a_later_one(
    player, presenter, monkeypatch
):
    saving, disk_is_free = player.app.table.saving, Event()
    monkeypatch.setattr(os, "fsync", lambda file: disk_is_free.wait(30))
    player.use("door")
    assert (player.scene, saving.slots.filled()) == ("yard", [])
    player.walk_to((600, 400))
    Timer(0.05, disk_is_free.set).start()
    saving.autosave()
    presenter.close()
    player.load(saving.slots.path(*saving.slots.filled()))
    assert player.position() == (600, 400)


def test_the_player_hears_of_an_autosave_that_fails_aside(player, presenter, capsys):
    (player.app.data / "saves").write_text("in the way")
    player.use("door")
    player.app.writer.catch_up()
    player.wait(0.1)
    assert "cannot save" in player.app.notice


def test_a_stall_is_not_game_time(player):
    clock = FrameClock()
    clock._clock = SimpleNamespace(tick=lambda rate: 8000)  # as after dragging the window
    assert clock.wait(busy=True)[1] == 0.125


def test_a_frame_is_drawn_whole_after_the_graphics_device_is_reset(player):
    before = pygame.image.tobytes(player.screenshot(), "RGB")
    player.app.handle(pygame.Event(pygame.RENDER_DEVICE_RESET))
    assert player.app.display.renderer.store.size == 0
    assert pygame.image.tobytes(player.screenshot(), "RGB") == before
