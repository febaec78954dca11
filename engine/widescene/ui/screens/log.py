"""`LogScreen`: what has been said, with the newest at the bottom."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from ...input.bindings import InputAction
from ...input.gestures import ButtonPress, Gesture
from ...model.strings import UiString
from ...model.widgets import Button, Column, ScrollList, Text, Widget
from ..actions import CloseScreen, UiAction
from ..frame import Frame
from ..layout.leaves import Prose
from ..reading import ScreenText
from .menus import MenuHost, MenuScreen


class LoggedLine(NamedTuple):
    """Translated."""

    speaker: str  # empty for a caption, a title or a sound
    words: str

    def __str__(self) -> str:
        return f"{self.speaker}: {self.words}" if self.speaker else self.words


class LogScreen(MenuScreen):
    """With self-voicing, up and down go through it a line at a time."""

    picks_first = False

    def __init__(self, lines: Sequence[LoggedLine]) -> None:
        rows = [_row(each) for each in lines] or [Text(UiString.EMPTY, align="centre")]
        page = Column(
            Text(UiString.LOG, 26, align="centre"),
            ScrollList(*rows, gap=10, height=420),
            Button(UiString.BACK, "close", width=180),
            gap=10,
            width=620,
        )
        super().__init__("log", lambda: page, MenuHost(None, named={"close": CloseScreen()}))
        self.host.scrolling.starts_at_end = True
        self._lines, self._index = lines, len(lines) - 1

    def lay_out(self, frame: Frame) -> None:
        with frame.ui.unread(bool(self._lines)):
            super().lay_out(frame)
        if self._lines:
            frame.ui.read(frame.ui.translate(UiString.LOG_KEYS), first=True)

    def status(self) -> tuple[object, str]:
        return self._index, str(self._lines[self._index]) if self._lines else ""

    def quiet(self, shown: Sequence[ScreenText]) -> Collection[UiAction]:
        return [each.action for each in shown if each.action]

    def on_gesture(self, gesture: Gesture, frame: Frame) -> None:
        if gesture == ButtonPress(InputAction.LOG):
            gesture = ButtonPress(InputAction.ESCAPE)
        elif isinstance(gesture, ButtonPress) and (way := (gesture.action.direction or (0, 0))[1]):
            if 0 <= self._index + way < len(self._lines):
                self._index += way
            else:
                self.stack.announce(UiString.LOG_END)
            self.host.scrolling.on_gesture(gesture, frame, self.stack)
            return
        super().on_gesture(gesture, frame)


def _row(line: LoggedLine) -> Widget:
    words = Prose("{words}", 18, "text" if line.speaker else "muted", words=line.words)
    name = Prose("{name}", 14, "accent", name=line.speaker) if line.speaker else None
    return Column(name, words, gap=0)
