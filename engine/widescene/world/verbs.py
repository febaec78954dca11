"""Which script answers a verb, what can be clicked, and the replies for when there is no script."""

from typing import Any

from ..model.loaded import (
    Interactable,
    LoadedAdventure,
    LoadedHotspot,
    LoadedProp,
    LoadedScene,
    ScriptKey,
)
from ..model.scripts import ANY, Script, say_script
from ..model.strings import UiString
from .queries import WorldQueries

_DEFAULT_REPLIES = {
    "look": UiString.NOTHING_TO_SEE,
    "use": UiString.NOTHING_TO_DO,
    "talk": UiString.NO_ANSWER,
}


def find_script(
    queries: WorldQueries, key: ScriptKey, *, of_item: bool = False, defaults: bool = True
) -> Script | None:
    """The most specific script for a thing in the scene, or for an item in the inventory.

    `defaults` includes the scripts that are declared for `ANY` name.
    """
    adventure = queries.adventure
    own = adventure.item_scripts if of_item else queries.scene.scripts
    for each in _matching_keys(key, either_order=of_item, defaults=defaults):
        for scripts in (own, adventure.scripts):
            if script := scripts.get(each):
                return script
    return None


def is_clickable(queries: WorldQueries, thing: Interactable) -> bool:
    """Plain props and the player let clicks through to the ground, unless a script names them."""
    if queries.is_player(thing):
        return bool(_scripted_verbs(queries, thing))
    return takes_clicks(queries.adventure, queries.scene, thing)


def takes_clicks(adventure: LoadedAdventure, scene: LoadedScene, thing: Interactable) -> bool:
    """`is_clickable` for anything but the player, which does not depend on the state."""
    is_plain = isinstance(thing, LoadedProp) and not (thing.item or thing.draggable)
    return not is_plain or thing.name in scene.verbs or thing.name in adventure.verbs


def main_verb(queries: WorldQueries, thing: Interactable) -> str:
    """What a left click does."""
    return "talk" if "talk" in _scripted_verbs(queries, thing) else "use"


def default_reply(key: ScriptKey) -> Script:
    return say_script(UiString.NO_USE if key.using else _DEFAULT_REPLIES[key.verb])


def out_of_reach() -> Script:
    return say_script(UiString.OUT_OF_REACH)


def default_exit_script(exit_hotspot: LoadedHotspot) -> Script:
    async def script(game: Any) -> None:
        await game.go(exit_hotspot.to, exit_hotspot.arrive)

    return script


def _scripted_verbs(queries: WorldQueries, thing: Interactable) -> set[str]:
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
