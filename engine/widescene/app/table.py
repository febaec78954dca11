"""`Table`: a session, with all that goes with it in this application."""

from collections.abc import Callable
from pathlib import Path

from ..model.loaded import LoadedAdventure
from ..model.strings import UiString
from ..render.pen import PenRasterizer
from ..ui import Intent, SurfaceCache
from .audio import Audio
from .localization import Localization
from .saving import SaveLoad, SaveWriter
from .session import Session
from .settings import Settings


class Table:
    def __init__(
        self,
        adventure: LoadedAdventure,
        settings: Settings,
        audio: Audio,
        data: Path,
        thumbnail: Callable[[], bytes],
        writer: SaveWriter,
        home: UiString,
    ) -> None:
        self.session = Session(adventure, Localization(adventure, settings, audio))
        self.saving = SaveLoad(self.session, data, thumbnail, writer)
        self.ink = PenRasterizer(adventure.font)
        self.skin = SurfaceCache(adventure.font)
        self.home = home
        self.confirming: Intent | None = None  # replacing or deleting a save takes two choices
        self.load_page = 0
