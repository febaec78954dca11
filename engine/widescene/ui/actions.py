"""What a click on a widget asks for.

The screen that shows the widget is offered the action first. The stack carries out `CloseScreen`,
and `App.dispatch` the rest.
"""

from dataclasses import dataclass
from pathlib import Path

from ..input.bindings import InputAction, InputDevice
from ..world.commands import ScreenCommand


@dataclass(frozen=True)
class UiAction:
    """Equal actions identify the same widget from frame to frame, so the focus stays on it."""


@dataclass(frozen=True)
class BlockClicks(UiAction):
    """For a widget that only keeps clicks from what is behind it."""


# Carried out by a screen or the stack


@dataclass(frozen=True)
class CloseScreen(UiAction):
    pass


@dataclass(frozen=True)
class TurnPage(UiAction):
    """Of the inventory, the saves or the adventures."""

    by: int


@dataclass(frozen=True)
class ToggleInventory(UiAction):
    pass


@dataclass(frozen=True)
class PickItem(UiAction):
    name: str


@dataclass(frozen=True)
class PickOption(UiAction):
    key: str


@dataclass(frozen=True)
class ScrollOptions(UiAction):
    by: int  # pages


@dataclass(frozen=True)
class PickSetting(UiAction):
    """A whole row of the Settings screen."""

    name: str


@dataclass(frozen=True)
class GiveCommand(UiAction):
    """That of a widget on one of the adventure's own screens."""

    command: ScreenCommand


@dataclass(frozen=True)
class ScrollWidgets(UiAction):
    path: tuple[int, ...]  # of the list, in its tree
    pages: int


@dataclass(frozen=True)
class PickSlider(UiAction):
    field: str
    index: int | None = None  # of a value; None for the slider as a whole


@dataclass(frozen=True)
class PromptKey(UiAction):
    name: str  # "letter", "delete", "keyboard", "cancel" or "ok"
    letter: str = ""


@dataclass(frozen=True)
class PickBinding(UiAction):
    action: InputAction


@dataclass(frozen=True)
class PickDevice(UiAction):
    device: InputDevice


@dataclass(frozen=True)
class ResetBindings(UiAction):
    pass


# Carried out by the application


@dataclass(frozen=True)
class KeepSettings(UiAction):
    """Write them, since a screen has changed them."""


@dataclass(frozen=True)
class OpenScreen(UiAction):
    """One of the `MENUS`, or "accessibility", "controls" or "log"."""

    name: str


@dataclass(frozen=True)
class ContinueGame(UiAction):
    """The game in memory, or else the newest save, or else a new game."""

    adventure: str


@dataclass(frozen=True)
class StartNewGame(UiAction):
    adventure: str


@dataclass(frozen=True)
class PlayAgain(UiAction):
    """A new game of the adventure that is open."""


@dataclass(frozen=True)
class TryAgain(UiAction):
    """Take a lost game back to its retry point."""


@dataclass(frozen=True)
class GoToLauncher(UiAction):
    """Or to the adventure's main menu, if it has one and that is not already on show."""


@dataclass(frozen=True)
class Quit(UiAction):
    pass


@dataclass(frozen=True)
class Undo(UiAction):
    pass


@dataclass(frozen=True)
class AskForHint(UiAction):
    """It does nothing in an adventure with no hints, or while a script runs."""


@dataclass(frozen=True)
class MoreHint(UiAction):
    pass


@dataclass(frozen=True)
class GoBackToWinnable(UiAction):
    """Go back to the moment, or load the save, that the hint's card offers."""


@dataclass(frozen=True)
class SaveGame(UiAction):
    slot: str


@dataclass(frozen=True)
class LoadGame(UiAction):
    slot: str


@dataclass(frozen=True)
class DeleteSave(UiAction):
    slot: str


@dataclass(frozen=True)
class ExportSave(UiAction):
    slot: str


@dataclass(frozen=True)
class ImportSave(UiAction):
    """Ask the player for a save's file."""


@dataclass(frozen=True)
class LoadFile(UiAction):
    """Load a save from elsewhere, which has been imported or dropped on the window."""

    path: Path


@dataclass(frozen=True)
class ChangeSetting(UiAction):
    name: str
    by: int  # places through its choices


@dataclass(frozen=True)
class WithoutSaving(UiAction):
    """Do something that ends a game, though that game could not be saved."""

    action: UiAction
