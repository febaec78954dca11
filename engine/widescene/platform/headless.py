"""`HeadlessPlatform`: no display, no sound and no threads. Its caller supplies events and time."""

import os
from concurrent.futures import Executor
from pathlib import Path

import pygame
from pygame.event import Event

from ..render.backends.sdl import sdl_hints
from ..space import Size
from ..stage import STEP
from . import FileStorage, InlineExecutor
from .mixer import SdlMixer
from .window import SdlWindow


class SilentSpeech:
    """A voice that has said everything at once."""

    is_speaking = False

    def open(self) -> bool:
        return True

    def speak(self, text: str, language: str, rate: float) -> None:
        pass

    def stop(self) -> None:
        pass


class HeadlessPlatform:
    system_language: str | None = None  # so that a playthrough is the same on every machine

    def __init__(self, size: Size, data: Path) -> None:
        # Only SDL's offscreen driver is also headless; it draws with OpenGL.
        driver = "offscreen" if os.environ.get("SDL_VIDEODRIVER") == "offscreen" else "dummy"
        with sdl_hints(SDL_VIDEODRIVER=driver, SDL_NO_SIGNAL_HANDLERS="1"):
            pygame.display.init()
        self.window = SdlWindow(size, hidden=True)
        self.audio = SdlMixer(self.executor("ambience"), silent=True)
        self.storage, self.speech = FileStorage(data), SilentSpeech()

    def poll(self, *, busy: bool) -> tuple[list[Event], float]:
        return [], STEP

    def executor(self, name: str) -> Executor:
        return InlineExecutor()

    def close(self) -> None:
        self.window.close()
