"""Finds what a screen can offer, and any fault in it, without trying every mix of its parts.

A notebook with twenty clues has a million looks. But each line is an independent part (see
`screen_parts`), so it is enough to run the function once with every fact at its default, and then
once for each branch of each part. Those facts are *assumed*, and not read from the state.

A command is offered as often as its parts offer it together. So it depends only on the facts of the
parts in which some branch changes that count, and only those are read when it is tried.
"""

from collections import Counter
from collections.abc import Callable, Collection, Hashable, Mapping, Sequence
from functools import cache
from typing import NamedTuple, TypeVar

from .screen_parts import Chain, PartsInFile, ReadKind
from .sites import authored_frames, site_of
from .variables import Variable

K = TypeVar("K", bound=Hashable)

_MAX_RUNS = 4096  # of one function in one state; past this, more of its facts are read
_COMPREHENSIONS = ("<listcomp>", "<genexpr>")


class Assumption(NamedTuple):
    """A choice that one run makes in place of a read."""

    chain: Chain
    is_new_turn: bool  # whether its part has started again, as in a loop
    branches: int
    rests_on: frozenset[Variable]  # its own fact, and those that have led to it


class Assumptions:
    """Those of one run. Each takes its first branch, unless `taken` has another for its number."""

    def __init__(
        self,
        parts: Callable[[str], PartsInFile],
        exact: Collection[Variable],
        taken: Mapping[int, int],
    ) -> None:
        self._parts, self.exact, self._taken = parts, exact, taken
        self.made: list[Assumption] = []
        self._turns: dict[Chain, tuple[int, frozenset[Variable]]] = {}  # each part's latest

    def assume(self, kind: ReadKind, variable: Variable) -> bool | None:
        """Whether a fact is to differ from its default here. None if it must be read."""
        if variable in self.exact or not (place := self.place(kind)):
            return None
        return bool(self.choose(place, [variable], variable))

    def choose(
        self, place: tuple[Chain, int], options: Sequence[Variable], always: Variable | None = None
    ) -> int:
        """0 for none of the options, or else the number of one, from 1."""
        (chain, offset), branch = place, self._taken.get(len(self.made), 0)
        # Within one turn of a part, the code only runs forward.
        last, facts = self._turns.get(chain, (offset, frozenset()))
        own = frozenset(filter(None, [always, options[branch - 1] if branch else None]))
        self._turns[chain] = offset, own if offset <= last else own | facts
        outer = (self._turns.get(chain[: n + 1], (0, own))[1] for n in range(len(chain)))
        self.made.append(Assumption(chain, offset <= last, len(options) + 1, own.union(*outer)))
        return branch

    def place(self, kind: ReadKind) -> tuple[Chain, int] | None:
        """The running read's parts and bytecode offset, if it is one that may be assumed."""
        frames = list(authored_frames())
        if not frames:
            return None
        file, end = site_of(frames[0])
        chain = self._parts(file).reads.get((end, kind))
        for inner, outer in zip(frames, frames[1:], strict=False):  # noqa: RUF007
            if chain is not None and (name := inner.f_code.co_name) not in _COMPREHENSIONS:
                file, end = site_of(outer)
                around = self._parts(file).calls.get((end, name))
                chain = None if around is None else (*around, (file, end), *chain)
        return None if chain is None else (chain, frames[0].f_lasti)


class _MustRead(Exception):
    def __init__(self, variables: frozenset[Variable]) -> None:
        self.variables = variables


class ScreenSurvey:
    def __init__(self) -> None:
        self._parts = cache(PartsInFile)

    def assuming(self, exact: Collection[Variable]) -> Assumptions:
        """For a run that reads these facts, and takes the others to be at their defaults."""
        return Assumptions(self._parts, exact, {})

    def offers(self, run: Callable[[Assumptions], Counter[K]]) -> dict[K, set[Variable]]:
        """All that a run may count, each with the facts that must be read to know whether it does.

        An assumption may be false. So a fault is raised only once it rests on none.
        """
        exact: set[Variable] = set()
        while True:
            try:
                return {key: each | exact for key, each in self._try_parts(run, exact).items()}
            except _MustRead as doubt:
                exact |= doubt.variables

    def _try_parts(
        self, run: Callable[[Assumptions], Counter[K]], exact: set[Variable]
    ) -> dict[K, set[Variable]]:
        found: dict[K, set[Variable]] = {}
        # Each run differs from the one that it is compared with in its last branch only.
        waiting: list[tuple[dict[int, int], Counter[K] | None]] = [({}, None)]
        for taken, before in waiting:
            assumptions, last = Assumptions(self._parts, exact, taken), max(taken, default=-1)
            made = assumptions.made
            try:
                counts = run(assumptions)
            except Exception:
                suspects = made[last : last + 1] if taken else made
                if facts := frozenset[Variable]().union(*(each.rests_on for each in suspects)):
                    raise _MustRead(facts) from None
                raise
            for key in (*counts, *(before or ())):
                found.setdefault(key, set())
                if before is not None and counts[key] != before[key]:
                    found[key] |= made[last].rests_on
            if taken and len(waiting) > _MAX_RUNS:
                raise _MustRead(made[last].rests_on)
            for number in range(last + 1, len(made)):
                if taken and not _is_within(made[number], made[last].chain):
                    break
                waiting += [(taken | {number: n}, counts) for n in range(1, made[number].branches)]
        return found


def _is_within(later: Assumption, part: Chain) -> bool:
    """Whether an assumption is made in the same turn of a part."""
    return later.chain[: len(part)] == part and not (later.is_new_turn and later.chain == part)
