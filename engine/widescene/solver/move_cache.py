"""`MoveCache`: the moves of each context, and their memoised results.

A move's result depends only on the tracked variables that it reads. So its results form a decision
tree: a `Branch` tests the next variable that it read, and a `Leaf` has its outcomes. A script is
run only for a state that leads to no leaf yet.

A result goes stale when an ignored variable that it used gains a value or becomes tracked. The move
is then run again from the same states. If that changes anything, `version` goes up, and a search
that is under way must start again.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from math import inf
from typing import NamedTuple

from ..faults import Fault, source_of
from ..model.loaded import LoadedAdventure
from ..model.scripts import Script, say_script
from ..world.commands import Command
from .candidates import Candidates, Move
from .forks import MustTrack
from .outcomes import Outcome
from .screen_moves import ScreenMoves
from .simulator import Origin, Simulator
from .trace import Footprint
from .variables import Variable

_MAX_GUESSED_VALUES = 24  # an ignored variable with more values than this is tracked
_MAX_CAP = 512  # past this, an integer is tracked exactly
_FEW_COMMANDS = 8  # with no more than these behind a gate, it is cheaper to try them than to ask
_NO_FACTS = "known", "timer"
_REMARK = say_script("").__code__


class Undecidable(Exception):
    """Play depends on something that is not in the state, so no search can be trusted."""

    def __init__(self, fault: Fault) -> None:
        self.fault = fault


@dataclass(frozen=True, eq=False, slots=True)
class Leaf:
    outcomes: tuple[Outcome, ...]


class Branch(NamedTuple):
    """A test of one variable. `children` is keyed by `state & mask`."""

    mask: int
    children: dict[int, "Branch | Leaf"]


class Result(NamedTuple):
    """A leaf holds in every state that agrees with `state` on the bits of `reads`."""

    reads: int
    state: int
    leaf: Leaf
    met: frozenset[Hashable]  # see `Footprint`


NO_CHANGE = Leaf(())


@dataclass(eq=False, slots=True)
class CachedMove:
    """A move of one context, with its results so far, as a tree and as a list."""

    move: Move
    context: int
    tree: Branch | Leaf | None = None
    results: list[Result] = field(default_factory=list)
    listed_in: set[int] = field(default_factory=set)  # contexts
    commands: list[Command] = field(default_factory=list)  # those behind a gate
    is_open: bool = False  # whether a gate's script has been seen to do more than show things

    def lookup(self, state: int) -> Leaf | None:
        node = self.tree
        while isinstance(node, Branch):
            node = node.children.get(state & node.mask)
        return node

    def bits_read(self, state: int) -> int:
        """The mask of the variables that the move reads in a state."""
        mask, node = 0, self.tree
        while isinstance(node, Branch):
            mask |= node.mask
            node = node.children.get(state & node.mask)
        return mask


class MoveCache:
    """`simulations` counts the times that a command has been run for want of a leaf."""

    def __init__(self, adventure: LoadedAdventure, check_limits: Callable[[], None]) -> None:
        self.check_limits = check_limits
        self.adventure, self.simulator = adventure, Simulator(adventure)
        self.variables, self.contexts = self.simulator.variables, self.simulator.contexts
        self.version = self.simulations = 0
        self.revision = 0  # like `version`, but it stays the same if there are only more moves
        # For each context, the commands that do no more than reply, by script.
        self.replies: dict[int, dict[Script, list[Command]]] = {}
        self._candidates = Candidates(self.simulator.traced.queries)
        self._screen_moves = ScreenMoves(self.simulator.traced)
        self._moves: dict[tuple[int, Move], CachedMove] = {}
        self._active: dict[int, list[CachedMove]] = {}
        self._changed: set[int] = set()  # contexts whose moves have changed since being listed
        self._alike: dict[Hashable, int] = {}  # the first context of each kind; see `_list_moves`
        self._leaves = {NO_CHANGE.outcomes: NO_CHANGE}
        # What has used each ignored variable. A number stands for that context's list of moves.
        self._readers: dict[Variable, dict[CachedMove | int, None]] = defaultdict(dict)
        self._writers: dict[Variable, dict[CachedMove, None]] = defaultdict(dict)
        self._stale: dict[CachedMove, None] = {}

    def listed(self, context: int) -> list[CachedMove] | None:
        """A context's moves, if they have been listed."""
        return self._active.get(context)

    def moves_in(self, context: int, state: int) -> list[CachedMove]:
        """The moves of a context that may matter in some state. `state` is one of its states."""
        while (moves := self._active.get(context)) is None:
            self._changed.discard(context)
            moves = self._list_moves(context, state)
            if context not in self._changed:
                self._active[context] = moves
        return moves

    def leaf(self, cached: CachedMove, state: int) -> Leaf:
        """A move's result in a state: from its decision tree, or else by simulating it."""
        if (leaf := cached.lookup(state)) is None:
            self._refresh({cached: [state]})
        return leaf or cached.lookup(state) or NO_CHANGE

    def met(self) -> set[Hashable]:
        """All that the results have come to. Guesses go beyond real play, so it may be too much."""
        moves = (each for each in self._moves.values() if each.move.press or not each.move.gate)
        return {thing for each in moves for result in each.results for thing in result.met}

    def costliest_screen(self) -> tuple[str, list[Result]] | None:
        """The screen that has been run for the most mixes of facts, with the results."""
        survey = self.simulator.traced.screens.survey_if_in_reach
        surveys = (
            (str(each.move.probe.subject), each.results)
            for each in self._moves.values()
            if each.move.probe and each.move.probe.evaluate == survey
        )
        return max(surveys, key=lambda each: len(each[1]), default=None)

    def track_all_facts(self) -> None:
        """Track every boolean that a move changes, whether or not it decides anything."""
        for variable in list(self.variables.all.values()):
            if variable.is_boolean and len(variable.values) > 1 and variable.kind not in _NO_FACTS:
                self._track(variable)
        self._refresh({})

    def _list_moves(self, context: int, state: int) -> list[CachedMove]:
        simulator, footprint = self.simulator, Footprint()
        traced, about = simulator.traced, self.contexts[context]
        if about.phase != "play":
            return [self._cached(context, each) for each in self._candidates.outside_play(about)]
        trace = simulator.load(Origin(context, state, footprint))
        party = [self.adventure.actors[key] for key, _ in about.party]
        trace.depend_on(started := self.variables.get("known", "timers"))
        regions = (
            traced.regions(traced.queries.scene).all if traced.queries.scene.has_player else []
        )
        plain, gated = self._candidates.in_context(
            about,
            [*party, *traced.bodies.roster(about.scene)],
            [each for each in regions if each.is_ground],
            [str(each) for each in started.values[1:] if each not in traced.tracked_timers.values],
            is_timed=traced.has_timers(),
        )
        screens_kind = self._screen_moves.kind_of(about, is_scene_read=traced.is_scene_read())
        for variable in footprint.guesses:
            self._readers[variable][context] = None

        # Contexts share probes and gates, which do not depend on where the party stands.
        kind = about._replace(party=()), *((key, place.scene) for key, place in about.party)
        shared = self._alike.setdefault(kind, context)
        probed = self._alike.setdefault((about._replace(party=(), dialogues=()), kind[1:]), context)
        moves = [self._cached(context if each.command else probed, each) for each in plain]
        if self.adventure.screens:
            moves = self._with_screen_moves(moves, context, state, shared, screens_kind)
        self.replies[context] = {}
        for script, commands in gated.items():
            if getattr(script, "__code__", None) is not _REMARK:
                (gate := self._cached(shared, Move(gate=script))).commands = commands
                gate.listed_in.add(context)
                self.leaf(gate, state)
                if gate.is_open:
                    moves += [self._cached(context, Move(each)) for each in commands]
                    continue
                moves.append(gate)
            self.replies[context][script] = commands
        for each in moves:
            each.listed_in.add(context)
            self.leaf(each, state)
        return [each for each in moves if each.tree is not NO_CHANGE]

    def _with_screen_moves(
        self, moves: list[CachedMove], context: int, state: int, shared: int, kind: Hashable
    ) -> list[CachedMove]:
        """Probes come first, since they find out which commands there are, and what each reads."""
        about, footprint = self.contexts[context], Footprint()
        alike = self._alike.setdefault(kind, context)
        found = [self._cached(alike, each) for each in self._screen_moves.probes(about)]
        for each in found:
            self.leaf(each, state)

        def is_open(move: Move) -> bool:
            (gate := self._cached(shared, move)).listed_in.add(context)
            self.leaf(gate, state)
            found.extend([] if gate.is_open else [gate])
            return gate.is_open

        self.simulator.load(Origin(context, state, footprint))
        offers = self.simulator.traced.screens.known_offers()
        for variable in footprint.guesses:
            self._readers[variable][context] = None
        commands = self._screen_moves.commands(about, offers, is_open)
        return found + moves + [self._cached(context, each) for each in commands]

    def _cached(self, context: int, move: Move) -> CachedMove:
        if not (cached := self._moves.get((context, move))):
            cached = self._moves[context, move] = CachedMove(move, context)
        return cached

    def _refresh(self, pending: dict[CachedMove, list[int]]) -> None:
        """Simulate some moves in some states, and every move whose results go stale on the way."""
        before: dict[CachedMove, list[Result]] = {}
        while pending or self._stale:
            while self._stale:
                stale, _ = self._stale.popitem()
                before.setdefault(stale, stale.results)
                pending[stale] = [each.state for each in stale.results] + pending.get(stale, [])
                stale.tree, stale.results = None, []
            self.check_limits()
            cached, states = next(iter(pending.items()))
            if not states:
                del pending[cached]
            elif cached.lookup(states[0]) or self._simulate(cached, states[0]):
                del states[0]
        for stale, results in before.items():
            if [each[:3] for each in stale.results[: len(results)]] != [e[:3] for e in results]:
                self.revision += 1
                self._forget_lists(stale.listed_in)

    def _simulate(self, cached: CachedMove, state: int) -> bool:
        """Add a move's result for a state. False if it must be tried again."""
        origin, outcomes = Origin(cached.context, state, Footprint()), []
        try:
            if not cached.move.gate:
                self.simulations += not cached.move.probe
                outcomes = self.simulator.outcomes(cached.move, origin)
            elif not cached.is_open:
                may_write = bool(cached.move.press) or len(cached.commands) > _FEW_COMMANDS
                if self.simulator.opens(cached.move, origin, may_write=may_write):
                    cached.is_open, origin = True, origin._replace(footprint=Footprint())
                    cached.tree, cached.results = None, []
                    self._forget_lists(cached.listed_in)
        except MustTrack as demand:
            self._track_causes(demand)
            return False
        leaf = self._leaves.setdefault(tuple(outcomes), Leaf(tuple(outcomes)))
        self._insert(cached, state, origin.footprint, leaf)
        for variable in origin.footprint.guesses:
            self._readers[variable][cached] = None
        for variable, value in origin.footprint.writes:
            self._writers[variable][cached] = None
            self._note(variable, value)
        return True

    def _insert(self, cached: CachedMove, state: int, footprint: Footprint, leaf: Leaf) -> None:
        reads, met = footprint.reads, frozenset(footprint.met)
        root: dict[int, Branch | Leaf] = {0: cached.tree} if cached.tree else {}
        children, key = root, 0
        for variable in reads:
            branch = children.setdefault(key, Branch(variable.mask, {}))
            if not isinstance(branch, Branch) or branch.mask != variable.mask:
                break
            children, key = branch.children, state & branch.mask
        if key in children:  # given the same values, it has read different variables
            cause = "this acts in two ways in one state, so it depends on something outside that"
            where = source_of(self.simulator.script) or self.adventure.where
            raise Undecidable(Fault(cause, where))
        children[key] = leaf
        cached.tree = root[0]
        cached.results.append(Result(sum(each.mask for each in reads), state, leaf, met))

    def _track_causes(self, demand: MustTrack) -> None:
        """Track the variables that a run has asked for. If it names none, there is no proof."""
        variables = [each for each in demand.causes if isinstance(each, Variable)]
        doubts = [each for each in demand.causes if isinstance(each, Fault)]
        if doubts and not variables:
            doubts[0].where = doubts[0].where or source_of(self.simulator.script)
            raise Undecidable(doubts[0])
        # A cap is raised only if no ignored variable can be the cause.
        ignored = [each for each in variables if not each.tracked]
        for variable in dict.fromkeys(ignored or variables):
            variable.decides_at = variable.decides_at or demand.where
            (self._track if ignored else self._raise_cap)(variable)

    def _raise_cap(self, variable: Variable) -> None:
        if variable.cap == inf:
            raise Undecidable(Fault("this has too many branches to try", variable.decides_at))
        variable.cap = variable.cap * 4 if variable.cap < _MAX_CAP else inf
        for cached in self._moves.values():
            for result in cached.results:
                written = (~each.keep_mask for each in result.leaf.outcomes)
                if any(mask & variable.mask for mask in (result.reads, *written)):
                    self._stale[cached] = None

    def _note(self, variable: Variable, value: object) -> None:
        if variable.tracked or not variable.note(value):
            return
        self._make_stale(variable)
        if variable.kind != "known" and len(variable.values) > _MAX_GUESSED_VALUES:
            self._track(variable)

    def _track(self, variable: Variable) -> None:
        if variable.tracked:
            return
        self.variables.track(variable)
        self._make_stale(variable)
        self._stale.update(self._writers.pop(variable, {}))
        if variable.kind == "timer":
            self._note(self.simulator.traced.tracked_timers, variable.key)

    def _make_stale(self, variable: Variable) -> None:
        for reader in self._readers.pop(variable, {}):
            if isinstance(reader, CachedMove):
                self._stale[reader] = None
            else:
                self._forget_lists([reader])

    def _forget_lists(self, contexts: Iterable[int]) -> None:
        """No search has used the moves of a context that has not been listed, or not again."""
        for context in contexts:
            self._changed.add(context)
            self.version += self._active.pop(context, None) is not None
