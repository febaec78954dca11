"""`MaskEditor`: paints a scene's walk mask over the live scene."""

from dataclasses import replace
from functools import lru_cache
from math import ceil, floor

import numpy as np
import pygame
from pygame import Vector2
from pygame.event import Event

from ..app.session import Session
from ..camera.constraints import to_scene_offset
from ..check.reachability import stand_points
from ..faults import Fault
from ..model.loaded import LoadedScene
from ..space import Box, Point, Shape, Size, add_points, clamp, lerp
from ..stage import Stage
from ..walk import WalkGrid
from ..walk.mask import Cells
from . import overlay
from .debug_draw import DebugDraw
from .mask_document import MaskDocument, OpenMasks
from .resize_card import ResizeCard
from .tool import Tool, ToolContext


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


_MODE_KEYS = {
    pygame.K_b: "brush",
    pygame.K_r: "rectangle",
    pygame.K_p: "polygon",
    pygame.K_f: "fill",
}
_SIZES = (1, 2, 3, 5, 8, 12, 20)  # cells
_SMALLER = (pygame.K_LEFTBRACKET, pygame.K_MINUS)
_LARGER = (pygame.K_RIGHTBRACKET, pygame.K_PLUS, pygame.K_EQUALS)
_PAINTING = (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT)
_BLOCKED, _CUT_OFF, _INK = (20, 0, 30, 70), (255, 150, 0, 150), (255, 255, 255, 255)


class MaskEditor(Tool):
    key, label, uses_mouse = pygame.K_F2, "F2 paint", True
    help = (
        "left: walkable  ·  right: blocked  ·  B brush  ·  [ ] size  ·  R rectangle  ·  "
        "P polygon, Enter to close  ·  F fill\n"
        "middle or Space drag: pan  ·  wheel: zoom  ·  C or arrows: back to the player  ·  "
        "Ctrl+Z undo  ·  Ctrl+Y redo  ·  Ctrl+S save"
    )

    def __init__(self, masks: OpenMasks) -> None:
        self._masks, self._resize_card = masks, ResizeCard()
        self.mode, self.size = "brush", 3
        self._stroke: tuple[Point, bool] | None = None  # where it has got to, and what it paints
        self._pressed_in: MaskDocument | None = None  # while a mouse button is down
        self._corners: list[Point] = []
        self._walkable = True  # what the polygon will be
        self._panning: Size | None = None
        self._space = False
        self._walkable_and_reached = lru_cache(maxsize=1)(_walkable_and_reached)

    def document(self, session: Session) -> MaskDocument:
        """That of the scene on show. It lasts through changes of scene and reloads."""
        if not (document := self._masks.of_scene(session)):
            raise Fault("an endless scene, or a map with no adventure, can have no mask")
        return document

    def is_modal(self, context: ToolContext) -> bool:
        document = self._masks.of_scene(context.session)
        return bool(document and document.awaits_answer)

    def interrupt(self) -> None:
        if self._pressed_in:
            self.end_stroke(self._pressed_in)

    def on_toggle(self, context: ToolContext) -> None:
        context.stage.override_camera(None)
        self.end_stroke(self.document(context.session))

    def handle(self, event: Event, context: ToolContext) -> bool:
        document = self.document(context.session)
        pixel, view, stage = context.pointer, context.view, context.stage
        if document.awaits_answer and self._resize_card.handle(event, context.hovered, document):
            return True
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            return self._key(event, document, stage)
        if event.type == pygame.WINDOWFOCUSLOST:
            self.end_stroke(document)
        if pixel is None:
            return False
        at = view.to_scene(pixel)
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._pressed_in = document
        match event.type:
            case pygame.MOUSEWHEEL:
                zoom = clamp(view.framing.zoom * 1.2**event.y, 0.02, 16)
                centre = lerp(at, view.framing.centre, view.framing.zoom / zoom)
                stage.override_camera(replace(view.framing, centre=centre, zoom=zoom))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_MIDDLE or self._space:
                self._panning = pixel
            case pygame.MOUSEBUTTONDOWN if event.button in _PAINTING:
                self._press(at, event.button == pygame.BUTTON_LEFT, document)
            case pygame.MOUSEMOTION if self._panning:
                framing = stage.camera.override or view.framing
                dx, dy = (Vector2(self._panning) - pixel) / view.scale
                centre = add_points(framing.centre, to_scene_offset((dx, dy), framing))
                stage.override_camera(replace(framing, centre=centre))
                self._panning = pixel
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
        self._stroke = self._panning = self._pressed_in = None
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
        debug_draw.shade(grid, kinds, [_BLOCKED, overlay.WALKABLE, _CUT_OFF, overlay.BARRED])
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
        tool = f"brush {self.size}" if self.mode == "brush" else self.mode
        return f"{tool}  ·  {document.file.path.name}{', unsaved' if document.unsaved else ''}"

    def _cursor(self, at: Point, cell: float) -> list[Point]:
        if self.mode == "brush":
            return [
                add_points(at, (x, y))
                for x, y in (Vector2(self.size * cell / 2, 0).rotate(15 * n) for n in range(24))
            ]
        if self.mode == "rectangle" and self._stroke:
            return list(Box.bounding([self._stroke[0], at]).corners)
        return [*self._corners, at]

    def _press(self, at: Point, walkable: bool, document: MaskDocument) -> None:
        if self.mode == "polygon":
            if not self._corners:
                self._walkable = walkable
            self._corners.append(at)
        elif self.mode == "fill":
            document.paint(
                flood_cells(document.grid.with_cells(document.cells != walkable), at), walkable
            )
        else:
            self._stroke = at, walkable
            if self.mode == "brush":
                document.paint(brush_cells(document.grid, at, at, self.size), walkable)

    def _key(self, event: Event, document: MaskDocument, stage: Stage) -> bool:
        key, control = event.key, event.mod & (pygame.KMOD_CTRL | pygame.KMOD_META)
        if key == pygame.K_SPACE:
            self._space = event.type == pygame.KEYDOWN
        elif event.type == pygame.KEYUP:
            return False
        elif control and key in (pygame.K_z, pygame.K_y):
            self.end_stroke(document)
            document.undo(redo=key == pygame.K_y or bool(event.mod & pygame.KMOD_SHIFT))
        elif control and key == pygame.K_s:
            self.end_stroke(document)
            document.save()
        elif key in _MODE_KEYS:
            self.end_stroke(document)
            self.mode, self._corners = _MODE_KEYS[key], []
        elif key in _SMALLER or key in _LARGER:
            way = -1 if key in _SMALLER else 1
            self.size = _SIZES[int(clamp(_SIZES.index(self.size) + way, 0, len(_SIZES) - 1))]
        elif self._corners and key in (pygame.K_RETURN, pygame.K_ESCAPE):
            if key == pygame.K_RETURN and len(self._corners) > 2:
                document.fill(Shape(tuple(self._corners)), self._walkable)
                document.commit()
            self._corners = []
        else:
            if key in (pygame.K_c, pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN):
                stage.override_camera(None)
            return False
        return True


def _walkable_and_reached(painted: WalkGrid, scene: LoadedScene) -> tuple[WalkGrid, WalkGrid]:
    """The ground that a mask would give, and the part of it that the spawn can reach."""
    ground = painted.with_cells(painted.cells & ~scene.walls.cells)
    return ground, ground.region(ground.nearest(scene.spawn) or scene.spawn)
