"""Finds a shortest path among sets of states, by a breadth-first search in layers.

The BDDs of "the states at exactly this distance" are far larger than that of all the states, so
this gives up once it has done a fixed amount of work.
"""

from oxidd.bdd import BDDFunction

from .bdd import BddManager, without
from .graph import START, Graph, Step, Steps
from .limits import Limits
from .relations import ByLocation, RelationsByKey
from .variables import VARIABLES_MASK

_MAX_IMAGES = 400_000  # it does not begin if it may take more than these
_MAX_NODES = 30_000_000  # visited, over all images; a few seconds' work


def shortest_path(
    graph: Graph,
    bdd: BddManager,
    relations: dict[int, RelationsByKey],
    goal: ByLocation,
    at_most: int,
    limits: Limits,
) -> Steps | None:
    """`at_most` is the length of some path to the goal."""
    if at_most * sum(map(len, relations.values())) > _MAX_IMAGES:
        return None
    layers: list[ByLocation] = [{START: bdd.cube(VARIABLES_MASK, START)}]
    seen, work = dict(layers[0]), 0
    while not (met := _common_state(bdd, layers[-1], goal)):
        following: ByLocation = {}
        for location, states in layers[-1].items():
            limits.check()
            by_key = relations.get(location, {})
            work += states.node_count() * len(by_key)
            for (target, written, _), relation in by_key.items():
                after = bdd.image(states, relation, written)
                following[target] = following.get(target, bdd.empty) | after
        layer = {key: without(each, seen.get(key, bdd.empty)) for key, each in following.items()}
        layers.append({key: each for key, each in layer.items() if each.satisfiable()})
        seen |= {key: seen.get(key, bdd.empty) | each for key, each in layers[-1].items()}
        if work > _MAX_NODES or not layers[-1]:
            return None

    path, state = [], met[0]
    for layer in layers[-2::-1]:
        path.append(_step_to(state, layer, graph, bdd, relations))
        state = path[-1].state
    return path[::-1]


def _common_state(bdd: BddManager, one: ByLocation, other: ByLocation) -> list[int]:
    """A state that is in both sets, if there is one."""
    for location in one.keys() & other.keys():
        if (both := one[location] & other[location]).satisfiable():
            return [location + bdd.pick_state(both)]
    return []


def _step_to(
    state: int,
    layer: ByLocation,
    graph: Graph,
    bdd: BddManager,
    relations: dict[int, RelationsByKey],
) -> Step:
    here: BDDFunction = bdd.cube(VARIABLES_MASK, state)
    for location, states in layer.items():
        for (target, written, way), relation in relations.get(location, {}).items():
            is_there = target == state & ~VARIABLES_MASK
            if (
                is_there
                and (before := bdd.preimage(here, relation, written) & states).satisfiable()
            ):
                source = location + bdd.pick_state(before)
                steps = (Step(source, each) for each in graph.edges(source) if each.way is way)
                return next(each for each in steps if each.after == state)
    raise AssertionError("a state of a layer is reached from the one before")
