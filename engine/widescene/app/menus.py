"""The pause menu's pages: what each shows, and what its buttons do."""

from math import ceil

from ..loaders.translations import language_name
from ..model.strings import UiString
from ..ui import Intent, Ui, cards, pages
from .save_slots import MANUAL
from .settings import CHOICES, Settings
from .table import Table

MENU_INTENTS = ("page", "undo", "save", "load", "delete", "turn saves", "setting", "less", "more")

_NUMBERS = {
    "music": UiString.MUSIC,
    "sounds": UiString.SOUNDS,
    "voices": UiString.VOICES,
    "text_speed": UiString.TEXT_SPEED,
    "text_size": UiString.TEXT_SIZE,
}
_SWITCHES = {"fullscreen": UiString.FULLSCREEN, "reduced_motion": UiString.REDUCED_MOTION}


def lay_out_menu(ui: Ui, table: Table, settings: Settings) -> None:
    session, slots = table.session, table.saving.slots
    match session.page:
        case "save":
            saves = [slots.slot(each) for each in MANUAL]
            pages.slots(ui, UiString.SAVE, saves, "save", table.confirming)
        case "load":
            names, size = slots.for_loading(), pages.SLOTS_PER_PAGE
            count = max(1, ceil(len(names) / size))
            page = table.load_page = min(max(table.load_page, 0), count - 1)
            saves = [slots.slot(each) for each in names[page * size :][:size]]
            pages.slots(ui, UiString.LOAD, saves, "load", table.confirming, page, count)
        case "settings":
            rows = [
                (name, phrase, f"{getattr(settings, name):.0%}")
                for name, phrase in _NUMBERS.items()
            ]
            if len(session.localization.languages) > 1:
                rows.append(
                    ("language", UiString.LANGUAGE, language_name(session.localization.language))
                )
            rows += [
                (name, phrase, UiString.ON if getattr(settings, name) else UiString.OFF)
                for name, phrase in _SWITCHES.items()
            ]
            pages.settings(ui, rows)
        case _:
            title = session.localization.translate(session.adventure.title)
            cards.menu(ui, title, undo=bool(session.history))


def press_menu(intent: Intent, table: Table, settings: Settings) -> str | None:
    """Carry out a button of the menu. Returns any news for the player."""
    session, saving = table.session, table.saving
    confirmed, table.confirming = table.confirming == intent, None
    match intent:
        case ("page", page):
            session.page, table.load_page = page or None, 0
        case ("undo", _):
            session.page = None
            session.undo()
        case ("turn saves", way):
            table.load_page += 1 if way == "right" else -1
        case ("save" | "delete", slot) if slot in saving.slots.filled() and not confirmed:
            table.confirming = intent
        case ("delete", slot):
            saving.slots.delete(slot)
        case ("save", slot):
            saving.save(saving.slots.path_to_write(slot))
            session.page = None
            return UiString.SAVED
        case ("load", slot):
            return saving.load(saving.slots.path(slot))
        case (kind, "language"):
            known = session.localization.languages
            index = known.index(session.localization.language) + (-1 if kind == "less" else 1)
            settings.language = known[index % len(known)]
        case (kind, name) if kind != "setting" or name not in CHOICES:
            settings.turn(name, -1 if kind == "less" else 1)
    return None
