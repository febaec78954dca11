"""`Overlays`: what the game screen shows of an adventure's own screens and prompts."""

from ...input.gestures import Gesture
from ...model.strings import UiString
from ...visibility.buttons import corner_buttons
from ..actions import GoToLauncher, OpenScreen, UiAction
from ..frame import Frame
from ..schemes import GameSession
from ..stack import Screen


class Overlays:
    """The game screen offers it each action and gesture first."""

    def __init__(self, session: GameSession, owner: Screen) -> None:
        self._session, self._owner = session, owner

    @property
    def name(self) -> str | None:
        """That of the modal screen or the prompt that is on top."""
        return None

    @property
    def takes_text(self) -> bool:
        return False

    def on_action(self, action: UiAction, *, secondary: bool) -> bool:
        return False

    def on_gesture(self, gesture: Gesture, frame: Frame) -> bool:
        return False

    def lay_out(self, frame: Frame) -> None:
        ui = frame.ui
        (home, menu), chip = corner_buttons(ui.area), ui.theme.chip
        ui.icon_button(home, "home", GoToLauncher(), ui.home, chip, takes_focus=False)
        ui.icon_button(menu, "menu", OpenScreen("pause"), UiString.MENU, chip, takes_focus=False)
