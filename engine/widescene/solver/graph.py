"""`Graph`: the states and edges that the searches walk. It adds time to the results of moves."""

from collections.abc import Iterator
from enum import IntFlag
from functools import cache
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from ..hints.schedule import Leg, MoveTiming
from ..world.commands import Command, TimerExpired
from .clocks import Clock, ClockRules, Passage, Precision, Walker
from .move_cache import NO_CHANGE, Branch, CachedMove, Leaf, MoveCache
from .outcomes import Outcome
from .variables import LOCATION_MASK, VARIABLES_MASK, InternTable, StateContext
from .zones import ClockZone


class Way(IntFlag):
    """The kind of an edge. With no timers, all are `SURE`."""

    SURE = 1  # a player can take it
    POSSIBLE = 2  # a player may be able to, or something like it; see `clocks`
    RETRY = 4  # a timer loses the game; it leads to the same state with unlimited time


ANY_WAY = Way.SURE | Way.POSSIBLE


class Location(NamedTuple):
    """The part of a state that is in its low bits."""

    context: int
    clock: Clock | None = None


class Edge(NamedTuple):
    keep_mask: int
    set_bits: int  # with the number of the location that it leads to
    way: Way
    cached: CachedMove
    outcome: Outcome
    legs: list[Leg] | None = None  # the walks that it takes, if it is timed

    @property
    def timing(self) -> MoveTiming:
        legs, timing, via = self.legs, self.outcome.timing, self.outcome.start.via
        if not timing:
            return MoveTiming()
        best_start = legs[0].via if legs else via[-1] if via else None
        return MoveTiming(tuple(legs or ()), best_start, timing.started, bool(timing.end))


class Step(NamedTuple):
    """An edge, and the state that it is taken from."""

    state: int
    edge: Edge

    @property
    def after(self) -> int:
        return self.state & self.edge.keep_mask | self.edge.set_bits

    @property
    def flipped(self) -> int:
        """The bits of variables that it changes. A step that changes none is *travel*."""
        return (self.state ^ self.after) & VARIABLES_MASK

    @property
    def command(self) -> Command | None:
        return self.edge.cached.move.command


Steps = list[Step]

START = 0
"""The state before a new game's opening script."""


class Graph:
    def __init__(self, moves: MoveCache, precision: Precision) -> None:
        self.moves, self._rules = moves, ClockRules(precision)
        self.precision = precision
        self.locations = InternTable(Location(0))
        self.ways = Way.SURE  # those of all the edges so far
        self._edges: dict[tuple[int, CachedMove, Leaf], list[Edge]] = {}
        self._walker = cache(self._make_walker)

    def context_of(self, state: int) -> StateContext:
        return self.moves.contexts[self.locations[state & LOCATION_MASK].context]

    def clock_of(self, state: int) -> Clock | None:
        return self.locations[state & LOCATION_MASK].clock

    def edges(self, state: int) -> list[Edge]:
        """Those from a state. It simulates any move whose result there is not yet known."""
        location, moves, found = state & LOCATION_MASK, self.moves, []
        for cached in moves.moves_in(self.locations[location].context, state):
            node = cached.tree  # `CachedMove.lookup`, written out since this is the inner loop
            while type(node) is Branch:
                node = node.children.get(state & node.mask)
            if node is not NO_CHANGE:
                leaf = node if type(node) is Leaf else moves.leaf(cached, state)
                found += self.edges_of(location, cached, leaf)
        return found

    def edges_of(self, location: int, cached: CachedMove, leaf: Leaf) -> list[Edge]:
        if (edges := self._edges.get((location, cached, leaf))) is None:
            self.moves.check_limits()
            source = self.locations[location]
            edges = [each for one in leaf.outcomes for each in self._timed(source, cached, one)]
            self._edges[location, cached, leaf] = edges
            for edge in edges:
                self.ways |= edge.way
        return edges

    def known_edges(self, location: int, cached: CachedMove, leaf: Leaf) -> list[Edge]:
        """Like `edges_of`, but none if no search has come to that result in that location."""
        return self._edges.get((location, cached, leaf), [])

    def never_in_time(self) -> list[CachedMove]:
        """The player's moves that would do something, were there ever time for them."""
        late, made = {}, set()
        for (_, cached, leaf), edges in self._edges.items():
            if isinstance(cached.move.command, TimerExpired):
                continue
            for outcome in leaf.outcomes:
                effect = cached.move.command, outcome.keep_mask, outcome.set_bits
                target = self.moves.contexts[outcome.context]
                if target.phase == "lost" or any(each.outcome is outcome for each in edges):
                    made.add((*effect, target.phase, target.scene))
                else:
                    late[*effect, target.phase, target.scene] = cached
        return [cached for effect, cached in late.items() if effect not in made]

    def fatal_timers(self) -> set[str]:
        """Those that may lose the game, themselves or through a timer that they start."""
        fires = [(name, edge) for _, edge in self._all_edges() if (name := _timer_of(edge))]
        fatal = {name for name, edge in fires if edge.way is Way.RETRY}
        while more := {name for name, edge in fires if fatal & _started_by(edge)} - fatal:
            fatal |= more
        return fatal

    def endless_timers(self) -> tuple[str, ...]:
        """Timers that keep running together, at a distance apart that the player has decided.

        A zone is searched as a whole, which shows only that some times in it can win. That suffices
        if waiting leads on to zones of a single time, since a lost game stays lost there.
        """
        order: TopologicalSorter[int] = TopologicalSorter()
        for source, edge in self._all_edges():
            clock = self.clock_of(source)
            waits = _timer_of(edge) or self.context_of(source).dialogues
            if clock and not clock.zone.has_fixed_order and waits and edge.way is not Way.RETRY:
                target = edge.set_bits & LOCATION_MASK
                if _timer_of(edge) or self._leaves_dialogue(source, target):
                    order.add(source, target)
        try:
            order.prepare()
        except CycleError as cycle:
            return self.context_of(cycle.args[1][0]).timers
        return ()

    def _leaves_dialogue(self, source: int, target: int) -> bool:
        return len(self.context_of(target).dialogues) < len(self.context_of(source).dialogues)

    def _all_edges(self) -> Iterator[tuple[int, Edge]]:
        return ((key[0], edge) for key, edges in self._edges.items() for edge in edges)

    def _timed(self, location: Location, cached: CachedMove, outcome: Outcome) -> Iterator[Edge]:
        source, target = (self.moves.contexts[each.context] for each in (location, outcome))
        ways: dict[Clock | None, list[Leg] | None] = {None: None}
        if outcome.timing:
            scenes = self.moves.adventure.scenes
            is_close_up = target.phase == "play" and not scenes[target.scene].has_player
            passage = Passage(cached.move.command, outcome.timing, source, target, is_close_up)
            stays = is_close_up or bool(target.dialogues)
            walker, ways = self._walker(source.scene, source.player), {}
            for clock, legs in self._rules.follow(location.clock, passage, walker, stays):
                ways.setdefault(clock, legs)
        if target.phase == "lost":  # *Try again* takes it back, so it leads to no new state
            if ways and isinstance(cached.move.command, TimerExpired):
                unhurried = Location(location.context, Clock(ClockZone.unbounded(source.timers)))
                yield Edge(
                    VARIABLES_MASK, self.locations.intern(unhurried), Way.RETRY, cached, outcome
                )
            return
        for clock, legs in ways.items():
            bits = outcome.set_bits + self.locations.intern(Location(outcome.context, clock))
            way = Way.POSSIBLE if outcome.timing and legs is None else Way.SURE
            yield Edge(outcome.keep_mask & VARIABLES_MASK, bits, way, cached, outcome, legs)

    def _make_walker(self, scene: str, player: str) -> Walker | None:
        adventure = self.moves.adventure
        if not adventure.scenes[scene].has_player:
            return None
        regions = self.moves.simulator.traced.regions(adventure.scenes[scene])
        return Walker(regions, adventure.actors[player])


def _timer_of(edge: Edge) -> str | None:
    command = edge.cached.move.command
    return command.timer if isinstance(command, TimerExpired) else None


def _started_by(edge: Edge) -> set[str]:
    return {name for name, _ in edge.outcome.timing.started} if edge.outcome.timing else set()
