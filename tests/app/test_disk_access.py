"""Frames do not read the disk, and a large folder or translation is not read again and again."""

import os
from concurrent.futures import ThreadPoolExecutor
from threading import Event, Timer

import pygame
import pytest
from babel.messages.pofile import PoFileParser

from tests.projects import disk_calls, press, voice_files, write_project
from widescene import Fault
from widescene.app.saving import AUTOSAVE_EVERY
from widescene.loaders.asset_folder import AssetFolder
from widescene.testing import targeting
from widescene.ui.actions import DeleteSave, LoadGame, OpenScreen, SaveGame

ROOM = 'room = Scene("room")'


@pytest.mark.parametrize("page", ["save", "load"])
def test_an_open_page_of_saves_does_not_ask_the_disk_in_each_frame(game, page):
    player = game(ROOM)
    press(player, OpenScreen("pause"), OpenScreen("save"), SaveGame("slot-1"))
    press(player, OpenScreen("pause"), OpenScreen(page))
    with disk_calls() as paths:
        player.wait(1)
    assert (player.screen, paths) == (page, [])


def test_the_load_page_lists_no_autosave_that_is_being_replaced(game, monkeypatch):
    player = game('room = Scene("room", Exit("door", (0, 200, 99, 99), to="room"))')
    player.use("door")
    player.app.writer._executor, disk_is_free = ThreadPoolExecutor(1), Event()
    monkeypatch.setattr(os, "fsync", lambda file: disk_is_free.wait(30))
    player.walk_to((600, 500))
    player.wait(AUTOSAVE_EVERY, fps=1)
    replaced = player.session.saving.own_autosave
    Timer(0.2, disk_is_free.set).start()
    press(player, OpenScreen("pause"), OpenScreen("load"))
    assert player.session.saving.own_autosave != replaced
    assert targeting.on_widget(player.app.frame, LoadGame(player.session.saving.own_autosave))


def test_a_click_on_a_save_that_the_same_frame_has_deleted_does_nothing(game):
    player = game('room = Scene("room", Exit("door", (0, 200, 99, 99), to="room"))')
    player.use("door")
    press(player, OpenScreen("pause"), OpenScreen("load"))
    slot, frame = player.session.saving.own_autosave, player.app.frame
    clicks = (targeting.on_widget(frame, each(slot)) for each in (DeleteSave, DeleteSave, LoadGame))
    player.app.tick([pygame.Event(pygame.MOUSEBUTTONDOWN, pos=at, button=1) for at in clicks], 0)
    assert (player.session.saving.slots.filled(), player.notice) == ([], "")


def test_a_translation_is_parsed_again_only_when_it_has_changed(game, monkeypatch):
    player = game(ROOM, {"assets/test/locale/it.po": 'msgid "A"\nmsgstr "B"\n'})
    player.settings.language = "it"
    assert player.session.localization.translate("A") == "B"
    with monkeypatch.context() as patch:
        patch.setattr(PoFileParser, "parse", None)
        player.restart()
        assert player.session.localization.translate("A") == "B"
    (player.app.project.folder / "assets/test/locale/it.po").write_text('msgid "A"\nmsgstr "C"\n')
    player.restart()
    assert player.session.localization.translate("A") == "C"


def test_a_folder_is_listed_once_for_all_its_files_and_a_new_one_is_found(tmp_path, monkeypatch):
    folder = write_project(tmp_path, ROOM, voice_files(50)) / "assets/test"
    assets, listed, listdir = AssetFolder(folder), [], os.listdir
    monkeypatch.setattr(os, "listdir", lambda path: listed.append(path) or listdir(path))
    for n in range(50):
        assets.find(f"voice/en/line-{n}.ogg")
    assert listed.count(folder / "voice/en") == 1
    (folder / "voice/en/new.ogg").touch()
    assert assets.find("voice/en/new.ogg") == folder / "voice/en/new.ogg"


def test_voice_files_are_searched_for_a_missing_file_only_if_it_is_named_as_one(tmp_path):
    assets = AssetFolder(write_project(tmp_path, ROOM, voice_files(1)) / "assets/test")
    with disk_calls() as paths, pytest.raises(Fault, match="did you mean 'white_20x60"):
        assets.find("whte_20x60.png")
    assert [each for each in paths if each.endswith(".ogg")] == []
    with pytest.raises(Fault, match="did you mean 'voice/en/line-0"):
        assets.find("voice/en/lne-0.ogg")
