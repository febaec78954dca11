"""Rules about screens, menus and achievements."""

from collections.abc import Container, Iterable, Iterator
from contextlib import suppress

from ..faults import CheckWarning, Diagnostics, Fault, source_of, unknown
from ..model import validate
from ..model.loaded_interface import LoadedScreen
from ..model.screens import HUD, MENUS
from ..model.scripts import ANY
from ..model.widgets import Button, Picture, Setting, Slider, Toggle, Widget, widgets_in
from ..settings import setting_labels
from ..world import WorldQueries, screens
from .context import CheckContext, if_fully_loaded
from .script_calls import names_among
from .widget_calls import press_scripts

_LATER_MENUS = "ending", "lost", "credits"  # these may be shown only once the story has moved on


@if_fully_loaded
def check_widget_calls(context: CheckContext) -> Iterable[Fault]:
    """Wrong keywords, and the files, fields, screens and buttons that widgets name."""
    return context.widgets.report.faults


@if_fully_loaded
def check_initial_screens(context: CheckContext) -> Iterator[Fault]:
    """Evaluate each screen and menu on the initial story.

    One that cannot be up at the start may need a later story, so its faults are only warnings.
    """
    adventure = context.adventure
    if not (adventure.screens or adventure.menus):
        return
    queries = WorldQueries(adventure)
    reported = {each.cause for each in (*context.source.faults, *context.widgets.report.faults)}
    endings = _endings(context)
    tries = [
        (screen, ending)
        for key, screen in (*adventure.screens.items(), *adventure.menus.items())
        for ending in _endings_of(key, endings, adventure.menus)
    ]
    for screen, ending in tries:
        report, is_up = Diagnostics(collecting=True), False
        with report.collect(screen.where):
            is_up = _may_be_up(queries, screen)
            menu_story = screens.MenuStory(queries, ending=ending, loss="")
            root = screen.layout(menu_story if screen.name in MENUS else queries.story)
            for widget in widgets_in(root):
                with report.collect(screen.where):
                    _check_widget(queries, screen, widget)
        for fault in (each for each in report.faults if each.cause not in reported):
            cause = f"with a new game's story, the screen {screen.name!r} fails: {fault.cause}"
            is_sure = is_up or isinstance(fault, CheckWarning)
            reported.add(fault.cause)
            yield fault if is_sure else CheckWarning(cause, fault.where)


def _endings(context: CheckContext) -> list[str | None] | None:
    """The names that `game.win` is given, with None for none. None if they cannot all be told."""
    given = [call.first for call in context.calls.of("win")]
    if any(each is None for each in given):
        return None
    names = {name for each in given for name in each or [None]}
    return sorted((each if isinstance(each, str) else None for each in names), key=str)


def _endings_of(
    key: str, endings: list[str | None] | None, menus: Container[str]
) -> list[str | None]:
    """What `s.ending` may be on the screen that has this key."""
    if key.startswith("ending/"):
        return [key.removeprefix("ending/")]
    if key != "ending":
        return [None]
    return [each for each in endings or () if f"ending/{each}" not in menus]


@if_fully_loaded
def check_ending_screens(context: CheckContext) -> Iterator[CheckWarning]:
    """Screens for an ending that no script gives."""
    if (endings := _endings(context)) is None:
        return
    for key, screen in context.adventure.menus.items():
        if key.startswith("ending/") and (name := key.removeprefix("ending/")) not in endings:
            cause = unknown("`game.win` with the ending", name, filter(None, endings)).cause
            yield CheckWarning(f"this screen can never show: {cause}", screen.where)


@if_fully_loaded
def check_hud(context: CheckContext) -> Iterator[CheckWarning]:
    """A `hud` that leaves those with no keyboard no way to the menus."""
    if hud := context.adventure.screens.get(HUD):
        with suppress(Fault):  # `check_initial_screens` reports it
            root = hud.layout(WorldQueries(context.adventure).story)
            buttons = [each for each in widgets_in(root) if isinstance(each, Button)]
            if not any(each.action or each.show or each.name for each in buttons):
                cause = (
                    'by mouse and touch, nothing opens the menu; add Button(..., action="pause")'
                )
                yield CheckWarning(cause, hud.where)


def _may_be_up(queries: WorldQueries, screen: LoadedScreen) -> bool:
    if screen.name not in queries.adventure.screens:
        return screen.name not in _LATER_MENUS
    return bool(screen.key or screen.shown) and screen.when(queries.story)


def _check_widget(queries: WorldQueries, screen: LoadedScreen, widget: Widget) -> None:
    adventure = queries.adventure
    if isinstance(widget, Picture):
        screens.check_picture(adventure, widget.file, widget.tag)
    elif isinstance(widget, Setting):
        validate.one_of(widget.name, "setting", setting_labels())
    elif isinstance(widget, Button) and widget.picture:
        screens.check_picture(adventure, widget.picture, None)
    if not isinstance(widget, Button | Toggle | Slider):
        return
    if screen.name not in adventure.screens:
        if not (isinstance(widget, Button) and widget.action):
            raise CheckWarning(
                f"{widget.text!r} does nothing, since the menu {screen.name!r} is no part of the "
                "game; a menu takes Setting, and Button with action="
            )
    elif not isinstance(widget, Button):
        screens.check_field(queries, widget)
    elif widget.show:
        screens.check_screen_name(adventure, widget.show)
    elif widget.name and widget.enabled and not widget.action:
        screens.check_press_script(adventure, widget.name)


@if_fully_loaded
def check_unpressed(context: CheckContext) -> Iterator[CheckWarning]:
    """Press scripts that no button, toggle or slider names."""
    for key, script in press_scripts(context.adventure):
        names = context.widgets.pressed
        if not (None in names or key.name in names or (key.name == ANY and names)):
            widget = "a name" if key.name == ANY else f"the name {key.name!r}"
            cause = f"this script can never run: no button has {widget}; give one name="
            yield CheckWarning(cause, source_of(script))


@if_fully_loaded
def check_unawarded(context: CheckContext) -> Iterator[CheckWarning]:
    """Achievements that no script awards."""
    known, calls = context.adventure.achievements, context.calls.of("achieve")
    awarded = {name for call in calls for name in names_among(call.first, known)}
    for name in (each for each in known if each not in awarded):
        cause = f"nothing awards the achievement {name!r}; call `game.achieve({name!r})`"
        yield CheckWarning(cause, known[name].where)
