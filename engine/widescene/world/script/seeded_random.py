"""`SeededRandom`: makes Python's `random` module repeatable while a script's own code runs."""

import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any


class SeededRandom:
    """The state of the module's global generator, for one run of a script.

    `on_use` is called after each stretch of the script that has drawn from it.
    """

    def __init__(self, seed: int, on_use: Callable[[], None]) -> None:
        self._state: tuple[Any, ...] = random.Random(seed).getstate()
        self._on_use = on_use

    @contextmanager
    def installed(self) -> Iterator[None]:
        """Swap it in, so that scripts and all other code leave each other's numbers alone."""
        outer = random.getstate()
        random.setstate(self._state)
        try:
            yield
        finally:
            before, self._state = self._state, random.getstate()
            random.setstate(outer)
        if self._state != before:
            self._on_use()
