"""Reads declarations in an author's Python files, and changes them in place.

- `calls` finds the call that made a declaration, and says which of its values are literals. It
  needs only `ast`, so a scene can be looked at and edited without the `editor` extra.
- `rewriter` changes one file through LibCST, and leaves every other byte as it is. It builds on
  `comma_list`, `literals` and `imports`.
- `scene_list` adds a new scene to its adventure.
- `writing` puts the new text on disk, unless a file has changed there.
"""
