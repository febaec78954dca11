"""Turns a script's use of `game.vary` and of the `random` module into guesses.

Both may choose what is said. If either decides anything more, the solver gives no proof.
"""

import random
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from ..faults import Fault, SourceLocation
from .forks import MustTrack
from .sites import authored_line
from .trace import Trace
from .unknowns import UnknownNumber
from .variables import Interval

_VARY = "what happens here depends on `game.vary`, which is no fact; use the story or game.choice()"
_RANDOM = "what happens here depends on `random`, which the solver cannot try; use game.choice()"
_MAX_GUESSED = 16  # values of a random integer


class GuessedVaryCounts(Counter[tuple[str, ...]]):
    """Makes `game.vary` give each of its lines in turn."""

    def __init__(self, trace: Callable[[], Trace]) -> None:
        super().__init__()
        self._trace = trace

    def __setitem__(self, lines: tuple[str, ...], _: int) -> None:
        trace, index = self._trace(), 0
        if not trace.is_making_text():
            index = trace.forks.guess((Fault(_VARY, authored_line()),), len(lines))
        super().__setitem__(lines, index + 1)


@contextmanager
def guessed_random(
    trace: Callable[[], Trace], script: Callable[[], SourceLocation | None]
) -> Iterator[None]:
    """Patch the `random` module's generator. Any use that gets past the patches is `MustTrack`."""

    def below(count: int) -> int:
        doubt = Fault(_RANDOM, authored_line())
        if count > _MAX_GUESSED and not trace().is_making_text():
            raise MustTrack([doubt])
        return trace().forks.guess((doubt,), min(count, _MAX_GUESSED))

    def fraction() -> Any:
        return UnknownNumber(trace(), (Fault(_RANDOM, authored_line()),), Interval(0, 1), float)

    # `choice`, `randint` and the like are methods of one generator, and all call these two.
    generator: dict[str, Any] = random.choice.__self__.__dict__  # type: ignore[attr-defined]
    before, original = random.getstate(), random.random
    generator.update(_randbelow=below, random=fraction)
    random.random = fraction
    try:
        yield
    finally:
        del generator["_randbelow"], generator["random"]
        random.random = original
    if random.getstate() != before:
        raise MustTrack([Fault(_RANDOM, script())])
