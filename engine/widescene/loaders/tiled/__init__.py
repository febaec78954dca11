"""Reads maps made in the Tiled editor, in two passes.

1. `maps` parses a map file into the plain data classes of `document`. It uses `properties` for
   custom properties, and `tilesets` for tiles. All three read the elements that `formats` gets from
   a file: by `xml`, or by `json_text` and `json_elements`, which make the same elements from JSON.
2. `scenes` turns that document into the declarations that an author could have written. It uses
   `images` for the art, and `atmosphere` for lamps and blend modes.

`shapes` serves both, with objects' outlines and tiles' collision shapes.

pytmx reads each object's geometry and decodes tile numbers. Its own `TiledMap` is not used: it
refuses infinite maps, zstd and some property names, unpacks data with no limit, and loses the
layers' order, groups and templates.
"""

from .formats import named_files
from .maps import read_map
from .scenes import declare_at, scene_from_map

__all__ = ["declare_at", "named_files", "read_map", "scene_from_map"]
