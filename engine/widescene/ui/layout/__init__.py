"""Lays out the widgets of `widescene.widgets`, for authors' screens and the engine's menus alike.

- `tree` measures and places a tree of widgets, and `leaves` the widgets that hold no others.
- `host` is what a tree belongs to. It says what each button does, and keeps what must last from
  frame to frame: the state of `scrolling` lists, `sliders` and the `slot_grid` of saves.
- `slot_card` draws one save.
- `language_names` chooses a name for a language that the fonts can show.
"""

from .host import WidgetHost
from .tree import lay_out_screen, lay_out_widget

__all__ = ["WidgetHost", "lay_out_screen", "lay_out_widget"]
