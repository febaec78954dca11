"""The symbolic search: finds the same states as the explicit one, but a whole set at a time.

Twenty-five pick-ups make 2^25 states, but the set of them is a small BDD, and a move's transition
relation applies to all of it in one operation. Nothing is approximated, so the verdict is that of
the explicit search. Contexts stay explicit: there is one BDD for each.

1. The reachable states are a forward fixed point. Transition relations are learnt on the way, from
   the leaves of the `MoveCache`.
2. The states that can still win are a backward fixed point from the won ones. The others are dead
   ends.
3. Shortest paths need breadth-first layers, whose BDDs are far larger than the fixed points'. So
   layers are computed only as deep as a path requires.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from itertools import count
from typing import NamedTuple

from oxidd.bdd import BDDFunction

from .bdd import BddManager, bit_order
from .move_cache import NO_CHANGE, CachedMove, MoveCache, RestartSearch
from .search import MovePath, ProgressCheck, SearchResult, prune_path
from .variables import CONTEXT_MASK

StateSet = dict[int, BDDFunction]
"""A set of states: for each context's number, a BDD over the variables."""


class RelationKey(NamedTuple):
    """Transitions that agree in these two can share one relation."""

    target: int  # the number of the context that they lead to
    written: int  # the mask of the bits that they write


RelationsByKey = dict[RelationKey, BDDFunction]

_RelationsByMove = dict[tuple[int, CachedMove, int], BDDFunction]
"""Keyed by the context that the move starts in, the move, and the mask of the bits written."""


class TransitionRelations:
    """The transition relations of each context, as far as they have been learnt."""

    def __init__(self, moves: MoveCache, bdd: BddManager, check_time: Callable[[], None]) -> None:
        self._moves, self._bdd, self._check_time = moves, bdd, check_time
        # The union of the relations of each context's moves.
        self.by_context: dict[int, RelationsByKey] = defaultdict(dict)
        self.faulty: StateSet = {}  # states in which some move has a fault, reachable or not
        # The states for which each move's effect has been learnt.
        self._covered: dict[CachedMove, BDDFunction] = {}
        self._incoming: dict[int, _RelationsByMove] = defaultdict(dict)  # by target context

    def learn(self, context: int, states: BDDFunction) -> None:
        """Extend a context's relations until they cover every move in all these states."""
        for cached in self._moves.moves_in(context):
            covered = self._covered.get(cached, self._bdd.empty)
            unknown = self._bdd.difference(states, covered)
            while unknown.satisfiable():
                self._check_time()
                same_result = self._learn_one(cached, context + self._bdd.pick_state(unknown))
                covered |= same_result
                unknown = self._bdd.difference(unknown, same_result)
            self._covered[cached] = covered

    def predecessors(self, state: int) -> Iterator[tuple[int, CachedMove, BDDFunction]]:
        """Each context and move that can lead to a state, with the states from which it does."""
        here = self._bdd.cube(~CONTEXT_MASK, state)
        for (origin, cached, written), relation in self._incoming[state & CONTEXT_MASK].items():
            before = self._bdd.preimage(here, relation, written)
            if before.satisfiable():
                yield origin, cached, before

    def _learn_one(self, cached: CachedMove, state: int) -> BDDFunction:
        """Add a move's leaf for one state. Returns all the states that lead to the same leaf."""
        bdd, context = self._bdd, state & CONTEXT_MASK
        leaf = self._moves.leaf(cached, state)
        # A move has written a bit that the BDDs have no variable for.
        if self._moves.variables.bits_in_use > len(bdd.bits):
            raise RestartSearch
        same_result = bdd.cube(cached.bits_read(state), state)
        if leaf.fault:
            self.faulty[context] = self.faulty.get(context, bdd.empty) | same_result
        elif leaf is not NO_CHANGE:
            key = RelationKey(leaf.set_bits & CONTEXT_MASK, ~leaf.keep_mask & ~CONTEXT_MASK)
            relation = same_result & bdd.cube(key.written, leaf.set_bits, after=True)
            relations, incoming = self.by_context[context], self._incoming[key.target]
            relations[key] = relations.get(key, bdd.empty) | relation
            edge = context, cached, key.written
            incoming[edge] = incoming.get(edge, bdd.empty) | relation
        return same_result


class _OutOfTime(Exception):
    pass


def symbolic_search(
    moves: MoveCache, start: int, should_continue: ProgressCheck
) -> SearchResult | None:
    """Search from `start`. Returns None if it runs out of time or memory."""
    try:
        return _SymbolicSearch(moves, start, should_continue).run()
    except (_OutOfTime, MemoryError):
        return None


class _SymbolicSearch:
    def __init__(self, moves: MoveCache, start: int, should_continue: ProgressCheck) -> None:
        self._moves, self._start, self._should_continue = moves, start, should_continue
        self._bdd = BddManager(bit_order(moves))
        self._empty = self._bdd.empty
        self._relations = TransitionRelations(moves, self._bdd, self._check_time)
        first = {start & CONTEXT_MASK: self._bdd.cube(~CONTEXT_MASK, start)}
        self._reachable = dict(first)
        self._counts = Counter[int]()  # of reachable states, by context
        self._count = 0  # their total
        self._layers = [dict(first)]  # the states at each distance from the start
        self._in_any_layer = dict(first)  # the union of the layers
        self._frontier = dict(first)  # the states to expand for the next layers

    def run(self) -> SearchResult:
        self._find_reachable()
        if self._relations.faulty:
            return self._nearest_fault()
        reachable = self._reachable
        won = {
            context: each
            for context, each in reachable.items()
            if self._moves.context_of(context).won
        }
        if not won:
            while self._next_layers():
                pass
            farthest = self._shortest_path(self._layers[-1])
            return SearchResult(self._count, True, to_dead_end=[], farthest=farthest)
        can_reach_goal = self._backward_reachable(won)
        dead = {
            context: each & ~can_reach_goal.get(context, self._empty)
            for context, each in reachable.items()
        }
        return SearchResult(
            self._count,
            True,
            to_win=self._shortest_path(won),
            to_dead_end=self._shortest_path(dead),
        )

    def _find_reachable(self) -> None:
        """Compute the reachable states, or stop as soon as some move has a fault."""
        worklist = dict(self._reachable)  # contexts with states that have not been expanded
        while worklist:
            context = next(iter(worklist))
            del worklist[context]
            self._saturate(context)
            if self._relations.faulty:
                return
            for (target, written), relation in self._relations.by_context[context].items():
                if target != context:
                    after = self._bdd.image(self._reachable[context], relation, written)
                    self._add_new(worklist, self._reachable, target, after)

    def _saturate(self, context: int) -> None:
        """Apply the moves that stay within a context, until a fixed point."""
        before = None
        while before != self._reachable[context]:
            before = self._reachable[context]
            self._counts[context] = self._bdd.count(before)
            self._count = self._counts.total()
            self._check_time()
            self._relations.learn(context, before)
            if self._relations.faulty:
                return
            for (target, written), relation in self._relations.by_context[context].items():
                if target == context:
                    after = self._bdd.image(self._reachable[context], relation, written)
                    self._reachable[context] |= after

    def _backward_reachable(self, goal: StateSet) -> StateSet:
        """The reachable states from which a goal state can be reached."""
        can_reach_goal, grew = dict(goal), True
        while grew:
            grew = False
            for context in reversed(self._reachable):
                self._check_time()
                had = can_reach_goal.setdefault(context, self._empty)
                relations = self._relations.by_context[context]
                for (target, written), relation in reversed(relations.items()):
                    there = can_reach_goal.get(target, self._empty)
                    before = self._bdd.preimage(there, relation, written)
                    can_reach_goal[context] |= before & self._reachable[context]
                grew |= can_reach_goal[context] != had
        return can_reach_goal

    def _nearest_fault(self) -> SearchResult:
        """The fault that is nearest to the start, which may not be the first that was met."""
        path = self._shortest_path(self._relations.faulty) or []
        state = self._moves.successor(*path[-1]) if path else self._start
        leaves = ((each, self._moves.leaf(each, state)) for each in self._moves.moves_in(state))
        cached, fault = next((each, leaf.fault) for each, leaf in leaves if leaf.fault)
        return SearchResult(self._count, False, to_fault=[*path, (state, cached)], fault=fault)

    def _next_layers(self) -> bool:
        """Go one move deeper, and return whether that found any new state.

        All that is done within a close-up (a scene with no player) counts as one move, though it
        adds a layer for each step. Otherwise the layers would mix the partial states of every lock.
        """
        frontier, depth = self._frontier, len(self._layers)
        for context in filter(self._is_close_up, frontier):
            within = {context: frontier[context]}
            while within := self._add_layer(within, in_close_up=True):
                frontier[context] |= within[context]
        self._frontier = self._add_layer(frontier, in_close_up=False)
        return len(self._layers) > depth

    def _add_layer(self, frontier: StateSet, *, in_close_up: bool) -> StateSet:
        """Add and return the states that are new after one move from the frontier.

        It uses only the moves that stay within a close-up if `in_close_up`, and otherwise only the
        rest.
        """
        following: StateSet = {}
        for context, states in frontier.items():
            self._check_time()
            for (target, written), relation in self._relations.by_context[context].items():
                if in_close_up == (target == context and self._is_close_up(context)):
                    after = self._bdd.image(states, relation, written)
                    following[target] = following.get(target, self._empty) | after
        layer: StateSet = {}
        for context, states in following.items():
            self._add_new(layer, self._in_any_layer, context, states)
            # `_find_reachable` stopped early, so the relations are incomplete.
            if self._relations.faulty:
                self._relations.learn(context, states)
        if layer:
            self._layers.append(dict(layer))
        return layer

    def _is_close_up(self, context: int) -> bool:
        return not self._moves.adventure.scenes[self._moves.context_of(context).scene].has_player

    def _check_time(self) -> None:
        if not self._should_continue(self._count):
            raise _OutOfTime

    def _add_new(self, new: StateSet, old: StateSet, context: int, states: BDDFunction) -> None:
        """Add the states that `old` lacks to both `old` and `new`."""
        states = self._bdd.difference(states, old.get(context, self._empty))
        if states.satisfiable():
            for each in (new, old):
                each[context] = each.get(context, self._empty) | states

    def _shortest_path(self, goal: StateSet) -> MovePath | None:
        """The path to the nearest state of a goal, or None if there is none."""

        def is_goal(state: int) -> bool:
            states = goal.get(state & CONTEXT_MASK, self._empty)
            return (states & self._bdd.cube(~CONTEXT_MASK, state)).satisfiable()

        if not any(each.satisfiable() for each in goal.values()):
            return None
        for layer in self._all_layers():
            for context, states in layer.items():
                if (both := states & goal.get(context, self._empty)).satisfiable():
                    return self._path_to(context + self._bdd.pick_state(both), is_goal)
        return None

    def _all_layers(self) -> Iterator[StateSet]:
        for depth in count():
            if depth == len(self._layers) and not self._next_layers():
                return
            yield self._layers[depth]

    def _path_to(self, state: int, is_goal: Callable[[int], bool]) -> MovePath:
        steps: list[CachedMove] = []
        while state != self._start:
            self._check_time()
            state, cached = self._step_back(state)
            steps.insert(0, cached)
        return prune_path(self._moves, self._start, steps, is_goal)

    def _step_back(self, state: int) -> tuple[int, CachedMove]:
        """A predecessor of a state from the earliest possible layer, and the move from it."""
        predecessors = list(self._relations.predecessors(state))
        for layer in self._layers:
            for origin, cached, before in predecessors:
                both = before & layer.get(origin, self._empty)
                if both.satisfiable():
                    return origin + self._bdd.pick_state(both), cached
        raise AssertionError("a state of a layer is reached from an earlier one")
