"""Where in the author's source the running script is, to the very expression."""

import ast
import inspect
import linecache
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from types import CodeType, FrameType
from typing import NamedTuple

from ..faults import PROJECT_PACKAGE, SourceLocation

Position = tuple[int, int]
"""A line and a column."""

_MAX_ENGINE_FRAMES = 16  # between the author's code and a variable that it reads


class Site(NamedTuple):
    """The end of the expression that an instruction belongs to."""

    file: str
    end: Position


class Span(NamedTuple):
    file: str
    start: Position
    end: Position

    def holds(self, site: Site) -> bool:
        return self.file == site.file and self.start < site.end <= self.end


def _authored_frame(start: FrameType | None = None) -> FrameType | None:
    frame = start or inspect.currentframe()
    for _ in range(_MAX_ENGINE_FRAMES):
        if frame is None or frame.f_globals.get("__name__", "").startswith(PROJECT_PACKAGE):
            return frame
        frame = frame.f_back
    return None


def authored_line() -> SourceLocation | None:
    """The line of the author's code that is running, if any is."""
    frame = _authored_frame()
    return frame and SourceLocation(frame.f_code.co_filename, frame.f_lineno)


def current_site() -> Site | None:
    frame = _authored_frame()
    return frame and site_of(frame)


def site_of(frame: FrameType) -> Site:
    return _site(frame.f_code, frame.f_code.co_filename, frame.f_lasti)


def call_sites() -> Iterator[Site]:
    """The current site, and then that in each of the author's functions that have led to it."""
    return map(site_of, authored_frames())


def authored_frames() -> Iterator[FrameType]:
    frame = _authored_frame()
    while frame:
        yield frame
        frame = _authored_frame(frame.f_back) if frame.f_back else None


@lru_cache(maxsize=4096)
def _site(code: CodeType, file: str, offset: int) -> Site:
    """`file` is an argument because equal code objects may come from different files."""
    _, line, _, column = next(islice(code.co_positions(), offset // 2, None))
    return Site(file, (line or 0, column or 0))


def parse(file: str) -> ast.Module:
    linecache.checkcache(file)
    return ast.parse("".join(linecache.getlines(file)))


def end_of(node: ast.AST) -> Position:
    return getattr(node, "end_lineno", 0), getattr(node, "end_col_offset", 0)


def subset_being_tested() -> object:
    """`NEEDED`, if the script is in a call of `NEEDED.issubset(...)`. Otherwise None.

    A real set's method tells its argument nothing, but just iterates over it.
    """
    frame, site = _authored_frame(), current_site()
    code = frame and site and _receiver_of_issubset(frame.f_code, site)
    return eval(code, frame.f_globals, frame.f_locals) if frame and code else None


@lru_cache(maxsize=1024)
def _receiver_of_issubset(running: CodeType, site: Site) -> CodeType | None:
    """It is given only if it is plain enough to evaluate again, and the argument is the set."""
    plain = ast.Name | ast.Attribute | ast.Set | ast.Constant | ast.Subscript | ast.Load
    for node in ast.walk(parse(site.file)) if "issubset" in running.co_names else ():
        match node:
            case ast.Call(ast.Attribute(receiver, "issubset")) if end_of(node) == site.end:
                parts = (each for it in (receiver, *node.args) for each in ast.walk(it))
                if all(isinstance(each, plain) for each in parts):
                    return compile(ast.Expression(receiver), "<receiver>", "eval")
    return None
