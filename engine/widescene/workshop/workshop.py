"""`Workshop`: the layer that has the author's tools and their toolbar, pausing and single steps."""

from concurrent.futures import Executor
from functools import lru_cache, partial
from os import sep
from time import perf_counter

import pygame
from pygame import Rect
from pygame.event import Event

from ..app.application import App
from ..assets.fonts import Typeface
from ..faults import Fault
from ..input.keys import has_control, latin_key
from ..input.state import is_from_finger
from ..space import Size
from ..stage import STEP
from ..ui.frame import Frame
from ..ui.screens.failures import SaveFailedScreen
from ..ui.stack import ScreenLayer
from ..ui.theme import PanelStyle, UiTheme
from ..ui.widgets import Ui, UiStyle
from .debug_draw import DebugDraw
from .drafts import Drafts
from .editor.loading import DRAFTS
from .editor.scene_editor import SceneEditor
from .file_events import LiveFileEvents, SyncedFileEvents
from .inspector import Inspector
from .mask_editor import MaskEditor
from .overlay import Overlay, mark_corners
from .pan_zoom import PanZoom
from .reloader import Reloader
from .ruler import Ruler
from .teleporter import Teleporter, teleport
from .tool import Tool, ToolContext
from .toolbar import PressFilter, ToolButton, draw_row, draw_tip

_SEPARATOR = "  ·  "
_ERROR_BANNER = PanelStyle((150, 36, 44, 240), 12, shadow=10)


class Workshop(ScreenLayer):
    def __init__(self, app: App, executor: Executor, *, virtual_time: bool = False) -> None:
        """`executor` runs the file watching. With `virtual_time`, no real time need pass for it."""
        self.app, app.fits_masks = app, True
        self.drafts = drafts = Drafts(app.storage.root / DRAFTS, app.project.folder, app.notice)
        events = SyncedFileEvents if virtual_time else LiveFileEvents
        self._reloader, pan_zoom = Reloader(app, drafts, events, executor), PanZoom()
        self.scene_editor = SceneEditor(drafts, pan_zoom, app.notice.show)
        self.mask_editor, self.ruler = MaskEditor(drafts, pan_zoom), Ruler(app.window)
        self.overlay, self.inspector, self._teleporter = Overlay(), Inspector(), Teleporter()
        # In the order of drawing. Events are offered in the opposite order.
        self.tools: list[Tool] = [
            *(self.scene_editor, self.mask_editor, self.ruler, self._teleporter),
            *(self.overlay, self.inspector),
        ]
        self.active: set[Tool] = set()
        self.paused, self._is_folded = False, False
        self._step_seconds = 0.0  # of the single steps asked for since the last frame
        self._timer, self._style = _FrameTimer(), lru_cache(maxsize=1)(_style_with)
        self._presses = PressFilter()
        self._last_ui: Ui | None = None
        self._has_taken_touch = False
        # Whether the author is being warned that quitting would lose work, and has seen that. One
        # click on the close button sends two events, so it counts only once a frame has shown it.
        self._is_warning = self._has_warned = False

    @property
    def load_fault(self) -> Fault | None:
        """What is wrong with the files as they now are."""
        return self._reloader.load_fault

    def handle(self, event: Event, frame: Frame) -> bool:
        """SDL sends a mouse event before each of a finger's. The tools read the first kind and the
        game the second, so a touch that a tool has taken must not begin for the game.
        """
        if event.type == pygame.FINGERDOWN:
            is_taken, self._has_taken_touch = self._has_taken_touch, False
            return is_taken
        if is_from_finger(event) and hasattr(event, "pos"):
            state = self.app.screens.input
            state.pointer, state.touch.is_in_use = event.pos, True
        is_taken = self._offer(event, frame)
        if is_from_finger(event) and event.type == pygame.MOUSEBUTTONDOWN:
            self._has_taken_touch = is_taken
        return is_taken

    def _offer(self, event: Event, frame: Frame) -> bool:
        if not (context := self._context(frame)):
            return False
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            event = Event(event.type, event.dict | {"key": latin_key(event)})
        with self.app.errors_as_notices():
            return self._route(event, context)
        return True

    def update(self, seconds: float) -> float:
        self._timer.start(seconds)
        self._presses.update(seconds, self.app.screens.input.pointer)
        # A reload closes every screen, and that one is waiting for an answer.
        if self.app.session and not self.app.screens.find(SaveFailedScreen):
            is_editing = self.scene_editor in self.active
            self._reloader.update(self.app.session, seconds, is_editing=is_editing)
        if self.app.session:
            self.drafts.show_notices(self.app.session)
        if context := self._context(self.app.frame):
            for tool in self._active_tools():
                with self.app.errors_as_notices():
                    tool.update(seconds, context)
        steps, self._step_seconds = self._step_seconds, 0
        return steps if self.paused or any(each.pauses for each in self.active) else seconds

    def draw(self, frame: Frame) -> Frame:
        if context := self._context(frame):
            style = self._style(context.session.adventure.font)
            debug_draw = DebugDraw(frame, context.stage, style, context.window)
            self._draw_tools(debug_draw, context)
            frame = debug_draw.frame
        else:
            self._interrupt_tools()
        self._has_warned = self._is_warning
        self.app.is_layer_typing = bool(context) and any(t.is_typing() for t in self.active)
        if self.load_fault:
            _banner(frame.ui, str(self.load_fault).removeprefix(f"{self.app.project.folder}{sep}"))
        self._timer.stop()
        self._last_ui = frame.ui
        return frame

    def may_quit(self) -> bool:
        self._interrupt_tools()
        if self._has_warned or self.drafts.all_stored:
            return True
        self._is_warning = True
        self.app.notice.show(
            "Some strokes or edits could not be written anywhere. Quit again to lose them."
        )
        return False

    def close(self) -> None:
        """Stop watching files."""
        self._reloader.close()

    def _context(self, frame: Frame) -> ToolContext | None:
        """None unless a game is running and its scene shows."""
        session, pointer = self.app.session, self.app.screens.input.pointer
        if session is None or self.app.paused or frame.draw_list is None:
            return None
        # While a frame is being built, only the last one has the workshop's own widgets.
        widget = (self._last_ui or frame.ui).widget_at(pointer)
        window = self.app.window.renderer.size
        return ToolContext(session, frame.draw_list, window, pointer, widget and widget.action)

    def _active_tools(self) -> list[Tool]:
        return [each for each in self.tools if each in self.active]

    def _interrupt_tools(self) -> None:
        with self.app.errors_as_notices():
            for tool in self.active:
                tool.interrupt()

    def _modal_tool(self, context: ToolContext) -> Tool | None:
        return next((each for each in self.tools if each.is_modal(context)), None)

    def _route(self, event: Event, context: ToolContext) -> bool:
        if event.type == pygame.MOUSEBUTTONDOWN and isinstance(it := context.hovered, ToolButton):
            if event.button == pygame.BUTTON_LEFT and self._presses.accept(it, event.pos):
                self._interrupt_tools()
                it.press()
            return True
        if modal := self._modal_tool(context):
            return modal.handle(event, context)
        if event.type == pygame.DROPFILE and self.scene_editor not in self.active:
            self._toggle(self.scene_editor, context)
        is_on_widget = context.hovered and event.type == pygame.MOUSEBUTTONDOWN
        for tool in reversed(self._active_tools()):
            if not (tool.uses_mouse and is_on_widget) and tool.handle(event, context):
                return True
        return event.type == pygame.KEYDOWN and self._on_key(event, context)

    def _on_key(self, event: Event, context: ToolContext) -> bool:
        key = event.key
        if tool := next((each for each in self.tools if each.key == key), None):
            self._toggle(tool, context)
        elif key == pygame.K_ESCAPE and self.scene_editor in self.active:
            self._toggle(self.scene_editor, context)
        elif key == pygame.K_F5:
            self._pause()
        elif key == pygame.K_F6:
            self._step()
        elif key == pygame.K_t and context.pointer:
            teleport(context)
        elif key == pygame.K_s and has_control(event) and self.drafts.is_unsaved(context.session):
            self.drafts.save(context.session)
        else:
            return False
        return True

    def _pause(self) -> None:
        self.paused = not self.paused

    def _step(self) -> None:
        self.paused, self._step_seconds = True, self._step_seconds + STEP

    def _fold(self) -> None:
        self._is_folded = not self._is_folded

    def _toggle(self, tool: Tool, context: ToolContext) -> None:
        """From one tool that uses the mouse to another, the view stays where it was panned to."""
        was_on = tool in self.active
        other_mouse_tools = {each for each in self.active if each.uses_mouse and tool.uses_mouse}
        self.active -= {tool, *other_mouse_tools}
        if was_on and tool.uses_mouse:
            context.stage.override_camera(None)
        for each in {tool, *other_mouse_tools}:
            each.on_toggle(context)
        if not was_on:
            self.active.add(tool)

    def _draw_tools(self, debug_draw: DebugDraw, context: ToolContext) -> None:
        modal = self._modal_tool(context)
        if modal and modal not in self.active:
            self._toggle(modal, context)
        for tool in [modal] if modal else self._active_tools():
            self.active.remove(tool)
            with self.app.errors_as_notices():
                tool.draw(debug_draw, context)
                self.active.add(tool)
        ui, game = debug_draw.window_ui, debug_draw.ui
        # At the top, which is mostly sky, and below the inventory.
        has_items = context.session.queries.player.inventory
        corner = ui.px(8), game.area.y + game.px(80) if has_items else ui.px(8)
        if not modal:
            corner = self._draw_toolbar(debug_draw, context, corner)
        for tool in (each for each in self._active_tools() if modal in (None, each)):
            tool.draw_panels(debug_draw, context, corner)
        if debug_draw.has_own_scene:  # which has none of the game's widgets
            self.app.notice.lay_out(ui, 0)
        if not self._presses.is_at_last_press:  # or the tip would cover what the press has opened
            draw_tip(ui)

    def _draw_toolbar(self, debug_draw: DebugDraw, context: ToolContext, corner: Size) -> Size:
        """Returns the corner that is free below it."""
        ui, session, active = debug_draw.window_ui, context.session, self._active_tools()
        (left, top), gap = corner, ui.px(4)
        if active:
            mark_corners(debug_draw)
        fold = ToolButton("»" if self._is_folded else "«", self._fold, "Fold or unfold the toolbar")
        tools = [
            ToolButton(it.label, partial(self._toggle, it, context), it.tip, it in self.active)
            for it in self.tools
        ]
        time = [
            ToolButton("Pause", self._pause, "F5", self.paused),
            ToolButton("Step", self._step, "F6: go on by 1/60 s"),
        ]
        save = self.drafts.save_button(session, is_painting=self.mask_editor in self.active)
        groups = [[fold]] if self._is_folded else [[fold], tools[:4], tools[4:], time, [save]]
        row = draw_row(ui, groups, left, top)
        status = [
            session.queries.scene.name,
            "({:.0f}, {:.0f})".format(*debug_draw.view.to_scene(ui.pointer)) if ui.pointer else "",
            f"{self._timer.slowest * 1000:.1f} ms",
            *(each.status(context) for each in active),
        ]
        for tool in active:
            if buttons := tool.buttons(context):
                row = draw_row(ui, buttons, left, row.bottom + gap)
        lines = [
            (_SEPARATOR.join(filter(None, status)), ui.theme.accent),
            *((each.help(context), ui.theme.text) for each in active),
            *((each.warning(context), ui.theme.accent) for each in active),
        ]
        if not self._reloader.is_watching(session.adventure):
            lines.append(("Files are not being watched, so nothing is reloaded.", ui.theme.accent))
        top = row.bottom + gap
        for text, colour in lines:
            if text:
                top = debug_draw.note(text, colour, topleft=(left, top)).bottom + 2
        return left, top + gap


def _style_with(font: Typeface) -> UiStyle:
    """The engine's own look, whatever the game's, with the game's font for other letters."""
    return UiStyle(UiTheme(font.as_fallback()))


class _FrameTimer:
    """Gives the slowest frame of the last half second, so that the figure can be read."""

    def __init__(self) -> None:
        self.slowest = self._slowest_so_far = self._elapsed = self._started = 0.0

    def start(self, seconds: float) -> None:
        self._started, self._elapsed = perf_counter(), self._elapsed + seconds
        self._slowest_so_far = max(self._slowest_so_far, seconds)

    def stop(self) -> None:
        self._slowest_so_far = max(self._slowest_so_far, perf_counter() - self._started)
        if self._elapsed > 0.5:
            self.slowest, self._slowest_so_far, self._elapsed = self._slowest_so_far, 0, 0


def _banner(ui: Ui, text: str) -> None:
    px = ui.px
    words = ui.text_within(text[:1000], 16, ui.theme.text, (px(680), px(150)))
    under = ui.text("The last good version is still running.", 13)
    rect = Rect(0, 0, px(720), words.height + under.height + px(20))
    rect.midtop = ui.area.centerx, ui.area.top + px(60)
    ui.panel(rect, _ERROR_BANNER)
    above = ui.put(words, midtop=(rect.centerx, rect.top + px(10)))
    ui.put(under, midtop=above.midbottom)
