"""`UndoStack`: one document's steps. Each is stamped, so that several stacks can act as one."""

from collections import deque
from collections.abc import Iterable
from itertools import count
from typing import Any, Generic, TypeVar

T = TypeVar("T")

_DEPTH = 200
_clock = count(1)


class UndoStack(Generic[T]):
    def __init__(self) -> None:
        self.done: deque[tuple[int, T]] = deque(maxlen=_DEPTH)
        self.undone: deque[tuple[int, T]] = deque()
        self.pushed_at = 0

    def push(self, step: T) -> None:
        self.pushed_at = next(_clock)
        self.done.append((self.pushed_at, step))
        self.undone.clear()

    def offer_redo(self, step: T) -> None:
        self.undone.append((next(_clock), step))

    def top(self, *, redo: bool) -> T | None:
        source = self.undone if redo else self.done
        return source[-1][1] if source else None

    def move(self, step: T | None, *, redo: bool) -> None:
        """The top step has been undone or redone. `step` reverses that, if anything can."""
        source, other = (self.undone, self.done) if redo else (self.done, self.undone)
        source.pop()
        if step is not None:
            other.append((next(_clock), step))


def next_in_turn(stacks: Iterable[UndoStack[Any]], *, redo: bool) -> UndoStack[Any] | None:
    """The stack whose step is to be undone or redone next. A new step in any ends all redo."""
    stacks = list(stacks)
    since = max(each.pushed_at for each in stacks) if redo else 0
    tops = {source[-1][0]: it for it in stacks if (source := it.undone if redo else it.done)}
    return tops[max(tops)] if tops and max(tops) > since else None
