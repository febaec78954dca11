"""Chance: every draw goes through a `Chance`, which by default takes it from the state's seed."""

from typing import Protocol

from .events import Drawn, EventBus
from .queries import WorldQueries

_64_BITS = (1 << 64) - 1


class Chance(Protocol):
    def pick(self, count: int) -> int:
        """An index from 0 to `count - 1`."""


class SeededChance:
    """Draws from `State.seed` and moves it on, so that equal states make equal draws."""

    def __init__(self, queries: WorldQueries) -> None:
        self._queries = queries

    def pick(self, count: int) -> int:
        state = self._queries.state
        state.seed = next_seed(state.seed)
        return state.seed * count >> 64


class ReportedChance:
    """Sends an event for each draw of another `Chance`."""

    def __init__(self, chance: Chance, events: EventBus) -> None:
        self._chance, self._events = chance, events

    def pick(self, count: int) -> int:
        index = self._chance.pick(count)
        self._events.emit(Drawn(index))
        return index


def next_seed(seed: int) -> int:
    """The seed that follows another, by SplitMix64's mixing function. Saves depend on it."""
    seed = (seed + 0x9E3779B97F4A7C15) & _64_BITS
    seed = (seed ^ seed >> 30) * 0xBF58476D1CE4E5B9 & _64_BITS
    seed = (seed ^ seed >> 27) * 0x94D049BB133111EB & _64_BITS
    return seed ^ seed >> 31
