"""Runs an `async def` script with no event loop, as a generator of actions."""

import warnings
from collections.abc import Callable, Coroutine, Generator, Iterable
from typing import Any

from ..faults import Fault, Where, blame, caller, source_of
from ..model.scripts import Script
from .actions import Action, Actions

MOST_CUES = 10_000
"""A script that awaits more actions than this is taken to be endless."""


class Cue:
    """What a script awaits. Nothing happens until it does."""

    def __init__(self, actions: Callable[[], Iterable[Action]]) -> None:
        self.actions = actions
        self.where = caller()

    def __await__(self) -> Generator["Cue", None, None]:
        yield self


class Take:
    """One run of a script, and of the `arrive` scripts that it leads to."""

    def __init__(self, between_cues: Callable[[], Actions]) -> None:
        self._between_cues = between_cues
        self._unawaited: list[Cue] = []
        self._at_once: list[Action] = []
        self._cues = 0

    def cue(self, actions: Callable[[], Iterable[Action]]) -> Cue:
        """A cue that the script is bound to await."""
        self._unawaited.append(Cue(actions))
        return self._unawaited[-1]

    def at_once(self, action: Action) -> None:
        """Start something that takes none of the script's time."""
        self._at_once.append(action)

    def play(self, script: Script, game: object) -> Actions:
        with blame(source_of(script)):
            coroutine = script(game)
        outer, self._unawaited = self._unawaited, []
        try:
            while True:
                cue = self._next_cue(coroutine, source_of(script))
                started, self._at_once = self._at_once, []
                yield from started
                yield from self._between_cues()
                if cue is None:
                    break
                with blame(cue.where):
                    yield from cue.actions()
            if self._unawaited:
                raise Fault("this action does nothing without `await`", self._unawaited[0].where)
        finally:
            self._unawaited = outer
            coroutine.close()

    def _next_cue(self, coroutine: Coroutine[Any, Any, None], where: Where | None) -> Cue | None:
        with blame(where), warnings.catch_warnings(record=True) as caught:
            warnings.filterwarnings("always", "coroutine .* was never awaited")
            try:
                cue: Cue | None = coroutine.send(None)
            except StopIteration:
                cue = None
            else:
                if not isinstance(cue, Cue):
                    coroutine.throw(Fault("a script can await only the game's own actions"))
        for each in caught:
            if "was never awaited" in str(each.message):
                raise Fault(f"{each.message}: add `await`", Where(each.filename, each.lineno))
            warnings.showwarning(each.message, each.category, each.filename, each.lineno)
        if cue is not None:
            self._cues += 1
            if self._cues > MOST_CUES:
                raise Fault(
                    f"this script does not end: it is past {MOST_CUES:,} actions", cue.where
                )
            self._unawaited = [each for each in self._unawaited if each is not cue]
        return cue
