"""`RetryTracker`: keeps a session's retry points up to date as commands are given and end."""

from msgspec.structs import replace

from ..saves.retry_points import NEW_GAME, RetryPoints
from ..stage import Stage
from ..world.commands import Command, TimerExpired
from ..world.events import CommandEnded, CommandStarted, GameEvent
from ..world.state import AnyState

_SPARE_SECONDS = 60.0
"""The least time that *Try again* gives a timer whose start is not known."""


class RetryTracker:
    """`points` changes only between commands, so it always fits the stage's checkpoint."""

    def __init__(self, stage: Stage) -> None:
        self.points: RetryPoints[bytes] = RetryPoints()
        self._queries = stage.queries
        self._timers_before: dict[str, float] = {}  # as the running command found them
        stage.events.subscribe(self._on_event)

    def mark(self, snapshot: bytes, steps: int) -> None:
        """The player is about to give a command."""
        self.points = self.points.with_point(snapshot, steps)

    def take_over(self, points: RetryPoints[bytes], state: AnyState, steps: int) -> None:
        """Go on from another state. Where a point is missing, as in an old save, that state serves.

        A timer then gets time to spare, or a save made a moment before a loss could never be won.
        """
        encode = self._queries.codec.encode
        if state.lost is None:
            if unknown := state.timers.keys() - points.timers.keys():
                spare = {name: max(state.timers[name], _SPARE_SECONDS) for name in unknown}
                eased = replace(state, timers=state.timers | spare)
                points = points.with_point(encode(eased), steps, unknown)
            if points.command is None:
                points = points.with_point(encode(state), steps)
        self.points = points

    def _on_event(self, event: GameEvent) -> None:
        if isinstance(event, CommandStarted):
            self._timers_before = dict(self._queries.state.timers)
        elif isinstance(event, CommandEnded):
            self._after(event.command)

    def _after(self, command: Command) -> None:
        """A timer that a command starts gets the command's point, or keeps an older one."""
        old, state, before = self.points, self._queries.state, self._timers_before
        source = old.command or NEW_GAME
        if isinstance(command, TimerExpired):
            source = old.timers.get(command.timer, source)
        timers = {}
        for name, left in state.timers.items():
            own = old.timers.get(name, source) if name in before else source
            timers[name] = own if before.get(name) == left else min(own, source)
        self.points = replace(old, command=source if state.lost else old.command, timers=timers)
