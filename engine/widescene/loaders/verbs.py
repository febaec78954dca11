"""Loads an adventure's verbs."""

from ..faults import Diagnostics, Fault
from ..model import validate
from ..model.loaded_interface import LoadedVerb
from ..model.strings import UiString
from ..model.verbs import BASIC_VERBS, NINE_VERBS, Verb
from .asset_folder import AssetFolder

MAX_VERBS = 24
_RESERVED = ("enter", "arrive", "timer", "press", "walk", "name", "using")
_STOCK = {each.name: each for each in NINE_VERBS}
_REPLIES = {"look": UiString.NOTHING_TO_SEE, "talk": UiString.NO_ANSWER}


def load_verbs(declared: object, assets: AssetFolder, report: Diagnostics) -> dict[str, LoadedVerb]:
    """In the author's order, followed by any of look, talk and use that they have left out."""
    verbs = validate.by_name(validate.listed(declared, "verbs", Verb, "Verbs"), report)
    verbs |= {each.name: each for each in BASIC_VERBS if each.name not in verbs}
    if len(verbs) > MAX_VERBS:
        raise Fault(f"an adventure may have {MAX_VERBS} verbs, not {len(verbs)}")
    loaded = {name: _load(_STOCK[name], assets) for name in verbs if name in _STOCK}
    for name, verb in verbs.items():
        with report.collect(verb.where):
            loaded[name] = _load(verb, assets)
    return {name: loaded[name] for name in verbs if name in loaded}


def _load(verb: Verb, assets: AssetFolder) -> LoadedVerb:
    """One with the name of a stock verb has that one's words, unless it gives its own."""
    name, stock = verb.name, _STOCK.get(verb.name, verb)
    if not name.isidentifier() or name in _RESERVED:
        raise Fault(
            f"a verb cannot be named {name!r}; use a word such as 'pick_up', "
            f"and none of {', '.join(_RESERVED)}"
        )
    label = verb.label or stock.label or name.replace("_", " ").capitalize()
    reply = verb.reply or stock.reply or _REPLIES.get(name, UiString.NOTHING_TO_DO)
    joins = verb.joins or stock.joins
    return LoadedVerb(
        where=None if verb in NINE_VERBS else verb.where,
        name=name,
        label=validate.text(label, "label"),
        icon=assets.sheet(verb.icon) if verb.icon else None,
        reply=validate.text(reply, "reply"),
        joins=joins and validate.text(joins, "joins"),
    )
