"""`Stage`: takes commands to the world, and plays what comes back."""

from collections import deque

from ..faults import Fault
from ..world import World
from ..world.actions import Actions, Cut, Say, Walk
from ..world.commands import Begin, Command, StepOut
from .operators import Controls
from .performances import Performance, Speech, Stride, perform
from .scenery import Scenery

STEP = 1 / 60
"""Seconds. Play is the same at every frame rate, because it only ever moves on by this."""


class Stage:
    def __init__(self, world: World) -> None:
        self.world, self.facts = world, world.facts
        self.scenery = Scenery(self.facts)
        self.lines: list[Say] = []  # all that has been said, skipped lines too
        self.controls = Controls()
        self._ahead = 0.0  # seconds by which the last step lies beyond the present
        self._queue: deque[Command] = deque([Begin()])
        self._command: Command | None = None
        self._actions: Actions | None = None
        self._performance: Performance | None = None
        self._grid = self.facts.grid()

    @property
    def busy(self) -> bool:
        """Whether a script is running or the player is walking. An open dialogue is idle."""
        return self._actions is not None or bool(self._queue)

    @property
    def commanded_walk(self) -> Walk | None:
        now = self._performance
        return now.walk if isinstance(now, Stride) and now.walk.commanded else None

    @property
    def scripted(self) -> bool:
        """Whether a script is running, so that no command is taken."""
        return self.busy and not self.commanded_walk

    @property
    def speech(self) -> Say | None:
        return self._performance.line if isinstance(self._performance, Speech) else None

    @property
    def between(self) -> float:
        """How far the present is from the step before last to the last, from 0 to 1."""
        return 1 - self._ahead / STEP if self._ahead > 1e-9 else 1

    @property
    def seconds_shown(self) -> float:
        """The present, in seconds since the scene was entered."""
        return max(0, self.scenery.seconds - self._ahead)

    def submit(self, command: Command) -> None:
        """Start a command, in place of a commanded walk."""
        if not self.scripted and not self.facts.state.won:
            self._interrupt()
            self._queue.append(command)
            self._go_on()
            self.scenery.match_state()

    def advance(self, seconds: float) -> None:
        self._go_on()
        self._ahead -= seconds
        while self._ahead < -1e-9:
            self._ahead += STEP
            self._step()

    def dismiss(self) -> None:
        """End the line that is being spoken."""
        if self.speech:
            self._end_performance()
            self._go_on()
            self.scenery.match_state()

    def skip(self) -> None:
        """Finish the running script at once."""
        if self.scripted:
            while self.scripted:
                self._end_performance()
                self._go_on()
            self.scenery.match_state()
            self.scenery.finish_moves()

    def _step(self) -> None:
        self.scenery.begin_step()
        if not self.scripted and not self.facts.state.won:
            self._notice_changes()
        if self._performance:
            self._performance.step(STEP)
            self._go_on()
        self.scenery.end_step(STEP, self.controls, free=not self.scripted)

    def _notice_changes(self) -> None:
        """Break into the player's walk for a timer or a change of ground, then take it up again."""
        ring = None if self.facts.state.dialogues else self.world.elapse(STEP)
        if ring or self.facts.grid() is not self._grid:
            unfinished = self._interrupt()
            self._queue.append(ring or StepOut())
            self._queue.extend([unfinished] if unfinished else [])
            self._go_on()

    def _interrupt(self) -> Command | None:
        """Stop a commanded walk where it is. Returns the command that it was for."""
        if not (isinstance(self._performance, Stride) and self._actions):
            return None
        self.world.halt(self._performance.figure.at, self._performance.figure.facing)
        self._end_performance()
        self._actions.close()
        self._actions = None
        return self._command

    def _go_on(self) -> None:
        """Start actions until one needs time, or none is left."""
        try:
            while self.busy and (self._performance is None or self._performance.done):
                self._end_performance()
                self._start_next()
        except Fault:
            self._actions = None
            self._queue.clear()
            self.scenery = Scenery(self.facts)  # the state has gone back, perhaps by a scene
            raise

    def _start_next(self) -> None:
        if self._actions is None:
            self._command = self._queue.popleft()
            self._actions = self.world.run(self._command)
        action = next(self._actions, None)
        self._grid = self.facts.grid()
        if action is None:
            self._actions = None
            self.scenery.camera.rig.release()
            if self.facts.state.dialogues or self.facts.state.won:
                self._queue.clear()
            return
        if isinstance(action, Cut):
            self.scenery = Scenery(self.facts)
            self._queue.clear()  # a walk that was to be taken up again was for the old scene
        elif isinstance(action, Say):
            self.lines.append(action)
        self._performance = perform(action, self.scenery)

    def _end_performance(self) -> None:
        if self._performance:
            self._performance.end()
        self._performance = None
