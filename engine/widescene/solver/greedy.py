"""Plays the graph greedily: it travels to the nearest step that changes a variable, and takes it.

That proves nothing, but in most adventures it meets every puzzle and a win in a few hundred steps.
So it tells the other searches which variables there are, and gives short paths where the shortest
take too long to find.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, field

from .graph import ANY_WAY, START, Graph, Step, Steps, Way
from .limits import Limits
from .variables import VARIABLES_MASK, Phase

_MAX_USES = 40  # of one command in one play, or a counter would keep it going for ever
_DETOUR = 2_000  # states
_MAX_TRIALS = 100  # `shorter_paths` tries leaving out each step only if there are at most so many

Goal = Callable[[int], bool]


class Travel:
    """A breadth-first search of the states that can be reached from one with no variable changed.

    With a `detour`, it goes on through steps that change variables too, for so many states.
    """

    def __init__(self, graph: Graph, start: int, detour: int = 0, ways: Way = Way.SURE) -> None:
        self._graph, self._start, self._detour, self._ways = graph, start, detour, ways
        self._came_by: dict[int, Step | None] = {start: None}

    def __iter__(self) -> Iterator[Step]:
        """Every step of those ways from those states, the nearest first."""
        states, came_by = [self._start], self._came_by
        for state in states:
            for edge in self._graph.edges(state):
                if edge.way in self._ways:
                    yield (step := Step(state, edge))
                    after = state & edge.keep_mask | edge.set_bits
                    is_travel = not (self._start ^ after) & VARIABLES_MASK
                    if after not in came_by and (is_travel or len(states) < self._detour):
                        came_by[after] = step
                        states.append(after)

    def path_through(self, step: Step) -> Steps:
        path = [step]
        while earlier := self._came_by[path[-1].state]:
            path.append(earlier)
        return path[::-1]


@dataclass
class Play:
    """What a greedy play has met. `ends` has a path for each phase, such as "won", that it saw.

    Its steps need not be sure.
    """

    path: Steps = field(default_factory=list)
    ends: dict[Phase, Steps] = field(default_factory=dict)


def play(graph: Graph, limits: Limits, result: Play, avoiding: Counter[Hashable]) -> None:
    """Play until nothing new can be done. It fills in `result` as it goes, in case it is cut short.

    It puts off the commands that are counted most in `avoiding`.
    """
    done, detour = Counter[Hashable](), 0
    while "fault" not in result.ends:
        limits.check(len(result.path))
        version, travel = graph.moves.version, Travel(graph, _end_of(result.path), detour, ANY_WAY)
        options, ends = list[Step](), dict[Phase, Step]()
        for step in travel:
            if (phase := graph.context_of(step.after).phase) != "play":
                ends.setdefault(phase, step)
            elif step.flipped and not done[_effect(step)] and done[step.command] < _MAX_USES:
                options.append(step)
                if detour:
                    break
        if graph.moves.version != version:
            kept = {phase: replayed(graph, path) for phase, path in result.ends.items()}
            result.ends = {key: it for key, it in kept.items() if len(it) == len(result.ends[key])}
            result.path = replayed(graph, result.path)
            done = Counter(key for each in result.path for key in (_effect(each), each.command))
            continue
        for phase, step in ends.items():
            result.ends.setdefault(phase, result.path + travel.path_through(step))
        if not options and (detour or "won" in result.ends):
            return
        if not options:  # something may have to be done again, such as starting a timer
            detour = _DETOUR
            continue
        # A step that only undoes things, such as giving an item away, is the likeliest dead end.
        step = min(
            options, key=lambda each: (not each.after & each.flipped, avoiding[each.command])
        )
        result.path = result.path + travel.path_through(step)
        done.update((_effect(step), step.command))
        detour = 0


def shorter_paths(graph: Graph, path: Steps, is_goal: Goal, limits: Limits) -> Iterator[Steps]:
    """Ever shorter paths to a goal, with only those steps of one that it needs, and less travel."""
    while path and (shorter := _follow(graph, _needed(path), path[0].state, is_goal, limits)):
        if len(shorter) >= len(path):
            break
        yield (path := shorter)
    changes = [each for each in path if each.flipped]
    for step in reversed(changes) if len(changes) <= _MAX_TRIALS else ():
        rest = [each for each in changes if each is not step]
        shorter = _follow(graph, rest, path[0].state, is_goal, limits)
        if shorter and len(shorter) < len(path):
            changes = rest
            yield (path := shorter)


def _needed(path: Steps) -> Steps:
    """The steps that change a variable which a later needed step, or any travel, reads."""
    needed, reads = [], 0
    for step in reversed(path):
        if step is path[-1] or not step.flipped or step.flipped & reads:
            reads |= step.edge.cached.bits_read(step.state)
            needed += [step] if step.flipped else []
    return needed[::-1]


def _follow(graph: Graph, steps: Steps, start: int, is_goal: Goal, limits: Limits) -> Steps | None:
    """Take these steps by the least travel, nearest first or else in order, and reach a goal."""
    for in_order in (False, True):
        path: Steps = []
        left = list(steps)
        while True:
            limits.check()
            wanted = Counter(map(_effect, left[:1] if in_order else left))
            commands = {each.command for each in left[:1]} if in_order else set()
            travel = Travel(graph, path[-1].after if path else start)
            for step in travel:
                is_wanted = step.flipped and (_effect(step) in wanted or step.command in commands)
                if is_wanted or ((not left or not in_order) and is_goal(step.after)):
                    break
            else:
                break
            path += travel.path_through(step)
            if is_goal(step.after):
                return path
            left.remove(
                left[0] if in_order else next(s for s in left if _effect(s) == _effect(step))
            )
    return None


def is_sure(path: Steps) -> bool:
    return all(each.edge.way is Way.SURE for each in path)


def _effect(step: Step) -> Hashable:
    return step.command, step.edge.keep_mask, step.edge.set_bits & VARIABLES_MASK


def _end_of(path: Steps) -> int:
    return path[-1].after if path else START


def replayed(graph: Graph, path: Steps) -> Steps:
    """As much of a path as can still be taken, now that more variables are tracked."""
    while True:
        version, steps = graph.moves.version, list[Step]()
        for old in path:
            way = old.edge.cached.move, old.edge.outcome.start, old.edge.outcome.draws, old.edge.way
            edges = graph.edges(state := _end_of(steps))
            same = [
                e for e in edges if (e.cached.move, e.outcome.start, e.outcome.draws, e.way) == way
            ]
            phases = [graph.context_of(each.set_bits).phase for each in (old.edge, *same[:1])]
            if not same or phases[0] != phases[1]:
                break
            steps.append(Step(state, same[0]))
        if graph.moves.version == version:
            return steps
