"""The pause menu's pages: what each shows, and what its buttons do."""

from ..loaders.translations import language_name
from ..model.phrases import Phrase
from ..ui import Intent, Layout, cards, pages
from .settings import CHOICES, Settings
from .slots import MANUAL
from .table import Table

MENU_INTENTS = ("page", "undo", "save", "load", "setting", "less", "more")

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
            pages.slots(layout, Phrase.SAVE, saves, "save", table.doomed)
        case "load":
            pages.slots(layout, Phrase.LOAD, [slots.slot(each) for each in slots.filled()], "load")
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


def press_menu(intent: Intent, table: Table, settings: Settings) -> Phrase | None:
    """Carry out a button of the menu. Returns any news for the player."""
    session, keeper = table.session, table.keeper
    doomed, table.doomed = table.doomed, None
    match intent:
        case ("page", page):
            session.page = page or None
        case ("undo", _):
            session.page = None
            session.undo()
        case ("save", slot) if slot in keeper.slots.filled() and slot != doomed:
            table.doomed = slot
        case ("save", slot):
            keeper.save(keeper.slots.path(slot))
            session.page = None
            return Phrase.SAVED
        case ("load", slot):
            keeper.load(keeper.slots.path(slot))
        case (kind, "language"):
            known = session.tongue.languages
            index = known.index(session.tongue.language) + (-1 if kind == "less" else 1)
            settings.language = known[index % len(known)]
        case (kind, name) if kind != "setting" or name not in CHOICES:
            settings.turn(name, -1 if kind == "less" else 1)
    return None
