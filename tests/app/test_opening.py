import os
import subprocess
import sys

import pygame

from tests.projects import ROOT
from widescene.loaders.project import Project
from widescene.platform import desktop
from widescene.platform.desktop import open_app

FIRST_FRAME = """
import os, sys
from widescene.cli import main
from widescene.render.canvas import Canvas
Canvas.show = lambda *_: print(*sys.modules, flush=True) or os._exit(0)
main([])
"""


def test_the_hub_shows_before_scenes_scripts_or_numpy_are_imported(tmp_path):
    env = os.environ | {"SDL_VIDEODRIVER": "dummy", "XDG_DATA_HOME": str(tmp_path)}
    command = [sys.executable, "-c", FIRST_FRAME]
    imported = set(subprocess.check_output(command, cwd=ROOT, env=env, text=True).split())
    assert "widescene.ui.shelf" in imported
    assert not imported & {"numpy", "msgspec", "widescene.camera", "widescene.world"}


def test_a_click_on_that_first_frame_counts(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path)
    with open_app(Project(ROOT), None) as app:
        app.handle(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(200, 400), button=1))
        assert app.session.adventure.name == "field"


def test_ctrl_click_is_a_right_click_on_a_mac(monkeypatch):
    """SDL does it, if it finds this hint when the window opens."""
    monkeypatch.setattr(os, "environ", {"SDL_VIDEODRIVER": "dummy"})
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "cocoa")
    seen = {}
    monkeypatch.setattr(pygame.display, "init", lambda: seen.update(os.environ))
    desktop._open_video()
    assert seen["SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK"] == "1"
