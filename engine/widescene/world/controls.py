"""Which commands an adventure's control scheme can give. The solver and `check` keep to these.

No answer depends on the story or the inventory, only on the scene and on who the player is.
"""

from ..model.loaded import Interactable, LoadedProp, ScriptKey
from . import verbs
from .queries import WorldQueries


def verbs_on_thing(queries: WorldQueries, thing: Interactable) -> list[str]:
    """The verbs that can be given on a clickable thing, with nothing in hand."""
    if queries.adventure.controls != "two_buttons":
        return list(queries.adventure.declared_verbs)
    main = verbs.main_verb(queries, thing)
    is_draggable = isinstance(thing, LoadedProp) and thing.draggable
    # A click takes a draggable prop in hand, unless it has a script of its own.
    return (
        ["look"] if is_draggable and not verbs.own_script(queries, main, thing) else [main, "look"]
    )


def verbs_on_item(queries: WorldQueries, item: str) -> list[str]:
    """The verbs that can be given on a carried item by itself."""
    adventure = queries.adventure
    offered = ["look", "use"] if adventure.controls == "two_buttons" else adventure.declared_verbs

    def can_stand_alone(verb: str) -> bool:
        """A verb that joins takes the item in hand, unless it has a script for that item alone."""
        own = verbs.find_script(queries, ScriptKey(verb, item), of_item=True, defaults=False)
        return bool(own or not adventure.declared_verbs[verb].joins)

    return list(filter(can_stand_alone, offered))


def joining_verbs(queries: WorldQueries) -> list[str]:
    """The verbs that can be given with any carried item, on any thing or other item."""
    if queries.adventure.controls == "two_buttons":
        return ["use"]
    return [name for name, each in queries.adventure.declared_verbs.items() if each.joins]


def dragging_verbs(queries: WorldQueries) -> list[str]:
    """The verbs that can be given with a draggable prop, on another thing in the scene."""
    return ["use"]
