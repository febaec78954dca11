"""Which of an adventure's own screens are up, and the commands that they offer.

A modal screen is on `State.dialogues`, since like a dialogue it stops walks and timers, and nests.
The engine's menus, and the screens that replace them, are no part of the state.
"""

from collections.abc import Iterator

from ..faults import Fault, author_errors
from ..model import validate
from ..model.loaded import LoadedAdventure, ScriptKey
from ..model.loaded_interface import LoadedScreen
from ..model.screens import MENUS
from ..model.scripts import ANY
from ..model.widgets import Button, Slider, Toggle, Widget, widgets_in
from . import verbs
from .commands import HideScreen, Press, ScreenCommand, ShowScreen
from .queries import WorldQueries


class MenuStory:
    """The read-only story as a menu sees it, with `ending` and `loss` added.

    A story field of either name takes precedence.
    """

    def __init__(self, queries: WorldQueries, *, ending: str | None, loss: str) -> None:
        given, own = {"ending": ending, "loss": loss}, queries.codec.field_types
        extras = {name: value for name, value in given.items() if name not in own}
        vars(self).update(_story=queries.story, _extras=extras)

    def __getattr__(self, name: str) -> object:
        story, extras = vars(self)["_story"], vars(self)["_extras"]
        return extras[name] if name in extras else getattr(story, name)

    def __setattr__(self, name: str, value: object) -> None:
        setattr(vars(self)["_story"], name, value)  # which says why it cannot be set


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
    with author_errors(referrer.where):
        check_screen_name(queries.adventure, name)
    return queries.adventure.screens[name]


def check_screen_name(adventure: LoadedAdventure, name: str) -> None:
    """Raise a `Fault` unless a button can show this screen."""
    if name in MENUS:
        raise Fault(f"{name!r} is a menu; open it with action=, and not show=")
    validate.one_of(name, "screen", adventure.screens)


def check_press_script(adventure: LoadedAdventure, name: str) -> None:
    """Raise a `Fault` unless a button of this name has a script in some scene."""
    if adventure.press_names.isdisjoint((name, ANY)):
        raise Fault(f"the button {name!r} has no script; write on('press', ...) for it")


def set_shown(queries: WorldQueries, screen: LoadedScreen, shown: bool) -> None:
    state = queries.state
    if not screen.modal:
        # Only what differs from the declaration is stored, so that an update can change that.
        state.screens.pop(screen.name, None)
        if shown != screen.shown:
            state.screens[screen.name] = shown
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
    """What one widget of a screen can give now."""
    possible = possible_commands(queries, screen, widget)
    return [each for each in possible if _applies(queries, each, widget)]


def possible_commands(
    queries: WorldQueries, screen: LoadedScreen, widget: Widget
) -> list[ScreenCommand]:
    """What a widget can give in some story. An action of the engine's is no command."""
    if not isinstance(widget, Button | Toggle | Slider):
        return []
    with author_errors(screen.where):
        if isinstance(widget, Toggle | Slider):
            check_field(queries, widget)
            values = widget.values if isinstance(widget, Slider) else [True, False]
            return [Press(screen.name, widget.field, each) for each in values]
        if not widget.enabled:
            return []
        if widget.name and verbs.find_script(queries, ScriptKey("press", widget.name)):
            return [Press(screen.name, widget.name, widget.value)]
        if widget.action == "close":
            return [HideScreen(screen.name)]
        if widget.show:
            return [ShowScreen(named(queries, widget.show, screen).name)]
        if widget.name and not widget.action:
            check_press_script(queries.adventure, widget.name)
        return []


def _applies(queries: WorldQueries, command: ScreenCommand, widget: Widget) -> bool:
    if isinstance(command, ShowScreen):
        return queries.adventure.screens[command.screen].when(queries.story)
    if isinstance(command, Press) and isinstance(widget, Toggle):
        return bool(command.value != getattr(queries.story, widget.field))
    return True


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
    for widget in widgets_in(screen.layout(queries.story)):
        yield from ((each, widget) for each in commands_of(queries, screen, widget))


def pressed_widget(queries: WorldQueries, press: Press) -> Widget | None:
    """The widget that offers a press now, if any does. It evaluates only that press's screen."""
    screen = queries.adventure.screens.get(press.screen)
    if screen is None or not is_shown(queries, screen):
        return None
    if queries.state.dialogues and screen is not modal_screen(queries):
        return None
    return _widget_for(queries, screen, press)


def is_offered(queries: WorldQueries, command: ScreenCommand) -> bool:
    """Whether `offered` has a command. It reads no more of the state than it must."""
    if isinstance(command, Press):
        return pressed_widget(queries, command) is not None
    if key_command(queries, queries.adventure.screens[command.screen]) == command:
        return True
    return any(_widget_for(queries, each, command) for each in active_screens(queries))


def _widget_for(
    queries: WorldQueries, screen: LoadedScreen, command: ScreenCommand
) -> Widget | None:
    for widget in widgets_in(screen.layout(queries.story)):
        name = getattr(widget, "field", None) or getattr(widget, "name", None)
        if isinstance(command, Press) and name != command.name:
            continue
        is_possible = command in possible_commands(queries, screen, widget)
        if is_possible and _applies(queries, command, widget):
            return widget
    return None


def check_field(queries: WorldQueries, widget: Toggle | Slider) -> None:
    fields = queries.codec.field_types
    types: tuple[type, ...] = (bool,)
    if isinstance(widget, Slider):
        types = (int, float) if all(type(each) is int for each in widget.values) else (float,)
    if fields[validate.one_of(widget.field, "story field", fields)] not in types:
        wanted = " or ".join(each.__name__ for each in types)
        raise Fault(
            f"this {type(widget).__name__} needs a {wanted} field, and {widget.field!r} is not"
        )


def check_picture(adventure: LoadedAdventure, file: str, tag: str | None) -> None:
    """Raise a `Fault` unless a widget can show this picture."""
    sheet = adventure.files.sheet(file)
    if tag is not None:
        sheet.validate_tag(tag)
