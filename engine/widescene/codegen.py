"""Generates the Python source of a playthrough test from commands."""

import re
from collections.abc import Iterable

from .model.lines import LineParts
from .model.loaded import LoadedAdventure
from .model.loaded_interface import CANCEL
from .model.scripts import ANY
from .world.commands import (
    ChooseOption,
    Command,
    EnterTrigger,
    HideScreen,
    Interact,
    ItemInteract,
    Press,
    ShowScreen,
    TimerExpired,
    WalkTo,
)
from .world.prompts import unmatched_answer


def call_for(command: Command, adventure: LoadedAdventure) -> str | None:
    """The `Player` method call that gives a command, or None if only the engine gives it."""
    match command:
        case Interact(verb, name, using) | ItemInteract(verb, name, using):
            arguments = [literal(name), *([f"using={literal(using)}"] if using else [])]
            if isinstance(command, ItemInteract) and _is_ambiguous(name, adventure):
                arguments.append("carried=True")
            if verb not in ("look", "use", "talk") or (using and verb != "use"):
                return f"do({', '.join([literal(verb), *arguments])})"
            return f"{verb}({', '.join(arguments)})"
        case ChooseOption():
            return _call_for_option(command, adventure)
        case ShowScreen(screen):
            return f"show({literal(screen)})"
        case HideScreen(screen):
            return f"hide({literal(screen)})"
        case Press(_, name, value):
            return f"press({literal(name)}{f', value={literal(value)}' * (value is not None)})"
        case EnterTrigger(trigger):
            return f"enter({literal(trigger)})"
        case TimerExpired(timer):
            return f"wait_for({literal(timer)})"
        case WalkTo((x, y)):
            return f"walk_to(({round(x)}, {round(y)}))"
    return None


def _call_for_option(command: ChooseOption, adventure: LoadedAdventure) -> str:
    dialogue, text = next(
        (name, each.text)
        for name, options in adventure.dialogues.items()
        for each in options
        if each.key == command.option
    )
    text, context, _ = LineParts.of(text)
    if dialogue not in adventure.prompts:
        return f"choose({literal(text)}{f', context={literal(context)}' * bool(context)})"
    if text == CANCEL:
        return 'press("cancel")'
    if text == ANY:
        text = command.typed or unmatched_answer(adventure.dialogues[dialogue])
    return f"type({literal(text)})"


def _is_ambiguous(item: str, adventure: LoadedAdventure) -> bool:
    """Whether a thing in some scene has the same name as an item.

    The prop that the item is picked up from does not count, since it is gone once the item is
    carried.
    """
    things = [
        *(each.by_name.get(item) for each in adventure.scenes.values()),
        *(each for each in adventure.actors.values() if each.name == item),
    ]
    return any(each and getattr(each, "item", None) != item for each in things)


def literal(value: object) -> str:
    """A value as Python source, with double quotes as formatters prefer."""
    if isinstance(value, list):
        return f"[{', '.join(map(literal, value))}]"
    if not isinstance(value, str):
        return repr(value)
    text = str.__repr__(value)  # a name may be a `StrEnum`, whose own repr is not Python
    return f'"{text[1:-1]}"' if text[0] == "'" and '"' not in text else text


def as_test(
    adventure: LoadedAdventure,
    purpose: str,
    statements: Iterable[str],
    scene: str | None = None,
    seed: int | None = None,
) -> str:
    """The source of a pytest function that starts the adventure and runs these statements."""
    name = re.sub(r"\W+", "_", f"test_{adventure.name}_{purpose}", flags=re.ASCII)
    start = literal(adventure.name) + (f", scene={literal(scene)}" if scene else "")
    start += "" if seed is None else f", seed={seed}"
    return "\n    ".join([f"def {name}(play):", f"player = play({start})", *statements]) + "\n"
