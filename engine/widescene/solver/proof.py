"""`solve`: the verdict on an adventure, and the evidence for it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from time import monotonic
from typing import Literal

from ..codegen import call_for
from ..faults import source_of
from ..model.loaded import LoadedAdventure
from .bdd import dive
from .move_cache import MoveCache, Restart
from .search import Findings, MovePath, search
from .symbolic import search_sets
from .variables import CONTEXT_MASK
from .walkthrough import commands_for

Verdict = Literal["winnable", "dead-ends", "unwinnable", "error", "inconclusive"]

MOST_STATES = 2_000_000  # one by one
MOST_SECONDS = 300
_TRY_SETS_AT = 20_000, 100_000, 500_000  # states
_SHARED = 2  # states for each script that was run: above this, sets of them are likely to pay

TIMERS = (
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
        parts += _listed("Shortest walkthrough:", self.walkthrough)
        end = "error" if self.error else "dead end"
        parts += _listed(f"Shortest way to the {end}:", self.dead_end)
        if self.error:
            parts.append(self.error)
        elif self.dead_end:
            parts.append(f"No win is left after step {len(self.dead_end)}, {self.dead_end[-1]}.")
        parts += _listed("Play gets as far as this, at the farthest:", self.farthest)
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
    most_states: int = MOST_STATES,
    most_seconds: float = MOST_SECONDS,
    progress: Callable[[int], None] = lambda states: None,
) -> Proof:
    return solve_with(MoveCache(adventure), most_states, most_seconds, progress)[0]


def solve_with(
    moves: MoveCache, most_states: int, most_seconds: float, progress: Callable[[int], None]
) -> tuple[Proof, Findings]:
    found = _explore(moves, most_states, monotonic() + most_seconds, progress)
    adventure = moves.adventure

    def steps(path: MovePath | None) -> list[str]:
        if not path:
            return []
        commands = commands_for((known.move for _, known in path), moves.lab)
        return [call for each in commands if (call := call_for(each, adventure))]

    verdict = _verdict(found)
    timed = any(each.timers for each in moves.variables.frames)
    proof = Proof(
        verdict,
        found.states,
        walkthrough=steps(found.to_win),
        dead_end=steps(found.to_dead_end if verdict == "dead-ends" else found.to_fault),
        error=str(found.fault) if found.fault else None,
        farthest=steps(_to_last_gain(found.farthest or [], moves))
        if verdict == "unwinnable"
        else [],
        never_reached=_never_reached(moves) if found.complete else {},
        multipliers=_multipliers(moves) if verdict == "inconclusive" else [],
        assumptions=[TIMERS] if timed else [],
    )
    return proof, found


def _explore(
    moves: MoveCache, most_states: int, deadline: float, progress: Callable[[int], None]
) -> Findings:
    opening = moves.leaf(moves.begin, 0)
    if opening.fault:
        return Findings(0, False, fault=opening.fault)
    start = opening.after(0)

    def in_time(states: int) -> bool:
        progress(states)
        return monotonic() < deadline

    def one_by_one(most: int) -> Findings:
        while True:
            with suppress(Restart):
                return search(moves, start, lambda states: in_time(states) and states <= most)

    def in_sets() -> Findings | None:
        while True:
            with suppress(Restart):
                dive(moves, start, in_time)
                return search_sets(moves, start, in_time)

    for most in (each for each in _TRY_SETS_AT if each < most_states):
        found = one_by_one(most)
        if found.complete or found.fault or monotonic() > deadline:
            return found
        if found.states > _SHARED * moves.runs:
            if whole := in_sets():
                return whole
            if monotonic() > deadline:
                return found
            break
    return one_by_one(most_states)


def _verdict(found: Findings) -> Verdict:
    if found.fault:
        return "error"
    if found.to_win is None:
        return "unwinnable" if found.complete else "inconclusive"
    if found.to_dead_end is not None:
        return "dead-ends"
    return "winnable" if found.complete else "inconclusive"


def _to_last_gain(path: MovePath, moves: MoveCache) -> MovePath:
    """Without the steps at its end that only move about."""
    gains = [
        index
        for index, (state, known) in enumerate(path, start=1)
        if moves.leaf(known, state).keep != ~CONTEXT_MASK
    ]
    return path[: gains[-1]] if gains else path


def _never_reached(moves: MoveCache) -> dict[str, list[str]]:
    adventure, lab = moves.adventure, moves.lab
    tables = [adventure.scripts, adventure.item_scripts]
    tables += [each.scripts for name, each in adventure.scenes.items() if name in lab.scenes]
    scripts = {
        script for table in tables for cause, script in table.items() if cause.verb != "arrive"
    }
    tables = [each.scripts for name, each in adventure.scenes.items() if name not in lab.scenes]
    scripts |= {script for table in tables for script in table.values()}
    held = {
        each.name.rpartition(" (")[0]
        for each in moves.variables.all.values()
        if each.kind == "has" and len(each.values) > 1
    }
    options = [each for options in adventure.dialogues.values() for each in options]
    missing = {
        "scenes": [name for name in adventure.scenes if name not in lab.scenes],
        "items": [name for name in adventure.items if name not in held],
        "options": [repr(each.text) for each in options if each.key not in lab.chosen],
        "scripts": sorted(
            f"{getattr(each, '__name__', each)} ({source_of(each)})"
            for each in scripts - lab.played
        ),
    }
    return {kind: names for kind, names in missing.items() if names}


def _multipliers(moves: MoveCache) -> list[str]:
    varied = [each for each in moves.variables.all.values() if len(each.values) > 1]
    varied.sort(key=lambda each: (-len(each.values), each.kind != "story"))
    named = [f"{each} ({len(each.values):,} values)" for each in varied[:10]]
    return [*named, f"{len(varied) - 10} more"] if len(varied) > 10 else named


def _listed(title: str, steps: list[str]) -> list[str]:
    rows = (f"{number:4}. {step}" for number, step in enumerate(steps, start=1))
    return ["\n".join([title, *rows])] if steps else []
