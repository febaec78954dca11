"""`Brand`: the name that the application goes by."""

from dataclasses import dataclass
from pathlib import Path

import platformdirs

from ..model.phrases import Phrase


@dataclass(frozen=True)
class Brand:
    title: str  # of the window and the hub
    folder: str  # the name of the data folder
    alone: bool = False  # one shipped adventure, for which the hub is a main menu

    @property
    def data(self) -> Path:
        return platformdirs.user_data_path(self.folder, appauthor=False)

    @property
    def home(self) -> Phrase:
        return Phrase.MAIN_MENU if self.alone else Phrase.HUB


ENGINE = Brand("widescene", "widescene")
