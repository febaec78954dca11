"""Runs an `async def` script with no event loop, as a generator of actions."""

import inspect
import warnings
from collections.abc import Callable, Coroutine, Generator, Iterable
from typing import Any

from ..faults import Fault, Where, author_code, caller, source_of
from ..model.scripts import Script
from ..space import Point
from .actions import Action, Actions
from .watchdog import watched

MOST_CUES = 10_000
"""A script that awaits more actions than this is taken to be endless."""

_ENDLESS = f"this script does not end: it is past {MOST_CUES:,} actions"
_FOREIGN = "a script can await only the game's own actions, such as game.wait(seconds)"


class Cue:
    """What a script awaits. Nothing happens until it does."""

    def __init__(self, actions: Callable[[], Iterable[Action]]) -> None:
        self.actions = actions
        self.where = caller()

    def __await__(self) -> Generator["Cue", None, None]:
        yield self


Running = Coroutine[Any, Any, Any]


class Take:
    """One run of a script, and of the `arrive` scripts that it leads to."""

    def __init__(
        self, between_cues: Callable[[], Iterable[Action]] = tuple, focus: Point | None = None
    ) -> None:
        self.focus = focus  # where the thing is that the script is about
        self.cues = 0
        self._between_cues = between_cues
        self._unawaited: list[Cue] = []
        self._at_once: list[Action] = []

    def cue(self, actions: Callable[[], Iterable[Action]]) -> Cue:
        """A cue that the script is bound to await."""
        if len(self._unawaited) == MOST_CUES:
            raise Fault(_ENDLESS)
        self._unawaited.append(Cue(actions))
        return self._unawaited[-1]

    def at_once(self, action: Action) -> None:
        """Start something that takes none of the script's time."""
        if len(self._at_once) == MOST_CUES:
            raise Fault(_ENDLESS)
        self._at_once.append(action)

    def play(self, script: Script, game: object) -> Actions:
        with author_code(source_of(script)):
            running = script(game)
        yield from self._run(running, source_of(script))

    def tracks(
        self, parts: Iterable[Cue | Running]
    ) -> Callable[[], tuple[tuple[Action, ...], ...]]:
        """Take charge of what is to be played side by side. It is worked out one after another."""
        parts = list(parts)
        for each in parts:
            if not (isinstance(each, Cue) or inspect.iscoroutine(each)):
                raise Fault(f"together takes actions, with no `await` before them, not {each!r}")
        self._unawaited = [each for each in self._unawaited if each not in parts]
        return lambda: tuple(
            tuple(each.actions() if isinstance(each, Cue) else self._run(each, None))
            for each in parts
        )

    def _run(self, running: Running, where: Where | None) -> Actions:
        outer, self._unawaited = self._unawaited, []
        try:
            while True:
                cue = self._next_cue(running, where)
                started, self._at_once = self._at_once, []
                yield from started
                yield from self._between_cues()
                if cue is None:
                    break
                with author_code(cue.where):
                    yield from cue.actions()
            if self._unawaited:
                raise Fault("this action does nothing without `await`", self._unawaited[0].where)
        finally:
            self._unawaited = outer
            running.close()

    def _next_cue(self, running: Running, where: Where | None) -> Cue | None:
        with warnings.catch_warnings(record=True) as caught:
            warnings.filterwarnings("always", "coroutine .* was never awaited")
            cue = _resume(running, where)
        for each in caught:
            if "was never awaited" in str(each.message):
                raise Fault(f"{each.message}: add `await`", Where(each.filename, each.lineno))
            warnings.showwarning(each.message, each.category, each.filename, each.lineno)
        if cue is not None:
            self.cues += 1
            if self.cues > MOST_CUES:
                raise Fault(_ENDLESS, cue.where)
            self._unawaited = [each for each in self._unawaited if each is not cue]
        return cue


def _resume(running: Running, where: Where | None) -> Cue | None:
    try:
        with author_code(where):
            try:
                with watched():
                    cue = running.send(None)
            except StopIteration:
                return None
            if not isinstance(cue, Cue):
                running.throw(Fault(_FOREIGN))
                raise Fault(_FOREIGN)
            return cue
    except Fault as fault:
        if "event loop" in fault.cause:  # what asyncio says before it gets as far as awaiting
            fault.cause = _FOREIGN
        raise
