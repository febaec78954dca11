"""The puzzle dependency graph: which steps of the walkthrough depend on which."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from ..model.loaded import LoadedAdventure
from ..model.loaded_interface import CANCEL
from ..model.scripts import ANY
from ..world.commands import (
    ChooseOption,
    Command,
    EnterTrigger,
    HideScreen,
    Interact,
    ItemInteract,
    Press,
    ShowScreen,
    TimerExpired,
)
from .graph import ANY_WAY, Graph, Step, Steps
from .greedy import Travel


@dataclass(eq=False)
class Puzzle:
    """A step of the walkthrough, with the steps that it directly depends on."""

    text: str
    scene: str
    needs: list["Puzzle"]

    def __post_init__(self) -> None:
        self.depth: int = max((each.depth + 1 for each in self.needs), default=0)


def puzzle_graph(graph: Graph, path: Steps) -> list[Puzzle]:
    """The steps of a winning path that change a variable, and its last step.

    One step depends on another if it cannot be taken, with the same effect, when the path is
    followed without that other. Dependencies that follow from others are left out (a transitive
    reduction).
    """
    steps = [each for each in path[1:] if each.flipped or each is path[-1]]
    broken = [_broken_without(graph, steps, n) for n in range(len(steps))]
    puzzles: list[Puzzle] = []
    for n, step in enumerate(steps):
        needed = [each for each in range(n) if n in broken[each]]
        direct = [each for each in needed if not any(other in broken[each] for other in needed)]
        scene = graph.context_of(step.state).scene
        text = _describe(step.command, graph.moves.adventure)
        puzzles.append(Puzzle(text, scene, [puzzles[each] for each in direct]))
    return puzzles


def _broken_without(graph: Graph, steps: Steps, left_out: int) -> set[int]:
    """The indexes of the later steps that cannot be taken if one step is left out."""

    def effect(step: Step) -> object:
        return step.command, step.flipped, graph.context_of(step.after).phase

    def steps_from(state: int) -> Iterator[Step]:
        return iter(Travel(graph, state, ways=ANY_WAY))  # lack of time is no dependency

    broken, untried, tried = set(), steps_from(steps[left_out].state), dict[object, Step]()
    for n in range(left_out + 1, len(steps)):
        wanted = effect(steps[n])
        while wanted not in tried and (step := next(untried, None)):
            if step.flipped or step.command == steps[-1].command:
                tried.setdefault(effect(step), step)
        if wanted in tried:
            untried, tried = steps_from(tried[wanted].after), {}
        else:
            broken.add(n)
    return broken


def _describe(command: Command | None, adventure: LoadedAdventure) -> str:
    match command:
        case Interact(verb, name, using) | ItemInteract(verb, name, using):
            declared = adventure.declared_verbs[verb]
            objects = f"{using} {declared.joins} {name}" if using else name
            return f"{declared.label.lower()} {objects}".replace("_", " ")
        case ChooseOption(key):
            dialogue, text = re.split(r"/[0-9]+/", key, maxsplit=1)
            if dialogue not in adventure.prompts:
                return f"“{text}”"
            return {ANY: "type anything else", CANCEL: "give no answer"}.get(text, f"type “{text}”")
        case ShowScreen(screen) | HideScreen(screen):
            return f"{'open' if isinstance(command, ShowScreen) else 'close'} {screen}"
        case Press(_, name, value):
            return f"press {name.replace('_', ' ')}" + f": {value}" * (value is not None)
        case EnterTrigger(trigger):
            return f"walk into {trigger}"
        case TimerExpired(timer):
            return f"wait for {timer}"
    return "go on"
