"""Rules about dead code: declarations that nothing leads to, and scripts that can never run."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from pathlib import Path

from ..faults import CheckWarning, SourceLocation, source_of
from ..model.loaded import (
    EVENTS,
    Interactable,
    LoadedAdventure,
    LoadedProp,
    LoadedScene,
    LoadedTrigger,
    ScriptKey,
)
from ..model.scripts import ANY, Script
from ..world import WorldQueries, verbs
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

# Placeholders that `ANY` scripts are tested with. So a default script gets no warning just because
# every existing thing has a script of its own.
_NEW_THING, _NEW_ITEM = "<new thing>", "<new item>"

ClickOutcome = Script | str | None
"""The script that a simulated click runs, or the reason why that click is impossible."""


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


@if_fully_loaded
def check_dead_scripts(context: CheckContext) -> Iterator[CheckWarning]:
    """Scripts that no click or walk can trigger, and pick-ups and exits that cannot be used."""
    adventure, calls = context.adventure, context.calls
    clicks = _ClickSimulator(adventure, calls)
    for scene in adventure.scenes.values():
        for key, script in scene.scripts.items():
            if key.verb not in EVENTS:
                absent = f"{key.name!r} never comes to {scene.name!r}; place them there"
                yield from _warn_unless_run(script, clicks.in_scene(scene, key), absent)
            elif key.verb == "enter" and (reason := _never_entered(scene, key.name)):
                yield _never_runs(script, reason)
        yield from clicks.blocked_actions(scene)
    for key, script in adventure.scripts.items():
        if key.verb not in EVENTS:
            absent = f"{key.name!r} is never in a scene with the player; place it in one"
            yield from _warn_unless_run(script, clicks.anywhere(key), absent)
    for key, script in adventure.item_scripts.items():
        yield from _warn_unless_run(script, clicks.in_inventory(key), "")


class _ClickSimulator:
    """Tries each way in which a player could trigger a script key.

    `world.verbs` decides which script answers. Which clicks are possible is modelled here, and must
    match the game's controls.
    """

    def __init__(self, adventure: LoadedAdventure, calls: ScriptCalls) -> None:
        self._adventure, self._calls, self._queries = adventure, calls, WorldQueries(adventure)

    def anywhere(self, key: ScriptKey) -> Iterator[ClickOutcome]:
        for scene in self._adventure.scenes.values():
            yield from self.in_scene(scene, key)
        yield from self.in_inventory(key)

    def in_scene(self, scene: LoadedScene, key: ScriptKey) -> Iterator[ClickOutcome]:
        queries, (verb, name, using) = self._queries, key
        queries.state.scene = scene.name
        if name == ANY and verb == "talk":
            yield "a click talks only to what a `talk` script names; name who it is for"
        elif name == ANY:
            if not using or self._can_hold(scene, using):
                yield verbs.find_script(queries, _without_wildcards(key))
            else:
                yield f"{using!r} is never in a scene to be dragged; place it in one"
        for thing in self._things(scene, name):
            for player in self._players(scene, thing):
                queries.state.player = player
                yield self._click(scene, thing, key)

    def in_inventory(self, key: ScriptKey) -> Iterator[ClickOutcome]:
        items, (verb, name, using) = self._adventure.items, _without_wildcards(key)
        if name not in items and name != _NEW_THING:
            return
        if verb == "talk":
            yield "an item in the inventory cannot be talked to; make this a `use` script"
        elif using is None:
            if verb == "look" or name in items:  # a second click on an item runs no default
                yield verbs.find_script(self._queries, ScriptKey(verb, name), of_item=True)
        elif using == name:
            yield f"{name!r} cannot be used on itself; leave out using="
        elif using not in items and using != _NEW_ITEM:
            yield f"{using!r} cannot be dropped on an item in the inventory; make it an item"
        else:
            yield verbs.find_script(self._queries, ScriptKey(verb, name, using), of_item=True)

    def blocked_actions(self, scene: LoadedScene) -> Iterator[CheckWarning]:
        """Pick-ups and exits whose left click does something else."""
        queries = self._queries
        queries.state.scene = scene.name
        things = [
            *((each, "picked up") for each in scene.props if each.item),
            *((each, "taken as an exit") for each in scene.hotspots if each.to),
        ]
        for thing, action in things:
            if verbs.main_verb(queries, thing) == "talk":
                yield CheckWarning(
                    f"{thing.name!r} can never be {action}, since a click runs this `talk` "
                    "script instead; make it a `use` or `look` script",
                    source_of(verbs.find_script(queries, ScriptKey("talk", thing.name))),
                )
            elif _is_draggable(thing) and not verbs.find_script(
                queries, ScriptKey("use", thing.name), defaults=False
            ):
                yield CheckWarning(
                    f"{thing.name!r} can never be {action}, since a click starts to drag it; "
                    "give it a `use` script, or leave out draggable=",
                    thing.where,
                )

    def _click(self, scene: LoadedScene, thing: Interactable, key: ScriptKey) -> ClickOutcome:
        queries, (verb, name, using) = self._queries, key
        if verb == "talk" and queries.is_player(thing):
            return f"{name!r} is the player, whom a click never talks to; make it a `use` script"
        if (verb, using) == ("use", None) and verbs.main_verb(queries, thing) == "talk":
            talk = verbs.find_script(queries, ScriptKey("talk", name))
            if talk is verbs.find_script(queries, key):
                return talk
            return (
                f"a click on {name!r} runs its `talk` script, at {_short(source_of(talk))}, "
                "and never `use`; merge the two"
            )
        if using == name and _is_draggable(thing):
            return f"{name!r} cannot be dropped on itself; leave out using="
        if using and not self._can_hold(scene, using):
            return f"{using!r} is never in the same scene as {name!r}; place it there"
        return verbs.find_script(queries, _without_wildcards(key))

    def _things(self, scene: LoadedScene, name: str) -> list[Interactable]:
        if name in scene.by_name:
            return [scene.by_name[name]]
        return [each for each in self._calls.named(name) if self._calls.may_be_in(each, scene.name)]

    def _players(self, scene: LoadedScene, thing: Interactable) -> list[str]:
        """Who may be the player while a thing is clicked: one other actor, and the thing itself."""
        playable = self._calls.playable
        itself = [each.key for each in playable if each is thing and scene.has_player]
        return [*[each.key for each in playable if each is not thing][:1], *itself]

    def _can_hold(self, scene: LoadedScene, using: str) -> bool:
        is_item = using == ANY or using in self._adventure.items
        return is_item or any(map(_is_draggable, self._things(scene, using)))


def _warn_unless_run(
    script: Script, outcomes: Iterator[ClickOutcome], absent: str
) -> Iterator[CheckWarning]:
    """Warn unless an outcome is this script. `absent` is the reason if there are no outcomes."""
    first = None
    for outcome in outcomes:
        if outcome is script:
            return
        first = first or outcome
    if callable(first):
        first = (
            f"a more specific script, such as the one at {_short(source_of(first))}, "
            "always answers first; merge the two, or remove this one"
        )
    yield _never_runs(script, first or absent)


def _never_entered(scene: LoadedScene, name: str) -> str | None:
    if not scene.has_player:
        return "no one walks in a scene with player=False; use a Hotspot in place of the Trigger"
    trigger = next((each for each in scene.triggers if each.name == name), None)
    if trigger and scene.bounds == scene.box and not _touches_ground(trigger, scene):
        return f"the trigger {name!r} lies off the walkable ground; move it onto the ground"
    return None


def _touches_ground(trigger: LoadedTrigger, scene: LoadedScene) -> bool:
    box = trigger.cells.box
    nearest = scene.ground.nearest(box)
    return nearest is None or box.inflated(1, 1).nearest(nearest) == nearest


def _never_runs(script: Script, reason: str) -> CheckWarning:
    return CheckWarning(f"this script can never run: {reason}", source_of(script))


def _without_wildcards(key: ScriptKey) -> ScriptKey:
    name = _NEW_THING if key.name == ANY else key.name
    return ScriptKey(key.verb, name, _NEW_ITEM if key.using == ANY else key.using)


def _is_draggable(thing: Interactable) -> bool:
    return isinstance(thing, LoadedProp) and thing.draggable


def _short(where: SourceLocation | None) -> SourceLocation | None:
    return where and SourceLocation(Path(where.file).name, where.line)
