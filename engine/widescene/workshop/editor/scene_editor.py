"""`SceneEditor`: the tool. It sends each event to the part that wants it, and draws them all."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import Rect, Vector2
from pygame.event import Event

from ...camera import Framing
from ...faults import Fault
from ...model.loaded import LoadedPlane
from ...space import Box, Size
from ...visibility.buttons import interface_unit
from ..debug_draw import DebugDraw
from ..drafts import Drafts, has_control
from ..pan_zoom import PanZoom, pan
from ..tool import Tool, ToolContext
from ..toolbar import ToolButton, draw_menu
from . import marks
from .adding import AREAS, PICTURES, POINTS, Adding
from .card import Card
from .deleting import delete_grip, delete_item
from .dragging import Dragging
from .item_buttons import buttons_for
from .items import SceneItem, word_for
from .new_scene import ask_for_scene
from .panel import WIDTH as PANEL_WIDTH
from .panel import ItemPanel
from .picking import body_of, items_at
from .preview import Preview
from .scripts import open_script
from .workspace import Workspace

_REACH = 8  # units, from the pointer to a grip
_EDGE, _EDGE_SPEED = 8, 700  # units from the view's edge in which a drag scrolls, and a second
_EDGE_DELAY = 0.4  # seconds, so that a drag which only ends there scrolls nothing
_HELP = (
    "click: select  ·  again: what is behind  ·  double click: a plane  ·  drag: move or pan  ·  "
    "arrows: nudge"
)


class SceneEditor(Tool):
    key, label, tip = pygame.K_F7, "Edit", "F7: lay out the scene. The game waits meanwhile"
    uses_mouse = pauses = True

    def __init__(self, drafts: Drafts, pan_zoom: PanZoom, notify: Callable[[str], None]) -> None:
        self._drafts, self._pan_zoom = drafts, pan_zoom
        self.workspace = workspace = Workspace(drafts, notify)
        self._dragging, self._adding = Dragging(workspace), Adding(workspace)
        self._panel = ItemPanel(workspace, self._reveal)
        self._shows_panel, self._shows_menu = True, False
        self._previewed: object = None  # what the preview was made from
        self._context: ToolContext | None = None
        self._seconds_at_edge = 0.0

    def help(self, context: ToolContext) -> str:
        return self._adding.help if self._adding.sketch else _HELP

    def is_modal(self, context: ToolContext) -> bool:
        return self._card is not None

    def is_typing(self) -> bool:
        return bool(self._card and self._card.suggest)

    def interrupt(self) -> None:
        self._pan_zoom.stop()
        self._dragging.finish()

    def on_toggle(self, context: ToolContext) -> None:
        self._adding.sketch, self._shows_menu = None, False
        self.interrupt()

    def buttons(self, context: ToolContext) -> list[list[ToolButton]]:
        def show(*, menu: bool = False, panel: bool = False) -> None:
            self._shows_menu = menu and not self._shows_menu
            self._shows_panel ^= panel

        is_adding = self._shows_menu or self._adding.sketch is not None
        return [
            [
                ToolButton("Add…", partial(show, menu=True), "A: draw or place a thing", is_adding),
                ToolButton(
                    "List", partial(show, panel=True), "L: all that is here", self._shows_panel
                ),
                ToolButton("Scenes…", self._ask_which_scene, "Go to another scene"),
            ],
            self._pan_zoom.buttons(context, self._covered(context)),
            self._drafts.undo_buttons(context.session),
        ]

    def update(self, seconds: float, context: ToolContext) -> None:
        workspace, pixel = self._sync(context), context.pointer
        if (scene := workspace.awaited_scene) and scene in context.session.adventure.scenes:
            workspace.awaited_scene = None
            workspace.go_to(scene)
        self._dragging.update(seconds)
        sketch = self._adding.sketch
        is_dragging = self._dragging.follows_pointer or (sketch and sketch.is_rectangle)
        way = _way_off_edge(pixel, context) if pixel and is_dragging else Vector2()
        self._seconds_at_edge = self._seconds_at_edge + seconds if way else 0
        if pixel and self._seconds_at_edge > _EDGE_DELAY:
            x, y = way * _EDGE_SPEED * interface_unit(context.view.viewport) * seconds
            pan(context, (x, y))
            self._sync(context)
            self._dragging.move(pixel, self._reach)

    def handle(self, event: Event, context: ToolContext) -> bool:
        self._sync(context)
        if card := self._card:
            card.handle(event)
            return hasattr(event, "pos") or event.type in (pygame.KEYDOWN, pygame.TEXTINPUT)
        if event.type == pygame.DROPFILE:
            self._drop(Path(event.file), context)
        elif event.type == pygame.WINDOWFOCUSLOST:
            self.interrupt()
            return False
        elif event.type == pygame.MOUSEWHEEL and self._is_on_panel(context.pointer):
            self._panel.scroll(event)
        elif not self._pan_zoom.handle(event, context):
            if event.type in (pygame.KEYDOWN, pygame.KEYUP):
                return self._dragging.on_key(event) or self._on_key(event, context)
            return self._on_mouse(event, context)
        return True

    def draw(self, debug_draw: DebugDraw, context: ToolContext) -> None:
        workspace = self._sync(context)
        preview, selected, pointer = workspace.preview, workspace.selected, context.pointer
        debug_draw.replace_scene(
            preview.look(self._framing(context), context.window), preview.stage
        )
        hovered, lit = self._panel.hovered if self._shows_panel else None, [workspace.grip_id]
        is_free = not (context.hovered or self._card)
        if pointer and is_free and not (self._adding.sketch or self._dragging.is_under_way):
            if grip := self._dragging.grip_at(pointer, self._reach):
                lit.append(grip.id)
            elif (pile := items_at(pointer, self._reach, preview)) and not pile[0][0].is_backdrop:
                hovered = pile[0][0]
        marks.draw_items(debug_draw, preview, selected, hovered)
        if selected:
            marks.draw_grips(debug_draw, preview, selected, lit)
        if (unnamed := self._adding.unnamed) and unnamed[0] is self._card:
            marks.draw_place(debug_draw, *unnamed[1:])
        if pointer and self._adding.sketch:
            marks.draw_sketch(debug_draw, preview, self._adding, pointer)

    def draw_panels(self, debug_draw: DebugDraw, context: ToolContext, corner: Size) -> None:
        ui, selected = debug_draw.window_ui, self.workspace.selected
        self._panel.rect = Rect(0, 0, 0, 0)
        if self._card:
            self._card.draw(ui)
        elif self._shows_menu:
            draw_menu(ui, self._menu(), *corner)
        elif self._shows_panel:
            self._panel.draw(
                ui, *corner, list(buttons_for(self.workspace, selected)) if selected else []
            )

    @property
    def _card(self) -> Card | None:
        card = self.workspace.card
        return card if card and not card.is_closed else None

    @property
    def _reach(self) -> float:
        return _REACH * interface_unit(self.workspace.preview.space.view.viewport)

    def _framing(self, context: ToolContext) -> Framing:
        return context.stage.camera.override or context.stage.camera.framing

    def _sync(self, context: ToolContext) -> Workspace:
        """Bring the preview up to date with the edits, the story and the camera."""
        workspace, session, self._context = self.workspace, context.session, context
        workspace.session, workspace.document = session, self._drafts.layouts.of(session.adventure)
        state, shown = session.queries.codec.encode(session.queries.state), workspace.document.shown
        if self._previewed != (previewed := (id(shown), state)):
            workspace.preview, self._previewed = Preview(shown, session), previewed
        workspace.preview.look(self._framing(context), context.window)
        return workspace

    def _covered(self, context: ToolContext) -> int:
        """How many window pixels of the view's left side the list may cover."""
        right = (PANEL_WIDTH + 8) * interface_unit(Rect((0, 0), context.window))
        return max(0, round(right) - context.view.viewport.left) if self._shows_panel else 0

    def _is_on_panel(self, pixel: Size | None) -> bool:
        return pixel is not None and self._panel.rect.collidepoint(pixel)

    def _on_mouse(self, event: Event, context: ToolContext) -> bool:
        pixel, reach, adding, dragging = context.pointer, self._reach, self._adding, self._dragging
        if pixel is None or not hasattr(event, "pos"):
            return False
        button = getattr(event, "button", None)
        if event.type == pygame.MOUSEBUTTONDOWN and self._shows_menu:
            self._shows_menu = False
        elif event.type == pygame.MOUSEBUTTONDOWN and button == pygame.BUTTON_LEFT:
            adding.press(pixel) if adding.sketch else dragging.press(pixel, reach)
        elif event.type == pygame.MOUSEBUTTONDOWN and button == pygame.BUTTON_RIGHT:
            if adding.sketch:
                adding.step_back()
            elif not dragging.is_under_way and (grip := dragging.grip_at(pixel, reach)):
                delete_grip(self.workspace, grip)
        elif event.type == pygame.MOUSEMOTION:
            adding.move(pixel, reach)
            if start := dragging.move(pixel, reach):
                self._pan_zoom.start(start)
                self._pan_zoom.handle(event, context)
        elif event.type == pygame.MOUSEBUTTONUP and button == pygame.BUTTON_LEFT:
            adding.release(pixel, reach) if adding.sketch else dragging.release()
        return True

    def _on_key(self, event: Event, context: ToolContext) -> bool:
        """The game gets no key from here. Escape with nothing to cancel closes the editor."""
        workspace, key, selected = self.workspace, event.key, self.workspace.selected
        if event.type == pygame.KEYUP or pygame.K_F1 <= key <= pygame.K_F12:
            return False
        if key == pygame.K_ESCAPE:
            return self._back_out()
        if key in (pygame.K_LSHIFT, pygame.K_RSHIFT):  # which may come in the middle of a nudge
            return True
        self._dragging.finish()
        if has_control(event):
            self._drafts.on_key(event, context.session)
        elif key in (pygame.K_RETURN, pygame.K_KP_ENTER) and self._adding.sketch:
            self._adding.close_polygon()
        elif key in (pygame.K_DELETE, pygame.K_BACKSPACE) and self._adding.sketch:
            self._adding.step_back()
        elif key in (pygame.K_DELETE, pygame.K_BACKSPACE) and selected:
            grip = self._dragging.active_grip()
            if not (grip and grip.id == workspace.grip_id and delete_grip(workspace, grip)):
                delete_item(workspace, selected)
        elif key == pygame.K_e and selected:
            open_script(workspace, selected)
        elif key == pygame.K_TAB and (items := list(workspace.preview.items.values())):
            way = -1 if event.mod & pygame.KMOD_SHIFT else 1
            index = items.index(selected) + way if selected else min(0, way)
            self._panel.choose(items[index % len(items)])
        elif key == pygame.K_a:
            self._shows_menu = not self._shows_menu
        elif key == pygame.K_l:
            self._shows_panel = not self._shows_panel
        elif key == pygame.K_c:
            context.stage.override_camera(None)
        return bool(key != pygame.K_t)

    def _back_out(self) -> bool:
        if self._dragging.is_under_way:
            self._dragging.cancel()
        elif self._adding.sketch or self._shows_menu:
            self._adding.sketch, self._shows_menu = None, False
        elif self.workspace.selected:
            self.workspace.select(None)
        else:
            return False
        return True

    def _drop(self, path: Path, context: ToolContext) -> None:
        """Not every system says where a file was dropped. It then stands low in the middle."""
        area, pixel = context.view.viewport, context.pointer
        is_known = pixel and area.collidepoint(pixel) and not context.hovered
        self._adding.drop(
            path, pixel if pixel and is_known else (area.centerx, area.y + 0.8 * area.h)
        )

    def _menu(self) -> list[list[ToolButton]]:
        def choose(start: Callable[[], None]) -> None:
            self._shows_menu = False
            start()

        def button(kind: str) -> ToolButton:
            start = partial(self._adding.start, kind)
            return ToolButton(word_for(kind).capitalize(), partial(choose, start))

        scene = ToolButton("Scene", partial(choose, partial(ask_for_scene, self.workspace)))
        return [*([*map(button, kinds)] for kinds in (PICTURES, AREAS, POINTS)), [scene]]

    def _reveal(self, item: SceneItem) -> None:
        """Pan to an item, unless it is already in view and clear of the list."""
        preview, context = self.workspace.preview, self._context
        grip = body_of(item, preview)
        if not (context and grip) or isinstance(item.picture, LoadedPlane):
            return
        plane, area = grip.handle.plane, preview.space.view.viewport
        pixel = preview.space.to_window(grip.at, plane)
        left = area.left + self._covered(context)
        if area.inflate(-8, -8).collidepoint(pixel) and pixel[0] > left + 8:
            return
        parallax = plane.parallax if plane else (1, 1)
        goal = (left + area.right) / 2, area.y + 0.6 * area.h
        x, y = ((pixel[n] - goal[n]) / parallax[n] if parallax[n] else 0 for n in (0, 1))
        is_level = area.top < pixel[1] < area.bottom
        pan(context, (x, 0 if is_level else y))

    def _ask_which_scene(self) -> None:
        workspace = self.workspace
        if len(scenes := list(workspace.session.adventure.scenes)) < 2:
            raise Fault("There is no other scene yet. Add… can make one.")
        workspace.card = Card(
            "Go to a scene",
            lambda card: workspace.go_to(card.choice),
            "Go",
            choices=scenes,
            choice=workspace.scene_name,
        )


def _way_off_edge(pixel: Size, context: ToolContext) -> Vector2:
    """Which way to scroll for a pointer at the view's edge. It stops where the scene ends."""
    area, bounds = context.view.viewport, context.session.queries.scene.bounds
    margin = _EDGE * interface_unit(area)
    inner = Box(*area.topleft, *area.bottomright).inflated(-margin, -margin)
    at, way = context.view.to_scene(pixel), Vector2(pixel) - inner.nearest(pixel)
    for axis in (0, 1):
        has_more = at[axis] < bounds[axis + 2] if way[axis] > 0 else at[axis] > bounds[axis]
        way[axis] *= has_more
    return way.normalize() if way else way
