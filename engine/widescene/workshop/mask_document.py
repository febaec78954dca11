"""`OpenMasks`: the drafts of all scenes, kept through changes of scene, reloads and renames.

`MaskDocument`: a walk mask that is being painted, with undo.
"""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import numpy as np
from msgspec import structs

from ..app.session import Session
from ..faults import Fault
from ..loaders.project import is_map
from ..model.loaded import LoadedAdventure, LoadedScene
from ..space import Shape
from ..walk import WalkGrid
from ..walk.mask import Cells, read_mask
from ..walk.resample import Geometry
from .draft_store import DraftStore, MaskResize
from .mask_file import MaskFile, guesses
from .mask_layers import MaskLayer, compose
from .undo_stack import UndoStack


class _Stroke(NamedTuple):
    forward: MaskLayer
    inverse: MaskLayer  # undoes it once it has been saved


class MaskDocument:
    """Each whole stroke is stored at once, and the next launch goes on from there."""

    grid: WalkGrid  # as of the last whole stroke
    cells: Cells  # with the stroke that is under way
    saved: WalkGrid  # with no unsaved strokes
    _touched: Cells  # by the stroke that is under way

    def __init__(self, file: MaskFile, legacy: Path | None = None) -> None:
        self.file = file
        self.steps: UndoStack[_Stroke | MaskResize] = UndoStack()
        self._postponed: object = None  # the misfit to which the author said "Not now"
        self._guesses: list[Geometry] = []  # in the order in which they are offered
        self._notice_after_reload = ""  # to repeat after the reload that a write causes
        for refit in file.record.refits[-1:]:
            if refit.after == file.version:
                self.steps.push(refit)
        self._compose()
        if legacy:
            with suppress(Fault, OSError):
                self._import(legacy)

    @property
    def unsaved(self) -> bool:
        return self.file.mismatch is not None or not np.array_equal(self.cells, self.saved.cells)

    @property
    def awaits_answer(self) -> bool:
        """Whether the file does not fit the scene, and the author has yet to say what to do."""
        mismatch = self.file.mismatch
        return mismatch is not None and (mismatch, self.file.geometry) != self._postponed

    def take_notice(self) -> str:
        pending_notice, self.file.pending_notice = self.file.pending_notice, ""
        return pending_notice

    def rebase(self, scene: LoadedScene, store: DraftStore) -> None:
        """Take up a reloaded scene. Unsaved strokes stay, even those that now lie outside it."""
        stroke = self._finish_stroke()
        self.file.attach(scene, store)
        self.file.pending_notice, self._notice_after_reload = (
            self.file.pending_notice or self._notice_after_reload,
            "",
        )
        if stroke:
            self._add(stroke)
        self._compose()

    def paint(self, covered: Cells, walkable: bool) -> None:
        """Add to the stroke that is under way.

        Where nothing has said where the ground is, it is everywhere. The first walkable stroke
        would then change nothing, so it becomes the only ground.
        """
        is_first = not (self.file.version or self.file.record.strokes or self._touched.any())
        if walkable and is_first and covered.any() and self.cells.all():
            self.cells[:], self._touched[:] = False, True
        self.cells[covered] = walkable
        self._touched |= covered

    def fill(self, area: Shape, walkable: bool) -> None:
        grid = self.grid
        self.paint(grid.from_shapes([area], grid.size, grid.cell, grid.origin).cells, walkable)

    def commit(self) -> None:
        """End a stroke."""
        if stroke := self._finish_stroke():
            with suppress(Fault):  # a broken file is no reason to lose the stroke
                self.file.refresh()
            self._add(stroke)
            self._compose()

    def undo(self, *, redo: bool = False) -> None:
        if (step := self.steps.top(redo=redo)) is None:
            return
        try:
            if isinstance(step, _Stroke):
                with suppress(Fault):
                    self.file.refresh()
                self._swap(*(reversed(step) if redo else step))
            else:
                step = self._redo_refit(step) if redo else self._undo_refit(step)
            self.steps.move(step, redo=redo)
        finally:
            self._compose()

    def save(self) -> None:
        """Merges in changes on disk first, but stops if the file has gone or no longer fits."""
        file, seen = self.file, self.file.version
        try:
            file.refresh()
        except Fault as fault:
            cause = f"not saved over, but the strokes are kept: {fault.cause}"
            raise Fault(cause, fault.where) from fault
        self._compose()
        if file.version != seen and (file.mismatch or not file.version):
            file.pending_notice = (
                f"Not saved yet. {file.pending_notice or f'{file.path.name} has changed on disk.'}"
            )
            return
        note = file.record.note
        if refit := file.save(self.cells):
            self.steps.push(refit)
            self._announce(
                f"Saved {file.path.name} to fit the scene. Ctrl+Z puts the old one back."
            )
        elif note:
            self._announce(f"Saved. {note}")
        self._compose()

    def postpone(self) -> None:
        self._postponed = self.file.mismatch, self.file.geometry

    def keep_file(self) -> None:
        """Let a misfit of the right size move and scale with the scene."""
        if (mismatch := self.file.mismatch) and mismatch.layer.geometry.size == self.grid.size:
            self.steps.push(self.file.keep_cells(mismatch))
            self._compose()

    def guess_again(self) -> None:
        """Try the next geometry, for a misfit whose own is not known."""
        if (mismatch := self.file.mismatch) and not mismatch.known:
            shown = mismatch.layer.geometry
            for each in [shown, *guesses(shown.size, self.file.scene)]:
                if each not in self._guesses:
                    self._guesses.append(each)
            fitting = (each for each in self._guesses if each.size == shown.size)
            options = [each for each in fitting if each != self.file.geometry]
            guess = options[(options.index(shown) + 1) % len(options)]
            self.file.update(
                mask=structs.replace(
                    mismatch, layer=structs.replace(mismatch.layer, geometry=guess)
                )
            )
            self._compose()

    def _undo_refit(self, refit: MaskResize) -> MaskResize | None:
        self.file.refresh()
        name = self.file.path.name
        if not self.file.revert(refit):
            self.file.pending_notice = (
                f"{name} has changed on disk since the resize, so that is not undone."
            )
            return None
        self._postponed = None
        self._announce(f"{name} is back as it was before the resize.")
        return refit

    def _redo_refit(self, refit: MaskResize) -> MaskResize | None:
        self.file.refresh()
        if self.file.mismatch != refit.before:
            return None
        if refit.resampled:
            return self.file.save(compose(self.file.layers(), self.file.geometry))
        return self.file.keep_cells(refit.before)

    def _import(self, path: Path) -> None:
        """A legacy draft is a whole mask, with no record of the version that it was painted on."""
        file, cells = self.file, read_mask(path)
        size = cells.shape[1], cells.shape[0]
        known = [each.geometry for each in file.saved_layers() if each.geometry.size == size]
        geometry = known[0] if known else guesses(size, file.scene)[0]
        under = compose(file.layers(), geometry)
        # If the mask is the newer, ground that only it has may be someone's later work.
        is_stale = file.path.exists() and file.path.stat().st_mtime > path.stat().st_mtime
        applied = cells | under if is_stale else cells
        if (applied != under).any():
            self._add(self._stroke(geometry, under, applied, applied != under))
        if (cells != applied).any():
            self.steps.offer_redo(self._stroke(geometry, applied, cells, cells != applied))
        if is_stale and (cells != under).any():
            file.pending_notice = (
                f"{file.path.name} has changed on disk since this draft. Only the draft's walkable "
                "ground was added: Ctrl+Z takes it off, and Ctrl+Y adds its blocked ground."
            )
            file.update(note=f"An older draft was merged into the newer {file.path.name}.")
        self._compose()
        if file.is_stored:
            path.replace(path.with_suffix(".imported"))

    def _finish_stroke(self) -> _Stroke | None:
        before, touched = self.grid.cells, self._touched
        self._touched = np.zeros_like(touched)
        if not (changed := self.cells != before).any():
            return None
        return self._stroke(self.file.geometry, before, self.cells, touched | changed)

    def _add(self, stroke: _Stroke) -> None:
        self._swap(stroke.inverse, stroke.forward)
        self.steps.push(stroke)

    @staticmethod
    def _stroke(geometry: Geometry, before: Cells, after: Cells, touched: Cells) -> _Stroke:
        forward = MaskLayer.stroke(geometry, after, touched)
        return _Stroke(forward, MaskLayer.stroke(geometry, before, before != after))

    def _swap(self, old: MaskLayer, new: MaskLayer) -> None:
        """Take a stroke off if it is still unsaved, else paint its opposite."""
        strokes = self.file.record.strokes
        others = tuple(each for each in strokes if each.id != old.id)
        self.file.update(strokes=others if others != strokes else (*strokes, new))

    def _announce(self, pending_notice: str) -> None:
        self.file.pending_notice = self._notice_after_reload = pending_notice

    def _compose(self) -> None:
        geometry = self.file.geometry
        self.cells = compose(self.file.layers(), geometry)
        self.grid = geometry.grid(self.cells)
        self.saved = geometry.grid(compose(self.file.saved_layers(), geometry))
        self._touched = np.zeros_like(self.cells)


class OpenMasks:
    def __init__(self, data: Path, masks: Path) -> None:
        """`data` is the folder of all projects' drafts, and `masks` the project's `walkmasks`."""
        self._data, self._masks = data, masks
        self._drafts: dict[tuple[str, str], MaskDocument] = {}  # by adventure and record file
        self._stores: dict[str, DraftStore] = {}

    @property
    def all_strokes_stored(self) -> bool:
        """Whether all unsaved strokes are in the data folder."""
        files = (each.file for each in self._drafts.values())
        return all(each.is_stored or not each.record.strokes for each in files)

    def of_scene(self, session: Session) -> MaskDocument | None:
        """That of the scene on show, or None if it can have no mask."""
        adventure, scene = session.adventure, session.queries.scene
        if not _can_have_mask(adventure, scene):
            return None
        return self._drafts[adventure.name, self._open(adventure).file_of(scene.name)]

    def with_strokes(self, adventure: LoadedAdventure) -> list[MaskDocument]:
        """Those that are unsaved, but for any misfit, which must be seen to be saved."""
        store = self._open(adventure)
        files = ((adventure.name, store.file_of(name)) for name in adventure.scenes)
        painted = (it for it in map(self._drafts.get, files) if it and it.file.record.strokes)
        return [each for each in painted if each.unsaved and not each.file.mismatch]

    def with_masks_placed(self, adventure: LoadedAdventure) -> LoadedAdventure:
        """The adventure, with each mask that does not fit its scene resampled."""
        return replace(adventure, scenes={**adventure.scenes, **self._misplaced(adventure)})

    def take_reload_request(self, adventure: LoadedAdventure) -> bool:
        """Whether the game's ground is out of date though no file has changed. It says so once."""
        is_new = not self._is_open(adventure)
        self._open(adventure)
        moved = [each.file for each in self._drafts.values() if each.file.has_moved]
        for file in moved:
            file.has_moved = False
        return bool((is_new or moved) and self._misplaced(adventure))

    def _misplaced(self, adventure: LoadedAdventure) -> dict[str, LoadedScene]:
        store, scenes = self._open(adventure), {}
        for name, scene in adventure.scenes.items():
            if _can_have_mask(adventure, scene):
                grid = self._drafts[adventure.name, store.file_of(name)].saved
                has_ground = (grid.cells & ~scene.walls.cells).any()
                if has_ground and not np.array_equal(grid.cells, scene.mask.cells):
                    scenes[name] = replace(scene, mask=grid)
        return scenes

    def _is_open(self, adventure: LoadedAdventure) -> bool:
        store = self._stores.get(adventure.name)
        return store is not None and store.adventure.declarations is adventure.declarations

    def _open(self, adventure: LoadedAdventure) -> DraftStore:
        """Each load notes every scene's mask, so that its geometry is known after a change."""
        if self._is_open(adventure):
            return self._stores[adventure.name]
        masks, previous = self._masks / adventure.name, self._stores.get(adventure.name)
        store = self._stores[adventure.name] = DraftStore(self._data, masks, adventure, previous)
        for name, scene in adventure.scenes.items():
            if (key := (adventure.name, store.file_of(name))) in self._drafts:
                self._drafts[key].rebase(scene, store)
            elif _can_have_mask(adventure, scene):
                self._drafts[key] = MaskDocument(MaskFile(scene, store), store.legacy_draft(name))
        return store


def _can_have_mask(adventure: LoadedAdventure, scene: LoadedScene) -> bool:
    return scene.bounds == scene.box and not is_map(adventure.name)
