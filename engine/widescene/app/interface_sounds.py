"""`InterfaceSounds`: notices when a theme's sounds are due."""

from collections.abc import Mapping
from pathlib import Path

from ..ui.actions import BlockClicks, ScrollWidgets, UiAction
from ..ui.frame import Frame
from ..ui.stack import ScreenStack


class InterfaceSounds:
    def __init__(self) -> None:
        self._clicks = 0
        self._hovered: UiAction | None = None
        self._screen: str | None = None

    def due(self, sounds: Mapping[str, Path], screens: ScreenStack, frame: Frame) -> Path | None:
        """Call it in each frame. A change of screen wins over a click, and that over a hover."""
        under = frame.ui.widget_at(frame.ui.pointer)
        is_button = under and not isinstance(under.action, BlockClicks | ScrollWidgets)
        hovered, screen = under.action if under and is_button else None, screens.top.name
        is_due = {
            "open" if screen else "close": screen != self._screen,
            "click": screens.clicks != self._clicks,
            "hover": hovered not in (None, self._hovered) and screen == self._screen,
        }
        self._clicks, self._hovered, self._screen = screens.clicks, hovered, screen
        return next((sounds[kind] for kind in is_due if is_due[kind] and kind in sounds), None)
