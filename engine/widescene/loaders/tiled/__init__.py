"""Reads maps made in the Tiled editor, in two passes.

1. `maps` parses a `.tmx` file into the plain data classes of `document`. It uses `xml` for elements
   and custom properties, and `tilesets` for tiles.
2. `scenes` turns that document into the declarations that an author could have written. It uses
   `images` for the art.

`shapes` serves both, with objects' outlines and tiles' collision shapes.

pytmx reads each object's geometry and decodes tile numbers. Its own `TiledMap` is not used: it
refuses infinite maps, zstd and some property names, unpacks data with no limit, and loses the
layers' order, groups and templates.
"""

from .maps import read_map
from .scenes import declare_at, scene_from_map

__all__ = ["declare_at", "read_map", "scene_from_map"]
