"""`ScriptRunner`: drives an `async def` script with no event loop, as a generator of actions.

A script awaits a `Cue`, which suspends its coroutine. The runner yields the cue's actions, and
resumes the coroutine when its caller asks for more. Two limits turn an endless script into a fault:
one on the cues that it awaits, and one on the lines that it runs between two cues.
"""

import inspect
import sys
import warnings
from collections.abc import Callable, Coroutine, Generator, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from types import FrameType
from typing import Any

from ...faults import Fault, SourceLocation, caller, is_authored, script_errors, source_of
from ...model.scripts import Script
from ...space import Point
from ..actions import Action, Actions

MAX_LINES = 3_000_000
"""The watchdog's limit. It counts lines, not seconds, so that it acts alike on every machine."""

MAX_CUES = 10_000
"""A script that awaits more cues than this is assumed to be endless."""

_TOO_MANY_CUES = f"this script does not end: it is past {MAX_CUES:,} actions"
_NOT_A_CUE = "a script can await only the game's own actions, such as game.wait(seconds)"

Running = Coroutine[Any, Any, Any]


class _LineLimitExceeded(BaseException):
    """Not an `Exception`, so that a loop's own `except Exception` cannot swallow it."""


@contextmanager
def _watchdog() -> Iterator[None]:
    """Raise `Fault` if the author's code runs more than `MAX_LINES` lines within the block."""
    if sys.gettrace():  # do not replace a debugger's trace function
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
    """What a call such as `game.say` returns. It does nothing until the script awaits it."""

    def __init__(self, actions: Callable[[], Iterable[Action]]) -> None:
        self.actions = actions
        self.where = caller()

    def __await__(self) -> Generator["Cue", None, None]:
        yield self


class ScriptRunner:
    """One run of a script, and of the `arrive` scripts that it leads to.

    `around_code` gives a context manager for each stretch of the author's code between two cues.
    """

    def __init__(
        self,
        between_cues: Callable[[], Iterable[Action]] = tuple,
        sound_origin: Point | None = None,
        around_code: Callable[[], AbstractContextManager[None]] = nullcontext,
    ) -> None:
        self.sound_origin = sound_origin  # the position of the thing that the script is about
        self.cue_count = 0
        self._between_cues, self._around_code = between_cues, around_code
        self._unawaited: list[Cue] = []
        self._emitted: list[Action] = []

    def cue(self, actions: Callable[[], Iterable[Action]]) -> Cue:
        """Make a cue. It is a fault if the script ends without awaiting it."""
        if len(self._unawaited) == MAX_CUES:
            raise Fault(_TOO_MANY_CUES)
        self._unawaited.append(Cue(actions))
        return self._unawaited[-1]

    def emit(self, action: Action) -> None:
        """Queue an action that needs no `await`. It is yielded when the script next suspends."""
        if len(self._emitted) == MAX_CUES:
            raise Fault(_TOO_MANY_CUES)
        self._emitted.append(action)

    def run(self, script: Script, game: object) -> Actions:
        """The actions of a script. The coroutine is resumed as they are consumed."""
        with script_errors(source_of(script)):
            coroutine = script(game)
        yield from self._run_coroutine(coroutine, source_of(script))

    def parallel(
        self, parts: Iterable[Cue | Running]
    ) -> Callable[[], tuple[tuple[Action, ...], ...]]:
        """Take over the cues and coroutines given to `together`, which now count as awaited.

        The function that is returned runs each to its end in turn, and gives one sequence of
        actions for each. Only their playback is parallel.
        """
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
        """Resume the coroutine, and turn Python's "never awaited" warning into a fault."""
        with warnings.catch_warnings(record=True) as caught, self._around_code():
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
    """Run the coroutine up to its next cue. Returns None if it has ended."""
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
        if "event loop" in fault.cause:  # asyncio raises this before it awaits anything
            fault.cause = _NOT_A_CUE
        raise
