"""`AppInfo`: the application's name, and where it keeps the user's data."""

from dataclasses import dataclass
from pathlib import Path

from ..model.strings import UiString


@dataclass(frozen=True)
class AppInfo:
    title: str  # of the window and the launcher
    folder: str  # the name of the data folder
    single_game: bool = False  # one built adventure, which has a main menu in place of the launcher

    @property
    def data(self) -> Path:
        import platformdirs  # a browser has none, and never asks

        return platformdirs.user_data_path(self.folder, appauthor=False)

    @property
    def home(self) -> UiString:
        return UiString.MAIN_MENU if self.single_game else UiString.HUB


ENGINE = AppInfo("widescene", "widescene")
