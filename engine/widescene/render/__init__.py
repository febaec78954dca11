"""Drawing and picking.

A frame goes from the stage to the window through these modules:

- `build` turns the stage into a `DrawList`, and `passes` lists what each camera sees. They place
  planes with `parallax` and actors and props with `bodies`, and rasterise `@scene.draw` functions
  with `pen`. `styles`, `particles` and `walk_behinds` serve the declarations of those names, and
  `particle_motion` says where particles are.
- `lamps` says where each lamp is and how bright, `falloff` draws it, and `lighting` decides what it
  falls on. `ground_effects` gives bodies their `regions`' tints, `shadows`, and reflections in
  `mirrors`, which `polygon_clip` cuts to shape.
- `draw_list` is that list: plain data, back to front, and only what is in view. Drawing and picking
  both read it, so a thing is hit exactly where it was drawn.
- `renderer` does occlusion culling, and submits textured quads to a back end.
- `images` splits images into chunks and makes mipmaps. `textures` caches the chunks as textures.
- `backends` has the `Backend` protocol, and its SDL, software and Canvas2D implementations.

`previews` draws with no window, for scene shots, covers and icons. It shares `shading`, which tints
and lights on the CPU, with the software back end.
"""
