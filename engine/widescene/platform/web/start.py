"""Where a web build's Python starts, once the page has unpacked it and the game."""

import gc
import logging

from ...app.application import App
from ...app.info import AppInfo
from ...baked import PROJECT, facts
from ...loaders.project import BundledProject
from ...media.browser.pictures import decode_ahead
from .browser import BrowserPlatform
from .late_imports import LateFinder
from .loop import FrameLoop


def start() -> FrameLoop:
    """The page has switched the garbage collector off, since starting makes little garbage."""
    LateFinder.install()
    logging.getLogger("pytmx").setLevel(logging.CRITICAL)  # or it tells of pygame's absence
    about = facts(PROJECT)
    decode_ahead(about["opening"])
    project = BundledProject(PROJECT, tuple(about["adventures"]))
    info = AppInfo(**about["info"])
    app = App(project, BrowserPlatform(), info=info)
    loop = FrameLoop(app)
    if info.single_game:
        app.open_main_menu(project.load(project.offered[0]))
    gc.freeze()  # all that has been loaded lasts as long as the page
    gc.enable()
    return loop
