"""`Session`: one adventure being played, with its undo history, its saves and its language."""

from collections.abc import Callable, Collection, Sequence
from copy import copy

from ..faults import Fault
from ..saves.progress import Progress, fingerprint_of
from ..saves.retry_points import NEW_GAME, RetryPoints
from ..settings import Settings
from ..stage import ScrollInput, Stage
from ..world import World
from ..world.chance import next_seed
from ..world.commands import (
    ChooseOption,
    Command,
    EnterTrigger,
    Interact,
    ItemInteract,
    NewGame,
    Revalidate,
)
from ..world.events import CommandEnded, Drawn, GameEvent, RandomUsed, TriedAgain
from ..world.state import AnyState
from .line_log import LineLog
from .localization import Localization
from .platform import AudioOutput
from .retry import RetryTracker
from .saving import SaveLoad, SaveWriter
from .undo import Moments, UndoEntry, UndoHistory
from .voices import Voices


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
        self.localization = Localization(adventure, settings)
        self.voices = Voices(adventure, settings, self.localization, audio)
        self.stage = Stage(world, self.voices.deliver)
        self.queries = self.stage.queries
        self.log = LineLog(self.stage, settings, self.localization.translate)
        self.is_speech_heard = False  # whether self-voicing is speaking, so that recordings wait
        self.is_listening = False  # whether it has more to say, so that lines and timers wait
        self.history, self.progress = UndoHistory(adventure), Progress()
        self.moments = Moments(adventure)
        self.needs_autosave = False  # whether there is anything to lose
        self.clock = 0.0  # seconds of play since it was opened
        self.saving = SaveLoad(self, writer, thumbnail)
        self._controls = ScrollInput()
        self._is_steering = False
        self._has_steered_into_trigger = False  # since the last retry point
        self.retry = RetryTracker(self.stage)
        self.first_seed = self.queries.state.seed
        self.opening_chance: list[Drawn | RandomUsed] = []  # for a recorder that is attached later
        self._is_opening = True
        self.stage.events.subscribe(self._on_event)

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
    def lost(self) -> bool:
        """Whether *Try again* is on offer."""
        return self.queries.state.lost is not None and not self.stage.busy

    @property
    def choosing(self) -> bool:
        """Whether a dialogue's options are on offer."""
        return bool(self.queries.all_options()) and not (self.queries.prompt or self.stage.busy)

    @property
    def free(self) -> bool:
        """Whether the player may walk and act."""
        state = self.queries.state
        is_modal = state.dialogues and not self.stage.busy
        return not (self.stage.scripted or is_modal or state.is_over)

    @property
    def can_undo(self) -> bool:
        return bool(self.history)

    @property
    def asked(self) -> Collection[str]:
        """The keys of the dialogue options that have been chosen. No undo forgets one."""
        return self.progress.asked

    @property
    def captions(self) -> Sequence[str]:
        """Those of the sounds that have just been heard, translated."""
        return self.log.captions

    def advance(self, seconds: float, controls: ScrollInput | None = None) -> None:
        """`controls` hold until others are given."""
        self._controls = controls or self._controls
        is_steering = any(self._controls.arrows) and self.free and self.queries.scene.has_player
        if is_steering and not self._is_steering:  # a walk by keys is undone as one command
            self._push_undo()
        elif is_steering and self._has_steered_into_trigger:
            self._mark_retry_point()
        self._is_steering = is_steering
        is_listening = self.is_listening and self.settings.self_voicing
        self.stage.set_pace(
            holds_lines=self.settings.wait_for_click or is_listening,
            timer_speed=0 if is_listening else self.settings.timer_speed,
        )
        self.stage.advance(seconds, self._controls)
        self.log.advance(seconds)
        self.clock += seconds
        self.progress.seconds += seconds
        if not (self.progress.trail or self.stage.scripted):
            self.record_progress()  # as the opening script has left it

    def submit(self, command: Command) -> None:
        """Start a command of the player's, so that it can be undone."""
        if self.stage.scripted or self.queries.state.is_over:
            return
        is_look = isinstance(command, Interact | ItemInteract) and command.verb == "look"
        self._push_undo(is_look=is_look)
        if isinstance(command, ChooseOption) and not self.queries.prompt:
            self.progress.asked |= {command.option}
        self.stage.submit(command)

    def undo(self) -> bool:
        """Take back the last command that changed anything. False if there is none."""
        if entry := self.history.pop(None if self.stage.busy else self.stage.checkpoint()[0]):
            self._return_to(entry)
        return entry is not None

    def go_back(self, moment: UndoEntry) -> None:
        """Take back all that has been done since one of the `moments`. Chance draws afresh."""
        self.history.drop_since(moment.retry.command or NEW_GAME)
        self.needs_autosave = True
        self._return_to(moment, next_seed(self.queries.state.seed))

    def try_again(self) -> None:
        """Go back to before the command that lost the game, with a seed that draws afresh."""
        if not self.lost:
            return
        retry, number = self.retry.points, self.retry.points.command or NEW_GAME
        command: Command
        if point := retry.points.get(number):
            state = self.queries.codec.decode(point.state)
            steps, command = point.steps, Revalidate()
        else:
            state, steps, command = World(self.adventure).queries.state, 0, NewGame()
        state.seed = next_seed(self.queries.state.seed)
        self.history.drop_since(number)
        self.progress.rewind(min(steps, self.progress.steps))
        self.retry.take_over(retry.gone_back(), state, self.progress.steps)
        self.needs_autosave, self._is_steering = True, False
        self.stage.events.emit(TriedAgain())
        self.stage.restore(state, [command])

    def restore(
        self,
        state: AnyState,
        commands: list[Command],
        progress: Progress,
        retry: RetryPoints[bytes],
    ) -> None:
        """Become a loaded game. After a fault, this game is back at its last checkpoint."""
        (snapshot, pending), own_retry = self.stage.checkpoint(), self.retry.points
        self.retry.take_over(retry, state, progress.steps)
        self._is_opening = False
        try:
            with self.log.starting_afresh():
                self.stage.restore(state, commands)
        except Fault:
            self.retry.points = own_retry
            self.stage.restore(self.queries.codec.decode(snapshot), pending)
            raise
        self.history.clear()
        self.moments.clear()
        self.progress = progress
        self.record_progress()

    def record_progress(self) -> Progress:
        """A copy of `progress`, brought up to the stage's checkpoint."""
        self.progress.record(fingerprint_of(self.stage.checkpoint()[0], self.adventure))
        return copy(self.progress)

    def _push_undo(self, *, is_look: bool = False) -> None:
        self.needs_autosave = True
        snapshot = self._mark_retry_point()
        entry = UndoEntry(snapshot, self.progress.steps, is_look, self.retry.points)
        self.history.push(entry)
        self.moments.push(entry)

    def _return_to(self, entry: UndoEntry, seed: int | None = None) -> None:
        state = self.queries.codec.decode(entry.snapshot)
        state.seed = state.seed if seed is None else seed
        self.progress.rewind(entry.steps)
        self.retry.points = entry.retry
        self.stage.restore(state)

    def _mark_retry_point(self) -> bytes:
        snapshot = self.stage.checkpoint()[0]
        self.retry.mark(snapshot, self.record_progress().steps)
        self._has_steered_into_trigger = False
        return snapshot

    def _on_event(self, event: GameEvent) -> None:
        if isinstance(event, CommandEnded):
            self._is_opening = False
            self._has_steered_into_trigger |= isinstance(event.command, EnterTrigger)
        elif self._is_opening and isinstance(event, Drawn | RandomUsed):
            self.opening_chance.append(event)
