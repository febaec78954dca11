"""`Notice`: the line that says "Saved." and the like."""

from collections import deque

from .widgets import Ui


class Notice:
    """A short message that shows over any screen for a few seconds, and stops nothing."""

    def __init__(self) -> None:
        self.text = ""  # the last one, even after it has gone
        self.count = 0  # shown so far
        self._seconds_left = 0.0
        self._waiting: deque[str] = deque()

    def show(self, text: str | None) -> None:
        if text:
            self.text, self._seconds_left = text, 1.5 + len(text) / 20
            self.count += 1

    def queue(self, text: str) -> None:
        """Show it once the present one has gone."""
        if self._seconds_left > 0:
            self._waiting.append(text)
        else:
            self.show(text)

    def lay_out(self, ui: Ui, seconds: float) -> None:
        """`seconds` is the time since the last frame."""
        self._seconds_left -= seconds
        if self._seconds_left <= 0 and self._waiting:
            self.show(self._waiting.popleft())
        if self._seconds_left > 0:
            px = ui.px
            words = ui.text_within(self.text, 16, ui.theme.text_dark, (px(560), px(120)))
            rect = words.get_rect().inflate(px(32), px(16))
            rect.midbottom = ui.area.centerx, ui.scene_area.bottom - px(44)
            ui.put_on(ui.free_place(rect, ui.area) or rect, ui.theme.selected, words)
