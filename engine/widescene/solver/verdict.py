"""Judges an explored state space.

Sure edges are a subset of what a player can do, and sure and possible edges together a superset.
So a claim that something can happen rests on the first, and one that it cannot on the second.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Generic, Literal

from .graph import ANY_WAY, Way
from .space import S, StateSpace

Verdict = Literal["winnable", "dead-ends", "unwinnable", "error", "inconclusive"]


@dataclass
class Judgement(Generic[S]):
    verdict: Verdict
    is_complete: bool
    won: S  # the won states that a player is sure to be able to reach
    bad: S  # likewise the faults, if there are any, and otherwise the dead ends
    # Whether each ending that some move leads to can be reached, or None if that is not known.
    endings: dict[str | None, bool | None] = field(default_factory=dict)


def judge(space: StateSpace[S]) -> Judgement[S]:
    graph, unexplored = space.graph, space.unexplored()
    is_exact = not graph.ways & Way.POSSIBLE
    sure = space.reachable(Way.SURE)
    possible = sure if is_exact else space.reachable(ANY_WAY)

    def in_phase(states: S, phase: str) -> S:
        return space.where(states, lambda each: graph.context_of(each).phase == phase)

    won, faults = in_phase(sure, "won"), in_phase(sure, "fault")
    if faults:
        return Judgement("error", False, won, faults)
    endings: dict[str | None, bool | None] = {}
    for name in (each.detail for each in graph.moves.contexts if each.phase == "won"):
        if space.where(won, _is_ending(space, name)):
            endings[name] = True
        else:
            is_open = unexplored or space.where(possible, _is_ending(space, name))
            endings[name] = None if is_open else False

    explored = space.reachable(ANY_WAY | Way.RETRY)
    all_won, may_fault = in_phase(explored, "won"), in_phase(possible, "fault")
    verdict: Verdict = "inconclusive"
    dead = won - won
    if not (unexplored or may_fault or in_phase(possible, "won")):
        verdict = "unwinnable"
    elif won:
        # A state that was not explored may still lead to a win.
        dead = _dead(space, sure, all_won | unexplored | may_fault, ANY_WAY)
        is_in_doubt = unexplored or may_fault or graph.endless_timers()
        if dead:
            verdict = "inconclusive" if may_fault else "dead-ends"
        elif not is_in_doubt and (is_exact or not _dead(space, possible, all_won, Way.SURE)):
            verdict = "winnable"
    return Judgement(verdict, not unexplored, won, dead, endings)


def _is_ending(space: StateSpace[S], name: str | None) -> Callable[[int], bool]:
    def test(location: int) -> bool:
        context = space.graph.context_of(location)
        return context.phase == "won" and context.detail == name

    return test


def _dead(space: StateSpace[S], states: S, won: S, ways: Way) -> S:
    """Those of some states from which no win is left.

    After a timer has lost the game, *Try again* goes back to before it was started. So while such a
    timer runs, a state that is lost only for lack of time is no dead end. The one right after the
    timer's start must be winnable as it is.
    """
    graph, alive = space.graph, space.leading_to(won, ways)
    if not (fatal := graph.fatal_timers()):
        return states - alive

    def has_no_retry(location: int) -> bool:
        clock = graph.clock_of(location)
        return not (clock and fatal.intersection(clock.zone.timers) - clock.fresh)

    hopeless = states - space.leading_to(alive, ways | Way.RETRY)
    return hopeless | space.where(states - alive, has_no_retry)
