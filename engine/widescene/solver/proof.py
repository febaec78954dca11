"""`solve`: runs the searches, and reports the verdict on an adventure with its evidence."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from time import monotonic
from typing import Literal

from ..codegen import call_for
from ..faults import source_of
from ..model.loaded import LoadedAdventure
from .bdd import discover_variables
from .move_cache import MoveCache, RestartSearch
from .search import MovePath, SearchResult, explicit_search
from .symbolic import symbolic_search
from .variables import CONTEXT_MASK
from .walkthrough import commands_for

Verdict = Literal["winnable", "dead-ends", "unwinnable", "error", "inconclusive"]

MAX_STATES = 2_000_000  # for the explicit search
MAX_SECONDS = 300
# Numbers of states at which to consider the symbolic search.
_SYMBOLIC_THRESHOLDS = 20_000, 100_000, 500_000
# With more states than this for each simulated move, the symbolic search is likely to be faster.
_STATES_PER_SIMULATION = 2

TIMER_ASSUMPTION = (
    "Timers: any that is running may run out at any idle moment, in any order, "
    "and the player is fast enough to do anything before it does."
)


@dataclass(frozen=True)
class Proof:
    """The solver's report. Steps are calls on a `Player`, such as `use("well", using="rod")`."""

    verdict: Verdict
    states: int
    walkthrough: list[str]
    dead_end: list[str]  # the way to a dead end, or to the error
    error: str | None = None
    farthest: list[str] = field(default_factory=list)  # if unwinnable: how far play gets
    # By kind; empty unless the search was complete.
    never_reached: dict[str, list[str]] = field(default_factory=dict)
    # If inconclusive: the variables with the most values.
    multipliers: list[str] = field(default_factory=list)
    assumptions: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        parts = [f"{self.verdict}: {_MEANINGS[self.verdict]} ({self.states:,} states)"]
        parts += _numbered_list("Shortest walkthrough:", self.walkthrough)
        end = "error" if self.error else "dead end"
        parts += _numbered_list(f"Shortest way to the {end}:", self.dead_end)
        if self.error:
            parts.append(self.error)
        elif self.dead_end:
            parts.append(f"No win is left after step {len(self.dead_end)}, {self.dead_end[-1]}.")
        parts += _numbered_list("Play gets as far as this, at the farthest:", self.farthest)
        for kind, names in self.never_reached.items():
            parts.append(f"Never reached, {kind}: {', '.join(names)}")
        if self.multipliers:
            parts.append(f"What multiplies the states: {', '.join(self.multipliers)}")
        return "\n\n".join([*parts, *self.assumptions])


_MEANINGS = {
    "winnable": "a win can be reached from every state",
    "dead-ends": "it can be won, but play can also get stuck",
    "unwinnable": "no play leads to a win",
    "error": "a script or a condition has a fault",
    "inconclusive": "the limit of states or time came first",
}


def solve(
    adventure: LoadedAdventure,
    most_states: int = MAX_STATES,
    most_seconds: float = MAX_SECONDS,
    progress: Callable[[int], None] = lambda states: None,
) -> Proof:
    """Search all of an adventure's states, within limits. `progress` is told the count so far."""
    return solve_with(MoveCache(adventure), most_states, most_seconds, progress)[0]


def solve_with(
    moves: MoveCache, most_states: int, most_seconds: float, progress: Callable[[int], None]
) -> tuple[Proof, SearchResult]:
    """Like `solve`, but with the caller's cache, and it also returns the paths that were found."""
    result = _explore(moves, most_states, monotonic() + most_seconds, progress)
    adventure = moves.adventure

    def steps(path: MovePath | None) -> list[str]:
        if not path:
            return []
        commands = commands_for((cached.move for _, cached in path), moves.simulator)
        return [call for each in commands if (call := call_for(each, adventure))]

    verdict = _verdict(result)
    farthest = result.farthest if verdict == "unwinnable" else None
    timed = any(each.timers for each in moves.variables.contexts)
    proof = Proof(
        verdict,
        result.states,
        walkthrough=steps(result.to_win),
        dead_end=steps(result.to_dead_end if verdict == "dead-ends" else result.to_fault),
        error=str(result.fault) if result.fault else None,
        farthest=steps(_trim_trailing_travel(farthest or [], moves)),
        never_reached=_never_reached(moves) if result.complete else {},
        multipliers=_multipliers(moves) if verdict == "inconclusive" else [],
        assumptions=[TIMER_ASSUMPTION] if timed else [],
    )
    return proof, result


def _explore(
    moves: MoveCache, most_states: int, deadline: float, progress: Callable[[int], None]
) -> SearchResult:
    """Search explicitly, and switch to the symbolic search if the cache's hit rate favours that.

    If the symbolic search runs out of memory, the explicit one goes on up to `most_states`.
    """
    opening = moves.leaf(moves.new_game, 0)
    if opening.fault:
        return SearchResult(0, False, fault=opening.fault)
    start = opening.apply(0)

    def in_time(states: int) -> bool:
        progress(states)
        return monotonic() < deadline

    def explicit(limit: int) -> SearchResult:
        while True:
            with suppress(RestartSearch):
                return explicit_search(
                    moves, start, lambda states: in_time(states) and states <= limit
                )

    def symbolic() -> SearchResult | None:
        while True:
            with suppress(RestartSearch):
                discover_variables(moves, start, in_time)
                return symbolic_search(moves, start, in_time)

    for limit in (each for each in _SYMBOLIC_THRESHOLDS if each < most_states):
        result = explicit(limit)
        if result.complete or result.fault or monotonic() > deadline:
            return result
        if result.states > _STATES_PER_SIMULATION * moves.simulations:
            if complete := symbolic():
                return complete
            if monotonic() > deadline:
                return result
            break
    return explicit(most_states)


def _verdict(result: SearchResult) -> Verdict:
    if result.fault:
        return "error"
    if result.to_win is None:
        return "unwinnable" if result.complete else "inconclusive"
    if result.to_dead_end is not None:
        return "dead-ends"
    return "winnable" if result.complete else "inconclusive"


def _trim_trailing_travel(path: MovePath, moves: MoveCache) -> MovePath:
    """A path without the moves at its end that write no variable."""
    changes = [
        index
        for index, (state, cached) in enumerate(path, start=1)
        if moves.leaf(cached, state).keep_mask != ~CONTEXT_MASK
    ]
    return path[: changes[-1]] if changes else path


def _never_reached(moves: MoveCache) -> dict[str, list[str]]:
    adventure, simulator = moves.adventure, moves.simulator
    seen, chosen = simulator.scenes_seen, simulator.options_chosen
    tables = [adventure.scripts, adventure.item_scripts]
    tables += [each.scripts for name, each in adventure.scenes.items() if name in seen]
    scripts = {script for table in tables for key, script in table.items() if key.verb != "arrive"}
    tables = [each.scripts for name, each in adventure.scenes.items() if name not in seen]
    scripts |= {script for table in tables for script in table.values()}
    carried = {
        each.name.rpartition(" (")[0]
        for each in moves.variables.all.values()
        if each.kind == "has" and len(each.values) > 1
    }
    options = [each for options in adventure.dialogues.values() for each in options]
    missing = {
        "scenes": [name for name in adventure.scenes if name not in seen],
        "items": [name for name in adventure.items if name not in carried],
        "options": [repr(each.text) for each in options if each.key not in chosen],
        "scripts": sorted(
            f"{getattr(each, '__name__', each)} ({source_of(each)})"
            for each in scripts - simulator.scripts_run
        ),
    }
    return {kind: names for kind, names in missing.items() if names}


def _multipliers(moves: MoveCache) -> list[str]:
    varied = [each for each in moves.variables.all.values() if len(each.values) > 1]
    varied.sort(key=lambda each: (-len(each.values), each.kind != "story"))
    named = [f"{each} ({len(each.values):,} values)" for each in varied[:10]]
    return [*named, f"{len(varied) - 10} more"] if len(varied) > 10 else named


def _numbered_list(title: str, steps: list[str]) -> list[str]:
    rows = (f"{number:4}. {step}" for number, step in enumerate(steps, start=1))
    return ["\n".join([title, *rows])] if steps else []
