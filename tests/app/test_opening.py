import os

import pygame

from tests.projects import ROOT
from widescene.loaders.project import Project
from widescene.platform import desktop
from widescene.platform.main_loop import open_app


def test_a_click_on_the_first_frame_counts(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path)
    with open_app(Project(ROOT)) as (app, _):
        app.tick((), 0)
        app.tick([pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(600, 400), button=1)], 0)
        assert app.session.adventure.name == "field"


def test_ctrl_click_is_a_right_click_on_a_mac(monkeypatch):
    """SDL does it, if it finds this hint when the window opens."""
    monkeypatch.setattr(os, "environ", {"SDL_VIDEODRIVER": "dummy"})
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "cocoa")
    seen = {}
    monkeypatch.setattr(pygame.display, "init", lambda: seen.update(os.environ))
    desktop._open_video()
    assert seen["SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK"] == "1"
