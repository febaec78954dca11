"""`Relations`: the edges of a graph as BDDs, and the zones of free travel that they form.

A *component* is a set of locations between which the player can go to and fro with no variable
changed. Which they are depends on the variables, since a door may be locked. All its locations
share one BDD of states, so a game of eighty rooms is searched as if it had one.
"""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from oxidd.bdd import BDDFunction

from .bdd import BddManager, without
from .graph import Graph, Way
from .limits import Limits
from .move_cache import CachedMove
from .variables import LOCATION_MASK, VARIABLES_MASK

ByLocation = dict[int, BDDFunction]
"""A set of states: for each location's number, a BDD over the variables."""


class RelationKey(NamedTuple):
    """Edges that agree in these can share one relation."""

    target: int  # the number of a location
    written: int  # the mask of the bits that they write
    way: Way


RelationsByKey = dict[RelationKey, BDDFunction]


class Relations:
    """A component is named by the number of its first location."""

    def __init__(self, graph: Graph, bdd: BddManager, limits: Limits) -> None:
        self._graph, self._bdd, self._limits = graph, bdd, limits
        self.by_location: dict[int, RelationsByKey] = defaultdict(dict)
        self.members: dict[int, ByLocation] = {}  # in which states each location is in a component
        self.owners: dict[int, ByLocation] = {}  # the same, by location and then by component
        self._travel: dict[int, ByLocation] = defaultdict(dict)  # by source, and then by target
        self._between: dict[int, RelationsByKey] = {}
        self._imported: dict[tuple[int, CachedMove], int] = {}  # how many of its results
        self._covered: dict[CachedMove, tuple[int, BDDFunction]] = {}

    def update(self) -> None:
        """Take in the results that the move cache has gained."""
        graph, location, has_new_travel = self._graph, 0, False
        while location < len(graph.locations):  # importing edges adds locations
            for cached in graph.moves.listed(graph.locations[location].context) or ():
                has_new_travel |= self._import(location, cached)
            self._limits.check()
            location += 1
        if has_new_travel or len(self.owners) < location:
            self._find_components()
        self._between.clear()

    def unknown(self, cached: CachedMove) -> BDDFunction:
        """The states for which a move has no result yet."""
        count, covered = self._covered.get(cached, (0, self._bdd.empty))
        for result in cached.results[count:]:
            covered |= self._bdd.cube(result.reads, result.state)
        self._covered[cached] = len(cached.results), covered
        return ~covered

    def component_of(self, state: int) -> int:
        owners = self.owners[state & LOCATION_MASK].items()
        return next(each for each, states in owners if self._bdd.holds(states, state))

    def from_component(self, component: int) -> RelationsByKey:
        """The relations that lead out of a component's states. Their targets are components."""
        if component not in self._between:
            relations = self._between[component] = {}
            for key, relation in self._relations_from(component):
                relations[key] = relations[key] | relation if key in relations else relation
        return self._between[component]

    def _relations_from(self, component: int) -> Iterator[tuple[RelationKey, BDDFunction]]:
        for location, is_member in self.members[component].items():
            for (target, written, way), relation in self.by_location[location].items():
                for owner, states in self.owners[target].items():
                    if written or owner != component:
                        part = relation & is_member & self._bdd.after(states, written)
                        if part.satisfiable():
                            yield RelationKey(owner, written, way), part

    def _import(self, location: int, cached: CachedMove) -> bool:
        """Returns whether it has added any travel."""
        bdd, relations, travel = self._bdd, self.by_location[location], self._travel[location]
        count, has_new_travel = self._imported.get((location, cached), 0), False
        for reads, state, leaf, _ in cached.results[count:]:
            for edge in self._graph.edges_of(location, cached, leaf):
                target, written = edge.set_bits & LOCATION_MASK, ~edge.keep_mask & VARIABLES_MASK
                key, guard = RelationKey(target, written, edge.way), bdd.cube(reads, state)
                relation = guard & bdd.cube(written, edge.set_bits, after=True)
                relations[key] = relations.get(key, bdd.empty) | relation
                unchanged = guard & bdd.cube(written, edge.set_bits)
                if edge.way is Way.SURE and target != location and unchanged.satisfiable():
                    travel[target] = travel.get(target, bdd.empty) | unchanged
                    has_new_travel = True
        self._imported[location, cached] = len(cached.results)
        return has_new_travel

    def _find_components(self) -> None:
        locations = range(len(self._graph.locations))
        backward: dict[int, ByLocation] = defaultdict(dict)
        for source, targets in self._travel.items():
            for target, states in targets.items():
                backward[target][source] = states
        free = dict.fromkeys(locations, self._bdd.everything)  # not yet in any component
        self.members, self.owners = {}, {each: {} for each in locations}
        for first in (each for each in locations if free[each].satisfiable()):
            self._limits.check()
            there = self._spread(first, self._travel, free)
            self.members[first] = self._spread(first, backward, there)
            for location, states in self.members[first].items():
                self.owners[location][first] = states
                free[location] = without(free[location], states)

    def _spread(self, first: int, edges: dict[int, ByLocation], within: ByLocation) -> ByLocation:
        """In which states each location is reached from the first, keeping within a set."""
        reached, worklist = {first: within[first]}, {first: None}
        while worklist:
            del worklist[source := next(iter(worklist))]
            for target, guard in edges.get(source, {}).items():
                had = reached.get(target, self._bdd.empty)
                states = had | (reached[source] & guard & within.get(target, self._bdd.empty))
                if states != had:
                    reached[target], worklist[target] = states, None
        return reached
