"""Art in memory. `loaders` reads it from files, and `render` draws it.

- `images`: lazily loaded images, animations and sprite sheets, and which animation suits a pose.
- `tag_aliases`: the names that artists give animations. `mouths`: the frame for a mouth shape.
- `particle_art`: the pictures of the particle presets.
- `tile_layer`: tile layers, which are rendered one region at a time.
- `fonts`: typefaces, and setting text in any script and direction.
- `language_codes`: the language, script and region in a code.
- `memory`: the one budget for images, sounds and textures. `allocator` returns what it frees.
"""
