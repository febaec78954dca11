"""The interface: all that is drawn in screen space, and all state that belongs to it.

- `stack` has `ScreenStack`, which sends gestures to the top one of the `screens` and builds each
  `frame` from it. A click on a widget gives one of the typed `actions`.
- The interface is immediate-mode: each frame, a screen adds its widgets to a new `widgets.Ui`.
- The game screen is made of the `hud` pieces, and a control scheme in `schemes` turns its gestures
  into commands. `focus` stands in for the pointer when a keyboard or gamepad is used.
- A `notice` shows over any screen for a few seconds.
- `fingers` turns taps, long presses and slides into the same gestures as a mouse gives.
- `layout` places the widgets of `widescene.widgets`, of which screens and menus are made.
- `reading` and `reach` are for self-voicing, `help` names the keys that are bound,
  `item_names` names items, and `high_contrast` is a theme.
- `colours` works out the colours that a theme leaves out, and `nine_slice` stretches its pictures.
- `theme` is colours and panel styles as data. `surfaces` draws and caches them, and
  `lettering` draws text. In a right-to-left language, `Ui.mirrored` and `Ui.mirroring` place it.
"""
