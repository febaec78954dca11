"""The scene editor (F7). The author's Python files stay the only source.

What is edited:

- An `Edit` says what changed, by name and not by line, so it outlasts a change to the file.
- A `Layout` is an adventure's declarations with some edits applied.
- `Sources` knows the call behind each declaration, and so which values are locked.
- `LayoutDocument` has the unsaved edits and their undo. `edit_store` keeps them between runs, and
  `write_back` turns them into new text for the files.

What the author sees and does:

- `SceneEditor` is the `Tool`. It shows a `Preview` of the scene, whose `items` have `handles`.
- `selection` picks and drags them, and `marks` draws them. `panel` lists them.
- `adding`, `deleting`, `scripts` and `new_scene` are its commands, which ask through a `Card`.
"""
