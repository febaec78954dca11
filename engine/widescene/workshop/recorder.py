"""`Recorder`: writes what is played as a pytest playthrough."""

import sys
from collections.abc import Iterator
from math import dist
from pathlib import Path
from typing import NamedTuple

import msgspec

from ..app.session import Session
from ..codegen import as_test, call_for, literal
from ..faults import Fault, SourceLocation
from ..files import write_atomic
from ..model.strings import UiString
from ..space import Point
from ..ui.frame import Frame
from ..ui.stack import ScreenLayer
from ..world import WorldQueries
from ..world.commands import Command, EnterTrigger, Interact, TimerExpired, WalkTo
from ..world.events import CommandStarted, Drawn, GameEvent, RandomUsed, StateRestored, TriedAgain


class _Step(NamedTuple):
    before: bytes  # see `_story_state`
    lines: list[str]
    chance: list[Drawn | RandomUsed]  # what its scripts drew
    is_timer: bool = False


class Recorder(ScreenLayer):
    """It notes each script as it starts, so a click that came to nothing leaves no step.

    A plain walk is kept only where it could matter: near triggers, against timers, or before a
    script that does not begin with a walk of its own.
    """

    def __init__(self, path: Path, session: Session, scene: str | None) -> None:
        self._path, self._session, self._scene = path, session, scene
        self._queries = session.queries
        self._steps: list[_Step] = []
        self._stops: list[Point] = []  # where plain walks have ended since the last script
        self._at, self._shown = self._queries.player.at, self._queries.state.scene
        self._running = self._stopped = self._is_retrying = False
        self._written = b""  # the `_story_state` when the test was last written
        session.stage.events.subscribe(self._on_event)

    def draw(self, frame: Frame) -> Frame:
        self._observe()
        return frame

    def _observe(self) -> None:
        queries, stage = self._queries, self._session.stage
        if stage.scripted or self._stopped:
            return
        if self._running:
            self._running, self._at = False, queries.player.at
            if queries.state.scene != self._shown and self._steps:
                self._steps[-1].lines.append(
                    f"assert player.scene == {literal(queries.state.scene)}"
                )
            self._shown = queries.state.scene
            self._write()
        elif dist(queries.player.at, self._at) > 1 and not stage.is_walking_by_keys:
            self._stops.append(queries.player.at)
            self._at = queries.player.at

    def finish(self) -> None:
        if not self._stopped:
            self._session.stage.skip()
            self._running = True
            self._observe()
        print(f"Wrote {self._path}")

    def _on_event(self, event: GameEvent) -> None:
        match event:
            case StateRestored() if not self._stopped:
                self._go_back()
            case CommandStarted(command) if not self._stopped:
                self._script_starts(command)
            case Drawn() | RandomUsed() if self._steps and not self._stopped:
                self._steps[-1].chance.append(event)
            case TriedAgain() if not self._stopped:
                lines = ["assert player.lost", f"player.press({literal(UiString.TRY_AGAIN)})"]
                self._steps.append(_Step(_story_state(self._queries), lines, []))
                self._is_retrying = True

    def _script_starts(self, command: Command) -> None:
        self._running, queries = True, self._queries
        if call := call_for(command, queries.adventure):
            walked = [
                call_for(WalkTo(each), queries.adventure) for each in self._stops_for(command)
            ]
            lines = [f"player.{each}" for each in (*walked, call)]
            self._steps.append(
                _Step(_story_state(queries), lines, [], isinstance(command, TimerExpired))
            )
            self._stops = []

    def _stops_for(self, command: Command) -> list[Point]:
        """Those of the plain walks before a command that could matter."""
        queries, stops = self._queries, list(self._stops)
        # In a dialogue or on a modal screen, the player is where the last script left them.
        walks_anyway = isinstance(command, Interact | EnterTrigger) or bool(queries.state.dialogues)
        if not walks_anyway and dist(queries.player.at, self._at) >= 1:
            stops.append(queries.player.at)
        if queries.scene.triggers:
            return stops
        return stops[-1:] if queries.state.timers or not walks_anyway else []

    def _go_back(self) -> None:
        """After an undo, a fault or a load, drop the steps that it has taken back.

        *Try again* takes back none, since the test repeats the loss.
        """
        now = _story_state(self._queries)
        earlier = [index for index, step in enumerate(self._steps) if step.before == now]
        if self._is_retrying:
            self._is_retrying = False
        elif earlier:
            del self._steps[earlier[-1] :]
        elif now != self._written:
            self._stopped = True
            print(
                "The recording ends here, since a test cannot start from a save.", file=sys.stderr
            )
        self._running, self._shown = True, self._queries.state.scene
        self._stops = [self._queries.player.at]

    def _write(self) -> None:
        queries = self._queries
        self._written = _story_state(queries)
        opening = self._session.opening_chance
        lines = [*_statements(opening, self._steps), *_assertions(queries)]
        # Only the seed can decide what the `random` module gives.
        needs_seed = any(
            RandomUsed() in each for each in (opening, *(s.chance for s in self._steps))
        )
        seed = self._session.first_seed if needs_seed else None
        test = as_test(queries.adventure, "as_recorded", lines, self._scene, seed)
        try:
            write_atomic(self._path, test.encode())
        except OSError as error:
            cause = f"cannot write the recording: {error.strerror}"
            raise Fault(cause, SourceLocation(self._path)) from error


def _statements(opening: list[Drawn | RandomUsed], steps: list[_Step]) -> Iterator[str]:
    """A timer's draws are forced with those of the step before, in which it may already run out."""
    restart = ["player.restart()"] if any(isinstance(each, Drawn) for each in opening) else []
    groups = [(list(opening), restart if steps else [*restart, "player.settle()"])]
    for step in steps:
        if not step.is_timer:
            groups.append(([], []))
        groups[-1][0].extend(step.chance)
        groups[-1][1].extend(step.lines)
    for chance, lines in groups:
        if draws := [str(each.index) for each in chance if isinstance(each, Drawn)]:
            yield f"player.force_draws({', '.join(draws)})"
        yield from lines


def _assertions(queries: WorldQueries) -> Iterator[str]:
    """Of the inventory, each plain story field that has changed, and how it ended."""
    yield f"assert player.inventory == {literal(queries.player.inventory)}"
    fresh = queries.adventure.story()
    for name in queries.codec.field_types:
        value, field = getattr(queries.state.story, name), f"player.story.{name}"
        if value == getattr(fresh, name):
            continue
        if isinstance(value, bool):
            yield f"assert {field}" if value else f"assert not {field}"
        elif type(value) in (int, str):
            yield f"assert {field} == {literal(value)}"
    if queries.state.won:
        yield "assert player.won"
    if queries.state.ending is not None:
        yield f"assert player.ending == {literal(queries.state.ending)}"
    if queries.state.lost:
        yield "assert player.lost"


def _story_state(queries: WorldQueries) -> bytes:
    """The state, less what mere walking and waiting change."""
    state = queries.state
    bodies = {
        key: msgspec.structs.replace(each, at=(0, 0), facing=queries.adventure.player.facing)
        for key, each in state.bodies.items()
    }
    timers = dict.fromkeys(state.timers, 0)
    return queries.codec.encode(
        msgspec.structs.replace(state, bodies=bodies, timers=timers, seed=0)
    )
