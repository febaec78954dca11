"""`DesktopPlatform`: a real window, clock, gamepads, threads and quit signals."""

import os
import signal
import sys
import time
from collections.abc import Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from threading import current_thread, main_thread
from types import FrameType

import pygame
from pygame._sdl2 import controller
from pygame.event import Event

from ..assets.allocator import release_large_blocks_at_once
from ..faults import Fault
from ..render.backends.sdl import sdl_hints
from ..space import Size
from . import FileStorage
from .mixer import SdlMixer
from .speech import SystemSpeech
from .window import SdlWindow, size_for

# Seconds. A longer frame is a stall, as while Windows drags the window, and the rest is dropped.
_LONGEST_FRAME = 0.125
_IDLE_AFTER = 10  # seconds with no input and nothing going on
_IDLE_RATE, _MINIMISED_RATE = 30, 5  # frames a second


class FrameClock:
    """Limits the frame rate, and lowers it while the game is idle or minimised."""

    def __init__(self) -> None:
        self._clock = pygame.Clock()
        # Vsync does not throttle everywhere, so there is also a cap, just above the screen's rate.
        self._cap = max(60, *pygame.display.get_desktop_refresh_rates()) + 2
        self._idle_for = 0.0  # seconds
        self._has_started = False

    def wait(self, *, active: bool, minimised: bool) -> float:
        """Sleep until the next frame is due. Returns the seconds of play since the last."""
        self._idle_for *= not active
        rate = _IDLE_RATE if self._idle_for > _IDLE_AFTER else self._cap
        rate = _MINIMISED_RATE if minimised else rate
        seconds = min(self._clock.tick(rate if self._has_started else 0) / 1000, _LONGEST_FRAME)
        self._has_started = True
        self._idle_for += seconds
        return 0 if minimised else seconds


class DesktopPlatform:
    def __init__(self, view: Size, data: Path) -> None:
        """The window opens at a size that suits `view`."""
        _open_video()
        release_large_blocks_at_once()
        self.window = SdlWindow(size_for(view))
        self._executors: list[Executor] = []
        self.audio, self.storage = SdlMixer(self.executor("ambience")), FileStorage(data)
        self.speech = SystemSpeech()
        self.system_language = _system_language()
        self._clock, self._had_events = FrameClock(), False
        self._gamepads: list[controller.Controller] = []  # each sends events only while it is open
        with suppress(pygame.error):
            controller.init()

    def poll(self, *, busy: bool) -> tuple[list[Event], float]:
        window = self.window
        seconds = self._clock.wait(active=busy or self._had_events, minimised=window.minimised)
        events = pygame.event.get()
        self._had_events = bool(events)
        for event in events:
            if event.type == pygame.WINDOWMINIMIZED:
                window.minimised = True
            elif event.type in (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED):
                window.minimised = False
            elif event.type == pygame.CONTROLLERDEVICEADDED:
                with suppress(pygame.error):
                    self._gamepads.append(controller.Controller(event.device_index))
        return events, seconds

    def executor(self, name: str) -> Executor:
        self._executors.append(ThreadPoolExecutor(1, name))
        return self._executors[-1]

    def close(self) -> None:
        """It waits for background jobs, such as a save that is being written."""
        for executor in self._executors:
            executor.shutdown()
        self.speech.stop()
        self.window.close()


def _system_language() -> str | None:
    first = next(iter(pygame.system.get_pref_locales()), None)
    return "_".join(filter(None, (first["language"], first["country"]))) if first else None


def _open_video() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")  # HiDPI on Windows works as elsewhere
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    os.environ.setdefault("SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK", "1")
    runtime = os.environ.get(
        "XDG_RUNTIME_DIR", os.devnull
    )  # Wayland prints an error if it is unset
    try:
        with sdl_hints(XDG_RUNTIME_DIR=runtime):
            pygame.display.init()
    except pygame.error as error:
        raise Fault(f"cannot open a window: {error}") from error
    # With no display, SDL quietly takes a driver that shows nothing.
    is_invisible = pygame.display.get_driver() in ("offscreen", "dummy")
    if is_invisible and "SDL_VIDEODRIVER" not in os.environ:
        raise Fault("cannot open a window: there is no display")


_CTRL_CLOSE_EVENT = 2
_WINDOWS_GRACE = 4.5  # seconds; Windows ends the process 5 s after its console is closed


@contextmanager
def quitting_on_signals() -> Iterator[None]:
    """Make Ctrl+C and a closed terminal quit as the close button does, with an autosave.

    SDL already turns SIGTERM into a quit event. A signal that is ignored stays ignored.
    """
    with ExitStack() as cleanup:
        numbers = [signal.SIGINT]
        if sys.platform == "win32":
            cleanup.enter_context(_quitting_on_console_close())
        else:
            numbers.append(signal.SIGHUP)
        for number in numbers if current_thread() is main_thread() else ():
            if signal.getsignal(number) != signal.SIG_IGN:
                cleanup.callback(signal.signal, number, signal.signal(number, _on_signal))
        yield


def _on_signal(number: int, frame: FrameType | None) -> None:
    if number == signal.SIGINT:  # a second Ctrl+C must still stop a game that hangs
        signal.signal(number, signal.default_int_handler)
    pygame.event.post(pygame.Event(pygame.QUIT))


if sys.platform == "win32":

    @contextmanager
    def _quitting_on_console_close() -> Iterator[None]:
        import ctypes

        def on_event(event: int) -> bool:
            if event == _CTRL_CLOSE_EVENT:  # the process ends as soon as this returns
                pygame.event.post(pygame.Event(pygame.QUIT))
                time.sleep(_WINDOWS_GRACE)
            return False

        handler = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(on_event)
        ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)
        try:
            yield
        finally:
            ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, False)
