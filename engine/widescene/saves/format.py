"""The save format: versioned JSON.

Saves are untrusted, so reading one executes nothing from it, opens no other file, and enforces
limits on its size.
"""

from collections.abc import Sized
from datetime import datetime
from pathlib import Path
from typing import Any, Self

import msgspec
from msgspec import Struct, field
from msgspec.structs import replace

from ..faults import Fault, SourceLocation
from ..files import MAX_TEXT_BYTES, read_text
from ..model.loaded import LoadedAdventure
from ..world.commands import Command, NewGame
from ..world.queries import initial_state
from ..world.state import AnyState, State
from .progress import Progress
from .retry_points import NEW_GAME, RetryPoints

FORMAT_VERSION = 4
MAX_NAMES = 100_000  # of bodies, items, options, timers and the like, together
MAX_COMMANDS = 100
MAX_DEPTH = 100  # of lists and dicts nested in the story

SavedState = State[dict[str, Any]]


class SaveFailed(Fault):
    """A game could not be saved."""

    @classmethod
    def because_of(cls, error: OSError, path: Path) -> Self:
        return cls(f"cannot save: {error.strerror or error}", SourceLocation(path))


class _Version(Struct):
    format_version: int


class Save(_Version):
    adventure: str
    saved: datetime
    place: str  # the scene's label, for the list of saves
    state: SavedState
    commands: list[Command] = []  # to run on loading: a script to play again, a walk to finish
    thumbnail: bytes = b""  # a JPEG
    progress: Progress = field(default_factory=Progress)
    # These two describe the adventure at the time of saving, so that `Renames` can tell which
    # renames have been declared since.
    renamed: dict[str, str] | None = None  # None if it is not known
    names: dict[str, list[str]] = {}  # by kind: "scene", "item", "body" and "dialogue"
    retry: RetryPoints[SavedState] = field(default_factory=lambda: RetryPoints(None))


def make_save(
    adventure: LoadedAdventure, snapshot: bytes, commands: list[Command], retry: RetryPoints[bytes]
) -> Save:
    """A save of a snapshot, with the commands to run when it is loaded."""
    initial = initial_state(adventure)
    state = _to_saved(snapshot, initial)
    label = adventure.scenes[state.scene].label
    now = datetime.now().astimezone()
    save = Save(FORMAT_VERSION, adventure.id, now, label, state, commands)
    bodies = {each.name for each in adventure.bodies.values() if not each.is_scenery}
    save.renamed = dict(adventure.renamed)
    save.names = {
        "scene": [*adventure.scenes],
        "item": [*adventure.items],
        "body": sorted(bodies),
        "dialogue": [*adventure.dialogues, *adventure.screens],
    }
    if not (commands or state.lost):  # the next command will have a point of its own
        retry = replace(retry, command=None)
    retry = retry.pruned()
    save.retry = retry.with_states(
        {number: _to_saved(point.state, initial) for number, point in retry.points.items()}
    )
    return save


def _to_saved(snapshot: bytes, initial: AnyState) -> SavedState:
    """Leave out bodies that are still as declared, so that an update can move them."""
    state = msgspec.json.decode(snapshot, type=SavedState)
    state.bodies = {
        key: body
        for key, body in state.bodies.items()
        if key == state.player or body != initial.bodies.get(key)
    }
    return state


def encode_save(save: Save) -> bytes:
    data = msgspec.json.format(msgspec.json.encode(save), indent=1)
    # Refuse a save that `read_save` would reject, since it might overwrite a good one.
    limit = f"{MAX_TEXT_BYTES:,} bytes" if len(data) > MAX_TEXT_BYTES else _exceeded_limit(save)
    if limit and save.retry.points and not save.state.lost:  # it can be loaded without them
        return encode_save(replace(save, retry=save.retry.with_states({})))
    if limit:
        raise Fault(f"cannot save: this game is over the limit of {limit}")
    return data


def read_save(path: Path, adventure_id: str) -> Save:
    """Read a save of this adventure, or raise a `Fault` that names the file and the reason."""
    where, text = SourceLocation(path), read_text(path, "save")
    try:
        version = msgspec.json.decode(text, type=_Version).format_version
        if version > FORMAT_VERSION:
            raise Fault(
                f"this save is in format {version}, from a newer widescene; "
                f"this one reads up to format {FORMAT_VERSION}",
                where,
            )
        save = msgspec.json.decode(text, type=Save)
    except (msgspec.DecodeError, RecursionError) as error:
        raise Fault(f"this save is damaged: {error}", where) from error
    if save.adventure != adventure_id:
        raise Fault(f"this is a save of {save.adventure!r}, not of {adventure_id!r}", where)
    if limit := _exceeded_limit(save):
        raise Fault(f"this save is over the limit of {limit}", where)
    if version < 2:
        save = _from_format_1(save)
    if version < 3:
        save = _from_format_2(save)
    save.format_version = FORMAT_VERSION  # format 4 only added screens, and options asked
    return save


def _from_format_1(save: Save) -> Save:
    """Upgrade from format 1, which had no progress or names. Names are taken from its state."""
    state = save.state
    keys = [key.rpartition("/") for key in (*state.bodies, *state.picked_up)]
    scenes = [state.scene, *(each.scene for each in state.bodies.values())]
    save.progress, save.renamed = Progress(steps=1), None
    save.names = {
        "scene": [each for each in (*scenes, *(home for home, _, _ in keys)) if each],
        "item": [item for each in state.bodies.values() for item in each.inventory],
        "body": [name for _, _, name in keys],
        "dialogue": [*state.dialogues, *(key.partition("/")[0] for key in state.used_options)],
    }
    return save


def _from_format_2(save: Save) -> Save:
    """Upgrade from format 2, which had no retry points. Only the opening script's is known."""
    save.retry = RetryPoints(NEW_GAME if NewGame() in save.commands else None)
    return save


def _exceeded_limit(save: Save) -> str | None:
    """The limit that a save is over, if any."""
    if len(save.commands) > MAX_COMMANDS:
        return f"{MAX_COMMANDS} commands"
    states = [save.state, *(each.state for each in save.retry.points.values())]
    return next(filter(None, map(_limit_exceeded_by, states)), None)


def _limit_exceeded_by(state: SavedState) -> str | None:
    lists: list[Sized] = [state.story, state.bodies, state.picked_up, state.dialogues]
    lists += [state.used_options, state.timers, state.screens]
    lists += [each.inventory for each in state.bodies.values()]
    if sum(map(len, lists)) > MAX_NAMES:
        return f"{MAX_NAMES:,} names"
    level: list[Any] = [state.story]
    for _ in range(MAX_DEPTH + 1):
        parts = (each.values() if isinstance(each, dict) else each for each in level)
        level = [each for part in parts for each in part if isinstance(each, list | dict)]
    return f"{MAX_DEPTH} levels of nesting" if level else None
