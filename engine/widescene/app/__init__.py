"""The application: events and time go in, and frames come out. It owns no loop.

- `application`: `App`, which has the screens and the open games, and carries out `UiAction`s.
- `platform`: the protocols through which it reaches a window, audio output and storage.
- `session`: one game being played, with its `undo`, `retry`, `localization`, `voices` and `saving`.
- `open_game` joins a session to its screen, its `menus`, its `hints` and its `achievements`.
- Saves are files in `save_slots`, in a `user_folder`, and have `thumbnails`. `autosave_pruning`
  picks those to delete.
- `soundtrack` says what should be heard, with `interface_sounds`, and `audio` mixes it.
- `self_voicing` speaks the interface, with `scene_reader`. `line_log` keeps what has been said.
- `preload` reads files before they are needed.
- `catalog` has the launcher's covers, `info` the application's name, and `crash` its crash log.
"""
