"""Reads a project from disk, and turns its declarations into a `LoadedAdventure`.

- `project` finds adventures and imports their code. `map_preview` makes one from a lone map.
- `adventures`, `scenes`, `cameras`, `objects` and `scripts` validate the declarations, top down.
- `verbs`, `dialogues`, `screens` and `theme` do the same for the interface. `control_bar` checks an
  author's controls, and fits each scene into the room above a bar.
- `styles`, `atmosphere`, `particles` and `sounds` load what is only seen or heard, and `gait` how
  an actor moves.
- `asset_folder` finds asset files by name, and `picture_versions` their versions in other
  `languages`. `images`, `sheets`, `aseprite`, `tiled`, `walk_masks`, `translations` (with
  `po_catalog`), `voices` and `mouth_cues` each read one kind of file.
- `manifest` lists the project files that a game needs.
- `unsupported` has the advice for file formats that the engine does not read.
"""
