"""The order of the bits in a diagram, which decides its size.

Chains of puzzles that have nothing to do with each other make a small diagram if each chain's
variables lie together, and one as large as their product if they are interleaved.
"""

from collections import Counter
from collections.abc import Iterator

from .moves import NO_CHANGE, Fork, Leaf, Moves
from .search import Pulse
from .variables import Variable

_DIVE = 5_000  # states


def dive(moves: Moves, start: int, pulse: Pulse) -> None:
    """Play depth first for a while, so as to meet the late game's variables too."""
    todo, seen = [start], {start}
    for _ in range(_DIVE):
        if not (todo and pulse(len(seen))):
            return
        state = todo.pop()
        for known in moves.of(state):
            if (after := moves.after(state, known)) not in seen:
                seen.add(after)
                todo.append(after)


def bits_in_order(moves: Moves) -> list[int]:
    """Each variable follows the one that it is most bound to: changed with it, or because of it."""
    variables = moves.variables.changed()
    groups = {
        (frozenset(read).intersection(variables), written)
        for known in moves.all()
        for read, leaf in _leaves(known.tree, ())
        if (written := frozenset(each for each in variables if ~leaf.keep & each.mask))
    }
    # What nearly every move reads, such as an obstacle's flag, says little about any of them.
    readers = Counter(each for read, written in groups for each in read - written)
    bonds: Counter[frozenset[Variable]] = Counter()
    for read, written in groups:
        for one in written:
            for other in (read | written) - {one}:
                pair = frozenset((one, other))
                strength = 1000 // len(written) if other in written else 400 // readers[other]
                bonds[pair] = max(bonds[pair], strength)

    def bond(one: list[Variable], other: list[Variable]) -> float:
        total = sum(bonds[frozenset((a, b))] for a in one for b in other)
        return total / (len(one) * len(other))

    # Join the two closest runs of variables, again and again.
    runs = [[each] for each in variables]
    while len(runs) > 1:
        pairs = ((a, b) for n, a in enumerate(runs) for b in runs[n + 1 :])
        first, second = max(pairs, key=lambda pair: bond(*pair))
        first += second
        runs.remove(second)
    return [each.shift + bit for run in runs for each in run for bit in range(each.width)]


def _leaves(
    node: Fork | Leaf | None, read: tuple[Variable, ...]
) -> Iterator[tuple[tuple[Variable, ...], Leaf]]:
    if isinstance(node, Fork):
        for branch in node.branches.values():
            yield from _leaves(branch, (*read, node.variable))
    elif node and node is not NO_CHANGE:
        yield read, node
