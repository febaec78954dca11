"""The scene editor (F7). The author's Python files stay the only source.

What is edited:

- Each of the `edits` says what changed, by name and not by line, so it outlasts a change to a file.
- A `Layout` is an adventure's declarations with some edits applied.
- `Sources` knows the call behind each declaration, and so which values are locked.
- `LayoutDocument` has the unsaved edits and their undo. `edit_store` keeps them between runs, and
  `write_back` turns them into new text for the files.
- `loading` loads an adventure whose scripts name things that are only among those edits.

What the author sees and does:

- `SceneEditor` is the `Tool`. It shows a `Preview` of the scene, whose `items` have `handles`.
- `picking` finds them under the pointer, `dragging` moves them, and `marks` draws them.
- `panel` lists them in a `list_view`, above the selected one's `item_buttons`.
- `adding`, `deleting`, `scripts` and `new_scene` are its commands, which ask through a `Card`.
  `pictures` has the art to choose from, and `naming` suggests names.
- These parts share one `Workspace`.
"""
