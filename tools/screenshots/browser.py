"""A web build in Chromium's own window. Run it under `xvfb-run -s "-screen 0 1000x720x24"`."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pygame
from PIL import ImageGrab
from playwright.sync_api import sync_playwright

from tools.browser.tab import CHROMIUM, Tab, serving
from tools.screenshots.taking import ROOT, save
from widescene.build import Release
from widescene.build.web import build_site
from widescene.loaders.project import Project

_WINDOW = ["--disable-gpu", "--test-type", "--window-position=0,0", "--window-size=1000,720"]


def hub_and_game() -> None:
    project = Project(ROOT)
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        build_site(Release.of(project, project.names_for_hub(), "widescene"), Path(folder, "demos"))
        browser = playwright.chromium.launch(executable_path=CHROMIUM, headless=False, args=_WINDOW)
        with serving(Path(folder)) as origin:
            tab = Tab(browser.new_page(no_viewport=True, locale="en-GB"))
            tab.open(f"{origin}/demos/")
            hub = _screen(tab)
            tab.python("app.open_main_menu(app.project.load('midnight'))")
            save("browser", [hub, _screen(tab)], height=540)
        browser.close()


def _screen(tab: Tab) -> pygame.Surface:
    tab.wait_frames(90)
    picture = ImageGrab.grab().convert("RGB")
    return pygame.image.frombytes(picture.tobytes(), picture.size, "RGB")
