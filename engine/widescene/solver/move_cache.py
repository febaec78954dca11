"""`MoveCache`: every move of every frame, and what each has been seen to do.

What a move does depends only on what it reads. So its results form a tree: at each fork is the next
variable that it read, and at each leaf the bits that it changed. A state that leads to a leaf needs
no script to be run.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from ..faults import Fault
from ..model.loaded import LoadedAdventure
from ..model.scripts import Script
from ..world.commands import ChooseOption, NewGame
from .candidates import candidates, probes, sole_script
from .simulator import Move, Simulator
from .variables import CONTEXT_MASK, StateContext, Trace, Variable


class Restart(Exception):
    """An assumption has failed. What has been learnt holds, but the search must begin anew."""


class Leaf(NamedTuple):
    """What a move does. One that cannot be made changes nothing."""

    keep: int = -1
    put: int = 0
    fault: Fault | None = None

    def after(self, state: int) -> int:
        return state & self.keep | self.put


class Fork(NamedTuple):
    variable: Variable
    mask: int
    branches: dict[int, "Fork | Leaf"]


NO_CHANGE = Leaf()


@dataclass(eq=False, slots=True)
class Known:
    """A move of one frame, and what it has been seen to do."""

    move: Move
    tree: Fork | Leaf | None = None
    idle_talk: Script | None = None  # its script, if that never matters

    def bits_read(self, state: int) -> int:
        """The mask of all that decides what it does in a state."""
        mask, node = 0, self.tree
        while isinstance(node, Fork):
            mask |= node.mask
            node = node.branches.get(state & node.mask)
        return mask


class MoveCache:
    def __init__(self, adventure: LoadedAdventure) -> None:
        self.lab = Simulator(adventure)
        self.adventure, self.variables = adventure, self.lab.variables
        self.runs = 0
        self.begin = Known(Move(NewGame()))
        self._known: dict[int, list[Known]] = {}
        self._played_by_then: dict[int, int] = {}  # scripts, when each frame's moves were sifted
        self._taken_for_flavour: set[str] = set()
        self._options = {
            each.key: (name, each)
            for name, options in adventure.dialogues.items()
            for each in options
        }

    def frame(self, state: int) -> StateContext:
        return self.variables.frames[state & CONTEXT_MASK]

    def of(self, state: int) -> list[Known]:
        """The moves that might matter in a state's frame.

        Most of a real game's moves are replies to wrong ideas. Each such script is tried only until
        it has been played once, which shows that it can be reached.
        """
        number, played = state & CONTEXT_MASK, self.lab.played
        if self._played_by_then.get(number) != len(played):
            self._played_by_then[number] = len(played)
            moves = self._known[number] if number in self._known else self._all_of(state)
            self._known[number] = [each for each in moves if each.idle_talk not in played]
        return self._known[number]

    def all(self) -> Iterator[Known]:
        """Those of every frame that has been met."""
        return (each for moves in self._known.values() for each in moves)

    def leaf(self, known: Known, state: int) -> Leaf:
        node = known.tree
        while type(node) is Fork:
            node = node.branches.get(state & node.mask)
        return node or self._learn(known, state)  # type: ignore[return-value]

    def after(self, state: int, known: Known) -> int:
        return self.leaf(known, state).after(state)

    def _all_of(self, state: int) -> list[Known]:
        lab = self.lab
        lab.enter(Trace(self.variables, state))
        asked = [Known(each) for each in probes(lab.queries)]
        tried = [
            (each, sole_script(each, lab.queries)) for each in candidates(lab, self.frame(state))
        ]
        scripts = dict.fromkeys(script for _, script in tried if script)
        idle = {each for each in scripts if lab.is_idle_talk(each, state)}
        for each in asked:
            self.leaf(each, state)
        # A probe that read nothing can never have a fault.
        return [each for each in asked if each.tree is not NO_CHANGE] + [
            Known(move, idle_talk=script if script in idle else None) for move, script in tried
        ]

    def _learn(self, known: Known, state: int) -> Leaf:
        if not known.move.probe:
            self.runs += 1
        trace = Trace(self.variables, state)
        try:
            leaf = self._as_leaf(known.move, trace, self.lab.run(known.move, trace))
        except Fault as fault:
            leaf = Leaf(fault=fault)
        if known.idle_talk and not leaf.fault:
            # It is about to be dropped, so no path may rest on it. A plain walk goes where it does.
            leaf = NO_CHANGE

        root: dict[int, Fork | Leaf] = {0: known.tree} if known.tree else {}
        branches, key, expected = root, 0, []
        while isinstance(fork := branches.get(key), Fork):
            expected.append(fork.variable)
            branches, key = fork.branches, state & fork.mask
        reads = list(trace.reads)
        if reads[: len(expected)] == expected:
            for variable in reads[len(expected) :]:
                fork = branches[key] = Fork(variable, variable.mask, {})
                branches, key = fork.branches, state & fork.mask
        else:  # the same values have led it to read something else
            cause = "a script or a condition depends on a global, the time or chance"
            leaf = Leaf(fault=Fault(cause, self.adventure.where))
        branches[key] = leaf
        known.tree = root[0]
        return leaf

    def _as_leaf(self, move: Move, trace: Trace, frame: int | None) -> Leaf:
        if frame is None:
            return NO_CHANGE
        writes = {
            each: value
            for each, value in trace.writes.items()
            if each not in trace.reads or value != each.of(trace.state)
        }
        stays = frame == trace.state & CONTEXT_MASK
        if isinstance(move.command, ChooseOption):
            has_effect = len(writes) > 1 or not stays  # one write marks the option as used
            if self._is_flavour(move.command.option, has_effect):
                return NO_CHANGE
        if move.dialogue:
            self._taken_for_flavour.add(move.dialogue)
        if stays and not writes:
            return NO_CHANGE
        changed = CONTEXT_MASK + sum(each.mask for each in writes)
        values = sum(self.variables.bits(each, value) for each, value in writes.items())
        return Leaf(keep=~changed, put=frame + values)

    def _is_flavour(self, key: str, has_effect: bool) -> bool:
        """A once-only option is taken to be flavour, and not marked as used, until it does more."""
        dialogue, option = self._options[key]
        if not option.once or key in self.lab.real_options:
            return False
        if not has_effect:
            self._taken_for_flavour.add(key)
            return True
        self.lab.real_options.add(key)
        for known in self.all():
            if known.move.command in (None, ChooseOption(key)):
                known.tree = None
        if self._taken_for_flavour & {key, dialogue}:
            self._taken_for_flavour.discard(dialogue)
            raise Restart
        return False
