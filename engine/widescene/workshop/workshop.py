"""`Workshop`: the layer that has the author's tools, pausing, single steps and reloading."""

import sys
from concurrent.futures import Executor
from functools import partial
from os import sep
from pathlib import Path
from time import perf_counter

import pygame
from pygame import Rect
from pygame.event import Event

from ..app.application import App
from ..app.session import Session
from ..faults import Fault
from ..input.bindings import latin_key
from ..input.state import is_from_finger
from ..loaders.project import is_map
from ..model.loaded import LoadedAdventure
from ..model.screens import MENUS
from ..saves.migrate import MigratedSave
from ..stage import STEP
from ..ui.actions import OpenScreen
from ..ui.frame import Frame
from ..ui.screens.failures import SaveFailedScreen
from ..ui.screens.menus import MenuScreen
from ..ui.stack import ScreenLayer
from ..ui.theme import PanelStyle
from ..ui.widgets import Ui
from .debug_draw import DebugDraw
from .file_events import LiveFileEvents, SyncedFileEvents
from .file_watcher import FileWatcher
from .inspector import Inspector
from .mask_document import OpenMasks
from .mask_editor import MaskEditor
from .overlay import Overlay, mark_corners
from .reload import carried_over, folders_of
from .ruler import Ruler
from .tool import Tool, ToolContext

_SEPARATOR = "  ·  "
_ERROR_BANNER = PanelStyle((150, 36, 44, 240), 12, shadow=10)


class Workshop(ScreenLayer):
    def __init__(self, app: App, executor: Executor, *, virtual_time: bool = False) -> None:
        """`executor` runs the file watching. With `virtual_time`, no real time need pass for it."""
        self.app, self._executor = app, executor
        self._file_events = SyncedFileEvents if virtual_time else LiveFileEvents
        app.fits_masks = True
        self._masks = OpenMasks(app.storage.root / "drafts", app.project.folder / "walkmasks")
        self.mask_editor, self.ruler = MaskEditor(self._masks), Ruler(app.window)
        self.overlay, self.inspector = Overlay(), Inspector()
        # In the order of drawing. Events are offered in the opposite order.
        self.tools: list[Tool] = [self.mask_editor, self.ruler, self.overlay, self.inspector]
        self.active: set[Tool] = set()
        self.paused = False
        self.load_fault: Fault | None = None  # what is wrong with the files as they now are
        self._watchers: dict[str, FileWatcher] = {}  # by adventure
        self._step_seconds = 0.0  # of the single steps asked for since the last frame
        self._timer = _FrameTimer()
        self._has_taken_touch = False
        # Of strokes that quitting would lose. One click on the close button sends two events, so
        # the warning counts only once a frame has shown it.
        self._is_warning = self._has_warned = False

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
            return self._route(event, context, frame)
        return True

    def update(self, seconds: float) -> float:
        self._timer.start(seconds)
        # A reload closes every screen, and that one is waiting for an answer.
        if self.app.session and not self.app.screens.find(SaveFailedScreen):
            self._reload_if_changed(self.app.session, seconds)
        if self.app.session and (document := self._masks.of_scene(self.app.session)):
            self.app.notice.show(document.take_notice())
        steps, self._step_seconds = self._step_seconds, 0
        return steps if self.paused else seconds

    def draw(self, frame: Frame) -> Frame:
        if context := self._context(frame):
            debug_draw = DebugDraw(frame, context.stage.seconds_shown)
            self._draw_tools(debug_draw, context)
            frame = debug_draw.frame
        else:
            self._interrupt_tools()
        self._has_warned = self._is_warning
        self.app.is_layer_typing = bool(context) and any(t.is_typing() for t in self.active)
        if self.load_fault:
            _banner(frame.ui, str(self.load_fault).removeprefix(f"{self.app.project.folder}{sep}"))
        self._timer.stop()
        return frame

    def may_quit(self) -> bool:
        self._interrupt_tools()
        if self._has_warned or self._masks.all_strokes_stored:
            return True
        self._is_warning = True
        self.app.notice.show("Some strokes could not be written anywhere. Quit again to lose them.")
        return False

    def close(self) -> None:
        """Stop watching files."""
        for watcher in self._watchers.values():
            watcher.close()

    def _context(self, frame: Frame) -> ToolContext | None:
        """None unless a game is running and its scene shows."""
        session, pointer = self.app.session, self.app.screens.input.pointer
        if session is None or self.app.paused or frame.draw_list is None:
            return None
        widget = frame.ui.widget_at(pointer)
        return ToolContext(
            session, frame.draw_list.view, pointer, widget.action if widget else None
        )

    def _interrupt_tools(self) -> None:
        with self.app.errors_as_notices():
            for tool in self.active:
                tool.interrupt()

    def _modal_tool(self, context: ToolContext) -> Tool | None:
        return next((each for each in self.tools if each.is_modal(context)), None)

    def _route(self, event: Event, context: ToolContext, frame: Frame) -> bool:
        if modal := self._modal_tool(context):
            return modal.handle(event, context)
        is_on_widget = context.hovered and event.type == pygame.MOUSEBUTTONDOWN
        for tool in reversed(self.tools):
            is_offered = tool in self.active and not (tool.uses_mouse and is_on_widget)
            if is_offered and tool.handle(event, context):
                return True
        return event.type == pygame.KEYDOWN and self._on_key(event.key, context, frame)

    def _on_key(self, key: int, context: ToolContext, frame: Frame) -> bool:
        pointer, shown = context.pointer, frame.draw_list
        if tool := next((each for each in self.tools if each.key == key), None):
            self._toggle(tool, context)
        elif key == pygame.K_F5:
            self.paused = not self.paused
        elif key == pygame.K_F6:
            self.paused, self._step_seconds = True, self._step_seconds + STEP
        elif key == pygame.K_t and pointer and shown:
            view = shown.view_at(pointer) or shown.view
            context.stage.edit(lambda world: world.teleport(view.to_scene(pointer)))
        else:
            return False
        return True

    def _toggle(self, tool: Tool, context: ToolContext) -> None:
        was_on = tool in self.active
        other_mouse_tools = {each for each in self.active if each.uses_mouse and tool.uses_mouse}
        self.active -= {tool, *other_mouse_tools}
        for each in {tool, *other_mouse_tools}:
            each.on_toggle(context)
        if not was_on:
            self.active.add(tool)

    def _draw_tools(self, debug_draw: DebugDraw, context: ToolContext) -> None:
        modal = self._modal_tool(context)
        if modal and modal not in self.active:
            self._toggle(modal, context)
        for tool in [modal] if modal else [each for each in self.tools if each in self.active]:
            self.active.remove(tool)
            with self.app.errors_as_notices():
                tool.draw(debug_draw, context)
                self.active.add(tool)
        if not modal:
            self._draw_heading(debug_draw, context)

    def _draw_heading(self, debug_draw: DebugDraw, context: ToolContext) -> None:
        ui, queries = debug_draw.ui, context.session.queries
        active = [each for each in self.tools if each in self.active]
        if active:
            mark_corners(debug_draw)
        status = [
            queries.scene.name,
            "({:.0f}, {:.0f})".format(*debug_draw.view.to_scene(ui.pointer)) if ui.pointer else "",
            f"{self._timer.slowest * 1000:.1f} ms",
            "paused" if self.paused else "",
            *(each.status(context) for each in active),
        ]
        keys = [*sorted(each.label for each in self.tools), "F5 pause", "F6 step", "T teleport"]
        lines = [
            (_SEPARATOR.join(filter(None, status)), ui.theme.accent),
            (_SEPARATOR.join(keys), ui.theme.text_muted),
            *((each.help, ui.theme.text) for each in active),
            *((each.warning(context), ui.theme.accent) for each in active),
        ]
        if (watcher := self._watchers.get(context.session.adventure.name)) and watcher.has_failed:
            lines.append(("Files are not being watched, so nothing is reloaded.", ui.theme.accent))
        # At the top, which is mostly sky, and below the inventory.
        left, top = ui.area.x + ui.px(10), ui.area.y + ui.px(80 if queries.player.inventory else 10)
        for text, colour in lines:
            if text:
                top = debug_draw.note(text, colour, topleft=(left, top)).bottom + 2

    def _reload_if_changed(self, session: Session, seconds: float) -> None:
        adventure = session.adventure
        if adventure.name not in self._watchers:
            folders = partial(folders_of, self.app.project, adventure.name, adventure.files.folder)
            self._watchers[adventure.name] = FileWatcher(folders, self._file_events, self._executor)
        changed: set[Path] = set()
        with self.app.errors_as_notices():
            changed = self._watchers[adventure.name].changes(seconds)
        if changed or self._masks.take_reload_request(adventure):
            self._reload(session, changed)

    def _reload(self, old: Session, changed: set[Path]) -> None:
        app, name = self.app, old.adventure.name
        if is_map(name):
            name = str(old.adventure.files.folder.resolve() / name)
        try:
            adventure = self._masks.with_masks_placed(app.project.load(name, fit_masks=True))
            carried = carried_over(old, adventure, changed)
        except Fault as fault:
            print(fault, file=sys.stderr)
            self.load_fault = fault
            return
        self.load_fault = None
        app.audio.reload(changed)
        menu = app.screens.top.name if isinstance(app.screens.top, MenuScreen) else None
        if app.is_at_main_menu:
            app.open_main_menu(adventure)
        else:
            self._carry_on(old, adventure, carried)
        if menu in MENUS and menu not in (
            "main_menu",
            "ending",
            "lost",
        ):  # those come by themselves
            app.dispatch(OpenScreen(menu))
        if changed:
            app.notice.show(f"Reloaded {', '.join(sorted(each.name for each in changed)[:3])}")

    def _carry_on(self, old: Session, adventure: LoadedAdventure, carried: MigratedSave) -> None:
        new = self.app.start(adventure)
        new.saving.carry_on_from(old)
        with self.app.errors_as_notices():
            new.retry.take_over(carried.retry, carried.state, new.progress.steps)
            new.stage.restore(carried.state, carried.commands)
            new.stage.override_camera(old.stage.camera.override)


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
