"""The application: a window, its input, and what shows in it.

`App` turns events and time into frames, for the `hub` or for one adventure's `table`. `opening`
starts it on a real `display`, and `loop` feeds it; `widescene.testing` feeds it from a virtual one.

- In: `hands` and `focus` track the devices, `inputs` routes events, a `session` makes commands.
- Out: `screen` and `menus` lay out a `frame`; `tongue` and `audio` give it words and sound.
- In a real window: `pacer` times the frames, `projector` shows them, and `stagehand` reads ahead.
- Kept: `keeper` has `scribe` save to `slots`, and `settings` persist. `crash` logs what goes wrong.

`pictures` draws covers, icons and shots. `shipped` starts a built game, under its own `brand`.
"""
