"""`Recorder`: writes what is played as a pytest playthrough."""

import sys
from math import dist
from pathlib import Path

import msgspec

from ..analysis.steps import as_test, call_for, literal
from ..app import Session
from ..faults import Fault, Where
from ..files import write_whole
from ..space import Point
from ..world import Facts
from ..world.commands import Act, Choose, Command, Enter, WalkTo


class Recorder:
    """It notes each script as it starts, so a click that came to nothing leaves no step.

    A plain walk is kept only where it could matter: near triggers, against timers, or before a
    script that does not begin with a walk of its own.
    """

    def __init__(self, path: Path, session: Session, scene: str | None) -> None:
        self._path, self._session, self._scene = path, session, scene
        self._facts = session.facts
        self._steps: list[
            tuple[bytes, list[str]]
        ] = []  # how things stood before each, and its lines
        self._stops: list[Point] = []  # where plain walks have ended since the last script
        self._state, self._at, self._shown = (
            self._facts.state,
            self._facts.player.at,
            self._facts.state.scene,
        )
        self._running = self._stopped = False
        self._written = b""  # how things stood when the test was last written
        session.stage.world.witness = self._script_starts

    def observe(self) -> None:
        """Call it in every frame."""
        facts, stage = self._facts, self._session.stage
        if facts.state is not self._state and not self._stopped:
            self._go_back()
        if stage.scripted or self._stopped:
            return
        if self._running:
            self._running, self._at = False, facts.player.at
            if facts.state.scene != self._shown and self._steps:
                self._steps[-1][1].append(f"assert player.scene == {literal(facts.state.scene)}")
            self._shown = facts.state.scene
            self._write()
        elif dist(facts.player.at, self._at) > 1 and not stage.steered:
            self._stops.append(facts.player.at)
            self._at = facts.player.at

    def finish(self) -> None:
        if not self._stopped:
            self._session.stage.skip()
            self._running = True
            self.observe()
        print(f"Wrote {self._path}")

    def _script_starts(self, command: Command) -> None:
        if self._stopped:
            return
        if self._facts.state is not self._state:
            self._go_back()
        self._running, facts = True, self._facts
        if call := call_for(command, facts.adventure):
            walks_anyway = isinstance(command, Act | Enter | Choose)
            stops = self._stops + (
                [] if walks_anyway or dist(facts.player.at, self._at) < 1 else [facts.player.at]
            )
            kept = (
                stops
                if facts.scene.triggers
                else stops[-1:]
                if facts.state.timers or not walks_anyway
                else []
            )
            calls = [*(call_for(WalkTo(each), facts.adventure) for each in kept), call]
            self._steps.append((_standing(facts), [f"player.{each}" for each in calls]))
            self._stops = []

    def _go_back(self) -> None:
        """After an undo, a fault or a load, drop the steps that it has taken back."""
        self._state, now = self._facts.state, _standing(self._facts)
        earlier = [index for index, (before, _) in enumerate(self._steps) if before == now]
        if earlier:
            del self._steps[earlier[-1] :]
        elif now != self._written:
            self._stopped = True
            print(
                "The recording ends here, since a test cannot start from a save.", file=sys.stderr
            )
        self._running, self._stops, self._shown = (
            True,
            [self._facts.player.at],
            self._facts.state.scene,
        )

    def _write(self) -> None:
        facts, fresh = self._facts, self._facts.adventure.story()
        self._written = _standing(facts)
        lines = [line for _, step in self._steps for line in step]
        lines += [] if self._steps else ["player.settle()"]
        lines.append(f"assert player.inventory == {literal(facts.player.inventory)}")
        for name in facts.codec.field_types:
            value = getattr(facts.state.story, name)
            if value != getattr(fresh, name) and type(value) in (bool, int, str):
                test = f"player.story.{name}"
                lines.append(
                    f"assert {'not ' * (not value)}{test}"
                    if isinstance(value, bool)
                    else f"assert {test} == {literal(value)}"
                )
        lines += ["assert player.won"] * facts.state.won
        try:
            write_whole(
                self._path, as_test(facts.adventure, "as_recorded", lines, self._scene).encode()
            )
        except OSError as error:
            raise Fault(
                f"cannot write the recording: {error.strerror}", Where(self._path)
            ) from error


def _standing(facts: Facts) -> bytes:
    """The state, less what mere walking and waiting change."""
    state = facts.state
    bodies = {
        key: msgspec.structs.replace(each, at=(0, 0), facing=facts.adventure.player.facing)
        for key, each in state.bodies.items()
    }
    return facts.codec.encode(
        msgspec.structs.replace(state, bodies=bodies, timers=dict.fromkeys(state.timers, 0))
    )
