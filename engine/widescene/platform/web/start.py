"""Where a web build's Python starts, once the page has unpacked it and the game."""

import gc
import logging
from contextlib import suppress
from pathlib import Path

import msgspec

from ...app.application import App
from ...app.info import AppInfo
from ...baked import PROJECT, facts
from ...loaders.project import BundledProject
from ...media.browser.page import graphics
from ...media.browser.pictures import decode_ahead, jpeg_url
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
    if not graphics().canWait:
        _load_thumbnails(app.storage.root)
    if info.single_game:
        app.open_main_menu(project.load(project.offered[0]))
    gc.freeze()  # all that has been loaded lasts as long as the page
    gc.enable()
    return loop


class _Thumbnailed(msgspec.Struct):
    thumbnail: bytes


def _load_thumbnails(data: Path) -> None:
    """Now, since a menu cannot wait for them in this browser."""
    for save in data.glob("saves/*/*.json"):
        with suppress(msgspec.DecodeError):
            jpeg = msgspec.json.decode(save.read_bytes(), type=_Thumbnailed).thumbnail
            graphics().keep(jpeg_url(jpeg))
