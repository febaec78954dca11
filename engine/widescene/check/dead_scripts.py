"""The rule about scripts that no click or walk can trigger."""

from collections.abc import Iterator
from pathlib import Path

from ..faults import CheckWarning, SourceLocation, source_of
from ..model.loaded import (
    EVENTS,
    Interactable,
    LoadedAdventure,
    LoadedScene,
    LoadedTrigger,
    ScriptKey,
)
from ..model.scripts import ANY, Script
from ..world import WorldQueries, controls, verbs
from .context import CheckContext, if_fully_loaded
from .script_calls import ScriptCalls

# Placeholders that `ANY` scripts are tested with. So a default script gets no warning just because
# every existing thing has a script of its own.
_NEW_THING, _NEW_ITEM = "<new thing>", "<new item>"

ClickOutcome = Script | str | None
"""The script that a simulated click runs, or the reason why that click is impossible."""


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

    `world.controls` decides which commands can be given, and `world.verbs` which script answers.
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
        if verb not in controls.scheme_verbs(queries) and (name == ANY or verb != "pick_up"):
            yield self._no_such_verb(verb)
            return
        if name == ANY and verb == "talk" and self._has_two_buttons():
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
        queries, scenes = self._queries, self._adventure.scenes
        queries.state.scene = next(reversed([*scenes]))  # only the first may be a main menu
        if verb not in controls.scheme_verbs(queries):
            yield self._no_such_verb(verb)
        elif verb == "talk" and self._has_two_buttons():
            yield "an item in the inventory cannot be talked to; make this a `use` script"
        elif using is None:
            # A verb that joins takes an item in hand, and so runs no default script on it.
            if (name not in items and verb not in controls.joining_verbs(queries)) or (
                name in items and verb in controls.verbs_on_item(queries, name)
            ):
                yield verbs.find_script(queries, ScriptKey(verb, name), of_item=True)
            elif name in items:
                yield _left_out(verb, name)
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
            if not self._has_two_buttons():
                given = controls.verbs_on_thing(queries, thing)
                takes = (each for each in given if verbs.picks_up(queries, each, thing))
                if not (any(takes) or (thing.is_exit and "use" in given)):
                    cause = f"{thing.name!r} can never be {action}: {_left_out('use', thing.name)}"
                    yield CheckWarning(cause, thing.where)
                continue
            if verbs.main_verb(queries, thing) == "talk":
                yield CheckWarning(
                    f"{thing.name!r} can never be {action}, since a click runs this `talk` "
                    "script instead; make it a `use` or `look` script",
                    source_of(verbs.find_script(queries, ScriptKey("talk", thing.name))),
                )
            elif thing.is_draggable and not verbs.own_script(queries, "use", thing):
                yield CheckWarning(
                    f"{thing.name!r} can never be {action}, since a click starts to drag it; "
                    "give it a `use` script, or leave out draggable=",
                    thing.where,
                )

    def _click(self, scene: LoadedScene, thing: Interactable, key: ScriptKey) -> ClickOutcome:
        queries, (verb, name, using) = self._queries, key
        given = controls.verbs_on_thing(queries, thing)
        can_be_taken = any(verbs.picks_up(queries, each, thing) for each in given)
        if using is None and can_be_taken and verbs.picks_up(queries, verb, thing):
            return verbs.pick_up_script(queries, thing)
        if using is None and verb not in given and not (verb == "use" and self._has_two_buttons()):
            if verb not in controls.scheme_verbs(queries):
                return self._no_such_verb(verb)
            if not self._has_two_buttons():
                return _left_out(verb, name)
        if verb == "talk" and queries.is_player(thing) and not self._can_talk_to_self(thing):
            return f"{name!r} is the player, whom a click never talks to; make it a `use` script"
        if (verb, using) == ("use", None) and "talk" in given and self._has_two_buttons():
            talk = verbs.find_script(queries, ScriptKey("talk", name))
            if talk is verbs.find_script(queries, key):
                return talk
            return (
                f"a click on {name!r} runs its `talk` script, at {_short(source_of(talk))}, "
                "and never `use`; merge the two"
            )
        if using == name and thing.is_draggable:
            return f"{name!r} cannot be dropped on itself; leave out using="
        is_dragged = using not in (None, ANY, *self._adventure.items)
        if is_dragged and verb not in controls.dragging_verbs(queries):
            return f"only an item can go with the verb {verb!r}; make {using!r} one"
        if using and not self._can_hold(scene, using):
            return f"{using!r} is never in the same scene as {name!r}; place it there"
        return verbs.find_script(queries, _without_wildcards(key))

    def _has_two_buttons(self) -> bool:
        return controls.scheme_here(self._queries) == "two_buttons"

    def _can_talk_to_self(self, player: Interactable) -> bool:
        """They can if the controls offer verbs, and another script has made them clickable."""
        return not self._has_two_buttons() and verbs.is_clickable(self._queries, player)

    def _no_such_verb(self, verb: str) -> str:
        if not self._has_two_buttons():
            return f"the controls have no verb {verb!r}; add it to their `verbs`"
        return (
            f"two buttons give only look, talk and use, and never {verb!r}; "
            'make it one of those, or choose other controls=, such as "verb_bar"'
        )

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
        return is_item or any(each.is_draggable for each in self._things(scene, using))


def _left_out(verb: str, name: str) -> str:
    return f"the controls never give {verb!r} on {name!r} by itself"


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
    if trigger and not scene.is_endless and not _touches_ground(trigger, scene):
        return f"the trigger {name!r} lies off the walkable ground; move it onto the ground"
    return None


def _touches_ground(trigger: LoadedTrigger, scene: LoadedScene) -> bool:
    box = trigger.cells.box
    nearest = scene.ground.nearest(box)
    return nearest is None or box.inflated(1, 1).contains(nearest)


def _never_runs(script: Script, reason: str) -> CheckWarning:
    return CheckWarning(f"this script can never run: {reason}", source_of(script))


def _without_wildcards(key: ScriptKey) -> ScriptKey:
    name = _NEW_THING if key.name == ANY else key.name
    return ScriptKey(key.verb, name, _NEW_ITEM if key.using == ANY else key.using)


def _short(where: SourceLocation | None) -> SourceLocation | None:
    return where and SourceLocation(Path(where.file).name, where.line)
