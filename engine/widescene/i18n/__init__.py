"""`widescene lines`: extracts all the text that a player can be shown, and writes gettext files.

`extract` finds the texts, and `catalogs` writes the files. `fuzzy` carries a translation over to an
edited text. In play, `loaders.translations` reads those files and `app.localization` applies them.
"""

from .catalogs import write_catalogs
from .extract import ExtractedText, SourceText, extract_text

__all__ = ["ExtractedText", "SourceText", "extract_text", "write_catalogs"]
