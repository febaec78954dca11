"""`UndoHistory`: the state before each command that changed something. Also `Moments`."""

from collections import deque
from typing import NamedTuple

from ..model.loaded import LoadedAdventure
from ..saves.progress import fingerprint_of, read_snapshot
from ..saves.retry_points import NEW_GAME, RetryPoints

_UNDOS = 100
_MOMENTS = 2000


class UndoEntry(NamedTuple):
    snapshot: bytes
    steps: int  # of the game's `Progress` at the time
    is_look: bool  # whether the command that followed was a look
    retry: RetryPoints[bytes]  # with the point for that command


class Moments:
    """A longer and sparser history, for hints. It has the first and last of each run of walks."""

    def __init__(self, adventure: LoadedAdventure) -> None:
        self._entries: deque[UndoEntry] = deque(maxlen=_MOMENTS if adventure.gives_hints else 0)

    def push(self, entry: UndoEntry) -> None:
        entries = self._entries
        while entries and entries[-1].steps > entry.steps:  # they have been undone
            entries.pop()
        if len(entries) > 1 and entries[-2].steps == entry.steps:
            entries.pop()
        entries.append(entry)

    def until(self, steps: int) -> list[UndoEntry]:
        """Those that lead up to a game's present progress."""
        return [each for each in self._entries if each.steps <= steps]

    def clear(self) -> None:
        self._entries.clear()


class UndoHistory:
    def __init__(self, adventure: LoadedAdventure) -> None:
        self._adventure = adventure
        self._entries: deque[UndoEntry] = deque(maxlen=_UNDOS if adventure.undo else 0)

    def __len__(self) -> int:
        return len(self._entries)

    def push(self, entry: UndoEntry) -> None:
        self._drop_unchanged(entry.snapshot)
        self._entries.append(entry)

    def pop(self, now: bytes | None) -> UndoEntry | None:
        """`now` is the present state, or None while the last command is still under way."""
        if now:
            self._drop_unchanged(now)
        return self._entries.pop() if self._entries else None

    def drop_since(self, point: int) -> None:
        """Forget the command that has this retry point, and all after it."""
        while self._entries and (self._entries[-1].retry.command or NEW_GAME) >= point:
            self._entries.pop()

    def clear(self) -> None:
        self._entries.clear()

    def _drop_unchanged(self, now: bytes) -> None:
        while self._entries and not self._has_changed(self._entries[-1], now):
            self._entries.pop()

    def _has_changed(self, entry: UndoEntry, snapshot: bytes) -> bool:
        """Timers running down are no change, nor is the seed, nor a walk to look at something."""
        before, now = read_snapshot(entry.snapshot), read_snapshot(snapshot)
        if any(left > before.timers.get(name, -1) for name, left in now.timers.items()):
            return True  # one has been started, or started again
        if entry.is_look:
            prints = {fingerprint_of(each, self._adventure) for each in (entry.snapshot, snapshot)}
            return len(prints) > 1
        now.timers = {name: before.timers[name] for name in now.timers}
        now.seed = before.seed
        return now != before
