"""Drawing and picking.

A frame goes from the stage to the window through these modules:

- `build` turns the stage into a `DrawList`. It places things with `parallax`, and rasterises
  `@scene.draw` functions with `pen`.
- `draw_list` is that list: plain data, back to front, and only what is in view. Drawing and picking
  both read it, so a thing is hit exactly where it was drawn.
- `renderer` does occlusion culling, and submits textured quads to a back end.
- `images` splits images into chunks and makes mipmaps. `textures` caches the chunks as textures.
- `backends` has the `Backend` protocol, and its SDL and software implementations.

`previews` draws with no window, for scene shots, covers and icons.
"""
