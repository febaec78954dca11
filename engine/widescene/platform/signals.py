"""Makes Ctrl+C and a closed terminal quit as the window's close button does, with an autosave."""

import signal
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from threading import current_thread, main_thread
from types import FrameType

import pygame

_CTRL_CLOSE_EVENT = 2
_WINDOWS_GRACE = 4.5  # seconds; Windows ends the process 5 s after its console is closed


@contextmanager
def quitting_on_signals() -> Iterator[None]:
    """SDL already turns SIGTERM into a quit event. A signal that is ignored stays ignored."""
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
