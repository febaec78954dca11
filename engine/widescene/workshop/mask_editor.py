"""`MaskEditor`: paints a scene's walk mask over the live scene."""

from functools import lru_cache, partial
from math import ceil, dist, floor

import numpy as np
import pygame
from pygame import Vector2
from pygame.event import Event

from ..app.session import Session
from ..check.reachability import stand_points
from ..faults import Fault
from ..model.loaded import LoadedScene
from ..space import Box, Point, Shape, add_points, clamp
from ..walk import WalkGrid
from ..walk.mask import Cells
from . import overlay
from .debug_draw import DebugDraw
from .drafts import Drafts, is_drafts_key
from .mask_document import MaskDocument
from .pan_zoom import PanZoom
from .resize_card import ResizeCard
from .tool import Tool, ToolContext
from .toolbar import ToolButton
from .wand import Wand


def brush_cells(grid: WalkGrid, start: Point, end: Point, size: int) -> Cells:
    """A round brush `size` cells across, swept along a line however long."""
    a, b = (
        np.floor(np.subtract(each, grid.origin) / grid.cell + (size + 1) % 2 / 2) + size % 2 / 2
        for each in (start, end)
    )
    # Any less, and a thin slanting stroke would join only at corners, where no one can pass.
    radius = max(size / 2, 0.75) if (a != b).all() else size / 2
    low, high = np.minimum(a, b) - radius, np.maximum(a, b) + radius
    columns, rows = (
        np.arange(max(0, floor(low[i])), min(grid.size[i], ceil(high[i]))) for i in (0, 1)
    )
    x, y, (dx, dy) = columns + 0.5 - a[0], rows[:, None] + 0.5 - a[1], b - a
    share = np.clip((x * dx + y * dy) / ((dx * dx + dy * dy) or 1), 0, 1)
    covered = np.zeros(grid.cells.shape, bool)
    covered[np.ix_(rows, columns)] = np.hypot(x - share * dx, y - share * dy) <= radius
    return covered


def flood_cells(grid: WalkGrid, point: Point) -> Cells:
    """All of a grid's ground that joins the cell under a point."""
    cell = np.floor(np.subtract(point, grid.origin) / grid.cell)
    x, y = (cell + 0.5) * grid.cell + grid.origin
    return grid.region((x, y)).cells


_MODES = {
    "brush": (pygame.K_b, "drag to paint"),
    "rectangle": (pygame.K_r, "drag a rectangle"),
    "polygon": (pygame.K_p, "click its corners, and then the first again or Enter"),
    "fill": (pygame.K_f, "click to fill"),
    "wand": (pygame.K_w, "click on the painting, for all that joins it in about that colour"),
}
_SIZES = (1, 2, 3, 5, 8, 12, 20)  # cells
_TOLERANCES = (2, 5, 10, 15, 20, 30, 45, 60, 90)  # distances between colours
_SMALLER = (pygame.K_LEFTBRACKET, pygame.K_MINUS)
_LARGER = (pygame.K_RIGHTBRACKET, pygame.K_PLUS, pygame.K_EQUALS)
_PAINTING = (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT)
_BLOCKED, _CUT_OFF, _INK = (20, 0, 30, 70), (255, 150, 0, 150), (255, 255, 255, 255)
_PICKED = (255, 60, 220, 130)
_CLOSING_REACH = 8  # window pixels, from a polygon's first corner


class MaskEditor(Tool):
    key, label, tip = pygame.K_F2, "Paint", "F2: paint where the player can walk"
    uses_mouse = True

    def __init__(self, drafts: Drafts, pan_zoom: PanZoom) -> None:
        self._drafts, self._masks, self._pan_zoom = drafts, drafts.masks, pan_zoom
        self._resize_card, self._wand = ResizeCard(), Wand()
        self.mode, self.size, self.tolerance = "brush", 3, 20
        self._stroke: tuple[Point, bool] | None = None  # where it has got to, and what it paints
        self._pressed_in: MaskDocument | None = None  # while a mouse button is down
        self._corners: list[Point] = []
        self._walkable = True  # what the polygon will be
        self._walkable_and_reached = lru_cache(maxsize=1)(_walkable_and_reached)

    def help(self, context: ToolContext) -> str:
        return (
            f"{_MODES[self.mode][1]}  ·  left: walkable  ·  right: blocked\n"
            "middle or Space drag: pan  ·  wheel: zoom  ·  arrows: walk"
        )

    def buttons(self, context: ToolContext) -> list[list[ToolButton]]:
        modes = [
            ToolButton(
                mode.title(), partial(self._set_mode, mode), chr(key).upper(), mode == self.mode
            )
            for mode, (key, _) in _MODES.items()
        ]
        amounts = {"brush": f"size {self.size}", "wand": f"tolerance {self.tolerance}"}
        stepper = [
            ToolButton("-", partial(self._step_amount, -1), "["),
            ToolButton(amounts.get(self.mode, ""), is_enabled=False),
            ToolButton("+", partial(self._step_amount, 1), "]"),
        ]
        undo, view = self._drafts.undo_buttons(context.session), self._pan_zoom.buttons(context)
        return [modes, view, undo, stepper if self.mode in amounts else []]

    def document(self, session: Session) -> MaskDocument:
        """That of the scene on show. It lasts through changes of scene and reloads."""
        if not (document := self._masks.of_scene(session)):
            raise Fault("an endless scene, or a map with no adventure, can have no mask")
        return document

    def is_modal(self, context: ToolContext) -> bool:
        document = self._masks.of_scene(context.session)
        return bool(document and document.awaits_answer)

    def interrupt(self) -> None:
        self._pan_zoom.stop()
        if self._pressed_in:
            self.end_stroke(self._pressed_in)

    def on_toggle(self, context: ToolContext) -> None:
        self.end_stroke(self.document(context.session))

    def handle(self, event: Event, context: ToolContext) -> bool:
        document = self.document(context.session)
        pixel, view = context.pointer, context.view
        if document.awaits_answer and self._resize_card.handle(event, context.hovered, document):
            return True
        if self._pan_zoom.handle(event, context):
            return event.type != pygame.MOUSEMOTION
        if event.type == pygame.KEYDOWN:
            return self._key(event, document, context)
        if event.type == pygame.WINDOWFOCUSLOST:
            self.interrupt()
        if pixel is None:
            return False
        at = view.to_scene(pixel)
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._pressed_in = document
        match event.type:
            case pygame.MOUSEBUTTONDOWN if event.button in _PAINTING:
                self._press(at, event.button == pygame.BUTTON_LEFT, document, context)
            case pygame.MOUSEMOTION | pygame.MOUSEBUTTONUP if self._stroke and self.mode == "brush":
                document.paint(
                    brush_cells(document.grid, self._stroke[0], at, self.size), self._stroke[1]
                )
                self._stroke = at, self._stroke[1]
            case pygame.MOUSEBUTTONUP if self._stroke and self.mode == "rectangle":
                document.fill(Shape(Box.bounding([self._stroke[0], at]).corners), self._stroke[1])
        if event.type == pygame.MOUSEBUTTONUP:
            self.end_stroke(document)
        return event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)

    def end_stroke(self, document: MaskDocument) -> None:
        self._stroke = self._pressed_in = None
        document.commit()

    def draw(self, debug_draw: DebugDraw, context: ToolContext) -> None:
        stage, document = context.stage, self.document(context.session)
        self._resize_card.aim_camera(
            document if document.awaits_answer else None, stage, debug_draw
        )
        scene, grid = stage.queries.scene, document.grid
        ground, reached = self._walkable_and_reached(grid, scene)
        seen = debug_draw.cells_in_view(grid)
        cut_off = ground.cells[seen] & ~reached.cells[seen]
        kinds = np.where(document.cells[seen], np.where(scene.walls.cells[seen], 3, 1 + cut_off), 0)
        is_idle = not (context.hovered or self._pressed_in or document.awaits_answer)
        if self.mode == "wand" and context.pointer and is_idle:
            at = debug_draw.view.to_scene(context.pointer)
            kinds[self._wand.pick(stage.queries, grid, at, self.tolerance)[seen]] = 4
        colours = [_BLOCKED, overlay.WALKABLE, _CUT_OFF, overlay.BARRED, _PICKED]
        debug_draw.shade(grid, kinds, colours)
        debug_draw.line(scene.box.corners, _INK, closed=True)
        stands = [(thing.name, at) for thing, at in stand_points(scene)]
        for name, point in [("spawn", scene.spawn), *stands]:
            fine = reached.walkable(point)
            debug_draw.cross(point, _INK if fine else overlay.OBSTACLE, 5 if fine else 9)
            if not fine:
                debug_draw.tag(f"{name}: cut off", point, overlay.OBSTACLE)
        if document.awaits_answer:
            self._resize_card.draw(debug_draw, document)
        elif debug_draw.ui.pointer:
            at = debug_draw.view.to_scene(debug_draw.ui.pointer)
            if scene.has_player and not self._stroke:
                debug_draw.line(ground.route(stage.player.at, at), overlay.ROUTE)
            debug_draw.line(self._cursor(at, grid.cell), _INK, closed=True)

    def warning(self, context: ToolContext) -> str:
        return self.document(context.session).file.record.note

    def status(self, context: ToolContext) -> str:
        document = self.document(context.session)
        return f"{document.file.path.name}{', unsaved' if document.unsaved else ''}"

    def _cursor(self, at: Point, cell: float) -> list[Point]:
        if self.mode == "brush":
            return [
                add_points(at, (x, y))
                for x, y in (Vector2(self.size * cell / 2, 0).rotate(15 * n) for n in range(24))
            ]
        if self.mode == "rectangle" and self._stroke:
            return list(Box.bounding([self._stroke[0], at]).corners)
        return [*self._corners, at]

    def _press(
        self, at: Point, walkable: bool, document: MaskDocument, context: ToolContext
    ) -> None:
        if self.mode == "polygon":
            reach = _CLOSING_REACH / context.view.magnification
            if len(self._corners) > 2 and dist(at, self._corners[0]) <= reach:
                return self._close_polygon(document)
            self._walkable = self._walkable if self._corners else walkable
            return self._corners.append(at)
        grid = document.grid
        if self.mode == "fill":
            return document.paint(
                flood_cells(grid.with_cells(document.cells != walkable), at), walkable
            )
        if self.mode == "wand":
            picked = self._wand.pick(context.session.queries, grid, at, self.tolerance)
            return document.paint(picked, walkable)
        self._stroke = at, walkable
        if self.mode == "brush":
            document.paint(brush_cells(grid, at, at, self.size), walkable)

    def _close_polygon(self, document: MaskDocument) -> None:
        corners, self._corners = self._corners, []
        if len(corners) > 2:
            document.fill(Shape(tuple(corners)), self._walkable)
            document.commit()

    def _set_mode(self, mode: str) -> None:
        self.interrupt()
        self.mode, self._corners = mode, []

    def _step_amount(self, way: int) -> None:
        def stepped(amounts: tuple[int, ...], present: int) -> int:
            return amounts[int(clamp(amounts.index(present) + way, 0, len(amounts) - 1))]

        if self.mode == "wand":
            self.tolerance = stepped(_TOLERANCES, self.tolerance)
        else:
            self.size = stepped(_SIZES, self.size)

    def _key(self, event: Event, document: MaskDocument, context: ToolContext) -> bool:
        key = event.key
        if is_drafts_key(event):
            self.end_stroke(document)
            self._drafts.on_key(event, context.session, is_painting=True)
        elif mode := next((name for name, (own, _) in _MODES.items() if own == key), None):
            self._set_mode(mode)
        elif key in _SMALLER or key in _LARGER:
            self._step_amount(-1 if key in _SMALLER else 1)
        elif self._corners and key == pygame.K_RETURN:
            self._close_polygon(document)
        elif self._corners and key == pygame.K_ESCAPE:
            self._corners = []
        else:
            if key in (pygame.K_c, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN):
                context.stage.override_camera(None)
            return False
        return True


def _walkable_and_reached(painted: WalkGrid, scene: LoadedScene) -> tuple[WalkGrid, WalkGrid]:
    """The ground that a mask would give, and the part of it that the spawn can reach."""
    ground = painted.with_cells(painted.cells & ~scene.walls.cells)
    return ground, ground.region(ground.nearest(scene.spawn) or scene.spawn)
