"""Which script answers a verb, what can be clicked, and the replies for when there is no script."""

from collections.abc import Sequence
from typing import Any

from ..model.loaded import (
    Interactable,
    LoadedActor,
    LoadedAdventure,
    LoadedHotspot,
    LoadedProp,
    LoadedScene,
    ScriptKey,
)
from ..model.scripts import ANY, Script, is_remark, say_script
from ..model.strings import UiString
from .queries import WorldQueries


def find_script(
    queries: WorldQueries, key: ScriptKey, *, of_item: bool = False, defaults: bool = True
) -> Script | None:
    """The most specific script for a thing in the scene, or for an item in the inventory.

    `defaults` includes the scripts that are declared for `ANY` name.
    """
    adventure = queries.adventure
    own = adventure.item_scripts if of_item else queries.scene.scripts
    for each in _matching_keys(key, either_order=of_item and key.verb == "use", defaults=defaults):
        for scripts in (own, adventure.scripts):
            if script := scripts.get(each):
                return script
    return None


def is_clickable(queries: WorldQueries, thing: Interactable) -> bool:
    """Plain props and the player let clicks through to the ground, unless a script names them."""
    if queries.is_player(thing):
        return bool(scripted_verbs(queries, thing))
    return takes_clicks(queries.adventure, queries.scene, thing)


def takes_clicks(adventure: LoadedAdventure, scene: LoadedScene, thing: Interactable) -> bool:
    """`is_clickable` for anything but the player, which does not depend on the state."""
    is_plain = isinstance(thing, LoadedProp) and not (thing.item or thing.draggable)
    return not is_plain or thing.name in scene.verbs or thing.name in adventure.verbs


def main_verb(queries: WorldQueries, thing: Interactable) -> str:
    """What a left click does."""
    return "talk" if "talk" in scripted_verbs(queries, thing) else "use"


def default_verb(queries: WorldQueries, thing: Interactable, offered: Sequence[str]) -> str:
    """The most likely of the verbs on offer, which a verb bar gives for a right click.

    A mere remark counts only on an actor: "It won't budge" does not make a barrel a thing to use.
    """
    has_script = [each for each in offered if own_script(queries, each, thing)]
    acts = [
        each
        for each in has_script
        if isinstance(thing, LoadedActor) or not is_remark(own_script(queries, each, thing))
    ]
    likely = ["talk"] if "talk" in acts and not queries.is_player(thing) else []
    if isinstance(thing, LoadedProp) and thing.item:
        likely += ["pick_up", "use"]
    likely += [each for each in ("open", "use") if each in acts]
    if thing.is_exit or thing.is_draggable:
        likely.append("use")
    return next(each for each in (*likely, "look", *acts, *has_script, *offered) if each in offered)


def picks_up(queries: WorldQueries, verb: str, thing: Interactable) -> bool:
    """Whether a verb takes an `item=` prop. `use` does, unless both verbs have a script."""
    if not (isinstance(thing, LoadedProp) and thing.item):
        return False
    has_both = own_script(queries, "use", thing) and own_script(queries, "pick_up", thing)
    return verb == "pick_up" or (verb == "use" and not has_both)


def pick_up_script(queries: WorldQueries, thing: Interactable) -> Script | None:
    """The one that runs once a prop has been taken, whichever verb took it."""
    return own_script(queries, "pick_up", thing) or own_script(queries, "use", thing)


def own_script(queries: WorldQueries, verb: str, thing: Interactable) -> Script | None:
    return find_script(queries, ScriptKey(verb, thing.name), defaults=False)


def default_reply(queries: WorldQueries, key: ScriptKey) -> Script:
    if key.using and key.verb == "use":
        return say_script(UiString.NO_USE)
    return say_script(queries.adventure.declared_verbs[key.verb].reply)


def out_of_reach() -> Script:
    return say_script(UiString.OUT_OF_REACH)


def default_exit_script(exit_hotspot: LoadedHotspot) -> Script:
    async def script(game: Any) -> None:
        await game.go(exit_hotspot.to, exit_hotspot.arrive, transition=exit_hotspot.transition)

    return script


def scripted_verbs(queries: WorldQueries, thing: Interactable) -> set[str]:
    name = thing.name
    verbs = {*queries.scene.verbs.get(name, ()), *queries.adventure.verbs.get(name, ())}
    return verbs - {"talk"} if queries.is_player(thing) else verbs


def _matching_keys(key: ScriptKey, *, either_order: bool, defaults: bool) -> list[ScriptKey]:
    """The keys whose scripts may answer this one, the most specific first."""
    verb, name, using = key
    keys = [key]
    if using:
        if either_order:
            keys.append(ScriptKey(verb, using, name))
        keys += [ScriptKey(verb, each.name, ANY) for each in keys]
    if defaults:
        keys += [ScriptKey(verb, ANY, each.using) for each in keys]
    return keys
