"""`Workshop`: the application, with the author's tools in front of it."""

import sys
from os import sep
from pathlib import Path
from time import perf_counter

import pygame
from pygame.event import Event

from ..app.application import App
from ..app.session import Session
from ..faults import Fault
from ..input.bindings import latin_key
from ..loaders.project import is_map
from ..stage import STEP
from ..ui import cards, theme
from . import overlay
from .debug_draw import DebugDraw
from .inspector import Inspector
from .mask_document import MaskDocument, OpenMasks
from .mask_editor import MaskEditor
from .reload import Watcher, carried_over, folders_of
from .resize_card import ResizeCard
from .ruler import Ruler

_HELP = (
    "F1 overlay  ·  F2 paint  ·  F3 measure  ·  F4 story  ·  F5 pause  ·  F6 step  ·  T teleport"
)


class Workshop:
    def __init__(self, app: App) -> None:
        self.app = app
        app.fits_masks = True
        self.overlay = self.inspecting = self.paused = False
        self.painter, self.ruler, self._inspector = MaskEditor(), Ruler(), Inspector()
        self.tool: MaskEditor | Ruler | None = None
        self.mistake: Fault | None = None  # what is wrong with the files as they now are
        self._drafts = OpenMasks(app.data / "drafts", app.project.folder / "walkmasks")
        self._resize_card = ResizeCard()
        self._watchers: dict[str, Watcher] = {}
        self._owed = 0.0  # seconds, of the single steps asked for while paused
        self._frame_time = self._shown_time = self._since_shown = 0.0
        self._warned = False  # that quitting would lose strokes

    def handle(self, event: Event) -> None:
        taken = True
        with self.app.errors_as_notices():
            taken = bool((session := self._session) and self._takes(event, session))
        if not taken:
            self.app.handle(event)

    def advance(self, seconds: float) -> None:
        app, started = self.app, perf_counter()
        if app.session:
            self._reload_if_changed(app.session, seconds)
        if app.session and (draft := self._drafts.of_scene(app.session)):
            app.notify(draft.take_news())
        owed, self._owed = self._owed, 0
        app.advance(owed if self.paused else seconds)
        if not (app.running or self._warned or self._drafts.are_kept):
            app.running = self._warned = True
            app.notify("Some strokes could not be written anywhere. Quit again to lose them.")
        if session := self._session:
            self._draw(session)
        app.display.set_text_input(bool(session and self.inspecting and self._inspector.is_typing))
        if self.mistake:
            text = str(self.mistake).removeprefix(f"{app.project.folder}{sep}")
            cards.banner(app.frame.ui, text, "The last good version is still running.")
        self._time_frame(seconds, perf_counter() - started)

    def draft(self, session: Session) -> MaskDocument:
        """That of the scene on show. It lasts through changes of scene and reloads."""
        if not (draft := self._drafts.of_scene(session)):
            raise Fault("an endless scene, or a map with no adventure, can have no mask")
        return draft

    @property
    def _session(self) -> Session | None:
        """The session, while its scene is what shows."""
        app, session = self.app, self.app.session
        shows = session and app.frame.draw_list and not (session.paused or app.is_held_up)
        return session if shows else None

    def _takes(self, event: Event, session: Session) -> bool:
        app, stage = self.app, session.stage
        assert app.frame.draw_list
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            event = Event(event.type, event.dict | {"key": latin_key(event)})
        if hasattr(event, "pos"):
            app.inputs.input_state.pointer = app.display.to_pixels(event.pos)
        pixel, view = app.inputs.input_state.pointer, app.frame.draw_list.view
        widget = app.frame.ui.widget_at(pixel)
        intent = widget.intent if widget else None
        if draft := self._offered(session):
            taken = self._resize_card.handle(event, intent, draft)
            return taken or self.painter.handle(event, pixel, view, draft, stage)
        if self.inspecting and self._inspector.handle(event, intent, stage):
            return True
        if event.type == pygame.KEYDOWN and self._key(event.key, session):
            return True
        if intent and event.type == pygame.MOUSEBUTTONDOWN:
            return False
        if isinstance(self.tool, MaskEditor):
            return self.tool.handle(event, pixel, view, self.draft(session), stage)
        return bool(self.tool and self.tool.handle(event, pixel, view))

    def _key(self, key: int, session: Session) -> bool:
        pointer, draw_list = self.app.inputs.input_state.pointer, self.app.frame.draw_list
        match key:
            case pygame.K_F1:
                self.overlay = not self.overlay
            case pygame.K_F2 | pygame.K_F3:
                chosen = self.painter if key == pygame.K_F2 else self.ruler
                self._take_up(None if self.tool is chosen else chosen, session)
            case pygame.K_F4:
                self.inspecting = not self.inspecting
            case pygame.K_F5:
                self.paused = not self.paused
            case pygame.K_F6:
                self.paused, self._owed = True, self._owed + STEP
            case pygame.K_t if pointer and draw_list:
                view = draw_list.view_at(pointer) or draw_list.view
                session.stage.edit(lambda world: world.teleport(view.to_scene(pointer)))
            case _:
                return False
        return True

    def _take_up(self, tool: MaskEditor | Ruler | None, session: Session) -> None:
        was, self.tool = self.tool, None
        session.stage.override_camera(None)
        if self.painter in (was, tool):
            self.painter.lift(self.draft(session))
        self.tool = tool

    def _offered(self, session: Session) -> MaskDocument | None:
        """The scene's draft, while the resize card shows."""
        draft = self._drafts.of_scene(session)
        return draft if draft and draft.awaits_answer else None

    def _draw(self, session: Session) -> None:
        stage, scene = session.stage, session.queries.scene
        debug_draw = DebugDraw(self.app.frame, stage.seconds_shown)
        ui, status = debug_draw.ui, [f"{self._shown_time * 1000:.1f} ms"]
        if self.paused:
            status.append("paused")
        if offered := self._offered(session):
            self.tool = self.painter
        self._resize_card.aim_camera(offered, stage, debug_draw)
        with self.app.errors_as_notices():
            if self.tool is self.painter:
                self.tool = None  # unless this scene has a draft
                self.painter.draw(debug_draw, self.draft(session), stage)
                self.tool = self.painter
                status.append(self.painter.status(self.draft(session)))
            elif self.overlay:
                overlay.shade_ground(debug_draw, stage)
            if self.overlay:
                overlay.outline_things(debug_draw, stage)
        if self.tool is self.ruler:
            self.ruler.draw(debug_draw)
        if (self.overlay or self.tool) and not offered:
            overlay.mark_corners(debug_draw)
        if ui.pointer:
            x, y = debug_draw.view.to_scene(ui.pointer)
            status.insert(0, f"({x:.0f}, {y:.0f})")
        if offered:
            self._resize_card.draw(debug_draw, offered)
            self.app.frame = debug_draw.frame
            return
        # At the top, which is mostly sky, and clear of the inventory.
        left = ui.area.left + ui.px(10)
        top = ui.area.top + ui.px(80 if stage.queries.player.inventory else 10)
        heading = "  ·  ".join([scene.name, *status])
        top = debug_draw.note(heading, theme.AMBER, topleft=(left, top)).bottom + 2
        top = debug_draw.note(_HELP, theme.MUTED, topleft=(left, top)).bottom + 2
        if self.tool:
            top = debug_draw.note(self.tool.HELP, topleft=(left, top)).bottom + 2
        if self.tool is self.painter and (note := self.draft(session).file.record.note):
            debug_draw.note(note, theme.AMBER, topleft=(left, top))
        if self.inspecting:
            self._inspector.lay_out(ui, stage)
        self.app.frame = debug_draw.frame

    def _reload_if_changed(self, session: Session, seconds: float) -> None:
        adventure = session.adventure
        if adventure.name not in self._watchers:
            self._watchers[adventure.name] = Watcher(folders_of(self.app.project, adventure))
        if changed := self._watchers[adventure.name].changes(seconds):
            self._reload(session, changed)
        elif self._drafts.needs_reload(adventure):
            self._reload(session, set())

    def _reload(self, session: Session, changed: set[Path]) -> None:
        app, name = self.app, session.adventure.name
        if is_map(name):
            name = str(session.adventure.files.folder.resolve() / name)
        try:
            new = self._drafts.with_masks_placed(app.project.load(name, fit_masks=True))
            state, commands = carried_over(session.stage, new, changed)
        except Fault as fault:
            print(fault, file=sys.stderr)
            self.mistake = fault
            return
        self.mistake = app.fault = None
        app.audio.forget()
        app.audio.restart_tracks(changed)
        earlier = app.table
        app.start(new)
        assert earlier and app.table and app.session
        app.table.saving.carry_on_from(earlier.saving)
        with app.errors_as_notices():
            app.session.stage.restore(state, commands)
            app.session.stage.override_camera(session.stage.camera.override)
            if changed:
                app.notify(f"Reloaded {', '.join(sorted(each.name for each in changed)[:3])}")

    def _time_frame(self, seconds: float, spent: float) -> None:
        """The slowest of the last half second, so that the figure can be read."""
        self._frame_time = max(self._frame_time, seconds, spent)
        self._since_shown += seconds
        if self._since_shown > 0.5:
            self._shown_time, self._frame_time, self._since_shown = self._frame_time, 0, 0
