"""`Sketch`: marks on a frame that stay on the ground which they describe."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil, floor

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect

from ..app.frame import Frame
from ..camera import whole
from ..model.loaded import LoadedPlane
from ..render.placing import Layer
from ..render.tableau import Stamp
from ..space import Box, Point
from ..ui import Line, skin
from ..ui.shapes import Colour
from ..walk import WalkGrid

_TAG = skin.Finish((20, 14, 22, 200), 4)


class Sketch:
    def __init__(self, frame: Frame, seconds: float) -> None:
        assert frame.tableau
        self.frame, self._tableau, self._seconds = frame, frame.tableau, seconds
        self.layout, self.view = frame.layout, frame.tableau.view
        self._tags: list[Rect] = []

    def layer(self, plane: LoadedPlane | None = None) -> Layer:
        view = self._tableau.behind.view if plane and plane.screen else self.view
        return Layer.of(plane, view, self._seconds)

    def line(
        self,
        points: Sequence[Point],
        colour: Colour,
        *,
        closed: bool = False,
        plane: LoadedPlane | None = None,
    ) -> None:
        path = [self._to_window(each, plane) for each in points]
        self.layout.lines.append(Line(path + path[:1] if closed else path, colour))

    def cross(self, point: Point, colour: Colour, units: float = 6) -> None:
        (x, y), arm = self.view.to_window(point), self.layout.px(units)
        self.layout.lines += [
            Line([(x - arm, y - way), (x + arm, y + way)], colour) for way in (arm, -arm)
        ]

    def tag(
        self, text: str, point: Point, colour: Colour, plane: LoadedPlane | None = None
    ) -> None:
        x, y = self._to_window(point, plane)
        if self.layout.area.collidepoint(x, y):
            top = round(y) + 2
            for other in self._tags:  # two things on one spot must both be readable
                if other.inflate(self.layout.px(40), other.h).collidepoint(x, top):
                    top = other.bottom + 1
            widgets, first = self.layout.widgets, len(self.layout.widgets)
            self._tags.append(self.note(text, colour, topleft=(round(x) + 2, top)))
            widgets[:] = widgets[first:] + widgets[:first]  # behind notices and buttons

    def note(self, text: str, colour: Colour = skin.CREAM, **anchor: object) -> Rect:
        """Text at a place in the window."""
        words = self.layout.text(text, 12, colour, centred=False)
        rect = words.get_rect().inflate(self.layout.px(8), self.layout.px(2))
        for name, value in anchor.items():
            setattr(rect, name, value)
        self.layout.put_on(rect, _TAG, words)
        return rect

    def cells_in_view(self, grid: WalkGrid) -> tuple[slice, slice]:
        seen = self.layer().seen
        columns, rows = (
            slice(
                max(0, floor((seen[i] - grid.origin[i]) / grid.cell)),
                max(0, ceil((seen[i + 2] - grid.origin[i]) / grid.cell)),
            )
            for i in (0, 1)
        )
        return rows, columns

    def shade(self, grid: WalkGrid, kinds: NDArray[np.integer], colours: Sequence[Colour]) -> None:
        """Colour the `cells_in_view`, each by its number in `kinds`."""
        if not kinds.size:
            return
        rows, columns = self.cells_in_view(grid)
        surface = pygame.image.frombytes(
            np.array(colours, np.uint8)[kinds].tobytes(), kinds.shape[::-1], "RGBA"
        )
        k, scroll = self.view.magnification, self.view.scroll()
        box = Box(
            columns.start, rows.start, columns.start + kinds.shape[1], rows.start + kinds.shape[0]
        )
        left, top, right, bottom = (
            whole((grid.origin[i % 2] + box[i] * grid.cell) * k) - scroll[i % 2] for i in range(4)
        )
        stamp = Stamp(surface, Rect(left, top, right - left, bottom - top), crisp=True)
        main = replace(self._tableau.main, marks=(*self._tableau.main.marks, stamp))
        self._tableau = replace(self._tableau, main=main)
        self.frame = replace(self.frame, tableau=self._tableau)

    def _to_window(self, point: Point, plane: LoadedPlane | None) -> Point:
        layer = self.layer(plane)
        k = layer.view.magnification
        return layer.view.from_flat(
            (point[0] * k - layer.scroll[0], point[1] * k - layer.scroll[1])
        )
