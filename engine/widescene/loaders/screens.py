"""Loads an adventure's screens and achievements."""

import inspect
import re
from collections.abc import Collection, Mapping
from typing import Any, get_args

from ..faults import Fault
from ..model import validate
from ..model.adventure import Adventure
from ..model.loaded import LoadedScene
from ..model.loaded_interface import LoadedAchievement, LoadedScreen
from ..model.screens import HUD, MENUS, Achievement, ScreenDeclaration
from ..model.widgets import Anchor, Widget
from .objects import LoadContext, label_of
from .scripts import load_derived

# The letters that are left out walk, look, open the menu and show what can be clicked.
_FREE_KEY = re.compile(r"(?![wasdlmh]$)[a-z]")


def load_screens(
    adventure: Adventure,
    dialogues: Collection[str],
    scenes: Mapping[str, LoadedScene],
    context: LoadContext,
) -> tuple[dict[str, LoadedScreen], dict[str, LoadedScreen]]:
    """The game's own screens, and the menus that replace the engine's, each by name.

    The screen for one named ending is the menu `ending/NAME`.
    """
    loaded: dict[str, LoadedScreen] = {}
    for declared in adventure.screens:
        with context.report.collect(declared.where):
            screen = _load_screen(declared, scenes, context)
            name = screen.name if declared.ending is None else f"ending/{declared.ending}"
            if name in loaded:
                raise Fault(f"the name {name!r} is already taken, at {loaded[name].where}")
            if name in dialogues and name not in MENUS:
                raise Fault(f"a dialogue is also named {name!r}; give the screen another name")
            same_key = (each for each in loaded.values() if screen.key and each.key == screen.key)
            if other := next(same_key, None):
                raise Fault(f"the key {screen.key!r} already opens {other.name!r}")
            loaded[name] = screen
    own = {name: each for name, each in loaded.items() if each.name not in MENUS}
    return own, {name: each for name, each in loaded.items() if each.name in MENUS}


def _load_screen(
    screen: ScreenDeclaration, scenes: Mapping[str, LoadedScene], context: LoadContext
) -> LoadedScreen:
    name = validate.text(screen.name, "a screen's name")
    if not callable(screen.layout) or inspect.iscoroutinefunction(screen.layout):
        raise Fault("a screen is a plain `def` of the story, not `async def`")
    _check_keywords(screen)
    if screen.start:
        first = next(iter(scenes.values()))
        validate.one_of(screen.start, "thing in the first scene named", first.by_name)
    modal = bool(screen.modal) and name != HUD
    usual_anchor: Anchor = "centre" if modal else "top_right" if name == HUD else "bottom_left"
    return LoadedScreen(
        where=screen.where,
        name=name,
        label=label_of(name, screen.label) if screen.label else label_of(name, None).capitalize(),
        layout=load_derived(screen.layout, _checked_widget, screen.where),
        function=screen.layout,
        key=screen.key and screen.key.lower(),
        modal=modal,
        shown=bool(screen.shown) or name == HUD,
        when=context.condition(screen),
        closable=bool(screen.closable),
        anchor=validate.one_of(screen.anchor or usual_anchor, "anchor", get_args(Anchor)),
        panel=name != HUD if screen.panel is None else bool(screen.panel),
        backdrop=context.assets.image(screen.backdrop) if screen.backdrop else None,
        scene=screen.scene and validate.one_of(screen.scene, "scene", scenes),
        start=screen.start,
    )


def _check_keywords(screen: ScreenDeclaration) -> None:
    name, key = screen.name, screen.key
    if key is not None and not _FREE_KEY.fullmatch(validate.text(key, "key").lower()):
        raise Fault(f"key must be one letter, and none of w, a, s, d, h, l and m; not {key!r}")
    if name in MENUS and (key or screen.when or screen.shown or not screen.modal):
        raise Fault(f"the engine opens {name!r}, so it takes no key=, when=, shown= or modal=")
    if screen.backdrop and (name == HUD or not screen.modal):
        raise Fault("backdrop= would hide the scene, so it goes with a modal screen")
    if screen.shown and screen.modal and name != HUD:
        raise Fault("shown= goes with modal=False; open a modal screen with game.show")
    if (screen.scene or screen.start) and name != "main_menu":
        raise Fault("scene= and start= are for the screen 'main_menu'")
    if screen.ending is not None and name != "ending":
        raise Fault("ending= is for the screen 'ending'")


def _checked_widget(result: Any) -> Widget | None:
    if not (result is None or isinstance(result, Widget)):
        raise Fault(f"a screen must return one widget, such as a Column, not {result!r}")
    return result


def load_achievements(declared: object, context: LoadContext) -> dict[str, LoadedAchievement]:
    listed = validate.listed(declared, "achievements", Achievement, "Achievements")
    loaded = {}
    for name, each in validate.by_name(listed, context.report).items():
        with context.report.collect(each.where):
            title, text = validate.text(each.title, "title"), validate.text(each.text, "text")
            icon = each.icon if each.icon and context.assets.image(each.icon) else None
            loaded[name] = LoadedAchievement(each.where, name, title, text, icon, bool(each.secret))
    return loaded
