"""The pictures, tileset, map and font of the burrow demo."""
