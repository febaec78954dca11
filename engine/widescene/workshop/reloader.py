"""`Reloader`: keeps the running game in step with the project's files and the unsaved edits."""

import sys
from concurrent.futures import Executor
from contextlib import suppress
from functools import partial
from pathlib import Path

from ..app.application import App
from ..app.session import Session
from ..faults import Fault
from ..loaders.manifest import code_parts
from ..loaders.project import is_map
from ..model.loaded import LoadedAdventure
from ..model.screens import MENUS
from ..saves.migrate import MigratedSave
from ..ui.actions import OpenScreen
from ..ui.screens.menus import MenuScreen
from .drafts import Drafts
from .editor.loading import load_for_workshop
from .file_events import FileEvents
from .file_watcher import FileWatcher
from .reload import carried_over, folders_of

_SELF_OPENING = ("main_menu", "ending", "lost")


class Reloader:
    def __init__(
        self, app: App, drafts: Drafts, events: type[FileEvents], executor: Executor
    ) -> None:
        self._app, self._drafts, self._events, self._executor = app, drafts, events, executor
        self.load_fault: Fault | None = None  # what is wrong with the files as they now are
        self._watchers: dict[str, FileWatcher] = {}  # by adventure
        self._code: dict[str, list[Path]] = {}  # the packages and modules that each one imports
        self._tried: object = None  # so that what has failed is not tried again in each frame

    def is_watching(self, adventure: LoadedAdventure) -> bool:
        watcher = self._watchers.get(adventure.name)
        return not (watcher and watcher.has_failed)

    def update(self, session: Session, seconds: float, *, is_editing: bool) -> None:
        """While the editor is open it shows the edits itself, and the game takes them up after."""
        adventure, app = session.adventure, self._app
        if adventure.name not in self._watchers:
            self._find_code(adventure.name)
            folders = partial(self._folders_of, adventure.name, adventure.files.folder)
            self._watchers[adventure.name] = FileWatcher(folders, self._events, self._executor)
        changed: set[Path] = set()
        with app.errors_as_notices():
            changed = self._watchers[adventure.name].changes(seconds)
        if any(each.suffix == ".py" for each in changed):
            self._find_code(adventure.name)
        document = self._drafts.layouts.of(adventure)
        edited = document.current.adventure
        if changed or self._drafts.masks.take_reload_request(adventure):
            self._reload(session, changed)
        elif edited.files is not adventure.files:  # the launcher has loaded it afresh
            if not document.has_edits:
                document.adopt(document.prepare(adventure))
            elif self._tried is not adventure:
                self._tried = adventure
                self._reload(session, set())
        elif not is_editing and edited.declarations not in (adventure.declarations, self._tried):
            self._tried = edited.declarations
            with app.errors_as_notices():
                edited = self._drafts.masks.with_masks_placed(edited)
                self._move_over(session, edited, carried_over(session, edited, set()))
                self._tried = None

    def close(self) -> None:
        for watcher in self._watchers.values():
            watcher.close()

    def _find_code(self, name: str) -> None:
        """It parses the code, which is too slow for each of the watcher's polls."""
        if not is_map(name):
            with suppress(OSError):  # a folder may be unreadable, or have just been removed
                self._code[name] = [*code_parts(self._app.project.folder, [name])]

    def _folders_of(self, name: str, assets: Path) -> list[Path]:
        return folders_of(self._app.project, name, assets, self._code.get(name, ()))

    def _reload(self, old: Session, changed: set[Path]) -> None:
        app, name = self._app, old.adventure.name
        document = self._drafts.layouts.of(old.adventure)
        if is_map(name):
            name = str(old.adventure.files.folder.resolve() / name)
        try:
            edited = document.prepare(load_for_workshop(app.project, name, app.storage.root))
            adventure = self._drafts.masks.with_masks_placed(edited.adventure)
            carried = carried_over(old, adventure, changed)
        except Fault as fault:
            print(fault, file=sys.stderr)
            self.load_fault = fault
            return
        self.load_fault = None
        document.adopt(edited)
        app.audio.reload(changed)
        self._move_over(old, adventure, carried)
        if changed:
            app.notice.show(f"Reloaded {', '.join(sorted(each.name for each in changed)[:3])}")

    def _move_over(self, old: Session, adventure: LoadedAdventure, carried: MigratedSave) -> None:
        app = self._app
        menu = app.screens.top.name if isinstance(app.screens.top, MenuScreen) else None
        if app.is_at_main_menu:
            app.open_main_menu(adventure)
        else:
            new = app.start(adventure)
            new.saving.carry_on_from(old)
            with app.errors_as_notices():
                new.retry.take_over(carried.retry, carried.state, new.progress.steps)
                new.stage.restore(carried.state, carried.commands)
                new.stage.override_camera(old.stage.camera.override)
        if menu in MENUS and menu not in _SELF_OPENING:
            app.dispatch(OpenScreen(menu))
