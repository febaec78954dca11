"""What items are called, in the player's language."""

from ..model.lines import Translate
from ..model.strings import UiString
from ..world import WorldQueries


def item_name(queries: WorldQueries, item: str, translate: Translate) -> str:
    return translate(queries.adventure.items[item].label_in(queries.story))


def counted_name(queries: WorldQueries, item: str, translate: Translate) -> str:
    """Its name, with its count if the theme gives it one."""
    name, counter = item_name(queries, item, translate), queries.adventure.theme.counts.get(item)
    return f"{name} ({counter(queries.story)})" if counter else name


def carried_text(queries: WorldQueries, translate: Translate) -> str:
    """All that the player carries, as a sentence for self-voicing."""
    names = dict.fromkeys(counted_name(queries, it, translate) for it in queries.player.inventory)
    return translate(UiString.CARRYING, {"things": ", ".join(names) or translate(UiString.NOTHING)})
