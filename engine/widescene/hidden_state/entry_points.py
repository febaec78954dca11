"""The author's functions that the engine calls, and when it calls them."""

import inspect
from collections.abc import Iterator
from enum import Enum, auto
from types import FunctionType
from typing import NamedTuple

from ..faults import SourceLocation, source_of
from ..model.controls import Controls
from ..model.loaded import LoadedAdventure
from ..model.show_functions import show_functions


class Role(Enum):
    SCRIPT = auto()
    CONDITION = auto()  # a function of the story, such as a `when=` or a screen
    NEW_STORY = auto()  # makes the story of a new game
    SHOW = auto()  # an ambient or draw function, or an achievement hook
    SHOWN_VALUE = auto()  # a function of the story that gives a label, the music or a menu


class EntryPoint(NamedTuple):
    function: object
    role: Role
    where: SourceLocation | None


def entry_points(adventure: LoadedAdventure) -> Iterator[EntryPoint]:
    for function, role, where in _as_loaded(adventure):
        for each in _unwrapped(function, adventure.story):
            yield EntryPoint(each, role, source_of(each) or where or adventure.where)


def _as_loaded(adventure: LoadedAdventure) -> Iterator[EntryPoint]:
    things: list[object] = [*adventure.actors.values(), *adventure.items.values()]
    for options in adventure.dialogues.values():
        things += options
    for scene in adventure.scenes.values():
        things += [*scene.planes, *scene.props, *scene.hotspots, *scene.obstacles]
        things += [*scene.triggers, *scene.zones, *scene.vistas, *scene.insets, scene]
        for function in (*scene.ambient, *(each.draw for each in scene.drawings)):
            yield EntryPoint(function, Role.SHOW, scene.where)
    for shown, where in show_functions(adventure):
        yield EntryPoint(shown, Role.SHOWN_VALUE, where)
    for screen in adventure.screens.values():
        things.append(screen)
        yield EntryPoint(screen.function, Role.CONDITION, screen.where)
    for menu in adventure.menus.values():
        yield EntryPoint(menu.function, Role.SHOWN_VALUE, menu.where)
    for count in adventure.theme.counts.values():
        yield EntryPoint(count, Role.SHOWN_VALUE, adventure.where)
    for hook in adventure.achievement_hooks:
        yield EntryPoint(hook, Role.SHOW, adventure.where)
    if isinstance(adventure.controls, Controls):  # this says which commands there are
        yield EntryPoint(adventure.controls.verbs_on, Role.SCRIPT, adventure.where)
    for _, script in adventure.all_scripts():
        yield EntryPoint(script, Role.SCRIPT, None)
    for thing in things:
        for name, role in _FUNCTIONS_OF_THE_STORY.items():
            if callable(found := getattr(thing, name, None)):
                yield EntryPoint(found, role, getattr(thing, "where", None))


_FUNCTIONS_OF_THE_STORY = {
    **dict.fromkeys(("when", "derived_at", "follows", "pose"), Role.CONDITION),
    **dict.fromkeys(("label", "description", "music", "ambience"), Role.SHOWN_VALUE),
}


def _unwrapped(function: object, story: type) -> Iterator[object]:
    """The author's functions within one that the loader has wrapped."""
    if not (isinstance(function, FunctionType) and _is_engine_function(function)):
        yield function
        return
    closure = zip(function.__code__.co_freevars, function.__closure__ or (), strict=True)
    for name, cell in closure:
        match name, cell.cell_contents:
            case "value", inner:
                yield from _unwrapped(inner, story)
            case "parts", list() as parts:
                for each in parts:
                    yield from _unwrapped(each, story)
            case "name", str() as attribute:  # from `when="name"`
                if isinstance(member := inspect.getattr_static(story, attribute, None), property):
                    yield member.fget


def _is_engine_function(function: FunctionType) -> bool:
    return str(function.__globals__.get("__name__")).startswith("widescene.")
