"""`DebugDraw`: draws lines, labels and shading over a frame, in scene coordinates."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil, floor

import numpy as np
import pygame
from numpy.typing import NDArray
from pygame import Rect, Surface

from ..camera import snap_pixel
from ..model.loaded import LoadedPlane
from ..render.draw_list import DrawList, SpriteItem
from ..space import Box, Point, Size
from ..stage import Stage
from ..ui.frame import Frame
from ..ui.theme import Colour, PanelStyle
from ..ui.widgets import PlacedWidget, Polyline, Ui, UiStyle
from ..walk import WalkGrid
from .layer_space import LayerSpace

_TAG = PanelStyle((20, 14, 22, 200), 4)


class DebugDraw(LayerSpace):
    """It adds to the frame's widgets, but in the workshop's style and not the game's.

    `ui` covers the game's area. `window_ui` takes in the black bars too, and is for panels.
    """

    def __init__(self, frame: Frame, stage: Stage, style: UiStyle, window: Size) -> None:
        assert frame.draw_list
        super().__init__(frame.draw_list, stage.seconds_shown)
        self.frame, self.stage = frame, stage
        own = frame.ui
        self.ui = Ui(style, own.area, own.pointer)
        self.window_ui = Ui(style, Rect((0, 0), window), own.pointer)
        for ui in (self.ui, self.window_ui):
            ui.widgets, ui.lines, ui.taken = own.widgets, own.lines, own.taken
        self.has_shading = self.has_own_scene = False
        self._tags: list[Rect] = []

    def replace_scene(self, draw_list: DrawList, stage: Stage) -> None:
        """Show another stage in place of the game's, with none of the game's interface."""
        super().__init__(draw_list, stage.seconds_shown)
        for drawn in (self.ui.widgets, self.ui.lines, self.ui.taken):
            drawn.clear()
        self.frame, self.stage, self.has_own_scene = Frame(self.ui, draw_list), stage, True

    def add_sprite(self, item: SpriteItem) -> None:
        """In front of all that the main camera shows."""
        draw_list = self.frame.draw_list
        assert draw_list
        main = replace(draw_list.main, items=(*draw_list.main.items, item))
        self.frame = replace(self.frame, draw_list=replace(draw_list, main=main))

    def put_under(self, surface: Surface, rect: Rect) -> None:
        """Behind every widget."""
        self.ui.widgets.insert(0, PlacedWidget(rect, surface))

    def line(
        self,
        points: Sequence[Point],
        colour: Colour,
        *,
        closed: bool = False,
        plane: LoadedPlane | None = None,
    ) -> None:
        path = [self.to_window(each, plane) for each in points]
        self.ui.lines.append(Polyline(path + path[:1] if closed else path, colour))

    def cross(self, point: Point, colour: Colour, units: float = 6) -> None:
        (x, y), arm = self.view.to_window(point), self.ui.px(units)
        self.ui.lines += [
            Polyline([(x - arm, y - way), (x + arm, y + way)], colour) for way in (arm, -arm)
        ]

    def tag(
        self, text: str, point: Point, colour: Colour, plane: LoadedPlane | None = None
    ) -> None:
        x, y = self.to_window(point, plane)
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
        ui = self.window_ui
        words = ui.text(text, 12, colour, centred=False)
        rect = words.get_rect().inflate(ui.px(8), ui.px(2))
        for name, value in anchor.items():
            setattr(rect, name, value)
        ui.put_on(rect, _TAG, words)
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
        rect = Rect(left, top, right - left, bottom - top)
        self.add_sprite(SpriteItem(surface, rect, nearest_filter=True))
