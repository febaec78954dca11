"""Runs an `async def` script with no event loop, as a generator of actions.

Stops an author's loop that never ends and never awaits.
"""

import inspect
import sys
import warnings
from collections.abc import Callable, Coroutine, Generator, Iterable, Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any

from ...faults import Fault, SourceLocation, caller, is_authored, script_errors, source_of
from ...model.scripts import Script
from ...space import Point
from ..actions import Action, Actions

MAX_LINES = 3_000_000
"""It counts lines and not seconds, so that a slow machine finds the same faults as a fast one."""


MAX_CUES = 10_000
"""A script that awaits more actions than this is taken to be endless."""

_TOO_MANY_CUES = f"this script does not end: it is past {MAX_CUES:,} actions"
_NOT_A_CUE = "a script can await only the game's own actions, such as game.wait(seconds)"
Running = Coroutine[Any, Any, Any]


class _LineLimitExceeded(BaseException):
    """Not an `Exception`, so that a loop's own `except Exception` cannot swallow it."""


@contextmanager
def _watchdog() -> Iterator[None]:
    if sys.gettrace():  # a debugger is at work, and may stop for as long as it likes
        yield
        return
    lines = 0

    def on_line(frame: FrameType, event: str, _: object) -> Any:
        nonlocal lines
        lines += 1
        if lines > MAX_LINES and event == "line":
            raise _LineLimitExceeded(SourceLocation(frame.f_code.co_filename, frame.f_lineno))
        return on_line

    def on_call(frame: FrameType, event: str, _: object) -> Any:
        return on_line if is_authored(frame) else None

    sys.settrace(on_call)
    try:
        yield
    except _LineLimitExceeded as exceeded:
        message = f"this script does not end: it has run {MAX_LINES:,} lines with no action"
        raise Fault(message, exceeded.args[0]) from None
    finally:
        if sys.gettrace() is on_call:
            sys.settrace(None)


class Cue:
    """What a script awaits. Nothing happens until it does."""

    def __init__(self, actions: Callable[[], Iterable[Action]]) -> None:
        self.actions = actions
        self.where = caller()

    def __await__(self) -> Generator["Cue", None, None]:
        yield self


class ScriptRunner:
    """One run of a script, and of the `arrive` scripts that it leads to."""

    def __init__(
        self,
        between_cues: Callable[[], Iterable[Action]] = tuple,
        sound_origin: Point | None = None,
    ) -> None:
        self.sound_origin = sound_origin  # where the thing is that the script is about
        self.cue_count = 0
        self._between_cues = between_cues
        self._unawaited: list[Cue] = []
        self._emitted: list[Action] = []

    def cue(self, actions: Callable[[], Iterable[Action]]) -> Cue:
        """A cue that the script is bound to await."""
        if len(self._unawaited) == MAX_CUES:
            raise Fault(_TOO_MANY_CUES)
        self._unawaited.append(Cue(actions))
        return self._unawaited[-1]

    def emit(self, action: Action) -> None:
        """Start something that takes none of the script's time."""
        if len(self._emitted) == MAX_CUES:
            raise Fault(_TOO_MANY_CUES)
        self._emitted.append(action)

    def run(self, script: Script, game: object) -> Actions:
        with script_errors(source_of(script)):
            coroutine = script(game)
        yield from self._run_coroutine(coroutine, source_of(script))

    def parallel(
        self, parts: Iterable[Cue | Running]
    ) -> Callable[[], tuple[tuple[Action, ...], ...]]:
        """Take charge of what is to be played side by side. It is worked out one after another."""
        parts = list(parts)
        for each in parts:
            if not (isinstance(each, Cue) or inspect.iscoroutine(each)):
                raise Fault(f"together takes actions, with no `await` before them, not {each!r}")
        self._unawaited = [each for each in self._unawaited if each not in parts]
        return lambda: tuple(
            tuple(each.actions() if isinstance(each, Cue) else self._run_coroutine(each, None))
            for each in parts
        )

    def _run_coroutine(self, coroutine: Running, where: SourceLocation | None) -> Actions:
        outer, self._unawaited = self._unawaited, []
        try:
            while True:
                cue = self._next_cue(coroutine, where)
                emitted, self._emitted = self._emitted, []
                yield from emitted
                yield from self._between_cues()
                if cue is None:
                    break
                with script_errors(cue.where):
                    yield from cue.actions()
            if self._unawaited:
                raise Fault("this action does nothing without `await`", self._unawaited[0].where)
        finally:
            self._unawaited = outer
            coroutine.close()

    def _next_cue(self, coroutine: Running, where: SourceLocation | None) -> Cue | None:
        with warnings.catch_warnings(record=True) as caught:
            warnings.filterwarnings("always", "coroutine .* was never awaited")
            cue = _resume(coroutine, where)
        for each in caught:
            if "was never awaited" in str(each.message):
                raise Fault(
                    f"{each.message}: add `await`", SourceLocation(each.filename, each.lineno)
                )
            warnings.showwarning(each.message, each.category, each.filename, each.lineno)
        if cue is not None:
            self.cue_count += 1
            if self.cue_count > MAX_CUES:
                raise Fault(_TOO_MANY_CUES, cue.where)
            self._unawaited = [each for each in self._unawaited if each is not cue]
        return cue


def _resume(coroutine: Running, where: SourceLocation | None) -> Cue | None:
    try:
        with script_errors(where):
            try:
                with _watchdog():
                    cue = coroutine.send(None)
            except StopIteration:
                return None
            if not isinstance(cue, Cue):
                coroutine.throw(Fault(_NOT_A_CUE))
                raise Fault(_NOT_A_CUE)
            return cue
    except Fault as fault:
        if "event loop" in fault.cause:  # what asyncio says before it gets as far as awaiting
            fault.cause = _NOT_A_CUE
        raise
