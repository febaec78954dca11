"""`Session`: one adventure being played, with its undo history, its saves and its language."""

from collections.abc import Callable, Sequence
from copy import copy

from ..faults import Fault
from ..saves.progress import Progress, fingerprint_of
from ..settings import Settings
from ..stage import ScrollInput, Stage
from ..world import World
from ..world.commands import Command, Interact, ItemInteract
from ..world.state import AnyState
from .localization import Localization
from .platform import AudioOutput
from .saving import SaveLoad, SaveWriter
from .undo import UndoEntry, UndoHistory


class Session:
    def __init__(
        self,
        world: World,
        settings: Settings,
        audio: AudioOutput,
        writer: SaveWriter,
        thumbnail: Callable[[], bytes],
    ) -> None:
        adventure = world.queries.adventure
        self.adventure, self.settings = adventure, settings
        self.localization = Localization(adventure, settings, audio)
        self.stage = Stage(world, self.localization.line_duration)
        self.queries = self.stage.queries
        self.history, self.progress = UndoHistory(adventure), Progress()
        self.needs_autosave = False  # whether there is anything to lose
        self.clock = 0.0  # seconds of play since it was opened
        self.saving = SaveLoad(self, writer, thumbnail)
        self._controls = ScrollInput()
        self._is_steering = False

    @property
    def languages(self) -> Sequence[str]:
        return self.localization.languages

    @property
    def language(self) -> str:
        return self.localization.language

    @property
    def ended(self) -> bool:
        return self.queries.state.won and not self.stage.busy

    @property
    def choosing(self) -> bool:
        """Whether a dialogue's options are on offer."""
        return bool(self.queries.state.dialogues) and not self.stage.busy

    @property
    def free(self) -> bool:
        """Whether the player may walk and act."""
        return not (self.stage.scripted or self.choosing or self.ended)

    @property
    def can_undo(self) -> bool:
        return bool(self.history)

    def advance(self, seconds: float, controls: ScrollInput | None = None) -> None:
        """`controls` hold until others are given."""
        self._controls = controls or self._controls
        is_steering = any(self._controls.arrows) and self.free and self.queries.scene.has_player
        if is_steering and not self._is_steering:  # a walk by keys is undone as one command
            self._push_undo()
        self._is_steering = is_steering
        self.stage.advance(seconds, self._controls)
        self.clock += seconds
        self.progress.seconds += seconds
        if not (
            self.progress.trail or self.stage.scripted
        ):  # record how the opening script left it
            self.record_progress()

    def submit(self, command: Command) -> None:
        """Start a command of the player's, so that it can be undone."""
        is_look = isinstance(command, Interact | ItemInteract) and command.verb == "look"
        self._push_undo(is_look=is_look)
        self.stage.submit(command)

    def undo(self) -> None:
        """Take back the last command that changed anything."""
        if entry := self.history.pop(None if self.stage.busy else self.stage.checkpoint()[0]):
            self.progress.rewind(entry.steps)
            self.stage.restore(self.queries.codec.decode(entry.snapshot))

    def restore(self, state: AnyState, commands: list[Command], progress: Progress) -> None:
        """Become a loaded game. After a fault, this game is back at its last checkpoint."""
        snapshot, pending = self.stage.checkpoint()
        try:
            self.stage.restore(state, commands)
        except Fault:
            self.stage.restore(self.queries.codec.decode(snapshot), pending)
            raise
        self.history.clear()
        self.progress = progress
        self.record_progress()

    def record_progress(self) -> Progress:
        """A copy of `progress`, brought up to the stage's checkpoint."""
        self.progress.record(fingerprint_of(self.stage.checkpoint()[0], self.adventure))
        return copy(self.progress)

    def _push_undo(self, *, is_look: bool = False) -> None:
        self.needs_autosave = True
        steps = self.record_progress().steps
        self.history.push(UndoEntry(self.stage.checkpoint()[0], steps, is_look))
