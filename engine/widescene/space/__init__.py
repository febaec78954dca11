"""Plain geometry: points, boxes, areas, polylines and an index. It knows no scene or window."""

from .index import Index
from .polyline import cut, length
from .shapes import Box, Point, Shape, Size, clamp, lerp, plus

__all__ = ["Box", "Index", "Point", "Shape", "Size", "clamp", "cut", "length", "lerp", "plus"]
