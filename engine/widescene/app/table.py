"""`Table`: a session, with all that goes with it in this application."""

from collections.abc import Callable
from pathlib import Path

from ..model.loaded import LoadedAdventure
from ..model.phrases import Phrase
from ..render.ink import Ink
from ..ui import Intent, Skin
from .audio import Audio
from .keeper import Keeper
from .scribe import Scribe
from .session import Session
from .settings import Settings
from .tongue import Tongue


class Table:
    def __init__(
        self,
        adventure: LoadedAdventure,
        settings: Settings,
        audio: Audio,
        data: Path,
        thumbnail: Callable[[], bytes],
        scribe: Scribe,
        home: Phrase,
    ) -> None:
        self.session = Session(adventure, Tongue(adventure, settings, audio))
        self.keeper = Keeper(self.session, data, thumbnail, scribe)
        self.ink = Ink(adventure.font)
        self.skin = Skin(adventure.font)
        self.home = home
        self.confirming: Intent | None = None  # replacing or deleting a save takes two choices
        self.load_page = 0
