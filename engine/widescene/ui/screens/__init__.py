"""The engine's screens.

- `game` and `launcher` are at the bottom of the stack. The game screen's `overlays` are the
  adventure's own screens and its `prompt`.
- `menus` shows a menu of widgets over the game: an author's, or one of the `stock_menus`.
- `hint_card` shows a hint.
- `controls` rebinds keys and buttons, and `log` shows what has been said.
- `failures` has the screens for a fault and a failed save.
"""
