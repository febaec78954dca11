"""Runs a move along every path that the state leaves open, by running it again for each.

A path forks at a *draw* of chance, and each branch is an outcome of its own. It also forks at a
*guess*: the value of an ignored variable, or of something outside the state such as `game.vary`.
Every branch of a guess must have the same effect. That is what makes it sound to leave the variable
out. If they differ, `MustTrack` names the variable, which is stored in the state from then on.
"""

from collections.abc import Callable, Hashable, Iterable
from itertools import chain, groupby
from typing import NamedTuple, TypeVar

from ..faults import Fault, SourceLocation
from .sites import Span, authored_line, current_site
from .variables import Variable

R = TypeVar("R", bound=Hashable)

_MAX_PATHS = 4096
_MAX_GUESSED_PATHS = 256  # past this, tracking the variables is cheaper than guessing them
_MAX_DEPTH = 400  # forks on one path

Cause = Variable | Fault
"""What a guess is about. A `Fault` describes something outside the state, and how to mend that."""

Draws = tuple[int | None, ...]
"""The index of each draw on the way to an outcome. None where any index would do."""


class MustTrack(BaseException):
    """These causes cannot be ignored. It is no `Exception`, so that no script can catch it."""

    def __init__(self, causes: Iterable[Cause], where: SourceLocation | None = None) -> None:
        self.causes, self.where = list(causes), where or authored_line()


class Fork(NamedTuple):
    causes: tuple[Cause, ...]  # empty for a draw
    branches: int
    taken: int
    where: SourceLocation | None
    is_speech: bool = False


class Forks:
    """The forks of one path. It takes the branches in `prefix`, and then always the first."""

    def __init__(self, prefix: Iterable[int] = ()) -> None:
        self._prefix = list(prefix)
        self.passed: list[Fork] = []
        self.speech: list[Span] = []  # the statements in which `guess_for_speech` was called
        self._side: Span | None = None
        self._sites: set[object] = set()

    @property
    def is_side_path(self) -> bool:
        """Whether it runs only to see that another branch of some speech has no fault."""
        return self._side is not None

    def draw(self, count: int) -> int:
        return self._fork((), count)

    def guess(self, causes: tuple[Cause, ...], count: int) -> int:
        return self._fork(causes, count)

    def guess_for_speech(self, variable: Variable, statement: Span) -> int:
        """Guess a boolean in a statement that only speaks.

        What comes after that statement is the same on both branches, so only the first explores it.
        Twenty such statements then take 21 paths and not a million.
        """
        self.speech.append(statement)
        if taken := self._fork((variable,), 2, is_speech=True):
            self._side = statement
        return taken

    def _fork(self, causes: tuple[Cause, ...], count: int, *, is_speech: bool = False) -> int:
        if count == 1:
            return 0
        if self._side:
            site = current_site()
            # A site that is met again is in the next turn of a loop round the statement.
            if not (site and self._side.holds(site)) or site in self._sites:
                self._side = Span("", (0, 0), (0, 0))
                return 0
            self._sites.add(site)
        depth = len(self.passed)
        if depth == _MAX_DEPTH:
            raise _too_many(self.passed)
        taken = min(self._prefix[depth], count - 1) if depth < len(self._prefix) else 0
        self.passed.append(Fork(causes, count, taken, authored_line(), is_speech))
        return taken

    def next_path(self) -> "Forks | None":
        """The next in depth-first order, or None after the last."""
        passed = list(self.passed)
        while passed and passed[-1].taken + 1 == passed[-1].branches:
            passed.pop()
        if not passed:
            return None
        return Forks([*(each.taken for each in passed[:-1]), passed[-1].taken + 1])


def explore(run: Callable[[Forks], R]) -> list[tuple[list[Fork], R]]:
    """The forks and the result of each path, side paths left out."""
    paths: list[tuple[list[Fork], R]] = []
    forks: Forks | None = Forks()
    while forks:
        result = run(forks)
        if not forks.is_side_path:
            paths.append(([each for each in forks.passed if not each.is_speech], result))
        if len(paths) in (_MAX_GUESSED_PATHS, _MAX_PATHS):
            too_many = _too_many([each for passed, _ in paths for each in passed])
            if len(paths) == _MAX_PATHS or isinstance(too_many.causes[0], Variable):
                raise too_many
        forks = forks.next_path()
    return paths


def merge(paths: list[tuple[list[Fork], R]]) -> list[tuple[R, Draws]]:
    """The distinct results of some paths. Raises `MustTrack` if any guess makes a difference."""
    decisive: list[Fork] = []

    def below(paths: list[tuple[list[Fork], R]], depth: int) -> list[tuple[R, Draws]]:
        passed, result = paths[0]
        if any(len(each) <= depth for each, _ in paths):
            return [(result, ())]
        groups = groupby(paths, key=lambda path: path[0][depth].taken)
        first, *others = (below(list(group), depth + 1) for _, group in groups)
        agree = all({*each} == {*first} for each in others)
        if all(isinstance(each, Fault) for each in passed[depth].causes or [None]):
            # Only the first branch is what happens in play, so only its draws have to be known.
            agree = all({it for it, _ in each} == {it for it, _ in first} for each in others)
            others = [] if agree else others
        if passed[depth].causes:
            decisive.extend([] if agree else [passed[depth]])
            # With all the results, the guesses above this one show whether they matter too.
            return list(dict.fromkeys(chain(first, *others)))
        if agree:
            return [(result, (None, *draws) if draws else ()) for result, draws in first]
        branches = enumerate([first, *others])
        return [(result, (taken, *draws)) for taken, each in branches for result, draws in each]

    results = below(paths, 0)
    if decisive:
        for fork in decisive:
            for cause in (each for each in fork.causes if isinstance(each, Variable)):
                cause.decides_at = cause.decides_at or fork.where
        raise MustTrack(cause for fork in decisive for cause in fork.causes)
    return results


def _too_many(forks: list[Fork]) -> MustTrack:
    causes = (cause for fork in forks for cause in fork.causes)
    variables = dict.fromkeys(each for each in causes if isinstance(each, Variable))
    message = f"chance gives this more than {_MAX_PATHS:,} outcomes, which is too many to try"
    return MustTrack(variables or [Fault(message, forks[-1].where)], forks[-1].where)
