"""Runs one of the solver's searches by itself."""

from contextlib import suppress

from widescene.solver.clocks import Precision
from widescene.solver.explicit import ExplicitSpace
from widescene.solver.graph import Graph
from widescene.solver.limits import Limits, RestartSearch
from widescene.solver.move_cache import MoveCache
from widescene.solver.solver import Solver
from widescene.solver.symbolic import SymbolicSpace


def limits(seconds=120):
    return Limits(seconds, lambda states: None)


def new_graph(adventure, precision=0):
    return Graph(MoveCache(adventure, lambda: None), Precision(precision, precision))


def one_by_one(graph):
    (space := ExplicitSpace(graph)).explore(100_000, limits())
    return space


def in_sets(graph):
    while True:
        with suppress(RestartSearch):
            return SymbolicSpace(graph, [], limits())


def solver_for(adventure, most_states=100_000):
    return Solver(adventure, most_states, limits())
