"""The pause menu's pages: what each shows, and what its buttons do."""

from math import ceil

from ..loaders.translations import language_name
from ..model.phrases import Phrase
from ..ui import Intent, Layout, cards, pages
from .settings import CHOICES, Settings
from .slots import MANUAL
from .table import Table

MENU_INTENTS = ("page", "undo", "save", "load", "delete", "turn saves", "setting", "less", "more")

_NUMBERS = {
    "music": Phrase.MUSIC,
    "sounds": Phrase.SOUNDS,
    "voices": Phrase.VOICES,
    "text_speed": Phrase.TEXT_SPEED,
    "text_size": Phrase.TEXT_SIZE,
}
_SWITCHES = {"fullscreen": Phrase.FULLSCREEN, "reduced_motion": Phrase.REDUCED_MOTION}


def lay_out_menu(layout: Layout, table: Table, settings: Settings) -> None:
    session, slots = table.session, table.keeper.slots
    match session.page:
        case "save":
            saves = [slots.slot(each) for each in MANUAL]
            pages.slots(layout, Phrase.SAVE, saves, "save", table.confirming)
        case "load":
            names, size = slots.for_loading(), pages.SLOTS_PER_PAGE
            count = max(1, ceil(len(names) / size))
            page = table.load_page = min(max(table.load_page, 0), count - 1)
            saves = [slots.slot(each) for each in names[page * size :][:size]]
            pages.slots(layout, Phrase.LOAD, saves, "load", table.confirming, page, count)
        case "settings":
            rows = [
                (name, phrase, f"{getattr(settings, name):.0%}")
                for name, phrase in _NUMBERS.items()
            ]
            if len(session.tongue.languages) > 1:
                rows.append(("language", Phrase.LANGUAGE, language_name(session.tongue.language)))
            rows += [
                (name, phrase, Phrase.ON if getattr(settings, name) else Phrase.OFF)
                for name, phrase in _SWITCHES.items()
            ]
            pages.settings(layout, rows)
        case _:
            title = session.tongue.translate(session.adventure.title)
            cards.menu(layout, title, undo=bool(session.history))


def press_menu(intent: Intent, table: Table, settings: Settings) -> str | None:
    """Carry out a button of the menu. Returns any news for the player."""
    session, keeper = table.session, table.keeper
    confirmed, table.confirming = table.confirming == intent, None
    match intent:
        case ("page", page):
            session.page, table.load_page = page or None, 0
        case ("undo", _):
            session.page = None
            session.undo()
        case ("turn saves", way):
            table.load_page += 1 if way == "right" else -1
        case ("save" | "delete", slot) if slot in keeper.slots.filled() and not confirmed:
            table.confirming = intent
        case ("delete", slot):
            keeper.slots.delete(slot)
        case ("save", slot):
            keeper.save(keeper.slots.path_to_write(slot))
            session.page = None
            return Phrase.SAVED
        case ("load", slot):
            return keeper.load(keeper.slots.path(slot))
        case (kind, "language"):
            known = session.tongue.languages
            index = known.index(session.tongue.language) + (-1 if kind == "less" else 1)
            settings.language = known[index % len(known)]
        case (kind, name) if kind != "setting" or name not in CHOICES:
            settings.turn(name, -1 if kind == "less" else 1)
    return None
