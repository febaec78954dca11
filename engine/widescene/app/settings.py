"""`Settings`: what a player chooses in the menu. They hold for every adventure."""

import os
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from ..faults import Fault, SourceLocation
from ..files import read_text, write_atomic

FORMAT_VERSION = 1
_Volume = Annotated[float, Meta(ge=0, le=1)]

CHOICES: dict[str, list[float]] = {
    **{name: [tenth / 10 for tenth in range(11)] for name in ("music", "sounds", "voices")},
    "text_speed": [0.25, 0.5, 0.75, 1, 1.25, 1.5, 2],
    "text_size": [0.8, 1, 1.25, 1.5, 1.75],
}


class Settings(Struct):
    format_version: Annotated[int, Meta(le=FORMAT_VERSION)] = FORMAT_VERSION
    music: _Volume = 0.7
    sounds: _Volume = 1
    voices: _Volume = 1
    text_speed: Annotated[float, Meta(ge=0.1, le=10)] = 1
    text_size: Annotated[float, Meta(ge=0.5, le=3)] = 1
    language: str | None = None  # None for each adventure's own
    fullscreen: bool = False
    reduced_motion: bool = False

    def turn(self, name: str, steps: int) -> None:
        """Take the next or the previous choice for a number, or the other for a switch."""
        if name in CHOICES:
            choices = CHOICES[name]
            now = min(range(len(choices)), key=lambda i: abs(choices[i] - getattr(self, name)))
            setattr(self, name, choices[min(max(now + steps, 0), len(choices) - 1)])
        else:
            setattr(self, name, not getattr(self, name))


def read_settings(path: Path) -> Settings:
    if not os.path.exists(path):
        return Settings()
    try:
        return msgspec.json.decode(read_text(path, "file"), type=Settings)
    except (Fault, RecursionError, msgspec.DecodeError) as error:
        cause = error.cause if isinstance(error, Fault) else error
        raise Fault(
            f"cannot read the settings, so the defaults hold: {cause}", SourceLocation(path)
        ) from error


def write_settings(path: Path, settings: Settings) -> None:
    """A file that could not be read, such as a newer release's, is kept beside the new one."""
    try:
        try:
            read_settings(path)
        except Fault:
            path.replace(path.with_suffix(".unread.json"))
        write_atomic(path, msgspec.json.format(msgspec.json.encode(settings)))
    except OSError as error:
        raise Fault(f"cannot keep the settings: {error.strerror}", SourceLocation(path)) from error
