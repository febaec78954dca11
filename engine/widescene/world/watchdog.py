"""Stops an author's loop that never ends and never awaits."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any

from ..faults import Fault, Where, is_authored

MOST_LINES = 3_000_000
"""It counts lines and not seconds, so that a slow machine finds the same faults as a fast one."""


class _Endless(BaseException):
    """Not an `Exception`, so that a loop's own `except Exception` cannot swallow it."""


@contextmanager
def watched() -> Iterator[None]:
    if sys.gettrace():  # a debugger is at work, and may stop for as long as it likes
        yield
        return
    lines = 0

    def on_line(frame: FrameType, event: str, _: object) -> Any:
        nonlocal lines
        lines += 1
        if lines > MOST_LINES and event == "line":
            raise _Endless(Where(frame.f_code.co_filename, frame.f_lineno))
        return on_line

    def on_call(frame: FrameType, event: str, _: object) -> Any:
        return on_line if is_authored(frame) else None

    sys.settrace(on_call)
    try:
        yield
    except _Endless as endless:
        cause = f"this script does not end: it has run {MOST_LINES:,} lines with no action"
        raise Fault(cause, endless.args[0]) from None
    finally:
        if sys.gettrace() is on_call:
            sys.settrace(None)
