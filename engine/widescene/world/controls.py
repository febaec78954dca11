"""Which commands an adventure's control scheme can give. The solver and `check` keep to these.

No answer depends on the story or the inventory, only on the scene and on who the player is.
"""

from dataclasses import replace

from ..faults import script_errors, source_of
from ..model import validate
from ..model.controls import Controls, SchemeName, Target
from ..model.loaded import Interactable, ScriptKey
from . import verbs
from .queries import WorldQueries


def scheme_here(queries: WorldQueries) -> SchemeName | Controls:
    """The adventure's controls, but the scene of its main menu takes plain clicks."""
    return "two_buttons" if queries.scene.is_title else queries.adventure.controls


def scheme_verbs(queries: WorldQueries) -> list[str]:
    """Every verb that the controls can give on something."""
    scheme = scheme_here(queries)
    if scheme == "two_buttons":
        return ["look", "talk", "use"]
    if isinstance(scheme, Controls) and scheme.verbs is not None:
        return list(dict.fromkeys(scheme.verbs))
    return list(queries.adventure.declared_verbs)


def verbs_on_thing(queries: WorldQueries, thing: Interactable) -> list[str]:
    """The verbs that can be given on a clickable thing, with nothing in hand."""
    if scheme_here(queries) != "two_buttons":
        return list(thing_target(queries, thing).verbs)
    main = verbs.main_verb(queries, thing)
    # A click takes a draggable prop in hand, unless it has a script of its own.
    is_only_held = thing.is_draggable and not verbs.own_script(queries, main, thing)
    return ["look"] if is_only_held else [main, "look"]


def verbs_on_item(queries: WorldQueries, item: str) -> list[str]:
    """The verbs that can be given on a carried item by itself."""
    return list(item_target(queries, item).verbs)


def joining_verbs(queries: WorldQueries) -> list[str]:
    """The verbs that can be given with any carried item, on any thing or other item."""
    return [each for each in scheme_verbs(queries) if queries.adventure.declared_verbs[each].joins]


def dragging_verbs(queries: WorldQueries) -> list[str]:
    """The verbs that can be given with a draggable prop, on another thing in the scene."""
    return ["use"] if "use" in scheme_verbs(queries) else []


def thing_target(queries: WorldQueries, thing: Interactable) -> Target:
    """A thing as the schemes with verbs see it."""
    joining = dragging_verbs(queries) if thing.is_draggable else []
    alone = [
        each
        for each in scheme_verbs(queries)
        if each not in joining or verbs.own_script(queries, each, thing)
    ]
    default = verbs.default_verb(queries, thing, [*alone, *joining])
    target = Target(thing.name, False, thing.is_exit, default, (*alone,), (*joining,))
    return _narrowed(queries, target)


def item_target(queries: WorldQueries, item: str) -> Target:
    """A verb that joins takes an item in hand, and stands alone only with a script for that."""
    joining = joining_verbs(queries)
    offered = ["look", "use"] if scheme_here(queries) == "two_buttons" else scheme_verbs(queries)
    alone = [
        each
        for each in offered
        if each not in joining
        or verbs.find_script(queries, ScriptKey(each, item), of_item=True, defaults=False)
    ]
    default = "look" if "look" in offered else offered[0]
    return _narrowed(queries, Target(item, True, False, default, (*alone,), (*joining,)))


def _narrowed(queries: WorldQueries, target: Target) -> Target:
    """With only the verbs that an author's scheme says it can give on it."""
    scheme = scheme_here(queries)
    if not isinstance(scheme, Controls):
        return target
    with script_errors(source_of(scheme.verbs_on)):
        listed = validate.listed(scheme.verbs_on(target), "what verbs_on returns", str, "verbs")
        for each in listed:
            validate.one_of(each, "verb of these controls", scheme_verbs(queries))
    return replace(target, verbs=tuple(each for each in target.verbs if each in listed))
