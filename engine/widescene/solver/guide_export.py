"""Turns a finished search into the `Guide` that hints are given from."""

from functools import cache
from math import inf
from typing import Any

from ..hints.guide import Assignment, Diagram, Fact, Guide, GuideLocation, GuideMove, Rule, Spot
from ..world.commands import Interact
from .diagrams import DiagramBuilder
from .graph import ANY_WAY, Edge, Graph, Way
from .move_cache import Leaf
from .space import StateSpace
from .variables import LOCATION_MASK, AtLeast, InternTable, Placement, Variable
from .verdict import Judgement
from .zones import SECOND

_ENDLESS = 1e9  # seconds


def export_guide(space: StateSpace[Any], judgement: Judgement[Any]) -> Guide:
    """The search must be complete, and have found a win."""
    graph = space.graph
    tracked = graph.moves.variables.tracked
    moves, assignments = InternTable[GuideMove](), InternTable[Assignment]()

    def assignment(mask: int, bits: int) -> int:
        pairs = (
            (n, (bits & it.mask) >> it.shift) for n, it in enumerate(tracked) if it.mask & mask
        )
        return assignments.intern(tuple(pairs))

    # A proof stops at its first dead end, when it may know few of the ways that are in time.
    ways = Way.SURE if judgement.verdict == "winnable" else ANY_WAY
    numbered, rules = cache(assignment), list[list[Rule]]()
    for number, location in enumerate(graph.locations):
        found: dict[Rule, None] = {}
        is_in_play = graph.context_of(number).phase == "play"
        for cached in (graph.moves.listed(location.context) or ()) if is_in_play else ():
            for reads, state, leaf, _ in cached.results:
                for edge in graph.known_edges(number, cached, leaf):
                    if edge.way in ways and graph.context_of(edge.set_bits).phase != "fault":
                        move = moves.intern(_move(graph, number, edge, leaf))
                        needs = numbered(reads, state & reads)
                        sets = numbered(~edge.keep_mask, edge.set_bits & ~LOCATION_MASK)
                        found[Rule(move, needs, sets, edge.set_bits & LOCATION_MASK)] = None
        rules.append(list(found))
    return Guide(
        judgement.verdict,
        states=float(space.count()),
        facts=[_fact(graph, each) for each in tracked],
        locations=[_location(graph, each) for each in range(len(rules))],
        moves=list(moves),
        assignments=list(assignments),
        rules=rules,
        dead=_dead_ends(space) if judgement.verdict == "dead-ends" else Diagram(),
    )


def _dead_ends(space: StateSpace[Any]) -> Diagram:
    graph, states = space.graph, space.reachable(ANY_WAY)
    won = space.where(states, lambda each: graph.context_of(each).phase == "won")
    builder = DiagramBuilder(graph.moves.variables.tracked)
    roots = space.diagram(states - space.leading_to(won, ANY_WAY), builder)
    return Diagram(roots, list(builder.nodes))


def _move(graph: Graph, location: int, edge: Edge, leaf: Leaf) -> GuideMove:
    command, crossing = edge.cached.move.command, edge.cached.move.crossing
    start, contexts = edge.outcome.start, graph.moves.contexts
    assert command
    via = start.via
    if graph.context_of(location).timers and edge.way is Way.SURE:  # as in a walkthrough
        via = tuple(each.goal for each in edge.legs or ())
        via = via[:-1] if crossing or isinstance(command, Interact) else via
    others = (each for each in leaf.outcomes if each.draws and each.start == start)
    return GuideMove(
        command,
        via,
        start.side,
        (crossing.near, crossing.far) if crossing else (),
        tuple(each or 0 for each in edge.outcome.draws),
        may_lose=any(contexts[each.context].phase == "lost" for each in others),
        is_in_time=edge.way is Way.SURE,
        timing=edge.timing,
    )


def _location(graph: Graph, number: int) -> GuideLocation:
    context, clock = graph.context_of(number), graph.clock_of(number)
    left = clock.zone.most_left / SECOND if clock and context.timers else 0
    return GuideLocation(
        context.scene if context.phase == "play" else "",
        context.dialogues,
        context.timers,
        tuple((key, _spot_in_party(graph, each)) for key, each in context.party),
        context.is_lagging,
        min(left, _ENDLESS),
        is_won=context.phase == "won",
    )


def _spot_in_party(graph: Graph, place: Placement) -> Spot:
    scene = graph.moves.adventure.scenes.get(place.scene or "")
    traced = graph.moves.simulator.traced
    regions = traced.regions(scene).at(place.at) if scene and scene.has_player else []
    return Spot(place.scene, place.at, region=regions[0].number if regions else 0)


def _fact(graph: Graph, variable: Variable) -> Fact:
    encode = graph.moves.simulator.traced.queries.codec.encode_field
    name, member = variable.key if isinstance(variable.key, tuple) else (variable.key, "")
    cap = None if variable.cap == inf else int(variable.cap)

    def exported(value: Any) -> str | Spot | None:
        if variable.kind == "place":
            place, carried = (value, ()) if isinstance(value, Placement | None) else value
            return place and Spot(place.scene, place.at, carried)
        if isinstance(value, AtLeast):  # one of a lower cap is left over from before it was raised
            return str(cap) if value.low == cap else None
        return (value if isinstance(value, bytes) else encode(value)).decode()

    member = encode(member).decode() if variable.kind == "member" else member
    return Fact(variable.kind, name, member, tuple(map(exported, variable.values)), cap)
