"""What a language is called in the settings."""

from ...loaders.languages import english_name, language_name
from ..widgets import Ui


def legible_name(ui: Ui, code: str) -> str:
    """Its own name, or its English one if the fonts lack those letters."""
    own = language_name(code)
    return own if ui.can_show(own) else english_name(code)
