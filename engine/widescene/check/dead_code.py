"""The rule about declarations that nothing leads to."""

from collections import defaultdict
from collections.abc import Collection, Iterator

from ..faults import CheckWarning, SourceLocation, source_of
from ..model.loaded import (
    LoadedAdventure,
    ScriptKey,
)
from ..model.scripts import ANY
from .context import CheckContext, if_fully_loaded
from .script_calls import ScriptCalls, names_among

Declaration = tuple[str, str]
"""A kind and a name, such as `("item", "key")`."""

Prerequisites = frozenset[Declaration]
"""The declarations that must all have been reached before something can happen."""

_MESSAGES = {
    "scene": (
        "nothing{} leads to the scene {!r}, so it is never shown",
        "add an Exit to it, or `await game.go({!r})`",
    ),
    "item": (
        "nothing{} gives the item {!r}, so no one can get it",
        "add a Prop with item={0!r}, or `game.give({0!r})`",
    ),
    "dialogue": (
        "nothing{} opens the dialogue {!r}, so its options never run",
        "call `game.open({!r})` in a script",
    ),
    "screen": (
        "nothing{} shows the screen {!r}, so it is never up",
        "give it key=, a Button with show={0!r}, or `game.show({0!r})`",
    ),
    "timer": (
        "nothing{} starts the timer {!r}, so this script can never run",
        "call `game.start_timer({!r}, seconds)` in another script",
    ),
}


@if_fully_loaded
def check_unused(context: CheckContext) -> Iterator[CheckWarning]:
    """Scenes, items, dialogues, screens and timers that cannot be reached from the start."""
    adventure, calls = context.adventure, context.calls
    declared, prerequisites = _declared(adventure, calls), _prerequisites(adventure, calls)
    for each in _reached_by_interface(context):
        prerequisites[each] = {frozenset()}
    # Anything that nothing leads to is reported, but then treated as reached, so that one mistake
    # gives one warning. The loop finds the rest by iterating to a fixed point.
    reached = {each for each in declared if each not in prerequisites}
    while more := {
        node
        for node, options in prerequisites.items()
        if node not in reached and any(needs <= reached for needs in options)
    }:
        reached |= more
    for (kind, name), where in declared.items():
        if (kind, name) not in prerequisites or (kind, name) not in reached:
            problem, advice = _MESSAGES[kind]
            qualifier = " that the player can reach first" if (kind, name) in prerequisites else ""
            yield CheckWarning(f"{problem.format(qualifier, name)}; {advice.format(name)}", where)
    if (default := adventure.scripts.get(ScriptKey("timer", ANY))) and not calls.of("start_timer"):
        cause = "nothing starts a timer, so this script can never run; call `game.start_timer`"
        yield CheckWarning(cause, source_of(default))


def _reached_by_interface(context: CheckContext) -> Iterator[Declaration]:
    """The scene behind a main menu, and the screens that need no script to be shown."""
    adventure = context.adventure
    yield from (("scene", each.scene) for each in adventure.menus.values() if each.scene)
    for name, screen in adventure.screens.items():
        if screen.key or screen.shown or context.widgets.shown & {name, None}:
            yield "screen", name


def _declared(
    adventure: LoadedAdventure, calls: ScriptCalls
) -> dict[Declaration, SourceLocation | None]:
    timers = [each for each in adventure.timers if each != ANY]
    return {
        **{("scene", name): each.where for name, each in adventure.scenes.items()},
        **{("item", name): each.where for name, each in adventure.items.items()},
        **{
            ("dialogue", name): calls.dialogues.get(name)
            or (options[0].where if options else adventure.where)
            for name, options in adventure.dialogues.items()
        },
        **{("dialogue", name): each.where for name, each in adventure.prompts.items()},
        **{("screen", name): each.where for name, each in adventure.screens.items()},
        **{
            ("timer", name): source_of(adventure.scripts[ScriptKey("timer", name)])
            for name in timers
        },
    }


def _prerequisites(
    adventure: LoadedAdventure, calls: ScriptCalls
) -> dict[Declaration, set[Prerequisites]]:
    """For each declaration, the alternative sets of prerequisites, any one of which reaches it."""
    prerequisites: dict[Declaration, set[Prerequisites]] = defaultdict(set)
    for name, scene in adventure.scenes.items():
        here = frozenset([("scene", name)])
        if any(each.home == name for each in calls.playable):
            prerequisites["scene", name].add(frozenset())
        for exit_ in (each.to for each in scene.hotspots if each.to):
            prerequisites["scene", exit_].add(here)
        for prop in scene.props:
            if prop.item:
                prerequisites["item", prop.item].add(frozenset() if prop in calls.moved else here)
    for call in calls.of("place") if len(calls.playable) > 1 else ():  # `control` cuts to them
        if any(each in calls.receivers_of(call) for each in calls.playable):
            for name in names_among(call.first, adventure.scenes):
                prerequisites["scene", name].add(frozenset())

    needs = _script_prerequisites(adventure)
    kinds: dict[str, tuple[str, Collection[str]]] = {
        "go": ("scene", adventure.scenes),
        "give": ("item", adventure.items),
        "open": ("dialogue", adventure.dialogues),
        "show": ("screen", adventure.screens),
        "start_timer": ("timer", adventure.timers),
    }
    for call in calls.of(*kinds):
        (kind, known), script = kinds[call.method], calls.script_of(call)
        names = names_among(call.first, known)
        if kind == "timer" and ANY in known and call.first is not None:
            names = [each for each in known if each in call.first or not _all_text(call.first)]
        for name in names:
            prerequisites[kind, name] |= needs.get(script) or {frozenset()}
    return dict(prerequisites)


def _all_text(given: tuple[object, ...]) -> bool:
    return all(isinstance(each, str) for each in given)


def _script_prerequisites(
    adventure: LoadedAdventure,
) -> dict[SourceLocation | None, set[Prerequisites]]:
    """Each script's prerequisites, by its location. One that is bound twice has two sets."""
    found: dict[SourceLocation | None, set[Prerequisites]] = defaultdict(set)

    def add(script: object, *nodes: Declaration, using: str | None = None) -> None:
        if using and using in adventure.items and using not in draggable:
            nodes += (("item", using),)
        if where := source_of(script):
            found[where].add(frozenset(each for each in nodes if each[1] != ANY))

    draggable = {each.name for each in adventure.props.values() if each.draggable}
    for name, scene in adventure.scenes.items():
        for key, script in scene.scripts.items():
            add(script, ("scene", name), using=key.using)
    for key, script in adventure.scripts.items():
        add(script, ("timer", key.name if key.verb == "timer" else ANY), using=key.using)
    for key, script in adventure.item_scripts.items():
        add(script, ("item", key.name), using=key.using)
    for name, options in adventure.dialogues.items():
        for option in options:
            add(option.script, ("dialogue", name))
    return found
