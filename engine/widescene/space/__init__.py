"""Plain geometry: points, boxes, areas and polylines. It knows no scene, window or grid."""

from .polyline import cut, length
from .shapes import Box, Point, Shape, Size, clamp, lerp, plus

__all__ = ["Box", "Point", "Shape", "Size", "clamp", "cut", "length", "lerp", "plus"]
