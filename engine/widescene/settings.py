"""`Settings`: what a player chooses in the menu. They hold for every adventure.

To add a row to the Settings screen, add a field here whose `Meta` has a `title`. The screen, the
settings file and `widescene lines` all follow from that. A number also needs its `choices`, and a
row of the Accessibility page has that as its `page`.
"""

import os
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Annotated, get_type_hints

import msgspec
from msgspec import Meta, Struct, field

from .faults import Fault, SourceLocation
from .files import read_text
from .model.strings import EngineText

FORMAT_VERSION = 1

_VOLUMES = {"choices": [tenth / 10 for tenth in range(11)]}
_SPEEDS = {"choices": [0.25, 0.5, 0.75, 1, 1.25, 1.5, 2]}
_SIZES = {"choices": [0.8, 1, 1.25, 1.5, 1.75]}
_ACCESS = {"page": "accessibility"}
_RATES = {"choices": [0.5, 0.75, 1, 1.25, 1.5, 2, 2.5, 3], **_ACCESS}
_TIMERS = {"choices": [0.1, 0.25, 0.5, 0.75, 1], **_ACCESS}


class Settings(Struct):
    format_version: Annotated[int, Meta(le=FORMAT_VERSION)] = FORMAT_VERSION
    music: Annotated[float, Meta(title="Music", ge=0, le=1, extra=_VOLUMES)] = 0.7
    sounds: Annotated[float, Meta(title="Sounds", ge=0, le=1, extra=_VOLUMES)] = 1
    voices: Annotated[float, Meta(title="Voices", ge=0, le=1, extra=_VOLUMES)] = 1
    text_speed: Annotated[float, Meta(title="Text speed", ge=0.1, le=10, extra=_SPEEDS)] = 1
    text_size: Annotated[float, Meta(title="Text size", ge=0.5, le=3, extra=_SIZES)] = 1
    # An adventure takes the nearest that it has. With none, or with None, it keeps its own.
    language: Annotated[str | None, Meta(title="Language")] = None
    # None: the language of the text
    voice_language: Annotated[str | None, Meta(title="Voice language")] = None
    subtitles: Annotated[bool, Meta(title="Subtitles")] = True
    fullscreen: Annotated[bool, Meta(title="Fullscreen")] = False
    reduced_motion: Annotated[bool, Meta(title="Reduced motion")] = False
    self_voicing: Annotated[bool, Meta(title="Self-voicing", extra=_ACCESS)] = False
    speech_rate: Annotated[float, Meta(title="Speech rate", ge=0.5, le=3, extra=_RATES)] = 1
    wait_for_click: Annotated[bool, Meta(title="Lines wait for a click", extra=_ACCESS)] = False
    captions: Annotated[bool, Meta(title="Sound captions", extra=_ACCESS)] = False
    high_contrast: Annotated[bool, Meta(title="High contrast", extra=_ACCESS)] = False
    timer_speed: Annotated[float, Meta(title="Timer speed", ge=0.1, le=1, extra=_TIMERS)] = 1
    # The names of the keys and the buttons of each action that the player has rebound
    keys: Annotated[dict[str, list[str]], Meta()] = field(default_factory=dict)
    buttons: Annotated[dict[str, list[str]], Meta()] = field(default_factory=dict)

    def step(self, name: str, steps: int) -> None:
        """Move a number so many places through its choices, or toggle a switch."""
        value = getattr(self, name)
        if isinstance(value, bool):
            setattr(self, name, not value)
            return
        choices = (_metadata()[name].extra or {})["choices"]
        nearest = min(range(len(choices)), key=lambda index: abs(choices[index] - value))
        setattr(self, name, choices[min(max(nearest + steps, 0), len(choices) - 1)])


def setting_labels() -> dict[str, str]:
    """The English label of each row of the Settings screen, by field name, in order."""
    return {name: EngineText(meta.title) for name, meta in _metadata().items() if meta.title}


def settings_on(page: str) -> list[str]:
    """The names of the rows of "settings" or of "accessibility"."""
    pages = {name: (_metadata()[name].extra or {}).get("page") for name in setting_labels()}
    return [name for name, own in pages.items() if (own or "settings") == page]


def read_settings(path: Path, system_language: str | None = None) -> Settings:
    """A first run, which has no file yet, takes the system's language."""
    if not os.path.exists(path):
        return Settings(language=system_language)
    try:
        return msgspec.json.decode(read_text(path, "file"), type=Settings)
    except (Fault, RecursionError, msgspec.DecodeError) as error:
        cause = error.cause if isinstance(error, Fault) else error
        message = f"cannot read the settings, so the defaults hold: {cause}"
        raise Fault(message, SourceLocation(path)) from error


def write_settings(path: Path, settings: Settings, write: Callable[[Path, bytes], None]) -> None:
    """A file that could not be read, such as a newer release's, is kept beside the new one."""
    try:
        try:
            read_settings(path)
        except Fault:
            path.replace(path.with_suffix(".unread.json"))
        write(path, msgspec.json.format(msgspec.json.encode(settings)))
    except OSError as error:
        raise Fault(f"cannot keep the settings: {error.strerror}", SourceLocation(path)) from error


@cache
def _metadata() -> dict[str, Meta]:
    hints = get_type_hints(Settings, include_extras=True)
    return {name: hint.__metadata__[0] for name, hint in hints.items()}
