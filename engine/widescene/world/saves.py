"""The save format: versioned JSON. Reading one runs no code of its own, and opens no other file."""

from datetime import datetime
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from ..faults import Fault, Where
from ..model.loaded import LoadedAdventure
from .commands import Command
from .facts import Facts
from .state import AnyState, State

FORMAT_VERSION = 1
LARGEST = 32_000_000  # bytes


class _Version(Struct):
    format_version: int


class Save(_Version):
    adventure: str
    saved: datetime
    place: str  # the scene's label, for the list of saves
    state: State[dict[str, Any]]
    commands: list[Command] = []  # to run on loading: a script to play again, a walk to finish
    thumbnail: bytes = b""  # a JPEG


def encode_save(
    adventure: LoadedAdventure, snapshot: bytes, commands: list[Command], thumbnail: bytes
) -> bytes:
    state = msgspec.json.decode(snapshot, type=State[dict[str, Any]])
    # One who has not moved is left out, so that an update of the adventure can move them.
    fresh: AnyState = Facts(adventure).state
    state.bodies = {
        key: body
        for key, body in state.bodies.items()
        if key == state.player or body != fresh.bodies.get(key)
    }
    label = adventure.scenes[state.scene].label
    save = Save(
        FORMAT_VERSION, adventure.id, datetime.now().astimezone(), label, state, commands, thumbnail
    )
    return msgspec.json.format(msgspec.json.encode(save), indent=1)


def read_save(path: Path, adventure_id: str) -> Save:
    """A save of this adventure, or a `Fault` that names the file and why it is refused."""
    where = Where(path)
    try:
        if path.stat().st_size > LARGEST:
            raise Fault(f"this is too large to be a save: over {LARGEST:,} bytes", where)
        text = path.read_text(encoding="utf-8-sig")
        version = msgspec.json.decode(text, type=_Version).format_version
        if version > FORMAT_VERSION:
            raise Fault(
                f"this save is in format {version}, from a newer widescene; "
                f"this one reads up to format {FORMAT_VERSION}",
                where,
            )
        save = msgspec.json.decode(text, type=Save)
    except OSError as error:
        raise Fault(f"cannot read this save: {error.strerror}", where) from error
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise Fault(f"this save is damaged: {error}", where) from error
    if save.adventure != adventure_id:
        raise Fault(f"this is a save of {save.adventure!r}, not of {adventure_id!r}", where)
    return save
