"""`widescene import`: makes a scene from a layered painting. It needs the `psd` extra.

Reading the painting:

- `document` opens the file, and names what in it cannot be drawn.
- `layer_names` has the rules for names, and `layer_tree` applies them to the layers and groups.
- `compositing` draws a layer, and `markers` reads hotspots and the mask from what was drawn.
- `artwork` decides what goes into each picture, and which planes are in front.
- `layout` places the pictures in a scene, and `comparison` checks that against the painting.

Changing the project:

- `destination` finds what the project has already.
- `scene_source` writes a new scene's code, and `author_code` reads the code that is there.
- `record` remembers what an import wrote, and `code_changes` says which lines must change.
- `run` has the steps in order, and gives the files to write.
"""
