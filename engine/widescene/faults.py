"""`Fault`: an error in an author's project, reported with the file and line to fix."""

import difflib
import inspect
import traceback
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from types import FrameType
from typing import Any

PROJECT_PACKAGE = "_widescene_project"
"""Every project is imported under a name that starts with this."""

_MAX_LISTED = 12  # names, in a hint

_DECLARED_IN = {
    "item": "A new one must be listed in Adventure(items=[...])",
    "dialogue": "A new one must be listed in Adventure(dialogues=[...])",
    "verb": "A new one must be listed in Adventure(verbs=[...])",
    "achievement": "A new one must be listed in Adventure(achievements=[...])",
    "scene": "A new one must be listed in Adventure(scenes=[...])",
    "story field": "A new one needs a type and a default, as in `asked: bool = False`",
}


@dataclass(frozen=True, slots=True)
class SourceLocation:
    """A file, and a line in it if that is known."""

    file: Path | str
    line: int | None = None

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else str(self.file)


class Fault(Exception):
    """A mistake in a project's code or files. It reads `file:line: cause`."""

    def __init__(self, cause: str, where: SourceLocation | None = None) -> None:
        super().__init__(cause)
        self.cause = cause
        self.where = where

    def __str__(self) -> str:
        return f"{self.where}: {self.cause}" if self.where else self.cause


class CheckWarning(Fault):
    """A likely mistake that does not stop play. It reads `file:line: warning: cause`."""

    def __str__(self) -> str:
        return f"{self.where}: warning: {self.cause}" if self.where else f"warning: {self.cause}"


class ShowFault(Fault):
    """A fault in a function that only affects the picture or sound, such as a tint.

    Each such function raises one at most, and then gives a fallback value.
    """


def unknown(
    kind: str, name: object, known: Iterable[str], where: SourceLocation | None = None
) -> Fault:
    """The fault for a name that does not exist, with the nearest one that does."""
    names = sorted(known)
    by_folded = {each.casefold(): each for each in names}
    if nearest := difflib.get_close_matches(str(name).casefold(), by_folded, n=1):
        hint = f"did you mean {by_folded[nearest[0]]!r}?"
    elif names:
        hint = f"expected one of {', '.join(map(repr, names[:_MAX_LISTED]))}"
        if len(names) > _MAX_LISTED:
            hint += ", ..."
    else:
        hint = "there are none"
    if not nearest and kind in _DECLARED_IN:
        hint += f". {_DECLARED_IN[kind]}"
    return Fault(f"there is no {kind} {name!r}; {hint}", where)


def caller() -> SourceLocation | None:
    """The location of the nearest caller outside the engine."""
    frame = inspect.currentframe()
    while frame and (_package(frame) == "widescene" or _is_generated_init(frame)):
        frame = frame.f_back
    return SourceLocation(frame.f_code.co_filename, frame.f_lineno) if frame else None


def source_of(function: Any) -> SourceLocation | None:
    """Where a function was defined. For one that `remark` generated, where that was called."""
    if isinstance(where := getattr(function, "where", None), SourceLocation):
        return where
    code = getattr(function, "__code__", None)
    return SourceLocation(code.co_filename, code.co_firstlineno) if code else None


@contextmanager
def author_errors(otherwise: SourceLocation | None = None) -> Iterator[None]:
    """Convert any exception into a `Fault` at the last line of the author's code that ran.

    `otherwise` is the location to use if the traceback has no such line.
    """
    try:
        yield
    except Fault as fault:
        fault.where = fault.where or _last_authored_line(fault) or otherwise
        raise
    except SyntaxError as error:
        where = SourceLocation(error.filename, error.lineno) if error.filename else otherwise
        raise Fault(f"{type(error).__name__}: {error.msg}", where) from error
    except (Exception, SystemExit) as error:
        where = _last_authored_line(error) or otherwise
        raise Fault(f"{type(error).__name__}: {error}", where) from error


@contextmanager
def script_errors(otherwise: SourceLocation | None = None) -> Iterator[None]:
    """Like `author_errors`, for code that runs in play, except that engine bugs pass through.

    Everything that an author can call in play checks its arguments and raises `Fault`. So any other
    exception from inside the engine is not the author's mistake, and belongs in the crash log.
    """
    try:
        yield
    except (Exception, SystemExit) as error:
        if _is_engine_bug(error):
            raise
        with author_errors(otherwise):
            raise


def is_authored(frame: FrameType) -> bool:
    """Whether a stack frame is running a project's code."""
    return _package(frame).startswith(PROJECT_PACKAGE)


def is_engine_code(definition: object) -> bool:
    """Whether a function or a class is the engine's own, as the script of a `remark` is."""
    return str(getattr(definition, "__module__", "")).startswith("widescene.")


def place_order(fault: Fault) -> tuple[str, int]:
    """A key that sorts faults by file and line. Those with no location come first."""
    return (str(fault.where.file), fault.where.line or 0) if fault.where else ("", 0)


def _is_engine_bug(error: BaseException) -> bool:
    if isinstance(error, Fault | RecursionError | MemoryError | SystemExit):
        return False
    # The first two frames are `script_errors` and its caller, where a call with the wrong number of
    # parameters fails.
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__)][2:]
    ours = [each for each in frames if is_authored(each) or _package(each) == "widescene"]
    return bool(ours) and not is_authored(ours[-1])


def _last_authored_line(error: BaseException) -> SourceLocation | None:
    lines = [
        SourceLocation(frame.f_code.co_filename, line)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if is_authored(frame)
    ]
    return lines[-1] if lines else None


def _is_generated_init(frame: FrameType) -> bool:
    """Whether a frame is a dataclass's `__init__`. An author's may extend one of the engine's."""
    return (frame.f_code.co_filename, frame.f_code.co_name) == ("<string>", "__init__")


def _package(frame: FrameType) -> str:
    return str(frame.f_globals.get("__name__", "")).partition(".")[0]


class Diagnostics:
    """Receives a loader's faults. It raises the first, or with `collecting` keeps them all."""

    def __init__(self, *, collecting: bool = False) -> None:
        self._collecting = collecting
        self._faults: dict[str, Fault] = {}

    @property
    def faults(self) -> list[Fault]:
        return list(self._faults.values())

    def add(self, fault: Fault) -> None:
        if not self._collecting:
            raise fault
        self._faults.setdefault(str(fault), fault)

    @contextmanager
    def collect(self, otherwise: SourceLocation | None) -> Iterator[None]:
        """Like `author_errors`, but when collecting, record the fault and carry on."""
        try:
            with author_errors(otherwise):
                yield
        except Fault as fault:
            self.add(fault)
