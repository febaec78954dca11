"""`SymbolicSpace`: finds the same states as the explicit search, but a whole set at a time.

Twenty-five pick-ups make 2^25 states, but the set of them is a small BDD, and a move's transition
relation applies to all of it in one operation. Nothing is approximated. The reachable states are a
fixed point of the relations that are known. Any move that has no result yet in some of those states
is then simulated there, and the search goes on until there is none.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from heapq import heappop, heappush
from math import inf
from operator import itemgetter

from oxidd.bdd import BDDFunction

from .bdd import BddManager, without
from .diagrams import DiagramBuilder
from .graph import START, Graph, Step, Steps, Way
from .greedy import Travel
from .layers import shortest_path
from .limits import Limits, RestartSearch
from .ordering import variable_order
from .relations import ByLocation, RelationKey, Relations
from .variables import VARIABLES_MASK

_ALL_WAYS = Way.SURE | Way.POSSIBLE | Way.RETRY


@dataclass(frozen=True)
class ComponentSet:
    """A set of states, as a BDD for each component. None of them is empty."""

    parts: ByLocation

    def __or__(self, other: "ComponentSet") -> "ComponentSet":
        both = {
            key: each | other.parts[key] for key, each in self.parts.items() if key in other.parts
        }
        return ComponentSet(self.parts | other.parts | both)

    def __sub__(self, other: "ComponentSet") -> "ComponentSet":
        rest = (
            (key, without(each, other.parts[key]) if key in other.parts else each)
            for key, each in self.parts.items()
        )
        return ComponentSet({key: each for key, each in rest if each.satisfiable()})

    def __bool__(self) -> bool:
        return bool(self.parts)


Growth = tuple[int, RelationKey, BDDFunction, BDDFunction]
"""A component, one of its relations with its key, and the target's states once it was applied."""


class _Worklist:
    """The components that have grown. It gives those in which time does not count first.

    The others come in the order in which time passes, so each is seldom visited twice.
    """

    def __init__(self, graph: Graph, first: Iterable[int], *, backward: bool = False) -> None:
        self._graph, self._sign = graph, 1 if backward else -1
        self._heap: list[tuple[bool, float, int]] = []
        self._waiting: set[int] = set()
        for each in first:
            self.add(each)

    def add(self, component: int) -> None:
        if component not in self._waiting:
            self._waiting.add(component)
            clock = self._graph.clock_of(component)
            left = clock.zone.most_left if clock else inf
            heappush(self._heap, (left < inf, self._sign * left, component))

    def __contains__(self, component: int) -> bool:
        return component in self._waiting

    def __iter__(self) -> Iterator[int]:
        while self._heap:
            self._waiting.remove(component := heappop(self._heap)[2])
            yield component


class SymbolicSpace:
    """It implements `StateSpace`. Making one explores the graph, or raises `RestartSearch`."""

    def __init__(self, graph: Graph, play: Steps, limits: Limits) -> None:
        """`play` is any long path. Relations are applied in its order, which saves many passes."""
        self.graph, self._limits, self._revision = graph, limits, graph.moves.revision
        self._bdd = BddManager(variable_order(graph.moves, play))
        self._relations = Relations(graph, self._bdd, limits)
        masks = dict.fromkeys(~each.edge.keep_mask & VARIABLES_MASK for each in play)
        self._ranks = {written: rank for rank, written in enumerate(masks)}
        self._states: ByLocation = {START: self._bdd.cube(VARIABLES_MASK, START)}
        self._is_complete = False
        while not self._is_complete:
            self._relations.update()
            self._regroup()
            for _ in self._spread(self._states, _ALL_WAYS):
                pass
            limits.check(sum(map(self._bdd.count, self._states.values())))
            self._is_complete = not self._learn()
            if graph.ways is Way.SURE and any(map(self._is_fault, self._states)):
                self._relations.update()
                self._regroup()
                break

    def count(self) -> int:
        members = self._relations.members
        parts = (
            each & is_in for key, each in self._states.items() for is_in in members[key].values()
        )
        return sum(map(self._bdd.count, parts)) - 1  # the start is no moment of play

    def unexplored(self) -> ComponentSet:
        return ComponentSet({} if self._is_complete else self._states)

    def reachable(self, ways: Way, start: int = START) -> ComponentSet:
        if start == START and self.graph.ways in ways:
            return ComponentSet(self._states)
        states = self._only(start)
        for _ in self._spread(states, ways):
            pass
        return ComponentSet(states)

    def leading_to(self, goal: ComponentSet, ways: Way) -> ComponentSet:
        bdd, found = self._bdd, dict(goal.parts)
        incoming = defaultdict(list)
        for source in self._states:
            for key, relation in self._in_order(source, ways):
                incoming[key.target].append((key.target != source, source, key.written, relation))
        worklist = _Worklist(self.graph, found, backward=True)
        for target in worklist:
            relations = sorted(incoming[target], key=itemgetter(0))
            for is_outward, source, written, relation in relations:
                if is_outward and target in worklist:
                    break
                self._limits.check()
                if (had := found.get(source, bdd.empty)) != self._states[source]:
                    before = bdd.preimage(found[target], relation, written) & self._states[source]
                    if (now := had | before) != had:
                        found[source] = now
                        worklist.add(source)
        return ComponentSet(found)

    def where(self, states: ComponentSet, test: Callable[[int], bool]) -> ComponentSet:
        """A state counts as at each location to which the player can travel and come back."""
        found = {}
        for component, part in states.parts.items():
            passes = self._bdd.empty
            for location, is_member in self._relations.members[component].items():
                passes |= is_member if test(location) else self._bdd.empty
            found[component] = part & passes
        return ComponentSet({key: each for key, each in found.items() if each.satisfiable()})

    def holds(self, states: ComponentSet, state: int) -> bool:
        part = states.parts.get(self._relations.component_of(state))
        return part is not None and self._bdd.holds(part, state)

    def has_bits(self, states: ComponentSet, mask: int, bits: int) -> bool:
        cube = self._bdd.cube(mask, bits)
        return any((each & cube).satisfiable() for each in states.parts.values())

    def path(self, goal: ComponentSet, start: int = START) -> Steps:
        """It spreads from the start until it meets the goal, and then steps back through that."""
        if self.holds(goal, start):
            return []
        bdd, history = self._bdd, list[tuple[Growth, ByLocation]]()
        states = self._only(start)
        before = dict(states)
        for growth in self._spread(states, Way.SURE):
            history.append((growth, before))
            before, target = dict(states), growth[1].target
            if (met := growth[3] & goal.parts.get(target, bdd.empty)).satisfiable():
                break
        waypoints = [(target, bdd.pick_state(met))]
        for (source, key, relation, _), before in reversed(history):
            component, bits = waypoints[-1]
            if key.target == component and not bdd.holds(before.get(component, bdd.empty), bits):
                earlier = bdd.preimage(bdd.cube(VARIABLES_MASK, bits), relation, key.written)
                waypoints.append((source, bdd.pick_state(earlier & before[source])))
        path: Steps = []
        for waypoint in waypoints[-2::-1]:
            travel = Travel(self.graph, path[-1].after if path else start)
            path += travel.path_through(next(s for s in travel if self._leads_to(s, *waypoint)))
        return path

    def shortest_path(self, goal: ComponentSet, ways: Way, at_most: int) -> Steps | None:
        goals = self._by_location(goal)
        relations = {
            location: {key: each for key, each in by_key.items() if key.way & ways}
            for location, by_key in self._relations.by_location.items()
        }
        return shortest_path(self.graph, self._bdd, relations, goals, at_most, self._limits)

    def diagram(self, states: ComponentSet, builder: DiagramBuilder) -> dict[int, int]:
        numbers: dict[BDDFunction, int] = {}
        parts = self._by_location(states).items()
        return {key: self._bdd.export(each, builder.node, numbers) for key, each in parts}

    def _by_location(self, states: ComponentSet) -> ByLocation:
        found: ByLocation = {}
        for component, part in states.parts.items():
            for location, is_member in self._relations.members[component].items():
                found[location] = found.get(location, self._bdd.empty) | part & is_member
        return found

    def _is_fault(self, location: int) -> bool:
        return self.graph.context_of(location).phase == "fault"

    def _leads_to(self, step: Step, component: int, bits: int) -> bool:
        after = step.after
        return after & VARIABLES_MASK == bits and self._relations.component_of(after) == component

    def _only(self, state: int) -> ByLocation:
        return {self._relations.component_of(state): self._bdd.cube(VARIABLES_MASK, state)}

    def _regroup(self) -> None:
        """Move states to the components that they are in, now that more travel is known."""
        old, self._states = self._states, {}
        for first, states in old.items():
            for component, is_in in self._relations.owners[first].items():
                if (part := states & is_in).satisfiable():
                    self._states[component] = self._states.get(component, self._bdd.empty) | part

    def _in_order(self, component: int, ways: Way) -> list[tuple[RelationKey, BDDFunction]]:
        """A component's relations: those that stay within it, and then the others."""

        def rank(key: RelationKey) -> tuple[bool, int]:
            return key.target != component, self._ranks.get(key.written, len(self._ranks))

        relations = self._relations.from_component(component)
        return [(key, relations[key]) for key in sorted(relations, key=rank) if key.way in ways]

    def _spread(self, states: ByLocation, ways: Way) -> Iterator[Growth]:
        """Add to a set all that it leads to. It yields each time that the set has grown."""
        bdd, worklist = self._bdd, _Worklist(self.graph, states)
        for source in worklist:
            for key, relation in self._in_order(source, ways):
                if key.target != source and source in worklist:
                    break  # it has grown, so it will have its turn again
                has_grown = True
                while has_grown:  # a relation such as a dial's may apply many times over
                    self._limits.check()
                    had = states.get(key.target, bdd.empty)
                    now = had | bdd.image(states[source], relation, key.written)
                    if now != had:
                        states[key.target] = now
                        worklist.add(key.target)
                        yield source, key, relation, now
                    has_grown = now != had and key.target == source

    def _learn(self) -> bool:
        """Simulate each move wherever it has no result. Returns whether any had none."""
        graph, moves, bdd = self.graph, self.graph.moves, self._bdd
        has_learnt = False
        for component, states in self._states.items():
            gaps: dict[BDDFunction, BDDFunction] = {}  # many moves lack the same results
            for location, is_member in self._relations.members[component].items():
                context = graph.locations[location].context
                if moves.listed(context) is None and (here := states & is_member).satisfiable():
                    moves.moves_in(context, bdd.pick_state(here))
                    self._check_cache()
                    has_learnt = True
                for cached in moves.listed(context) or ():
                    if (unknown := self._relations.unknown(cached)) not in gaps:
                        gaps[unknown] = states & unknown
                    gap = gaps[unknown] & is_member
                    while gap.satisfiable():
                        self._limits.check()
                        moves.leaf(cached, state := bdd.pick_state(gap))
                        self._check_cache()
                        gap = without(gap, bdd.cube(cached.bits_read(state), state))
                        has_learnt = True
        if not bdd.has_room_for(moves.variables.tracked):
            raise RestartSearch
        return has_learnt

    def _check_cache(self) -> None:
        if self.graph.moves.revision != self._revision:
            raise RestartSearch
