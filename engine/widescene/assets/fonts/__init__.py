"""Fonts, and setting text in them: in any script, and in either direction.

- `typeface` has `Typeface`, a list of font files. At one size it is a `font_stack`, which chooses a
  `font_file` for each grapheme cluster. `ttc` picks a font from a collection.
- A `paragraph` splits its text into `runs`, and wraps it. `shaping` hands each run to a `Font`.
- `rows` draws one row, and `layout` stacks them. `render_text` is the way in.
- `characters`, `scripts`, `direction` and `breaks` have what Unicode says of a text. The last two
  hold every call to a library, and import each only when a text needs it.
"""

from .characters import EMPHASIS_END, EMPHASIS_START, NONCHARACTERS, NOT_TEXT
from .font_stack import FontStack
from .layout import Align, TextLayout, render_text
from .typeface import FONT, Typeface

__all__ = [
    "EMPHASIS_END",
    "EMPHASIS_START",
    "FONT",
    "NONCHARACTERS",
    "NOT_TEXT",
    "Align",
    "FontStack",
    "TextLayout",
    "Typeface",
    "render_text",
]
