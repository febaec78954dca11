"""Works out when each step of a timed path must be taken.

A zone says that some timing works. This finds one, as the earliest solution of the path's
difference constraints, and tells where the player must set out early or hold back to keep to it.
"""

from dataclasses import dataclass
from itertools import count, product

from ..space import Point
from ..world.commands import TimerExpired
from .graph import Graph, Step, Steps
from .zones import SECOND

# Microseconds to spare before each timer that must not run out. The first that fits is used.
_SLACKS = 300_000, 100_000, 35_000, 0


@dataclass
class Adjustment:
    """What to do before a step's command, besides its own walks."""

    walk_to: Point | None = None  # so as to be there, or on the way, for a later step
    wait: tuple[str, float] | None = None  # until a timer has so many seconds left
    head_for: Point | None = None  # where to be walking to during that wait


def schedule(graph: Graph, path: Steps) -> list[Adjustment]:
    adjustments = [Adjustment() for _ in path]
    _place_before_timers(graph, path, adjustments)
    for sets_out_early, slack in product((False, True), _SLACKS):
        timeline = _Timeline(graph, path, slack, sets_out_early=sets_out_early)
        if times := timeline.solve():
            timeline.adjust(times, adjustments)
            break
    return adjustments


def _place_before_timers(graph: Graph, path: Steps, adjustments: list[Adjustment]) -> None:
    """A timer that needs no walk to start can be started where the next walk would lead."""
    # The adjustment of the last step before which the player could go anywhere.
    free: Adjustment | None = None
    for step, adjustment in zip(path, adjustments, strict=True):
        if graph.clock_of(step.state) is None and not graph.context_of(step.state).dialogues:
            has_player = graph.moves.adventure.scenes[graph.context_of(step.state).scene].has_player
            free = adjustment if has_player else free
        elif free and graph.context_of(step.state).timers:
            legs, via = step.edge.legs, step.edge.outcome.start.via
            free.walk_to = legs[0].via if legs else via[-1] if via else free.walk_to
        if step.edge.legs or (step.edge.outcome.timing and step.edge.outcome.timing.end):
            free = None


class _Timeline:
    """Moments are numbered. Each constraint says that one is at least so long after another."""

    def __init__(self, graph: Graph, path: Steps, slack: int, *, sets_out_early: bool) -> None:
        self._graph, self._path, self._slack = graph, path, slack
        self._sets_out_early, self._moments = sets_out_early, count(1)
        self._constraints: list[tuple[int, int, float]] = []
        self._now = self._arrival = 0
        self._timers: dict[str, tuple[int, int]] = {}  # when each was started, and its duration
        # For each step: when the player is ready, when the command is given, and the timers then.
        self._commands: list[tuple[int, int, dict[str, tuple[int, int]]]] = []
        for step in path:
            self._add(step)

    def solve(self) -> list[float] | None:
        """The earliest time of each moment, by Bellman and Ford's method. None if there is none."""
        times = [0.0] * next(self._moments)
        for _ in times:
            has_changed = False
            for earlier, later, least in self._constraints:
                if times[later] < times[earlier] + least:
                    times[later], has_changed = times[earlier] + least, True
            if not has_changed:
                return times
        return None

    def adjust(self, times: list[float], adjustments: list[Adjustment]) -> None:
        first_wait: Adjustment | None = None  # of the timers that run out just before a step
        standing: list[Adjustment] = []  # of the steps since the last walk
        for step, adjustment, (ready, given, timers) in zip(
            self._path, adjustments, self._commands, strict=True
        ):
            legs = step.edge.legs
            if self._sets_out_early and first_wait and legs and legs[0].to_via:
                first_wait.walk_to = legs[0].via
            for each in standing if self._sets_out_early and legs and legs[0].to_via else ():
                each.head_for = legs[0].via if legs else None
            standing = [] if legs else [*standing, adjustment]
            if isinstance(step.command, TimerExpired):
                first_wait = adjustment if legs or not first_wait else first_wait
                continue
            first_wait = None
            if timers and times[given] > times[ready]:
                ends = ((times[start] + length, name) for name, (start, length) in timers.items())
                end, name = min(ends)
                adjustment.wait = name, round((end - times[given]) / SECOND, 2)

    def _after(self, earlier: int, least: float = 0) -> int:
        self._constraints.append((earlier, moment := next(self._moments), least))
        return moment

    def _add(self, step: Step) -> None:
        source, timing = self._graph.context_of(step.state), step.edge.outcome.timing
        for leg in step.edge.legs or ():
            via = self._after(self._now)
            start = self._arrival if self._sets_out_early else self._now
            self._constraints.append((start, via, leg.to_via or 0))
            self._now = self._arrival = self._after(via, leg.to_goal)
        ready, given = self._now, self._after(self._now)
        self._commands.append((ready, given, {} if source.dialogues else dict(self._timers)))
        if source.dialogues:
            self._constraints.append((given, ready, 0))
        fired = (
            self._timers.get(step.command.timer) if isinstance(step.command, TimerExpired) else None
        )
        if fired:
            self._constraints.append((fired[0], given, fired[1]))
        for start, length in self._timers.values():
            is_fixed = source.dialogues or start == ready or (fired and fired[0] == start)
            self._constraints.append((given, start, (0 if is_fixed else self._slack) - length))

        self._now = given
        scene = self._graph.moves.adventure.scenes[source.scene]
        if (timing and timing.end) or not scene.has_player:
            self._arrival = given
        started = {
            name: (given, round(s * SECOND)) for name, s in (timing.started if timing else ())
        }
        running = self._graph.context_of(step.after).timers
        self._timers = {name: started.get(name) or self._timers[name] for name in running}
