"""`solve`: runs the search, and gathers the evidence for its verdict."""

from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from math import inf
from typing import Any

from ..faults import source_of
from ..hidden_state import find_hidden_state
from ..hints.guide import Guide
from ..model.loaded import LoadedAdventure
from . import greedy
from .coverage import declared_endings, impossible, never_reached
from .diagnosis import Diagnosis
from .explicit import ExplicitSpace
from .graph import ANY_WAY, Graph, Steps, Way
from .guide_export import export_guide
from .limits import Limits, OutOfTime
from .move_cache import MoveCache, Undecidable
from .proof import Proof
from .puzzle_graph import Puzzle, puzzle_graph
from .search import Search
from .space import StateSpace
from .variables import Phase
from .verdict import Judgement
from .walkthrough import calls_for

MAX_STATES = 2_000_000  # for the explicit search
MAX_SECONDS = 300
_SPARE_SECONDS = 10  # for each nicety of the report, such as a shorter path, even past the limit
_FARTHEST_STATES = 3_000
_MANY_VALUES = 100  # a variable with more is named as the cause of reaching a limit

TIMER_ASSUMPTION = "Timers: a click takes no time, and a walk as long as it does on the stage."


def solve(
    adventure: LoadedAdventure,
    most_states: int = MAX_STATES,
    most_seconds: float = MAX_SECONDS,
    progress: Callable[[int], None] = lambda states: None,
) -> Proof:
    """Search all of an adventure's states, within limits. `progress` is told the count so far."""
    return Solver(adventure, most_states, Limits(most_seconds, progress)).run()


class Solver:
    """After `run`, `win` is the path of the walkthrough in `graph`, if there is one."""

    def __init__(self, adventure: LoadedAdventure, most_states: int, limits: Limits) -> None:
        self._adventure, self._most_states, self._limits = adventure, most_states, limits
        self._doubts = find_hidden_state(adventure)
        self.moves = MoveCache(adventure, limits.check)
        self._search = Search(self.moves, most_states, limits)
        self.graph = self._search.graph
        self.win: Steps | None = None

    def run(self) -> Proof:
        return self.report(self.search())

    def guide(self, stopped_by: str | None) -> Guide:
        """The data for hints, from a search that is over. `stopped_by` is what that returned."""
        result = self._search.result
        if result and not self._doubts:
            space, judgement = result
            if judgement.is_complete and judgement.verdict in ("winnable", "dead-ends"):
                return export_guide(space, judgement)
        verdict = result[1].verdict if result and not self._doubts else "inconclusive"
        verdict = "error" if self._search.fault and not self._doubts else verdict
        cause = "\n".join(map(str, self._doubts)) or stopped_by or "`widescene solve` says why."
        return Guide(verdict, f"the solver's verdict is {verdict!r}. {cause}")

    def report(self, stopped_by: str | None) -> Proof:
        result, fault = self._search.result, self._search.fault
        if fault and not self._doubts and not (result and result[1].verdict == "error"):
            return self._greedy_error(fault)
        if self._doubts or not result:
            return self._without_judgement(stopped_by)
        space, judgement = result
        self.graph = space.graph
        proof = Proof(
            judgement.verdict,
            max(space.count(), 0 if judgement.is_complete else self._limits.states),
            endings=self._endings(judgement),
            never_reached=never_reached(self.moves) if judgement.is_complete else {},
            impossible=impossible(self.graph) if judgement.is_complete else [],
            assumptions=[TIMER_ASSUMPTION] * any(each.timers for each in self.moves.contexts),
        )
        if judgement.verdict == "inconclusive":
            proof = self._with_cause(proof, stopped_by, is_complete=judgement.is_complete)
        with suppress(MemoryError):  # the verdict stands, even if its evidence does not fit
            proof = self._with_walkthrough(proof, space, judgement)
            proof = self._with_bad_end(proof, space, judgement)
            if judgement.verdict == "unwinnable":
                proof = replace(proof, farthest=self._farthest())
        return proof

    def puzzles(self) -> list[Puzzle]:
        """The walkthrough's puzzles, with what each needs."""
        self._limits.allow(inf)
        try:
            return puzzle_graph(self.graph, self.win or [])
        except Undecidable:
            return []

    def search(self) -> str | None:
        """Returns the limit that has stopped it, if one has."""
        try:
            self._search.play_greedily() if self._doubts else self._search.run()
        except Undecidable as undecidable:
            self._doubts = self._doubts or [undecidable.fault]
        except OutOfTime:
            return f"The limit of {self._limits.seconds:g} seconds came first."
        except MemoryError:
            return "Memory ran out."
        if self._search.ran_out_of_memory:
            return "Memory ran out."
        if self._search.ran_out_of_states:
            return f"The limit of {self._most_states:,} states came first."
        return None

    def _greedy_error(self, path: Steps) -> Proof:
        graph = self._search.graph
        path = self._shortened(graph, path, lambda each: graph.context_of(each).phase == "fault")
        error, calls = graph.context_of(path[-1].after).detail, calls_for(graph, path)
        return Proof("error", self._limits.states, [], calls, error, not_shortest=["dead_end"])

    def _without_judgement(self, stopped_by: str | None) -> Proof:
        """The report when there is no more than a greedy play."""
        proof = Proof("inconclusive", self._limits.states, endings=self._endings(None))
        if self._doubts:
            proof = replace(proof, cause="\n".join(map(str, self._doubts)))
        else:
            proof = self._with_cause(proof, stopped_by, is_complete=False)
        return self._with_greedy_win(proof)

    def _with_cause(self, proof: Proof, stopped_by: str | None, *, is_complete: bool) -> Proof:
        if not (cause := stopped_by):
            return replace(proof, cause=self._timing_doubt(is_exact=True))
        if is_complete or any(self.graph.precision):  # only the timers were still in doubt
            return replace(proof, cause=f"{cause} {self._timing_doubt(is_exact=False)}")
        tracked = sorted(self.moves.variables.tracked, key=lambda each: -len(each.values))
        varied = [each for each in tracked if len(each.values) > 1]
        if varied and len(varied[0].values) > min(_MANY_VALUES, self._most_states / 10):
            where = varied[0].decides_at or self._adventure.where
            cause += (
                f"\n{where}: what happens here depends on {varied[0]}, which has had "
                f"{len(varied[0].values):,} values so far; "
                "keep it from growing, as min(count + 1, 3) does"
            )
        cause += self._screen_advice()
        named = [f"{each} ({len(each.values):,} values)" for each in varied[:10]]
        more = [f"{len(varied) - 10} more"] * (len(varied) > 10)
        return replace(proof, cause=cause, multipliers=named + more)

    def _screen_advice(self) -> str:
        """A line about a screen whose parts the solver could not take one at a time."""
        name, results = self.moves.costliest_screen() or ("", [])
        if len(results) <= min(_MANY_VALUES, self._most_states / 10):
            return ""
        read = [
            str(each)
            for each in self.moves.variables.tracked
            if any(result.reads & each.mask for result in results)
        ]
        facts = ", ".join(read[:3]) + (f" and {len(read) - 3} more" if len(read) > 3 else "")
        return (
            f"\n{self._adventure.screens[name].where}: the screen {name!r} has been run for "
            f"{len(results):,} mixes of {facts}; test each fact where its widget is made, "
            "as [Text(each) for each in CLUES if each in s.clues] does"
        )

    def _timing_doubt(self, *, is_exact: bool) -> str:
        """`is_exact` is whether time has been followed as exactly as it can be."""
        adventure, endless = self._adventure, self.graph.endless_timers()
        names = endless or sorted({name for each in self.moves.contexts for name in each.timers})
        places = {key.name: each for key, each in adventure.scripts.items() if key.verb == "timer"}
        timers = ", ".join(
            f"{each!r} ({source_of(places.get(each)) or adventure.where})" for each in names
        )
        if endless:
            return (
                f"The timers {timers} keep running together, as far apart as the player has set "
                "them; start them in one script, or let one end."
            )
        if not is_exact:
            return f"It has not been decided whether a player can be in time for {timers}."
        return (
            f"It is too close to call whether a player can be in time for {timers}; "
            "give the timer a little more or less."
        )

    def _endings(self, judgement: Judgement[Any] | None) -> dict[str, bool | None]:
        otherwise = False if judgement and judgement.is_complete else None
        found = {
            name: each for name, each in (judgement.endings if judgement else {}).items() if name
        }
        return dict.fromkeys(declared_endings(self._adventure), otherwise) | found

    def _with_walkthrough(
        self, proof: Proof, space: StateSpace[Any], judgement: Judgement[Any]
    ) -> Proof:
        if not judgement.won:
            return proof if judgement.is_complete else self._with_greedy_win(proof)
        self.win, is_shortest = self._short_path(space, judgement.won, "won")
        calls = calls_for(self.graph, self.win)
        return replace(proof, walkthrough=calls, not_shortest=["walkthrough"] * (not is_shortest))

    def _with_greedy_win(self, proof: Proof) -> Proof:
        graph, win = self._search.graph, self._search.play.ends.get("won")
        if not win:
            return proof
        if not self._doubts:
            win = self._shortened(graph, win, lambda each: graph.context_of(each).phase == "won")
        if not greedy.is_sure(win):
            return proof
        if proof.verdict != "dead-ends":
            self.graph, self.win = graph, win
        return replace(proof, walkthrough=calls_for(graph, win), not_shortest=["walkthrough"])

    def _with_bad_end(
        self, proof: Proof, space: StateSpace[Any], judgement: Judgement[Any]
    ) -> Proof:
        if not judgement.bad:
            return proof
        is_error = judgement.verdict == "error"
        path, is_shortest = self._short_path(space, judgement.bad, "fault" if is_error else "play")
        not_shortest = proof.not_shortest + ["dead_end"] * (not is_shortest)
        proof = replace(proof, dead_end=calls_for(space.graph, path), not_shortest=not_shortest)
        if is_error:
            return replace(proof, error=space.graph.context_of(path[-1].after).detail)
        with suppress(OutOfTime, Undecidable):
            self._limits.allow(3 * _SPARE_SECONDS)
            proof = replace(proof, explanation=self._explain(space, judgement, path))
        return proof

    def _explain(self, space: StateSpace[Any], judgement: Judgement[Any], path: Steps) -> list[str]:
        diagnosis, alive = Diagnosis(space, path[-1]), space.leading_to(judgement.won, Way.SURE)
        # Near a timer's end, a state may be not sure to be dead and yet not sure to be alive.
        before = next(each.state for each in reversed(path) if space.holds(alive, each.state))
        is_won = partial(space.holds, judgement.won)
        win = self._shortened(space.graph, space.path(judgement.won, before), is_won)
        return [diagnosis.change(), *diagnosis.consequence(win)]

    def _short_path(self, space: StateSpace[Any], goal: Any, phase: Phase) -> tuple[Steps, bool]:
        """A sure path from the start, and whether it is the shortest."""
        graph = space.graph
        self._limits.allow(inf)
        if isinstance(space, ExplicitSpace):
            path = space.path(goal)
        else:
            played = self._search.play.ends.get(phase) if graph is self._search.graph else None
            path = greedy.replayed(graph, played) if played and greedy.is_sure(played) else []
            if not (path and space.holds(goal, path[-1].after)):
                path = space.path(goal)
            path = self._shortened(graph, path, partial(space.holds, goal))
        with suppress(OutOfTime, MemoryError):
            self._limits.allow(_SPARE_SECONDS)
            if shortest := space.shortest_path(goal, Way.SURE, len(path)):
                path, is_exact = shortest, not graph.ways & Way.POSSIBLE
                bound = shortest if is_exact else space.shortest_path(goal, ANY_WAY, len(path))
                return path, len(bound or ()) == len(path)
        return path, False

    def _shortened(self, graph: Graph, path: Steps, is_goal: greedy.Goal) -> Steps:
        self._limits.allow(_SPARE_SECONDS)
        with suppress(OutOfTime, MemoryError, Undecidable):
            for shorter in greedy.shorter_paths(graph, path, is_goal, self._limits):
                path = shorter
        return path

    def _farthest(self) -> list[str]:
        """With no win, few facts decide anything, so this looks again with all of them tracked."""
        graph, play = Graph(self.moves, self.graph.precision), greedy.Play()
        self._limits.allow(_SPARE_SECONDS)
        with suppress(OutOfTime, Undecidable):
            self.moves.track_all_facts()
            greedy.play(graph, self._limits, play, Counter())
            (space := ExplicitSpace(graph)).explore(_FARTHEST_STATES, self._limits)
            if not space.unexplored():
                play.path = space.farthest()
        changes = [number for number, each in enumerate(play.path, start=1) if each.flipped]
        return calls_for(graph, play.path[: changes[-1]] if changes else play.path)
