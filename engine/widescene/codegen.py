"""Commands as the steps of a playthrough."""

import re
from collections.abc import Iterable

from .model.loaded import LoadedAdventure
from .world.commands import (
    ChooseOption,
    Command,
    EnterTrigger,
    Interact,
    ItemInteract,
    TimerExpired,
    WalkTo,
)


def call_for(command: Command, adventure: LoadedAdventure) -> str | None:
    """The call on a `Player` that gives a command, if a player gives it."""
    match command:
        case Interact(verb, name, using) | ItemInteract(verb, name, using):
            arguments = [literal(name), *([f"using={literal(using)}"] if using else [])]
            if isinstance(command, ItemInteract) and _is_ambiguous(name, adventure):
                arguments.append("carried=True")
            return f"{verb}({', '.join(arguments)})"
        case ChooseOption(key):
            options = (each for options in adventure.dialogues.values() for each in options)
            return f"choose({literal(next(each.text for each in options if each.key == key))})"
        case EnterTrigger(trigger):
            return f"enter({literal(trigger)})"
        case TimerExpired(timer):
            return f"wait_for({literal(timer)})"
        case WalkTo((x, y)):
            return f"walk_to(({round(x)}, {round(y)}))"
    return None


def _is_ambiguous(item: str, adventure: LoadedAdventure) -> bool:
    """Other than the prop that it is picked up from, which is gone by then."""
    things = [
        *(each.by_name.get(item) for each in adventure.scenes.values()),
        *(each for each in adventure.actors.values() if each.name == item),
    ]
    return any(each and getattr(each, "item", None) != item for each in things)


def literal(value: object) -> str:
    """As Python, with the double quotes that formatters like."""
    if isinstance(value, list):
        return f"[{', '.join(map(literal, value))}]"
    if not isinstance(value, str):
        return repr(value)
    text = str.__repr__(value)  # a name may be a `StrEnum`, whose own repr is not Python
    return f'"{text[1:-1]}"' if text[0] == "'" and '"' not in text else text


def as_test(
    adventure: LoadedAdventure, purpose: str, statements: Iterable[str], scene: str | None = None
) -> str:
    name = re.sub(r"\W+", "_", f"test_{adventure.name}_{purpose}", flags=re.ASCII)
    start = literal(adventure.name) + (f", scene={literal(scene)}" if scene else "")
    return "\n    ".join([f"def {name}(play):", f"player = play({start})", *statements]) + "\n"
