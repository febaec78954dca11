"""Help for the controls, in terms of the keys and buttons that are bound at present."""

from collections.abc import Iterable

from ..input.bindings import InputAction
from ..input.keys import shown_name
from ..input.state import InputState
from ..model.lines import Translate
from ..model.strings import UiString

_DIRECTIONS = InputAction.UP, InputAction.LEFT, InputAction.DOWN, InputAction.RIGHT
_SEPARATOR = "  ·  "


def help_text(text: str, state: InputState, translate: Translate) -> str:
    """A line of help, translated. Each fill is named after an `InputAction`, or is `{walk}`.

    It names a gamepad's buttons while one is in use. A part about an unbound action is left out.
    """
    bound = state.bindings.table(state.binding_device)
    first = {action: next(iter(names), "") for action, names in bound.items()}
    first[InputAction.ESCAPE] = first[InputAction.ESCAPE] or first[InputAction.BACK]
    fills = {it.name.lower(): translate(shown_name(name)) for it, name in first.items()}
    fills["walk"] = "/".join(fills[each.name.lower()] for each in _DIRECTIONS)
    if all(first[each] == each.name.lower() for each in _DIRECTIONS):
        fills["walk"] = translate(UiString.ARROWS)
    parts = translate(text, {name: key for name, key in fills.items() if key}).split(_SEPARATOR)
    return _SEPARATOR.join(
        each for each in parts if not any(f"{{{name}}}" in each for name in fills)
    )


def help_row(texts: Iterable[str], state: InputState, translate: Translate) -> str:
    """Several lines of help, joined into one."""
    return _SEPARATOR.join(filter(None, (help_text(each, state, translate) for each in texts)))
