"""The order of the variables in a BDD, which decides its size.

With independent chains of puzzles, the size is about the sum of the chains' sizes if each chain's
variables are adjacent, and their product if they are interleaved. So the variables that moves use
together are clustered.
"""

import heapq
from collections import Counter, defaultdict
from collections.abc import Iterable

from .graph import Steps
from .move_cache import MoveCache
from .variables import Variable

# The affinity of two variables that are written together, and of one that is read in order to write
# the other. Each is divided by the number of variables or moves involved.
_WRITE_AFFINITY, _READ_AFFINITY = 1.0, 0.4

Affinities = dict[int, dict[int, float]]
"""How strongly each pair of variables belongs together, by their indexes, in both orders."""


def variable_order(moves: MoveCache, play: Steps) -> list[Variable]:
    """The tracked variables. Ties go by the order in which a play changed them."""
    variables = moves.variables
    changed = (each for step in play if step.flipped for each in variables.within(step.flipped))
    in_order = list(dict.fromkeys([*changed, *variables.tracked]))
    clusters = _cluster(len(in_order), _affinities(moves, in_order))
    return [in_order[number] for cluster in clusters for number in cluster]


def _affinities(moves: MoveCache, variables: list[Variable]) -> Affinities:
    masks = {
        (result.reads & outcome.keep_mask, ~outcome.keep_mask)
        for context in range(len(moves.contexts))
        for cached in moves.listed(context) or ()
        for result in cached.results
        for outcome in result.leaf.outcomes
        if ~outcome.keep_mask
    }

    def numbers(mask: int) -> list[int]:
        return [number for number, each in enumerate(variables) if each.mask & mask]

    groups = [(numbers(read), numbers(written)) for read, written in sorted(masks)]
    # A variable that nearly every move reads, such as an obstacle's flag, says little about what
    # belongs together, and nor does one that many write, such as a purse.
    readers = Counter(each for read, _ in groups for each in read)
    writers = Counter(each for _, written in groups for each in written)
    affinities: Affinities = defaultdict(dict)
    for read, written in groups:
        for one in written:
            for other in {*read, *written} - {one}:
                weight = _READ_AFFINITY / readers[other] if other in read else _WRITE_AFFINITY
                weight /= 1 if other in read else len(written)
                weight /= max(1, max(writers[one], writers[other]) - 2)
                weight = max(weight, affinities[one].get(other, 0))
                affinities[one][other] = affinities[other][one] = weight
    return affinities


def _cluster(count: int, affinities: Affinities) -> Iterable[list[int]]:
    """Agglomerative clustering: keep joining the two clusters of highest average affinity."""
    clusters = {number: [number] for number in range(count)}  # keyed by first member

    def entry(one: int, other: int) -> tuple[float, int, int]:
        closeness = affinities[one][other] / (len(clusters[one]) * len(clusters[other]))
        return -closeness, min(one, other), max(one, other)

    heap = sorted(entry(one, other) for one in affinities for other in affinities[one])
    while heap:
        _, first, second = popped = heapq.heappop(heap)
        if first in clusters and second in clusters and popped == entry(first, second):
            clusters[first] += clusters.pop(second)
            for other, weight in affinities.pop(second).items():
                del affinities[other][second]
                if other != first:
                    weight += affinities[first].get(other, 0)
                    affinities[first][other] = affinities[other][first] = weight
            for other in affinities[first]:
                heapq.heappush(heap, entry(first, other))
    return clusters.values()
