"""`solve`: the verdict on an adventure, and the evidence for it."""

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

MAX_STATES = 2_000_000  # one by one
MAX_SECONDS = 300
_SYMBOLIC_THRESHOLDS = 20_000, 100_000, 500_000  # states
_STATES_PER_SIMULATION = (
    2  # states for each script that was run: above this, sets of them are likely to pay
)

TIMER_ASSUMPTION = (
    "Timers: any that is running may run out at any idle moment, in any order, "
    "and the player is fast enough to do anything before it does."
)


@dataclass(frozen=True)
class Proof:
    """Steps are calls on a `Player`, such as `use("well", using="rod")`."""

    verdict: Verdict
    states: int
    walkthrough: list[str]
    dead_end: list[str]  # the way to a dead end, or to the error
    error: str | None = None
    farthest: list[str] = field(default_factory=list)  # for an unwinnable one
    never_reached: dict[str, list[str]] = field(default_factory=dict)  # once all has been explored
    multipliers: list[str] = field(default_factory=list)  # for an inconclusive one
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
    return solve_with(MoveCache(adventure), most_states, most_seconds, progress)[0]


def solve_with(
    moves: MoveCache, max_states: int, max_seconds: float, progress: Callable[[int], None]
) -> tuple[Proof, SearchResult]:
    result = _explore(moves, max_states, monotonic() + max_seconds, progress)
    adventure = moves.adventure

    def steps(path: MovePath | None) -> list[str]:
        if not path:
            return []
        commands = commands_for((cached.move for _, cached in path), moves.simulator)
        return [call for each in commands if (call := call_for(each, adventure))]

    verdict = _verdict(result)
    timed = any(each.timers for each in moves.variables.contexts)
    proof = Proof(
        verdict,
        result.states,
        walkthrough=steps(result.to_win),
        dead_end=steps(result.to_dead_end if verdict == "dead-ends" else result.to_fault),
        error=str(result.fault) if result.fault else None,
        farthest=steps(_trim_trailing_travel(result.farthest or [], moves))
        if verdict == "unwinnable"
        else [],
        never_reached=_never_reached(moves) if result.complete else {},
        multipliers=_multipliers(moves) if verdict == "inconclusive" else [],
        assumptions=[TIMER_ASSUMPTION] if timed else [],
    )
    return proof, result


def _explore(
    moves: MoveCache, max_states: int, deadline: float, progress: Callable[[int], None]
) -> SearchResult:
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

    for limit in (each for each in _SYMBOLIC_THRESHOLDS if each < max_states):
        result = explicit(limit)
        if result.complete or result.fault or monotonic() > deadline:
            return result
        if result.states > _STATES_PER_SIMULATION * moves.simulations:
            if complete := symbolic():
                return complete
            if monotonic() > deadline:
                return result
            break
    return explicit(max_states)


def _verdict(result: SearchResult) -> Verdict:
    if result.fault:
        return "error"
    if result.to_win is None:
        return "unwinnable" if result.complete else "inconclusive"
    if result.to_dead_end is not None:
        return "dead-ends"
    return "winnable" if result.complete else "inconclusive"


def _trim_trailing_travel(path: MovePath, moves: MoveCache) -> MovePath:
    """Without the steps at its end that only move about."""
    changes = [
        index
        for index, (state, cached) in enumerate(path, start=1)
        if moves.leaf(cached, state).keep_mask != ~CONTEXT_MASK
    ]
    return path[: changes[-1]] if changes else path


def _never_reached(moves: MoveCache) -> dict[str, list[str]]:
    adventure, simulator = moves.adventure, moves.simulator
    tables = [adventure.scripts, adventure.item_scripts]
    tables += [
        each.scripts for name, each in adventure.scenes.items() if name in simulator.scenes_seen
    ]
    scripts = {script for table in tables for key, script in table.items() if key.verb != "arrive"}
    tables = [
        each.scripts for name, each in adventure.scenes.items() if name not in simulator.scenes_seen
    ]
    scripts |= {script for table in tables for script in table.values()}
    carried = {
        each.name.rpartition(" (")[0]
        for each in moves.variables.all.values()
        if each.kind == "has" and len(each.values) > 1
    }
    options = [each for options in adventure.dialogues.values() for each in options]
    missing = {
        "scenes": [name for name in adventure.scenes if name not in simulator.scenes_seen],
        "items": [name for name in adventure.items if name not in carried],
        "options": [
            repr(each.text) for each in options if each.key not in simulator.options_chosen
        ],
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
