"""Which of an adventure's own screens are up, and the commands that they offer.

A modal screen is on `State.dialogues`, since like a dialogue it stops walks and timers, and nests.
The engine's menus, and the screens that replace them, are no part of the state.
"""

from collections.abc import Iterator

from ..faults import Fault, author_errors
from ..model import validate
from ..model.loaded import ScriptKey
from ..model.loaded_interface import LoadedScreen
from ..model.widgets import Button, Slider, Toggle, Widget
from . import verbs
from .commands import HideScreen, Press, ScreenCommand, ShowScreen
from .queries import WorldQueries


def modal_screen(queries: WorldQueries) -> LoadedScreen | None:
    """The one that is on top, unless a dialogue has been opened over it."""
    stack = queries.state.dialogues
    return queries.adventure.screens.get(stack[-1]) if stack else None


def is_shown(queries: WorldQueries, screen: LoadedScreen) -> bool:
    state = queries.state
    if screen.modal:
        return screen.name in state.dialogues
    return state.screens.get(screen.name, screen.shown) and screen.when(queries.story)


def modeless_screens(queries: WorldQueries) -> list[LoadedScreen]:
    """Those that are up during play, from back to front."""
    screens = queries.adventure.screens.values()
    return [each for each in screens if not each.modal and is_shown(queries, each)]


def named(queries: WorldQueries, name: str, referrer: LoadedScreen) -> LoadedScreen:
    screens = queries.adventure.screens
    with author_errors(referrer.where):
        return screens[validate.one_of(name, "screen", screens)]


def set_shown(queries: WorldQueries, screen: LoadedScreen, shown: bool) -> None:
    state = queries.state
    if not screen.modal:
        # Only what differs from the declaration is stored, so that an update can change that.
        state.screens.pop(screen.name, None)
        state.screens |= {} if shown == screen.shown else {screen.name: shown}
        return
    if screen.name in state.dialogues:  # along with whatever was opened over it, if it is reopened
        index = state.dialogues.index(screen.name)
        del state.dialogues[index : None if shown else index + 1]
    if shown:
        state.dialogues.append(screen.name)


def key_command(queries: WorldQueries, screen: LoadedScreen) -> ScreenCommand | None:
    """What the screen's key would do now, if anything."""
    if screen.modal and queries.state.dialogues:
        is_on_top = modal_screen(queries) is screen
        return HideScreen(screen.name) if is_on_top and screen.closable else None
    if queries.state.dialogues or not (screen.key and screen.when(queries.story)):
        return None
    return HideScreen(screen.name) if is_shown(queries, screen) else ShowScreen(screen.name)


def commands_of(queries: WorldQueries, screen: LoadedScreen, widget: Widget) -> list[ScreenCommand]:
    """What one widget of a screen can give. An action of the engine's is no command."""
    with author_errors(screen.where):
        if isinstance(widget, Toggle):
            return [Press(screen.name, widget.field, not _field(queries, widget, (bool,)))]
        if isinstance(widget, Slider):
            _field(queries, widget, (int, float))
            return [Press(screen.name, widget.field, each) for each in widget.values]
        if not (isinstance(widget, Button) and widget.enabled):
            return []
        if widget.name and verbs.find_script(queries, ScriptKey("press", widget.name)):
            return [Press(screen.name, widget.name, widget.value)]
        if widget.action == "close":
            return [HideScreen(screen.name)]
        if widget.show:
            other = named(queries, widget.show, screen)
            return [ShowScreen(other.name)] if other.when(queries.story) else []
        if not widget.action:
            raise Fault(f"the button {widget.name!r} has no script; write on('press', ...) for it")
        return []


def offered(queries: WorldQueries) -> Iterator[tuple[ScreenCommand, Widget | None]]:
    """Every command that screens offer now, with its widget. Those of keys have none."""
    modal = modal_screen(queries)
    for screen in [modal] if modal else queries.adventure.screens.values():
        if command := key_command(queries, screen):
            yield command, None
    for screen in active_screens(queries):
        yield from offered_by(queries, screen)


def active_screens(queries: WorldQueries) -> list[LoadedScreen]:
    """Those whose widgets can be pressed now."""
    if modal := modal_screen(queries):
        return [modal]
    return [] if queries.state.dialogues else modeless_screens(queries)


def offered_by(
    queries: WorldQueries, screen: LoadedScreen
) -> Iterator[tuple[ScreenCommand, Widget]]:
    root = screen.layout(queries.story)
    for widget in root.walk() if root else ():
        yield from ((each, widget) for each in commands_of(queries, screen, widget))


def pressed_widget(queries: WorldQueries, press: Press) -> Widget | None:
    """The widget that offers a press now, if any does. It evaluates only that press's screen."""
    screen = queries.adventure.screens.get(press.screen)
    if screen is None or not is_shown(queries, screen):
        return None
    if queries.state.dialogues and screen is not modal_screen(queries):
        return None
    return next((widget for each, widget in offered_by(queries, screen) if each == press), None)


def _field(queries: WorldQueries, widget: Toggle | Slider, types: tuple[type, ...]) -> object:
    fields = queries.codec.field_types
    if fields[validate.one_of(widget.field, "story field", fields)] not in types:
        wanted = " or ".join(each.__name__ for each in types)
        raise Fault(
            f"a {type(widget).__name__} needs a {wanted} field, and {widget.field!r} is not"
        )
    return getattr(queries.story, widget.field) if isinstance(widget, Toggle) else None
