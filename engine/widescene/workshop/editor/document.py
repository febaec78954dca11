"""`LayoutDocument`: an adventure's unsaved edits, with undo. `OpenLayouts` has one for each."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from msgspec import structs

from ...faults import Fault
from ...loaders.adventures import with_declarations
from ...loaders.project import is_map
from ...loaders.walk_masks import MaskFolder
from ...model.loaded import LoadedAdventure
from ..draft_store import follow_renames
from ..source.calls import SourceFile
from ..source.writing import write_sources
from ..undo_stack import UndoStack
from .edit_store import EditStore
from .edits import Edit, ThingEdit, ValueEdit, in_scene
from .layout import Addition, Layout
from .sources import Sources
from .write_back import new_contents


@dataclass(frozen=True)
class Conflict:
    """An edit that no longer fits the code. It is kept, and applies again if it comes to fit."""

    edit: Edit
    cause: str


@dataclass(frozen=True)
class EditedAdventure:
    layout: Layout
    adventure: LoadedAdventure
    conflicts: tuple[Conflict, ...] = ()


class LayoutDocument:
    """Each edit is stored at once, and the next launch goes on from there."""

    def __init__(self, adventure: LoadedAdventure, project: Path, data: Path) -> None:
        self._project, self._data = project, data
        self._store = EditStore(data, project, adventure)
        self._edits: list[Edit] = []
        self._saved: list[Edit] = []  # those that are in the files, but not yet reloaded
        self._on_disk: dict[SourceFile, bytes] = {}  # what saving those has written
        self._deleted: dict[str, Any] = {}  # things by their code, for an undo after saving
        self._stacks: dict[str, UndoStack[Edit]] = defaultdict(UndoStack)
        # The ids of the steps that are reversed by their opposites: saved edits, and undone ones.
        self._reversible: set[str] = set()
        self._trial: EditedAdventure | None = None
        self.is_stored, self._notice = True, ""
        self.current = self.prepare(adventure)
        for edit in self._edits:
            self._stacks[_scene_of(edit, adventure)].push(edit)
        if self.is_unsaved:
            self._notice = "Your unsaved edits are back. Ctrl+S saves them."
        self._announce(self.current.conflicts)

    @property
    def shown(self) -> EditedAdventure:
        """With the drag that is under way."""
        return self._trial or self.current

    @property
    def is_unsaved(self) -> bool:
        return len(self._edits) > len(self.current.conflicts)

    @property
    def has_edits(self) -> bool:
        return bool(self._edits or self._saved)

    def stack(self, scene: str) -> UndoStack[Edit]:
        """The edits that were made while a scene was on show."""
        return self._stacks[scene]

    def take_notice(self) -> str:
        notice, self._notice = self._notice, ""
        return notice

    def prepare(self, adventure: LoadedAdventure) -> EditedAdventure:
        """A fresh load with the unsaved edits applied. `adopt` then moves the document onto it."""
        self._refresh()
        return self._applied(Sources(adventure, self._project), self._edits)

    def adopt(self, edited: EditedAdventure) -> None:
        known = {each.edit.id for each in self.current.conflicts}
        self._announce([each for each in edited.conflicts if each.edit.id not in known])
        self.current, self._trial, self._saved, self._on_disk = edited, None, [], {}
        adventure = edited.layout.sources.adventure
        self._store = EditStore(self._data, self._project, adventure)
        for old in [each for each in self._stacks if each not in adventure.scenes]:
            if (new := follow_renames(old, adventure.renamed, adventure.scenes)) != old:
                self._stacks[new] = self._stacks.pop(old)

    def try_out(self, edit: Edit | None) -> None:
        """Show an edit without making it. Raises `Fault` if it could not be made."""
        self._trial = self._with(self.current, edit) if edit else None

    def make(self, edit: Edit, scene: str) -> None:
        """Raises `Fault`, and changes nothing, if the scene would then not load."""
        self._trial = None
        self._catch_up()
        self._append(edit)
        self._stacks[scene].push(edit)

    def undo(self, scene: str, *, redo: bool = False) -> None:
        """An edit that has been saved is undone by its opposite, which is then unsaved."""
        stack, self._trial = self._stacks[scene], None
        if (edit := stack.top(redo=redo)) is None:
            return
        self._catch_up()
        edit = _renamed(edit, self.current.adventure)
        inverse: Edit | None = None
        try:
            if any(each.id == edit.id for each in self._edits):
                self._set([each for each in self._edits if each.id != edit.id])
                inverse = edit.inverse()
                self._reversible.add(inverse.id)
            elif edit.id in self._reversible:  # and not dropped, or dealt with in another window
                is_addition = isinstance(edit, ThingEdit) and edit.adds
                layout = self.current.layout
                opposite = layout.removal_of(edit.path.thing) if is_addition else edit.inverse()
                self._append(opposite)
                inverse = opposite
        except Fault as fault:
            raise Fault(f"That step cannot be taken back: {fault.cause}") from fault
        finally:
            stack.move(inverse, redo=redo)

    def settle(self, conflict: Conflict, *, use_edit: bool) -> None:
        """Drop an edit that no longer fits, or put it in the place of what the code now says."""
        edit, layout = _renamed(conflict.edit, self.current.adventure), self.current.layout
        if not use_edit:
            return self._set([it for it in self._edits if edit.id not in (it.id, it.added_by)])
        if isinstance(edit, ValueEdit) and layout.find(edit.path.thing):
            edit = structs.replace(edit, before=layout.value_at(edit.path))
        elif isinstance(edit, ThingEdit) and not edit.adds:
            edit = structs.replace(layout.removal_of(edit.thing), id=edit.id)
        self._with(self.current, edit)
        return self._set([edit if each.id == edit.id else each for each in self._edits])

    def save(self) -> list[Path]:
        """Returns the files that it has written. After a `Fault`, the edits are still unsaved."""
        self._catch_up()
        held = {each.edit.id for each in self.current.conflicts}
        saved = [each for each in self._edits if each.id not in held]
        wanted = {file: file.data for file in self._on_disk} | new_contents(self.current.layout)
        before = {file: self._on_disk.get(file, file.data) for file in wanted}
        changed = {
            file.path: (before[file], it) for file, it in wanted.items() if it != before[file]
        }
        with suppress(OSError):
            contents = {path: data for path, (_, data) in changed.items()}
            self._store.write_before_saving(self._edits, saved, contents)
        try:
            write_sources(changed)
        except Fault:
            self._write()
            raise
        self._saved, self._on_disk = [*self._saved, *saved], wanted
        self._edits = [each for each in self._edits if each.id in held]
        self._reversible |= {each.id for each in saved}
        self._write()
        return list(changed)

    def _append(self, edit: Edit) -> None:
        layout = self.current.layout
        thing, self.current = layout.find(edit.path.thing), self._with(self.current, edit)
        if isinstance(edit, ThingEdit) and not edit.adds and edit.code:
            self._deleted[edit.code] = thing
        if isinstance(origin := layout.origin_of(thing), Addition):
            edit = structs.replace(edit, added_by=origin.edit.id)
        if _scripts_in(self.current.layout) < _scripts_in(layout):
            self._notice = f"Scripts still name {edit.path}. Saved so, that is a fault."
        self._edits = [*self._edits, edit]
        self._write()

    def _set(self, edits: list[Edit]) -> None:
        self._edits = edits
        self._write()
        self.current = self._applied(self.current.layout.sources, [*self._saved, *edits])

    def _catch_up(self) -> None:
        """Take up what another window on the same project has done."""
        known = [each.id for each in self._edits]
        self._refresh()
        if known != [each.id for each in self._edits]:
            self._set(self._edits)

    def _refresh(self) -> None:
        try:
            self._edits = self._store.read() if self.is_stored else self._edits
        except Fault as fault:
            self._notice = f"{fault.cause.capitalize()}."
            self._write()

    def _write(self) -> None:
        self.is_stored = False
        with suppress(OSError):
            self._store.write(self._edits)
            self.is_stored = True

    def _applied(self, sources: Sources, edits: Sequence[Edit]) -> EditedAdventure:
        start = EditedAdventure(Layout.of(sources), sources.adventure)
        if not edits:
            return start
        with suppress(Fault):  # nearly always they all fit, and the scenes need only one load
            layout = start.layout
            for edit in edits:
                layout = layout.edited(_renamed(edit, sources.adventure), self._deleted)
            return EditedAdventure(layout, self._loaded(start.adventure, layout))
        edited, conflicts = start, list[Conflict]()
        for edit in edits:
            try:
                if any(each.edit.id == edit.added_by for each in conflicts):
                    raise Fault(f"{edit.path} belongs to a new thing that is held back")
                edited = self._with(edited, edit)
            except Fault as fault:
                conflicts.append(Conflict(edit, fault.cause))
        return EditedAdventure(edited.layout, edited.adventure, tuple(conflicts))

    def _with(self, edited: EditedAdventure, edit: Edit) -> EditedAdventure:
        layout = edited.layout.edited(_renamed(edit, edited.adventure), self._deleted)
        return EditedAdventure(layout, self._loaded(edited.adventure, layout), edited.conflicts)

    def _loaded(self, adventure: LoadedAdventure, layout: Layout) -> LoadedAdventure:
        name = adventure.name
        masks = None if is_map(name) else MaskFolder(self._project / "walkmasks" / name, fit=True)
        return with_declarations(adventure, layout.declarations, masks)

    def _announce(self, conflicts: Sequence[Conflict]) -> None:
        if conflicts:
            self._notice = f"An unsaved edit no longer fits: {conflicts[0].cause}. See Edit (F7)."


def _scripts_in(layout: Layout) -> int:
    return sum(len(each.bindings) for each in layout.declarations.scenes.values())


def _renamed(edit: Edit, adventure: LoadedAdventure) -> Edit:
    """An edit follows its scene through `Adventure(renamed=...)`."""
    if not (scene := edit.path.thing.scene) or scene in adventure.scenes:
        return edit
    return in_scene(edit, follow_renames(scene, adventure.renamed, adventure.scenes))


def _scene_of(edit: Edit, adventure: LoadedAdventure) -> str:
    """The one in which it shows, and so was made."""
    path = _renamed(edit, adventure).path
    if not path.thing.scene:
        actor = adventure.actors.get(path.thing.name)
        return (actor.home or "") if actor else ""
    scene = adventure.scenes.get(path.thing.scene)
    exit_ = scene.by_name.get(path.thing.name) if scene and path.field == "arrive" else None
    return getattr(exit_, "to", None) or path.thing.scene


class OpenLayouts:
    def __init__(self, data: Path, project: Path) -> None:
        """`data` is the folder of all projects' drafts."""
        self._data, self._project = data, project
        self._documents: dict[str, LayoutDocument] = {}

    @property
    def all_edits_stored(self) -> bool:
        return all(each.is_stored or not each.is_unsaved for each in self._documents.values())

    def of(self, adventure: LoadedAdventure) -> LayoutDocument:
        """It lasts through changes of scene and reloads."""
        if adventure.name not in self._documents:
            self._documents[adventure.name] = LayoutDocument(adventure, self._project, self._data)
        return self._documents[adventure.name]
