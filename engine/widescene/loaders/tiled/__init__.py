"""Maps drawn in the Tiled editor.

`maps` reads a file into the plain `document`, with the values that Tiled itself holds. For that,
`xml` parses, and `properties`, `tilesets`, `cells`, `objects` and `outlines` each read their part.
Then `scenes` turns the document into the declarations that an author could have written, with
`things` for its objects, `pictures` for its art and `collisions` for its walls.

pytmx reads each object's geometry and decodes tile numbers. Its own `TiledMap` is not used: it
refuses infinite maps, zstd and some property names, unpacks data with no limit, and loses the
layers' order, groups and templates.
"""

from .maps import read_map
from .scenes import declare_at, scene_from_map

__all__ = ["declare_at", "read_map", "scene_from_map"]
