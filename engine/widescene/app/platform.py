"""`Platform`: all that the application needs from the system that it runs on.

`widescene.platform` has the implementations. They are above this package, since they own the loop.
"""

from collections.abc import Sequence
from concurrent.futures import Executor
from pathlib import Path
from typing import Protocol

from ..media import Event, Surface
from ..render.renderer import Renderer
from ..space import Point, Size
from ..ui.frame import SystemCursor

MAX_LOOPS = 15
"""How many sounds an `AudioOutput` can loop at once, besides the music and the ambience."""


class Window(Protocol):
    @property
    def renderer(self) -> Renderer: ...

    def to_pixels(self, event_position: Point) -> Size:
        """Pointer events come in points, and a HiDPI window has several pixels to each."""

    def set_title(self, title: str) -> None: ...

    def set_icon(self, icon: Surface) -> None: ...

    def set_fullscreen(self, fullscreen: bool) -> None: ...

    def set_cursor(self, cursor: SystemCursor) -> None: ...

    def set_text_input(self, on: bool) -> None:
        """On only while text is asked for, since an input method would swallow letter keys."""

    def copy_text(self, text: str) -> None:
        """Put text on the clipboard, if there is one."""

    def unminimise(self) -> None: ...


class Playback(Protocol):
    """A sound that was started. Once it has ended, these do nothing."""

    @property
    def position(self) -> float | None:
        """The seconds of it that have been heard, or None if that is not known."""

    def set_volume(self, volume: float, pan: float | None = None) -> None:
        """`pan` is from -1 for the left to 1 for the right."""

    def stop(self) -> None: ...


class AudioOutput(Protocol):
    """A file that cannot be played raises `Fault`."""

    def open(self) -> None:
        """Call it on the main thread before `duration` is called on any other."""

    def duration(self, file: Path) -> float:
        """In seconds. It decodes the file, and caches the result for `play`."""

    def loudness(self, file: Path, seconds: float) -> Sequence[float]:
        """The RMS of each stretch of so many seconds, on any scale."""

    def clear_cache(self) -> None: ...

    def play(self, file: Path) -> Playback:
        """Play a sound or a voice once."""

    def loop_sound(self, file: Path) -> Playback:
        """It may start, or raise `Fault`, at a later `set_volume`. Call that in every frame."""

    def loop_music(self, file: Path) -> Playback:
        """It is streamed, and starts at no volume."""

    def stop_sounds(self) -> None:
        """Stop all that `play` has started."""

    def set_paused(self, paused: bool) -> None:
        """Pause or resume everything but the music."""


class SpeechOutput(Protocol):
    """A screen reader or a synthetic voice, for self-voicing."""

    def open(self) -> bool:
        """Whether there is one. If not, the other methods do nothing."""

    @property
    def is_speaking(self) -> bool: ...

    def speak(self, text: str, language: str, rate: float) -> None:
        """After whatever it is still saying. A `rate` of 1 is the usual one."""

    def stop(self) -> None:
        """Fall silent, and drop what is waiting."""


class FileTransfer(Protocol):
    """Takes saves out and brings them in, where the player cannot reach the files."""

    def export(self, name: str, data: bytes) -> None:
        """Hand the player a file."""

    def ask_for_file(self) -> None:
        """Let the player choose a file, which then comes as a `DROPFILE` event."""


class Storage(Protocol):
    """The user's data. Read it as ordinary files. Changing it may raise `OSError`."""

    @property
    def root(self) -> Path: ...

    @property
    def transfer(self) -> FileTransfer | None: ...

    def write(self, path: Path, data: bytes) -> None:
        """Write atomically: after a crash, the file has either its old contents or its new."""

    def delete(self, path: Path) -> None:
        """Delete a file, if it exists."""


class Platform(Protocol):
    @property
    def window(self) -> Window: ...

    @property
    def audio(self) -> AudioOutput: ...

    @property
    def speech(self) -> SpeechOutput: ...

    @property
    def storage(self) -> Storage: ...

    @property
    def system_language(self) -> str | None:
        """The code of the language that the player has set their system to."""

    def poll(self, *, busy: bool) -> tuple[Sequence[Event], float]:
        """Wait for the next frame. Returns the events, and the seconds of play, since the last.

        While the game is not `busy`, the frame rate may be lowered.
        """

    def executor(self, name: str) -> Executor:
        """Runs background jobs in order. With no threads, `submit` runs each at once."""
