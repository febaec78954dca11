"""`DebugDraw`: draws lines, labels and shading over a frame, in scene coordinates."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil, floor

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect

from ..camera import snap_pixel
from ..model.loaded import LoadedPlane
from ..render.draw_list import SpriteItem
from ..render.parallax import LayerTransform
from ..space import Box, Point
from ..ui.frame import Frame
from ..ui.theme import Colour, PanelStyle
from ..ui.widgets import Polyline
from ..walk import WalkGrid

_TAG = PanelStyle((20, 14, 22, 200), 4)


class DebugDraw:
    def __init__(self, frame: Frame, seconds: float) -> None:
        assert frame.draw_list
        self.frame, self._draw_list, self._seconds = frame, frame.draw_list, seconds
        self.ui, self.view = frame.ui, frame.draw_list.view
        self.has_shading = False
        self._tags: list[Rect] = []

    def layer(self, plane: LoadedPlane | None = None) -> LayerTransform:
        view = self._draw_list.screen_back.view if plane and plane.screen else self.view
        return LayerTransform.of(plane, view, self._seconds)

    def line(
        self,
        points: Sequence[Point],
        colour: Colour,
        *,
        closed: bool = False,
        plane: LoadedPlane | None = None,
    ) -> None:
        path = [self._to_window(each, plane) for each in points]
        self.ui.lines.append(Polyline(path + path[:1] if closed else path, colour))

    def cross(self, point: Point, colour: Colour, units: float = 6) -> None:
        (x, y), arm = self.view.to_window(point), self.ui.px(units)
        self.ui.lines += [
            Polyline([(x - arm, y - way), (x + arm, y + way)], colour) for way in (arm, -arm)
        ]

    def tag(
        self, text: str, point: Point, colour: Colour, plane: LoadedPlane | None = None
    ) -> None:
        x, y = self._to_window(point, plane)
        if self.ui.area.collidepoint(x, y):
            top = round(y) + 2
            for other in self._tags:  # two things on one spot must both be readable
                if other.inflate(self.ui.px(40), other.h).collidepoint(x, top):
                    top = other.bottom + 1
            widgets, first = self.ui.widgets, len(self.ui.widgets)
            self._tags.append(self.note(text, colour, topleft=(round(x) + 2, top)))
            widgets[:] = widgets[first:] + widgets[:first]  # behind notices and buttons

    def note(self, text: str, colour: Colour, **anchor: object) -> Rect:
        """Text at a place in the window."""
        words = self.ui.text(text, 12, colour, centred=False)
        rect = words.get_rect().inflate(self.ui.px(8), self.ui.px(2))
        for name, value in anchor.items():
            setattr(rect, name, value)
        self.ui.put_on(rect, _TAG, words)
        return rect

    def cells_in_view(self, grid: WalkGrid) -> tuple[slice, slice]:
        """The rows and columns. Where several cells share a pixel, only one of them is given."""
        seen = self.layer().visible_box
        step = max(1, floor(1 / (grid.cell * self.view.magnification)))
        columns, rows = (
            slice(
                max(0, floor((seen[i] - grid.origin[i]) / grid.cell)),
                max(0, ceil((seen[i + 2] - grid.origin[i]) / grid.cell)),
                step,
            )
            for i in (0, 1)
        )
        return rows, columns

    def shade(self, grid: WalkGrid, kinds: NDArray[np.integer], colours: Sequence[Colour]) -> None:
        """Colour the `cells_in_view`, each by its number in `kinds`."""
        self.has_shading = True
        if not kinds.size:
            return
        rows, columns = self.cells_in_view(grid)
        surface = pygame.image.frombytes(
            np.array(colours, np.uint8)[kinds].tobytes(), kinds.shape[::-1], "RGBA"
        )
        k, scroll = self.view.magnification, self.view.scroll()
        down, across = (side * rows.step for side in kinds.shape)
        box = Box(columns.start, rows.start, columns.start + across, rows.start + down)
        left, top, right, bottom = (
            snap_pixel((grid.origin[i % 2] + box[i] * grid.cell) * k) - scroll[i % 2]
            for i in range(4)
        )
        item = SpriteItem(surface, Rect(left, top, right - left, bottom - top), nearest_filter=True)
        main = replace(self._draw_list.main, items=(*self._draw_list.main.items, item))
        self._draw_list = replace(self._draw_list, main=main)
        self.frame = replace(self.frame, draw_list=self._draw_list)

    def _to_window(self, point: Point, plane: LoadedPlane | None) -> Point:
        layer = self.layer(plane)
        k = layer.view.magnification
        return layer.view.from_flat(
            (point[0] * k - layer.scroll[0], point[1] * k - layer.scroll[1])
        )
