"""Loads a `Theme`."""

from ..model.adventure import Adventure
from ..model.loaded_theme import LoadedTheme
from .objects import LoadContext


def load_theme(adventure: Adventure, context: LoadContext) -> LoadedTheme:
    return LoadedTheme(frozenset(adventure.theme.hide)) if adventure.theme else LoadedTheme()
