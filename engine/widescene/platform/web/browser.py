"""`BrowserPlatform`: the page's canvas, speakers and storage."""

from collections.abc import Sequence
from concurrent.futures import Executor
from math import floor

import widescene_page as page

from ...media import Event, Surface
from ...model.lines import plain, without_tags
from ...render.backends.canvas import CanvasRenderer
from ...space import Point, Size
from ...ui.frame import SystemCursor
from .. import InlineExecutor
from .audio import WebAudio
from .storage import BrowserStorage

_CSS_CURSORS = {"arrow": "default", "hand": "pointer", "hidden": "none"}


class PageWindow:
    """The application's `Window` protocol documents the members."""

    def __init__(self) -> None:
        self.renderer = CanvasRenderer()
        self._fullscreen = self._takes_text = False
        self._cursor: SystemCursor = "arrow"

    def to_pixels(self, event_position: Point) -> Size:
        return floor(event_position[0]), floor(event_position[1])

    def set_title(self, title: str) -> None:
        page.display.setTitle(plain(without_tags(str(title))))

    def set_icon(self, icon: Surface) -> None:
        """The page has its icon from the build."""

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen != self._fullscreen:
            self._fullscreen = fullscreen
            page.display.setFullscreen(fullscreen)

    def set_cursor(self, cursor: SystemCursor) -> None:
        if cursor != self._cursor:
            self._cursor = cursor
            page.display.setCursor(_CSS_CURSORS[cursor])

    def set_text_input(self, on: bool) -> None:
        if on != self._takes_text:
            self._takes_text = on
            page.input.setTextInput(on)

    def copy_text(self, text: str) -> None:
        """Only the workshop copies, and a built game has none."""

    def unminimise(self) -> None:
        """A page cannot bring its tab to the front."""


class BrowserSpeech:
    """The application's `SpeechOutput` protocol documents the members."""

    def open(self) -> bool:
        return bool(page.speech.open())

    @property
    def is_speaking(self) -> bool:
        return bool(page.speech.isSpeaking())

    def speak(self, text: str, language: str, rate: float) -> None:
        page.speech.speak(text, language.replace("_", "-"), rate)

    def stop(self) -> None:
        page.speech.stop()


class BrowserPlatform:
    def __init__(self) -> None:
        self.window, self.audio, self.storage = PageWindow(), WebAudio(), BrowserStorage()
        self.speech = BrowserSpeech()
        self.system_language: str | None = page.language.replace("-", "_") or None

    def poll(self, *, busy: bool) -> tuple[Sequence[Event], float]:
        """A page cannot wait. It hands each frame's events and time to `FrameLoop` instead."""
        return (), 0

    def executor(self, name: str) -> Executor:
        return InlineExecutor()
