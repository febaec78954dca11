"""`MoveCache`: the moves of each context, and their memoised results.

A move's result depends only on the variables that it reads. So its results form a decision tree: a
`Branch` tests the next variable that it read, and a `Leaf` has the bits that it wrote. A script is
run only for a state that leads to no leaf yet.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from ..faults import Fault
from ..model.loaded import LoadedAdventure
from ..model.scripts import Script
from ..world.commands import ChooseOption, NewGame
from .candidates import candidates, only_script, probes
from .simulator import Move, Simulator
from .variables import CONTEXT_MASK, StateContext, Trace, Variable


class RestartSearch(Exception):
    """An assumption of the search has proved false. The cache stays valid for the next try.

    Either an option that was assumed to be cosmetic has had an effect, or a symbolic search has met
    a bit that its BDDs lack.
    """


class Leaf(NamedTuple):
    """A move's effect on the bits of a state, or its fault. An impossible move changes nothing."""

    keep_mask: int = -1
    set_bits: int = 0
    fault: Fault | None = None

    def apply(self, state: int) -> int:
        return state & self.keep_mask | self.set_bits


class Branch(NamedTuple):
    """A test of one variable. `children` is keyed by `state & mask`."""

    variable: Variable
    mask: int
    children: dict[int, "Branch | Leaf"]


NO_CHANGE = Leaf()


@dataclass(eq=False, slots=True)
class CachedMove:
    """A move of one context, with the decision tree of its results so far."""

    move: Move
    tree: Branch | Leaf | None = None
    cosmetic_script: Script | None = None  # set if all it does is run a cosmetic script

    def bits_read(self, state: int) -> int:
        """The mask of the variables that the move reads in a state."""
        mask, node = 0, self.tree
        while isinstance(node, Branch):
            mask |= node.mask
            node = node.children.get(state & node.mask)
        return mask


class MoveCache:
    """`simulations` counts the cache misses, other than those of probes."""

    def __init__(self, adventure: LoadedAdventure) -> None:
        self.simulator = Simulator(adventure)
        self.adventure, self.variables = adventure, self.simulator.variables
        self.simulations = 0
        self.new_game = CachedMove(Move(NewGame()))
        self._by_context: dict[int, list[CachedMove]] = {}
        # For each context, how many scripts had been run when its moves were last filtered.
        self._filtered_at: dict[int, int] = {}
        self._assumed_cosmetic: set[str] = set()
        self._options = {
            each.key: (name, each)
            for name, options in adventure.dialogues.items()
            for each in options
        }

    def context_of(self, state: int) -> StateContext:
        return self.variables.contexts[state & CONTEXT_MASK]

    def moves_in(self, state: int) -> list[CachedMove]:
        """The moves that might matter in a state's context.

        Most of a real game's moves only give a reply to a wrong idea. Such a move is dropped once
        its script has been run, which is enough to show that the script is reachable.
        """
        number, scripts_run = state & CONTEXT_MASK, self.simulator.scripts_run
        if self._filtered_at.get(number) != len(scripts_run):
            self._filtered_at[number] = len(scripts_run)
            moves = self._by_context.get(number)
            if moves is None:
                moves = self._list_moves(state)
            self._by_context[number] = [
                each for each in moves if each.cosmetic_script not in scripts_run
            ]
        return self._by_context[number]

    def all_moves(self) -> Iterator[CachedMove]:
        """The moves of every context that has been met."""
        return (each for moves in self._by_context.values() for each in moves)

    def leaf(self, cached: CachedMove, state: int) -> Leaf:
        """A move's result in a state: from its decision tree, or else by simulating it."""
        node = cached.tree
        while type(node) is Branch:
            node = node.children.get(state & node.mask)
        return node or self._simulate(cached, state)  # type: ignore[return-value]

    def successor(self, state: int, cached: CachedMove) -> int:
        return self.leaf(cached, state).apply(state)

    def _list_moves(self, state: int) -> list[CachedMove]:
        simulator = self.simulator
        simulator.load_state(Trace(self.variables, state))
        probe_moves = [CachedMove(each) for each in probes(simulator.queries)]
        with_scripts = [
            (each, only_script(each, simulator.queries))
            for each in candidates(simulator, self.context_of(state))
        ]
        scripts = dict.fromkeys(script for _, script in with_scripts if script)
        cosmetic = {each for each in scripts if simulator.is_cosmetic(each, state)}
        for each in probe_moves:
            self.leaf(each, state)
        # A probe that passed without reading a variable passes in every state, so drop it.
        return [each for each in probe_moves if each.tree is not NO_CHANGE] + [
            CachedMove(move, cosmetic_script=script if script in cosmetic else None)
            for move, script in with_scripts
        ]

    def _simulate(self, cached: CachedMove, state: int) -> Leaf:
        """Run a move in a state, and add the result to its decision tree."""
        if not cached.move.probe:
            self.simulations += 1
        trace = Trace(self.variables, state)
        try:
            leaf = self._as_leaf(cached.move, trace, self.simulator.run(cached.move, trace))
        except Fault as fault:
            leaf = Leaf(fault=fault)
        if cached.cosmetic_script and not leaf.fault:
            # This move is about to be dropped, so no path may depend on it. Its only possible
            # effect is the walk to the thing, and a plain `WalkTo` move covers that.
            leaf = NO_CHANGE

        root: dict[int, Branch | Leaf] = {0: cached.tree} if cached.tree else {}
        children, key, expected = root, 0, []
        while isinstance(branch := children.get(key), Branch):
            expected.append(branch.variable)
            children, key = branch.children, state & branch.mask
        reads = list(trace.reads)
        if reads[: len(expected)] == expected:
            for variable in reads[len(expected) :]:
                branch = children[key] = Branch(variable, variable.mask, {})
                children, key = branch.children, state & branch.mask
        else:  # it read different variables given the same values, so it is not deterministic
            message = "a script or a condition depends on a global, the time or chance"
            leaf = Leaf(fault=Fault(message, self.adventure.where))
        children[key] = leaf
        cached.tree = root[0]
        return leaf

    def _as_leaf(self, move: Move, trace: Trace, context: int | None) -> Leaf:
        """The leaf for a simulated move. `context` is the new one, or None if it was impossible."""
        if context is None:
            return NO_CHANGE
        writes = {
            each: value
            for each, value in trace.writes.items()
            if each not in trace.reads or value != each.value_in(trace.state)
        }
        same_context = context == trace.state & CONTEXT_MASK
        if isinstance(move.command, ChooseOption):
            has_effect = len(writes) > 1 or not same_context  # one write marks the option as used
            if self._is_cosmetic_option(move.command.option, has_effect):
                return NO_CHANGE
        if move.dialogue:
            self._assumed_cosmetic.add(move.dialogue)
        if same_context and not writes:
            return NO_CHANGE
        changed = CONTEXT_MASK + sum(each.mask for each in writes)
        values = sum(self.variables.encode(each, value) for each, value in writes.items())
        return Leaf(keep_mask=~changed, set_bits=context + values)

    def _is_cosmetic_option(self, key: str, has_effect: bool) -> bool:
        """Whether to treat a once-only option as having no effect, not even that of being used.

        Recording each such option would double the number of states. So an option is assumed to be
        cosmetic until it is seen to do more. Then the results that relied on that are discarded,
        and `RestartSearch` is raised if there were any.
        """
        dialogue, option = self._options[key]
        if not option.once or key in self.simulator.significant_options:
            return False
        if not has_effect:
            self._assumed_cosmetic.add(key)
            return True
        self.simulator.significant_options.add(key)
        for cached in self.all_moves():
            if cached.move.command in (None, ChooseOption(key)):
                cached.tree = None
        if self._assumed_cosmetic & {key, dialogue}:
            self._assumed_cosmetic.discard(dialogue)
            raise RestartSearch
        return False
