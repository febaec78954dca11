"""Sets of states as binary decision diagrams (BDDs), and the order of their variables.

The order decides a BDD's size. With independent chains of puzzles, the size is about the sum of the
chains' sizes if each chain's variables are adjacent, and their product if they are interleaved. So
`bit_order` clusters the variables that moves use together.
"""

from collections import Counter
from collections.abc import Iterator
from functools import cache

from oxidd.bdd import BDDFunction, BDDManager, BDDSubstitution
from oxidd.util import BooleanOperator

from .move_cache import NO_CHANGE, Branch, Leaf, MoveCache
from .search import ProgressCheck
from .variables import Variable

_MAX_NODES = 1 << 24  # about 400 MB
_DISCOVERY_STATES = 5_000  # how many states `discover_variables` expands
# The affinity of two variables that are written together, and of one that is read in order to write
# the other. Each is divided by the number of variables or moves involved.
_WRITE_AFFINITY, _READ_AFFINITY = 1000, 400

Affinities = Counter[tuple[int, int]]
"""How strongly each pair of variables belongs together, keyed by their indexes, lower first."""


class BddManager:
    """Builds and combines BDDs over the bits of a state's variables.

    Each bit has two adjacent BDD variables: its value now, and its value after a move. A set of
    states uses only the former, and a transition relation uses both. `bits` lists the positions in
    the state's integer, in BDD order.
    """

    def __init__(self, bits: list[int]) -> None:
        self.bits = bits
        self._manager = manager = BDDManager(_MAX_NODES, 1 << 20, 1)
        manager.add_vars(2 * len(bits))
        self.empty = manager.false()
        self._literals = [(manager.not_var(n), manager.var(n)) for n in range(2 * len(bits))]
        self._variables_of, self._renaming = cache(self._find_variables), cache(self._substitution)

    def cube(self, mask: int, value: int, *, after: bool = False) -> BDDFunction:
        """The states that agree with `value` on the bits of `mask`, now or `after` a move.

        With a value of -1, this is the set of BDD variables to quantify over.
        """
        cube = self._manager.true()
        for now, bit in self._variables_of(mask):
            cube &= self._literals[now + after][value >> bit & 1]
        return cube

    def difference(self, states: BDDFunction, others: BDDFunction) -> BDDFunction:
        return others.imp_strict(states)

    def pick_state(self, states: BDDFunction) -> int:
        """The variable bits of an arbitrary member of a set."""
        values = (states.pick_cube() or [])[::2]
        return sum(1 << bit for bit, value in zip(self.bits, values, strict=True) if value)

    def count(self, states: BDDFunction) -> int:
        return states.sat_count(2 * len(self.bits)) >> len(self.bits)

    def image(self, states: BDDFunction, relation: BDDFunction, written: int) -> BDDFunction:
        """The successors of these states under a transition relation.

        The relation constrains only the new values of the `written` bits. Other bits keep their
        values.
        """
        if not written:
            return states & relation
        image = states.apply_exists(BooleanOperator.AND, relation, self.cube(written, -1))
        return image.substitute(self._renaming(written, False))

    def preimage(self, states: BDDFunction, relation: BDDFunction, written: int) -> BDDFunction:
        """The predecessors of these states under a transition relation."""
        if not written:
            return states & relation
        after = states.substitute(self._renaming(written, True))
        return after.apply_exists(BooleanOperator.AND, relation, self.cube(written, -1, after=True))

    def _find_variables(self, mask: int) -> list[tuple[int, int]]:
        """The BDD variable and the position of each bit in a mask.

        They are in reverse order, since a cube is cheapest to build from the bottom up.
        """
        return [(2 * n, bit) for n, bit in enumerate(self.bits) if mask >> bit & 1][::-1]

    def _substitution(self, mask: int, to_after: bool) -> BDDSubstitution:
        pairs = (
            (now, now + 1) if to_after else (now + 1, now) for now, _ in self._variables_of(mask)
        )
        return BDDFunction.make_substitution([(old, self._literals[new][1]) for old, new in pairs])


def discover_variables(moves: MoveCache, start: int, should_continue: ProgressCheck) -> None:
    """Search depth first for a while, to meet the variables of the late game.

    Variables are known only once a move has changed them. Each one that turns up during a symbolic
    search restarts it.
    """
    stack, seen = [start], {start}
    for _ in range(_DISCOVERY_STATES):
        if not (stack and should_continue(len(seen))):
            return
        state = stack.pop()
        for cached in moves.moves_in(state):
            if (after := moves.successor(state, cached)) not in seen:
                seen.add(after)
                stack.append(after)


def bit_order(moves: MoveCache) -> list[int]:
    """The bits in use, ordered so that variables that change together are adjacent."""
    variables = moves.variables.changed()
    clusters = _cluster(len(variables), _affinities(moves, variables))
    ordered = (variables[number] for cluster in clusters for number in cluster)
    return [each.shift + bit for each in ordered for bit in range(each.width)]


def _affinities(moves: MoveCache, variables: list[Variable]) -> Affinities:
    numbers = {each: number for number, each in enumerate(variables)}
    groups = set()
    for cached in moves.all_moves():
        for reads, leaf in _leaves(cached.tree, ()):
            written = frozenset(numbers[each] for each in variables if ~leaf.keep_mask & each.mask)
            if written:
                read = frozenset(numbers[each] for each in reads if each in numbers)
                groups.add((read, written))
    # A variable that nearly every move reads, such as an obstacle's flag, says little about what
    # belongs together. So a read's weight is divided by the number of readers.
    readers = Counter(each for read, written in groups for each in read - written)
    affinities: Affinities = Counter()
    for read, written in groups:
        for one in written:
            for other in (read | written) - {one}:
                if other in written:
                    weight = _WRITE_AFFINITY // len(written)
                else:
                    weight = _READ_AFFINITY // readers[other]
                affinities[_pair(one, other)] = max(affinities[_pair(one, other)], weight)
    return affinities


def _cluster(count: int, affinities: Affinities) -> list[list[int]]:
    """Agglomerative clustering: keep joining the two clusters of highest average affinity."""
    clusters = {number: [number] for number in range(count)}  # keyed by first member
    affinities = +affinities  # a copy without the zeros

    def closeness(pair: tuple[int, int]) -> float:
        return affinities[pair] / (len(clusters[pair[0]]) * len(clusters[pair[1]]))

    while affinities:
        first, second = max(sorted(affinities), key=closeness)
        clusters[first] += clusters.pop(second)
        del affinities[first, second]
        for other in clusters:
            if weight := affinities.pop(_pair(second, other), 0):
                affinities[_pair(first, other)] += weight
    return list(clusters.values())


def _pair(one: int, other: int) -> tuple[int, int]:
    return min(one, other), max(one, other)


def _leaves(
    node: Branch | Leaf | None, read: tuple[Variable, ...]
) -> Iterator[tuple[tuple[Variable, ...], Leaf]]:
    """Each leaf of a decision tree that has an effect, with the variables read on the way to it."""
    if isinstance(node, Branch):
        for branch in node.children.values():
            yield from _leaves(branch, (*read, node.variable))
    elif node and node is not NO_CHANGE:
        yield read, node
