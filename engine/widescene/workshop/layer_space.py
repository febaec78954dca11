"""`LayerSpace`: converts between the window and the ground, or any plane, in one frame."""

from ..model.loaded import LoadedPlane
from ..render.draw_list import DrawList
from ..render.parallax import LayerTransform
from ..space import Point


class LayerSpace:
    """Wherever a method takes a plane, None is the ground."""

    def __init__(self, draw_list: DrawList, seconds: float) -> None:
        self.view, self._screen_view = draw_list.view, draw_list.screen_back.view
        self._seconds = seconds

    def layer(self, plane: LoadedPlane | None = None) -> LayerTransform:
        view = self._screen_view if plane and plane.screen else self.view
        return LayerTransform.of(plane, view, self._seconds)

    def to_window(self, point: Point, plane: LoadedPlane | None = None) -> Point:
        layer = self.layer(plane)
        k = layer.view.magnification
        return layer.view.from_flat(
            (point[0] * k - layer.scroll[0], point[1] * k - layer.scroll[1])
        )

    def from_window(self, pixel: Point, plane: LoadedPlane | None = None) -> Point:
        layer = self.layer(plane)
        (x, y), k = layer.view.to_flat(pixel), layer.view.magnification
        return (x + layer.scroll[0]) / k, (y + layer.scroll[1]) / k
