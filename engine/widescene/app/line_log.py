"""`LineLog`: what has been said in a session, and the captions of the sounds that were heard."""

from collections import deque
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from ..model.lines import Translate, plain
from ..settings import Settings
from ..stage import Stage
from ..ui.screens.log import LoggedLine
from ..world.actions import Say
from ..world.events import GameEvent, LineStarted, SoundStarted, StateRestored

_LENGTH = 200  # entries
_RECENT = 30  # entries, within which ambient chatter is not logged again
_CAPTION_SECONDS, _MOST_CAPTIONS = 3.5, 3


class _Entry(NamedTuple):
    line: Say
    speaker: str = ""  # their label at the time
    is_sound: bool = False


class LineLog:
    def __init__(self, stage: Stage, settings: Settings, translate: Translate) -> None:
        self._stage, self._settings, self._translate = stage, settings, translate
        self._entries: deque[_Entry] = deque(maxlen=_LENGTH)
        self._captions: dict[str, float] = {}  # those on show, with the seconds that each has left
        self._looping: Collection[Path] = ()
        stage.events.subscribe(self._on_event)

    @property
    def captions(self) -> list[str]:
        """Those of the sounds that have just been heard, translated."""
        shown = list(self._captions)[-_MOST_CAPTIONS:] if self._settings.captions else []
        return [self._read(_Entry(Say(None, each), is_sound=True)).words for each in shown]

    def lines(self) -> list[LoggedLine]:
        """Oldest first. Skipped lines are among them."""
        return [self._read(each) for each in self._entries]

    def as_logged(self, line: Say) -> LoggedLine:
        return self._read(self._entry(line))

    def advance(self, seconds: float) -> None:
        if self._captions:
            seconds *= min(1, self._settings.text_speed)
            left = ((text, each - seconds) for text, each in self._captions.items())
            self._captions = {text: each for text, each in left if each > 0}

    def hear_loops(self, files: Collection[Path]) -> None:
        """A sound that loops is captioned when it starts."""
        for file in files:
            if file not in self._looping:
                self._hear(file)
        self._looping = files

    def _on_event(self, event: GameEvent) -> None:
        match event:
            case LineStarted(line):
                entry, is_ambient = self._entry(line), not self._stage.scripted
                if not (is_ambient and entry in list(self._entries)[-_RECENT:]):
                    self._entries.append(entry)
            case SoundStarted(sound):
                self._hear(sound.file)
            case StateRestored():
                self._captions.clear()

    def _hear(self, file: Path) -> None:
        text = self._stage.queries.adventure.captions.get(file)
        if text and self._settings.captions:
            entry = _Entry(Say(None, text), is_sound=True)
            if not (self._entries and self._entries[-1] == entry):
                self._entries.append(entry)
            self._captions[text] = _CAPTION_SECONDS

    def _entry(self, line: Say) -> _Entry:
        queries = self._stage.queries
        body = queries.adventure.bodies[line.body] if line.body else None
        return _Entry(line, body.label_in(queries.story) if body else "")

    def _read(self, entry: _Entry) -> LoggedLine:
        words = plain(entry.line.display_text(self._translate))
        speaker = entry.speaker and plain(self._translate(entry.speaker))
        return LoggedLine(speaker, f"[{words}]" if entry.is_sound else words)
